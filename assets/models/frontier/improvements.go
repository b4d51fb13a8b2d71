package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	kit "homeward/assets/models/towns"
	"homeward/world/grid"
)

// works lists the improvements that stand up from the ground.
func works() []animated {
	return []animated{{"pasture", .92, pasture}, {"mine", .85, mine}, {"boats", .78, boats}, {"lumber", .82, lumber}, {"post", .85, post}, {"fort", 1, fort}}
}

type animated struct {
	id string
	// size keeps the common ones smaller than a unit.
	size  float64
	model func(phase float64) sdf.Model
}

func improvements(cam sdf.Camera) []pix.Clip {
	clips := []pix.Clip{fields(), cam.Loop("den", 1, loopFrames, den)}
	for _, w := range works() {
		clips = append(clips, cam.Loop("improvement/"+w.id, 1, loopFrames, func(phase float64) sdf.Model { return w.model(phase).Scale(w.size) }))
	}
	return clips
}

// fields is a farm, which lies flat and has no outline: a late map is mostly farms, and they must
// not compete with what stands on them. Each facing is another pair of crops.
func fields() pix.Clip {
	const wheat, barley, greens, soil pix.Colour = 0xdcc464, 0xccc878, 0x74b04c, 0xbc9c68
	crops := [...][2]pix.Colour{{wheat, greens}, {barley, wheat}, {wheat, soil}, {greens, barley}, {wheat, wheat}, {soil, wheat}}
	return pix.Clip{Name: "improvement/farm", Facings: len(crops), Frames: 1, Draw: func(variant, _ int) pix.Sprite {
		plots := pix.Draw(image.Rect(-22, -18, 22, 18), func(x, y int) pix.Colour {
			p := grid.V(float64(x)+.5, float64(y)+.5)
			// A path parts the hex into two plots, whose furrows run different ways.
			across := [...]float64{p.X + p.Y*.8 - 3, p.Y*2 + p.X*.83, p.Y*2 - p.X*.83 + 4}[variant%3]
			if math.Abs(p.Y)+math.Abs(p.X)*.42 > 17 || math.Abs(across) < 1.6 {
				return pix.Clear
			}
			c, furrow := crops[variant][0], p.Y+p.X*.5
			if across > 0 {
				c, furrow = crops[variant][1], p.Y-p.X*.5
			}
			switch row := pix.Wrap(pix.Floor(furrow), 4); {
			case row == 0:
				return c.Mix(c.Shade(-1), .7)
			case row == 2 && pix.Hash(x, y, variant) < .3:
				return c.Shade(1)
			}
			return c
		})
		return pix.Sprite{Body: plots.Bevelled().Ringed(func(pix.Colour) pix.Colour { return models.Earth.Alpha(.3) })}
	}}
}

// allotment stands for a farm in menus.
func allotment() sdf.Model {
	return sdf.Group(sdf.Box(28, 24, 2).Puff(1).In(models.Earth), sdf.Repeat(3, func(i int) sdf.Model {
		y := 8 * float64(i-1)
		return sdf.Limb(sdf.V(-11, y, 4), sdf.V(11, y, 4), 2.6, 2.6).Rough(2, .7).In([...]pix.Colour{0xf8cc50, 0x78c848}[i%2])
	})).Turn(-14).Roll(20)
}

func pasture(phase float64) sdf.Model {
	const radius = 19
	rail := sdf.Group(sdf.Cylinder(1, 6).At(radius, 0, 0).In(models.Bark),
		goods.Rod(sdf.V(radius, 0, 4), sdf.Polar(36, 0).Mul(radius).Add(sdf.V(0, 0, 4)), .75, models.Wood))
	return sdf.Group(models.Around(10, rail).Move(0, 2, 0), sheep(phase).Turn(160).Move(-5, -6, 0), sheep(phase+.5).Turn(20).Move(3, 7, 0))
}

// adit is a dark way into a hill, towards +Y, under timbers or stones in c.
func adit(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Box(9, 3, 9).In(pix.Ink).With(sdf.Unlit), sdf.Box(14, 4, 2.6).At(0, .6, 9).In(c),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(2.4, 4, 9).At(side*5, .6, 0).In(c) })).Facing(sdf.V(0, 0, .6))
}

func mine(phase float64) sdf.Model {
	cart := sdf.Group(sdf.Box(8, 5.4, 4.4).At(0, 0, 1.6).In(gunmetal), sdf.Egg(3.8, 2.6, 2.8).Rough(2, .7).At(0, 0, 6).In(models.Gold).With(sdf.Shiny),
		goods.Strew(sdf.Ball(1.6).In(pix.Ink), sdf.V(-2.4, 2.6, 1.4), sdf.V(2.4, 2.6, 1.4)))
	return sdf.Group(sdf.Egg(13, 10, 14).Rough(5, 1).Slice(sdf.V(0, 0, -1), 0).Painted(goods.Banded(0x9cac54, 0xb09070, -1, 10)).Move(-3, 1, 0), adit(models.Wood).Move(-4, 11, 0),
		sdf.Box(22, 5, .5).At(5, 16, 0).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.X/2+20, models.Wood, models.Bark) }),
		cart.Move(10+1.4*pix.Wave(phase), 16, 0))
}

