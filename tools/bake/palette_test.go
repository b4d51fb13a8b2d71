package main

import (
	"image"
	"image/color"
	"testing"

	"homeward/world/grid"
)

func TestIndexingKeepsEdgesAndRareColours(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	for p := range grid.Cells(picture.Rect.Inset(1)) {
		picture.SetNRGBA(p.X, p.Y, color.NRGBA{uint8(60 + p.X), uint8(140 + p.Y), 70, 255})
	}
	exact := map[image.Point]color.NRGBA{{0, 0}: {}, {5, 5}: {250, 20, 20, 255}, {6, 6}: {70, 150, 70, 254}}
	for p, c := range exact {
		picture.SetNRGBA(p.X, p.Y, c)
	}
	got := indexed(picture)
	if len(got.Palette) != paletteSize {
		t.Fatalf("%d colours", len(got.Palette))
	}
	for p := range grid.Cells(picture.Rect) {
		c := color.NRGBAModel.Convert(got.At(p.X, p.Y)).(color.NRGBA)
		if want, isExact := exact[p]; isExact && c != want || difference(c, picture.NRGBAAt(p.X, p.Y)) > 7*5*5 {
			t.Errorf("%v at %v became %v", picture.At(p.X, p.Y), p, c)
		}
	}
}
