package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Find is something to forage. It stands on the origin and is about 20 units across.
type Find struct {
	ID    string
	Model sdf.Model
}

// Finds returns all that can be foraged.
func Finds() []Find {
	return []Find{
		{"herb", models.Herb().Turn(45)}, {"berries", models.Berries().Turn(45).Scale(1.1)},
		{"mushroom", models.Mushroom().Roll(-10).Pitch(12).Scale(1.1)},
		{"pinecone", pinecone()}, {"fiddlehead", fiddlehead()}, {"chestnut", chestnut()},
		{"seaweed", seaweed()}, {"clam", clam()}, {"sea-glass", seaGlass()},
		{"date", dates()}, {"desert-rose", desertRose()}, {"amber", amber()},
		{"watercress", watercress()}, {"bamboo-shoot", bambooShoot()}, {"lotus", lotus()},
		{"sulphur", sulphur()}, {"ember-moss", emberMoss()}, {"obsidian", obsidian()},
		{"cloudberry", cloudberry()}, {"ice-crystal", iceCrystal()}, {"star-shard", starShard()},
	}
}

func pinecone() sdf.Model {
	scale := sdf.Egg(2.8, 2.2, 1.2).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick[pix.Colour](p.X/3, 0xa85c30, 0xf0b870) }).Pitch(-28)
	return sdf.Group(sdf.Egg(4.4, 4.4, 8).At(0, 0, 8).In(0x6c3828), sdf.Repeat(5, func(tier int) sdf.Model {
		return models.Around(7-tier*2/3, scale.Move([...]float64{3.6, 5, 4.6, 3.2, 1}[tier], 0, 2.6+3.5*float64(tier))).Turn(float64(tier * 26))
	})).Pitch(28).Move(-3, 0, 2)
}

func fiddlehead() sdf.Model {
	const green, pieces = 0xa8e050, 18
	at := func(i int) sdf.Vec {
		t := float64(i) / pieces
		return sdf.Polar(0, 180-480*t).Mul(5.6 * (1 - .82*t)).Add(sdf.V(4.6, 0, 15))
	}
	curl := sdf.Group(sdf.Limb(sdf.V(1, 0, 0), at(0), 1.6, 1.3).In(green),
		sdf.Repeat(pieces, func(i int) sdf.Model { return Rod(at(i), at(i+1), 1.2, green) })).Facing(sdf.V(0, 0, .4))
	return sdf.Group(curl, curl.Stretch(-.72, .72, .66).Move(-3.4, 2, 0), sdf.Egg(4.4, 3, 2).At(-1, 1, 0).In(models.Bark))
}

func chestnut() sdf.Model {
	burr := sdf.Group(sdf.Ball(5).In(0xb8c84c), sdf.Repeat(11, func(i int) sdf.Model {
		return sdf.Cone(1.6, .3, 8).In(0xd0dc68).Pitch(float64(i) * 33)
	}))
	return sdf.Group(burr.Scale(.9).Move(-5, -5, 8), models.Chestnut().Scale(1.1).Pitch(14).Move(1, 2, 0))
}

func seaweed() sdf.Model {
	ribbon := func(c pix.Colour, pieces int, lean float64) sdf.Model {
		return sdf.Repeat(pieces, func(i int) sdf.Model {
			t := float64(i+1) / float64(pieces+1)
			return sdf.Egg(.8+1.5*pix.Wave(t/2), 1, 2).In(c).Facing(sdf.V(0, 1, .6)).Move(1.9*pix.Wave(float64(i)/8), 0, 1.5*float64(i))
		}).Pitch(lean)
	}
	return sdf.Group(ribbon(0x20987c, 12, -16).Move(-5, -1, 1), ribbon(0x88b030, 11, 16).Move(5, -1, 1), ribbon(0x38c080, 15, 0).Move(0, 2, 1),
		sdf.Egg(7, 4, 2.4).At(0, 2, 0).In(models.Stone))
}

func clam() sdf.Model {
	return sdf.Group(sdf.Box(9, 3, 3).In(0xe06888), sdf.Repeat(7, func(i int) sdf.Model {
		out := math.Abs(float64(i - 3))
		return sdf.Limb(sdf.Vec{}, sdf.V(0, 2-out*.7, 14-out*out*.36), 1,
			2.6).In(Stripes(float64(i), 0xf87c98, 0xffd0c8)).Pitch(float64(i-3)*17).Move(0, 0, 1.5)
	})).Roll(-18)
}

