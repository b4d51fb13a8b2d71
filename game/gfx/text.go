package gfx

import (
	"image"

	"homeward/world/grid"
)

// Align says which part of a line of text lies at its position.
type Align int

// The alignments, in halves of the line's width.
const (
	Start Align = iota
	Centre
	End
)

// Pen is a style of text. The zero value writes in Ink.
type Pen struct {
	Color Color
	// Shadow lies one pixel below the letters, and Outline all around them. Zero is none.
	Shadow, Outline Color
	Bold            bool
	// Large doubles the size.
	Large bool
	Align Align
}

// Size returns how many times the font's own size the pen writes.
func (p Pen) Size() int {
	if p.Large {
		return 2
	}
	return 1
}

// Width returns the width of one line.
func (c *Canvas) Width(s string, bold bool) int { return c.font.Width(s, bold) }

// Text draws one line, whose top is at at.Y.
func (c *Canvas) Text(s string, at grid.Vec, pen Pen) {
	p := at.Round()
	p.X -= c.font.Width(s, pen.Bold) * pen.Size() * int(pen.Align) / 2
	if pen.Outline != 0 {
		for offset := range grid.Cells(image.Rect(-1, -1, 2, 2)) {
			c.glyphs(s, p.Add(offset), pen, pen.Outline)
		}
	}
	if pen.Shadow != 0 {
		c.glyphs(s, p.Add(image.Pt(0, pen.Size())), pen, pen.Shadow)
	}
	if pen.Color == 0 {
		pen.Color = Ink
	}
	c.glyphs(s, p, pen, pen.Color)
}

func (c *Canvas) glyphs(s string, at image.Point, pen Pen, color Color) {
	ink := color.rgba()
	for _, r := range s {
		g := c.font.glyph(r, pen.Bold)
		b := g.Bounds()
		c.addRect(g.texture, g.source(), image.Rectangle{b.Min.Mul(pen.Size()), b.Max.Mul(pen.Size())}.Add(at), ink)
		at.X += advance(g) * pen.Size()
	}
}
