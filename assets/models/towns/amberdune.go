package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const (
	adobe pix.Colour = 0xfae0b4
	plum  pix.Colour = 0xa8489c
)

// Amberdune returns the desert town with the bazaar.
func Amberdune() Town {
	const dune, clay pix.Colour = 0xeeb464, 0xd88c54
	return Town{
		ID: "amberdune",
		Land: Land{
			Soil: Cover{dune, drifted}, Patch: Cover{0xe6a860, cracked(4, 0xd49054)}, Path: gritty(0xf8d898),
			Water: rippled(0x30c0c4), Earth: 0xb8683f, Foam: 0xe4fce4,
			Litter: []pix.Picture{models.Tuft(0xb8a850, 1), models.Pebble(2), speck(clay)},
		},
		Landmark: bazaar,
		Houses:   []sdf.Model{adobeHouse(adobe, teal, models.Red), adobeHouse(0xf0a888, pix.White, teal), sdf.Group(stall(plum).Move(-20, 0, 0), stall(teal).Move(24, 8, 0)).Scale(1.15)},
		Trees:    []sdf.Model{palm(58, 1), palm(44, 2), cactus(1).Scale(1.25), palm(52, 5)},
		Saplings: []sdf.Model{cactus(1), cactus(-1)},
		Bushes:   []sdf.Model{barrelCactus(), rosette(0x68b098, 15), reeds(0xb8a850, sawn, 1).Scale(.7)},
		Rocks:    []sdf.Model{stones(0xc87858, 0xe8a070, 1), stones(0xc87858, 0xe8a070, 2), mesa()},
		Props: []sdf.Model{sdf.Group(jar(models.Tile), jar(teal).Scale(.75).Move(13, 6, 0)), camel(),
			sdf.Group(rug(plum), basket(models.Ripe).Move(-7, 0, 0), basket(models.Sprig).Move(9, 2, 0)), stall(models.Red).Scale(.8)},
		Afloat: []sdf.Model{reeds(models.Leaf, models.Bark, 1), lilies(models.Petal, 2), reeds(models.Sprig, models.Bark, 3).Scale(.8)},
	}
}

func mesa() sdf.Model {
	strata := func(p sdf.Vec) pix.Colour { return alternate(p.Z/4+p.Noise(9), 0xc87050, 0xe09868) }
	return sdf.Group(sdf.Cone(17, 11, 22).Rough(6, 1.8).Painted(strata), sdf.Cone(9, 6, 10).At(17, 6, 0).Rough(5, 1.4).Painted(strata))
}

func jar(c pix.Colour) sdf.Model {
	return sdf.Blend(2, sdf.Egg(7, 7, 8).At(0, 0, 8), sdf.Cone(2.6, 4.6, 6).At(0, 0, 15)).Cut(sdf.Cylinder(2.8, 9).At(0, 0, 18)).
		Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Z-10) < 1.3 {
				return models.Cream
			}
			return c
		}).With(sdf.Shiny)
}

func basket(fruit pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cone(5.4, 7.4, 6).Painted(models.Grained(models.Straw)), heap(fruit).Scale(.85).Move(0, 0, 6))
}

func rug(c pix.Colour) sdf.Model {
	return sdf.Box(38, 26, .8).Painted(func(p sdf.Vec) pix.Colour {
		if max(math.Abs(p.X)-6, math.Abs(p.Y)) > 10 {
			return models.Gold
		}
		return alternate((math.Abs(p.X)+math.Abs(p.Y))/4, c, c.Shade(1))
	})
}

func camel() sdf.Model {
	const coat pix.Colour = 0xc98850
	return sdf.Group(
		sdf.Blend(3, sdf.Egg(14, 8, 7).At(0, 0, 5), sdf.Curve(sdf.V(10, 0, 6), sdf.V(20, 0, 6), sdf.V(18, 0, 22), 4.4, 2.8), sdf.Egg(6, 3.2, 3.2).At(21, 0, 24)).In(coat),
		sdf.Egg(8, 8.6, 11).At(-2, 0, 8).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Z/3.4, teal, models.Red) }),
		sdf.Egg(1.2, 4.6, 1.6).At(17, 0, 27).In(coat.Shade(-1)), sdf.Ball(.9).At(21, 2.8, 25.4).In(pix.Ink), rod(sdf.V(5, 8, 1.5), sdf.V(13, 7, 1.5), 2, coat))
}

