package frontier

import "homeward/world/grid"

// Source is a stable id for the text of a Line.
type Source string

// The sources. The Line's ID is empty unless it is given here.
const (
	FromCentre   Source = "centre"
	FromPalace   Source = "palace"
	FromLand     Source = "land"
	FromScholars Source = "scholars"
	FromLink     Source = "link"     // the way
	FromBuilding Source = "building" // the building
	FromProject  Source = "project"  // the endless project
	FromEating   Source = "eating"
	// FromThrift makes up a lack of food, as nobody starves. FromSiege takes the surplus away.
	FromThrift Source = "thrift"
	FromSiege  Source = "siege"

	FromCity   Source = "city" // the city's name
	FromTowns  Source = "towns"
	FromUpkeep Source = "upkeep"
	// FromShortfall is upkeep that the purse cannot pay, taken from science.
	FromShortfall Source = "shortfall"
)

// Line is one part of a sum.
type Line struct {
	Source Source
	ID     string
	Yield  Yield
}

// ledger adds lines up, and lists them only if asked to, so a total and its breakdown come from the same code.
type ledger struct {
	total   Yield
	lines   []Line
	listing bool
}

func (l *ledger) add(source Source, id string, y Yield) {
	if l.total = l.total.Add(y); l.listing && y != (Yield{}) {
		l.lines = append(l.lines, Line{source, id, y})
	}
}

// HexYield returns what a hex within a city's reach would bring it.
func (g *Game) HexYield(c *City, cell grid.Cell) Yield {
	tile := g.land.At(cell)
	y := g.sides[c.Owner].Yield(tile)
	if tile.Known() && tile.Terrain.Depth > 0 {
		for _, b := range c.Buildings {
			y = y.Add(b.PerWater)
		}
	}
	return y
}

// Income returns what a city makes in a turn spent on a project, which may be nil.
func (g *Game) Income(c *City, project *Project) Yield {
	var l ledger
	g.account(&l, c, project)
	return l.total
}

// Accounts returns the lines that add up to a city's Income on its present project, written over buf.
func (g *Game) Accounts(buf []Line, c *City) []Line {
	l := ledger{lines: buf[:0], listing: true}
	g.account(&l, c, c.Project())
	return l.lines
}

func (g *Game) account(l *ledger, c *City, project *Project) {
	rules, p := &g.Rules.City, g.sides[c.Owner]
	centre := rules.Centre
	if resource := g.land.At(c.At).Resource; resource != nil {
		centre = centre.Add(resource.Yield)
	}
	l.add(FromCentre, "", centre)
	if p.Capital() != nil && p.Capital().ID == c.ID {
		l.add(FromPalace, "", rules.Palace)
	}
	var land Yield
	for _, cell := range c.Worked() {
		land = land.Add(g.HexYield(c, cell))
	}
	l.add(FromLand, "", land)
	l.add(FromScholars, "", Yield{Science: c.People / rules.PeoplePerScience})
	if c.Link != NoLink {
		l.add(FromLink, string(c.Link), g.Rules.Way(c.Link).Link)
	}
	for _, b := range c.Buildings {
		l.add(FromBuilding, b.ID, b.Yield.Add(b.boosts.with(p.techs)))
	}
	base := l.total
	for _, b := range c.Buildings {
		l.add(FromBuilding, b.ID, base.share(b.Percent))
	}
	if work := l.total.Work; project != nil && project.Endless != nil {
		l.add(FromProject, project.ID, Yield{work, work, work, work}.share(project.Endless.Converts).Add(Yield{Work: -work}))
	}
	l.add(FromEating, "", Yield{Food: -c.People * rules.Appetite})
	if l.total.Food < 0 {
		l.add(FromThrift, "", Yield{Food: -l.total.Food})
	} else if p.Enemies != 0 && g.Besieged(c) {
		l.add(FromSiege, "", Yield{Food: -l.total.Food})
	}
}

// Revenue returns the gold and science that a player will gain as its turn ends. The gold may be negative.
func (g *Game) Revenue(p *Player) Yield {
	var l ledger
	g.budget(&l, p)
	return l.total
}

