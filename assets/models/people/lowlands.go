package people

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Millbrook wears straw and linen.

func bram() resident {
	const hair, beret pix.Colour = 0x80492e, 0xb8445c
	jar := sdf.Group(sdf.Egg(3, 3, 3.2).At(1, 0, 3).In(models.Gold).With(sdf.Shiny), sdf.Cylinder(2.4, 1.6).At(1, 0, 5.4).In(models.Red))
	return resident{id: "bram", left: jar, stoop: -4, Person: models.Person{
		Girth: 1, Long: -.05, Skin: 0xf6c096, Eyes: 0x4a3a50, HairColour: hair, Hair: models.Balding,
		Face: models.Face{Eyes: models.BeadyEyes, Brows: models.BushyBrows, Jaw: 20},
		Coat: 0xeba23c, Sleeves: 0xeba23c, Legs: 0x4c5578, Belt: 0x2f6f58, Apron: 0x3f9570,
		Whiskers: models.Moustache(hair, 0xf29a80),
		Hat: sdf.Group(
			sdf.Egg(9.6, 9.6, 3.8).At(0, 0, 1.6).In(beret), sdf.Ball(1.4).At(0, 0, 5.8).In(beret),
			sdf.Ring(7.2, 1.1).At(0, 0, -1).In(beret.Shade(-1)),
		).Move(0, 0, 6.8).Pitch(-12).Roll(-10),
	}}
}

func nari() resident {
	const dress pix.Colour = 0xe2607c
	cabbage := sdf.Group(
		sdf.Ball(3.6).At(2, 0, 3).In(0xbce48c),
		sdf.Repeat(4, func(i int) sdf.Model {
			return sdf.Egg(1.6, 3, 3).At(3, 0, 1.6).In(models.Leaf).Turn(90*float64(i)).Move(2, 0, 0)
		}))
	return resident{id: "nari", left: cabbage, Person: models.Person{
		Skin: 0xffdcba, Eyes: 0x6b4468, HairColour: 0x5c4068, Hair: models.Braids,
		Face: models.Face{Eyes: models.LashedEyes, Mouth: models.SlyMouth},
		Coat: dress, Sleeves: dress, Legs: models.Cream, Belt: models.Cream, Apron: models.Cream, Skirt: true,
		Hat: models.BrimmedHat(models.Straw, dress, 13.5),
	}}
}

func odo() resident {
	const smock, wool pix.Colour = 0xf0ece0, 0x6ca85c
	bee := sdf.Group(
		sdf.Egg(1.6, 1.6, 2.2).Painted(stripes(models.Gold, raven, 1.1)).With(sdf.Unlit).Roll(90),
		sdf.Egg(.8, 1.3, 1.2).At(0, 0, 2.2).In(pix.White))
	return resident{id: "odo", stoop: 5, Person: models.Person{
		Tall: .28, Long: .1, Skin: pale, Eyes: 0x5c88a8, HairColour: 0xdccdb4, Hair: models.Tousled,
		Face: models.Face{Eyes: models.HeavyEyes, Mouth: models.TimidMouth, Cheeks: models.WarmCheeks},
		Coat: smock, Sleeves: smock, Legs: 0x9c8c70, Belt: models.Straw, Scarf: wool, Whiskers: nose(ruddy, 1.3),
		Hat: sdf.Group(bee.Move(3, 11.6, 10), worn(
			sdf.Blend(2, dome(8.6, 5), sdf.Curve(sdf.V(0, 0, 2), sdf.V(0, -9, 9), sdf.V(0, -12.5, -2), 5, 1.2)).Painted(stripes(wool, pix.White, 1.8)),
			sdf.Ball(2).At(0, -12.8, -4).In(pix.White))),
		Gear: sdf.Blend(2, sdf.Egg(4.6, 5.6, 5.6).At(-8, 0, 5), sdf.Cone(1, 2.6, 3).At(-8, 0, 10)).In(models.Sand),
	}}
}

// Pinehollow wears checks and forest colours.

