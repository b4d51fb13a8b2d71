// Package pix is the flat half of the art toolkit: colours and their ramps, noise, pictures drawn
// by code or as text, and the clips that a sheet's recipe lists.
package pix

import (
	"image/color"
	"math"
)

// Colour is 0xRRGGBB. The top byte is transparency, so a plain literal is opaque.
type Colour uint32

// Colours that every picture shares.
const (
	Clear Colour = 0xff000000
	Ink   Colour = 0x33203a
	White Colour = 0xfffdf4
	Dusk  Colour = 0x2a2870 // what shade leans towards
)

func (c Colour) rgb() (r, g, b float64) {
	return float64(c >> 16 & 255), float64(c >> 8 & 255), float64(c & 255)
}

func (c Colour) withRGB(r, g, b float64) Colour {
	channel := func(v float64) Colour { return Colour(max(0, min(255, v+.5))) }
	return c&Clear | channel(r)<<16 | channel(g)<<8 | channel(b)
}

// NRGBA converts c for the image packages.
func (c Colour) NRGBA() color.NRGBA {
	if c >= Clear {
		return color.NRGBA{}
	}
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: ^uint8(c >> 24)}
}

// Alpha returns c with an opacity in 0..1.
func (c Colour) Alpha(opacity float64) Colour {
	return c&^Clear | Colour(255-Clamp(opacity)*255+.5)<<24
}

// Mix returns the colour t of the way from c to d, as opaque as c.
func (c Colour) Mix(d Colour, t float64) Colour {
	r, g, b := c.rgb()
	dr, dg, db := d.rgb()
	return c.withRGB(Lerp(r, dr, t), Lerp(g, dg, t), Lerp(b, db, t))
}

// Shade moves c along its ramp: negative steps are darker and lean to violet, positive ones are
// lighter and lean to yellow.
func (c Colour) Shade(steps int) Colour {
	for ; steps < 0; steps++ {
		h, s, v := c.hsv()
		pale := Clamp(v - 2*s) // creams turn peach rather than grey
		c = c.withHSV(turnHue(h, 255, 8+14*pale), s+(1-s)*.14*min(1, s*5), v*(.86+.08*pale*min(1, s*5))).Mix(Dusk, .07)
	}
	for ; steps > 0; steps-- {
		h, s, v := c.hsv()
		c = c.withHSV(turnHue(h, 55, min(11, 5+h*.06)), s*.97, min(1, v+.1)).Mix(0xfff6d0, .07)
	}
	return c
}

// Edge returns the colour of the outline around c.
func (c Colour) Edge() Colour { return c.Shade(-3).Mix(Ink, .55) }

func turnHue(hue, towards, degrees float64) float64 {
	return hue + max(-degrees, min(degrees, math.Remainder(towards-hue, 360)))
}

func (c Colour) hsv() (h, s, v float64) {
	r, g, b := c.rgb()
	top := max(r, g, b)
	span := top - min(r, g, b)
	switch {
	case span == 0:
		return 0, 0, top / 255
	case top == r:
		h = (g - b) / span
	case top == g:
		h = 2 + (b-r)/span
	default:
		h = 4 + (r-g)/span
	}
	return h * 60, span / top, top / 255
}

func (c Colour) withHSV(h, s, v float64) Colour {
	channel := func(n float64) float64 {
		k := math.Mod(n+h/60+12, 6)
		return 255 * v * (1 - s*Clamp(min(k, 4-k)))
	}
	return c.withRGB(channel(5), channel(3), channel(1))
}
