package input

import "homeward/world/grid"

// dragSlop is how far, in interface pixels, a press may wander and still be a tap.
const dragSlop = 7

// contact is what touches the screen during one tick: mouse buttons or fingers.
type contact struct {
	// points is the number of fingers, or 1 for the mouse.
	points int
	pos    grid.Vec
	spread float64
	alt    bool
}

// gesture recognises taps, drags and pinches.
type gesture struct {
	last          contact
	origin        grid.Vec
	dragging, alt bool
	byTouch       bool
	mouse         grid.Vec
	mouseSeen     bool
	mouseUsed     bool
}

func (g *gesture) next(d *Devices, scale float64) Pointer {
	p := Pointer{Left: d.Left, Right: d.Right}
	// The first reading only says where the mouse was left, if there is one at all.
	p.Moved = g.mouseSeen && d.Mouse != g.mouse
	g.mouse, g.mouseSeen = d.Mouse, true
	struck := d.Left.Struck || d.Right.Struck || d.Middle.Struck
	g.mouseUsed = g.mouseUsed || p.Moved || struck
	g.byTouch = len(d.Fingers) > 0 || g.byTouch && !p.Moved && !struck

	now := g.contact(d, scale)
	switch {
	case now.points > 0 && g.last.points == 0:
		p.Pressed = true
		g.origin, g.dragging, g.alt = now.pos, false, false
	case now.points > 0 && now.points == g.last.points:
		p.Drag = now.pos.Sub(g.last.pos)
		if now.points > 1 && g.last.spread > 0 {
			p.Pinch = now.spread / g.last.spread
		}
	}
	if now.points > 0 || g.last.points > 0 {
		g.alt = g.alt || now.alt
		if !g.dragging && (now.points > 1 || now.pos.Sub(g.origin).Len() > dragSlop) {
			g.dragging, p.Drag = true, now.pos.Sub(g.origin)
		}
		if !g.dragging || now.points > 1 && g.last.points <= 1 {
			p.Drag = grid.Vec{}
		}
		held := len(d.Fingers) > 0 || d.Left.Held || d.Right.Held || d.Middle.Held
		p.Down, p.Released, p.Dragging, p.Alt = true, !held, g.dragging, g.alt
		if p.Released {
			tap := !g.dragging
			p.Tap, p.AltTap = tap && !g.alt, tap && g.alt
			now.points = 0
		}
	}
	g.last = now
	p.Pos, p.Origin = now.pos, g.origin
	return p
}

func (g *gesture) contact(d *Devices, scale float64) contact {
	switch {
	case len(d.Fingers) > 1:
		a, b := d.Fingers[0].Mul(1/scale), d.Fingers[1].Mul(1/scale)
		return contact{points: len(d.Fingers), pos: a.Lerp(b, .5), spread: a.Sub(b).Len(), alt: true}
	case len(d.Fingers) == 1:
		return contact{points: 1, pos: d.Fingers[0].Mul(1 / scale)}
	case g.byTouch:
		// A lifted finger has no position any more.
		return contact{pos: g.last.pos}
	}
	c := contact{pos: d.Mouse.Mul(1 / scale), alt: d.Right != Switch{} || d.Middle != Switch{}}
	if c.alt || d.Left != (Switch{}) {
		c.points = 1
	}
	return c
}
