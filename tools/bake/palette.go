package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"homeward/world/grid"
)

// paletteSize is what a PNG can index. An indexed sheet is under half the size of a full-colour
// one, a quarter of it in memory, and several times as quick to decode.
const paletteSize = 256

// swatch is a group of a picture's colours that will share a palette entry: that of its commonest.
type swatch struct {
	color color.NRGBA
	// weight grows more slowly than the number of pixels, so that a rare eye or flower keeps its colour.
	weight float64
	// into is the swatch that this one has joined, if it has.
	into *swatch
	// nearest is the one that is cheapest to merge with, and cost is what that would cost.
	nearest *swatch
	cost    float64
}

// indexed returns a picture with at most paletteSize of its own colours. It merges, again and again,
// the two colours whose difference would be least noticed. Nothing is dithered, and a pixel's
// transparency is never traded for a hue.
func indexed(picture *image.NRGBA) *image.Paletted {
	byColor := map[color.NRGBA]*swatch{}
	for p := range grid.Cells(picture.Rect) {
		c := picture.NRGBAAt(p.X, p.Y)
		if byColor[c] == nil {
			byColor[c] = &swatch{color: c}
		}
		byColor[c].weight++
	}
	swatches := slices.SortedFunc(maps.Values(byColor), func(a, b *swatch) int { return cmp.Compare(packed(a.color), packed(b.color)) })
	for _, s := range swatches {
		s.weight = math.Sqrt(s.weight)
	}
	for len(swatches) > paletteSize {
		swatches = mergeCheapest(swatches)
	}

	out := image.NewPaletted(picture.Rect, nil)
	places := map[*swatch]uint8{}
	for i, s := range swatches {
		out.Palette, places[s] = append(out.Palette, s.color), uint8(i)
	}
	for len(out.Palette) < paletteSize { // or image/png checks every pixel against its length as it decodes
		out.Palette = append(out.Palette, color.NRGBA{A: 255})
	}
	for p := range grid.Cells(picture.Rect) {
		s := byColor[picture.NRGBAAt(p.X, p.Y)]
		for s.into != nil {
			s = s.into
		}
		out.SetColorIndex(p.X, p.Y, places[s])
	}
	return out
}

func mergeCheapest(swatches []*swatch) []*swatch {
	for _, s := range swatches {
		if s.nearest == nil || s.nearest.into != nil {
			s.findNearest(swatches)
		}
	}
	loser := slices.MinFunc(swatches, func(a, b *swatch) int { return cmp.Compare(a.cost, b.cost) })
	keeper := loser.nearest
	if loser.weight > keeper.weight {
		loser, keeper = keeper, loser
	}
	loser.into, keeper.weight, keeper.nearest = keeper, keeper.weight+loser.weight, nil
	return slices.DeleteFunc(swatches, func(s *swatch) bool { return s == loser })
}

func (s *swatch) findNearest(swatches []*swatch) {
	s.cost = math.Inf(1)
	for _, other := range swatches {
		if cost := min(s.weight, other.weight) * float64(difference(s.color, other.color)); other != s && cost < s.cost {
			s.nearest, s.cost = other, cost
		}
	}
}

// difference is a squared distance that counts green most, as the eye does.
func difference(a, b color.NRGBA) int64 {
	const otherKind = 1 << 40
	squared := func(x, y uint8) int64 { return (int64(x) - int64(y)) * (int64(x) - int64(y)) }
	if (a.A == 0) != (b.A == 0) || (a.A == 255) != (b.A == 255) {
		return otherKind
	}
	return 3*squared(a.R, b.R) + 4*squared(a.G, b.G) + 2*squared(a.B, b.B) + 9*squared(a.A, b.A)
}

// packed orders colours by transparency first, which keeps a PNG's table of those short.
func packed(c color.NRGBA) uint32 {
	return uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
}
