package story

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

// The horse rolls over for a warm loaf, and the seal comes out of his shoe.

func millDowns() pix.Picture {
	p := sky(90, 0x58a8e8, 0x98d4f0, 0xfff0c8)
	clouds(p, daylight, image.Pt(196, 18), image.Pt(292, 30))
	p.Stamp(vista.Mountains(), -90, 146)
	p.Stamp(vista.Hills(), -190, 126)
	return p
}

func millGreen(s stage) {
	s.Stamp(vista.Hedge(), -380, 112)
	s.Stamp(land(models.Grass, rolling(99, 5, 1)), 0, 0)
	s.prop("blossom", .7, 240, 103)
	s.prop("thatch", .72, 300, 106)
	s.Stamp(halo(84, 17, models.Sand, 3), 160, 133)
	s.strew(append(towns.Millbrook().Land.Litter, models.Tuft(models.Grass, 0), models.Tuft(models.Grass, 1)), 60, 110)
	s.prop("sunflower", 1.1, 14, 132)
}

func loaf() sdf.Model {
	return sdf.Egg(8.4, 4.4, 4.4).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z > 1 && math.Abs(p.X) < 6 && pix.Fract((p.X+p.Y/2)/4) < .3 {
			return models.Cream
		}
		return 0xd88434
	})
}

// sealStamp is the brass stamp with which a town makes its mark.
func sealStamp() sdf.Model {
	return sdf.Group(
		sdf.Blend(1, sdf.Cylinder(6, 3), sdf.Cone(3.4, 2, 5)).In(models.Gold), sdf.Cylinder(5.4, 1.4).At(0, 0, -1.2).In(models.Red),
		sdf.Blend(2, sdf.Limb(sdf.V(0, 0, 5), sdf.V(0, 0, 10), 1.5, 2), sdf.Ball(3.8).At(0, 0, 12)).In(models.Tile),
	).With(sdf.Shiny).Move(0, 0, -7)
}

func sealPops(s stage, phase float64) {
	up := bounce(phase)
	s.put(models.Windmill(phase), .66, 42, 105)
	s.put(people.Posed("nari", models.Pose{Nod: 4, Bob: -up, Mood: models.Happy}).Turn(toLeft), supporting, 272, 128)
	s.put(people.Named("bram").Model(models.Pose{Arms: [2]float64{140, 60}, Lean: -8, Nod: 4, Mood: models.Startled, Tool: models.Turnip().Scale(.55)}).Turn(toLeft), supporting, 303, 145)
	s.put(models.Hunter().Model(cheer(phase)).Turn(toRight+10), 1.5, 66, 144)

	kick := models.Gait{Phase: phase, Stride: 1.3, Stoop: .95, Look: -12, Mood: models.Happy}
	s.put(models.LazyHorse().Model(kick).Roll(172).Move(0, 0, 26).Turn(6), 2.1, 138, 138)
	s.put(people.Named("odo").Model(models.Pose{Arms: [2]float64{20, 110}, Nod: 6, Mood: models.Happy}).Turn(toLeft), leading, 234, 145)
	s.hang(loaf().Roll(20).Pitch(-8), 1.7, 200, 88)
	for i := range 3 {
		s.steam(phase+float64(i)/3, 192+7*float64(i), 77, 13)
	}

	const x = 128
	y := 42 + int(2*pix.Wave(phase))
	s.Stamp(halo(26, 26, 0xfff8c8, .9), x, y)
	for i := range 4 {
		s.Stamp(pix.Puff(pix.White, grid.VecOf(image.Pt(x-4+i*i/2, 84-6*i)), 3-.5*float64(i)), 0, 0)
	}
	s.hang(sealStamp().Pitch(-30+8*pix.Wave(phase)), 1.6, x, y)
	s.twinkle(phase, models.Gold, image.Pt(x-22, 32), image.Pt(x+22, 28), image.Pt(x+18, 58), image.Pt(x-18, 56), image.Pt(x, 18))
	s.put(s.town.Animals["hen"](phase, 0).Turn(20), 1.2, 24, 147)
}
