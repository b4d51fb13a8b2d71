package frontier

import (
	"slices"

	"homeward/pathfind"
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
	// Left is the movement that it has left in this turn.
	Left  int
	Order Order
}

// Task is a kind of standing order.
type Task string

// The tasks.
const (
	Idle      Task = ""
	Going     Task = "going"
	Exploring Task = "exploring"
	// Waiting lasts until the turn ends, and Asleep until the unit gets another order.
	Waiting Task = "waiting"
	Asleep  Task = "asleep"
)

// Order is what a unit does without being told again. To is where it is Going.
type Order struct {
	Task Task
	To   grid.Cell
}

// NeedsOrders reports whether the unit could move and has not been told what to do.
func (u *Unit) NeedsOrders() bool { return u.Left > 0 && u.Order.Task == Idle }

func (u *Unit) marching() bool { return u.Order.Task == Going || u.Order.Task == Exploring }

func (u *Unit) refresh() {
	if u.Left = u.Kind.Moves; u.Order.Task == Waiting {
		u.Order = Order{}
	}
}

func (g *Game) sight(u *Unit) int { return u.Kind.Sight + g.land.At(u.At).Terrain.Sight }

// enlist adds a unit on the free hex nearest to a place, and reports whether there was one.
func (g *Game) enlist(owner PlayerID, kind *UnitKind, near grid.Cell) bool {
	const furthest = 8
	g.reach = g.land.Range(g.reach, near, furthest)
	i := slices.IndexFunc(g.reach, func(r pathfind.Reach) bool {
		_, taken := g.standing.At(r.Cell)
		return !taken && !g.land.At(r.Cell).Ruin
	})
	if i < 0 {
		return false
	}
	g.lastUnit++
	g.emit(Joined{g.lastUnit})
	g.addUnit(&Unit{ID: g.lastUnit, Owner: owner, Kind: kind, At: g.reach[i].Cell, Left: kind.Moves})
	return true
}

func (g *Game) addUnit(u *Unit) {
	g.Units = append(g.Units, u)
	g.stand(u)
}

// stand puts a unit on its hex, which the caller has found free.
func (g *Game) stand(u *Unit) {
	if err := g.standing.Place(u, u.At); err != nil {
		panic(err)
	}
	g.look(u.Owner, u.At, g.sight(u))
}

func (g *Game) removeUnit(u *Unit) {
	g.Players[u.Owner].watch(u.At, g.sight(u), -1)
	g.standing.Remove(u)
	g.Units = slices.DeleteFunc(g.Units, func(other *Unit) bool { return other == u })
}

// step takes a unit to a free hex beside it. Any movement left is enough to enter.
func (g *Game) step(u *Unit, to grid.Cell) {
	g.emit(Moved{u.ID, u.At, to})
	g.Players[u.Owner].watch(u.At, g.sight(u), -1)
	u.At, u.Left = to, max(0, u.Left-int(g.land.At(to).Cost()))
	g.stand(u)
	if u.Order == (Order{Going, to}) {
		u.Order = Order{}
	}
	if g.land.At(to).Ruin {
		g.search(u)
	}
}

// search empties the ruin under a unit.
func (g *Game) search(u *Unit) {
	tile, p, reward := g.land.At(u.At), g.Players[u.Owner], g.rewardAt(u.At)
	tile.Ruin = false
	g.alter(u.At, tile)
	p.Ruins++

	found := Searched{Unit: u.ID, At: u.At, Reward: reward}
	city := g.nearestCity(u.Owner, u.At)
	if city != nil && reward.Goods != (Yield{}) {
		found.City = city.ID
	}
	g.emit(found)
	if city == nil {
		p.Carried = p.Carried.Add(reward.Goods)
	} else {
		g.deliver(city, reward.Goods)
	}
	g.survey(p, u.At, reward.Reveal)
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
