// Package goods holds the models that the farm shows both on the ground and as icons: harvests,
// finds, wares, tools, fixtures and the train. Small things show their front to +Y.
package goods

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

// Copper is the colour of pots and pipes.
const Copper pix.Colour = 0xe0803c

// Rod returns a round-ended stick in c.
func Rod(from, to sdf.Vec, radius float64, c pix.Colour) sdf.Model {
	return sdf.Limb(from, to, radius, radius).In(c)
}

// Cutout returns a slab that faces +Y, whose outline is given as x, z, x, z and so on.
func Cutout(thick float64, outline ...float64) sdf.Shape {
	var corners []grid.Vec
	reach := 0.0
	for i := 0; i < len(outline); i += 2 {
		corner := grid.V(outline[i], outline[i+1])
		corners, reach = append(corners, corner), max(reach, corner.Len())
	}
	return sdf.Field(reach+thick, func(p sdf.Vec) float64 {
		return max(sdf.PolygonDistance(grid.V(p.X, p.Z), corners), math.Abs(p.Y)-thick/2)
	})
}

// Stripes returns the colour that a position falls on, among stripes one unit wide.
func Stripes(at float64, colours ...pix.Colour) pix.Colour {
	return colours[pix.Wrap(pix.Floor(at), len(colours))]
}

// Banded paints c with a level band of another colour between two heights.
func Banded(c, band pix.Colour, from, to float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if p.Z > from && p.Z < to {
			return band
		}
		return c
	}
}

// Speckled paints c with flecks of another colour, about size units apart.
func Speckled(c, fleck pix.Colour, size float64) sdf.Paint {
	return func(p sdf.Vec) pix.Colour {
		if p.Noise(size) > .72 {
			return fleck
		}
		return c
	}
}

// Strew returns a copy of a model at each place.
func Strew(m sdf.Model, places ...sdf.Vec) sdf.Model {
	return sdf.Repeat(len(places), func(i int) sdf.Model { return m.To(places[i]) })
}

// Studs returns n copies of a model, spread over the front of an ellipsoid around the origin.
func Studs(m sdf.Model, n int, size sdf.Vec) sdf.Model {
	const goldenAngle = 137.5
	return sdf.Repeat(n, func(i int) sdf.Model {
		spot := sdf.Polar(float64(i)*goldenAngle, 0).Mul(math.Sqrt((float64(i) + .5) / float64(n)))
		out := sdf.Polar(90+56*spot.X, 28+36*spot.Y)
		return m.Move(out.X*size.X, out.Y*size.Y, out.Z*size.Z)
	})
}

// Bead returns a bright, glossy ball around the origin.
func Bead(c pix.Colour, radius float64) sdf.Model {
	return sdf.Ball(radius).In(c).With(sdf.Shiny).Facing(sdf.V(0, 0, .5))
}

// Rosette returns leaves that spread from the origin, leaning from upright by some degrees.
func Rosette(c pix.Colour, leaves int, long, wide, lean float64) sdf.Model {
	return models.Around(leaves, models.Blade(c, long, wide, lean))
}

// Leaf returns one leaf that shows its face to +Y, leaning to the right by some degrees.
func Leaf(c pix.Colour, long, wide, lean float64) sdf.Model {
	return models.Blade(c, long, wide, 0).Turn(90).Pitch(lean)
}

// Star returns a bevelled five-pointed star that faces +Y.
func Star(c pix.Colour, radius float64) sdf.Model {
	point := sdf.Cone(radius*.42, .4, radius).In(c).With(sdf.Shiny)
	return sdf.Repeat(5, func(i int) sdf.Model { return point.Pitch(72 * float64(i)) }).Stretch(1, .6, 1).Facing(sdf.V(0, .3, .4))
}

// crystal returns a pointed column that stands on the origin.
func crystal(paint sdf.Paint, wide, tall float64) sdf.Model {
	spike := sdf.Box(wide, wide, tall)
	for side := range 4 {
		spike = spike.Slice(sdf.Polar(float64(side*90), 30), tall/2)
	}
	return spike.Painted(paint).Turn(40)
}

// Crystals returns a cluster of three crystals in c, 20 units tall, that stands on the origin.
func Crystals(c pix.Colour) sdf.Model {
	paint := func(p sdf.Vec) pix.Colour { return pix.Pick(p.Z/20, c.Shade(-1), c, c, c.Mix(pix.White, .5)) }
	return sdf.Group(crystal(paint, 6, 20), crystal(paint, 4.6, 14).Pitch(-30).Move(-3, 2, 0), crystal(paint, 4, 12).Pitch(36).Move(3, 2, 0)).
		Facing(sdf.V(0, .2, .5))
}

// lump returns a chipped stone in c, half sunk in the ground.
func lump(c pix.Colour, radius float64, seed int) sdf.Model {
	return models.Boulder(radius, seed).In(c)
}
