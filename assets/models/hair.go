package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Hair is a hairstyle.
type Hair int

// The hairstyles.
const (
	Tousled Hair = iota
	Braids
	Balding
)

func (h Hair) model(c pix.Colour) sdf.Model {
	on := func(heading, elevation, radius float64) sdf.Vec { return sdf.Polar(heading, elevation).Mul(radius) }
	lock := func(from, to, low float64) sdf.Shape {
		return sdf.Limb(on(from, 52, 8.2), on(to, low, 9), 2.6, .9)
	}
	back := sdf.Ball(HeadRadius+.7).At(-.6, 0, .3).Slice(sdf.V(1, 0, -.75), .6)
	switch h {
	case Braids:
		braids := sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(
				sdf.Blend(.5, sdf.Ball(2.8).At(-1.5, side*8.6, -5), sdf.Ball(2.4).At(-.5, side*9.4, -8.4), sdf.Ball(1.8).At(.8, side*9.8, -12.4)).In(c),
				sdf.Egg(2, 2, 1.1).At(.3, side*9.7, -10.6).In(Gold))
		})
		return sdf.Group(braids, sdf.Blend(1, back, lock(-5, -52, 14), lock(15, 56, 10), lock(0, -22, 30), lock(10, 30, 30)).In(c))
	case Balding:
		return back.Slice(sdf.V(0, 0, 1), 3.5).Slice(sdf.V(0, 0, -1), 5).In(c)
	default:
		return sdf.Blend(.8, back, lock(-45, -60, 2), lock(-18, -30, 26), lock(12, 2, 22), lock(40, 36, 26), lock(60, 64, 2)).In(c)
	}
}

// BrimmedHat returns a hat with a band and a round brim of a given radius, worn on the back of the head.
func BrimmedHat(c, band pix.Colour, brim float64) sdf.Model {
	crown := sdf.Egg(7.6, 7.6, 7).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < 3.2 {
			return band
		}
		return c
	})
	return sdf.Group(crown, sdf.Egg(brim, brim, 1.4).In(c)).Move(0, 0, 5.8).Pitch(-17)
}

// FeatheredCap returns a pointed woodsman's cap with a turned-up rim.
func FeatheredCap(c, feather pix.Colour) sdf.Model {
	return sdf.Group(
		sdf.Blend(3, sdf.Egg(8.2, 7.8, 5).Slice(sdf.V(0, 0, -1), 0), sdf.Limb(sdf.V(0, 0, 3), sdf.V(-5, 0, 7.4), 3.4, 1.2)).In(c),
		sdf.Blend(2, sdf.Ring(7.8, 1.3), sdf.Limb(sdf.V(7, 0, 0), sdf.V(11, 0, .2), 1.6, .7)).In(c.Shade(-1)),
		sdf.Egg(1.9, .9, 4.6).At(0, 0, 4).In(feather).Pitch(-32).Roll(8).Move(1, 7.4, .5),
	).Move(0, 0, 6).Pitch(-14)
}

// Moustache returns a broad, curled moustache under a round nose.
func Moustache(c, nose pix.Colour) sdf.Model {
	return sdf.Group(
		sdf.Ball(1.7).At(9.3, 0, -2.2).In(nose).With(sdf.Soft),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Curve(sdf.V(8.6, side*1.2, -4.2), sdf.V(8.2, side*4.6, -6), sdf.V(6.8, side*6.8, -3.6), 1.5, .8).In(c)
		}))
}
