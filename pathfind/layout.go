package pathfind

import "image"

// layout numbers the cells of a rectangle so that a step in a given direction always adds the same
// offset. A border surrounds them, so that no step leaves the numbers.
//
// On hexes every second row is one cell shorter, which cancels the shift of the odd rows.
type layout struct {
	stride  int // the offset from an even row to the next
	twoRows int // the offset from a row to the one after the next
	origin  int // the index of (0,0)
	size    int // how many indices there are, with the border
}

func newLayout(width, height int, moves Moves) layout {
	stride := width + 2
	l := layout{stride: stride, twoRows: 2 * stride, origin: stride + 1, size: stride * (height + 2)}
	if moves == Hex {
		l.twoRows--
	}
	return l
}

// offset returns the index of p less that of (0,0).
func (l *layout) offset(p image.Point) int { return (p.Y*l.twoRows+1)>>1 + p.X }

func (l *layout) index(p image.Point) int { return l.origin + l.offset(p) }

// point is the inverse of index, for cells inside the border.
func (l *layout) point(index int) image.Point {
	offset := index - l.origin
	y := int(uint32(2*offset) / uint32(l.twoRows))
	return image.Pt(offset-l.offset(image.Pt(0, y)), y)
}

// around returns the offsets to a cell's neighbours, in the order of Moves.Neighbours.
func (l *layout) around(moves Moves) []int {
	offsets := make([]int, 0, maxNeighbours)
	for p := range moves.Neighbours(image.Point{}) {
		offsets = append(offsets, l.offset(p))
	}
	return offsets
}
