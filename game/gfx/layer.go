package gfx

import (
	"cmp"
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// layer is a picture of some canvases that lasts from frame to frame, and is repainted only where
// they have changed. Without a graphics card, that is most of what a frame can save.
type layer struct {
	damage
	// Quads are painted on scratch, where they may spill over the stale tiles' edges. Then either
	// those tiles are copied to picture, or the others from it and the two change places.
	picture, scratch *ebiten.Image
	// lent, if set, serves as scratch and never changes places. A layer that has it cannot scroll.
	lent *ebiten.Image
	// scale and wanted are those of the last update that painted everything.
	scale  float64
	wanted image.Rectangle
}

// area returns the pixels that the picture holds, from its top left corner on.
func (l *layer) area() image.Rectangle { return l.pixels(l.tiles) }

// update makes the picture that of some canvases within an area, at a scale. Unless sheer is set, they must paint all of it.
func (l *layer) update(b *brush, area image.Rectangle, scale float64, sheer bool, canvases ...*Canvas) {
	l.begin(area)
	// A lent scratch ends where the area does, so the tiles on its edge were painted only in part.
	if l.makeRoom() || scale != l.scale || l.lent != nil && area != l.wanted {
		l.scale, l.wanted, l.lastTiles = scale, area, image.Rectangle{}
	}
	for _, c := range canvases {
		c.survey(&l.damage, scale)
	}
	stale, kept := l.end()
	if stale > 0 {
		l.repaint(b, sheer, canvases)
	}
	here := l.area().Min
	if last := l.pixels(l.lastTiles).Min; l.lent == nil && (last != here || stale > kept) {
		b.tiles(Target{l.scratch, grid.VecOf(here.Mul(-1))}, &l.damage, l.kept, l.picture, last, ebiten.BlendCopy)
		l.picture, l.scratch = l.scratch, l.picture
	} else {
		b.tiles(Target{l.picture, grid.VecOf(here.Mul(-1))}, &l.damage, l.stale, cmp.Or(l.lent, l.scratch), here, ebiten.BlendCopy)
	}
}

func (l *layer) repaint(b *brush, sheer bool, canvases []*Canvas) {
	area := l.area()
	view := cmp.Or(l.lent, l.scratch).RecyclableSubImage(area.Sub(area.Min))
	defer view.Recycle()
	target := Target{view, grid.VecOf(area.Min.Mul(-1))}
	if sheer {
		b.tiles(target, &l.damage, l.stale, l.picture, area.Min, ebiten.BlendClear)
	}
	b.paint(target, l.scale, &l.damage, canvases...)
}

// makeRoom reports whether it has had to replace the pictures with larger ones.
func (l *layer) makeRoom() bool {
	size := l.area().Size()
	if l.picture != nil && (image.Rectangle{Max: size}).In(l.picture.Bounds()) {
		return false
	}
	replace := func(old *ebiten.Image) *ebiten.Image {
		if old != nil {
			old.Deallocate()
		}
		// The engine rounds a texture up to powers of two in any case, and the slack saves new ones on every tick of a zoom.
		bounds := image.Rect(0, 0, 1<<bits.Len(uint(size.X-1)), 1<<bits.Len(uint(size.Y-1)))
		return ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if l.picture = replace(l.picture); l.lent == nil {
		l.scratch = replace(l.scratch)
	}
	return true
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
