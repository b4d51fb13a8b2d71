package ground_test

import (
	"bytes"
	"image"
	"math"
	"testing"

	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

func eachView(t *testing.T, test func(*testing.T, grid.View)) {
	t.Helper()
	for name, view := range map[string]grid.View{"farm": grid.Farm, "frontier": grid.Frontier, "road": grid.Road} {
		t.Run(name, func(t *testing.T) { test(t, view) })
	}
}

// lay draws a layer around the origin as the game does, and fails where two patches overlap.
func lay(t *testing.T, view grid.View, layer ground.Layer, holds func(lattice image.Point) bool) pix.Picture {
	t.Helper()
	land, clip := pix.Blank(image.Rect(-90, -60, 90, 60)), layer.Clip(view)
	for cell := range grid.Cells(image.Rect(-6, -6, 6, 6)) {
		mask := 0
		for bit := range 4 {
			if holds(cell.Add(image.Pt(bit&1, bit>>1))) {
				mask |= 1 << bit
			}
		}
		pivot := view.Project(grid.VecOf(cell)).Round()
		frame := pix.Wrap(cell.X, layer.Period) + layer.Period*pix.Wrap(cell.Y, layer.Period)
		patch := clip.Draw(mask, frame).Body.Move(pivot.X, pivot.Y)
		for at := range grid.Cells(patch.Rect) {
			if patch.Has(at.X, at.Y) && land.Has(at.X, at.Y) {
				t.Fatalf("two patches cover %v", at)
			}
		}
		land.Stamp(patch, 0, 0)
	}
	return land
}

func everywhere(image.Point) bool { return true }

func scattered(c image.Point) bool { return pix.Hash(c.X, c.Y, 1) < .5 }

func TestPatchesTileThePlane(t *testing.T) {
	eachView(t, func(t *testing.T, view grid.View) {
		land := lay(t, view, ground.Layer{Period: 2, Paint: func(ground.Spot) pix.Colour { return pix.Ink }}, everywhere)
		for at := range grid.Cells(land.Rect) {
			if !land.Has(at.X, at.Y) {
				t.Fatalf("no patch covers %v", at)
			}
		}
	})
}

func TestEdgesRunOnAcrossPatches(t *testing.T) {
	// The blue channel records the field, from 0 far outside the layer to about 250 deep inside.
	record := func(s ground.Spot) pix.Colour { return pix.Colour(max(0, s.Ragged(.05, 1)+.45) * 250) }
	eachView(t, func(t *testing.T, view grid.View) {
		land := lay(t, view, ground.Layer{Period: 2, Paint: record}, scattered)
		field := func(at image.Point) float64 { return float64(land.NRGBAAt(at.X, at.Y).B) / 250 }
		for at := range grid.Cells(land.Rect.Inset(1)) {
			for _, next := range []image.Point{at.Add(image.Pt(1, 0)), at.Add(image.Pt(0, 1))} {
				if jump := math.Abs(field(at) - field(next)); jump > .12 {
					t.Fatalf("the field jumps by %.2f from %v to %v", jump, at, next)
				}
			}
		}
		for cell := range view.Covering(land.Rect) {
			if got, want := field(view.Centre(cell).Round()) > .5, scattered(view.Lattice(cell)); got != want {
				t.Errorf("cell %v: covered is %v, want %v", cell, got, want)
			}
		}
	})
}

func TestPaintersKeepTheirContract(t *testing.T) {
	const c = 0x80a060
	for name, paint := range map[string]func(ground.Spot) pix.Colour{
		"lush": ground.Lush(c), "trodden": ground.Trodden(c), "fallow": ground.Fallow(c), "furrows": ground.Furrows(c),
		"shore": ground.Shore(c), "shallows": ground.Shallows(c), "depths": ground.Depths(c),
	} {
		clip := ground.Layer{Period: 2, Paint: paint}.Clip(grid.Farm)
		full := clip.Draw(ground.Full, 0).Body
		if !bytes.Equal(full.Pix, clip.Draw(ground.Full, 0).Body.Pix) {
			t.Errorf("%s paints the same patch in two ways", name)
		}
		if full.NRGBAAt(0, 12).A != 255 {
			t.Errorf("%s leaves the middle of a full patch uncovered", name)
		}
		for frame := range clip.Frames {
			if clip.Draw(1, frame).Body.Has(0, 22) {
				t.Errorf("%s reaches the centre of a cell that does not hold it", name)
			}
		}
	}
}