func hazel() resident {
	const dress, syrup pix.Colour = 0xe8873c, 0xb85c20
	spoon := sdf.Group(rod(models.Steel, 0, 6), sdf.Egg(.8, 1.7, 2.2).At(0, 0, 7).In(models.Steel).With(sdf.Shiny))
	return resident{id: "hazel", Person: models.Person{
		Girth: .8, Tall: -.04, Long: -.04, Skin: brown, Eyes: 0x7a4a24, HairColour: 0x7c3428, Hair: models.Curly,
		Face: models.Face{Eyes: models.LashedEyes, Mouth: models.LoudMouth, Cheeks: models.WarmCheeks},
		Coat: dress, Sleeves: dress, Legs: leather, Belt: syrup, Apron: models.Cream, Skirt: true, Pattern: plaid(dress),
		Hat: sdf.Group(spoon.Roll(32).Move(4, 7, 5.5), sdf.Repeat(5, func(i int) sdf.Model {
			return sdf.Limb(sdf.Vec{}, sdf.V(0, 0, 3.8), 1.6, .4).In(models.Gold).Roll(48*float64(i-2)-30).Move(9.4, -6, 7)
		})),
	}, right: sdf.Group(sdf.Cone(2.8, 3.6, 5.6).At(1, 0, -7).In(models.Steel), sdf.Egg(3.1, 3.1, .8).At(1, 0, -1.4).In(syrup).With(sdf.Shiny))}
}

func tor() resident {
	const ginger pix.Colour = 0xd8742c
	bear := sdf.Group(
		sdf.Egg(2.6, 2.6, 3).At(1, 0, 3).In(models.Wood), sdf.Ball(2.3).At(1.4, 0, 7).In(models.Wood),
		sdf.Egg(1.8, 1.4, .7).At(4, 0, 6.6).In(models.Gold),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Ball(1.1).At(1, side*1.9, 9.2).In(models.Bark) }))
	return resident{id: "tor", left: bear, stoop: 6, Person: models.Person{
		Girth: 1.6, Tall: .42, Skin: ruddy, Eyes: 0x4a6a50, HairColour: ginger, Hair: models.Cropped,
		Face: models.Face{Eyes: models.BeadyEyes, Brows: models.WorriedBrows, Jaw: 4},
		Coat: models.Red, Sleeves: 0xb03c40, Legs: navy, Belt: leather, Pattern: plaid(models.Red),
		Whiskers: sdf.Group(nose(0xf09880, 1.6), beard(ginger, 9.4, 15, 4)),
		Hat:      knittedHat(stripes(models.Needle, models.Needle.Shade(1), 1), models.Needle, 6.6, 4.4).Move(0, 0, 2.2),
	}}
}

func wren() resident {
	const khaki, felt pix.Colour = 0x8ca04c, 0xb88c50
	badges := sdf.Repeat(4, func(i int) sdf.Model {
		at := float64(i)
		return sdf.Ball(1.3).At(4.4, 2*at-3, 9-1.7*at).In([]pix.Colour{models.Red, models.Gold, models.Glass, pix.White}[i])
	})
	return resident{id: "wren", stoop: -5, Person: models.Person{
		Tall: -.32, Long: -.05, Skin: pale, Eyes: 0x3c8c58, HairColour: 0xe05c30, Hair: models.Parted,
		Face: models.Face{Brows: models.LevelBrows, Mouth: models.LoudMouth, Cheeks: models.FreckledCheeks},
		Coat: khaki, Sleeves: khaki, Legs: pale, Belt: leather, Scarf: models.Gold, Gear: badges,
		Hat: sdf.Group(
			worn(sdf.Cone(7.6, 3.6, 8).In(felt), sdf.Cone(7.9, 7, 2.4).In(models.Needle), sdf.Ball(1.6).At(6.8, 0, 3).In(models.Gold),
				sdf.Egg(12.5, 13.5, 1.1).In(felt).Facing(sdf.V(0, 0, .9))).Pitch(-6).Move(0, 0, .8),
			sdf.Pair(func(side float64) sdf.Model {
				return sdf.Limb(sdf.V(-1, side*10.5, -2), sdf.V(-1, side*14, -5), 2.6, 1).In(0xe05c30)
			})),
	}, right: sdf.Group(rod(models.Bark, -6, 22), sdf.Limb(sdf.V(0, 1.6, 19.5), sdf.V(-3, 7, 19), 2.2, .5).In(models.Red)).Roll(24)}
}

