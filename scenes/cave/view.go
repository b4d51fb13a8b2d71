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
	// shown is the middle of what is seen. While sliding counts down, that is on its way to centre from start.
	shown, start grid.Vec
	sliding      int
}

// size returns that of the view in pixels of the world, after zooming to about one screenful:
// to less on a phone, where the hunter would be tiny, and for a room that would leave the screen half empty.
func (v *view) size(room image.Point) grid.Vec {
	const closer, border = .79, 2 * cave.TilePixels
	pixels, wanted := grid.VecOf(v.display.Pixels), screenful
	if v.display.Phone() {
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
	// foe is the guardian, while he fights.
	foe *cave.Monster
	// at is where his feet are drawn.
	at     grid.Vec
	room   image.Rectangle
	doors  []cave.Door
	device input.Device
	// hud is how far down the screen the widgets at its top reach.
	hud int
}

// cut puts the view on the hunter at once.
func (v *view) cut(s subject) {
	v.centre, v.level, v.lead, v.sliding = s.at, s.at.Y, 0, 0
	v.follow(s, 1)
}

// slide has the view come from a place to where it is.
func (v *view) slide(from grid.Vec) { v.start, v.sliding = from, slideTicks }

// unslid returns the share of a slide's way that is left.
func (v *view) unslid() float64 { return gfx.EaseInOut(gfx.Progress(v.sliding, slideTicks)) }

// follow advances the view by a tick, in which it rises or sinks by a share of the way to where it wants to be.
func (v *view) follow(s subject, ease float64) {
	const farthestLead, slack, eyeLevel, rise, sink, fallLead, headroom = 56, 10, 8, 56, 8, 14, 36
	at, speed, room := grid.VecOf(s.at.Round()), s.hunter.Vel.Px(), s.room
	// A view that shifted by itself would move the world under a resting mouse.
	switch {
	case s.device == input.Mouse:
	case s.foe != nil: // his tells must be seen, from right across his room
		const pace = 4
		v.lead += math.Round(max(-pace, min(pace, (s.foe.Pos.X.Px()-at.X)/2-v.lead)))
	default:
		const pace = 3 // back from a fight
		v.lead += math.Round(max(-1, min(1, speed.X)))
		v.lead -= max(-pace, min(pace, v.lead-max(-farthestLead, min(farthestLead, v.lead))))
	}
	v.centre.X = max(at.X+v.lead-slack, min(at.X+v.lead+slack, v.centre.X))

	if v.level = max(at.Y-sink, min(at.Y+rise, v.level)); s.hunter.Grounded {
		v.level = at.Y
	}
	goal := v.level - eyeLevel
	if at.Y > v.level {
		goal += fallLead * speed.Y
	}

	// The view leaves the room as far as it takes to keep him clear of the widgets and of the thumbs,
	// and a door clear of the buttons and their keys.
	half := v.size(room.Size()).Mul(.5)
	if s.device == input.Touch {
		room.Min.X, room.Max = room.Min.X-2*thumbSide, room.Max.Add(image.Pt(2*thumbSide, thumbSide))
	}
	hud := float64(s.hud) / v.Zoom()
	for _, door := range s.doors {
		if cells := door.Cells(); cells.Max.X == s.room.Max.X/cave.TilePixels {
			room.Min.Y = min(room.Min.Y, (cells.Min.Y-1)*cave.TilePixels-int(hud))
		}
	}
	goal = min(within(goal, half.Y, room.Min.Y, room.Max.Y), v.level-headroom-hud+half.Y)
	v.centre = grid.V(within(v.centre.X, half.X, room.Min.X, room.Max.X), gfx.Lerp(v.centre.Y, goal, ease))
	v.sliding = max(0, v.sliding-1)
	v.shown = v.centre.Lerp(v.start, v.unslid())
	v.Follow(grid.VecOf(v.shown.Sub(half).Round()).Add(half))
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
