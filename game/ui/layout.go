package ui

import "image"

// Layout works by cutting: each call takes a strip off a rectangle and leaves the rest in it.

// Spacing, in interface pixels.
const (
	// Margin lies between the window's edge and a panel.
	Margin = 6
	// Padding lies between a panel's edge and its content.
	Padding = 8
	// Gap lies between neighbours.
	Gap = 4
)

// CutLeft takes a strip off the left of r.
func CutLeft(r *image.Rectangle, width int) image.Rectangle {
	strip := *r
	r.Min.X += width
	strip.Max.X = r.Min.X
	return strip
}

// CutRight takes a strip off the right of r.
func CutRight(r *image.Rectangle, width int) image.Rectangle {
	strip := *r
	r.Max.X -= width
	strip.Min.X = r.Max.X
	return strip
}

// CutTop takes a strip off the top of r.
func CutTop(r *image.Rectangle, height int) image.Rectangle {
	strip := *r
	r.Min.Y += height
	strip.Max.Y = r.Min.Y
	return strip
}

// CutBottom takes a strip off the bottom of r.
func CutBottom(r *image.Rectangle, height int) image.Rectangle {
	strip := *r
	r.Max.Y -= height
	strip.Min.Y = r.Max.Y
	return strip
}

// Column returns the i-th of n equal columns of r, with a Gap between them.
func Column(r image.Rectangle, i, n int) image.Rectangle {
	return image.Rect(r.Min.X+(r.Dx()+Gap)*i/n, r.Min.Y, r.Min.X+(r.Dx()+Gap)*(i+1)/n-Gap, r.Max.Y)
}

// Share returns the i-th of n equal columns of r that touch, as a row of options does.
func Share(r image.Rectangle, i, n int) image.Rectangle {
	return image.Rect(r.Min.X+r.Dx()*i/n, r.Min.Y, r.Min.X+r.Dx()*(i+1)/n, r.Max.Y)
}

// Anchor is one of nine places in a rectangle.
type Anchor int

// The anchors, row by row.
const (
	TopLeft Anchor = iota
	Top
	TopRight
	Left
	Centre
	Right
	BottomLeft
	Bottom
	BottomRight
)

// Place returns a rectangle of a size at an anchor of r.
func Place(r image.Rectangle, anchor Anchor, width, height int) image.Rectangle {
	at := r.Min.Add(image.Pt((r.Dx()-width)*int(anchor%3)/2, (r.Dy()-height)*int(anchor/3)/2))
	return image.Rectangle{at, at.Add(image.Pt(width, height))}
}

// Confine moves r as little as it takes to lie within bounds.
func Confine(r, bounds image.Rectangle) image.Rectangle {
	r = r.Add(image.Pt(min(0, bounds.Max.X-r.Max.X), min(0, bounds.Max.Y-r.Max.Y)))
	return r.Add(image.Pt(max(0, bounds.Min.X-r.Min.X), max(0, bounds.Min.Y-r.Min.Y)))
}
