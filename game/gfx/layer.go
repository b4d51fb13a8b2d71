package gfx

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// layer is a picture of the world that lasts from frame to frame, and is repainted only where
// it has changed. Without a graphics card, that is most of what a frame can save.
type layer struct {
	damage
	// Quads are painted on scratch, where they may spill over the stale tiles' edges. Then either
	// those tiles are copied to picture, or the others from it and the two change places.
	picture, scratch *ebiten.Image
}

// area returns the pixels that the picture holds, from its top left corner on.
func (l *layer) area() image.Rectangle { return l.pixels(l.tiles) }

// update makes the picture that of a canvas, which must paint all of its bounds.
func (l *layer) update(b *brush, c *Canvas) {
	l.begin(c.bounds)
	area := l.area()
	if l.picture == nil || !area.Sub(area.Min).In(l.picture.Bounds()) {
		size := textureSize(area.Size()) // whose slack saves new pictures on every tick of a zoom
		l.picture, l.scratch, l.lastTiles = replace(l.picture, size), replace(l.scratch, size), image.Rectangle{}
	}
	c.survey(&l.damage, 1)
	shift := grid.VecOf(area.Min.Mul(-1))
	stale, kept := l.end()
	if stale > 0 {
		view := l.scratch.RecyclableSubImage(area.Sub(area.Min))
		b.paint(Target{view, shift}, 1, &l.damage, c)
		view.Recycle()
	}
	if last := l.pixels(l.lastTiles).Min; last != area.Min || stale > kept {
		b.tiles(Target{l.scratch, shift}, &l.damage, l.kept, l.picture, last, ebiten.BlendCopy)
		l.picture, l.scratch = l.scratch, l.picture
	} else {
		b.tiles(Target{l.picture, shift}, &l.damage, l.stale, l.scratch, area.Min, ebiten.BlendCopy)
	}
}

// textureSize rounds a size up to powers of two, as the engine does for any texture.
func textureSize(size image.Point) image.Point {
	return image.Pt(1<<bits.Len(uint(size.X-1)), 1<<bits.Len(uint(size.Y-1)))
}

// replace frees a picture, if there is one, and returns a new one.
func replace(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// survey tells a damage of all that the canvas draws.
func (c *Canvas) survey(d *damage, scale float64) {
	add := func(quads []quad) {
		for i := range quads {
			d.add(quads[i].box(scale), quads[i].digest())
		}
	}
	if c.light != nil {
		add(c.quads[:c.lit])
		for q, levels := range c.light.squares() {
			d.add(q.box(scale), digest(0).withColor(levels[0]).withColor(levels[1]).withColor(levels[2]).withColor(levels[3]))
		}
	}
	add(c.quads[c.lit:])
}
