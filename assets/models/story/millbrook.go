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
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

func millbrook(prop string) sdf.Model { return towns.Places()["millbrook"]().Still[prop][0] }

func morningSky() pix.Picture {
	p := sky(90, 0x68b8ec, 0xb0e0f0, 0xfff0c8)
	p.Stamp(sun(12, 0xfff8c8), 276, 34)
	clouds(p, daylight, image.Pt(200, 18), image.Pt(110, 24))
	p.Stamp(vista.Mountains(), -90, 136)
	p.Stamp(vista.Hills(), -20, 122)
	return p
}

func lane() pix.Picture {
	p := canvas()
	p.Stamp(vista.Hedge(), -340, 108)
	p.Stamp(vista.Road(), -150, 160)
	p.Stamp(vista.Road(), 330, 160)
	p.Stamp(render(millbrook("house"), .9, daylight), 22, 104)
	p.Stamp(render(millbrook("signpost").Turn(33), 1.3, daylight), 292, 112)
	return p
}

// tugOfWar is the hunter hauling on the halter of a horse that has sat down.
func tugOfWar() pix.Picture {
	const zoom = 1.9
	p := canvas()
	// Skid marks.
	for _, y := range []float64{129, 133} {
		stroke(p, models.Earth, func(t float64) grid.Vec { return grid.V(62+40*t, y) })
	}
	horse := models.LazyHorse().Model(models.Gait{Stoop: .42, Look: 26}).Pitch(-30).Move(0, 0, -4)
	p.Stamp(render(horse, zoom, daylight), 134, 131)
	for thick, c := range []pix.Colour{models.Straw, models.Bark} {
		stroke(p, c, func(t float64) grid.Vec {
			return grid.V(158, 84+float64(thick)).Lerp(grid.V(216, 97+float64(thick)), t)
		})
	}
	heave := models.Pose{Feet: [2]sdf.Vec{{X: 9, Z: 1}, {X: 4}}, Arms: [2]float64{58, 52}, Lean: -26, Nod: 22, Look: -34, Bob: -1.6, Mood: models.Cross}
	p.Stamp(render(models.Hunter().Model(heave).Turn(150), zoom, daylight), 222, 132)
	sweat := pix.Text(pix.Palette{'b': models.Glass, 'w': pix.White}, ".b. bwb bbb").Outlined()
	p.Stamp(sweat, 262, 58)
	p.Stamp(sweat, 268, 68)
	for i, x := range []float64{198, 192, 96, 89} {
		p.Stamp(pix.Puff(models.Cream, grid.V(x, 129-float64(i%2)*3), 4-float64(i%2)*1.4), 0, 0)
	}
	return p
}

// header cuts a layer to the height of the morning report's heading.
func header(p pix.Picture) pix.Picture { return p.Crop(image.Rect(0, 0, width, 44)) }

func dawnSky() pix.Picture {
	p := sky(32, 0x98a8e8, 0xf8b8b8, 0xffe8a8)
	p.Stamp(sun(11, 0xfffce0), 232, 24)
	p.Stamp(lit(vista.Cloud(0), 0xffe0d8), 290, 9)
	p.Stamp(lit(vista.Cloud(0), 0xffe0d8), 130, 5)
	for _, at := range []image.Point{{196, 9}, {204, 13}, {188, 14}} {
		p.Stamp(pix.Text(pix.Palette{'k': 0x886890}, "kk.kk ..k.."), at.X, at.Y)
	}
	return header(p)
}

func dawnVillage() pix.Picture {
	const haze pix.Colour = 0xf8d0b0
	brow := func(x float64, row int) float64 {
		return 25 + 9*float64(row) + 8*pix.Noise(x/44, 0, row) - 3*pix.Wave(x/width)
	}
	hill := func(row int, c pix.Colour) pix.Picture {
		return paint(func(at grid.Vec) pix.Colour {
			if depth := at.Y - brow(at.X, row); depth >= 0 {
				return pix.Pick(depth/3, c.Shade(1), c)
			}
			return pix.Clear
		})
	}
	p := hill(0, models.Leaf.Mix(haze, .5))
	stand := func(m sdf.Model, zoom, x float64) {
		p.Stamp(misted(render(m, zoom, daylight), haze, .18), int(x), int(brow(x, 1))+1)
	}
	stand(models.Windmill(.2), .24, 62)
	for i, x := range []float64{26, 92, 146, 178, 192} {
		stand(models.Oak(models.Leaf, i), .2, x)
	}
	for i, x := range []float64{110, 128, 162} {
		stand(vista.Hut(goods.Stripes(float64(i), models.Tile, models.Blue)).Turn(20), .85, x)
	}
	p.Stamp(hill(1, models.Grass.Mix(haze, .2)), 0, 0)
	return header(p)
}

