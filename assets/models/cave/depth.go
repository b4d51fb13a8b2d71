package cave

import (
	"image"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// depth is the look of one part of the Cave. Solid rock is bright and outlined, its core is nearly
// black, and everything behind has another hue and little contrast.
type depth struct {
	id string
	// stones is how many fit across and down one repeat of the rock.
	stones                        image.Point
	rock, turf, core, wall, plank pix.Colour
	// gloom and haze are the far distance at its darkest and its brightest.
	gloom, haze pix.Colour
	// fall is what pours down in the distance.
	fall pix.Colour
	// floor and hanging return the variants of small decoration, and landmarks those of the large.
	floor, hanging func() []pix.Picture
	landmarks      func() []sdf.Model
	lamp           func(phase float64) pix.Picture
}

func depths() []depth {
	return []depth{
		{
			id: "mine", stones: image.Pt(5, 8),
			rock: 0xd49c60, turf: 0xa8cc58, core: 0x40282c, wall: 0x343c5c, plank: 0xe0a860,
			gloom: 0x2c3050, haze: 0x587088, fall: 0x88a4b4,
			floor: mineFloor, hanging: mineHanging, landmarks: mineLandmarks, lamp: postLamp,
		},
		{
			id: "grotto", stones: image.Pt(6, 6),
			rock: 0x84b8d4, turf: 0x78f0b8, core: 0x182040, wall: 0x383474, plank: 0xe0b884,
			gloom: 0x2c2864, haze: 0x347c94, fall: 0x60b4c4,
			floor: grottoFloor, hanging: grottoHanging, landmarks: grottoLandmarks, lamp: bellLamp,
		},
		{
			id: "embers", stones: image.Pt(8, 4),
			rock: 0xa498b8, turf: 0xecdcd4, core: 0x22182c, wall: 0x58243c, plank: 0xd8a878,
			gloom: 0x401c38, haze: 0x98403c, fall: 0xd8683c,
			floor: embersFloor, hanging: embersHanging, landmarks: embersLandmarks, lamp: brazier,
		},
	}
}
