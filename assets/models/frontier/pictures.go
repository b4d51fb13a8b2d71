package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// subject is a model that faces +Y, to be pictured under an id.
type subject struct {
	id    string
	model sdf.Model
}

// pictures is what the menus show: everything that can be made, learned, won or chosen.
func pictures() []pix.Clip {
	const large, small = 28, 20
	var clips []pix.Clip
	add := func(group string, size int, subjects ...subject) {
		for _, s := range subjects {
			clips = append(clips, pix.Flat(group+"/"+s.id, 1, func(int) pix.Picture { return sdf.Camera{Pitch: 22, Zoom: 1}.Fit(s.model, size, size) }))
		}
	}
	for _, u := range roster() {
		add("project", large, subject{u.id, u.model(models.Red, beat{}).Turn(u.turn)})
	}
	for _, w := range works() {
		add("project", large, subject{w.id, w.model(0).Roll(12)})
	}
	add("project", large, buildings()...)
	add("project", large, subject{"farm", allotment()}, subject{"fields", models.Sheaf()}, subject{"trade", coins()}, subject{"study", flask(0x58b8f8)})
	add("tech", small, techs()...)
	add("victory", large, subject{"conquest", crossed(sword().Move(0, 0, -11))}, subject{"rail", locomotive()}, subject{"score", trophy()})
	stretch := func(name string, coats ...coat) pix.Clip {
		return pix.Flat("project/"+name, 1, func(int) pix.Picture {
			return pave(tracks(1<<2|1<<5), coats).Crop(image.Rect(-14, -12, 14, 12)).Outlined().Centred()
		})
	}
	return append(clips, stretch("road", verge, gravel), stretch("rail", ballast, sleepers, rails),
		chart("continent", func(p grid.Vec) float64 { return .72 - p.Len() }),
		chart("islands", func(p grid.Vec) float64 {
			return .27 - min(p.Sub(grid.V(-.45, -.35)).Len(), p.Sub(grid.V(.45, -.3)).Len(), p.Sub(grid.V(0, .45)).Len())
		}),
		chart("lakes", func(p grid.Vec) float64 {
			return min(p.Sub(grid.V(-.35, -.25)).Len(), p.Sub(grid.V(.4, .3)).Len()) - .36
		}))
}

// chart is a little map of a world's shape. Its land is where height, of a point in -1..1, is above 0.
func chart(id string, height func(grid.Vec) float64) pix.Clip {
	return pix.Pictures("shape/"+id, pix.Draw(image.Rect(-14, -11, 14, 11), func(x, y int) pix.Colour {
		h := height(grid.V(float64(x)/14, float64(y)/11)) + .3*(pix.Noise(float64(x+20)/4, float64(y+20)/4, 3)-.5)
		return pix.Pick(pix.Clamp(h*2+.4)*.99, deep, lagoon, beach, meadow, meadow, models.Leaf)
	}).Outlined())
}

func crossed(m sdf.Model) sdf.Model { return sdf.Group(m.Pitch(42), m.Pitch(-42).Move(0, 2.4, 0)) }

func trophy() sdf.Model {
	cup := sdf.Blend(1, sdf.Egg(7, 7, 10).At(0, 0, 19).Slice(sdf.V(0, 0, 1), 19).Cut(sdf.Ball(5.6).At(0, 0, 20)), sdf.Cylinder(1.6, 10), sdf.Cone(5, 1, 4).At(0, 0, 3))
	return sdf.Group(sdf.Group(cup.In(models.Gold), goods.Strew(sdf.Ring(3, 1).In(models.Gold).Roll(90), sdf.V(-8, 0, 15), sdf.V(8, 0, 15))).With(sdf.Shiny).Facing(sdf.V(0, 0, .6)),
		sdf.Box(12, 10, 3.4).In(models.Bark))
}

