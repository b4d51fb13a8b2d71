package game

import (
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
)

// Scene is one screen, or one dialog over a screen. Scenes lie on a stack, and all of them are seen.
type Scene interface {
	// Interface lays out the scene's widgets and acts on them. It runs on every tick, but while the
	// scene is covered no input reaches it, so time must not pass here.
	Interface(u *ui.UI)
	// Update advances the scene by a tick, with the input that its widgets left. Only the top scene gets it.
	Update(in input.Frame)
	// Draw paints what lies under the scene's widgets. It changes nothing that matters to play.
	Draw(s *gfx.Screen)
}

// Saver is a scene with progress to keep. Save is called soon after Env.Changed, and whenever the
// player leaves the scene, the window or the game.
type Saver interface{ Save() }

// Pauser is a scene that runs in real time. Pause is called when the window loses the focus.
type Pauser interface{ Pause() }

// Route names a scene that can be gone to from anywhere. It is also the value of the -scene flag.
type Route string

// The routes.
const (
	Title    Route = "title"
	Journey  Route = "journey"
	Farm     Route = "farm"
	Frontier Route = "frontier"
	Road     Route = "road"
	Cave     Route = "cave"
	Workshop Route = "workshop"
)

// Table makes the scene for each route, resuming its save if there is one.
type Table map[Route]func(*Env) Scene

// Dialog is a scene that is all widgets.
type Dialog func(u *ui.UI)

// Interface implements Scene.
func (d Dialog) Interface(u *ui.UI) { d(u) }

// Update implements Scene.
func (Dialog) Update(input.Frame) {}

// Draw implements Scene.
func (Dialog) Draw(*gfx.Screen) {}
