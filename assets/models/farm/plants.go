package farm

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

func plants(cam sdf.Camera) []pix.Clip {
	return []pix.Clip{
		cam.Still("oak", models.Oak(models.Leaf, 1), models.Oak(0x6cac3a, 5).Scale(.92),
			sdf.Group(models.Oak(0x489c48, 3), studs(models.Red, 2.2, 9, sdf.V(0, 0, 37), sdf.V(31, 31, 30)))),
		cam.Still("pine", models.Pine(models.Needle, 1), models.Pine(0x2f7f64, 2).Scale(1.1), models.Pine(0x419458, 3).Scale(.86)),
		cam.Still("blossom", models.Oak(models.Petal, 2), models.Oak(0xeca0b8, 6).Scale(.9)),
		cam.Still("bush", models.Bush(models.Leaf, 1),
			sdf.Group(models.Bush(0x489c50, 2), studs(models.Petal.Shade(1), 1.6, 8, sdf.V(0, 0, 3), sdf.V(17, 17, 16))).Scale(.9),
			sdf.Group(models.Bush(models.Leaf, 3), studs(pix.White, 1.3, 9, sdf.V(0, 0, 3), sdf.V(17, 17, 16)))),
		cam.Still("rock", models.Rock(1), models.Rock(2), models.Rock(5).Scale(.85)),
		cam.Still("stump", stump(1), sdf.Group(stump(2), models.Blade(models.Sprig, 9, 5, 30).Turn(-45).Move(4, -4, 7))),
	}
}

// studs returns n fruits or flowers spread over the side of an ellipsoid that the camera sees.
func studs(c pix.Colour, radius float64, n int, centre, size sdf.Vec) sdf.Model {
	const goldenAngle = 137.5
	return sdf.Repeat(n, func(i int) sdf.Model {
		spot := sdf.Polar(float64(i)*goldenAngle, 0).Mul(math.Sqrt((float64(i) + .5) / float64(n)))
		out := sdf.Polar(45+56*spot.X, 28+36*spot.Y)
		return sdf.Ball(radius).In(c).With(sdf.Shiny).Facing(sdf.V(0, 0, .5)).To(centre.Add(sdf.V(out.X*size.X, out.Y*size.Y, out.Z*size.Z)))
	})
}

func stump(seed int) sdf.Model {
	const height = 10
	return models.Trunk(7, 20, seed).Slice(sdf.V(0, 0, 1), height).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z > height-.2 && p.Radius() < 6 {
			return pix.Pick(pix.Fract(p.Radius()/3), models.Wood, models.Sand, models.Sand)
		}
		return models.Grained(models.Bark)(p)
	})
}

// bed returns a plant at each of some places in a cell.
func bed(plant sdf.Model, places ...sdf.Vec) sdf.Model {
	return sdf.Repeat(len(places), func(i int) sdf.Model { return plant.To(places[i]) })
}

