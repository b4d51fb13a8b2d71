package yard

import (
	"image"

	"homeward/assets/models/pix"
)

// kerbWidth is in pixels, with both outlines.
const kerbWidth = 6

// edging is a kerb of blocks in two alternating colours.
type edging struct {
	colours [2]pix.Colour
	// blocks is how many lie along a cell's side.
	blocks int
}

// clip returns the kerb on each side of a cell. Its ends are mitred, and its pattern repeats with
// the cells, so that kerbs can be drawn in any order.
func (e edging) clip() pix.Clip {
	return pix.Clip{Name: "kerb", Facings: facings, Frames: 1, Draw: func(side, _ int) pix.Sprite {
		return pix.Sprite{Body: pix.Draw(cell().Inset(-kerbWidth), func(x, y int) pix.Colour {
			out := [facings]int{x - halfWide, y - halfHigh, -1 - x - halfWide, -1 - y - halfHigh}
			if out[side] < max(0, out[(side+1)%facings], out[(side+3)%facings]) {
				return pix.Clear
			}
			at, long := image.Pt(x+halfWide, out[side]), 2*halfWide
			if side%2 == 0 {
				at.X, long = y+halfHigh, 2*halfHigh
			}
			if side >= 2 {
				at.Y = kerbWidth - 1 - at.Y
			}
			return e.colour(pix.Wrap(at.X, long), at.Y, long)
		})}
	}}
}

// colour paints a side of a given length. across counts from the kerb's lit edge.
func (e edging) colour(along, across, long int) pix.Colour {
	c := e.colours[along*e.blocks/long%2]
	switch {
	case across == 0:
		return e.colours[0].Shade(-2)
	case across == kerbWidth-1:
		return e.colours[0].Shade(-4)
	case (along+1)*e.blocks%long == 0:
		return c.Shade(-2)
	case across == 1:
		return c.Shade(1)
	case across == kerbWidth-2, across == kerbWidth-3 && pix.Hash(along/3, 0, long) < .25:
		return c.Shade(-1)
	}
	return c
}
