package farm

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// giantZoom is how many times a giant's models are enlarged.
const giantZoom = 2.5

// giant is a crop that fills two cells by two.
type giant struct {
	crop
	// prize is the pixel at which the ripe one wears its rosette.
	prize image.Point
}

func giants(cam sdf.Camera) []pix.Clip {
	cam = cam.Zoomed(giantZoom)
	mound := sdf.Egg(8.6, 8, 3).Rough(2, .25).Painted(models.Mottled(models.Earth, 1))
	seed := sdf.Egg(1.5, 1.3, 1.9).At(0, 0, 3.2).In(models.Cream).With(sdf.Shiny)
	var clips []pix.Clip
	for _, g := range []giant{
		giantTurnip(), giantWheat(), giantCabbage(), giantPumpkin(), giantPotato(), giantMelon(), giantRice(), giantKale(), giantSnowbell(),
	} {
		stages := [...]sdf.Model{sdf.Group(mound, seed, tag(g.tag).Stretch(.7, .6, .9).Move(-8, 4, 0)), sdf.Group(mound, g.young.Scale(1.25).Move(0, 0, 2)), g.growing, g.ripe}
		clips = append(clips, pix.Clip{Name: "giant/" + g.id, Facings: 1, Frames: len(stages), Draw: func(_, stage int) pix.Sprite {
			s := cam.Render(stages[stage])
			if stage == len(stages)-1 {
				s.Body = pix.Stack(s.Body, firstPrize().Move(g.prize.X, g.prize.Y))
			}
			return s
		}})
	}
	return clips
}

// grown returns c with a giant's stages.
func (c crop) grown(young, growing, ripe sdf.Model, prizeX, prizeY int) giant {
	return giant{crop{c.id, c.tag, young, growing, ripe}, image.Pt(prizeX, prizeY)}
}

func giantTurnip() giant {
	top := func(long float64) sdf.Model {
		return sdf.Repeat(5, func(i int) sdf.Model {
			return goods.Leaf(models.Sprig.Shade(-i%2), long, long*.42, 27*float64(i-2)).Move(0, -float64(i%2), 0)
		})
	}
	bulb := sdf.Blend(3, sdf.Egg(12, 11, 9.6), sdf.Cone(4, 2, 4).At(0, 0, 6)).Painted(func(p sdf.Vec) pix.Colour {
		c := pix.Pick((p.Z+2*p.Noise(2)+1)/10, pix.White, 0xeaa8d4, 0xc060b8, 0xb050b0, 0xb050b0)
		if p.Z < 1 && pix.Fract(p.Z/2.4) < .16 && p.Noise(3) > .5 {
			return c.Shade(-1)
		}
		return c
	}).With(sdf.Shiny).Facing(sdf.V(0, 0, .3))
	return turnip().grown(shoot(models.Sprig).Scale(1.2),
		sdf.Group(bulb.Scale(.45).Tint(func(c pix.Colour) pix.Colour { return c.Mix(0xe0f8c0, .8) }).Move(0, 0, 2), top(11).Move(0, 0, 5)),
		sdf.Group(bulb.Move(0, 0, 8), top(12).Move(0, 0, 17)), 15, -14)
}

// unripe returns a tint that hides most of a harvest's colour.
func unripe(green pix.Colour) func(pix.Colour) pix.Colour {
	return func(c pix.Colour) pix.Colour { return c.Mix(green.Shade(1), .7) }
}

// stook is the stalks of a sheaf, tied at a height of 10.
func stook(straw, cord pix.Colour) sdf.Model {
	stalks := func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Turns()*34, straw, straw.Shade(-1)) }
	return sdf.Group(sdf.Cone(8, 3.4, 10).Painted(stalks), sdf.Cone(3.4, 5.4, 6).At(0, 0, 10).Painted(stalks), sdf.Ring(3.5, 1.1).At(0, 0, 10).In(cord))
}

// fan returns n models that spread from the origin over some degrees, every other one in front.
func fan(n int, degrees float64, model func(i int) sdf.Model) sdf.Model {
	return sdf.Repeat(n, func(i int) sdf.Model {
		return model(i).Pitch((float64(i)/float64(n-1)-.5)*degrees).Move(0, float64(i%2), 0)
	})
}

// plumpEar is a stalk with its grains in pairs.
func plumpEar(c pix.Colour, height float64) sdf.Model {
	grain := sdf.Egg(.95, .9, 1.6).At(0, 0, 1.2).In(c).Facing(sdf.V(0, 0, .6))
	return sdf.Group(sdf.Cylinder(.45, height-2).In(c.Shade(-1)), grain.Move(0, 0, height-2.4), sdf.Repeat(8, func(i int) sdf.Model {
		return grain.Pitch(float64(i%2*2-1)*34).Move(0, 0, height-3.6-1.8*float64(i/2))
	}))
}

