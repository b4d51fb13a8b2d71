package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func saltmerePlace() Place {
	const beach, marram, driftwood pix.Colour = 0xf4e2b0, 0xb0c888, 0xc8ac88
	town := Saltmere()
	pier := span(driftwood, models.Bark, 0)
	return Place{
		Ground: Terrain{
			base: grit(beach), wild: sward(marram), water: ground.Shallows(0x44bcd8), deep: ground.Depths(0x2f94d0),
			paving: cobbles(3, 0x9ca0b0, 0xccd0d4, 0xc0c4d0, 0xd8d4cc),
			path:   0xd8c0a0, kerb: 0xe4e4e0, bank: 0xecd49c, fringe: 0xe0c894,
		},
		Still: map[string][]sdf.Model{
			"station":    {depot{walls: weatherboard(pix.White), roof: navy, trim: pix.White, door: teal, crest: vane(eastward(herring(models.Gold)).Stretch(1.5, 1, 1.8))}.model()},
			"shop":       {fishShop()},
			"yellow":     {clapboard(0xf6cc60, navy)},
			"blue":       {clapboard(0x74c4d4, models.Red)},
			"pink":       {clapboard(0xf4a8a0, 0x4c9c90).Stretch(1, 1, 1.12)},
			"beach-hut":  {beachHut(models.Red), beachHut(teal), beachHut(models.Gold)},
			"sandcastle": {sandcastle()},
			"pine":       town.Trees,
			"bush":       {reeds(0x8cb868, sawn, 1).Scale(.7), berried(0x58a878, 0x8ca8ff, 2), berried(0x58a878, models.Petal, 3)},
			"rock":       town.Rocks,
			"cargo":      {sdf.Group(crate(), barrel().Move(14, 8, 0), heap(models.Steel).Move(0, 0, 16)).Move(-6, -3, 0)},
			"anchor":     {headOn(anchor())},
			"parasol":    {parasol()},
			"salt":       {saltPan()},
			"nets":       {nets()},
			"sailboat":   {sailboat(models.Red).Scale(1.2), sailboat(navy).Scale(1.1).Turn(-70)},
			"dinghy":     {boat(teal).Turn(90), boat(models.Gold).Turn(80)},
			"buoy":       {buoy()},
			"signal":     {semaphore()},
			"tub":        {planter(pix.White, 0x8ca8ff), planter(navy, models.Petal)},
			"lamp":       {lamppost(navy).Scale(1.2)},
			"bridge/x":   {pier},
			"bridge/y":   {pier.Turn(90)},
		},
		Moving: map[string]func(float64) sdf.Model{
			"lighthouse": func(phase float64) sdf.Model { return lighthouse(phase).Scale(1.22).Move(-8, 0, 0) },
			"trawler":    trawler,
			"yard":       yardGate(rakeToken),
		},
		Animals: map[string]Animal{
			"crab": crab, "cat": prowler(0xe89c50, 3, 4, 1.4),
			"gull": fowl{pix.White, 0xa4b0c8, pix.White, models.Gold, models.Ripe, 4, 3.5, 3.4}.pose,
		},
		Flat: map[string][]pix.Picture{"tuft": tufts(marram), "shell": litter(pix.White, 0xf0b8b0)[:2]},
	}
}

func herring(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Egg(2, 6, 1.8).In(c).With(sdf.Shiny), sdf.Egg(2.6, 1.4, .8).At(0, -6.6, 0).In(c.Shade(-1))).Move(0, 0, 2)
}

func fishShop() sdf.Model {
	return sdf.Group(booth(weatherboard(teal), pix.White, awning(navy, 65, 25).Move(0, -8, 7),
		sdf.Repeat(3, func(i int) sdf.Model { return herring(0x8cb8e0).Move(float64(i-1)*5, 0, 0) }),
		trio(sdf.Cone(4, .5, 8).In(pix.White)), basket(models.Red)), lifebelt().Move(0, 16, 7))
}

func beachHut(c pix.Colour) sdf.Model {
	stripes := func(p sdf.Vec) pix.Colour { return alternate((p.X+p.Y)/4.3, c, pix.White) }
	top := gable{24, 24, 10}
	return sdf.Group(sdf.Box(24, 24, 28).Painted(stripes), arch(5.4, 22).In(c.Shade(-2)).Move(0, 11.6, 0),
		sdf.Group(top.wall(stripes), top.slab(28, 0, 2).In(c).Turn(90)).Move(0, 0, 28))
}

func sandcastle() sdf.Model {
	const wet pix.Colour = 0xe0b878
	turret := sdf.Group(sdf.Cone(4.4, 3.4, 11).In(wet), sdf.Cone(4.4, 0, 5).At(0, 0, 11).In(wet))
	return sdf.Group(sdf.Box(16, 16, 7).In(wet), models.Around(4, turret.Move(9, 9, 0)), turret.Scale(1.4), Pennant(models.Red, 20, 0).Scale(.6).Move(0, 0, 20))
}

func saltPan() sdf.Model {
	return sdf.Group(sdf.Box(31, 31, 3).Cut(sdf.Box(26, 26, 3).At(0, 0, 2)).In(models.Wood), sdf.Box(26, 26, 2.2).In(0xf0c8d4).With(sdf.Unlit),
		sdf.Cone(9, .5, 11).At(-2, -2, 2).Rough(3, .6).In(pix.White).Facing(sdf.V(0, 0, .5)))
}

func nets() sdf.Model {
	return sdf.Group(rod(sdf.V(-15, 0, 27), sdf.V(15, 0, 27), 1, models.Wood),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Cylinder(1.4, 30).At(side*15, 0, 0).In(models.Bark) }),
		sdf.Repeat(4, func(i int) sdf.Model {
			return herring(pix.Pick(float64(i%2)/2, models.Steel, 0xe0a060)).Roll(90).Move(6.4*float64(i)-9.6, 0, 18)
		}))
}

// trawler returns a fishing boat three cells long that rocks at its mooring.
func trawler(phase float64) sdf.Model {
	hull := sdf.Egg(50, 18, 26).At(0, 0, 14).Slice(sdf.V(0, 0, 1), 15).Cut(sdf.Egg(46, 15.5, 40).At(0, 0, 14).Slice(sdf.V(0, 0, -1), -11))
	return sdf.Group(
		hull.Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.Z > 13:
				return pix.White
			case sdf.V(p.X/46, p.Y/15.5, 0).Len() < 1 && p.Z > 10:
				return models.Plank(models.Wood, p.Y, 5)
			}
			return models.Plank(models.Red, p.Z, 4.4)
		}),
		sdf.Group(sdf.Box(24, 18, 22).Painted(weatherboard(pix.White)), sdf.Box(29, 23, 2.4).At(0, 0, 22).In(navy), sdf.Cylinder(3, 10).At(-5, 0, 24).In(models.Gold),
			sdf.Box(16, 19, 7).At(0, 0, 12).In(models.Glass).With(sdf.Lit), sdf.Box(25, 11, 7).At(0, 0, 12).In(models.Glass).With(sdf.Lit)).Move(-20, 0, 11),
		Pennant(navy, 66, phase).Move(12, 0, 10), rod(sdf.V(12, 0, 66), sdf.V(47, 0, 16), .5, models.Cream), rod(sdf.V(12, 0, 30), sdf.V(-10, 0, 52), 1.1, models.Bark),
		crate().Scale(.7).Move(26, 0, 11), heap(models.Steel).Scale(.8).Move(26, 0, 22), lifebelt().Scale(.8).Move(-4, 19, 8),
	).Roll(2.5 * pix.Wave(phase))
}
