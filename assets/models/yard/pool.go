package yard

import (
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// pool is water sunk in the floor, inside a rim.
type pool struct {
	water pix.Colour
	rim   func(at grid.Vec) pix.Colour
	// inside returns how many pixels a point is within the rim's outer edge.
	inside func(at grid.Vec) float64
	// ripple returns the share of a wave that a point is at. The waves travel towards greater values.
	ripple func(at grid.Vec) float64
}

func (p pool) clip() pix.Clip {
	return loop("mark", func(phase float64) pix.Picture {
		return tile(func(at grid.Vec) pix.Colour { return p.colour(at, phase) })
	})
}

func (p pool) colour(at grid.Vec, phase float64) pix.Colour {
	const rim = 4
	above := func(pixels float64) float64 { return p.inside(at.Sub(grid.V(0, pixels))) }
	switch here := p.inside(at); {
	case here < 0:
		return pix.Clear
	case here < 1:
		return p.rim(at).Shade(-4)
	case here < rim && above(1) < 1:
		return p.rim(at).Shade(1)
	case here < rim:
		return p.rim(at)
	case above(3) < rim:
		return p.rim(at).Shade(-3)
	case above(5) < rim || here < rim+1:
		return p.water.Shade(-2)
	}
	switch wave := pix.Fract(p.ripple(at) - phase); {
	case wave < .11 && pix.Noise(at.X/4, at.Y/3, 2) > .4:
		return p.water.Mix(pix.White, .75)
	case wave < .3:
		return p.water.Mix(pix.White, .22)
	}
	return p.water
}

// rings are ripples that spread from the middle of a pool.
func rings(at grid.Vec) float64 { return squashed(at.Sub(grid.V(0, 1))) / 10 }
