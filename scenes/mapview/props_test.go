package mapview

import (
	"image"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/world/grid"
)

func TestWalkingRoundABuildingIsInOrderOnEveryTick(t *testing.T) {
	const ticksPerCell = 12
	art, view := gfx.NewLibrary(assets.Files), grid.Farm
	sheet := art.Sheet("farm-millbrook").Over(art.Sheet("farm"))
	hunter := sheet.Clip("hunter/walk").At(0, 0)
	for name, size := range map[string]image.Point{"cottage": {2, 3}, "house": {3, 2}, "stall": {2, 1}, "windmill": {2, 2}} {
		cells := image.Rectangle{Max: size}.Add(image.Pt(-5, 4))
		ring := cells.Inset(-1)
		corners := []grid.Cell{ring.Min, {X: cells.Max.X, Y: ring.Min.Y}, cells.Max, {X: ring.Min.X, Y: cells.Max.Y}, ring.Min}
		for side := range 4 {
			from, to := grid.VecOf(corners[side]), grid.VecOf(corners[side+1])
			ticks := int(to.Sub(from).Len()) * ticksPerCell
			for tick := range ticks {
				at := from.Lerp(to, float64(tick)/float64(ticks))
				var props Props
				props.Add(Prop{Frame: hunter, At: view.Project(at)})
				props.AddBuilding(view, cells, sheet.Clip(name).At(0, 0), gfx.Style{})
				order := props.sorted()
				// At the left and right corners he is beside the building, and either order looks right.
				inFront, behind := side == 1 && at.Y > float64(ring.Min.Y)+.5 || side == 2 && at.X > float64(ring.Min.X)+.5, at.X < float64(cells.Max.X)-.5 && at.Y < float64(cells.Max.Y)-.5
				for place, i := range order {
					strip := props.props[i]
					overlaps := i != 0 && strip.Frame.Body.Bounds().Add(strip.At.Round()).Overlaps(hunter.Body.Bounds().Add(view.Project(at).Round()))
					if hides := place > slices.Index(order, 0); overlaps && (inFront && hides || behind && !hides) {
						t.Fatalf("%s: at %v strip %d hides the hunter: %v", name, at, i, hides)
					}
				}
			}
		}
	}
}

func TestABuildingsStripsMakeUpAllOfIt(t *testing.T) {
	frame := gfx.NewLibrary(assets.Files).Sheet("farm-millbrook").Clip("cottage").At(0, 0)
	var props Props
	props.AddBuilding(grid.Farm, image.Rect(0, 0, 2, 3), frame, gfx.Style{})
	var all image.Rectangle
	width := 0
	for _, strip := range props.props {
		all, width = all.Union(strip.Frame.Body.Bounds()), width+strip.Frame.Body.Bounds().Dx()
	}
	if all != frame.Body.Bounds() || width != all.Dx() {
		t.Errorf("strips %d wide in all cover %v of %v", width, all, frame.Body.Bounds())
	}
}