// awning returns striped cloth that slopes down from a wall at Y=0, Z=0.
func awning(c pix.Colour, width, reach float64) sdf.Model {
	return sdf.Group(
		sdf.Box(width, reach, 1.2).At(0, reach/2, 0).Painted(func(p sdf.Vec) pix.Colour { return alternate((p.X+width/2)/5, c, pix.White) }),
		sdf.Repeat(int(width/5), func(i int) sdf.Model {
			return sdf.Egg(2.6, .9, 3).In(alternate(float64(i), c, pix.White)).Move(float64(i)*5+2.5-width/2, reach, 0)
		})).Roll(18)
}

func stall(c pix.Colour) sdf.Model {
	return sdf.Group(awning(c, 35, 24).Move(0, -12, 40), sdf.Box(32, 14, 10).At(0, 6, 0).Painted(models.Grained(timber)),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Cylinder(1.1, 32).At(side*16, 10, 0).In(models.Bark), sdf.Cylinder(1.1, 39).At(side*16, -10, 0).In(models.Bark))
		}), heap(models.Ripe).Move(-8, 7, 11), heap(models.Sprig).Move(8, 7, 11))
}

// onion returns a pointed, ribbed dome that sits on the origin.
func onion(c pix.Colour, radius float64) sdf.Model {
	return sdf.Group(
		sdf.Blend(4, sdf.Egg(10, 10, 8.6).At(0, 0, 5), sdf.Cone(4, .3, 9).At(0, 0, 10)).Slice(sdf.V(0, 0, -1), 0).
			Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*18, c, c.Mix(c.Shade(1), .7)) }).With(sdf.Shiny),
		sdf.Ring(8.4, .9).In(models.Gold), sdf.Ball(1.2).At(0, 0, 19.4).In(models.Gold)).Scale(radius / 10)
}

// block returns a flat-roofed storey with a parapet and the ends of its beams showing.
func block(c pix.Colour, width, depth, height float64) sdf.Model {
	beams := int(width / 11)
	return sdf.Group(
		sdf.Box(width-3, depth-3, height).Puff(1.5).Cut(sdf.Box(width-7, depth-7, 9).At(0, 0, height-2)).Painted(models.Mottled(c, 6)),
		sdf.Repeat(beams, func(i int) sdf.Model {
			return sdf.Box(2.6, 7, 2.6).At((float64(i)-float64(beams-1)/2)*11, depth/2, height-7).In(models.Bark)
		}))
}

func adobeHouse(walls, dome, cloth pix.Colour) sdf.Model {
	return sdf.Group(block(walls, 66, 46, 44), onion(dome, 18).Move(4, -2, 43),
		models.Door(teal).Scale(.85).Move(-12, 23, 0), awning(cloth, 30, 11).Move(-12, 23, 35),
		arch(5, 14).In(doorway).Move(19, 22.4, 16), arch(5, 14).In(doorway).Turn(90).Move(32.4, 0, 18), jar(models.Tile).Scale(.7).Move(14, 30, 0))
}

func bazaar(phase float64) sdf.Model {
	minaret := sdf.Group(sdf.Cone(8.5, 6.5, 84).Painted(func(p sdf.Vec) pix.Colour {
		if pix.Fract(p.Z/24) > .84 {
			return teal
		}
		return adobe
	}), sdf.Cone(7, 11, 5).At(0, 0, 66).In(models.Tile), arch(2.4, 8).In(doorway).Move(0, 6, 73), onion(teal, 9).Move(0, 0, 84))
	return sdf.Group(
		sdf.Group(block(adobe, 78, 48, 48), sdf.Cylinder(21, 14).At(0, 0, 46).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Turns()*24, teal, adobe) }),
			onion(models.Gold, 26).Move(0, 0, 60), Pennant(models.Red, 16, phase).Move(0, 0, 108),
			sdf.Box(36, 6, 54).At(0, 25, 0).In(adobe), arch(15, 48).Painted(func(p sdf.Vec) pix.Colour { return alternate((p.Z+math.Abs(p.X))/3, teal, pix.White) }).Move(0, 27.4, 0),
			arch(10.5, 42).In(doorway).Move(0, 28, 0),
			sdf.Pair(func(side float64) sdf.Model { return minaret.Move(side*46, 8, 0) })).Move(0, -14, 0),
		stall(models.Red).Move(-38, 28, 0), stall(plum).Move(40, 24, 0), rug(models.Red).Turn(90).Move(0, 32, 0))
}
