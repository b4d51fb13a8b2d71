package frontier

import (
	"image"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func icons() []pix.Clip {
	palette := pix.Palette{
		'r': models.Red, 'p': 0xff9c88, 'd': models.Red.Shade(-1), 'g': 0x78c848, 'w': models.Wood, 'b': models.Bark,
		's': models.Steel, 'h': pix.White, 'i': 0x8890ac, 'k': models.Skin, 'e': pix.Ink, 'c': models.Cream, 'y': models.Gold, 'u': models.Blue,
	}
	icon := func(name, art string) pix.Clip { return pix.Pictures(name, pix.Text(palette, art).Outlined()) }
	cam := sdf.Camera{Pitch: 25, Zoom: 1}
	picture := func(name string, m sdf.Model) pix.Clip {
		return pix.Flat(name, 1, func(int) pix.Picture { return cam.Fit(m, 30, 30) })
	}
	return []pix.Clip{
		icon("icon/food", "....bgg.. ....bg... .rrrbrrr. rpprrrrrd rprrrrrrd rrrrrrrrd rrrrrrrdd .rrrrrdd. ..dd.dd.."),
		icon("icon/work", "hhhhhhhs. sssssssss ssssssssi iiiiiiii. ...wb.... ...wb.... ...wb.... ...wb.... ...wb...."),
		icon("icon/people", "..bbbbb.. .bbbbbbb. .bkkkkkb. .kekkkek. .kkkkkkk. ..kkpkk.. .uuuuuuu. uuuuuuuuu uuuuuuuuu"),
		icon("icon/city", ".....r..... ....rpr.... ...rprrr... ..rprrrrd.. .rprrrrrdd. rrrrrrrrddd .ccccccccc. .cuucccbbc. .cuucccbbc. .ccccccbbc."),
		icon("pip/food", "..g.. rrbrr prrrd rrrrd .rdd."),
		icon("pip/work", "hhhhs ssssi ..w.. ..w.. ..w.."),
		icon("task/going", "..h.. ..hh. hhhhh ..hh. ..h.."),
		icon("task/exploring", ".hhh. h...h ..hh. ..... ..h.."),
		icon("task/waiting", "hh.hh hh.hh hh.hh hh.hh"),
		icon("task/asleep", "hhhhh ...h. ..h.. .h... hhhhh"),
		icon("alert", "yyy yyy yyy yyy .y. ... yyy yyy"),
		picture("project/settler", settler().Model(models.Pose{}).Turn(60)),
		picture("project/scout", rider(0, 0).Turn(30)),
		picture("project/granary", sdf.Group(sdf.Cylinder(7, 11).Painted(models.Grained(models.Wood)), sdf.Box(4, 2, 7).At(0, 6.5, 0).In(models.Bark),
			sdf.Cone(9.5, .5, 9).At(0, 0, 11).Painted(models.Grained(models.Straw)))),
		picture("project/fields", models.Sheaf()),
	}
}

// fish is a frame of three fish that circle under the surface.
func fish(frame int) pix.Picture {
	const frames, count = 8, 3
	shoal := pix.Blank(image.Rect(-20, -14, 20, 14))
	for i := range count {
		turn := (float64(i) + float64(frame)/frames) / count
		body := pix.Text(pix.Palette{'o': 0xff9850, 'l': 0xffe0b8, 'e': pix.Ink}, "o..ooo. ooooeoo o..lll.").Ringed(func(pix.Colour) pix.Colour { return deep.Shade(-1).Alpha(.6) })
		if pix.Wave(turn) > 0 {
			body = body.Flip()
		}
		at := grid.V(10*pix.Wave(turn+.25), 6*pix.Wave(turn)).Round()
		shoal.Stamp(body, at.X, at.Y)
	}
	return shoal
}
