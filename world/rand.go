package world

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Rand is a seeded stream of random numbers (SplitMix64), the same on every platform and Go
// version. A copy carries on from the same place; so does one saved and loaded as text or JSON.
type Rand struct{ state uint64 }

// NewRand returns the stream of a seed.
func NewRand(seed uint64) *Rand { return &Rand{state: seed} }

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1. It panics unless n is positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("world: IntN needs a positive bound")
	}
	scaled, _ := bits.Mul64(r.Uint64(), uint64(n)) // biased by n in 2^64 at most
	return int(scaled)
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.IntN(high-low+1) }

// Chance returns true percent times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.IntN(100) < percent }

// Shuffle puts items in a random order (Fisher-Yates).
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// MarshalText writes the stream's place as 16 hex digits.
func (r Rand) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", r.state), nil }

// UnmarshalText is the inverse of MarshalText.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return fmt.Errorf("random state %q is not a 64-bit hex number", text)
	}
	r.state = state
	return nil
}

// Hash returns 64 random bits that depend only on a seed and a place. It suits what must come out
// the same in whatever order it is asked for: a ruin's reward, a tuft of grass.
func Hash(seed uint64, x, y int) uint64 {
	r := Rand{state: seed}
	r.state = r.Uint64() ^ uint64(x)
	r.state = r.Uint64() ^ uint64(y)
	return r.Uint64()
}