func boats(phase float64) sdf.Model {
	smack := sdf.Group(hull(16, models.Needle), pole(4, 30, models.Bark), goods.Cutout(1.6, -1, 10, -1, 31, -15, 10).In(models.Cream).With(sdf.Unlit),
		goods.Cutout(1.6, 2, 10, 2, 26, 12, 10).In(models.Ripe).With(sdf.Unlit))
	buoy := sdf.Cone(2.6, .8, 7).Painted(goods.Banded(models.Red, pix.White, 2.4, 4.6)).Pitch(12 * pix.Wave(phase))
	return sdf.Group(afloat(smack, phase).Scale(.76).Move(-3, 2, 0), buoy.Move(15, 10, 0))
}

func logs() sdf.Model {
	return goods.Strew(kit.Log(models.Bark, 4, 13).Facing(sdf.V(.2, .3, .7)), sdf.V(0, -4, 4), sdf.V(0, 4, 4), sdf.V(0, 0, 11)).Turn(108)
}

func chopped() sdf.Model {
	return sdf.Group(sdf.Cone(5, 4, 5).Painted(goods.Banded(models.Bark, models.Sand, 4.6, 6)), goods.Axe(steel).Scale(.7).Pitch(125).Move(-6, 0, 17))
}

func lumber(float64) sdf.Model {
	return sdf.Group(logs().Move(8, 7, 0), chopped().Move(-9, 12, 0))
}

// stall is a counter under a striped awning.
func stall(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Box(17, 9, 5).Painted(models.Grained(models.Wood)),
		goods.Strew(pole(0, 14, models.Bark).Stretch(.7, .7, 1), sdf.V(-8, 4, 0), sdf.V(8, 4, 0)),
		sdf.Repeat(3, func(i int) sdf.Model {
			return sdf.Ball(2.2).At(5*float64(i-1), 3, 6).In([...]pix.Colour{models.Red, models.Gold, models.Sprig}[i])
		}),
		sdf.Prism(21, grid.V(-6, 14), grid.V(5.4, 14), grid.V(5.4, 15.6), grid.V(-1, 20)).Painted(func(p sdf.Vec) pix.Colour {
			return goods.Stripes(p.X/3+10.5, c, pix.White)
		}))
}

// coin faces +Y.
func coin(radius float64) sdf.Model {
	return sdf.Cylinder(radius, 2).At(0, 0, -1).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) < radius*.16 && math.Abs(p.Y) < radius*.5 || p.Radius() > radius*.78 {
			return models.Gold.Shade(-1)
		}
		return models.Gold.Shade(1)
	}).With(sdf.Unlit).Roll(90)
}

func post(phase float64) sdf.Model {
	return sdf.Group(stall(models.Gold.Shade(-1)).Turn(12).Move(-3, 3, 0), sdf.Box(6, 6, 5).Painted(models.Grained(models.Wood)).Turn(30).Move(12, 11, 0),
		pole(0, 15, models.Bark).Move(14, 2, 0), coin(4).Turn(25*pix.Wave(phase)).Move(14, 3, 18))
}

// fort is a palisade that is low in front, so that it does not hide who holds it.
func fort(float64) sdf.Model {
	const stakes, radius = 30, 19
	lookout := battlement(8, 7, 15).Tint(func(c pix.Colour) pix.Colour { return c.Mix(models.Wood, .35) })
	return sdf.Group(sdf.Cylinder(radius, .5).Painted(models.Mottled(0xb89060, 3)).With(sdf.Soft), sdf.Repeat(stakes, func(i int) sdf.Model {
		foot := sdf.Polar(360*float64(i)/stakes, 0).Mul(radius)
		high := 6 - foot.Y/6 + float64(i%2)
		return sdf.Group(sdf.Cylinder(1.9, high).In(models.Wood.Shade(-i%2)), sdf.Cone(1.9, .2, 3).At(0, 0, high).In(models.Sand)).To(foot)
	}), goods.Strew(lookout, sdf.V(-16, -9, 0), sdf.V(16, -9, 0))).Move(0, 3, 0)
}

// den is a heap of dark rocks with bones before it, and eyes in its mouth that blink.
func den(phase float64) sdf.Model {
	rock := models.Mottled(0x78708c, 3)
	eyes := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Box(2, 1, 2).At(side*2.2, 12.4, 4).In(pix.Pick(phase, models.Gold, models.Gold, models.Gold, pix.Ink))
	})
	bone := sdf.Group(goods.Rod(sdf.V(-3, 0, 1), sdf.V(3, 0, 1), .8, pix.White), goods.Strew(sdf.Ball(1.4).In(pix.White), sdf.V(-3.4, 0, 1), sdf.V(3.4, 0, 1)))
	return sdf.Group(sdf.Egg(21, 16, .5).At(0, 6, 0).Painted(models.Mottled(0x8c7460, 3)).With(sdf.Soft),
		sdf.Egg(15, 11, 18).Rough(5, 1.6).Painted(rock), peak(8, 22, 3).Tint(func(c pix.Colour) pix.Colour { return c.Shade(-2) }).Move(-13, 0, 0),
		models.Boulder(6, 4).Painted(rock).Move(14, 5, 0),
		sdf.Group(sdf.Egg(7, 4, 10.5).At(0, 8, 0).In(pix.Ink), eyes).With(sdf.Unlit),
		bone.Turn(25).Move(-9, 17, 0), bone.Turn(-40).Move(10, 17, 0))
}
