package ui

import (
	_ "embed"
	"strings"

	"homeward/assets/models"
	"homeward/assets/models/pix"
)

// drawings holds the icons as text. A blank line parts them, and each one's first line is its name.
//
//go:embed icons.txt
var drawings string

func palette() pix.Palette {
	return pix.Palette{
		'k': pix.Ink, 'w': pix.White, 'c': models.Cream,
		'y': 0xffd23e, 'o': 0xf09a28, 'r': 0xea4f4c, 'R': 0xb83450, 'g': 0x68c648,
		'b': 0x5ab4ec, 'B': 0x3a7cc8, 's': 0xcdd6e2, 'S': 0x8e94b0,
		'n': models.Wood, 'N': models.Bark, 'f': models.Skin, 'F': 0xc9866c,
	}
}

func icons() []pix.Clip {
	art := map[string]pix.Picture{}
	var clips []pix.Clip
	add := func(name string, p pix.Picture) { clips = append(clips, pix.Pictures(name, p.Bevelled().Outlined())) }
	for drawing := range strings.SplitSeq(drawings, "\n\n") {
		name, rows, _ := strings.Cut(drawing, "\n")
		art[name] = pix.Text(palette(), rows)
		if name == "pointer" {
			add(name, art[name].Move(2, 10)) // its pivot is the fingertip
		} else {
			add("icon/"+name, art[name])
		}
	}
	add("icon/rewind", art["fast"].Flip())
	add("icon/star-empty", art["star"].Tint(func(pix.Colour) pix.Colour { return 0x9a8890 }))
	return clips
}
