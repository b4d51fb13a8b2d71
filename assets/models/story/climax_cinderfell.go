package story

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/people"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/world/grid"
)

// Mica sings at the baths, and her top note splits a boulder.

const emberlight pix.Colour = 0xc098b8

func volcanoAtNight() pix.Picture {
	p := sky(100, 0x1c1440, 0x48245c, 0xa03c58, 0xf07848)
	starry(p, 50, 44)
	p.Stamp(halo(50, 36, 0xff9040, .45), 70, 22)
	p.Stamp(land(0x582c54, func(x float64) float64 { return 56 + 30*pix.Noise(x/26, 0, 3) + 5*pix.Noise(x/5, 0, 3) }), 0, 0)
	volcano := render(towns.Places()["cinderfell"]().Burning["volcano"](.3).Stretch(1.4, 1.4, 1), .56, daylight)
	p.Stamp(volcano.Tint(func(c pix.Colour) pix.Colour {
		if c.NRGBA().R > 220 {
			return c
		}
		return c.Mix(0x381c48, .5)
	}), 70, 98)
	return p
}

func bathsTheatre(s stage) {
	s = s.under(emberlight)
	s.Stamp(land(0x544060, rolling(98, 4, 1)), 0, 0)
	s.Stamp(paint(func(at grid.Vec) pix.Colour {
		off := math.Abs(at.Y-107-3*pix.Wave(at.X/90)) + 2*pix.Noise(at.X/7, at.Y/2, 2)
		return pix.Pick(off/6, 0xffd24a, 0xff7a26, 0xff7a26, 0xa03840, pix.Clear)
	}), 0, 0)
	s.under(0xe8b8b8).put(s.town.Burning["forge"](0), .42, 314, 101)
	s.prop("copper", .5, 16, 102)
	s.prop("snag", .7, 232, 101)
	for i, x := range []int{122, 214, 138, 198, 168} {
		s.prop("columns", .7+.2*float64(i/2), x, 114)
	}
	s.strew(s.town.Flat["cinders"], 16, 118)
	s.prop("crystals", 1, 324, 146)
}

func topNote(s stage, phase float64) {
	const x = 168
	up := bounce(phase)
	boards := sdf.Cylinder(26, 7).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < 6.4 {
			return goods.Stripes(p.Turns()*36, models.Red, models.Red.Shade(-2))
		}
		return models.Plank(models.Wood, p.Y, 8)
	})
	s.put(boards, 1.5, x, 140)
	s.Stamp(shaft(grid.V(x, -40), grid.V(x, 130), 36, 0xffc860), 0, 0)
	s.Stamp(halo(36, 7, 0xfff0b0, .45), x, 130)
	mica := people.Named("mica")
	mica.Gear, mica.Face.Mouth = nil, models.LoudMouth
	s.under(daylight).put(mica.Model(models.Pose{Arms: [2]float64{125 + 10*up, 125 + 10*up}, Lean: -4, Nod: 4, Bob: .5 * up, Mood: models.Happy}).Turn(toViewer-8), 2.1, x, 131)
	for _, off := range []int{-30, -15, 0, 15, 30} {
		s.Stamp(sun(2.4, 0xfff0a8), x+off, 137-off*off/240)
	}

	// The boulder, and the song that reaches it.
	const rockX, rockY = 262, 134
	s.Stamp(halo(26, 34, 0xe070ff, .45), rockX, rockY-26)
	s.put(goods.Crystals(0xc890ff), 1.7, rockX, rockY)
	for _, side := range []float64{-1, 1} {
		half := models.Boulder(19, 2).Slice(sdf.V(-side, 0, 0), 0).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.X) < 1 {
				return 0xd8a8ff
			}
			return models.Mottled(0x9c94ac, 3)(p)
		})
		s.put(half.Stretch(1, 1, 1.5).Pitch(side*(17+2*up)).Turn(-12+side*14), 1.3, rockX+int(side*11), rockY)
	}
	for i := range 6 {
		t, way := pix.Fract(phase+float64(i)/3), float64(i)-2.5
		s.Stamp(pix.Puff(models.Stone, grid.V(rockX+way*(4+8*t), 92-52*t+36*t*t), 1.4+float64(i%2)).Outlined(), 0, 0)
	}
	s.twinkle(phase, 0xe8c0ff, image.Pt(rockX, 94), image.Pt(rockX-9, 82), image.Pt(rockX+10, 76))
	song(s, phase, grid.V(x+26, 62), grid.V(x+140, 14), models.Gold, `
		...cccccccc ...cccccccc ...cc....cc ...cc....cc ...cc....cc ...cc....cc .cccc..cccc ccccc.ccccc .ccc...ccc.`)
	song(s, phase, grid.V(x-26, 60), grid.V(x-70, 2), 0x88e8ff, "...cc... ...cccc. ...cc.cc ...cc..c ...cc... ...cc... .cccc... ccccc... .ccc....")

	// The audience.
	s.put(people.Named("hilda").Model(models.Pose{Arms: [2]float64{75, 75}, Nod: 4, Mood: models.Startled}).Turn(toRight+6), 1.5, 108, 146)
	s.tears(phase, 112, 93, 9)
	s.put(s.town.Moving["baths"](phase), 1.3, 48, 140)
	for i, bather := range []models.Person{people.Named("flint"), models.Hunter()} {
		figure := bather.Model(cheer(phase+float64(i)/2)).Turn(toRight+6).Move(0, 0, -11)
		s.Stamp(lit(sdf.Camera{Yaw: 12, Pitch: 12, Zoom: supporting}.Render(figure).Body, s.light), 32+32*i, 135)
	}
}

// song is a note, drawn as text, that rises again and again from one point to another.
func song(s stage, phase float64, from, to grid.Vec, c pix.Colour, note string) {
	notes := math.Round(to.Sub(from).Len() / 24)
	for i := range int(notes) {
		t := (float64(i) + phase) / notes
		at := from.Lerp(to, t).Add(grid.V(0, -7*pix.Wave(t*1.5))).Floor()
		s.Stamp(pix.Text(pix.Palette{'c': c}, note).Bevelled().Outlined(), at.X, at.Y)
	}
}
