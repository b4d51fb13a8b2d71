package mapview

import (
	"homeward/game/gfx"
	"homeward/world/grid"
)

// Arrow draws the gold arrow that leads to a goal. It bobs behind its tip, and points along a unit vector.
func Arrow(c *gfx.Canvas, tip, way grid.Vec, ticks int) {
	point, across := tip.Sub(way.Mul(3+2.5*gfx.Wave(ticks, 45))), grid.V(-way.Y, way.X)
	for _, layer := range [...]struct {
		rim   float64
		color gfx.Color
	}{{1.6, gfx.Ink}, {0, gfx.Gold}} {
		base, wing := point.Sub(way.Mul(9+layer.rim)), across.Mul(8+2*layer.rim)
		c.Line(base, base.Sub(way.Mul(7)), 6+2*layer.rim, layer.color)
		corners := [...]grid.Vec{point.Add(way.Mul(1.5 * layer.rim)), base.Add(wing), base.Sub(wing)}
		c.Polygon(corners[:], layer.color)
	}
}
