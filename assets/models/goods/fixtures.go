package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Machine is a fixture that is either at rest or at a phase, in 0..1, of its work.
type Machine struct {
	ID    string
	Model func(working bool, phase float64) sdf.Model
}

// Machines returns the fixtures that move. Each fits a cell.
func Machines() []Machine {
	return []Machine{{"sprinkler", Sprinkler}, {"quern", quern}, {"jam-pot", jamPot},
		{"crock", crock}, {"press", press}, {"drying-rack", dryingRack}}
}

func when(working bool, parts ...sdf.Model) sdf.Model {
	if !working {
		return nil
	}
	return sdf.Group(parts...)
}

// steam returns puffs that rise from the origin.
func steam(c pix.Colour, phase float64) sdf.Model {
	return sdf.Repeat(2, func(i int) sdf.Model {
		t := (float64(i) + phase) / 2
		return sdf.Ball(1+2*pix.Wave(t/2)).In(c).With(sdf.Soft).Move(2.4*pix.Wave(t), 0, 15*t)
	})
}

// Sprinkler returns a brass whirligig on a blue tank.
func Sprinkler(working bool, phase float64) sdf.Model {
	arm := sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(7, 0, -1), sdf.V(8, 0, 3), 1.2, 1.1).In(models.Gold), Bead(models.Red, 1.8).Move(8, 0, 3.4),
		when(working, sdf.Repeat(5, func(i int) sdf.Model {
			t := (float64(i) + 1) / 5
			return sdf.Ball(1.3).In(0xbdeeff).With(sdf.Unlit).Move(8+24*t, 0, 4+24*t-38*t*t).Turn(-50 * t)
		})))
	return sdf.Group(sdf.Cylinder(7.6, 2).In(models.Stone),
		sdf.Egg(6.4, 6.4, 6).At(0, 0, 5).Painted(Banded(0x48a8e8, pix.White, 5, 7)).With(sdf.Shiny),
		sdf.Cylinder(1.5, 16).In(models.Gold), Bead(models.Gold, 2.6).Move(0, 0, 16), models.Around(3, arm).Turn(30+120*phase).Move(0, 0, 15))
}

func quern(working bool, phase float64) sdf.Model {
	const granite pix.Colour = 0xc4bcc8
	runner := sdf.Group(sdf.Cylinder(9.4, 4).Cut(sdf.Cone(1, 4, 3).At(0, 0, 2)).Painted(func(p sdf.Vec) pix.Colour {
		if p.Radius() < 3.2 {
			return models.Iron
		}
		return Speckled(granite, granite.Shade(-1), 1.5)(p)
	}), Rod(sdf.V(7, 0, 4), sdf.V(7, 0, 13), 1.4, models.Red))
	return sdf.Group(models.Around(4, Rod(sdf.V(10, 0, 0), sdf.V(8, 0, 6), 1.8, models.Bark)).Turn(45),
		sdf.Cylinder(13.4, 4).Cut(sdf.Cylinder(11.8, 4).At(0, 0, 2.6)).In(models.Wood).Move(0, 0, 6),
		sdf.Cylinder(10, 4.4).At(0, 0, 8).Painted(Banded(granite.Shade(-1), models.Iron, 11, 14)), runner.Turn(360*phase-20).Move(0, 0, 12.6),
		sdf.Box(5, 7, 1.6).In(models.Wood).Roll(20).Move(0, 15, 6.6),
		when(working, sdf.Ring(10.4, 1.7).At(0, 0, 9.6).In(pix.White), sdf.Cone(4.4, .5, 5).At(0, 0, 16).In(models.Gold),
			sdf.Cone(5, .5, 4).At(0, 20, 0).In(pix.White), sdf.Ball(1.2).In(pix.White).Move(0, 19, 8-4*pix.Fract(2*phase))))
}

