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

// size returns that of the view in pixels of the world, after zooming to about one screenful:
// to less on a phone, where the hunter would be tiny, and for a room that would leave the screen half empty.
func (v *view) size(room image.Point) grid.Vec {
	const phoneHeight, closer, border = 500, .79, 2 * cave.TilePixels
	pixels, wanted := grid.VecOf(v.display.Pixels), screenful
	if v.display.Density > 1 && pixels.Y/v.display.Density < phoneHeight {
		wanted = wanted.Mul(closer)
	}
	fit := func(size grid.Vec) float64 { return min(pixels.X/size.X, pixels.Y/size.Y) }
	scale := max(1, math.Round(fit(wanted)))
	scale = max(scale, math.Floor(min(fit(grid.VecOf(room).Add(grid.V(border, border))), 2*v.display.Scale())))
	if zoom := scale / v.display.Scale(); zoom != v.Zoom() {
		v.Pinch(zoom/v.Zoom(), grid.Vec{})
	}
	return pixels.Mul(1 / (v.Zoom() * v.display.Scale()))
}

// subject is what the view has to frame.
type subject struct {
	hunter *cave.Hunter
	// at is where his feet are drawn.
	at     grid.Vec
	room   image.Rectangle
	device input.Device
	// hud is how far down the screen the widgets at its top reach.
	hud int
}

// cut puts the view on the hunter at once.
func (v *view) cut(s subject) {
	v.centre, v.level, v.lead = s.at, s.at.Y, 0
	v.follow(s, 1)
}

// follow advances the view by a tick, in which it rises or sinks by a share of the way to where it wants to be.
func (v *view) follow(s subject, ease float64) {
	const farthestLead, slack, eyeLevel, rise, sink, fallLead, headroom = 56, 10, 8, 56, 8, 14, 36
	at, speed, room := grid.VecOf(s.at.Round()), s.hunter.Vel.Px(), s.room
	// A view that shifted by itself would move the world under a resting mouse.
	if s.device != input.Mouse {
		v.lead = max(-farthestLead, min(farthestLead, v.lead+math.Round(max(-1, min(1, speed.X)))))
	}
	v.centre.X = max(at.X+v.lead-slack, min(at.X+v.lead+slack, v.centre.X))

	if v.level = max(at.Y-sink, min(at.Y+rise, v.level)); s.hunter.Grounded {
		v.level = at.Y
	}
	goal := v.level - eyeLevel
	if at.Y > v.level {
		goal += fallLead * speed.Y
	}

	// The view leaves the room as far as it takes to keep him clear of the widgets and of the thumbs.
	half := v.size(room.Size()).Mul(.5)
	if s.device == input.Touch {
		room.Min.X, room.Max = room.Min.X-2*thumbSide, room.Max.Add(image.Pt(2*thumbSide, thumbSide))
	}
	goal = min(within(goal, half.Y, room.Min.Y, room.Max.Y), v.level-headroom-float64(s.hud)/v.Zoom()+half.Y)
	v.centre = grid.V(within(v.centre.X, half.X, room.Min.X, room.Max.X), gfx.Lerp(v.centre.Y, goal, ease))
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
