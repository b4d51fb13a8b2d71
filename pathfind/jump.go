package pathfind

import (
	"image"
	"slices"
)

// cellsPerCorner is how much open ground there must be to each corner for jumping to pay.
const cellsPerCorner = 8

// suitsJumping reports whether the grid is four-way, costs 1 throughout, and is fairly open.
func (g *Grid) suitsJumping() bool {
	return g.CanJump() && g.bitRows().corners*cellsPerCorner < int(g.census[1])
}

func (g *Grid) bitRows() *bitRows {
	if g.rows == nil {
		g.rows = newBitRows(g)
	}
	return g.rows
}

// jumper is jump-point search: the same A*, taking long strides.
//
// Of the many equally cheap paths it follows only those that keep to a column for as long as they
// can, and so leave a row only at the corner of a wall. Only such corners wait in the open list.
type jumper struct {
	*search
	rows *bitRows
	to   image.Point
}

// jumpPath is Path by jump-point search.
func (g *Grid) jumpPath(buf []image.Point, from, to image.Point) (path []image.Point, cost int, ok bool) {
	path, cost, ok = g.pathTo(buf, g.jump(from, to))

	// The path holds only where each jump landed. Fill in the rest from the back, in place.
	landings := len(path)
	path = slices.Grow(path, cost-landings)[:cost]
	for p, i := to, cost-1; i >= 0; landings-- {
		takeoff := from
		if landings > 1 {
			takeoff = path[landings-2]
		}
		back := image.Pt(sign(takeoff.X-p.X), sign(takeoff.Y-p.Y))
		for ; p != takeoff; p, i = p.Add(back), i-1 {
			path[i] = p
		}
	}
	return path, cost, ok
}

func (g *Grid) jumper(to image.Point) jumper {
	return jumper{search: g.search, rows: g.bitRows(), to: to}
}

// jump returns the visit to a goal, or none.
func (g *Grid) jump(from, to image.Point) (at int32) {
	j := g.jumper(to)
	if j.start(from); from == to {
		return start
	}
	j.setOut(from)
	for at = j.next(); at != none; at = j.next() {
		p := j.point(int(j.visits[at].cell))
		if p == to {
			break
		}
		j.stride(at, p)
	}
	return at
}

func (j *jumper) start(from image.Point) {
	// A jumper knows where its visits are, so it does without the table of estimates.
	j.begin(from, j.to, 0, 2*(j.extent.X+j.extent.Y))
	j.current = j.bucketAt(j.floor, from)
}

// setOut runs every way from the first visit.
func (j *jumper) setOut(from image.Point) {
	for _, way := range [...]int{1, -1} {
		j.runRow(start, from, way)
		j.runColumn(start, from, way)
	}
}

// stride runs on from the visit at p, and round the corners that are there.
func (j *jumper) stride(at int32, p image.Point) {
	v := &j.visits[at]
	way := sign(int(v.cell - j.visits[v.parent].cell))
	j.runRow(at, p, way)
	for _, turn := range [...]int{1, -1} {
		if !j.rows.open(image.Pt(p.X-way, p.Y+turn)) {
			j.runColumn(at, p, turn)
		}
	}
}

func (j *jumper) bucketAt(spent int64, p image.Point) int {
	return (int(spent) + abs(p.X-j.to.X) + abs(p.Y-j.to.Y)) & (len(j.buckets) - 1)
}

// runRow opens the goal or the corner, if any, that lies right (1) or left (-1) of the visit at p.
func (j *jumper) runRow(at int32, p image.Point, way int) {
	stop := image.Pt(j.rows.run(p, way), p.Y)
	if p.Y == j.to.Y && (j.to.X-p.X)*way > 0 && (stop.X-j.to.X)*way > 0 {
		stop = j.to
	}
	j.land(at, p, stop)
}

// runColumn goes down (1) or up (-1) from the visit at p, and along each row that leads somewhere.
func (j *jumper) runColumn(at int32, p image.Point, way int) {
	index, bit := j.rows.locate(p)
	for q := p; ; {
		q.Y, index = q.Y+way, index+way*j.rows.width
		w := &j.rows.words[index]
		right, left := w.cornerRight>>bit&1 != 0, w.cornerLeft>>bit&1 != 0
		switch {
		case w.open>>bit&1 == 0:
			return
		case q == j.to:
			j.land(at, p, q)
			return
		case q.Y == j.to.Y:
			right, left = true, true
		case !right && !left:
			continue
		}
		cell, spent := j.index(q), j.visits[at].spent+int64(abs(q.Y-p.Y))
		if spent >= j.best[cell] {
			return
		}
		turn := j.record(spent, int32(cell), 0, at)
		if right {
			j.runRow(turn, q, 1)
		}
		if left {
			j.runRow(turn, q, -1)
		}
	}
}

// land opens q, in line with the visit at p, unless it is shut or has been reached as cheaply.
func (j *jumper) land(at int32, p, q image.Point) {
	cell := j.index(q)
	if spent := j.visits[at].spent + int64(abs(q.X-p.X+q.Y-p.Y)); spent < j.best[cell] {
		j.enqueue(j.record(spent, int32(cell), 0, at), j.bucketAt(spent, q))
	}
}
