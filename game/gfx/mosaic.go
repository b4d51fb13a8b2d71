package gfx

import (
	"fmt"
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// blockSide is that of the squares of cells in which a mosaic's changes go to the graphics card.
const blockSide = 64

// Mosaic is a colour for each cell of a map. The graphics card keeps it as a picture of one pixel a
// cell and works out the cells' shapes, so it is one quad in any view, however many cells are seen.
// The zero value is ready for Reset.
type Mosaic struct {
	texture texture
	gpu     *ebiten.Image
	pixels  image.RGBA
	// stale holds a flag for each block that the graphics card has yet to see, and used for each that may not be clear.
	stale, used []bool
	blocks      image.Point
	patch       []byte
	// form and gap are how it was last drawn.
	form mosaicForm
	gap  float32
}

// Reset makes the mosaic a size, with every cell clear. At the same size it costs only what was coloured.
func (m *Mosaic) Reset(size image.Point) {
	if size != m.pixels.Rect.Max {
		if m.gpu != nil {
			m.gpu.Deallocate()
		}
		blocks := size.Add(image.Pt(blockSide-1, blockSide-1)).Div(blockSide)
		m.pixels, m.gpu, m.texture.mosaic = *image.NewRGBA(image.Rectangle{Max: size}), nil, m
		m.blocks, m.stale, m.used = blocks, make([]bool, blocks.X*blocks.Y), make([]bool, blocks.X*blocks.Y)
	}
	m.texture.content = m.shaped(digest(0).withPoint(size))
	for i, used := range m.used {
		if used {
			for row := range m.rows(m.block(i)) {
				clear(row)
			}
			m.stale[i], m.used[i] = true, false
		}
	}
}

func (m *Mosaic) block(i int) image.Rectangle {
	return image.Rect(0, 0, blockSide, blockSide).Add(image.Pt(i%m.blocks.X, i/m.blocks.X).Mul(blockSide)).Intersect(m.pixels.Rect)
}

// coloured returns a rectangle outside which every cell is clear.
func (m *Mosaic) coloured() (cells image.Rectangle) {
	for i, used := range m.used {
		if used {
			cells = cells.Union(m.block(i))
		}
	}
	return cells
}

// rows yields the pixels of a block.
func (m *Mosaic) rows(block image.Rectangle) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for y := block.Min.Y; y < block.Max.Y; y++ {
			if !yield(m.pixels.Pix[m.pixels.PixOffset(block.Min.X, y):][:4*block.Dx()]) {
				return
			}
		}
	}
}

// Set colours a cell, which must be on the map.
func (m *Mosaic) Set(c grid.Cell, color Color) {
	alpha, p := 255-color>>24, m.pixels.Pix[m.pixels.PixOffset(c.X, c.Y):][:4]
	p[0], p[1], p[2], p[3] = byte(color>>16&255*alpha/255), byte(color>>8&255*alpha/255), byte(color&255*alpha/255), byte(alpha)
	block := c.Y/blockSide*m.blocks.X + c.X/blockSide
	m.stale[block], m.used[block] = true, true
	m.texture.content = m.texture.content.withPoint(c).with(uint64(color))
}

// Mosaic draws a mosaic's cells in a view. The outer part of each, a share gap of its width, is painted over in grout.
func (c *Canvas) Mosaic(m *Mosaic, view grid.View, gap float64, grout Color) {
	pointsOf := func(r image.Rectangle) [4]image.Point {
		return [4]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
	}
	cells := m.pixels.Rect
	if gap == 0 {
		cells = m.coloured()
	}
	if cells.Empty() {
		return
	}
	var seen, whole image.Rectangle // in lattice steps
	for i, corner := range pointsOf(c.bounds) {
		p, q := view.Unproject(grid.VecOf(corner)).Round(), view.Lattice(pointsOf(cells)[i])
		seen, whole = seen.Union(image.Rectangle{p, p}.Inset(-1)), whole.Union(image.Rectangle{q, q}.Inset(-1))
	}
	source := seen.Intersect(whole)
	var corners [4]grid.Vec
	for i, p := range pointsOf(source) {
		corners[i] = view.Project(grid.VecOf(p))
	}
	m.shape(mosaicForm{hex: view.Sides() > 4, grouted: gap > 0}, float32(gap))
	c.add(&m.texture, source, corners, grout.rgba())
}

