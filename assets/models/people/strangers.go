package people

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Strangers live in no town, and are seen only in portraits and the story.

// boss runs the rival railway company.
func boss() resident {
	const coat pix.Colour = 0x3c6cc0
	moustache := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Curve(sdf.V(9, side*.8, -3), sdf.V(9, side*7, -5.4), sdf.V(8, side*8.6, -1.4), 1.2, .5).In(raven)
	})
	topper := sdf.Cone(7, 8, 9).Painted(func(p sdf.Vec) pix.Colour { return pix.Pick(p.Z/12, models.Gold, raven, raven, raven) })
	return resident{id: "boss", stoop: -3, Person: models.Person{
		Girth: .6, Tall: -.12, Long: .04, Skin: pale, Eyes: 0x4c8c68, HairColour: raven, Hair: models.Parted,
		Face: models.Face{Eyes: models.HeavyEyes, Brows: models.LevelBrows, Mouth: models.SlyMouth, Jaw: 14},
		Coat: coat, Sleeves: coat, Legs: raven, Belt: models.Gold, Scarf: pix.White,
		Whiskers: sdf.Group(moustache, nose(ruddy, 1.4)),
		Hat:      worn(topper, sdf.Egg(11.6, 11.6, 1.1).In(raven)).Move(0, 0, 1).Roll(-6),
	}}
}

// carter hauls a load for pay.
func carter() resident {
	const hair, tweed pix.Colour = 0xd87838, 0x8c7c58
	straw := sdf.Group(sdf.Limb(sdf.V(8, 2, -4.4), sdf.V(9, 10, -2), .4, .4).In(models.Straw), sdf.Limb(sdf.V(9, 10, -2), sdf.V(9, 13, -2.6), 1, .5).In(models.Straw))
	return resident{id: "carter", Person: models.Person{
		Girth: .9, Skin: tan, Eyes: 0x4c6c3c, HairColour: hair, Hair: models.Braids,
		Face: models.Face{Eyes: models.LashedEyes, Brows: models.LevelBrows, Mouth: models.SlyMouth, Cheeks: models.FreckledCheeks},
		Coat: leather, Sleeves: models.Cream, Legs: navy, Belt: leather, Scarf: models.Gold, Whiskers: straw,
		Hat: worn(dome(10, 6).Painted(plaid(tweed)), sdf.Egg(6, 7.6, 1).At(7.6, 0, .6).In(tweed.Shade(-1))),
	}}
}
