package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Millbrook returns the meadow town with the windmill.
func Millbrook() Town {
	const meadow pix.Colour = 0x7dba50
	house := func(roof, trim pix.Colour) sdf.Model {
		return models.House{Length: 72, Depth: 48, Roof: roof, Walls: models.Cream, Trim: trim}.Model()
	}
	flowers := []pix.Picture{models.Flower(0), models.Flower(1), models.Flower(2), models.Flower(3), models.Flower(4), models.Flower(5)}
	return Town{
		ID: "millbrook",
		Land: Land{
			Soil: grassy(meadow), Patch: grassy(0x90c454, flowers[4]),
			Path: gritty(0xd9b77e), Water: rippled(models.Water), Earth: models.Earth, Foam: 0xe4f8ec,
			Litter: flowers,
		},
		Landmark: models.Windmill,
		Houses:   []sdf.Model{house(models.Tile, 0x3f9580), house(models.Blue, models.Red), house(models.Straw, models.Blue)},
		Trees:    []sdf.Model{models.Oak(models.Leaf, 1), models.Oak(models.Petal, 2), models.Oak(0x7cbc44, 3), models.Oak(models.Leaf, 4).Scale(.85)},
		Saplings: []sdf.Model{poplar(0x3f9648, 1), poplar(0x3f9648, 2)},
		Bushes:   []sdf.Model{models.Bush(models.Leaf, 1), berried(models.Leaf, pix.White, 2), berried(0x4a9a4a, 0xff8fb0, 3)},
		Rocks:    rocks(models.Stone, 0x86b050),
		Props: []sdf.Model{haystack(), sheep(), signpost(),
			sdf.Group(models.Fence(30, true), models.Fence(0, false).Move(30, 0, 0), models.Pumpkin(models.Ripe).Scale(.8).Move(12, 10, 0)).Move(-15, 0, 0)},
		Afloat: []sdf.Model{sdf.Group(duck(pix.White, pix.White), duck(flame, flame).Scale(.6).Move(-14, 4, 0)), lilies(pix.White, 1), duck(0xb89878, 0x2f8f68).Turn(150)},
	}
}

func haystack() sdf.Model {
	straw := models.Grained(models.Straw)
	return sdf.Group(sdf.Egg(15, 15, 20).Rough(2, .6).Painted(straw), sdf.Cone(13, 1, 14).At(0, 0, 15).Rough(2, .6).Painted(straw),
		sdf.Cylinder(1.2, 35).In(models.Bark))
}

func sheep() sdf.Model {
	const face pix.Colour = 0x5c4a5a
	return sdf.Group(
		sdf.Egg(11, 8, 7.6).At(0, 0, 11).Rough(3, 1.2).In(pix.White).Facing(sdf.V(0, .3, .4)),
		models.Around(4, sdf.Cylinder(1.4, 6).At(6, 0, 0).In(face)).Turn(40),
		sdf.Egg(4.8, 3.8, 4).At(12, 0, 12).In(face), sdf.Egg(1.4, 7, 1.4).At(10.5, 0, 14).In(face), sdf.Ball(3).At(10.5, 0, 16).In(pix.White),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Ball(.9).At(14.4, side*2.6, 13.4).In(pix.White).With(sdf.Unlit)
		})).Turn(15)
}
