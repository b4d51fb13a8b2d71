package gfx

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// Screen is what a scene draws on: the world, and over it labels that keep their size at any zoom.
type Screen struct {
	// Overlay is in interface pixels, and lies under the scene's widgets.
	Overlay *Canvas

	world  *Canvas
	camera *Camera
}

// NewScreen returns an empty screen.
func NewScreen(font *Font) *Screen { return &Screen{Overlay: NewCanvas(font), world: NewCanvas(font)} }

// Reset empties the screen for a new frame.
func (s *Screen) Reset(d Display) {
	s.Overlay.Reset(d.Bounds().Inset(-1))
	s.camera = nil
}

// World starts the picture of the world as a camera sees it, and returns the canvas for it, in
// world pixels. It hides whatever the scenes below have drawn; the scene must paint all of its bounds.
func (s *Screen) World(camera *Camera) *Canvas {
	s.camera = camera
	s.world.Reset(camera.Visible())
	return s.world
}

// Camera returns the one that the world was last drawn through.
func (s *Screen) Camera() *Camera { return s.camera }

// Presenter sends canvases to the graphics card. The zero value is ready to use.
type Presenter struct {
	// buffer holds the world at one pixel a pixel, so that it is painted small and enlarged once.
	buffer   *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32

	mosaicShader *ebiten.Shader
}

// Screen presents a screen's world and overlay.
func (p *Presenter) Screen(target *ebiten.Image, s *Screen, d Display) {
	if s.camera != nil {
		p.world(target, s.world, s.camera)
	}
	p.Canvas(target, s.Overlay, d)
}

// Canvas presents a canvas that is in interface pixels.
func (p *Presenter) Canvas(target *ebiten.Image, c *Canvas, d Display) {
	p.canvas(target, c, grid.Vec{}, d.Scale())
}

func (p *Presenter) world(target *ebiten.Image, c *Canvas, camera *Camera) {
	if camera.Far() {
		p.canvas(target, c, camera.corner(), camera.scale())
		return
	}
	size := c.bounds.Size()
	if p.buffer == nil || size.X > p.buffer.Bounds().Dx() || size.Y > p.buffer.Bounds().Dy() {
		if p.buffer != nil {
			p.buffer.Deallocate()
		}
		// The slack saves a new buffer on every tick of a zoom.
		p.buffer = ebiten.NewImageWithOptions(image.Rectangle{Max: size.Add(size.Div(4))}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	view := p.buffer.RecyclableSubImage(image.Rectangle{Max: size})
	defer view.Recycle()
	p.canvas(view, c, grid.VecOf(c.bounds.Min), 1)

	scale := camera.scale()
	shift := grid.VecOf(c.bounds.Min).Sub(camera.corner())
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, Filter: filterFor(scale), DisableMipmaps: true}
	options.GeoM.Translate(shift.X, shift.Y)
	options.GeoM.Scale(scale, scale)
	target.DrawImage(view, &options)
}

func filterFor(scale float64) ebiten.Filter {
	if off := scale - float64(int(scale+.5)); off*off < 1e-12 {
		return ebiten.FilterNearest
	}
	return ebiten.FilterPixelated
}

func (p *Presenter) canvas(target *ebiten.Image, c *Canvas, origin grid.Vec, scale float64) {
	c.font.upload()
	if c.light != nil {
		p.quads(target, c.quads[:c.lit], origin, scale)
		p.light(target, c, origin, scale)
	}
	p.quads(target, c.quads[c.lit:], origin, scale)
}

// quads draws each run of quads that share a texture in one call.
func (p *Presenter) quads(target *ebiten.Image, quads []quad, origin grid.Vec, scale float64) {
	for i := range quads {
		q := &quads[i]
		first := uint32(len(p.vertices))
		for corner, at := range q.corners {
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: float32((at.X - origin.X) * scale), DstY: float32((at.Y - origin.Y) * scale),
				SrcX: float32(q.source.Min.X + corner&1*q.source.Dx()), SrcY: float32(q.source.Min.Y + corner>>1*q.source.Dy()),
				ColorR: q.color.r, ColorG: q.color.g, ColorB: q.color.b, ColorA: q.color.a,
			})
		}
		p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
		if i+1 == len(quads) || quads[i+1].texture != q.texture {
			p.flush(target, q.texture, ebiten.DrawTrianglesOptions{Filter: filterFor(scale)})
		}
	}
}

func (p *Presenter) flush(target *ebiten.Image, t *texture, options ebiten.DrawTrianglesOptions) {
	if t.mosaic != nil {
		p.mosaic(target, t.mosaic)
	} else {
		options.ColorScaleMode, options.DisableMipmaps = ebiten.ColorScaleModePremultipliedAlpha, true
		target.DrawTriangles32(p.vertices, p.indices, t.upload(), &options)
	}
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

// upload sends the glyphs that were added since the last call.
func (f *Font) upload() {
	if f.fresh.Empty() {
		return
	}
	if f.texture.gpu == nil {
		f.texture.gpu = ebiten.NewImage(f.pixels.Rect.Dx(), f.pixels.Rect.Dy())
	}
	patch := image.NewRGBA(f.fresh)
	draw.Draw(patch, f.fresh, f.pixels, f.fresh.Min, draw.Src)
	part := f.texture.gpu.RecyclableSubImage(f.fresh)
	part.WritePixels(patch.Pix)
	part.Recycle()
	f.fresh = image.Rectangle{}
}
