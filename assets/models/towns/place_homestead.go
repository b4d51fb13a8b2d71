package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// home returns the hunter's house.
func home() sdf.Model {
	h := models.House{Length: 92, Depth: 56, Roof: models.Tile, Walls: models.Cream, Trim: 0x3f9580}
	return sdf.Group(h.Model(), woodpile().Move(h.Length/2+3, -14, 0), ivy().Move(h.Length/2, h.Depth/2, 0))
}

func roseCottage() sdf.Model {
	h := models.House{Length: 86, Depth: 54, Roof: 0x4a7cc4, Walls: 0xfff0e4, Trim: 0xe2607c}
	return sdf.Group(eastward(h.Model()), ivy().Move(-h.Depth/2+2, h.Length/2, 0))
}

// woodpile returns logs stacked with their ends towards +X.
func woodpile() sdf.Model {
	log := sdf.Cylinder(2.7, 8).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z > 7.8 && p.Radius() < 2 {
			return models.Sand.Shade(1)
		}
		return models.Bark
	}).Pitch(90).Move(-4, 0, 2.7)
	return sdf.Repeat(3, func(row int) sdf.Model {
		return sdf.Repeat(4-row, func(i int) sdf.Model { return log.Move(0, 5.4*(float64(i)+float64(row)/2-2), 4.6*float64(row)) })
	})
}

// ivy returns a climbing rose for a building's corner.
func ivy() sdf.Model {
	return sdf.Repeat(7, func(i int) sdf.Model {
		at, radius := sdf.V(2*pix.Wave(float64(i)*.3), -2*pix.Wave(float64(i)*.3), 4+4.8*float64(i)), 5-.4*float64(i)
		bloom := at.Add(sdf.Polar(110*pix.Hash(i, 0, 1), 25).Mul(radius + 1.6))
		return sdf.Group(models.Bough(models.Leaf, at, at, radius, i), sdf.Ball(1.3).In(models.Petal).With(sdf.Unlit).To(bloom))
	})
}

func greengrocer() sdf.Model {
	const half, stripe, counter = 31, 8.485, 14
	striped := func(p sdf.Vec) pix.Colour { return pix.Pick(pix.Fract(p.X/stripe/2), models.Red, pix.White) }
	crate := func(x float64, goods sdf.Model) sdf.Model {
		tray := sdf.Box(17, 13, 4).Cut(sdf.Box(14, 10, 4).At(0, 0, 2)).In(models.Wood.Shade(1))
		return sdf.Group(tray, sdf.Repeat(4, func(i int) sdf.Model {
			return goods.Move(float64(i%2)*7.4-3.7, float64(i/2)*6-3, 3)
		})).Roll(12).Move(x, 7, counter+2)
	}
	awning := sdf.Group(
		sdf.Box(8*stripe, 27, 1.6).Painted(striped),
		sdf.Repeat(8, func(i int) sdf.Model {
			return sdf.Egg(stripe/2, 1, 4.4).At((float64(i)-3.5)*stripe, 13, -1.6).Painted(striped)
		}))
	return sdf.Group(
		sdf.Box(2*half-4, 22, counter).At(0, 2, 0).Painted(weatherboard(models.Wood)),
		sdf.Box(2*half, 26, 2).At(0, 2, counter).In(models.Wood.Shade(1)),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Box(3, 3, 58).At(side*(half-1), -12, 0).In(models.Bark), sdf.Box(3, 3, 50).At(side*(half-1), 8, 0).In(models.Bark))
		}),
		awning.Roll(20).Move(0, -3, 54),
		crate(-19, models.Cabbage().Scale(.46)),
		crate(0, sdf.Ball(3.4).At(0, 0, 2.6).In(models.Red).With(sdf.Shiny)),
		crate(19, models.Pumpkin(models.Ripe).Scale(.44)),
		goods.Lantern(models.Iron).Scale(.8).Move(half+3, 9, 33),
		sdf.Blend(2, sdf.Egg(5.4, 5.4, 6).At(0, 0, 5), sdf.Cone(1.4, 3.4, 4).At(0, 0, 11)).In(models.Sand).Move(half+3, -2, 0))
}

