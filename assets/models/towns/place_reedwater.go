package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const celadon pix.Colour = 0x8cc8b0

func reedwaterPlace() Place {
	const turf, rush, jade pix.Colour = 0x84b880, 0x8cbc60, 0x3f8890
	town := Reedwater()
	bridge := span(0xc8a078, lacquer, 8)
	return Place{
		Ground: Terrain{
			base: ground.Turf(turf), wild: sward(0x5c9c78), water: ground.Shallows(0x58a8a8), deep: ground.Depths(0x448c9c),
			paving: flags(0xc4c8bc, 1.5, 2),
			path:   0xd4c8a0, kerb: 0xa4b0ac, bank: 0x8c9c6c, fringe: 0x4c8c68,
		},
		Still: map[string][]sdf.Model{
			"station":  {tiledStation(jade)},
			"shop":     {teaShop()},
			"tea-room": {teaHouse(slate, lacquer)},
			"pottery":  {eastward(teaHouse(jade, models.Bark))},
			"cottage":  {teaHouse(slate, models.Bark)},
			"willow":   {willow(1), willow(2).Scale(.88)},
			"bamboo":   {bamboo(8, 70, 1), bamboo(7, 60, 2), bamboo(9, 76, 3)},
			"blossom":  {models.Oak(0xfac4d8, 5).Scale(.92), models.Oak(0xf4acc8, 2).Scale(.85)},
			"reeds":    {reeds(rush, models.Bark, 1), reeds(rush, models.Cream, 2), reeds(rush, models.Bark, 3).Scale(.8)},
			"hedge":    {teaHedge(1), teaHedge(2)},
			"paddy":    {paddy(1), paddy(2)},
			"rock":     town.Rocks,
			"jars":     {crocks()},
			"sampan":   {sdf.Group(boat(models.Bark), Log(models.Straw, 8, 16).Move(-3, 0, 9), rod(sdf.V(16, 0, 6), sdf.V(20, 0, 27), .8, models.Bark), lantern(0).Move(21, 0, 27)).Scale(1.2)},
			"floating": {floatingLantern()},
			"table":    {teaTable()},
			"frog":     {headOn(stoneFrog())},
			"signal":   {semaphore()},
			"lamp":     {stoneLantern().Scale(1.1)},
			"lanterns": {hangingLamp(lacquer, sdf.Group(lantern(0), lantern(0).Move(0, 0, -10)))},
			"bridge/x": {bridge},
			"bridge/y": {bridge.Turn(90)},
		},
		Moving: map[string]func(float64) sdf.Model{
			"pavilion": func(phase float64) sdf.Model { return pavilion(phase).Scale(1.12) },
			"kettle":   kettle,
			"yard":     yardGate(lotusToken),
		},
		Animals: map[string]Animal{
			"crane": fowl{pix.White, models.Iron, pix.White, models.Gold, models.Iron, 14, 14, 6}.pose,
			"duck":  fowl{0xb89878, models.Bark, 0x2f9f70, models.Gold, models.Ripe, 2.5, 4, 3}.pose,
		},
		Flat: map[string][]pix.Picture{
			"tuft": tufts(turf), "petals": litter(0xfac4d8, models.Petal),
			"koi": sketches(pix.Palette{'o': 0xf88848, 'w': 0xf0f0e0, 's': 0x3c8088}, "o...... .owwoo. o.owwoo ..ssss.", ".....ww .oowow. woowo.w .ssss.."),
		},
	}
}

func tiledStation(roof pix.Colour) sdf.Model {
	return sdf.Group(terrace(96, 50), screens(lacquer, 82, 36, 32).Move(0, 0, 7), sdf.Box(17, 2, 25).At(0, 18, 7).In(doorway),
		sweptRoof(roof, 53, 28, 18).Move(0, 0, 38), sdf.Box(24, 20, 26).At(0, 10, 42).In(models.Cream), stationClock(lacquer).Move(0, 20, 55),
		sweptRoof(roof, 19, 15, 10).Move(0, 9, 68), luggage().Scale(.8).Move(-31, 31, 0),
		sdf.Pair(func(side float64) sdf.Model { return lantern(0).Move(side*47, 26, 42) })).Move(0, -4, 0)
}

