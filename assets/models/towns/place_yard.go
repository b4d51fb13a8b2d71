package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// YardWalls returns the obstacles of each town's yard, by the town's id. They are wide and low.
func YardWalls() map[string][]sdf.Model {
	huddle := func(back, left, right sdf.Model) sdf.Model {
		return sdf.Group(back.Move(0, -7, 0), left.Move(-11, 7, 0), right.Move(11, 7, 0))
	}
	crag := func(c, top pix.Colour, seed int) sdf.Model {
		return stones(c, top, seed).Stretch(1.5, 1.5, 1.35).Move(0, 2, 0)
	}
	snowy := func(seed int) sdf.Model {
		return sdf.Group(crag(0x747ca4, snow, seed), sdf.Egg(13, 12, 6).Rough(5, 1.2).In(snow).Facing(sdf.V(0, .2, .5)).Move(0, 2, 15))
	}
	cask, ball := barrel().Stretch(1.3, 1.3, 1.1), barrelCactus()[:2].Stretch(1.4, 1.4, 1.25)
	return map[string][]sdf.Model{
		"millbrook": {
			sdf.Group(millstone(20, models.Stone.Shade(-1)), millstone(17, models.Steel).Move(0, -1, 8)).Move(0, 3, 0), huddle(cask, cask, cask),
			sdf.Group(millstone(14, models.Steel).Roll(68).Move(-7, -4, 13), cask.Move(11, 8, 0)),
		},
		"pinehollow": {crag(0x8c90a4, 0x6ca850, 1), mossyStump(), crag(0x8c90a4, 0x6ca850, 2)},
		"saltmere":   {brineTub(teal), huddle(mooringPost(22), mooringPost(15), mooringPost(18)), brineTub(models.Red)},
		"amberdune": {
			huddle(ball.Scale(1.15), ball, ball.Scale(.9)), huddle(jar(navy).Stretch(1.3, 1.3, 1.1), jar(models.Tile).Stretch(1.4, 1.4, 1.1), jar(plum).Stretch(1.4, 1.4, 1)),
			sdf.Group(ball.Stretch(1.2, 1.2, 1.3).Move(-9, 1, 0), jar(models.Tile).Stretch(1.4, 1.4, 1.1).Move(11, 7, 0)),
		},
		"cinderfell": {columns(23, 1).Stretch(1.35, 1.25, 1).Tint(paler), coldAnvil(), columns(23, 4).Stretch(1.35, 1.25, 1).Tint(paler)},
		"frostpeak": {
			snowy(1), sdf.Group(snowy(3).Stretch(.8, .8, .7).Move(7, 3, 0), snowman().Stretch(1.1, 1.1, 1).Move(-7, 6, 0)), snowy(2),
		},
	}
}

func paler(c pix.Colour) pix.Colour { return c.Mix(models.Steel, .35) }

func millstone(radius float64, c pix.Colour) sdf.Model {
	return sdf.Cylinder(radius, 8).Cut(sdf.Cylinder(4.4, 9).At(0, 0, 3)).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.Radius() < 4.8:
			return models.Iron
		case p.Z > 7.5 && p.Radius() > 7 && p.Radius() < radius-2 && pix.Fract(p.Turns()*8+.1)*p.Radius() < 2.4:
			return c.Shade(-2)
		}
		return c
	})
}

// mossyStump is grey and green, so that it does not pass for a log that rolls.
func mossyStump() sdf.Model {
	const bark pix.Colour = 0x786058
	mossy := func(p sdf.Vec) pix.Colour {
		if p.Z < 11*p.Noise(6)-1 {
			return 0x5c9848
		}
		return models.Grained(bark)(p)
	}
	return sdf.Group(models.Trunk(9.6, 8, 1).Painted(mossy), sdf.Cone(18, 13, 11).Rough(4, 1.2).Painted(mossy),
		Log(bark, 14, 15).Pitch(-90).Move(0, 0, 7.5), models.Mushroom().Scale(.6).Move(13, 14, 0)).Move(0, 3, 0)
}

