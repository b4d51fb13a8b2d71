package sdf

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// Shape is a solid: a signed distance, and a sphere that holds it so that most rays skip it.
type Shape struct {
	distance func(Vec) float64
	bound    sphere
}

type sphere struct {
	centre Vec
	radius float64
}

// Field returns a shape of any distance function, whose solid lies within radius of the origin.
// The function may underestimate the distance but must not overestimate it.
func Field(radius float64, distance func(Vec) float64) Shape {
	return Shape{distance, sphere{radius: radius}}
}

// Ball returns a sphere around the origin.
func Ball(radius float64) Shape {
	return Field(radius, func(p Vec) float64 { return p.Len() - radius })
}

// Egg returns an ellipsoid around the origin, given its radius along each axis.
func Egg(x, y, z float64) Shape {
	least := min(x, y, z)
	return Field(max(x, y, z), func(p Vec) float64 { return (Vec{p.X / x, p.Y / y, p.Z / z}.Len() - 1) * least })
}

// Box returns a box of the given full size that stands on the origin.
func Box(x, y, z float64) Shape {
	half := Vec{x / 2, y / 2, z / 2}
	return Shape{func(p Vec) float64 {
		q := Vec{math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z - half.Z)}.Sub(half)
		return Vec{max(q.X, 0), max(q.Y, 0), max(q.Z, 0)}.Len() + min(max(q.X, q.Y, q.Z), 0)
	}, sphere{Vec{Z: half.Z}, half.Len()}}
}

// Cone returns a round tower that stands on the origin, given its radius at the bottom and the top.
func Cone(bottom, top, height float64) Shape {
	slant := height / length(height, bottom-top)
	return Shape{func(p Vec) float64 {
		return max((p.Radius()-pix.Lerp(bottom, top, p.Z/height))*slant, -p.Z, p.Z-height)
	}, sphere{Vec{Z: height / 2}, length(max(bottom, top), height/2)}}
}

// Cylinder returns a cylinder that stands on the origin.
func Cylinder(radius, height float64) Shape { return Cone(radius, radius, height) }

// Ring returns a torus that lies flat around the origin.
func Ring(radius, tube float64) Shape {
	return Field(radius+tube, func(p Vec) float64 { return length(p.Radius()-radius, p.Z) - tube })
}

// Limb returns a rod with round ends, whose radius runs from ra at a to rb at b.
func Limb(a, b Vec, ra, rb float64) Shape {
	axis := b.Sub(a)
	long := max(axis.Len(), 1e-9)
	slant := long / length(long, ra-rb)
	return Shape{func(p Vec) float64 {
		t := pix.Clamp(p.Sub(a).Dot(axis) / (long * long))
		return (p.Sub(a).Sub(axis.Mul(t)).Len() - pix.Lerp(ra, rb, t)) * slant
	}, sphere{a.Lerp(b, .5), long/2 + max(ra, rb)}}
}

// Curve returns a rod that bends from a towards control and on to b, tapering from ra to rb.
func Curve(a, control, b Vec, ra, rb float64) Shape {
	const pieces = 5
	at := func(t float64) Vec { return a.Lerp(control, t).Lerp(control.Lerp(b, t), t) }
	limbs := make([]Shape, pieces)
	for i := range limbs {
		from, to := float64(i)/pieces, float64(i+1)/pieces
		limbs[i] = Limb(at(from), at(to), pix.Lerp(ra, rb, from), pix.Lerp(ra, rb, to))
	}
	return Blend(0, limbs...)
}

// Prism returns a polygon of (y, z) corners, drawn out along X to a length centred on the origin.
func Prism(long float64, corners ...grid.Vec) Shape {
	reach := 0.0
	for _, c := range corners {
		reach = max(reach, c.Len())
	}
	return Field(length(reach, long/2), func(p Vec) float64 {
		return max(PolygonDistance(grid.V(p.Y, p.Z), corners), math.Abs(p.X)-long/2)
	})
}

// PolygonDistance returns how far p is from a polygon's outline, negative inside it.
func PolygonDistance(p grid.Vec, corners []grid.Vec) float64 {
	nearest, sign := math.Inf(1), 1.0
	a := corners[len(corners)-1]
	for _, b := range corners {
		side, off := b.Sub(a), p.Sub(a)
		nearest = min(nearest, off.Sub(side.Mul(pix.Clamp(off.Dot(side)/side.Dot(side)))).Len())
		if (a.Y > p.Y) != (b.Y > p.Y) && off.X < side.X*off.Y/side.Y {
			sign = -sign
		}
		a = b
	}
	return nearest * sign
}

// Blend returns the shapes as one, with the creases between them filled over about width units.
func Blend(width float64, shapes ...Shape) Shape {
	var bound sphere
	for _, s := range shapes {
		bound.centre = bound.centre.Add(s.bound.centre.Mul(1 / float64(len(shapes))))
	}
	for _, s := range shapes {
		bound.radius = max(bound.radius, s.bound.centre.Sub(bound.centre).Len()+s.bound.radius+width)
	}
	return Shape{func(p Vec) float64 {
		d := math.Inf(1)
		for _, s := range shapes {
			e := s.distance(p)
			overlap := width - math.Abs(d-e)
			if d = min(d, e); overlap > 0 {
				d -= overlap * overlap / (4 * width)
			}
		}
		return d
	}, bound}
}

// At returns s moved from the origin. Paint does not move with it; Model.Move moves both.
func (s Shape) At(x, y, z float64) Shape {
	by := Vec{x, y, z}
	return Shape{func(p Vec) float64 { return s.distance(p.Sub(by)) }, sphere{s.bound.centre.Add(by), s.bound.radius}}
}

// Puff returns s grown by r on every side, which rounds a box's edges but not a cone's.
func (s Shape) Puff(r float64) Shape {
	return Shape{func(p Vec) float64 { return s.distance(p) - r }, sphere{s.bound.centre, s.bound.radius + 2*r}}
}

// Cut returns s without what lies in hole.
func (s Shape) Cut(hole Shape) Shape {
	return Shape{func(p Vec) float64 { return max(s.distance(p), -hole.distance(p)) }, s.bound}
}

// Within returns the part of s that lies in other.
func (s Shape) Within(other Shape) Shape {
	return Shape{func(p Vec) float64 { return max(s.distance(p), other.distance(p)) }, s.bound}
}

// Slice returns s without what lies further than offset along a direction.
func (s Shape) Slice(direction Vec, offset float64) Shape {
	direction = direction.Unit()
	return Shape{func(p Vec) float64 { return max(s.distance(p), p.Dot(direction)-offset) }, s.bound}
}

// Rough returns s with bumps about size apart, standing out or sunk by at most depth.
func (s Shape) Rough(size, depth float64) Shape {
	steepness := 1 + 2*depth/size
	return Shape{func(p Vec) float64 {
		d := s.distance(p)
		if d > 2*depth {
			return d - depth
		}
		return (d + (2*p.Noise(size)-1)*depth) / steepness
	}, sphere{s.bound.centre, s.bound.radius + 2*depth}}
}
