package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const rust pix.Colour = 0xc86838

func scrapyard(float64) sdf.Model {
	boiler := sdf.Group(sdf.Cylinder(6, 20).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z > 19.6 && p.Radius() < 4.4:
			return gunmetal
		case pix.Fract(p.Z/6.6) < .2:
			return models.Gold
		}
		return goods.Speckled(0x38a088, rust, 4)(p)
	}).Move(0, 0, -10).Pitch(90), sdf.Cone(1.6, 3.2, 11).At(5, 0, 5).Painted(goods.Banded(gunmetal, goods.Copper, 14, 17)), sdf.Ball(2.8).At(-3, 0, 6).In(models.Gold).With(sdf.Shiny))
	rail := sdf.Box(1.4, 1.4, 25).In(steel).Facing(sdf.V(0, 0, .6))
	track := sdf.Group(rail.Move(-3, 1, 0), rail.Move(3, 1, 3), sdf.Repeat(4, func(i int) sdf.Model { return panel(11, 2.2, models.Wood).Move(0, 0, 5+5.4*float64(i)) }))
	return sdf.Group(sdf.Egg(19, 11, 9).Rough(3, 1.6).Painted(models.Mottled(0xa86848, 2)),
		boiler.Pitch(18).Turn(22).Move(5, -1, 12), track.Pitch(-24).Move(-7, -5, 3),
		spoked(6.4, models.Red, models.Red.Shade(1)).Roll(-18).Move(-11, 11, 7), spoked(5, models.Blue, steel).Roll(-25).Move(14, 11, 5), rail.Scale(.6).Pitch(90).Turn(-12).Move(-5, 17, 1))
}

func waterTower(float64) sdf.Model {
	const deck, reach = 17, 6.4
	tank := sdf.Cylinder(10, 13).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.Z-6)-3.6) < .7 {
			return models.Cream
		}
		return goods.Stripes(p.Turns()*22, models.Red, models.Red.Mix(models.Red.Shade(-1), .6))
	}).Facing(sdf.V(0, 0, .3))
	trestle := sdf.Group(goods.Rod(sdf.V(reach+2, reach, 0), sdf.V(reach, reach, deck), 1.2, models.Bark),
		sdf.Pair(func(side float64) sdf.Model {
			return goods.Rod(sdf.V(side*reach, reach, 2), sdf.V(-side*reach, reach, deck-3), .7, models.Wood)
		}))
	tower := sdf.Group(trestle, trestle.Stretch(-1, 1, 1), trestle[:1].Turn(180), trestle[:1].Stretch(1, -1, 1), sdf.Cylinder(11, 1.4).At(0, 0, deck).In(models.Wood), tank.Move(0, 0, deck+1),
		sdf.Cone(11.4, .6, 7).At(0, 0, deck+14).In(0x5c78a8), goods.Bead(models.Gold, 1.5).Move(0, 0, deck+22),
		sdf.Curve(sdf.V(9, 2, 22), sdf.V(20, 4, 25), sdf.V(20, 4, 16), 1.6, 1.9).In(steel).With(sdf.Shiny))
	return sdf.Group(tower.Move(-5, 0, 0), sdf.Egg(6.4, 4.4, .5).At(15, 5, 0).In(models.Water).With(sdf.Unlit))
}

func drips(frame int) pix.Picture {
	drop := func(y int) pix.Picture {
		return pix.Stack(dot(models.Blue, 14, y, 2, 3), dot(pix.White, 14, y, 1, 2))
	}
	return pix.Stack(drop(-12+frame), drop(-7+frame))
}

func sortingOffice(float64) sdf.Model {
	pillar := sdf.Group(sdf.Cylinder(4, 14).Painted(goods.Banded(goods.Scarlet, models.Iron, -1, 2)), sdf.Egg(5, 5, 2.8).At(0, 0, 14.4).In(goods.Scarlet).With(sdf.Shiny),
		panel(4, 1.4, pix.Ink).Move(0, 4, 9.6), panel(2, 2.6, pix.White).Move(0, 4, 5)).Facing(sdf.V(0, 0, .3))
	office := sdf.Group(shed{22, 13, 14, bricks(0xf0d090), 0x4068b0}.model(), panel(5, 9, goods.Scarlet).Move(5, 6.5, 0), panel(7, 4.4, 0x78b8e0).Move(-4, 6.5, 4.6))
	return sdf.Group(office.Turn(22).Move(-5, -3, 0), pillar.Move(15, 7, 0), goods.Strew(sack(models.Cream, goods.Scarlet), sdf.V(-19, 6, 0), sdf.V(-13, 11, 0)))
}

