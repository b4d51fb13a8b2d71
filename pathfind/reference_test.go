package pathfind_test

import (
	"image"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"homeward/pathfind"
)

// reference is a grid kept in the plainest way, with a plain Dijkstra. It shares no logic with the package.
type reference struct {
	bounds  image.Rectangle
	moves   pathfind.Moves
	cost    map[image.Point]int
	blocked map[image.Point]bool
}

func (r *reference) open(p image.Point) bool { return r.cost[p] > 0 && !r.blocked[p] }

// step returns the cost of one step, or 0 if it is not allowed.
func (r *reference) step(from, to image.Point) int {
	d := to.Sub(from)
	if !r.open(to) || d == (image.Point{}) || max(d.X, -d.X, d.Y, -d.Y) > 1 {
		return 0
	}
	straight := d.X == 0 || d.Y == 0
	switch {
	case r.moves == pathfind.Eight && straight:
		return 10 * r.cost[to]
	case r.moves == pathfind.Eight && r.open(image.Pt(from.X, to.Y)) && r.open(image.Pt(to.X, from.Y)):
		return 14 * r.cost[to]
	case straight, r.moves == pathfind.Hex && d.X == from.Y%2*2-1:
		return r.cost[to]
	}
	return 0
}

// label is how good a way to a cell is. Lower is better, first by turn.
type label struct{ turn, spent int }

func (a label) compare(b label) int {
	if a.turn != b.turn {
		return a.turn - b.turn
	}
	return a.spent - b.spent
}

func plainStep(at label, cost int) label { return label{spent: at.spent + cost} }

// turnStep takes a step by the rule of routes; the label's spent is the negative of the movement left.
func turnStep(perTurn int) func(label, int) label {
	return func(at label, cost int) label {
		if at.spent == 0 {
			at = label{at.turn + 1, -perTurn}
		}
		return label{at.turn, min(at.spent+cost, 0)}
	}
}

func (r *reference) dijkstra(from image.Point, first label, take func(label, int) label) map[image.Point]label {
	best := map[image.Point]label{}
	if r.cost[from] == 0 {
		return best
	}
	type entry struct {
		label
		cell image.Point
	}
	for open := []entry{{first, from}}; len(open) > 0; {
		e := open[0]
		open = open[1:]
		if _, closed := best[e.cell]; closed {
			continue
		}
		best[e.cell] = e.label
		for i := range 9 {
			next := e.cell.Add(image.Pt(i%3-1, i/3-1))
			if cost := r.step(e.cell, next); cost > 0 {
				l := take(e.label, cost)
				at, _ := slices.BinarySearchFunc(open, l, entry.compare)
				open = slices.Insert(open, at, entry{l, next})
			}
		}
	}
	return best
}

// walk returns where a path ends and what it costs, and fails if a step is not allowed.
func (r *reference) walk(t *rapid.T, from image.Point, path []image.Point) (end image.Point, cost int) {
	for _, p := range path {
		step := r.step(from, p)
		if step == 0 {
			t.Fatalf("illegal step from %v to %v in %v", from, p, path)
		}
		from, cost = p, cost+step
	}
	return from, cost
}

// fresh returns a grid of the same contents that has never been changed or searched.
func (r *reference) fresh() *pathfind.Grid {
	size := r.bounds.Size()
	costs := make([]pathfind.Cost, size.X*size.Y)
	for p, cost := range r.cost {
		costs[p.Y*size.X+p.X] = pathfind.Cost(cost)
	}
	g := pathfind.Build(size.X, size.Y, r.moves, costs)
	for p, blocked := range r.blocked {
		g.SetBlocked(p, blocked)
	}
	return g
}

// trial is a grid and its reference, changed in step.
type trial struct {
	reference
	grid  *pathfind.Grid
	costs []int // that its cells may have
	rand  *rand.Rand
}

func drawTrial(t *rapid.T) *trial {
	moves := rapid.SampledFrom([]pathfind.Moves{pathfind.Four, pathfind.Eight, pathfind.Hex}).Draw(t, "moves")
	costs := rapid.SampledFrom([][]int{{1}, {3}, {1, 1, 2, 3}, {2, 5, 9}, {1, 255}}).Draw(t, "costs")
	size := image.Pt(rapid.IntRange(1, 16).Draw(t, "width"), rapid.IntRange(1, 16).Draw(t, "height"))
	return newTrial(t, size, moves, costs, rapid.SampledFrom([]int{0, 5, 20, 40}).Draw(t, "wall percent"))
}

func newTrial(t *rapid.T, size image.Point, moves pathfind.Moves, costs []int, wallPercent int) *trial {
	tr := &trial{
		reference: reference{image.Rectangle{Max: size}, moves, map[image.Point]int{}, map[image.Point]bool{}},
		grid:      pathfind.New(size.X, size.Y, moves),
		costs:     costs,
		rand:      rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
	}
	for i := range size.X * size.Y {
		if tr.rand.IntN(100) >= wallPercent {
			tr.set(image.Pt(i%size.X, i/size.X), tr.anyCost())
		}
	}
	return tr
}

func (tr *trial) anyCost() int { return tr.costs[tr.rand.IntN(len(tr.costs))] }

// anyCell returns a cell that is now and then just off the grid.
func (tr *trial) anyCell() image.Point {
	if tr.rand.IntN(20) == 0 {
		return image.Pt(tr.rand.IntN(tr.bounds.Max.X+4)-2, tr.rand.IntN(tr.bounds.Max.Y+4)-2)
	}
	return image.Pt(tr.rand.IntN(tr.bounds.Max.X), tr.rand.IntN(tr.bounds.Max.Y))
}

func (tr *trial) set(p image.Point, cost int) {
	tr.grid.SetCost(p, pathfind.Cost(cost))
	if p.In(tr.bounds) {
		tr.cost[p] = cost
	}
}

// change adds or clears a few walls and blockers.
func (tr *trial) change() {
	for range tr.rand.IntN(4) {
		switch p := tr.anyCell(); tr.rand.IntN(3) {
		case 0:
			tr.set(p, 0)
		case 1:
			tr.set(p, tr.anyCost())
		default:
			tr.blocked[p] = !tr.blocked[p]
			tr.grid.SetBlocked(p, tr.blocked[p])
		}
	}
}

// eachRound returns a property that checks a query many times on a grid that keeps changing.
func eachRound(draw func(*rapid.T) *trial, check func(t *rapid.T, tr *trial, from image.Point)) func(*rapid.T) {
	return func(t *rapid.T) {
		tr := draw(t)
		for range 12 {
			from := tr.anyCell()
			if tr.rand.IntN(3) == 0 { // the mover often blocks its own cell
				tr.blocked[from] = true
				tr.grid.SetBlocked(from, true)
			}
			check(t, tr, from)
			tr.change()
		}
	}
}
