package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// House describes a half-timbered house. Its ridge runs along X, and its door is in the middle of
// the +Y wall. Windows flank the door when Length is at least 70.
type House struct {
	// Length and Depth are the walls' extent along X and Y; the eaves add 5 all round.
	Length, Depth     float64
	Roof, Walls, Trim pix.Colour
}

const (
	wallHeight = 44
	roofSlope  = .92
)

// chimneyTop returns where the smoke comes out.
func (h House) chimneyTop() sdf.Vec {
	return sdf.V(-h.Length*.3, 0, wallHeight+h.Depth/2*roofSlope+17)
}

// Model returns the house, centred on the origin.
func (h House) Model() sdf.Model {
	x, y, chimney := h.Length/2, h.Depth/2, h.chimneyTop()
	house := sdf.Group(
		sdf.Box(h.Length+2, h.Depth+2, 9.2).Painted(Masonry(Stone)),
		sdf.Box(h.Length, h.Depth, wallHeight).In(h.Walls),
		h.gable(h.Length, y).Move(0, 0, wallHeight),
		sdf.Pair(func(end float64) sdf.Model {
			return sdf.Group(
				sdf.Box(3.6, 3.6, wallHeight-9).At(x-1, y-1, 9).In(Bark), sdf.Box(3.6, 3.6, wallHeight-9).At(x-1, 1-y, 9).In(Bark),
				sdf.Box(2, h.Depth, 3).At(x, 0, wallHeight-3).In(Bark),
				sdf.Group(h.window().Move(0, 0, 18), Porthole(5).Move(0, 0, wallHeight+y*.36)).Turn(-90).Move(x, 0, 0),
			).Stretch(end, 1, 1)
		}),
		h.porch().Move(0, y, 0),
		sdf.Group(
			sdf.Box(10, 10, 26).At(0, 0, -29).Painted(Masonry(0xc2a898)),
			sdf.Box(13, 13, 3).Cut(sdf.Box(7, 7, 9)).At(0, 0, -3).In(Stone),
			sdf.Box(8, 8, 1).At(0, 0, -3).In(pix.Ink),
		).To(chimney))
	if h.Length < 70 {
		return house
	}
	return sdf.Group(house, sdf.Pair(func(side float64) sdf.Model { return h.window().Move(side*(x+12)/2, y, 17) }))
}

// gable returns a tiled roof and the wall under it, with the top of the walls at Z=0.
func (h House) gable(long, half float64) sdf.Model {
	peak, eave := half*roofSlope, half+5
	slab := func(long, lift, thick float64) sdf.Shape {
		low := peak - eave*roofSlope + lift
		return sdf.Prism(long, grid.V(-eave, low), grid.V(0, peak+lift), grid.V(eave, low),
			grid.V(eave, low+thick), grid.V(0, peak+lift+thick), grid.V(-eave, low+thick))
	}
	return sdf.Group(
		sdf.Prism(long, grid.V(-half, 0), grid.V(half, 0), grid.V(0, peak)).In(h.Walls),
		slab(long+8, 1, 3).Painted(func(p sdf.Vec) pix.Colour { return Shingle(h.Roof, p.X, eave-math.Abs(p.Y)) }),
		sdf.Pair(func(end float64) sdf.Model { return slab(2, -.6, 4.2).At(end*(long/2+4.4), 0, 0).In(Bark) }),
		sdf.Limb(sdf.V(-long/2-4, 0, peak+3.6), sdf.V(long/2+4, 0, peak+3.6), 2.2, 2.2).
			Painted(func(p sdf.Vec) pix.Colour { return Plank(h.Roof, p.X, 7) }))
}

// Shingle returns the colour of rounded roof tiles, along the eave and up from it.
func Shingle(c pix.Colour, along, up float64) pix.Colour {
	const width, height = 8.485, 5.6
	row := pix.Floor(up / height)
	along = along/width + float64(row)*.5
	off := 2*pix.Fract(along) - 1
	lip := pix.Fract(up/height)*height - 2.2*off*off*off*off
	tile := pix.Pick(pix.Hash(pix.Floor(along), row, 3), c, c, c, c.Mix(c.Shade(1), .55), c.Mix(c.Shade(-1), .45))
	switch {
	case lip < .3:
		return c.Shade(-1).Mix(c.Shade(-2), .6)
	case lip < 1.3:
		return tile.Mix(tile.Shade(1), .6)
	}
	return tile
}

// porch returns the door under its own small roof, on a wall at Y=0.
func (h House) porch() sdf.Model {
	return sdf.Group(
		Door(h.Trim),
		sdf.Box(24, 7, 2.4).At(0, 3.5, 0).Painted(Mottled(Stone, 3)),
		sdf.Box(26, 8, 18).At(0, 0, 35).In(h.Walls),
		h.gable(26, 13).Turn(90).Move(0, -9, wallHeight+9),
		sdf.Box(27, 9, 2.4).At(0, 0, 35).In(Bark),
		Porthole(3.8).Move(0, 4, wallHeight+2))
}

// Door returns an arched door on a wall at Y=0 that faces +Y.
func Door(c pix.Colour) sdf.Model {
	arch := func(radius, proud float64) sdf.Shape {
		return sdf.Limb(sdf.Vec{}, sdf.V(0, 0, 24), radius, radius).Within(sdf.Box(40, 2*proud, 50))
	}
	return sdf.Group(
		arch(10.5, 2.6).Cut(arch(8, 9)).In(Bark),
		arch(8, 1.6).Painted(func(p sdf.Vec) pix.Colour { return Plank(c, p.X, 4.243) }),
		sdf.Ball(1.3).At(4.6, 2.4, 14).In(Gold).With(sdf.Unlit),
		sdf.Box(5, 4, 5).At(0, 0, 21).In(Glass).With(sdf.Lit))
}

// Porthole returns a round window on a wall at Y=0.
func Porthole(radius float64) sdf.Model {
	return sdf.Group(sdf.Ring(radius+.6, 1.3).At(0, 0, .6).In(Bark), sdf.Cylinder(radius, 1).Painted(pane).With(sdf.Lit)).Roll(90)
}

// pane is glass with a streak of reflected sky.
func pane(p sdf.Vec) pix.Colour {
	if pix.Fract((p.X+p.Y-p.Z)/11) < .25 {
		return Glass.Mix(pix.White, .6)
	}
	return Glass.Shade(-1)
}

// window returns a shuttered window over a box of flowers, on a wall at Y=0 with its sill at Z=0.
func (h House) window() sdf.Model {
	return sdf.Group(
		sdf.Box(14, 2, 15).In(Bark),
		sdf.Box(11, 2.4, 12).At(0, 0, 1.5).Painted(pane).With(sdf.Lit),
		sdf.Box(1.4, 3, 14).In(Cream), sdf.Box(12, 3, 1.2).At(0, 0, 7.4).In(Cream),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(4.2, 2.6, 15).At(side*9, 0, 0).In(h.Trim) }),
		sdf.Box(16, 5, 4).At(0, 2.5, -5).In(Wood),
		sdf.Egg(8.4, 2.8, 2.2).At(0, 3, -.8).Rough(2, .7).In(Leaf),
		sdf.Repeat(5, func(i int) sdf.Model {
			c := [...]pix.Colour{Petal, Red, Gold, pix.White, Red}[i]
			return sdf.Ball(1.3).At(float64(i-2)*3.2, 4.8, float64(i%2)*1.2).In(c).With(sdf.Unlit)
		}))
}
