package frontier

import (
	"errors"
	"fmt"
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Verify returns the first invariant that the game breaks, or nil. It reads the whole of every chart.
func (g *Game) Verify() error {
	if err := g.verifyState(); err != nil {
		return err
	}
	for _, p := range g.Players {
		if err := p.verifySight(); err != nil {
			return fmt.Errorf("player %d: %w", p.ID, err)
		}
	}
	return nil
}

// verifyState checks all that a save can get wrong.
func (g *Game) verifyState() error {
	seat := func(id PlayerID) bool { return between(int(id), 0, len(g.Players)-1) }
	switch last := g.Rules.Victory.Turns; {
	case !seat(g.Active) || g.Player().Out && !g.Over():
		return fmt.Errorf("player %d cannot be the one to move", g.Active)
	case !between(g.Turn, 1, maxAmount) || last > 0 && g.Turn > last:
		return fmt.Errorf("turn %d is out of range", g.Turn)
	case !slices.Contains([]Victory{"", Conquest, Railway, OnPoints}, g.Outcome.Victory) || !seat(g.Outcome.Winner):
		return fmt.Errorf("unknown outcome %v", g.Outcome)
	case !amounts(int(g.lastUnit)):
		return fmt.Errorf("unit id %d is out of range", g.lastUnit)
	case len(g.History) > g.Turn || slices.ContainsFunc(g.History, func(turn []Standing) bool {
		return len(turn) != len(g.Players) || slices.ContainsFunc(turn, func(s Standing) bool { return !amounts(s.Score, s.Cities, s.People, s.Techs, s.Might) })
	}):
		return errors.New("the history is impossible")
	}
	for c, tile := range g.land.All() {
		city := g.city(tile.City)
		if !g.plausible(c, tile) || city != nil && (tile.Owner != city.Owner || Distance(c, city.At) > g.cityReach(city)) {
			return fmt.Errorf("land: %v belongs to no city that could hold it", c)
		}
	}
	for _, c := range g.cities {
		if err := g.verifyCity(c); err != nil {
			return fmt.Errorf("city %d: %w", c.ID, err)
		}
	}
	for i, u := range g.units {
		if u.ID < 1 || u.ID > g.lastUnit || i > 0 && u.ID <= g.units[i-1].ID {
			return fmt.Errorf("unit %d: the id is out of order", u.ID)
		}
		if err := g.verifyUnit(u); err != nil {
			return fmt.Errorf("unit %d: %w", u.ID, err)
		}
	}
	for _, p := range g.Players {
		if err := p.verify(); err != nil {
			return fmt.Errorf("player %d: %w", p.ID, err)
		}
	}
	return nil
}

// plausible reports whether a tile, true or remembered, agrees with the cities that exist.
func (g *Game) plausible(c grid.Cell, t Tile) bool {
	if t.City == 0 {
		return !t.Centre && t.Owner == 0
	}
	city := g.city(t.City)
	return city != nil && t.Centre == (city.At == c) && g.hasSide(t.Owner) && t.Owner != Wild
}

func (g *Game) verifyCity(c *City) error {
	for i, b := range c.Buildings {
		if slices.Contains(c.Buildings[:i], b) {
			return fmt.Errorf("building %q is repeated", b.ID)
		}
	}
	for i, p := range c.Queue {
		if p.Building != nil && (slices.Contains(c.Buildings, p.Building) || slices.Contains(c.Queue[:i], p)) {
			return fmt.Errorf("building %q is repeated in the queue", p.ID)
		}
	}
	switch tile := g.land.At(c.At); {
	case tile.City != c.ID || !tile.Terrain.Firm():
		return fmt.Errorf("it cannot stand at %v", c.At)
	case !between(c.People, 1, maxSide*maxSide) || !between(c.Health, 0, g.MaxHealth(c)) || !amounts(c.Food, c.Work) || c.Food >= g.GrowthCost(c) || len(c.Queue) > MaxQueue:
		return errors.New("an amount is out of range")
	}
	return nil
}

func (g *Game) verifyUnit(u *Unit) error {
	tile, order := g.land.At(u.At), u.Order
	switch {
	case g.unitAt(u.At) != u || g.Rules.priced(tile, g.sides[u.Owner].techs).cost == pathfind.Wall || tile.Centre && tile.Owner != u.Owner:
		return fmt.Errorf("it cannot stand at %v", u.At)
	case tile.Ruin && u.Owner != Wild:
		return errors.New("it stands on a ruin that it has not searched")
	case !between(u.Left, 0, u.Kind.Moves*Stride) || !between(u.Health, 1, g.Rules.Combat.Health) || !amounts(u.Kills):
		return errors.New("an amount is out of range")
	case !slices.Contains([]Task{Idle, Going, Exploring, Waiting, Healing, Asleep}, order.Task) || !g.land.Contains(order.To) ||
		order.Paused && order.Task != Going && order.Task != Exploring:
		return fmt.Errorf("unknown order %v", order)
	case slices.ContainsFunc(slices.Concat(order.shunned, order.foes), func(c grid.Cell) bool { return !g.land.Contains(c) }):
		return errors.New("its order remembers a hex that is off the map")
	}
	return nil
}

func (p *Player) verify() error {
	g := p.game
	rivals := (PlayerID(len(g.Players)).Set() - 1) &^ p.ID.Set()
	switch {
	case !p.Purse.inRange() || !p.carried.inRange() || !amounts(p.Science, p.Kills, p.held) || !amounts(p.truces[:]...) || len(p.Alerts) > maxAlerts:
		return errors.New("an amount is out of range")
	case slices.ContainsFunc(p.demands[:], func(turn int) bool { return !between(turn, 0, g.Turn) }):
		return errors.New("it made a demand in a turn that has not been played")
	case p.Goal != nil && p.Knows(p.Goal):
		return errors.New("its goal is a tech that it knows")
	case p.Out && len(p.Units)+len(p.Cities) > 0:
		return errors.New("it is out, but has units or cities")
	case p.Met&^rivals != 0 || p.Enemies&^p.Met != 0 || (p.Offers|p.mustering)&^p.Enemies != 0:
		return errors.New("it deals with a seat that it cannot")
	}
	for _, other := range g.Players {
		if p.Met.Has(other.ID) != other.Met.Has(p.ID) || p.Enemies.Has(other.ID) != other.Enemies.Has(p.ID) {
			return fmt.Errorf("it and player %d disagree on how they stand", other.ID)
		}
	}
	for _, a := range p.Alerts {
		if !g.land.Contains(a.At) || !g.hasSide(a.Other) {
			return fmt.Errorf("alert %v is impossible", a)
		}
	}
	for c, tile := range p.Chart.All() {
		if !g.plausible(c, tile) {
			return fmt.Errorf("chart: %v belongs to no city that could hold it", c)
		}
	}
	return nil
}

// verifySight checks what is kept up step by step against working it out afresh.
func (p *Player) verifySight() error {
	g, watchers := p.game, make([]int16, len(p.watchers))
	look := func(at grid.Cell, radius int) {
		for c := range g.land.Within(at, radius) {
			watchers[g.index(c)]++
		}
	}
	for _, u := range p.Units {
		look(u.At, g.sight(u))
	}
	for _, c := range p.Cities {
		look(c.At, g.citySight(c))
	}
	if !slices.Equal(watchers, p.watchers) {
		return errors.New("its sight is miscounted")
	}
	for c, tile := range p.Chart.All() {
		if p.Sees(c) && tile != g.Rules.priced(g.land.At(c), p.techs) {
			return fmt.Errorf("it sees %v other than it is", c)
		}
		if blocked := p.UnitAt(c) != nil || tile.Centre && tile.Owner != p.ID; p.Chart.Passable(c) && p.Chart.Open(c) == blocked {
			return fmt.Errorf("its chart is wrong about who blocks %v", c)
		}
	}
	return nil
}
