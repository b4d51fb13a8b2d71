package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// The colours that tell crops apart.
const (
	Spud     pix.Colour = 0xe0b068
	Scarlet  pix.Colour = 0xf0402c
	Rind     pix.Colour = 0x84d060
	Cactus   pix.Colour = 0x58b484
	Magenta  pix.Colour = 0xe83c8c
	Husk     pix.Colour = 0xf8dc78
	TeaLeaf  pix.Colour = 0xa4e04c
	Purple   pix.Colour = 0x9848c8
	KaleLeaf pix.Colour = 0x2f9490
	Frost    pix.Colour = 0xa8d8ff
)

// Potato returns one tuber around the origin.
func Potato() sdf.Model {
	return sdf.Blend(3, sdf.Egg(6, 5, 5).At(-2, 0, 0), sdf.Egg(5, 4.2, 4).At(3.6, 0, .8)).Painted(Speckled(Spud, Spud.Shade(-2), 1.5))
}

// Tomato returns a fruit in c around the origin.
func Tomato(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Egg(8, 8, 6.8).In(c).With(sdf.Shiny),
		Rosette(models.Leaf, 5, 5.6, 2.6, 98).Move(0, 0, 7), Rod(sdf.V(0, 0, 6), sdf.V(1, 0, 9.6), 1, models.Leaf))
}

// Melon returns a striped melon that lies on the origin.
func Melon() sdf.Model {
	return sdf.Egg(9.4, 9.4, 12.6).Painted(func(p sdf.Vec) pix.Colour {
		return Stripes(p.Turns()*18+.16*pix.Wave(p.Z/4), Rind, 0x247048)
	}).With(sdf.Shiny).Pitch(90).Turn(24).Move(0, 0, 8.6)
}

// MelonSlice returns a half moon of melon, hanging from the origin.
func MelonSlice() sdf.Model {
	return sdf.Cylinder(11, 3).Slice(sdf.V(0, -1, 0), 0).Painted(func(p sdf.Vec) pix.Colour {
		switch r := p.Radius(); {
		case r > 9.4:
			return 0x3c9c48
		case r > 8.2:
			return models.Cream
		case math.Abs(r-4.8) < .9 && pix.Fract(p.Turns()*8+.65) < .3:
			return pix.Ink
		}
		return 0xf8505c
	}).Roll(90)
}

// Pad returns a prickly cactus pad that grows from the origin.
func Pad() sdf.Model {
	return sdf.Egg(5.4, 2.2, 7).At(0, 0, 6.4).Painted(func(p sdf.Vec) pix.Colour {
		if pix.Fract(p.Z/3.4) < .32 && pix.Fract(p.X/3.6+math.Floor(p.Z/3.4)/2) < .28 {
			return models.Cream
		}
		return Cactus
	})
}

// Pear returns the fruit of the prickly pear, growing from the origin.
func Pear() sdf.Model {
	return sdf.Group(sdf.Egg(3.1, 3, 4).At(0, 0, 3.4).In(Magenta).With(sdf.Shiny), sdf.Egg(1.5, 1.5, .9).At(0, 0, 7.2).In(models.Gold))
}

// Panicle returns a stalk of rice whose heavy head nods towards +X.
func Panicle(stalk, grain pix.Colour, height float64) sdf.Model {
	return sdf.Group(Rod(sdf.Vec{}, sdf.V(2, 0, height), .7, stalk).With(sdf.Unlit), sdf.Repeat(9, func(i int) sdf.Model {
		t, side := float64(i)/8, float64(i%2*2-1)
		return sdf.Egg(2, 1.2, 1.2).In(Stripes(float64(i), grain, grain.Mix(pix.White, .7))).Facing(sdf.V(0, 0, .7)).
			Move(1.4, 0, 0).Pitch(130*t-50+side*38).Move(2+7*t, side, height+9*t-14*t*t)
	}))
}

// TeaTip returns two leaves and a bud, growing from the origin.
func TeaTip(c pix.Colour) sdf.Model {
	return sdf.Group(Rod(sdf.Vec{}, sdf.V(0, 0, 9), .8, models.Leaf),
		Leaf(c.Shade(-1), 12, 6.4, -52).Move(0, 0, 3), Leaf(c, 12, 6.4, 48).Move(0, 0, 5), Leaf(c.Shade(1), 9, 3.6, -4).Move(0, 0, 8))
}

// Chili returns a pod in c that hangs from the origin.
func Chili(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Curve(sdf.V(0, 0, -3), sdf.V(2, 0, -13), sdf.V(-6, 0, -19), 3.4, .8).In(c).With(sdf.Shiny).Facing(sdf.V(0, 0, .5)),
		sdf.Egg(3, 3, 1.8).In(models.Leaf), sdf.Curve(sdf.Vec{}, sdf.V(0, 0, 4), sdf.V(3, 0, 4), 1, .8).In(models.Leaf))
}

// Grapes returns a bunch in c that hangs from the origin.
func Grapes(c pix.Colour) sdf.Model {
	return sdf.Repeat(4, func(row int) sdf.Model {
		across := [...]int{3, 3, 2, 1}[row]
		return sdf.Repeat(across, func(i int) sdf.Model {
			x := float64(i) - float64(across-1)/2
			return Bead(c, 2.8).Move(x*(5-.5*float64(row%2)), 3-2*math.Abs(x), -2.6-4*float64(row)+math.Abs(x)*.8)
		})
	})
}

// Frond returns a curly leaf of kale with a rib of another colour, growing from the origin and facing +Y.
func Frond(c, rib pix.Colour) sdf.Model {
	return sdf.Group(Rod(sdf.V(0, 1, 0), sdf.V(0, 2, 12), .8, rib).With(sdf.Unlit), sdf.Egg(3.6, 1.6, 6).At(0, 0, 11).In(c),
		sdf.Repeat(7, func(i int) sdf.Model {
			out := sdf.Polar(0, float64(i)*42-36)
			return sdf.Ball(2).In(c.Shade(i%2)).Facing(sdf.V(0, 0, .4)).Move(4*out.X, .4, 11+6*out.Z)
		}))
}

// Snowbell returns a stem whose flower, of a size from 0 to 1, hangs on its +X side.
func Snowbell(size float64) sdf.Model {
	bell := sdf.Group(sdf.Blend(2, sdf.Ball(3.4).At(0, 0, -3),
		sdf.Cone(5, 2.6, 5).At(0, 0, -8)).Painted(Banded(pix.White, Frost, -9, -6)).Facing(sdf.V(0, 0, .4)),
		models.Around(6, sdf.Ball(1.3).At(4.8, 0, -8).In(0x78b0f8)), sdf.Ball(1.5).At(0, 1, -10.4).In(models.Gold))
	return sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(-3, 0, 28), sdf.V(6, 0, 19), .9, .8).In(0x48a888), bell.Scale(size).Pitch(-14).Move(6, 1, 19))
}
