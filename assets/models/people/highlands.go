package people

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const celadon pix.Colour = 0x94d0b4

// Reedwater wears hanbok.

func sunja() resident {
	const jacket, skirt, ribbon pix.Colour = 0xf8f0dc, 0x8c6cac, 0xc84c64
	teapot := sdf.Group(
		sdf.Egg(3.4, 3.4, 2.8).At(2, 0, 1).In(celadon).With(sdf.Shiny), sdf.Ball(1).At(2, 0, 4.2).In(celadon),
		sdf.Limb(sdf.V(4, 0, 0), sdf.V(7.6, 0, 3), 1.2, .7).In(celadon))
	bun := sdf.Group(
		sdf.Ball(4.2).At(-4, 0, 10).In(silver), sdf.Limb(sdf.V(-3, -8, 9.6), sdf.V(-3, 8, 12), .6, .6).In(models.Gold),
		sdf.Ball(1.4).At(-3, 8, 12).In(celadon))
	return resident{id: "sunja", right: teapot, stoop: 14, Person: models.Person{
		Girth: .55, Tall: -.2, Long: -.07, Skin: golden, Eyes: raven, HairColour: silver, Hair: models.Parted, Hat: bun,
		Face: models.Face{Eyes: models.CreasedEyes, Cheeks: models.LinedCheeks},
		Coat: jacket, Sleeves: jacket, Legs: jacket, Belt: skirt, Scarf: ribbon,
		Gear: sdf.Cone(10, 6.4, 14).At(0, 0, -8).In(skirt).Pitch(-8),
	}}
}

func dohun() resident {
	const hemp pix.Colour = 0x6c8ca8
	vase := sdf.Blend(1.5, sdf.Egg(3.2, 3.2, 4).At(1, 0, 5), sdf.Cone(1.2, 1.9, 3).At(1, 0, 8)).Painted(stripes(pix.White, models.Blue, 2.6)).With(sdf.Shiny)
	return resident{id: "dohun", left: vase, right: hammer(6, 2.6), Person: models.Person{
		Tall: .14, Long: .06, Skin: golden, Eyes: raven, HairColour: raven, Hair: models.Tousled,
		Face: models.Face{Eyes: models.WideEyes, Brows: models.LevelBrows, Mouth: models.PrimMouth, Cheeks: models.SootyCheeks},
		Coat: hemp, Sleeves: hemp, Legs: models.Cream, Belt: raven, Scarf: models.Cream,
		Whiskers: sdf.Limb(sdf.V(5.4, 0, -7.4), sdf.V(6.6, 0, -9.8), 1.6, .6).In(raven),
		Hat: sdf.Group(
			sdf.Ball(2.6).At(0, 0, 11.4).In(raven), sdf.Ring(1.9, .7).At(0, 0, 9.4).In(models.Red),
			worn(sdf.Ring(7.6, 1.3).In(pix.White), sdf.Limb(sdf.V(0, 9, 0), sdf.V(0, 13, 3), 1.4, 1).In(pix.White),
				sdf.Limb(sdf.V(0, 9, 0), sdf.V(0, 13, -3), 1.4, 1).In(pix.White))),
	}}
}

func bori() resident {
	const frog, vest pix.Colour = 0x74c84c, 0x3c9cb0
	mayor := sdf.Group(
		sdf.Egg(4.4, 5, 3.2).At(0, 0, 2.4).Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.X > 2 && p.Z < 2:
				return models.Cream
			case p.X > 2.6 && p.Z < 2.7:
				return models.Needle
			}
			return frog
		}),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(
				sdf.Ball(1.8).At(2, side*2.7, 5.2).In(pix.White).With(sdf.Soft), sdf.Ball(.85).At(3.4, side*2.7, 5.3).In(pix.Ink),
				sdf.Egg(2.6, 1.5, 1.4).At(1, side*5, .8).In(frog))
		}))
	rainbow := stripes(0xf08ca0, models.Straw, 1.6)
	return resident{id: "bori", Person: models.Person{
		Girth: .3, Tall: -.42, Long: -.1, Skin: models.Skin, Eyes: leather, HairColour: 0x54383c, Hair: models.Bobbed,
		Face: models.Face{Mouth: models.TimidMouth},
		Coat: vest, Sleeves: 0xf08ca0, Legs: models.Cream, Belt: vest, Pattern: rainbow, Hat: mayor.Move(2, 0, 9.4),
	}}
}

