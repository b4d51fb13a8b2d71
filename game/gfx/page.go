package gfx

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/assets/sheet"
)

// pageHeight is the most that every phone and browser takes.
const pageHeight = 4096

// page is the one texture that all sprites and text are drawn from, so that a canvas is one draw call
// and the graphics card's memory stays flat. The font lies at its top, and under that each sheet in
// the order that they were needed. When it is full it starts again. The zero value is ready to use.
type page struct {
	gpu *ebiten.Image
	// tops holds the first row of each sheet, and used counts the rows that they take together.
	tops map[*texture]int
	used int
	band []byte
}

// sync sends the glyphs that were added since the last call.
func (p *page) sync(f *Font) {
	if p.gpu == nil {
		p.gpu = ebiten.NewImageWithOptions(image.Rect(0, 0, sheet.Width, pageHeight), &ebiten.NewImageOptions{Unmanaged: true})
		p.tops, f.fresh = map[*texture]int{}, f.pixels.Rect
	}
	if !f.fresh.Empty() {
		patch := image.NewRGBA(f.fresh)
		draw.Draw(patch, f.fresh, f.pixels, f.fresh.Min, draw.Src)
		p.write(f.fresh, patch.Pix)
		f.fresh = image.Rectangle{}
	}
}

// top returns the row at which a texture begins, and whether it is on the page.
func (p *page) top(t *texture) (row int, there bool) {
	if t.pixels == nil {
		return 0, true
	}
	row, there = p.tops[t]
	return row, there
}

// add puts a sheet on the page, maybe over others, and returns its first row.
func (p *page) add(t *texture) (top int) {
	const bandHeight = 16 // the engine keeps some dozens of the buffers that it is sent
	pixels := t.pixels()
	size := pixels.Rect.Size()
	if fontHeight+p.used+size.Y > pageHeight {
		clear(p.tops)
		p.used = 0
	}
	top = fontHeight + p.used
	p.tops[t], p.used, t.sent = top, p.used+size.Y, true

	var palette [256][4]byte
	for i, c := range pixels.Palette {
		shade, _ := color.RGBAModel.Convert(c).(color.RGBA)
		palette[i] = [4]byte{shade.R, shade.G, shade.B, shade.A}
	}
	if p.band == nil {
		p.band = make([]byte, 4*sheet.Width*bandHeight)
	}
	for y := 0; y < size.Y; y += bandHeight {
		rows := min(bandHeight, size.Y-y)
		indices := pixels.Pix[y*size.X:][:rows*size.X]
		for i, index := range indices {
			*(*[4]byte)(p.band[4*i:]) = palette[index]
		}
		p.write(image.Rect(0, top+y, size.X, top+y+rows), p.band[:4*len(indices)])
	}
	return top
}

func (p *page) write(r image.Rectangle, pixels []byte) {
	part := p.gpu.RecyclableSubImage(r)
	part.WritePixels(pixels)
	part.Recycle()
}
