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
	brush brush
	// world is at one pixel a pixel, so that it is painted small and enlarged once.
	world layer
	// front is in device pixels.
	front    front
	canvases []*Canvas
}

// Load returns what has been drawn since the last Prepare began.
func (p *Presenter) Load() Load { return p.brush.load }

// Prepare paints a screen, and over it canvases in interface pixels, for Show. It scribbles on scratch, which is the display's size.
func (p *Presenter) Prepare(s *Screen, d Display, widgets []*Canvas, scratch *ebiten.Image) {
	p.brush.load = Load{}
	p.brush.page.beginFrame()
	if s.camera != nil && !s.camera.Far() {
		p.world.update(&p.brush, s.world)
	}
	p.canvases = append(append(p.canvases[:0], s.Overlay), widgets...)
	p.front.update(&p.brush, scratch, d.Pixels, d.Scale(), p.canvases)
}

// Preload does a frame's share of sending the sprites that a Prepare of the same would need, and reports
// whether there was any.
func (p *Presenter) Preload(s *Screen, widgets []*Canvas) bool {
	canvases := append([]*Canvas{s.Overlay}, widgets...)
	if s.camera != nil {
		canvases = append(canvases, s.world)
	}
	var sprites []*texture
	for _, c := range canvases {
		for i := range c.quads {
			if t := c.quads[i].texture; t.picture != nil {
				sprites = append(sprites, t)
			}
		}
	}
	p.brush.page.sync(s.Overlay.font)
	return p.brush.page.addSome(sprites)
}

// Show draws the screen that was prepared.
func (p *Presenter) Show(target Target, s *Screen) {
	if s.camera != nil {
		p.showWorld(target, s.world, s.camera)
	}
	p.front.show(&p.brush, target)
}

func (p *Presenter) showWorld(target Target, world *Canvas, camera *Camera) {
	scale := camera.scale()
	target.Shift = target.Shift.Sub(camera.corner().Mul(scale))
	if camera.Far() {
		p.brush.paint(target, scale, nil, world)
		return
	}
	var cover image.Rectangle
	if isWhole(scale) { // or the pieces would not meet on whole pixels
		cover = largestCover(p.canvases).Inset(1)
	}
	origin := grid.VecOf(p.world.area().Min)
	for _, part := range around(world.bounds, camera.ToWorld(grid.VecOf(cover.Min)), camera.ToWorld(grid.VecOf(cover.Max))) {
		if lo, hi := grid.VecOf(part.Min), grid.VecOf(part.Max); !part.Empty() {
			p.brush.add(cornersOf(lo, hi), scale, target.Shift, lo.Sub(origin), hi.Sub(origin), White.rgba())
		}
	}
	p.brush.flush(target, p.world.picture, scale, ebiten.BlendCopy)
}
