package gfx

import (
	"image"

	"homeward/world/grid"
)

// quad is a piece of a texture stretched over four corners: top left, top right, bottom left, bottom right.
type quad struct {
	texture *texture
	source  image.Rectangle
	corners [4]grid.Vec
	color   rgba
	// upright is set if the corners are those of a rectangle of whole pixels, neither turned nor mirrored.
	upright bool
}

// box returns the pixels that the quad may touch at a scale.
func (q *quad) box(scale float64) image.Rectangle {
	lo, hi := q.corners[0], q.corners[3]
	if !q.upright {
		for _, c := range &q.corners {
			lo, hi = grid.V(min(lo.X, c.X), min(lo.Y, c.Y)), grid.V(max(hi.X, c.X), max(hi.Y, c.Y))
		}
	}
	return image.Rectangle{lo.Mul(scale).Floor(), hi.Mul(-scale).Floor().Mul(-1)}
}

// digest is the same for quads that paint the same.
func (q *quad) digest() digest {
	d := q.texture.content.withPoint(q.source.Min).withPoint(q.source.Max).withColor(q.color)
	for _, c := range &q.corners {
		d = d.withFloats(float32(c.X), float32(c.Y))
	}
	return d
}

// divisible reports whether the quad paints just the same pixels at a scale when it is cut into parts.
func (q *quad) divisible(scale float64) bool {
	return q.upright && (q.source == whitePixel || isWhole(scale) && grid.VecOf(q.source.Size()) == q.corners[3].Sub(q.corners[0]))
}

func isWhole(scale float64) bool {
	off := scale - float64(int(scale+.5))
	return off*off < 1e-12
}

func cornersOf(lo, hi grid.Vec) [4]grid.Vec {
	return [4]grid.Vec{lo, {X: hi.X, Y: lo.Y}, {X: lo.X, Y: hi.Y}, hi}
}
