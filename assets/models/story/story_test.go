package story

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"

	"homeward/assets"
)

func TestEveryPictureHasAnOpaqueBackAndLayersOfOneSize(t *testing.T) {
	for _, clip := range slices.Concat(Opening(), Climaxes(), Ending()) {
		t.Run(clip.Name, func(t *testing.T) {
			t.Parallel()
			back := clip.Draw(0, 0).Body
			if !back.Opaque() || back.Rect.Dx() != width {
				t.Errorf("the back covers %v, and opaque is %t", back.Rect, back.Opaque())
			}
			for layer := 1; layer < clip.Frames; layer++ {
				if r := clip.Draw(0, layer).Body.Rect; r != back.Rect {
					t.Errorf("layer %d covers %v, and the back %v", layer, r, back.Rect)
				}
			}
		})
	}
}

func TestEveryClimaxMoves(t *testing.T) {
	for _, clip := range Climaxes() {
		if front := clip.Frames - 1; bytes.Equal(clip.Draw(0, front).Body.Pix, clip.Draw(1, front).Body.Pix) {
			t.Errorf("%s is the same on its first two beats", clip.Name)
		}
	}
}

func TestTheClimaxesFitTheWebDownload(t *testing.T) {
	const budget = 300_000
	sheet, err := fs.ReadFile(assets.Files, "sheets/climax.png")
	if err != nil || len(sheet) > budget {
		t.Errorf("the sheet is %d bytes, of %d: %v", len(sheet), budget, err)
	}
}
