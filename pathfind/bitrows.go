package pathfind

import (
	"image"
	"math/bits"
)

// bitRows holds a few bits for each cell, so that a run along a row covers 64 cells at a time.
// Like the layout, it has a border of walls.
//
// To a run, a corner is an open cell with an opening above or below it where the cell before had none.
type bitRows struct {
	width   int // in words
	words   []word
	corners int // counted once for each way of running
}

// word describes 64 cells of a row, the leftmost in the lowest bit.
type word struct {
	open                    uint64
	stopsRight, stopsLeft   uint64 // where a run that way stops: a corner, or a cell that is not open
	cornerRight, cornerLeft uint64 // from where a run that way stops at a corner
	corners                 int    // its share of the count
}

func newBitRows(g *Grid) *bitRows {
	size := g.bounds.Size()
	r := &bitRows{width: (size.X + 2 + 63) / 64}
	r.words = make([]word, r.width*(size.Y+2))
	for y := range size.Y {
		row, first := r.row(y), g.index(image.Pt(-1, y))
		for i := range row {
			var open uint64
			for bit, best := range g.search.best[first+i*64 : first+min(i*64+64, size.X+1)] {
				open |= uint64(shut-best) >> 63 << (bit & 63)
			}
			row[i].open = open
		}
	}
	for y := range size.Y {
		r.survey(y)
	}
	return r
}

func (r *bitRows) row(y int) []word { return r.words[(y+1)*r.width:][:r.width] }

func (r *bitRows) locate(p image.Point) (index int, bit uint) {
	return (p.Y+1)*r.width + (p.X+1)>>6, uint(p.X+1) & 63
}

func (r *bitRows) open(p image.Point) bool {
	index, bit := r.locate(p)
	return r.words[index].open>>bit&1 != 0
}

func (r *bitRows) setOpen(p image.Point, open bool) {
	if r.open(p) == open {
		return
	}
	index, bit := r.locate(p)
	r.words[index].open ^= 1 << bit
	for y := max(p.Y-1, 0); y <= min(p.Y+1, len(r.words)/r.width-3); y++ {
		r.survey(y)
	}
}

// survey works out a row's runs from its open cells and those of the rows beside it.
func (r *bitRows) survey(y int) {
	above, row, below := r.row(y-1), r.row(y), r.row(y+1)
	for i := range row {
		w := &row[i]
		rightAbove, leftAbove := openings(above, i)
		rightBelow, leftBelow := openings(below, i)
		w.stopsRight, w.stopsLeft = rightAbove|rightBelow|^w.open, leftAbove|leftBelow|^w.open
		firstRight, firstLeft := openings(row, i) // no run arrives at these
		r.corners -= w.corners
		w.corners = bits.OnesCount64(w.stopsRight&w.open&^firstRight) + bits.OnesCount64(w.stopsLeft&w.open&^firstLeft)
		r.corners += w.corners
	}
	var left, right spill
	for i := range row {
		w := &row[i]
		w.cornerLeft = left.upwards(w.stopsLeft, w.open)
		w = &row[len(row)-1-i]
		w.cornerRight = bits.Reverse64(right.upwards(bits.Reverse64(w.stopsRight), bits.Reverse64(w.open)))
	}
}

// openings returns the open cells of a word that follow a closed one, going right and going left.
func openings(row []word, i int) (right, left uint64) {
	open := row[i].open
	before, after := open<<1, open>>1
	if i > 0 {
		before |= row[i-1].open >> 63
	}
	if i+1 < len(row) {
		after |= row[i+1].open << 63
	}
	return open &^ before, open &^ after
}

// spill is what upwards carries from one word to the next: 1 or 0.
type spill uint64

// upwards returns the bits above each corner, as far as the next stop. A one added just above
// the corner ripples through exactly those.
func (s *spill) upwards(stops, open uint64) uint64 {
	corners, passed := stops&open, ^stops
	sum, carry := bits.Add64(passed, corners<<1, uint64(*s))
	*s = spill(carry | corners>>63)
	return sum ^ passed
}

// run returns the column at which a run right (1) or left (-1) from p stops.
func (r *bitRows) run(p image.Point, way int) int {
	first, bit := r.locate(p)
	index := first
	var stop int
	if way > 0 {
		stops := r.words[index].stopsRight & (^uint64(1) << bit)
		for stops == 0 {
			index++
			stops = r.words[index].stopsRight
		}
		stop = bits.TrailingZeros64(stops)
	} else {
		stops := r.words[index].stopsLeft & (1<<bit - 1)
		for stops == 0 {
			index--
			stops = r.words[index].stopsLeft
		}
		stop = bits.Len64(stops) - 1
	}
	return p.X + (index-first)*64 + stop - int(bit)
}
