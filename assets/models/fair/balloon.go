package fair

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Heights on the balloon, from the floor of its basket.
const (
	basketRim = 11
	mouth     = 43
	equator   = 88
)

// balloon sways on its tethers. At night the burner lights the whole envelope, like a paper lantern.
func balloon(cam sdf.Camera, phase float64) pix.Sprite {
	const lift = 12
	afloat := func(m sdf.Model) sdf.Model {
		return squareOn(m.Pitch(1.6*pix.Wave(phase)).Move(0, 0, lift+pix.Wave(phase+.25)))
	}
	tethers := sdf.Pair(func(side float64) sdf.Model {
		peg := sdf.V(side*34, 4, 4)
		return sdf.Group(sdf.Cone(1.2, 1.8, 7).At(peg.X, peg.Y, 0).In(models.Wood),
			sdf.Curve(peg, sdf.V(side*18, 3, 8), sdf.V(side*9, 2, lift+8), .6, .6).In(models.Cream).With(sdf.Unlit))
	})
	return floodlit(cam, afloat(sdf.Group(envelope(), passenger())), sdf.Group(squareOn(tethers), afloat(sdf.Group(basket(), burner(phase)))))
}

func envelope() sdf.Model {
	const radius, swags = 37, 12
	bag := sdf.Blend(8, sdf.Egg(radius, radius, radius-2).At(0, 0, equator), sdf.Cone(7, 27, 27).At(0, 0, mouth)).Slice(sdf.V(0, 0, -1), -mouth)
	garland := sdf.Group(
		sdf.Curve(sdf.Polar(-180/swags, 0).Mul(radius+.6), sdf.V(radius+2, 0, -7), sdf.Polar(180/swags, 0).Mul(radius+.6), .9, .9).In(pix.White).With(sdf.Unlit),
		bulb(2).To(sdf.Polar(180/swags, 0).Mul(radius+1.4)))
	return sdf.Group(
		bag.Painted(patchwork).Facing(sdf.V(0, .25, .15)),
		sdf.Ring(8, 1.6).At(0, 0, mouth).In(models.Red),
		models.Around(swags, garland).Turn(15).Move(0, 0, equator+2),
		sdf.Egg(8, 8, 2.6).At(0, 0, equator+radius-3).In(models.Red), goods.Bead(models.Gold, 2.4).Move(0, 0, equator+radius+1))
}

// patchwork is a quilt of the whole town's curtains.
func patchwork(p sdf.Vec) pix.Colour {
	const gores = 12
	across, up := p.Turns()*gores, math.Atan2(p.Z-equator, p.Radius())/(math.Pi/8)
	gore, row := pix.Floor(across), pix.Floor(up)
	c := goods.Stripes(float64(gore+3*row), models.Red, models.Gold, teal, models.Petal, models.Cream, models.Blue, 0xf08c3c)
	u, v := pix.Fract(across), pix.Fract(up)
	switch pattern := pix.Wrap(2*gore+row, 5); {
	case u < .07 && pix.Fract(v*4) < .6, v < .09 && pix.Fract(u*5) < .6:
		return c.Shade(-2)
	case pattern == 0 && math.Hypot(pix.Fract(u*3)-.5, pix.Fract(v*2)-.5) < .26, pattern == 3 && pix.Fract(u*3) > .6:
		return c.Mix(pix.White, .6)
	}
	return c
}

func basket() sdf.Model {
	wicker := func(p sdf.Vec) pix.Colour { return models.Course(models.Wood, p.Turns()*60, p.Z, 5, 3) }
	sandbag := sdf.Egg(2.4, 2.4, 3.2).At(12.5, 0, 4).In(models.Sand)
	rope := goods.Rod(sdf.V(11, 0, basketRim), sdf.V(9, 0, mouth), .55, models.Bark)
	return sdf.Group(
		sdf.Cone(10, 11.5, basketRim).Cut(sdf.Cylinder(9.5, basketRim).At(0, 0, 4)).Painted(wicker),
		sdf.Ring(11, 1.4).At(0, 0, basketRim).In(models.Red),
		models.Around(4, sandbag).Turn(45), models.Around(2, rope))
}

// passenger is a sheep who looks over the basket's rim, and did not ask to come.
func passenger() sdf.Model {
	eye := func(side float64) sdf.Mark {
		return sdf.Mark{At: sdf.V(side*2, 3, 1.6), Draw: func(float64) pix.Picture {
			return pix.Text(pix.Palette{'w': pix.White, 'k': pix.Ink}, "ww wk")
		}}
	}
	return sdf.Group(
		sdf.Egg(8, 6, 6).At(0, -4, 0).Rough(2.5, .8).In(pix.White).With(sdf.Soft),
		sdf.Egg(4, 4, 4.6).In(models.Iron).Marked(eye(-1), eye(1)).Move(0, 3, 2),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(2.6, 1, 1.2).At(side*5.6, 3, 4).In(models.Iron) }),
		sdf.Egg(3.6, 3, 2).At(0, 2, 6.6).In(pix.White).With(sdf.Soft),
	).Move(0, 5, basketRim+4)
}

func burner(phase float64) sdf.Model {
	const nozzle = mouth - 17
	roar := pix.Hash(pix.Floor(phase*frames), 0, 4)
	flame := sdf.Limb(sdf.V(0, 0, nozzle+3), sdf.V(2*pix.Wave(3*phase), 0, nozzle+8+7*roar), 2.4+1.2*roar, .6)
	return sdf.Group(sdf.Cone(2, 3.4, 3).At(0, 0, nozzle-2).In(models.Iron), goods.Rod(sdf.V(-10, 0, nozzle), sdf.V(10, 0, nozzle), .6, models.Iron), flame.In(0xffa030).With(sdf.Lit))
}