// Saltmere wears stripes and oilskins.

func coral() resident {
	const scales pix.Colour = 0x7cb8d4
	fish := sdf.Group(
		sdf.Egg(2.8, 1.8, 6).At(0, 0, 7).In(scales).With(sdf.Shiny), sdf.Cone(3, .6, 4).At(0, 0, -2).In(scales.Shade(-1)),
		sdf.Egg(.8, 2, .8).At(.6, 0, 10.4).In(pix.Ink))
	return resident{id: "coral", right: fish.Roll(22), stoop: -3, Person: models.Person{
		Girth: 1.1, Long: -.08, Skin: tan, Eyes: 0x3c6c78, HairColour: 0x4c3438, Hair: models.Parted,
		Face: models.Face{Eyes: models.HeavyEyes, Brows: models.LevelBrows, Mouth: models.SlyMouth, Cheeks: models.WarmCheeks},
		Coat: pix.White, Sleeves: tan, Legs: navy, Belt: 0xd8584c, Apron: 0xf47c64, Pattern: stripes(pix.White, models.Blue, 1.4),
		Hat: sdf.Group(kerchief(dotted(0xec5c54, pix.White, 3.6), 10).Move(0, 0, .8), earrings(1.2)),
	}}
}

func barnaby() resident {
	ring := sdf.Ring(9, 2.5).At(.6, 0, 1.6).Painted(func(p sdf.Vec) pix.Colour {
		if p.X*p.Y > 0 {
			return pix.White
		}
		return models.Red
	})
	chops := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Egg(3.4, 2.6, 4.2).At(3.4, side*8.2, -4.4).Rough(2, .4).In(silver)
	})
	bicorne := sdf.Egg(5.6, 14.5, 9).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour {
		if p.X*p.X < 7 || p.Z < 1.2 {
			return models.Gold
		}
		return navy
	})
	return resident{id: "barnaby", stoop: -7, Person: models.Person{
		Girth: .6, Tall: .06, Skin: ruddy, Eyes: models.Blue, HairColour: silver, Hair: models.Cropped,
		Face: models.Face{Eyes: models.BeadyEyes, Brows: models.BushyBrows, Mouth: models.LoudMouth, Jaw: 8},
		Coat: navy, Sleeves: navy, Legs: pix.White, Belt: models.Gold, Scarf: pix.White,
		Whiskers: sdf.Group(chops, nose(0xec8070, 1.6)),
		Hat:      worn(dome(8.2, 4.6).In(navy), bicorne.Move(2, 0, 0), sdf.Ball(1.7).At(7, 0, 4.4).In(models.Red)),
		Gear:     sdf.Group(ring, sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(2.8, 3, 1.2).At(0, side*6.8, 10.6).In(models.Gold) })),
	}}
}

func ines() resident {
	const oilskin pix.Colour = 0xf8cc3c
	log := sdf.Group(sdf.Box(2.4, 6, 7.6).At(1.6, 0, -1).In(0x3c7c74), sdf.Box(1.2, 6.4, 8).At(1.6, 0, -1).In(models.Cream))
	return resident{id: "ines", left: log, Person: models.Person{
		Tall: .22, Long: .06, Skin: golden, Eyes: 0x587088, HairColour: 0x4c5068, Hair: models.Bobbed,
		Face: models.Face{Eyes: models.LashedEyes, Brows: models.LevelBrows, Mouth: models.PrimMouth, Cheeks: models.WarmCheeks},
		Coat: oilskin, Sleeves: oilskin, Legs: raven, Belt: oilskin.Shade(-1), Scarf: navy, Skirt: true,
		Hat: worn(sdf.Cone(8.8, 6.8, 6).At(0, 0, 1).In(oilskin), sdf.Cone(14, 8.6, 4.4).At(-1.4, 0, -1.4).In(oilskin).Pitch(-8)).Pitch(-6).Move(0, 0, .6),
	}}
}

// Amberdune wears bright cloth against the sun.

