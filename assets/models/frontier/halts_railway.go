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
			return pix.Ink
		case pix.Fract(p.Z/6.6) < .2:
			return models.Gold
		}
		return goods.Speckled(0x38a088, rust, 3)(p)
	}).Move(0, 0, -10).Pitch(90), sdf.Cone(1.8, 3.2, 8).At(6, 0, 5).In(gunmetal), sdf.Ball(2.8).At(-3, 0, 6).In(models.Gold).With(sdf.Shiny))
	rail := sdf.Box(2, 1.6, 26).In(steel).Facing(sdf.V(0, 0, .6))
	return sdf.Group(sdf.Egg(19, 11, 9).Rough(3, 1.6).Painted(goods.Speckled(0x887078, rust, 2.4)),
		boiler.Pitch(-16).Turn(35).Move(4, -1, 13), rail.Pitch(-14).Move(-4, -5, 0), rail.Pitch(-40).Move(-4, -3, 0),
		spoked(6.4, models.Red, models.Red.Shade(1)).Roll(-18).Move(-11, 11, 7), spoked(4.4, steel, rust).Roll(-25).Move(14, 11, 5), rail.Scale(.7).Pitch(90).Turn(-12).Move(-5, 16, 1))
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
	office := sdf.Group(shed{22, 13, 13, bricks(0xf0d090), 0x4068b0}.model(), panel(5, 9, goods.Scarlet).Move(5, 6.5, 0), panel(7, 4.4, 0x78b8e0).Move(-4, 6.5, 4.6))
	return sdf.Group(office.Move(-5, -2, 0), pillar.Move(15, 7, 0), goods.Strew(sack(0xe0d8d0, models.Blue), sdf.V(-18, 9, 0), sdf.V(-11, 12, 0)))
}

// envelope bobs on the sorting office's roof.
func envelope(frame int) pix.Picture {
	return pix.Text(pix.Palette{'w': pix.White, 's': 0xb8a8b8, 'r': goods.Scarlet},
		"swwwwwwwwwwws wsswwwwwwwssw wwwsswwwsswww wwwwwrrrwwwww wwwwwrrrwwwww wwwwwwrwwwwww wwwwwwwwwwwww wwwwwwwwwwwww").Outlined().Move(-5, -25-frame/2)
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
		models.Around(8, sdf.Ball(1.6).At(4.6, 0, .6).In(models.Stone)).Move(-1, 13, 0), sdf.Egg(5.6, 4, 3).At(15, 12, 0).In(models.Earth), shovel.Pitch(14).Move(15, 13, 2))
}

func campFire(frame int) pix.Picture {
	art := [2]string{"..e... ..ee.. .efe.e .effee efsffe efssfe .fssf.", "....e. ...ee. e.efe. eeffe. effsfe efssfe .fssf."}[frame%2]
	return pix.Text(pix.Palette{'e': ember, 'f': flame, 's': spark}, art).Outlined().Move(-1, -1-frame/2*(frame%2))
}

// wagonWorks is a carriage, half panelled and half bare ribs, before an arched shed.
func wagonWorks(phase float64) sdf.Model {
	arch := func(radius, long float64) sdf.Shape {
		return sdf.Limb(sdf.V(0, -long, 13), sdf.V(0, long, 13), radius, radius).Within(sdf.Box(60, long, 40))
	}
	hall := sdf.Group(arch(16, 12).Cut(arch(13.4, 14)).Painted(func(p sdf.Vec) pix.Colour {
		if p.Y > 5.6 {
			return models.Cream
		}
		return goods.Stripes(p.X/2, rust, rust.Shade(-1))
	}).Facing(sdf.V(0, 0, .3)), arch(14, 2).In(0x504060).With(sdf.Unlit),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(4, 13, 13).At(side*15, 0, 0).Painted(bricks(rust)) }))
	carriage := sdf.Group(sdf.Box(26, 7, 1.6).At(0, 0, 4).In(models.Wood), sdf.Box(13, 7, 9).At(-6, 0, 5.6).Painted(goods.Banded(railwayGreen.Shade(1), models.Gold, 7, 8.2)),
		sdf.Box(14, 8, 1.4).At(-6, 0, 14.6).In(models.Cream), goods.Strew(panel(3, 3.4, lamplight), sdf.V(-9, 3.5, 9.6), sdf.V(-3, 3.5, 9.6)),
		goods.Strew(sdf.Box(1.2, 1.2, 9).In(models.Sand), sdf.V(4.5, 3, 5.6), sdf.V(8.5, 3, 5.6), sdf.V(12.5, 3, 5.6)), sdf.Box(12, 1.2, 1.2).At(7, 3, 14).In(models.Sand),
		goods.Strew(sdf.Group(sdf.Cylinder(3.2, 1).In(models.Red), sdf.Ball(1.3).In(models.Gold)).Roll(90), sdf.V(-7, 4, 3.2), sdf.V(8, 4, 3.2))).Facing(sdf.V(0, 0, .5))
	hook := sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(0, 0, -4), .6, steel), sdf.Box(9, 1.4, 1.6).At(0, 0, -5.6).In(models.Gold)).Pitch(10 * pix.Wave(phase))
	return sdf.Group(hall.Move(0, -5, 0), carriage.Move(0, 8, 0), hook.Move(4, 1, 25))
}
