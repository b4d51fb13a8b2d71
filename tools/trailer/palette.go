package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"homeward/world/grid"
)

// indexChanges puts frames in one palette, and leaves clear each pixel that is as it was in the frame before.
func indexChanges(frames []*image.RGBA) (indexed []*image.Paletted) {
	shades := commonest(frames)
	palette, unchanged := append(slices.Clone(shades), color.RGBA{}), uint8(len(shades))
	nearest := map[color.RGBA]uint8{}
	shown := slices.Repeat([]uint8{unchanged}, len(frames[0].Pix)/4)
	for _, frame := range frames {
		picture := image.NewPaletted(frame.Rect, palette)
		for c := range grid.Cells(frame.Rect) {
			shade := frame.RGBAAt(c.X, c.Y)
			index, known := nearest[shade]
			if !known {
				index = uint8(shades.Index(shade))
				nearest[shade] = index
			}
			at := picture.PixOffset(c.X, c.Y)
			if picture.Pix[at] = index; shown[at] == index {
				picture.Pix[at] = unchanged
			}
			shown[at] = index
		}
		indexed = append(indexed, picture)
	}
	return indexed
}

// commonest returns the 255 colours that cover most, passing over any that is much like one already taken.
func commonest(frames []*image.RGBA) (palette color.Palette) {
	const size, coarse = 255, 0xf0
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for c := range grid.Cells(frame.Rect) {
			counts[frame.RGBAAt(c.X, c.Y)]++
		}
	}
	shades := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B))
	})
	taken := map[color.RGBA]bool{}
	for _, shade := range shades {
		if like := (color.RGBA{R: shade.R & coarse, G: shade.G & coarse, B: shade.B & coarse}); !taken[like] && len(palette) < size {
			taken[like], palette = true, append(palette, shade)
		}
	}
	return palette
}
