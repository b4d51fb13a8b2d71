package models

import "homeward/assets/models/sdf"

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
		Skin: 0xffdcba, Eyes: 0x6b4468, HairColour: 0x4b3558, Hair: Braids,
		Coat: 0xe2607c, Sleeves: 0xe2607c, Legs: Cream, Belt: Cream, Apron: Cream, Skirt: true,
		Hat: BrimmedHat(Straw, 0xe2607c, 13.5),
	}
}

// Bram returns the stallkeeper.
func Bram() Person {
	const hair = 0x74452f
	return Person{
		Girth: 1, Skin: 0xf6c096, Eyes: 0x4a3a50, HairColour: hair, Hair: Balding,
		Coat: 0xeba23c, Sleeves: 0xeba23c, Legs: 0x4c5578, Belt: 0x2f6f58, Apron: 0x3f9570,
		Whiskers: Moustache(hair, 0xf29a80),
		Hat: sdf.Group(
			sdf.Cone(5.6, 4.6, 5).In(0xb23f58),
			sdf.Curve(sdf.V(0, 0, 5.2), sdf.V(1, 6.4, 6.4), sdf.V(1, 6.6, 2), .7, 1.2).In(Gold),
		).Move(0, 0, 7).Pitch(-8).Roll(-8),
	}
}
