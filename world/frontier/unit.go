package frontier

import (
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// UnitID names a unit for good: ids count from 1 and are never used again.
type UnitID int

// Unit is someone on the map.
type Unit struct {
	ID    UnitID
	Owner PlayerID
	Kind  *UnitKind
	At    grid.Cell
	// Left is the movement points that it has left in this turn.
	Left          int
	Health, Kills int
	Veteran       bool
	// Acted is set once it has moved or fought in this turn, and Struck once it has attacked.
	// DugIn lasts from a turn without acting until it acts.
	Acted, Struck, DugIn bool
	// Order is for its owner's eyes alone.
	Order Order

	// noticed is the seats that have seen it as an enemy, and whose marches it will not pause again.
	noticed PlayerSet
}

// Task is a kind of standing order.
type Task string

// The tasks.
const (
	Idle      Task = ""
	Going     Task = "going"
	Exploring Task = "exploring"
	// Waiting lasts until the turn ends, and Healing until the unit is whole.
	// A unit that is Healing or Asleep wakes when an enemy comes near or attacks it.
	Waiting Task = "waiting"
	Healing Task = "healing"
	Asleep  Task = "asleep"
)

// Order is what a unit does without being told again.
type Order struct {
	Task Task
	// To is where it is Going.
	To grid.Cell
	// Paused is set when it has sighted an enemy on the way, been attacked, or is unarmed and about to walk
	// into danger, until it is told to Resume.
	Paused bool

	// shunned is where the unit has seen strangers on this march, so that it does not turn back from
	// a detour once they are out of sight. Undo shares it: replace it, and never write to it.
	shunned []grid.Cell
	// foes is where the unit knows of enemies: those near a guard when it was posted, or those that a scout has met.
	// Undo shares it too.
	foes []grid.Cell
}

func (o Order) goesTo(c grid.Cell) bool { return o.Task == Going && o.To == c }

// NeedsOrders reports whether the unit could move and has not been told what to do.
func (u *Unit) NeedsOrders() bool { return u.Left > 0 && (u.Order.Task == Idle || u.Order.Paused) }

// Moves returns the hexes of open ground that it can still enter in this turn.
func (u *Unit) Moves() int { return divideUp(u.Left, Stride) }

// Figure returns what events say of the unit.
func (u *Unit) Figure() Figure { return Figure{u.ID, u.Owner, u.Kind} }

// Afloat reports whether a unit is in a boat.
func (g *Game) Afloat(u *Unit) bool { return g.land.At(u.At).Water() }

func (u *Unit) marching() bool {
	return (u.Order.Task == Going || u.Order.Task == Exploring) && !u.Order.Paused
}

// scouting reports whether it is a scout exploring, who gives enemies the slip where others would stop for orders.
func (u *Unit) scouting() bool { return u.Order.Task == Exploring && u.Kind.Explores }

func (u *Unit) guarding() bool { return u.Order.Task == Asleep || u.Order.Task == Healing }

// exert spends movement on something other than rest.
func (u *Unit) exert(points int) { u.Left, u.Acted, u.DugIn = max(0, u.Left-points), true, false }

func (g *Game) sight(u *Unit) int {
	sight := u.Kind.Sight + g.land.At(u.At).Terrain.Sight
	for _, gift := range g.Rules.Gifts {
		if g.sides[u.Owner].Holds(gift) {
			sight += gift.Sight
		}
	}
	return sight
}

// room finds the free hex of land nearest to a place and joined to it, for a side's new unit.
func (g *Game) room(owner PlayerID, near grid.Cell) (grid.Cell, bool) {
	const furthest = 2
	for radius := range furthest + 1 {
		for c := range g.land.Within(near, radius) {
			tile := g.land.At(c)
			bare := tile.Terrain.Firm() && !tile.Ruin && (!tile.Den || owner == Wild) && (!tile.Centre || tile.Owner == owner)
			if bare && g.unitAt(c) == nil && g.land.Connected(near, c) {
				return c, true
			}
		}
	}
	return near, false
}

// enlist adds a unit near a place. It returns nil if there is no room.
func (g *Game) enlist(owner PlayerID, kind *UnitKind, near grid.Cell) *Unit {
	at, ok := g.room(owner, near)
	if !ok {
		return nil
	}
	g.lastUnit++
	u := &Unit{ID: g.lastUnit, Owner: owner, Kind: kind, At: at, Left: kind.Moves * Stride, Health: g.Rules.Combat.Health}
	g.emit(Joined{u.Figure(), at}, g.witnesses(at)|owner.Set())
	g.addUnit(u)
	return u
}

func (g *Game) addUnit(u *Unit) {
	p := g.sides[u.Owner]
	g.units, p.Units = append(g.units, u), append(p.Units, u)
	g.stand(u)
}

// stand puts a unit on its hex, which the caller has found free.
func (g *Game) stand(u *Unit) {
	if err := g.standing.Place(u, u.At); err != nil {
		panic(err)
	}
	g.expose(u.At)
	g.sides[u.Owner].watch(u.At, g.sight(u))
}

// relocate looks from the new hex before it stops looking from the old, so that what is seen from both never blinks.
func (g *Game) relocate(u *Unit, to grid.Cell) {
	from, sight := u.At, g.sight(u)
	u.At = to
	g.stand(u)
	g.expose(from)
	g.sides[u.Owner].unwatch(from, sight)
}

func (g *Game) removeUnit(u *Unit, killed bool) {
	p := g.sides[u.Owner]
	g.emit(Left{u.Figure(), u.At, killed}, g.witnesses(u.At))
	g.standing.Remove(u)
	g.units, p.Units = remove(g.units, u), remove(p.Units, u)
	g.expose(u.At)
	p.unwatch(u.At, g.sight(u))
}

// step takes a unit to a free hex beside it. Any movement left is enough to enter.
func (g *Game) step(u *Unit, to grid.Cell) {
	u.exert(g.entryCost(u, to))
	g.enter(u, to)
}

func (g *Game) entryCost(u *Unit, c grid.Cell) int {
	return int(g.Rules.priced(g.land.At(c), g.sides[u.Owner].techs).cost)
}

func (g *Game) enter(u *Unit, to grid.Cell) {
	g.showStep(u, u.At, to)
	g.arrive(u, to)
}

func (g *Game) showStep(u *Unit, from, to grid.Cell) {
	g.emit(Moved{u.Figure(), from, to}, g.witnesses(from)|g.witnesses(to))
}

// arrive stands a unit on a free hex, and gives it what lies there.
func (g *Game) arrive(u *Unit, to grid.Cell) {
	g.relocate(u, to)
	if u.Order.goesTo(to) {
		u.Order = Order{}
	}
	switch tile := g.land.At(to); {
	case u.Owner == Wild:
	case tile.Ruin:
		tile.Ruin = false
		g.alter(to, tile)
		g.search(u)
	case tile.Den && u.Kind.Attack > 0:
		tile.Den, g.dens = false, remove(g.dens, to)
		g.alter(to, tile)
		g.sides[u.Owner].earn(Yield{Gold: g.Rules.Wolves.Bounty})
		g.emit(Cleared{u.Figure(), to, g.Rules.Wolves.Bounty}, g.witnesses(to))
	}
}

// search gives a unit's owner the reward of the ruin that it has entered.
func (g *Game) search(u *Unit) {
	p, reward := g.sides[u.Owner], g.rewardAt(u.At)
	found, stores := Searched{Unit: u.Figure(), At: u.At, Reward: reward}, Yield{Food: reward.Goods.Food, Work: reward.Goods.Work}
	city := p.nearestCity(u.At)
	if city != nil && stores != (Yield{}) {
		found.City = city.ID
	}
	g.emit(found, p.ID.Set())
	if city == nil {
		p.carried = p.carried.Add(stores)
	} else {
		g.deliver(city, stores)
	}
	p.earn(reward.Goods)
	p.study()
	p.survey(u.At, reward.Reveal)
	if reward.Unit != "" {
		g.enlist(u.Owner, g.Rules.Units.Find(reward.Unit), u.At)
	}
}

// rewardAt depends on the seed and the hex alone, so that loading a save cannot change it.
func (g *Game) rewardAt(c grid.Cell) *Reward {
	total := 0
	for _, r := range g.Rules.Rewards {
		total += r.Weight
	}
	roll := world.NewRand(world.Hash(g.Seed, c.X, c.Y)).IntN(total)
	return g.Rules.Rewards[slices.IndexFunc(g.Rules.Rewards, func(r *Reward) bool {
		roll -= r.Weight
		return roll < 0
	})]
}

// rest ends a unit's turn: it heals if it did nothing, or if a healer is beside it.
func (g *Game) rest(u *Unit) {
	rules, gain := g.Rules.Combat, 0
	if u.DugIn = !u.Acted && !g.Afloat(u); u.Health == rules.Health {
		return
	}
	if u.DugIn && !g.atBay(u) {
		if gain = rules.Rest; g.land.At(u.At).HeldBy(u.Owner) {
			gain = rules.RestAtHome
		}
	}
	care := 0
	for c := range g.land.Neighbours(u.At) {
		if friend := g.unitAt(c); friend != nil && friend.Owner == u.Owner {
			care = max(care, friend.Kind.Heals)
		}
	}
	if gain = min(gain+care, rules.Health-u.Health); gain > 0 {
		u.Health += gain
		g.emit(Healed{u.Figure(), u.At, gain}, g.witnesses(u.At))
	}
}

// refresh begins a unit's turn.
func (g *Game) refresh(u *Unit) {
	u.Left, u.Acted, u.Struck = u.Kind.Moves*Stride, false, false
	switch task := u.Order.Task; {
	case task == Waiting, task == Healing && u.Health == g.Rules.Combat.Health, u.guarding() && g.disturbed(u):
		u.Order = Order{}
	case task == Going && u.Kind.Attack == 0:
		u.Order.Paused = u.Order.Paused || g.walksIntoDanger(u)
	case task == Going:
		g.regroup(u)
	}
}
