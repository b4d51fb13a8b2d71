package road

import "slices"

// record is a state to rewind to: the one after an input, or a landmark that came by itself.
type record struct {
	after    state
	input    input
	landmark bool // the start, a beat, or the end of a counted move; there is no input
}

func (g *Game) apply(in input) {
	g.events = g.now.apply(in, g.events)
	g.history = append(g.history, record{after: g.now, input: in})
}

func (g *Game) advance() {
	beats, finishing := g.now.beats, g.now.busy == 1 && g.now.job.Action != Walk
	g.events = g.now.advance(g.events)
	if (finishing || g.now.beats != beats) && !g.now.over() {
		g.history = append(g.history, record{after: g.now, landmark: true})
	}
}

// Elapsed returns the ticks played, leaving out those in which nothing moved.
func (g *Game) Elapsed() int { return g.now.tick }

// RewindTo goes back to an earlier value of Elapsed, also from a loss or a win, and forgets what
// came after. It is cheap enough to call every frame: RewindTo(Elapsed()-4) plays backwards.
// The queue is dropped and the horse waits, as at the start.
func (g *Game) RewindTo(tick int) {
	tick = min(max(tick, 0), g.now.tick)
	// Inputs at that very tick came after the state that is wanted.
	keep, _ := slices.BinarySearchFunc(g.history, tick, func(r record, tick int) int {
		if r.after.tick < tick || r.after.tick == tick && r.landmark {
			return -1
		}
		return 1
	})
	g.history = g.history[:keep]
	g.now = g.history[keep-1].after
	for g.now.tick < tick {
		g.advance()
	}
	g.Cancel()
	g.Hold()
}

// Restart goes back to the start.
func (g *Game) Restart() { g.RewindTo(0) }

// UndoTick returns the tick to rewind to in order to take back the last move or the horse's last
// tile, whichever came later, or false if there is neither.
func (g *Game) UndoTick() (int, bool) {
	for _, r := range slices.Backward(g.history) {
		if r.landmark && (r.after.moves < g.now.moves || r.after.beats < g.now.beats) {
			return r.after.tick, true
		}
	}
	return 0, false
}

// Moment is a position with its place in time.
type Moment struct {
	Position Position
	Tick     int // for RewindTo
	ToBeat   int // ticks until the next beat, at the game's pace
}

func (g *Game) moment(s *state) Moment { return Moment{s.pos, s.tick, s.ticksToBeat(g.pace.speed())} }

// Now returns the present moment.
func (g *Game) Now() Moment { return g.moment(&g.now) }

// Landmarks returns the moments that UndoTick chooses from, from the start on.
func (g *Game) Landmarks() []Moment {
	var moments []Moment
	for _, r := range g.history {
		if r.landmark {
			moments = append(moments, g.moment(&r.after))
		}
	}
	return moments
}
