// Package farm is the recipe for the farm's sheet.
package farm

import (
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/ground"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip {
	cam := sdf.CameraFor(grid.Farm)
	// front looks along -Y, at the side that small things show.
	front := cam
	front.Yaw = 0
	return slices.Concat(terrain(), people(cam), animals(cam), buildings(cam), props(cam), plants(cam),
		crops(front), forage(front), debris(front), fixtures(cam), railway(cam), decoration())
}

func terrain() []pix.Clip {
	var clips []pix.Clip
	for _, layer := range []ground.Layer{
		{Name: "grass", Period: 8, Base: true, Paint: ground.Turf(models.Grass)},
		{Name: "meadow", Period: 3, Paint: ground.Lush(0x6fb04e)},
		{Name: "path", Period: 3, Paint: ground.Trodden(0xe8c68a)},
		{Name: "field", Period: 2, Angular: true, Paint: ground.Fallow(0xc8a070)},
		{Name: "bank", Period: 2, Paint: ground.Shore(0xf0dca4)},
		{Name: "water", Period: 3, Paint: ground.Shallows(models.Water)},
		{Name: "deep", Period: 2, Paint: ground.Depths(0x4498cc)},
		{Name: "soil", Period: 2, Angular: true, Paint: ground.Furrows(0x9c6c48)},
		{Name: "wet", Period: 2, Angular: true, Paint: ground.Furrows(0x624238)},
	} {
		clips = append(clips, layer.Clip(grid.Farm))
	}
	return clips
}
