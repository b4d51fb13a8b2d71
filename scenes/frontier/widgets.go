package frontier

import (
	"image"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// iconRoom and pipRoom are the widths that a button's icon and a small one take in a line of text.
const iconRoom, pipRoom = 20, 13

var (
	headingPen = gfx.Pen{Color: gfx.Berry, Bold: true}
	quietPen   = gfx.Pen{Color: gfx.Bark}
)

// fullHeight is that of a sheet which takes all the room it can use.
const fullHeight = 360

// sheet starts a dialog that is as wide as the screen. It returns a row for its heading or tabs, the room
// below, and whether the player closed it.
func sheet(u *ui.UI, tallest int) (header, body image.Rectangle, closed bool) {
	const widest = 660
	u.Scrim()
	u.Navigate()
	body = u.Panel(ui.Place(u.Screen, ui.Centre, min(widest, u.Screen.Dx()), min(tallest, u.Screen.Dy())))
	header = ui.CutTop(&body, u.Row)
	body.Min.Y += ui.Gap
	closed = u.Button(ui.CutRight(&header, u.Row), ui.Button{Key: "ui.close", Icon: "icon/close", IconOnly: true, Kind: ui.Danger, Shortcut: input.Back})
	header.Max.X -= ui.Gap
	return header, body, closed
}

// option is one of a row of buttons, of which one is on. It reports whether it was clicked.
func option(u *ui.UI, r image.Rectangle, id ui.ID, label string, on bool) bool {
	state := u.Area(id, r, input.None)
	face, lip := gfx.Tan, gfx.Wood
	if on {
		face = gfx.Gold
	}
	u.Label(u.Slab(r, face, lip, state), label, gfx.Pen{Bold: on, Align: gfx.Centre})
	return state.Clicked
}

// fitted draws a line that may be too long for its room, cut short if so.
func fitted(u *ui.UI, r image.Rectangle, text string, pen gfx.Pen) {
	const dots = ".."
	if u.Width(text, pen.Bold) <= r.Dx() {
		u.Label(r, text, pen)
		return
	}
	for text != "" && u.Width(text, pen.Bold)+u.Width(dots, pen.Bold)+1 > r.Dx() {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	pen.Align = gfx.Start
	r.Min.X += u.Label(r, text, pen) + 1
	u.Text(dots, grid.V(float64(r.Min.X), gfx.Middle(r).Y-gfx.LineHeight/2), pen)
}

// stat cuts a small icon and the text after it off the left of a line.
func (s *Scene) stat(u *ui.UI, line *image.Rectangle, icon, text string, pen gfx.Pen) {
	u.Sprite(s.art.Sprite("icon/"+icon), gfx.Middle(ui.CutLeft(line, pipRoom)).Sub(grid.V(1, 0)))
	line.Min.X += u.Label(*line, text, pen) + ui.Gap + 2
}

// yieldStats cuts the amounts of a yield that are not zero off the left of a line.
func (s *Scene) yieldStats(u *ui.UI, line *image.Rectangle, y frontier.Yield, pen gfx.Pen) {
	for _, p := range parts(y) {
		if p.amount != 0 {
			s.stat(u, line, p.name, s.number(p.amount), pen)
		}
	}
}

// ledger lists lines in two columns, and their sum last. Those that find no room are added up as one.
func (s *Scene) ledger(u *ui.UI, r image.Rectangle, lines []frontier.Line) {
	const rowHeight, amountWidth = 17, 34
	row := func(r image.Rectangle, label string, y frontier.Yield, pen gfx.Pen) {
		r.Min.X += ui.Gap
		amounts := ui.CutRight(&r, 4*amountWidth+ui.Gap)
		fitted(u, r, label, pen)
		for _, p := range parts(y) {
			if box := ui.CutLeft(&amounts, amountWidth); p.amount != 0 {
				box.Max.X += amountWidth / 2
				s.stat(u, &box, p.name, s.number(p.amount), pen)
			}
		}
	}
	rows := r.Dy() / rowHeight
	place := func(i int) image.Rectangle {
		return ui.Place(ui.Column(r, i/rows, 2), ui.Top, r.Dx()/2-ui.Gap, rowHeight).Add(image.Pt(0, i%rows*rowHeight))
	}
	var total, rest frontier.Yield
	shown := min(len(lines), 2*rows-2)
	for i, l := range lines {
		if total = total.Add(l.Yield); i >= shown {
			rest = rest.Add(l.Yield)
			continue
		}
		if i%rows%2 == 0 {
			u.Fill(place(i), gfx.Tan.Fade(.35))
		}
		row(place(i), s.lineText(l), l.Yield, gfx.Pen{})
	}
	if shown < len(lines) {
		row(place(shown), s.text("ledger", "others"), rest, gfx.Pen{})
		shown++
	}
	u.Round(place(shown), gfx.Gold.Fade(.6))
	row(place(shown), s.text("ledger", "total"), total, gfx.Pen{Bold: true})
}

// cardHeight is that of a card with room to spare.
const cardHeight = 42

// card is one choice of a picker.
type card struct {
	picture    gfx.Sprite
	name, note string
	// detail is shown below the cards while this one is chosen.
	detail string
	face   gfx.Color
}

// picker is a set of cards. A press, or the focus, chooses one; a press on the chosen one takes it.
type picker struct {
	name   string
	cards  []card
	chosen int
	// pressed is set by the first press. Until then the chosen card is only a suggestion, which a pointer does not take.
	pressed bool
}

// grid shows all the cards in columns, and reports whether the chosen one was taken.
func (p *picker) grid(u *ui.UI, r image.Rectangle, columns int) (taken bool) {
	height := min(cardHeight, r.Dy()/max(1, (len(p.cards)+columns-1)/columns))
	for i := range p.cards {
		box := image.Rect(r.Dx()*(i%columns)/columns, 0, r.Dx()*(i%columns+1)/columns, height).Add(r.Min).Add(image.Pt(0, i/columns*height))
		taken = p.show(u, box, i, 30) || taken
	}
	return taken
}

// show draws one card, with so much width for its picture, and reports whether it was taken.
func (p *picker) show(u *ui.UI, r image.Rectangle, i, picture int) (taken bool) {
	id, c := ui.ID{Name: p.name, Index: i}, p.cards[i]
	if u.Age() == 1 && i == p.chosen {
		u.Focus(id)
	}
	state := u.Area(id, r, input.None)
	taken = state.Clicked && p.chosen == i && (p.pressed || !u.Device.Points())
	if p.pressed = p.pressed || state.Clicked; state.Clicked || state.Lit && !u.Device.Points() {
		p.chosen = i
	}
	if c.face == 0 {
		c.face = gfx.Cream
	}
	top := u.Slab(r, c.face, c.face.Mix(gfx.Bark, .35), state)
	if i == p.chosen {
		u.Outline(r.Inset(1), 2, gfx.Berry)
	}
	if c.picture.Bounds().Empty() {
		picture = 1
	}
	top.Min.X++
	u.Centred(c.picture, ui.CutLeft(&top, picture), 0)
	top.Min.X += 2
	if c.note != "" && top.Dy() >= 2*gfx.LineHeight-ui.Gap {
		top = ui.Place(top, ui.Centre, top.Dx(), 2*gfx.LineHeight-ui.Gap)
		fitted(u, ui.CutBottom(&top, top.Dy()/2), c.note, quietPen)
	}
	fitted(u, top, c.name, gfx.Pen{})
	return taken
}

// explain shows the chosen card's detail in a hollow.
func (p *picker) explain(u *ui.UI, r image.Rectangle) {
	u.Well(r, gfx.Cream)
	if len(p.cards) == 0 {
		return
	}
	text := p.cards[p.chosen].detail
	r.Min.X, r.Max.X = r.Min.X+ui.Gap+1, r.Max.X-ui.Gap
	height := min(r.Dy(), u.Measure(text, r.Dx()).Y)
	u.Paragraph(ui.Place(r, ui.Centre, r.Dx(), height), text, gfx.Pen{})
}
