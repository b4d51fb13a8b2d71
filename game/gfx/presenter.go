package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// Target is where a frame is shown: the window's own surface, or any picture.
type Target struct {
	Surface ebiten.FinalScreen
	// Shift moves all that is shown, in device pixels: up, for instance, from under a phone's keyboard.
	Shift grid.Vec
}

// Presenter sends canvases to the graphics card. The zero value is ready to use.
type Presenter struct {
	// Calls counts the draw calls since the last Prepare.
	Calls int

	// buffer holds the world at one pixel a pixel, so that it is painted small and enlarged once.
	buffer   *ebiten.Image
	page     page
	vertices []ebiten.Vertex
	indices  []uint32

	mosaicShader *ebiten.Shader
}

// Prepare begins a frame by painting a screen's world, which Screen then shows.
func (p *Presenter) Prepare(s *Screen) {
	p.Calls = 0
	if s.camera == nil || s.camera.Far() {
		return
	}
	size := s.world.bounds.Size()
	if p.buffer == nil || size.X > p.buffer.Bounds().Dx() || size.Y > p.buffer.Bounds().Dy() {
		if p.buffer != nil {
			p.buffer.Deallocate()
		}
		// The slack saves a new buffer on every tick of a zoom.
		p.buffer = ebiten.NewImageWithOptions(image.Rectangle{Max: size.Add(size.Div(4))}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	view := p.buffer.RecyclableSubImage(image.Rectangle{Max: size})
	defer view.Recycle()
	p.canvas(Target{Surface: view}, s.world, grid.VecOf(s.world.bounds.Min), 1)
}

// Screen shows a prepared screen's world and overlay.
func (p *Presenter) Screen(target Target, s *Screen, d Display) {
	switch {
	case s.camera == nil:
	case s.camera.Far():
		p.canvas(target, s.world, s.camera.corner(), s.camera.scale())
	default:
		p.enlarge(target, s.world.bounds, s.camera)
	}
	p.Canvas(target, s.Overlay, d)
}

// Canvas shows a canvas that is in interface pixels.
func (p *Presenter) Canvas(target Target, c *Canvas, d Display) {
	p.canvas(target, c, grid.Vec{}, d.Scale())
}

func (p *Presenter) enlarge(target Target, world image.Rectangle, camera *Camera) {
	view := p.buffer.RecyclableSubImage(image.Rectangle{Max: world.Size()})
	defer view.Recycle()
	scale := camera.scale()
	shift := grid.VecOf(world.Min).Sub(camera.corner())
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, Filter: filterFor(scale), DisableMipmaps: true}
	options.GeoM.Translate(shift.X, shift.Y)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(target.Shift.X, target.Shift.Y)
	target.Surface.DrawImage(view, &options)
	p.Calls++
}

func filterFor(scale float64) ebiten.Filter {
	if off := scale - float64(int(scale+.5)); off*off < 1e-12 {
		return ebiten.FilterNearest
	}
	return ebiten.FilterPixelated
}

func (p *Presenter) canvas(target Target, c *Canvas, origin grid.Vec, scale float64) {
	origin = origin.Sub(target.Shift.Mul(1 / scale))
	p.page.sync(c.font)
	if c.light != nil {
		p.quads(target.Surface, c.quads[:c.lit], origin, scale)
		p.light(target.Surface, c, origin, scale)
	}
	p.quads(target.Surface, c.quads[c.lit:], origin, scale)
}

// quads draws a list in one call, unless a mosaic or a sheet that is not on the page comes between.
func (p *Presenter) quads(target ebiten.FinalScreen, quads []quad, origin grid.Vec, scale float64) {
	options := ebiten.DrawTrianglesOptions{Filter: filterFor(scale)}
	var last *texture
	top := 0
	for i := range quads {
		q := &quads[i]
		if q.texture != last {
			var there bool
			if top, there = p.page.top(q.texture); !there || q.texture.mosaic != nil {
				p.flush(target, options)
			}
			if last = q.texture; !there {
				top = p.page.add(q.texture)
			}
		}
		first := uint32(len(p.vertices))
		for corner, at := range q.corners {
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: float32((at.X - origin.X) * scale), DstY: float32((at.Y - origin.Y) * scale),
				SrcX: float32(q.source.Min.X + corner&1*q.source.Dx()), SrcY: float32(top + q.source.Min.Y + corner>>1*q.source.Dy()),
				ColorR: q.color.r, ColorG: q.color.g, ColorB: q.color.b, ColorA: q.color.a,
			})
		}
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
		if q.texture.mosaic != nil {
			p.mosaic(target, q.texture.mosaic)
			p.sent()
		}
	}
	p.flush(target, options)
}

func (p *Presenter) flush(target ebiten.FinalScreen, options ebiten.DrawTrianglesOptions) {
	if len(p.indices) > 0 {
		options.ColorScaleMode, options.DisableMipmaps = ebiten.ColorScaleModePremultipliedAlpha, true
		target.DrawTriangles32(p.vertices, p.indices, p.page.gpu, &options)
		p.sent()
	}
}

func (p *Presenter) sent() {
	p.Calls++
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}
