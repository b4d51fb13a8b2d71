package frontier

import (
	"cmp"
	"image"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// deepest is the Depth of water that touches no land, and the width of the sea round every map.
const deepest = 2

// maker makes a map.
type maker struct {
	rules *Rules
	shape *Shape
	setup Setup
	luck  *world.Rand
	step  func()

	land *Map
	// ground is the hexes that can be settled and that count towards a seat's share.
	ground        []grid.Cell
	starts, towns []grid.Cell
}

// make raises land until it can be shared fairly, or settles for the fairest that it has seen.
func (m *maker) make() bool {
	const attempts, fairEnough = 24, 80
	var best maker
	bestFairness := 0
	for i := 0; i < attempts && bestFairness < fairEnough; i++ {
		m.raiseLand()
		m.step()
		if fairness := m.placeStarts(); fairness > bestFairness {
			best, bestFairness = *m, fairness
		}
	}
	if bestFairness == 0 {
		return false
	}
	*m = best
	m.joinStarts()
	m.scatterResources()
	m.evenStarts()
	m.step()
	m.scatterSites()
	return true
}

// field is a smooth random number for each hex.
func (m *maker) field(period int) func(grid.Cell) int {
	noise := gen.Noise{Seed: m.luck.Uint64(), Period: 8 * period, Octaves: 3}
	return func(c grid.Cell) int { return noise.At(8*c.X+4*(c.Y&1), 7*c.Y) }
}

// rank gives each of some hexes its place among them by a measure, from 0 to 99, and the rest -1.
// Ranks make every map hold the same share of each terrain, whatever the noise does.
func (m *maker) rank(cells []grid.Cell, measure func(grid.Cell) int) func(grid.Cell) int {
	width := m.setup.Width
	ranks, order := slices.Repeat([]int{-1}, width*m.setup.Height), make([]int, len(cells))
	for i, c := range cells {
		order[i] = c.Y*width + c.X
		ranks[order[i]] = measure(c)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(ranks[a]-ranks[b], a-b) })
	for place, i := range order {
		ranks[i] = 100 * place / len(order)
	}
	m.step()
	return func(c grid.Cell) int { return ranks[c.Y*width+c.X] }
}

// remoteness returns how far a hex is from the middle of its land, from 0 to 20000 in a corner.
// Islands divide the map into rows of plots, one for each seat.
func (m *maker) remoteness(c grid.Cell, inland image.Rectangle) int {
	const whole = 200
	x, y := whole*(2*(c.X-inland.Min.X)+1)/(2*inland.Dx()), whole*(2*(c.Y-inland.Min.Y)+1)/(2*inland.Dy())
	if seats := len(m.setup.Seats); m.shape.Islands {
		upper := divideUp(seats, 2)
		columns := seats
		// Two rows, each as tall as its share of the seats.
		if split := whole * upper / seats; seats > 2 && y < split {
			columns, y = upper, y*whole/split
		} else if seats > 2 {
			columns, y = seats-upper, (y-split)*whole/(whole-split)
		}
		x = x * columns % whole
	}
	x, y = x-whole/2, y-whole/2
	return x*x + y*y
}

// raiseLand lays terrain in layers: height parts land from water, then relief, wetness and warmth
// choose among the kinds of land.
func (m *maker) raiseLand() {
	w, h := m.setup.Width, m.setup.Height
	m.land = world.NewMap(w, h, pathfind.Hex, Tile{})
	inland := m.land.Bounds().Inset(deepest)
	// Bays grow with the map, but more slowly.
	swell, folds, rain, sun := m.field(m.shape.Grain*(w+64)/96), m.field(7), m.field(4), m.field(6)

	cells := slices.Collect(grid.Cells(inland))
	height := m.rank(cells, func(c grid.Cell) int { return swell(c) - m.shape.Falloff*m.remoteness(c, inland) })
	isLand := func(c grid.Cell) bool { return height(c) >= 100-m.shape.Land }
	dry := slices.DeleteFunc(cells, func(c grid.Cell) bool { return !isLand(c) })
	// Ranges run along the lines where the noise crosses its middle, and keep away from the shore.
	relief := m.rank(dry, func(c grid.Cell) int { return 60*height(c) - max(folds(c)-gen.NoiseOne/2, gen.NoiseOne/2-folds(c)) })
	wetness := m.rank(dry, rain)
	warmth := m.rank(dry, func(c grid.Cell) int { return sun(c) + gen.NoiseOne*c.Y/h })

	for c := range grid.Cells(m.land.Bounds()) {
		depth := deepest
		for near := range m.land.Within(c, deepest-1) {
			if isLand(near) {
				depth = min(depth, Distance(c, near))
			}
		}
		m.lay(c, m.rules.Terrains[slices.IndexFunc(m.rules.Terrains, func(t *Terrain) bool {
			return t.Depth == depth && t.Relief.holds(relief(c)) && t.Wetness.holds(wetness(c)) && t.Warmth.holds(warmth(c))
		})])
	}
}

