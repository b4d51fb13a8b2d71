package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Weapons have their grip at the origin and point up. They are oversized, to read at a few pixels.

const gunmetal pix.Colour = 0x646484

func pole(from, to float64, c pix.Colour) sdf.Model {
	return goods.Rod(sdf.V(0, 0, from), sdf.V(0, 0, to), 1.1, c).Facing(sdf.V(0, 0, .6))
}

// blade is a bright slab whose outline is given as x, z, x, z.
func blade(outline ...float64) sdf.Model {
	return goods.Cutout(2, outline...).In(0xe8f0fc).Facing(sdf.V(0, 0, 1))
}

func club() sdf.Model {
	return sdf.Group(sdf.Limb(sdf.V(0, 0, -3), sdf.V(0, 0, 16), 1.3, 4.6).Painted(models.Grained(models.Wood)),
		models.Around(4, sdf.Limb(sdf.V(3, 0, 15), sdf.V(6.4, 0, 16), 1.5, .6).In(pix.White)))
}

func spear() sdf.Model {
	return sdf.Group(pole(-13, 25, models.Wood), blade(0, 22, 3.4, 26, 0, 35, -3.4, 26))
}

func hilt() sdf.Model {
	return sdf.Group(pole(-3, 2, models.Bark), goods.Rod(sdf.V(-4.4, 0, 3), sdf.V(4.4, 0, 3), 1.3, models.Gold))
}

func sword() sdf.Model { return sdf.Group(hilt(), blade(-2.2, 3, 2.2, 3, 2.6, 21, 0, 26, -2.6, 21)) }

func sabre() sdf.Model {
	return sdf.Group(hilt(), blade(-1.4, 3, 1.6, 3, 3.6, 11, 2.6, 18, -3, 24, -1, 17, -.4, 11))
}

func lance(team pix.Colour) sdf.Model {
	return sdf.Group(pole(-7, 4, models.Wood), sdf.Cone(4, 1.6, 4).At(0, 0, 2).In(steel),
		sdf.Limb(sdf.V(0, 0, 5), sdf.V(0, 0, 36), 2.2, .9).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Z/5, pix.White, team) }))
}

func bow() sdf.Model {
	return sdf.Group(sdf.Pair(func(end float64) sdf.Model {
		return sdf.Curve(sdf.V(6, 0, 0), sdf.V(6.6, 0, 10*end), sdf.V(-1.5, 0, 15*end), 1.6, 1).In(0xe0a050)
	}), goods.Rod(sdf.V(-1.5, 0, -15), sdf.V(-1.5, 0, 15), .65, pix.White).With(sdf.Unlit)).Turn(-30)
}

func crossbow() sdf.Model {
	return sdf.Group(goods.Rod(sdf.V(0, 0, -5), sdf.V(0, 0, 14), 1.8, models.Wood), blade(-2, 14, 2, 14, 0, 20),
		sdf.Curve(sdf.V(-10, 0, 6), sdf.V(0, 0, 18), sdf.V(10, 0, 6), 1.2, 1.2).In(steel))
}

func musket() sdf.Model {
	return sdf.Group(sdf.Limb(sdf.V(1.5, 0, -7), sdf.V(0, 0, 11), 2.8, 1.6).In(models.Bark),
		goods.Rod(sdf.V(-.8, 0, 2), sdf.V(-.8, 0, 22), 1.3, steel), sdf.Cylinder(1.9, 2).At(-.4, 0, 10).In(models.Gold), blade(-.6, 21, 1.8, 21, 1, 29))
}

func spyglass() sdf.Model {
	return sdf.Group(sdf.Cone(1.6, 3.2, 14).At(0, 0, -2).Painted(goods.Banded(models.Gold, models.Bark, 2, 7)).With(sdf.Shiny),
		sdf.Egg(2.6, 2.6, 1.2).At(0, 0, 12).In(models.Glass))
}

func healingStaff() sdf.Model {
	const herb pix.Colour = 0x58d868
	cross := sdf.Group(sdf.Box(13, 1.6, 4).At(0, 0, -2).In(herb), sdf.Box(4, 1.6, 13).At(0, 0, -6.5).In(herb))
	return sdf.Group(pole(-13, 19, models.Wood), cross.With(sdf.Unlit).Turn(-36).Pitch(-14).Move(0, 0, 24))
}

// roundShield and kiteShield face +X.
func roundShield(team pix.Colour) sdf.Model {
	return sdf.Egg(7.4, 7.4, 2).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(min(.99, p.Radius()/7.4), pix.White, team, team, team, models.Cream)
	}).Facing(sdf.V(-.8, 0, 0)).Pitch(90)
}

func kiteShield(team pix.Colour) sdf.Model {
	return goods.Cutout(2, -6, 6, 6, 6, 6, -1, 3.6, -6, 0, -9, -3.6, -6, -6, -1).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Z-1+math.Abs(p.X)*.8) < 1.5 {
			return pix.White
		}
		return team
	}).Facing(sdf.V(0, 0, .8)).Turn(-90)
}

