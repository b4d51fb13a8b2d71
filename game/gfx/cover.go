package gfx

import (
	"image"

	"homeward/world/grid"
)

// largestCover returns the largest opaque fill of some canvases, such as a dialog's paper. Nothing under it can be seen.
func largestCover(canvases []*Canvas) (cover image.Rectangle) {
	for _, c := range canvases {
		for i := range c.quads {
			if q := &c.quads[i]; q.upright && q.texture == &c.font.texture && q.source == whitePixel && q.color.a == 1 {
				if box := q.box(1); box.Dx()*box.Dy() > cover.Dx()*cover.Dy() {
					cover = box
				}
			}
		}
	}
	return cover
}

// around cuts what a hole leaves of an area into four rectangles, of which any may be empty.
// A pixel that lies only partly between the hole's corners is left.
func around(area image.Rectangle, lo, hi grid.Vec) [4]image.Rectangle {
	hole := image.Rectangle{lo.Mul(-1).Floor().Mul(-1), hi.Floor()}.Intersect(area)
	if hole.Empty() {
		return [4]image.Rectangle{area}
	}
	return [4]image.Rectangle{
		image.Rect(area.Min.X, area.Min.Y, area.Max.X, hole.Min.Y),
		image.Rect(area.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
		image.Rect(hole.Max.X, hole.Min.Y, area.Max.X, hole.Max.Y),
		image.Rect(area.Min.X, hole.Max.Y, area.Max.X, area.Max.Y),
	}
}
