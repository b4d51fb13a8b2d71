package pathfind

import (
	"image"
	"math"
	"math/bits"
	"slices"
)

// search is the one A* behind every query. A query drives it a cell at a time:
//
//	for at := s.begin(...); at != none; at = s.next() {
//		// The visit at is a cheapest way to its cell. Stop here, or:
//		s.expand(at)
//	}
//
// The open list is a ring of buckets, one for each priority (cost so far plus estimate). Priorities
// are whole numbers that never fall and rise by little in one step, so nothing is ever sorted.
// A bucket gives up its newest visit first, which among equals is the one furthest along.
type search struct {
	layout
	extent image.Point
	moves  Moves
	steps  []step
	cost   []Cost
	goal   []bool // the goals of Nearest, while it runs

	// best holds floor plus the lowest cost found to each cell. The floor drops for each search,
	// so whatever earlier ones left behind looks dearer than any path and need not be cleared.
	// A cell that cannot be entered holds shut, which no path can beat.
	best  []int64
	floor int64

	// The estimate is looked up, not worked out. In a layout twice as wide as the grid, every
	// displacement between two cells has an offset of its own, its gap; spans holds what it costs
	// to cross each gap over open cells that cost 1.
	wide  layout
	spans []int32
	scale int64 // what a cell costs at least; 0 makes the search spread evenly

	visits  []visit // all that this search has made, open and closed
	buckets []int32 // the newest open visit of each priority, modulo the length
	crossed []int32 // the visits to blockers in one call of pass
	current int     // the bucket of the lowest priority
	waiting int     // visits in the buckets
}

// step is one of the ways out of a cell.
type step struct {
	cell, gap int32 // what it adds to each
	weight    int64
}

// visit is one way of reaching a cell.
type visit struct {
	spent  int64 // floor plus the cost from the start
	cell   int32
	gap    int32 // from the goal to the cell
	parent int32 // the visit before this one on its path
	next   int32 // the next visit in its bucket
}

const (
	none  = 0 // no visit
	start = 1 // the first visit

	shut      = 0
	unseen    = math.MaxInt64
	topFloor  = 1 << 62
	floorDrop = 1 << 44 // more than any path costs: 2^31 cells of 14 * 255

	// No search on a grid of up to 256x256 outgrows this many visits. On larger ones the list grows on demand.
	maxReserved = 1 << 19
)

func newSearch(g *Grid) *search {
	size := g.bounds.Size()
	s := &search{
		layout: g.layout, extent: size, moves: g.moves, cost: g.cost, floor: topFloor,
		goal: make([]bool, g.size), best: make([]int64, g.size), wide: newLayout(2*size.X, size.Y, g.moves),
	}
	for p := range g.moves.Neighbours(image.Point{}) {
		s.steps = append(s.steps, step{cell: int32(s.offset(p)), gap: int32(s.wide.offset(p)), weight: int64(g.moves.span(p))})
	}
	// Of two neighbours, only the first to close can make a visit to the other.
	s.visits = make([]visit, 0, min(g.size*len(s.steps)/2, maxReserved))
	for cell := range s.best {
		s.setOpen(cell, g.open(cell))
	}
	s.spans = make([]int32, s.wide.size)
	return s
}

// measureSpans fills in spans. Opposite displacements cost the same, so the positive gaps are enough.
func (s *search) measureSpans() {
	for y := range s.extent.Y {
		for x := -s.extent.X * min(y, 1); x <= s.extent.X; x++ {
			s.spans[s.wide.offset(image.Pt(x, y))] = int32(s.moves.span(image.Pt(x, y)))
		}
	}
}

func (s *search) setOpen(cell int, open bool) {
	best := int64(shut)
	if open {
		best = unseen
	}
	s.best[cell] = best
}

// begin starts a search and returns its first visit. It estimates that each cell on the way to
// the goal costs scale. No step may raise a priority by more than rise.
func (s *search) begin(from, goal image.Point, scale, rise int) int32 {
	if s.floor -= floorDrop; s.floor <= shut {
		s.floor = topFloor
		for cell, best := range s.best {
			s.setOpen(cell, best != shut)
		}
	}
	if scale != 0 && s.spans[1] == 0 { // the first search that needs them
		s.measureSpans()
	}
	// The ring's length is a power of two, so that a mask wraps it.
	length := 1 << bits.Len(uint(rise))
	s.buckets = slices.Grow(s.buckets[:0], length)[:length]
	clear(s.buckets)

	cell, gap := s.index(from), int32(s.wide.offset(from)-s.wide.offset(goal))
	s.best[cell] = min(s.best[cell], s.floor)
	s.visits = append(s.visits[:0], visit{}, visit{spent: s.floor, cell: int32(cell), gap: gap})
	s.scale, s.waiting = int64(scale), 0
	s.current = s.bucket(s.floor, gap)
	return start
}