func buildings() []subject {
	const slate, brick pix.Colour = 0x6080c0, 0xc86448
	gate := sdf.Group(sdf.Box(24, 5, 12).Painted(models.Masonry(rampart)).Facing(sdf.V(0, 0, .5)), sdf.Egg(4, 3.2, 8.4).Slice(sdf.V(0, 0, -1), 0).In(models.Bark.Shade(-1)))
	return []subject{
		{"granary", sdf.Group(sdf.Cylinder(7, 11).Painted(models.Grained(models.Wood)), sdf.Box(4, 2, 7).At(0, 6.5, 0).In(models.Bark),
			sdf.Cone(9.5, .5, 9).At(0, 0, 11).Painted(models.Grained(models.Straw)))},
		{"barracks", sdf.Group(crossed(spear().Move(0, 0, -11).Scale(.7)), kiteShield(models.Red).Turn(90).Scale(1.35).Move(0, 5, 0))},
		{"library", sdf.Group(book(models.Red).Turn(14), book(models.Blue).Turn(-8).Move(0, 0, 5), book(models.Needle).Turn(24).Move(0, 0, 10))},
		{"harbour", anchor()},
		{"market", stall(models.Red).Turn(14)},
		{"walls", sdf.Group(gate, goods.Strew(battlement(7, 7, 16), sdf.V(-11, 0, 0), sdf.V(11, 0, 0))).Turn(12)},
		{"monument", sdf.Group(sdf.Box(15, 15, 2.4).In(models.Stone), sdf.Box(10, 10, 6).In(rampart),
			sdf.Box(6, 6, 28).Within(sdf.Cone(24, 0, 28)).Painted(goods.Banded(models.Cream, models.Gold, 22, 30))).Turn(30)},
		{"workshop", sdf.Group(anvil(), sdf.Group(pole(-4, 9, models.Wood), sdf.Box(8, 4, 4.4).At(0, 0, 8).In(steel)).Pitch(-55).Move(7, 0, 14))},
		{"aqueduct", sdf.Group(arches(), sdf.Curve(sdf.V(10, 0, 17), sdf.V(14, 0, 17), sdf.V(14, 0, 2), 1.8, 2.2).In(lagoon),
			goods.Rod(sdf.V(-9, 0, 17), sdf.V(10, 0, 17), 1.8, lagoon))},
		{"university", sdf.Group(cottage(24, 9, slate), tower(4.4, 18, slate).Move(0, 3, 0)).Turn(10)},
		{"castle", sdf.Group(battlement(12, 10, 22).Move(0, -4, 0), gate.Scale(.85).Move(0, 3, 0), goods.Strew(tower(3.8, 15, models.Tile), sdf.V(-11, 3, 0), sdf.V(11, 3, 0)))},
		{"observatory", sdf.Group(sdf.Cylinder(9, 9).Painted(models.Masonry(rampart)), sdf.Ball(8.6).At(0, 0, 9).Slice(sdf.V(0, 0, -1), -9).In(slate).With(sdf.Shiny),
			spyglass().Pitch(52).Move(3, 4, 14), sdf.Box(4, 2, 6).At(0, 8.4, 0).In(models.Bark))},
		{"bank", sdf.Group(sdf.Box(26, 12, 2.4).In(rampart), sdf.Box(20, 6, 13).At(0, -2, 0).In(gunmetal),
			sdf.Repeat(4, func(i int) sdf.Model { return sdf.Cylinder(1.7, 13).At(6.4*float64(i)-9.6, 4, 0).In(pix.White) }),
			goods.Cutout(11, -14, 13, 14, 13, 14, 15, 0, 22, -14, 15).In(models.Cream).Facing(sdf.V(0, 0, .5)), coin(3).Move(0, 6, 17))},
		{"factory", sdf.Group(goods.Cutout(10, -12, 0, 12, 0, 12, 14, 4, 10, 4, 14, -4, 10, -4, 14, -12, 10).In(brick).Facing(sdf.V(0, 0, .4)),
			goods.Strew(sdf.Box(3.4, 1, 4).In(spark).With(sdf.Unlit), sdf.V(-7.4, 5, 3), sdf.V(0, 5, 3), sdf.V(7.4, 5, 3)),
			sdf.Cone(3, 2.4, 21).At(-8, -2, 0).Painted(goods.Banded(brick, pix.White, 16, 18.4)), steam().Move(-7, -2, 23))},
	}
}

func steam() sdf.Model {
	return sdf.Blend(1, sdf.Ball(2.4), sdf.Ball(3.4).At(4.4, 0, 1.6), sdf.Ball(2.4).At(9, 0, 1.4)).In(pix.White)
}

// arches is a wall along X that stands on two.
func arches() sdf.Model {
	const count, span = 2, 9
	wall := sdf.Box(span*count+2, 3, 16)
	for i := range count {
		x := span * (float64(i) - .5)
		wall = wall.Cut(sdf.Limb(sdf.V(x, 0, 0), sdf.V(x, 0, 8), 3.6, 3.6))
	}
	return wall.Painted(models.Masonry(models.Sand)).Facing(sdf.V(0, 0, .4))
}

func book(cover pix.Colour) sdf.Model {
	return sdf.Box(17, 12, 5).Painted(func(p sdf.Vec) pix.Colour {
		if p.X > -6.4 && math.Abs(p.Z-2.5) < 1.4 {
			return models.Cream
		}
		return cover
	}).Facing(sdf.V(0, 0, .5))
}

func anchor() sdf.Model {
	const iron pix.Colour = 0x7c9cd0
	return sdf.Group(goods.Rod(sdf.Vec{}, sdf.V(0, 0, 18), 1.6, iron), sdf.Ring(2.6, 1.1).In(models.Gold).Roll(90).Move(0, 0, 21),
		goods.Rod(sdf.V(-6, 1, 14.5), sdf.V(6, 1, 14.5), 1.4, models.Wood), sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(8*side, 0, 0), sdf.V(9*side, 0, 6), 1.7, 1.4).In(iron), sdf.Cone(3, .2, 4.4).At(9*side, 0, 5).In(iron))
		})).With(sdf.Shiny)
}

func anvil() sdf.Model {
	return goods.Cutout(7, -7, 0, 7, 0, 7, 2, 3, 3.4, 3, 6, 9, 7.4, 9, 11, -13, 11, -9, 7.4, -3, 6, -3, 3.4, -7, 2).In(0x8088a8)
}
