package ui

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
)

// setting writes a setting's name, and returns the box beside it, which takes presses and Left and Right.
// step is -1 or +1 for those.
func (u *UI) setting(r image.Rectangle, key string) (box image.Rectangle, state State, step int) {
	id := ID{Name: key}
	box = CutRight(&r, r.Dx()*11/20)
	u.Label(r, u.Lang.Get(key), gfx.Pen{})
	state = u.Area(id, box, input.None)
	u.targets[len(u.targets)-1].slides = true
	if u.focus == id && u.in.Pressed.Step().X != 0 {
		step = u.in.Pressed.Step().X
		u.Sound.Fallback(sound.Click)
	}
	return box, state, step
}

// Choice shows a named setting and its value, which a click or Left and Right change.
// It returns -1, 0 or +1.
func (u *UI) Choice(r image.Rectangle, key, value string) (change int) {
	const arrow = 20
	box, state, step := u.setting(r, key)
	top := u.Slab(box, gfx.Wood, gfx.Bark, state)
	pen := gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Bold: true, Align: gfx.Centre}
	u.Label(CutLeft(&top, arrow), "<", pen)
	u.Label(CutRight(&top, arrow), ">", pen)
	u.Label(top, value, pen)
	switch p := u.in.Pointer; {
	case state.Clicked && p.Released && p.Pos.X < float64(box.Min.X+box.Dx()/4):
		return -1
	case state.Clicked:
		return 1
	}
	return step
}

// Switch is Choice for a setting that is on or off.
func (u *UI) Switch(r image.Rectangle, key string, on *bool) {
	const width, height = 30, 14
	box, state, step := u.setting(r, key)
	if state.Clicked || step != 0 {
		*on = !*on
	}
	value, side, fill := "settings.off", Left, 0.0
	if *on {
		value, side, fill = "settings.on", Right, 1
	}
	top := u.Slab(box, gfx.Wood, gfx.Bark, state)
	u.Label(top, u.Lang.Get(value), gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Bold: true, Align: gfx.Centre})
	top.Max.X -= Padding
	track := Place(top, Right, width, height)
	u.Bar(track.Inset(2), fill, gfx.Leaf)
	knob := Place(track, side, height, height)
	u.Round(knob, gfx.Ink)
	u.Round(knob.Inset(1), gfx.Cream)
}