// Cinderfell wears leather, or as little as it can.

func flint() resident {
	const robe, towel pix.Colour = 0x58b0a0, 0xfff0e0
	rolls := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Ring(2.4, 2).In(towel), sdf.Ball(1.8).In(0xf4b0a0)).Pitch(90).Turn(side*30).Move(1, side*9, 2)
	})
	eggs := sdf.Group(sdf.Cone(3.4, 4.2, 3.6).At(2, 0, 0).Painted(models.Grained(models.Wood)), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Egg(1.7, 1.7, 2.1).At(2, side*1.7, 4.2).In(pix.White)
	}))
	return resident{id: "flint", left: eggs, stoop: -6, Person: models.Person{
		Girth: 1.35, Tall: -.1, Long: -.03, Skin: 0xe89870, Eyes: leather, HairColour: 0x5c5058, Hair: models.Bald,
		Face: models.Face{Eyes: models.CreasedEyes, Brows: models.BushyBrows, Mouth: models.LoudMouth, Cheeks: models.WarmCheeks, Jaw: 10},
		Coat: robe, Sleeves: robe, Legs: 0xe89870, Belt: towel, Scarf: towel, Whiskers: nose(0xe07860, 1.6),
		Hat: worn(dome(8.6, 5.4).In(towel), sdf.Ring(7.8, 1.4).In(0xf4b0a0), rolls),
	}}
}

func hilda() resident {
	const blonde pix.Colour = 0xf4c858
	arms := sdf.Pair(func(side float64) sdf.Model { return sdf.Ball(3.3).At(0, side*7.6, 8).In(ruddy).With(sdf.Soft) })
	return resident{id: "hilda", right: hammer(15, 6).Roll(38).Pitch(-24), stoop: -5, Person: models.Person{
		Girth: .9, Tall: .34, Skin: ruddy, Eyes: 0x3c78c0, HairColour: blonde, Hair: models.Braids,
		Face: models.Face{Brows: models.LevelBrows, Mouth: models.LoudMouth, Cheeks: models.SootyCheeks},
		Coat: 0xb83838, Sleeves: ruddy, Legs: models.Iron, Belt: raven, Apron: leather, Gear: arms,
		Hat: kerchief(plain(models.Red), 95).Move(0, 0, 1),
	}}
}

func mica() resident {
	const overalls, helmet pix.Colour = 0x6c6c9c, 0xf0903c
	pick := sdf.Group(rod(models.Wood, -4, 17), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.V(0, 0, 16), sdf.V(0, side*4, 16.5), sdf.V(0, side*8, 13), 1.7, .5).In(models.Steel).With(sdf.Shiny)
	}))
	return resident{id: "mica", stoop: 8, Person: models.Person{
		Tall: -.16, Long: .02, Skin: 0xf4e0e0, Eyes: 0x9468c8, HairColour: 0x8878b0, Hair: models.Bobbed,
		Face: models.Face{Brows: models.WorriedBrows, Mouth: models.TimidMouth, Cheeks: models.SootyCheeks},
		Coat: overalls, Sleeves: models.Stone, Legs: overalls, Belt: leather, Scarf: models.Stone, Gear: pick.Roll(-42).Move(-7, 0, 4),
		Whiskers: sdf.Egg(1.8, 3.6, 5.2).In(0x8878b0).Roll(-16).Move(8.2, 4.4, 1),
		Hat: worn(dome(10.6, 8).In(helmet).With(sdf.Shiny), sdf.Ring(10.6, 1).In(helmet.Shade(-1)),
			sdf.Group(sdf.Ring(2.5, .8).In(models.Steel), sdf.Egg(2.3, 2.3, 1.2).In(0xfff4b0).With(sdf.Lit)).Pitch(88).Move(10, 0, 3.8)),
	}}
}

// Frostpeak wears whatever Nessa has knitted.

