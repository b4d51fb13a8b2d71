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

// The storm breaks the viaduct that the last train crosses.

// deck is the row of the viaduct's rails.
const deck = 98

// viaduct returns the bridge, without what is missing.
func viaduct(missing func(at grid.Vec) bool) pix.Picture {
	const stone, span = pix.Colour(0xd0a890), 56
	return paint(func(at grid.Vec) pix.Colour {
		down, off := at.Y-deck, math.Remainder(at.X-22, span)
		switch arch := math.Hypot(off, max(0, 36-down)); {
		case down < 0 || arch < 20 || missing(at):
			return pix.Clear
		case down < 1:
			return models.Steel
		case down < 3:
			return pix.Pick(pix.Fract(at.X/6), models.Bark, models.Iron)
		case down < 7:
			return stone.Shade(int(5-down) / 2 * 2)
		case down < 9:
			return stone.Shade(-2)
		case arch < 24 && down < 36:
			return models.Plank(stone.Shade(1), math.Atan2(off, 36-down)*22, 5)
		}
		return models.Course(stone, at.X, at.Y, 9, 5)
	}).Outlined().Crop(canvas().Rect)
}

// side draws rolling stock squarely from the side, so that it stands level on the rails.
func side(m sdf.Model, zoom float64, light pix.Colour) pix.Picture {
	s := sdf.Camera{Pitch: 4, Zoom: zoom}.Render(m)
	return pix.Stack(lit(s.Body, light), s.Glow)
}

const stormlight pix.Colour = 0xa0a8e8

func stormSky() pix.Picture {
	p := sky(120, 0x1c1840, 0x343468, 0x586098)
	p.Stamp(sun(44, 0x8088c8).Tint(func(c pix.Colour) pix.Colour { return pix.Colour(0x9098d8).Alpha(float64(c.NRGBA().A) / 700) }), 222, 50)
	p.Stamp(misted(lit(vista.Mountains(), 0x6068b0), 0x343468, .4), -270, 178)
	bolt := canvas()
	for _, fork := range [][]grid.Vec{
		{{X: 240, Y: 6}, {X: 222, Y: 36}, {X: 234, Y: 40}, {X: 210, Y: 68}, {X: 220, Y: 71}, {X: 200, Y: 108}},
		{{X: 234, Y: 40}, {X: 252, Y: 54}, {X: 248, Y: 60}, {X: 264, Y: 76}},
	} {
		for i := range len(fork) - 1 {
			for thick := range len(fork)/2 - i/2 {
				stroke(bolt, pix.White, func(t float64) grid.Vec { return fork[i].Lerp(fork[i+1], t).Add(grid.V(float64(thick), 0)) })
			}
		}
	}
	for i := range 16 {
		if i == 8 { // between the two rows of cloud
			p.Stamp(bolt.Ringed(func(pix.Colour) pix.Colour { return 0xffe870 }), 0, 0)
		}
		at := grid.V(float64(i%8)*48+float64(i/8)*20-8, 22-float64(i/8)*16+8*pix.Hash(i, 0, 0))
		p.Stamp(bank(at, [...]pix.Colour{0x484880, 0x2c2854}[i/8], 36, i), 0, 0)
	}
	return p
}

func brokenViaduct() pix.Picture {
	p := viaduct(func(at grid.Vec) bool {
		row := math.Floor(at.Y / 5)
		return math.Abs(at.X-208) < 46-(row*5-deck)*.42+9*pix.Hash(int(row), 0, 2)
	})
	for i := range 7 {
		block := sdf.Box(7, 5, 4).In(0xd0a890).Pitch(float64(i * 50))
		p.Stamp(sdf.Camera{Yaw: 30, Pitch: 20, Zoom: .7 + .6*pix.Hash(i, 2, 3), Floating: true}.Render(block).Body, 182+9*i, 102+int(32*pix.Hash(i, 1, 3)))
	}
	for _, rail := range [][3]grid.Vec{{{X: 152, Y: deck}, {X: 176, Y: deck}, {X: 180, Y: 118}}, {{X: 264, Y: deck}, {X: 240, Y: deck}, {X: 236, Y: 84}}} {
		for thick, c := range []pix.Colour{pix.White, models.Iron} {
			stroke(p, c, func(t float64) grid.Vec {
				at, _ := grid.Bezier(rail[0], rail[1], rail[2], t)
				return at.Add(grid.V(float64(thick), float64(thick)))
			})
		}
	}
	p.Stamp(paint(func(at grid.Vec) pix.Colour {
		depth := at.Y - 136 + 7*math.Abs(pix.Wave(at.X/52)) - 5*pix.Noise(at.X/9, 0, 1)
		if depth < 0 {
			return pix.Clear
		}
		return pix.Pick(depth/16+.4*pix.Noise(at.X/8, at.Y/2, 2)-.15, pix.White, models.Glass, models.Water, models.Blue)
	}), 0, 0)
	p = lit(p, stormlight)
	p.Stamp(paint(func(at grid.Vec) pix.Colour {
		if ahead := at.X - 146; ahead > 0 && math.Abs(at.Y-77) < 3+ahead/5 {
			return pix.Colour(0xffe8a0).Alpha(math.Ceil(max(0, 4-ahead/15)) / 10)
		}
		return pix.Clear
	}), 0, 0)
	p.Stamp(side(sdf.Group(goods.Engine(0), goods.Coach(0).Move(-68, 0, 0), goods.Coach(0).Move(-136, 0, 0)), .8, stormlight), 122, deck)
	return p
}

