package sdf

import (
	"math"
	"slices"

	"homeward/assets/models/pix"
)

// Paint gives the colour at a point of a shape, in the shape's own space.
type Paint func(p Vec) pix.Colour

// Finish is how a surface answers light.
type Finish int

// The finishes.
const (
	Matte Finish = iota
	Soft         // skin: one gentle shade, so that faces stay bright
	Shiny        // metal and fruit: a highlight
	Leafy        // foliage: no lines between parts, and only broad shadows
	Unlit        // exactly its paint
	Lit          // windows and lamps: its paint by day, lamplight in the Glow layer
)

// Mark is a small picture pinned to a surface, such as an eye. It is drawn pixel for pixel, on its
// own part only, and only while that spot faces the camera.
type Mark struct {
	At Vec
	// Draw is given the pixels per unit, so that it can choose a picture of a fitting size.
	Draw func(scale float64) pix.Picture
}

// Model is a set of painted shapes. Its methods return changed copies.
type Model []part

type part struct {
	shape  Shape
	paint  Paint
	finish Finish
	marks  []Mark
	lean   Vec // added to the normal, in the shape's own space

	toWorld, toLocal matrix
	origin           Vec
	stretch          float64 // at least the most that toWorld lengthens anything
}

// In returns s in one colour.
func (s Shape) In(c pix.Colour) Model { return s.Painted(func(Vec) pix.Colour { return c }) }

// Painted returns s with a pattern.
func (s Shape) Painted(paint Paint) Model {
	return Model{{shape: s, paint: paint, toWorld: scaling(1, 1, 1), toLocal: scaling(1, 1, 1), stretch: 1}}
}

// Group returns the models as one.
func Group(models ...Model) Model { return slices.Concat(models...) }

// Repeat returns the group of n models.
func Repeat(n int, model func(i int) Model) Model {
	var group Model
	for i := range n {
		group = append(group, model(i)...)
	}
	return group
}

// Pair returns the group of a model made for side -1 and for side +1.
func Pair(model func(side float64) Model) Model { return Group(model(-1), model(1)) }

func (m Model) each(change func(*part)) Model {
	m = slices.Clone(m)
	for i := range m {
		change(&m[i])
	}
	return m
}

// With returns m in another finish.
func (m Model) With(finish Finish) Model { return m.each(func(p *part) { p.finish = finish }) }

// Marked returns m with marks, which are placed in each shape's own space.
func (m Model) Marked(marks ...Mark) Model { return m.each(func(p *part) { p.marks = marks }) }

// Facing returns m lit as if it faced more towards a direction: the longer that is, the more.
// Leaves that all face out of their crown read as one soft mass.
func (m Model) Facing(direction Vec) Model {
	return m.each(func(p *part) { p.lean = p.toWorld.transposed().apply(direction) })
}

// Tint returns m with change applied to all its paint.
func (m Model) Tint(change func(pix.Colour) pix.Colour) Model {
	return m.each(func(p *part) {
		paint := p.paint
		p.paint = func(at Vec) pix.Colour { return change(paint(at)) }
	})
}

// Move returns m shifted.
func (m Model) Move(x, y, z float64) Model { return m.To(Vec{x, y, z}) }

// To returns m with its origin moved to a point.
func (m Model) To(at Vec) Model { return m.each(func(p *part) { p.origin = p.origin.Add(at) }) }

func (m Model) transform(by, inverse matrix, stretch float64) Model {
	return m.each(func(p *part) {
		p.toWorld, p.toLocal = by.after(p.toWorld), p.toLocal.after(inverse)
		p.origin = by.apply(p.origin)
		p.stretch *= stretch
	})
}

func (m Model) rotate(by matrix) Model { return m.transform(by, by.transposed(), 1) }

// Turn returns m turned about the Z axis, from +X towards +Y.
func (m Model) Turn(degrees float64) Model {
	sin, cos := sincos(degrees)
	return m.rotate(matrix{Vec{cos, sin, 0}, Vec{-sin, cos, 0}, Vec{Z: 1}})
}

// Pitch returns m tipped about the Y axis, its top towards +X: a figure bows.
func (m Model) Pitch(degrees float64) Model {
	sin, cos := sincos(degrees)
	return m.rotate(matrix{Vec{cos, 0, -sin}, Vec{Y: 1}, Vec{sin, 0, cos}})
}

// Roll returns m tipped about the X axis, its top towards +Y.
func (m Model) Roll(degrees float64) Model {
	sin, cos := sincos(degrees)
	return m.rotate(matrix{Vec{X: 1}, Vec{0, cos, -sin}, Vec{0, sin, cos}})
}

// Scale returns m resized about the origin.
func (m Model) Scale(k float64) Model { return m.Stretch(k, k, k) }

// Stretch returns m resized along each axis. A negative factor mirrors it.
func (m Model) Stretch(x, y, z float64) Model {
	return m.transform(scaling(x, y, z), scaling(1/x, 1/y, 1/z), max(math.Abs(x), math.Abs(y), math.Abs(z)))
}
