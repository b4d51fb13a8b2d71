package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// gable is a pitched roof whose ridge runs along Y, so that its triangle faces the way the door
// does. It sits on walls of a given width and depth that end at Z=0.
type gable struct{ width, depth, peak float64 }

// wall returns the triangle under the roof.
func (g gable) wall(paint sdf.Paint) sdf.Model {
	return sdf.Prism(g.depth, grid.V(-g.width/2, 0), grid.V(g.width/2, 0), grid.V(0, g.peak)).Painted(paint).Turn(90)
}

// slab returns a layer of roof, with its ridge along X until it is turned.
func (g gable) slab(long, lift, thick float64) sdf.Shape {
	eave := g.width/2 + 6
	low := g.peak - eave*g.peak/(g.width/2) + lift
	return sdf.Prism(long, grid.V(-eave, low), grid.V(0, g.peak+lift), grid.V(eave, low),
		grid.V(eave, low+thick), grid.V(0, g.peak+lift+thick), grid.V(-eave, low+thick))
}

// roof returns shingles in c between boards in another colour.
func (g gable) roof(c, boards pix.Colour) sdf.Model {
	return sdf.Group(
		g.slab(g.depth+8, .5, 3.5).Painted(func(p sdf.Vec) pix.Colour { return models.Shingle(c, p.X, 99-math.Abs(p.Y)) }).Facing(sdf.V(0, 0, .6)),
		sdf.Pair(func(end float64) sdf.Model { return g.slab(2.4, -.8, 5.4).At(end*(g.depth/2+4.4), 0, 0).In(boards) }),
		rod(sdf.V(-g.depth/2-4, 0, g.peak+4), sdf.V(g.depth/2+4, 0, g.peak+4), 1.8, c.Shade(-1)),
	).Turn(90)
}

// casement returns a lamplit window on a wall at Y=0, with its sill at Z=0.
func casement(frame pix.Colour) sdf.Model {
	return sdf.Group(sdf.Box(14, 3, 15).In(frame),
		sdf.Box(10.5, 3.6, 11.5).At(0, 0, 1.8).Painted(func(p sdf.Vec) pix.Colour {
			if math.Abs(p.X) < .8 || math.Abs(p.Z-7.5) < .8 {
				return frame.Shade(-1)
			}
			return 0xffdc80
		}).With(sdf.Lit))
}

// front returns a door between two windows on the +Y wall of a house, and a window on its +X wall.
func front(width, depth float64, door, frames pix.Colour) sdf.Model {
	window := casement(frames).Move(0, 0, 13)
	return sdf.Group(models.Door(door).Scale(.88).Move(0, depth/2, 0), window.Turn(-90).Move(width/2, 0, 0),
		sdf.Pair(func(side float64) sdf.Model { return window.Move(side*(width/4+5), depth/2, 0) }))
}

// arch returns a dark or glowing opening on a wall at Y=0.
func arch(radius, height float64) sdf.Shape {
	return sdf.Limb(sdf.Vec{}, sdf.V(0, 0, height-radius), radius, radius).Within(sdf.Box(2*radius, 3, height))
}

func chimney(c pix.Colour, width, height float64) sdf.Model {
	return sdf.Group(sdf.Box(width, width, height).Painted(models.Masonry(c)),
		sdf.Box(width+3, width+3, 3).At(0, 0, height).In(c.Shade(-1)), sdf.Box(width-3, width-3, 3.4).At(0, 0, height).In(pix.Ink))
}

// coursed paints the blocks of a round tower.
func coursed(c pix.Colour, radius float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour { return models.Course(c, p.Turns()*2*math.Pi*radius, p.Z, 10, 5.5) }
}

// smoke returns puffs that rise from the origin.
func smoke(c pix.Colour, size, phase float64) sdf.Model {
	const puffs = 3
	return sdf.Repeat(puffs, func(i int) sdf.Model {
		t := (float64(i) + phase) / puffs
		return sdf.Ball(size*(.25+.75*pix.Wave(t/2))).In(c).Facing(sdf.V(0, .5, .8)).Move(size*1.6*t*t, 0, size*3.6*t)
	})
}

// Pennant returns a pole with a flag in c that streams towards +X, at a phase of its flutter.
func Pennant(c pix.Colour, height, phase float64) sdf.Model {
	const strips = 8
	return sdf.Group(sdf.Cylinder(1, height).In(models.Bark), sdf.Ball(1.9).At(0, 0, height+1).In(models.Gold).With(sdf.Shiny),
		sdf.Repeat(strips, func(i int) sdf.Model {
			t := float64(i) / strips
			tall, flap := 11*(1-t)+1, pix.Wave(t-phase)
			return sdf.Box(2.4, 1, tall).In(c.Shade(int(math.Round(flap*.7)))).With(sdf.Unlit).Move(2+17*t, 0, height-7-tall/2+2.4*t*flap)
		}))
}

