package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func amberdunePlace() Place {
	const dune, scrub pix.Colour = 0xf6cc88, 0xe0a868
	town := Amberdune()
	dry := models.Tuft(0xb8a850, 2)
	return Place{
		Ground: Terrain{
			base: dunes(dune), wild: spread(sprinkled(grit(scrub), .08, dry)), water: ground.Shallows(0x38c4c4), deep: ground.Depths(0x28a0bc),
			paving: mosaic,
			path:   0xfce0a8, kerb: 0xd88c64, bank: 0x9cc468, fringe: 0xe0ac68,
		},
		Still: map[string][]sdf.Model{
			"station": {caravanserai()},
			"shop":    {glassShop()},
			"white":   {litAdobe(adobe, teal, models.Red)},
			"rose":    {eastward(litAdobe(0xf0a888, pix.White, teal))},
			"kiln":    {litAdobe(0xf4cc84, plum, navy)},
			"tent":    {marquee(plum)},
			"palm":    {palm(58, 1), palm(46, 2), palm(52, 5)},
			"cactus":  {headOn(cactus(1)), headOn(cactus(-1).Scale(1.15))},
			"bush":    {rosette(0x68b098, 15), reeds(0xb8a850, sawn, 1).Scale(.6)},
			"rock":    town.Rocks[:2],
			"mesa":    {mesa().Stretch(1.3, 1.3, 2.2), mesa().Turn(140).Stretch(1.4, 1.4, 1.5), mesa().Turn(250).Stretch(1.5, 1.5, 2.8)},
			"jars":    {sdf.Group(jar(models.Tile), jar(teal).Scale(.75).Move(11, 4, 0)).Move(-4, 0, 0)},
			"spices":  {spiceRug(plum, models.Ripe, models.Red), spiceRug(navy, models.Gold, models.Sprig)},
			"ribs":    {ribs()},
			"sleeper": {camel().Turn(-20)},
			"signal":  {semaphore()},
			"lamp":    {hangingLamp(models.Bark, sdf.Group(sdf.Egg(3.8, 3.8, 4.4).At(0, 0, 3).In(flame).With(sdf.Lit), onion(teal, 4).Move(0, 0, 6)).Move(0, 0, -15))},
		},
		Moving: map[string]func(float64) sdf.Model{
			"bazaar":   func(phase float64) sdf.Model { return sdf.Group(bazaar(phase), gateLamps()).Scale(1.3) },
			"fountain": fountain,
			"carpet":   flyingCarpet,
			"yard":     yardGate(mirrorToken),
		},
		Animals: map[string]Animal{"camel": dromedary(), "fennec": prowler(0xfce0b0, 4.6, 8, 2.2)},
		Flat:    map[string][]pix.Picture{"tuft": tufts(0xb8a850)},
	}
}

// mosaic paints sandstone tiles with a blue star where every four meet.
func mosaic(s ground.Spot) pix.Colour {
	at := s.Pos()
	x, y := math.Abs(pix.Fract(at.X)-.5), math.Abs(pix.Fract(at.Y)-.5)
	switch {
	case x+y < .1:
		return pix.White
	case x+y < .2 || max(x, y) < .13:
		return 0x68c0b8
	case min(x, y) < .022:
		return 0xe0b488
	}
	return alternate(math.Floor(at.X+.5)+math.Floor(at.Y+.5), 0xf8e0b8, 0xf4d4a8)
}

// litArch returns a lamplit window on a wall at Y=0.
func litArch(radius, height float64) sdf.Model {
	return sdf.Group(arch(radius+1.6, height+1.6).In(teal), arch(radius, height).In(0xffd070).With(sdf.Lit).Move(0, .6, 0))
}

func litAdobe(walls, dome, cloth pix.Colour) sdf.Model {
	return sdf.Group(adobeHouse(walls, dome, cloth), litArch(4.6, 14).Move(19, 22.8, 16), eastward(litArch(4.6, 14)).Move(32.8, 0, 18))
}

func gateLamps() sdf.Model {
	return sdf.Group(arch(7, 32).In(0xffc060).With(sdf.Lit).Move(0, 14.6, 0), eastward(litArch(4, 14)).Move(39, -24, 20),
		sdf.Pair(func(side float64) sdf.Model { return arch(2.6, 8).In(flame).With(sdf.Lit).Move(side*46, .6, 73) }))
}

