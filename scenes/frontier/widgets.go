package frontier

import (
	"image"

	"homeward/game/gfx"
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
		u.Fitted(r, label, pen)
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
