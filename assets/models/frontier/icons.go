package frontier

import (
	_ "embed"

	"homeward/assets/models"
	"homeward/assets/models/pix"
)

//go:embed icons.txt
var drawings string

// icons is the signs that are too small to model.
func icons() (clips []pix.Clip) {
	for name, drawing := range models.Drawings(drawings) {
		clips = append(clips, pix.Pictures(name, drawing.Outlined()))
	}
	return clips
}
