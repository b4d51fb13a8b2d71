package cave

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const gemstone pix.Colour = 0x48e890

func things() []pix.Clip {
	posed := func(name string, frames int, pose func(frame int) sdf.Model) pix.Clip {
		return clip(name, frames, func(frame int) pix.Picture { return object(pose(frame)) })
	}
	return []pix.Clip{
		vein("iron", 0xd0dcf0), vein("amber", 0xffa828), vein("obsidian", 0x8050d8), vein("sulphur", 0xf0f048), vein("ice-crystal", 0x88e8ff),
		posed("chest", 3, chest), posed("lever", 2, lever), posed("sign", 1, func(int) sdf.Model { return sign() }),
		bright("mushroom", 4, func(frame int) pix.Picture { return object(springcap([...]float64{1, .55, 1.45, .85}[frame])) }),
		bright("gem", 6, func(frame int) pix.Picture { return gem(4.6, frame).Move(0, -5) }),
		bright("wisp", 4, wisp), bright("wisp/spent", 1, func(int) pix.Picture { return spentWisp() }),
		clip("lift", 1, func(int) pix.Picture { return lift() }), posed("cart", 4, cart), clip("camp", 5, camp),
		clip("pennant", 4, func(frame int) pix.Picture { return pennant(frame, 30).Move(0, -30) }),
		bright("daylight", 1, func(int) pix.Picture { return daylight() }),
		bright("gem/big", 6, func(frame int) pix.Picture { return gem(8.5, frame).Move(0, -5) }),
		bright("prize/gem", 1, func(int) pix.Picture { return gem(7, 0) }),
		bright("prize/heart", 1, func(int) pix.Picture { return heart(9, models.Red) }),
		bright("prize/heartstone", 1, func(int) pix.Picture {
			return pix.Stack(heart(11, 0xff68b0).Ringed(func(pix.Colour) pix.Colour { return models.Gold }).Outlined(), heart(5, blaze))
		}),
	}
}

// vein is a lump with nuggets of ore, which loses some at each blow. The nuggets show in the dark.
func vein(id string, ore pix.Colour) pix.Clip {
	return pix.Clip{Name: "vein/" + id, Facings: 1, Frames: 4, Draw: func(_, hits int) pix.Sprite {
		size := [...]float64{1, .9, .76, .36}[hits]
		lump := sdf.Egg(8.4, 6, 12).Rough(4, 1).Painted(models.Mottled(0x70586c, 2)).Stretch(.6+.4*size, 1, size)
		nuggets := sdf.Repeat([...]int{5, 4, 2, 0}[hits], func(i int) sdf.Model {
			at := [...]sdf.Vec{{X: -3.4, Y: 5, Z: 4}, {X: 1, Y: 4, Z: 9}, {X: 4.6, Y: 5, Z: 3.4}, {X: -4.4, Y: 2, Z: 10}, {X: 3, Z: 13}}[i]
			return sdf.Box(3.6, 3.6, 4).At(0, 0, -2).In(ore).With(sdf.Shiny).Facing(sdf.V(0, 0, .5)).Turn(40).Pitch(at.X*9).Move(at.X, at.Y, at.Z*size)
		})
		body, bare := object(sdf.Group(lump, nuggets)), object(lump)
		return pix.Sprite{Body: body, Glow: pix.Draw(body.Rect, func(x, y int) pix.Colour {
			if c := body.Get(x, y); c != bare.Get(x, y) {
				return c
			}
			return pix.Clear
		})}
	}}
}

func chest(open int) sdf.Model {
	banded := func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.X)-6) < 1 {
			return models.Gold
		}
		return 0xc85840
	}
	lid := sdf.Egg(40, 5.4, 5.4).Within(sdf.Box(16, 12, 7)).Painted(banded).Move(0, 5, 0).Roll([...]float64{0, -35, -100}[open]).Move(0, -5, 8)
	inside := [...]pix.Colour{pix.Ink, blaze, pix.Ink}[open]
	return sdf.Group(sdf.Box(16, 10, 7).Painted(banded), unlit(sdf.Box(14, 9, float64(1+open%2*2)).At(0, 0, 7), inside), lid,
		unlit(sdf.Box(3, 1, 4).At(0, 5.6, 4.6), [...]pix.Colour{blaze, blaze, models.Gold}[open])).Turn(-10)
}

func lever(thrown int) sdf.Model {
	knob := [...]sdf.Model{unlit(sdf.Ball(2.6), alarm), goods.Bead(models.Sprig, 2.6)}[thrown]
	return sdf.Group(sdf.Egg(6, 3, 5.4).In(models.Steel), sdf.Ball(1.3).At(0, 3, 2).In(models.Gold),
		sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(0, 0, 12), 1, models.Wood), knob.Move(0, 0, 13)).Pitch(float64(thrown*76-34)).Move(0, 0, 2))
}

func sign() sdf.Model {
	board := sdf.Box(14, 2, 9).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < 5-p.X/4 && (math.Abs(p.Z-6) < .5 || math.Abs(p.Z-3) < .5 && p.X < 2) {
			return models.Bark
		}
		return models.Sand
	})
	return sdf.Group(sdf.Box(2, 2, 17).In(models.Bark), board.Move(0, 2, 6.6))
}

// springcap is the mushroom that bounces, at a share of its height. Its stalk is a coil.
func springcap(stretch float64) sdf.Model {
	return sdf.Group(sdf.Cylinder(3, 5).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Z/1.2, models.Cream, 0xd0a0b0) }),
		sdf.Egg(9, 7, 6.4).Slice(sdf.V(0, 0, -1), 0).In(0xff68a8).With(sdf.Shiny).Move(0, 0, 4.4),
		goods.Strew(unlit(sdf.Ball(1.6), pix.White), sdf.V(-5, 4, 6.6), sdf.V(0, 4, 8.6), sdf.V(4.6, 4.4, 6.6))).Stretch(1.3-.3*stretch, 1, stretch)
}

