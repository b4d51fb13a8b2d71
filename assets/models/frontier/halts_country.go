package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	kit "homeward/assets/models/towns"
	"homeward/world/grid"
)

const lamplight pix.Colour = 0xffd860

func inn(float64) sdf.Model {
	timbered := func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z < 9:
			return bricks(0xc89078)(p)
		case p.Z < 10.4 || p.Y > 6.9 && pix.Fract((p.X+12)/7.6) < .16:
			return models.Bark.Shade(-1)
		}
		return models.Cream
	}
	cask := sdf.Egg(3.2, 3.2, 6).Within(sdf.Box(9, 9, 7).At(0, 0, -3.5)).Painted(goods.Banded(models.Wood, models.Iron, -.6, .6)).Move(0, 0, 3.5)
	house := sdf.Group(shed{24, 14, 20, timbered, 0xb8405c}.model(), sdf.Box(4, 4, 9).At(-7, 0, 23).Painted(goods.Banded(0xd8a878, models.Stone, 30.4, 33)),
		panel(5, 8, railwayGreen).Move(0, 7, 0), goods.Strew(panel(3.4, 4, lamplight), sdf.V(-7.4, 7, 3), sdf.V(7.4, 7, 3)),
		goods.Strew(panel(3, 4, 0x4c6898), sdf.V(-7.4, 7, 12), sdf.V(0, 7, 12), sdf.V(7.4, 7, 12)))
	return sdf.Group(house.Turn(-24).Move(-6, -1, 0), goods.Rod(sdf.V(6, 3, 22.6), sdf.V(21, 3, 22.6), .7, models.Iron), cask.Move(10, 7, 0), cask.Move(16, 6, 0))
}

// innSign is a tankard on a board, whose foot swings.
func innSign(frame int) pix.Picture {
	board := pix.Text(pix.Palette{'g': railwayGreen, 'y': models.Gold, 'w': pix.White, 'k': models.Iron},
		".k.....k. ggggggggg ggwwwwggg ggyyyyyyg ggyyyygyg ggyyyyyyg ggyyyyggg ggggggggg").Outlined()
	swing := pix.Wave(float64(frame) / loopFrames)
	return pix.Draw(board.Rect.Inset(-1), func(x, y int) pix.Colour {
		return board.Get(x-int(math.Round(swing*float64(y+4)/6)), y)
	}).Move(16, -15)
}

func apiary(float64) sdf.Model {
	skep := sdf.Group(sdf.Repeat(5, func(i int) sdf.Model {
		up := float64(i) / 4.5
		return sdf.Cylinder(5.4*math.Sqrt(1-up*up), .2).Puff(1.2).At(0, 0, 1+2.5*float64(i)).In(models.Straw.Shade(-i % 2))
	}), sdf.Egg(1.8, 1, 2.6).At(0, 6.2, 1).In(pix.Ink).With(sdf.Unlit)).Facing(sdf.V(0, 0, .4))
	stand := func(height float64) sdf.Model {
		return sdf.Group(sdf.Box(13, 11, 1.4).At(0, 0, height).In(0x70b0e0), goods.Strew(sdf.Box(1.6, 1.6, height).In(pix.White), sdf.V(-5, 4, 0), sdf.V(5, 4, 0)),
			skep.Move(0, 0, height+1.4))
	}
	return sdf.Group(stand(11).Move(0, -6, 0), stand(4).Move(-14, 0, 0), stand(4).Move(14, 0, 0), sdf.Repeat(7, func(i int) sdf.Model {
		c := [...]pix.Colour{0xff80b0, 0xb080f8, pix.White, 0xf85848}[i%4]
		return sdf.Group(sdf.Egg(3.4, 2.6, 2.8).In(models.Leaf), goods.Strew(sdf.Ball(1.5).In(c).With(sdf.Unlit), sdf.V(-1.5, 1.6, 2.4), sdf.V(1.6, 0, 3.6))).
			Move(5.6*float64(i-3), 10+2*spread(i, 4), 0)
	}))
}

func bees(frame int) (swarm pix.Picture) {
	bee := pix.Text(pix.Palette{'y': models.Gold, 'k': pix.Ink, 'w': pix.White}, ".ww. ykyk ykyk")
	for i, at := range [...]grid.Vec{{X: -14, Y: -28}, {X: 14, Y: -30}} {
		at := at.Add(compass(float64(frame+2*i)/loopFrames, 2)).Floor()
		swarm = pix.Stack(swarm, bee.Outlined().Move(at.X, at.Y))
	}
	return swarm
}

