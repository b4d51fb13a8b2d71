// Package vista paints the countryside from the side, for the title and the story. Its strips repeat
// sideways and have their pivots at the bottom left.
package vista

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// strip is a picture that repeats sideways, with its pivot at the bottom left.
type strip struct{ pix.Picture }

// newStrip paints a strip by x and height above its bottom row.
func newStrip(width, height int, paint func(x, up float64) pix.Colour) strip {
	return strip{pix.Draw(image.Rect(0, -height, width, 0), func(x, y int) pix.Colour { return paint(float64(x), float64(-1-y)) })}
}

// place draws a picture on the strip, wrapping it round the ends.
func (s strip) place(p pix.Picture, x, up float64) {
	for _, lap := range []int{-1, 0, 1} {
		s.Stamp(p, int(x)+lap*s.Rect.Dx(), -int(up))
	}
}

// swell is noise that repeats with a strip's width, with bumps about wide by tall pixels.
func swell(x, up, width, wide, tall float64, seed int) float64 {
	bumps := math.Round(width / wide)
	return pix.TiledNoise(x/width*bumps, up/tall, int(bumps), seed)
}

// haze is the evening light between the viewer and what is far away.
const haze pix.Colour = 0xf6c49a

// distant returns a small model without an outline, seen through a share of haze.
func distant(m sdf.Model, zoom, hazy float64) pix.Picture {
	cam := sdf.Camera{Yaw: 28, Pitch: 8, Zoom: zoom, Bare: true}
	return cam.Render(m).Body.Tint(func(c pix.Colour) pix.Colour { return c.Mix(haze, hazy) })
}

// Mountains returns the most distant strip.
func Mountains() pix.Picture {
	const width = 640
	type peak struct{ x, height, hazy float64 }
	// From the front to the back.
	peaks := []peak{{150, 72, .1}, {395, 66, .1}, {590, 78, .1}, {60, 122, .24}, {500, 112, .24}, {270, 100, .24}, {200, 104, .48}, {420, 108, .48}, {610, 112, .48}}
	return newStrip(width, 130, func(x, up float64) pix.Colour {
		for i, p := range peaks {
			off := math.Remainder(x-p.x, width)
			crag := 9*swell(x, 0, width, 18, 1, i) + 3*swell(x, 0, width, 5, 1, i) - 6
			if up > max(2, p.height-math.Abs(off)*.92/(1+math.Abs(off)/420)+crag*min(1, math.Abs(off)/14)) {
				continue
			}
			drop := p.height - up
			// Spurs fan out from the summit, and zigzag on their way down.
			zigzag := math.Abs(pix.Fract(drop/19+pix.Hash(i, 0, 0))-.5)*11 + 2*swell(0, up, width, 9, 3, i) - 4
			fan := (off + zigzag) / (drop + 4)
			gully := math.Abs(pix.Fract(fan*2.2)-.5) - .25
			lit := fan < .08
			if flank := math.Abs(math.Abs(fan) - .62); flank < (drop-16)/330 {
				lit = !lit
			}
			rock, snow := pix.Colour(0x7c74b0), pix.Colour(0xc4b4e0)
			if lit {
				rock, snow = 0xb48cb0, 0xfff0dc
			}
			if up > 82+36*gully+6*swell(x, up, width, 4, 6, 3) {
				rock = snow
			}
			mist := math.Floor(pix.Clamp(1-up/78)*6+float64(pix.Wrap(int(x+up), 2))*.3) / 6
			return rock.Mix(haze, p.hazy+(1-p.hazy)*mist*.8)
		}
		return pix.Clear
	}).Picture
}

