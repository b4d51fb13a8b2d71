package sheet

import (
	"math"
	"slices"
)

// Skyline packs boxes against the top of a picture. It holds how many rows of each column are taken.
type Skyline []int

// Add puts a box where it lies highest, and returns its first column and row. It must be no wider than the skyline.
func (s Skyline) Add(columns, rows int) (left, top int) {
	top = math.MaxInt
	for x := range len(s) - columns + 1 {
		if x > 0 && s[x-1] <= s[x] {
			continue // one column to the left was no worse
		}
		if taken := slices.Max(s[x : x+columns]); taken < top {
			left, top = x, taken
		}
	}
	for x := range columns {
		s[left+x] = top + rows
	}
	return left, top
}
