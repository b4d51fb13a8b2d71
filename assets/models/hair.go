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
	Bald
	Cropped
	Parted
	Bobbed
	Curly
)

func (h Hair) model(c pix.Colour) sdf.Model {
	on := func(heading, elevation, radius float64) sdf.Vec { return sdf.Polar(heading, elevation).Mul(radius) }
	lock := func(from, to, low float64) sdf.Shape {
		return sdf.Limb(on(from, 48, 7.8), on(to, low, 9.4), 2.5, 1)
	}
	back := sdf.Egg(HeadRadius+.7, HeadRadius+.7, HeadRadius+.2).At(-.6, 0, 0).Slice(sdf.V(1, 0, -.75), .6)
	nape := sdf.Repeat(6, func(i int) sdf.Model {
		heading := 115 + 26*float64(i)
		return sdf.Limb(on(heading, 14, 8), on(heading+6, -20, 10.2), 2.3, .9).In(c)
	})
	switch h {
	case Braids:
		braids := sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(
				sdf.Blend(.5, sdf.Ball(2.8).At(-1.5, side*8.6, -5), sdf.Ball(2.4).At(-.5, side*9.4, -8.4), sdf.Ball(1.8).At(.8, side*9.8, -12.4)).In(c),
				sdf.Egg(2, 2, 1.1).At(.3, side*9.7, -10.6).In(Gold))
		})
		return sdf.Group(braids, sdf.Blend(1, back, lock(-5, -52, 14), lock(15, 56, 10), lock(0, -22, 30), lock(10, 30, 30)).In(c))
	case Balding:
		return back.Slice(sdf.V(0, 0, 1), 6).Slice(sdf.V(0, 0, -1), 5).In(c)
	case Bald:
		return nil
	case Cropped:
		return back.In(c)
	case Parted:
		return sdf.Group(back.In(c), sdf.Pair(func(side float64) sdf.Model {
			return sdf.Curve(on(side*10, 50, 7.8), on(side*52, 34, 9.4), on(side*76, -2, 8.6), 2.2, 1.6).In(c)
		}))
	case Bobbed:
		face := sdf.Box(20, 13.4, 20).At(10, 0, -17).Puff(.6)
		return sdf.Egg(10.2, 10.8, 10.4).At(-.4, 0, 0).Slice(sdf.V(0, 0, -1), 6).Cut(face).In(c)
	case Curly:
		return sdf.Group(back.In(c), sdf.Ball(5).At(0, 0, 8).In(c), sdf.Repeat(22, func(i int) sdf.Model {
			if i < 13 {
				return sdf.Ball(3.5).In(c).To(on(78+17*float64(i), float64(i%2*38-14), 9.4))
			}
			return sdf.Ball(3.3).In(c).To(on(40*float64(i-13), 52, 9))
		}))
	default:
		return sdf.Group(nape, sdf.Blend(.8, back, lock(-50, -64, 0), lock(-18, -32, 27), lock(12, 0, 21), lock(40, 34, 27), lock(62, 68, 0)).In(c))
	}
}

// BrimmedHat returns a hat with a band and a round brim of a given radius, worn on the back of the head.
func BrimmedHat(c, band pix.Colour, brim float64) sdf.Model {
	crown := sdf.Egg(8.4, 8.4, 7).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < 3.2 {
			return band
		}
		return c
	})
	return sdf.Group(crown, sdf.Egg(brim, brim, 1.4).In(c).Facing(sdf.V(0, 0, .9))).Move(0, 0, 5.8).Pitch(-17)
}

// FeatheredCap returns a pointed woodsman's cap with a turned-up rim.
func FeatheredCap(c, feather pix.Colour) sdf.Model {
	return sdf.Group(
		sdf.Blend(3, sdf.Egg(8.8, 8.6, 5.4).Slice(sdf.V(0, 0, -1), 0), sdf.Limb(sdf.V(0, 0, 3), sdf.V(-4.4, 0, 7), 3.4, 1.6)).In(c),
		sdf.Blend(2, sdf.Ring(8.5, 1.3), sdf.Egg(4, 4, .8).At(7.4, 0, 0)).In(c.Shade(-1)),
		sdf.Egg(1.9, 1.5, 4.4).At(0, 0, 4).In(feather).Facing(sdf.V(0, 0, 1)).Pitch(-22).Roll(12).Move(1.5, 8.2, .5),
	).Move(0, 0, 5.8).Pitch(-11)
}

// Moustache returns a broad, curled moustache under a round nose.
func Moustache(c, nose pix.Colour) sdf.Model {
	return sdf.Group(
		sdf.Ball(1.7).At(9.3, 0, -2.2).In(nose).With(sdf.Soft),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Curve(sdf.V(8.6, side*1.2, -4.2), sdf.V(8.2, side*4.6, -6), sdf.V(6.8, side*6.8, -3.6), 1.5, .8).In(c)
		}))
}