// Log returns a log along X, centred on the origin, with pale sawn ends.
func Log(c pix.Colour, radius, long float64) sdf.Model {
	return sdf.Cylinder(radius, long).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Z-long/2) > long/2-.3 && p.Radius() < radius-.8 {
			return alternate(p.Radius()/1.5, sawn.Shade(-1), sawn)
		}
		return models.Grained(c)(p)
	}).Move(0, 0, -long/2).Pitch(90)
}

// Stump returns what is left of a felled tree with bark in c.
func Stump(c pix.Colour) sdf.Model {
	return sdf.Group(models.Trunk(5, 5, 1).In(c), Log(c, 5.2, 7).Pitch(-90).Move(0, 0, 3.5))
}

func logPile() sdf.Model {
	log := Log(models.Bark, 4.6, 28).Turn(90)
	return sdf.Group(log.Move(-9.4, 0, 4.6), log.Move(0, 2, 4.6), log.Move(9.4, 0, 4.6), log.Move(-4.7, 0, 12.6), log.Move(4.7, 1, 12.6), log.Move(0, 0, 20.6))
}

func barrel() sdf.Model {
	return sdf.Egg(7.6, 7.6, 15).At(0, 0, 9).Within(sdf.Box(20, 20, 18)).Painted(func(p sdf.Vec) pix.Colour {
		if math.Abs(math.Abs(p.Z-9)-5) < 1 {
			return models.Iron
		}
		return models.Plank(timber, p.X, 4)
	})
}

func crate() sdf.Model {
	return sdf.Box(16, 16, 16).Painted(func(p sdf.Vec) pix.Colour {
		x, y, z := math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z-8)
		if middle := x + y + z - max(x, y, z) - min(x, y, z); middle > 5.6 {
			return models.Wood.Shade(1)
		}
		return models.Plank(timber, p.X+p.Y, 4)
	})
}

// heap returns a pile of round things, such as fruit or coal.
func heap(c pix.Colour) sdf.Model {
	one := sdf.Ball(2.8).In(c).With(sdf.Shiny)
	return sdf.Group(models.Around(6, one.Move(4.6, 0, 1)), one.Move(0, 0, 4))
}

func lamppost(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cone(2.4, 1.2, 28).In(c), sdf.Cone(3, 4.2, 8).At(0, 0, 28).In(flame).With(sdf.Lit), sdf.Cone(6, .6, 5).At(0, 0, 36).In(c))
}

func signpost() sdf.Model {
	board := sdf.Prism(2, grid.V(-9, 0), grid.V(8, 0), grid.V(12, 3.5), grid.V(8, 7), grid.V(-9, 7)).In(sawn).Turn(-90)
	return sdf.Group(sdf.Box(3, 3, 30).In(models.Bark), board.Move(0, 2.4, 21), board.Stretch(-1, 1, 1).Move(0, 2.4, 12))
}

// boat returns an open boat along X with a hull in c.
func boat(c pix.Colour) sdf.Model {
	hull := sdf.Egg(22, 9.5, 11).At(0, 0, 7).Slice(sdf.V(0, 0, 1), 8).Cut(sdf.Egg(19, 7.4, 6.5).At(0, 0, 8))
	return sdf.Group(hull.Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z > 7:
			return models.Cream
		case sdf.V(p.X/20, p.Y/8.2, (p.Z-8)/7.4).Len() < 1:
			return models.Wood
		}
		return c
	}), sdf.Pair(func(end float64) sdf.Model { return sdf.Box(4, 14, 1.4).At(end*7, 0, 5.4).In(sawn) }))
}

func duck(c, head pix.Colour) sdf.Model {
	return sdf.Group(sdf.Blend(2, sdf.Egg(6, 4, 3.6).At(0, 0, 1.6), sdf.Ball(1.4).At(-6.4, 0, 4.6)).In(c),
		sdf.Ball(2.9).At(4, 0, 7).In(head), sdf.Egg(2.4, 1.5, .9).At(7.4, 0, 6.4).In(models.Ripe), sdf.Ball(.7).At(4.8, 2.5, 8).In(pix.Ink))
}

// lilies returns floating leaves around a flower in c.
func lilies(c pix.Colour, seed int) sdf.Model {
	pad := sdf.Cylinder(6.4, .8).Cut(sdf.Box(8, 1.8, 4).At(5, 0, -1)).In(0x6cbc58)
	return sdf.Group(
		sdf.Repeat(4, func(i int) sdf.Model {
			return pad.Scale(1.1-.15*float64(i)).Move(10, 0, 0).Turn(float64(i*95 + seed*50))
		}),
		models.Around(7, models.Blade(c, 7, 3.8, 48)), sdf.Ball(2).At(0, 0, 3).In(models.Gold))
}