// teapot returns a pot in c with its spout towards +X.
func teapot(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Blend(1, sdf.Egg(5, 5, 4.2).At(0, 0, 4), sdf.Curve(sdf.V(4, 0, 3), sdf.V(8, 0, 3), sdf.V(8.4, 0, 8), 1.4, .8)).In(c).With(sdf.Shiny),
		sdf.Cylinder(2.8, .8).At(0, 0, 7.6).In(c.Shade(-1)), sdf.Ball(1).At(0, 0, 9).In(models.Gold), sdf.Ring(2.6, .7).In(c).Roll(90).Move(-5.6, 0, 4.6))
}

func teaShop() sdf.Model {
	return booth(battens(lacquer), lacquer, sweptRoof(slate, 37, 17, 12), trio(jar(0xdce8f8).Scale(.5)), headOn(teapot(celadon)), basket(models.Sprig))
}

func kettle(phase float64) sdf.Model {
	return headOn(sdf.Group(sdf.Cylinder(22, 5).Painted(coursed(0xb8b8b8, 22)), teapot(celadon).Scale(3.2).Move(0, 0, 5), smoke(snow, 5, phase).Move(27, 0, 34)))
}

func teaTable() sdf.Model {
	return sdf.Group(sdf.Cylinder(3, 8).In(models.Bark), sdf.Cylinder(10, 2).At(0, 0, 8).In(lacquer), teapot(pix.White).Scale(.75).Move(0, 0, 10),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(5, 5, 2.4).At(side*11, -side*11, 2).In(navy) }))
}

func teaHedge(seed int) sdf.Model {
	return sdf.Repeat(3, func(i int) sdf.Model {
		return models.Bough(0x4ca858, sdf.V(float64(i-1)*11, 0, 5), sdf.Vec{}, 8, seed+i)
	})
}

func paddy(seed int) sdf.Model {
	return sdf.Repeat(4, func(i int) sdf.Model {
		return models.Around(5, models.Blade(0xb4d860, 12, 2.6, 26)).Turn(float64(i*seed*31)).Move(float64(i%2*17)-8.5, float64(i/2*17)-8.5, 0)
	})
}

// crocks returns a terrace of lidded jars.
func crocks() sdf.Model {
	crock := sdf.Group(sdf.Egg(7.4, 7.4, 9).At(0, 0, 8).In(0x8c5440).With(sdf.Shiny), sdf.Cone(5, 6.4, 2.4).At(0, 0, 15).In(0xa06448))
	return sdf.Group(sdf.Box(30, 28, 3).Painted(models.Masonry(0xb8b8b8)), crock.Move(-6, -6, 3), crock.Scale(.8).Move(8, -4, 3), crock.Scale(.65).Move(-2, 8, 3))
}

func floatingLantern() sdf.Model {
	return sdf.Group(sdf.Box(10, 10, 1.6).In(lacquer), sdf.Box(6.4, 6.4, 8).In(0xffe0a0).With(sdf.Lit))
}

func stoneFrog() sdf.Model {
	stone := models.Mottled(0x8cb094, 3)
	return sdf.Group(sdf.Cylinder(13, 4).In(0xb8b8b8), sdf.Blend(3, sdf.Egg(10, 9, 9).At(0, 0, 10), sdf.Egg(9, 8, 5).At(0, 2, 19)).Painted(stone),
		sdf.Egg(6.4, 3, .7).At(0, 8, 18).In(doorway), sdf.Egg(6, 3, 5).At(0, 7.4, 11).In(models.Red), sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Ball(3.4).At(side*5, 3, 24).Painted(stone), sdf.Ball(1.4).At(side*5, 5.6, 24.6).In(pix.Ink), sdf.Egg(4, 6, 4.4).At(side*9, 2, 7).Painted(stone))
		}))
}
