package story

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

// Anton moves aside, and there is a real star behind him.

const moonlight pix.Colour = 0xa0a8e0

func aurora() pix.Picture {
	p := sky(110, 0x101438, 0x202c68, 0x3c5898)
	starry(p, 130, 90)
	for i, c := range []pix.Colour{0xa878e8, 0x60f0b8} {
		p.Stamp(paint(func(at grid.Vec) pix.Colour {
			hem := 34 + 16*float64(i) + 11*pix.Wave(at.X/190+float64(i)*.3) + 3*pix.Wave(at.X/47) - at.X/24
			rise := (hem - at.Y) / (16 + 22*pix.Noise(at.X/3, 0, i))
			if rise < 0 {
				return pix.Clear
			}
			return c.Alpha(.15 * math.Ceil(3*pix.Clamp(1-rise)) * math.Ceil(2*pix.Clamp((250-at.X)/60)) / 2)
		}), 0, 0)
	}
	p.Stamp(misted(lit(vista.Mountains(), 0x8098e8), 0x304888, .4), -20, 180)
	return p
}

func snowyRidge(s stage) {
	s = s.under(moonlight)
	ridge := func(x float64) float64 {
		return 118 - 26*pix.Ease(pix.Clamp((x-150)/80)) + 14*pix.Ease(pix.Clamp((x-270)/70)) + 2*pix.Noise(x/9, 0, 1)
	}
	for i, x := range []int{112, 134, 156, 318, 300} {
		s.prop("fir", .5+.1*float64(i%2), x, int(ridge(float64(x)))+3)
	}
	s.Stamp(land(0xa8b8ec, ridge), 0, 0)
	s.put(s.town.Moving["observatory"](0), .62, 40, 122)
	s.Stamp(land(0xc4d0f8, rolling(122, 8, 4)), 0, 0)
	for i := range 12 { // his footprints
		s.Stamp(pix.Text(pix.Palette{'d': 0x8090d0}, "ddd"), 178+4*i+i%2*3, 122-2*i)
	}
	s.Stamp(halo(44, 9, 0xffe8a0, .45), 232, 99)
	s.prop("snowman", 1, 310, 144)
	s.prop("lamp", 1.1, 14, 146)
}

func telescope() sdf.Model {
	tube := sdf.Group(sdf.Cone(1.4, 2.6, 14).At(0, 0, -12).In(models.Gold), sdf.Cone(3, 4, 14).Painted(goods.Banded(models.Blue, models.Gold, 11, 15))).With(sdf.Shiny)
	return sdf.Group(tube.Pitch(64).Move(0, 0, 30), models.Around(3, goods.Rod(sdf.V(9, 0, 0), sdf.V(0, 0, 28), .9, models.Bark)))
}

func realStar(s stage, phase float64) {
	const x, y = 276, 36
	up := bounce(phase)
	s.Stamp(halo(42, 42, 0x6890ff, .45), x, y)
	s.Stamp(halo(18, 18, 0xfff0c0, .75), x, y)
	s.Stamp(sparkle(27+3*pix.Wave(phase), 0xffe890), x, y)
	s.Stamp(sun(4.4, pix.White), x, y)
	s.twinkle(phase, 0xffe890, image.Pt(x-20, y-19), image.Pt(x+22, y-15), image.Pt(x+18, y+22), image.Pt(150, 14), image.Pt(96, 22))
	shiver := int(phase*beats+.5) % 2
	s.under(0xfff0e0).put(people.Posed("anton", models.Pose{Arms: [2]float64{130}, Lean: -4, Nod: -2, Mood: models.Startled}).Turn(toRight+6), 1.5, 228+shiver, 99)
	s.put(telescope().Turn(-12), 1.5, 166, 146)
	s.put(people.Named("vega").Model(cheer(phase)).Turn(toRight+8), leading, 120, 147)
	s.put(people.Posed("nessa", models.Pose{Bob: -up, Nod: 4, Mood: models.Happy}).Turn(toRight+8), 1.5, 66, 147)
	for i, at := range []image.Point{{232, 143}, {254, 146}, {272, 142}} {
		s.put(s.town.Animals["penguin"](phase+float64(i)/3, 1).Turn(toRight), 1.3-.2*float64(i), at.X, at.Y)
	}
	s.fall(phase, 16, 27, func(lane int) pix.Picture {
		return pix.Text(pix.Palette{'w': pix.White.Alpha(.75)}, pix.Pick(pix.Hash(lane, 0, 0), "w", "w", "ww ww"))
	})
}
