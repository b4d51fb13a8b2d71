package menu

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
)

// keysPage lists each screen's actions with their keys. The first screen has those that all share.
func keysPage(env *game.Env) ui.Page {
	const columns, rows, keyWidth = 3, 4, 62
	screens, shown := input.Screens(), 0
	return func(u *ui.UI, body image.Rectangle) {
		top := ui.CutTop(&body, u.Row)
		reset := ui.Button{Key: "keys.reset"}
		resetAt := ui.CutRight(&top, u.ButtonWidth(reset))
		shown = u.Pager(top, shown, len(screens), u.Lang.Get("keys."+screens[shown].ID))
		if s := env.Settings(); u.Button(resetAt, reset) {
			s.Keys = input.Keymap{}
			env.ChangeSettings(s)
		}
		place := 0
		for _, a := range screens[shown].Actions {
			if shown > 0 && slices.Contains(screens[0].Actions, a) {
				continue
			}
			cell := ui.Column(ui.Place(body, ui.Top, body.Dx(), u.Row), place/rows, columns).Add(image.Pt(0, place%rows*u.Row))
			place++
			if u.Button(ui.CutLeft(&cell, keyWidth), ui.Button{Key: "keys.change", Index: int(a), Label: u.Names.Of(a, input.Keyboard)}) {
				env.Open(askKey(env, a))
			}
			cell.Min.X += ui.Gap
			u.Label(cell, u.Lang.Get("keys."+a.ID()), gfx.Pen{})
		}
	}
}

func askKey(env *game.Env, a input.Action) game.Scene {
	const width = 260
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("keys.change", u.Lang.Get("keys."+a.ID())), width, u.Row)
		u.Label(body, u.Lang.Get("keys.cancel"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		key, struck := u.Struck()
		if s := env.Settings(); struck && !closed {
			if needs := s.Keys.Bind(a, key); needs != input.None {
				env.Refuse(u.Lang.Get("keys.needed", u.Lang.Get("keys."+needs.ID())))
			}
			env.ChangeSettings(s)
		}
		if struck || closed {
			env.Close()
		}
	})
}
