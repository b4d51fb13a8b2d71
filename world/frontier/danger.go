package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// near is how close an enemy comes before it wakes a guard, and how wide a berth the wary give a den.
const near = 2

// attackers returns the armed enemies that a unit's owner sees, but for wolves that only guard their dens as yet.
func (g *Game) attackers(u *Unit) []*Unit {
	p := g.Players[u.Owner]
	return slices.DeleteFunc(p.Strangers(nil), func(foe *Unit) bool {
		return !p.Hostile(foe.Owner) || foe.Kind.Attack == 0 || g.guardsDen(foe)
	})
}

func (g *Game) guardsDen(u *Unit) bool {
	return u.Owner == Wild && g.Turn < g.Rules.Wolves.First && g.land.At(u.At).Den
}

// strikeRange is how far off a unit can strike in one turn, over open ground.
func (u *Unit) strikeRange() int { return u.Kind.Moves - 1 + u.Kind.Reach() }

// exposure adds up how deep a hex lies within the strike ranges of some foes. It is 0 beyond them all, and in a city.
func exposure(chart *Map, at grid.Cell, foes []*Unit) (depth int) {
	if chart.At(at).Centre {
		return 0
	}
	for _, foe := range foes {
		depth += max(0, 1+foe.strikeRange()-Distance(at, foe.At))
	}
	return depth
}

// enemiesNear returns the hexes near a unit on which its owner sees an enemy.
func (g *Game) enemiesNear(u *Unit) (hexes []grid.Cell) {
	p := g.sides[u.Owner]
	for c := range g.land.Within(u.At, near) {
		if other := p.UnitAt(c); other != nil && p.Hostile(other.Owner) {
			hexes = append(hexes, c)
		}
	}
	return hexes
}

// disturbed reports whether an enemy stands near a guard where none did when it was posted.
func (g *Game) disturbed(u *Unit) bool {
	return slices.ContainsFunc(g.enemiesNear(u), func(c grid.Cell) bool { return !slices.Contains(u.Order.foes, c) })
}

// walksIntoDanger reports whether a unit's long order would end this turn where an enemy in sight can strike.
func (g *Game) walksIntoDanger(u *Unit) bool {
	g.route, _ = g.plan(g.route, u, u.Order.To)
	stop := u.At
	for _, step := range g.route {
		if step.Turn == 0 {
			stop = step.Cell
		}
	}
	return exposure(g.Players[u.Owner].Chart, stop, g.attackers(u)) > 0
}

// safeWay reports whether a unit can walk to a hex without ending a turn near a den, or where one of some foes can strike.
func (g *Game) safeWay(u *Unit, to grid.Cell, foes []*Unit) bool {
	chart := g.Players[u.Owner].Chart
	g.route, _ = g.plan(g.route, u, to)
	return !slices.ContainsFunc(g.route, func(step pathfind.Step) bool {
		if !step.EndsTurn && step.Cell != to {
			return false
		}
		for c := range chart.Within(step.Cell, near) {
			if chart.At(c).Den && !chart.At(step.Cell).Centre {
				return true
			}
		}
		return exposure(chart, step.Cell, foes) > 0
	})
}

// planScouting finds an exploring scout's route: out of the enemies' reach, and then on round them.
// It keeps clear of where it has met them too, unless that leaves it nowhere to go.
func (g *Game) planScouting(u *Unit) Refusal {
	foes, order := g.attackers(u), &u.Order
	for _, foe := range foes {
		if Distance(u.At, foe.At) <= g.sight(u) && !slices.Contains(order.foes, foe.At) {
			order.foes = append(slices.Clip(order.foes), foe.At)
		}
	}
	if exposure(g.Players[u.Owner].Chart, u.At, foes) > 0 {
		return g.planFlight(u, foes)
	}
	why := g.planSearch(u, foes)
	if why != "" && len(order.foes) > 0 {
		order.foes = nil
		why = g.planSearch(u, foes)
	}
	return why
}

// planFlight finds the route to the nearest of the safest hexes that a unit can enter in this turn.
func (g *Game) planFlight(u *Unit, foes []*Unit) (why Refusal) {
	chart := g.Players[u.Owner].Chart
	g.reach = g.Range(g.reach, u)
	refuge := slices.MinFunc(g.reach, func(a, b pathfind.Reach) int { return exposure(chart, a.Cell, foes) - exposure(chart, b.Cell, foes) })
	if refuge.Cell == u.At {
		return EnemySighted
	}
	g.route, why = g.plan(g.route, u, refuge.Cell)
	return why
}

// skirt blocks, for the length of a search, the hexes that some foes can strike, and those near where a unit has met enemies.
func (g *Game) skirt(u *Unit, foes []*Unit, on bool) {
	p := g.Players[u.Owner]
	around := func(at grid.Cell, radius int) {
		for c := range p.Chart.Within(at, radius) {
			if p.block(c, p.UnitAt(c)); on {
				p.Chart.SetBlocked(c, true)
			}
		}
	}
	for _, foe := range foes {
		around(foe.At, foe.strikeRange())
	}
	for _, at := range u.Order.foes {
		around(at, near)
	}
}
