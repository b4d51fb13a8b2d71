// Package frontier is the recipe for the hex map's sheets.
package frontier

import (
	"slices"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// loopFrames is the length of most animations.
const loopFrames = 4

// Clips lists all but the Ground.
func Clips() []pix.Clip {
	// Lower than the map's own angle, so that faces and walls show.
	cam := sdf.CameraFor(grid.Frontier).Pitched(34)
	return slices.Concat(surfaces(), clouds(), scenery(cam), resources(cam), towns(cam), improvements(cam), halts(cam), ways(cam),
		units(cam), teamMarks(), effects(), pictures(), icons())
}

// spread returns a number in -1..1 that depends on its arguments alone.
func spread(i, seed int) float64 { return 2*pix.Hash(i, 31, seed) - 1 }
