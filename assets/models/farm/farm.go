// Package farm is the recipe for the Farm's common sheet: what any town may show.
package farm

import (
	"slices"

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
	return slices.Concat(terrain(), hunterClips(cam), props(cam), ways(cam),
		crops(front), giants(front), marks(), forage(front), debris(front), fixtures(cam), railway(cam), decoration(), bunting())
}

func terrain() []pix.Clip {
	var clips []pix.Clip
	for _, layer := range []ground.Layer{
		{Name: "field", Period: 2, Angular: true, Paint: ground.Fallow(0xc8a070)},
		{Name: "soil", Period: 2, Angular: true, Paint: ground.Furrows(0x9c6c48)},
		{Name: "wet", Period: 2, Angular: true, Paint: ground.Furrows(0x624238)},
	} {
		clips = append(clips, layer.Clip(grid.Farm))
	}
	return clips
}
