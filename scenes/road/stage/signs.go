package stage

import (
	"image"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/grid"
)

// Arrow paints an outlined arrow, about size pixels long, centred on a point. heading has length 1.
func Arrow(c *gfx.Canvas, at, heading grid.Vec, size float64, color gfx.Color) {
	at = grid.VecOf(at.Round())
	shape := func(at grid.Vec, color gfx.Color) {
		ahead, aside := heading.Mul(size/2), grid.V(-heading.Y, heading.X).Mul(size/2)
		c.Line(at.Sub(ahead), at, size/2, color)
		c.Polygon([]grid.Vec{at.Add(aside), at.Add(ahead), at.Sub(aside)}, color)
	}
	for offset := range grid.Cells(image.Rect(-1, -1, 2, 3)) {
		shape(at.Add(grid.VecOf(offset)), gfx.Ink)
	}
	shape(at, color)
}

// Token paints an icon on a disc, which tells it from the same thing lying on the ground.
func Token(c *gfx.Canvas, at grid.Vec, icon gfx.Sprite, color gfx.Color) {
	const radius = 10
	c.Ellipse(at, grid.V(radius+1, radius+1), gfx.Ink)
	c.Ellipse(at, grid.V(radius, radius), color)
	c.Sprite(icon, at)
}

// Tag paints a few characters on a plate, centred on a point.
func Tag(c *gfx.Canvas, at grid.Vec, text string, plate, ink gfx.Color) {
	r := ui.Place(image.Rectangle{Min: at.Round(), Max: at.Round()}, ui.Centre, max(13, c.Width(text, true)+6), gfx.LineHeight)
	top := float64(r.Min.Y)
	if utf8.RuneCountInString(text) < len(text) {
		r.Min.Y -= 2 // Hangul stands taller than digits
	}
	c.Round(r, gfx.Ink)
	c.Round(r.Inset(1), plate)
	c.Text(text, grid.V(gfx.Middle(r).X, top), gfx.Pen{Color: ink, Bold: true, Align: gfx.Centre})
}
