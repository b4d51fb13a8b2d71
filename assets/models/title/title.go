// Package title is the recipe for the title screen's sheet. The game decodes it before its first
// frame, so it stays small.
package title

import (
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/vista"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip {
	one := func(name string, draw func() pix.Picture) pix.Clip {
		return pix.Flat(name, 1, func(int) pix.Picture { return draw() })
	}
	cam := sdf.Camera{Yaw: 14, Pitch: 14, Zoom: 1.45}
	return slices.Concat(cards(), []pix.Clip{
		one("logo", logo), one("far", vista.Mountains), one("hills", vista.Hills), one("near", vista.Hedge), one("road", vista.Road),
		pix.Flat("cloud", 4, vista.Cloud),
		cam.Loop("horse/walk", 1, 8, func(phase float64) sdf.Model {
			return models.LazyHorse().Model(models.Gait{Phase: phase, Stride: 1, Stoop: .12, Look: 8}).Scale(1.08)
		}),
		cam.Loop("hunter/walk", 1, 8, func(phase float64) sdf.Model {
			pose := models.Walk(phase)
			pose.Look, pose.Nod = 38, 0
			return models.Hunter().Model(pose).Scale(.95)
		}),
	})
}