func rain() pix.Picture {
	p := canvas()
	for i := range 170 {
		from, long := grid.V(width*pix.Hash(i, 0, 7), height*pix.Hash(i, 1, 7)-6), 5+7*pix.Hash(i, 2, 7)
		stroke(p, pix.Colour(0xc0d0ff).Alpha(.4), func(t float64) grid.Vec { return from.Add(grid.V(-.5, 1).Mul(t * long)) })
	}
	return p
}

const evening pix.Colour = 0xffdcc0

func sunset() pix.Picture {
	p := sky(104, 0x7860b0, 0xe880a0, 0xffb070, 0xffe8a0)
	p.Stamp(sun(20, 0xfff8d0), 288, 70)
	clouds(p, 0xffc8c0, image.Pt(150, 16), image.Pt(40, 24), image.Pt(310, 30))
	p.Stamp(lit(vista.Mountains(), 0xf8b8c8), -20, 176)
	p.Stamp(lit(vista.Hills(), 0xf0b8b0), 0, 176)
	return p
}

func lastTrain() pix.Picture {
	const engine = 236
	p := lit(viaduct(func(grid.Vec) bool { return false }), 0xe8b0b0)
	for i := range 9 {
		t := float64(i)
		p.Stamp(pix.Puff(pix.White.Mix(0xffc0b0, t/10), grid.V(engine+18-t*t*.9-3*t, 41-20*math.Sqrt(t/8)+2*pix.Wave(t*.4)), 3.4+min(t, 9-t/2)*.9), 0, 0)
	}
	p.Stamp(side(sdf.Group(goods.Engine(0), goods.Coach(0).Move(-146, 0, 0), goods.Coach(0).Move(-214, 0, 0)), 1, evening), engine, deck)
	p.Stamp(windowSeat(), engine-128, deck-25)
	const wagon, bed = engine - 73, deck - 17
	cheer := models.Pose{Arms: [2]float64{155, 155}, Nod: 8, Mood: models.Happy}
	p.Stamp(side(models.Hunter().Model(cheer).Turn(65), .95, evening), wagon-28, bed+1)
	p.Stamp(side(models.LazyHorse().Model(models.Gait{Stoop: .22, Look: 32, Mood: models.Asleep}).Move(0, 0, -11).Turn(8), 1.15, evening).Crop(image.Rect(-60, -60, 60, 2)), wagon+2, bed-1)
	p.Stamp(side(goods.Wagon(), 1, evening), wagon, deck)
	p.Stamp(snore(), wagon+24, bed-35)
	return p
}

// stilt is the rival's boss, waving.
func stilt() sdf.Model {
	return people.Posed("boss", models.Pose{Arms: [2]float64{20, 150}, Nod: 6, Mood: models.Happy})
}

// windowSeat is Mr Stilt leaning out of a coach's open window, with the pivot on its sill.
func windowSeat() pix.Picture {
	box := func(r image.Rectangle, c pix.Colour) pix.Picture {
		return pix.Draw(r, func(int, int) pix.Colour { return c }).Outlined()
	}
	bust := side(stilt().Turn(72), .9, evening).Move(0, 12)
	return pix.Stack(box(image.Rect(-11, -17, 11, 0), 0xffe8a0), bust.Crop(image.Rect(-30, -40, 30, 0)), box(image.Rect(-12, 0, 12, 2), models.Gold))
}

// treetops rise from the valley at both sides.
func treetops() pix.Picture {
	p := canvas()
	for i, x := range []int{4, 330, 30, 304, 58, 280, 92, 244} {
		tree := pix.Pick(pix.Hash(i, 0, 3), models.Pine(models.Needle, i), models.Oak(models.Leaf, i))
		p.Stamp(render(tree, .9, 0xb08098), x, 168+5*i)
	}
	return p
}
