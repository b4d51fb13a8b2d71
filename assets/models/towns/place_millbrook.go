package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func millbrookPlace() Place {
	thatched := models.House{Length: 84, Depth: 52, Roof: models.Straw, Walls: 0xfff4dc, Trim: models.Blue}
	apple := sdf.Group(models.Oak(0x489c48, 3), goods.Studs(goods.Bead(models.Red, 2.2), 9, sdf.V(31, 31, 30)).Turn(-45).Move(0, 0, 37))
	return Place{
		Ground: Terrain{
			base: ground.Turf(models.Grass), wild: ground.Lush(0x6fb04e), water: ground.Shallows(models.Water), deep: ground.Depths(0x4498cc),
			paving: cobbles(3, 0xb8a080, 0xe0d0b4, 0xd8c4a8, 0xe8dcc0),
			path:   0xe8c68a, kerb: 0xd0c4bc, bank: 0xf0dca4, fringe: models.Leaf,
		},
		Still: map[string][]sdf.Model{
			"station":   {depot{walls: models.Masonry(0xe09878), roof: 0x4c9c88, trim: models.Cream, door: models.Red, crest: vane(duck(models.Gold, models.Gold))}.model()},
			"thatch":    {thatched.Model()},
			"house":     {home()},
			"cottage":   {roseCottage()},
			"stall":     {greengrocer()},
			"well":      {well()},
			"signpost":  {fingerpost()},
			"haystack":  {hayrick()},
			"barrel":    {barrel().Scale(1.1)},
			"scarecrow": {scarecrow()},
			"oak":       {models.Oak(models.Leaf, 1), models.Oak(0x6cac3a, 5).Scale(.92), apple},
			"pine":      {models.Pine(models.Needle, 1), models.Pine(0x2f7f64, 2).Scale(1.1), models.Pine(0x419458, 3).Scale(.86)},
			"blossom":   {models.Oak(models.Petal, 2), models.Oak(0xeca0b8, 6).Scale(.9)},
			"bush":      {models.Bush(models.Leaf, 1), berried(0x489c50, models.Petal.Shade(1), 2).Scale(.9), berried(models.Leaf, pix.White, 3)},
			"rock":      {models.Rock(1), models.Rock(2), models.Rock(5).Scale(.85)},
			"stump":     {Stump(models.Bark).Scale(1.4)},
			"coop":      {coop()},
			"signal":    {semaphore()},
			"tub":       {planter(models.Wood, models.Petal), planter(models.Wood, models.Gold)},
			"sunflower": {sunflowers(1), sunflowers(2), sunflowers(3)},
			"ducks":     Millbrook().Afloat[:1],
			"picnic":    {picnic()},
		},
		Moving: map[string]func(float64) sdf.Model{
			"windmill": models.Windmill,
			"hives":    hives,
			"washing": func(phase float64) sdf.Model {
				return eastward(washingLine(phase, pix.White, models.Petal, models.Glass, models.Straw))
			},
			"yard": yardGate(sackToken),
		},
		Animals: map[string]Animal{
			"hen":   hen,
			"sheep": ewe(pix.White),
			"duck":  fowl{pix.White, models.Cream, pix.White, models.Ripe, models.Ripe, 2.5, 4, 3}.pose,
		},
	}
}

func coop() sdf.Model {
	top := gable{22, 20, 11}
	return sdf.Group(models.Around(4, sdf.Cylinder(1.4, 8).At(9, 9, 0).In(models.Bark)),
		sdf.Box(22, 20, 15).At(0, 0, 7).Painted(battens(models.Red)), arch(4, 10).In(doorway).Move(0, 9.4, 8),
		sdf.Group(top.wall(battens(models.Red)), top.roof(models.Straw, pix.White).Scale(.85)).Move(0, 0, 22),
		sdf.Box(7, 13, 1).In(sawn).Roll(35).Move(0, 15, 3.6))
}

func hives(phase float64) sdf.Model {
	skep := sdf.Group(sdf.Cylinder(8, 4).In(models.Bark), arch(2, 4).In(doorway).Move(0, 7, 4),
		sdf.Egg(8, 8, 15).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Straw, p.Z, 3.4) }).Move(0, 0, 4))
	return sdf.Repeat(3, func(i int) sdf.Model {
		bee := sdf.Ball(1.2).In(models.Gold).With(sdf.Unlit).To(sdf.Polar(360*phase+float64(i*130), 0).Mul(10))
		return sdf.Group(skep, bee.Move(0, 0, 24+3*pix.Wave(2*phase))).Move(float64(i-1)*21, 0, 0)
	})
}

func sunflowers(seed int) sdf.Model {
	face := sdf.Group(sdf.Egg(2.8, 2.8, 1.6).In(models.Bark), models.Around(9, sdf.Egg(2.4, 1.4, .7).At(4, 0, 0).In(models.Gold).With(sdf.Unlit)))
	return sdf.Repeat(3, func(i int) sdf.Model {
		high := 20 + 12*pix.Hash(i, 0, seed)
		return sdf.Group(sdf.Cylinder(.9, high).In(models.Leaf), models.Around(3, models.Blade(models.Leaf, 9, 5, 60)).Move(0, 0, high/3),
			face.Pitch(55).Turn(65).Move(1, 1, high)).To(sdf.Polar(float64(i*120+seed*40), 0).Mul(8))
	})
}

func picnic() sdf.Model {
	gingham := func(p sdf.Vec) pix.Colour {
		return pix.White.Mix(models.Red, (math.Floor(2*pix.Fract(p.X/9))+math.Floor(2*pix.Fract(p.Y/9)))/2)
	}
	return sdf.Group(sdf.Box(31, 27, .8).Painted(gingham), basket(models.Red).Move(-5, -4, 1), bottle(models.Leaf).Move(8, -4, 1), sdf.Egg(6, 2.6, 2.4).At(3, 7, 2).In(models.Wood))
}
