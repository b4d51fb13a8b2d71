package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

func decoration() []pix.Clip {
	palette := pix.Palette{
		'l': models.Sprig.Shade(1), 'g': models.Leaf, 'd': models.Leaf.Shade(-2), 'b': models.Bark, 'n': models.Wood,
		'w': pix.White, 'f': 0xc8f0f4, 's': models.Water.Shade(-1), 'p': models.Petal, 'y': 0xffd84a, 'o': models.Ripe, 'k': pix.Ink,
	}
	drawn := func(name string, lift int, frames ...string) pix.Clip {
		return pix.Flat(name, len(frames), func(frame int) pix.Picture { return pix.Text(palette, frames[frame]).Move(0, -lift) })
	}
	return []pix.Clip{
		pix.Flat("tuft", 4, func(variant int) pix.Picture { return models.Tuft(models.Grass, variant) }),
		pix.Flat("flower", 9, flowers),
		pix.Flat("pebble", 4, models.Pebble),
		pix.Flat("smoke", 5, smoke),
		drawn("reed", 7,
			"....l...... ...nb...... ...nb...l.. ...bb..nb.. ...bb..nb.. l...g..bb.. l...g...g.. .g..g..g..l .g..g..g.l. .gl.g.lg.g. ..g.gl.g.g. ..g.dg.dg.. ..dgdg.dg.. ...dddddd..",
			"......l.. .....nb.. .....nb.. .l...bb.. .l...g... ..g..g..l ..g..g.l. l.g.lg.g. .gg.gg.g. .gd.gdg.. ..dgddg.. ..ddddd..",
			"..l...... ..l....l. ..g...l.. l.g...g.. l..g.lg.. .g.g.g..l .g.g.g.l. .g.dgg.g. ..gdgdg.. ..dgddg.. ..ddddd.."),
		drawn("lily", 0,
			"...lllll... .llgggg.... lggggg..gg. gggggggggg. .dgggggggds ..sdddddss.",
			".....w..... ...pwpwp... ..lppyppl.. .lggpppggl. lgggggggggg .dggg..ggds ..sdd..dss.",
			"..lll....... lgg.gg...... dggggd..lll. .sdds..lg.gg .......dgggd ........sds."),
		drawn("ripple", 0, "fff", "..www.. ff...ff", "...fwf... .ff...ff. f.......f", "......... .f.....f. f.......f"),
		drawn("butterfly", 0,
			"yy...yy yyy.yyy .yykyy. .ookoo. .o...o.", ".y...y. .yy.yy. ..yky.. ..oko.. .......",
			"...y... ..yyy.. ...k... ...k... .......", "....... ....... .yykyy. yyokoyy .o...o."),
	}
}

func smoke(frame int) pix.Picture {
	age := float64(frame)
	radius := 2 + age*.95
	return pix.Stack(
		pix.Puff(pix.White, grid.V(age*.7, -age*.4), radius*.85),
		pix.Puff(pix.White, grid.V(-age*.5, age*.2), radius),
	).Tint(func(c pix.Colour) pix.Colour { return c.Alpha(.92 - .15*age) })
}

// flowers returns a lone flower or, for two variants in three, a clump of one kind.
func flowers(variant int) pix.Picture {
	one := models.Flower(variant * 5)
	if variant%3 == 0 {
		return one
	}
	return pix.Stack(one.Move(2+variant%4, -3), models.Tuft(models.Grass, variant), one.Flip().Move(-7, variant%3-2), one.Move(variant%5-1, 5))
}
