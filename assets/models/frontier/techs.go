package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func techs() []subject {
	const clay pix.Colour = 0xd87848
	return []subject{
		{"pottery", sdf.Blend(2, sdf.Egg(8, 8, 7.4).At(0, 0, 7), sdf.Cone(3, 5, 6).At(0, 0, 13)).Cut(sdf.Cylinder(3, 5).At(0, 0, 17)).Painted(goods.Banded(clay, models.Cream, 7, 9.6))},
		{"husbandry", sheep(.25).Turn(25)},
		{"mining", goods.Pick(steel).Pitch(35)},
		{"archery", sdf.Group(dial(models.Gold, models.Red, pix.White, models.Red, models.Straw), goods.Rod(sdf.Vec{}, sdf.V(9, 8, 10), .8, models.Bark),
			goods.Rod(sdf.V(8, 8, 9), sdf.V(10, 9, 11), 1.7, models.Blue))},
		{"fishing", sdf.Group(sdf.Egg(8, 3, 5).Painted(goods.Banded(0x58a8e8, pix.White, -6, -1)).With(sdf.Shiny), goods.Cutout(2, -6, 0, -13, 5, -11, 0, -13, -5).In(models.Blue),
			sdf.Ball(1).At(4.6, 2.2, 1.4).In(pix.Ink)).Facing(sdf.V(0, 0, .6)).Pitch(-25)},
		{"writing", sdf.Group(page(), goods.Strew(goods.Rod(sdf.V(-7.4, 0, 0), sdf.V(7.4, 0, 0), 1.9, models.Sand), sdf.V(0, 1, 0), sdf.V(0, 1, 17)))},
		{"riding", sdf.Group(models.LazyHorse().Head(models.Happy).Pitch(22), sdf.Limb(sdf.Vec{}, sdf.V(-3, 0, -8), 4.4, 5.4).In(models.LazyHorse().Coat)).Turn(25)},
		{"wheel", wheel(9, models.Straw, 0).Roll(-15)},
		{"bronze", sdf.Group(crestedHelm(models.Red), sdf.Ball(8.6).In(pix.Ink)).Turn(60).Roll(-12)},
		{"forestry", chopped()},
		{"sailing", longboat(models.Red).Turn(14)},
		{"irrigation", goods.Can(0x58a8e8)},
		{"currency", coins()},
		{"masonry", goods.Strew(sdf.Box(8, 6, 4.4).Puff(.5).Painted(models.Mottled(clay, 2)).Facing(sdf.V(0, 0, .4)),
			sdf.V(-5, 0, 0), sdf.V(5, 0, 0), sdf.V(0, 0, 6), sdf.V(10, 0, 6), sdf.V(5, 0, 12)).Turn(15)},
		{"iron", sword().Pitch(45)},
		{"mathematics", abacus()},
		{"navigation", sdf.Group(dial(models.Cream, models.Cream, models.Cream, models.Cream, models.Gold),
			goods.Cutout(1, -2.6, 0, 0, 8, 2.6, 0, 0, -8).Painted(goods.Banded(models.Blue, models.Red, 0, 9)).With(sdf.Unlit).Pitch(35).Move(0, 2, 0).Roll(-20))},
		{"medicine", flask(0x58d868)},
		{"education", sdf.Group(sdf.Cylinder(6, 6).In(gunmetal), sdf.Box(16, 16, 1.4).At(0, 0, 6).In(gunmetal).Turn(45),
			goods.Rod(sdf.V(0, 0, 8), sdf.V(7, 5, 7.6), .7, models.Gold), sdf.Limb(sdf.V(7, 5, 7), sdf.V(7, 5.4, 1), .8, 1.5).In(models.Gold)).Roll(8)},
		{"chivalry", greatHelm(models.Red).Turn(55)},
		{"engineering", crane()},
		{"machinery", sdf.Group(sdf.Ring(5, 2.6).In(steel), models.Around(8, sdf.Box(4, 3.4, 3).At(8, 0, -1.5).In(steel))).Facing(sdf.V(0, -.6, 0)).Roll(70)},
		{"astronomy", sdf.Group(spyglass().Scale(1.3).Pitch(62).Move(-6, 2, 8), models.Around(3, goods.Rod(sdf.V(0, 0, 10), sdf.V(0, 6, 0), .9, models.Wood)))},
		{"printing", press()},
		{"banking", sdf.Group(sdf.Blend(2, sdf.Egg(9, 8, 8).At(0, 0, 7), sdf.Cone(2, 5.4, 6).At(0, 0, 14)).Painted(goods.Banded(models.Wood, models.Red, 14, 16.4)), coin(4.4).Roll(-15).Move(0, 9, 8))},
		{"steam", sdf.Group(sdf.Group(sdf.Egg(8, 8, 9).Slice(sdf.V(0, 0, -1), 2).In(clay), sdf.Limb(sdf.V(-6, 0, 2), sdf.V(-10, 0, 8), 2, 1.3).In(clay)).With(sdf.Shiny),
			sdf.Ring(4, 1).In(gunmetal).Roll(90).Move(7, 0, 5), steam().Move(-10, 0, 16))},
		{"gunpowder", sdf.Group(sdf.Ball(8).In(gunmetal).With(sdf.Shiny), goods.Rod(sdf.V(3, 0, 6), sdf.V(4, 0, 8), 2.2, models.Stone),
			sdf.Curve(sdf.V(4, 0, 9), sdf.V(6, 0, 13), sdf.V(9, 0, 11), .8, .8).In(models.Cream), goods.Star(flame, 4).Move(10, 0, 11))},
		{"railway", locomotive()},
		{"industry", sdf.Group(sdf.Box(20, 8, 7).In(clay), goods.Strew(sdf.Cone(3, 2.2, 16).Painted(goods.Banded(clay, pix.White, 11, 13.4)), sdf.V(-6, 0, 0), sdf.V(2, 0, 0)), steam().Move(-3, 0, 19))},
		{"metallurgy", crucible()},
	}
}

