// Package mapview draws and steers a map, in any view: blended ground, things in depth order,
// cell marks and small effects.
package mapview

import (
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// NewCamera returns the camera for a map whose cells take a touch over about so many pixels. On a phone,
// where that is less than a finger at the interface's own scale, it starts a step closer.
func NewCamera(display *gfx.Display, cellSize int) *gfx.Camera {
	camera := gfx.NewCamera(display)
	if float64(cellSize)*math.Round(display.Scale()) < gfx.FingerSize*display.Density && display.Scale() > 1 {
		camera.Step(1, gfx.Middle(display.Bounds()))
	}
	return camera
}

// Steer lets the player drag, pan and zoom a camera, and advances it by a tick.
// It reports whether the player moved the view away.
func Steer(camera *gfx.Camera, in input.Frame, display gfx.Display) (moved bool) {
	const stickSpeed = 6
	p := in.Pointer
	if in.Zoom != 0 {
		about := gfx.Middle(display.Bounds())
		if p.Hover {
			about = p.Pos
		}
		camera.Step(in.Zoom, about)
	}
	drag := p.Drag.Sub(in.Pan.Mul(stickSpeed))
	if moved = drag != (grid.Vec{}); moved {
		camera.Drag(drag)
	}
	if p.Pinch != 0 {
		camera.Pinch(p.Pinch, p.Pos)
	} else {
		camera.Update()
	}
	return moved
}

// FillCell paints a cell's outline solid.
func FillCell(c *gfx.Canvas, view grid.View, cell grid.Cell, color gfx.Color) {
	var corners [6]grid.Vec
	for side := range view.Sides() {
		corners[side] = view.Corner(cell, side)
	}
	c.Polygon(corners[:view.Sides()], color)
}

// StrokeSide draws one side of a cell, moved towards its centre by a share of the way.
func StrokeSide(c *gfx.Canvas, view grid.View, cell grid.Cell, side int, inset, width float64, color gfx.Color) {
	centre := view.Centre(cell)
	c.Line(view.Corner(cell, side).Lerp(centre, inset), view.Corner(cell, side+1).Lerp(centre, inset), width, color)
}

// Cursor draws the mark of the cell under the pointer or the keys: its corners, breathing.
func Cursor(c *gfx.Canvas, view grid.View, cell grid.Cell, ticks int, color gfx.Color) {
	const arm = .3
	centre, inset := view.Centre(cell), .08+.04*gfx.Wave(ticks, 60)
	FillCell(c, view, cell, color.Fade(.16))
	for _, stroke := range [2]struct {
		drop  float64
		color gfx.Color
	}{{1, gfx.Night.Fade(.45)}, {0, color}} {
		for side := range view.Sides() {
			drop := grid.V(0, stroke.drop)
			from, to := view.Corner(cell, side).Lerp(centre, inset).Add(drop), view.Corner(cell, side+1).Lerp(centre, inset).Add(drop)
			c.Line(from, from.Lerp(to, arm), 2, stroke.color)
			c.Line(to, to.Lerp(from, arm), 2, stroke.color)
		}
	}
}
