// Package gen makes maps from seeds: obstacles that never cut a cell off, and smooth noise for land.
package gen

import (
	"image"
	"math"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Obstacles returns a four-way map of floor on which up to percent of the cells are wall.
// The centre, (width/2, height/2), is floor, and every floor cell can be reached from it.
func Obstacles[T world.Tile](width, height int, seed uint64, percent int, floor, wall T) *world.Map[T] {
	s := BeginObstacles(width, height, seed, percent, floor, wall)
	s.Step(math.MaxInt)
	return s.Map
}

// BeginObstacles is Obstacles for a caller who runs it a slice at a time.
func BeginObstacles[T world.Tile](width, height int, seed uint64, percent int, floor, wall T) *Scattering[T] {
	centre := image.Pt(width/2, height/2)
	return beginScatter(world.NewMap(width, height, pathfind.Four, floor), world.NewRand(seed), width*height*percent/100,
		func(c grid.Cell) bool { return c != centre },
		func(grid.Cell) T { return wall })
}

// Scatter sets up to count tiles on m and returns their cells in the order placed.
//
// It tries the open cells that candidate accepts once each, in shuffled order, and skips any where
// a wall would part two cells that a path joins. It calls tile once for each cell that it takes.
func Scatter[T world.Tile](m *world.Map[T], r *world.Rand, count int, candidate func(grid.Cell) bool, tile func(grid.Cell) T) []grid.Cell {
	s := beginScatter(m, r, count, candidate, tile)
	s.Step(math.MaxInt)
	return s.Placed
}

// Scattering is a Scatter under way. What it comes to does not depend on how the work is sliced.
type Scattering[T world.Tile] struct {
	Map *world.Map[T]
	// Placed holds the cells taken so far, out of Count asked for.
	Placed []grid.Cell
	Count  int

	rand      *world.Rand
	candidate func(grid.Cell) bool
	tile      func(grid.Cell) T
	walls     *wallSets
	surveyed  int // rows
	untried   []grid.Cell
	shuffled  bool
}

func beginScatter[T world.Tile](m *world.Map[T], r *world.Rand, count int, candidate func(grid.Cell) bool, tile func(grid.Cell) T) *Scattering[T] {
	cells := make([]grid.Cell, 0, m.Bounds().Dx()*m.Bounds().Dy())
	// Cells are placed no faster than they are tried, so the two lists share their memory.
	return &Scattering[T]{Map: m, Placed: cells, Count: count, rand: r, candidate: candidate, tile: tile, walls: newWallSets(m.Bounds(), m.Moves()), untried: cells}
}

// Step does about the work of trying so many cells, and reports whether all is done.
func (s *Scattering[T]) Step(work int) (done bool) {
	const lightWork = 16 // cells that can be surveyed or shuffled in the time of trying one
	size := s.Map.Bounds().Size()
	for work > 0 {
		switch {
		case s.surveyed < size.Y:
			s.survey(image.Rect(0, s.surveyed, size.X, s.surveyed+1))
			s.surveyed++
			work -= size.X / lightWork
		case !s.shuffled:
			world.Shuffle(s.rand, s.untried)
			s.shuffled = true
			work -= len(s.untried) / lightWork
		case len(s.untried) == 0 || len(s.Placed) >= s.Count:
			return true
		default:
			s.try(s.untried[0])
			s.untried = s.untried[1:]
			work--
		}
	}
	return false
}

func (s *Scattering[T]) survey(cells image.Rectangle) {
	for c := range grid.Cells(cells) {
		if !s.Map.Passable(c) {
			s.walls.add(c)
		} else if s.Map.Open(c) && s.candidate(c) {
			s.untried = append(s.untried, c)
		}
	}
}

func (s *Scattering[T]) try(c grid.Cell) {
	if s.walls.wouldCut(c) {
		return
	}
	s.Map.Set(c, s.tile(c))
	s.Placed = append(s.Placed, c)
	if !s.Map.Passable(c) {
		s.walls.add(c)
	}
}
