//go:build !js

package desktop

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"homeward/game/store"
)

func TestAWindowNeverOpensOffScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		monitor := image.Pt(rapid.IntRange(640, 4000).Draw(t, "width"), rapid.IntRange(360, 3000).Draw(t, "height"))
		p := rapid.Make[placement]().Draw(t, "stored").within(monitor)
		if r := image.Rect(p.X, p.Y-20, p.X+p.Width, p.Y+p.Height); !r.In(image.Rectangle{Max: monitor}) || min(p.Width, p.Height) < leastSide {
			t.Fatalf("the window and its title bar are at %v", r)
		}
	})
}

func TestAWindowOpensWhereItWasLeft(t *testing.T) {
	monitor, medium := image.Pt(1920, 1080), store.Memory{}
	left := placement{Monitor: 1, X: 100, Y: 50, Width: 800, Height: 600, Maximised: true}
	left.write(medium)
	if got := readPlacement(medium).within(monitor); got != left {
		t.Errorf("left at %+v, opens at %+v", left, got)
	}
	medium[placementName] = []byte(`{"x": 5, "width": "wide"}`)
	if got := readPlacement(medium).within(monitor); got != (placement{X: 320, Y: 180, Width: 1280, Height: 720}) {
		t.Errorf("after a damaged file it opens at %+v", got)
	}
}
