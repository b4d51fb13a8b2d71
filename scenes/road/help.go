package road

import (
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
)

// help returns the dialog that has the rules on one page, for the device in hand.
func help(env *game.Env) game.Scene {
	const width, margin, rowHeight, buttonWidth = 516, 28, 21, 120
	cast := env.Art.Sheet("road")
	rows := [...]struct {
		key  string
		icon gfx.Sprite
		// action is None for a line that is the same on every device.
		action input.Action
	}{
		// The cast's icons are taller than a row, so no two of them are neighbours.
		{"road.help.slide", env.Icons.Sprite("icon/hand"), input.Confirm},
		{"road.help.skull", cast.Sprite("mark/dead-zone"), input.None},
		{"road.help.hunter", env.Icons.Sprite("icon/boot"), input.None},
		{"road.help.items", cast.Sprite("icon/axe"), input.Confirm},
		{"road.help.bolts", env.Icons.Sprite("icon/lock"), input.None},
		{"road.help.wolf", cast.Sprite("mark/wolf"), input.None},
		{"road.help.gallop", env.Icons.Sprite("icon/fast"), input.Gallop},
		{"road.help.stars", cast.Sprite("icon/horseshoe"), input.None},
		{"road.help.think", env.Icons.Sprite("icon/pause"), input.Think},
	}
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("road.help.title"), width, len(rows)*rowHeight+ui.Gap+u.Row)
		for _, row := range rows {
			line := ui.CutTop(&body, rowHeight)
			u.Centred(row.icon, ui.CutLeft(&line, margin), 0)
			line.Min.X += ui.Gap
			if row.action == input.None {
				u.Label(line, u.Lang.Get(row.key), gfx.Pen{})
			} else {
				u.Label(line, env.Prompt(row.key, env.KeyName(row.action)), gfx.Pen{})
			}
		}
		if u.Button(ui.Place(body, ui.Bottom, buttonWidth, u.Row), ui.Button{Key: "road.help.close", Kind: ui.Main}) || closed {
			env.Close()
		}
	})
}
