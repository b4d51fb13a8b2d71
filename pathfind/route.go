package pathfind

import (
	"image"
	"slices"
)

// Movement is a unit's movement points, in the units of a step's cost.
type Movement struct {
	Left    int // in this turn
	PerTurn int // in each later turn
	// Passes, if set, picks the blockers that the unit may walk through. It ends no turn on one, and may stop short to that end.
	Passes func(image.Point) bool
}

// Step is one cell entered on a multi-turn route.
type Step struct {
	Cell     image.Point
	Turn     int  // when the cell is entered; 0 is this turn
	Left     int  // movement left after entering it
	EndsTurn bool // the unit stops here: it has no movement left, waits to pass a blocker, or has arrived
}

// turn returns the turn in which a unit spends its nth point, and how many it has spent when that
// turn ends. Counting points from now on folds "sooner, then with more left" into one cost.
func (m Movement) turn(n int) (turn, spent int) {
	if n <= m.Left {
		return 0, m.Left
	}
	turn = (n-m.Left-1)/m.PerTurn + 1
	return turn, m.Left + turn*m.PerTurn
}

// Route returns the route that arrives in the earliest turn and, within it, with the most movement
// left. A unit with any movement left may enter any open cell, whatever it costs.
// There is no route unless m.PerTurn is positive.
func (g *Grid) Route(buf []Step, from, to image.Point, m Movement) (route []Step, ok bool) {
	route = buf[:0]
	if m.PerTurn <= 0 || !g.mayReach(from, to) {
		return route, false
	}
	m.Left = max(m.Left, 0)

	// A turn's last step may take a single point, so that is all the estimate may count on.
	scale := 1
	if g.moves == Eight {
		scale = 0
	}
	s := g.searcher()
	for at := s.begin(from, to, scale, g.steepestRise()+m.passingRise()); at != none; at = s.next() {
		reach := s.reach(at)
		if reach.Cell == to {
			return s.traceRoute(route, at, m), true
		}
		_, limit := m.turn(reach.Cost + 1)
		g.expandInTurns(at, limit, m)
	}
	g.labelRegions()
	return route, false
}

// expandUpTo is expand for a turn that ends once limit points are spent: a step that costs more
// than is left takes only what is left.
func (s *search) expandUpTo(at int32, limit int) {
	v := s.visits[at]
	left := int64(limit - s.spentOn(at))
	barred := s.barred(v.cell)
	for i, step := range s.steps {
		next, gap := v.cell+step.cell, v.gap+step.gap
		if total := v.spent + min(step.weight*int64(s.cost[next]), left); total < s.best[next] && barred>>i&1 == 0 {
			s.enqueue(s.record(total, next, gap, at), s.bucket(total, gap))
		}
	}
}

// barred returns a bit for each of the steps out of a cell that would cut a corner.
func (s *search) barred(cell int32) uint64 {
	if s.moves != Eight {
		return 0
	}
	return s.cutCorners(int(cell))
}

func (s *search) traceRoute(route []Step, end int32, m Movement) []Step {
	for at := end; at != start; at = s.visits[at].parent {
		reach := s.reach(at)
		turn, limit := m.turn(reach.Cost)
		route = append(route, Step{Cell: reach.Cell, Turn: turn, Left: limit - reach.Cost, EndsTurn: at == end || route[len(route)-1].Turn > turn})
	}
	slices.Reverse(route)
	return route
}

// TurnRange returns the cells that a unit can stop on in this turn, by
// the rule of Route, cheapest first, starting with from. No cost exceeds m.Left.
func (g *Grid) TurnRange(buf []Reach, from image.Point, m Movement) []Reach {
	cells := buf[:0]
	m.PerTurn = 0 // so that it never waits
	for s, at := g.spread(from, m.passingRise()); at != none; at = s.next() {
		reach := s.reach(at)
		cells = append(cells, reach)
		if reach.Cost < m.Left {
			g.expandInTurns(at, m.Left, m)
		}
	}
	return cells
}
