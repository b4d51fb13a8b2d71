package ui

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

const keycapHeight = 13

// Keycap draws an action's key or button, centred on a point.
func (u *UI) Keycap(at grid.Vec, a input.Action) {
	r := Place(image.Rectangle{at.Round(), at.Round()}, Centre, u.keycapWidth(a), keycapHeight)
	r = Confine(r, u.Display.Safe())
	u.Round(r, gfx.Ink)
	u.Round(r.Inset(1), gfx.Cream)
	u.Label(r, u.KeyName(a), gfx.Pen{Align: gfx.Centre})
}

func (u *UI) keycapWidth(a input.Action) int {
	return max(keycapHeight, u.Width(u.KeyName(a), false)+6)
}

// Note draws light text on a dark plate at an anchor of area, wrapped to its width, and returns the
// plate. It is the look of prompts and tooltips, and lets the pointer through.
func (u *UI) Note(area image.Rectangle, anchor Anchor, text string) image.Rectangle {
	size := u.Measure(text, area.Dx()-2*Padding)
	plate := Place(area, anchor, size.X+2*Padding, size.Y+2*Gap)
	u.Round(plate, gfx.Night.Fade(.86))
	u.Paragraph(Place(plate, Centre, size.X, size.Y), text, gfx.Pen{Color: gfx.Cream, Align: gfx.Centre})
	return plate
}

// Point draws a bobbing glove that points at a place, to show a new player where to press.
func Point(c *gfx.Canvas, kit *Kit, at grid.Vec) {
	c.Sprite(kit.Icons.Sprite("pointer"), at.Add(grid.V(0, 2*gfx.Wave(kit.Ticks, 40))))
}

type tooltip struct {
	owner    image.Rectangle
	text     string
	shortcut input.Action
}

// Explain names a picture while the mouse is over it or a finger is on it.
func (u *UI) Explain(r image.Rectangle, text string) {
	if p := u.in.Pointer; (p.Hover || p.Down) && p.Pos.Floor().In(r.Add(u.Offset)) {
		u.tooltip = tooltip{owner: r.Add(u.Offset), text: text}
	}
}

// Spare keeps this tick's tooltip off a part of the screen: it hangs below instead.
func (u *UI) Spare(r image.Rectangle) { u.spared = r.Add(u.Offset) }

func (u *UI) drawTooltip() {
	t := u.tooltip
	if t.text == "" {
		return
	}
	if t.shortcut != input.None {
		t.text = u.Lang.Get("ui.shortcut", t.text, u.KeyName(t.shortcut))
	}
	u.Offset = image.Point{}
	u.Note(u.tooltipPlace(t.owner, u.Width(t.text, false)+2*Padding), Centre, t.text)
}

// tooltipPlace is above the owner if there is room, and otherwise below it.
func (u *UI) tooltipPlace(owner image.Rectangle, width int) image.Rectangle {
	const height = gfx.LineHeight + 2*Gap
	place := Place(owner, Top, width, height).Sub(image.Pt(0, height+2))
	if place.Min.Y < u.Display.Safe().Min.Y {
		place = place.Add(image.Pt(0, owner.Dy()+height+Gap))
	}
	if place = Confine(place, u.Screen); place.Overlaps(u.spared) {
		place = place.Add(image.Pt(0, u.spared.Max.Y+2-place.Min.Y))
	}
	return place
}