func zahra() resident {
	const silk, robe pix.Colour = 0xc83c88, 0x28a8a4
	coins := sdf.Repeat(5, func(i int) sdf.Model {
		return sdf.Ball(1).In(models.Gold).With(sdf.Shiny).To(sdf.Polar(22*float64(i-2), 30).Mul(9.8))
	})
	veil := sdf.Blend(3, sdf.Egg(10.2, 10.8, 11).At(-1.4, 0, 1), sdf.Egg(6, 11, 8).At(-4.6, 0, -7)).Slice(sdf.V(1, 0, -.6), 2.4)
	parasol := sdf.Group(rod(models.Cream, -3, 33), dome(10, 5).At(0, 0, 29).Painted(stripes(models.Gold, silk, 1.3)))
	return resident{id: "zahra", right: parasol.Roll(14).Pitch(-24), stoop: -3, Person: models.Person{
		Girth: .35, Tall: .1, Skin: tan, Eyes: 0x2c8068, HairColour: raven, Hair: models.Parted,
		Face: models.Face{Eyes: models.LashedEyes, Mouth: models.SlyMouth, Cheeks: models.WarmCheeks},
		Coat: robe, Sleeves: silk, Legs: silk, Belt: models.Gold, Scarf: models.Gold, Skirt: true,
		Hat: sdf.Group(veil.In(silk), coins, earrings(1.9).Move(2.4, 0, 0)),
	}}
}

func idris() resident {
	const robe pix.Colour = 0x6c4cb0
	turban := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Ring(7.6, 2.9).In(models.Cream).Roll(side*13).Move(0, 0, 2.6), sdf.Ring(5, 3).In(models.Cream).Roll(side*16).Move(0, 0, 6.4))
	})
	return resident{id: "idris", left: sdf.Ball(3.6).At(1, 0, 4.6).In(models.Glass).With(sdf.Shiny), Person: models.Person{
		Girth: .15, Tall: .12, Skin: brown, Eyes: 0x8c5c20, HairColour: pix.White, Hair: models.Balding,
		Face: models.Face{Eyes: models.HeavyEyes, Brows: models.BushyBrows, Mouth: models.PrimMouth, Cheeks: models.WarmCheeks, Jaw: 3},
		Coat: robe, Sleeves: robe, Legs: robe, Belt: models.Gold, Skirt: true, Pattern: dotted(robe, models.Gold, 4),
		Whiskers: sdf.Group(nose(brown, 1.5), beard(pix.White, 7, 20, 1)),
		Hat:      worn(turban, sdf.Egg(1.4, 1.9, 2.3).At(10.4, 0, 3).In(models.Red).With(sdf.Shiny), sdf.Egg(1, 1.6, 4).At(9.4, 0, 8.4).In(0x28a8a4)),
	}}
}

func tala() resident {
	const hair pix.Colour = 0x46303c
	puffs := sdf.Pair(func(side float64) sdf.Model { return sdf.Ball(5).At(-1, side*9, 8.6).Rough(2, .6).In(hair) })
	goggles := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Ring(2.3, .9).In(models.Gold), sdf.Egg(2.2, 2.2, 1).In(models.Glass).With(sdf.Shiny)).Pitch(58).Move(6.8, side*3.4, 6.8)
	})
	pipe := sdf.Group(rod(models.Iron, -7, 15), sdf.Egg(2.8, 2.8, 3.4).At(0, 0, 17).In(0xff9c3c).With(sdf.Lit))
	return resident{id: "tala", right: pipe.Roll(26), stoop: 4, Person: models.Person{
		Tall: -.06, Skin: brown.Mix(dark, .4), Eyes: 0xc08428, HairColour: hair, Hair: models.Cropped,
		Face: models.Face{Eyes: models.WideEyes, Mouth: models.SlyMouth, Cheeks: models.WarmCheeks},
		Coat: 0x48c0d8, Sleeves: models.Cream, Legs: 0x2890b0, Belt: leather, Scarf: models.Ripe,
		Hat: sdf.Group(puffs, goggles, sdf.Ring(7.6, 1).At(0, 0, 5.4).In(leather).Pitch(-10)),
	}}
}
