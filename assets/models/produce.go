package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Sprig is the green of young leaves.
const Sprig pix.Colour = 0x62b848

// Blade returns a leaf with a pale rib that grows from the origin, leaning from upright towards +X.
func Blade(c pix.Colour, long, wide, lean float64) sdf.Model {
	return sdf.Egg(.9, wide/2, long/2).At(0, 0, long/2).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Y) < .45 && wide > 4 {
			return c.Shade(1)
		}
		return c
	}).Facing(sdf.V(0, 0, .6)).Pitch(lean)
}

// Around returns n copies of a model, turned evenly about the Z axis.
func Around(n int, m sdf.Model) sdf.Model {
	return sdf.Repeat(n, func(i int) sdf.Model { return m.Turn(360 * float64(i) / float64(n)) })
}

// Turnip returns a turnip whose bulb is centred on the origin.
func Turnip() sdf.Model {
	bulb := sdf.Blend(3, sdf.Egg(6.4, 6.4, 5.6), sdf.Limb(sdf.V(0, 0, -4), sdf.V(0, 0, -9), 1.6, .5))
	return sdf.Group(
		bulb.Painted(func(p sdf.Vec) pix.Colour {
			return pix.Pick((p.Z+p.Noise(2))/7, Cream.Mix(pix.White, .6), 0xeaa8d4, 0xb855b0, 0xb855b0)
		}).With(sdf.Shiny),
		Around(3, Blade(Sprig, 11, 5, 26)).Turn(30).Move(0, 0, 4.4))
}

// Ear returns a stalk of wheat from the origin to a tip, with its ear in c.
func Ear(c pix.Colour, tip sdf.Vec) sdf.Model {
	return sdf.Group(
		sdf.Limb(sdf.Vec{}, tip.Mul(.7), .8, .7).In(c.Mix(c.Shade(-1), .6)).With(sdf.Unlit),
		sdf.Limb(tip.Mul(.68), tip, 1.8, 1).Painted(func(p sdf.Vec) pix.Colour {
			return pix.Pick(pix.Fract((p.Z+p.X)/2.4), c, c.Shade(1))
		}).Facing(sdf.V(0, 0, .7)).With(sdf.Leafy))
}

// Sheaf returns a tied bundle of wheat, with its waist on the origin.
func Sheaf() sdf.Model {
	return sdf.Group(
		sdf.Cone(4, 1.8, 8).At(0, 0, -8).Painted(Grained(Straw)),
		sdf.Cone(1.8, 3.4, 6).Painted(Grained(Straw)),
		sdf.Ring(2.2, 1.2).In(Red),
		Ear(Gold, sdf.V(0, 0, 15)), Around(6, Ear(Gold, sdf.V(6.4, 0, 12))))
}

// Cabbage returns a cabbage that sits on the origin.
func Cabbage() sdf.Model {
	veined := func(c pix.Colour) sdf.Paint {
		return func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Y) < .5 || pix.Fract((p.Z-math.Abs(p.Y))/3.4) < .22 {
				return c.Shade(1)
			}
			return c
		}
	}
	return sdf.Group(
		sdf.Ball(6.4).At(0, 0, 7).In(0xbfe48c).With(sdf.Shiny),
		Around(3, sdf.Egg(2.8, 5.6, 5.4).Painted(veined(0x8ccc6c)).Pitch(-10).Move(4.6, 0, 6)).Turn(20),
		Around(5, sdf.Egg(1.5, 5.2, 5).Painted(veined(0x44a068)).Pitch(42).Move(8, 0, 3.6)))
}

// Strawberry returns one large berry around the origin.
func Strawberry() sdf.Model {
	seeded := func(p sdf.Vec) pix.Colour {
		row := math.Floor(p.Z / 3)
		if pix.Fract(p.Z/3) < .36 && pix.Fract(p.Turns()*9+row/2) < .24 {
			return 0xffe08a
		}
		return 0xe8343f
	}
	return sdf.Group(
		sdf.Blend(4, sdf.Egg(7.4, 7.4, 5.4).At(0, 0, 2), sdf.Ball(3.4).At(0, 0, -5)).Painted(seeded).With(sdf.Shiny),
		Around(6, Blade(Sprig, 7, 3.6, 98)).Move(0, 0, 8),
		sdf.Limb(sdf.V(0, 0, 7), sdf.V(1, 0, 11), 1, .8).In(Leaf))
}

// Pumpkin returns a pumpkin in c that sits on the origin.
func Pumpkin(c pix.Colour) sdf.Model {
	const ribs = 9
	ribbed := func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Y) > 2.55 {
			return c.Shade(-1)
		}
		return c
	}
	return sdf.Group(
		Around(ribs, sdf.Egg(6, 4.2, 7.2).At(4.8, 0, 7).Painted(ribbed).With(sdf.Shiny)),
		sdf.Curve(sdf.V(0, 0, 12), sdf.V(0, 0, 17), sdf.V(2.4, -1.6, 18), 1.9, 1.1).In(0x5f8a38))
}

// Ripe is the colour of a ripe pumpkin.
const Ripe pix.Colour = 0xf5862a

// Mushroom returns a spotted red mushroom that stands on the origin.
func Mushroom() sdf.Model {
	const spots = 20
	spotted := func(p sdf.Vec) pix.Colour {
		for i := range spots / 2 {
			if sdf.V(p.X/8, p.Y/8, p.Z/7).Sub(spiral(i, spots, 20)).Len() < .21 {
				return pix.White
			}
		}
		return 0xe23c3c
	}
	return sdf.Group(
		sdf.Limb(sdf.V(0, 0, 2), sdf.V(0, 0, 9), 3.6, 2.4).In(Cream).With(sdf.Soft),
		sdf.Egg(8, 8, 7).Slice(sdf.V(0, 0, -1), 0).Painted(spotted).Move(0, 0, 9.5))
}

// Berry is the colour of wild berries.
const Berry pix.Colour = 0x6262d8

// Berries returns a cluster of berries on two leaves, sitting on the origin.
func Berries() sdf.Model {
	berry := sdf.Ball(3.7).In(Berry).With(sdf.Shiny)
	return sdf.Group(
		Around(3, berry.Move(4.3, 0, 3.5)).Turn(45), berry.Move(0, 0, 8.6),
		Blade(Sprig, 11, 5.5, 40).Turn(190).Move(0, 0, 7), Blade(Sprig, 11, 5.5, 40).Turn(270).Move(0, 0, 7))
}

// Herb returns a flowering herb that grows from the origin.
func Herb() sdf.Model {
	spike := func(tip sdf.Vec) sdf.Model {
		return sdf.Group(sdf.Limb(sdf.Vec{}, tip, .6, .6).In(Leaf),
			sdf.Limb(tip.Mul(.7), tip, 2.3, 1.2).Rough(1.5, .5).In(0xb98cf0).Facing(sdf.V(0, 0, .6)))
	}
	return sdf.Group(
		Around(5, Blade(0x62c8a4, 10, 4.6, 56)),
		spike(sdf.V(0, 0, 19)), spike(sdf.V(4.6, -4.6, 15)), spike(sdf.V(-4.6, 4.6, 14)))
}

// Chestnut returns a glossy nut that sits on the origin.
func Chestnut() sdf.Model {
	return sdf.Blend(3, sdf.Egg(6.6, 6.6, 5.6).At(0, 0, 5.6), sdf.Cone(2.6, .2, 5).At(0, 0, 9.4)).
		Painted(func(p sdf.Vec) pix.Colour {
			if p.Z < 4.4 {
				return 0xf2d09a
			}
			return 0x9c4e2c
		}).With(sdf.Shiny)
}
