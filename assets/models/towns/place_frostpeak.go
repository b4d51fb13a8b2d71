package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const granite pix.Colour = 0x8c94b4

func frostpeakPlace() Place {
	const field, shade, spruce pix.Colour = 0xe8f0fc, 0xc0d4ec, 0x2f7878
	town := Frostpeak()
	return Place{
		Ground: Terrain{
			base: dunes(field), wild: spread(sprinkled(grit(shade), .08, models.Tuft(0x98a0b0, 2))), water: frozen, deep: ground.Depths(0x4888c4),
			paving: cobbles(3, 0xdce4f4, 0xa8acc8, 0xb4b4cc, 0xa0a8c4),
			path:   0xc8c8e0, kerb: snow, bank: 0xd4e4f8, fringe: 0xffffff,
		},
		Still: map[string][]sdf.Model{
			"station": {depot{walls: battens(0xc8483f), roof: models.Bark, trim: pix.White, door: spruce, crest: Pennant(spruce, 26, .2), capping: snowCap}.model()},
			"shop":    {woolShop()},
			"chalet":  {chalet(timber).Scale(1.05)},
			"blue":    {eastward(chalet(0x4880b0).Scale(1.05))},
			"igloo":   {sdf.Group(igloo(), arch(4.4, 8.4).In(0xffc060).With(sdf.Lit).Move(0, 24.2, 0)).Scale(1.4).Move(0, -3, 0)},
			"snowman": {headOn(snowman()).Scale(1.2)},
			"fir":     {fir(spruce, snow, 5, 1), fir(spruce, snow, 4, 2), fir(0x3c6890, snow, 5, 3), fir(spruce, snow, 6, 4)},
			"bush":    {berried(0xc8e0ec, models.Red, 2), fir(spruce, snow, 2, 5).Scale(.8)},
			"rock":    town.Rocks,
			"peak":    {peak(70, 1), peak(52, 2), peak(88, 3)},
			"logs":    {sdf.Group(logPile(), sdf.Egg(7, 15, 3).At(0, 0, 25).In(snow))},
			"sledge":  {sledge()},
			"hole":    {fishingHole()},
			"signal":  {semaphore()},
			"bench":   {seat(0xc8483f)},
			"lamp":    {sdf.Group(lamppost(models.Iron), sdf.Egg(4.6, 4.6, 2.6).At(0, 0, 39.4).In(snow)).Scale(1.2)},
		},
		Moving: map[string]func(float64) sdf.Model{
			"observatory": func(phase float64) sdf.Model { return observatory(phase).Scale(1.42).Move(16, 0, 0) },
			"star-tree":   func(phase float64) sdf.Model { return starTree(phase).Scale(1.2) },
			"orrery":      orrery,
			"yard":        yardGate(skatesToken),
		},
		Burning: map[string]func(float64) sdf.Model{"campfire": campfire},
		Animals: map[string]Animal{"penguin": waddler, "reindeer": hoofed(0x9c7868, 12, antlers()), "sheep": ewe(0xf0d8b8)},
		Flat: map[string][]pix.Picture{
			"tracks": sketches(pix.Palette{'d': 0xa8b8e0}, "dd.......... dd..dd...... ....dd..dd.. ........dd..", "......d.d .......d. d.d...... .d......."),
			"glint":  sketches(pix.Palette{'w': 0xffffff, 'b': ice}, ".b. bwb .b.", "w"),
			"skates": sketches(pix.Palette{'w': 0xe8f8ff}, "......wwwww... ...www.....ww. www..........w", "ww.......... ..www....... .....wwwwwww"),
		},
	}
}

func frozen(s ground.Spot) pix.Colour {
	const c pix.Colour = 0x94d0f0
	switch inside := s.Ragged(.1, 17); {
	case inside < -.04:
		return pix.Clear
	case s.Step(0, -3).Ragged(.1, 17) < -.04:
		return 0x7ca8dc
	case inside < .1:
		return c.Mix(snow, .55)
	}
	if joint, _ := Crackle(s.Pos(), 3, 6); joint < .016 {
		return c.Mix(snow, .7)
	}
	if at := s.Pos(); pix.Fract((at.X+.3*s.Noise(1, 2))*2/3) < .16 {
		return c.Mix(snow, .25)
	}
	return c
}