func jamPot(working bool, phase float64) sdf.Model {
	const jam pix.Colour = 0xd82858
	stir := sdf.Polar(360*phase-30, 0)
	return sdf.Group(models.Around(9, lump(models.Stone, 3.2, 1).Move(11.4, 0, 0)),
		models.Around(3, Rod(sdf.V(9, 0, 0), sdf.V(7, 0, 10), 1.1, models.Iron)).Turn(30),
		sdf.Egg(10.6, 10.6, 8.4).At(0, 0, 16).Slice(sdf.V(0, 0, 1), 20).Cut(sdf.Ball(8).At(0, 0, 19)).In(Copper).With(sdf.Shiny),
		sdf.Ring(9, 1.3).At(0, 0, 20).In(Copper.Shade(1)),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Ring(2.4, .9).In(models.Iron).Roll(90).Move(side*12, 0, 17) }),
		Rod(stir.Mul(3).Add(sdf.V(0, 0, 16)), stir.Mul(8).Add(sdf.V(0, 0, 31)), 1.1, models.Sand),
		when(working, sdf.Cylinder(8.2, 2).At(0, 0, 18).In(jam), Bead(jam.Shade(1), 1.2+1.6*pix.Fract(2*phase)).Move(-3, 2, 20),
			steam(pix.White, phase).Move(-2, 0, 24), sdf.Repeat(4, func(i int) sdf.Model {
				return sdf.Cone(3, .3, 9+3*pix.Wave(2*phase+float64(i)*.37)).Painted(Banded(models.Ripe, 0xffe060, -1, 4.6)).With(sdf.Lit).
					To(sdf.Polar(float64(i*40+30), 0).Mul(7.4))
			})))
}

func crock(working bool, phase float64) sdf.Model {
	const glaze pix.Colour = 0xa85c3c
	jar := sdf.Blend(3, sdf.Egg(11, 11, 9).At(0, 0, 14), sdf.Cone(6.6, 10, 12),
		sdf.Cylinder(7.4, 4).At(0, 0, 20)).Cut(sdf.Cylinder(6, 20).At(0, 0, 12)).
		Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Z-14-1.4*pix.Wave(p.Turns()*7)) < .8 {
				return models.Sand
			}
			return glaze
		}).With(sdf.Shiny)
	jar = sdf.Group(jar, sdf.Ring(7, 1.3).At(0, 0, 24).In(glaze.Shade(2)), sdf.Cylinder(6, 1).At(0, 0, 22).In(pix.Ink))
	lid := sdf.Group(sdf.Cone(9.4, 7, 3).In(glaze.Shade(1)), sdf.Ball(2).At(0, 0, 3.6).In(glaze.Shade(1)))
	if !working {
		return jar
	}
	burp := max(0, pix.Wave(phase))
	return sdf.Group(jar, sdf.Ring(8.6, 1.3).At(0, 0, 21).In(models.Straw), Chili(Scarlet).Scale(.45).Move(-3, 11, 20),
		sdf.Cylinder(6.4, 2).At(0, 0, 23).In(Scarlet), lid.Pitch(-16*burp).Move(0, 0, 25+3*burp), steam(0xd8f0a8, phase).Scale(.8).Move(9, 0, 26))
}

