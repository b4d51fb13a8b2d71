package frontier

import (
	"homeward/pathfind"
	"homeward/world/grid"
)

// leads reports whether someone, who may be nil, is a friend marching on ahead of a unit, and so will leave its hex to it.
func leads(friend, u *Unit) bool {
	if friend == nil || friend.Owner != u.Owner {
		return false
	}
	goal := friend.Order.To
	return friend.marching() && friend.Order.Task == Going && Distance(friend.At, goal) < Distance(u.At, goal)
}

// fallIn returns the route through the hexes of the friends who lead a unit, if there are any and there is one.
func (g *Game) fallIn(u *Unit, to grid.Cell) (route []pathfind.Step, ok bool) {
	p := g.Players[u.Owner]
	for _, friend := range p.Units {
		if leads(friend, u) {
			p.Chart.SetBlocked(friend.At, false)
			defer p.Chart.SetBlocked(friend.At, true)
			ok = true
		}
	}
	if !ok {
		return nil, false
	}
	return p.Chart.Route(nil, u.At, to, g.movement(u))
}

// regroup gives a fighter whose goal has been taken a free hex near it instead, so that an army sent to one place
// gathers there. One that is near already keeps its order, and so will stop and ask.
func (g *Game) regroup(u *Unit) {
	p, goal := g.Players[u.Owner], u.Order.To
	holder := p.UnitAt(goal)
	if !u.Kind.Fights() || holder == nil || holder.Owner == u.Owner && holder.marching() || Distance(u.At, goal) <= near {
		return
	}
	best := maxAmount
	for c := range p.Chart.Within(goal, near) {
		var why Refusal
		g.route, why = g.plan(g.route, u, c)
		// A hex nearer the goal is worth two more steps.
		if rank := 2*Distance(c, goal) + len(g.route); why == "" && !p.Chart.At(c).Water() && rank < best {
			u.Order.To, best = c, rank
		}
	}
}

// awaited returns the friend on the first hex of the planned route, if a unit cannot pass through in this turn.
func (g *Game) awaited(u *Unit) *Unit {
	if len(g.route) == 0 || g.stride(u, g.route) != nil {
		return nil
	}
	return g.unitAt(g.route[0].Cell)
}

// gridlocked reports whether a unit waits on friends who wait on each other, given whom each waits on.
func gridlocked(u *Unit, waits map[*Unit]*Unit) bool {
	for range len(waits) {
		if u = waits[u]; waits[u] == nil {
			return false
		}
	}
	return len(waits) > 0
}
