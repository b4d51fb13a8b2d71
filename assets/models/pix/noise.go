package pix

import (
	"image"
	"math"

	"homeward/world/grid"
)

// Clamp limits x to 0..1.
func Clamp(x float64) float64 { return max(0, min(1, x)) }

// Lerp returns the value t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Floor returns the greatest whole number that is at most x.
func Floor(x float64) int { return int(math.Floor(x)) }

// Fract returns how far x is past Floor(x).
func Fract(x float64) float64 { return x - math.Floor(x) }

// Wrap returns i modulo n, in 0..n-1 for negative i too.
func Wrap(i, n int) int { return (i%n + n) % n }

// Wave returns the sine of a number of whole turns.
func Wave(turns float64) float64 { return math.Sin(turns * 2 * math.Pi) }

// Hash returns a number in [0,1) that looks random and depends on its arguments alone.
func Hash(x, y, seed int) float64 {
	h := uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f + uint64(seed)*0x165667b19e3779f9 + 1
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

// Pick returns the choice that a number in [0,1) falls on.
func Pick[T any](at float64, choices ...T) T {
	return choices[max(0, min(len(choices)-1, Floor(at*float64(len(choices)))))]
}

// Noise returns smooth noise in 0..1, with about one bump per unit.
func Noise(x, y float64, seed int) float64 { return TiledNoise(x, y, 1<<20, seed) }

// TiledNoise is Noise that repeats every period units along both axes.
func TiledNoise(x, y float64, period, seed int) float64 {
	corner := func(dx, dy int) float64 { return Hash(Wrap(Floor(x)+dx, period), Wrap(Floor(y)+dy, period), seed) }
	u, v := Ease(Fract(x)), Ease(Fract(y))
	return Lerp(Lerp(corner(0, 0), corner(1, 0), u), Lerp(corner(0, 1), corner(1, 1), u), v)
}

// Ease maps 0..1 onto itself, starting and ending slowly.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Stone is a point's place in a plane of stones.
type Stone struct {
	Centre grid.Vec
	// Joint is how far the point is from the stone's edge, and Chance is a random number for the stone.
	Joint, Chance float64
}

// StoneAt divides the plane into stones about a unit across, which repeat with a period along each axis.
func StoneAt(at grid.Vec, period image.Point, seed int) Stone {
	var stone Stone
	nearest, second := math.Inf(1), math.Inf(1)
	for cell := range grid.Cells(image.Rect(-1, -1, 2, 2).Add(at.Floor())) {
		random := func(n int) float64 { return Hash(Wrap(cell.X, period.X), Wrap(cell.Y, period.Y), seed*3+n) }
		centre := grid.VecOf(cell).Add(grid.V(.15+.7*random(0), .15+.7*random(1)))
		if d := centre.Sub(at).Len(); d < nearest {
			nearest, second, stone = d, nearest, Stone{Centre: centre, Chance: random(2)}
		} else {
			second = min(second, d)
		}
	}
	stone.Joint = (second - nearest) / 2
	return stone
}
