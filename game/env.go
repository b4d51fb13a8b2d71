package game

import (
	"math/rand/v2"
	"time"

	"homeward/game/gfx"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/game/ui"
)

// Env is what scenes share, and their way to ask things of the shell.
// The shell acts on requests between ticks, in the order they were made.
type Env struct {
	ui.Kit
	Art   *gfx.Library
	Store *store.Store
	Port  port.Port

	settings  Settings
	seed      *uint64
	date      time.Time
	table     Table
	content   contents
	languages languages
	pacer     pacer
	requests  []request
	// saveIn counts down the ticks to the next autosave; 0 means that none is due.
	saveIn int
	// route is the one that was last gone to.
	route Route
	inbox inbox
	// arrived is a file on its way to an Opener, and sentFor is set once that scene has been asked for.
	arrived *port.File
	sentFor bool
}

// request is one change to the stack.
type request struct {
	open     Scene
	close    bool
	closeAll bool
	become   func() Scene
	quit     bool
}

// Open lays a scene, usually a dialog, over the others.
func (e *Env) Open(s Scene) {
	e.MoveOn()
	e.requests = append(e.requests, request{open: s})
}

// Close takes the top scene away.
func (e *Env) Close() { e.requests = append(e.requests, request{close: true}) }

// CloseAll takes every dialog away.
func (e *Env) CloseAll() { e.requests = append(e.requests, request{closeAll: true}) }

// Switch replaces all scenes with a new one, behind a transition. The old ones are saved before build is called.
func (e *Env) Switch(build func() Scene) {
	e.MoveOn()
	e.requests = append(e.requests, request{become: build})
}

// Go switches to a route.
func (e *Env) Go(route Route) { e.Switch(func() Scene { return e.build(route) }) }

func (e *Env) build(route Route) Scene {
	e.route = route
	e.Store.Leave()
	return e.table[route](e)
}

// Quit saves and ends the program. If the game cannot be saved, it asks first.
func (e *Env) Quit() { e.requests = append(e.requests, request{quit: true}) }

// Idle reports whether nothing has been asked of the shell in this tick.
func (e *Env) Idle() bool { return len(e.requests) == 0 }

// Changed says that the player has made progress, which will be saved within a second.
func (e *Env) Changed() {
	const delay = 60
	if e.saveIn == 0 {
		e.saveIn = delay
	}
}

// NewSeed returns the seed for a new game: a random one, unless the program was started with one.
// Then it is that one first, and the numbers after it from there on.
func (e *Env) NewSeed() uint64 {
	if e.seed == nil {
		const typeable = 1_000_000
		return rand.Uint64N(typeable)
	}
	*e.seed++
	return *e.seed - 1
}

// Today returns the player's date, or the one that the program was started with.
func (e *Env) Today() time.Time {
	if e.date.IsZero() {
		return time.Now()
	}
	return e.date
}

// ClockStopped reports whether the program was started with a date. Nothing may then show the real
// clock, so that the same input gives the same pictures.
func (e *Env) ClockStopped() bool { return !e.date.IsZero() }

// Shake jolts a camera, unless the player has turned that off.
func (e *Env) Shake(camera *gfx.Camera, strength float64) {
	if e.settings.Shake {
		camera.Shake(strength)
	}
}