func seaGlass() sdf.Model {
	shard := func(c pix.Colour) sdf.Model {
		return Cutout(1, -5, 1.5, 5, 1.5, 4, 7, -1, 12).Puff(1.6).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Z-p.X*1.6-8) < 1.5 {
				return c.Mix(pix.White, .7)
			}
			return c
		})
	}
	return sdf.Group(shard(0x3c8cf0).Scale(.85).Pitch(34).Move(2, -4, 5),
		shard(0x30d0a8).Move(-4, 1, 0), shard(0xa0e060).Scale(.5).Move(7, 5, 0)).Roll(-12)
}

func dates() sdf.Model {
	date := sdf.Egg(3.2, 3.2, 6).At(0, 0, -7.4).In(0x983830).With(sdf.Shiny).Facing(sdf.V(0, 0, .5))
	return sdf.Group(date.Pitch(42), date.Pitch(-42), date.Move(0, 3, -1),
		sdf.Curve(sdf.V(0, 2, -2), sdf.V(0, 1, 4), sdf.V(-4, 0, 5), 1.3, 1).In(models.Gold),
		Leaf(models.Leaf, 10, 3.6, 62).Move(0, 0, 2)).Move(0, 0, 14)
}

func desertRose() sdf.Model {
	petal := sdf.Egg(4.6, 3.6, 1.4).At(5, 0, 0).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(p.X/10, pix.White, 0xffc0d0, 0xf03868, 0xf03868) })
	return sdf.Group(sdf.Blend(2, sdf.Egg(5, 4, 3.4).At(0, 0, 2), sdf.Cylinder(1.6, 10)).In(0xa08c70),
		Leaf(models.Needle, 10, 4, -72).Move(0, 0, 4), Leaf(models.Needle, 10, 4, 72).Move(0, 0, 4),
		sdf.Group(models.Around(5, petal).Turn(-90), sdf.Ball(1.9).In(models.Gold)).Scale(.86).Roll(58).Move(0, 3, 15))
}

func amber() sdf.Model {
	fly := sdf.Mark{At: sdf.V(0, 5, 9), Draw: func(float64) pix.Picture {
		return pix.Text(pix.Palette{'k': 0x7c3418, 'w': 0xffe890}, "w.k.w wwkww .kkk. ..k..")
	}}
	return sdf.Blend(5, sdf.Egg(7.6, 5, 7).At(0, 0, 7), sdf.Cone(3, .6, 7).At(1.4, 0, 13)).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick[pix.Colour](p.Sub(sdf.V(1.4, p.Y, 5)).Len()/13, 0xffb428, 0xe86410, 0xc04410)
	}).With(sdf.Shiny).Facing(sdf.V(0, 0, .5)).Marked(fly)
}

func watercress() sdf.Model {
	round := sdf.Egg(3.1, 1.2, 3.1).In(0x9cf060).Facing(sdf.V(0, 0, .5))
	sprig := sdf.Group(Rod(sdf.Vec{}, sdf.V(0, 0, 12), .8, 0xd8f4b0), round.Move(0, 0, 14))
	return sdf.Group(sprig.Pitch(-38), sprig.Pitch(38), sprig.Scale(1.2).Move(0, -1, 0),
		Strew(round.Tint(func(c pix.Colour) pix.Colour { return c.Shade(-1) }), sdf.V(-4, 3, 9), sdf.V(4, 3, 9), sdf.V(-8, 2, 4), sdf.V(8, 2, 4)),
		Strew(sdf.Ball(1.4).In(pix.White).With(sdf.Unlit), sdf.V(0, 4, 14), sdf.V(-2, 4, 16), sdf.V(2, 4, 16)))
}

func bambooShoot() sdf.Model {
	return sdf.Group(sdf.Blend(2, sdf.Cone(6.4, 5, 8), sdf.Cone(5.2, 1, 12).At(0, 0, 7)).Painted(func(p sdf.Vec) pix.Colour {
		sheath := (p.Z + math.Abs(p.X)*.9) / 4.6
		if pix.Fract(sheath) > .76 {
			return 0x804838
		}
		return pix.Pick(sheath/4, models.Cream, 0xf0c878, 0xcc9050, 0xb8c050)
	}), Leaf(TeaLeaf, 6, 2.6, -30).Move(0, 0, 18), Leaf(TeaLeaf, 6, 2.6, 34).Move(0, 0, 18)).Pitch(12)
}

