package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Windmill returns a tower mill 60 units across, with its door towards +Y and its sails a little
// round from there. The sails look the same again after a phase of 1.
func Windmill(phase float64) sdf.Model {
	const height, hub = 84, 88
	around := func(p sdf.Vec, radius float64) float64 { return p.Turns() * 2 * math.Pi * radius }
	sail := sdf.Group(
		sdf.Box(2.4, 2, 54).In(Bark),
		sdf.Box(14, 1, 40).At(7.6, 0, 13).Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.Z > 46.5:
				return Red
			case pix.Fract(p.Z/8.4) < .15 || p.X > 13.2:
				return Wood
			}
			return pix.White
		}).Facing(sdf.V(0, .6, .5)))
	return sdf.Group(
		sdf.Cone(30, 28, 15).Painted(func(p sdf.Vec) pix.Colour { return Course(Stone, around(p, 29), p.Z, 9, 5) }),
		sdf.Cone(28, 18, height).Painted(func(p sdf.Vec) pix.Colour {
			if p.Noise(9) > .7 { // the plaster has flaked
				return Course(Sand, around(p, 24), p.Z, 7, 4)
			}
			return Cream
		}),
		sdf.Cone(24.6, 24.2, 3).At(0, 0, 42).In(Bark),
		sdf.Repeat(5, func(tier int) sdf.Model {
			radius := 23 - 4.4*float64(tier)
			return sdf.Cone(radius, radius-5.4, 7.4).Painted(func(p sdf.Vec) pix.Colour { return Plank(Tile.Shade(1), around(p, radius), 7) }).
				Move(0, 0, height-2+6.4*float64(tier))
		}),
		sdf.Ball(2.4).At(0, 0, height+30).In(Gold).With(sdf.Shiny),
		sdf.Group(sdf.Box(18, 8, 31).At(0, -4, 0).In(Bark), Door(Blue)).Scale(.9).Move(0, 29.5, 0),
		Porthole(4).Roll(-7).Move(0, 24.8, 29).Turn(-78),
		Porthole(3.6).Roll(-7).Move(0, 20.8, 61).Turn(-88),
		sdf.Group(
			sdf.Limb(sdf.V(0, -20, 0), sdf.V(0, 2, 0), 3.4, 3.4).In(Wood),
			sdf.Repeat(4, func(i int) sdf.Model { return sail.Pitch(90*(float64(i)+phase) + 30) }),
		).Roll(-14).Move(0, 32, hub).Turn(-26))
}
