package gfx

import (
	"image"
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

// light multiplies the target by the light. The blend counts the product twice and the levels are
// halved, so that a lamp can make things brighter than they are painted.
func (p *Presenter) light(target ebiten.FinalScreen, c *Canvas, origin grid.Vec, scale float64) {
	const brightest = 1.15
	l := c.light
	row := uint32(l.lattice.Dx() + 1)
	for y := l.lattice.Min.Y; y <= l.lattice.Max.Y; y++ {
		for x := l.lattice.Min.X; x <= l.lattice.Max.X; x++ {
			i := uint32(l.index(x, y))
			level := l.levels[i]
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: float32((float64(x*lightStep) - origin.X) * scale), DstY: float32((float64(y*lightStep) - origin.Y) * scale),
				SrcX: float32(whitePixel.Min.X) + .5, SrcY: float32(whitePixel.Min.Y) + .5,
				ColorR: min(level.r, brightest) / 2, ColorG: min(level.g, brightest) / 2, ColorB: min(level.b, brightest) / 2, ColorA: 1,
			})
			if x < l.lattice.Max.X && y < l.lattice.Max.Y {
				p.indices = append(p.indices, i, i+1, i+row, i+1, i+row+1, i+row)
			}
		}
	}
	p.flush(target, ebiten.DrawTrianglesOptions{Blend: ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}})
}