func sawpit(phase float64) sdf.Model {
	const teeth = 8
	disc := sdf.Field(13, func(p sdf.Vec) float64 {
		return max((p.Radius()-8-4*pix.Fract(p.Turns()*teeth+phase))/3, math.Abs(p.Z)-.6)
	}).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(p.Radius()/12, models.Iron, models.Red, steel, pix.White, steel, steel.Shade(-1), steel.Shade(-1), steel)
	}).With(sdf.Unlit).Roll(90)
	bench := sdf.Group(sdf.Box(36, 9, 2.4).At(0, 0, 7).In(0x4880c0), goods.Strew(sdf.Box(2.4, 2.4, 7).In(0x4880c0), sdf.V(-15, 3, 0), sdf.V(15, 3, 0)))
	boards := sdf.Repeat(3, func(i int) sdf.Model {
		return sdf.Box(17, 3.4, 1.6).In(0xf0b870).Facing(sdf.V(0, 0, .3)).Move(2*spread(i, 3), -2*float64(i), 3*float64(i))
	})
	return sdf.Group(bench.Move(0, -2, 0), disc.Move(7, -3, 18), kit.Log(models.Bark, 4.4, 15).Turn(-40).Move(-11, -1, 13.4),
		boards.Move(-8, 14, 0), sdf.Cone(7, 1, 5.4).Rough(2, .5).In(models.Straw).Move(10, 8, 0))
}

func watermill(phase float64) sdf.Model {
	const paddles, radius = 8, 10
	wheel := sdf.Group(sdf.Cylinder(radius, 3).Cut(sdf.Cylinder(radius-2, 5).At(0, 0, -1)).In(models.Wood).With(sdf.Unlit), sdf.Cylinder(radius-1, 1).In(models.Bark.Shade(-3)).With(sdf.Unlit),
		models.Around(paddles, sdf.Group(goods.Rod(sdf.V(0, 0, 2), sdf.V(radius, 0, 2), .7, models.Sand).With(sdf.Unlit), sdf.Box(3, 2.2, 3).At(radius+1, 0, 0).In(models.Wood))),
		sdf.Cylinder(2, 4).In(models.Iron)).Turn(-phase * 360 / paddles).Roll(90).Facing(sdf.V(0, 0, .5))
	house := sdf.Group(shed{14, 20, 19, bricks(0xe8dcc8), 0x3c9890}.model().Turn(90), panel(5, 8, models.Red).Move(-4, 7, 0), panel(3.4, 4, 0x4c6898).Move(0, 7, 16))
	race := sdf.Cylinder(12, .8).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Y-3) < 4 && pix.Hash(pix.Floor(p.X/2+phase*4), pix.Floor(p.Y/2), 1) < .35 {
			return pix.White
		}
		return models.Water
	}).With(sdf.Unlit).Stretch(1, .6, 1)
	return sdf.Group(house.Move(-5, -2, 0), race.Move(10, 8, 0), wheel.Move(10, 6, 10.6),
		goods.Strew(sack(models.Straw, models.Bark), sdf.V(-18, 7, 0), sdf.V(-14, 11, 0)))
}

func hotSpring(phase float64) sdf.Model {
	const aqua pix.Colour = 0x48dcd4
	pool := func(radius, height float64) sdf.Model {
		return sdf.Group(sdf.Cylinder(radius, height).Painted(func(p sdf.Vec) pix.Colour {
			if r := p.Radius() / radius; r < .7 && pix.Fract(r*2-phase) < .22 {
				return aqua.Mix(pix.White, .6)
			}
			return pix.Pick(p.Radius()/radius, aqua.Shade(-1), aqua, aqua)
		}).With(sdf.Unlit), sdf.Repeat(int(radius), func(i int) sdf.Model {
			at := sdf.Polar(360*float64(i)/math.Floor(radius), 0).Mul(radius + 1)
			return sdf.Egg(3.8, 3.4, height+1.4-at.Y/9+spread(i, 6)).Rough(3, .5).In([...]pix.Colour{0xe0a078, 0xb8a0a8, 0xf0c890}[i%3]).To(at)
		}))
	}
	return sdf.Group(pool(16, 2.6).Stretch(1.05, .8, 1).Move(0, 2, 0), models.Boulder(8, 2).In(0xb8a0a8).Move(-12, -10, 1), models.Boulder(6, 5).In(0xe0a078).Move(13, -10, 1))
}