func lotus() sdf.Model {
	petal := sdf.Blend(2, sdf.Egg(3.2, 1.6, 5).At(0, 0, 6), sdf.Cone(1.4, .3, 4).At(0, 0, 9.6)).
		Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(p.Z/13, pix.White, 0xffe0e8, 0xffa8cc, 0xf868a8) }).Facing(sdf.V(0, 0, .6))
	return sdf.Group(sdf.Cylinder(10, 1).In(0x40a878), sdf.Group(petal.Scale(1.1).Move(0, -3, 0), sdf.Ball(2.6).At(0, 1, 6.4).In(models.Gold),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(petal.Pitch(side*32), petal.Scale(.9).Pitch(side*68).Move(0, 3, 0))
		}), petal.Scale(.55).Move(0, 6, 0)).Move(0, 0, 2.4))
}

func sulphur() sdf.Model {
	const yellow pix.Colour = 0xf4e838
	cube := sdf.Box(7, 7, 7).In(yellow).Turn(52)
	return sdf.Group(sdf.Egg(10, 7, 3.4).Slice(sdf.V(0, 0, -1), 1).In(0x988890), cube.Scale(1.2).Pitch(-12).Move(-1, -2, 5),
		cube.Scale(.85).Pitch(28).Move(4.6, 2, 2), cube.Scale(.7).Pitch(-30).Move(-4.6, 4, 2))
}

func emberMoss() sdf.Model {
	spore := func(x, z float64) sdf.Model {
		return sdf.Group(Rod(sdf.V(x*.6, 0, 3), sdf.V(x, 0, z), .7, models.Ripe), sdf.Ball(2).At(x, 0, z).In(0xffe060).With(sdf.Lit))
	}
	cushion := sdf.Blend(1, sdf.Egg(6.4, 6, 6).At(-3, 0, 1), sdf.Egg(5, 5, 4.4).At(5, 1, 1)).Rough(1.8, .7).Slice(sdf.V(0, 0, -1), 0)
	return sdf.Group(cushion.Painted(Speckled(0xf05030, 0xffb040, 1.5)), spore(-7, 12), spore(-.5, 16), spore(6.6, 11.5))
}

func obsidian() sdf.Model {
	glassy := func(p sdf.Vec) pix.Colour {
		if pix.Fract((p.Z+p.X*1.6)/11) > .8 {
			return 0xc8a0f8
		}
		return 0x4c347c
	}
	return sdf.Group(crystal(glassy, 9, 22).Pitch(14).Move(-1, 0, 0), crystal(glassy, 5, 11).Pitch(-34).Move(-4, 4, 1))
}

func cloudberry() sdf.Model {
	drupe := Bead(0xffa038, 2.7)
	return sdf.Group(Leaf(0x3c8c58, 11, 7, -74).Move(0, 0, 3), Leaf(0x3c8c58, 11, 7, 74).Move(0, 0, 3), sdf.Cylinder(1, 7).In(models.Tile),
		sdf.Group(models.Around(6, drupe.Move(4.4, 0, 0)), models.Around(3, drupe.Move(2.4, 0, 3.4))).Roll(30).Move(0, 2, 11))
}

func iceCrystal() sdf.Model {
	ice := func(p sdf.Vec) pix.Colour { return pix.Pick[pix.Colour](p.Z/20, 0x3888e8, 0x50b8f8, 0x90e4ff) }
	return sdf.Group(crystal(ice, 5.6, 23), crystal(ice, 4.4, 16).Pitch(-36).Move(-1.6, 2, 1), crystal(ice, 4.4, 14).Pitch(40).Move(1.6, 2, 1))
}

func starShard() sdf.Model {
	return sdf.Group(lump(0x6858a8, 4.6, 2).Move(-3, 0, 0), lump(0x6858a8, 3, 3).Move(4, 1, 0),
		Star(models.Gold, 11).Pitch(16).Roll(-16).Move(0, 2, 11))
}
