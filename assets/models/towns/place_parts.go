package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// farmCell returns the side of a Farm cell in units.
func farmCell() float64 { return sdf.CellSize(grid.Farm) }

// weatherboard paints level boards in c.
func weatherboard(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return models.Plank(c, p.Z, 5.5) }
}

// battens paints upright boards in c.
func battens(c pix.Colour) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return models.Plank(c, p.X+p.Y, 6) }
}

// stationClock returns a clock on a wall at Y=0, which every station has.
func stationClock(rim pix.Colour) sdf.Model {
	face := sdf.Cylinder(7, 2).In(pix.White).With(sdf.Lit).Roll(90)
	hand := func(x, z float64) sdf.Model { return rod(sdf.V(0, 2.2, 0), sdf.V(x, 2.2, z), .7, pix.Ink) }
	return sdf.Group(sdf.Ring(7.8, 1.4).In(rim).Roll(90).Move(0, 1, 0), face, hand(0, 5), hand(3.6, -1.4))
}

// semaphore returns a railway signal.
func semaphore() sdf.Model {
	arm := sdf.Box(18, 1.4, 5).At(8, 0, 0).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(p.X/18, models.Red, models.Red, models.Red, pix.White, models.Red)
	})
	return headOn(sdf.Group(sdf.Box(7, 7, 4).In(models.Stone), sdf.Cone(1.9, 1.3, 48).In(pix.White), sdf.Cone(2.2, .3, 5).At(0, 0, 48).In(models.Red),
		arm.Pitch(-24).Move(0, 2, 39), sdf.Ball(2.6).At(-3, 2, 33).In(0x78e08c).With(sdf.Lit)))
}

func luggage() sdf.Model {
	trunk := func(c pix.Colour, long, wide, high float64) sdf.Model {
		return sdf.Box(long, wide, high).Puff(1).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(math.Abs(p.X)-long/4) < 1 {
				return sawn
			}
			return c
		})
	}
	return sdf.Group(trunk(0x8c4c3c, 20, 11, 8).Move(0, 0, 1), trunk(teal, 14, 8, 4).Turn(14).Move(0, 0, 11), sdf.Cylinder(4.4, 6).At(1, 0, 16).In(models.Petal))
}

// seat returns a bench that faces +Y.
func seat(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Box(27, 10, 2).At(0, 0, 7).In(c), sdf.Box(27, 1.6, 3).At(0, -5, 11).In(c), sdf.Box(27, 1.6, 3).At(0, -5, 16).In(c),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(sdf.Box(2, 8, 7).In(models.Iron), sdf.Box(2, 2, 18).At(0, -6, 0).In(models.Iron)).Move(side*11, 0, 0)
		}))
}

// depot is a station with a pitched roof, three cells by two.
type depot struct {
	walls            sdf.Paint
	roof, trim, door pix.Colour
	// crest stands on the peak over the door.
	crest sdf.Model
	// capping lies on a roof whose ridge runs along Y. It may be nil.
	capping func(gable) sdf.Model
}

func (d depot) model() sdf.Model {
	const long, deep, high, porch = 88, 42, 38, 34
	roofed := func(g gable) sdf.Model {
		m := sdf.Group(g.wall(d.walls), g.roof(d.roof, d.trim))
		if d.capping != nil {
			m = sdf.Group(m, d.capping(g))
		}
		return m
	}
	window := casement(d.trim)
	return sdf.Group(
		sdf.Box(long+3, deep+3, 6).Painted(models.Masonry(models.Stone)), sdf.Box(long, deep, high).Painted(d.walls),
		roofed(gable{deep, long, 18}).Turn(90).Move(0, 0, high),
		sdf.Group(sdf.Box(porch, 34, 54).Painted(d.walls), roofed(gable{porch, 34, 14}).Move(0, 0, 54),
			stationClock(models.Gold).Move(0, 17, 46), models.Door(d.door).Scale(.95).Move(0, 17, 0),
			d.crest.Move(0, 14, 71)).Move(0, 14, 0),
		eastward(window).Move(long/2, 0, 14),
		sdf.Pair(func(side float64) sdf.Model { return window.Move(side*31, deep/2, 14) }),
		seat(d.door).Scale(.85).Move(31, deep/2+9, 0), luggage().Scale(.8).Move(-31, deep/2+9, 0),
	).Move(0, -6, 0)
}

// vane returns a weather vane, on which a figure that faces +X swings.
func vane(figure sdf.Model) sdf.Model {
	return headOn(sdf.Group(sdf.Cylinder(.9, 11).In(models.Iron), rod(sdf.V(-6, 0, 6), sdf.V(6, 0, 6), .7, models.Iron), figure.Move(0, 0, 11)))
}

// shopSign returns the gold coin that hangs outside every shop, on a bracket towards +X.
func shopSign() sdf.Model {
	coin := sdf.Group(sdf.Cylinder(5, 1.6).In(models.Gold), sdf.Ring(5, 1).At(0, 0, 1).In(models.Gold.Shade(-1)), sdf.Box(1.6, 4.4, 2).In(copper))
	return sdf.Group(rod(sdf.Vec{}, sdf.V(13, 0, 0), .9, models.Iron), headOn(coin.With(sdf.Unlit).Roll(90)).Move(10, 0, -8))
}

