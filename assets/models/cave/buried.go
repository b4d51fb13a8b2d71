package cave

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// buried is what lies deep in thick rock. It is dim, so that nobody tries to dig it out.
func (d depth) buried() pix.Clip {
	const bone = models.Cream
	flat := func(art string) pix.Picture { return pix.Text(pix.Palette{'b': bone}, art).Bevelled() }
	modelled := func(m sdf.Model) pix.Picture { return figure(m).Centred() }
	knuckles := sdf.Pair(func(end float64) sdf.Model {
		return sdf.Pair(func(side float64) sdf.Model { return sdf.Ball(2.2).At(end*8, 0, side*1.6).In(bone) })
	})
	finds := []pix.Picture{
		ammonite(bone), geode(0xc078f8),
		flat(`
			...........b..b.........
			........b..b..b...bbb...
			bb...b..b..b..b..bbbbbb.
			.bb..b..b..b..b..bbb.bbb
			..bbbbbbbbbbbbbbbbbbbbbb
			.bb..b..b..b..b..bbbb...
			bb...b..b..b..b..bbbbbb.
			........b..b..b...bbb...
			...........b..b.........`),
		modelled(sdf.Group(goods.Rod(sdf.V(-8, 0, 0), sdf.V(8, 0, 0), 1.5, bone), knuckles).Pitch(-28)),
		modelled(sdf.Blend(2, sdf.Cylinder(3.6, 12), sdf.Egg(7, 3.6, 3.4).At(4, 0, 1.4)).Slice(sdf.V(0, 0, -1), 0).In(models.Wood).Pitch(24)),
		modelled(sdf.Ring(5.6, 1.5).Slice(sdf.V(0, 1, 0), 3.6).In(models.Steel).Roll(-90).Pitch(20)),
		modelled(sdf.Blend(2, sdf.Egg(6, 6, 7), sdf.Cone(2, 4, 6).At(0, 0, 5)).Painted(goods.Banded(goods.Copper, bone, -1, 1.4)).Pitch(-55)),
		modelled(goods.Crystals(0x50d0e8).Scale(.8).Pitch(30)),
	}
	return pix.Flat("buried", len(finds), func(i int) pix.Picture {
		return finds[i].Tint(func(c pix.Colour) pix.Colour { return c.Mix(d.core.Mix(d.rock, .12), .62) }).
			Ringed(func(pix.Colour) pix.Colour { return d.core })
	})
}

// ammonite is a ribbed, coiled shell.
func ammonite(c pix.Colour) pix.Picture {
	return field(11, func(at grid.Vec) pix.Colour {
		turn := at.Angle()/(2*math.Pi) + .5
		switch coil := math.Log2(at.Len()/5.4) - turn; {
		case coil > 0:
			return pix.Clear
		case pix.Fract(coil) > .8 || pix.Fract(coil) < .08:
			return pix.Ink
		}
		return goods.Stripes(turn*26, c, c.Shade(-3))
	})
}

// geode is a stone split open on crystals in c.
func geode(c pix.Colour) pix.Picture {
	return field(11, func(at grid.Vec) pix.Colour {
		facet := pix.Hash(pix.Floor(at.Angle()*2.4), 0, 0)
		crystal := pix.Pick(facet, c, c.Shade(-2), pix.White)
		return pix.Pick(grid.V(at.X, at.Y*1.25).Len()/12+facet*.06, pix.Ink, pix.Ink, crystal, crystal, crystal, models.Cream, models.Stone, pix.Clear)
	})
}
