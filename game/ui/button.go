package ui

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// Kind is the weight of a button.
type Kind int

// A screen has at most one Main button: the thing to do next.
const (
	Plain Kind = iota
	Main
	Danger
	// off and on are those of an Option.
	off
	on
)

// IconSide is the room that an icon takes.
const IconSide = 16

// Button describes a button.
type Button struct {
	// Key is the catalogue key of its label, and with Index its ID.
	Key   string
	Index int
	// Label replaces the catalogue's text, for one that has arguments.
	Label string
	// Icon is a clip of the interface sheet. With IconOnly the label becomes a tooltip.
	Icon     string
	IconOnly bool
	Kind     Kind
	Shortcut input.Action
	// Refusal, when set, greys the button out. A click then shows it, and does not count.
	Refusal string
	// Beckon makes the button pulse, to draw the eye.
	Beckon bool
}

func (u *UI) label(b Button) string {
	if b.Label != "" {
		return b.Label
	}
	return u.Lang.Get(b.Key)
}

// ButtonWidth returns the least width at which a button looks at ease.
func (u *UI) ButtonWidth(b Button) int {
	if b.IconOnly {
		return u.Row
	}
	return u.contentWidth(b) + 2*Padding + Gap
}

func (u *UI) contentWidth(b Button) int {
	if b.IconOnly {
		return IconSide
	}
	width := u.Font.Width(u.label(b), b.Kind != off)
	if b.Icon != "" {
		width += IconSide + Gap
	}
	return width
}

// Button shows a button and reports whether it was clicked.
func (u *UI) Button(r image.Rectangle, b Button) bool { return u.ButtonState(r, b).Clicked }

// Option shows one of a set of buttons of which one is chosen, and reports whether it was clicked.
func (u *UI) Option(r image.Rectangle, b Button, chosen bool) bool {
	if b.Kind = off; chosen {
		b.Kind = on
	}
	return u.Button(r, b)
}

// ButtonState is Button for one that also acts while it is held.
func (u *UI) ButtonState(r image.Rectangle, b Button) State {
	state := u.Area(ID{b.Key, b.Index}, r, b.Shortcut)
	face := [...]gfx.Color{gfx.Wood, gfx.Leaf, gfx.Brick, gfx.Tan, gfx.Gold}[b.Kind]
	lip := [...]gfx.Color{gfx.Bark, gfx.Moss, 0x8e3030, gfx.Wood, gfx.Wood}[b.Kind]
	tint := gfx.White
	if b.Refusal != "" {
		if state.Clicked {
			u.Refuse(b.Refusal)
		}
		face, lip, tint = gfx.Pebble, gfx.Charcoal, gfx.White.Fade(.6)
		state.Clicked, state.Down = false, false
	}
	if b.Beckon {
		pulse := gfx.Wave(u.Ticks, 50)/2 + .5
		u.Round(r.Inset(-1-int(pulse*2)), gfx.Cream.Fade(.9-pulse*.5))
	}
	look := state
	look.Down = state.Down || b.Kind == on
	top := u.Slab(r, face, lip, look)

	width := u.contentWidth(b)
	u.checkFit(u.label(b), image.Pt(width, 0), top)
	content := Place(top, Centre, width, top.Dy())
	if b.Icon != "" {
		u.Centred(u.Icons.Sprite(b.Icon), Place(CutLeft(&content, IconSide), Centre, top.Dy()+Gap, top.Dy()+Gap), tint)
	}
	if !b.IconOnly {
		pen := gfx.Pen{Color: gfx.Cream, Shadow: lip, Bold: b.Kind != off, Align: gfx.End}
		if b.Kind >= off {
			pen.Color, pen.Shadow = gfx.Ink, 0
		}
		u.Label(content, u.label(b), pen)
	}
	if state.Lit && b.IconOnly {
		u.tooltip = tooltip{r.Add(u.Offset), u.label(b), b.Shortcut}
	}
	hovered := state.Lit && !b.IconOnly && u.Device == input.Mouse
	if b.Shortcut != input.None && (hovered || !u.Device.Points()) && !u.covered {
		at := grid.V(float64(r.Min.X+r.Dx()/2), float64(r.Min.Y-3))
		if r.Min.Y <= u.Screen.Min.Y {
			// At the top of the screen there is no room above, and it would be pushed over the icon.
			at.Y = float64(r.Max.Y - 3)
		}
		u.Keycap(at, b.Shortcut)
	}
	return state
}

// Slab draws the body of a button in a state, and returns its top face.
func (u *UI) Slab(r image.Rectangle, face, lip gfx.Color, state State) image.Rectangle {
	if state.Lit {
		face = face.Mix(gfx.Cream, .18)
		u.FocusRing(r)
	}
	r = r.Inset(1)
	depth := 3
	if state.Down {
		r.Min.Y += 2
		depth = 1
	}
	u.Round(r, gfx.Ink)
	top := r.Inset(1)
	u.Round(top, lip)
	top.Max.Y -= depth
	u.Round(top, face)
	u.Fill(image.Rect(top.Min.X+2, top.Min.Y, top.Max.X-2, top.Min.Y+1), face.Mix(gfx.Cream, .4))
	return top
}

// FocusRing draws the mark of the lit widget. Draw it first: it is solid.
func (u *UI) FocusRing(r image.Rectangle) {
	if !u.Device.Points() {
		u.Round(r.Inset(-2), gfx.Ink)
		u.Round(r.Inset(-1), gfx.Gold.Mix(gfx.White, gfx.Wave(u.Ticks, 60)/2+.5))
	}
}