// dial is a disc of rings, from its middle outwards, that faces the camera.
func dial(rings ...pix.Colour) sdf.Model {
	return sdf.Cylinder(10, 2).At(0, 0, -1).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(min(.99, p.Radius()/10), rings...) }).With(sdf.Unlit).Roll(70)
}

// page is an upright sheet with lines of writing.
func page() sdf.Model {
	return sdf.Box(12.4, 1, 17).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < 4 && math.Abs(p.Z-8.5) < 5 && pix.Fract(p.Z/3.6) < .36 {
			return models.Bark
		}
		return models.Cream
	}).With(sdf.Unlit)
}

func crane() sdf.Model {
	return sdf.Group(sdf.Box(10, 6, 2.4).In(models.Bark), pole(0, 20, models.Wood), goods.Rod(sdf.V(-4, 0, 17), sdf.V(14, 0, 21), 1.3, models.Straw),
		goods.Rod(sdf.V(0, 0, 10), sdf.V(7, 0, 19), 1, models.Wood), goods.Rod(sdf.V(13, 0, 20), sdf.V(13, 0, 9), .6, pix.White),
		sdf.Box(7, 6, 6).At(13, 0, 4).In(rampart))
}

func press() sdf.Model {
	return sdf.Group(sdf.Box(20, 5, 19).Cut(sdf.Box(14, 9, 12.6).At(0, 0, 3)).In(models.Wood), sdf.Box(11, 5, 2.6).At(0, 1, 8).In(gunmetal),
		pole(10, 22, steel), goods.Rod(sdf.V(-6, 0, 22), sdf.V(6, 0, 22), 1.2, models.Red), page().Scale(.9).Roll(-55).Move(0, 15, 0))
}

// crucible pours its melt into a mould.
func crucible() sdf.Model {
	pot := sdf.Group(sdf.Cone(5, 7, 11).In(gunmetal).With(sdf.Shiny), sdf.Egg(6, 6, 1.4).At(0, 0, 11).In(flame).With(sdf.Unlit))
	return sdf.Group(pot.Roll(20).Pitch(48).Move(-9, 0, 10), sdf.Curve(sdf.V(3, 3, 14), sdf.V(7, 3, 13), sdf.V(7, 3, 3), 1.8, 1.5).In(flame).With(sdf.Unlit),
		sdf.Box(13, 6, 3.4).At(5, 3, 0).Painted(goods.Banded(steel, flame, 3.2, 4)))
}

func abacus() sdf.Model {
	return sdf.Group(sdf.Box(21, 2, 19).Cut(sdf.Box(17, 4, 15).At(0, 0, 2)).In(models.Wood), sdf.Box(18, .4, 17).At(0, -1, 1).In(models.Cream).With(sdf.Unlit),
		sdf.Repeat(9, func(i int) sdf.Model {
			row, x := i/3, 4*float64(i%3)-6.4
			if i%3 > row-1 {
				x += 4.8
			}
			return sdf.Ball(2).At(x, 1, 4.6+5*float64(row)).In([...]pix.Colour{models.Red, models.Blue, models.Leaf}[row])
		})).Roll(-15)
}

func coins() sdf.Model {
	stack := func(high float64) sdf.Model {
		return sdf.Cylinder(5, high).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Z/1.5, models.Gold.Shade(-2), models.Gold) }).Facing(sdf.V(0, 0, .5))
	}
	return sdf.Group(stack(14.6).Move(-3, -4, 0), stack(8.6).Move(-8, 3, 0), coin(6.4).Roll(-15).Move(4, 5, 6))
}

func flask(brew pix.Colour) sdf.Model {
	return sdf.Group(sdf.Blend(1.5, sdf.Ball(7.4), sdf.Cylinder(2.6, 13)).Painted(goods.Banded(0xd8f0f8, brew, -8, 3)).With(sdf.Shiny).Facing(sdf.V(0, 0, .3)),
		sdf.Cylinder(3.2, 3).At(0, 0, 12).In(models.Wood))
}

func locomotive() sdf.Model { return goods.Engine(0).Turn(12) }
