// Package fair is the recipe for the attractions of the homecoming, which are baked into Millbrook's sheet.
package fair

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// frames is the length of a loop, the same as a building's.
const frames = 8

// The fair's colours, beyond the shared palette.
const (
	teal pix.Colour = 0x4c9c88
	plum pix.Colour = 0x9a62b8
)

// Clips returns the five attractions, and the empty pitch and table that wait for them.
func Clips() []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	loop := func(name string, draw func(cam sdf.Camera, phase float64) pix.Sprite) pix.Clip {
		return pix.Clip{Name: name, Facings: 1, Frames: frames, Draw: func(_, frame int) pix.Sprite {
			return draw(cam, float64(frame)/frames)
		}}
	}
	return []pix.Clip{
		{Name: "pitch", Facings: 1, Frames: 1, Draw: func(_, _ int) pix.Sprite { return pitch(cam) }},
		cam.Still("trestle", trestle()),
		loop("cake", cake), loop("band", band), loop("carousel", carousel), loop("balloon", balloon), loop("wheel", wheel),
	}
}

// squareOn turns a model that was built with X to the screen's right and Y towards the viewer.
func squareOn(m sdf.Model) sdf.Model { return m.Turn(-45) }

// placed returns a picture with its pivot moved to the nearest pixel to a point.
func placed(p pix.Picture, at grid.Vec) pix.Picture { return p.Move(at.Round().X, at.Round().Y) }
