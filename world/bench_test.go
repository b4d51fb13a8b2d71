package world_test

import (
	"fmt"
	"image"
	"testing"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// generated returns a map with so many percent of walls, in patches of cost 1 to dearest.
func generated(size image.Point, moves pathfind.Moves, walls, dearest int) *world.Map[ground] {
	m := world.NewMap(size.X, size.Y, moves, ground(1))
	noise := gen.Noise{Seed: 1, Period: 8, Octaves: 2}
	for c := range m.All() {
		m.Set(c, ground(1+noise.At(c.X, c.Y)*dearest/gen.NoiseOne))
	}
	gen.Scatter(m, world.NewRand(1), size.X*size.Y*walls/100, m.Open, func(grid.Cell) ground { return 0 })
	return m
}

// trips returns an endless source of pairs of open cells.
func trips(m *world.Map[ground]) func() (from, to grid.Cell) {
	var cells []grid.Cell
	for c := range m.All() {
		if m.Open(c) {
			cells = append(cells, c)
		}
	}
	r := world.NewRand(2)
	return func() (from, to grid.Cell) { return cells[r.IntN(len(cells))], cells[r.IntN(len(cells))] }
}

func BenchmarkPath(b *testing.B) {
	for moves, name := range []string{pathfind.Four: "4", pathfind.Eight: "8", pathfind.Hex: "hex"} {
		for _, size := range []image.Point{{30, 30}, {128, 80}} {
			for _, land := range []struct{ walls, dearest int }{{1, 1}, {20, 1}, {20, 9}} {
				b.Run(fmt.Sprintf("%s/%dx%d/walls=%d/dearest=%d", name, size.X, size.Y, land.walls, land.dearest), func(b *testing.B) {
					m := generated(size, pathfind.Moves(moves), land.walls, land.dearest)
					trip := trips(m)
					var path []grid.Cell
					for b.Loop() {
						from, to := trip()
						path, _, _ = m.Path(path, from, to)
					}
				})
			}
		}
	}
}

func BenchmarkPathAfterChange(b *testing.B) {
	m := generated(image.Pt(128, 80), pathfind.Four, 20, 1)
	trip := trips(m)
	var path []grid.Cell
	for b.Loop() {
		wall, blocker := trip()
		m.Set(wall, 0)
		m.SetBlocked(blocker, true)
		from, to := trip()
		path, _, _ = m.Path(path, from, to)
		m.Set(wall, 1)
		m.SetBlocked(blocker, false)
	}
}

func BenchmarkRoute(b *testing.B) {
	m := generated(image.Pt(128, 80), pathfind.Hex, 20, 3)
	trip := trips(m)
	var route []pathfind.Step
	for b.Loop() {
		from, to := trip()
		route, _ = m.Route(route, from, to, pathfind.Movement{Left: 1, PerTurn: 3})
	}
}

func BenchmarkRangeOfABoard(b *testing.B) {
	m := generated(image.Pt(7, 5), pathfind.Four, 20, 1)
	trip := trips(m)
	var cells []pathfind.Reach
	for b.Loop() {
		from, _ := trip()
		cells = m.Range(cells, from, pathfind.Unlimited)
	}
}
