package gen

import "homeward/world"

// NoiseOne is the fixed-point 1 of Noise.
const NoiseOne = 1 << 16

// Noise is smooth value noise in whole numbers, so that a seed gives the same land on every processor.
type Noise struct {
	Seed    uint64
	Period  int // the size of the largest features, in the units of At
	Octaves int // layers, each half the size and half the strength of the one before; at least 1 is used
}

// At returns the noise at a point, from 0 to NoiseOne-1. Values gather round the middle, so pick
// thresholds by rank. For even features on hexes, pass (8*x + 4*(y&1), 7*y) and 8 times the period.
func (n Noise) At(x, y int) int {
	var sum, weights int64
	for octave := range max(n.Octaves, 1) {
		seed := world.Hash(n.Seed, octave, 0)
		period := max(n.Period>>octave, 1)
		weight := int64(max(NoiseOne>>octave, 1))
		// Each layer is shifted, or the lattices of all of them would line up and show.
		shift := int(seed % uint64(period))
		sum += weight * layer(seed, period, x+shift, y+shift)
		weights += weight
	}
	return int(sum / weights)
}

// layer blends the random values at the four lattice points around (x, y).
func layer(seed uint64, period, x, y int) int64 {
	column, across := locate(x, period)
	row, down := locate(y, period)
	value := func(dx, dy int) int64 { return int64(world.Hash(seed, column+dx, row+dy) % NoiseOne) }
	return lerp(lerp(value(0, 0), value(1, 0), across), lerp(value(0, 1), value(1, 1), across), down)
}

// locate returns the lattice line at or before v and the eased share of the way to the next one.
func locate(v, period int) (line int, share int64) {
	past := (v%period + period) % period
	t := int64(past) * NoiseOne / int64(period)
	return (v - past) / period, t * t * (3*NoiseOne - 2*t) / NoiseOne / NoiseOne
}

func lerp(a, b, share int64) int64 { return a + (b-a)*share/NoiseOne }
