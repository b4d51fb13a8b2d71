package road

import (
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	rules "homeward/world/road"
	"homeward/world/road/generate"
	"homeward/world/road/solve"
)

// order is a board being generated.
type order struct {
	spec      generate.Spec
	generator *generate.Generator
	level     *rules.Level
}

// work spends a frame's worth of effort on a board, and returns it once it is ready. It spends more
// on one that the player is waiting for.
func (o *order) work(spec generate.Spec, awaited bool) *rules.Level {
	nodes := solve.FrameNodes
	if awaited {
		nodes *= 3
	}
	if o.spec != spec {
		*o = order{spec: spec, generator: generate.New(spec)}
	}
	if o.level == nil {
		o.level = o.generator.Step(nodes)
	}
	return o.level
}

// workshop is the dialog that shows while a board is being generated.
type workshop struct {
	career *career
	spec   generate.Spec
	// ride is the one that the board is for, or nil for the daily board. It becomes the ride under
	// way only with the board's arrival, so that closing the dialog changes nothing.
	ride *generate.Ride
}

func (w *workshop) open() {
	if !w.deliver() {
		w.career.env.Open(w)
	}
}

// deliver works on the board, and goes to it if it is ready.
func (w *workshop) deliver() bool {
	c := w.career
	level := c.coming.work(w.spec, true)
	if level == nil {
		return false
	}
	c.env.Switch(func() game.Scene {
		kind := outing{Mode: daily, Town: w.spec.Town}
		if w.ride != nil {
			c.Ride, kind.Mode = w.ride, endless
		}
		return c.start(level, kind)
	})
	return true
}

func (w *workshop) Update(input.Frame) { w.deliver() }

func (*workshop) Draw(*gfx.Screen) {}

func (w *workshop) Interface(u *ui.UI) {
	body, closed := u.Dialog(u.Lang.Get("road.laying"), 170, 56)
	u.Centred(w.career.env.Art.Sheet("road").Clip("horse/walk").At(0, u.Ticks/6).Body, body, 0)
	if closed {
		w.career.env.Close()
	}
}
