package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const navy pix.Colour = 0x3c64a8

// Saltmere returns the harbour town with the lighthouse.
func Saltmere() Town {
	const beach, marram pix.Colour = 0xf4e4b8, 0x9cc878
	starfish := pix.Text(pix.Palette{'r': 0xf4785c, 'l': 0xffb088}, "..r.. rrlrr .rrr. .r.r.")
	shell := pix.Text(pix.Palette{'w': pix.White, 'p': 0xe8a0a8}, ".www. wpwpw .ppp.")
	return Town{
		ID: "saltmere",
		Land: Land{
			Soil: gritty(beach), Patch: gritty(0xe0dca4, models.Tuft(marram, 0), models.Tuft(marram, 2)), Path: Cover{0xdcccb8, cracked(6, 0xb8a49c)},
			Water: rippled(0x2fa4d4), Earth: 0xd4b484, Foam: 0xe8fff4,
			Litter: []pix.Picture{starfish, shell, models.Pebble(1), models.Tuft(marram, 1)},
		},
		Landmark: lighthouse,
		Houses:   []sdf.Model{clapboard(pix.White, navy), clapboard(0xf6cc60, navy), clapboard(0x74c4d4, models.Red)},
		Trees:    []sdf.Model{shorePine(0x3f9a6c, 1), shorePine(0x58a860, 2).Scale(.85), shorePine(0x3f9a6c, 3).Scale(.7), shorePine(0x4c9c80, 4).Stretch(-1, 1, 1)},
		Saplings: []sdf.Model{poplar(0x48b078, 1), poplar(0x48b078, 2)},
		Bushes:   []sdf.Model{reeds(0x8cb868, sawn, 1).Scale(.8), berried(0x58a878, 0x8ca8ff, 2), rosette(0x74b890, 13)},
		Rocks:    rocks(0xa4acc0, 0xe4e8ec),
		Props: []sdf.Model{sdf.Group(crate(), barrel().Move(17, 5, 0), heap(models.Steel).Move(0, 0, 16)).Move(-8, 0, 0), anchor(), parasol(),
			sdf.Group(sdf.Cylinder(4.4, 20).Painted(models.Grained(timber)), sdf.Ring(4.8, 1.3).At(0, 0, 12).In(sawn), duck(pix.White, pix.White).Move(0, 0, 22))},
		Afloat: []sdf.Model{sailboat(models.Red), buoy(), sailboat(navy).Stretch(-.85, .85, .85)},
	}
}

func lifebelt() sdf.Model {
	return sdf.Ring(5.4, 2.1).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*8, models.Red, pix.White) }).Roll(90)
}

func clapboard(walls, roof pix.Colour) sdf.Model {
	const width, depth, height = 58, 48, 42
	boards := func(p sdf.Vec) pix.Colour { return models.Plank(walls, p.Z, 5.5) }
	top := gable{width, depth, 28}
	return sdf.Group(
		sdf.Box(width+3, depth+3, 6).Painted(models.Masonry(models.Stone)), sdf.Box(width, depth, height).Painted(boards),
		sdf.Group(top.wall(boards), top.roof(roof, pix.White), lifebelt().Move(0, depth/2+2, 6), chimney(models.Tile, 8, 30).Move(16, -8, 0)).Move(0, 0, height),
		front(width-2, depth, models.Red, roof))
}

func sailboat(c pix.Colour) sdf.Model {
	sail := func(reach, height float64) sdf.Shape {
		return sdf.Prism(1, grid.V(0, 0), grid.V(reach, 0), grid.V(0, height))
	}
	return sdf.Group(boat(c), sdf.Cylinder(1, 50).At(3, 0, 2).In(models.Bark),
		sail(23, 36).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Z/7, pix.White, c.Shade(1)) }).Turn(90).Move(1.5, 0, 14),
		sail(-16, 32).In(pix.White).Turn(90).Move(5, 0, 12)).Turn(-12)
}

func buoy() sdf.Model {
	return sdf.Group(sdf.Egg(8, 8, 4).In(models.Red), sdf.Ball(2.4).At(0, 0, 19).In(flame).With(sdf.Lit),
		sdf.Cone(5.4, 2, 17).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Z/6, models.Red, pix.White) })).Pitch(8)
}

func anchor() sdf.Model {
	const iron pix.Colour = 0x687498
	return sdf.Group(rod(sdf.V(0, 0, 2), sdf.V(0, 0, 24), 1.9, iron), rod(sdf.V(-7, 0, 20), sdf.V(7, 0, 20), 1.5, iron),
		sdf.Ring(3, 1.3).In(iron).Roll(90).Move(0, 0, 28), sdf.Curve(sdf.V(-12, 0, 12), sdf.V(0, 0, -7), sdf.V(12, 0, 12), 2.1, 2.1).In(iron)).Pitch(12)
}

func parasol() sdf.Model {
	return sdf.Group(sdf.Box(24, 12, .6).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.X/4, teal, pix.White) }).Move(4, 7, 0),
		sdf.Group(sdf.Cylinder(.9, 34).In(models.Bark),
			sdf.Cone(17, 0, 8).At(0, 0, 26).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*10, models.Red, pix.White) })).Pitch(8))
}

func lighthouse(phase float64) sdf.Model {
	const height = 96
	lamp := func(p sdf.Vec) pix.Colour {
		switch {
		case pix.Fract(p.Turns()*8) < .16:
			return navy
		case math.Abs(pix.Fract(2*p.Turns()-phase)-.5) < .2:
			return pix.White
		}
		return flame
	}
	gull := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.Vec{}, sdf.V(side*4, 0, 4), sdf.V(side*9, 0, 1+3*pix.Wave(phase*2)), 1.4, .7).In(pix.White).With(sdf.Unlit)
	})
	return sdf.Group(
		sdf.Repeat(9, func(i int) sdf.Model {
			return models.Boulder(9+5*pix.Hash(i, 0, 0), i).Painted(models.Mottled(0xa4acc0, 3)).To(sdf.Polar(float64(i*35+130), 0).Mul(28))
		}),
		sdf.Cylinder(25, 12).Painted(coursed(models.Stone, 25)),
		sdf.Cone(23, 14, height).Painted(func(p sdf.Vec) pix.Colour { return alternate((p.Z-12)/17, pix.White, models.Red) }),
		sdf.Group(sdf.Box(17, 8, 29).At(0, -4, 0).In(pix.White), models.Door(navy)).Scale(.85).Move(0, 26, 0),
		models.Porthole(3.2).Move(0, 18, 54).Turn(-10), models.Porthole(2.8).Move(0, 16.4, 73).Turn(-10),
		sdf.Group(sdf.Cone(15, 21, 5).At(0, 0, -4).In(navy), sdf.Ring(20, .9).At(0, 0, 8).In(pix.White),
			models.Around(12, sdf.Cylinder(.7, 8).At(20, 0, 0).In(pix.White)),
			sdf.Cylinder(11, 22).Painted(lamp).With(sdf.Lit), sdf.Cone(14, 1, 13).At(0, 0, 22).In(models.Red),
			sdf.Ball(2.4).At(0, 0, 37).In(models.Gold).With(sdf.Shiny)).Move(0, 0, height),
		clapboard(pix.White, navy).Scale(.55).Move(38, 6, 0),
		gull.Move(-38, 0, 92+2*pix.Wave(phase)), gull.Scale(.8).Move(36, 0, 112-2*pix.Wave(phase)))
}
