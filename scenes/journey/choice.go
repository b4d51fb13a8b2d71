package journey

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
)

// term is a line of a choice: something that it brings or takes.
type term struct {
	picture gfx.Sprite
	text    string
	helps   bool
}

// choice is a card with a name and its terms.
type choice struct {
	name  string
	terms []term
	// refusal, if set, says why it cannot be taken.
	refusal string
}

// termHeight is that of a card's name and of each term.
const termHeight = gfx.LineHeight + 4

func cardHeight(choices []choice) (height int) {
	const trim = 14
	for _, c := range choices {
		height = max(height, (1+len(c.terms))*termHeight+trim)
	}
	return height
}

// draw shows the card, and reports whether it was taken.
func (c *choice) draw(u *ui.UI, r image.Rectangle, id ui.ID) bool {
	state, color := u.Area(id, r, input.None), gfx.Cream
	if c.refusal != "" {
		color = gfx.Tan
	}
	face := u.Slab(r, color, gfx.Wood, state).Inset(2)
	u.Label(ui.CutTop(&face, termHeight), c.name, gfx.Pen{Color: gfx.Ink, Bold: true, Align: gfx.Centre})
	u.Fill(ui.CutTop(&face, 1), gfx.Tan)
	for _, t := range c.terms {
		t.draw(u, ui.CutTop(&face, termHeight))
	}
	if state.Clicked && c.refusal != "" {
		u.Refuse(c.refusal)
	}
	return state.Clicked && c.refusal == ""
}

// draw marks a term with a sign as well as a colour.
func (t term) draw(u *ui.UI, row image.Rectangle) {
	const signWidth = 10
	sign, color := "-", gfx.Berry
	if t.helps {
		sign, color = "+", gfx.Moss
	}
	u.Label(ui.CutLeft(&row, signWidth), sign, gfx.Pen{Color: color, Bold: true, Align: gfx.Centre})
	drawWithin(u, t.picture, ui.CutLeft(&row, termHeight))
	row.Min.X += 2
	u.Label(row, t.text, gfx.Pen{Color: color})
}
