package frontier

import (
	"cmp"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// deepest is the Depth of water that touches no land.
const deepest = 2

// New returns the first turn of a game for one player. The same rules and seed give the same game.
func New(rules *Rules, seed uint64) *Game {
	const attempts, mainlandPercent = 20, 80
	luck := world.NewRand(seed)
	var land *Map
	var mainland []grid.Cell
	for range attempts {
		land = raiseLand(rules, luck)
		mainland = largestRegion(land)
		if len(mainland)*100*100 >= rules.Map.Width*rules.Map.Height*rules.Map.Land*mainlandPercent {
			break
		}
	}
	scatterResources(land, rules, luck)
	start := pickStart(land, mainland, rules)
	scatterRuins(land, mainland, start, rules.Map.Ruins, luck)

	g := newGame(rules, seed, land, 1)
	for _, kind := range rules.Start {
		g.enlist(0, rules.Units.Find(kind), start)
	}
	g.survey(g.Player(), start, rules.Map.Survey)
	return g
}

// field is a smooth random number for each hex.
func field(luck *world.Rand, period int) func(grid.Cell) int {
	noise := gen.Noise{Seed: luck.Uint64(), Period: 8 * period, Octaves: 3}
	return func(c grid.Cell) int { return noise.At(8*c.X+4*(c.Y&1), 7*c.Y) }
}

// rank gives each hex its place among the others by a measure, from 0 to 99. Ranks make every map
// hold the same share of each terrain, whatever the noise does.
func rank(cells []grid.Cell, measure func(grid.Cell) int) map[grid.Cell]int {
	ranks := make(map[grid.Cell]int, len(cells))
	for _, c := range cells {
		ranks[c] = measure(c)
	}
	sorted := slices.SortedStableFunc(slices.Values(cells), func(a, b grid.Cell) int { return cmp.Compare(ranks[a], ranks[b]) })
	for i, c := range sorted {
		ranks[c] = 100 * i / len(sorted)
	}
	return ranks
}

// raiseLand lays terrain in layers: height parts land from water, then relief, wetness and warmth
// choose among the kinds of land.
func raiseLand(rules *Rules, luck *world.Rand) *Map {
	w, h := rules.Map.Width, rules.Map.Height
	m := world.NewMap(w, h, pathfind.Hex, Tile{})
	cells := slices.Collect(grid.Cells(m.Bounds()))
	swell, folds, rain, sun := field(luck, 6), field(luck, 7), field(luck, 5), field(luck, 6)

	height := rank(cells, func(c grid.Cell) int {
		// The land sinks towards the edges, which are always open sea.
		if !c.In(m.Bounds().Inset(deepest)) {
			return -8 * gen.NoiseOne
		}
		x, y := 100*(2*c.X+1-w)/w, 100*(2*c.Y+1-h)/h
		return swell(c) - 3*(x*x+y*y)
	})
	isLand := func(c grid.Cell) bool { return height[c] >= 100-rules.Map.Land && c.In(m.Bounds().Inset(deepest)) }
	dry := slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !isLand(c) })
	// Ranges run along the lines where the noise crosses its middle, and keep away from the shore.
	relief := rank(dry, func(c grid.Cell) int { return 150*height[c] - max(folds(c)-gen.NoiseOne/2, gen.NoiseOne/2-folds(c)) })
	wetness := rank(dry, rain)
	warmth := rank(dry, func(c grid.Cell) int { return sun(c) + 2*gen.NoiseOne*c.Y/h })

	for _, c := range cells {
		depth := deepest
		for near := range m.Within(c, deepest-1) {
			if isLand(near) {
				depth = min(depth, distance(c, near))
			}
		}
		m.Set(c, Tile{Terrain: rules.Terrains[slices.IndexFunc(rules.Terrains, func(t *Terrain) bool {
			return t.Depth == depth && t.Relief.holds(relief[c]) && t.Wetness.holds(wetness[c]) && t.Warmth.holds(warmth[c])
		})]})
	}
	return m
}

func largestRegion(m *Map) (largest []grid.Cell) {
	regions := map[int][]grid.Cell{}
	for c := range m.All() {
		if region := m.Region(c); region != 0 {
			if regions[region] = append(regions[region], c); len(regions[region]) > len(largest) {
				largest = regions[region]
			}
		}
	}
	return largest
}

// scatterResources spreads resources evenly: no two are neighbours.
func scatterResources(m *Map, rules *Rules, luck *world.Rand) {
	for c, tile := range m.All() {
		fitting := slices.DeleteFunc(slices.Clone(rules.Resources), func(r *Resource) bool { return !slices.Contains(r.On, tile.Terrain.ID) })
		alone := true
		for next := range m.Neighbours(c) {
			alone = alone && m.At(next).Resource == nil
		}
		if alone && len(fitting) > 0 && luck.Chance(rules.Map.Resources) {
			tile.Resource = fitting[luck.IntN(len(fitting))]
			m.Set(c, tile)
		}
	}
}

// pickStart finds good land with room to spread from it.
func pickStart(m *Map, mainland []grid.Cell, rules *Rules) (start grid.Cell) {
	const walk = 6
	var reach []pathfind.Reach
	best := -1
	for _, c := range mainland {
		reach = m.Range(reach, c, walk)
		if worth := siteWorth(m, c, rules.City.Reach) + len(reach); worth > best && m.At(c).Cost() == 1 || best < 0 {
			start, best = c, worth
		}
	}
	// No site nearby may be worth the walk, so that settling at once is never a mistake.
	for previous := (grid.Cell{}); previous != start; {
		previous, best = start, siteWorth(m, start, rules.City.Reach)
		for _, r := range m.Range(reach, previous, 3*walk) {
			if worth := siteWorth(m, r.Cell, rules.City.Reach) - worthOfAStep*r.Cost; worth >= best && r.Cell != previous {
				start, best = r.Cell, worth
			}
		}
	}
	return start
}

// scatterRuins puts ruins where they can be walked to, apart from each other. The first is a short
// walk from the start, so that every game opens with a find.
func scatterRuins(m *Map, mainland []grid.Cell, start grid.Cell, count int, luck *world.Rand) {
	const spacing = 4
	world.Shuffle(luck, mainland)
	taken := []grid.Cell{start}
	place := func(c grid.Cell) {
		m.Set(c, Tile{Terrain: m.At(c).Terrain, Ruin: true})
		taken = append(taken, c)
	}
	if i := slices.IndexFunc(mainland, func(c grid.Cell) bool { return distance(c, start) == 3 && m.At(c).Resource == nil }); i >= 0 && count > 0 {
		place(mainland[i])
	}
	for _, c := range mainland {
		if len(taken) <= count && !nearAny(c, taken, spacing) && m.At(c).Resource == nil {
			place(c)
		}
	}
}
