package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// yardGate returns the entrance to a town's yard: a chequered arch with two pennants, on one cell
// of chequered floor. A token of the town's game stands under it, facing +Y.
func yardGate(token func(phase float64) sdf.Model) func(phase float64) sdf.Model {
	const violet, reach, high = pix.Colour(0x9454d4), 19, 25
	cell := farmCell()
	floor := sdf.Box(cell, cell, 2).Painted(func(p sdf.Vec) pix.Colour {
		return alternate(math.Floor(p.X*2.98/cell+.5)+math.Floor(p.Y*2.98/cell+.5), violet.Mix(models.Cream, .15), violet.Mix(models.Cream, .6))
	})
	bow := sdf.Cylinder(reach+4, 2).Cut(sdf.Cylinder(reach-4, 4).At(0, 0, -1)).Slice(sdf.V(0, 1, 0), 0).Painted(func(p sdf.Vec) pix.Colour {
		return alternate(math.Floor(p.Turns()*22)+math.Floor(p.Radius()/reach), violet, pix.White)
	}).With(sdf.Unlit).Roll(90).Move(0, -1, high)
	return func(phase float64) sdf.Model {
		sides := sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Cylinder(2.4, high).In(models.Cream), sdf.Cylinder(4.4, 2.4).At(0, 0, high-2).In(models.Gold),
				Pennant(models.Gold, 36, phase).Stretch(side*.6, .66, .66).Move(side*2, -3, high)).Move(side*reach, 0, 0)
		})
		return sdf.Group(floor, sdf.Group(bow, sides, token(phase).Move(0, 5, 2)).Turn(-45))
	}
}

func sackToken(float64) sdf.Model {
	return sdf.Group(Sack(models.Red), models.Ear(models.Gold, sdf.V(3, 0, 13)).Move(-1, 11.4, 5)).Scale(.9)
}

func logToken(phase float64) sdf.Model {
	return sdf.Group(Log(timber, 7, 22).Turn(60).Move(2*pix.Wave(phase), 2, 7), Log(timber, 5, 16).Turn(60).Move(-5, -4, 17), Log(timber, 6, 18).Turn(60).Move(-9, -3, 6))
}

func rakeToken(float64) sdf.Model {
	rake := sdf.Group(rod(sdf.Vec{}, sdf.V(0, 0, 24), 1, models.Bark), rod(sdf.V(-6, 0, 24), sdf.V(6, 0, 24), 1.1, models.Bark),
		sdf.Repeat(4, func(i int) sdf.Model { return sdf.Cylinder(.7, 5).At(4*float64(i)-6, 0, 24).In(models.Iron) }))
	return sdf.Group(sdf.Cone(12, 1, 17).Rough(3, .6).Painted(models.Mottled(snow, 1.6)).Move(-3, 0, 0), rake.Pitch(-6).Move(9, 7, 0))
}

func mirrorToken(phase float64) sdf.Model {
	glass := sdf.Cylinder(8, 1).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(pix.Fract((p.X+p.Y)/24-phase), pix.White, models.Glass, models.Glass, 0x68d0e0, 0x68d0e0, models.Glass)
	}).With(sdf.Unlit)
	return sdf.Group(sdf.Cone(6, 1.6, 5).In(copper), sdf.Group(glass, sdf.Ring(8.4, 1.6).In(models.Gold).With(sdf.Shiny)).Roll(75).Stretch(1, 1, 1.3).Move(0, 0, 16))
}

func lotusToken(phase float64) sdf.Model {
	return sdf.Group(sdf.Cone(11, 14, 5).In(navy), sdf.Cylinder(12, 5.4).Painted(ringed(models.Water, phase)).With(sdf.Unlit),
		lilies(0xff84b4, 1).Stretch(.7, .7, 1).Move(0, 0, 5.6), find("lotus").Scale(1.1).Move(0, 0, 5.4))
}

func emberToken(phase float64) sdf.Model {
	return sdf.Group(sdf.Cone(7, 10, 4).In(models.Iron), Ember(phase).Scale(.8).Move(0, 0, 3))
}

func skatesToken(float64) sdf.Model {
	skate := sdf.Group(sdf.Blend(2, sdf.Cylinder(3.2, 10).At(-2, 0, 4), sdf.Egg(6.4, 3, 2.8).At(1, 0, 5.6)).In(models.Red), sdf.Ring(3, 1.3).At(-2, 0, 14).In(snow),
		sdf.Curve(sdf.V(-6, 0, .8), sdf.V(10, 0, 0), sdf.V(9, 0, 4), .8, .8).In(models.Steel))
	return sdf.Group(sdf.Cylinder(14, .8).In(ice).With(sdf.Unlit), skate.Scale(1.2).Move(2, -6, 1), skate.Scale(1.2).Move(-5, 6, 1))
}

// find returns the model of something that can be foraged.
func find(id string) sdf.Model {
	for _, f := range goods.Finds() {
		if f.ID == id {
			return f.Model
		}
	}
	panic("no find is named " + id)
}
