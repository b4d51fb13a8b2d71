package pathfind

import (
	"image"
	"iter"
	"slices"
)

// Method is a way to search for a path. All of them find a cheapest one.
type Method uint8

const (
	// AStar closes the cell with the least F next.
	AStar Method = iota
	// JumpPoints is AStar that strides over open ground and opens only corners; see Grid.CanJump.
	JumpPoints
	// Dijkstra is AStar with no estimate, so it spreads evenly.
	Dijkstra
)

// CanJump reports whether JumpPoints can search the grid: it is four-way and costs 1 throughout.
func (g *Grid) CanJump() bool {
	_, dearest := g.costSpan()
	return g.moves == Four && dearest == 1
}

// Node is what a search knows of a cell.
type Node struct {
	// Cell was reached from Parent, which for the start is the start.
	Cell, Parent image.Point
	// G is the cost from the start, and H the estimate of what is left.
	G, H int
	// Closed is set once the search has gone on from the cell. Until then the cell is open.
	Closed bool
}

// F returns the node's priority: the least that a path through it can cost.
func (n Node) F() int { return n.G + n.H }

// Trace runs the search behind Path a step at a time, and shows what it knows. It reads the search's
// own memory from outside, so other queries pay nothing for it. That memory is the grid's: after a
// change to the grid or another query on it, only Begin may be called.
//
// The zero value is ready for Begin.
type Trace struct {
	grid     *Grid
	from, to image.Point
	method   Method
	jumper   jumper
	scale    int // what the estimate counts for a cell

	// visitOf holds each cell's cheapest visit, negated once it is closed.
	visitOf []int32
	last    int32 // the visit that was closed last
	fresh   int   // the first visit that the last step made
	closed  int
	open    int
	done    bool
}

// Begin starts a search with from open and nothing closed. It is done at once if either end is a
// wall. On a grid that cannot jump, JumpPoints is AStar.
func (t *Trace) Begin(g *Grid, from, to image.Point, method Method) {
	if method == JumpPoints && !g.CanJump() {
		method = AStar
	}
	*t = Trace{grid: g, from: from, to: to, method: method, visitOf: slices.Grow(t.visitOf[:0], g.size)[:g.size]}
	clear(t.visitOf)
	if t.done = g.Cost(from) == Wall || g.Cost(to) == Wall; t.done {
		return
	}
	if method != Dijkstra {
		t.scale, _ = g.costSpan()
	}
	t.start()
	t.visitOf[g.index(from)], t.open, t.fresh = start, 1, start
}

func (t *Trace) start() {
	g := t.grid
	if s := g.searcher(); t.method == JumpPoints {
		t.jumper = g.jumper(t.to)
		t.jumper.start(t.from)
	} else {
		s.begin(t.from, t.to, t.scale, g.steepestRise())
	}
}

// advance goes on from a visit, unless it is the goal's or none, and reports whether it did.
func (t *Trace) advance(at int32) bool {
	s := t.grid.search
	switch {
	case at == none || int(s.visits[at].cell) == s.index(t.to):
		return false
	case t.method != JumpPoints:
		s.expand(at)
	case at == start:
		t.jumper.setOut(t.from)
	default:
		t.jumper.stride(at, s.point(int(s.visits[at].cell)))
	}
	return true
}

// Step closes the open cell with the least F, and opens the cells that it leads to.
// It reports whether there is more to do.
func (t *Trace) Step() bool {
	if t.done {
		return false
	}
	s, at := t.grid.search, int32(start)
	if t.last != none {
		at = s.next()
	}
	t.fresh = len(s.visits)
	if t.done = !t.advance(at); at == none {
		return false
	}
	t.last = at
	t.file(at, true)
	for i := t.fresh; i < len(s.visits); i++ {
		t.file(int32(i), t.passed(int32(i)))
	}
	return !t.done
}

// passed reports whether a jump went straight on from a new visit, as it does from all in a column but the goal.
func (t *Trace) passed(at int32) bool {
	if t.method != JumpPoints {
		return false
	}
	n := t.node(at)
	return n.Cell.X == n.Parent.X && n.Cell != t.to
}

// file notes a visit as its cell's cheapest.
func (t *Trace) file(at int32, closed bool) {
	entry := &t.visitOf[t.grid.search.visits[at].cell]
	switch {
	case *entry > 0:
		t.open--
	case *entry < 0:
		t.closed--
	}
	if closed {
		*entry = -at
		t.closed++
	} else {
		*entry = at
		t.open++
	}
}

// Repeat runs a finished search again at full speed, with nothing shown, for a caller to time.
// It comes to the same end, so the trace still holds.
func (t *Trace) Repeat() {
	if !t.done || t.last == none {
		return
	}
	t.start()
	for at := int32(start); t.advance(at); {
		at = t.grid.search.next()
	}
}

// Method returns the one in use.
func (t *Trace) Method() Method { return t.method }

// Done reports whether the search has closed the goal or run out of open cells.
func (t *Trace) Done() bool { return t.done }

// Found reports whether the search has closed the goal.
func (t *Trace) Found() bool {
	n, ok := t.Last()
	return ok && n.Cell == t.to
}

// Counts returns how many cells are open and how many closed.
func (t *Trace) Counts() (open, closed int) { return t.open, t.closed }

// Last returns the node that was closed last, unless no step has been taken.
func (t *Trace) Last() (Node, bool) {
	if t.last == none {
		return Node{}, false
	}
	return t.node(t.last), true
}

// At returns the node of a cell, if the search has reached it.
func (t *Trace) At(p image.Point) (Node, bool) {
	if !p.In(t.grid.bounds) || t.visitOf[t.grid.index(p)] == none {
		return Node{}, false
	}
	return t.node(int32(abs(int(t.visitOf[t.grid.index(p)])))), true
}

// Reached yields the nodes that the last step reached for the first time, or more cheaply than before.
func (t *Trace) Reached() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for at := t.fresh; at != none && at < len(t.grid.search.visits); at++ {
			if !yield(t.node(int32(at))) {
				return
			}
		}
	}
}

// Way returns the nodes' cells from the start to the one closed last, both included, written over buf.
// Those of JumpPoints are joined by straight lines.
func (t *Trace) Way(buf []image.Point) []image.Point {
	way, s := buf[:0], t.grid.search
	for at := t.last; at != none; at = s.visits[at].parent {
		way = append(way, s.point(int(s.visits[at].cell)))
	}
	slices.Reverse(way)
	return way
}

func (t *Trace) node(at int32) Node {
	s := t.grid.search
	v := &s.visits[at]
	n := Node{Cell: s.point(int(v.cell)), Parent: t.from, G: s.spentOn(at), Closed: t.visitOf[v.cell] < 0}
	if v.parent != none {
		n.Parent = s.point(int(s.visits[v.parent].cell))
	}
	if s.moves == Hex {
		n.H = t.scale * Hex.Distance(n.Cell, t.to)
	} else {
		n.H = t.scale * s.moves.span(n.Cell.Sub(t.to))
	}
	return n
}
