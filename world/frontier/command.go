package frontier

import (
	"slices"

	"homeward/world/grid"
)

// Refusal is why a command cannot be done, or an order cannot go on. It is a stable id for texts.
type Refusal string

// The refusals.
const (
	GameOver    Refusal = "game-over"
	NotYours    Refusal = "not-yours"
	Unable      Refusal = "unable"
	NoMoves     Refusal = "no-moves"
	NoOrder     Refusal = "no-order"
	OffMap      Refusal = "off-map"
	Impassable  Refusal = "impassable"
	Occupied    Refusal = "occupied"
	NoWay       Refusal = "no-way"
	Blocked     Refusal = "blocked"
	NotAdjacent Refusal = "not-adjacent"
	AllExplored Refusal = "all-explored"
	TooClose    Refusal = "too-close"
	NameTaken   Refusal = "name-taken"
	Built       Refusal = "built"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// Command is something that the active player asks for.
type Command interface {
	// check returns "" if the command can be done. It changes nothing.
	check(g *Game) Refusal
	apply(g *Game)
}

// Check returns the Refusal that Do would, or nil.
func (g *Game) Check(c Command) error {
	if g.Outcome != Playing {
		return GameOver
	}
	if why := c.check(g); why != "" {
		return why
	}
	return nil
}

// Do carries out a command and returns what came of it. A refused command changes nothing.
func (g *Game) Do(c Command) ([]Event, error) {
	if err := g.Check(c); err != nil {
		return nil, err
	}
	g.events = nil
	c.apply(g)
	g.judge()
	return g.events, nil
}

func (g *Game) commands(id UnitID) bool {
	u := g.Unit(id)
	return u != nil && u.Owner == g.Active
}

// Move sends a unit to a hex. It goes as far as this turn allows, and the rest is a standing order.
type Move struct {
	Unit UnitID
	To   grid.Cell
}

func (m Move) check(g *Game) (why Refusal) {
	if !g.commands(m.Unit) {
		return NotYours
	}
	g.route, why = g.plan(g.route, g.Unit(m.Unit), m.To)
	return why
}

func (m Move) apply(g *Game) { g.give(g.Unit(m.Unit), Order{Task: Going, To: m.To}) }

// Explore has a unit search ruins and uncover fog until there is none within its reach.
type Explore struct{ Unit UnitID }

func (e Explore) check(g *Game) Refusal {
	if !g.commands(e.Unit) {
		return NotYours
	}
	if !g.Unit(e.Unit).Kind.Explores {
		return Unable
	}
	_, why := g.curiosity(g.Unit(e.Unit))
	return why
}

func (e Explore) apply(g *Game) { g.give(g.Unit(e.Unit), Order{Task: Exploring}) }

// Wait lets a unit stand for the rest of the turn. It keeps its movement, in case of second thoughts.
type Wait struct{ Unit UnitID }

func (w Wait) check(g *Game) Refusal {
	if !g.commands(w.Unit) {
		return NotYours
	}
	return ""
}

func (w Wait) apply(g *Game) { g.Unit(w.Unit).Order = Order{Task: Waiting} }

// Cancel takes a unit's order away.
type Cancel struct{ Unit UnitID }

func (c Cancel) check(g *Game) Refusal {
	switch {
	case !g.commands(c.Unit):
		return NotYours
	case g.Unit(c.Unit).Order.Task == Idle:
		return NoOrder
	}
	return ""
}

func (c Cancel) apply(g *Game) { g.Unit(c.Unit).Order = Order{} }

// Swap has two neighbours change places. Each pays for its step.
type Swap struct{ Unit, With UnitID }

func (s Swap) check(g *Game) Refusal {
	switch a, b := g.Unit(s.Unit), g.Unit(s.With); {
	case !g.commands(s.Unit) || !g.commands(s.With):
		return NotYours
	case distance(a.At, b.At) != 1:
		return NotAdjacent
	case a.Left == 0 || b.Left == 0:
		return NoMoves
	}
	return ""
}

func (s Swap) apply(g *Game) {
	a, b := g.Unit(s.Unit), g.Unit(s.With)
	here, there := a.At, b.At
	a.Order = Order{}
	g.standing.Swap(a, b)
	g.step(a, there)
	g.step(b, here)
}

// Found turns a settler into a city where it stands. Name is one of Game.FreeNames.
type Found struct {
	Unit UnitID
	Name string
}

func (f Found) check(g *Game) Refusal {
	switch u := g.Unit(f.Unit); {
	case !g.commands(f.Unit):
		return NotYours
	case !u.Kind.Founds:
		return Unable
	case g.Crowded(u.At):
		return TooClose
	case u.Left == 0:
		return NoMoves
	case !g.nameIsFree(f.Name):
		return NameTaken
	}
	return ""
}

func (f Found) apply(g *Game) { g.found(g.Unit(f.Unit), f.Name) }

// Produce sets a city's project. Work done so far carries over to it.
type Produce struct {
	City    CityID
	Project string
}

func (p Produce) check(g *Game) Refusal {
	switch c, project := g.City(p.City), g.Rules.Projects.Find(p.Project); {
	case c == nil || c.Owner != g.Active:
		return NotYours
	case project == nil:
		return Unable
	case slices.Contains(c.Buildings, project):
		return Built
	}
	return ""
}

func (p Produce) apply(g *Game) { g.City(p.City).Project = g.Rules.Projects.Find(p.Project) }

// EndTurn carries out standing orders and then ends the turn, unless an order has run out on a unit
// that can still move. That unit is Held up to the player, and the next EndTurn goes through.
type EndTurn struct{}

func (EndTurn) check(*Game) Refusal { return "" }

func (EndTurn) apply(g *Game) {
	if freed := g.marchAll(); freed != nil {
		g.emit(Held{freed.ID})
		return
	}
	for _, c := range g.Cities {
		if c.Owner == g.Active {
			g.harvest(c)
		}
	}
	g.judge()
	last := int(g.Active) == len(g.Players)-1
	if last && g.Turn == g.Rules.Goal.Turns {
		g.finish(OutOfTime)
	}
	if g.Outcome != Playing {
		return
	}
	if g.Active++; last {
		g.Active = 0
		g.Turn++
	}
	for _, u := range g.Units {
		if u.Owner == g.Active {
			u.refresh()
		}
	}
	g.emit(TurnBegan{g.Turn})
}
