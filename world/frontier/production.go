package frontier

import "slices"

// MaxQueue is the most projects that a city can have lined up.
const MaxQueue = 5

// Projects returns those that a city could start now, written over buf.
func (g *Game) Projects(buf []*Project, c *City) []*Project {
	buf = buf[:0]
	for _, project := range g.Rules.Projects {
		if g.mayStart(c, project) == "" {
			buf = append(buf, project)
		}
	}
	return buf
}

func (g *Game) mayStart(c *City, project *Project) Refusal {
	switch {
	case c == nil:
		return NotYours
	case project == nil, project.Unit != nil && project.Unit.Founds && g.sides[c.Owner].Hauls:
		return Unable
	case !g.sides[c.Owner].Allows(project.Entry):
		return NeedsTech
	case project.Unit != nil && g.sides[c.Owner].successor(project.Unit) != nil:
		return Outdated
	case project.Building != nil:
		return g.mayBuild(c, project.Building)
	}
	return ""
}

func (g *Game) mayBuild(c *City, b *Building) Refusal {
	switch {
	case slices.Contains(c.Buildings, b):
		return Built
	case b.Needs != "" && !c.Has(b.Needs):
		return NeedsBuilding
	case len(b.Beside) == 0:
		return ""
	}
	for next := range g.land.Neighbours(c.At) {
		if slices.Contains(b.Beside, g.land.At(next).Terrain.ID) {
			return ""
		}
	}
	return WrongGround
}

// TurnsToFinish returns how many turns a project would take a city with the land that it has now,
// counting the wait for people to spare. It is 0 for one that is endless or out of sight.
func (g *Game) TurnsToFinish(c *City, project *Project) int {
	const horizon = 99
	future := *c
	income := g.Income(c, project)
	for turn := 1; turn <= horizon && project.Endless == nil; turn++ {
		future.Food, future.Work = future.Food+income.Food, future.Work+income.Work
		for g.feed(&future) {
			income = g.Income(&future, project)
		}
		if future.Work >= project.Cost && future.spares(project) {
			return turn
		}
	}
	return 0
}

func (c *City) spares(p *Project) bool { return p.Unit == nil || c.People > p.Unit.People }

// Produce replaces a city's present project. The work done so far carries over.
type Produce struct {
	City    CityID
	Project string
}

func (p Produce) check(g *Game) Refusal {
	return g.mayStart(g.Player().City(p.City), g.Rules.Projects.Find(p.Project))
}

func (p Produce) apply(g *Game) {
	c, project := g.city(p.City), g.Rules.Projects.Find(p.Project)
	rest := c.Queue[min(1, len(c.Queue)):]
	if project.Building != nil {
		rest = remove(rest, project)
	}
	c.Queue = append([]*Project{project}, rest...)
}

// Enqueue adds a project to the end of a city's queue, but ahead of an endless one, which is only replaced by another.
type Enqueue struct {
	City    CityID
	Project string
}

func (e Enqueue) check(g *Game) Refusal {
	c, project := g.Player().City(e.City), g.Rules.Projects.Find(e.Project)
	switch why := g.mayStart(c, project); {
	case why != "":
		return why
	case project.Unit == nil && slices.Contains(c.Queue, project):
		return Queued
	case len(c.Queue) == MaxQueue:
		return QueueFull
	}
	return ""
}

func (e Enqueue) apply(g *Game) {
	c, project := g.city(e.City), g.Rules.Projects.Find(e.Project)
	switch i := slices.IndexFunc(c.Queue, func(p *Project) bool { return p.Endless != nil }); {
	case i < 0:
		c.Queue = append(c.Queue, project)
	case project.Endless != nil:
		c.Queue[i] = project
	default:
		c.Queue = slices.Insert(c.Queue, i, project)
	}
}

// Dequeue takes a project out of a city's queue.
type Dequeue struct {
	City  CityID
	Index int
}

func (d Dequeue) check(g *Game) Refusal {
	switch c := g.Player().City(d.City); {
	case c == nil:
		return NotYours
	case !between(d.Index, 0, len(c.Queue)-1):
		return Unable
	}
	return ""
}

func (d Dequeue) apply(g *Game) {
	c := g.city(d.City)
	c.Queue = slices.Delete(c.Queue, d.Index, d.Index+1)
}

// Automate sets a city's Auto. The rules only keep it: whoever shows the game gives the city its projects.
type Automate struct {
	City CityID
	On   bool
}

func (a Automate) check(g *Game) Refusal {
	if g.Player().City(a.City) == nil {
		return NotYours
	}
	return ""
}

func (a Automate) apply(g *Game) { g.city(a.City).Auto = a.On }

// Buy finishes a project at once, for gold. A city buys once in a turn, and a bought unit cannot move until the next.
type Buy struct {
	City    CityID
	Project string
}

// Price returns the gold that a project would cost a city. Work done counts only towards the present one.
func (g *Game) Price(c *City, project *Project) int {
	return (project.Cost - c.workOn(project)) * g.Rules.Economy.GoldPerWork
}

func (c *City) workOn(project *Project) int {
	if project != c.Project() {
		return 0
	}
	return min(c.Work, project.Cost)
}

func (b Buy) check(g *Game) Refusal {
	c, project := g.Player().City(b.City), g.Rules.Projects.Find(b.Project)
	if why := g.mayStart(c, project); why != "" {
		return why
	}
	switch _, room := g.room(c.Owner, c.At); {
	case project.Endless != nil:
		return Unable
	case c.Bought:
		return BoughtAlready
	case !c.spares(project):
		return NeedsPeople
	case project.Unit != nil && !room:
		return NoRoom
	}
	return g.Player().afford(Purse{Gold: g.Price(c, project)})
}

func (b Buy) apply(g *Game) {
	c, project := g.city(b.City), g.Rules.Projects.Find(b.Project)
	g.Player().Purse.Gold -= g.Price(c, project)
	c.Bought = true
	if u, _ := g.complete(c, project); u != nil {
		u.exert(u.Left)
	}
}

// complete makes a project's unit or building, unless there is no room for the unit.
func (g *Game) complete(c *City, project *Project) (made *Unit, ok bool) {
	if kind := project.Unit; kind != nil {
		if made = g.enlist(c.Owner, kind, c.At); made == nil {
			return nil, false
		}
		made.Veteran = kind.Fights() && c.works().Veterans
		c.People -= kind.People
	} else {
		g.build(c, project.Building)
	}
	if c.Work -= c.workOn(project); project == c.Project() || project.Building != nil {
		c.Queue = remove(c.Queue, project)
	}
	g.emit(Finished{g.glimpse(c), project}, c.Owner.Set())
	// The next person may now cost less than the city has.
	g.deliver(c, Yield{})
	return made, true
}

func (g *Game) build(c *City, b *Building) {
	p, sight := g.sides[c.Owner], g.citySight(c)
	c.Buildings = append(c.Buildings, b)
	c.Health += b.Health
	p.watch(c.At, g.citySight(c))
	p.unwatch(c.At, sight)
	g.rankLand(c)
	g.spread(c, b.Claims)
}

// harvest is a city's part of a turn.
func (g *Game) harvest(c *City) {
	project := c.Project()
	g.deliver(c, g.Income(c, project))
	g.mend(c)
	c.Bought = false
	if project == nil || project.Endless != nil || c.Work < project.Cost || !c.spares(project) {
		return
	}
	if _, ok := g.complete(c, project); ok {
		g.sides[c.Owner].alert(Alert{AlertFinished, c.At, c.Owner, project.ID})
	}
}
