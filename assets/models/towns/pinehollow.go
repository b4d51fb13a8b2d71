package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Pinehollow returns the forest town with the sawmill.
func Pinehollow() Town {
	const needle, maple pix.Colour = 0x2f8560, 0xee8f34
	toadstool := pix.Text(pix.Palette{'r': models.Red, 'w': pix.White, 'c': models.Cream, 'd': 0x9c3040}, ".rwr. rrrwr ddddd ..c.. ..c..")
	return Town{
		ID: "pinehollow",
		Land: Land{
			Soil: grassy(0x4c8c50), Patch: gritty(0x96703e, speck(maple), speck(models.Gold), speck(models.Tile), speck(maple)),
			Path: gritty(0xb08858), Water: rippled(0x3f94b4), Earth: 0x7c5238,
			Litter: []pix.Picture{toadstool, speck(maple), models.Tuft(0x6cac58, 1), speck(models.Gold)},
		},
		Landmark: sawmill,
		Houses:   []sdf.Model{cabin(0xc8503c), cabin(0x4f9468), cabin(0xd99a48)},
		Trees:    []sdf.Model{models.Pine(needle, 1), models.Pine(0x3f9a5c, 2).Scale(.85), models.Oak(maple, 3).Scale(.9), models.Pine(0x28735c, 4)},
		Saplings: []sdf.Model{fir(0x24705a, 0x359068, 3, 1), fir(0x24705a, 0x359068, 3, 2)},
		Bushes:   []sdf.Model{rosette(0x5cb058, 17), berried(needle, models.Red, 2), models.Bush(0xd8702f, 3)},
		Rocks:    rocks(0x9a9cac, 0x6ca850),
		Props: []sdf.Model{logPile(), Stump(models.Bark).Scale(1.4),
			sdf.Group(models.Mushroom().Scale(1.2), models.Mushroom().Scale(.7).Move(12, 6, 0)), tent()},
		Afloat: []sdf.Model{Log(timber, 4.6, 36).Turn(20).Move(0, 0, 1), boat(models.Red).Stretch(1, .75, .8), duck(0xb89878, 0x2f8f68)},
	}
}

func tent() sdf.Model {
	canvas := gable{30, 26, 24}
	return sdf.Group(canvas.wall(func(p sdf.Vec) pix.Colour { return alternate(p.X/5, models.Straw, models.Cream) }),
		gable{12, 27, 16}.wall(models.Grained(doorway)), sdf.Cylinder(1, 29).At(0, 13, 0).In(models.Bark))
}

func cabin(roof pix.Colour) sdf.Model {
	const width, depth, courses, log = 62, 46, 5, 3.6
	top := gable{width, depth, 26}
	return sdf.Group(
		sdf.Repeat(courses, func(i int) sdf.Model {
			return sdf.Pair(func(side float64) sdf.Model {
				return sdf.Group(Log(timber, log, width+8).Move(0, side*(depth/2-log), 0),
					Log(timber, log, depth+6).Turn(90).Move(side*(width/2-log), 0, log*.6))
			}).Move(0, 0, log+1.9*log*float64(i))
		}),
		sdf.Group(top.wall(func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.Y, 6) }), top.roof(roof, sawn),
			models.Porthole(4).Move(0, depth/2, 9), chimney(models.Stone, 10, 30).Move(19, -6, 0)).Move(0, 0, 35),
		front(width-4, depth, roof, sawn).Move(0, 1, 0))
}

func sawmill(phase float64) sdf.Model {
	const paddles, teeth = 10, 12
	wheel := sdf.Group(
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Cylinder(27, 2.4).Cut(sdf.Cylinder(22, 9).At(0, 0, -2)).At(0, 0, side*5).In(models.Wood)
		}),
		models.Around(paddles, sdf.Group(sdf.Box(11, 2.4, 11).At(26, 0, -4.5).In(timber), sdf.Box(22, 2.4, 2).At(11, 0, 5).In(sawn))),
		sdf.Cylinder(5, 16).At(0, 0, -6).In(models.Iron))
	blade := sdf.Group(sdf.Cylinder(12.5, 1.2).In(models.Steel), sdf.Cylinder(3, 2.6).In(models.Red),
		models.Around(teeth, sdf.Box(4.4, 4.4, 1.2).In(pix.White).Turn(30).Move(12.5, 0, 0))).Facing(sdf.V(0, 0, .5))
	return sdf.Group(
		sdf.Box(72, 56, 22).Painted(models.Masonry(models.Stone)).Move(8, -10, 0),
		cabin(0xc8503c).Scale(1.1).Move(8, -10, 22),
		sdf.Box(70, 22, 4).At(-30, 28, 0).Painted(models.Masonry(models.Stone)), sdf.Box(64, 16, 4.4).At(-30, 28, 0).In(models.Water).With(sdf.Unlit),
		wheel.Turn(-360*phase/paddles).Roll(90).Move(-32, 27, 30),
		sdf.Repeat(5, func(i int) sdf.Model {
			return sdf.Ball(3+1.5*pix.Wave(phase+float64(i)*.4)).At(-50+9*float64(i), 35, 5).In(snow).With(sdf.Unlit)
		}),
		sdf.Box(46, 14, 9).At(36, 36, 0).Painted(models.Grained(models.Bark)),
		blade.Turn(720*phase/teeth).Roll(90).Move(28, 38, 13), Log(timber, 5, 26).Move(52, 36, 14),
		smoke(snow, 6, phase).Move(29, -17, 100))
}
