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
	eaves      = 58
	roofHeight = 17
)

// carousel turns by one horse in a loop. So the horses that go round are all alike, and the one that
// has given up sleeps on the roof, which is also where he shows best.
func carousel(cam sdf.Camera, phase float64) pix.Sprite {
	turned := -360 * phase / mounts
	horses := sdf.Repeat(mounts, func(i int) sdf.Model {
		heading := turned + 360*float64(i)/mounts + 90
		return mount(2.4*pix.Wave(heading/180)).Turn(-90).Move(29, 0, 0).Turn(heading)
	})
	s := cam.Render(squareOn(sdf.Group(sdf.Group(deck(), canopy()).Turn(turned), horses, sleeper(phase).Move(-4, 0, eaves+roofHeight))))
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
	return sdf.Group(sdf.Cylinder(39, deckHeight).Painted(floor), sdf.Cylinder(7, eaves).Painted(column))
}

func canopy() sdf.Model {
	const radius, stripes = 38, 4 * mounts
	cloth := func(at float64) pix.Colour { return goods.Stripes(at, models.Red, pix.White) }
	scallops := sdf.Repeat(stripes, func(i int) sdf.Model {
		return sdf.Egg(1.2, 5.8, 5.4).In(cloth(float64(i))).Facing(sdf.V(0, 0, .5)).Move(radius-1, 0, -1).Turn((float64(i) + .5) * 360 / stripes)
	})
	return sdf.Group(
		sdf.Cone(radius, 12, roofHeight).Painted(func(p sdf.Vec) pix.Colour { return cloth(p.Turns() * stripes) }),
		scallops, sdf.Ring(radius, 1.4).At(0, 0, 1).In(models.Gold),
		models.Around(stripes, bulb(1.7).Move(radius+1.4, 0, 1.6)),
		sdf.Egg(18, 16, 3.6).At(0, 0, roofHeight).In(models.Blue),
	).Move(0, 0, eaves)
}

// mount is a horse that droops on its pole, raised by so much.
func mount(raised float64) sdf.Model {
	horse := models.Horse{Coat: 0xfff4e4, Mane: models.Petal, Blanket: plum}.Model(models.Gait{Stoop: .22, Look: -14, Phase: .1, Stride: 1.4})
	return sdf.Group(sdf.Cylinder(.9, eaves).In(models.Gold).With(sdf.Unlit), horse.Facing(sdf.V(0, 0, .5)).Scale(.66).Move(-1, 0, deckHeight+4+raised))
}

// sleeper is the hunter's horse, flat on his belly with his legs dangling.
func sleeper(phase float64) sdf.Model {
	h := models.LazyHorse()
	breath := .7 * pix.Wave(phase)
	leg := func(x, splay float64) sdf.Model {
		hoof := sdf.V(x+splay, 18, -2)
		return sdf.Group(sdf.Curve(sdf.V(x, 4, 7), sdf.V(x+splay, 14, 8), hoof, 3.4, 2).In(h.Coat),
			sdf.Ball(2.4).In(models.Cream).To(hoof), sdf.Ball(2.4).In(h.Mane).To(hoof).Move(0, 1, -2))
	}
	return sdf.Group(
		sdf.Blend(3, sdf.Egg(13, 8, 7.4+breath).At(-3, 0, 8), sdf.Limb(sdf.V(5, 0, 9), sdf.V(14, 2, 10), 6, 4.4)).
			Painted(func(p sdf.Vec) pix.Colour { return goods.Banded(h.Coat, h.Blanket, -9, 1)(sdf.V(0, 0, p.X)) }),
		sdf.Curve(sdf.V(4, 0, 14), sdf.V(9, 0, 17), sdf.V(13, 1, 15), 2.2, 2.6).In(h.Mane),
		sdf.Curve(sdf.V(-15, 0, 11), sdf.V(-22, 2, 12), sdf.V(-22+2*breath, 6, -1), 1.6, 3).In(h.Mane),
		leg(-10, -2), leg(4, 1),
		h.Head(models.Asleep).Pitch(14).Turn(32).Move(16, 3, 10),
	).Scale(.9)
}

// snores grow as they rise from the sleeper's head.
func snores(phase float64) pix.Picture {
	sizes := []string{"zzzz ..z. .z.. zzzz", "zzzzz ...z. ..z.. .z... zzzzz"}
	var all pix.Picture
	for i, art := range sizes {
		t := float64(i) + phase
		all = pix.Stack(all, placed(pix.Text(pix.Palette{'z': pix.White}, art).Outlined(), grid.V(23+6*t, -82-9*t)))
	}
	return all
}