// bucket returns where a visit waits.
func (s *search) bucket(spent int64, gap int32) int {
	return int(spent+s.scale*int64(s.spans[abs(int(gap))])) & (len(s.buckets) - 1)
}

// record makes a visit that is the cheapest to its cell so far.
func (s *search) record(spent int64, cell, gap, parent int32) int32 {
	s.best[cell] = spent
	at := len(s.visits)
	s.visits = append(s.visits, visit{})
	v := &s.visits[at] // filled in place, which is measurably faster than copying a literal
	v.spent, v.cell, v.gap, v.parent = spent, cell, gap, parent
	return int32(at)
}

// enqueue makes a visit wait its turn in a bucket.
func (s *search) enqueue(at int32, bucket int) {
	s.visits[at].next, s.buckets[bucket] = s.buckets[bucket], at
	s.waiting++
}

// next closes and returns the open visit of the lowest priority, or none.
func (s *search) next() int32 {
	for s.waiting > 0 {
		at := s.buckets[s.current]
		if at == none {
			s.current = (s.current + 1) & (len(s.buckets) - 1)
			continue
		}
		v := &s.visits[at]
		s.buckets[s.current] = v.next
		s.waiting--
		if v.spent == s.best[v.cell] { // or else a cheaper visit has overtaken it
			return at
		}
	}
	return none
}

// expand opens the neighbours that a visit is the cheapest way to.
func (s *search) expand(at int32) {
	v := &s.visits[at]
	spent, cell, gap := v.spent, v.cell, v.gap
	best := s.best
	cost := s.cost[:len(best)]

	// Which neighbours improve is too random for the processor to predict. So they are gathered
	// without a branch, one bit for each of s.steps, from the sign of a subtraction.
	gain := func(offset int, weight int64) uint64 {
		next := int(cell) + offset
		return uint64(spent+weight*int64(cost[next])-best[next]) >> 63
	}
	var better uint64
	switch down := s.stride; s.moves {
	case Four:
		better = gain(1, 1) | gain(down, 1)<<1 | gain(-1, 1)<<2 | gain(-down, 1)<<3
	case Hex:
		better = gain(1, 1) | gain(down, 1)<<1 | gain(down-1, 1)<<2 | gain(-1, 1)<<3 | gain(-down, 1)<<4 | gain(1-down, 1)<<5
	case Eight:
		better = gain(1, Straight) | gain(down+1, Diagonal)<<1 | gain(down, Straight)<<2 | gain(down-1, Diagonal)<<3 |
			gain(-1, Straight)<<4 | gain(-down-1, Diagonal)<<5 | gain(-down, Straight)<<6 | gain(1-down, Diagonal)<<7
		better &^= s.cutCorners(int(cell))
	}
	for ; better != 0; better &= better - 1 {
		step := &s.steps[bits.TrailingZeros64(better)]
		next := cell + step.cell
		total := spent + step.weight*int64(s.cost[next])
		s.enqueue(s.record(total, next, gap+step.gap, at), s.bucket(total, gap+step.gap))
	}
}

// cutCorners returns a bit for each of Eight's steps out of a cell that would cut a corner:
// the two on either hand of each side that is shut.
func (s *search) cutCorners(cell int) uint64 {
	isShut := func(offset int) uint64 { return uint64((s.best[cell+offset] - 1) >> 63) } // all ones or none
	return isShut(1)&0b10000010 | isShut(s.stride)&0b00001010 | isShut(-1)&0b00101000 | isShut(-s.stride)&0b10100000
}

// spentOn returns a visit's cost from the start.
func (s *search) spentOn(at int32) int { return int(s.visits[at].spent - s.floor) }

func (s *search) reach(at int32) Reach {
	return Reach{Cell: s.point(int(s.visits[at].cell)), Cost: s.spentOn(at)}
}