// Hills returns a strip of fields, with a village on the left and a viaduct on the right.
func Hills() pix.Picture {
	const width, bridge, span, deck = 720, 470, 22, 46
	valley := func(x float64) float64 { return pix.Ease(pix.Clamp(1.25 - math.Abs(x-bridge)/95)) }
	back := func(x float64) float64 { return pix.Lerp(48+16*swell(x, 0, width, 90, 1, 1), 22, valley(x)) }
	front := func(x float64) float64 { return pix.Lerp(26+20*swell(x, 0, width, 110, 1, 6), 18, valley(x)) }
	fields := func(top func(float64) float64, hazy float64, seed int) strip {
		return newStrip(width, 100, func(x, up float64) pix.Colour {
			below := top(x) - up
			row := math.Floor(below / 11)
			along := (x + below*2.5*(1-2*math.Mod(row, 2))) / 60
			c := pix.Pick[pix.Colour](pix.Hash(pix.Wrap(pix.Floor(along), width/60), int(row), seed), 0x8cb45a, 0x7aa858, 0xa4bf5c, 0x8cb45a, 0xdcc060)
			switch {
			case below < 0:
				return pix.Clear
			case below < 1.5:
				c = 0xd8dc78
			case pix.Fract(along) < .04 || pix.Fract(below/11) > .88:
				c = 0x62925a
			}
			return c.Mix(haze, hazy)
		})
	}
	s := newStrip(width, 100, func(x, up float64) pix.Colour {
		const stone pix.Colour = 0x9c6c78
		off := math.Remainder(x-bridge, span)
		switch arch := grid.V(off, max(0, up-deck+14)).Len(); {
		case math.Abs(x-bridge) > 120 || up > deck || arch < 8:
			return pix.Clear
		case up > deck-1:
			return stone.Shade(2)
		case up > deck-4 && up <= deck-3 || arch < 10 && off > 0:
			return stone.Shade(-1)
		}
		return stone.Mix(models.Course(stone, x, up, 6, 3), .4)
	})
	s.place(train(), bridge-10, deck+4)
	s.place(fields(back, .34, 1).Picture, 0, 0)
	for i := range 34 {
		if x := width * pix.Hash(i, 0, 4); valley(x) < .05 {
			s.place(distant(models.Pine(models.Needle, i), .15+.07*pix.Hash(i, 1, 4), .36), x, back(x)-4-6*pix.Hash(i, 2, 4))
		}
	}
	s.place(distant(models.Windmill(.2), .3, .2), 46, front(46)-2)
	for i, x := range []float64{118, 104, 88, 140, 156, 186, 640, 660} {
		house := Hut([...]pix.Colour{models.Tile, models.Blue, models.Red}[i%3]).Turn(float64(i%2) * 35)
		s.place(distant(house, .8+.3*pix.Hash(i, 0, 3), .14), x, front(x)+float64(i%2*3)-1)
	}
	s.place(fields(front, .18, 2).Picture, 0, 0)
	for i := range 22 {
		x := width * pix.Hash(i, 0, 5)
		s.place(distant(models.Oak(models.Leaf, i), .17, .2), x, front(x)-8-12*pix.Hash(i, 1, 5))
	}
	return s.Picture
}

func train() pix.Picture {
	return pix.Text(pix.Palette{'k': 0x6a5478, 'r': 0xd0685c, 'g': 0x5a9484, 'y': 0xffeaa8, 'w': 0xfff4e4}, `
		......................www..ww...........
		.....................wwwww.www.ww.......
		..................................w.....
		..........................kkkkk...kk....
		kkkkkkkkkkkk.kkkkkkkkkkkk..gyg..y.kk....
		ryyryyryyryr.ryyryyryyryr..gygggggggg...
		rrrrrrrrrrrr.rrrrrrrrrrrr..ggggggggggy..
		rrrrrrrrrrrrkrrrrrrrrrrrrkkrrrrrrrrrr...
		.kk......kk...kk......kk...kkk.kkk.kkk..`).Move(0, -1)
}

// Hedge returns a strip of bushes and trees.
func Hedge() pix.Picture {
	const width, height = 800, 100
	s := newStrip(width, height, func(_, up float64) pix.Colour {
		if up > 15 {
			return pix.Clear
		}
		return 0x4c8a50
	})
	for i, tree := range []struct {
		x     float64
		model sdf.Model
	}{
		{2, models.Pine(models.Needle, 1)}, {262, models.Oak(0xe8a038, 2)}, {305, models.Pine(models.Needle, 3)},
		{590, models.Oak(models.Leaf, 4)}, {634, models.Oak(models.Petal, 5)}, {768, models.Pine(models.Needle, 6)},
	} {
		s.place(distant(tree.model, .8+.25*pix.Hash(i, 0, 1), .07), tree.x, 12)
	}
	const bushes = 44
	for i := range bushes {
		bush := distant(models.Bush(pix.Pick(pix.Hash(i, 2, 2), models.Leaf, 0x74ac44, 0x469458), i), .45+.55*pix.Hash(i, 1, 2), .07)
		s.place(bush, width*(float64(i)+pix.Hash(i, 0, 2))/bushes, 11)
	}
	return s.Picture
}