func giantWheat() giant {
	const green, gold pix.Colour = 0x8cc44c, 0xfccc50
	ears := func(c pix.Colour, n int, degrees, height float64) sdf.Model {
		return fan(n, degrees, func(int) sdf.Model { return plumpEar(c, height) })
	}
	return wheat().grown(blades(0x9cd050, 9), sdf.Group(ears(green, 3, 40, 19), blades(green.Shade(-1), 11).Stretch(1.4, 1, 1).Move(0, 2, 0)),
		sdf.Group(stook(models.Straw, models.Red), ears(gold, 7, 84, 21).Move(0, -1, 10), ears(gold.Shade(1), 4, 66, 14).Roll(16).Move(0, 3, 11)), 0, -15)
}

func giantRice() giant {
	const green pix.Colour = 0x58c060
	head := func(grain pix.Colour, height, reach float64) sdf.Model {
		top, tip := sdf.V(reach*.4, 0, height*1.5), sdf.V(reach, 0, height*.5)
		return sdf.Group(sdf.Curve(sdf.Vec{}, top, tip, .45, .3).In(0xa8c850), sdf.Repeat(12, func(i int) sdf.Model {
			t, side := .45+.05*float64(i), float64(i%2*2-1)
			return sdf.Egg(.85, .8, 1.4).At(0, 0, 1).In(goods.Stripes(float64(i/2), grain, grain.Mix(pix.White, .7))).Facing(sdf.V(0, 0, .7)).
				Pitch(230*t - 60 + 42*side).To(top.Mul(t).Lerp(top.Lerp(tip, t), t))
		}))
	}
	heads := func(grain pix.Colour, height, reach float64) sdf.Model {
		return sdf.Pair(func(side float64) sdf.Model { return head(grain, height, reach).Stretch(side, 1, 1) })
	}
	leaves := fan(5, 76, func(i int) sdf.Model { return goods.Leaf(green.Shade(-i%2), 15, 2.2, 0) })
	return rice().grown(blades(green, 10), sdf.Group(leaves, heads(0xb0dc70, 19, 7).Move(0, -1, 0)),
		sdf.Group(stook(0xa8cc58, models.Cream), leaves.Move(0, -2, 12), heads(goods.Husk, 23, 8).Move(0, 0, 11), heads(goods.Husk, 16, 13).Move(0, 2, 10), heads(goods.Husk, 10, 8).Move(0, 6, 12)), 0, -16)
}

func giantCabbage() giant {
	leaf := func(c pix.Colour) sdf.Model {
		return sdf.Egg(2, 5.4, 5.4).Rough(2, .3).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.Y) < .3 || pix.Fract((p.Z-math.Abs(p.Y))/2.6) < .16 {
				return c.Mix(pix.White, .45)
			}
			return c
		}).Facing(sdf.V(0, 0, .4))
	}
	outer := models.Around(7, leaf(0x44a068).Pitch(46).Move(9.4, 0, 4)).Turn(12)
	heart := sdf.Group(sdf.Ball(8.4).At(0, 0, 11).In(0xbfe48c).With(sdf.Shiny), models.Around(3, leaf(0xa8dc80).Scale(1.3).Pitch(-24).Move(5.8, 0, 12.6)).Turn(30),
		models.Around(5, leaf(0x74c070).Scale(1.2).Pitch(8).Move(8, 0, 7)).Turn(18))
	return cabbage().grown(shoot(0x5cb880).Scale(1.2), sdf.Group(outer.Scale(.66), models.Around(4, leaf(0x74c47c).Pitch(14).Move(3.6, 0, 6)).Scale(.7).Turn(45)), sdf.Group(outer, heart), 15, -22)
}

func giantPumpkin() giant {
	return pumpkin().grown(shoot(models.Leaf).Scale(1.3), sdf.Group(creeper(models.Leaf).Scale(.8), models.Pumpkin(0xa8cc58).Scale(.56).Move(0, 1, 0)),
		sdf.Group(creeper(models.Leaf), models.Pumpkin(models.Ripe).Turn(10).Stretch(1.22, 1.15, 1.25)), 15, -17)
}

// creeper is a ring of broad leaves and a tendril, to lie under a fruit.
func creeper(c pix.Colour) sdf.Model {
	lobed := sdf.Repeat(3, func(i int) sdf.Model { return models.Blade(c, 7+2*float64(i%2), 4.2, 80).Turn(32 * float64(i-1)) })
	return sdf.Group(models.Around(8, lobed.Move(6, 0, .8)).Turn(22),
		sdf.Curve(sdf.V(-8, -2, 1), sdf.V(-17, -2, 8), sdf.V(-12, -2, 11), .5, .4).In(models.Sprig))
}