func brineTub(hoop pix.Colour) sdf.Model {
	tub := sdf.Cone(16, 19, 17).Cut(sdf.Cylinder(16, 9).At(0, 0, 12)).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.Z-8.5)-4) < 1.3 && p.Radius() > 16.3 {
			return hoop
		}
		return models.Plank(models.Wood, p.Turns()*108, 6)
	})
	return sdf.Group(tub, sdf.Cylinder(16, 14).At(0, 0, .4).Painted(ringed(0x44bcd8, .2)).With(sdf.Unlit)).Move(0, 3, 0)
}

func mooringPost(height float64) sdf.Model {
	rope := sdf.Ring(8, 1.4).In(models.Straw)
	return sdf.Group(Log(timber, 8, height).Pitch(-90).Move(0, 0, height/2), rope.Move(0, 0, height*.3), rope.Move(0, 0, height*.3+3))
}

// coldAnvil is the forge's anvil on a block of bricks, without the hot bar that would pass for an ember.
func coldAnvil() sdf.Model {
	profile := sdf.Prism(7, grid.V(-11, 0), grid.V(9, 0), grid.V(9, 3), grid.V(3, 6), grid.V(3, 11), grid.V(13, 14), grid.V(21, 21),
		grid.V(-17, 21), grid.V(-17, 15), grid.V(-5, 11), grid.V(-5, 6), grid.V(-11, 3))
	iron := profile.Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick[pix.Colour](p.Z/23.5, 0x8490b8, 0x7880ac, 0x7880ac, 0x606490, 0x606490, 0x7880ac, 0x8490b8, 0x8490b8, 0xd0dcf0)
	}).Turn(-90).Move(-1, 3, 7)
	return sdf.Group(sdf.Box(36, 18, 6).Puff(1).Painted(models.Masonry(0xa85c50)), iron).Move(0, 5, 0)
}

// Sack returns a plump sack of flour, about 28 units across, tied with a cord in c.
func Sack(c pix.Colour) sdf.Model {
	body := sdf.Blend(5, sdf.Egg(14, 11, 10.6).At(0, 0, 10.6), sdf.Ball(2.6).At(-11, 5, 2), sdf.Ball(2.6).At(11, 5, 2), sdf.Cone(5, 3, 8).At(0, 0, 15))
	ruff := models.Around(5, sdf.Limb(sdf.V(1, 0, 23), sdf.V(4.4, 0, 27), 1.8, 2.6).In(pix.White))
	return sdf.Group(sdf.Group(body.In(pix.White), ruff).Facing(sdf.V(0, 0, .08)), sdf.Ring(4.2, 1.5).At(0, 0, 22).In(c))
}

// Ember returns a runaway ember that faces +Y, at a phase of its hop.
func Ember(phase float64) sdf.Model {
	sway, hop := pix.Wave(phase), pix.Wave(phase+.25)
	tongue := func(x, lean, high, radius float64) sdf.Shape {
		return sdf.Curve(sdf.V(x, 0, 12), sdf.V(x*1.5-lean, 0, high-6), sdf.V(x*1.3+lean, 0, high), radius, .6)
	}
	face := pix.Text(pix.Palette{'k': pix.Ink, 'w': pix.White, 'r': 0xb83038, 'p': 0xff8c60}, `
		.kk......kk.
		kwkk....kwkk
		kkkk....kkkk
		.kk......kk.
		pp..rrrr..pp
		.....rr.....`)
	body := sdf.Blend(2, sdf.Egg(11, 10, 10).At(0, 0, 10), tongue(0, 3*sway, 32+2*hop, 7), tongue(-7, -2*hop, 24-2*sway, 3.6), tongue(7, 2*hop, 24+2*sway, 3.6))
	glow := func(p sdf.Vec) pix.Colour {
		return pix.Pick(sdf.V(p.X, 0, (p.Z-12)*.8).Len()/15, 0xfff0a0, 0xfff0a0, flame, lava, lava, models.Red)
	}
	return sdf.Group(
		body.Painted(glow).Marked(sdf.Mark{At: sdf.V(0, 9.7, 12.6), Draw: func(float64) pix.Picture { return face }}).Move(0, 0, 2+hop),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Egg(3, 3.6, 2).At(side*5, 4, 1.6).In(models.Red), sdf.Ball(2.4).At(side*12.4, 2, 10+2*side*sway).In(lava))
		})).With(sdf.Unlit)
}
