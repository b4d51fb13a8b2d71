package menu

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/lang"
	"homeward/game/ui"
)

// Settings returns the settings dialog. Each change applies and is stored at once.
func Settings(env *game.Env) game.Scene {
	const width, rows = 450, 6
	tabs := ui.NewTabs(0,
		ui.Tab{Key: "settings.general", Open: func() ui.Page { return page(env, general) }},
		ui.Tab{Key: "settings.play", Open: func() ui.Page { return page(env, play) }},
		ui.Tab{Key: "settings.keys", Open: func() ui.Page { return keysPage(env) }},
	)
	return game.Dialog(func(u *ui.UI) {
		u.Screen = ui.Place(u.Screen, ui.Centre, width, u.Screen.Dy())
		header, body, closed := u.Sheet(rows*u.Row + 2*ui.Padding + ui.Gap)
		tabs.Show(u, header, body)
		if closed {
			env.Close()
		}
	})
}

// page shows a column of settings, and applies those that it changes.
func page(env *game.Env, show func(*ui.UI, image.Rectangle, *game.Settings)) ui.Page {
	const width = 340
	return func(u *ui.UI, body image.Rectangle) {
		s := env.Settings()
		if show(u, ui.Place(body, ui.Top, width, body.Dy()), &s); s != env.Settings() {
			env.ChangeSettings(s)
		}
	}
}

func general(u *ui.UI, body image.Rectangle, s *game.Settings) {
	s.Language = cycle(lang.All(), s.Language, u.Choice(ui.CutTop(&body, u.Row), "settings.language", u.Lang.Get("settings.own-name")))
	s.Size = cycle(gfx.Sizes(), s.Size, u.Choice(ui.CutTop(&body, u.Row), "settings.size", u.Lang.Get("settings."+string(s.Size))))
	if game.CanFullscreen() {
		toggle(u, &body, "settings.fullscreen", &s.Fullscreen)
	}
	volume(u, &body, "settings.music", &s.Music)
	volume(u, &body, "settings.effects", &s.Effects)
}

func volume(u *ui.UI, body *image.Rectangle, key string, value *int) {
	slider := ui.Slider{Key: key, Max: game.FullVolume, Step: 5}
	if *value == 0 {
		slider.Value = u.Lang.Get("settings.off")
	}
	u.Slider(ui.CutTop(body, u.Row), slider, value)
}

func play(u *ui.UI, body image.Rectangle, s *game.Settings) {
	note := func(key string) {
		u.Label(ui.CutTop(&body, gfx.LineHeight+ui.Padding), u.Lang.Get(key), gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	}
	s.Pace = cycle(game.Paces(), s.Pace, u.Choice(ui.CutTop(&body, u.Row), "settings.pace", u.Lang.Get("pace."+string(s.Pace))))
	note("pace." + string(s.Pace) + "-note")
	toggle(u, &body, "settings.cave-assist", &s.Assist)
	note("settings.cave-assist-note")
	toggle(u, &body, "settings.shake", &s.Shake)
}

func cycle[T comparable](values []T, current T, by int) T {
	return values[(slices.Index(values, current)+by+len(values))%len(values)]
}

func toggle(u *ui.UI, body *image.Rectangle, key string, on *bool) {
	value := "settings.off"
	if *on {
		value = "settings.on"
	}
	if u.Choice(ui.CutTop(body, u.Row), key, u.Lang.Get(value)) != 0 {
		*on = !*on
	}
}