// vapour is three wavy plumes.
func vapour(frame int) (plumes pix.Picture) {
	for i, foot := range [...]grid.Vec{{X: -7, Y: -7}, {X: 0, Y: -10}, {X: 7, Y: -6}} {
		tall := 15 + 5*(i%2)
		for up := range tall {
			t := float64(up) / float64(tall)
			wide := 1 + int(2.4*math.Sin(math.Pi*t))
			x := foot.X + 1.6*pix.Wave(float64(up)/12-float64(frame)/loopFrames) - float64(wide)/2
			plumes = pix.Stack(plumes, dot(pix.White, int(math.Round(x)), int(foot.Y)-up, wide, 1))
		}
	}
	return plumes.Ringed(func(pix.Colour) pix.Colour { return 0x78a8c8 })
}

func nursery(float64) sdf.Model {
	const glass pix.Colour = 0x88d8e0
	panes := func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z < 3:
			return models.Tile
		case pix.Wrap(pix.Floor(p.X), 5) == 0 || math.Abs(p.Z-12) < .7 || math.Abs(p.Y) < .8:
			return pix.White
		case p.Z < 7+2.4*p.Noise(1.6):
			return goods.Speckled(models.Leaf, 0xff80a0, 1.4)(p)
		case p.Z > 12 && pix.Fract((p.X-p.Z*1.4)/15) < .3:
			return glass.Mix(pix.White, .5)
		case p.Z > 12:
			return glass
		}
		return glass.Shade(-1)
	}
	vault := sdf.Limb(sdf.V(-10, 0, 12), sdf.V(10, 0, 12), 8, 8)
	house := sdf.Blend(0, vault, sdf.Box(36, 16, 12)).Painted(panes).With(sdf.Unlit)
	lantern := sdf.Group(sdf.Egg(6, 5, 7).At(0, 0, 20).Painted(panes).With(sdf.Unlit), goods.Bead(models.Gold, 1.5).Move(0, 0, 28.4))
	pot := sdf.Group(sdf.Cone(2, 2.8, 3.6).In(models.Tile.Shade(1)).With(sdf.Soft), goods.Leaf(models.Sprig.Shade(1), 5, 3, -40).Move(0, 0, 3.6), goods.Leaf(models.Sprig, 5, 3, 40).Move(0, 0, 3.6))
	return sdf.Group(sdf.Group(house, lantern, panel(5, 10, railwayGreen).Move(.5, 8, 0)).Move(0, -3, 0),
		goods.Strew(pot, sdf.V(-18, 15, 0), sdf.V(-9, 18, 0), sdf.V(10, 18, 0), sdf.V(18, 15, 0)))
}

func jeweller(float64) sdf.Model {
	const plum pix.Colour = 0x9058c0
	awning := sdf.Prism(22, grid.V(6, 13), grid.V(9, 12), grid.V(9, 13.4), grid.V(6, 16)).Painted(func(p sdf.Vec) pix.Colour {
		return goods.Stripes(p.X/3, 0xf070a8, pix.White)
	}).With(sdf.Soft)
	topiary := sdf.Group(sdf.Cone(1.8, 2.6, 3.4).In(models.Gold), sdf.Ball(3.2).At(0, 0, 7).In(models.Leaf))
	shop := sdf.Group(sdf.Box(22, 12, 17).In(plum.Shade(1)).Facing(sdf.V(0, 0, .4)), sdf.Box(23.4, 13, 1.4).At(0, 0, 17).In(models.Gold).With(sdf.Unlit),
		sdf.Box(20, 10, 1).At(0, 0, 18).Painted(bricks(plum.Shade(-1))), sdf.Cone(4, 2, 3).At(0, 0, 19).In(models.Gold), awning,
		panel(11, 7, lamplight).Move(-4, 6, 2), panel(2.4, 2.6, goods.Scarlet).Move(-6.6, 6.4, 4), panel(2.4, 2.6, 0x30b888).Move(-1.6, 6.4, 4), panel(4.4, 9, 0x50306c).Move(6, 6, 0))
	return sdf.Group(shop, goods.Strew(topiary, sdf.V(-16, 6, 0), sdf.V(17, 6, 0))).Turn(-20)
}

func gemSign(frame int) pix.Picture {
	const c pix.Colour = 0x50d8f0
	gem := pix.Text(pix.Palette{'w': pix.White, 'l': c.Mix(pix.White, .55), 'm': c, 'd': 0x3898e0, 'k': 0x3868c8}, `
		...wwlllllmm...
		..wwwllllmmmd..
		.lwwlwwwllmddd.
		llllwwwwwlldddd
		mmmmlllllmmkkkk
		.mmmmllllmkkkk.
		..mmmlllmmkkk..
		...mmmllmkkk...
		....mmllmkk....
		.....mmlkk.....
		......mlk......
		.......m.......`).Outlined().Move(0, -29)
	return pix.Stack(gem, twinkle(-8, -35)(frame), twinkle(7, -28)(frame+2))
}
