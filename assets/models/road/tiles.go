package road

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// Sizes on a tile, in pixels from the centre of its cell.
const (
	halfW, halfH = 32, 24 // of grid.Road
	laneHalf     = 9
	// A sliding slab's face ends above the cell's edge, so that its thickness always shows.
	slabBottom, slabThickness = 18, 16
	pierDepth                 = 17
)

func cellRect() image.Rectangle { return image.Rect(-halfW, -halfH, halfW, halfH) }

func middle(x, y int) grid.Vec { return grid.V(float64(x)+.5, float64(y)+.5) }

// beyond returns how far a pixel is outside a rectangle with round corners, negative inside it.
func beyond(r image.Rectangle, corner float64, x, y int) float64 {
	at := middle(x, y)
	dx := max(float64(r.Min.X)-at.X, at.X-float64(r.Max.X)) + corner
	dy := max(float64(r.Min.Y)-at.Y, at.Y-float64(r.Max.Y)) + corner
	return grid.V(max(dx, 0), max(dy, 0)).Len() + min(max(dx, dy), 0) - corner
}

// lanePoint is a position in pixels along a lane and across from its middle.
type lanePoint struct{ along, across float64 }

// lane is the curve that the horse follows between two gates.
type lane struct{ from, to grid.Vec }

func (l lane) locate(p grid.Vec) lanePoint {
	const steps = 128
	var found lanePoint
	nearest, along, last := math.Inf(1), 0.0, l.from
	for i := range steps + 1 {
		at, tangent := grid.Bezier(l.from, grid.Vec{}, l.to, float64(i)/steps)
		along, last = along+at.Sub(last).Len(), at
		if off := p.Sub(at); off.Len() < nearest {
			nearest, found = off.Len(), lanePoint{along, off.Dot(grid.V(-tangent.Y, tangent.X)) / tangent.Len()}
		}
	}
	return found
}

// marking paints what is on a tile's face, or returns pix.Clear to leave the face bare.
type marking func(x, y int) pix.Colour

// paved returns the marking of some lanes, which merge where they cross.
func (s style) paved(lanes ...lane) marking {
	return func(x, y int) pix.Colour {
		at := lanePoint{across: math.Inf(1)}
		for _, l := range lanes {
			if p := l.locate(middle(x, y)); math.Abs(p.across) < math.Abs(at.across) {
				at = p
			}
		}
		switch off := math.Abs(at.across); {
		case off > laneHalf+1:
			return pix.Clear
		case off > laneHalf:
			return s.lane.Shade(-2).Mix(s.side.Shade(-2), .55)
		case off > laneHalf-1:
			return s.lane.Shade(-1)
		}
		return s.paving(s.lane, at)
	}
}

func (s style) tiles() []pix.Clip {
	const variants, deadFrames = 3, 4
	n, e, south, w := grid.V(0, -halfH), grid.V(halfW, 0), grid.V(0, halfH), grid.V(-halfW, 0)
	clips := []pix.Clip{tileClip("pinned/home", 1, func(int) pix.Picture {
		yard := s
		yard.stone, yard.growth = 0xf0b840, 0xf8d878
		return yard.pier(s.paved(lane{n, south}, lane{w, e}), 0)
	})}
	for _, ground := range []struct {
		name  string
		lanes []lane
	}{
		{"plain", nil}, {"ns", []lane{{n, south}}}, {"ew", []lane{{w, e}}},
		{"ne", []lane{{n, e}}}, {"es", []lane{{e, south}}}, {"sw", []lane{{south, w}}}, {"nw", []lane{{n, w}}},
	} {
		on := s.paved(ground.lanes...)
		clips = append(clips,
			tileClip("loose/"+ground.name, variants, func(i int) pix.Picture { return s.slab(on, i) }),
			tileClip("pinned/"+ground.name, variants, func(i int) pix.Picture { return s.pier(on, i) }))
	}
	return append(clips,
		tileClip("loose/dead", deadFrames, func(i int) pix.Picture { return s.slab(blight(float64(i)/deadFrames).Get, 0) }),
		tileClip("pinned/dead", deadFrames, func(i int) pix.Picture { return s.pier(blight(float64(i)/deadFrames).Get, 0) }))
}

func tileClip(name string, frames int, draw func(frame int) pix.Picture) pix.Clip {
	return retouched(pix.Flat(name, frames, draw), func(s pix.Sprite, _ int) pix.Sprite {
		s.Shadow = tileShadow()
		return s
	})
}

// tileShadow falls far down and to the right, and darkens a gap towards all its sides.
func tileShadow() pix.Picture {
	const blur, steps = 12, 4
	cast := image.Rect(-halfW, -halfH, halfW+4, halfH+pierDepth-5)
	return pix.Draw(cast.Inset(-blur), func(x, y int) pix.Colour {
		return pitShade().Alpha(.56 * math.Ceil(steps*pix.Clamp(1-beyond(cast, 0, x, y)/blur)) / steps)
	}).Crop(image.Rect(-halfW-blur, -halfH-blur, halfW+blur+4, halfH+pierDepth+blur-5))
}

