package frontier

import (
	"cmp"
	"slices"

	"homeward/world/grid"
)

// Crowded reports whether a hex is too close to a city that the active player knows of.
func (g *Game) Crowded(at grid.Cell) bool {
	return slices.ContainsFunc(g.Cities, func(c *City) bool {
		return distance(c.At, at) < g.Rules.City.Spacing && g.CityAt(c.At) != nil
	})
}

// SettlersNeeded returns how many the active player must still make, beyond those on the map and
// in the making, to have the cities of the goal.
func (g *Game) SettlersNeeded() int {
	needed := g.Rules.Goal.Cities - g.Progress().Cities
	for _, u := range g.Units {
		if u.Owner == g.Active && u.Kind.Founds {
			needed--
		}
	}
	for _, c := range g.Cities {
		if c.Owner == g.Active && c.Project != nil && c.Project.Unit != "" && g.Rules.Units.Find(c.Project.Unit).Founds {
			needed--
		}
	}
	return max(0, needed)
}

// worthOfAStep is what a site must gain to be worth a movement point.
const worthOfAStep = 9

// siteWorth rates a hex for a city by the best free land that it could come to work.
func siteWorth(m *Map, at grid.Cell, reach int) (total int) {
	const workers = 6
	worths := make([]int, 0, 32)
	for c := range m.Within(at, reach) {
		switch tile := m.At(c); {
		case c == at && tile.Resource != nil:
			total += 3 * tile.Resource.Yield.worth()
		case c != at && tile.City == 0:
			// Land beyond the first ring has to wait for the borders.
			worths = append(worths, tile.Yield().worth()*(4-min(2, distance(c, at))))
		}
	}
	slices.Sort(worths)
	for _, worth := range worths[max(0, len(worths)-workers):] {
		total += worth
	}
	return total
}

// Sites suggests up to so many places for a settler's city, best first. It weighs the land that the
// player knows against the walk, and keeps clear of where other settlers are heading.
func (g *Game) Sites(u *Unit, most int) []grid.Cell {
	const furthest = 16
	type site struct {
		at    grid.Cell
		worth int
	}
	chart := g.Players[u.Owner].Chart
	var candidates []site
	g.reach = chart.Range(g.reach, u.At, furthest)
	for _, r := range g.reach {
		if other := g.UnitAt(r.Cell); chart.At(r.Cell).Known() && !g.Crowded(r.Cell) && (other == nil || other == u) {
			candidates = append(candidates, site{r.Cell, siteWorth(chart, r.Cell, g.Rules.City.Reach) - worthOfAStep*r.Cost})
		}
	}
	slices.SortFunc(candidates, func(a, b site) int { return cmp.Or(b.worth-a.worth, a.at.Y-b.at.Y, a.at.X-b.at.X) })

	var taken []grid.Cell
	for _, other := range g.Units {
		if other != u && other.Owner == u.Owner && other.Kind.Founds && other.Order.Task == Going {
			taken = append(taken, other.Order.To)
		}
	}
	others := len(taken)
	for _, s := range candidates {
		if len(taken) < others+most && !nearAny(s.at, taken, g.Rules.City.Spacing) {
			taken = append(taken, s.at)
		}
	}
	return taken[others:]
}

// nearAny reports whether c is less than spacing away from any of some hexes.
func nearAny(c grid.Cell, others []grid.Cell, spacing int) bool {
	return slices.ContainsFunc(others, func(other grid.Cell) bool { return distance(c, other) < spacing })
}
