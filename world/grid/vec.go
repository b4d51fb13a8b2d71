package grid

import (
	"image"
	"math"
)

// Vec is a point or a distance with fractions: in pixels, or in cells while something is mid-step.
// It serves drawing and picking; rules count in whole cells.
type Vec struct{ X, Y float64 }

// V is shorthand for Vec{x, y}.
func V(x, y float64) Vec { return Vec{x, y} }

// VecOf converts a whole point.
func VecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Angle returns the direction in radians, from +x towards +y.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Lerp returns the point t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Floor returns the pixel that holds v.
func (v Vec) Floor() image.Point { return image.Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

// Round returns the nearest whole point. Halves go up on both sides of zero.
func (v Vec) Round() image.Point { return v.Add(Vec{.5, .5}).Floor() }

// Bezier returns the point at t in 0..1 of the quadratic curve from a to b, and its tangent there.
func Bezier(a, control, b Vec, t float64) (point, tangent Vec) {
	from, to := a.Lerp(control, t), control.Lerp(b, t)
	return from.Lerp(to, t), to.Sub(from)
}
