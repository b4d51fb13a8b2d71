package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

type painter = func(ground.Spot) pix.Colour

// Terrain is a place's ground.
type Terrain struct {
	base, wild, water, deep painter
	// paving fills the plaza inside its kerb. It repeats every pavingPeriod cells.
	paving           painter
	path, kerb, bank pix.Colour
	// fringe is the shade of the base ground where a path or bank cuts into it.
	fringe pix.Colour
	// Molten marks water that is lava, and shines.
	Molten bool
}

const pavingPeriod = 2

// Layers returns the ground's layers, but for the field and its soil, which all towns share.
func (t Terrain) Layers() []ground.Layer {
	return []ground.Layer{
		{Name: "grass", Period: 6, Base: true, Paint: t.base},
		{Name: "meadow", Period: 3, Paint: t.wild},
		{Name: "path", Period: 2, Paint: t.fringed(ground.Trodden(t.path))},
		{Name: "bank", Period: 2, Paint: t.fringed(t.shore)},
		{Name: "water", Period: 3, Paint: t.water},
		{Name: "deep", Period: 2, Paint: t.deep},
		{Name: "plaza", Period: pavingPeriod, Angular: true, Paint: t.plaza},
	}
}

// fringed gives the sheer edge of a layer, which is made for grass, this land's colour.
func (t Terrain) fringed(paint painter) painter {
	return func(s ground.Spot) pix.Colour {
		c := paint(s)
		if opacity := c.NRGBA().A; opacity > 0 && opacity < 255 {
			return t.fringe.Alpha(float64(opacity) / 255)
		}
		return c
	}
}

func (t Terrain) shore(s ground.Spot) pix.Colour {
	switch c := ground.Shore(t.bank)(s); c {
	case models.Earth:
		return t.bank.Shade(-2)
	case t.bank.Mix(models.Earth, .5):
		return t.bank.Shade(-1)
	default:
		return c
	}
}

// plaza is a low slab, whose side shows along its near edges.
func (t Terrain) plaza(s ground.Spot) pix.Colour {
	switch inside := s.Inside(); {
	case inside >= .09:
		return t.paving(s)
	case inside >= .06:
		return t.kerb.Shade(-1)
	case inside >= -.04:
		if along := s.Pos(); pix.Fract(2*along.X+.5) < .07 || pix.Fract(2*along.Y+.5) < .07 {
			return t.kerb.Shade(-1)
		}
		return t.kerb
	case s.Step(0, -2).Inside() >= -.04:
		return t.kerb.Shade(-2)
	case inside >= -.08 || s.Step(0, -3).Inside() >= -.04:
		return pix.Dusk.Alpha(.25)
	}
	return pix.Clear
}

// cobbles paints stones of several colours, perCell of them along a cell.
func cobbles(perCell int, joints pix.Colour, stones ...pix.Colour) painter {
	return func(s ground.Spot) pix.Colour {
		at := func(s ground.Spot) (joint, chance float64) {
			return Crackle(s.Pos().Mul(float64(perCell)), perCell*pavingPeriod, 3)
		}
		width := .02 * float64(perCell)
		joint, chance := at(s)
		if joint < width {
			return joints
		}
		stone := pix.Pick(chance, stones...)
		if above, _ := at(s.Step(0, -1)); above < width {
			return stone.Mix(stone.Shade(1), .7)
		}
		return stone
	}
}

// flags paints staggered slabs or boards in c, so many along and across a cell.
func flags(c pix.Colour, along, across float64) painter {
	return func(s ground.Spot) pix.Colour {
		slab := func(s ground.Spot) (x, y int) {
			at := s.Pos().Add(grid.V(.5, .5))
			y = pix.Floor(at.Y * across)
			return pix.Wrap(pix.Floor(at.X*along+float64(y)/2), int(along*pavingPeriod)), pix.Wrap(y, int(across*pavingPeriod))
		}
		x, y := slab(s)
		if belowX, belowY := slab(s.Step(0, 1)); belowX != x || belowY != y {
			return c.Mix(c.Shade(-2), .6)
		}
		return pix.Pick(pix.Hash(x, y, 5), c, c, c.Mix(c.Shade(1), .55), c.Mix(c.Shade(-1), .4))
	}
}

// sprinkled paints small pictures over a share of other ground.
func sprinkled(under painter, share float64, pictures ...pix.Picture) painter {
	return func(s ground.Spot) pix.Colour {
		over := s.Scatter(2, 9, func(_ ground.Spot, chance float64) pix.Picture {
			if chance >= share {
				return pix.Picture{}
			}
			return pix.Pick(chance/share, pictures...)
		})
		if over == pix.Clear {
			return under(s)
		}
		return over
	}
}

// grit paints bare ground in c.
func grit(c pix.Colour) painter {
	grains := sketches(pix.Palette{'d': c.Mix(c.Shade(-1), .8), 'l': c.Shade(1)}, "dd", "d... ...d", "ll", "ll. .dd", "l... ..dd")
	return sprinkled(func(s ground.Spot) pix.Colour { return dappled(c, s).Mix(c, .4) }, .8, grains...)
}

// dunes paints sand or snow in c that the wind has combed.
func dunes(c pix.Colour) painter {
	bare := grit(c)
	return func(s ground.Spot) pix.Colour {
		at := s.Pos()
		ridge := pix.Fract(at.X + at.Y + 1.3*s.Noise(.7, 5) + .2*s.Noise(3, 6))
		switch strength := s.Noise(.8, 7) - .42; {
		case strength > 0 && ridge < .09:
			return c.Shade(1)
		case strength > 0 && ridge < .12+strength:
			return c.Mix(c.Shade(-1), .5)
		}
		return bare(s)
	}
}

// spread paints ground that thins out raggedly over what lies under it.
func spread(paint painter) painter {
	return func(s ground.Spot) pix.Colour {
		switch inside := s.Ragged(.22, 3) + .2*(s.Noise(12, 4)-.5); {
		case inside < -.1:
			return pix.Clear
		case inside < .04:
			return paint(s).Alpha(.5)
		}
		return paint(s)
	}
}

// sward paints long grass in c.
func sward(c pix.Colour, extras ...pix.Picture) painter {
	return spread(sprinkled(ground.Turf(c), .4, append(extras, models.Tuft(c, 0), models.Tuft(c, 2))...))
}

// veins reports whether a spot lies on a net of lines about width thick.
func veins(s ground.Spot, perCell, width float64) bool {
	return math.Abs(s.Noise(perCell, 23)+.25*s.Noise(4*perCell, 24)-.62) < width
}
