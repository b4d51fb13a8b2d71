package ui

import (
	"cmp"
	"image"
	"math"
	"unicode/utf8"

	"homeward/game/gfx"
	"homeward/game/sound"
)

// Toast shows a line of news over every scene, for long enough to read it.
func (k *Kit) Toast(text string) {
	k.toast, k.toastAt, k.refusal = text, k.Ticks, false
	k.Sound.Fallback(sound.Toast)
}

// Refuse is Toast for the reason why something cannot be done.
func (k *Kit) Refuse(reason string) {
	k.Toast(reason)
	k.refusal = true
	k.Sound.Play(sound.Refuse)
}

// MoveOn takes the toast away as another screen opens, whose words it would cover. It spares one
// of this very tick, and news that has hardly been seen.
func (k *Kit) MoveOn() {
	const glanceTicks = 45
	if age := k.Ticks - k.toastAt; age >= glanceTicks || k.refusal && age > 0 {
		k.toast = ""
	}
}

// Toasted returns the toast that is on screen, if any.
func (k *Kit) Toasted() string {
	const leastTicks, ticksPerCharacter = 120, 4
	if k.Ticks-k.toastAt > leastTicks+ticksPerCharacter*utf8.RuneCountInString(k.toast) {
		return ""
	}
	return k.toast
}

// ShowToast draws the toast. The shell calls it above all scenes, with the widgets of the top one.
func (u *UI) ShowToast(over *UI) {
	text := u.Toasted()
	if text == "" {
		return
	}
	plate := over.ToastPlace(text)
	const fall = 15
	u.Offset.Y = -int(float64(min(fall, plate.Min.Y)) * (1 - gfx.Overshoot(gfx.Progress(u.Ticks-u.toastAt, 10))))
	u.Paragraph(u.Panel(plate), text, gfx.Pen{Align: gfx.Centre})
	u.Offset.Y = 0
}

// ToastPlace returns where a toast comes to rest over these widgets. Over a dialog that is above it,
// below it or under its heading: whichever leaves the heading clear and hides the least of its buttons.
func (u *UI) ToastPlace(text string) (place image.Rectangle) {
	const narrow, wide, top = 250, 420, 52
	screen := u.Display.Safe().Inset(Gap)
	plate := func(widest, y int) image.Rectangle {
		size := u.Measure(text, widest).Add(image.Pt(2*Padding+Gap, 2*Padding))
		return Place(screen, Top, size.X, size.Y).Add(image.Pt(0, y-screen.Min.Y))
	}
	if u.dialog.Empty() {
		return plate(narrow, u.Display.Safe().Min.Y+Margin+u.Headroom+top)
	}
	least := math.MaxInt
	for _, y := range [...]int{u.dialog.Min.Y - Gap - plate(wide, 0).Dy(), u.dialog.Max.Y + Gap, u.heading.Max.Y + Gap} {
		r, hidden := Confine(plate(wide, y), screen), 0
		for _, t := range u.targets {
			both := t.Rect.Intersect(r)
			hidden += both.Dx() * both.Dy()
		}
		if hidden < least && !r.Overlaps(u.heading) {
			place, least = r, hidden
		}
	}
	return cmp.Or(place, Confine(plate(wide, screen.Max.Y), screen))
}
