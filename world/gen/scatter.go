// Package gen makes maps from seeds: obstacles that never cut a cell off, and smooth noise for land.
package gen

import (
	"image"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Obstacles returns a four-way map of floor on which up to percent of the cells are wall.
// The centre, (width/2, height/2), is floor, and every floor cell can be reached from it.
func Obstacles[T world.Tile](width, height int, seed uint64, percent int, floor, wall T) *world.Map[T] {
	m := world.NewMap(width, height, pathfind.Four, floor)
	centre := image.Pt(width/2, height/2)
	Scatter(m, world.NewRand(seed), width*height*percent/100,
		func(c grid.Cell) bool { return c != centre },
		func(grid.Cell) T { return wall })
	return m
}

// Scatter sets up to count tiles on m and returns their cells in the order placed.
//
// It tries the open cells that candidate accepts once each, in shuffled order, and skips any where
// a wall would part two cells that a path joins. It calls tile once for each cell that it takes.
func Scatter[T world.Tile](m *world.Map[T], r *world.Rand, count int, candidate func(grid.Cell) bool, tile func(grid.Cell) T) []grid.Cell {
	walls := newWallSets(m.Bounds(), m.Moves())
	var cells []grid.Cell
	for c := range grid.Cells(m.Bounds()) {
		if !m.Passable(c) {
			walls.add(c)
		} else if m.Open(c) && candidate(c) {
			cells = append(cells, c)
		}
	}
	world.Shuffle(r, cells)

	placed := cells[:0]
	for _, c := range cells {
		if len(placed) >= count {
			break
		}
		if walls.wouldCut(c) {
			continue
		}
		m.Set(c, tile(c))
		placed = append(placed, c)
		if !m.Passable(c) {
			walls.add(c)
		}
	}
	return placed
}
