package gfx

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/grid"
)

func TestOnlyAnOpaqueFillCovers(t *testing.T) {
	screen, paper := image.Rect(0, 0, 100, 100), image.Rect(20, 20, 60, 70)
	c := NewCanvas(NewFont())
	c.Reset(screen)
	c.Fill(screen, Night.Fade(.6))
	c.Fill(paper, Paper)
	c.Fill(paper.Inset(5), Tan)
	c.Tint = White.Fade(.5)
	c.Fill(screen, Paper)
	if got := largestCover([]*Canvas{c}); got != paper {
		t.Errorf("got %v, want %v", got, paper)
	}
}

func TestEachPixelThatAHoleDoesNotWhollyHideIsPaintedOnce(t *testing.T) {
	area := image.Rect(-6, -4, 6, 4)
	rapid.Check(t, func(t *rapid.T) {
		quarters := func(label string) float64 { return float64(rapid.IntRange(-32, 32).Draw(t, label)) / 4 }
		lo, hi := grid.V(quarters("left"), quarters("top")), grid.V(quarters("right"), quarters("bottom"))
		times := map[image.Point]int{}
		for _, part := range around(area, lo, hi) {
			for p := range grid.Cells(part) {
				times[p]++
			}
		}
		for p := range grid.Cells(area.Inset(-3)) {
			at, want := grid.VecOf(p), 1
			if !p.In(area) || at.X >= lo.X && at.Y >= lo.Y && at.X+1 <= hi.X && at.Y+1 <= hi.Y {
				want = 0
			}
			if times[p] != want {
				t.Fatalf("%v is painted %d times, want %d", p, times[p], want)
			}
		}
	})
}
