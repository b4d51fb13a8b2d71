package gfx

import (
	"image"
	"math"
)

// Every screen is laid out to fit this many interface pixels.
const (
	MinWidth  = 560
	MinHeight = 310
)

// FingerSize is that of a target which is easy to touch, in device-independent pixels.
const FingerSize = 40

// Display describes the window.
type Display struct {
	// Pixels is its size in device pixels, and Density the number of those in a device-independent one.
	Pixels  image.Point
	Density float64
	Insets  Insets
	Size    Size
}

// Resize follows a window whose size is given in device-independent pixels.
func (d *Display) Resize(width, height, density float64) {
	pixels := func(side float64) int { return max(1, int(math.Round(side*density))) }
	d.Pixels, d.Density = image.Pt(pixels(width), pixels(height)), density
}

// Size is how large the player likes the interface.
type Size string

// The sizes.
const (
	Small  Size = "small"
	Normal Size = "normal"
	Large  Size = "large"
)

// Sizes lists the sizes in order.
func Sizes() []Size { return []Size{Small, Normal, Large} }

// Phone reports whether the window has a phone's fine pixels and, one way or the other, its narrowness.
func (d Display) Phone() bool {
	const narrow = 500
	return d.Density > 1 && float64(min(d.Pixels.X, d.Pixels.Y)) < narrow*d.Density
}

// Scale returns the number of device pixels in an interface pixel. Normally that is the largest whole
// number that leaves room for every screen. It is all that there is room for when the interface is
// large, in a window too small for any whole number, and on a phone, whose pixels are too fine to
// show the fraction and whose text would otherwise be tiny.
func (d Display) Scale() float64 {
	const fineDensity, legible = 2, 1.25
	fit := min(float64(d.clear().Dx())/MinWidth, float64(d.clear().Dy())/MinHeight)
	whole := math.Floor(fit)
	switch {
	case fit < 1 || d.Size == Large:
		return fit
	case d.Size == Small:
		return max(1, math.Round(whole*2/3), min(whole, math.Floor(d.Density)))
	case (d.Density >= fineDensity || d.Phone()) && whole < legible*d.Density:
		return fit
	}
	return whole
}

// Bounds returns the window in interface pixels.
func (d Display) Bounds() image.Rectangle {
	return image.Rect(0, 0, int(float64(d.Pixels.X)/d.Scale()+1e-6), int(float64(d.Pixels.Y)/d.Scale()+1e-6))
}

// Finger returns the size, in interface pixels, of a target that is easy to touch.
func (d Display) Finger() int { return int(math.Ceil(FingerSize * d.Density / d.Scale())) }

// Row returns the height of a button: a Finger, as far as every screen has room for that.
func (d Display) Row() int {
	const least, rows, columns = 28, 9, 16
	room := d.Safe().Size()
	return max(least, min(d.Finger(), FingerSize, (room.Y+rows-1)/rows, (room.X+columns-1)/columns))
}