// slab draws a sliding tile: a thick, round-cornered piece of the land with air all round it.
func (s style) slab(on marking, variant int) pix.Picture {
	face := image.Rect(1-halfW, 1-halfH, halfW-1, slabBottom).Inset(1)
	whole := face
	whole.Max.Y += slabThickness
	const corner = 6
	onFace := func(x, y int) bool { return beyond(face, corner, x, y) < 0 }
	return pix.Draw(whole, func(x, y int) pix.Colour {
		// The underside is broken off roughly.
		if beyond(whole, corner, x, y) >= 0 || y >= whole.Max.Y-int(6*pix.Noise(float64(x)/5, 0, variant)) {
			return pix.Clear
		}
		if !onFace(x, y) {
			drop := 1
			for !onFace(x, y-drop) && drop <= slabThickness {
				drop++
			}
			return s.slabSide(on(x, y-drop), x, drop, variant)
		}
		c := on(x, y)
		if c == pix.Clear {
			c = s.face(s.top, x, y, variant)
		}
		switch {
		case !onFace(x-1, y) || !onFace(x, y-1) || !onFace(x, y+1):
			return c.Shade(1)
		case !onFace(x+2, y):
			return c.Shade(-1)
		}
		return c
	}).Outlined()
}

// slabSide colours a slab's edge, drop pixels under its face. A lane runs on over the edge, so
// that a road reads as whole from one tile to the next.
func (s style) slabSide(above pix.Colour, x, drop, variant int) pix.Colour {
	const seam = halfH - slabBottom + 2
	switch {
	case above != pix.Clear && drop <= seam:
		return above.Mix(above.Shade(-1), .65)
	case drop <= 2+int(2*pix.Hash(x/2, 0, variant)):
		return s.top.Shade(-2)
	case drop > seam:
		return s.side.Shade(-1 - int(float64(drop-seam)/3+pix.Hash(x/3, 0, variant)))
	case pix.Noise(float64(x)/3, float64(drop)/1.5, variant) > .62:
		return s.side.Shade(-1)
	}
	return s.side
}

// pier draws a pinned tile: square-cut masonry that fills its cell, stands on the pit's floor and is
// bolted at each corner.
func (s style) pier(on marking, variant int) pix.Picture {
	whole := cellRect()
	whole.Max.Y += pierDepth
	pier := pix.Draw(whole, func(x, y int) pix.Colour {
		if y >= halfH {
			return s.wall(s.stone.Shade(-1), x, y-halfH, pierDepth)
		}
		if c := on(x, y); c != pix.Clear {
			return c
		}
		return s.flagstone(x+halfW, y+halfH, variant)
	})
	bolt := pix.Text(pix.Palette{'k': 0x2c2440, 'i': models.Iron, 'l': 0x7c7c98, 'w': pix.White, 's': models.Steel, 'd': 0x8890b0}, `
		kkkkkkkkkk kllllllllk kliiwsiiik kliwsssiik klisssdkik kliiddkkik kliiikkiik kkkkkkkkkk`)
	for _, x := range []int{5 - halfW, halfW - 5} {
		pier.Stamp(bolt, x, 4-halfH)
		pier.Stamp(bolt, x, halfH-4)
	}
	return pier
}

// flagstone colours a pier's face, from its top left corner.
func (s style) flagstone(x, y, variant int) pix.Colour {
	const width, height = 16, 12
	row := y / height
	along := x + row%2*width/2
	c := pix.Pick(pix.Hash(along/width, row, variant), s.stone, s.stone.Mix(s.stone.Shade(1), .45), s.stone.Mix(s.stone.Shade(-1), .4))
	joint := along%width == width-1 || y%height == height-1
	overgrown := .8*pix.Noise(float64(x)/9, float64(y)/6, variant+7) + .2*pix.Hash(x, y, variant)
	switch {
	case x == 2*halfW-1 || y == 2*halfH-1:
		return s.stone.Shade(-3)
	case joint && overgrown > .56:
		return s.growth.Shade(-1)
	case overgrown > .76:
		return s.growth
	case joint:
		return s.stone.Shade(-1)
	case x == 0 || along%width == 0 || y%height == 0:
		return c.Mix(c.Shade(1), .7)
	case pix.Noise(float64(x)/2.5, float64(y)/1.8, variant) > .82:
		return c.Mix(c.Shade(-1), .5)
	}
	return c
}

// blight draws a dead zone: a seething pool with a skull in it.
func blight(phase float64) pix.Picture {
	const ooze, glow pix.Colour = 0x48205c, 0xe84c9c
	pool := pix.Draw(cellRect(), func(x, y int) pix.Colour {
		at := middle(x, y+3)
		spikes := math.Abs(pix.Fract(at.Angle()/(2*math.Pi)*14) - .5)
		switch edge := beyond(image.Rect(-24, -18, 24, 12), 12, x, y) - 9*spikes + 1; {
		case edge > 1:
			return pix.Clear
		case edge > 0:
			return pix.Ink
		case edge > -1.6:
			return glow
		case pix.Fract(grid.V(at.X/1.4, at.Y).Len()/7-phase) < .25:
			return ooze.Mix(glow, .3)
		}
		return ooze
	})
	pool.Stamp(skull(), 0, -3)
	return pool
}

func skull() pix.Picture {
	return pix.Text(pix.Palette{'w': pix.White, 's': 0xc8b8d0, 'k': pix.Ink, 'r': 0xff4858}, `
		.ww.....wwwwwww.....ww.
		www...wwwwwwwwwww...www
		wwww.wwwwwwwwwwwws.wwww
		..ss.wwwwwwwwwwwws.ss..
		.....wkkkkwwwkkkks.....
		.....wkkrkwwwkrkks.....
		.....wkkkkwwwkkkks.....
		.....wwkkwwkwwkkws.....
		......swwwkkkwwws......
		....ww.swwwwwwws.ww....
		..wwws..wkwkwkw..swww..
		wwwws...wkwkwks...swwww
		wws......sssss......sww
		.ss.................ss.`).Outlined()
}
