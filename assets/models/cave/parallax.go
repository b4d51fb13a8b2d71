package cave

import (
	"image"
	"math"

	"homeward/assets/models/pix"
)

// storey is the height of the distance's pictures. Each is one cavern from roof to floor, so it
// repeats downwards as the next cavern below.
const storey = 400

// cavern is the outline of a distant hall.
type cavern struct {
	width, pillars, seed int
	// roof is about how thick the rock is above and below, and girth how wide a pillar's waist is.
	roof, girth float64
}

func (c cavern) swell(x, y, wide, tall float64, seed int) float64 {
	bumps := math.Round(float64(c.width) / wide)
	return pix.TiledNoise(x/float64(c.width)*bumps, y/tall, int(bumps), c.seed*8+seed)
}

// teeth returns how far dripstone reaches at x.
func (c cavern) teeth(x float64, seed int) float64 {
	reach := 0.0
	for size, wide := range []float64{16, 40} {
		n := pix.Wrap(pix.Floor(x/wide), c.width/int(wide))
		luck := pix.Hash(n, size, c.seed*8+seed)
		reach += wide * 1.5 * luck * luck * math.Pow(1-math.Abs(2*pix.Fract(x/wide)-1), 1.5)
	}
	return reach
}

// solid returns the outline as a picture, in c.
func (c cavern) solid(colour pix.Colour) pix.Picture {
	width := float64(c.width)
	return pix.Draw(image.Rect(0, 0, c.width, storey), func(px, py int) pix.Colour {
		x, y := float64(px), float64(py)
		top := c.roof*(.4+c.swell(x, 0, 90, 1, 0)) + c.teeth(x, 1)
		bottom := storey - c.roof*(.7+c.swell(x, 0, 110, 1, 2)) - c.teeth(x, 3)*.6
		if y < top || y > bottom {
			return colour
		}
		for i := range c.pillars {
			centre := width * (float64(i) + .6*pix.Hash(i, 5, c.seed)) / float64(c.pillars)
			flare := math.Abs(y-storey*(.4+.2*pix.Hash(i, 6, c.seed))) / 130
			half := c.girth*(.6+pix.Hash(i, 7, c.seed))*(.5+1.6*flare*flare) + 6*c.swell(x, y, 30, 14, 4) - 3
			if math.Abs(math.Remainder(x-centre, width)) < half {
				return colour
			}
		}
		return pix.Clear
	})
}

// picture returns the cavern in a colour, with a lit rim on the left and faint strata.
func (c cavern) picture(colour, rim pix.Colour) pix.Picture {
	mass := c.solid(colour)
	return pix.Draw(mass.Rect, func(x, y int) pix.Colour {
		open := func(dx, dy int) bool { return !mass.Has(pix.Wrap(x+dx, c.width), pix.Wrap(y+dy, storey)) }
		strata := c.swell(float64(x), float64(y), 36, 5, 5)
		switch {
		case open(0, 0):
			return pix.Clear
		case open(-2, -1):
			return colour.Mix(rim, .5)
		case open(-4-int(12*strata), -2):
			return colour.Mix(rim, .2)
		}
		return colour
	})
}

// wrapped stamps a picture on one that repeats sideways.
func wrapped(onto, p pix.Picture, x, y int) {
	for lap := -1; lap <= 1; lap++ {
		onto.Stamp(p, x+lap*onto.Rect.Dx(), y)
	}
}

func (d depth) parallax() []pix.Clip {
	return []pix.Clip{pix.Flat("far", 1, func(int) pix.Picture { return d.far() }), pix.Pictures("mid", pieces(d.mid())...)}
}

// pieces cuts a picture that is mostly clear into bands, and those at their wide gaps, so that the gaps need not be painted.
func pieces(p pix.Picture) (parts []pix.Picture) {
	const band, gap = 50, 32
	for top := p.Rect.Min.Y; top < p.Rect.Max.Y; top += band {
		var part image.Rectangle
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			for y := top; y < top+band; y++ {
				if p.Has(x, y) {
					part = part.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			if !part.Empty() && (x-part.Max.X >= gap || x == p.Rect.Max.X-1) {
				parts, part = append(parts, p.Crop(part)), image.Rectangle{}
			}
		}
	}
	return parts
}

func (d depth) far() pix.Picture {
	const width, bands = 480, 7
	back := cavern{width: width, pillars: 5, seed: 1, roof: 74, girth: 9}
	air := func(y int) pix.Colour {
		return d.gloom.Mix(d.haze, math.Round(bands*pix.Clamp(1.1-math.Abs(float64(y)-250)/220))/bands)
	}
	p := pix.Draw(image.Rect(0, 0, width, storey), func(x, y int) pix.Colour {
		c := air(y + 3*(x+y)%2*3)
		for i, at := range []int{70, 330} {
			if off := math.Abs(float64(x-at)) - float64(y)/90; off < float64(5-3*i) {
				return c.Mix(d.fall, pix.Pick(pix.Noise(float64(x), float64(y)/26, 3), .35, .6, .85))
			}
		}
		return c
	})
	hills := back.picture(d.gloom, d.haze)
	p.Stamp(pix.Draw(hills.Rect, func(x, y int) pix.Colour {
		if !hills.Has(x, y) {
			return pix.Clear
		}
		return hills.Get(x, y).Mix(air(y), .62)
	}), 0, 0)
	p.Stamp(cavern{width: width, pillars: 2, seed: 2, roof: 48, girth: 14}.picture(d.gloom.Mix(d.haze, .26), d.haze), 0, 0)
	return p
}

// mid stands the depth's landmarks, enlarged and nearly lost in shadow, on a nearer cavern's floor.
func (d depth) mid() pix.Picture {
	const width = 640
	p := pix.Blank(image.Rect(0, 0, width, storey))
	for i, m := range d.landmarks() {
		wrapped(p, faded(m, 2.2+.5*float64(i%2), d.gloom.Mix(d.haze, .1), .84), 90+i*width/4, storey-26)
	}
	p.Stamp(cavern{width: width, pillars: 2, seed: 3, roof: 30, girth: 17}.picture(d.gloom, d.haze), 0, 0)
	return p
}
