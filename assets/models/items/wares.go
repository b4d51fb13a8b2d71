package items

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
)

// wares are what is chopped, mined or sold by a town.
func wares() []pix.Clip {
	const gold, maple, cobalt, fleece pix.Colour = 0xffb020, 0xc86020, 0x3860c8, 0xf088a8
	log := towns.Log(0xb87440, 4.4, 15).Turn(118)
	ingot := goods.Cutout(8, -10, 0, 10, 0, 8, 6, -8, 6).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X-p.Z*.6+4) < 1.2 {
			return pix.White
		}
		return 0x98a4c0
	})
	yarn := sdf.Ball(8).Painted(func(p sdf.Vec) pix.Colour {
		if p.X+p.Z*.4 > 1 {
			return goods.Stripes((p.Z-p.X)/1.6, fleece, fleece.Shade(-1))
		}
		return goods.Stripes((p.X+p.Z*.4)/1.2, fleece.Shade(1), fleece.Shade(-1))
	})
	return []pix.Clip{
		item("timber", log.Move(-4.2, -2.2, 0), log.Move(4.2, 2.2, 0), log.Move(0, 0, 7.4)),
		item("stone", models.Boulder(8, 2).Slice(sdf.V(0, 0, -1), 2).Painted(models.Mottled(models.Stone, 2)),
			models.Boulder(4, 1).Slice(sdf.V(0, 0, -1), 1).In(0xc8c4d0).Move(6, 9, 0)),
		item("honey", sdf.Repeat(3, func(i int) sdf.Model {
			return sdf.Ring(4.6+float64(i%2)*1.2, 3).At(0, 0, 3.6*float64(i)).In(gold).With(sdf.Shiny)
		}),
			sdf.Ring(5, 1.3).At(0, 0, 11).In(models.Cream), sdf.Cylinder(4.6, 11).In(gold.Shade(-1)),
			goods.Rod(sdf.V(1, 0, 11), sdf.V(7, 0, 18), 1.1, models.Wood), goods.Rod(sdf.V(-2, 6.4, 10), sdf.V(-2, 8.4, 6), 1.2, 0xffe060)),
		item("syrup", sdf.Blend(2, sdf.Egg(7, 4, 7.4).At(0, 0, 7), sdf.Cylinder(2.2, 19)).In(maple).With(sdf.Shiny),
			sdf.Cylinder(2.8, 3).At(0, 0, 19).In(models.Red),
			sdf.Ring(2.8, .9).In(maple).Roll(90).Move(4.6, 0, 15), sdf.Egg(4.4, 1, 4.4).At(0, 4, 7.6).In(models.Cream),
			goods.Star(models.Red, 3.6).Move(0, 5.4, 8)),
		item("salt", sdf.Cone(6, 4, 12).Painted(goods.Banded(pix.White, 0x78b8e8, 3, 6)).Pitch(18),
			sdf.Egg(4.6, 4.6, 4.4).Slice(sdf.V(0, 0, -1), 0).
				Painted(goods.Speckled(models.Steel, models.Iron, 1.1)).With(sdf.Shiny).Move(0, 0, 12).Pitch(18)),
		item("glass", glassPane().Move(-2, -2, 2), glassPane().Move(2, 2, 0)),
		item("porcelain", sdf.Blend(3, sdf.Egg(7, 7, 6.4).At(0, 0, 10), sdf.Cone(3.6, 5, 8),
			sdf.Cone(1.6, 4, 5).At(0, 0, 17)).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Z-10-1.6*pix.Wave(p.Turns()*6)) < 1.2 || p.Z < 2.4 || math.Abs(p.Z-17) < .8 {
				return cobalt
			}
			return pix.White
		}).With(sdf.Shiny).Facing(sdf.V(0, 0, .4))),
		item("iron", ingot.Turn(-32).Roll(14)),
		item("wool", yarn, sdf.Curve(sdf.V(2, 3, -7), sdf.V(12, 3, -10), sdf.V(10, 3, -4), .9, .9).In(fleece),
			sdf.Pair(func(side float64) sdf.Model {
				return sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(side*7, 0, 11), .7, models.Sand), goods.Bead(models.Gold, 1.5).Move(side*7, 0, 11))
			})),
	}
}

func glassPane() sdf.Model {
	return goods.Cutout(1.4, -7, 0, 5, 2, 7, 18, -5, 16).Painted(func(p sdf.Vec) pix.Colour {
		return goods.Stripes((p.Z-p.X)/1.8, models.Glass, models.Glass, models.Glass, pix.White, pix.White, models.Glass, pix.White, models.Glass)
	})
}

