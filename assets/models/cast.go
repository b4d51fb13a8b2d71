package models

import (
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
