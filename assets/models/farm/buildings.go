package farm

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func buildings(cam sdf.Camera) []pix.Clip {
	home := models.House{Length: 92, Depth: 56, Roof: models.Tile, Walls: models.Cream, Trim: 0x3f9580}
	cottage := models.House{Length: 86, Depth: 54, Roof: 0x4a7cc4, Walls: 0xfff0e4, Trim: 0xe2607c}
	return []pix.Clip{
		cam.Still("house", sdf.Group(home.Model(), woodpile().Move(home.Length/2+3, -14, 0), ivy().Move(home.Length/2, home.Depth/2, 0))),
		cam.Still("cottage", sdf.Group(cottage.Model().Turn(-90), ivy().Move(-cottage.Depth/2+2, cottage.Length/2, 0))),
		cam.Still("stall", stall()),
		cam.Loop("windmill", 1, 8, models.Windmill),
	}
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

func boards(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return models.Plank(c, p.Z, 4.6) }
}

func stall() sdf.Model {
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
		sdf.Box(2*half-4, 22, counter).At(0, 2, 0).Painted(boards(models.Wood)),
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
