package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// soldier is a person and what they carry. Each has a headgear and a weapon that no other has, so
// that the outline alone names them.
type soldier struct {
	models.Person
	// weapon is in the far hand, where it stands clear of the face; shield is in the near one.
	weapon, shield sdf.Model
	// arm raises the weapon hand and tilt tips the weapon forward: wound up, at ease and striking.
	arm, tilt [3]float64
}

func (s soldier) armed(pose models.Pose, b beat) sdf.Model {
	pose.Arms[0] = b.between(s.arm) + pose.Arms[0]/5
	pose.Offhand = s.weapon.Pitch(b.between(s.tilt)).Move(2, -2, 0).Pitch(pose.Arms[0] - pose.Lean)
	if s.shield != nil {
		pose.Tool, pose.Arms[1] = s.shield.Turn(25).Move(1.5, 1, 0), 30
	}
	return s.Model(pose)
}

const (
	breeches pix.Colour = 0x5b4a5e
	tanned   pix.Colour = 0xf6c096
	brown    pix.Colour = 0xc88c60
	bronze   pix.Colour = 0xa8683c
	steel    pix.Colour = 0xccd8e8
)

// recruit is a person in a team's coat, who swings a weapon overarm.
func recruit(team, skin, hair pix.Colour, style models.Hair) soldier {
	return soldier{
		Person: models.Person{Skin: skin, Eyes: 0x4a3a50, HairColour: hair, Hair: style, Coat: team, Sleeves: team, Legs: breeches, Belt: models.Bark},
		arm:    [3]float64{150, 70, 80}, tilt: [3]float64{-35, 24, 88},
	}
}

// skullcap is the crown of a hat or helmet, which leaves the face free.
func skullcap(height float64) sdf.Shape {
	return sdf.Egg(10, 10, height).Slice(sdf.V(0, 0, -1), 0)
}

// worn sets headgear on the back of a head.
func worn(parts ...sdf.Model) sdf.Model { return sdf.Group(parts...).Move(0, 0, 3.8).Pitch(-15) }

// hood covers all of a head but the face.
func hood() sdf.Shape {
	return sdf.Egg(10.8, 11, 11).At(-.6, 0, .4).Slice(sdf.V(0, 0, -1), 8).Cut(sdf.Egg(10, 8.6, 8).At(7.4, 0, -1.6))
}

func settler(team pix.Colour) soldier {
	s := recruit(team, models.Skin, 0x8a5430, models.Tousled)
	s.Girth, s.Sleeves, s.Hat = .5, models.Cream, models.BrimmedHat(models.Straw, team, 13)
	s.Gear = sdf.Group(
		sdf.Box(6, 9, 11).Puff(2).At(-11, 0, 2).In(models.Wood),
		goods.Rod(sdf.V(-13, -8, 17), sdf.V(-13, 8, 17), 4, team),
		sdf.Ball(3).At(-17, 2, 4).In(models.Steel).With(sdf.Shiny))
	s.weapon, s.tilt = pole(-11, 12, models.Wood), [3]float64{-20, 8, 70}
	return s
}

func scout(team pix.Colour) soldier {
	s := recruit(team, tanned, 0x4b3558, models.Braids)
	s.Sleeves, s.Scarf, s.Hat = models.Cream, models.Gold, models.FeatheredCap(team, pix.White)
	s.Gear = goods.Cutout(9, -3, 11, -15, 3, -13, -1, -8, -4, -3, 0).In(team)
	s.weapon, s.arm, s.tilt = spyglass(), [3]float64{130, 105, 80}, [3]float64{10, 68, 100}
	return s
}

func warrior(team pix.Colour) soldier {
	const ginger pix.Colour = 0xd8702c
	s := recruit(team, tanned, ginger, models.Curly)
	s.Girth, s.Sleeves, s.Face.Brows = .8, tanned, models.BushyBrows
	s.Hat, s.Whiskers = worn(sdf.Ring(9.6, 1.7).At(0, 0, 1.4).In(team)), models.Moustache(ginger, 0xf29a80)
	s.weapon = club()
	return s
}

func archer(team pix.Colour) soldier {
	s := recruit(team, models.Skin, 0xe8b850, models.Tousled)
	s.Coat, s.Face.Eyes = 0x8c6848, models.LashedEyes
	s.Hat = sdf.Blend(3, hood(), sdf.Limb(sdf.V(-4, 0, 6), sdf.V(-13, 0, 13), 5, 1)).In(team)
	s.Scarf = team
	s.Gear = sdf.Group(goods.Rod(sdf.V(-6, 2, 0), sdf.V(-10, 4, 9), 2.4, models.Bark), goods.Rod(sdf.V(-11, 4, 11), sdf.V(-13, 5, 14), 2, pix.White))
	s.weapon, s.arm, s.tilt = bow(), [3]float64{105, 75, 90}, [3]float64{-26, 0, -14}
	return s
}

func crestedHelm(crest pix.Colour) sdf.Model {
	return sdf.Group(hood().In(bronze).With(sdf.Shiny), worn(sdf.Ring(10.4, 1.2).At(0, 0, 1).In(models.Gold)),
		sdf.Egg(12.5, 2.4, 12).At(-2, 0, 7).Slice(sdf.V(-.35, 0, -1), -4).In(crest).Turn(-30))
}

