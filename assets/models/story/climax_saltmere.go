package story

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// The captain comes to supper by the door, and falls in the water butt.

func seaAtSunset() pix.Picture {
	const horizon, sunX = 82, 186
	p := sky(horizon, 0x6858a8, 0xd878a8, 0xffa878, 0xffe0a0)
	p.Stamp(sun(22, 0xfff4c8), sunX, horizon-8)
	clouds(p, 0xffc0c0, image.Pt(104, 54), image.Pt(296, 44))
	p.Stamp(paint(func(at grid.Vec) pix.Colour {
		down := at.Y - horizon
		switch ripple := pix.Noise(at.X/(7+down/4), at.Y, 1); {
		case down < 0:
			return pix.Clear
		case math.Abs(at.X-sunX) < (14+down*.7)*ripple*1.6:
			return pix.Pick[pix.Colour](ripple, 0xffb888, 0xffe8b0)
		case ripple > .72:
			return 0xe898a8
		}
		return pix.Pick[pix.Colour](down/36, 0x9880c0, 0x7078c0, 0x5070b8)
	}), 0, 0)
	return p
}

func lighthouseRock(s stage) {
	s = s.under(0xf0c8d0)
	s.put(s.town.Moving["trawler"](0).Turn(-10), .5, 280, 88)
	s.prop("buoy", .6, 314, 100)
	s.Stamp(lit(land(0xf4e2b0, func(x float64) float64 { return 108 + x/26 + 4*pix.Noise(x/20, 0, 1) }), s.light).Ringed(func(pix.Colour) pix.Colour { return pix.White }), 0, 0)
	s.Stamp(shaft(grid.V(38, 24), grid.V(350, 14), 22, 0xffe890), 0, 0)
	s.put(s.town.Moving["lighthouse"](0), .74, 44, 120)
	s.strew(append(s.town.Flat["shell"], s.town.Flat["tuft"]...), 26, 126)
	s.prop("rock", 1.2, 322, 130)
	s.prop("anchor", 1, 16, 146)
}

// cup is a cup of tea.
func cup(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cone(1.8, 2.9, 3.4).In(c).With(sdf.Shiny), sdf.Cylinder(2.2, .4).At(0, 0, 3.2).In(models.Bark))
}

func supperTable() sdf.Model {
	cloth := sdf.Cone(13, 12, 4).At(0, 0, 10).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Turns()*20, pix.White, models.Glass) })
	return sdf.Group(sdf.Cone(4, 1.6, 10).In(models.Bark), cloth, sdf.Group(
		goods.Strew(cup(pix.White), sdf.V(-8, 4, 0), sdf.V(9, 2, 0)), sdf.Egg(5, 4, .8).At(2, 7, 0).In(pix.White), sdf.Egg(3.6, 1.4, 1.4).At(2, 7, 1.6).In(models.Leaf),
		sdf.Cylinder(1.2, 8).In(models.Cream), sdf.Egg(1.2, 1.2, 2.2).At(0, 0, 10.4).In(models.Gold).With(sdf.Lit),
	).Move(0, 0, 14))
}

func waterButt() sdf.Model {
	staves := sdf.Egg(13.5, 13.5, 22).At(0, 0, 9).Within(sdf.Box(40, 40, 17)).Cut(sdf.Cylinder(11, 9).At(0, 0, 15))
	return sdf.Group(sdf.Cylinder(11.4, 16).In(models.Water), staves.Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.Z-8.5)-4.6) < .8 {
			return models.Iron
		}
		return models.Plank(models.Wood, p.Turns()*84, 5.2)
	}))
}

func posy() sdf.Model {
	return sdf.Group(sdf.Cone(.8, 2.6, 7).At(0, 0, -2).In(models.Leaf), sdf.Repeat(5, func(i int) sdf.Model {
		return goods.Bead(goods.Stripes(float64(i), models.Red, models.Petal, pix.White), 2).Move(2.6, 0, 6.4+float64(i%2)*1.6).Turn(72 * float64(i))
	}))
}

func supperForTwo(s stage, phase float64) {
	up := bounce(phase)
	s.put(people.Posed("coral", models.Pose{Bob: -up, Nod: 6, Mood: models.Happy}).Turn(toLeft), supporting, 288, 143)
	s.tears(phase, 286, 106, 9)
	s.put(supperTable(), 1.5, 100, 146)
	s.Stamp(halo(12, 12, 0xfff0a8, .45), 100, 110)
	s.Stamp(halo(38, 6, models.Water, 1.5), 214, 143)
	offer := models.Pose{Arms: [2]float64{104, 15}, Lean: 5, Mood: models.Happy}
	s.put(people.Named("ines").Model(offer).Turn(toRight-6), leading, 146, 144)
	s.hang(cup(pix.White), 2, 176, 102)
	s.steam(phase, 176, 92, 11)
	captain := people.Named("barnaby").Model(models.Pose{Arms: [2]float64{105, 150 + 12*up}, Bob: up * .6, Nod: 6, Mood: models.Happy, Offhand: posy().Pitch(125)})
	s.put(sdf.Group(captain.Turn(toLeft).Move(0, 0, 6), waterButt()), leading, 216, 143)
	for i := range 8 {
		t, side := pix.Fract(phase+float64(i/2)/4), float64(i%2*2-1)
		s.Stamp(pix.Puff(models.Glass, grid.V(216+side*(24+16*t), 112-34*t+62*t*t), 1.7), 0, 0)
	}
	heart := pix.Text(pix.Palette{'r': 0xf04868, 'w': pix.White}, ".rr.rr. rwrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...").Outlined()
	for i, at := range []image.Point{{182, 58}, {174, 45}, {188, 36}} {
		s.Stamp(heart, at.X, at.Y+int(2*pix.Wave(phase+float64(i)/3)))
	}
	s.put(s.town.Animals["crab"](phase, 1).Turn(toViewer), 1.2, 258, 147)
}
