package cave

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func hud() []pix.Clip {
	mark := func(name, art string) pix.Clip {
		return pix.Pictures("mark/"+name, pix.Text(models.IconPalette(), art).Outlined())
	}
	arrow := func(degrees float64) sdf.Model {
		return unlit(goods.Cutout(1, 0, 10, 10, -1, 4, -1, 4, -9, -4, -9, -4, -1, -10, -1), pix.White).Pitch(degrees)
	}
	return []pix.Clip{
		pix.Pictures("hud/heart", heart(7, models.Red), heart(7, models.Red).Tint(hollow), solid(heart(7, gleam), gleam)),
		mark("hunter", "y.GGG.. yGGGGG. GGGGGGG .fkfkf. .fffff. ..rrr.."),
		mark("camp", "..GGG.. GGGGGGG o..y..o o.yyy.o o.....o ooooooo"),
		mark("chest", ".ryrry. rryrryr kkkyykk rryyyyr rryrryr"),
		mark("guardian", "..yyy.. .yywyy. yyyyyyy .BkBkB. .BBrBB. ..w.w.."),
		mark("exit", "...w... ..www.. .wwwww. wwwwwww ..www.. ..www.."),
		mark("gem", ".g. gwg .g."),
		mark("unseen", ".wwww. ww..ww ....ww ...ww. ..ww.. ...... ..ww.."),
		mark("way", "....y.... ....yy... yyyyyyy.. yyyyyyyy. yyyyyyyyy oooooooo. ooooooo.. ....oo... ....o...."),
		button("left", models.Iron, arrow(-90)), button("right", models.Iron, arrow(90)), button("down", models.Iron, arrow(180)),
		button("jump", models.Leaf, arrow(0)), button("swing", models.Tile, goods.Pick(pix.White).Scale(1.05).Pitch(35)),
	}
}

// hollow turns a heart's red into the dark of an empty one.
func hollow(c pix.Colour) pix.Colour {
	if c == models.Red.Edge() {
		return 0xb098a8
	}
	return 0x40304c
}

// heart is about twice its radius across.
func heart(radius float64, c pix.Colour) pix.Picture {
	return field(int(radius)+1, func(at grid.Vec) pix.Colour {
		p := grid.V(max(at.X, -at.X), at.Y).Mul(1 / radius)
		switch {
		case p.Sub(grid.V(.46, -.36)).Len() > .53 && (p.Y < -.2 || p.X+p.Y > .98 || p.X > .85):
			return pix.Clear
		case at.Mul(1/radius).Sub(grid.V(-.5, -.42)).Len() < .2:
			return pix.White
		case at.X+at.Y > radius*.62:
			return c.Shade(-1)
		}
		return c
	}).Ringed(func(pix.Colour) pix.Colour { return c.Edge() })
}

// button is a disc for a thumb, at rest and pressed.
func button(name string, c pix.Colour, symbol sdf.Model) pix.Clip {
	const radius, zoom = 26, 1.3
	return pix.Flat("touch/"+name, 2, func(pressed int) pix.Picture {
		face := grid.V(0, float64(2*pressed-1))
		disc := field(radius+2, func(at grid.Vec) pix.Colour {
			switch d := at.Sub(face).Len(); {
			case d < radius-2:
				return c.Shade(2 * pressed)
			case d < radius:
				return models.Cream
			case at.Sub(grid.V(0, 1)).Len() < radius:
				return models.Cream.Shade(-3)
			}
			return pix.Clear
		})
		return pix.Stack(disc.Outlined(), sdf.Camera{Zoom: zoom, Floating: true}.Render(symbol).Body.Centred().Move(0, int(face.Y)))
	})
}
