// Package farm is the recipe for the farm's sheet.
package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	return []pix.Clip{
		cam.Loop("hunter/walk", 4, 6, func(t float64) sdf.Model { return models.Hunter().Model(models.Walk(t)) }),
		cam.Loop("nari/idle", 4, 1, func(t float64) sdf.Model { return models.Nari().Model(models.Idle(t)) }),
		cam.Loop("bram/idle", 4, 1, func(t float64) sdf.Model { return models.Bram().Model(models.Idle(t)) }),
		cam.Loop("horse/walk", 8, 1, func(t float64) sdf.Model { return models.LazyHorse().Model(models.Gait{Phase: t, Stride: 1}) }),
		cam.Loop("wolf", 4, 1, func(t float64) sdf.Model { return models.Wolf(models.Gait{Phase: t, Stride: 1}) }),
		cam.Still("oak", models.Oak(models.Leaf, 1), models.Oak(models.Petal, 2), models.Pine(models.Needle, 1), models.Bush(models.Leaf, 1), models.Rock(1), models.Rock(2)),
		cam.Still("house", models.House{Length: 92, Depth: 56, Roof: models.Tile, Walls: models.Cream, Trim: 0x3f9580}.Model()),
		ground.Layer{Name: "path", Period: 1, Paint: func(s ground.Spot) pix.Colour {
			if s.Ragged(.08, 1) < 0 {
				return pix.Clear
			}
			return models.Sand
		}}.Clip(grid.Farm),
	}
}
