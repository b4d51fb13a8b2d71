package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func pinehollowPlace() Place {
	const turf, needle, maple, moss pix.Colour = 0x74ac58, 0x2f8560, 0xee8f34, 0x4f9468
	town := Pinehollow()
	return Place{
		Ground: Terrain{
			base: ground.Turf(turf), wild: sward(0x4f9058, speck(0xa88040)), water: ground.Shallows(0x48a4bc), deep: ground.Depths(0x3884ac),
			paving: flags(0xd0a068, 1, 4),
			path:   0xc49c68, kerb: timber, bank: 0xb8b098, fringe: 0x3f8048,
		},
		Still: map[string][]sdf.Model{
			"station":   {depot{walls: weatherboard(timber), roof: 0x4880b0, trim: sawn, door: 0xc8503c, crest: headOn(antlers().Turn(90).Scale(1.5)).Move(0, 4, -4)}.model()},
			"shop":      {timberShop()},
			"cabin":     {cabin(0xd99a48).Scale(1.05)},
			"lodge":     {eastward(cabin(moss).Scale(1.05))},
			"treehouse": {treehouse()},
			"bear":      {headOn(carvedBear())},
			"tent":      {tent().Scale(1.1)},
			"pine":      {models.Pine(needle, 1).Scale(1.1), models.Pine(0x3f9a5c, 2), models.Pine(0x28735c, 4).Scale(1.25), models.Pine(needle, 5).Scale(.9)},
			"maple":     {models.Oak(maple, 3), models.Oak(0xe06838, 2).Scale(.92), models.Oak(0xecb83c, 4).Scale(.9)},
			"tapped":    {sdf.Group(models.Oak(0xe06838, 5), sdf.Cone(2.8, 3.6, 7).At(5, 6, 5).In(models.Steel))},
			"young-fir": town.Saplings,
			"bush":      {models.Bush(0x3f8c58, 2), models.Bush(0xd8702f, 3), models.Bush(0x5c9c48, 1)},
			"rock":      town.Rocks,
			"stump":     {Stump(models.Bark).Scale(1.4)},
			"logs":      {logPile(), logPile().Turn(90)},
			"log-seat":  {Log(models.Bark, 4.6, 28).Move(0, 0, 4)},
			"planks":    {planks()},
			"driftwood": {Log(timber, 4.6, 34).Turn(80).Move(0, 0, 1), Log(timber, 4.2, 30).Turn(110).Move(0, 0, 1)},
			"canoe":     {boat(models.Red).Stretch(1.1, .8, .8)},
			"signal":    {semaphore()},
			"lamp":      {hangingLamp(models.Bark, sdf.Group(sdf.Cone(2.8, 3.8, 8).In(flame).With(sdf.Lit), sdf.Cone(5, .6, 4).At(0, 0, 8).In(models.Iron)).Move(0, 0, -14))},
		},
		Moving: map[string]func(float64) sdf.Model{
			"sawmill": func(phase float64) sdf.Model { return sawmill(phase).Scale(1.22).Move(2, 0, 0) },
			"yard":    yardGate(logToken),
		},
		Burning: map[string]func(float64) sdf.Model{"campfire": campfire},
		Animals: map[string]Animal{"deer": hoofed(0xc88450, 12, antlers()), "fox": prowler(0xf07c30, 6, 5, 2.6)},
		Flat:    map[string][]pix.Picture{"tuft": tufts(turf), "leaves": litter(maple, models.Gold, models.Tile)},
	}
}

// hangingLamp returns a post in c from whose arm a light hangs.
func hangingLamp(c pix.Colour, light sdf.Model) sdf.Model {
	return headOn(sdf.Group(sdf.Cone(2.4, 1.7, 46).Painted(models.Grained(c)), rod(sdf.V(-3, 0, 43), sdf.V(11, 0, 43), 1.3, c), light.Move(9, 0, 43)))
}

func planks() sdf.Model {
	return sdf.Repeat(5, func(i int) sdf.Model {
		return sdf.Box(30, 18-2*float64(i), 2.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(sawn, p.Y, 5) }).Move(float64(i%2*3), 0, 3*float64(i))
	})
}

func timberShop() sdf.Model {
	return booth(weatherboard(timber), models.Bark, boothTop().roof(0xc8503c, sawn).Turn(90),
		trio(bottle(0xd87c28)), models.Pumpkin(models.Ripe).Scale(.62), logPile().Scale(.45))
}

func treehouse() sdf.Model {
	const deck = 40
	crown := sdf.V(-8, -8, 96)
	return sdf.Group(models.Trunk(11, 90, 2).Painted(models.Grained(models.Bark)),
		sdf.Repeat(8, func(i int) sdf.Model {
			return models.Bough(0xecb83c, crown.Add(sdf.Polar(float64(i*51), float64(i/7*90)).Mul(float64(25-i/7*9))), crown, 15, i)
		}),
		sdf.Cylinder(31, 3).At(0, 0, deck).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.X, 6) }),
		sdf.Ring(30, .9).At(0, 0, deck+10).In(sawn), models.Around(12, sdf.Cylinder(1, 10).At(30, 0, deck).In(sawn)),
		cabin(0xc8503c).Scale(.62).Move(5, 8, deck+3),
		sdf.Pair(func(side float64) sdf.Model { return rod(sdf.V(14+side*5, 34, 0), sdf.V(14+side*5, 28, deck), 1, sawn) }),
		sdf.Repeat(6, func(i int) sdf.Model {
			return rod(sdf.V(9, 0, 0), sdf.V(19, 0, 0), .9, sawn).Move(0, 33.4-.9*float64(i), 4+6*float64(i))
		}))
}

func carvedBear() sdf.Model {
	wood := models.Grained(models.Wood)
	return sdf.Group(Stump(models.Bark).Stretch(2, 2, 1),
		sdf.Blend(2, sdf.Egg(9, 8, 13).At(0, 0, 18), sdf.Ball(7.4).At(0, 1, 34), sdf.Limb(sdf.V(7, 0, 25), sdf.V(13, 2, 35), 3, 2.8), sdf.Limb(sdf.V(-7, 0, 25), sdf.V(-8, 6, 17), 3, 2.8)).Painted(wood),
		sdf.Egg(3.4, 3, 2.6).At(0, 7.4, 33).In(sawn), sdf.Ball(1.3).At(0, 10, 34).In(pix.Ink), sdf.Egg(5.4, 3, 8).At(0, 6, 17).In(sawn), sdf.Ring(5.6, 1.6).At(0, 1, 28).In(models.Red),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Ball(2.6).At(side*5.4, 0, 40).Painted(wood), sdf.Ball(1).At(side*3, 7, 37).In(pix.Ink))
		}))
}
