package cave

import (
	"image"
	"math"
	"testing"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

func TestRockIsDrawnWhereItIsSolid(t *testing.T) {
	const slack = 2 // pixels
	for _, d := range depths() {
		rock := d.patches()[0]
		for mask := range rock.Facings {
			for frame := range rock.Frames {
				p := rock.Draw(mask, frame).Body
				for at := range grid.Cells(p.Rect) {
					inside := corner(mask).inside(middle(at.X, at.Y))
					if drawn := p.Has(at.X, at.Y); math.Abs(inside) > slack && drawn != corner(mask).holds(middle(at.X, at.Y)) {
						t.Fatalf("%s: mask %d, frame %d: drawn is %t at %v", d.id, mask, frame, drawn, at)
					}
				}
			}
		}
	}
}

// The game draws nothing under a patch that all four cells hold.
func TestAFullPatchIsOpaque(t *testing.T) {
	for _, d := range depths() {
		for _, layer := range d.patches() {
			for frame := range layer.Frames {
				if p := layer.Draw(15, frame).Body; !p.Opaque() {
					t.Errorf("%s: frame %d of %s has a hole", d.id, frame, layer.Name)
				}
			}
		}
	}
}

func brightness(p pix.Picture) float64 {
	sum, n := 0.0, 0.0
	for at := range grid.Cells(p.Rect) {
		if c := p.NRGBAAt(at.X, at.Y); c.A != 0 {
			sum, n = sum+.3*float64(c.R)+.59*float64(c.G)+.11*float64(c.B), n+1
		}
	}
	return sum / n
}

func TestAFloorIsMuchBrighterThanTheWallBehindIt(t *testing.T) {
	const floor, full = 12, 15
	for _, d := range depths() {
		patches := d.patches()
		ground, wall := brightness(patches[0].Draw(floor, 0).Body), brightness(patches[2].Draw(full, 0).Body)
		if ground < 1.6*wall {
			t.Errorf("%s: the floor's brightness is %.0f and the wall's %.0f", d.id, ground, wall)
		}
	}
}

func TestTilesStayInTheirCellsAndSpikesShine(t *testing.T) {
	for _, clip := range depths()[0].tiles() {
		for frame := range clip.Frames {
			s := clip.Draw(0, frame)
			if r := s.Body.Trim().Rect; clip.Name != "chip" && !r.In(image.Rect(0, 0, tile, tile)) {
				t.Errorf("frame %d of %s covers %v", frame, clip.Name, r)
			}
			if hurts := clip.Name == "spikes" || clip.Name == "thorns"; hurts && s.Glow.Trim().Rect.Empty() {
				t.Errorf("the dark would hide frame %d of %s", frame, clip.Name)
			}
		}
	}
}
