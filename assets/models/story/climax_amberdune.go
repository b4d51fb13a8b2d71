package story

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// Tala's sprinklers make the rain that Idris foretold and Zahra sold.

func cloudlessSky() pix.Picture {
	p := sky(96, 0x2c80d8, 0x58b0ec, 0xb0e0f0)
	p.Stamp(sun(11, 0xfff8c8), 28, 18)
	p.Stamp(paint(func(at grid.Vec) pix.Colour {
		band := (134 - math.Hypot(at.X-168, at.Y-142)) / 3.2
		if band < 0 || band >= 6 {
			return pix.Clear
		}
		return goods.Stripes(band, 0xff7070, 0xffb060, 0xfff080, 0x88e088, 0x78c8ff, 0xa890f0).Mix(pix.White, .15)
	}), 0, 0)
	p.Stamp(land(0xf0c8a0, rolling(74, 20, 3)), 0, 0)
	p.Stamp(land(0xf0b878, rolling(86, 14, 5)), 0, 0)
	return p
}

func umbrella(c pix.Colour) sdf.Model {
	canopy := sdf.Egg(13, 13, 8).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Turns()*10, c, models.Cream) })
	return sdf.Group(goods.Rod(sdf.V(0, 0, -2), sdf.V(0, 0, 36), .7, models.Bark), canopy.Move(0, 0, 26))
}

func bazaarSquare(s stage) {
	s.Stamp(land(0xecbc7c, rolling(100, 2, 1)), 0, 0)
	s.Stamp(misted(render(s.town.Moving["bazaar"](0), .44, daylight), 0xb0e0f0, .2), 178, 101)
	s.prop("white", 1.05, 26, 112)
	s.prop("kiln", 1.2, 318, 116)
	// The audience.
	for row := range 2 {
		for i := range 13 {
			c := pix.Pick[pix.Colour](pix.Hash(i, row, 6), 0xc83c88, 0x28a8a4, models.Ripe, 0x6c4cb0, models.Red, models.Blue)
			robe := sdf.Group(sdf.Cone(6, 3.4, 17).In(c.Mix(models.Cream, .4)), sdf.Ball(5).At(0, 0, 21).In(0xdca070), umbrella(c).Pitch(24*pix.Hash(i, row, 7)-12))
			s.put(robe, .56+.1*float64(row), 74+16*i-8*row, 108+8*row+int(3*pix.Hash(i, row, 8)))
		}
	}
	for _, at := range puddles() {
		s.Stamp(halo(30, 6, 0xc89460, 3), int(at.X), int(at.Y))
		s.Stamp(halo(27, 4.6, 0x78c8f0, 3), int(at.X), int(at.Y))
	}
}

func puddles() []grid.Vec {
	return []grid.Vec{{X: 40, Y: 140}, {X: 168, Y: 143}, {X: 128, Y: 128}, {X: 232, Y: 132}, {X: 296, Y: 143}}
}

func downpour(s stage, phase float64) {
	up := bounce(phase)
	s.hang(people.Named("tala").Model(cheer(phase)).Turn(toLeft-10), supporting, 294, 72)
	sprinkle(s, phase, grid.V(54, 56), 1)
	sprinkle(s, phase, grid.V(270, 54), -1)
	for i, at := range puddles() {
		t := pix.Fract(phase + float64(i)*.4)
		stroke(s.Picture, pix.White, func(turn float64) grid.Vec {
			return at.Add(grid.V(pix.Wave(turn+.25)*(3+13*t), pix.Wave(turn)*(.6+2.4*t)))
		})
	}
	s.put(sdf.Group(models.LazyHorse().Model(models.Gait{Phase: phase, Look: 30, Mood: models.Cross}), umbrella(models.Red).Scale(1.15).Pitch(14).Move(0, 0, 18)).Turn(10), 1.2, 48, 146)
	s.put(people.Named("idris").Model(cheer(phase+.5)).Turn(toViewer-8), leading, 124, 147)
	s.tears(phase, 127, 90, 12)
	s.put(people.Posed("zahra", models.Pose{Arms: [2]float64{130 + 20*up}, Nod: 6, Mood: models.Happy}).Turn(toViewer+10), leading, 228, 147)
	s.put(models.Hunter().Model(cheer(phase)).Turn(toLeft-10), supporting, 290, 146)
	streak := pix.Text(pix.Palette{'w': pix.White, 'b': pix.Colour(0xa8e0ff).Alpha(.75)}, "b b b b w w")
	for i := range 130 {
		s.Stamp(streak, 30+int(270*pix.Hash(i, 0, 7)), 36+int(76*pix.Hash(i, 1, 7)+42*pix.Fract(phase+pix.Hash(i, 2, 7))))
	}
}

// sprinkle draws a sprinkler whose nozzle is at a point, and its fan of drops to the right, or for a way of -1 to the left.
func sprinkle(s stage, phase float64, nozzle grid.Vec, way float64) {
	const arcs, drops = 4, 16
	s.hang(goods.Sprinkler(false, phase), 1.1, int(nozzle.X), int(nozzle.Y)+17)
	for arc := range arcs {
		reach, rise := 30+26*float64(arc), 190-22*float64(arc)
		for n := range drops {
			t := (float64(n) + pix.Fract(2*phase+float64(arc)*.4)) / drops
			at := nozzle.Add(grid.V(way*reach*t, rise*t*(t-1))).Floor()
			s.Stamp(pix.Text(pix.Palette{'w': pix.White, 'b': 0xb8ecff}, "wb bb"), at.X, at.Y)
		}
	}
}
