package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Route returns the way that a unit would take to a hex, written over buf. The error is a Refusal.
func (g *Game) Route(buf []pathfind.Step, u *Unit, to grid.Cell) ([]pathfind.Step, error) {
	route, why := g.plan(buf, u, to)
	if why != "" {
		return route, why
	}
	return route, nil
}

// Range returns the hexes that a unit can enter in this turn, its own first, written over buf.
func (g *Game) Range(buf []pathfind.Reach, u *Unit) []pathfind.Reach {
	defer g.markUnits(u, false)
	return g.markUnits(u, true).TurnRange(buf, u.At, u.Left)
}

// markUnits blocks, or frees again, the hexes where u's owner sees a unit, and returns their chart.
func (g *Game) markUnits(u *Unit, blocked bool) *Map {
	p := g.Players[u.Owner]
	for _, other := range g.Units {
		if p.Sees(other.At) {
			p.Chart.SetBlocked(other.At, blocked)
		}
	}
	return p.Chart
}

func (g *Game) plan(buf []pathfind.Step, u *Unit, to grid.Cell) ([]pathfind.Step, Refusal) {
	chart := g.markUnits(u, true)
	defer g.markUnits(u, false)
	switch {
	case !chart.Contains(to):
		return buf[:0], OffMap
	case !chart.Passable(to):
		return buf[:0], Impassable
	case !chart.Open(to):
		return buf[:0], Occupied
	case !chart.Connected(u.At, to):
		return buf[:0], NoWay
	}
	route, ok := chart.Route(buf, u.At, to, pathfind.Movement{Left: u.Left, PerTurn: u.Kind.Moves})
	if !ok {
		return buf[:0], Blocked
	}
	return route, ""
}

// curiosity picks where an explorer goes next: the nearest ruin it knows of, or else the nearest fog.
func (g *Game) curiosity(u *Unit) (grid.Cell, Refusal) {
	chart := g.markUnits(u, true)
	defer g.markUnits(u, false)
	why := AllExplored
	for _, wanted := range [...]func(Tile) bool{func(t Tile) bool { return t.Ruin }, func(t Tile) bool { return !t.Known() }} {
		g.cells = g.cells[:0]
		for c, tile := range chart.All() {
			if wanted(tile) && chart.Connected(u.At, c) {
				g.cells, why = append(g.cells, c), Blocked
			}
		}
		if path, _, _ := chart.Nearest(nil, u.At, g.cells); len(path) > 0 {
			return path[len(path)-1], ""
		}
	}
	return u.At, why
}

func (g *Game) give(u *Unit, o Order) {
	u.Order = o
	g.halt(u, g.march(u))
}

// march follows a unit's order for as long as it has movement, and returns what stopped it short.
// It plans afresh whenever a step shows something new.
func (g *Game) march(u *Unit) (why Refusal) {
	for u.marching() {
		to := u.Order.To
		if u.Order.Task == Exploring {
			if to, why = g.curiosity(u); why != "" {
				return why
			}
		}
		if g.route, why = g.plan(g.route, u, to); why != "" || u.Left == 0 {
			return why
		}
		for _, next := range g.route {
			if _, taken := g.standing.At(next.Cell); taken || u.Left == 0 || !g.land.Passable(next.Cell) {
				break
			}
			charted := g.Players[u.Owner].charted
			if g.step(u, next.Cell); g.Players[u.Owner].charted != charted {
				break
			}
		}
	}
	return ""
}

// halt gives up a unit's order, if there is a reason to. An explorer with nothing left to find goes to sleep.
func (g *Game) halt(u *Unit, why Refusal) {
	// Whoever is in the way may be gone by the time the unit can move again.
	if why == "" || u.Left == 0 && (why == Blocked || why == Occupied) {
		return
	}
	if u.Order = (Order{}); why == AllExplored {
		u.Order.Task = Asleep
	}
	g.emit(Halted{u.ID, why})
}

// marchAll carries out the active player's standing orders. It returns the first unit that is left
// in need of new ones, or nil.
func (g *Game) marchAll() (freed *Unit) {
	marchers := slices.DeleteFunc(slices.Clone(g.Units), func(u *Unit) bool { return u.Owner != g.Active || !u.marching() })
	// One unit may stand in another's way, so nobody gives up while anyone still moves.
	for moved := true; moved; {
		before := len(g.events)
		for _, u := range marchers {
			_ = g.march(u)
		}
		moved = len(g.events) > before
	}
	for _, u := range marchers {
		if g.halt(u, g.march(u)); freed == nil && u.NeedsOrders() {
			freed = u
		}
	}
	return freed
}
