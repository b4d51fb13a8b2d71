package farm

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
)

// ways are the buildings that lead to other scenes. Both face +Y.
func ways(cam sdf.Camera) []pix.Clip {
	return []pix.Clip{cam.Still("cave-mouth", caveMouth()), cam.Loop("frontier-post", 1, 4, frontierPost)}
}

// caveMouth is a timbered adit in a mossy crag, on two cells by two.
func caveMouth() sdf.Model {
	stone := func(p sdf.Vec) pix.Colour {
		if p.Z > 30+22*p.Noise(9) {
			return models.Mottled(models.Grass, 4)(p)
		}
		return models.Mottled(models.Stone, 5)(p)
	}
	crag := sdf.Blend(2, models.Boulder(31, 3).At(0, -2, 6), models.Boulder(24, 1).At(-4, -4, 26), models.Boulder(15, 2).At(20, 12, 0), models.Boulder(13, 4).At(-24, 16, 0))
	beam := models.Grained(models.Wood)
	return sdf.Group(
		crag.Cut(sdf.Box(26, 40, 34).At(0, 38, 0)).Painted(stone),
		sdf.Box(25, 14, 33).At(0, 20, 0).In(0x281a34).With(sdf.Unlit),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Box(5, 8, 34).At(side*14, 27, 0).Painted(beam), sdf.Box(1.4, 14, 2).At(side*6, 32, 0).In(models.Steel))
		}),
		sdf.Box(40, 12, 6).At(0, 26, 33).In(models.Wood), sdf.Box(18, 3, 1).At(0, 35, 0).In(models.Bark),
		goods.Lantern(models.Iron).Scale(.8).Move(19, 33, 20), goods.Pick(models.Steel).Scale(.7).Pitch(40).Move(-5, 33.4, 33),
		goods.Crystals(0x70d8f0).Scale(.7).Move(32, 24, 0))
}

// frontierPost is a map on two legs under a flag, on one cell.
func frontierPost(phase float64) sdf.Model {
	chart := sdf.Box(24, 2.6, 17).Painted(func(p sdf.Vec) pix.Colour {
		switch land := sdf.V(p.X, 0, p.Z*1.3-11); {
		case math.Abs(p.X) > 10.4 || math.Abs(p.Z-8.5) > 7:
			return models.Cream
		case land.Sub(sdf.V(3, 0, 1)).Len() < 2:
			return models.Red
		case land.Len() < 3+8*p.Noise(4):
			return models.Grass
		}
		return models.Water
	}).With(sdf.Unlit)
	return sdf.Group(chart.Move(0, 1.4, 13), sdf.Box(30, 6, 2.4).At(0, 0, 30).In(models.Blue),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Box(3, 3, 30).At(side*13, 0, 0).Painted(models.Grained(models.Bark))
		}),
		towns.Pennant(models.Red, 20, phase).Move(-13, 0, 31)).Turn(-22)
}