func caravanserai() sdf.Model {
	return sdf.Group(block(0xf0b890, 92, 42, 38), block(adobe, 34, 34, 60).Move(0, 12, 0), onion(teal, 14).Move(0, 12, 59),
		stationClock(teal).Move(0, 30, 43), arch(9, 30).In(doorway).Move(0, 28.6, 0), eastward(litArch(5, 16)).Move(46, 0, 12),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(litArch(5, 15).Move(0, 21, 8), awning(models.Red, 25, 10).Move(0, 21, 31)).Move(side*32, 0, 0)
		}), luggage().Scale(.8).Move(-31, 31, 0), jar(teal).Scale(.8).Move(36, 31, 0)).Move(0, -6, 0)
}

func glassShop() sdf.Model {
	melon := sdf.Egg(5, 4, 4).At(0, 0, 3.6).Painted(ribbed)
	return booth(battens(plum), models.Gold, sdf.Group(awning(models.Ripe, 65, 25).Move(0, -8, 7), onion(teal, 7).Move(0, -6, 7)),
		trio(bottle(0x58d0d8)), trio(melon), trio(bottle(0xe868a8)))
}

// marquee returns a round striped tent, two cells across.
func marquee(c pix.Colour) sdf.Model {
	stripes := func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*20, c, models.Cream) }
	return sdf.Group(sdf.Cone(29, 26, 24).Painted(stripes), sdf.Blend(8, sdf.Cone(31, 4, 15), sdf.Cone(10, .5, 26)).At(0, 0, 24).Painted(stripes),
		sdf.Ring(30, 1.3).At(0, 0, 24).In(models.Gold), arch(7, 21).In(0xffc060).With(sdf.Lit).Move(0, 28, 0), Pennant(teal, 16, 0).Move(0, 0, 48))
}

func spiceRug(c pix.Colour, spices ...pix.Colour) sdf.Model {
	return sdf.Group(rug(c).Scale(.88), sdf.Repeat(len(spices), func(i int) sdf.Model {
		return sdf.Group(sdf.Cone(4.6, 6.4, 5).In(sawn), sdf.Cone(5.6, .4, 8).At(0, 0, 5).In(spices[i])).Move(float64(i*15)-7.5, 0, 1)
	}))
}

// ribs returns the bones of something large, three cells long.
func ribs() sdf.Model {
	return sdf.Group(sdf.Repeat(5, func(i int) sdf.Model {
		high := 34 - 3*math.Abs(float64(i)-2.6)*2
		return sdf.Pair(func(side float64) sdf.Model {
			return sdf.Curve(sdf.V(0, side*12, 0), sdf.V(0, side*19, high*.8), sdf.V(0, side*3, high), 2.4, 1.2).In(models.Cream)
		}).Move(12*float64(i)-42, 0, 0)
	}), sdf.Blend(3, sdf.Egg(12, 10, 11).At(26, 0, 3), sdf.Egg(14, 7, 6).At(37, 0, 1)).In(models.Cream), sdf.Ball(3.2).At(28, 7.4, 7).In(doorway).With(sdf.Unlit))
}

func fountain(phase float64) sdf.Model {
	const water pix.Colour = 0x48ccd4
	return sdf.Group(
		sdf.Cylinder(27, 8).Cut(sdf.Cylinder(23, 9).At(0, 0, 1)).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*28, navy, pix.White) }),
		sdf.Ring(25, 2.4).At(0, 0, 8).In(adobe), sdf.Cylinder(23, 6).Painted(ringed(water, phase)).With(sdf.Unlit),
		sdf.Cone(4, 2.4, 20).In(adobe), sdf.Cone(3, 10, 4).At(0, 0, 18).In(adobe), sdf.Cylinder(8, 1).At(0, 0, 21.4).In(water).With(sdf.Unlit), onion(models.Gold, 3.6).Move(0, 0, 23),
		models.Around(6, sdf.Repeat(3, func(i int) sdf.Model {
			t := (float64(i) + pix.Fract(2*phase)) / 3
			return sdf.Ball(1.2).At(10+7*t, 0, 22-16*t*t).In(0xd8fcfc).With(sdf.Unlit)
		})))
}

// flyingCarpet returns a carpet that hovers, tied to a peg.
func flyingCarpet(phase float64) sdf.Model {
	const strips = 8
	return sdf.Group(sdf.Cylinder(1.4, 7).At(20, -18, 0).In(models.Bark), sdf.Curve(sdf.V(20, -18, 6), sdf.V(15, -12, 8), sdf.V(14, -9, 22), .5, .5).In(models.Cream),
		sdf.Repeat(strips, func(i int) sdf.Model {
			c := alternate(float64(i), models.Red, plum)
			if i == 0 || i == strips-1 {
				c = models.Gold
			}
			return sdf.Box(4.6, 20, 1.4).In(c).Move(4*float64(i)-14, 0, 22+3*pix.Wave(phase+float64(i)/strips))
		}))
}
