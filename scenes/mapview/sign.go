package mapview

import (
	"image"

	"homeward/game/gfx"
	"homeward/world/grid"
)

// Sign draws a bubble with a letter in it, such as "!" or "?".
func Sign(c *gfx.Canvas, bubble image.Rectangle, sign string, color gfx.Color) {
	c.Round(bubble.Inset(-1), gfx.Ink)
	c.Round(bubble, color)
	c.Text(sign, grid.V(gfx.Middle(bubble).X, float64(bubble.Min.Y+1)), gfx.Pen{Bold: true, Align: gfx.Centre})
}