// Road returns a strip of meadow with a lane along it.
func Road() pix.Picture {
	const width, grass, dirt = 480, pix.Colour(0x93bf4c), pix.Colour(0xeec888)
	s := newStrip(width, 82, func(x, up float64) pix.Colour {
		blades := 3 * pix.Hash(int(x), 0, 1) * swell(x, 0, width, 6, 1, 2)
		off := up - 33 - 3*swell(x, 0, width, 40, 1, 3) + 1.5
		switch patch := swell(x, up+blades, width, 34, 6, 4); {
		case up > 68+blades:
			return pix.Clear
		case off > -13+blades*1.5 && off < 12-blades:
			if off > 10.5-blades || math.Abs(math.Abs(off)-5.5) < 3*swell(x, up, width, 24, 5, 5)-1.3 {
				return dirt.Mix(dirt.Shade(-1), .65)
			}
			return dirt
		case up < 3+8*swell(x, 0, width, 30, 1, 7)+2*blades:
			return grass.Shade(-2)
		case patch < .33 || up < 9+8*swell(x, 0, width, 44, 1, 8)+2*blades:
			return grass.Shade(-1)
		case patch > .68:
			return grass.Mix(grass.Shade(1), .7)
		}
		return grass
	})
	cam := sdf.Camera{Pitch: 14, Zoom: 1}
	for i := range 5 {
		s.place(cam.Render(models.Fence(34, i < 4)).Body, 200+34*float64(i), 57)
	}
	for i := range 90 {
		x, luck := width*pix.Hash(i, 0, 9), pix.Hash(i, 1, 9)
		up := pix.Pick(luck, 1.0, 8, 47) + 8*pix.Hash(i, 2, 9)
		switch i % 5 {
		case 0, 1:
			s.place(models.Flower(i/5+i), x, up)
		case 2:
			s.place(models.Pebble(i%2), x, 24+18*luck)
		default:
			s.place(models.Tuft(grass, i), x, up)
		}
	}
	return s.Picture
}

// Cloud returns a cloud around its pivot, larger for each variant.
func Cloud(variant int) pix.Picture {
	puffs := 5 + 2*variant
	half := 4.6 * float64(puffs)
	var heap []pix.Picture
	for row, c := range []pix.Colour{0xfff8ec, 0xffecd8} {
		for i := range puffs {
			along := (float64(i)+.5)/float64(puffs)*2 - 1
			radius := (4 + (6+2*float64(variant))*(1-along*along)*(.55+.6*pix.Hash(i, row, variant))) * (1 - .4*float64(row))
			heap = append(heap, pix.Puff(c, grid.V(along*half*(1+.15*float64(row)), -radius*(.75-.5*float64(row))), radius))
		}
	}
	all := pix.Stack(heap...)
	return pix.Draw(all.Rect, func(x, y int) pix.Colour {
		switch {
		case y > 1 || !all.Has(x, y):
			return pix.Clear
		case y >= 0:
			return 0xf4c8bc
		}
		return all.Get(x, y).Mix(0xffe4d4, .4)
	}).Centred()
}

// Hut returns a house plain enough to read at 16 pixels.
func Hut(roof pix.Colour) sdf.Model {
	return sdf.Group(
		sdf.Box(15, 10, 9).In(models.Cream),
		sdf.Prism(15, grid.V(-5, 0), grid.V(5, 0), grid.V(0, 5)).At(0, 0, 9).In(models.Cream),
		sdf.Prism(17, grid.V(-6.4, -1), grid.V(0, 4.6), grid.V(6.4, -1), grid.V(6.4, .8), grid.V(0, 7), grid.V(-6.4, .8)).At(0, 0, 9).In(roof),
		sdf.Box(2.4, 2.4, 6).At(-4, 0, 13).In(models.Stone),
		sdf.Box(3, 1, 5.6).At(3, 5, 0).In(models.Bark),
		sdf.Group(sdf.Box(3, 1, 3).At(-3, 5, 2.6).In(models.Gold), sdf.Box(1, 3.4, 3).At(7.4, 0, 4).In(models.Gold)).With(sdf.Unlit))
}
