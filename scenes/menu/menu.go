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

// Pause returns the pause menu, with a scene's own items after Resume.
func Pause(env *game.Env, items ...Item) game.Scene {
	const width, ownRows = 180, 3
	return game.PauseMenu{Dialog: func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("menu.paused"), width, (ownRows+len(items))*u.Row)
		if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: "menu.resume", Kind: ui.Main}) || closed || u.Pressed(input.Menu) {
			env.Close()
		}
		for _, item := range items {
			if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: item.Key}) {
				env.Close()
				item.Do()
			}
		}
		if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: "menu.settings"}) {
			env.Open(Settings(env))
		}
		if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: "menu.to-title"}) {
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
