// Package pathfind searches square and hex grids: paths, the nearest of many goals, movement
// ranges, multi-turn routes and connected regions.
//
// Every answer is optimal and depends only on the grid's present contents. A search ignores a
// blocker on its own starting cell, which is usually the one who is moving. Searches that return
// a slice write it over the buffer they are given, which may be nil; paths list the cells
// entered, so they leave out the start. A grid builds its tables as searches first need them;
// from then on, a search whose buffer is long enough allocates nothing.
package pathfind

import (
	"image"
	"math"
)

// Cost is the price of entering a cell, from 1 to 255, or Wall.
type Cost = uint8

// Wall is the Cost of a cell that cannot be entered.
const Wall Cost = 0

// Grid is a rectangle of costs and blockers, with the memory that its searches reuse.
// Searches write to that memory, so a Grid serves one goroutine at a time.
type Grid struct {
	layout
	bounds  image.Rectangle
	moves   Moves
	cost    []Cost
	blocked []bool

	census            [math.MaxUint8 + 1]int32 // how many cells have each cost; the count of walls is not kept up
	cheapest, dearest Cost                     // of the costs in the census, or Wall if not known

	// Each of these is built when first needed, and from then on kept in step with changes.
	search  *search
	rows    *bitRows
	regions *regions
}

// New returns a grid of walls with (0,0) at its top left.
func New(width, height int, moves Moves) *Grid {
	l := newLayout(width, height, moves)
	return &Grid{layout: l, bounds: image.Rect(0, 0, width, height), moves: moves, cost: make([]Cost, l.size), blocked: make([]bool, l.size)}
}

// Build returns a grid of the given costs, which run row by row.
func Build(width, height int, moves Moves, costs []Cost) *Grid {
	g := New(width, height, moves)
	for y := range height {
		copy(g.cost[g.index(image.Pt(0, y)):], costs[y*width:][:width])
	}
	for _, cost := range costs[:width*height] {
		g.census[cost]++
	}
	return g
}

// Bounds returns the rectangle of cells.
func (g *Grid) Bounds() image.Rectangle { return g.bounds }

// Moves returns the kind of steps that searches take.
func (g *Grid) Moves() Moves { return g.moves }

// Cost returns the price of entering p. Everything off the grid is Wall.
func (g *Grid) Cost(p image.Point) Cost {
	if !p.In(g.bounds) {
		return Wall
	}
	return g.cost[g.index(p)]
}

// SetCost changes the price of entering p. Off the grid it does nothing.
func (g *Grid) SetCost(p image.Point, cost Cost) {
	if !p.In(g.bounds) {
		return
	}
	cell := g.index(p)
	old := g.cost[cell]
	g.cost[cell] = cost
	g.count(old, -1)
	g.count(cost, +1)
	if (old == Wall) == (cost == Wall) {
		return
	}
	if g.regions != nil {
		g.regions.update(cell)
	}
	if g.search != nil {
		g.updateOpen(p)
	}
}

// Blocked reports whether a blocker stands on p.
func (g *Grid) Blocked(p image.Point) bool { return p.In(g.bounds) && g.blocked[g.index(p)] }

// SetBlocked puts a blocker on p or takes it away. Off the grid it does nothing.
func (g *Grid) SetBlocked(p image.Point, blocked bool) {
	if !p.In(g.bounds) {
		return
	}
	g.blocked[g.index(p)] = blocked
	if g.search != nil {
		g.updateOpen(p)
	}
}

// Open reports whether p can be entered: it is neither a wall nor blocked.
func (g *Grid) Open(p image.Point) bool { return p.In(g.bounds) && g.open(g.index(p)) }

// StepCost returns what a search pays for the step from one cell to another, or 0 if it would not take it.
func (g *Grid) StepCost(from, to image.Point) int {
	switch {
	case !g.Open(to) || g.moves.Distance(from, to) != 1:
		return 0
	case g.moves != Eight:
		return int(g.Cost(to))
	case from.X != to.X && from.Y != to.Y && (!g.Open(image.Pt(from.X, to.Y)) || !g.Open(image.Pt(to.X, from.Y))):
		return 0
	}
	return Eight.span(to.Sub(from)) * int(g.Cost(to))
}

func (g *Grid) open(cell int) bool { return g.cost[cell] != Wall && !g.blocked[cell] }

// updateOpen tells the searches whether p can now be entered.
func (g *Grid) updateOpen(p image.Point) {
	cell := g.index(p)
	g.search.setOpen(cell, g.open(cell))
	if g.rows != nil {
		g.rows.setOpen(p, g.open(cell))
	}
}

func (g *Grid) count(cost Cost, change int32) {
	if cost == Wall {
		return
	}
	g.census[cost] += change
	if g.census[cost] <= 1 {
		g.cheapest, g.dearest = Wall, Wall
	}
}

// costSpan returns the lowest and the highest cost of the cells that are not walls.
func (g *Grid) costSpan() (cheapest, dearest int) {
	if g.dearest == Wall {
		g.cheapest = math.MaxUint8
		for cost, cells := range &g.census {
			if cells > 0 && Cost(cost) != Wall {
				g.cheapest, g.dearest = min(g.cheapest, Cost(cost)), Cost(cost)
			}
		}
	}
	return int(g.cheapest), int(g.dearest)
}
