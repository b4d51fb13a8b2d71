package gfx

import (
	"image"
	"math"

	"homeward/world/grid"
)

// Fill draws a rectangle.
func (c *Canvas) Fill(r image.Rectangle, color Color) {
	c.addRect(&c.font.texture, whitePixel, r, color.rgba())
}

// Outline draws the rim of a rectangle, within it.
func (c *Canvas) Outline(r image.Rectangle, width int, color Color) {
	inner := r.Inset(width)
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y), color)
	c.Fill(image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y), color)
	c.Fill(image.Rect(r.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), color)
	c.Fill(image.Rect(inner.Max.X, inner.Min.Y, r.Max.X, inner.Max.Y), color)
}

// Round draws a rectangle whose corners are clipped by two pixels.
func (c *Canvas) Round(r image.Rectangle, color Color) {
	c.Fill(image.Rect(r.Min.X, r.Min.Y+2, r.Max.X, r.Max.Y-2), color)
	c.roundEnds(r, color)
}

// Rim is Round for a large shape that will be painted over, all but so many pixels at its edge.
// Painting each pixel once matters where there is no graphics card.
func (c *Canvas) Rim(r image.Rectangle, width int, color Color) {
	c.Outline(image.Rect(r.Min.X, r.Min.Y+2, r.Max.X, r.Max.Y-2), width, color)
	c.roundEnds(r, color)
}

func (c *Canvas) roundEnds(r image.Rectangle, color Color) {
	for row, inset := range [2]int{2, 1} {
		c.Fill(image.Rect(r.Min.X+inset, r.Min.Y+row, r.Max.X-inset, r.Min.Y+row+1), color)
		c.Fill(image.Rect(r.Min.X+inset, r.Max.Y-row-1, r.Max.X-inset, r.Max.Y-row), color)
	}
}

// Ellipse draws a filled ellipse with the given radii.
func (c *Canvas) Ellipse(centre, radius grid.Vec, color Color) {
	c.Ring(centre, radius, max(radius.X, radius.Y), color)
}

// Ring draws the rim of an ellipse, width pixels thick.
func (c *Canvas) Ring(centre, radius grid.Vec, width float64, color Color) {
	at, rows := centre.Round(), int(math.Ceil(radius.Y))
	if reach := int(radius.X) + 1; !image.Rect(-reach, -rows, reach, rows).Add(at.Add(c.Offset)).Overlaps(c.bounds) {
		return
	}
	for y := -rows; y < rows; y++ {
		outer, inner := Chord(radius, y), Chord(radius.Sub(grid.V(width, width)), y)
		if inner == 0 {
			c.Fill(image.Rect(-outer, y, outer, y+1).Add(at), color)
			continue
		}
		c.Fill(image.Rect(-outer, y, -inner, y+1).Add(at), color)
		c.Fill(image.Rect(inner, y, outer, y+1).Add(at), color)
	}
}

// Iris fills all of the canvas but a circle.
func (c *Canvas) Iris(centre image.Point, radius float64, color Color) {
	b := c.bounds
	for y := b.Min.Y; y < b.Max.Y; y++ {
		half := Chord(grid.V(radius, radius), y-centre.Y)
		c.Fill(image.Rectangle{image.Pt(b.Min.X, y), image.Pt(centre.X-half, y+1)}, color)
		c.Fill(image.Rectangle{image.Pt(centre.X+half, y), image.Pt(b.Max.X, y+1)}, color)
	}
}

// Chord returns half the width of an ellipse in the pixel row y, counted from its centre.
func Chord(radius grid.Vec, y int) int {
	if radius.X <= 0 || radius.Y <= 0 {
		return 0
	}
	rise := (float64(y) + .5) / radius.Y
	return int(radius.X*math.Sqrt(max(0, 1-rise*rise)) + .5)
}

// Line draws a straight stroke.
func (c *Canvas) Line(from, to grid.Vec, width float64, color Color) {
	along := to.Sub(from)
	if along == (grid.Vec{}) {
		return
	}
	side := grid.V(-along.Y, along.X).Mul(width / 2 / along.Len())
	c.add(&c.font.texture, whitePixel, [4]grid.Vec{from.Sub(side), to.Sub(side), from.Add(side), to.Add(side)}, color.rgba())
}

// Polygon fills a convex polygon.
func (c *Canvas) Polygon(corners []grid.Vec, color Color) {
	for i := 1; i+1 < len(corners); i += 2 {
		last := corners[min(i+2, len(corners)-1)]
		c.add(&c.font.texture, whitePixel, [4]grid.Vec{corners[i], corners[i+1], corners[0], last}, color.rgba())
	}
}
