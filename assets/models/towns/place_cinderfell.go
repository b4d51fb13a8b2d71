package towns

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const ashlar pix.Colour = 0x988898

func cinderfellPlace() Place {
	const ash, cinder, charred pix.Colour = 0x86707a, 0x58424e, 0x8c7478
	town := Cinderfell()
	bridge := span(0xa498a8, models.Iron, 8)
	return Place{
		Ground: Terrain{
			base: grit(ash), wild: spread(crust(cinder)), water: lavaFlow, deep: lavaCore,
			paving: flags(0xb08878, 2, 3),
			path:   0xa8949c, kerb: 0x8c849c, bank: 0x4c3448, fringe: cinder, Molten: true,
		},
		Still: map[string][]sdf.Model{
			"station":  {depot{walls: models.Masonry(ashlar), roof: 0x4c9c90, trim: models.Iron, door: copper, crest: brazier().Scale(.7)}.model()},
			"shop":     {ironShop()},
			"copper":   {smithy(copper)},
			"red":      {smithy(0xa83c44)},
			"mine":     {mineMouth()},
			"snag":     {headOn(snag(charred, 60, 1)), headOn(snag(charred, 48, 2))},
			"maple":    {models.Oak(0xd8483c, 6).Scale(.85), models.Oak(0xe06838, 2).Scale(.8)},
			"columns":  {columns(52, 1), columns(38, 2), columns(64, 4)},
			"crystals": {crystals(0xff8c3c, 1).Scale(1.5), crystals(0xf0603c, 2).Scale(1.3)},
			"rock":     town.Rocks,
			"crag":     town.Afloat,
			"bush":     {rosette(0xb8504c, 14), rosette(0xc87048, 12)},
			"cart":     {oreCart()},
			"cargo":    {sdf.Group(crate(), ingots(models.Steel).Move(0, 0, 16), barrel().Move(14, 8, 0)).Move(-6, -3, 0)},
			"vent":     {vent()},
			"signal":   {semaphore()},
			"lamp":     {brazier().Scale(1.1)},
			"bridge/x": {bridge},
			"bridge/y": {bridge.Turn(90)},
		},
		Moving: map[string]func(float64) sdf.Model{
			"baths": func(phase float64) sdf.Model { return hotSpring(basalt.Shade(1), phase) },
			"yard":  yardGate(emberToken),
		},
		Burning: map[string]func(float64) sdf.Model{
			"forge":   func(phase float64) sdf.Model { return greatForge(phase).Scale(1.3) },
			"volcano": mountain,
		},
		Animals: map[string]Animal{"salamander": salamander(), "goat": hoofed(0xe0d4cc, 8, goatHorns())},
		Flat: map[string][]pix.Picture{
			"tuft": tufts(0xb87858), "cinders": litter(basalt, 0xa898a8, lava),
			"ripple": sketches(pix.Palette{'y': 0xfff0a0, 'o': flame, 'd': 0xc84030}, ".o. ddd", ".yy. oooo dddd", "..yy.. .yooo. oooooo .dddd.", "y....y ..y... o....o .oooo."),
		},
	}
}

// crust paints cooled lava in c, with a dull warmth in its cracks.
func crust(c pix.Colour) painter {
	bare := grit(c)
	return func(s ground.Spot) pix.Colour {
		if joint, _ := Crackle(s.Pos().Mul(4./3), 4, 2); joint < .022 {
			return pix.Pick(s.Noise(1.4, 3), c.Shade(-1), c.Shade(-1), c.Shade(-1), 0x983c44, 0xb84c40)
		}
		return bare(s)
	}
}

func lavaFlow(s ground.Spot) pix.Colour {
	switch inside := s.Ragged(.1, 17); {
	case inside < -.14:
		return pix.Clear
	case inside < -.04:
		return models.Red.Alpha(.35)
	case inside < .02:
		return 0xa83034
	case inside < .08:
		return flame
	case veins(s, 1.4, .025):
		return 0xffb43c
	case s.Noise(2, 9)+.3*s.Noise(7, 10) > .92:
		return 0xc03c34
	}
	return dappled(0xf4682c, s)
}

func lavaCore(s ground.Spot) pix.Colour {
	switch inside := s.Ragged(.2, 21); {
	case inside < -.1:
		return pix.Clear
	case inside < .1:
		return pix.Colour(0xffa030).Alpha(.5)
	case veins(s, 1.4, .04):
		return 0xffe478
	}
	return dappled(0xff9c30, s)
}

