package solve

import (
	"homeward/pathfind"
	"homeward/world/road"
)

// The estimate's prices. They have no unit: they were tuned to solve the most drafts on a budget.
const (
	haulCost  = 7  // to move a tile one cell
	evictCost = 4  // to move the wrong tile out of a cell first
	reuseCost = 20 // for a tile that the route needs twice
	fetchCost = 2  // for each cell between a gap and where it is needed
	choreCost = 10 // to take a tool, and again to use it
	wolfCost  = 12 // for a wolf in the way; half with something in hand to deal with it
	ferryCost = 4  // for each cell between the hunter and something he cannot walk to
	hopeless  = 1023

	workPerMove = 3 // the price that one move can be relied on to pay off; any more counts double
	usualWalk   = 2 // cells before a move
)

// estimator guesses how much work a position still needs. The guess only orders the beam and may be
// too high, but hopeless is certain.
type estimator struct {
	router
	horseshoe bool
	wolves    bool
	beatTicks int
	moveTicks int
}

func newEstimator(p *Problem) *estimator {
	e := &estimator{horseshoe: p.Horseshoe, beatTicks: p.Pace.BeatTicks(), moveTicks: int(p.Tempo) + usualWalk*road.WalkTicks}
	if p.Pace == road.Relaxed {
		e.moveTicks = 1
	}
	for range p.Position.Wolves() {
		e.wolves = true
	}
	e.measure(&p.Position)
	return e
}

// Gauge returns a function that rates how much work is left in positions of one board, higher
// for more. It searches nothing, and suits steering a scramble.
func Gauge(board *road.Position) func(*road.Position) int {
	e := newEstimator(&Problem{Position: *board, Pace: road.Relaxed})
	return func(p *road.Position) int { return e.estimate(&timed{*p, int16(e.beatTicks)}) }
}

func (e *estimator) estimate(t *timed) int {
	p := &t.pos
	e.take(p, &e.layout)
	horse, exit := p.Horse()
	shod := shodBit
	if e.horseshoe && !p.Shod() {
		shod = 0
	}
	if !e.find(stopAt(e.index(horse), exit, shod)) {
		return hopeless
	}
	return min(e.building(t)+e.wolfTrouble(*p), hopeless-1)
}

// building prices the route again, now with each tile used once, and against the clock.
func (e *estimator) building(t *timed) int {
	var used uint64
	for i, stop := range e.route[1:] {
		if cell := cellOf(stop); e.tiles[cell].Ground() == e.shape(i+1) {
			used |= 1 << cell
		}
	}
	total, late, begun := 0, 0, false
	for i := 1; i < len(e.route); i++ {
		cell := cellOf(e.route[i])
		source, price := e.supply(i, used)
		if price == 0 {
			continue
		}
		used |= 1 << source
		if total += price; !begun {
			begun = true
			total += e.fetching(cell, source) + e.ferrying(&t.pos, cell, source)
		}
		ticks := int(t.left) + (i-1+t.pos.Halts())*e.beatTicks
		late = max(late, total-ticks*workPerMove/e.moveTicks)
	}
	return total + late
}

// shape returns the road that the route needs at its ith stop.
func (e *estimator) shape(i int) road.Ground {
	return road.Joining(exitOf(e.route[i-1]).Opposite(), exitOf(e.route[i]))
}

// supply chooses the tile for the route's ith stop.
func (e *estimator) supply(i int, used uint64) (source uint8, price int) {
	cell, shape := cellOf(e.route[i]), e.shape(i)
	if shoe := e.lies[road.Horseshoe]; (e.route[i]^e.route[i-1])&shodBit != 0 {
		return shoe, e.price(cell, shoe, shape)
	}
	if e.tiles[cell].Ground() == shape {
		return cell, e.price(cell, cell, shape)
	}
	price = hopeless
	for _, candidate := range e.loose[shape] {
		cost := e.price(cell, candidate, shape)
		if used&(1<<candidate) != 0 || candidate == cellOf(e.route[0]) {
			cost += reuseCost
		}
		if cost < price {
			source, price = candidate, cost
		}
	}
	return source, price
}

// fetching prices bringing a gap to where the tile at source can start toward cell.
func (e *estimator) fetching(cell, source uint8) int {
	if cell == source {
		return 0
	}
	nearest := far
	for _, step := range e.next[source] {
		if e.distance[step][cell] >= e.distance[source][cell] {
			continue
		}
		for _, gap := range e.gaps {
			distance := int(e.distance[gap][step])
			if e.distance[gap][source] < e.distance[gap][step] {
				distance += 2 // it must go round the tile itself
			}
			nearest = min(nearest, distance)
		}
	}
	return nearest * fetchCost
}

// ferrying prices the hunter's way to the first thing he needs, if he cannot walk there.
func (e *estimator) ferrying(p *road.Position, cell, source uint8) int {
	goal := source
	for _, at := range [...]uint8{cell, source} {
		if thing := e.tiles[at].Thing(); thing.IsObstacle() {
			if goal = e.lies[thing.Tool()]; p.Carried() == thing.Tool() {
				goal = at
			}
		}
	}
	reach := p.Reach()
	if goal == beyond || reach.Has(e.cells[goal]) {
		return 0
	}
	nearest := far
	for _, c := range e.cells {
		if reach.Has(c) {
			nearest = min(nearest, pathfind.Four.Distance(c, e.cells[goal]))
		}
	}
	return (nearest - 1) * ferryCost
}

// wolfTrouble prices a wolf that would meet the horse once the route is built.
func (e *estimator) wolfTrouble(p road.Position) int {
	if e.wolves {
		for i := 1; i < len(e.route); i++ {
			p.Set(e.cells[cellOf(e.route[i])], e.shape(i).Tile())
		}
	}
	switch {
	case !e.wolves || p.Run(nil) != road.MetWolf:
		return 0
	case p.Carried() == road.Bone || p.Carried() == road.Carrot:
		return wolfCost / 2
	}
	return wolfCost
}

// routeHash tells apart the routes that estimates were based on.
func (e *estimator) routeHash(seed int) uint32 {
	hash := uint32(seed)
	for _, stop := range e.route {
		hash = (hash + uint32(stop)) * 0x9e3779b1
	}
	return hash
}
