// Package solve searches road positions for the fewest moves that bring the horse home, and turns
// that into hints.
//
// Effort is counted in nodes, never in time, so every machine gets the same answer, and a search
// can be run a slice at a time between frames.
package solve

import (
	"slices"

	"homeward/world/road"
)

// Problem is a position to solve and the player to solve it for. He lets any number of beats pass,
// then walks to a move and makes it, which must be over by the next beat.
type Problem struct {
	Position  road.Position
	Pace      road.Pace
	Tempo     road.Tempo
	Horseshoe bool // the horse must come home with it

	// ToBeat is the ticks until the first beat; 0 stands for a whole one.
	ToBeat int
	// Held says that the horse waits for the first move, unless the plan opens with a wait.
	Held bool

	// Budget is the most nodes to spend.
	Budget int
	// MaxMoves, if not 0, is the length of the longest plan to look for.
	MaxMoves int
	// Hasty settles for the first plan found.
	Hasty bool
	// Known is a plan to improve on. It is ignored unless it wins.
	Known road.Plan
}

// Result is the outcome of a search.
type Result struct {
	Found bool
	Plan  road.Plan // empty if the horse gets home unaided
	// Proven says that no shorter plan exists or, if none was Found, no plan within MaxMoves.
	Proven bool
	Nodes  int
}

// Solve runs a whole search at once.
func Solve(p Problem) Result {
	s := NewSearch(p)
	s.Step(p.Budget)
	return s.Result()
}

// timed is a position and the ticks left before its next beat.
type timed struct {
	pos  road.Position
	left int16
}

// overrun is the most by which a move that the horse waited for can reach into the next beat.
const overrun = road.TicksPerSecond / 2

func (p *Problem) start() timed {
	if p.ToBeat == 0 {
		return timed{p.Position, int16(p.Pace.BeatTicks())}
	}
	return timed{p.Position, int16(p.ToBeat)}
}

// wait lets a beat pass and reports whether the horse is still walking.
func (p *Problem) wait(t *timed) bool {
	t.left = int16(p.Pace.BeatTicks()) + min(t.left, 0)
	return t.pos.Beat() == road.Underway
}

// spend returns the ticks left after a move, or false if there is no time for it.
// Opening is true for a first move with no wait before it.
func (p *Problem) spend(t *timed, walk int, opening bool) (left int16, ok bool) {
	if opening && p.Held {
		return t.left - overrun, true
	}
	if left := t.left - int16(int(p.Tempo)+walk*road.WalkTicks); left >= 0 {
		return left, true
	}
	return -overrun, p.Pace == road.Relaxed && t.pos.AtBreak()
}

// try makes a move if the rules and the time allow it.
func (p *Problem) try(t *timed, m road.Move, opening bool) bool {
	walk, err := t.pos.Check(m)
	left, ok := p.spend(t, walk, opening)
	if err != nil || !ok {
		return false
	}
	t.pos.Apply(m)
	t.left = left
	return true
}

// won reports whether the horse needs no more help.
func (p *Problem) won(pos road.Position) bool {
	return pos.Run(nil) == road.Arrived && (pos.Shod() || !p.Horseshoe)
}

// Wins reports whether a plan solves the problem.
func (p *Problem) Wins(plan road.Plan) bool {
	t := p.start()
	for i, m := range plan {
		for range m.Waits {
			if !p.wait(&t) {
				return false
			}
		}
		if !p.try(&t, m.Move, i == 0 && m.Waits == 0) {
			return false
		}
	}
	return p.won(t.pos)
}

// Schedule times a list of moves, each as early as it can be made, until the horse needs no more,
// and reports whether that wins. Where a wolf will be depends on the timing, so a Toss is aimed at
// the first wolf on the board.
func (p *Problem) Schedule(moves []road.Move) (plan road.Plan, wins bool) {
	const patience = 4 // beats to wait for a move to become possible
	t := p.start()
	for i, move := range moves {
		if p.won(t.pos) {
			break
		}
		m := road.PlannedMove{Move: move}
		for !p.try(&t, aim(&m.Move, &t.pos), i == 0 && m.Waits == 0) {
			if m.Waits++; m.Waits > patience || !p.wait(&t) {
				return nil, false
			}
		}
		plan = append(plan, m)
	}
	return plan, p.won(t.pos)
}

func aim(m *road.Move, pos *road.Position) road.Move {
	if m.Action == road.Toss {
		for m.Cell = range pos.Wolves() {
			break
		}
	}
	return *m
}

// hasten drops or puts off every wait that a winning plan can do without. The search counts only
// moves, and a player should not be told to stand about.
func (p *Problem) hasten(plan road.Plan) road.Plan {
	for i := range plan {
		for plan[i].Waits > 0 {
			try := slices.Clone(plan)
			try[i].Waits--
			if !p.Wins(try) && i+1 < len(try) {
				try[i+1].Waits++
			}
			if !p.Wins(try) {
				break
			}
			plan = try
		}
	}
	return plan
}