// booth returns a shop two cells by one: a counter with three wares on it, under a roof on posts.
func booth(counter sdf.Paint, posts pix.Colour, roof sdf.Model, wares ...sdf.Model) sdf.Model {
	const high = 48
	return sdf.Group(
		sdf.Box(56, 20, 14).At(0, 4, 0).Painted(counter), sdf.Box(60, 24, 2).At(0, 4, 14).In(sawn),
		sdf.Box(56, 2, high).At(0, -13, 0).Painted(counter),
		sdf.Box(54, 6, 1.6).At(0, -10, 27).In(sawn),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Cylinder(1.9, high).At(side*29, 6, 0).In(posts) }),
		roof.Move(0, -6, high), shopSign().Move(30, 6, 38),
		sdf.Repeat(5, func(i int) sdf.Model {
			return sdf.Ball(1.8).In(flame).With(sdf.Lit).Move(float64(i-2)*12, 9, 40-3*pix.Wave(float64(i)/8))
		}),
		sdf.Repeat(len(wares), func(i int) sdf.Model { return wares[i].Move(float64(i-1)*18, 8, 16) }))
}

// boothTop is the shape of a booth's pitched roof, which is turned to run along X.
func boothTop() gable { return gable{16, 58, 9} }

// trio returns three of a small thing, standing together.
func trio(m sdf.Model) sdf.Model {
	return sdf.Group(m.Move(-4, -3, 0), m.Move(4, -3, 0), m.Move(0, 3, 0))
}

func bottle(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Blend(1, sdf.Egg(3, 3, 4).At(0, 0, 3.6), sdf.Cylinder(1.2, 10)).In(c).With(sdf.Shiny), sdf.Ball(1.4).At(0, 0, 10.6).In(sawn))
}

// span returns a cell of bridge along X, with a handrail of a given height, or only posts at 0.
func span(deck, posts pix.Colour, rail float64) sdf.Model {
	cell := farmCell()
	return sdf.Group(
		sdf.Box(cell+1, cell-2, 2.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(deck, p.X+cell/2, cell/6) }),
		sdf.Pair(func(side float64) sdf.Model {
			edge := sdf.Pair(func(end float64) sdf.Model { return sdf.Cylinder(2, max(6, rail+3)).At(end*cell/2, 0, 0).In(posts) })
			if rail > 0 {
				edge = sdf.Group(edge, sdf.Box(cell, 2, 2).At(0, 0, rail).In(posts))
			}
			return edge.Move(0, side*(cell/2-1.5), 0)
		}))
}

// washingLine returns clothes that flap between two poles, two cells long.
func washingLine(phase float64, clothes ...pix.Colour) sdf.Model {
	return sdf.Group(rod(sdf.V(-28, 0, 31), sdf.V(28, 0, 31), .5, models.Cream),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Cylinder(1.4, 34).At(side*28, 0, 0).In(models.Bark) }),
		sdf.Repeat(len(clothes), func(i int) sdf.Model {
			long := 11 + 5*float64(i%2)
			return sdf.Box(9, 1, long).At(0, 0, -long).In(clothes[i]).Facing(sdf.V(0, .4, .6)).
				Roll(-12-12*pix.Wave(phase+float64(i)*.23)).Move(12*float64(i)-6*float64(len(clothes)-1), 0, 31)
		}))
}

// flames returns a fire of a given radius.
func flames(radius, phase float64) sdf.Model {
	return sdf.Repeat(4, func(i int) sdf.Model {
		high := radius * (2.6 - .35*float64(i) + .5*pix.Wave(2*phase+float64(i)*.3))
		return sdf.Cone(radius*.6, 0, high).Painted(fire(high * 1.2)).With(sdf.Lit).To(sdf.Polar(float64(i*120), 0).Mul(float64(min(i, 1)) * radius * .5))
	})
}

// stoneRing returns n stones in c around a circle.
func stoneRing(c pix.Colour, n int, radius, size float64) sdf.Model {
	return sdf.Repeat(n, func(i int) sdf.Model {
		return models.Boulder(size*(.8+.4*pix.Hash(i, 0, n)), i).In(c).To(sdf.Polar(float64(i*360/n), 0).Mul(radius))
	})
}

func campfire(phase float64) sdf.Model {
	return sdf.Group(stoneRing(models.Stone, 9, 11, 3.2), models.Around(3, Log(models.Bark, 2, 16).Move(0, 0, 2)), flames(7, phase).Move(0, 0, 3))
}

// ringed paints water in c with ripples that spread from the middle.
func ringed(c pix.Colour, phase float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return pix.Pick(pix.Fract(p.Radius()/9-phase), c.Shade(2), c, c, c, c) }
}

// planter returns a tub in c of flowers in another colour.
func planter(c, blooms pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cone(6.5, 8.5, 8).Painted(battens(c)), berried(models.Leaf, blooms, 2).Scale(.62).Move(0, 0, 6))
}

// LevelCrossing returns boards laid between and beside rails that run along X, each
// gauge from the middle.
func LevelCrossing(gauge float64) sdf.Model {
	cell := farmCell()
	return sdf.Group(sdf.Box(cell, cell, 1).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(0xd8a468, p.Y+cell/2, cell/6) }),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(cell, 2, 1.6).At(0, side*gauge, 0).In(models.Steel) }))
}
