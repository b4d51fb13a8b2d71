package world

import "slices"

// Countable reports whether some numbers from a save are all counts that play could have reached:
// none is negative, and none comes near to overflowing.
func Countable(numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < 0 || n >= 1e9 })
}
