package gfx

import (
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

// front is a layer for all that lies over the world. It is clear where nothing is drawn, never
// scrolls, and is only shown tile by tile. So its tiles are stored like words on a page, in lines
// whose length is a power of two, which halves the texture for most windows.
type front struct {
	damage
	store *ebiten.Image
	// size and scale are those of the last update.
	size  image.Point
	scale float64
}

// update makes the tiles those of some canvases at a scale. It paints them on scratch, which has the size in device pixels.
func (f *front) update(b *brush, scratch *ebiten.Image, size image.Point, scale float64, canvases []*Canvas) {
	f.begin(image.Rectangle{Max: size})
	if size != f.size || scale != f.scale {
		f.size, f.scale, f.lastTiles = size, scale, image.Rectangle{}
		if wanted := f.storeSize(); f.store == nil || f.store.Bounds().Size() != wanted {
			f.store = replace(f.store, wanted)
		}
	}
	for _, c := range canvases {
		c.survey(&f.damage, scale)
	}
	if stale, _ := f.end(); stale == 0 {
		return
	}
	view := scratch.RecyclableSubImage(f.pixels(f.tiles))
	defer view.Recycle()
	b.tiles(Target{Surface: view}, &f.damage, f.stale, f.store, image.Point{}, ebiten.BlendClear)
	b.paint(Target{Surface: view}, scale, &f.damage, canvases...)
	for part, stored := range f.places(f.stale, f.store.Bounds().Dx()) {
		b.addCopy(stored, part, grid.Vec{})
	}
	b.flush(Target{Surface: f.store}, scratch, 1, ebiten.BlendCopy)
}

func (f *front) show(b *brush, target Target) {
	for part, stored := range f.places(f.used, f.store.Bounds().Dx()) {
		b.addCopy(part, stored, target.Shift)
	}
	b.flush(target, f.store, 1, ebiten.BlendSourceOver)
}

// storeSize returns that of a texture which holds every tile.
func (f *front) storeSize() image.Point {
	all := f.pixels(f.tiles).Size()
	size, side := textureSize(all), 1<<f.order
	if half := size.X / 2; half >= side && all.X*all.Y <= half*size.Y {
		size.X = half
	}
	return size
}

// places yields the parts of the screen that a set of tiles covers, each with its place on a store of some width.
func (f *front) places(set tileSet, width int) iter.Seq2[image.Rectangle, image.Rectangle] {
	return func(yield func(part, stored image.Rectangle) bool) {
		all := f.pixels(f.tiles)
		for rest := range f.parts(set, all, 1) {
			for !rest.Empty() {
				along := rest.Min.Y>>f.order*all.Dx() + rest.Min.X
				part, corner := rest, image.Pt(along%width, along/width<<f.order)
				part.Max.X = min(rest.Max.X, rest.Min.X+width-corner.X)
				if !yield(part, part.Add(corner.Sub(part.Min))) {
					return
				}
				rest.Min.X = part.Max.X
			}
		}
	}
}
