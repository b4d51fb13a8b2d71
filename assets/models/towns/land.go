package towns

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// Land is a town's ground.
type Land struct {
	// Soil covers everything. Patch, Path and Water lie over it in that order.
	Soil, Patch, Path, Water Cover
	// Earth is what a bank is made of, and Foam is the water's edge.
	Earth, Foam pix.Colour
	// Litter is small pictures to strew about.
	Litter []pix.Picture
}

// Cover is one kind of ground.
type Cover struct {
	Colour pix.Colour
	grain  grain
}

// grain is the pattern of ground in c.
type grain func(c pix.Colour, s ground.Spot) pix.Colour

func (c Cover) at(s ground.Spot) pix.Colour { return c.grain(c.Colour, s) }

// coverPeriod is how many cells apart the covers over the soil repeat.
const coverPeriod = 2

// Layers returns the ground layers land, patch, path and water.
func (l Land) Layers() []ground.Layer {
	return []ground.Layer{
		{Name: "land", Period: 2 * coverPeriod, Base: true, Paint: l.Soil.at},
		{Name: "patch", Period: coverPeriod, Paint: l.patch},
		{Name: "path", Period: coverPeriod, Paint: l.path},
		{Name: "water", Period: coverPeriod, Paint: l.water},
	}
}

func (l Land) patch(s ground.Spot) pix.Colour {
	switch depth := s.Ragged(.2, 11) + .14*(s.Noise(14, 12)-.5); {
	case depth < -.07:
		return pix.Clear
	case depth < 0:
		return l.Patch.Colour.Mix(l.Soil.Colour, .55)
	}
	return l.Patch.at(s)
}

func (l Land) path(s ground.Spot) pix.Colour {
	depth := func(s ground.Spot) float64 { return s.Ragged(.08, 21) + .05*s.Noise(14, 23) - .29 }
	switch {
	case depth(s) < 0:
		return pix.Clear
	case depth(s.Step(0, -2)) < 0 || depth(s) < .02:
		return l.Path.Colour.Shade(-1)
	}
	return l.Path.at(s)
}

func (l Land) water(s ground.Spot) pix.Colour {
	depth := func(up int) float64 { return s.Step(0, -up).Ragged(.12, 31) }
	c := l.Water.Colour
	switch here := depth(0); {
	case here < -.07:
		return pix.Clear
	case here < -.02:
		return l.Earth.Alpha(.3)
	case here < 0:
		return l.Earth.Shade(-1)
	case depth(4) < 0:
		return pix.Pick(s.Noise(16, 33), l.Earth, l.Earth.Shade(-1))
	case depth(5) < .025 || here < .025:
		return l.Foam
	case min(here, depth(5)) < .09+.1*s.Noise(4, 34):
		return c.Mix(l.Foam, .38)
	case here < .24+.14*s.Noise(3, 35):
		return l.Water.at(s).Mix(l.Foam, .16)
	}
	return l.Water.at(s)
}

// Crackle divides the plane into stones about a unit across, repeating every period units. It
// returns how far a point is from a joint, and a random number for its stone.
func Crackle(at grid.Vec, period, seed int) (joint, chance float64) {
	stone := pix.StoneAt(at, image.Pt(period, period), seed)
	return stone.Joint, stone.Chance
}

func crackle(s ground.Spot, perCell int) (joint, chance float64) {
	return Crackle(s.Pos().Mul(float64(perCell)), perCell*coverPeriod, 8)
}

// dappled is broad, soft blotches of light and shade.
func dappled(c pix.Colour, s ground.Spot) pix.Colour {
	switch n := .62*s.Noise(1, 1) + .26*s.Noise(3, 2) + .12*s.Noise(18, 3); {
	case n > .62:
		return c.Mix(c.Shade(1), .4)
	case n < .38:
		return c.Mix(c.Shade(-1), .35)
	}
	return c
}

// strewn is another grain with pictures on a share of its places.
func strewn(under grain, share float64, pictures ...pix.Picture) grain {
	return func(c pix.Colour, s ground.Spot) pix.Colour {
		over := s.Scatter(5, 4, func(_ ground.Spot, chance float64) pix.Picture {
			if chance >= share {
				return pix.Picture{}
			}
			return pix.Pick(chance/share, pictures...)
		})
		return under(c, s).Mix(over, float64(over.NRGBA().A)/255)
	}
}

// grassy is turf in c, with a few other things in it.
func grassy(c pix.Colour, extras ...pix.Picture) Cover {
	turf := func(c pix.Colour, s ground.Spot) pix.Colour { return ground.Turf(c)(s) }
	return Cover{c, strewn(turf, .04*float64(2+len(extras)), append(extras, models.Tuft(c, 0), models.Tuft(c, 2))...)}
}

// gritty is bare ground in c.
func gritty(c pix.Colour, extras ...pix.Picture) Cover {
	grit := pix.Palette{'d': c.Shade(-1), 'l': c.Shade(1)}
	return Cover{c, strewn(dappled, .45, append(extras, pix.Text(grit, "dd"), pix.Text(grit, "d"), pix.Text(grit, "ll"), pix.Text(grit, "ll. ddd"))...)}
}

// drifted is sand or snow that the wind has combed.
func drifted(c pix.Colour, s ground.Spot) pix.Colour {
	at := s.Pos()
	ridge := pix.Fract(3*at.Y + at.X/2 + 1.5*s.Noise(1, 5) + .25*s.Noise(4, 6))
	switch strength := s.Noise(1.5, 7); {
	case ridge < .07 && strength > .4:
		return c.Shade(1)
	case ridge < .07+.6*(strength-.35):
		return c.Mix(c.Shade(-1), .45)
	}
	return dappled(c, s)
}

// cracked is plates with joints in another colour.
func cracked(perCell int, joints pix.Colour) grain {
	return func(c pix.Colour, s ground.Spot) pix.Colour {
		width := .011 * float64(perCell)
		joint, chance := crackle(s, perCell)
		if joint < width {
			return joints
		}
		if above, _ := crackle(s.Step(0, -1), perCell); above < width {
			return c.Shade(1)
		}
		return pix.Pick(chance, c, c.Mix(c.Shade(-1), .45), c.Mix(c.Shade(1), .35))
	}
}

// rippled is open water in c.
func rippled(c pix.Colour) Cover {
	wave := pix.Palette{'l': c.Shade(2), 'm': c.Shade(1), 'd': c.Shade(-1)}
	return Cover{c, strewn(dappled, .26, pix.Text(wave, "..lll... mm...mmm"), pix.Text(wave, "mmmmm"), pix.Text(wave, "dddddd"), pix.Text(wave, "mll"))}
}

// molten is lava with a skin that swirls.
func molten(c pix.Colour, s ground.Spot) pix.Colour {
	swirl := math.Abs(.75*s.Noise(2, 9) + .25*s.Noise(6, 10) - .5)
	return pix.Pick(min(.99, swirl*3.2), c.Shade(1), c, c, c.Shade(-1), c.Shade(-1), 0xb43830, 0x8c2c38)
}

// speck returns a fallen leaf, a shell or the like.
func speck(c pix.Colour) pix.Picture {
	return pix.Text(pix.Palette{'l': c.Shade(1), 'm': c, 'd': c.Shade(-2)}, ".lm mmd")
}