func goatHorns() sdf.Model {
	return sdf.Group(sdf.Cone(.4, 1.4, 4).At(3.6, 0, -7).In(pix.White), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.V(0, side*1.6, 3), sdf.V(-1, side*2, 10), sdf.V(-6, side*3, 7), 1.3, .6).In(models.Bark)
	}))
}

func ingots(c pix.Colour) sdf.Model {
	bar := sdf.Box(5, 11, 3).In(c).With(sdf.Shiny)
	return sdf.Group(bar.Move(-3.4, 0, 0), bar.Move(3.4, 0, 0), bar.Move(0, 0, 3.2))
}

func ironShop() sdf.Model {
	return booth(models.Masonry(ashlar), models.Iron, boothTop().roof(copper, models.Iron).Turn(90), ingots(models.Steel), basket(models.Red), basket(0x9c58c0))
}

// greatForge returns the smithy, with its trip hammer at work.
func greatForge(phase float64) sdf.Model {
	top := gable{66, 52, 24}
	lift := min(phase/.75, (1-phase)/.25)
	hammer := sdf.Group(rod(sdf.V(0, -24, 0), sdf.Vec{}, 2.2, models.Wood), sdf.Cylinder(5.4, 13).At(0, 0, -6).In(models.Iron)).Move(0, 24, 0).Roll(-8 - 40*lift)
	sparks := sdf.Repeat(6, func(i int) sdf.Model {
		return sdf.Ball(1.1).In(flame).With(sdf.Unlit).To(sdf.Polar(float64(i*60), 35).Mul(9 + 50*phase))
	})
	if phase > .3 {
		sparks = nil
	}
	return sdf.Group(sdf.Group(
		sdf.Box(66, 52, 44).Painted(models.Masonry(ashlar)), sdf.Group(top.wall(models.Masonry(ashlar)), top.roof(0x4c5470, copper)).Move(0, 0, 44),
		arch(23, 41).In(copper).Move(0, 26, 0), arch(19, 37).Painted(fire(38+7*pix.Wave(2*phase))).With(sdf.Unlit).Move(0, 27, 0),
		models.Porthole(4.4).Move(0, 26, 53), chimney(0xa85c50, 17, 88).Move(-18, -12, 0), flames(6, phase).Move(-18, -12, 91)).Move(-16, 0, 0),
		sdf.Box(8, 6, 27).At(36, -10, 0).Painted(models.Masonry(ashlar)), hammer.Move(36, -10, 23), sdf.Group(anvil(), sparks.Move(0, 0, 20)).Move(36, 14, 0))
}

// mountain returns the volcano, five cells across and as dark as the land around it.
func mountain(phase float64) sdf.Model {
	return volcano(phase).Stretch(1.5, 1.5, 1.5).Tint(func(c pix.Colour) pix.Colour {
		if rgb := c.NRGBA(); rgb.R > 0xb0 || rgb.B > 0xa8 { // lava or smoke
			return c
		}
		return c.Mix(0x58384c, .5)
	})
}

// mineMouth returns a tunnel into a crag, two cells across.
func mineMouth() sdf.Model {
	return sdf.Group(models.Boulder(31, 3).Painted(models.Mottled(basalt.Shade(1), 5)).Stretch(1.1, .9, 1.3).Move(0, -4, 0),
		sdf.Box(24, 20, 30).At(0, 17, 0).In(0x281830).With(sdf.Unlit), sdf.Box(36, 22, 5).At(0, 18, 30).In(timber),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Box(4.4, 20, 30).At(side*14, 18, 0).Painted(battens(timber)), sdf.Box(1.4, 12, 1.4).At(side*5, 30, 0).In(models.Steel),
				sdf.Ball(1.2).At(side*3, 27, 13).In(flame).With(sdf.Lit))
		}), crystals(0xff8c3c, 1).Scale(.8).Move(14, -2, 40))
}

// hotSpring returns a steaming pool two cells across, with stones in c and a bather's duck.
func hotSpring(c pix.Colour, phase float64) sdf.Model {
	return sdf.Group(stoneRing(c, 15, 27, 6), sdf.Cylinder(26, 3).Painted(ringed(0x70d8cc, phase)).With(sdf.Unlit),
		duck(flame, flame).Scale(.8).Move(6, 6, 3+.8*pix.Wave(phase)), smoke(snow, 4, phase).Move(-12, 2, 8), smoke(snow, 3, pix.Fract(phase+.5)).Move(6, -14, 8))
}
