package ui

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// CardHeight is that of a card with room to spare.
const CardHeight = 42

// Card is one choice of a Picker. One that is no wider than it is high shows its picture alone.
type Card struct {
	// Key, if set, is its ID in place of the picker's name and its index.
	Key        string
	Picture    gfx.Sprite
	Tint, Face gfx.Color
	// Count is written on the picture and Price at the right, unless they are 0.
	Count, Price int
	// Starred marks what deserves a second look.
	Starred    bool
	Name, Note string
	// Detail is what Explain shows while this card is chosen.
	Detail string
}

// Picker is a set of cards. A press, or the focus, chooses one; a press on the chosen one takes it.
type Picker struct {
	Name   string
	Cards  []Card
	Chosen int
	// Then, if set, names the button that acts on the chosen card. The focus then crosses cards
	// without choosing them, and Confirm chooses one and goes on to that button.
	Then string

	// page is the one on show, which turns to the chosen card whenever that is not the one seen last.
	page, seen int
	// pressed is set by the first press. Until then the chosen card is only a suggestion, which a pointer does not take.
	pressed bool
}

// Grid shows the cards at a size, on pages if r cannot hold them all, and reports whether the chosen one was taken.
func (p *Picker) Grid(u *UI, r image.Rectangle, size image.Point) (taken bool) {
	columns, rows := r.Dx()/size.X, r.Dy()/size.Y
	if len(p.Cards) > columns*rows {
		pager := CutBottom(&r, u.Row)
		rows = max(1, r.Dy()/size.Y)
		if p.Chosen != p.seen {
			p.page, p.seen = p.Chosen/(columns*rows), p.Chosen
		}
		p.page = u.Pager(CutLeft(&pager, columns*size.X), p.page, (len(p.Cards)-1)/(columns*rows)+1, "")
		if p.Then != "" && p.Chosen/(columns*rows) != p.page {
			p.Chosen = p.page * columns * rows // or the button would act on a card that is out of sight
		}
	} else {
		p.page = 0
	}
	for place := range columns * rows {
		box := image.Rectangle{Max: size}.Add(r.Min).Add(image.Pt(place%columns*size.X, place/columns*size.Y))
		if i := p.page*columns*rows + place; i < len(p.Cards) {
			taken = p.Show(u, box, i, min(size.Y, 30)) || taken
		} else {
			u.Round(box.Inset(2), gfx.Tan.Fade(.25))
		}
	}
	return taken
}

// Columns is Grid with all the cards on one page, and as low as that takes.
func (p *Picker) Columns(u *UI, r image.Rectangle, columns int) (taken bool) {
	rows := max(1, (len(p.Cards)+columns-1)/columns)
	size := image.Pt(r.Dx()/columns, min(CardHeight, r.Dy()/rows))
	return p.Grid(u, CutTop(&r, rows*size.Y), size)
}

// Show draws one card, with so much width for its picture, and reports whether it was taken.
func (p *Picker) Show(u *UI, r image.Rectangle, i, picture int) (taken bool) {
	id, c := ID{Name: p.Name, Index: i}, &p.Cards[i]
	if c.Key != "" {
		id = ID{Name: c.Key}
	}
	if u.age == 1 && i == p.Chosen {
		u.Focus(id)
	}
	state := u.Area(id, r, input.None)
	taken = state.Clicked && p.Chosen == i && (p.pressed || !u.Device.Points())
	if p.pressed = p.pressed || state.Clicked; state.Clicked || state.Lit && !u.Device.Points() && p.Then == "" {
		if p.Chosen = i; p.Then != "" {
			u.Focus(ID{Name: p.Then})
		}
	}
	if r.Dx() > r.Dy() {
		u.card(r, c, picture, i == p.Chosen, state)
		return taken
	}
	if r = r.Inset(1); state.Lit {
		u.FocusRing(r)
	}
	u.Slot(r, i == p.Chosen)
	u.Stack(r, c)
	return taken
}

func (u *UI) card(r image.Rectangle, c *Card, picture int, chosen bool, state State) {
	face := c.Face
	if face == 0 {
		face = gfx.Cream
	}
	top := u.Slab(r, face, face.Mix(gfx.Bark, .35), state)
	if chosen {
		u.Outline(r.Inset(1), 2, gfx.Berry)
	}
	if c.Picture.Bounds().Empty() {
		picture = 1
	}
	top.Min.X++
	u.Stack(CutLeft(&top, picture), c)
	if top.Min.X += 2; c.Price > 0 {
		top.Max.X -= Gap
		top.Max.X -= u.Coins(top, c.Price, gfx.Pen{})
	}
	if c.Note != "" && top.Dy() >= 2*gfx.LineHeight-Gap {
		top = Place(top, Centre, top.Dx(), 2*gfx.LineHeight-Gap)
		u.Fitted(CutBottom(&top, top.Dy()/2), c.Note, gfx.Pen{Color: gfx.Bark})
	}
	u.Fitted(top, c.Name, gfx.Pen{})
}

// Explain shows the chosen card's detail in a hollow.
func (p *Picker) Explain(u *UI, r image.Rectangle) {
	u.Well(r, gfx.Cream)
	if len(p.Cards) == 0 {
		return
	}
	text := p.Cards[p.Chosen].Detail
	r.Min.X, r.Max.X = r.Min.X+Gap+1, r.Max.X-Gap
	height := min(r.Dy(), u.Measure(text, r.Dx()).Y)
	u.Paragraph(Place(r, Centre, r.Dx(), height), text, gfx.Pen{})
}

// Slot draws a hollow for a picture, or a golden plate for the chosen one.
func (u *UI) Slot(r image.Rectangle, chosen bool) {
	if !chosen {
		u.Well(r.Inset(1), 0xecd2a0)
		return
	}
	u.Round(r.Inset(-1), gfx.Ink)
	u.Round(r, gfx.Gold)
	u.Round(r.Inset(2), gfx.Gold.Mix(gfx.Cream, .6))
}

// Stack draws a card's picture with its count and its star.
func (u *UI) Stack(r image.Rectangle, c *Card) {
	u.Centred(c.Picture, r, c.Tint)
	if c.Count > 0 {
		u.Text(u.Lang.Int(c.Count), grid.VecOf(r.Max).Sub(grid.V(2, 13)), gfx.Pen{Color: gfx.Cream, Outline: gfx.Ink, Bold: true, Align: gfx.End})
	}
	if c.Starred {
		u.Sprite(u.Icons.Sprite("icon/star"), grid.VecOf(r.Min).Add(grid.V(6, 6)))
	}
}

// Coins draws a sum at the right of r, and returns its width.
func (u *UI) Coins(r image.Rectangle, coins int, pen gfx.Pen) int {
	const space = 3
	u.Sprite(u.Icons.Sprite("icon/coin"), gfx.Middle(CutRight(&r, IconSide)))
	r.Max.X -= space
	pen.Align, pen.Bold = gfx.End, true
	return IconSide + space + u.Label(r, u.Lang.Int(coins), pen)
}
