package gfx

import (
	"image"
	"math"
)

// Insets is how much of each edge a phone's notch, corners and bars take, in device-independent pixels.
type Insets struct{ Left, Top, Right, Bottom float64 }

// clear returns the window less its insets, in device pixels. No inset takes more than a quarter.
func (d Display) clear() image.Rectangle {
	pixels := func(inset float64, side int) int { return max(0, min(side/4, int(math.Round(inset*d.Density)))) }
	in, w, h := d.Insets, d.Pixels.X, d.Pixels.Y
	return image.Rect(pixels(in.Left, w), pixels(in.Top, h), w-pixels(in.Right, w), h-pixels(in.Bottom, h))
}

// Safe returns the part of Bounds that nothing hides. Maps fill the window, and widgets keep to this.
func (d Display) Safe() image.Rectangle {
	area, scale := d.clear(), d.Scale()
	whole := func(p image.Point) image.Point {
		return image.Pt(int(float64(p.X)/scale+1e-6), int(float64(p.Y)/scale+1e-6))
	}
	return image.Rectangle{Max: whole(area.Size())}.Add(whole(area.Min))
}

// Narrow reports whether the window stands upright and is too slim for text to be read with ease.
func (d Display) Narrow() bool {
	return d.Pixels.Y > d.Pixels.X && float64(d.Pixels.X) < MinWidth*d.Density
}
