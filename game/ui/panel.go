package ui

import (
	"image"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/world/grid"
)

// Panel draws paper in a wooden frame, and returns the room inside it.
func (u *UI) Panel(r image.Rectangle) image.Rectangle {
	u.Block(r)
	u.Rim(r.Add(image.Pt(0, 2)), 3, gfx.Night.Fade(.3))
	u.Rim(r, 3, gfx.Ink)
	frame := r.Inset(1)
	u.Rim(frame, 3, gfx.Bark)
	frame.Max.Y--
	u.Rim(frame, 5, gfx.Wood)
	u.Fill(image.Rect(frame.Min.X+2, frame.Min.Y, frame.Max.X-2, frame.Min.Y+1), 0xdca468)
	paper := r.Inset(4)
	u.Rim(paper, 3, gfx.Tan)
	paper.Min.Y++
	u.Round(paper, gfx.Paper)
	return r.Inset(Padding)
}

// Well draws a hollow in a panel, for a portrait or an item.
func (u *UI) Well(r image.Rectangle, color gfx.Color) {
	u.Rim(r, 3, color.Mix(gfx.Bark, .35))
	r.Min.Y++
	u.Round(r.Inset(1), color)
}

// Bar draws a gauge that is filled to a share of 0..1.
func (u *UI) Bar(r image.Rectangle, share float64, color gfx.Color) {
	u.Fill(image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-1, r.Max.Y), gfx.Ink)
	u.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Max.X, r.Max.Y-1), gfx.Ink)
	inside := r.Inset(1)
	filled := CutLeft(&inside, int(float64(inside.Dx())*gfx.Clamp(share)+.5))
	u.Fill(filled, color)
	u.Fill(CutTop(&filled, 1), color.Mix(gfx.White, .5))
}

// Icon draws a clip of the interface sheet in the middle of r. One with several frames plays.
func (u *UI) Icon(r image.Rectangle, name string) {
	u.Sprite(u.Icons.Clip(name).At(0, u.Ticks/8).Body, gfx.Middle(r))
}

// Label draws one line, centred on r's height and aligned within its width. It returns the line's width.
func (u *UI) Label(r image.Rectangle, text string, pen gfx.Pen) int {
	width := u.Font.Width(text, pen.Bold) * pen.Size()
	u.checkFit(text, image.Pt(width, 0), r)
	u.Text(text, grid.VecOf(r.Min.Add(image.Pt(r.Dx()*int(pen.Align)/2, (r.Dy()-gfx.LineHeight*pen.Size()+1)/2))), pen)
	return width
}

// Fitted draws a line that may be too long for its room, cut short if so.
func (u *UI) Fitted(r image.Rectangle, text string, pen gfx.Pen) {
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

// Paragraph draws text wrapped to r's width, from its top.
func (u *UI) Paragraph(r image.Rectangle, text string, pen gfx.Pen) {
	u.Typed(r, text, len(text), pen)
}

// Typed is Paragraph for the first so many characters, which keep their places as more appear.
func (u *UI) Typed(r image.Rectangle, text string, characters int, pen gfx.Pen) {
	u.checkFit(text, u.Font.Measure(text, r.Dx(), pen.Bold), r)
	for text != "" && characters > 0 {
		var line string
		if pen.Align == gfx.Centre {
			line, text = u.Font.BreakEvenly(text, r.Dx(), pen.Bold)
		} else {
			line, text = u.Font.Break(text, r.Dx(), pen.Bold)
		}
		for i := range line {
			if characters--; characters < 0 {
				line = line[:i]
				break
			}
		}
		u.Label(CutTop(&r, gfx.LineHeight), line, pen)
	}
}

// Measure returns the size of a plain paragraph at a width.
func (u *UI) Measure(text string, width int) image.Point {
	return u.Font.Measure(text, width, false)
}

func (u *UI) checkFit(text string, size image.Point, r image.Rectangle) {
	if size.X > r.Dx() || size.Y > max(0, r.Dy()) || !r.In(u.Bounds()) {
		u.Overflow = text
	}
}

// Scrim dims all that is below, and keeps the pointer from it.
func (u *UI) Scrim() {
	u.Block(u.Bounds())
	u.Fill(u.Bounds(), gfx.Night.Fade(.55*gfx.Progress(u.age, 6)))
}

// closeID is that of a dialog's cross. It is for pointers alone, and never takes the focus.
var closeID = ID{Name: "ui.close"}

// Dialog starts a menu: a titled panel over a scrim, with focus. It returns room of the asked size,
// and whether the player closed it: by its cross, by Back, or by a tap outside.
func (u *UI) Dialog(title string, width, height int) (body image.Rectangle, closed bool) {
	const header, cross = 24, 24
	u.Scrim()
	u.Navigate()
	frame := Place(u.Screen, Centre, width+2*Padding, height+header+2*Padding)
	u.blankBand(frame)
	u.Offset.Y = int(10 * (1 - gfx.Overshoot(gfx.Progress(u.age, 10))))
	body = u.Panel(frame)
	heading := CutTop(&body, header)
	heading.Max.Y -= Gap
	u.dialog, u.heading = frame, heading
	u.Label(Place(heading, Centre, width-cross, heading.Dy()), title, gfx.Pen{Color: gfx.Berry, Bold: true, Align: gfx.Centre})
	u.Fill(CutBottom(&heading, 1), gfx.Tan)

	corner := Place(frame.Inset(-Gap), TopRight, cross, cross)
	if u.Device.Points() {
		closed = u.Button(corner, Button{Key: closeID.Name, Icon: "icon/close", IconOnly: true, Kind: Danger})
	} else if !u.covered {
		u.Keycap(gfx.Middle(corner), input.Back)
	}
	return body, closed || u.tappedOutside() || u.Pressed(input.Back)
}

// blankBand paints over a scene's band if a dialog's edge would cut its words in half.
func (u *UI) blankBand(dialog image.Rectangle) {
	band := u.Bounds()
	if band.Max.Y = u.Display.Safe().Min.Y + u.Headroom + 1; u.Headroom > 0 && dialog.Min.Y < band.Max.Y-Gap {
		u.Fill(band, gfx.Night)
	}
}

// tappedOutside reports a tap on the scrim around the dialog.
func (u *UI) tappedOutside() bool {
	p := u.in.Pointer
	return p.Tap && u.captured && u.pressed == ID{} && !p.Pos.Floor().In(u.dialog)
}

// Question starts a Dialog that asks something, and returns the places of its two buttons.
func (u *UI) Question(title, text string) (decline, accept image.Rectangle, closed bool) {
	const width = 260
	body, closed := u.Dialog(title, width, u.Measure(text, width).Y+Padding+u.Row)
	buttons := CutBottom(&body, u.Row)
	u.Paragraph(body, text, gfx.Pen{Align: gfx.Centre})
	return Column(buttons, 0, 2), Column(buttons, 1, 2), closed
}
