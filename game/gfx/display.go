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

// Display describes the window.
type Display struct {
	// Pixels is its size in device pixels, and Density the number of those in a device-independent one.
	Pixels  image.Point
	Density float64
}

// Scale returns the number of device pixels in an interface pixel: the largest whole number that
// leaves room for every screen, or a fraction in a window too small for any.
func (d Display) Scale() float64 {
	fit := min(float64(d.Pixels.X)/MinWidth, float64(d.Pixels.Y)/MinHeight)
	if fit < 1 {
		return fit
	}
	return math.Floor(fit)
}

// Bounds returns the window in interface pixels.
func (d Display) Bounds() image.Rectangle {
	return image.Rect(0, 0, int(float64(d.Pixels.X)/d.Scale()+1e-6), int(float64(d.Pixels.Y)/d.Scale()+1e-6))
}

// Finger returns the size, in interface pixels, of a target that is easy to touch.
// In a window under 360 independent pixels high, it is as large as the screens have room for.
func (d Display) Finger() int {
	const independentPixels, rows = 40, 9
	room := max(independentPixels, (d.Bounds().Dy()+rows-1)/rows)
	return min(room, int(math.Ceil(independentPixels*d.Density/d.Scale())))
}
