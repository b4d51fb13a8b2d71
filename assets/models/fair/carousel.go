package fair

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

const (
	mounts     = 5
	deckHeight = 6
	eaves      = 60
	roofHeight = 21
)

// carousel turns by one horse in a loop. So the horses that go round are all alike, and the one that
// has given up sleeps on the roof, which is also where he shows best.
func carousel(cam sdf.Camera, phase float64) pix.Sprite {
	turned := -360 * phase / mounts
	horses := sdf.Repeat(mounts, func(i int) sdf.Model {
		heading := turned + 360*float64(i)/mounts + 90
		return mount(2.4*pix.Wave(heading/180)).Turn(-90).Move(30, 0, 0).Turn(heading)
	})
	ride := sdf.Group(horses, canopy().Turn(turned), sleeper(phase).Move(-5, 0, eaves+roofHeight+1))
	s := floodlit(cam, squareOn(ride), squareOn(deck().Turn(turned)))
	return overlaid(s, snores(phase))
}

func deck() sdf.Model {
	floor := func(p sdf.Vec) pix.Colour {
		if p.Z > deckHeight-1.2 {
			return goods.Stripes(p.Turns()*2*mounts, teal, teal.Shade(1))
		}
		return goods.Stripes(p.Turns()*6*mounts, models.Red, models.Red, models.Gold)
	}
	column := func(p sdf.Vec) pix.Colour {
		return goods.Stripes(p.Z/6+2*mounts*p.Turns(), models.Blue, models.Blue.Shade(-1))
	}
	return sdf.Group(sdf.Cylinder(41, deckHeight).Painted(floor), sdf.Cylinder(7, eaves).Painted(column))
}

func canopy() sdf.Model {
	const radius, stripes = 40, 4 * mounts
	cloth := func(at float64) pix.Colour { return goods.Stripes(at, models.Red, pix.White) }
	scallops := sdf.Repeat(stripes, func(i int) sdf.Model {
		return sdf.Egg(1.2, 5.8, 5.4).In(cloth(float64(i))).Facing(sdf.V(0, 0, .5)).Move(radius-1, 0, -1).Turn((float64(i) + .5) * 360 / stripes)
	})
	return sdf.Group(
		sdf.Cone(radius, 12, roofHeight).Painted(func(p sdf.Vec) pix.Colour { return cloth(p.Turns() * stripes) }),
		scallops, sdf.Ring(radius, 1.4).At(0, 0, 1).In(models.Blue),
		models.Around(stripes, bulb(1.7).Move(radius+1, 0, 2)),
		sdf.Egg(23, 17, 4).At(0, 0, roofHeight).In(models.Blue),
	).Move(0, 0, eaves)
}

// mount is a horse that droops on its pole, at a height above its middle position.
func mount(raised float64) sdf.Model {
	horse := models.Horse{Coat: 0xfff4e4, Mane: models.Petal, Blanket: plum}.Model(models.Gait{Stoop: .3, Look: 16, Phase: .1, Stride: .5})
	return sdf.Group(sdf.Cylinder(.9, eaves).In(models.Gold).With(sdf.Unlit), horse.Facing(sdf.V(0, 0, .5)).Scale(.7).Move(-1, 0, deckHeight+4+raised))
}

// sleeper is the hunter's horse, on his belly with his legs tucked up.
func sleeper(phase float64) sdf.Model {
	h := models.LazyHorse()
	breath := .7 * pix.Wave(phase)
	leg := func(x, splay float64) sdf.Model {
		hoof := sdf.V(x+splay, 13, 2)
		return sdf.Group(sdf.Curve(sdf.V(x, 5, 6), sdf.V(x-splay/2, 13, 4), hoof, 3.8, 2).In(h.Coat),
			sdf.Ball(2.3).In(models.Cream).To(hoof), sdf.Ball(2.3).In(h.Mane).To(hoof).Move(2.4, 0, 0))
	}
	coat := func(p sdf.Vec) pix.Colour {
		switch {
		case p.X < -9 || p.X > 2:
			return h.Coat
		case p.X < -7.8 || p.X > .8:
			return models.Straw
		}
		return h.Blanket
	}
	return sdf.Group(
		sdf.Blend(3, sdf.Egg(13, 8, 7.4+breath).At(-3, 0, 8), sdf.Limb(sdf.V(5, 0, 9), sdf.V(14, 2, 10), 6, 4.4)).Painted(coat),
		sdf.Curve(sdf.V(4, 0, 14), sdf.V(9, 0, 17), sdf.V(13, 1, 15), 2.2, 2.6).In(h.Mane),
		sdf.Curve(sdf.V(-15, 0, 11), sdf.V(-22, 2, 12), sdf.V(-22+2*breath, 6, -1), 1.6, 3).In(h.Mane),
		leg(-11, 6), leg(5, 6),
		h.Head(models.Asleep).Scale(1.32).Pitch(6).Turn(30).Move(16, 4, 12),
	).Facing(sdf.V(0, .2, .3))
}

// snores grow as they rise from the sleeper's head.
func snores(phase float64) pix.Picture {
	sizes := []string{"zzzz ..z. .z.. zzzz", "zzzzz ...z. ..z.. .z... zzzzz"}
	var all pix.Picture
	for i, art := range sizes {
		t := float64(i) + phase
		all = pix.Stack(all, placed(pix.Text(pix.Palette{'z': pix.White}, art).Outlined(), grid.V(27+6*t, -91-7*t)))
	}
	return all
}
