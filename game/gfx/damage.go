package gfx

import (
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"
)

// digest is a hash of things in order.
type digest uint64

func (d digest) with(n uint64) digest {
	const goldenRatio = 0x9e3779b97f4a7c15
	d = (d ^ digest(n) + 1) * goldenRatio
	return d ^ d>>32
}

func (d digest) withPoint(p image.Point) digest { return d.with(uint64(p.X)<<32 ^ uint64(uint32(p.Y))) }

func (d digest) withFloats(a, b float32) digest {
	return d.with(uint64(math.Float32bits(a))<<32 | uint64(math.Float32bits(b)))
}

func (d digest) withColor(c rgba) digest { return d.withFloats(c.r, c.g).withFloats(c.b, c.a) }

// tileSet has a word for each row of a damage's tiles, with a bit for each tile.
type tileSet []uint64

// damage finds what has changed in a picture since the last frame, with no help from the scene.
// It cuts the picture into square tiles and hashes all that is drawn on each. The tiles are fixed
// to the world, so most of them outlast a move of the view. The zero value is ready for begin.
type damage struct {
	// A tile's side is 1<<order pixels.
	order            int
	tiles, lastTiles image.Rectangle
	sums, lastSums   []digest
	// Tiles that have anything on them are used, and either stale or kept.
	used, stale, kept tileSet
}

// begin starts a frame that shows an area.
func (d *damage) begin(area image.Rectangle) {
	const leastOrder, mostColumns = 4, 64
	order := max(leastOrder, bits.Len(uint(area.Dx()/(mostColumns-2))))
	if order != d.order {
		d.order, d.tiles = order, image.Rectangle{}
	}
	d.lastTiles, d.tiles = d.tiles, d.under(area)
	d.lastSums, d.sums = d.sums, d.lastSums
	d.sums = append(d.sums[:0], make([]digest, d.tiles.Dx()*d.tiles.Dy())...)
}

// under returns the tiles that some pixels touch.
func (d *damage) under(r image.Rectangle) image.Rectangle {
	return image.Rectangle{image.Pt(r.Min.X>>d.order, r.Min.Y>>d.order), image.Pt((r.Max.X-1)>>d.order+1, (r.Max.Y-1)>>d.order+1)}
}

// within is under for the frame's tiles only, counted from its first.
func (d *damage) within(r image.Rectangle) image.Rectangle {
	return d.under(r).Sub(d.tiles.Min).Intersect(image.Rectangle{Max: d.tiles.Size()})
}

// pixels returns what some tiles cover.
func (d *damage) pixels(tiles image.Rectangle) image.Rectangle {
	return image.Rectangle{tiles.Min.Mul(1 << d.order), tiles.Max.Mul(1 << d.order)}
}

// add notes that something is drawn within a box.
func (d *damage) add(box image.Rectangle, what digest) {
	tiles, columns := d.within(box), d.tiles.Dx()
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row := d.sums[y*columns:][tiles.Min.X:tiles.Max.X]
		for x, sum := range row {
			row[x] = sum.with(uint64(what))
		}
	}
}

// end compares the frame with the last, and counts the tiles of each kind.
func (d *damage) end() (stale, kept int) {
	d.used, d.stale, d.kept = d.used[:0], d.stale[:0], d.kept[:0]
	for y := range d.tiles.Dy() {
		var used, same uint64
		for x, sum := range d.sums[y*d.tiles.Dx():][:d.tiles.Dx()] {
			if sum == 0 {
				continue
			}
			used |= 1 << x
			tile := d.tiles.Min.Add(image.Pt(x, y))
			if last := tile.Sub(d.lastTiles.Min); tile.In(d.lastTiles) && d.lastSums[last.Y*d.lastTiles.Dx()+last.X] == sum {
				same |= 1 << x
			}
		}
		d.used, d.stale, d.kept = append(d.used, used), append(d.stale, used&^same), append(d.kept, same)
		stale, kept = stale+bits.OnesCount64(used&^same), kept+bits.OnesCount64(same)
	}
	return stale, kept
}

// parts yields rectangles of whole tiles that do not overlap, and hold all of a set's tiles under a box.
// Each is up to band tiles high. With a band of 1 they hold no others; a wider one gives fewer rectangles.
func (d *damage) parts(set tileSet, box image.Rectangle, band int) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		tiles := d.within(box)
		columns := columnsOf(tiles)
		for y := tiles.Min.Y; y < tiles.Max.Y; {
			top, bottom, found := y, y, set[y]&columns
			for y++; found != 0 && y < min(top+band, tiles.Max.Y); y++ {
				if row := set[y] & columns; row != 0 {
					bottom, found = y, found|row
				}
			}
			for found != 0 {
				left := bits.TrailingZeros64(found)
				right := left + bits.TrailingZeros64(^(found >> left))
				found = found >> right << right
				if !yield(d.pixels(image.Rectangle{image.Pt(left, top), image.Pt(right, bottom+1)}.Add(d.tiles.Min))) {
					return
				}
			}
		}
	}
}

// touches reports whether a box lies on any stale tile.
func (d *damage) touches(box image.Rectangle) bool {
	tiles := d.within(box)
	return slices.ContainsFunc(d.stale[tiles.Min.Y:tiles.Max.Y], func(row uint64) bool { return row&columnsOf(tiles) != 0 })
}

func columnsOf(tiles image.Rectangle) uint64 { return 1<<tiles.Max.X - 1<<tiles.Min.X }
