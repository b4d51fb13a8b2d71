// Package pathfind searches square and hex grids: paths, the nearest of many goals, movement
// ranges, multi-turn routes and connected regions.
//
// Every answer is optimal and depends only on the grid's present contents. A search ignores a
// blocker on its own starting cell, which is usually the one who is moving. Searches that return
// a slice write it over the buffer they are given, which may be nil; paths list the cells
// entered, so they leave out the start.
package pathfind

import "image"

// Cost is the price of entering a cell, from 1 to 255, or Wall.
type Cost = uint8

// Wall is the Cost of a cell that cannot be entered.
const Wall Cost = 0

// Grid is a rectangle of costs and blockers, with the memory that its searches reuse.
// Searches write to that memory, so a Grid serves one goroutine at a time.
type Grid struct {
	bounds  image.Rectangle
	moves   Moves
	cost    []Cost
	blocked []bool
	spent   []int
	parent  []image.Point
	region  []int
}

// New returns a grid of walls with (0,0) at its top left.
func New(width, height int, moves Moves) *Grid {
	n := width * height
	return &Grid{bounds: image.Rect(0, 0, width, height), moves: moves, cost: make([]Cost, n), blocked: make([]bool, n)}
}

// Bounds returns the rectangle of cells.
func (g *Grid) Bounds() image.Rectangle { return g.bounds }

// Moves returns the kind of steps that searches take.
func (g *Grid) Moves() Moves { return g.moves }

func (g *Grid) index(p image.Point) int { return p.Y*g.bounds.Max.X + p.X }

// Cost returns the price of entering p. Everything off the grid is Wall.
func (g *Grid) Cost(p image.Point) Cost {
	if !p.In(g.bounds) {
		return Wall
	}
	return g.cost[g.index(p)]
}

// SetCost changes the price of entering p. Off the grid it does nothing.
func (g *Grid) SetCost(p image.Point, cost Cost) {
	if p.In(g.bounds) {
		g.cost[g.index(p)], g.region = cost, nil
	}
}

// Blocked reports whether a blocker stands on p.
func (g *Grid) Blocked(p image.Point) bool { return p.In(g.bounds) && g.blocked[g.index(p)] }

// SetBlocked puts a blocker on p or takes it away. Off the grid it does nothing.
func (g *Grid) SetBlocked(p image.Point, blocked bool) {
	if p.In(g.bounds) {
		g.blocked[g.index(p)] = blocked
	}
}

// Open reports whether p can be entered: it is neither a wall nor blocked.
func (g *Grid) Open(p image.Point) bool { return g.Cost(p) != Wall && !g.Blocked(p) }
