package ui

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
)

// Slider describes a slider over the whole numbers from Min to Max.
type Slider struct {
	// Key is the catalogue key of its name, and its ID.
	Key      string
	Min, Max int
	// Step is what the values are rounded to, counted from Min. Zero is 1.
	Step int
	// Value replaces the bare number that is written opposite the name.
	Value string
}

// Slider shows a named value over a track, and reports whether the player changed it: by pressing or
// dragging anywhere in r, or by Left and Right, which go faster as they are held. r is a Row high.
func (u *UI) Slider(r image.Rectangle, s Slider, value *int) (changed bool) {
	const knobWidth, knobHeight, trackHeight = 11, 15, 6
	id, was, step := ID{Name: s.Key}, *value, max(1, s.Step)
	state := u.Area(id, r, input.None)
	u.targets[len(u.targets)-1].slides = true
	lane := Place(r, Centre, r.Dx(), gfx.LineHeight+knobHeight)
	caption := CutTop(&lane, gfx.LineHeight)
	span, travel := float64(max(1, s.Max-s.Min)), float64(lane.Dx()-knobWidth)

	// The knob stays with the pointer that took it, wherever that strays.
	if p := u.in.Pointer; p.Down && !p.Alt && u.pressed == id {
		share := (p.Pos.X - float64(lane.Min.X+u.Offset.X) - knobWidth/2.0) / travel
		*value, state.Down = max(s.Min, min(s.Max, s.Min+step*int(math.Round(share*span/float64(step))))), true
	} else if way := u.in.Repeated.Step().X; way != 0 && u.navigable && u.focus == id {
		*value = max(s.Min, min(s.Max, *value+way*step*u.stride(int(span)/step)))
	}

	if s.Value == "" {
		s.Value = u.Lang.Int(*value)
	}
	caption.Max.X -= u.Label(caption, s.Value, gfx.Pen{Bold: true, Align: gfx.End})
	u.Label(caption, u.Lang.Get(s.Key), gfx.Pen{})
	share := gfx.Clamp(float64(*value-s.Min) / span)
	u.Bar(Place(lane, Centre, lane.Dx()-Gap, trackHeight), share, gfx.Leaf)
	u.Slab(Place(lane, Left, knobWidth, knobHeight).Add(image.Pt(int(share*travel+.5), 0)), gfx.Gold, gfx.Wood, state)
	if *value != was {
		u.Sound.PlayShot(sound.Shot{Effect: sound.Notch, Pitch: 12 * share})
	}
	return *value != was
}

// stride returns by how many of its steps an arrow moves a slider: one at first, and then enough to
// cross it in a few seconds.
func (u *UI) stride(steps int) int {
	const slowRepeats, repeatsToCross = 4, 30
	if u.repeats++; u.in.Pressed.Step().X != 0 {
		u.repeats = 0
	}
	return max(1, min(u.repeats-slowRepeats, steps/repeatsToCross))
}
