package road

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// marks are the badges at the end of the forecast. Each fate has its own outline and its own sign.
func marks() []pix.Clip {
	const red, amber, purple, green pix.Colour = 0xe03c40, 0xf08820, 0x8c38a8, 0x38a050
	badge := func(c pix.Colour, corners ...grid.Vec) pix.Picture { return polygon(grid.Vec{}, 12, c, corners...) }
	mark := func(fate string, back pix.Picture, sign string) pix.Clip {
		back = back.Ringed(white).Ringed(func(pix.Colour) pix.Colour { return pix.Ink })
		return pix.Pictures("mark/"+fate, pix.Stack(back, pix.Text(pix.Palette{'w': pix.White, 'y': models.Gold}, sign)))
	}
	v := grid.V
	return []pix.Clip{
		mark("arrived", badge(green, v(0, -10), v(10, -1), v(8, -1), v(8, 8), v(-8, 8), v(-8, -1), v(-10, -1)),
			".......... .ww....ww. wwww..wwww wwwwwwwwww wwwwwwwwww .wwwwwwww. ..wwwwww.. ...wwww... ....ww...."),
		mark("circling", disc(9, 9, models.Blue),
			"...wwww..w .wwwwwwwww .ww....www ww....wwww ww........ ww........ ww......ww .ww....ww. .wwwwwwww. ...wwww..."),
		mark("wrong-gate", star(grid.Vec{}, 8, 11, 7.6, 0, red),
			"ww....ww www..www .wwwwww. ..wwww.. ..wwww.. .wwwwww. www..www ww....ww"),
		mark("dead-zone", badge(purple, v(0, -11), v(11, 0), v(0, 11), v(-11, 0)),
			"..wwwwww.. .wwwwwwww. wwwwwwwwww w...ww...w w...ww...w wwwwwwwwww .www..www. ..wwwwww.. ..w.ww.w.."),
		mark("obstacle", badge(amber, v(0, -11), v(11, 8), v(-11, 8)), ".. ww ww ww ww ww ww .. ww ww"),
		mark("gap", badge(red, v(-8, -8), v(8, -8), v(8, 8), v(-8, 8)),
			".....ww..... .....ww..... ...wwwwww... ....wwww.... .....ww..... ............ wwww....wwww wwww....wwww www......www ww........ww"),
		mark("edge", badge(red, v(-11, -8), v(11, -8), v(0, 11)),
			"...ww... ...ww... ...ww... wwwwwwww .wwwwww. ..wwww.. ...ww... ........ ........ ........"),
		mark("wolf", badge(0x585c84, v(-9, -11), v(-3, -6), v(3, -6), v(9, -11), v(10, 2), v(0, 10), v(-10, 2)),
			"yy........yy yyyy....yyyy .yyy....yyy. ............ ...wwwwww... ...ww..ww... ....wwww.... .....ww....."),
	}
}
