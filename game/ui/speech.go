package ui

import (
	"image"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
)

// PortraitSide is that of a face's hollow.
const PortraitSide = 58

// Typing is a text that appears letter by letter. The zero value is at its start.
type Typing struct {
	// Age counts the calls of Read.
	Age     int
	hurried bool
}

func (t *Typing) shown(text string) int {
	const charactersPerTick = 2
	if t.hurried {
		return len(text)
	}
	return t.Age * charactersPerTick
}

// Finished reports whether all of the text has appeared.
func (t *Typing) Finished(text string) bool { return t.shown(text) >= utf8.RuneCountInString(text) }

// Read lets a tick pass, and takes a press anywhere, or Back: the first finishes the text, and the next is reported.
func (t *Typing) Read(u *UI, id, text string) (onward bool) {
	t.Age++
	if !u.Area(ID{Name: id}, u.Bounds(), input.Confirm).Clicked && !u.Pressed(input.Back) {
		return false
	}
	onward, t.hurried = t.Finished(text), true
	return onward
}

// Write draws as much as has appeared.
func (t *Typing) Write(u *UI, r image.Rectangle, text string, pen gfx.Pen) {
	u.Typed(r, text, t.shown(text), pen)
}

// PromptWidth returns the room that a Typing's Prompt takes: a key's name is wider than the pointer's arrow.
func (u *UI) PromptWidth() int {
	if u.Device.Points() {
		return IconSide
	}
	return max(IconSide, u.keycapWidth(input.Confirm))
}

// Prompt shows how to go on, once the text is finished. r is to be PromptWidth wide.
func (t *Typing) Prompt(u *UI, r image.Rectangle, text string) {
	switch {
	case !t.Finished(text):
	case u.Device.Points():
		u.Icon(r.Add(image.Pt(int(1.5*gfx.Wave(u.Ticks, 40)), 0)), "icon/play")
	default:
		u.checkFit(u.KeyName(input.Confirm), image.Pt(u.keycapWidth(input.Confirm), 0), r)
		u.Keycap(gfx.Middle(r), input.Confirm)
	}
}

// Portrait draws a face in a hollow.
func (u *UI) Portrait(r image.Rectangle, face gfx.Sprite, tint gfx.Color) {
	u.Well(r, gfx.Sky)
	u.Centred(face, r.Inset(1), tint)
}

// Speech draws the box in which someone speaks. It returns the box, and the room after the name.
func (u *UI) Speech(t *Typing, face gfx.Sprite, name, text string) (panel, heading image.Rectangle) {
	// The box grows with the prompt, so that lines break alike on every device.
	const width, height = 414, 62
	prompt := u.PromptWidth()
	panel = Place(u.Screen, Bottom, width+prompt, height+2*Padding)
	body := u.Panel(panel)
	u.Portrait(Place(CutLeft(&body, PortraitSide+Padding), TopLeft, PortraitSide, PortraitSide), face, 0)
	heading = CutTop(&body, gfx.LineHeight+Gap)
	CutLeft(&heading, u.Label(heading, name, gfx.Pen{Color: gfx.Berry, Bold: true})+Padding)
	t.Prompt(u, Place(CutRight(&body, prompt), Bottom, prompt, IconSide), text)
	if t.Write(u, body, text, gfx.Pen{}); !t.Finished(text) {
		u.babble(name)
	}
	return panel, heading
}

// babble gives a speaker a voice, at a pitch that their name decides.
func (u *UI) babble(name string) {
	const lowest, span = -7, 15
	pitch := 0
	for _, letter := range name {
		pitch += int(letter)
	}
	u.Sound.PlayShot(sound.Shot{Effect: sound.Voice, Pitch: float64(lowest + pitch%span)})
}
