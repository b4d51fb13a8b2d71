package pix_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"homeward/assets/models/pix"
)

func brightness(c pix.Colour) int {
	rgb := c.NRGBA()
	return 3*int(rgb.R) + 6*int(rgb.G) + int(rgb.B)
}

func TestRampsRunFromDarkToLight(t *testing.T) {
	for _, c := range []pix.Colour{0x55a23f, 0xdc4b42, 0x4b86cc, 0xf0c660, 0xaca6b2, 0x96623e, 0x808080} {
		for step := -4; step < 2; step++ {
			if dark, light := c.Shade(step), c.Shade(step+1); brightness(dark) >= brightness(light) {
				t.Errorf("%06x: step %d is %06x, no darker than the next, %06x", c, step, dark, light)
			}
		}
	}
}

func TestTextIsCentredAndOutlined(t *testing.T) {
	const red pix.Colour = 0xff0000
	p := pix.Text(pix.Palette{'r': red}, ".r. rrr .r.").Outlined()
	if want := image.Rect(-2, -2, 3, 3); p.Rect != want {
		t.Errorf("bounds %v, want %v", p.Rect, want)
	}
	for at, want := range map[image.Point]pix.Colour{{0, 0}: red, {1, 0}: red, {1, 1}: red.Edge(), {0, -2}: red.Edge(), {2, 2}: pix.Clear} {
		if got := p.Get(at.X, at.Y); got != want {
			t.Errorf("pixel %v is %08x, want %08x", at, got, want)
		}
	}
}

func TestTextRefusesAnUnknownLetter(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a letter without a colour was drawn")
		}
	}()
	pix.Text(pix.Palette{}, "x")
}

func TestTrimKeepsThePivot(t *testing.T) {
	p := pix.Blank(image.Rect(-9, -9, 9, 9))
	p.Put(3, -4, pix.Ink)
	if got, want := p.Trim().Rect, image.Rect(3, -4, 4, -3); got != want {
		t.Errorf("trimmed to %v, want %v", got, want)
	}
}

func TestTiledNoiseRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Float64Range(-50, 50).Draw(t, "x"), rapid.Float64Range(-50, 50).Draw(t, "y")
		period := rapid.IntRange(1, 9).Draw(t, "period")
		here, there := pix.TiledNoise(x, y, period, 1), pix.TiledNoise(x+float64(period), y-float64(period), period, 1)
		if here < 0 || here > 1 || math.Abs(here-there) > 1e-9 {
			t.Fatalf("%v here and %v a period away", here, there)
		}
	})
}
