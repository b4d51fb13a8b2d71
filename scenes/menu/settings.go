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
	const width, note = 300, gfx.LineHeight + ui.Padding
	rows, canFullscreen := 4, game.CanFullscreen()
	if canFullscreen {
		rows++
	}
	languages, paces := lang.All(), game.Paces()
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("menu.settings"), width, rows*u.Row+note)
		s := env.Settings()
		s.Language = cycle(languages, s.Language, u.Choice(ui.CutTop(&body, u.Row), "settings.language", u.Lang.Get("settings.own-name")))
		if canFullscreen {
			toggle(u, &body, "settings.fullscreen", &s.Fullscreen)
		}
		toggle(u, &body, "settings.shake", &s.Shake)
		s.Pace = cycle(paces, s.Pace, u.Choice(ui.CutTop(&body, u.Row), "settings.pace", u.Lang.Get("pace."+string(s.Pace))))
		u.Label(ui.CutTop(&body, note), u.Lang.Get("pace."+string(s.Pace)+"-note"), gfx.Pen{Color: gfx.Bark, Align: gfx.End})
		if s != env.Settings() {
			env.ChangeSettings(s)
		}
		if u.Button(body, ui.Button{Key: "menu.done", Kind: ui.Main}) || closed {
			env.Close()
		}
	})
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
