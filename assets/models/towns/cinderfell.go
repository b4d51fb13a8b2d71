package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const (
	basalt pix.Colour = 0x6c607c
	copper pix.Colour = 0xd06c40
)

// Cinderfell returns the town under the volcano, with the forge.
func Cinderfell() Town {
	const ash, charred pix.Colour = 0x54465a, 0x8c7478
	return Town{
		ID: "cinderfell",
		Land: Land{
			Soil: gritty(ash), Patch: Cover{0x40344c, cracked(3, 0x943838)}, Path: Cover{0x7c6c74, cracked(5, 0x54465a)},
			Water: Cover{0xf0642c, molten}, Earth: 0x58303c, Foam: flame,
			Litter: []pix.Picture{speck(lava), speck(basalt), models.Tuft(0xa86850, 2), speck(0x948898)},
		},
		Landmark: forge,
		Houses:   []sdf.Model{smithy(copper), smithy(0x4c9c90), smithy(0xa83c44)},
		Trees:    []sdf.Model{snag(charred, 60, 1), columns(44, 1), snag(charred.Shade(1), 48, 2), models.Oak(0xd8483c, 6).Scale(.8)},
		Saplings: []sdf.Model{poplar(0xf0882c, 1), poplar(0xf0882c, 3)},
		Bushes:   []sdf.Model{crystals(0xff8c3c, 1), rosette(0xb8504c, 14), vent()},
		Rocks:    []sdf.Model{stones(0x8c849c, 0xb4a8b8, 1), stones(0x8c849c, 0xb4a8b8, 2), columns(20, 2)},
		Props:    []sdf.Model{anvil(), brazier(), oreCart(), sdf.Group(barrel(), crate().Move(17, 3, 0), heap(models.Gold).Move(17, 3, 16)).Move(-8, 0, 0)},
		Afloat:   []sdf.Model{stones(0x4c3c54, basalt, 4), columns(14, 3), stones(0x4c3c54, basalt, 5).Scale(.6)},
	}
}

// columns returns basalt pillars, the tallest of a given height.
func columns(height float64, seed int) sdf.Model {
	return sdf.Repeat(6, func(i int) sdf.Model {
		pillar := sdf.Cylinder(7, height*(1-.14*float64(i)))
		for side := range 6 {
			pillar = pillar.Slice(sdf.Polar(float64(side*60), 0), 5.2)
		}
		return pillar.Painted(models.Mottled(basalt.Shade(1), 4)).To(sdf.Polar(float64(i*125+seed*30+150), 0).Mul(float64(min(i, 1)) * 10.5))
	})
}

func vent() sdf.Model {
	return sdf.Group(sdf.Cone(14, 6, 10).Rough(4, 1).In(basalt), sdf.Egg(4.8, 4.8, 2).At(0, 0, 10.4).In(lava).With(sdf.Lit), smoke(0xb4a8b8, 4, .5).Move(0, 0, 14))
}

func anvil() sdf.Model {
	return sdf.Group(Stump(models.Bark).Stretch(1.5, 1.5, 1),
		sdf.Blend(2, sdf.Cone(6, 3, 7), sdf.Box(17, 8, 4).At(-1, 0, 7), sdf.Limb(sdf.V(7, 0, 9), sdf.V(15, 0, 10), 2.4, .7)).At(0, 0, 7).In(0x94a0bc).With(sdf.Shiny),
		sdf.Box(8, 3, 2).At(-1, 0, 18).In(lava).With(sdf.Lit))
}

// fire paints something that burns, hottest at Z=0.
func fire(height float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		return pix.Pick(pix.Clamp(p.Z/height+.4*p.Noise(3)-.2)*.99, 0xfff0a0, flame, lava, models.Red)
	}
}

func brazier() sdf.Model {
	return sdf.Group(sdf.Cone(6, 3, 12).In(basalt), sdf.Cone(4, 9, 6).At(0, 0, 12).In(copper),
		sdf.Cone(6.4, 0, 17).Rough(3, 1.4).Painted(fire(18)).With(sdf.Lit).Move(0, 0, 18))
}