// gem is a cut stone around the pivot, at one of six steps of its spin.
func gem(radius float64, frame int) pix.Picture {
	return field(int(radius)+3, func(at grid.Vec) pix.Colour {
		across := at.X / (radius * (1 - math.Abs(at.Y)/(radius*1.35)))
		if math.Abs(at.Y) > radius*1.3 || math.Abs(across) > 1.1 {
			return pix.Clear
		}
		c := goods.Stripes(across*1.1-float64(frame)/2+.5, gemstone, gemstone.Mix(pix.White, .7), gemstone.Shade(-1))
		if at.Y > 0 {
			return c.Shade(-1)
		}
		return c
	}).Outlined()
}

func wisp(frame int) pix.Picture {
	const glow pix.Colour = 0x88e8ff
	phase := float64(frame) / 4
	body := field(10, func(at grid.Vec) pix.Colour {
		rise := max(0, -at.Y)
		at.X += rise / 5 * pix.Wave(phase+rise/12)
		switch d := grid.V(at.X*(1+rise/9), at.Y*(1-rise/24)).Len(); {
		case d < 3.6:
			return gleam
		case d < 5.2:
			return glow
		case at.Len() < 8:
			return glow.Alpha(.25)
		}
		return pix.Clear
	})
	return pix.Stack(body, solid(text("k..k k..k"), 0x3060a8).Move(0, 1)).Move(0, -6)
}

func spentWisp() pix.Picture {
	return field(6, func(at grid.Vec) pix.Colour {
		if math.Abs(at.Len()-4.6) < .6 && pix.Fract(at.Angle()*3/math.Pi) < .6 {
			return pix.Colour(0x88e8ff).Alpha(.6)
		}
		return pix.Clear
	}).Move(0, -6)
}

func lift() pix.Picture {
	return pix.Draw(image.Rect(-23, -5, 23, 0), func(x, y int) pix.Colour {
		switch end := math.Abs(float64(x) + .5); {
		case end > 19 && y == -3 && end > 20 && end < 22:
			return blaze
		case end > 19:
			return models.Steel.Shade(-1)
		case y > -3:
			return goods.Stripes(float64(x+y)/3, models.Gold, models.Iron)
		}
		return models.Plank(0xe0a860, float64(x), 8)
	}).Bevelled().Outlined()
}

func cart(frame int) sdf.Model {
	tub := goods.Cutout(10, -13, 4, 13, 4, 15, 12, -15, 12).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.X)-5) < 1 {
			return models.Iron
		}
		return models.Mottled(0xc86848, 3)(p)
	})
	wheel := sdf.Cylinder(3.8, 1.6).Painted(func(p sdf.Vec) pix.Colour {
		if p.Radius() > 2.7 || pix.Fract(p.Turns()*2-float64(frame)/4) < .35 {
			return models.Steel
		}
		return pix.Ink
	}).With(sdf.Unlit).Roll(90)
	return sdf.Group(tub, sdf.Box(32, 11, 2).At(0, 0, 11.4).In(models.Steel), goods.Strew(wheel, sdf.V(-9, 6, 4.2), sdf.V(9, 6, 4.2)))
}

// camp is the miners' cage. Its lamp is dark in frame 0; lit, it also flies a flag.
func camp(frame int) pix.Picture {
	cage := object(sdf.Group(sdf.Box(32, 10, 2).In(models.Iron),
		sdf.Repeat(5, func(i int) sdf.Model { return sdf.Cylinder(.6, 32).At(float64(i-2)*5+.5, -5, 0).In(models.Iron) }),
		sdf.Box(28, 1, 9).At(0, -4, 2).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Bark, p.X, 5) }),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(3, 3, 32).At(side*14, 3, 0).In(goods.Copper) }),
		goods.Cutout(10, -18, 31, 18, 31, 16, 35, 4, 40, -4, 40, -16, 35).Painted(goods.Banded(0x38a888, models.Gold, 30, 32.6)),
		sdf.Ring(2.6, .9).In(models.Gold).Roll(90).Move(0, 0, 42)))
	lamp := lantern(float64(frame-1) / 4)
	if frame == 0 {
		return pix.Stack(cage, lamp.Tint(func(c pix.Colour) pix.Colour { return c.Mix(0x403858, .8) }).Move(0, -29))
	}
	return pix.Stack(pennant(frame, 12).Move(13, -47), cage, lamp.Move(0, -29))
}

// pennant marks a lit camp, and the lamp at which he would come round.
func pennant(frame, pole int) pix.Picture {
	return pix.Draw(image.Rect(0, 0, 9, pole), func(x, y int) pix.Colour {
		if x == 0 {
			return models.Wood
		}
		if math.Abs(float64(y)-3-float64(x)/8*pix.Wave(float64(x)/9-float64(frame)/4)) < 3-float64(x)/3.4 {
			return flame
		}
		return pix.Clear
	}).Outlined()
}

// daylight slants down from the upper left, in rays.
func daylight() pix.Picture {
	return pix.Draw(image.Rect(0, -96, 64, 0), func(x, y int) pix.Colour {
		across := float64(x) / (12 + float64(y+96)*.54)
		strength := (1 - across) * (.6 + .4*pix.Wave(across*3.2)) * min(1, float64(y+96)/30)
		return blaze.Alpha(math.Round(strength*5) / 10)
	})
}
