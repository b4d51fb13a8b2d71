package gen_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

type tileMap = world.Map[mapfile.Tile]

// flood counts the passable cells that can be reached from one.
func flood(m *tileMap, from grid.Cell) int {
	moves := m.Moves()
	if moves == pathfind.Eight {
		moves = pathfind.Four // with no cutting of corners, diagonals join nothing more
	}
	seen := map[grid.Cell]bool{from: true}
	for open := []grid.Cell{from}; len(open) > 0; open = open[1:] {
		for next := range moves.Neighbours(open[0]) {
			if m.Passable(next) && !seen[next] {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return len(seen)
}

// scatterByFlooding is Scatter done the slow and obvious way.
func scatterByFlooding(m *tileMap, r *world.Rand, count int, candidate func(grid.Cell) bool) (placed []grid.Cell) {
	cells := slices.DeleteFunc(slices.Collect(grid.Cells(m.Bounds())), func(c grid.Cell) bool { return !m.Open(c) || !candidate(c) })
	world.Shuffle(r, cells)
	for _, c := range cells {
		if len(placed) == count {
			break
		}
		before := flood(m, c)
		m.Set(c, mapfile.Wall)
		cuts := false
		for i, next := range slices.Collect(m.Moves().Neighbours(c)) {
			if m.Passable(next) && (m.Moves() != pathfind.Eight || i%2 == 0) {
				cuts = flood(m, next) != before-1
				break
			}
		}
		if cuts {
			m.Set(c, mapfile.Floor)
		} else {
			placed = append(placed, c)
		}
	}
	return placed
}

func wall(grid.Cell) mapfile.Tile { return mapfile.Wall }

func TestScatterMatchesAFloodFill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height")
		moves := pathfind.Moves(rapid.IntRange(0, 2).Draw(t, "moves"))
		seed, walls := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 50).Draw(t, "percent of walls already there")
		count := rapid.SampledFrom([]int{0, 5, 200, 200}).Draw(t, "count")

		m, r := world.NewMap(width, height, moves, mapfile.Floor), world.NewRand(seed)
		for c := range m.All() {
			if r.Chance(walls) {
				m.Set(c, mapfile.Wall)
			}
		}
		slow := m.Clone()
		m.SetBlocked(image.Pt(1, 1), true)
		slow.SetBlocked(image.Pt(1, 1), true)
		candidate := func(c grid.Cell) bool { return world.Hash(seed, c.X, c.Y)%8 != 0 }

		got := gen.Scatter(m, world.NewRand(seed), count, candidate, wall)
		if want := scatterByFlooding(slow, world.NewRand(seed), count, candidate); !slices.Equal(got, want) {
			t.Fatalf("placed %v, want %v", got, want)
		}
	})
}

func TestObstaclesLeaveOneRegionAroundTheCentre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height")
		percent := rapid.IntRange(0, 100).Draw(t, "percent")
		m := gen.Obstacles(width, height, rapid.Uint64().Draw(t, "seed"), percent, mapfile.Floor, mapfile.Wall)
		walls := 0
		for _, tile := range m.All() {
			if tile == mapfile.Wall {
				walls++
			}
		}
		centre := image.Pt(width/2, height/2)
		if free := width*height - walls; !m.Open(centre) || flood(m, centre) != free {
			t.Fatalf("the centre reaches %d of %d free cells", flood(m, centre), free)
		}
		// On a roomy map, a modest share is always met.
		if share := width * height * percent / 100; walls > share || walls < share && percent <= 30 && min(width, height) >= 10 {
			t.Fatalf("%d walls, want %d", walls, share)
		}
	})
}

func TestNoiseIsSmoothAndVaried(t *testing.T) {
	noise := gen.Noise{Seed: 5, Period: 32, Octaves: 3}
	low, high := gen.NoiseOne, 0
	for c := range grid.Cells(image.Rect(-70, -70, 70, 70)) {
		v := noise.At(c.X, c.Y)
		low, high = min(low, v), max(high, v)
		for _, next := range []int{noise.At(c.X+1, c.Y), noise.At(c.X, c.Y+1)} {
			if max(next-v, v-next) > gen.NoiseOne/10 {
				t.Fatalf("a jump from %d to %d at %v", v, next, c)
			}
		}
	}
	if low < 0 || high >= gen.NoiseOne || high-low < gen.NoiseOne/2 {
		t.Errorf("values from %d to %d", low, high)
	}
	if other := (gen.Noise{Seed: 6, Period: 32, Octaves: 3}); other.At(3, 4) == noise.At(3, 4) {
		t.Error("the seed makes no difference")
	}
}

func BenchmarkObstacles256(b *testing.B) {
	for b.Loop() {
		gen.Obstacles(256, 256, 1, 35, mapfile.Floor, mapfile.Wall)
	}
}