func nessa() resident {
	const wool, grey pix.Colour = 0xd04c6c, 0xb8b4c4
	yarn := sdf.Group(sdf.Ball(3.4).At(1, 0, 3).Painted(stripes(models.Blue, models.Glass, .9)), sdf.Pair(func(side float64) sdf.Model {
		return rod(models.Cream, 0, 7).Roll(side*26).Move(1, 0, 3)
	}))
	return resident{id: "nessa", left: yarn, stoop: 6, Person: models.Person{
		Girth: .9, Tall: -.14, Long: -.06, Skin: pale, Eyes: 0x4c8c78, HairColour: grey, Hair: models.Braids,
		Face: models.Face{Eyes: models.BeadyEyes, Spectacles: 0xb07838},
		Coat: wool, Sleeves: models.Cream, Legs: models.Needle, Belt: wool, Scarf: models.Needle, Skirt: true, Pattern: stripes(wool, models.Cream, 1.8),
		Hat: knittedHat(dotted(wool, models.Cream, 3), models.Cream, 9, 7.4).Move(0, 0, .6),
	}}
}

func vega() resident {
	const night, muffs pix.Colour = 0x3c4ca0, 0xf4a0c0
	shock := sdf.Repeat(9, func(i int) sdf.Model {
		return sdf.Limb(sdf.V(0, 0, 6), sdf.V(-1, 0, 14+float64(i%2)*1.6), 3.8, 1.2).In(silver).Roll(21 * float64(i-4)).Pitch(float64(i%2*-26 + 4))
	})
	telescope := sdf.Group(sdf.Cone(1.2, 1.8, 10).At(0, 0, -3).In(models.Gold), sdf.Cone(2.2, 2.7, 6).At(0, 0, 7).In(models.Gold)).With(sdf.Shiny)
	return resident{id: "vega", right: telescope.Roll(28), stoop: -4, Person: models.Person{
		Tall: .24, Long: .05, Skin: brown.Mix(dark, .6), Eyes: 0x6c4028, HairColour: silver, Hair: models.Cropped,
		Face: models.Face{Eyes: models.LashedEyes, Mouth: models.PrimMouth, Cheeks: models.WarmCheeks, Spectacles: models.Gold},
		Coat: night, Sleeves: night, Legs: raven, Belt: night, Scarf: muffs, Skirt: true, Pattern: dotted(night, models.Cream, 4),
		Hat: sdf.Group(shock, sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(3.2, 2.4, 3.4).At(0, side*10, -1.6).In(muffs) })),
	}}
}

func anton() resident {
	const uniform, fur pix.Colour = 0x4c88c0, 0xc8a888
	flaps := sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(4.4, 2.4, 6.4).At(0, side*9.8, -6).Rough(2, .4).In(fur) })
	post := sdf.Group(sdf.Box(6, 2, 4.6).Puff(.8).At(0, -10.4, -2).In(leather), sdf.Box(4.4, 1, 3).At(0, -10.4, 2.6).In(pix.White))
	lantern := sdf.Group(sdf.Cylinder(2.3, 4).At(1, 0, -7).In(0xffe490).With(sdf.Lit), sdf.Cone(3, .8, 2).At(1, 0, -3).In(models.Iron))
	return resident{id: "anton", right: lantern, Person: models.Person{
		Girth: 1.5, Tall: .04, Long: .04, Skin: 0xf8dcd8, Eyes: models.Blue, HairColour: models.Bark, Hair: models.Cropped,
		Face: models.Face{Eyes: models.WideEyes, Brows: models.WorriedBrows, Mouth: models.TimidMouth, Jaw: 7},
		Coat: uniform, Sleeves: uniform, Legs: navy, Belt: navy, Pattern: stripes(uniform, uniform.Shade(-1), 1.7), Whiskers: nose(0xf06868, 1.5),
		Gear: sdf.Group(post, sdf.Ring(6.4, 2.6).At(0, 0, 10).Painted(stripes(models.Red, models.Cream, 1.3))),
		Hat: worn(dome(9.6, 7).In(uniform), flaps, sdf.Egg(2.4, 7.6, 2.8).At(7.4, 0, 2.4).Rough(2, .4).In(fur),
			sdf.Ball(1.4).At(9.6, 0, 2.8).In(models.Gold).With(sdf.Shiny)),
	}}
}
