// Package gfx draws: sprite sheets, shapes and text on canvases, seen through a camera.
//
// A Canvas only collects quads. Nothing reaches the graphics card until a Presenter sends it, so whole
// scenes run and draw in tests that have no display.
package gfx

import (
	"image"
	"math"
	"slices"

	"homeward/world/grid"
)

// Canvas is a list of things to draw, in order. Everything lands on whole pixels.
type Canvas struct {
	// Tint multiplies the colour of all that is drawn while it is set. Zero is no tint.
	Tint Color
	// Offset moves all that is drawn while it is set.
	Offset image.Point

	font   *Font
	bounds image.Rectangle
	quads  []quad
	// before is how many quads there were at the last Reset.
	before int
	// light, if there is one, falls on the first so many quads.
	light *Light
	lit   int
}

// NewCanvas returns an empty canvas that writes in the given font.
func NewCanvas(font *Font) *Canvas { return &Canvas{font: font} }

// Reset empties the canvas. What is drawn wholly outside bounds is dropped.
func (c *Canvas) Reset(bounds image.Rectangle) {
	if len(c.quads) < c.before {
		clear(c.quads[len(c.quads):c.before]) // or they would keep a past scene's mosaics in memory
	}
	*c = Canvas{font: c.font, bounds: bounds, quads: c.quads[:0], before: len(c.quads)}
}

// Bounds returns the part of the canvas that can be seen.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

func (c *Canvas) add(t *texture, source image.Rectangle, corners [4]grid.Vec, color rgba) {
	q := c.extend(t, source, color)
	for i, corner := range corners {
		q.corners[i] = corner.Add(grid.VecOf(c.Offset))
	}
}

// extend adds a quad whose corners are still to be set. A frame has thousands, so each is written in place.
func (c *Canvas) extend(t *texture, source image.Rectangle, color rgba) *quad {
	if c.Tint != 0 {
		color = color.times(c.Tint.rgba())
	}
	n := len(c.quads)
	c.quads = slices.Grow(c.quads, 1)[:n+1]
	q := &c.quads[n]
	q.texture, q.source, q.color, q.upright = t, source, color, false
	return q
}

func (c *Canvas) addRect(t *texture, source, target image.Rectangle, color rgba) {
	if target = target.Add(c.Offset); !target.Overlaps(c.bounds) {
		return
	}
	lo, hi, q := grid.VecOf(target.Min), grid.VecOf(target.Max), c.extend(t, source, color)
	q.corners[0], q.corners[1], q.corners[2], q.corners[3] = lo, grid.V(hi.X, lo.Y), grid.V(lo.X, hi.Y), hi
	q.upright = true
}

// Style changes how a sprite is drawn. The zero value draws it as it is.
type Style struct {
	// Tint multiplies the sprite's colours: White.Fade(0.5) makes it half transparent.
	Tint Color
	// Scale stretches the sprite about its pivot; a negative part mirrors it. Zero is its own size.
	Scale grid.Vec
	// Angle turns it clockwise about its pivot, in radians.
	Angle float64
}

// Sprite draws a sprite with its pivot at a point.
func (c *Canvas) Sprite(s Sprite, at grid.Vec) { c.Styled(s, at, Style{}) }

// Styled draws a sprite with its pivot at a point, in a style.
func (c *Canvas) Styled(s Sprite, at grid.Vec, style Style) {
	b, pivot := s.Bounds(), at.Round()
	if style.Scale == (grid.Vec{}) {
		style.Scale = grid.V(1, 1)
	}
	if b.Empty() || style.Angle == 0 && style.Scale == grid.V(1, 1) {
		c.addRect(s.texture, s.source(), b.Add(pivot), style.Tint.multiplier())
		return
	}
	sin, cos := math.Sincos(style.Angle)
	var corners [4]grid.Vec
	for i, p := range [4]image.Point{b.Min, {b.Max.X, b.Min.Y}, {b.Min.X, b.Max.Y}, b.Max} {
		x, y := float64(p.X)*style.Scale.X, float64(p.Y)*style.Scale.Y
		corners[i] = grid.VecOf(pivot).Add(grid.V(x*cos-y*sin, x*sin+y*cos))
	}
	c.add(s.texture, s.source(), corners, style.Tint.multiplier())
}

// Centred draws a sprite in the middle of r, whatever its pivot, and cut to fit.
func (c *Canvas) Centred(s Sprite, r image.Rectangle, tint Color) {
	at := Middle(r).Sub(Middle(s.Bounds())).Round()
	c.Styled(s.Crop(r.Sub(at)), grid.VecOf(at), Style{Tint: tint})
}

// Middle returns the centre of r.
func Middle(r image.Rectangle) grid.Vec { return grid.VecOf(r.Min.Add(r.Max)).Mul(.5) }
