package ui

import (
	"image"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// Field shows a line of text and has the keyboard write into it. A press on it brings back an
// on-screen keyboard that was put away.
func (u *UI) Field(r image.Rectangle, line *input.Line) {
	const blink = 30
	if !u.covered {
		u.Typing = line
	}
	if p := u.in.Pointer; p.Tap && p.Pos.Floor().In(r.Add(u.Offset)) {
		line.Resting = false
	}
	u.Well(r, gfx.Cream)
	room := Place(r, Centre, r.Dx()-2*Padding, gfx.LineHeight)
	// A long text shows its end, where the caret is.
	text := line.Text + line.Composing
	for u.Width(text, false) > room.Dx() {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	end := room.Min.X + u.Label(room, text, gfx.Pen{}) + 1
	u.Fill(image.Rect(max(room.Min.X, end-u.Width(line.Composing, false)), room.Max.Y-1, end, room.Max.Y), gfx.Berry)
	caret := image.Rect(end, room.Min.Y, end+1, room.Max.Y)
	if u.Ticks/blink%2 == 0 && !line.Resting {
		u.Fill(caret, gfx.Berry)
	}
	scale := u.Display.Scale()
	line.Caret = image.Rectangle{grid.VecOf(caret.Min).Mul(scale).Round(), grid.VecOf(caret.Max).Mul(scale).Round()}
}
