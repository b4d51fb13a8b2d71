package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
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
	return goods.Studs(goods.Bead(c, radius), n, size).Turn(-45).To(centre)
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
