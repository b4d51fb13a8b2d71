// Package models holds the people, animals, plants and buildings that several sheets share, at the
// farm's size: a person is about 40 pixels tall. Each sheet's recipe is a package below this one.
package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// The shared palette. Each is the middle of its ramp; light and pix.Colour.Shade give the rest.
const (
	Grass  pix.Colour = 0x8cc152
	Leaf   pix.Colour = 0x55a23f
	Needle pix.Colour = 0x35895e
	Petal  pix.Colour = 0xe68cb0
	Sand   pix.Colour = 0xe9cd92
	Earth  pix.Colour = 0xa06c44
	Water  pix.Colour = 0x54b4d6
	Stone  pix.Colour = 0xaca6b2
	Bark   pix.Colour = 0x96623e
	Wood   pix.Colour = 0xc98f54
	Straw  pix.Colour = 0xf0c660
	Cream  pix.Colour = 0xfcedcb
	Red    pix.Colour = 0xdc4b42
	Tile   pix.Colour = 0xcc5238
	Blue   pix.Colour = 0x4b86cc
	Gold   pix.Colour = 0xfcc22e
	Iron   pix.Colour = 0x5a5670
	Steel  pix.Colour = 0xb9c6d6
	Glass  pix.Colour = 0x9adcf0
	Skin   pix.Colour = 0xffd6ae
)

// Mottled is c with blotches of the next darker shade, about size units across.
func Mottled(c pix.Colour, size float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if p.Noise(size) > .68 {
			return c.Mix(c.Shade(-1), .6)
		}
		return c
	}
}

// Grained is c with upright streaks, for bark and straw.
func Grained(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if sdf.V(p.X, p.Y, p.Z/5).Noise(1.4) > .62 {
			return c.Shade(-1)
		}
		return c
	}
}

// Course returns the colour at (along, up) of staggered blocks, w by h each, with dark joints.
func Course(c pix.Colour, along, up, w, h float64) pix.Colour {
	row := pix.Floor(up / h)
	along = along/w + float64(row)*.5
	if pix.Fract(up/h)*h < 1.1 || pix.Fract(along)*w < 1.3 {
		return c.Shade(-1)
	}
	return pix.Pick(pix.Hash(pix.Floor(along), row, 1), c, c, c.Mix(c.Shade(1), .6), c.Mix(Sand, .25))
}

// Masonry is walls of blocks in c.
func Masonry(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return Course(c, p.X-p.Y, p.Z, 9, 4.6) }
}

// Plank returns the colour at a distance across boards of a given width.
func Plank(c pix.Colour, across, width float64) pix.Colour {
	if pix.Fract(across/width)*width < 1.3 {
		return c.Shade(-1)
	}
	return pix.Pick(pix.Hash(pix.Floor(across/width), 0, 2), c, c.Mix(c.Shade(1), .5))
}
