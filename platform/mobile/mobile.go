// Package mobile is the game as the Android and iOS hosts see it. ebitenmobile binds what is exported
// here to Java and Objective-C, which know only numbers, strings, bytes, errors and interfaces.
package mobile

import (
	"image"

	engine "github.com/hajimehoshi/ebiten/v2/mobile"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/store"
	"homeward/scenes"
)

// App is the running game. Its methods may be called on any thread.
type App struct {
	game   *game.Game
	window *game.Window
}

// Start runs the game, once in a process, with its saves in a folder. locale is the system's language tag.
func Start(folder, locale string, host Host) (*App, error) {
	app, err := newApp(game.Config{Locale: locale}, folder, host)
	if err == nil {
		app.window.StartSound()
		engine.SetGame(app.window)
	}
	return app, err
}

func newApp(config game.Config, folder string, host Host) (app *App, err error) {
	// The size is a stand-in until the host has laid out its view.
	config.Route, config.Handheld, config.Port, config.Size = game.Title, true, hostPort{host}, image.Pt(640, 360)
	if config.Medium, err = store.Open(folder); err != nil {
		return nil, err
	}
	g, err := game.New(config, scenes.All())
	if err != nil {
		return nil, err
	}
	return &App{g, game.NewWindow(g)}, nil
}

// SetInsets says how much of each edge is hidden, in dp or points.
func (a *App) SetInsets(left, top, right, bottom float64) {
	a.window.SetInsets(gfx.Insets{Left: left, Top: top, Right: right, Bottom: bottom})
}

// Back presses the system's Back. If the player goes on to quit, the process ends.
func (a *App) Back() { a.game.Back() }

// Suspend pauses play, stops the sound, and returns when all is saved. Call it after the view's
// suspendGame. The view's resumeGame is all that it takes to go on.
func (a *App) Suspend() { a.window.Suspend() }
