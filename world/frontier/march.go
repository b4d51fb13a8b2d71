package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Route returns the way that a unit would take to a hex, which may be written over buf. The error is a Refusal.
func (g *Game) Route(buf []pathfind.Step, u *Unit, to grid.Cell) ([]pathfind.Step, error) {
	route, why := g.plan(buf, u, to)
	return route, why.err()
}

// Range returns the hexes that a unit can stop on in this turn, its own first, written over buf.
func (g *Game) Range(buf []pathfind.Reach, u *Unit) []pathfind.Reach {
	return g.Players[u.Owner].Chart.TurnRange(buf, u.At, g.movement(u))
}

func (g *Game) plan(buf []pathfind.Step, u *Unit, to grid.Cell) ([]pathfind.Step, Refusal) {
	if u.Order.goesTo(to) {
		g.shun(u, true)
		defer g.shun(u, false)
	}
	chart := g.Players[u.Owner].Chart
	switch {
	case !chart.Contains(to):
		return buf[:0], OffMap
	case !chart.Passable(to) && chart.At(to).Terrain.Move != pathfind.Wall:
		return buf[:0], NoBoats
	case !chart.Passable(to):
		return buf[:0], Impassable
	case !chart.Open(to) && (!u.Order.goesTo(to) || !leads(g.unitAt(to), u)):
		return buf[:0], Occupied
	}
	route, ok := chart.Route(buf, u.At, to, g.movement(u))
	// Waiting behind a friend who will move on may beat the way round.
	if !ok || turns(route) > 0 {
		if behind, open := g.fallIn(u, to); open && (!ok || turns(behind) < turns(route)) {
			return behind, ""
		}
	}
	switch {
	case ok:
		return route, ""
	case chart.Connected(u.At, to):
		return buf[:0], Blocked
	}
	return buf[:0], NoWay
}

// turns returns how many must end before a route does.
func turns(route []pathfind.Step) int {
	if len(route) == 0 {
		return 0
	}
	return route[len(route)-1].Turn
}

// shun blocks, for the length of a search, the hexes out of sight where a unit has passed strangers.
func (g *Game) shun(u *Unit, on bool) {
	p := g.Players[u.Owner]
	for _, c := range u.Order.shunned {
		if p.block(c, p.UnitAt(c)); on && !p.Sees(c) {
			p.Chart.SetBlocked(c, true)
		}
	}
}

// lookBack notes who stands on the hexes that a unit saw before its step, and that nobody sees now.
func (g *Game) lookBack(u *Unit, from grid.Cell, sight int) {
	p, order := g.Players[u.Owner], &u.Order
	for c := range g.land.Within(from, sight) {
		switch taken := g.unitAt(c) != nil; {
		case p.Sees(c) || taken == slices.Contains(order.shunned, c):
		case taken:
			order.shunned = append(slices.Clip(order.shunned), c)
		default:
			order.shunned = remove(slices.Clone(order.shunned), c)
		}
	}
}

// planOrder finds the route for a unit's standing order.
func (g *Game) planOrder(u *Unit) (why Refusal) {
	switch {
	case u.scouting():
		return g.planScouting(u)
	case u.Order.Task == Exploring:
		return g.planSearch(u, nil)
	}
	g.regroup(u)
	g.route, why = g.plan(g.route, u, u.Order.To)
	return why
}

// planSearch finds an explorer's route to the next thing unseen, out of reach of some foes.
func (g *Game) planSearch(u *Unit, foes []*Unit) Refusal {
	g.shun(u, true)
	defer g.shun(u, false)
	g.skirt(u, foes, true)
	defer g.skirt(u, foes, false)
	to, why := g.curiosity(u)
	if why == "" {
		g.route, why = g.plan(g.route, u, to)
	}
	return why
}