// made is what machines make.
func made() []pix.Clip {
	const jam, brine, juice, brick pix.Colour = 0xc82050, 0xdce488, 0xa040c0, 0x487840
	gingham := func(p sdf.Vec) pix.Colour {
		return goods.Stripes(math.Floor(p.X/2.6)+math.Floor(p.Y/3.6), pix.White, models.Red)
	}
	cake := func(c pix.Colour, z float64) sdf.Model {
		return sdf.Egg(4.6, 4.6, 3.8).At(0, 0, z).In(c).With(sdf.Shiny)
	}
	gherkin := goods.Rod(sdf.V(0, 4.4, 3), sdf.V(1, 4.4, 13), 1.9, 0x48a040)
	bowl := func(c pix.Colour) sdf.Model {
		return sdf.Group(sdf.Egg(10, 10, 8).Slice(sdf.V(0, 0, 1), 0).Painted(goods.Banded(pix.White, c, -3.6, -2)).Facing(sdf.V(0, 0, .7)),
			sdf.Cylinder(4.6, 2).At(0, 0, -9).In(c))
	}
	return []pix.Clip{
		item("provisions", basket(models.Wood), goods.Rod(sdf.V(-1, -2, 6), sdf.V(-8, -2, 18), 3, 0xf0b860),
			goods.Cutout(6, 0, 0, 9, 0, 9, 7).Painted(goods.Speckled(models.Gold, models.Ripe, 1.4)).Move(0, -1, 8),
			goods.Tomato(goods.Scarlet).Scale(.42).Move(-1, 4, 10),
			goods.Cutout(1, -7, 8.6, 7, 8.6, 0, 0).Painted(func(p sdf.Vec) pix.Colour { return gingham(sdf.V(p.X, p.Z*1.4, 0)) }).Move(0, 10.6, 1)),
		picture("item/parcel", sdf.Group(sdf.Box(16, 12, 11).In(0xe0b074), sdf.Box(2, 12.6, 11.3).In(models.Red), sdf.Box(16.6, 2, 11.3).In(models.Red),
			sdf.Pair(func(side float64) sdf.Model { return sdf.Ring(2, .8).In(models.Red).Roll(70).Move(side*2.6, 0, 13) })).Turn(-28).Roll(8)),
		item("flour", sdf.Blend(3, sdf.Box(9, 4, 8).Puff(3), sdf.Cone(2, 5, 5).At(0, 0, 12)).In(models.Cream),
			sdf.Ring(3, 1).At(0, 0, 13).In(models.Blue),
			models.Ear(models.Ripe, sdf.V(2, 0, 10)).Move(-1, 5.4, .4), sdf.Cone(5, .5, 4.4).At(7, 5, -2).In(pix.White)),
		picture("item/rice-cake", sdf.Group(goods.Rod(sdf.V(0, 0, -9), sdf.V(0, 0, 20), .8, models.Wood),
			cake(0x98d070, 0), cake(pix.White, 7), cake(0xffa0c0, 14)).Pitch(42)),
		item("jam", sdf.Cylinder(7.4, 12).In(jam).With(sdf.Shiny), sdf.Cone(9.4, 6.4, 4).At(0, 0, 11).Painted(gingham),
			sdf.Egg(3.8, 1, 2.8).At(0, 7.2, 5).In(models.Cream)),
		item("pickles", sdf.Cylinder(5, 17).In(models.Glass),
			sdf.Egg(7.6, 5, 10).At(0, 0, 7).Slice(sdf.V(0, 0, -1), 0).In(brine).With(sdf.Shiny), gherkin.Pitch(-10).Move(-2, 0, 0), gherkin.Move(2.4, 0, -1),
			sdf.Cylinder(6, 2.4).At(0, 0, 17).In(models.Gold).With(sdf.Shiny), gherkin.Scale(.85).Pitch(30).Move(6, 4, -1)),
		item("kimchi", bowl(models.Blue), sdf.Repeat(5, func(i int) sdf.Model {
			return sdf.Egg(4.4, 3, 2.8).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.X/1.7, goods.Scarlet, 0xf87030, 0xffc878) }).
				Pitch(float64(i*40)).Move(float64(i-2)*2.8, float64(i%2)*4-1, 5-math.Abs(float64(i-2))*1.7)
		}), goods.Leaf(models.Leaf, 6, 3, 40).Move(0, 2, 7)),
		item("juice", sdf.Cone(4.4, 6.4, 16).Painted(goods.Banded(juice, models.Glass, 13.4, 17)).With(sdf.Shiny),
			sdf.Cylinder(5.2, 1).At(0, 0, 15.4).In(juice.Shade(1)),
			goods.Rod(sdf.V(1, 0, 15), sdf.V(3, 0, 22), .9, pix.White), goods.Rod(sdf.V(3, 0, 22), sdf.V(7.4, 0, 23), .9, models.Red),
			goods.MelonSlice().Scale(.42).Pitch(140).Move(-5, 3, 16)),
		item("tea-brick", sdf.Box(18, 13, 6).Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case math.Abs(p.X) < 2 && math.Abs(p.Y) < 2.4:
				return models.Red
			case math.Abs(p.X) < 4:
				return models.Cream
			}
			return goods.Speckled(brick, brick.Shade(2), 1.3)(p)
		}).Turn(-22).Roll(26)),
		item("spice", sdf.Cone(7, 10.6, 4).In(models.Gold).With(sdf.Shiny),
			sdf.Cone(9, .6, 12).At(0, 0, 4).Painted(goods.Speckled(0xe04820, models.Ripe, 1.2))),
	}
}
