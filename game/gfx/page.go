package gfx

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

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
	// used counts the rows that the shelves take together.
	shelves map[*picture]shelf
	used    int
	band    []byte
}

// shelf is a sheet's place on the page: its first row, and how many of its last rows have yet to be sent.
type shelf struct{ top, unsent int }

// sync sends the glyphs that were added since the last call.
func (p *page) sync(f *Font) {
	if p.gpu == nil {
		p.gpu = ebiten.NewImageWithOptions(image.Rect(0, 0, sheet.Width, pageHeight), &ebiten.NewImageOptions{Unmanaged: true})
		p.shelves, f.fresh = map[*picture]shelf{}, f.pixels.Rect
	}
	if !f.fresh.Empty() {
		patch := image.NewRGBA(f.fresh)
		draw.Draw(patch, f.fresh, f.pixels, f.fresh.Min, draw.Src)
		p.write(f.fresh, patch.Pix)
		f.fresh = image.Rectangle{}
	}
}

// top returns the row at which a texture begins, and whether all of it is on the page.
func (p *page) top(t *texture) (row int, there bool) {
	if t.picture == nil {
		return 0, true
	}
	s, shelved := p.shelves[t.picture]
	return s.top, shelved && s.unsent == 0
}

// add puts a sheet on the page, maybe over others, and returns its first row.
func (p *page) add(picture *picture) (top int) {
	p.shelve(0, picture)
	p.send(picture, pageHeight)
	return p.shelves[picture].top
}

// addSome does a frame's share of the work of adding sheets, and reports whether there was any.
func (p *page) addSome(pictures []*picture) bool {
	const (
		share = 768 // rows decoded or sent, which take a browser about a frame
		spare = 512 // rows for what a scene shows later, such as a portrait
	)
	left := share
	for _, picture := range pictures {
		if picture.decoded == nil && left > share/2 {
			left -= picture.height()
		} else if picture.decoded == nil {
			return true
		}
	}
	p.shelve(spare, pictures...)
	for _, picture := range pictures {
		left -= p.send(picture, max(0, left))
	}
	return left < share
}

// shelve gives sheets their places. If that would not leave some rows spare, all other sheets lose theirs.
func (p *page) shelve(spare int, pictures ...*picture) {
	needed := 0
	for _, picture := range pictures {
		if _, shelved := p.shelves[picture]; !shelved {
			needed += picture.height()
		}
	}
	if needed > 0 && fontHeight+p.used+needed+spare > pageHeight {
		for picture := range p.shelves {
			if !slices.Contains(pictures, picture) {
				picture.decoded = nil
			}
		}
		clear(p.shelves)
		p.used = 0
	}
	for _, picture := range pictures {
		if _, shelved := p.shelves[picture]; !shelved {
			p.shelves[picture] = shelf{top: fontHeight + p.used, unsent: picture.height()}
			p.used += picture.height()
		}
	}
}

// send sends at most so many of a shelved sheet's rows, and returns how many it sent.
func (p *page) send(from *picture, most int) (sent int) {
	const bandHeight = 16 // the engine keeps some dozens of the buffers that it is sent
	pixels, s := from.pixels(), p.shelves[from]
	first, width := from.height()-s.unsent, pixels.Rect.Dx()
	sent = min(most, s.unsent)
	p.shelves[from] = shelf{s.top, s.unsent - sent}

	var palette [256][4]byte
	for i, c := range pixels.Palette {
		shade, _ := color.RGBAModel.Convert(c).(color.RGBA)
		palette[i] = [4]byte{shade.R, shade.G, shade.B, shade.A}
	}
	if p.band == nil {
		p.band = make([]byte, 4*sheet.Width*bandHeight)
	}
	for y := first; y < first+sent; y += bandHeight {
		rows := min(bandHeight, first+sent-y)
		indices := pixels.Pix[y*width:][:rows*width]
		for i, index := range indices {
			*(*[4]byte)(p.band[4*i:]) = palette[index]
		}
		p.write(image.Rect(0, s.top+y, width, s.top+y+rows), p.band[:4*len(indices)])
	}
	return sent
}

func (p *page) write(r image.Rectangle, pixels []byte) {
	part := p.gpu.RecyclableSubImage(r)
	part.WritePixels(pixels)
	part.Recycle()
}
