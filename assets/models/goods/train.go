package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Gauge is the distance from the middle of the track to each rail.
const Gauge = 9

const (
	livery pix.Colour = 0x2fa078
	soot   pix.Colour = 0x4c4864
	lit    pix.Colour = 0xffe8a0
)

// axle returns two spoked wheels. A phase of 1 turns them by one spoke.
func axle(x, radius, phase float64) sdf.Model {
	const spokes = 6
	wheel := sdf.Cylinder(radius, 2).At(0, 0, -1).Painted(func(p sdf.Vec) pix.Colour {
		switch r := p.Radius(); {
		case r > radius-1.2:
			return models.Steel
		case r < 1.7:
			return models.Gold
		case r > radius-2.4 || pix.Fract(p.Turns()*spokes-phase) < .5:
			return models.Red
		}
		return pix.Ink
	}).With(sdf.Unlit).Roll(90)
	return sdf.Pair(func(side float64) sdf.Model { return wheel.Move(x, side*(Gauge+2), radius+1) })
}

// along lays an upright model down, with its top towards +X and its foot at (x, 0, z).
func along(m sdf.Model, x, z float64) sdf.Model { return m.Pitch(90).Move(x, 0, z) }

// arched returns a curved roof along X that sits on the origin.
func arched(c pix.Colour, long float64) sdf.Model {
	return sdf.Egg(long*4, 14.5, 6).Within(sdf.Box(long, 40, 8)).In(c)
}

// pane returns a lit window in a dark frame, through a wall along X of some thickness.
func pane(wide, tall, through float64) sdf.Model {
	return sdf.Group(sdf.Box(wide+2.4, through+.8, tall+2.4).At(0, 0, -1.2).In(0x70402c),
		sdf.Box(wide, through+1.4, tall).In(lit).With(sdf.Lit))
}

// Engine returns a tank engine that faces +X, 68 units long, at a phase of its wheels.
func Engine(phase float64) sdf.Model {
	const axis = 26
	crank := sdf.Polar(0, -360*phase).Mul(3.4).Add(sdf.V(0, Gauge+4, 9.4))
	boiler := sdf.Cylinder(10, 30).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(pix.Fract(p.Z/10), livery, livery, livery, livery, livery, models.Gold)
	})
	plough := sdf.Cone(13, 8, 10).Slice(sdf.V(-1, 0, 0),
		0).Painted(func(p sdf.Vec) pix.Colour { return Stripes(p.Turns()*30, models.Red, models.Red.Shade(-2)) })
	return sdf.Group(axle(-20, 8.4, phase), axle(-2, 8.4, phase), axle(19, 5, phase),
		Rod(crank.Add(sdf.V(-20, 0, 0)), crank.Add(sdf.V(-2, 0, 0)), 1, pix.White),
		Rod(crank.Add(sdf.V(-2, 0, 0)), sdf.V(12, Gauge+4, 13), .9, models.Steel),
		sdf.Box(62, 17, 9).At(-3, 0, 6).In(soot), sdf.Box(60, 20, 2.4).At(-2, 0, 15).In(models.Red),
		along(sdf.Cylinder(3.2, 10).Painted(Banded(models.Gold, soot, 1.6, 8.4)), 11, 14).Move(0, Gauge+2, 0),
		plough.Stretch(.7, .9, 1).Move(26, 0, 3),
		along(boiler.With(sdf.Shiny), -12, axis), along(sdf.Blend(1, sdf.Cylinder(10.2, 7), sdf.Egg(8, 8, 3.4).At(0, 0, 7)).In(soot), 18, axis),
		along(sdf.Group(sdf.Ring(4, 1.2).In(models.Gold), sdf.Egg(3.6, 3.6, 2).In(lit).With(sdf.Lit)), 28.6, axis),
		sdf.Blend(1, sdf.Cylinder(3.4, 12), sdf.Cone(3.4, 7, 8).At(0, 0, 8),
			sdf.Cone(7, 5.4, 3).At(0, 0, 16)).Cut(sdf.Cylinder(4, 9).At(0, 0, 17)).
			Painted(Banded(soot, models.Red, 13, 16.4)).Move(19, 0, 34), sdf.Cylinder(3.9, 2.4).At(19, 0, 50).In(pix.Ink).With(sdf.Unlit),
		Rod(sdf.V(4, 0, 34), sdf.V(4, 0, 38.6), 4.2, models.Gold).With(sdf.Shiny), Rod(sdf.V(-6, 0, 34), sdf.V(-6, 0, 42), 1.2, models.Gold),
		sdf.Box(19, 20, 31).At(-20, 0, 17).Painted(Banded(livery, models.Gold, 28, 29.4)), pane(10, 10, 20).Move(-20, 0, 33),
		pane(12, 5, 19).Turn(90).Move(-20, 0, 39), arched(models.Red, 26).Move(-20, 0, 47),
		sdf.Box(5, 18, 12).At(-31, 0, 17).In(livery), sdf.Egg(3, 8, 4).Rough(2, .8).In(pix.Ink).Move(-31, 0, 29))
}

// Coach returns a carriage as long as the Engine, with luggage on its roof.
func Coach(phase float64) sdf.Model {
	const claret pix.Colour = 0xcc4448
	sides := func(p sdf.Vec) pix.Colour {
		switch {
		case math.Abs(p.Z-27) < .8:
			return models.Gold
		case p.Z > 27:
			return models.Cream
		}
		return models.Plank(claret, p.X+p.Y, 5)
	}
	trunk := func(c pix.Colour) sdf.Model {
		return sdf.Box(10, 8, 4).Puff(.8).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(math.Abs(p.X)/6, c, models.Cream, c, c) })
	}
	return sdf.Group(chassis(phase),
		sdf.Box(58, 21, 30).At(0, 0, 14).Painted(sides), sdf.Box(11, 22.4, 27).At(0, 0, 14).In(livery),
		sdf.Box(13, 29, 1.6).At(0, 0, 9).In(models.Wood),
		Strew(pane(6, 8, 21), sdf.V(-22.6, 0, 30), sdf.V(-12, 0, 30), sdf.V(12, 0, 30), sdf.V(22.6, 0, 30)), pane(5, 8, 22.4).Move(0, 0, 30),
		pane(9, 9, 58).Turn(90).Move(0, 0, 30), arched(0x6c7c9c, 63).Move(0, 0, 43.4),
		trunk(models.Wood).Move(-14, 0, 49.4), trunk(models.Blue).Scale(.8).Turn(20).Move(-2, 1, 49.4),
		sdf.Cylinder(1.8, 7).At(20, 0, 48).In(models.Gold))
}

// Wagon returns a flat wagon whose bed, 17 units up, is strewn with straw.
func Wagon() sdf.Model {
	return sdf.Group(axle(-22, 6, 0), axle(22, 6, 0), sdf.Box(80, 4, 2.4).At(0, 0, 10).In(soot), sdf.Box(68, 18, 5).At(0, 0, 8).In(soot),
		sdf.Box(72, 21, 4).At(0, 0, 13).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.X, 9) }),
		sdf.Egg(27, 11, 3).At(2, 0, 17).Rough(2, 1).Painted(models.Grained(models.Straw)))
}
