package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// nearest returns the index of the centre nearest to a hex.
func nearest(centres []grid.Cell, c grid.Cell) (best int) {
	least := maxAmount
	for i, centre := range centres {
		if d := Distance(centre, c); d < least {
			best, least = i, d
		}
	}
	return best
}

// findGround lists the land that is shared out: the largest region or, among islands, all that can hold a few cities.
func (m *maker) findGround() {
	const leastIsland = 12
	sizes, largest := map[int]int{}, 0
	for c := range grid.Cells(m.land.Bounds()) {
		if region := m.land.Region(c); region != 0 {
			if sizes[region]++; sizes[region] > sizes[largest] {
				largest = region
			}
		}
	}
	m.ground = nil
	for c, tile := range m.land.All() {
		if region := m.land.Region(c); tile.Terrain.Firm() && (region == largest || m.shape.Islands && sizes[region] >= leastIsland) {
			m.ground = append(m.ground, c)
		}
	}
}

// placeStarts spreads the seats over the ground, and returns how fair that is: the smallest share as a
// percentage of the largest, or 0 if they do not fit.
func (m *maker) placeStarts() (fairness int) {
	const tries = 6
	m.findGround()
	m.starts = nil
	sites := slices.DeleteFunc(slices.Clone(m.ground), func(c grid.Cell) bool {
		open := 0
		for next := range m.land.Neighbours(c) {
			if m.land.Passable(next) {
				open++
			}
		}
		return open < 4
	})
	for try := 0; try < tries && len(sites) > 0; try++ {
		if starts, f := m.relax(sites); f > fairness {
			m.starts, fairness = starts, f
		}
		m.step()
	}
	// The seat that moves first must not always get the same kind of place.
	world.Shuffle(m.luck, m.starts)
	return fairness
}

// relax drops the seats at random, and moves each to the middle of the ground nearest to it until
// they settle (Lloyd's algorithm).
func (m *maker) relax(sites []grid.Cell) (starts []grid.Cell, fairness int) {
	const rounds, leastApart = 8, 5
	for range m.setup.Seats {
		starts = append(starts, sites[m.luck.IntN(len(sites))])
	}
	var shares [MaxSeats]int
	for round := 0; ; round++ {
		var sums [MaxSeats]grid.Cell
		clear(shares[:])
		for _, c := range m.ground {
			seat := nearest(starts, c)
			sums[seat] = sums[seat].Add(c)
			shares[seat]++
		}
		if round == rounds {
			break
		}
		for seat := range starts {
			if n := shares[seat]; n > 0 {
				starts[seat] = sites[nearest(sites, sums[seat].Add(grid.Cell{X: n / 2, Y: n / 2}).Div(n))]
			}
		}
	}
	for seat, start := range starts {
		if nearAny(start, starts[:seat], leastApart) {
			return nil, 0
		}
	}
	return starts, 100 * slices.Min(shares[:len(starts)]) / slices.Max(shares[:len(starts)])
}

// joinStarts makes sure that every seat can reach every other by land and shallows, by raising
// sandbanks and levelling mountains where it must.
func (m *maker) joinStarts() {
	const dear = 100
	size := m.land.Bounds().Size()
	effort := pathfind.New(size.X, size.Y, pathfind.Hex)
	closed := func(t *Terrain) bool { return t.Depth == deepest || t.Depth == 0 && !t.Firm() }
	for c, tile := range m.land.All() {
		if effort.SetCost(c, 1); closed(tile.Terrain) {
			effort.SetCost(c, dear)
		} else if tile.Terrain.Depth > 0 {
			effort.SetCost(c, 2)
		}
	}
	for i := 1; i < len(m.starts) && m.shape.Islands; i++ {
		path, _, _ := effort.Nearest(nil, m.starts[i], m.starts[:i])
		for _, c := range path {
			if t := m.land.At(c).Terrain; closed(t) {
				m.lay(c, m.rules.plainTerrain(min(t.Depth, 1)))
			}
		}
	}
}

// evenStarts brings every start to about the same worth: it takes resources from the rich, gives them
// to the poor, and as a last resort turns a barren hex into good land.
func (m *maker) evenStarts() {
	const least, most = 195, 215
	reach := m.rules.City.Reach
	enriched := func(t Tile) Tile {
		if fitting := m.fitting(t); t.Resource == nil && len(fitting) > 0 {
			t.Resource = slices.MaxFunc(fitting, func(a, b *Resource) int { return a.Yield.Food - b.Yield.Food })
		}
		return t
	}
	fertile := enriched(m.rules.priced(Tile{Terrain: m.rules.plainTerrain(0)}, 0))
	for _, start := range m.starts {
		around := slices.Collect(m.land.Within(start, reach))
		world.Shuffle(m.luck, around)
		slices.SortStableFunc(around, func(a, b grid.Cell) int { return Distance(start, a) - Distance(start, b) })
		for _, c := range slices.Backward(around) {
			if siteWorth(m.land, start, reach) > most {
				m.lay(c, m.land.At(c).Terrain)
			}
		}
		for _, c := range around[1:] {
			if siteWorth(m.land, start, reach) < least {
				m.land.Set(c, enriched(m.land.At(c)))
			}
		}
		for _, c := range around[1:] {
			if tile := m.land.At(c); siteWorth(m.land, start, reach) < least && tile.Terrain.Depth == 0 && tile.yield(0).Worth() < fertile.yield(0).Worth() {
				m.land.Set(c, fertile)
			}
		}
	}
}
