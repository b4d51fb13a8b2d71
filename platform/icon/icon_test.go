package icon_test

import (
	"image"
	"testing"

	"homeward/platform/icon"
)

func TestOnlyTheRoundIconHasClearCorners(t *testing.T) {
	for _, size := range []int{16, 32, 192, 1024} {
		round := icon.Round.Image(size)
		_, _, _, corner := round.At(0, 0).RGBA()
		_, _, _, middle := round.At(size/2, size/2).RGBA()
		if round.Bounds() != image.Rect(0, 0, size, size) || corner != 0 || middle == 0 {
			t.Errorf("size %d: bounds %v, alpha %d in the corner and %d in the middle", size, round.Bounds(), corner, middle)
		}
	}
	// Apple refuses an icon with an alpha channel, which an opaque picture is saved without.
	if !icon.Maskable.Image(1024).(*image.NRGBA).Opaque() {
		t.Error("the maskable icon has holes")
	}
}
