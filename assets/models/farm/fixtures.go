package farm

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func fixtures(cam sdf.Camera) []pix.Clip {
	const loop = 6
	clips := []pix.Clip{
		fence(cam, "fixture/fence"), pix.Pictures("fixture/paving", flat(paving)),
		cam.Still("fixture/lamp", goods.GardenLamp().Turn(-45)), cam.Still("fixture/statue", goods.Statue().Turn(-15)),
	}
	for _, machine := range goods.Machines() {
		clips = append(clips, cam.Clip("fixture/"+machine.ID, 1, 1+loop, func(frame int) sdf.Model {
			return machine.Model(frame > 0, float64(max(0, frame-1))/loop).Turn(-25)
		}))
	}
	return clips
}

func railway(cam sdf.Camera) []pix.Clip {
	clips := []pix.Clip{cam.Loop("train/engine", 1, 4, goods.Engine), cam.Loop("train/coach", 1, 4, goods.Coach), pix.Pictures("rail/x", flat(track))}
	for _, c := range goods.Carriages() {
		clips = append(clips, cam.Loop("train/"+c.ID, 1, 2, c.Model))
	}
	return clips
}

// flat returns one cell of ground. Its painter is given a point in cells from the centre.
func flat(paint func(at grid.Vec) pix.Colour) pix.Picture {
	half := grid.Farm.Project(grid.V(1, 0))
	return pix.Draw(image.Rectangle{Min: half.Mul(-1).Round(), Max: half.Round()}, func(x, y int) pix.Colour {
		across, down := (float64(x)+.5)/half.X, (float64(y)+.5)/half.Y
		if math.Abs(across)+math.Abs(down) > 1 {
			return pix.Clear
		}
		return paint(grid.V(down+across, down-across).Mul(.5))
	})
}

func paving(at grid.Vec) pix.Colour {
	const slab pix.Colour = 0xd8ccc0
	x, y := pix.Fract(2*at.X), pix.Fract(2*at.Y)
	switch {
	case max(x, y) > .9:
		return slab.Shade(-3)
	case max(x, y) > .8:
		return slab.Shade(-1)
	case min(x, y) < .09:
		return slab.Shade(1)
	}
	return pix.Pick(pix.Hash(pix.Floor(2*at.X), pix.Floor(2*at.Y), 2), slab, 0xc8c0c4, 0xe0ccb0)
}

func track(at grid.Vec) pix.Colour {
	const ballast, pixel = pix.Colour(0xa0949c), 1.0 / 24
	gauge := goods.Gauge / sdf.CellSize(grid.Farm)
	grit := pix.Hash(pix.Floor((at.X-at.Y)*12), pix.Floor((at.X+at.Y)*12), 1)
	rail, sleeper := pix.Floor((at.Y-math.Copysign(gauge, at.Y))/pixel), pix.Fract(at.X*3)
	switch {
	case rail >= -2 && rail <= 1:
		return [...]pix.Colour{0xf0f4f8, models.Steel, models.Iron, models.Iron.Shade(-1)}[rail+2]
	case math.Abs(at.Y) < .42 && sleeper < .5:
		return pix.Pick(sleeper*2, models.Wood, models.Bark, models.Bark, models.Bark.Shade(-2))
	case math.Abs(at.Y) > .44+.08*grit:
		return pix.Clear
	}
	return pix.Pick(grit, ballast.Shade(-1), ballast, ballast, ballast, ballast.Shade(1))
}

// noticeBoard is roofed, and has notes pinned to its +Y side.
func noticeBoard() sdf.Model {
	note := func(c pix.Colour, x, z, tilt float64) sdf.Model {
		paper := sdf.Box(6.4, 1, 8.6).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.X) < 2 && p.Z > 1 && p.Z < 6 && pix.Fract(p.Z/2.4) > .55 {
				return 0x9c8c98
			}
			return c
		})
		return sdf.Group(paper, sdf.Ball(1).At(0, 1, 8).In(models.Red)).With(sdf.Unlit).Pitch(tilt).Move(x, 1.6, z)
	}
	roof := goods.Cutout(33, -6, 0, 6, 0, 0, 6).Painted(func(p sdf.Vec) pix.Colour { return models.Shingle(0x3f9580, p.Y, p.Z*1.4) }).Turn(90)
	return sdf.Group(goods.Strew(sdf.Box(3, 3.4, 35).In(models.Bark), sdf.V(-13.5, 0, 0), sdf.V(13.5, 0, 0)),
		sdf.Box(26, 2, 22).At(0, 0, 10).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(models.Wood, p.Z, 5.5) }),
		note(pix.White, -8, 17, -6), note(0xffe488, 0, 13, 4), note(0xffc8d4, 7.4, 18, 8), roof.Move(0, -1, 34))
}
