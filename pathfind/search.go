package pathfind

import (
	"image"
	"math"
	"slices"
)

// Reach is a cell and the cost of the cheapest path to it.
type Reach struct {
	Cell image.Point
	Cost int
}

// Unlimited is the budget of a Range that goes as far as it can.
const Unlimited = math.MaxInt

// Movement is a unit's movement points, in the units of a step's cost.
type Movement struct {
	Left    int // in this turn
	PerTurn int // in each later turn
}

// Step is one cell entered on a multi-turn route.
type Step struct {
	Cell     image.Point
	Turn     int  // when the cell is entered; 0 is this turn
	Left     int  // movement left after entering it
	EndsTurn bool // the unit stops here: it has no movement left, or has arrived
}

// Path returns a cheapest path from one cell to another, and its cost.
// From a cell to itself the path is empty.
func (g *Grid) Path(buf []image.Point, from, to image.Point) (path []image.Point, cost int, ok bool) {
	return g.Nearest(buf, from, []image.Point{to})
}

// Nearest returns a cheapest path to whichever goal is cheapest to reach, and its cost.
// The path is empty if from is a goal.
func (g *Grid) Nearest(buf []image.Point, from image.Point, goals []image.Point) (path []image.Point, cost int, ok bool) {
	path = buf[:0]
	for _, r := range g.flood(nil, from, func(spent, step int) int { return spent + step }) {
		if slices.Contains(goals, r.Cell) {
			for p := r.Cell; p != from; p = g.parent[g.index(p)] {
				path = append(path, p)
			}
			slices.Reverse(path)
			return path, r.Cost, true
		}
	}
	return path, 0, false
}

// Range returns the cells that cost at most budget to reach, cheapest first, starting with from.
func (g *Grid) Range(buf []Reach, from image.Point, budget int) []Reach {
	return g.flood(buf, from, func(spent, step int) int {
		if spent+step > budget {
			return Unlimited
		}
		return spent + step
	})
}

// TurnRange returns the cells that a unit with so much movement left can enter in this turn, by
// the rule of Route, cheapest first, starting with from. No cost exceeds left.
func (g *Grid) TurnRange(buf []Reach, from image.Point, left int) []Reach {
	return g.flood(buf, from, func(spent, step int) int {
		if spent >= left {
			return Unlimited
		}
		return min(spent+step, left)
	})
}

// Route returns the route that arrives in the earliest turn and, within it, with the most movement
// left. A unit with any movement left may enter any open cell, whatever it costs.
func (g *Grid) Route(buf []Step, from, to image.Point, m Movement) (route []Step, ok bool) {
	route = buf[:0]
	if m.PerTurn <= 0 {
		return route, false
	}
	turnOf := func(spent int) int { return (max(spent-m.Left, 0) + m.PerTurn - 1) / m.PerTurn }
	for _, r := range g.flood(nil, from, func(spent, step int) int { return min(spent+step, m.Left+turnOf(spent+1)*m.PerTurn) }) {
		if r.Cell != to {
			continue
		}
		for p := to; p != from; p = g.parent[g.index(p)] {
			spent := g.spent[g.index(p)]
			left := m.Left + turnOf(spent)*m.PerTurn - spent
			route = append(route, Step{Cell: p, Turn: turnOf(spent), Left: left, EndsTurn: left == 0 || p == to})
		}
		slices.Reverse(route)
		return route, true
	}
	return route, false
}

// Region returns a number that the cells joined by paths share, or 0 for a wall.
// Blockers do not count. The numbers hold until the next SetCost.
func (g *Grid) Region(p image.Point) int {
	if g.Cost(p) == Wall {
		return 0
	}
	if g.region == nil {
		g.region = make([]int, len(g.cost))
	}
	if g.region[g.index(p)] == 0 {
		blocked := g.blocked
		g.blocked = make([]bool, len(blocked))
		for _, r := range g.Range(nil, p, Unlimited) {
			g.region[g.index(r.Cell)] = g.index(p) + 1
		}
		g.blocked = blocked
	}
	return g.region[g.index(p)]
}

// Connected reports whether a path would join a and b if there were no blockers.
func (g *Grid) Connected(a, b image.Point) bool {
	return g.Region(a) != 0 && g.Region(a) == g.Region(b)
}

func (g *Grid) flood(buf []Reach, from image.Point, after func(spent, step int) int) []Reach {
	done := buf[:0]
	if g.Cost(from) == Wall {
		return done
	}
	if g.spent == nil {
		g.spent, g.parent = make([]int, len(g.cost)), make([]image.Point, len(g.cost))
	}
	for i := range g.spent {
		g.spent[i] = Unlimited
	}
	g.spent[g.index(from)] = 0
	for open := []Reach{{from, 0}}; len(open) > 0; {
		r := open[0]
		open = open[1:]
		if r.Cost > g.spent[g.index(r.Cell)] {
			continue
		}
		done = append(done, r)
		for p := range g.moves.Neighbours(r.Cell) {
			if !g.Open(p) {
				continue
			}
			step := int(g.Cost(p))
			if g.moves == Eight {
				switch {
				case p.X == r.Cell.X || p.Y == r.Cell.Y:
					step *= Straight
				case g.Open(image.Pt(p.X, r.Cell.Y)) && g.Open(image.Pt(r.Cell.X, p.Y)):
					step *= Diagonal
				default:
					continue
				}
			}
			if spent := after(r.Cost, step); spent < g.spent[g.index(p)] {
				g.spent[g.index(p)], g.parent[g.index(p)] = spent, r.Cell
				at, _ := slices.BinarySearchFunc(open, spent+1, func(r Reach, cost int) int { return r.Cost - cost })
				open = slices.Insert(open, at, Reach{p, spent})
			}
		}
	}
	return done
}
