// Package menu holds the dialogs that every scene shares: pause, settings and confirmation.
package menu

import (
	"image"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/ui"
)

// Item is a scene's own line in the pause menu. The menu closes before Do is called.
type Item struct {
	// Key is the catalogue key of its label.
	Key string
	Do  func()
}

// Button shows the pause button in the screen's top right corner. It returns the corner, and
// whether the player asked for the menu. Scenes also open it on a Back that has nothing to undo.
func Button(u *ui.UI) (corner image.Rectangle, clicked bool) {
	corner = ui.Place(u.Screen, ui.TopRight, u.Row, u.Row)
	return corner, u.Button(corner, ui.Button{Key: "menu.open", Icon: "icon/menu", IconOnly: true, Shortcut: input.Menu})
}

// Pause returns the pause menu, with a scene's own items after Resume. Lines that are too many for
// the screen's height go in two columns.
func Pause(env *game.Env, items ...Item) game.Scene {
	const width, ownLines, frame = 180, 3, 24 + 2*ui.Padding
	return game.PauseMenu{Dialog: func(u *ui.UI) {
		lines, columns := ownLines+len(items), 1
		if lines*u.Row+frame > u.Screen.Dy() {
			columns = 2
		}
		rows, line := (lines+columns-1)/columns, 0
		body, closed := u.Dialog(u.Lang.Get("menu.paused"), columns*width, rows*u.Row)
		button := func(b ui.Button) bool {
			at := body.Min.Add(image.Pt(line/rows*width, line%rows*u.Row))
			line++
			return u.Button(image.Rect(0, 0, width, u.Row).Add(at), b)
		}
		if button(ui.Button{Key: "menu.resume", Kind: ui.Main}) || closed || u.Pressed(input.Menu) {
			env.Close()
		}
		for _, item := range items {
			if button(ui.Button{Key: item.Key}) {
				env.Close()
				item.Do()
			}
		}
		if button(ui.Button{Key: "menu.settings"}) {
			env.Open(Settings(env))
		}
		if button(ui.Button{Key: "menu.to-title"}) {
			env.Go(game.Title)
		}
	}}
}

// Duration words a time of play in hours and minutes.
func Duration(env *game.Env, seconds int) string {
	const minute, hour = 60, 60 * 60
	if seconds < hour {
		return env.Lang.Get("menu.minutes", env.Lang.Int(seconds/minute))
	}
	return env.Lang.Get("menu.hours", env.Lang.Int(seconds/hour), env.Lang.Int(seconds%hour/minute))
}

// Confirm returns a dialog that asks before something is lost. The focus starts on declining.
// Its texts are key.title, key.question and key.yes.
func Confirm(env *game.Env, key string, do func()) game.Scene {
	title, question, yes := key+".title", key+".question", key+".yes"
	return game.Dialog(func(u *ui.UI) {
		decline, accept, closed := u.Question(u.Lang.Get(title), u.Lang.Get(question))
		if u.Button(decline, ui.Button{Key: "menu.cancel"}) || closed {
			env.Close()
		} else if u.Button(accept, ui.Button{Key: yes, Kind: ui.Danger}) {
			env.Close()
			do()
		}
	})
}
