package title

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
	"homeward/assets/models/vista"
	"homeward/world/grid"
)

// cards are the menu's dioramas, one for each scene.
func cards() []pix.Clip {
	card := func(name string, yaw, pitch float64, width int, model func() sdf.Model) pix.Clip {
		return pix.Flat("card/"+name, 1, func(int) pix.Picture { return sdf.Camera{Yaw: yaw, Pitch: pitch, Zoom: 1}.Fit(model(), width, 58) })
	}
	return []pix.Clip{
		card("farm", 45, 30, 96, farmCard), card("frontier", 0, 30, 96, frontierCard), card("road", 0, 30, 96, roadCard),
		card("cave", 0, 12, 84, caveCard), card("workshop", 45, 30, 84, workshopCard), card("journey", 0, 22, 160, journeyCard),
	}
}

// sod paints a block of land whose top is at Z=0.
func sod(top sdf.Paint) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if p.Z > -1.2-2*p.Noise(3) {
			return top(p)
		}
		return models.Mottled(models.Earth, 3)(p)
	}
}

func turf(p sdf.Vec) pix.Colour { return models.Mottled(0x98cc54, 5)(p) }

func farmCard() sdf.Model {
	plot := func(p sdf.Vec) pix.Colour {
		if p.X > 2 && p.X < 29 && math.Abs(p.Y) < 29 {
			return models.Plank(models.Earth, p.X, 7)
		}
		return turf(p)
	}
	return sdf.Group(
		sdf.Box(66, 66, 6).At(0, 0, -6).Painted(sod(plot)),
		vista.Hut(models.Tile).Scale(1.7).Move(-14, -16, 0),
		models.Oak(models.Petal, 2).Scale(.4).Move(-22, 24, 0),
		models.Pumpkin(models.Ripe).Scale(.62).Move(20, 21, 0), models.Pumpkin(models.Ripe).Scale(.5).Move(7, 21, 0),
		models.Cabbage().Scale(.55).Move(21, 4, 0), models.Cabbage().Scale(.55).Move(8, 4, 0),
		sdf.Repeat(12, func(i int) sdf.Model {
			return models.Ear(models.Gold, sdf.V(1, 0, 13)).Move(5+7*float64(i%4), -12-7*float64(i/4), 0)
		}))
}

func frontierCard() sdf.Model {
	const across = 31
	var corners []grid.Vec
	for i := range 6 {
		at := sdf.Polar(60*float64(i)+30, 0).Mul(across/math.Sqrt(3) - .7)
		corners = append(corners, grid.V(at.Y, at.X))
	}
	hex := func(column, row float64, top sdf.Paint, on sdf.Model) sdf.Model {
		land := sdf.Prism(7, corners...).At(3.5, 0, 0).Painted(func(p sdf.Vec) pix.Colour { return sod(top)(sdf.V(p.Z, p.Y, -p.X)) })
		return sdf.Group(land.Pitch(90), on).Move(column*across, row*across*math.Sqrt(3)/2, 0)
	}
	peak := sdf.Cone(15, 1, 30).Rough(6, 2).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick((p.Z+6*p.Noise(3))/42, 0x968fb0, pix.White)
	})
	pine := models.Pine(models.Needle, 1).Scale(.28)
	tower := sdf.Group(
		sdf.Cylinder(5.5, 17).In(models.Cream), sdf.Cone(7.5, 0, 11).At(0, 0, 16).In(models.Blue),
		sdf.Box(3, 2, 4).At(0, 5, 8).In(pix.Ink))
	town := sdf.Group(tower.Move(-6, -2, 0), vista.Hut(models.Tile).Turn(18).Move(4, 2, 0))
	flag := sdf.Group(sdf.Cylinder(.8, 20).In(models.Bark), sdf.Box(9, 1, 7).At(5, 0, 13).In(models.Red))
	sea := func(p sdf.Vec) pix.Colour { return models.Mottled(models.Water, 3)(p) }
	return sdf.Group(
		hex(-.5, -1, turf, peak), hex(.5, -1, turf, sdf.Group(pine.Move(-3, -5, 0), pine.Move(7, 2, 0))),
		hex(-1, 0, turf, sdf.Group(pine.Move(-6, 0, 0), pine.Move(4, 5, 0))), hex(0, 0, turf, town),
		hex(1, 0, func(sdf.Vec) pix.Colour { return 0xe4bc80 }, flag),
		hex(-.5, 1, turf, nil), hex(.5, 1, sea, nil).Move(0, 0, -1.5))
}