func dawnMeadow() pix.Picture {
	p := paint(func(at grid.Vec) pix.Colour {
		if depth := at.Y - 44 + 7*pix.Ease(pix.Clamp((at.X-190)/80)) + 2*pix.Hash(int(at.X), 0, 0); depth > 0 {
			return pix.Pick(depth/5, 0xc0d860, models.Grass)
		}
		return pix.Clear
	})
	p.Stamp(render(models.LazyHorse().Model(models.Gait{Stoop: .5, Look: -20, Mood: models.Asleep}).Move(0, 0, -10).Turn(160), .62, daylight), 284, 40)
	p.Stamp(snore(), 270, 21)
	return header(p)
}

const dusk pix.Colour = 0xd0b0d8

func duskSky() pix.Picture {
	p := sky(86, 0x282860, 0x604890, 0xd87898, 0xffb878)
	starry(p, 50, 44)
	p.Stamp(lit(vista.Mountains(), 0x8870b8), -250, 150)
	for i, at := range []image.Point{{100, 26}, {232, 22}, {290, 34}} {
		p.Stamp(firework([...]pix.Colour{0xffd860, 0xff88b0, 0x88e8ff}[i], 19-3*float64(i)), at.X, at.Y)
	}
	return p
}

func firework(c pix.Colour, radius float64) pix.Picture {
	p := pix.Blank(image.Rectangle{}.Inset(-int(radius) - 4))
	for i := range 16 {
		way := sdf.Polar(float64(i)*22.5, 0).Mul(radius * (1 - .3*float64(i%2)))
		spark := func(t float64) grid.Vec { return grid.V(way.X*t, way.Y*t+3*t*t) }
		stroke(p, c, func(t float64) grid.Vec { return spark(.45 + .4*t) })
		tip := spark(1).Floor()
		p.Put(tip.X, tip.Y, pix.White)
	}
	return p
}

func station() pix.Picture {
	p := lit(paint(func(at grid.Vec) pix.Colour {
		switch {
		case at.Y < 86+3*pix.Noise(at.X/5, 0, 1):
			return pix.Clear
		case at.Y < 98:
			return models.Leaf
		}
		if joint, chance := towns.Crackle(grid.V(at.X/15, at.Y/5), width, 1); joint > .06 {
			return pix.Pick[pix.Colour](chance, 0xf8d8b0, 0xf0d0a8, 0xffe4b8)
		}
		return 0xd8b498
	}), dusk)
	p.Stamp(render(models.Windmill(.2), .62, dusk), 48, 92)
	p.Stamp(render(millbrook("oak"), .62, dusk), 96, 92)
	p.Stamp(render(millbrook("blossom"), .66, dusk), 236, 92)
	p.Stamp(render(millbrook("house"), .6, dusk), 288, 92)
	p.Stamp(render(millbrook("station"), .8, dusk), 166, 94)
	for _, ends := range [][2]grid.Vec{{{X: -6, Y: 50}, {X: 132, Y: 52}}, {{X: 204, Y: 52}, {X: 342, Y: 50}}} {
		bunting(p, ends[0], ends[1])
	}
	return p
}

// bunting hangs flags and lamps between two points.
func bunting(p pix.Picture, from, to grid.Vec) {
	cord := func(t float64) grid.Vec { return from.Lerp(to, t).Add(grid.V(0, 52*t*(1-t))) }
	stroke(p, pix.Ink, cord)
	const flags = 16
	for i := range flags {
		at := cord((float64(i) + .5) / flags).Floor()
		c := goods.Stripes(float64(i), models.Red, models.Gold, models.Glass, models.Petal, models.Sprig)
		p.Stamp(pix.Text(pix.Palette{'c': c}, "ccccc ccccc .ccc. .ccc. ..c.."), at.X, at.Y+3)
		if i%4 == 1 {
			p.Stamp(sun(2.4, 0xfff0a8), at.X+4, at.Y+1)
		}
	}
}

// crowd is every resident in two rows, with the hunter, the horse and Mr Stilt before them.
func crowd() pix.Picture {
	const lamplight pix.Colour = 0xffecd8
	p := canvas()
	everyone := people.Everyone(func(i int) models.Pose {
		return models.Pose{Arms: [2]float64{float64(i%2) * 150, 150 - float64(i%3)*60}, Bob: float64(i % 2), Nod: 6, Mood: models.Happy}
	})
	const behind = 13
	for i, m := range everyone {
		x, y, light := 30+23*i, 112, lamplight.Mix(dusk, .3)
		if n := i - behind; n >= 0 {
			x, y, light = 28+23*n+n/4*108, 136, lamplight
		}
		p.Stamp(render(m.Turn(78+math.Copysign(14, float64(x-width/2))), .88, light), x, y)
	}
	p.Stamp(render(stilt().Turn(66), 1.05, lamplight), 120, 142)
	p.Stamp(render(models.LazyHorse().Model(models.Gait{Look: -30, Mood: models.Happy}).Turn(128), 1.15, lamplight), 192, 136)
	p.Stamp(render(models.Hunter().Model(models.Pose{Arms: [2]float64{155, 155}, Nod: 6, Mood: models.Happy}).Turn(72), 1.1, lamplight), 152, 139)
	return p
}
