package grid_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
	"homeward/world/grid"
)

var views = rapid.SampledFrom([]grid.View{grid.Farm, grid.Frontier, grid.Road, grid.Hex(17, 15), grid.Isometric(10, 6)})

func anyCell(t *rapid.T) grid.Cell {
	return grid.Cell{X: rapid.IntRange(-3000, 3000).Draw(t, "x"), Y: rapid.IntRange(-3000, 3000).Draw(t, "y")}
}

func TestCentres(t *testing.T) {
	for _, c := range []struct {
		view grid.View
		cell grid.Cell
		want grid.Vec
	}{
		{grid.Road, grid.Cell{X: 2, Y: -1}, grid.V(128, -48)},
		{grid.Farm, grid.Cell{X: 1}, grid.V(24, 12)},
		{grid.Farm, grid.Cell{X: -1, Y: 2}, grid.V(-72, 12)},
		{grid.Frontier, grid.Cell{Y: 1}, grid.V(24, 30)},
		{grid.Frontier, grid.Cell{Y: -1}, grid.V(24, -30)},
		{grid.Frontier, grid.Cell{X: -1, Y: -2}, grid.V(-48, -60)},
	} {
		if got := c.view.Centre(c.cell); got != c.want {
			t.Errorf("centre of %v in %v = %v, want %v", c.cell, c.view, got, c.want)
		}
	}
}

func TestEitherSideOfAnOutlinePicksTheRightCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, cell := views.Draw(t, "view"), anyCell(t)
		along := rapid.Float64Range(.02, .98).Draw(t, "along")
		for side := range view.Sides() {
			corner := view.Corner(cell, side)
			edge := corner.Lerp(view.Corner(cell, side+1), along)
			for point, want := range map[grid.Vec]grid.Cell{
				corner.Lerp(view.Centre(cell), .001): cell,
				edge.Lerp(view.Centre(cell), .001):   cell,
				edge.Lerp(view.Centre(cell), -.001):  view.Beyond(cell, side),
			} {
				if got := view.CellAt(point); got != want {
					t.Fatalf("side %d: %v picks %v, want %v", side, point, got, want)
				}
			}
		}
	})
}

func TestHexNeighboursAreThoseOfTheSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, cell := grid.Frontier, anyCell(t)
		for side := range view.Sides() {
			next := view.Beyond(cell, side)
			if pathfind.Hex.Distance(cell, next) != 1 || view.Towards(cell, view.Centre(next).Sub(view.Centre(cell))) != next {
				t.Fatalf("side %d leads to %v", side, next)
			}
		}
	})
}

func TestCoveringYieldsExactlyTheCentresWithin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		view, number := views.Draw(t, "view"), rapid.IntRange(-90, 90)
		r := image.Rect(number.Draw(t, "x0"), number.Draw(t, "y0"), number.Draw(t, "x1"), number.Draw(t, "y1"))
		got, within := slices.Collect(view.Covering(r)), 0
		for cell := range grid.Cells(image.Rect(-30, -30, 30, 30)) {
			if view.Centre(cell).Floor().In(r) {
				if within++; !slices.Contains(got, cell) {
					t.Fatalf("%v is missing", cell)
				}
			}
		}
		if len(got) != within {
			t.Fatalf("got %d cells, want %d", len(got), within)
		}
	})
}

func TestExtentHoldsEdgeRows(t *testing.T) {
	if got, want := grid.Frontier.Extent(image.Rect(0, 0, 2, 3)), image.Rect(-24, -20, 97, 81); got != want {
		t.Errorf("extent = %v, want %v", got, want)
	}
}

func TestBezierTurnsFromGateToGate(t *testing.T) {
	west, centre, south := grid.V(-1, 0), grid.V(0, 0), grid.V(0, 1)
	for at, want := range map[float64][2]grid.Vec{0: {west, {X: 1}}, .5: {{X: -.25, Y: .25}, {X: .5, Y: .5}}, 1: {south, {Y: 1}}} {
		if point, tangent := grid.Bezier(west, centre, south, at); [2]grid.Vec{point, tangent} != want {
			t.Errorf("at %v: %v heading %v, want %v", at, point, tangent, want)
		}
	}
}
