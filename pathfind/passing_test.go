package pathfind_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
)

// soonest plays out every move and wait of a unit that passes some blockers, and returns its best label for each open cell.
func (r *reference) soonest(from image.Point, m pathfind.Movement) map[image.Point]label {
	type state struct {
		cell image.Point
		left int
	}
	best, seen := map[image.Point]label{}, map[state]bool{}
	if r.cost[from] == 0 {
		return best
	}
	for turn, starts := 0, []state{{from, m.Left}}; len(starts) > 0; turn++ {
		open := starts
		for starts = nil; len(open) > 0; open = open[1:] {
			at := open[0]
			if seen[at] {
				continue
			}
			seen[at] = true
			if old, reached := best[at.cell]; (at.cell == from || r.open(at.cell)) && (!reached || (label{turn, -at.left}).compare(old) < 0) {
				best[at.cell], starts = label{turn, -at.left}, append(starts, state{at.cell, m.PerTurn})
			}
			for next := range r.moves.Neighbours(at.cell) {
				if at.left > 0 && r.cost[next] > 0 && (!r.blocked[next] || m.Passes(next)) {
					open = append(open, state{next, max(0, at.left-r.cost[next])})
				}
			}
		}
	}
	return best
}

func TestARouteThroughBlockersIsTheSoonestThatStopsOnNone(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		if tr.moves == pathfind.Eight {
			return
		}
		m, to := tr.anyMovement(), tr.anyCell()
		m.Passes = func(p image.Point) bool { return p != from && (p.X+2*p.Y)%5 > 0 }
		soonest := tr.soonest(from, m)
		want, reachable := soonest[to]
		route, ok := tr.grid.Route(nil, from, to, m)
		if ok != reachable {
			t.Fatalf("Route(%v, %v) found one: %t", from, to, ok)
		}
		for i, step := range route {
			if step.EndsTurn && tr.blocked[step.Cell] || i == len(route)-1 && (label{step.Turn, -step.Left}) != want {
				t.Fatalf("step %d of %+v, want an arrival with %+v", i, route, want)
			}
		}
		inRange := map[image.Point]int{}
		for cell, l := range soonest {
			if l.turn == 0 {
				inRange[cell] = m.Left + l.spent
			}
		}
		checkReach(t, tr.grid.TurnRange(nil, from, m), inRange)
	}))
}
