package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const ice pix.Colour = 0x9cdcf4

// Frostpeak returns the snowy town with the observatory.
func Frostpeak() Town {
	const spruce, field pix.Colour = 0x2f7878, 0xdce8fa
	tracks := pix.Text(pix.Palette{'d': 0xa8b8e0}, "dd..... dd..... .....dd .....dd")
	glitter := pix.Text(pix.Palette{'w': 0xffffff, 'b': ice}, ".b. bwb .b.")
	return Town{
		ID: "frostpeak",
		Land: Land{
			Soil: Cover{field, drifted}, Patch: gritty(0xc0d0f0, glitter), Path: gritty(0xb4c0e0),
			Water: Cover{0x84c8ec, cracked(2, 0xd0f0fc)}, Earth: 0x8ca0d0, Foam: snow,
			Litter: []pix.Picture{tracks, glitter, models.Tuft(0xa8a0a0, 2), speck(0x9ca4c4)},
		},
		Landmark: observatory,
		Houses:   []sdf.Model{chalet(0xc8483f), chalet(timber), chalet(0x4880b0)},
		Trees:    []sdf.Model{fir(spruce, snow, 5, 1), fir(spruce, snow, 4, 2), fir(0x3c6890, snow, 5, 3), fir(spruce, snow, 3, 4)},
		Saplings: []sdf.Model{fir(0x24686c, 0x58a8a0, 3, 1), fir(0x24686c, 0x58a8a0, 3, 2)},
		Bushes:   []sdf.Model{crystals(ice, 1), berried(0xc8e0ec, models.Red, 2), fir(spruce, snow, 2, 5).Scale(.8)},
		Rocks:    rocks(0x8c94b4, snow),
		Props:    []sdf.Model{snowman(), lamppost(models.Iron), igloo(), sdf.Group(logPile(), sdf.Egg(7, 15, 3).At(0, 0, 25).In(snow))},
		Afloat:   []sdf.Model{penguin(), crystals(0xc8f0fc, 2), sdf.Group(penguin().Turn(-30), penguin().Scale(.65).Move(13, 5, 0))},
	}
}

func snowman() sdf.Model {
	return sdf.Group(sdf.Ball(9).At(0, 0, 7).In(snow), sdf.Ball(6.6).At(0, 0, 20).In(snow), sdf.Ring(5.2, 1.8).At(0, 0, 15).In(models.Red),
		sdf.Limb(sdf.V(0, 6, 21), sdf.V(1, 11, 21), 1.4, .5).In(models.Ripe), sdf.Cone(5, 3.6, 6).At(0, -1, 25).In(models.Blue),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Ball(.9).At(side*2.6, 5.6, 23).In(pix.Ink), rod(sdf.V(side*7, 0, 12), sdf.V(side*15, 0, 19), .8, models.Bark))
		}))
}

func igloo() sdf.Model {
	return sdf.Group(sdf.Ball(19).Painted(coursed(snow, 16)), rod(sdf.V(0, 8, 1), sdf.V(0, 16, 1), 9, snow), arch(5, 9).In(doorway).Move(0, 23.6, 0))
}

func penguin() sdf.Model {
	return sdf.Group(sdf.Blend(2, sdf.Egg(5.6, 5, 7).At(0, 0, 7), sdf.Ball(4).At(0, 0, 14)).Painted(func(p sdf.Vec) pix.Colour {
		if p.Y > 2.6 && p.Z < 16 {
			return pix.White
		}
		return 0x444868
	}), sdf.Egg(1.4, 2.4, 1).At(0, 4.6, 14).In(models.Ripe), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Egg(2, 3, 1).At(side*2.6, 3, .6).In(models.Ripe), sdf.Limb(sdf.V(side*4, 0, 11), sdf.V(side*7.4, 0, 6), 1.6, 1).In(0x444868))
	}))
}

func chalet(walls pix.Colour) sdf.Model {
	const width, depth, height = 60, 44, 32
	boards := func(p sdf.Vec) pix.Colour { return models.Plank(walls, p.X+p.Y, 6) }
	top := gable{width, depth, 34}
	return sdf.Group(sdf.Box(width, depth, height).Painted(boards), front(width, depth, models.Straw, pix.White), sdf.Group(
		top.wall(boards), top.roof(models.Bark, models.Bark), casement(pix.White).Move(0, depth/2, 4),
		top.slab(depth+7, 6, 2).Puff(2.6).Rough(7, .8).In(snow).Facing(sdf.V(0, 0, .9)).Turn(90),
		chimney(0x8c94b4, 9, 38).Move(17, -6, 0),
		sdf.Repeat(8, func(i int) sdf.Model {
			x, long := (float64(i)-3.5)*9.4, 4+4*pix.Hash(i, 0, 0)
			return sdf.Cone(.3, 1.6, long).In(ice).With(sdf.Unlit).Move(x, depth/2+5, top.peak*(1-math.Abs(x)/(width/2))-long)
		})).Move(0, 0, height))
}

func observatory(phase float64) sdf.Model {
	const radius, height, wall, night = 33, 50, 0xb0b4d0, 0x4868c0
	dome := sdf.Ball(radius).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour {
		switch slit := math.Abs(p.Y); {
		case p.X > 0 && slit < 7:
			return 0x28204c
		case p.X > 0 && slit < 9.4:
			return models.Gold
		case p.Z+8*p.Noise(6) > 29:
			return snow
		}
		return models.Plank(night, p.Turns()*160, 10)
	})
	brass := func(r, from, long float64, c pix.Colour) sdf.Model {
		return sdf.Cylinder(r, long).At(0, 0, from).In(c).With(sdf.Shiny)
	}
	telescope := sdf.Group(brass(5, 0, 44, models.Gold), brass(6.6, 42, 18, models.Gold), brass(7.4, 41, 3, copper), brass(8.4, 58, 5, copper), brass(6.4, 58, 5.4, ice))
	return sdf.Group(
		sdf.Cone(radius+5, radius+1, height).Painted(coursed(wall, radius)), sdf.Cylinder(radius+5, 4).At(0, 0, height-2).In(models.Bark),
		sdf.Ring(radius+2, 3).At(0, 0, height+2).Rough(6, .8).In(snow),
		sdf.Group(dome, telescope.Pitch(46+4*pix.Wave(phase)).Move(0, 0, 6)).Turn(22).Move(0, 0, height+2),
		sdf.Group(sdf.Box(22, 10, 33).At(0, -5, 0).In(wall), models.Door(models.Red), sdf.Egg(14, 7, 3.4).At(0, -2, 35).In(snow)).Move(0, radius+7, 0),
		sdf.Pair(func(side float64) sdf.Model { return casement(models.Bark).Move(0, radius+2.6, 20).Turn(side * 44) }),
		chalet(0xc8483f).Scale(.6).Move(-48, 8, 0), Pennant(models.Red, 24, phase).Move(-48, 8, 40),
		stones(0x8c94b4, snow, 1).Move(36, 24, 0))
}
