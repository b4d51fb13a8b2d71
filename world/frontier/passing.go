package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// movement lets a unit pass through its friends' hexes, if it comes out on a free one in the same turn.
func (g *Game) movement(u *Unit) pathfind.Movement {
	return pathfind.Movement{Left: u.Left, PerTurn: u.Kind.Moves * Stride, Passes: func(c grid.Cell) bool { return g.friendAt(u, c) }}
}

func (g *Game) friendAt(u *Unit, c grid.Cell) bool {
	other := g.unitAt(c)
	return other != nil && other != u && other.Owner == u.Owner
}

// stride returns the head of a route as far as its first free hex, or nil if the unit cannot get there in this turn.
func (g *Game) stride(u *Unit, route []pathfind.Step) []pathfind.Step {
	free := slices.IndexFunc(route, func(s pathfind.Step) bool { return !g.friendAt(u, s.Cell) })
	if free < 0 || g.unitAt(route[free].Cell) != nil || free > 0 && route[free].Turn > 0 {
		return nil
	}
	return route[:free+1]
}

// take walks a stride. The unit stands, and looks about, only on its last hex.
func (g *Game) take(u *Unit, stride []pathfind.Step) {
	from := u.At
	for _, next := range stride {
		u.exert(g.entryCost(u, next.Cell))
		g.showStep(u, from, next.Cell)
		from = next.Cell
	}
	g.arrive(u, from)
}