func (m *maker) lay(c grid.Cell, t *Terrain) { m.land.Set(c, m.rules.priced(Tile{Terrain: t}, 0)) }

// fitting returns the resources that a tile could bear.
func (m *maker) fitting(t Tile) Table[*Resource] {
	return slices.DeleteFunc(slices.Clone(m.rules.Resources), func(r *Resource) bool { return !slices.Contains(r.On, t.Terrain.ID) })
}

// scatterResources spreads resources evenly: no two are neighbours.
func (m *maker) scatterResources() {
	for c, tile := range m.land.All() {
		alone := m.luck.Chance(m.rules.Map.Resources)
		for next := range m.land.Neighbours(c) {
			alone = alone && m.land.At(next).Resource == nil
		}
		if !alone {
			continue
		}
		if fitting := m.fitting(tile); len(fitting) > 0 {
			tile.Resource = fitting[m.luck.IntN(len(fitting))]
			m.land.Set(c, tile)
		}
	}
}

// scatterSites places free towns, ruins and dens. Every seat has its own towns, and a ruin a short walk away.
func (m *maker) scatterSites() {
	const nearRuin, spacing, denSpacing = 3, 4, 5
	world.Shuffle(m.luck, m.ground)
	taken := slices.Clone(m.starts)
	// place takes the first bare hex that fits.
	place := func(fits func(c grid.Cell) bool) (grid.Cell, bool) {
		i := slices.IndexFunc(m.ground, func(c grid.Cell) bool { return m.land.At(c).Resource == nil && fits(c) })
		if i < 0 {
			return grid.Cell{}, false
		}
		taken = append(taken, m.ground[i])
		return m.ground[i], true
	}
	mark := func(ruin bool, fits func(c grid.Cell) bool) {
		if c, ok := place(fits); ok {
			tile := m.land.At(c)
			tile.Ruin, tile.Den = ruin, !ruin
			m.land.Set(c, tile)
		}
	}
	share := func(landEach int) int {
		if landEach == 0 {
			return 0
		}
		return len(m.ground) / landEach
	}
	for i := range len(m.starts) * m.rules.Map.Towns {
		if c, ok := place(func(c grid.Cell) bool {
			return nearest(m.starts, c) == i%len(m.starts) && !nearAny(c, taken, m.rules.City.Spacing+1)
		}); ok {
			m.towns = append(m.towns, c)
		}
	}
	for range share(m.rules.Map.LandPerDen) {
		mark(false, func(c grid.Cell) bool { return !nearAny(c, m.starts, denSpacing) && !nearAny(c, taken, spacing-1) })
	}
	ruins := share(m.rules.Map.LandPerRuin)
	for seat, start := range m.starts[:min(ruins, 1)*len(m.starts)] {
		mark(true, func(c grid.Cell) bool {
			return Distance(c, start) == nearRuin && nearest(m.starts, c) == seat && m.land.Connected(c, start) && !nearAny(c, taken, 2)
		})
	}
	for range ruins {
		mark(true, func(c grid.Cell) bool { return !nearAny(c, m.starts, spacing) && !nearAny(c, taken, spacing-1) })
	}
}
