package story

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// Tor tries for a bear, and the forty that he meant for ducks come to see what he got.

const forestHaze pix.Colour = 0xf8e0a0

func forest() pix.Picture {
	p := sky(60, 0xa8dce0, 0xfff0c0)
	trees := towns.Pinehollow().Trees
	for row, hazy := range []float64{.68, .4} {
		for i := range 17 {
			tree := render(trees[(i*3+row)%len(trees)], .5+.14*float64(row)+.2*pix.Hash(i, row, 1), daylight)
			p.Stamp(misted(tree, forestHaze, hazy), i*21+row*9-4, 56+16*row+int(6*pix.Hash(i, row, 2)))
		}
	}
	p.Stamp(land(0x74ac58, rolling(68, 3, 1)), 0, 0)
	return p
}

func fortyBears(s stage) {
	s.put(s.town.Moving["sawmill"](0), .44, 60, 68)
	s.prop("treehouse", .52, 284, 69)
	s.Stamp(land(0x84b454, rolling(66, 5, 2)), 0, 0)
	s.strew(append(s.town.Flat["leaves"], s.town.Flat["tuft"]...), 70, 76)
	for row, count := range []int{16, 14, 10} {
		for i := range count {
			across := (float64(i)+.5)/float64(count)*2 - 1
			wood := pix.Pick(pix.Hash(i, row, 3), models.Wood, models.Bark, models.Sand)
			bear := s.town.Still["bear"][0].Tint(func(c pix.Colour) pix.Colour { return c.Mix(wood, .3) })
			bear = bear.Move(0, 0, -9).Turn(23 + 30*across).Pitch(12*pix.Hash(i, row, 4) - 6) // off its stump
			s.Stamp(misted(render(bear, .5+.13*float64(row), daylight), forestHaze, .3-.12*float64(row)), width/2+int(across*156), 73+15*row+int(10*across*across))
		}
	}
	s.Stamp(paint(func(at grid.Vec) pix.Colour {
		down := at.Y - 118
		across := (at.X - 168) / (70 + down*1.1)
		if down < 0 || down > 28 || math.Abs(across) > 1 {
			return pix.Clear
		}
		return pix.White.Mix(models.Red, (bounce(across*4)+bounce(down/9.4))/2)
	}), 0, 0)
	s.prop("maple", 1.1, -4, 84)
	s.prop("maple", 1.1, 340, 88)
}

// carvedDuck is Tor's masterpiece.
func carvedDuck() sdf.Model {
	const pine pix.Colour = 0xf8cc78
	return sdf.Group(
		sdf.Blend(2, sdf.Egg(8, 5.4, 4.8).At(0, 0, 4), sdf.Limb(sdf.V(-5, 0, 5), sdf.V(-10, 0, 9), 3, .8), sdf.Limb(sdf.V(4, 0, 6), sdf.V(5, 0, 12), 2.4, 2)).In(pine).With(sdf.Shiny),
		sdf.Ball(3.9).At(5.4, 0, 13.4).In(pine).With(sdf.Shiny), sdf.Egg(3.2, 2.2, 1).At(10, 0, 12.4).In(models.Ripe),
		sdf.Ball(.85).At(6.6, 3.2, 14.4).In(pix.Ink), sdf.Ring(2.4, .9).At(4.6, 0, 9.4).In(models.Red),
		sdf.Egg(5, 1.6, 2.8).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.Z, 2.6) }).Pitch(14).Move(-1.4, 4.6, 5))
}

func pancakes() sdf.Model {
	return sdf.Group(sdf.Cylinder(6.4, .8).In(pix.White), sdf.Ball(1.7).At(0, 0, 9).In(models.Red), sdf.Repeat(4, func(i int) sdf.Model {
		return sdf.Egg(4.8, 4.8, 1.2).At(0, 0, 1.8+1.7*float64(i)).In(0xe8a850)
	}))
}

func perfectDuck(s stage, phase float64) {
	up := bounce(phase)
	s.Stamp(shaft(grid.V(130, -50), grid.V(172, 128), 30, 0xfff8c8), 0, 0)
	s.put(towns.Stump(models.Bark).Stretch(2, 2, 1.7), 1.3, 168, 130)
	s.Stamp(halo(34, 30, 0xfff8c8, .75), 168, 92)
	s.hang(carvedDuck().Turn(-8), 2.1, 168, 111)
	s.put(people.Named("tor").Model(models.Pose{Arms: [2]float64{10, 100}, Lean: -6, Nod: 14, Mood: models.Startled}).Turn(toLeft-6), leading, 244, 146)
	s.put(people.Posed("wren", cheer(phase)).Turn(toRight+10), leading, 108, 143)
	s.put(people.Named("hazel").Model(models.Pose{Arms: [2]float64{20, 90}, Bob: -up, Nod: 6, Mood: models.Happy, Tool: pancakes().Move(1, 2, 1)}).Turn(toRight+10), 1.5, 56, 146)
	s.put(s.town.Animals["fox"](phase, 0).Turn(160), 1.3, 298, 146)
	s.put(sdf.Group(sdf.Cylinder(3.4, 6).In(0xc03050).With(sdf.Shiny), sdf.Cylinder(3.8, 1.6).At(0, 0, 6).In(models.Cream)), 1.4, 196, 142)
	s.put(pancakes(), 1.3, 143, 143)
	s.twinkle(phase, models.Gold, image.Pt(146, 82), image.Pt(194, 72), image.Pt(162, 70), image.Pt(196, 98))
	s.fall(phase, 7, 54, func(lane int) pix.Picture {
		return pix.Text(pix.Palette{'c': pix.Pick(pix.Hash(lane, 0, 0), models.Gold, models.Ripe, models.Red)}, ".ccc cccc cc..").Bevelled()
	})
}
