package ground

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
)

// blade returns the spot at the foot of the blade of grass that covers s. Edges found there
// rather than at s are fringed with upright blades.
func (s Spot) blade() Spot {
	lift := pix.Pick(s.Noise(17, 40), 0, 0, 1, 3, 4)
	return s.Step(0, lift)
}

// flecks strews small strokes of light and shade over ground in c, at a density in 0..1.
func (s Spot) flecks(c pix.Colour, density float64, seed int, shapes ...string) pix.Colour {
	fleck := s.Scatter(3, seed, func(_ Spot, chance float64) pix.Picture {
		if chance >= density {
			return pix.Picture{}
		}
		palette := pix.Palette{'l': c.Mix(c.Shade(1), .85), 'm': c.Mix(c.Shade(-1), .75), 'd': c.Shade(-1)}
		return pix.Text(palette, pix.Pick(chance/density, shapes...))
	})
	if fleck == pix.Clear {
		return c
	}
	return fleck
}

// Turf paints short grass in c, with lighter and darker drifts.
func Turf(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		foot := s.blade()
		drift := .7*foot.Noise(.6, 1) + .3*foot.Noise(2.2, 2)
		tone := c
		if drift > .6 {
			tone = c.Mix(c.Shade(1), .42)
		} else if drift < .36 {
			tone = c.Mix(c.Shade(-1), .28)
		}
		return s.flecks(tone, .62, 1, "m.m .m.", "l.l .l.", "..m m.m m..", "l m", "..l.. m.m.m .m.m.")
	}
}

// Lush paints long grass in c that stands up from the ground around it.
func Lush(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		inside := s.blade().Ragged(.24, 3)
		switch {
		case inside < -.1 || inside < -.03 && s.blade().Noise(7, 4) < .55:
			return pix.Clear
		case inside < .05:
			return s.flecks(c.Mix(models.Grass, .5), .5, 2, "m.m .m.", "l m m")
		}
		return s.flecks(c, .75, 2, "..l.. l.m.l m.m.m .d.d.", "l.. m.l .dm", "m.m .d.", "l m d", "..m m.d d..")
	}
}

// Trodden paints bare ground in c that is worn into the grass, whose blades hang over its edge.
func Trodden(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		inside := func(s Spot) float64 { return s.Ragged(.1, 5) + .02 }
		tone := c
		switch here := inside(s.blade()); {
		case here < -.05:
			return pix.Clear
		case here < 0:
			return models.Leaf.Alpha(.55)
		case inside(s.Step(0, -2).blade()) < 0:
			return c.Shade(-1)
		case here < .04+.16*s.Noise(3, 7):
			tone = c.Mix(c.Shade(-1), .35)
		case s.Noise(2, 8) > .66:
			tone = c.Mix(c.Shade(1), .45)
		}
		return s.flecks(tone, .34, 3, "mm", "ll. .dd", "m", "mmm", ".ll. mddm")
	}
}

// Fallow paints a plot of raked earth in c, with a weed here and there.
func Fallow(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		inside := func(s Spot) float64 { return s.blade().Ragged(.04, 9) + .12 }
		at := s.Pos()
		switch {
		case inside(s) < -.05:
			return pix.Clear
		case inside(s) < 0:
			return models.Leaf.Alpha(.6)
		case inside(s.Step(0, -2)) < 0:
			return c.Shade(-2)
		}
		if weed := s.Scatter(1, 8, weeds); weed != pix.Clear {
			return weed
		}
		tone := c
		// Each cell is a low, rounded mound, so that the plots can be counted.
		edge := math.Pow(2*pix.Fract(at.X+.5)-1, 6) + math.Pow(2*pix.Fract(at.Y+.5)-1, 6)
		if edge > .3+.8*s.Noise(8, 11) {
			tone = c.Mix(c.Shade(-1), .62)
		} else if s.Noise(5, 25) > .62 {
			tone = c.Mix(c.Shade(1), .4)
		}
		return s.flecks(tone, .85, 4, "mm", "ll. .dd", "l d", "mm.. ..mm", ".ll. mddm")
	}
}

func weeds(_ Spot, chance float64) pix.Picture {
	if chance > .4 {
		return pix.Picture{}
	}
	return pix.Text(pix.Palette{'g': 0x94ac50, 'd': 0x74904c}, pix.Pick(chance/.4, "g.g .d.", "..g g.d .d."))
}

// Furrows paints a raised bed in c, ploughed along the lattice's x.
func Furrows(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		inside := func(s Spot) float64 { return s.Ragged(.03, 12) - .04 }
		switch {
		case inside(s) < 0 && inside(s.Step(0, -2)) < 0:
			return pix.Clear
		case inside(s) < 0:
			return c.Shade(-2)
		}
		ridge := pix.Fract(3*s.Pos().Y + .5 + .4*(s.Noise(9, 14)-.5))
		// The ridges sink where two cells meet, so that the plots can be counted.
		if math.Abs(pix.Fract(s.Pos().X)-.5) < .02+.07*s.Noise(9, 26) {
			ridge = 0
		}
		crest := c.Mix(c.Shade(1), pix.Pick(s.Noise(11, 27), .3, .85))
		return s.flecks(pix.Pick(ridge, c.Shade(-1), crest, crest, c, c, c.Shade(-1)), .9, 5, "ll dd", "dd", "l d")
	}
}

// Shore paints sand in c under a low lip of turf. It reaches a little past its cells.
func Shore(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		inside := func(s Spot) float64 { return s.Ragged(.14, 15) + .2 }
		switch {
		case inside(s.blade()) < -.05:
			return pix.Clear
		case inside(s.blade()) < 0:
			return models.Leaf.Alpha(.7)
		case inside(s.Step(0, -1)) < 0:
			return models.Earth
		case inside(s.Step(0, -3)) < 0:
			return c.Mix(models.Earth, .5)
		}
		return s.flecks(c, .4, 6, "m", "ll. .dd", "mm", "l")
	}
}

// Shallows paints water in c, with wet sand and foam along its edge.
func Shallows(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		switch inside := s.Ragged(.1, 17); {
		case inside < -.07:
			return pix.Clear
		case inside < 0:
			return models.Earth.Alpha(.35)
		case inside < .03+.05*s.Noise(5, 19):
			return 0xf0fcf4
		case math.Abs(inside-.19) < .02 && s.Noise(4, 20) > .48:
			return c.Mix(0xf0fcf4, .7)
		case inside < .2:
			return c.Mix(0xb8f0d8, .55)
		case inside < .34:
			return c.Mix(0xb8f0d8, .25)
		}
		return s.waves(c)
	}
}

// Depths paints deep water in c, fading into the shallows.
func Depths(c pix.Colour) func(Spot) pix.Colour {
	return func(s Spot) pix.Colour {
		switch inside := s.Ragged(.18, 21); {
		case inside < -.2:
			return pix.Clear
		case inside < .08:
			return c.Alpha(.5)
		}
		return s.waves(c)
	}
}

func (s Spot) waves(c pix.Colour) pix.Colour {
	// The lines where smooth noise is at its middle make a net, like light on a river bed.
	if math.Abs(s.Noise(2, 23)+.25*s.Noise(6, 24)-.62) < .028 {
		c = c.Mix(pix.White, .13)
	}
	return s.flecks(c, .2, 7, ".lll.. l...ll", "llll", "mmmmm", "m...m .mmm.")
}