// snowCap returns the snow on a roof.
func snowCap(g gable) sdf.Model {
	return g.slab(g.depth+6, 5.4, 1).Puff(2.2).Rough(7, .8).In(snow).Facing(sdf.V(0, 0, .9)).Turn(90)
}

func woolShop() sdf.Model {
	yarn := func(c pix.Colour) sdf.Model {
		return trio(sdf.Ball(3.8).At(0, 0, 3.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(c, p.X+p.Z, 3) }))
	}
	return booth(battens(0x2f8878), models.Bark, sdf.Group(boothTop().roof(models.Bark, models.Red), snowCap(boothTop())).Turn(90),
		yarn(models.Red), yarn(models.Gold), yarn(models.Blue))
}

func peak(height float64, seed int) sdf.Model {
	crag := sdf.Cone(34, 1, height)
	for side := range 6 {
		crag = crag.Slice(sdf.Polar(float64(side*60)+25*pix.Hash(side, 0, seed), 20), height*.34)
	}
	return crag.Rough(9, 2).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z+26*p.Noise(7) > height*.5+13 || p.Z < 9*p.Noise(9) {
			return snow
		}
		return granite
	}).Turn(float64(seed * 70))
}

func sledge() sdf.Model {
	return sdf.Group(sdf.Box(24, 13, 2).At(0, 0, 5).In(models.Red), luggage().Scale(.7).Move(-1, 0, 7), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.V(-14, side*6, 1), sdf.V(24, side*6, -1), sdf.V(15, side*6, 11), 1, 1).In(models.Gold)
	}))
}

func fishingHole() sdf.Model {
	return sdf.Group(sdf.Ring(8, 1.8).In(snow), sdf.Cylinder(7, .6).In(navy).With(sdf.Unlit), headOn(penguin()).Move(-10, -8, 0),
		rod(sdf.V(-7, -5, 9), sdf.V(2, 0, 22), .7, models.Bark), rod(sdf.V(2, 0, 22), sdf.V(2, 0, 0), .4, pix.White))
}

// starTree returns a great fir, two cells across, whose lights twinkle.
func starTree(phase float64) sdf.Model {
	const lights = 34
	return sdf.Group(sdf.Cylinder(24, 4).Painted(coursed(granite, 24)), fir(0x24786c, 0x48a080, 6, 1).Scale(1.1),
		sdf.Repeat(lights, func(i int) sdf.Model {
			t := float64(i) / lights
			bulb := sdf.Ball(1.9).In(pix.Pick(float64(i%3)/3, models.Red, flame, ice)).With(sdf.Lit)
			if (i+int(phase*4))%4 == 0 {
				bulb = bulb.With(sdf.Matte)
			}
			return bulb.To(sdf.Polar(float64(i*53), 0).Mul(26-21*t)).Move(0, 0, 13+64*t)
		}),
		headOn(sdf.Repeat(5, func(i int) sdf.Model {
			return sdf.Cone(2.6, .3, 7).In(models.Gold).With(sdf.Lit).Pitch(float64(i * 72))
		})).Move(0, 0, 92))
}

func orrery(phase float64) sdf.Model {
	planet := func(c pix.Colour, reach, size, turns float64) sdf.Model {
		return sdf.Group(rod(sdf.V(0, 0, 20), sdf.V(reach, 0, 20), .6, copper), rod(sdf.V(reach, 0, 20), sdf.V(reach, 0, 27), .6, copper),
			sdf.Ball(size).At(reach, 0, 29).In(c).With(sdf.Shiny)).Turn(360 * turns)
	}
	return sdf.Group(sdf.Cone(9, 6, 12).Painted(coursed(granite, 8)), sdf.Cylinder(1.4, 28).In(copper), sdf.Ball(5).At(0, 0, 31).In(flame).With(sdf.Lit),
		planet(models.Blue, 15, 3.2, phase), planet(models.Red, 9.5, 2.2, phase+.4))
}
