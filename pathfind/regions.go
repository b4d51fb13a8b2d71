package pathfind

import "image"

// Region returns a number that the cells joined by paths share, or 0 for a wall. Blockers do not
// count. The numbers hold until the next SetCost, and mean nothing but same or different.
func (g *Grid) Region(p image.Point) int {
	if g.Cost(p) == Wall {
		return 0
	}
	g.labelRegions()
	return int(g.regions.of(g.index(p)))
}

// Connected reports whether a path would join a and b if there were no blockers.
func (g *Grid) Connected(a, b image.Point) bool {
	region := g.Region(a)
	return region != 0 && region == g.Region(b)
}

// regions labels the cells that paths join. Clearing a wall merges labels on the spot. A new wall
// that may have split a region only marks them as coarse: different labels still prove that there
// is no path, so they stay in use until a search fails or somebody asks for a Region.
type regions struct {
	cost   []Cost
	ring   []int   // offsets to the cells around one, in order
	skip   int     // every skip-th cell of the ring shares a side; corners add no connections
	label  []int32 // by cell; 0 on walls
	merged []int32 // by label: the label it was merged into, or itself (a union-find)
	coarse bool
}

// labelRegions makes the labels exact.
func (g *Grid) labelRegions() {
	if g.regions == nil {
		r := &regions{cost: g.cost, ring: g.around(Hex), skip: 1, coarse: true}
		r.label, r.merged = make([]int32, g.size), make([]int32, 0, g.size)
		if g.moves != Hex {
			r.ring, r.skip = g.around(Eight), 2
		}
		g.regions = r
	}
	if g.regions.coarse {
		g.regions.relabel()
	}
}

func (r *regions) relabel() {
	clear(r.label)
	r.merged, r.coarse = append(r.merged[:0], 0), false
	earlier := r.ring[len(r.ring)/2:]
	for cell, cost := range r.cost {
		if cost != Wall {
			r.join(cell, earlier)
		}
	}
}

// join gives a cell the label of the given neighbours, merging theirs, or else a new one.
func (r *regions) join(cell int, neighbours []int) {
	var own int32
	for i := 0; i < len(neighbours); i += r.skip {
		switch other := r.of(cell + neighbours[i]); {
		case other == 0 || other == own:
		case own == 0:
			own = other
		default:
			r.merged[max(own, other)] = min(own, other)
			own = min(own, other)
		}
	}
	if own == 0 {
		own = int32(len(r.merged))
		r.merged = append(r.merged, own)
	}
	r.label[cell] = own
}

// of returns a cell's region.
func (r *regions) of(cell int) int32 {
	label := r.label[cell]
	for r.merged[label] != label {
		r.merged[label] = r.merged[r.merged[label]]
		label = r.merged[label]
	}
	return label
}

// apart reports whether the labels, if there are any, prove that no path joins two cells.
func (r *regions) apart(a, b int) bool { return r != nil && r.of(a) != r.of(b) }

// update takes in a cell that has become a wall or has stopped being one.
func (r *regions) update(cell int) {
	switch {
	case r.cost[cell] == Wall:
		r.label[cell] = 0
		r.coarse = r.coarse || r.waysOut(cell) > 1
	case len(r.merged) == cap(r.merged):
		r.relabel() // to reclaim the labels that have fallen out of use
	default:
		r.join(cell, r.ring)
	}
}

// waysOut counts the stretches of ground in the ring around a cell that share a side with it.
// With only one, a path through the cell can go round it instead.
func (r *regions) waysOut(cell int) int {
	ground := func(i int) bool { return r.cost[cell+r.ring[i%len(r.ring)]] != Wall }
	ways := 0
	for i := 0; i < len(r.ring); i += r.skip {
		if ground(i) && (!ground(i+1) || !ground(i+r.skip)) {
			ways++
		}
	}
	return ways
}
