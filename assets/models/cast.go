package models

import (
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Hunter returns the hero: a feathered cap, a red scarf and a pack.
func Hunter() Person {
	return Person{
		Skin: Skin, Eyes: 0x6a4030, HairColour: 0xa85a30, Hair: Tousled,
		Coat: 0x3f7fc0, Sleeves: Cream, Legs: 0x5b4a5e, Belt: 0x6e4230, Scarf: Red,
		Hat: FeatheredCap(0x2f8f78, Gold),
		Gear: sdf.Group(
			sdf.Box(1.6, 5, 4).Puff(1.6).At(-6, 0, 3.4).In(Wood),
			sdf.Box(2.2, 5.4, .6).Puff(1.5).At(-6.2, 0, 7).In(Bark)),
	}
}

// Nari returns the neighbour who grows cabbages.
func Nari() Person {
	return Person{
		Skin: 0xffdcba, Eyes: 0x6b4468, HairColour: 0x5c4068, Hair: Braids,
		Coat: 0xe2607c, Sleeves: 0xe2607c, Legs: Cream, Belt: Cream, Apron: Cream, Skirt: true,
		Hat: BrimmedHat(Straw, 0xe2607c, 13.5),
	}
}

// Bram returns the stallkeeper.
func Bram() Person {
	const hair, beret pix.Colour = 0x80492e, 0xb8445c
	return Person{
		Girth: 1, Skin: 0xf6c096, Eyes: 0x4a3a50, HairColour: hair, Hair: Balding,
		Coat: 0xeba23c, Sleeves: 0xeba23c, Legs: 0x4c5578, Belt: 0x2f6f58, Apron: 0x3f9570,
		Whiskers: Moustache(hair, 0xf29a80),
		Hat: sdf.Group(
			sdf.Egg(9.6, 9.6, 3.8).At(0, 0, 1.6).In(beret), sdf.Ball(1.4).At(0, 0, 5.8).In(beret),
			sdf.Ring(7.2, 1.1).At(0, 0, -1).In(beret.Shade(-1)),
		).Move(0, 0, 6.8).Pitch(-12).Roll(-10),
	}
}
