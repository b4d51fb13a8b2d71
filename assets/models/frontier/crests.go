package frontier

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// crests has a frame for each seat: the animal that it is named after, on a shield of its colour.
func crests() pix.Clip {
	animals := []func() sdf.Model{fox, heron, bee, owl, otter, stag, hare, badger}
	cam := sdf.Camera{Zoom: 1, Floating: true}
	return teamed("crest", len(animals), func(team pix.Colour, seat int) pix.Sprite {
		slab := goods.Cutout(1, -15, 16, 15, 16, 15, -3, 13, -9, 8, -14, 0, -18, -8, -14, -13, -9, -15, -3)
		shield := cam.Render(slab.In(team).With(sdf.Unlit)).Body
		field := pix.Draw(shield.Rect, func(x, y int) pix.Colour {
			switch c := shield.Get(x, y); {
			case c != team:
				return c
			case !shield.Has(x-3, y) || !shield.Has(x+3, y) || !shield.Has(x, y-3) || !shield.Has(x, y+3):
				return models.Gold
			case x >= 0:
				return team.Shade(-1)
			}
			return team
		})
		return pix.Sprite{Body: pix.Stack(field, cam.Render(animals[seat]().Facing(sdf.V(0, .3, .4))).Body)}
	})
}

// mirrored returns a model and its reflection in X.
func mirrored(m ...sdf.Model) sdf.Model {
	return sdf.Pair(func(side float64) sdf.Model { return sdf.Group(m...).Stretch(side, 1, 1) })
}

// spot is a flat patch of colour on the front of a face. Nearer spots cover further ones.
func spot(c pix.Colour, x, z, wide, tall, near float64) sdf.Model {
	return sdf.Egg(wide, 1, tall).At(x, 9+near/2, z).In(c).With(sdf.Unlit)
}

func eyes(x, z float64) sdf.Model {
	return mirrored(sdf.Box(2, 1, 3).At(x, 12, z).In(pix.Ink), sdf.Box(1, 1, 1).At(x-.5, 12.4, z+2).In(pix.White)).With(sdf.Unlit)
}

func fox() sdf.Model {
	const fur pix.Colour = 0xf89838
	head := goods.Cutout(6, -8, 6, 8, 6, 12, -3, 0, -11, -12, -3).Puff(.6).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z < math.Abs(p.X)*1.3-8 && p.Z < -1 {
			return pix.White
		}
		return fur
	})
	return sdf.Group(head, mirrored(goods.Cutout(4, 2, 6, 10, 13, 10, 2).Painted(goods.Banded(fur, breeches, 9, 14))), eyes(4, -1), spot(pix.Ink, 0, -8.6, 2, 1.6, 0))
}

func heron() sdf.Model {
	return sdf.Group(
		sdf.Blend(1, sdf.Egg(6, 4, 4.6).At(-2, 0, 6), sdf.Curve(sdf.V(-5, 0, 4), sdf.V(-6, 0, -2), sdf.V(0, 0, -5), 2.6, 2.8), sdf.Egg(6, 4, 4.6).At(-1, 0, -9)).In(pix.White),
		sdf.Limb(sdf.V(3, 1, 5.4), sdf.V(14, 1, 3), 2.2, .6).In(models.Gold),
		sdf.Curve(sdf.V(-1, 4, 9.4), sdf.V(-8, 4, 11), sdf.V(-12, 4, 6), 1.4, .7).In(breeches), spot(pix.Ink, 0, 6.5, 1.2, 1.6, 0))
}

func bee() sdf.Model {
	const dark pix.Colour = 0x504060
	return sdf.Group(sdf.Egg(6, 5, 8).At(0, 0, -5).Painted(func(p sdf.Vec) pix.Colour { return goods.Stripes(p.Z/3+10, models.Gold, dark) }),
		sdf.Egg(6, 5, 5).At(0, 3, 5).In(models.Gold), eyes(3, 4),
		mirrored(sdf.Egg(6, 1, 3.6).In(0xe0f4fc).Pitch(-28).Move(8, -4, 1), sdf.Curve(sdf.V(2, 0, 9), sdf.V(2, 0, 13), sdf.V(5, 0, 12), .6, .9).In(dark)))
}

func owl() sdf.Model {
	return sdf.Group(sdf.Egg(10, 7, 10.5).At(0, 0, -1).Painted(goods.Speckled(models.Bark, models.Wood, 3)),
		mirrored(goods.Cutout(4, 3, 7, 10, 12, 9, 3).In(models.Bark), spot(models.Cream, 4.4, 1, 4.8, 5, 0), spot(models.Gold, 4.4, 1, 3, 3, 2)),
		eyes(4, 0), spot(models.Ripe, 0, -3.4, 1.4, 2.8, 4))
}

func otter() sdf.Model {
	return sdf.Group(sdf.Egg(10.6, 7, 9).In(models.Bark), mirrored(sdf.Ball(2.6).At(9, -2, 6).In(models.Bark), spot(models.Cream, 2.6, -4, 4.6, 3.8, 0),
		goods.Rod(sdf.V(6, 11, -3.5), sdf.V(12, 11, -2.5), .5, pix.White).With(sdf.Unlit)), eyes(5, 1), spot(pix.Ink, 0, -1.4, 2.4, 1.6, 2), spot(models.Petal, 0, -5.4, 1.4, 1.2, 2))
}

func stag() sdf.Model {
	return sdf.Group(sdf.Limb(sdf.V(0, 0, -1), sdf.V(0, 0, -9), 6.4, 3.6).In(models.Bark), eyes(3, -4), spot(models.Cream, 0, -9.6, 3.2, 2.8, 0), spot(pix.Ink, 0, -9, 2, 1.2, 2),
		mirrored(sdf.Egg(4, 1, 2).In(models.Bark).Pitch(-20).Move(8.4, 0, 1), sdf.Curve(sdf.V(2, 0, 4), sdf.V(10, 0, 6), sdf.V(11, 0, 13), 1.2, .8).In(models.Cream),
			goods.Rod(sdf.V(5, 0, 6), sdf.V(4, 0, 12), .9, models.Cream)))
}

func hare() sdf.Model {
	const fur pix.Colour = 0xe8d8c0
	ear := sdf.Group(sdf.Egg(2.8, 2, 8).In(fur), spot(models.Petal, 0, 0, 1.2, 5, -14))
	return sdf.Group(sdf.Egg(8, 7, 7.4).At(0, 0, -5).In(fur), mirrored(ear.Pitch(14).Move(4.6, 0, 8)), eyes(4, -5),
		spot(pix.White, 0, -8.6, 3.6, 2.6, 0), spot(models.Red, 0, -7, 1.4, 1, 2))
}

func badger() sdf.Model {
	const dark pix.Colour = 0x504868
	head := sdf.Blend(3, sdf.Egg(10.6, 6, 7.6).At(0, 0, 2), sdf.Ball(3.6).At(0, 2, -7)).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.X)-4.4-p.Z*.26) < 2.3 && p.Z > -6 {
			return dark
		}
		return pix.White
	})
	return sdf.Group(head, mirrored(sdf.Ball(2.8).At(8.6, -2, 8).In(dark), spot(pix.White, 4.4, 1, 1.2, 1.2, 0)), spot(pix.Ink, 0, -7.4, 2.4, 1.8, 0))
}
