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

// Sunja pours the last cup, in front of the ninety that she had all along.

const celadon pix.Colour = 0x94d0b4

func marshAtDusk() pix.Picture {
	const shore, moonX = 84, 150
	p := sky(shore, 0x283878, 0x5868a8, 0xb898c0, 0xf8c8b0)
	starry(p, 40, 36)
	p.Stamp(sun(13, 0xfff8e0), moonX, 28)
	p.Stamp(misted(lit(vista.Mountains(), 0x90a0d8), 0x8888c0, .45), -330, 162)
	p.Stamp(land(0x486c88, rolling(shore-12, 10, 2)), 0, 0)
	p.Stamp(paint(func(at grid.Vec) pix.Colour {
		switch ripple := pix.Noise(at.X/10, at.Y, 1); {
		case at.Y < shore:
			return pix.Clear
		case math.Abs(at.X-moonX) < 22*ripple-4:
			return 0xf8e0c8
		case ripple > .7:
			return 0x9890c0
		}
		return 0x5878a8
	}), 0, 0)
	return p
}

func teaGarden(s stage) {
	far := s.under(0xb8b0d8)
	far.prop("willow", .7, 112, 88)
	far.put(s.town.Moving["pavilion"](0), .56, 56, 96)
	far.prop("sampan", .6, 196, 90)
	for i, x := range []int{104, 128, 164, 236} {
		far.prop("floating", .7, x, 96+i%2*7)
	}
	s.Stamp(paint(func(at grid.Vec) pix.Colour {
		if at.Y < 110 {
			return pix.Clear
		}
		return models.Plank(0xb88060, math.Sqrt(at.Y-109)*9, 7.4)
	}), 0, 0)
	s.Stamp(halo(130, 24, 0xffd890, .45), 168, 134)
	far.prop("bamboo", 1.4, 10, 118)
	far.prop("blossom", 1.3, 326, 112)
	// Thirteen cups on the lowest row, less the top one, make ninety.
	for row := range 12 {
		for i := range 13 - row {
			c := pix.Pick(pix.Hash(i, row, 1), celadon, celadon, pix.White, models.Cream, models.Glass)
			s.Stamp(pix.Text(pix.Palette{'c': c, 'l': c.Shade(2), 'd': c.Shade(-1), 'k': c.Edge()}, "kkkkkkkk kllllllk kcccccdk kcccccdk .kccddk. .kkkkkk."), 226+8*i+4*row, 116-5*row)
		}
	}
	cord := func(t float64) grid.Vec { return grid.V(width*t, 2+16*math.Abs(pix.Wave(t))) }
	stroke(s.Picture, pix.Ink, cord)
	for i := range 10 {
		at := cord((float64(i) + .5) / 10).Floor()
		c := goods.Stripes(float64(i), 0xff8860, 0xffd070)
		s.Stamp(halo(11, 11, c, .45), at.X, at.Y+5)
		s.Stamp(pix.Text(pix.Palette{'c': c, 'w': 0xfff4c8, 'k': pix.Ink}, "..kkk.. .ccccc. ccwwwcc ccwwwcc ccwwwcc .ccccc. ..kkk.. ...c... ...c..."), at.X, at.Y+5)
	}
}

func teapot() sdf.Model {
	return sdf.Group(sdf.Egg(4.6, 4.6, 3.8).In(celadon), sdf.Ball(1.3).At(0, 0, 4.4).In(celadon),
		sdf.Curve(sdf.V(3, 0, -1), sdf.V(7, 0, -1), sdf.V(8.6, 0, 3), 1.5, .8).In(celadon), sdf.Ring(2.6, .7).In(models.Bark).Roll(90).Move(-5, 0, .6)).With(sdf.Shiny)
}

func lastPour(s stage, phase float64) {
	up := bounce(phase)
	bori := people.Named("bori")
	mayor := bori.Hat.Move(-2, 0, -9.4)
	bori.Hat = nil
	holding := func(bob float64) models.Pose {
		return models.Pose{Arms: [2]float64{30, 80}, Bob: -bob, Nod: 6, Mood: models.Happy, Tool: cup(celadon).Move(1, 0, 1.4)}
	}
	s.put(models.LazyHorse().Model(models.Gait{Phase: phase, Stoop: .3, Look: 30, Mood: models.Asleep}).Move(0, 0, -10).Turn(14), 1.3, 42, 132)
	s.Stamp(snore(), 66, 92-int(up))
	s.put(models.Hunter().Model(holding(up)).Turn(toRight+8), supporting, 94, 140)
	s.put(people.Named("dohun").Model(models.Pose{Arms: [2]float64{70, 70}, Bob: up - 1, Nod: 6, Mood: models.Happy}).Turn(toLeft), 1.5, 224, 138)
	s.tears(phase, 221, 92, 9)
	s.put(people.Named("sunja").Model(models.Pose{Arms: [2]float64{100, 60}, Lean: 6, Mood: models.Happy}).Turn(toRight+4), 2.1, 142, 140)
	table := sdf.Group(sdf.Box(40, 16, 2).At(0, 0, 6).In(0xb83c3c).With(sdf.Shiny), goods.Strew(sdf.Cone(1.4, 2, 6).In(0x783038), sdf.V(-16, 6, 0), sdf.V(16, 6, 0)))
	s.put(table.Turn(-12), 1.6, 188, 144)
	s.hang(teapot().Pitch(32).Turn(-12), 2, 172, 102)
	s.hang(cup(pix.White), 2.8, 193, 132)
	for thick, c := range []pix.Colour{0xfff0a0, 0xc8c050} {
		stroke(s.Picture, c, func(t float64) grid.Vec { return grid.V(189+3*math.Sqrt(t)+float64(thick), 106+17*t) })
	}
	s.Put(192, 109+int(13*phase), pix.White)
	s.steam(phase, 199, 120, 16)
	s.twinkle(phase, models.Gold, image.Pt(206, 122), image.Pt(180, 122))
	s.put(bori.Model(cheer(phase)).Turn(toLeft-8), 1.5, 262, 147)
	shoe := sdf.Blend(2, sdf.Egg(10, 5.6, 3.6).At(0, 0, 2), sdf.Ball(1.6).At(-10, 0, 5)).In(pix.White)
	s.put(sdf.Group(shoe, mayor.Turn(toLeft-10).Move(1, 0, 4+up)), 1.7, 300, 146)
	for i := range 14 {
		if pix.Fract(phase+pix.Hash(i, 2, 9)) < .6 {
			s.Stamp(sun(1.3, 0xe8ff98), int(width*pix.Hash(i, 0, 9)), 36+int(44*pix.Hash(i, 1, 9)+2*pix.Wave(phase+float64(i)/5)))
		}
	}
}