func roadCard() sdf.Model {
	const size = 30
	tile := func(column, row float64, offRoad func(sdf.Vec) float64) sdf.Model {
		return sdf.Box(size-2, size+4, 7).At(0, 0, -7).Painted(sod(func(p sdf.Vec) pix.Colour {
			if offRoad(p) < 6.5 {
				return 0xe4bc80
			}
			return turf(p)
		})).Move(column*size, row*(size+6), 0)
	}
	straight := func(p sdf.Vec) float64 { return math.Abs(p.Y) }
	bend := func(x, y float64) func(sdf.Vec) float64 {
		return func(p sdf.Vec) float64 {
			return math.Abs(sdf.V(p.X-x*size/2, (p.Y-y*(size+6)/2)/1.2, 0).Radius() - size/2)
		}
	}
	return sdf.Group(
		tile(-1, 1, straight), tile(0, 1, straight), tile(1, 1, bend(-1, -1)),
		tile(-1, 0, func(sdf.Vec) float64 { return size }), tile(.8, 0, bend(1, 1)).Move(0, 0, 7),
		models.Oak(models.Leaf, 1).Scale(.42).Move(-size, -4, 0),
		models.LazyHorse().Model(models.Gait{Stride: 1}).Scale(.9).Turn(8).Move(-8, size+6, 0))
}

func caveCard() sdf.Model {
	const rock, gloom pix.Colour = 0x9a84a8, 0x483460
	hollow := sdf.Box(48, 60, 16).Puff(12).At(0, 23, 14).Rough(8, 1.5)
	hill := sdf.Box(66, 4, 36).Puff(10).At(0, 0, 3).Rough(7, 1.6).Cut(hollow).Painted(func(p sdf.Vec) pix.Colour {
		if p.Z > 41+4*p.Noise(3) {
			return turf(p)
		}
		return models.Mottled(rock, 3)(p)
	})
	back := sdf.Box(72, 1, 38).At(0, -5, 0).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick[pix.Colour](p.Sub(sdf.V(-6, -5, 16)).Len()/42, 0xd8945c, 0x946058, gloom, gloom)
	}).With(sdf.Unlit)
	stride := models.Walk(0)
	stride.Look, stride.Arms[1], stride.Tool = 35, 95, goods.Lantern(models.Red).Scale(.9).Move(3, 0, -12)
	return sdf.Group(hill, back, models.Hunter().Model(stride).Scale(.72).Turn(15).Move(-15, 9, 2),
		goods.Crystals(0x60e0f0).Scale(1.1).Move(22, 7, 1), goods.Crystals(0xf080d8).Scale(.6).Move(9, 10, 1))
}

func workshopCard() sdf.Model {
	const size = 13
	plan := []string{"..#..", "..#..", "o.#.o", "o.#.o", "ooooo"}
	board := sdf.Repeat(len(plan)*len(plan), func(i int) sdf.Model {
		x, y := i%len(plan), i/len(plan)
		tile := sdf.Box(size-1.2, size-1.2, 2).In(0x78b8ec)
		switch plan[y][x] {
		case '#':
			tile = sdf.Box(size-1.2, size-1.2, 10).In(models.Stone.Shade(1))
		case 'o':
			tile = sdf.Box(size-1.2, size-1.2, 2).In(models.Gold)
		}
		return tile.Move(float64(x-2)*size, float64(y-2)*size, 0)
	})
	flag := func(c pix.Colour) sdf.Model {
		return sdf.Group(sdf.Cylinder(.9, 22).In(models.Bark), goods.Cutout(1, 0, 12, 13, 17, 0, 22).In(c).With(sdf.Unlit)).Turn(-45)
	}
	pencil := sdf.Group(sdf.Cone(.3, 3.4, 8).Painted(goods.Banded(models.Sand, pix.Ink, -1, 3)),
		sdf.Cylinder(3.4, 28).At(0, 0, 8).Painted(goods.Banded(models.Ripe, models.Petal, 31, 37)))
	return sdf.Group(sdf.Box(69, 69, 5).At(0, 0, -5).In(models.Wood), board,
		flag(models.Leaf).Move(-2*size, 0, 1), flag(models.Red).Move(2*size, 0, 1), pencil.Pitch(38).Turn(-45).Move(size, -2*size, 2))
}

func journeyCard() sdf.Model {
	land := sdf.Box(146, 30, 1).Puff(5).At(0, 0, -6).Painted(sod(func(p sdf.Vec) pix.Colour {
		switch along := p.X + 8*p.Noise(5) + p.Y/2; {
		case math.Abs(p.Y-10) < 6 && p.X > -2 && pix.Fract(p.X/5) < .5:
			return models.Bark
		case math.Abs(p.Y-10) < 6 && p.X <= -2 || along > 16 && along < 52:
			return 0xe4bc80
		case along >= 52:
			return pix.White
		}
		return turf(p)
	}))
	rails := sdf.Pair(func(side float64) sdf.Model { return sdf.Box(76, 1.2, 1.6).At(38, 10+side*4, 0).In(models.Steel) })
	stride := models.Walk(0)
	stride.Look = 35
	return sdf.Group(land, rails,
		models.Windmill(.2).Scale(.34).Turn(-10).Move(-62, -10, 0),
		towns.Saltmere().Landmark(0).Scale(.3).Move(16, -12, 0), towns.Frostpeak().Landmark(0).Scale(.34).Move(62, -10, 0),
		goods.Engine(0).Scale(.5).Turn(180).Move(44, 10, 1),
		models.LazyHorse().Model(models.Gait{Stride: 1}).Scale(.74).Turn(10).Move(-36, 12, 0),
		models.Hunter().Model(stride).Scale(.72).Turn(14).Move(-6, 12, 0))
}
