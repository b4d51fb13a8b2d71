package yard

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// Half of a cell of grid.Yard, in pixels.
const halfWide, halfHigh = 24, 18

func cell() image.Rectangle { return image.Rect(-halfWide, -halfHigh, halfWide, halfHigh) }

// middle returns the centre of a pixel.
func middle(x, y int) grid.Vec { return grid.V(float64(x)+.5, float64(y)+.5) }

// tile returns a cell painted by the centres of its pixels.
func tile(paint func(at grid.Vec) pix.Colour) pix.Picture {
	return pix.Draw(cell(), func(x, y int) pix.Colour { return paint(middle(x, y)) })
}

func plain(c pix.Colour) pix.Picture { return tile(func(grid.Vec) pix.Colour { return c }) }

// within returns how many pixels a point is inside a box around the pivot, given half its size and
// the radius of its corners.
func within(at grid.Vec, wide, high, radius float64) float64 {
	x, y := math.Abs(at.X)-wide+radius, math.Abs(at.Y)-high+radius
	return radius - grid.V(max(x, 0), max(y, 0)).Len() - min(max(x, y), 0)
}

// squashed returns a point's distance from the pivot along the ground, in pixels across.
func squashed(at grid.Vec) float64 { return grid.V(at.X, at.Y*halfWide/halfHigh).Len() }

// tone returns c a share of a step lighter, or darker if the share is negative.
func tone(c pix.Colour, share float64) pix.Colour {
	return c.Mix(c.Shade(int(math.Copysign(1, share))), math.Abs(share))
}

// strew stamps pictures on a share of nine places of a tile. None crosses the tile's edge, so that
// variants join in any order.
func strew(p pix.Picture, share float64, seed int, pictures ...pix.Picture) pix.Picture {
	const wide, high = 2 * halfWide / 3, 2 * halfHigh / 3
	for place := range grid.Cells(image.Rect(0, 0, 3, 3)) {
		random := func(n int) float64 { return pix.Hash(place.X, place.Y, seed*4+n) }
		if random(0) < share {
			art := pix.Pick(random(1), pictures...)
			slack := grid.V(float64(wide-art.Rect.Dx())*random(2), float64(high-art.Rect.Dy())*random(3))
			at := cell().Min.Add(image.Pt(place.X*wide, place.Y*high)).Add(slack.Round()).Sub(art.Rect.Min)
			p.Stamp(art, at.X, at.Y)
		}
	}
	return p
}

// flecks returns strokes drawn as text on ground in c: l is light, m dim and d dark.
func flecks(c pix.Colour, arts ...string) []pix.Picture {
	pictures := make([]pix.Picture, len(arts))
	for i, art := range arts {
		pictures[i] = pix.Text(pix.Palette{'l': tone(c, .8), 'm': tone(c, -.55), 'd': c.Shade(-1)}, art)
	}
	return pictures
}

func blades(c pix.Colour) []pix.Picture {
	return flecks(c, "m.m .m.", "l.l .l.", "..m m.m m..", "l m", "..l.. m.m.m .m.m.")
}

func grains(c pix.Colour) []pix.Picture {
	return flecks(c, "mm", "m... ...m", "ll", "ll. .mm", "l... ..mm")
}

func drifts(c pix.Colour) []pix.Picture {
	return append(grains(c), flecks(c, "...lllll.... lllmmmmmlll. .mm.....mmmm", "llll...... .mmmllllll ....mmmm..")...)
}

// mottles returns faint patches of light and shade for ground in c.
func mottles(c pix.Colour) []pix.Picture {
	palette := pix.Palette{'l': tone(c, .3), 'm': tone(c, -.2)}
	return []pix.Picture{
		pix.Text(palette, "....l.lll...... ..lllllllll.l.. lllllllllllllll .l.llllllllll.. .....lll.l....."),
		pix.Text(palette, "......mm.m.... .m.mmmmmmmmm.. mmmmmmmmmmmmmm ..mmmmmmmm.m.. ...m.mm......."),
		pix.Text(palette, "..m.mmm.. mmmmmmmmm .mmmm.m.."),
	}
}

func (l look) landClip() pix.Clip {
	c := farmGround(l.town)
	return pix.Flat("land", frames, func(variant int) pix.Picture {
		return strew(strew(plain(c), .45, variant+20, mottles(c)...), .75, variant+3, l.strewn(c)...)
	})
}

// farmGround returns the commonest colour of a town's ground on the Farm.
func farmGround(town string) pix.Colour {
	patches := towns.Places()[town]().Ground.Layers()[0].Clip(grid.Farm)
	counts, commonest := map[pix.Colour]int{}, models.Grass
	for frame := range patches.Frames {
		p := patches.Draw(ground.Full, frame).Body
		for at := range grid.Cells(p.Rect) {
			if c := p.Get(at.X, at.Y); p.Has(at.X, at.Y) {
				if counts[c]++; counts[c] > counts[commonest] {
					commonest = c
				}
			}
		}
	}
	return commonest
}

func (l look) floorClip() pix.Clip {
	return pix.Flat("floor", frames, func(variant int) pix.Picture {
		return l.surface(tone(l.floor, -.55*float64(variant%2)), variant)
	})
}

// jointed lights a tile's upper and left edges and shades the others, for a floor in c.
func jointed(p pix.Picture, c pix.Colour) pix.Picture {
	return pix.Draw(cell(), func(x, y int) pix.Colour {
		switch {
		case x == halfWide-1 || y == halfHigh-1:
			return c.Shade(-1)
		case x == -halfWide || y == -halfHigh:
			return tone(c, .6)
		}
		return p.Get(x, y)
	})
}

// setts paints staggered stones in c, with their size in pixels.
func setts(c pix.Colour, wide, high, seed int) pix.Picture {
	return jointed(pix.Draw(cell(), func(x, y int) pix.Colour {
		row, down := (y+halfHigh)/high, (y+halfHigh)%high
		x += halfWide + row%2*wide/2
		switch across := x % wide; {
		case down == high-1 || across == wide-1 || down == high-2 && (across == 0 || across == wide-2):
			return tone(c, -.55)
		case down == 0 && across > 0 && across < wide*2/3:
			return tone(c, .5)
		}
		return pix.Pick(pix.Hash(x/wide, row, seed), c, c, c, tone(c, .25))
	}), c)
}
