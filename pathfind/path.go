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

// Path returns a cheapest path from one cell to another, and its cost.
// From a cell to itself the path is empty.
func (g *Grid) Path(buf []image.Point, from, to image.Point) (path []image.Point, cost int, ok bool) {
	if !g.mayReach(from, to) {
		return buf[:0], 0, false
	}
	s := g.searcher()
	if g.suitsJumping() {
		return g.jumpPath(buf, from, to)
	}
	cheapest, _ := g.costSpan()
	goal := int32(g.index(to))
	at := s.begin(from, to, cheapest, g.steepestRise())
	for ; at != none && s.visits[at].cell != goal; at = s.next() {
		s.expand(at)
	}
	return g.pathTo(buf, at)
}

// Nearest returns a cheapest path to whichever goal is cheapest to reach, and its cost.
// The path is empty if from is a goal.
func (g *Grid) Nearest(buf []image.Point, from image.Point, goals []image.Point) (path []image.Point, cost int, ok bool) {
	if !slices.ContainsFunc(goals, func(to image.Point) bool { return g.mayReach(from, to) }) {
		return buf[:0], 0, false
	}
	s, at := g.spread(from, 0)
	g.markGoals(goals, true)
	for ; at != none && !s.goal[s.visits[at].cell]; at = s.next() {
		s.expand(at)
	}
	g.markGoals(goals, false)
	return g.pathTo(buf, at)
}

// Range returns the cells that cost at most budget to reach, cheapest first, starting with from.
func (g *Grid) Range(buf []Reach, from image.Point, budget int) []Reach {
	cells := buf[:0]
	for s, at := g.spread(from, 0); at != none && s.spentOn(at) <= budget; at = s.next() {
		cells = append(cells, s.reach(at))
		s.expand(at)
	}
	return cells
}

func (g *Grid) searcher() *search {
	if g.search == nil {
		g.search = newSearch(g)
	}
	return g.search
}

// spread begins a search that has no estimate, and returns its first visit, or none from a wall.
// Its visits may rise by so much more than a step costs.
func (g *Grid) spread(from image.Point, extraRise int) (*search, int32) {
	s := g.searcher()
	if g.Cost(from) == Wall {
		return s, none
	}
	return s, s.begin(from, from, 0, g.steepestRise()+extraRise)
}

// mayReach rules out, without a search, most of the goals that no path leads to.
func (g *Grid) mayReach(from, to image.Point) bool {
	return g.Cost(from) != Wall && (from == to || g.Open(to) && !g.regions.apart(g.index(from), g.index(to)))
}

// steepestRise returns the most that one step can add to a priority: its cost, and to the estimate.
func (g *Grid) steepestRise() int {
	cheapest, dearest := g.costSpan()
	if g.moves == Eight {
		return (dearest + cheapest) * Diagonal
	}
	return dearest + cheapest
}

func (g *Grid) markGoals(goals []image.Point, mark bool) {
	for _, p := range goals {
		if p.In(g.bounds) {
			g.search.goal[g.index(p)] = mark
		}
	}
}

// pathTo returns the result of a search that has ended at a visit, or at none.
func (g *Grid) pathTo(buf []image.Point, end int32) (path []image.Point, cost int, ok bool) {
	path = buf[:0]
	if end == none {
		g.labelRegions() // so that the next such query fails at once
		return path, 0, false
	}
	s := g.search
	for at := end; at != start; at = s.visits[at].parent {
		path = append(path, s.point(int(s.visits[at].cell)))
	}
	slices.Reverse(path)
	return path, s.spentOn(end), true
}
