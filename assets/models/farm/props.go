package farm

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func props(cam sdf.Camera) []pix.Clip {
	return []pix.Clip{
		fence(cam, "fence/joined"), cam.Still("bridge/x", bridge()), cam.Still("bridge/y", bridge().Turn(90)),
		cam.Still("lamp", lamp()), cam.Still("board", noticeBoard().Turn(-15)),
	}
}

// fence returns a post with a frame for each mask of sides that have rails. The rails are made too
// long and then cropped to the cell, so that no outline shows where they meet the next post's.
func fence(cam sdf.Camera, name string) pix.Clip {
	long, reach := 2*sdf.CellSize(grid.Farm), int(grid.Farm.Project(grid.V(.5, 0)).X)
	cell := image.Rect(-reach, -100, reach, 100)
	return pix.Clip{Name: name, Facings: 1, Frames: 1 << grid.Farm.Sides(), Draw: func(_, mask int) pix.Sprite {
		model := models.Fence(0, false)
		for side := range grid.Farm.Sides() {
			if mask>>side&1 == 1 {
				model = sdf.Group(model, models.Rails(long).Move(long/2, 0, 0).Turn(90*float64(side)))
			}
		}
		s := cam.Render(model)
		return pix.Sprite{Body: s.Body.Crop(cell), Shadow: s.Shadow.Crop(cell)}
	}}
}

func bridge() sdf.Model {
	cell := sdf.CellSize(grid.Farm)
	deck := sdf.Box(cell+1, cell-2, 2.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(0xd8a468, p.X+cell/2, cell/6) })
	return sdf.Group(deck, sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(
			sdf.Box(cell, 2, 2).At(0, 0, 7).In(models.Wood),
			sdf.Pair(func(end float64) sdf.Model { return sdf.Box(2, 2, 10).Puff(.7).At(end*cell/2, 0, 0).In(models.Bark) }),
		).Move(0, side*(cell/2-1.5), 0)
	}))
}

func lamp() sdf.Model {
	const iron pix.Colour = 0x46606c
	return sdf.Group(
		sdf.Cone(5, 4, 4).In(models.Stone),
		sdf.Blend(2, sdf.Cone(2.8, 1.2, 10).At(0, 0, 3), sdf.Cylinder(1.3, 38), sdf.Ball(2).At(0, 0, 33)).In(iron),
		goods.Lantern(models.Iron).Scale(1.2).Move(0, 0, 36))
}
