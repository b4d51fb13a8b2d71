package gfx

import (
	"image"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// lightStep is the distance in pixels between the points at which light is worked out.
const lightStep = 16

// Light is how brightly, and in what colour, each part of a canvas is lit. However many lamps
// shine, it costs the graphics card one pass. The zero value is ready for Reset.
type Light struct {
	// lattice counts in steps, and includes its Max.
	lattice image.Rectangle
	levels  []rgba
}

// Reset lights an area evenly. White shows things as they are.
func (l *Light) Reset(area image.Rectangle, ambient Color) {
	l.lattice = latticeOver(grid.VecOf(area.Min), grid.VecOf(area.Max))
	l.levels = l.levels[:0]
	level := ambient.rgba()
	for range (l.lattice.Dx() + 1) * (l.lattice.Dy() + 1) {
		l.levels = append(l.levels, level)
	}
}

func latticeOver(lo, hi grid.Vec) image.Rectangle {
	return image.Rectangle{lo.Mul(1. / lightStep).Floor(), hi.Mul(1. / lightStep).Floor().Add(image.Pt(1, 1))}
}

func (l *Light) index(x, y int) int {
	return (y-l.lattice.Min.Y)*(l.lattice.Dx()+1) + x - l.lattice.Min.X
}

// Shine adds a lamp whose light fades to nothing at a radius. A faded colour is a weaker lamp.
func (l *Light) Shine(at grid.Vec, radius float64, color Color) {
	reach := grid.V(radius, radius)
	lit, c := latticeOver(at.Sub(reach), at.Add(reach)).Intersect(l.lattice), color.rgba()
	if lit.Empty() {
		return
	}
	for y := lit.Min.Y; y <= lit.Max.Y; y++ {
		for x := lit.Min.X; x <= lit.Max.X; x++ {
			way := grid.V(float64(x), float64(y)).Mul(lightStep).Sub(at)
			near := float32(math.Max(0, 1-way.Dot(way)/(radius*radius)))
			level := &l.levels[l.index(x, y)]
			level.r, level.g, level.b = level.r+c.r*near*near, level.g+c.g*near*near, level.b+c.b*near*near
		}
	}
}

// Illuminate lights all that has been drawn so far. What is drawn afterwards glows by itself.
// A canvas has one light, which must not change until the canvas is presented.
func (c *Canvas) Illuminate(l *Light) { c.light, c.lit = l, len(c.quads) }

// squares yields those between the lattice's points, each with the levels at its corners.
func (l *Light) squares() iter.Seq2[quad, [4]rgba] {
	return func(yield func(quad, [4]rgba) bool) {
		for p := range grid.Cells(l.lattice) {
			lo, above, below := grid.VecOf(p.Mul(lightStep)), l.index(p.X, p.Y), l.index(p.X, p.Y+1)
			square := quad{corners: cornersOf(lo, lo.Add(grid.V(lightStep, lightStep))), upright: true}
			if !yield(square, [4]rgba{l.levels[above], l.levels[above+1], l.levels[below], l.levels[below+1]}) {
				return
			}
		}
	}
}

// light multiplies the target by the light. The blend counts the product twice and the levels are
// halved, so that a lamp can make things brighter than they are painted.
func (b *brush) light(target Target, scale float64, only *damage, l *Light) {
	const brightest = 1.15
	white := Middle(whitePixel)
	// Far from any lamp a row of squares is lit evenly, and one quad will do. even is its level, and end its top right corner.
	even, end := [4]rgba{}, grid.V(math.Inf(1), 0)
	for square, levels := range l.squares() {
		if only != nil && !only.touches(square.box(scale)) {
			continue
		}
		if levels == even && square.corners[0] == end {
			end = square.corners[1]
			last := b.vertices[len(b.vertices)-4:]
			last[1].DstX += float32(lightStep * scale)
			last[3].DstX = last[1].DstX
			b.load.Pixels += lightStep * lightStep * scale * scale
			continue
		}
		if levels == [4]rgba{levels[0], levels[0], levels[0], levels[0]} {
			even, end = levels, square.corners[1]
		}
		b.add(square.corners, scale, target.Shift, white, white, White.rgba())
		for i, level := range levels {
			v := &b.vertices[len(b.vertices)-len(levels)+i]
			v.ColorR, v.ColorG, v.ColorB = min(level.r, brightest)/2, min(level.g, brightest)/2, min(level.b, brightest)/2
		}
	}
	b.flush(target, b.page.gpu, 1, ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	})
}