func spearman(team pix.Colour) soldier {
	s := recruit(team, models.Skin, 0x40304c, models.Cropped)
	s.Sleeves, s.Hat, s.Hair = models.Skin, crestedHelm(team), models.Bald
	s.weapon, s.shield = spear(), roundShield(team)
	s.arm, s.tilt = [3]float64{10, 75, 95}, [3]float64{62, 9, 76}
	return s
}

func swordsman(team pix.Colour) soldier {
	s := recruit(team, models.Skin, 0x8a5430, models.Bald)
	s.Girth, s.Sleeves, s.Legs, s.Face.Brows = .4, models.Steel, models.Iron, models.LevelBrows
	s.Hat = sdf.Group(hood().In(0x8890ac),
		worn(sdf.Blend(4, skullcap(7), sdf.Cone(7, .4, 14)).In(steel).With(sdf.Shiny), sdf.Ring(10, 1.3).In(team)))
	s.weapon, s.shield = sword(), kiteShield(team)
	return s
}

func healer(team pix.Colour) soldier {
	s := recruit(team, brown, 0x40304c, models.Parted)
	s.Coat, s.Sleeves, s.Belt, s.Apron, s.Skirt = pix.White, pix.White, team, team, true
	s.Face.Eyes = models.LashedEyes
	s.Hat = sdf.Group(sdf.Blend(2, hood(), sdf.Cone(9, 7, 12).At(-6, 0, -13)).In(pix.White).Facing(sdf.V(0, 0, .5)),
		worn(sdf.Ring(9.6, 1.4).At(0, 0, 2.4).In(team)))
	s.weapon, s.arm, s.tilt = healingStaff(), [3]float64{50, 75, 140}, [3]float64{6, 14, 20}
	return s
}

func crossbowman(team pix.Colour) soldier {
	s := recruit(team, tanned, 0x6a4030, models.Bobbed)
	s.Girth = .5
	s.Hat = worn(skullcap(8.4).Painted(goods.Banded(steel, team, 0, 3.8)).With(sdf.Shiny), sdf.Egg(14, 14, 1.4).At(0, 0, .6).In(steel)).Move(0, 0, 1)
	s.Gear = sdf.Box(1.4, 12, 20).Puff(.8).At(-10, 0, -5).Painted(goods.Banded(team, models.Cream, 2, 6))
	s.weapon, s.arm, s.tilt = crossbow().Turn(35), [3]float64{90, 70, 80}, [3]float64{76, 62, 52}
	return s
}

func musketeer(team pix.Colour) soldier {
	const felt pix.Colour = 0x443c5c
	s := recruit(team, models.Skin, 0xf4ece4, models.Cropped)
	s.Legs, s.Belt, s.Whiskers = pix.White, pix.White, models.Moustache(0x503040, models.Skin)
	s.Pattern = func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.Y)-math.Abs(p.Z-6.5)) < .9 {
			return pix.White
		}
		return team
	}
	s.Hat = worn(sdf.Cone(8.4, 9, 13).Painted(goods.Banded(felt, team, 8.6, 12.6)), sdf.Egg(6, 7, 1).At(7, 0, 1).In(felt),
		sdf.Ball(2).At(8.4, 0, 5.4).In(models.Gold), sdf.Egg(2.2, 2.2, 4).At(6, 0, 16).In(pix.White)).Pitch(6)
	s.weapon, s.arm, s.tilt = musket(), [3]float64{90, 60, 75}, [3]float64{76, 30, 62}
	return s
}

func rider(team pix.Colour) soldier {
	s := recruit(team, brown, 0x40304c, models.Braids)
	s.Hat = worn(skullcap(8).In(team), sdf.Ring(9, 2.2).Rough(2, .5).At(0, 0, 1).In(models.Bark),
		sdf.Curve(sdf.V(0, 0, 8), sdf.V(-5, 0, 14), sdf.V(-13, 0, 6), 1.4, 2).In(team))
	s.weapon, s.arm, s.tilt = sabre(), [3]float64{165, 115, 110}, [3]float64{-35, 28, 70}
	return s
}

func greatHelm(plume pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cylinder(9.2, 15).At(0, 0, -7).Puff(1.4).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.X > 3 && math.Abs(p.Z-1) < 1.3:
			return pix.Ink
		case p.X > 0 && math.Abs(p.Y) < 1.3:
			return models.Gold
		}
		return steel
	}).With(sdf.Shiny), sdf.Curve(sdf.V(1, 0, 10), sdf.V(-4, 0, 19), sdf.V(-12, 0, 10), 2, 3.4).In(plume))
}

func knight(team pix.Colour) soldier {
	s := recruit(team, models.Skin, 0, models.Bald)
	s.Girth, s.Sleeves, s.Legs, s.Hat = .4, steel, steel, greatHelm(team)
	s.weapon, s.shield = lance(team), kiteShield(team).Turn(35).Scale(.85)
	s.arm, s.tilt = [3]float64{70, 90, 100}, [3]float64{50, 30, 72}
	return s
}
