package game

import (
	"homeward/game/gfx"
	"homeward/world/grid"
)

// irisTicks is how long the iris takes to close, and again to open.
const irisTicks = 13

// transition closes an iris on one scene and opens it on the next, which takes input from its second tick.
type transition struct {
	// build makes the next scene. It is nil once the iris has closed.
	build func() Scene
	age   int
	// made is set from any work on a scene until the next frame, and arrived until the window shows the scene.
	made, arrived bool
}

func (t *transition) start(build func() Scene) {
	if !t.closing() {
		// An iris that is still opening closes again from where it is.
		t.age = max(0, 2*irisTicks-t.age)
		t.build = build
	}
}

func (t *transition) closing() bool { return t.build != nil }

func (t *transition) running() bool { return t.age < 2*irisTicks }

// due reports whether the next tick makes a scene.
func (t *transition) due() bool { return t.closing() && t.age == irisTicks }

// advance returns the maker of the next scene on the tick that the screen is dark.
func (t *transition) advance() (build func() Scene) {
	if t.due() {
		build, t.build, t.arrived = t.build, nil, true
		return build
	}
	t.age = min(t.age+1, 2*irisTicks)
	return nil
}

func (t *transition) draw(c *gfx.Canvas) {
	if !t.running() {
		return
	}
	b := c.Bounds()
	centre := gfx.Middle(b).Round()
	open := gfx.EaseInOut(gfx.Progress(max(t.age-irisTicks, irisTicks-t.age), irisTicks))
	radius := open * grid.VecOf(b.Size()).Len() / 2
	c.Iris(centre, radius, gfx.Night)
}