// Budget returns the lines that add up to a player's Revenue, written over buf.
func (g *Game) Budget(buf []Line, p *Player) []Line {
	l := ledger{lines: buf[:0], listing: true}
	g.budget(&l, p)
	return l.lines
}

// Fighters returns how many a player has, and how many it can have without upkeep.
func (g *Game) Fighters(p *Player) (count, free int) {
	for _, u := range p.Units {
		if u.Kind.Fights() {
			count++
		}
	}
	return count, g.Rules.Economy.FreeFighters * max(1, len(p.Cities))
}

func (g *Game) budget(l *ledger, p *Player) {
	for _, c := range p.Cities {
		y := g.Income(c, c.Project())
		l.add(FromCity, c.Name, Yield{Gold: y.Gold, Science: y.Science})
	}
	l.add(FromTowns, "", Yield{Gold: p.tolls})
	fighters, free := g.Fighters(p)
	l.add(FromUpkeep, "", Yield{Gold: -g.Rules.Economy.Upkeep * max(0, fighters-free)})
	if lack := -(p.Purse.Gold + l.total.Gold); lack > 0 {
		l.add(FromShortfall, "", Yield{Gold: lack, Science: -min(lack, l.total.Science)})
	}
}

// GrowthCost returns the food that a city's next person takes.
func (g *Game) GrowthCost(c *City) int {
	return divideUp((g.Rules.City.Growth+g.Rules.City.GrowthStep*c.People)*(100-c.works().Thrift), 100)
}

// TurnsToGrow returns how many more turns must end before a city grows, or 0 if it has no food to spare.
func (g *Game) TurnsToGrow(c *City) int {
	food := g.Income(c, c.Project()).Food
	if food == 0 {
		return 0
	}
	return divideUp(g.GrowthCost(c)-c.Food, food)
}

// feed adds a person if the city has the food.
func (g *Game) feed(c *City) bool {
	cost := g.GrowthCost(c)
	if c.Food < cost {
		return false
	}
	c.Food -= cost
	c.People++
	return true
}

// deliver adds to a city's food and work, and lets it grow at once.
func (g *Game) deliver(c *City, goods Yield) {
	c.Food, c.Work = c.Food+goods.Food, min(maxAmount, c.Work+goods.Work)
	for g.feed(c) {
		g.emit(Grew{g.glimpse(c)}, g.witnesses(c.At))
		g.spread(c, g.Rules.City.Claims)
	}
}

// Improve buys an improvement onto a hex within the player's borders. It replaces any that is there.
type Improve struct {
	At          grid.Cell
	Improvement string
}

// Improvements returns those that suit a hex of the active player and whose tech it has, written over buf.
func (g *Game) Improvements(buf []*Improvement, c grid.Cell) []*Improvement {
	buf = buf[:0]
	for _, i := range g.Rules.Improvements {
		if g.mayImprove(c, i) == "" {
			buf = append(buf, i)
		}
	}
	return buf
}

func (g *Game) mayImprove(c grid.Cell, i *Improvement) Refusal {
	p := g.Player()
	switch tile, u := p.Chart.At(c), p.UnitAt(c); {
	case i == nil:
		return Unable
	case !tile.HeldBy(p.ID):
		return NotHome
	case tile.Centre || tile.Den || tile.Ruin || tile.Landmark || !i.Suits(tile):
		return WrongGround
	case !p.Allows(i.Entry):
		return NeedsTech
	case tile.Improvement == i:
		return Built
	case u != nil && p.Hostile(u.Owner):
		return Occupied
	}
	return ""
}

func (c Improve) check(g *Game) Refusal {
	i := g.Rules.Improvements.Find(c.Improvement)
	if why := g.mayImprove(c.At, i); why != "" {
		return why
	}
	return g.Player().afford(Purse{Gold: i.Gold})
}

func (c Improve) apply(g *Game) {
	tile := g.land.At(c.At)
	tile.Improvement = g.Rules.Improvements.Find(c.Improvement)
	g.Player().Purse.Gold -= tile.Improvement.Gold
	g.alter(c.At, tile)
	g.rankLand(g.city(tile.City))
	g.emit(Improved{c.At, tile.Improvement}, g.witnesses(c.At))
}
