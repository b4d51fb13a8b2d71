package cave

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/cave"
	"homeward/world/grid"
)

// screenful is the size of the smallest room, in pixels.
var screenful = grid.V(40*cave.TilePixels, 23*cave.TilePixels)

// view steers the camera. It rests on whole pixels of the world and, while it follows the hunter, moves
// by exactly as many as he does, so that neither he nor the layers behind him shimmer.
type view struct {
	*gfx.Camera
	display *gfx.Display
	// centre is the middle of the view, and lead how far ahead of the hunter it wants to be.
	centre grid.Vec
	lead   float64
	// level is the height that it settles on: where he last stood, unless he has left that far behind.
	level float64
}

// size returns that of the view in pixels of the world, after zooming to about one screenful.
func (v *view) size() grid.Vec {
	pixels := grid.VecOf(v.display.Pixels)
	scale := max(1, math.Round(min(pixels.X/screenful.X, pixels.Y/screenful.Y)))
	if zoom := scale / v.display.Scale(); zoom != v.Zoom() {
		v.Pinch(zoom/v.Zoom(), grid.Vec{})
	}
	return pixels.Mul(1 / (v.Zoom() * v.display.Scale()))
}

// cut puts the view on the hunter at once.
func (v *view) cut(hunter *cave.Hunter, room image.Rectangle, device input.Device) {
	at := hunter.Pos.Px()
	v.centre, v.level, v.lead = at.Sub(grid.V(0, eyeLevel)), at.Y, 0
	v.follow(hunter, at, room, device)
}

// eyeLevel is how far above the hunter's feet the middle of the view lies.
const eyeLevel = 28

// follow advances the view by a tick. at is where the hunter's feet are drawn.
func (v *view) follow(hunter *cave.Hunter, at grid.Vec, room image.Rectangle, device input.Device) {
	const farthestLead, leadSpeed, slack, rise, sink, fallLead = 56, 1, 10, 56, 8, 14
	at = grid.VecOf(at.Round())
	// A view that shifted by itself would move the world under a resting mouse.
	if device != input.Mouse {
		v.lead = max(-farthestLead, min(farthestLead, v.lead+leadSpeed*math.Round(max(-1, min(1, hunter.Vel.X.Px())))))
	}
	v.centre.X = max(at.X+v.lead-slack, min(at.X+v.lead+slack, v.centre.X))

	if v.level = max(at.Y-sink, min(at.Y+rise, v.level)); hunter.Grounded {
		v.level = at.Y
	}
	goal := v.level - eyeLevel
	if at.Y > v.level {
		goal += fallLead * hunter.Vel.Y.Px()
	}
	v.centre.Y = gfx.Lerp(v.centre.Y, goal, .11)

	if device == input.Touch {
		// The floor can rise clear of the thumbs.
		room.Max.Y += thumbSide
	}
	half := v.size().Mul(.5)
	v.centre = grid.V(within(v.centre.X, half.X, room.Min.X, room.Max.X), within(v.centre.Y, half.Y, room.Min.Y, room.Max.Y))
	v.Follow(grid.VecOf(v.centre.Sub(half).Round()).Add(half))
	v.Settle()
	v.Update()
}

// within keeps a span about a centre between two ends, or midway if it is the longer.
func within(centre, half float64, low, high int) float64 {
	if float64(high-low) <= 2*half {
		return float64(low+high) / 2
	}
	return max(float64(low)+half, min(float64(high)-half, centre))
}

// corner returns the top left of a cell.
func corner(c grid.Cell) grid.Vec { return grid.VecOf(c.Mul(cave.TilePixels)) }

func cellAt(p grid.Vec) grid.Cell { return p.Mul(1. / cave.TilePixels).Floor() }
