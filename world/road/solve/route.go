package solve

import (
	"slices"

	"homeward/world/road"
)

// A stop is the horse about to leave a cell: cell, exit and whether it has the horseshoe.
const (
	stops   = (beyond + 1) * 8
	noStop  = -1
	shodBit = 1
)

func stopAt(cell uint8, exit road.Dir, shod int) int { return int(cell)<<3 | int(exit)<<1 | shod }
func cellOf(stop int) uint8                          { return uint8(stop >> 3) }
func exitOf(stop int) road.Dir                       { return road.Dir(stop >> 1 & 3) }

// router finds the road home that looks cheapest to build, pricing each cell on its own.
// It is Dijkstra's search over stops, with a bucket for each cost.
type router struct {
	layout
	survey
	cost    [stops]int16
	from    [stops]int16
	buckets [hopeless]int16 // the last item queued at each cost, plus one
	queue   []queued
	dearest int
	route   []int // from the horse's stop to the last before home
}

type queued struct{ stop, earlier int16 }

// find sets route and reports whether any road could lead home.
func (r *router) find(start int) bool {
	for i := range r.cost[:len(r.cells)*8] {
		r.cost[i] = hopeless
	}
	clear(r.buckets[:r.dearest+1])
	r.queue, r.route, r.dearest = r.queue[:0], r.route[:0], 0
	r.reach(start, noStop, 0)
	for cost := 0; cost <= r.dearest; cost++ {
		for r.buckets[cost] != 0 {
			item := r.queue[r.buckets[cost]-1]
			r.buckets[cost] = item.earlier
			if stop := int(item.stop); int(r.cost[stop]) == cost && r.extend(stop, cost) {
				for ; stop != noStop; stop = int(r.from[stop]) {
					r.route = append(r.route, stop)
				}
				slices.Reverse(r.route)
				return true
			}
		}
	}
	return false
}

// extend lays each possible road in the cell after a stop, and reports whether that cell is home.
func (r *router) extend(stop, cost int) (home bool) {
	cell, entry, shod := r.next[cellOf(stop)][exitOf(stop)], exitOf(stop).Opposite(), stop&shodBit
	if ground := r.tiles[cell].Ground(); ground == road.Home || ground == road.Outside {
		return ground == road.Home && shod != 0
	}
	for exit := range road.Dirs {
		if exit == entry {
			continue
		}
		shape := road.Joining(entry, exit)
		price := r.price(cell, cell, shape)
		if r.tiles[cell].Ground() != shape {
			for _, source := range r.loose[shape] {
				price = min(price, r.price(cell, source, shape))
			}
		}
		if price < hopeless {
			r.reach(stopAt(cell, exit, shod), stop, cost+price)
		}
		if shod != 0 {
			continue
		}
		if price := r.price(cell, r.lies[road.Horseshoe], shape); price < hopeless {
			r.reach(stopAt(cell, exit, shodBit), stop, cost+price)
		}
	}
	return false
}

// price returns the cost of making the tile at source serve as a road of some shape in cell.
func (r *router) price(cell, source uint8, shape road.Ground) int {
	tile, distance := r.tiles[source], int(r.distance[cell][source])
	switch {
	case tile.Ground() != shape:
		return hopeless
	case cell == source:
		return r.clearing[tile.Thing()]
	case distance == far:
		return hopeless
	}
	price := distance*haulCost + r.clearing[tile.Thing()]
	if occupant := r.tiles[cell]; occupant.Ground() != road.Gap {
		price += evictCost + r.clearing[occupant.Thing()]
	}
	return price
}

func (r *router) reach(stop, from, cost int) {
	cost = min(cost, hopeless-1) // dear is not impossible, and proofs rely on the difference
	if cost < int(r.cost[stop]) {
		r.cost[stop], r.from[stop] = int16(cost), int16(from)
		r.queue = append(r.queue, queued{int16(stop), r.buckets[cost]})
		r.buckets[cost], r.dearest = int16(len(r.queue)), max(r.dearest, cost)
	}
}