func crops(cam sdf.Camera) []pix.Clip {
	three := []sdf.Vec{{X: -7, Y: -7}, {X: 9, Y: -4}, {X: -3, Y: 9}}
	rosette := func(c pix.Colour, leaves int, long, wide, lean float64) sdf.Model {
		return models.Around(leaves, models.Blade(c, long, wide, lean))
	}
	crop := func(name string, tag, leaf pix.Colour, growing, ripe sdf.Model) pix.Clip {
		mound := sdf.Group(sdf.Egg(3.8, 3.8, 2.4).In(models.Earth), sdf.Ball(1.3).At(0, 0, 2.4).In(models.Cream).With(sdf.Unlit))
		label := sdf.Group(sdf.Cylinder(.7, 6).In(models.Wood), sdf.Box(1.6, 5, 3.6).At(0, 0, 5).In(tag).With(sdf.Unlit)).Turn(45)
		shoot := sdf.Group(sdf.Cylinder(.7, 4).In(leaf), rosette(leaf.Shade(1), 2, 5.4, 3.8, 58).Turn(-45).Move(0, 0, 3))
		return cam.Still("crop/"+name, sdf.Group(bed(mound, three...), label.Move(-11, 4, 0)), bed(shoot, three...), growing, ripe)
	}
	vine := sdf.Group(rosette(models.Leaf, 5, 13, 8, 76).Move(0, 0, 1), sdf.Curve(sdf.V(0, 0, 2), sdf.V(-6, 6, 16), sdf.V(-10, 10, 8), .7, .6).In(models.Sprig))
	berryBush := sdf.Group(rosette(models.Leaf, 7, 12, 7, 62), rosette(models.Sprig, 4, 12, 6, 28))
	return []pix.Clip{
		crop("turnip", 0xd884cc, models.Sprig,
			bed(rosette(models.Sprig, 4, 10, 4.6, 32), three...),
			bed(models.Turnip().Scale(.86).Move(0, 0, 3.4), three...)),
		crop("wheat", models.Straw, 0x74b848, wheat(0x8cc44c, 13), wheat(0xf4bc40, 23)),
		crop("cabbage", 0xd4ecb0, 0x5cb880,
			sdf.Group(rosette(0x44a068, 6, 10, 7, 62), rosette(0x74c47c, 3, 8, 6, 24)),
			models.Cabbage().Scale(1.2)),
		crop("strawberry", models.Red, models.Leaf,
			sdf.Group(berryBush, studs(pix.White, 1.6, 5, sdf.V(0, 0, 6), sdf.V(8, 8, 6))).Scale(.9),
			sdf.Group(berryBush.Move(-2, -2, 2), bed(models.Strawberry().Scale(.58).Pitch(-18).Roll(-18), sdf.V(11, -3, 8), sdf.V(-3, 11, 8), sdf.V(9, 9, 5)))),
		crop("pumpkin", models.Ripe, models.Leaf,
			sdf.Group(vine, models.Pumpkin(0xa8cc58).Scale(.48).Move(4, 4, 2)),
			sdf.Group(vine.Scale(1.2).Move(-1, -1, 0), models.Pumpkin(models.Ripe).Scale(1.1).Move(1, 1, 0))),
	}
}

func wheat(c pix.Colour, height float64) sdf.Model {
	const rows = 4
	return sdf.Repeat(rows*rows, func(i int) sdf.Model {
		luck := func(n int) float64 { return pix.Hash(i, n, 3) - .5 }
		return models.Ear(c, sdf.V(2+4*luck(0), -2+4*luck(1), height*(1+.3*luck(2)))).
			Move(6.6*(float64(i%rows)-1.5)+3*luck(3), 6.6*(float64(i/rows)-1.5)+3*luck(4), 0)
	})
}

// forage is ringed in white, so that what can be picked stands out from the scenery.
func forage(cam sdf.Camera) []pix.Clip {
	find := func(name string, m sdf.Model) pix.Clip {
		return pix.Clip{Name: "forage/" + name, Facings: 1, Frames: 1, Draw: func(_, _ int) pix.Sprite {
			s := cam.Render(m)
			s.Body = s.Body.Ringed(func(pix.Colour) pix.Colour { return pix.White.Alpha(.85) })
			return s
		}}
	}
	burr := sdf.Group(sdf.Ball(4.4).In(0xb8c84c), studs(0xd0dc68, 1, 22, sdf.Vec{}, sdf.V(5, 5, 5))).Move(0, 0, 4)
	return []pix.Clip{
		find("mushroom", sdf.Group(models.Mushroom().Pitch(-10).Roll(-10).Move(-2, 1, 0), models.Mushroom().Scale(.58).Move(8, -4, 0))),
		find("berries", sdf.Group(models.Bush(0x62b058, 4).Scale(.6), studs(models.Berry, 2.5, 6, sdf.V(0, 0, 3), sdf.V(11, 11, 11)))),
		find("herb", models.Herb()),
		find("chestnut", sdf.Group(burr.Move(-6, -3, 0), models.Chestnut().Scale(.8).Move(5, -3, 0), models.Chestnut().Scale(.7).Roll(20).Move(-1, 6, 0))),
	}
}
