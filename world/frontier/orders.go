package frontier

import (
	"slices"

	"homeward/world/grid"
)

// own returns one of the active player's units, or nil.
func (g *Game) own(id UnitID) *Unit { return g.Player().Unit(id) }

func (g *Game) commands(id UnitID) Refusal {
	if g.own(id) == nil {
		return NotYours
	}
	return ""
}

// Move sends a unit to a hex. It goes as far as this turn allows, and the rest is a standing order.
type Move struct {
	Unit UnitID
	To   grid.Cell
}

func (m Move) check(g *Game) (why Refusal) {
	if why = g.commands(m.Unit); why == "" {
		g.route, why = g.plan(g.route, g.own(m.Unit), m.To)
	}
	return why
}

// apply starts on the route that check has just found.
func (m Move) apply(g *Game) {
	u := g.own(m.Unit)
	if !u.Order.goesTo(m.To) {
		u.Order = Order{Task: Going, To: m.To}
	}
	u.Order.Paused = false
	if g.follow(u); u.Left > 0 {
		g.halt(u, g.march(u))
	}
}

// Resume has a unit go on with its long order now, paused or not.
type Resume struct{ Unit UnitID }

func (r Resume) check(g *Game) Refusal {
	if u := g.own(r.Unit); u != nil && !u.Order.Paused && !u.marching() {
		return NoOrder
	}
	return g.commands(r.Unit)
}

func (r Resume) apply(g *Game) {
	u := g.own(r.Unit)
	u.Order.Paused = false
	g.halt(u, g.march(u))
}

// Explore has a scout or an armed unit search ruins and uncover fog until there is none within its reach.
type Explore struct{ Unit UnitID }

func (e Explore) check(g *Game) Refusal {
	switch u := g.own(e.Unit); {
	case u == nil:
		return NotYours
	case u.Kind.Attack == 0 && !u.Kind.Explores:
		return Unable
	default:
		_, why := g.curiosity(u)
		return why
	}
}

func (e Explore) apply(g *Game) {
	u := g.own(e.Unit)
	u.Order = Order{Task: Exploring}
	g.halt(u, g.march(u))
}

// Wait lets a unit stand for the rest of the turn. It keeps its movement, in case of second thoughts.
type Wait struct{ Unit UnitID }

func (w Wait) check(g *Game) Refusal { return g.commands(w.Unit) }
func (w Wait) apply(g *Game)         { g.own(w.Unit).Order = Order{Task: Waiting} }

// Guard lets a unit stand until an enemy comes near or, if it is wounded, until it has healed.
// Enemies who are near already do not wake it until they move or strike.
type Guard struct{ Unit UnitID }

func (c Guard) check(g *Game) Refusal { return g.commands(c.Unit) }

func (c Guard) apply(g *Game) {
	u := g.own(c.Unit)
	if u.Order = (Order{Task: Asleep, foes: g.enemiesNear(u)}); u.Health < g.Rules.Combat.Health && !g.Afloat(u) {
		u.Order.Task = Healing
	}
}

// Cancel takes a unit's order away.
type Cancel struct{ Unit UnitID }

func (c Cancel) check(g *Game) Refusal {
	if u := g.own(c.Unit); u != nil && u.Order.Task == Idle {
		return NoOrder
	}
	return g.commands(c.Unit)
}

func (c Cancel) apply(g *Game) { g.own(c.Unit).Order = Order{} }

// Swap has two neighbours change places. Each pays for its step.
type Swap struct{ Unit, With UnitID }

func (s Swap) check(g *Game) Refusal {
	switch a, b := g.own(s.Unit), g.own(s.With); {
	case a == nil || b == nil:
		return NotYours
	case Distance(a.At, b.At) != 1:
		return NotAdjacent
	case a.Left == 0 || b.Left == 0:
		return NoMoves
	}
	return ""
}

func (s Swap) apply(g *Game) {
	a, b := g.own(s.Unit), g.own(s.With)
	here, there := a.At, b.At
	a.Order = Order{}
	g.standing.Swap(a, b)
	g.step(a, there)
	g.step(b, here)
}

func (m Move) concerns() [2]UnitID    { return [2]UnitID{m.Unit} }
func (r Resume) concerns() [2]UnitID  { return [2]UnitID{r.Unit} }
func (e Explore) concerns() [2]UnitID { return [2]UnitID{e.Unit} }
func (w Wait) concerns() [2]UnitID    { return [2]UnitID{w.Unit} }
func (c Guard) concerns() [2]UnitID   { return [2]UnitID{c.Unit} }
func (c Cancel) concerns() [2]UnitID  { return [2]UnitID{c.Unit} }
func (s Swap) concerns() [2]UnitID    { return [2]UnitID{s.Unit, s.With} }

// Upgrade turns a unit within its own borders into the best kind that has replaced its own. That takes its turn.
type Upgrade struct{ Unit UnitID }

// UpgradeFor returns the kind that a unit would become and the gold that it takes, or nil.
func (g *Game) UpgradeFor(u *Unit) (kind *UnitKind, gold int) {
	if kind = g.sides[u.Owner].successor(u.Kind); kind != nil {
		gold = (kind.Cost - u.Kind.Cost) * g.Rules.Economy.GoldPerWork
	}
	return kind, gold
}

func (p *Player) successor(old *UnitKind) (best *UnitKind) {
	for k := old.upgrade; k != nil; k = k.upgrade {
		if p.Allows(k.Entry) {
			best = k
		}
	}
	return best
}

func (c Upgrade) check(g *Game) Refusal {
	u := g.own(c.Unit)
	if u == nil {
		return NotYours
	}
	switch kind, gold := g.UpgradeFor(u); {
	case u.Kind.upgrade == nil:
		return Unable
	case kind == nil:
		return NeedsTech
	case !g.land.At(u.At).HeldBy(u.Owner):
		return NotHome
	case u.Left == 0:
		return NoMoves
	default:
		return g.Player().afford(Purse{Gold: gold})
	}
}

func (c Upgrade) apply(g *Game) {
	u, p := g.own(c.Unit), g.Player()
	kind, gold := g.UpgradeFor(u)
	sight := g.sight(u)
	p.Purse.Gold -= gold
	u.Kind, u.Order = kind, Order{}
	u.exert(u.Left)
	g.emit(Upgraded{u.Figure(), u.At}, g.witnesses(u.At))
	p.watch(u.At, g.sight(u))
	p.unwatch(u.At, sight)
}

// Disband sends a unit home for good.
type Disband struct{ Unit UnitID }

func (d Disband) check(g *Game) Refusal {
	p := g.Player()
	if len(p.Cities) == 0 && !slices.ContainsFunc(p.Units, func(u *Unit) bool { return u.Kind.Founds && u.ID != d.Unit }) {
		return LastHope
	}
	return g.commands(d.Unit)
}

func (d Disband) apply(g *Game) { g.removeUnit(g.own(d.Unit), false) }
