package pathfind_test

import (
	"image"
	"slices"
	"testing"

	"homeward/pathfind"
)

func filled(width, height int, moves pathfind.Moves, cost pathfind.Cost) *pathfind.Grid {
	return pathfind.Build(width, height, moves, slices.Repeat([]pathfind.Cost{cost}, width*height))
}

func TestLongPathWithACostPast32Bits(t *testing.T) {
	const steps = 1_700_000
	path, cost, ok := filled(steps+1, 1, pathfind.Eight, 255).Path(nil, image.Pt(0, 0), image.Pt(steps, 0))
	if want := int64(steps) * 255 * pathfind.Straight; !ok || len(path) != steps || int64(cost) != want {
		t.Errorf("got %d steps costing %d, want %d costing %d", len(path), cost, steps, want)
	}
}

func TestAnswersStayRightThroughManySearches(t *testing.T) {
	g := filled(3, 2, pathfind.Four, 2)
	g.SetCost(image.Pt(1, 0), pathfind.Wall)
	var path []image.Point
	for i := range 600_000 { // the search's floor starts again every 2^18
		var cost int
		if path, cost, _ = g.Path(path, image.Pt(0, 0), image.Pt(2, 0)); cost != 8 {
			t.Fatalf("search %d: cost %d, want 8", i, cost)
		}
	}
}

func TestRegionsSurviveEndlessChanges(t *testing.T) {
	g := filled(3, 1, pathfind.Four, pathfind.Wall)
	a, b := image.Pt(0, 0), image.Pt(2, 0)
	g.SetCost(a, 1)
	for i := range 100 { // each round uses up a label
		g.SetCost(b, 1)
		if g.Connected(a, b) || !g.Connected(b, b) {
			t.Fatalf("round %d: regions %d and %d", i, g.Region(a), g.Region(b))
		}
		g.SetCost(b, pathfind.Wall)
	}
}

func TestWarmQueriesDoNotAllocate(t *testing.T) {
	for _, moves := range []pathfind.Moves{pathfind.Four, pathfind.Eight, pathfind.Hex} {
		const side = 40
		g := filled(side, side, moves, 1)
		from, to, door := image.Pt(1, 1), image.Pt(38, 37), image.Pt(20, 30)
		for y := range side {
			g.SetCost(image.Pt(door.X, y), pathfind.Wall)
		}
		path, reach, route := make([]image.Point, side*side), make([]pathfind.Reach, side*side), make([]pathfind.Step, side*side)
		allocations := testing.AllocsPerRun(3, func() {
			for _, cost := range [...]pathfind.Cost{1, pathfind.Wall, 9} {
				g.SetCost(door, cost)
				g.SetBlocked(image.Pt(5, 5), cost == 1)
				g.Path(path, from, to)
				g.Nearest(path, from, []image.Point{to, door})
				g.Range(reach, from, pathfind.Unlimited)
				g.TurnRange(reach, from, pathfind.Movement{Left: 3})
				g.Route(route, from, to, pathfind.Movement{Left: 1, PerTurn: 2})
				g.Connected(from, to)
			}
		})
		if allocations != 0 {
			t.Errorf("moves %d: %v allocations", moves, allocations)
		}
	}
}