func giantMelon() giant {
	const leaf pix.Colour = 0x70b058
	return melon().grown(shoot(leaf).Scale(1.3), sdf.Group(creeper(leaf).Scale(.8), goods.Melon().Scale(.5).Tint(unripe(leaf)).Move(0, 1, 1), goods.Bead(models.Gold, 1.3).Move(-7, 4, 3)),
		sdf.Group(creeper(leaf), goods.Melon().Scale(1.12)), 14, -17)
}

func giantPotato() giant {
	const green pix.Colour = 0x4c9c48
	hill := sdf.Egg(10, 8, 3.4).Rough(2, .25).Painted(models.Mottled(models.Earth, 1))
	haulm := func(c, flower pix.Colour) sdf.Model {
		return sdf.Group(goods.Rosette(c, 6, 9, 4.6, 58), goods.Rosette(c.Shade(1), 3, 9, 4.4, 22), blooms(flower, 3, 9).Scale(.7).Move(0, 1, 3))
	}
	tuber := sdf.Blend(4, sdf.Egg(9.6, 8, 8.6).At(-3.6, 0, 0), sdf.Egg(7.6, 7, 7).At(5.6, 0, 1.4)).Rough(5, .5).Painted(goods.Speckled(goods.Spud, goods.Spud.Shade(-1), .8))
	eye := sdf.Egg(.8, .6, .45).In(goods.Spud.Shade(-3)).With(sdf.Unlit)
	return potato().grown(shoot(green).Scale(1.2), sdf.Group(hill, haulm(green, 0xd0b0f8).Scale(1.15).Move(0, 0, 3)),
		sdf.Group(hill.Stretch(1.3, 1.2, .8), sdf.Group(tuber, goods.Studs(eye, 6, sdf.V(12, 8.4, 9))).Facing(sdf.V(0, 0, .3)).Move(0, 0, 8.4), haulm(0x78ac40, pix.White).Scale(.8).Move(-3, -1, 16.6)), 16, -17)
}

func giantKale() giant {
	fronds := func(c, rib pix.Colour, n int, degrees float64) sdf.Model {
		frond := sdf.Group(goods.Rod(sdf.V(0, 1, 0), sdf.V(0, 1.6, 14), .4, rib).With(sdf.Unlit), sdf.Egg(3, 1.4, 6).At(0, 0, 11).In(c.Shade(-1)), sdf.Repeat(13, func(i int) sdf.Model {
			out := sdf.Polar(0, float64(i)*22-42)
			return sdf.Ball(1.25).In(c.Shade(i%2)).Facing(sdf.V(0, 0, .4)).Move(3*out.X, .8, 11+6*out.Z)
		}))
		return fan(n, degrees, func(int) sdf.Model { return frond })
	}
	green := func(n int, degrees float64) sdf.Model { return fronds(goods.KaleLeaf, 0x98d8c0, n, degrees) }
	return kale().grown(shoot(goods.KaleLeaf).Scale(1.2), green(3, 64).Scale(.9),
		sdf.Group(sdf.Cone(3.4, 1.6, 8).Painted(models.Grained(0x68b8a0)), green(5, 84).Stretch(1, 1, 1.25).Move(0, -2, 5), fronds(0xa858c0, 0xf0b8f0, 3, 76).Scale(.8).Move(0, 3, 5)), 0, -12)
}

func giantSnowbell() giant {
	const leaf pix.Colour = 0x58b8a0
	bell := sdf.Group(sdf.Blend(3, sdf.Ball(5.4).At(0, 0, -5), sdf.Cone(8, 4, 8).At(0, 0, -13)).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < -10.4+pix.Wave(p.Turns()*8) {
			return goods.Frost
		}
		return goods.Stripes(p.Turns()*32+.5, pix.White.Mix(goods.Frost, .6), pix.White, pix.White, pix.White)
	}).Facing(sdf.V(0, 0, .3)), models.Around(10, sdf.Ball(1.7).At(7.8, 0, -13).In(0x78b0f8)), goods.Bead(models.Gold, 2.2).Move(0, 3, -17), goods.Rosette(leaf, 5, 4.4, 2.6, 112).Move(0, 0, 1))
	plant := func(flower sdf.Model) sdf.Model {
		return sdf.Group(fan(5, 124, func(i int) sdf.Model { return goods.Leaf(leaf.Shade(-i%2), 13, 4, 0) }).Move(0, -3, 0),
			sdf.Curve(sdf.V(-1, -1, 0), sdf.V(-17, 0, 40), sdf.V(2, 1, 30), 1.2, .7).In(0x48a888), flower.Roll(-14).Pitch(-12).Move(2, 1, 29))
	}
	return snowbell().grown(blades(leaf, 9), plant(bell.Scale(.45).Tint(unripe(leaf))).Scale(.66), plant(bell), -15, -24)
}
