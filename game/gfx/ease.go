package gfx

import "math"

// Clamp limits t to 0..1.
func Clamp(t float64) float64 { return max(0, min(1, t)) }

// Lerp returns the number t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Progress returns how far an animation of the given length has come after age ticks, in 0..1.
func Progress(age, length int) float64 { return Clamp(float64(age) / float64(length)) }

// EaseOut starts fast and settles.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseInOut starts and ends gently.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot goes a little past 1 and comes back, like something that pops up.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }

// Arc rises from 0 to 1 and falls back, like something thrown.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Wave swings between -1 and 1 once in a period of ticks.
func Wave(ticks, period int) float64 {
	return math.Sin(2 * math.Pi * float64(ticks%period) / float64(period))
}