func oreCart() sdf.Model {
	return sdf.Group(sdf.Box(24, 14, 11).At(0, 0, 4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(copper, p.X, 8) }),
		sdf.Pair(func(end float64) sdf.Model {
			return sdf.Group(sdf.Cylinder(4, 18).In(models.Steel).Roll(90).Move(end*7, -9, 4), heap(models.Gold).Move(end*5, 0, 15))
		}))
}

func smithy(roof pix.Colour) sdf.Model {
	const width, depth, height, wall = 64, 46, 36, 0x988898
	top := gable{width, depth, 20}
	return sdf.Group(sdf.Box(width, depth, height).Painted(models.Masonry(wall)), front(width, depth, roof, models.Iron),
		sdf.Group(top.wall(models.Masonry(wall)), top.roof(roof, models.Iron), arch(4, 9).Painted(fire(14)).With(sdf.Lit).Move(0, depth/2, 2),
			chimney(0xa85c50, 14, 36).Move(18, -6, 0), sdf.Box(9, 9, 1).At(18, -6, 39).In(lava).With(sdf.Lit)).Move(0, 0, height))
}

func volcano(phase float64) sdf.Model {
	const height, rock = 86, 0x9c7480
	cone := sdf.Blend(12, sdf.Cone(48, 17, height), sdf.Cone(62, 30, 36)).Rough(10, 2.6).Cut(sdf.Ball(15).At(0, 0, height+8))
	// stream is how far a point is from the nearest of the flows, which thin out on their way down.
	stream := func(p sdf.Vec) float64 {
		const flows = 7
		turns := p.Turns()*flows + .16*pix.Wave(p.Z/38+p.Turns()*3)
		end := 58 * pix.Hash(pix.Wrap(pix.Floor(turns), flows), 0, 4)
		return math.Abs(pix.Fract(turns)-.5)*p.Radius() - 3.4*pix.Clamp((p.Z-end)/30) - max(0, p.Z-height+7)
	}
	flows := sdf.Field(2*height, func(p sdf.Vec) float64 { return (stream(p) + .5) / 2 })
	return sdf.Group(
		cone.Painted(func(p sdf.Vec) pix.Colour {
			if stream(p) < 2 && p.Z > 30 {
				return 0xb84c40
			}
			return models.Mottled(basalt.Shade(1).Mix(rock, pix.Clamp(math.Floor(p.Z/16+p.Noise(7))/4)), 5)(p)
		}),
		cone.Puff(.6).Within(flows).Painted(func(p sdf.Vec) pix.Colour {
			return pix.Pick(pix.Fract(p.Z/26+phase+p.Noise(5)), lava, lava, lava.Shade(1), flame, lava.Shade(1))
		}).With(sdf.Unlit),
		sdf.Egg(12, 12, 3).At(0, 0, height-2).In(flame).With(sdf.Unlit), smoke(0xa498ac, 10, phase).Move(0, 0, height+6))
}

func forge(phase float64) sdf.Model {
	const wall pix.Colour = 0x988898
	top := gable{56, 36, 18}
	lift := min(phase/.75, (1-phase)/.25)
	hammer := sdf.Group(rod(sdf.Vec{}, sdf.V(22, 0, 0), 2, models.Wood), sdf.Box(10, 9, 14).At(22, 0, -7).In(models.Steel)).Pitch(-42 * lift)
	return sdf.Group(volcano(phase).Move(-6, -16, 0), sdf.Group(
		sdf.Box(56, 36, 36).Painted(models.Masonry(wall)), sdf.Group(top.wall(models.Masonry(wall)), top.roof(copper, models.Iron)).Move(0, 0, 36),
		arch(19, 35).In(models.Iron).Move(0, 18, 0), arch(15, 31).Painted(fire(32+6*pix.Wave(2*phase))).With(sdf.Unlit).Move(0, 19, 0),
		chimney(0xa85c50, 13, 62).Move(-31, 0, 0),
		sdf.Box(5, 6, 28).At(31, 14, 0).In(models.Bark), hammer.Move(31, 14, 27), anvil().Move(53, 14, 0)).Scale(.85).Move(0, 42, 0))
}
