package fair

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const (
	gondolas    = 8
	wheelRadius = 39
	hubHeight   = 77
)

// wheel is a circle of railway track on end. A loop turns it by one carriage of each livery.
func wheel(cam sdf.Camera, phase float64) pix.Sprite {
	liveries := []pix.Colour{models.Red, models.Blue}
	turned := 360 * phase * float64(len(liveries)) / gondolas
	cars := sdf.Repeat(gondolas, func(i int) sdf.Model {
		return gondola(liveries[i%len(liveries)]).To(sdf.Polar(0, 360*float64(i)/gondolas-turned).Mul(wheelRadius)).Move(0, 5, 2)
	})
	cars = sdf.Group(cars, goods.Star(models.Gold, 7).Move(0, 7, 3))
	frame := sdf.Group(sdf.Group(rim(), spokes()).Pitch(turned).Move(0, 0, hubHeight), wheelStand())
	// The camera shortens heights, so the wheel is stretched to look round.
	stretch := -1 / cam.Project(sdf.V(0, 0, 1)).Y
	return floodlit(cam, squareOn(cars.Move(0, 0, hubHeight)).Stretch(1, 1, stretch), squareOn(frame).Stretch(1, 1, stretch))
}

func rim() sdf.Model {
	const gauge, sleepers = 6, 4 * gondolas
	rail := func(radius float64) sdf.Model { return sdf.Ring(radius, 1.1).In(models.Steel).Move(0, 0, 1) }
	sleeper := sdf.Box(gauge+5, 2.8, 1).At(wheelRadius-gauge/2, 0, -1).In(models.Bark)
	return sdf.Group(rail(wheelRadius), rail(wheelRadius-gauge), models.Around(sleepers, sleeper)).Roll(90)
}

func spokes() sdf.Model {
	spoke := sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(wheelRadius-6, 0, 0), .8, teal.Shade(1)),
		goods.Strew(bulb(1.7), sdf.V(14, 0, 1), sdf.V(21, 0, 1), sdf.V(28, 0, 1)))
	return sdf.Group(models.Around(gondolas, spoke).Turn(180.0/gondolas), sdf.Cylinder(8, 2).In(teal)).Roll(90)
}

// gondola is a small carriage that hangs from the origin.
func gondola(livery pix.Colour) sdf.Model {
	window := sdf.Box(3, 1, 3.6).In(models.Glass).With(sdf.Lit)
	return sdf.Group(
		sdf.Box(17, 6, 10).In(livery).Facing(sdf.V(0, 0, .4)),
		sdf.Egg(10.4, 3.8, 2.8).Slice(sdf.V(0, 0, -1), 0).In(models.Cream).Move(0, 0, 10),
		sdf.Box(17, 6.2, 1).At(0, 0, 2.2).In(models.Gold).With(sdf.Unlit),
		goods.Strew(window, sdf.V(-5, 3, 4.4), sdf.V(0, 3, 4.4), sdf.V(5, 3, 4.4)),
		sdf.Pair(func(end float64) sdf.Model {
			return sdf.Cylinder(2.3, 1).Painted(func(p sdf.Vec) pix.Colour {
				if p.Radius() < 1 {
					return models.Gold
				}
				return models.Iron
			}).Roll(90).Move(end*5, 3, 0)
		}),
	).Move(0, 0, -12)
}

func wheelStand() sdf.Model {
	legs := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(
			sdf.Limb(sdf.V(side*26, -5, 2), sdf.V(0, -5, hubHeight), 2.6, 2).In(models.Red),
			goods.Rod(sdf.V(side*25, -5, 4), sdf.V(-side*18, -5, 22), 1.1, models.Red))
	})
	boards := func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.X, 6) }
	return sdf.Group(legs, sdf.Box(62, 22, 4).Painted(boards), sdf.Box(20, 8, 2).At(0, 14, 0).Painted(boards))
}
