package frontier

import (
	"cmp"
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// CityID names a city. Ids count from 1 in the order of founding.
type CityID int

// City is a settlement and the land within its borders.
type City struct {
	ID    CityID
	Owner PlayerID
	// Name is one of the rules' names.
	Name   string
	At     grid.Cell
	People int
	// Stock is the food put by for the next person, and the work done towards the project.
	Stock Yield
	// Project is nil while the city waits to be given one.
	Project   *Project
	Buildings []*Project
	// Land is the hexes within its borders but for its own, best first.
	Land []grid.Cell
}

// Worked returns the hexes that the city's people work: one each, the best there are.
func (c *City) Worked() []grid.Cell { return c.Land[:min(c.People, len(c.Land))] }

// Income returns what a city adds to its stock in a turn spent on a project, which may be nil.
// People eat first, but never starve.
func (g *Game) Income(c *City, project *Project) Yield {
	y := g.Rules.City.Centre
	if resource := g.land.At(c.At).Resource; resource != nil {
		y = y.Add(resource.Yield)
	}
	for _, cell := range c.Worked() {
		y = y.Add(g.land.At(cell).Yield())
	}
	for _, building := range c.Buildings {
		y = y.Add(building.Yield)
	}
	if project != nil && project.ToFood > 0 {
		y = Yield{Food: y.Food + divideUp(y.Work*project.ToFood, 100)}
	}
	y.Food = max(0, y.Food-c.People*g.Rules.City.Appetite)
	return y
}

// GrowthCost returns the food that a city's next person takes.
func (g *Game) GrowthCost(c *City) int {
	return g.Rules.City.Growth + g.Rules.City.GrowthStep*c.People
}

// TurnsToGrow returns how many more turns must end before a city grows, or 0 if it has no food to spare.
func (g *Game) TurnsToGrow(c *City) int {
	food := g.Income(c, c.Project).Food
	if food == 0 {
		return 0
	}
	return divideUp(g.GrowthCost(c)-c.Stock.Food, food)
}

// TurnsToFinish returns how many more turns a project would take a city as it is now, counting the
// wait for people to spare. It is 0 for one that would never be finished.
func (g *Game) TurnsToFinish(c *City, project *Project) int {
	if project.ToFood > 0 {
		return 0
	}
	future := *c
	for turn := 1; turn <= g.Rules.Goal.Turns; turn++ {
		future.Stock = future.Stock.Add(g.Income(&future, project))
		for g.feed(&future) {
		}
		if future.affords(project) {
			return turn
		}
	}
	return 0
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func (c *City) affords(p *Project) bool {
	return p.Cost > 0 && c.Stock.Work >= p.Cost && c.People > p.People
}

// FreeNames returns the names that no city has, in an order that depends on the seed.
func (g *Game) FreeNames() []string {
	names := slices.Clone(g.Rules.City.Names)
	world.Shuffle(world.NewRand(g.Seed), names)
	return slices.DeleteFunc(names, func(name string) bool { return !g.nameIsFree(name) })
}

func (g *Game) nameIsFree(name string) bool {
	return slices.Contains(g.Rules.City.Names, name) && !slices.ContainsFunc(g.Cities, func(c *City) bool { return c.Name == name })
}

func (g *Game) nearestCity(owner PlayerID, to grid.Cell) (nearest *City) {
	for _, c := range g.Cities {
		if c.Owner == owner && (nearest == nil || distance(c.At, to) < distance(nearest.At, to)) {
			nearest = c
		}
	}
	return nearest
}

func (g *Game) found(u *Unit, name string) {
	c := &City{ID: CityID(len(g.Cities) + 1), Owner: u.Owner, Name: name, At: u.At, People: 1}
	g.Cities = append(g.Cities, c)
	g.emit(Founded{c.ID, u.ID})
	g.look(c.Owner, c.At, g.Rules.City.Reach)
	g.removeUnit(u)
	for cell := range g.land.Within(c.At, 1) {
		if g.land.At(cell).City == 0 {
			g.claim(c, cell)
		}
	}
	p := g.Players[c.Owner]
	g.deliver(c, p.Carried)
	p.Carried = Yield{}
}

func (g *Game) claim(c *City, cell grid.Cell) {
	tile := g.land.At(cell)
	tile.City = c.ID
	g.alter(cell, tile)
	g.addLand(c, cell)
	g.emit(Claimed{c.ID, cell})
}

func (g *Game) addLand(c *City, cell grid.Cell) {
	if cell != c.At {
		c.Land = append(c.Land, cell)
		slices.SortFunc(c.Land, g.richerFirst)
	}
}

func (g *Game) richerFirst(a, b grid.Cell) int {
	return cmp.Or(g.land.At(b).Yield().worth()-g.land.At(a).Yield().worth(), a.Y-b.Y, a.X-b.X)
}

// spread claims the best free hex on a city's border.
func (g *Game) spread(c *City) {
	var free []grid.Cell
	for cell := range g.land.Within(c.At, g.Rules.City.Reach) {
		for next := range g.land.Neighbours(cell) {
			if g.land.At(cell).City == 0 && g.land.At(next).City == c.ID {
				free = append(free, cell)
			}
		}
	}
	if len(free) > 0 {
		g.claim(c, slices.MinFunc(free, g.richerFirst))
	}
}

// feed adds a person if the city has the food.
func (g *Game) feed(c *City) bool {
	cost := g.GrowthCost(c)
	if c.Stock.Food < cost {
		return false
	}
	c.Stock.Food -= cost
	c.People++
	return true
}

// deliver adds to a city's stock, and lets it grow at once.
func (g *Game) deliver(c *City, goods Yield) {
	c.Stock = c.Stock.Add(goods)
	for g.feed(c) {
		g.emit(Grew{c.ID})
		for range g.Rules.City.Claims {
			g.spread(c)
		}
	}
}

// harvest is a city's part of a turn.
func (g *Game) harvest(c *City) {
	p := c.Project
	g.deliver(c, g.Income(c, p))
	if p == nil || !c.affords(p) {
		return
	}
	if p.Unit == "" {
		c.Buildings = append(c.Buildings, p)
	} else if !g.enlist(c.Owner, g.Rules.Units.Find(p.Unit), c.At) {
		return
	}
	c.Stock.Work -= p.Cost
	c.People -= p.People
	c.Project = nil
	g.emit(Finished{c.ID, p})
	// A smaller city grows on less, which it may already have.
	g.deliver(c, Yield{})
}
