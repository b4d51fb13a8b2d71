package gfx

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/grid"
)

func covered(size image.Point) *front {
	f := &front{}
	f.begin(image.Rectangle{Max: size})
	f.add(image.Rectangle{Max: size}, 1)
	f.end()
	return f
}

func TestEveryTileOfTheFrontHasItsOwnPlaceInTheStore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := covered(image.Pt(rapid.IntRange(1, 4096).Draw(t, "width"), rapid.IntRange(1, 4096).Draw(t, "height")))
		store, taken := image.Rectangle{Max: f.storeSize()}, map[image.Point]bool{}
		for part, stored := range f.places(f.used, store.Dx()) {
			if !stored.In(store) || stored.Size() != part.Size() {
				t.Fatalf("%v is stored at %v in %v", part, stored, store)
			}
			for tile := range grid.Cells(f.under(stored)) {
				if taken[tile] {
					t.Fatalf("two tiles are stored at %v", tile)
				}
				taken[tile] = true
			}
		}
		if len(taken) != f.tiles.Dx()*f.tiles.Dy() {
			t.Errorf("%d places for the tiles %v", len(taken), f.tiles)
		}
	})
}

func TestCommonWindowsNeedHalfATexture(t *testing.T) {
	for window, want := range map[image.Point]image.Point{{1280, 720}: {1024, 1024}, {1920, 1080}: {1024, 2048}} {
		if got := covered(window).storeSize(); got != want {
			t.Errorf("%v: got %v, want %v", window, got, want)
		}
	}
}
