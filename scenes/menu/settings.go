package menu

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/ui"
)

// Settings returns the settings dialog. Each change applies and is stored at once.
func Settings(env *game.Env) game.Scene {
	const width, rows = 450, 6
	pages := []ui.Tab{
		{Key: "settings.general", Open: func() ui.Page { return page(env, general) }},
		{Key: "settings.play", Open: func() ui.Page { return page(env, play) }},
	}
	// A phone has no keys, unless the player has come here by them.
	if env.Device != input.Touch || !env.Display.Phone() {
		pages = append(pages, ui.Tab{Key: "settings.keys", Open: func() ui.Page { return keysPage(env) }})
	}
	tabs := ui.NewTabs(0, pages...)
	return game.Dialog(func(u *ui.UI) {
		env.ExpectLanguages()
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
	if by := u.Choice(ui.CutTop(&body, u.Row), "settings.size", u.Lang.Get("settings."+string(s.Size))); by != 0 {
		s.Size = nextSize(u.Display, by)
	}
	if game.CanFullscreen() {
		u.Switch(ui.CutTop(&body, u.Row), "settings.fullscreen", &s.Fullscreen)
	}
	volume(u, &body, "settings.music", &s.Music)
	volume(u, &body, "settings.effects", &s.Effects)
}

// nextSize passes over Large on a phone whose Normal is as large already.
func nextSize(d gfx.Display, by int) gfx.Size {
	next := cycle(gfx.Sizes(), d.Size, by)
	large, normal := d, d
	large.Size, normal.Size = gfx.Large, gfx.Normal
	if next == gfx.Large && d.Phone() && large.Scale() == normal.Scale() {
		return cycle(gfx.Sizes(), next, by)
	}
	return next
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
	u.Switch(ui.CutTop(&body, u.Row), "settings.cave-assist", &s.Assist)
	note("settings.cave-assist-note")
	u.Switch(ui.CutTop(&body, u.Row), "settings.shake", &s.Shake)
}

func cycle[T comparable](values []T, current T, by int) T {
	return values[(slices.Index(values, current)+by+len(values))%len(values)]
}
