package workshop

import (
	"iter"

	"homeward/world/workshop"
)

// cellsPerFrame is how many cells the passes of a chore may cover in one frame. Any change to a map of
// 512x512 fits one, and a single pass over the largest has one to itself.
const cellsPerFrame = 4_000_000

// chores spreads work on a very large map over frames. A chore is a coroutine and not a background
// goroutine, which in a browser would hold the frame all the same.
type chores struct {
	// waiting holds a function for each chore, which does a frame's work and reports whether there is more.
	waiting []func() (struct{}, bool)
	// worked is set until the frame is drawn, as the engine makes up for a slow one with several ticks.
	worked bool
}

// do starts a chore at once, unless an earlier one has yet to end.
func (c *chores) do(chore func(workshop.Pass)) {
	next, _ := iter.Pull(func(yield func(struct{}) bool) {
		spent := 0
		chore(func(cells int) {
			if spent += cells; spent > cellsPerFrame {
				yield(struct{}{})
				spent = cells
			}
		})
	})
	if c.waiting = append(c.waiting, next); len(c.waiting) == 1 {
		c.work()
	}
}

func (c *chores) work() {
	for c.worked = true; len(c.waiting) > 0; c.waiting = c.waiting[1:] {
		if _, more := c.waiting[0](); more {
			return
		}
	}
}

// Busy reports whether work on a very large map is under way. The benches wait for it, unseen.
func (s *Scene) Busy() bool { return len(s.chores.waiting) > 0 }
