package farm

import (
	"image"
	"testing"

	"homeward/assets"
)

func TestNoLoopCrossesATownOrItsName(t *testing.T) {
	line, err := loadChart(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	roofs, tower, name := image.Rect(-32, -30, 32, -10), image.Rect(-14, -64, 10, -10), image.Rect(-32, 12, 32, 32)
	for from := range line.Stops {
		for to := from + 2; to < len(line.Stops); to++ {
			points := line.loop(from, to)
			for step := range 400 {
				at, _ := along(points, float64(step)/400)
				for stop, spot := range line.Stops {
					if off := at.Round().Sub(spot.Cell()); off.In(roofs) || off.In(tower) || off.In(name) {
						t.Fatalf("the loop from %d to %d crosses town %d at %v", from, to, stop, at)
					}
				}
			}
		}
	}
}