// envelope bobs on the sorting office's roof.
func envelope(frame int) pix.Picture {
	return pix.Text(pix.Palette{'w': pix.White, 's': 0xb8a8b8, 'r': goods.Scarlet},
		"swwwwwwwwwwws wsswwwwwwwssw wwwsswwwsswww wwwwwrrrwwwww wwwwwrrrwwwww wwwwwwrwwwwww wwwwwwwwwwwww wwwwwwwwwwwww").Outlined().Move(-5, -28-frame/2)
}

func navvies(float64) sdf.Model {
	tent := func(c pix.Colour) sdf.Model {
		return sdf.Group(sdf.Prism(14, grid.V(-9, 0), grid.V(9, 0), grid.V(0, 16)).Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.X > 6.8 && math.Abs(p.Y) < (11-p.Z)*.34:
				return pix.Ink
			case p.X > 6.8:
				return c.Mix(models.Cream, .3)
			}
			return goods.Stripes(p.X/2.8+.5, c, models.Cream)
		}).Facing(sdf.V(0, 0, .5)), sdf.Cylinder(.7, 5).At(6.6, 0, 14).In(models.Bark))
	}
	shovel := sdf.Group(sdf.Box(3.4, 1, 4).Puff(.4).In(steel), goods.Rod(sdf.V(0, 0, 4), sdf.V(0, 0, 13), .7, models.Wood), goods.Rod(sdf.V(-1.6, 0, 13), sdf.V(1.6, 0, 13), .7, models.Wood)).Facing(sdf.V(0, 0, .6))
	return sdf.Group(tent(0xf08030).Turn(62).Move(-11, -3, 0), tent(0x38a0a8).Scale(.9).Turn(118).Move(11, -5, 0),
		models.Around(8, sdf.Ball(1.6).At(4.6, 0, .6).In(models.Stone)).Move(-1, 13, 0), sdf.Egg(5.6, 4, 3).At(16, 16, 0).In(models.Earth), shovel.Pitch(20).Move(16, 17, 2))
}

func campFire(frame int) pix.Picture {
	art := [2]string{"..e... ..ee.. .efe.e .effee efsffe efssfe .fssf.", "....e. ...ee. e.efe. eeffe. effsfe efssfe .fssf."}[frame%2]
	return pix.Text(pix.Palette{'e': ember, 'f': flame, 's': spark}, art).Outlined().Move(-1, -1)
}

// wagonWorks is a carriage, half panelled and half bare ribs, before an arched shed.
func wagonWorks(phase float64) sdf.Model {
	const tin pix.Colour = 0x7890b8
	arch := func(radius, long float64) sdf.Shape {
		return sdf.Limb(sdf.V(0, -long, 13), sdf.V(0, long, 13), radius, radius).Within(sdf.Box(60, long, 40))
	}
	hall := sdf.Group(arch(16, 12).Cut(arch(13.4, 14)).Painted(func(p sdf.Vec) pix.Colour {
		if p.Y > 5.6 {
			return rust
		}
		return goods.Stripes(p.X/2, tin, tin.Shade(-1))
	}).Facing(sdf.V(0, 0, .3)), arch(14, 2).In(0x403050).With(sdf.Unlit),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(4, 13, 13).At(side*15, 0, 0).Painted(bricks(rust)) }))
	ribs := sdf.Group(goods.Strew(panel(1.2, 11, models.Sand), sdf.V(5.5, 0, 0), sdf.V(10.5, 0, 0), sdf.V(15.5, 0, 0)), panel(15, 1.2, models.Sand).Move(8.5, 0, 10))
	panelled := sdf.Group(sdf.Box(17, 5, 10).Painted(goods.Banded(0x38b078, models.Gold, 2, 3.2)), sdf.Box(18, 5.4, 1.4).At(0, 0, 10).In(models.Cream),
		goods.Strew(panel(3, 3.6, lamplight), sdf.V(-5, 2.5, 4.6), sdf.V(0, 2.5, 4.6), sdf.V(5, 2.5, 4.6)))
	wheel := sdf.Cylinder(3.6, 1).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(p.Radius()/3.6, models.Gold, models.Red, models.Red) }).With(sdf.Unlit).Roll(90)
	carriage := sdf.Group(sdf.Box(33, 5, 1.6).At(0, 0, 4).In(models.Wood), panelled.Move(-8, 0, 5.6), ribs.Move(0, 2, 5.6),
		goods.Strew(wheel, sdf.V(-9, 4, 3.4), sdf.V(10, 4, 3.4))).Facing(sdf.V(0, 0, .5))
	cog := sdf.Group(sdf.Cylinder(4, 1).Cut(sdf.Ball(1.8)).In(models.Gold), models.Around(6, sdf.Box(3, 2.2, 1).At(4.4, 0, 0).In(models.Gold))).With(sdf.Unlit)
	return sdf.Group(hall.Stretch(1.1, 1, 1).Move(0, -5, 0), carriage.Move(0, 7, 0), cog.Turn(60*phase).Roll(56).Move(0, 6, 31))
}
