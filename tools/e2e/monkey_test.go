//go:build e2e

package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/tools/playtest/monkey"
)

// TestRandomPlayIsDrawn sends the monkey's frames to the graphics card, through resizes and restarts.
func TestRandomPlayIsDrawn(t *testing.T) {
	var shown *game.Game
	var window *game.Window
	troop := monkey.NewTroop(400)
	troop.Draw = func(g *game.Game) {
		if g != shown {
			shown, window = g, game.NewWindow(g)
		}
		size := g.Env().Display.Pixels
		picture := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
		defer picture.Deallocate()
		window.Picture(picture)
		for _, at := range []image.Point{{}, size.Div(2), size.Sub(image.Pt(1, 1))} {
			if _, _, _, alpha := picture.At(at.X, at.Y).RGBA(); alpha != 0xffff {
				t.Errorf("the frame of %v has a hole at %v, in a %T", size, at, g.Scene())
			}
		}
	}
	for seed := range uint64(troop.Starts()) {
		if _, err := troop.Play(seed); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
