package sdf

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// Camera is an orthographic view with the sun over its left shoulder. The model's origin becomes
// the sprite's pivot.
type Camera struct {
	// Yaw is the angle on the ground from the screen's right to +X, towards the viewer.
	Yaw float64
	// Pitch is how steeply the camera looks down: 0 is a side view.
	Pitch float64
	// Zoom is the pixels per unit.
	Zoom float64
	// Floating takes the ground away: there is no shadow, and what lies below Z=0 shows.
	Floating bool
	// Bare leaves the outline off, for things that must join their neighbours.
	Bare bool
}

// CameraFor returns the camera in which the ground matches a view, a cell being CellSize(view) across.
func CameraFor(view grid.View) Camera {
	across := view.Project(grid.V(1, 0))
	squash := foreshortening(view)
	return Camera{
		Yaw:   grid.V(across.X, across.Y/squash).Angle() * 180 / math.Pi,
		Pitch: math.Asin(squash) * 180 / math.Pi,
		Zoom:  1,
	}
}

// CellSize returns the units between the centres of neighbouring cells of a view.
func CellSize(view grid.View) float64 {
	across := view.Project(grid.V(1, 0))
	return length(across.X, across.Y/foreshortening(view))
}

// foreshortening returns how much a view squashes the ground's depth.
func foreshortening(view grid.View) float64 {
	a, b := view.Project(grid.V(1, 0)), view.Project(grid.V(0, 1))
	if view.Sides() == 6 {
		return b.Y / (a.X * math.Sqrt(3) / 2)
	}
	return length(a.Y, b.Y) / length(a.X, b.X)
}

// Pitched returns c looking down by another angle. Figures show their faces at about 30.
func (c Camera) Pitched(degrees float64) Camera {
	c.Pitch = degrees
	return c
}

// Zoomed returns c with everything k times as large.
func (c Camera) Zoomed(k float64) Camera {
	c.Zoom *= k
	return c
}

// level converts a direction given as right, towards the viewer along the ground, and up.
func (c Camera) level(right, near, up float64) Vec {
	return Polar(-c.Yaw, 0).Mul(right).Add(Polar(90-c.Yaw, 0).Mul(near)).Add(Vec{Z: up})
}

// axes returns the world's directions for the screen's right, its down, and away from the viewer.
func (c Camera) axes() matrix {
	sin, cos := sincos(c.Pitch)
	return matrix{c.level(1, 0, 0), c.level(0, sin, -cos), c.level(0, -cos, -sin)}
}

// Project returns where a point appears, in pixels from the pivot.
func (c Camera) Project(p Vec) grid.Vec {
	axes := c.axes()
	return grid.V(p.Dot(axes.x), p.Dot(axes.y)).Mul(c.Zoom)
}

// Clip returns a clip of the models that pose makes for each frame, turned to each facing.
func (c Camera) Clip(name string, facings, frames int, pose func(frame int) Model) pix.Clip {
	return pix.Clip{Name: name, Facings: facings, Frames: frames, Draw: func(facing, frame int) pix.Sprite {
		return c.Render(pose(frame).Turn(360 * float64(facing) / float64(facings)))
	}}
}

// Loop is Clip for a cycle: pose is given each frame's share of the way round, in [0,1).
func (c Camera) Loop(name string, facings, frames int, pose func(phase float64) Model) pix.Clip {
	return c.Clip(name, facings, frames, func(frame int) Model { return pose(float64(frame) / float64(frames)) })
}

// Still returns a clip of one facing with a frame for each model.
func (c Camera) Still(name string, variants ...Model) pix.Clip {
	return c.Clip(name, 1, len(variants), func(frame int) Model { return variants[frame] })
}

// Fit returns the largest picture of a model that is at most w by h pixels, centred on its pivot.
func (c Camera) Fit(m Model, w, h int) pix.Picture {
	c.Floating = true
	size := c.Render(m).Body.Rect.Inset(1).Size() // the outline does not grow with the zoom
	c.Zoom *= 1.1 * min(float64(w)/float64(size.X), float64(h)/float64(size.Y))
	for ; ; c.Zoom *= .98 {
		if p := c.Render(m).Body; p.Rect.Dx() <= w && p.Rect.Dy() <= h {
			return p.Centred()
		}
	}
}
