package pathfind

import (
	"cmp"
	"image"
	"iter"
	"math/bits"
)

// Moves says which cells are a step apart and what a step costs.
type Moves uint8

const (
	// Four steps across the sides of squares. A step costs the entered cell's Cost.
	Four Moves = iota
	// Eight steps across corners too, but only between two open cells. A step costs Straight or
	// Diagonal times the entered cell's Cost.
	Eight
	// Hex steps across the sides of odd-r hexes: odd rows sit half a cell to the right.
	// A step costs the entered cell's Cost.
	Hex
)

// The weights of Eight's steps: whole numbers close to 1 and the root of 2.
const (
	Straight = 10
	Diagonal = 14
)

const maxNeighbours = 8

// Neighbours yields the cells one step from p, clockwise from the one towards +x.
// It knows nothing of bounds or walls.
func (m Moves) Neighbours(p image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		steps, n := m.steps(p.Y & 1)
		for _, step := range steps[:n] {
			if !yield(p.Add(step)) {
				return
			}
		}
	}
}

// steps returns the n offsets to the neighbours of a cell in an even (0) or odd (1) row.
func (m Moves) steps(odd int) (steps [maxNeighbours]image.Point, n int) {
	switch m {
	case Eight:
		return [maxNeighbours]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}, 8
	case Hex:
		return [maxNeighbours]image.Point{{1, 0}, {odd, 1}, {odd - 1, 1}, {-1, 0}, {odd - 1, -1}, {odd, -1}}, 6
	default:
		return [maxNeighbours]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}, 4
	}
}

// Distance returns the fewest steps from a to b on open ground.
func (m Moves) Distance(a, b image.Point) int {
	dx, dy := a.X-b.X, a.Y-b.Y
	switch m {
	case Eight:
		return max(abs(dx), abs(dy))
	case Hex:
		dx -= a.Y>>1 - b.Y>>1
		return max(abs(dx), abs(dy), abs(dx+dy))
	default:
		return abs(dx) + abs(dy)
	}
}

// span returns the cost of the way from (0,0) to p over open cells that cost 1.
func (m Moves) span(p image.Point) int {
	if m == Eight {
		return Straight*max(abs(p.X), abs(p.Y)) + (Diagonal-Straight)*min(abs(p.X), abs(p.Y))
	}
	return m.Distance(p, image.Point{})
}

const signBit = bits.UintSize - 1

// abs has no branch, which in a search the processor would guess wrong half the time.
func abs(v int) int { return (v ^ v>>signBit) - v>>signBit }

func sign(v int) int { return cmp.Compare(v, 0) }
