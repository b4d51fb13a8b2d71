package frontier

import (
	"cmp"
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// CityID names a city. Ids count from 1 in the order of founding.
type CityID int32

// City is a settlement and the land within its borders.
type City struct {
	ID             CityID
	Owner, Founder PlayerID
	// First marks the first city of its founder.
	First bool
	// Name is one of the rules' names, and Ordinal counts the cities that have had it.
	Name           string
	Ordinal        int
	At             grid.Cell
	People, Health int
	// Food is put by for the next person, and Work towards the first project of the Queue.
	Food, Work int
	Queue      []*Project
	Buildings  []*Building
	// Bought is set once it has bought something in this turn.
	Bought bool
	// Auto is set while its owner leaves the choice of projects to the advice.
	Auto bool
	// Link is the best way that joins it to its owner's capital.
	Link Way
	// Land is the hexes within its borders but for its own, best first.
	Land []grid.Cell
}

// Worked returns the hexes that the city's people work: one each, the best there are.
func (c *City) Worked() []grid.Cell { return c.Land[:min(c.People, len(c.Land))] }

// Project returns what the city is working on, or nil.
func (c *City) Project() *Project {
	if len(c.Queue) == 0 {
		return nil
	}
	return c.Queue[0]
}

// Has reports whether the city has a building, by its id.
func (c *City) Has(id string) bool { return Table[*Building](c.Buildings).Find(id) != nil }

// works is what a city's buildings add to it, yields aside.
type works struct {
	Defence, Health, Sight, Reach, Thrift, Points int
	Veterans                                      bool
}

func (c *City) works() (w works) {
	for _, b := range c.Buildings {
		w = works{w.Defence + b.Defence, w.Health + b.Health, w.Sight + b.Sight, w.Reach + b.Reach, max(w.Thrift, b.Thrift), w.Points + b.Points, w.Veterans || b.Veterans}
	}
	return w
}

func (g *Game) cityReach(c *City) int { return g.Rules.City.Reach + c.works().Reach }
func (g *Game) citySight(c *City) int { return g.cityReach(c) + c.works().Sight }

// MaxHealth returns the health of a city when it is whole.
func (g *Game) MaxHealth(c *City) int { return g.Rules.City.Health + c.works().Health }

// CityDefence returns a city's strength: its own, its people's, its buildings' and half of its garrison's.
func (g *Game) CityDefence(c *City) int {
	defence := g.Rules.City.Defence + c.People/g.Rules.City.PeoplePerDefence + c.works().Defence
	if garrison := g.unitAt(c.At); garrison != nil {
		defence += garrison.Kind.Defence / 2
	}
	return defence
}

// Besieged reports whether enough enemies stand beside a city to stop it mending and growing.
func (g *Game) Besieged(c *City) bool {
	p, besiegers := g.sides[c.Owner], 0
	for next := range g.land.Neighbours(c.At) {
		if u := g.unitAt(next); u != nil && u.Kind.Fights() && u.Owner != Wild && (p.ID == Free || p.Hostile(u.Owner)) {
			besiegers++
		}
	}
	return besiegers >= g.Rules.City.Besiegers
}

func (g *Game) mend(c *City) {
	if most := g.MaxHealth(c); c.Health < most && !g.Besieged(c) {
		c.Health = min(most, c.Health+g.Rules.City.Mend)
	}
}

// FreeNames returns the names that the next city may have: those used least, in an order that
// depends on the seed.
func (g *Game) FreeNames() []string {
	names := slices.Clone(g.Rules.City.Names)
	world.Shuffle(world.NewRand(g.Seed), names)
	return slices.DeleteFunc(names, func(name string) bool { return !g.nameIsFree(name) })
}

// nameIsFree goes through the names in rounds: a name is free if no city of this round has it.
func (g *Game) nameIsFree(name string) bool {
	names := g.Rules.City.Names
	round := g.cities[len(g.cities)/len(names)*len(names):]
	return slices.Contains(names, name) && !slices.ContainsFunc(round, func(c *City) bool { return c.Name == name })
}

func (p *Player) nearestCity(to grid.Cell) (nearest *City) {
	for _, c := range p.Cities {
		if nearest == nil || Distance(c.At, to) < Distance(nearest.At, to) {
			nearest = c
		}
	}
	return nearest
}

// Found turns a settler into a city where it stands. Name is one of Game.FreeNames, or empty for the first of them.
type Found struct {
	Unit UnitID
	Name string
}

func (f Found) check(g *Game) Refusal {
	u := g.own(f.Unit)
	if u == nil {
		return NotYours
	}
	switch why := g.siteRefusal(g.Player(), u.At); {
	case !u.Kind.Founds:
		return Unable
	case why != "":
		return why
	case u.Left == 0:
		return NoMoves
	case f.Name != "" && !g.nameIsFree(f.Name):
		return NameTaken
	}
	return ""
}

func (f Found) apply(g *Game) {
	u, p := g.own(f.Unit), g.Player()
	c := g.settle(p, u.At, f.Name, 1)
	g.removeUnit(u, false)
	g.deliver(c, p.carried)
	p.carried = Yield{}
}

func (g *Game) settle(p *Player, at grid.Cell, name string, people int) *City {
	if name == "" {
		name = g.FreeNames()[0]
	}
	c := &City{Owner: p.ID, Founder: p.ID, Name: name, At: at, People: people, Health: g.Rules.City.Health}
	c.First = p.ID != Free && !slices.ContainsFunc(g.cities, func(c *City) bool { return c.Founder == p.ID })
	g.addCity(c)
	tile := g.land.At(at)
	if former := g.city(tile.City); former != nil {
		former.Land = remove(former.Land, at)
	}
	tile.City, tile.Owner, tile.Centre, tile.Improvement = c.ID, p.ID, true, nil
	g.alter(at, tile)
	g.emit(Founded{g.glimpse(c)}, g.witnesses(at))
	p.watch(at, g.citySight(c))
	for cell := range g.land.Neighbours(at) {
		if g.land.At(cell).City == 0 {
			g.claim(c, cell)
		}
	}
	return c
}

func (g *Game) addCity(c *City) {
	c.ID, c.Ordinal = CityID(len(g.cities)+1), 1+len(g.cities)/len(g.Rules.City.Names)
	g.cities, g.sides[c.Owner].Cities = append(g.cities, c), append(g.sides[c.Owner].Cities, c)
}

func (g *Game) claim(c *City, cell grid.Cell) {
	tile := g.land.At(cell)
	tile.City, tile.Owner = c.ID, c.Owner
	g.alter(cell, tile)
	c.Land = append(c.Land, cell)
	g.rankLand(c)
	g.emit(Claimed{c.Owner, cell}, g.witnesses(cell))
}

func (g *Game) rankLand(c *City) {
	slices.SortFunc(c.Land, func(a, b grid.Cell) int { return g.richer(c, a, b) })
}

// richer orders hexes from the best for a city to the worst.
func (g *Game) richer(c *City, a, b grid.Cell) int {
	return cmp.Or(g.HexYield(c, b).Worth()-g.HexYield(c, a).Worth(), a.Y-b.Y, a.X-b.X)
}

// spread claims the best free hexes on a city's border.
func (g *Game) spread(c *City, hexes int) {
	for range hexes {
		best := c.At
		for cell := range g.land.Within(c.At, g.cityReach(c)) {
			if g.land.At(cell).City != 0 || best != c.At && g.richer(c, cell, best) > 0 {
				continue
			}
			for next := range g.land.Neighbours(cell) {
				if g.land.At(next).City == c.ID {
					best = cell
				}
			}
		}
		if best != c.At {
			g.claim(c, best)
		}
	}
}

// capture hands a city over. It loses a person and its plans, and is left with half its health.
func (g *Game) capture(c *City, by *Player) {
	loser := g.sides[c.Owner]
	loser.Cities, by.Cities = remove(loser.Cities, c), append(by.Cities, c)
	slices.SortFunc(by.Cities, func(a, b *City) int { return int(a.ID - b.ID) })
	c.Owner, c.People, c.Health = by.ID, max(1, c.People-1), divideUp(g.MaxHealth(c), 2)
	c.Food, c.Work, c.Queue, c.Bought, c.Auto = 0, 0, nil, true, false
	for _, cell := range append(slices.Clone(c.Land), c.At) {
		tile := g.land.At(cell)
		tile.Owner = by.ID
		g.alter(cell, tile)
	}
	g.rankLand(c)
	g.emit(Captured{g.glimpse(c), loser.ID}, g.witnesses(c.At))
	loser.alert(Alert{AlertCityLost, c.At, by.ID, c.Name})
	by.watch(c.At, g.citySight(c))
	loser.unwatch(c.At, g.citySight(c))
}