func press(working bool, phase float64) sdf.Model {
	const paint pix.Colour = 0x3f9580
	screw := sdf.Cylinder(1.8, 18).Painted(func(p sdf.Vec) pix.Colour { return Stripes(p.Z/1.5+2*p.Turns(), models.Steel, models.Iron) })
	plate := 23.0
	if working {
		plate = 19 + pix.Wave(phase)
	}
	return sdf.Group(sdf.Box(27, 18, 4).In(models.Bark),
		sdf.Cylinder(9, 12).Cut(sdf.Cylinder(7.4, 12).At(0, 0, 3)).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(math.Abs(p.Z-6)-3) < .7 {
				return models.Iron
			}
			return models.Plank(models.Wood.Shade(1), p.Turns()*56, 4)
		}).Move(0, 0, 4),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(3.4, 4, 31).At(side*12, 0, 0).In(paint) }),
		sdf.Box(30, 5, 4).At(0, 0, 28).In(paint),
		sdf.Group(sdf.Cylinder(6.4, 2).In(models.Sand), screw,
			Rod(sdf.V(-8, 0, 18), sdf.V(8, 0, 18), 1.3, models.Red)).Turn(180*phase).Move(0, 0, plate),
		Rod(sdf.V(0, 8, 7), sdf.V(0, 13, 7), 1.2, models.Gold), sdf.Cone(3.4, 4.4, 4).At(0, 15, 0).In(models.Steel),
		when(working, models.Around(9, Bead(Purple, 2.3).Move(6, 0, 16.6)), sdf.Cylinder(3.4, 1).At(0, 15, 3.4).In(Purple),
			sdf.Ball(1.2).In(Purple.Shade(1)).Move(0, 14.6, 7-3*pix.Fract(2*phase))))
}

func dryingRack(working bool, phase float64) sdf.Model {
	const bar = 28
	roof := Cutout(32, -7, 0, 7, 0, 0, 6).Painted(models.Grained(models.Straw)).Turn(90)
	return sdf.Group(roof.Move(0, -1, bar+2), Rod(sdf.V(-14, 1, bar), sdf.V(14, 1, bar), 1, models.Bark),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(Rod(sdf.V(side*13, 7, 0), sdf.V(side*13, 0, bar), 1.3, models.Wood),
				Rod(sdf.V(side*13, -7, 0), sdf.V(side*13, 0, bar), 1.3, models.Wood))
		}),
		sdf.Cone(9, 11, 2.6).Cut(sdf.Cylinder(9, 3).At(0, 0, 1.6)).In(models.Sand).Stretch(1.1, .75, 1).Move(0, 1, 4),
		when(working, sdf.Egg(8.4, 5.4, 3).Rough(1.5, .6).In(models.Leaf).Move(0, 1, 6)),
		sdf.Repeat(3, func(i int) sdf.Model {
			bunch := Chili(Scarlet).Scale(.62)
			if i == 1 {
				bunch = TeaTip(models.Sprig).Scale(.62).Pitch(180)
			}
			return sdf.Group(Rod(sdf.Vec{}, sdf.V(0, 0, -5), .6, models.Cream), when(working, bunch.Move(0, 0, -5))).
				Pitch(10*pix.Wave(phase+float64(i)*.2)).Move(float64(i-1)*7.4, 3, bar)
		}))
}

// GardenLamp returns a lantern that hangs from a wooden post.
func GardenLamp() sdf.Model {
	return sdf.Group(sdf.Cone(4.6, 3.4, 3).In(models.Stone), sdf.Box(3, 3, 36).Painted(models.Grained(models.Wood)),
		sdf.Box(15, 2.4, 2.4).At(4.6, 0, 32).In(models.Wood), Lantern(models.Red).Scale(1.1).Move(9, 0, 17)).Move(-2, 0, 0)
}

// Statue returns the horse in gold on a marble plinth, asleep, with its nose towards +X.
func Statue() sdf.Model {
	const marble pix.Colour = 0xe4e0ec
	gold := models.Horse{Coat: models.Gold, Mane: 0xe08c1c, Blanket: 0xffe888}
	horse := gold.Model(models.Gait{Stoop: .22, Look: 22,
		Mood: models.Asleep}).Tint(func(c pix.Colour) pix.Colour { return c.Mix(models.Gold, .45) })
	return sdf.Group(sdf.Box(31, 21, 3).In(marble.Shade(-1)), sdf.Box(26, 16, 12).Painted(models.Mottled(marble, 3)),
		sdf.Box(30, 20, 2.4).At(0, 0, 11).In(marble),
		sdf.Box(12, 2, 4).At(0, 7.6, 4.6).In(models.Gold), horse.With(sdf.Shiny).Facing(sdf.V(0, .2, .4)).Scale(.9).Move(0, 0, 13.4))
}
