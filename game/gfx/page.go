package gfx

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/assets/sheet"
)

const (
	// A page begins with room for all that most scenes show. Its most is what every phone and browser takes.
	leastPageHeight, mostPageHeight = 1024, 4096
	// crowdedFrames is how soon a page must be full again to grow.
	crowdedFrames = 300
	// columnWidth is the step in which the page's width is given out.
	columnWidth = 4
)

// page is the one texture that all sprites and text are drawn from, so that a canvas is one draw call
// and the graphics card's memory stays flat. The font lies at its top. Each sprite is sent when it is
// first drawn, and a page that is full starts again. The zero value is ready to use.
type page struct {
	gpu  *ebiten.Image
	font *Font
	// shifts holds how far each sprite's place on the page is from that on its sheet.
	shifts map[*texture]image.Point
	// taken counts the rows under the font that each column has given out.
	taken [sheet.Width / columnWidth]int
	// sources are the sheets that sprites have come from.
	sources []*picture
	// crowded counts the crowdedFrames down.
	crowded int
	patch   []byte
}

// sync sends the glyphs that were added since the last call.
func (p *page) sync(f *Font) {
	if p.font = f; p.gpu == nil {
		p.shifts = map[*texture]image.Point{}
		p.allocate(leastPageHeight)
	}
	if !f.fresh.Empty() {
		patch := image.NewRGBA(f.fresh)
		draw.Draw(patch, f.fresh, f.pixels, f.fresh.Min, draw.Src)
		p.write(f.fresh, patch.Pix)
		f.fresh = image.Rectangle{}
	}
}

func (p *page) allocate(height int) {
	p.gpu = ebiten.NewImageWithOptions(image.Rect(0, 0, sheet.Width, height), &ebiten.NewImageOptions{Unmanaged: true})
	p.font.fresh = p.font.inUse()
}

// place returns the shift from a texture's own pixels to the page's, having sent them if need be. It fails if the page is full.
func (p *page) place(t *texture) (shift image.Point, ok bool) {
	if t.picture == nil {
		return image.Point{}, true
	}
	if shift, ok = p.shifts[t]; ok {
		return shift, true
	}
	part := t.part.Inset(-sheet.Padding)
	column, row := sheet.Skyline(p.taken[:]).Add((part.Dx()+columnWidth-1)/columnWidth, part.Dy())
	corner := image.Pt(column*columnWidth, fontHeight+row)
	if corner.Y+part.Dy() > p.gpu.Bounds().Dy() {
		return image.Point{}, false
	}
	if !slices.Contains(p.sources, t.picture) {
		p.sources = append(p.sources, t.picture)
	}
	shift = corner.Sub(part.Min)
	p.shifts[t] = shift
	const bandPixels = 1 << 13 // the engine keeps some dozens of the buffers that it is sent
	for band := part; band.Min.Y < part.Max.Y; band.Min.Y = band.Max.Y {
		band.Max.Y = min(part.Max.Y, band.Min.Y+bandPixels/part.Dx())
		p.patch = t.picture.appendColors(p.patch[:0], band)
		p.write(band.Add(shift), p.patch)
	}
	return shift, true
}

// makeRoom empties a full page. One that was full a moment ago is too small for what is on screen, and doubles.
func (p *page) makeRoom() {
	if height := p.gpu.Bounds().Dy(); p.crowded > 0 && height < mostPageHeight {
		p.gpu.Deallocate()
		p.allocate(2 * height)
		p.sync(p.font)
	}
	p.empty()
	p.crowded = crowdedFrames
}

func (p *page) beginFrame() { p.crowded = max(0, p.crowded-1) }

// empty takes every sprite's place away.
func (p *page) empty() {
	clear(p.shifts)
	clear(p.taken[:])
}

// addSome does a frame's share of the work of adding a new scene's sprites, and reports whether there was any.
// Sheets that none of them is from give up their pixels.
func (p *page) addSome(sprites []*texture) bool {
	const share = 1 << 18 // pixels sent, which take a browser under a frame
	var sheets []*picture
	for _, t := range sprites {
		if !slices.Contains(sheets, t.picture) {
			sheets = append(sheets, t.picture)
		}
	}
	for _, old := range p.sources {
		if !slices.Contains(sheets, old) {
			old.decoded = nil
			p.empty()
		}
	}
	p.sources, p.crowded = sheets, 0
	for _, s := range sheets {
		if s.decoded == nil {
			s.pixels()
			return true
		}
	}
	sprites = slices.DeleteFunc(sprites, func(t *texture) bool { _, there := p.shifts[t]; return there })
	slices.SortFunc(sprites, func(a, b *texture) int { return cmp.Compare(b.part.Dy(), a.part.Dy()) }) // they pack best so
	sent := 0
	for _, t := range sprites {
		if _, there := p.shifts[t]; !there && sent < share {
			if _, ok := p.place(t); ok {
				sent += t.part.Dx() * t.part.Dy()
			}
		}
	}
	return sent > 0
}

func (p *page) write(r image.Rectangle, pixels []byte) {
	part := p.gpu.RecyclableSubImage(r)
	part.WritePixels(pixels)
	part.Recycle()
}