// wheel faces +Y, with its hub on the origin. A phase of 1 turns it by one spoke.
func wheel(radius float64, spokes pix.Colour, phase float64) sdf.Model {
	return sdf.Cylinder(radius, 2.2).At(0, 0, -1.1).Painted(func(p sdf.Vec) pix.Colour {
		switch r := p.Radius() / radius; {
		case r > .74:
			return models.Wood
		case r < .22:
			return models.Gold
		case pix.Fract(p.Turns()*6-phase) < .55:
			return spokes
		}
		return pix.Ink
	}).Facing(sdf.V(0, -.8, 0)).Roll(90)
}

// roll returns how far an engine's wheels have turned.
func (b beat) roll() float64 {
	if b.walking {
		return b.phase
	}
	return 0
}

func catapult(team pix.Colour, b beat) sdf.Model {
	arm := sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(0, 0, 20), 1.6, models.Straw), sdf.Ball(4.4).Slice(sdf.V(1, 0, 0), .5).In(models.Bark).Move(0, 0, 22))
	if b.swing <= 0 {
		arm = sdf.Group(arm, sdf.Ball(3.6).At(2.4, 0, 22).In(0xd0ccd8))
	}
	return sdf.Group(
		arm.Pitch(b.between([3]float64{-76, -48, 12})).Move(1, 0, 7),
		sdf.Box(28, 11, 4).At(0, 0, 4).In(team), goods.Rod(sdf.V(7, -6, 19), sdf.V(7, 6, 19), 2, models.Cream),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(goods.Rod(sdf.V(7, side*5, 7), sdf.V(7, side*5, 19), 1.3, models.Wood), goods.Rod(sdf.V(14, side*5, 7), sdf.V(7, side*5, 17), 1, models.Bark),
				goods.Strew(wheel(4.2, models.Bark, b.roll()), sdf.V(-9, side*7, 4.2), sdf.V(9, side*7, 4.2)))
		}),
		flag(team, 13, b.phase).Move(7, -5, 19))
}

func cannon(team pix.Colour, b beat) sdf.Model {
	barrel := sdf.Group(sdf.Blend(1, sdf.Ball(5.6).At(0, 0, -5), sdf.Cone(5.6, 3.8, 22).At(0, 0, -5)).Painted(goods.Banded(gunmetal, models.Gold, 4, 6)).With(sdf.Shiny),
		sdf.Ring(3.6, 1.6).At(0, 0, 17).In(gunmetal.Shade(1)), sdf.Cylinder(2.6, 1).At(0, 0, 16.6).In(pix.Ink), sdf.Ball(2).At(0, 0, -11.4).In(models.Gold))
	return sdf.Group(
		barrel.Pitch(b.between([3]float64{76, 70, 56})).Move(1, 0, 14),
		goods.Cutout(9, 5, 6, 5, 12, -5, 12, -17, 3, -17, 0, -12, 0).In(team),
		sdf.Pair(func(side float64) sdf.Model { return wheel(7.6, team, b.roll()).Move(1, side*7, 7.6) }),
		flag(team, 26, b.phase).Move(-13, -3, 2),
	).Move(-3*max(0, b.swing), 0, 0)
}

// hull is an open boat along X, whose top plank is in trim.
func hull(long float64, trim pix.Colour) sdf.Model {
	sheer := func(x float64) float64 { return 5 + 4*x*x/(long*long) }
	return sdf.Egg(long, long*.42, 12).At(0, 0, 9).Cut(sdf.Egg(long*1.12, 60, 9).At(0, 0, 14.4)).Slice(sdf.V(0, 0, 1), 11).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case math.Hypot(p.X/long, p.Y/long/.42) < .76 && p.Z > 5:
			return models.Plank(models.Bark, p.X, 4)
		case p.Z > sheer(p.X)-1.6:
			return trim
		}
		return models.Plank(models.Wood, p.Z, 2.4)
	}).Facing(sdf.V(0, 0, .7))
}

func longboat(team pix.Colour) sdf.Model {
	sail := sdf.Egg(7, 18, 13).At(-1, 0, 21).Cut(sdf.Egg(7, 18, 13).At(-3.4, 0, 21)).Within(sdf.Box(30, 22, 18).At(0, 0, 12))
	return sdf.Group(hull(18, team), pole(4, 33, models.Bark),
		sdf.Curve(sdf.V(16, 0, 7), sdf.V(21, 0, 10), sdf.V(19, 0, 15), 2, 1.6).In(models.Gold),
		sail.Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Y/4.4+10.5, team, pix.White) }).Facing(sdf.V(0, 0, .9)).Turn(42))
}

// afloat rocks a boat in a ring of foam.
func afloat(boat sdf.Model, phase float64) sdf.Model {
	wake := sdf.Egg(17+pix.Wave(phase), 8.4+.6*pix.Wave(phase), .8).In(0xb8ecf0).With(sdf.Unlit)
	return sdf.Group(wake, boat.Pitch(3*pix.Wave(phase))).Turn(14)
}