// curiosity picks where an explorer goes next: a ruin close by, or else the nearest ruin or fog.
// It leaves alone a hex that a friend is heading for, and those near an enemy's city.
func (g *Game) curiosity(u *Unit) (grid.Cell, Refusal) {
	const wide = 4
	p := g.Players[u.Owner]
	chart := p.Chart
	var spokenFor, dangers []grid.Cell
	for _, friend := range p.Units {
		if friend != u && friend.Order.Task == Going {
			spokenFor = append(spokenFor, friend.Order.To)
		}
	}
	for _, c := range g.cities {
		if tile := chart.At(c.At); tile.Centre && p.Hostile(tile.Owner) {
			dangers = append(dangers, c.At)
		}
	}
	unseen := func(c grid.Cell) bool {
		return (chart.At(c).Ruin || !chart.At(c).Known()) && !slices.Contains(spokenFor, c) && !nearAny(c, dangers, wide)
	}
	// Looking near first keeps the search from costing as much as the map.
	for round, hexes := range [...]int{7, 24, maxAmount} {
		g.reach = chart.Range(g.reach, u.At, hexes*Stride)
		i := -1
		if round == 0 {
			i = slices.IndexFunc(g.reach, func(r pathfind.Reach) bool { return chart.At(r.Cell).Ruin && unseen(r.Cell) })
		}
		if i < 0 {
			i = slices.IndexFunc(g.reach, func(r pathfind.Reach) bool { return unseen(r.Cell) })
		}
		if i >= 0 {
			return g.reach[i].Cell, ""
		}
	}
	for c := range grid.Cells(chart.Bounds()) {
		if unseen(c) && chart.Connected(u.At, c) {
			return u.At, Blocked
		}
	}
	return u.At, AllExplored
}

// march follows a unit's order for as long as it has movement, and returns what stopped it short.
// A unit that is left marching with movement is waiting for a friend to move on.
func (g *Game) march(u *Unit) (why Refusal) {
	for u.marching() && u.Left > 0 {
		if why = g.planOrder(u); why != "" || g.awaited(u) != nil {
			return why
		}
		g.follow(u)
	}
	return ""
}

// follow walks the planned route until the unit is spent, it cannot get past a friend, or a step shows something new.
// The next hex is always in sight, so a route that nothing has outdated can be trusted.
func (g *Game) follow(u *Unit) {
	p := g.Players[u.Owner]
	news, alarms := p.news, p.alarms
	for ahead := g.route; u.Left > 0 && p.news == news; {
		stride, from, sight := g.stride(u, ahead), u.At, g.sight(u)
		if stride == nil {
			break
		}
		if g.take(u, stride); u.marching() {
			g.lookBack(u, from, sight)
		}
		ahead = ahead[len(stride):]
	}
	bold := u.Kind.Explores && p.Enemies == 0 && g.Turn < g.Rules.Wolves.First // what she has seen is a wolf that keeps to its den
	if p.alarms != alarms && u.marching() && !u.scouting() && !bold {
		u.Order.Paused = true
		g.emit(Halted{u.Figure(), u.At, EnemySighted}, p.ID.Set())
	}
}

// halt gives up a unit's order, if there is a reason to. An explorer with nothing left to find goes to sleep.
func (g *Game) halt(u *Unit, why Refusal) {
	if why == "" {
		return
	}
	if u.Order = (Order{}); why == AllExplored {
		u.Order.Task = Asleep
	}
	g.emit(Halted{u.Figure(), u.At, why}, u.Owner.Set())
}

// marchAll carries out the active player's standing orders. It returns the first unit that is left
// in need of new ones, or nil.
func (g *Game) marchAll() (freed *Unit) {
	marchers := slices.DeleteFunc(slices.Clone(g.Player().Units), func(u *Unit) bool { return !u.marching() })
	// One unit may stand in another's way, so nobody gives up while anyone still moves.
	stuck, waits := make([]Refusal, len(marchers)), map[*Unit]*Unit{}
	for moved := true; moved; {
		before := len(g.reports)
		clear(waits)
		for i, u := range marchers {
			if stuck[i] = g.march(u); stuck[i] == "" && u.marching() && u.Left > 0 {
				waits[u] = g.awaited(u)
			}
		}
		moved = len(g.reports) > before
	}
	for i, u := range marchers {
		if gridlocked(u, waits) {
			stuck[i] = Blocked
		}
		if g.halt(u, stuck[i]); freed == nil && u.NeedsOrders() {
			freed = u
		}
	}
	return freed
}
