package gfx

import "image/color"

// Color is 0xRRGGBB with its transparency in the top byte, so that a plain hex constant is opaque.
type Color uint32

// The palette that the interface shares with the sprite sheets.
const (
	White    Color = 0xffffff
	Night    Color = 0x241a30
	Ink      Color = 0x3a2630
	Cream    Color = 0xfff6dc
	Paper    Color = 0xf6e3b8
	Tan      Color = 0xd9b884
	Wood     Color = 0xb5773f
	Bark     Color = 0x6b4028
	Gold     Color = 0xf8c848
	Leaf     Color = 0x5aa04a
	Moss     Color = 0x2f6a3a
	Berry    Color = 0xb8405a
	Brick    Color = 0xd0523e
	Sky      Color = 0xa9dcec
	Lake     Color = 0x4a8fd0
	Pebble   Color = 0xa89c90
	Charcoal Color = 0x6e6260
)

// Fade returns c with its opacity multiplied by alpha, which is clamped to 0..1.
func (c Color) Fade(alpha float64) Color {
	opacity := float64(255-c>>24) * Clamp(alpha)
	return c&White | Color(255-opacity+.5)<<24
}

// Mix returns the colour t of the way from c to d.
func (c Color) Mix(d Color, t float64) (mixed Color) {
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(Lerp(float64(c>>shift&255), float64(d>>shift&255), Clamp(t))+.5) << shift
	}
	return mixed
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255 - uint8(c>>24)}.RGBA()
}

// Gradient returns the colour at t in 0..1 along evenly spaced stops.
func Gradient(stops []Color, t float64) Color {
	t = Clamp(t) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	return stops[i].Mix(stops[i+1], t-float64(i))
}

// rgba is a colour with premultiplied alpha, as vertices take it.
type rgba struct{ r, g, b, a float32 }

func (c Color) rgba() rgba {
	a := float32(255-c>>24) / 255
	k := a / 255
	return rgba{float32(c>>16&255) * k, float32(c>>8&255) * k, float32(c&255) * k, a}
}

// multiplier reads c as a tint, where the zero value changes nothing.
func (c Color) multiplier() rgba {
	if c == 0 {
		return rgba{1, 1, 1, 1}
	}
	return c.rgba()
}

func (c rgba) times(d rgba) rgba { return rgba{c.r * d.r, c.g * d.g, c.b * d.b, c.a * d.a} }
