// Package sdf is the solid half of the art toolkit: painted signed-distance shapes, and the camera
// that turns them into pixel art.
//
// A unit is one pixel wide on screen. X and Y are the map's axes, Z is up, the ground is Z=0, and
// figures face +X. Angles are in degrees.
package sdf

import (
	"math"

	"homeward/assets/models/pix"
)

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// V is shorthand for Vec{x, y, z}.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Polar returns the unit vector at a heading from +X towards +Y and an elevation above the ground.
func Polar(heading, elevation float64) Vec {
	sin, cos := sincos(heading)
	up, flat := sincos(elevation)
	return Vec{cos * flat, sin * flat, up}
}

func sincos(degrees float64) (sin, cos float64) { return math.Sincos(degrees * math.Pi / 180) }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v scaled to length 1.
func (v Vec) Unit() Vec { return v.Mul(1 / v.Len()) }

// Lerp returns the point t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Radius returns the distance from the Z axis.
func (v Vec) Radius() float64 { return length(v.X, v.Y) }

// Turns returns the heading around the Z axis as a share of a turn, in 0..1.
func (v Vec) Turns() float64 { return pix.Fract(math.Atan2(v.Y, v.X) / (2 * math.Pi)) }

// Noise returns smooth noise in 0..1 whose bumps are about size units apart.
func (v Vec) Noise(size float64) float64 {
	v = v.Mul(1 / size)
	z := pix.Floor(v.Z)
	return pix.Lerp(pix.Noise(v.X, v.Y, z), pix.Noise(v.X, v.Y, z+1), pix.Ease(pix.Fract(v.Z)))
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// matrix is a linear map, given by where it sends each axis.
type matrix struct{ x, y, z Vec }

func scaling(x, y, z float64) matrix { return matrix{Vec{X: x}, Vec{Y: y}, Vec{Z: z}} }

func (m matrix) apply(v Vec) Vec { return m.x.Mul(v.X).Add(m.y.Mul(v.Y)).Add(m.z.Mul(v.Z)) }

// after returns the map that applies n and then m.
func (m matrix) after(n matrix) matrix { return matrix{m.apply(n.x), m.apply(n.y), m.apply(n.z)} }

func (m matrix) transposed() matrix {
	return matrix{Vec{m.x.X, m.y.X, m.z.X}, Vec{m.x.Y, m.y.Y, m.z.Y}, Vec{m.x.Z, m.y.Z, m.z.Z}}
}
