package ui

import (
	_ "embed"

	"homeward/assets/models"
	"homeward/assets/models/pix"
)

//go:embed icons.txt
var drawings string

func icons() []pix.Clip {
	art := map[string]pix.Picture{}
	var clips []pix.Clip
	add := func(name string, p pix.Picture) { clips = append(clips, pix.Pictures(name, p.Bevelled().Outlined())) }
	for name, drawing := range models.Drawings(drawings) {
		art[name] = drawing
		if name == "pointer" {
			add(name, art[name].Move(2, 10)) // its pivot is the fingertip
		} else {
			add("icon/"+name, art[name])
		}
	}
	add("icon/rewind", art["fast"].Flip())
	add("icon/redo", art["undo"].Flip())
	add("icon/star-empty", art["star"].Tint(func(pix.Colour) pix.Colour { return 0x9a8890 }))
	return clips
}