// Pattern fills the canvas with copies of an opaque mosaic, whose cells are squares of a side.
func (c *Canvas) Pattern(m *Mosaic, side int) {
	step := float64(side)
	source := image.Rectangle{grid.VecOf(c.bounds.Min).Mul(1 / step).Floor(), grid.VecOf(c.bounds.Max).Mul(1 / step).Floor().Add(image.Pt(1, 1))}
	m.shape(mosaicForm{repeated: true}, 0)
	c.add(&m.texture, source, cornersOf(grid.VecOf(source.Min.Mul(side)), grid.VecOf(source.Max.Mul(side))), White.rgba())
}

// mosaicForm is how a mosaic is drawn. Each form has a shader of its own, since a software
// renderer pays for both sides of a branch in every pixel.
type mosaicForm struct{ hex, grouted, repeated bool }

func (m *Mosaic) shape(form mosaicForm, gap float32) {
	if form != m.form || gap != m.gap {
		m.form, m.gap = form, gap
		m.texture.content = m.shaped(m.texture.content)
	}
}

// shaped adds the form and the gap to a digest.
func (m *Mosaic) shaped(d digest) digest {
	for i, set := range [...]bool{m.form.hex, m.form.repeated} {
		if set {
			d = d.with(uint64(i))
		}
	}
	return d.withFloats(m.gap, 0)
}

// mosaicShader is given a place in lattice steps. It finds the cell there as View.CellAt does, and
// how far out in that cell the place is: 0 at its centre and 1 on its outline.
const mosaicShader = `//kage:unit pixels
package main

const hex, grouted, repeated = %t, %t, %t

func Fragment(_ vec4, src vec2, grout vec4, custom vec4) vec4 {
	p := src - imageSrc0Origin()
	if repeated {
		return imageSrc0UnsafeAt(imageSrc0Origin() + mod(floor(p)+0.5, imageSrc0Size()))
	}
	cell := floor(p + 0.5)
	d := abs(p - cell)
	out := 2 * max(d.x, d.y)
	if hex {
		sum := floor(p.x + p.y + 0.5)
		off := abs(p.x + p.y - sum)
		if d.x > d.y && d.x > off {
			cell.x = sum - cell.y
		} else if d.y > off {
			cell.y = sum - cell.x
		}
		d = p - cell
		out = max(max(abs(2*d.x+d.y), abs(d.x+2*d.y)), abs(d.x-d.y))
		cell.x += floor(cell.y / 2)
	}
	color := imageSrc0UnsafeAt(imageSrc0Origin() + clamp(cell+0.5, vec2(0.5), imageSrc0Size()-0.5))
	if grouted {
		// The grout fades out where a cell is only a few pixels wide.
		pixel := 1.5 * max(fwidth(p.x), fwidth(p.y))
		over := grout * clamp((out-1+custom.x)/pixel+0.5, 0, min(1, 2*custom.x/pixel)) * clamp(2-4*pixel, 0, 1)
		color = over + color*(1-over.a)
	}
	inside := step(vec2(0), cell) - step(imageSrc0Size(), cell)
	return color * inside.x * inside.y
}
`

func (b *brush) mosaic(target ebiten.FinalScreen, m *Mosaic) {
	shader := b.mosaicShaders[m.form]
	if shader == nil {
		var err error
		if shader, err = ebiten.NewShader(fmt.Appendf(nil, mosaicShader, m.form.hex, m.form.grouted, m.form.repeated)); err != nil {
			panic(err) // the shader is part of the program
		}
		if b.mosaicShaders == nil {
			b.mosaicShaders = map[mosaicForm]*ebiten.Shader{}
		}
		b.mosaicShaders[m.form] = shader
	}
	for i := range b.vertices {
		b.vertices[i].Custom0 = m.gap
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{m.upload()}}
	if m.form.repeated {
		options.Blend = ebiten.BlendCopy
	}
	target.DrawTrianglesShader32(b.vertices, b.indices, shader, &options)
	b.sent()
}

func (m *Mosaic) upload() *ebiten.Image {
	if m.gpu == nil {
		m.gpu = ebiten.NewImageWithOptions(m.pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for i, stale := range m.stale {
		if !stale {
			continue
		}
		block := m.block(i)
		m.patch = m.patch[:0]
		for row := range m.rows(block) {
			m.patch = append(m.patch, row...)
		}
		part := m.gpu.RecyclableSubImage(block)
		part.WritePixels(m.patch)
		part.Recycle()
	}
	clear(m.stale)
	return m.gpu
}
