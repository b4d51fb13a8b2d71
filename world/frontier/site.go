package frontier

import (
	"cmp"
	"slices"

	"homeward/world/grid"
)

// Crowded reports whether a hex is too close to a city that a player knows of.
func (g *Game) Crowded(p *Player, at grid.Cell) bool {
	for c := range p.Chart.Within(at, g.Rules.City.Spacing-1) {
		if p.Chart.At(c).Centre {
			return true
		}
	}
	return false
}

// CheckSite returns the Refusal that would keep a player from founding on a hex, as far as it knows, or nil.
func (g *Game) CheckSite(p *Player, at grid.Cell) error { return g.siteRefusal(p, at).err() }

func (g *Game) siteRefusal(p *Player, at grid.Cell) Refusal {
	switch tile := p.Chart.At(at); {
	case !tile.Known():
		return Uncharted
	case !tile.Terrain.Firm() || tile.Den || tile.Landmark:
		return WrongGround
	case g.Crowded(p, at):
		return TooClose
	case slices.ContainsFunc(g.Kept, func(k KeptSite) bool { return k.bars(p.ID, at, g.Rules.City.Spacing) }):
		return SiteKept
	case tile.City != 0 && tile.Owner != p.ID:
		return ForeignLand
	}
	return ""
}

// SiteWorth rates a hex for a city by the best free land around it that a player knows of.
// A poor site is worth about 100 and a fine one 200.
func (g *Game) SiteWorth(p *Player, at grid.Cell) int {
	return siteWorth(p.Chart, at, g.Rules.City.Reach)
}

func siteWorth(m *Map, at grid.Cell, reach int) (total int) {
	// best holds the worths of the hexes that the first people would work, least first.
	var best [6]int
	for c := range m.Within(at, reach) {
		switch tile := m.At(c); {
		case c == at && tile.Resource != nil:
			total += 3 * tile.Resource.Yield.Worth()
		case c != at && tile.City == 0:
			// Land beyond the first ring has to wait for the borders.
			best[0] = max(best[0], tile.yield(0).Worth()*(4-min(2, Distance(c, at))))
			for i := 1; i < len(best) && best[i-1] > best[i]; i++ {
				best[i-1], best[i] = best[i], best[i-1]
			}
		}
	}
	for _, worth := range best {
		total += worth
	}
	return total
}

type site struct {
	at    grid.Cell
	worth int
}

// Sites suggests up to so many places for a settler's city, best first. It weighs the land that the
// player knows against the walk and the chance of being forestalled, and keeps clear of where its other settlers are heading. It leaves
// out a place whose way would have the settler stop near a den or within an enemy's reach.
func (g *Game) Sites(u *Unit, most int) []grid.Cell {
	const furthest = 14 * Stride
	p, worthOfAPoint := g.Players[u.Owner], 3
	if len(p.Cities) == 0 {
		worthOfAPoint *= 4 // everything waits for the first city
	}
	g.reach, g.sites = p.Chart.Range(g.reach, u.At, furthest), g.sites[:0]
	contenders := g.contenders(u)
	for _, r := range g.reach {
		if g.siteRefusal(p, r.Cell) != "" {
			continue
		}
		worth := g.SiteWorth(p, r.Cell)
		if r.Cost >= u.Left && r.Cell != u.At && nearAny(r.Cell, contenders, g.Rules.City.Spacing) {
			worth /= 2
		}
		g.sites = append(g.sites, site{r.Cell, worth - worthOfAPoint*r.Cost})
	}
	slices.SortFunc(g.sites, func(a, b site) int { return cmp.Or(b.worth-a.worth, a.at.Y-b.at.Y, a.at.X-b.at.X) })

	var taken []grid.Cell
	for _, other := range p.Units {
		if other != u && other.Kind.Founds && other.Order.Task == Going {
			taken = append(taken, other.Order.To)
		}
	}
	others, foes := len(taken), g.attackers(u)
	for _, s := range g.sites {
		if len(taken) < others+most && !nearAny(s.at, taken, g.Rules.City.Spacing) && g.safeWay(u, s.at, foes) {
			taken = append(taken, s.at)
		}
	}
	return taken[others:]
}

// contenders returns the hexes of the settlers who might found where they stand before a unit does: strangers in sight, and friends at rest.
func (g *Game) contenders(u *Unit) (hexes []grid.Cell) {
	p := g.Players[u.Owner]
	for _, other := range append(p.Strangers(nil), p.Units...) {
		if other != u && other.Kind.Founds && (other.Owner != u.Owner || other.Order.Task != Going) {
			hexes = append(hexes, other.At)
		}
	}
	return hexes
}

// nearAny reports whether c is less than spacing away from any of some hexes.
func nearAny(c grid.Cell, others []grid.Cell, spacing int) bool {
	return slices.ContainsFunc(others, func(other grid.Cell) bool { return Distance(c, other) < spacing })
}