func well() sdf.Model {
	const eave = 36
	wall := func(p sdf.Vec) pix.Colour { return models.Course(models.Stone, p.Turns()*80, p.Z, 8, 4.4) }
	roof := sdf.Prism(27, grid.V(-12, 0), grid.V(12, 0), grid.V(0, 11)).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.X) > 13 {
			return models.Wood
		}
		return models.Shingle(models.Tile, p.X, 12-math.Abs(p.Y))
	})
	return sdf.Group(
		sdf.Cylinder(12.5, 12).Cut(sdf.Cylinder(9, 20)).Painted(wall),
		sdf.Ring(11, 2.3).At(0, 0, 12).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Stone.Shade(1), p.Turns()*70, 7) }),
		sdf.Cylinder(9, 9.5).In(0x3a78b4).With(sdf.Unlit),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(2.8, 2.8, eave).At(side*11, 0, 0).In(models.Bark) }),
		sdf.Limb(sdf.V(-11, 0, 28), sdf.V(15, 0, 28), 1.4, 1.4).In(models.Wood),
		sdf.Cylinder(.6, 8).At(0, 0, 21).In(models.Sand), sdf.Cone(2.6, 3.4, 5).At(0, 0, 16).In(models.Wood),
		roof.Move(0, 0, eave))
}

func fingerpost() sdf.Model {
	arrow := func(c pix.Colour) sdf.Model {
		return sdf.Prism(2, grid.V(-8, -3.6), grid.V(9, -3.6), grid.V(13.5, 0), grid.V(9, 3.6), grid.V(-8, 3.6)).
			Painted(func(p sdf.Vec) pix.Colour {
				if math.Abs(p.Z) < .7 && math.Abs(p.Y-1) < 6.5 && pix.Fract(p.Y/5) < .72 {
					return models.Bark.Shade(-1)
				}
				return c
			}).Facing(sdf.V(0, 0, .8)).Move(2.6, 0, 0)
	}
	return sdf.Group(
		sdf.Box(2.4, 2.4, 33).Puff(.7).Painted(models.Grained(models.Bark)),
		arrow(models.Sand).Stretch(1, -1, 1).Turn(66).Move(0, 0, 27), arrow(models.Wood.Shade(1)).Turn(28).Move(0, 0, 17))
}

func hayrick() sdf.Model {
	return sdf.Group(sdf.Repeat(3, func(tier int) sdf.Model {
		radius := 14 - 3.2*float64(tier)
		return sdf.Group(
			sdf.Egg(radius, radius, 12-float64(tier)).Slice(sdf.V(0, 0, -1), 0).Painted(models.Grained(models.Straw)),
			sdf.Repeat(22, func(i int) sdf.Model {
				out := sdf.Polar(float64(i)*360/22, 0)
				wisp := out.Mul(radius + 1 + 1.6*pix.Hash(i, tier, 1)).Add(sdf.V(0, 0, -2*pix.Hash(i, tier, 2)))
				return sdf.Limb(out.Mul(radius-2).Add(sdf.V(0, 0, 5)), wisp, 1.6, .6).In(models.Straw).Facing(out.Add(sdf.V(0, 0, .8)))
			})).Move(0, 0, 1+9*float64(tier))
	}), sdf.Cylinder(1, 34).In(models.Bark))
}

func scarecrow() sdf.Model {
	const coat pix.Colour = 0x8c86a8
	face := sdf.Mark{At: sdf.V(6, 0, 0), Draw: func(float64) pix.Picture {
		return pix.Text(pix.Palette{'k': 0x7a3428}, ".k...k. kkk.kkk ....... k.k.k.k .kkkkk.")
	}}
	patched := func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Y-2) < 1.8 && math.Abs(p.Z-17) < 1.8 {
			return models.Gold
		}
		return coat
	}
	straw := func(from, towards sdf.Vec) sdf.Model {
		return sdf.Repeat(3, func(i int) sdf.Model {
			spread := 2.4 * float64(i-1)
			return sdf.Limb(from, from.Add(towards).Add(sdf.V(0, spread*towards.Z/5, spread*towards.Y/5)), 1.2, .6).In(models.Straw)
		})
	}
	return sdf.Group(
		sdf.Cylinder(1.4, 20).In(models.Bark),
		sdf.Blend(2, sdf.Cone(6, 3.4, 13).At(0, 0, 13), sdf.Limb(sdf.V(0, -11, 24), sdf.V(0, 11, 24), 2.4, 2.4)).Painted(patched),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(straw(sdf.V(0, side*12, 24), sdf.V(0, side*5, 0)), straw(sdf.V(2, side*2.6, 14), sdf.V(0, 0, -5)))
		}),
		sdf.Ring(3, 1.4).At(0, 0, 27).In(models.Red),
		sdf.Group(
			sdf.Egg(6.2, 6.8, 5.6).In(models.Ripe).With(sdf.Soft).Marked(face),
			models.BrimmedHat(models.Straw, models.Bark, 14).Scale(.66),
		).Pitch(-16).Roll(8).Move(0, 0, 33),
	).Roll(-5).Scale(.9).Turn(52)
}
