package cave

import (
	"image"
	"math"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// repeat is how many cells the rock's texture runs before it starts again.
const repeat = 4

// corner is a mask of the four cells round a corner of the grid that hold a layer: 1 and 2 are the
// upper left and right, 4 and 8 the lower. Points are in pixels from that corner.
type corner int

func (c corner) holds(at grid.Vec) bool {
	bit := 0
	if at.X > 0 {
		bit++
	}
	if at.Y > 0 {
		bit += 2
	}
	return c>>bit&1 == 1
}

// inside returns how far a point is within the layer, whose outer corners are round. It is negative outside.
func (c corner) inside(at grid.Vec) float64 {
	const radius = 4
	here, x, y := c.holds(at), math.Abs(at.X), math.Abs(at.Y)
	beside, over := c.holds(grid.V(-at.X, at.Y)) != here, c.holds(grid.V(at.X, -at.Y)) != here
	d := float64(tile)
	switch {
	case beside && over && here:
		d = radius - math.Hypot(max(0, radius-x), max(0, radius-y)) + max(0, min(x, y)-radius)
	case beside && over:
		d = min(x, y)
	case beside:
		d = x
	case over:
		d = y
	case c.holds(at.Mul(-1)) != here:
		d = at.Len()
	}
	if !here {
		return -d
	}
	return d
}

// spot is one pixel of a patch.
type spot struct {
	corner
	// at is measured from the patch's corner, and texture from where the texture starts.
	at, texture grid.Vec
}

// stone is the stone that a pixel lies on, measured in pixels.
type stone struct {
	// off is the way from the stone's centre.
	off           grid.Vec
	joint, chance float64
}

func (d depth) stoneAt(texture grid.Vec, seed int) stone {
	w, h := repeat*tile/float64(d.stones.X), repeat*tile/float64(d.stones.Y)
	s := pix.StoneAt(grid.V(texture.X/w, texture.Y/h), d.stones, seed)
	return stone{texture.Sub(grid.V(s.Centre.X*w, s.Centre.Y*h)), s.Joint * (w + h) / 2, s.Chance}
}

// relief returns the steps of light on a stone: its upper left rim is lit and its lower right shaded.
func (s stone) relief() int {
	switch slope := (s.off.X*.5 + s.off.Y) / s.off.Len(); {
	case s.joint < .5:
		return -3
	case s.joint < 1.5 && slope < -.3:
		return 1
	case s.joint < 2 && slope > .2:
		return -1
	}
	return 0
}

// edgeGlow is how much of a rim's colour shows through the dark, so that the way can be read beyond the lamps.
const edgeGlow = .42

func (d depth) patches() []pix.Clip {
	layer := func(name string, rim float64, paint func(spot) pix.Colour) pix.Clip {
		return pix.Clip{Name: name, Facings: 16, Frames: repeat * repeat, Draw: func(mask, frame int) pix.Sprite {
			c, origin := corner(mask), grid.V(float64(frame%repeat), float64(frame/repeat)).Mul(tile)
			// A patch that can lie beside itself runs on to the end of the texture, so that one quad draws several.
			area := image.Rectangle{}.Inset(-tile / 2)
			if mask&5 == mask>>1&5 {
				area.Max.X += (repeat - 1 - frame%repeat) * tile
			}
			local := func(x, y int) grid.Vec { return middle((x+tile/2)%tile-tile/2, y) }
			body := pix.Draw(area, func(x, y int) pix.Colour { return paint(spot{c, local(x, y), origin.Add(middle(x, y))}) })
			return pix.Sprite{Body: body, Glow: pix.Draw(body.Rect, func(x, y int) pix.Colour {
				if inside := c.inside(local(x, y)); inside > 0 && inside < rim && body.Has(x, y) {
					return body.Get(x, y).Alpha(edgeGlow)
				}
				return pix.Clear
			})}
		}}
	}
	return []pix.Clip{layer("rock", 3, d.paintRock), layer("core", 0, d.paintCore), layer("wall", 0, d.paintWall)}
}

func (d depth) paintRock(s spot) pix.Colour {
	st, inside := d.stoneAt(s.texture, 1), s.inside(s.at)
	floor := s.at.Y > 0 && s.holds(s.at) && !s.holds(grid.V(s.at.X, -s.at.Y))
	if floor {
		// Turf hangs in scallops. It marks what can be stood on, so that edge stays straight.
		fringe := 3 + 3.4*pix.TiledNoise(s.texture.X/3.2, s.texture.Y-s.at.Y, 20, 2)
		switch {
		case inside < 0:
			return pix.Clear
		case inside < 1:
			return d.turf.Edge()
		case s.at.Y < 2:
			return d.turf.Shade(1)
		case s.at.Y < fringe-1:
			return d.turf
		case s.at.Y < fringe:
			return d.turf.Shade(-2)
		case s.at.Y < fringe+1:
			return d.rock.Shade(-3)
		}
	} else {
		inside += min(st.joint, 2.2)*.6 - .6
	}
	switch {
	case inside < 0:
		return pix.Clear
	case inside < 1.1:
		return d.rock.Edge()
	case inside < 2.2 && !floor:
		return d.rock.Shade(1)
	}
	c := pix.Pick(st.chance, d.rock, d.rock, d.rock.Shade(-1), d.rock.Mix(0xb0a0a8, .35))
	if inside > 5.5 {
		return c.Mix(c.Shade(st.relief()), .7).Mix(d.core, .24)
	}
	return c.Shade(st.relief())
}

// paintCore darkens whole stones: by half where their centres are near the layer's edge.
func (d depth) paintCore(s spot) pix.Colour {
	st := d.stoneAt(s.texture, 1)
	shade := func(share float64) pix.Colour { return d.core.Mix(d.rock.Shade(st.relief()-1), share) }
	switch inside := s.inside(s.at.Sub(st.off)); {
	case inside < -3:
		return pix.Clear
	case st.joint < .5:
		return d.core
	case inside < 3.5:
		return shade(.46)
	}
	return shade(pix.Pick(st.chance, .05, .11, .17))
}

// paintWall lays larger stones than the rock's, whole or not at all.
func (d depth) paintWall(s spot) pix.Colour {
	d.stones.X, d.stones.Y = max(5, d.stones.X*2/3), max(5, d.stones.Y*2/3)
	st := d.stoneAt(s.texture, 4)
	if !s.holds(s.at.Sub(st.off)) {
		return pix.Clear
	}
	c := pix.Pick(st.chance, d.wall, d.wall.Mix(d.gloom, .25))
	return c.Mix(c.Shade(st.relief()), .2)
}
