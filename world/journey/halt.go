package journey

import (
	"fmt"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// haltReach is how near a halt a unit must come to visit it.
const haltReach = 1

// HaltRules says what a halt brings once the train calls there. Its words are under journey.halt.ID.
type HaltRules struct {
	Boon
	// Ware, if it has one, comes home each night with the cities' goods.
	Ware farm.Stack
}

func (r *Rules) linkHalts() error {
	for _, h := range r.Halts {
		if h.Ware.Count > 0 && r.Farm.Entry(h.Ware.Item).Kind == 0 {
			return fmt.Errorf("halt %q: unknown item %q", h.ID, h.Ware.Item)
		}
		if err := h.link(r); err != nil {
			return fmt.Errorf("halt %q: %w", h.ID, err)
		}
	}
	return nil
}

// Halt is a place off the way to the towns, which a branch line may serve once a unit has been there.
type Halt struct {
	*HaltRules
	At      grid.Cell
	Visited bool
}

// Halt returns the one with an id, or nil.
func (g *Game) Halt(id farm.Perk) *Halt {
	return find(g.Halts, func(h *Halt) bool { return h.ID == id })
}

// HaltAt returns the one on a hex, or nil.
func (g *Game) HaltAt(at grid.Cell) *Halt {
	return find(g.Halts, func(h *Halt) bool { return h.At == at })
}

// Sighted reports whether a halt is on the chart. Until then only its smoke shows.
func (g *Game) Sighted(h *Halt) bool { return g.you().Chart.At(h.At).Known() }

// Stops returns how many halts the train calls at, and how many it may: one for each linked town, or all of them after the last ride.
func (g *Game) Stops() (taken, allowed int) {
	for _, h := range g.Halts {
		if g.Has(&h.Boon) {
			taken++
		}
	}
	if g.Finished() {
		return taken, len(g.Halts)
	}
	return taken, g.linked()
}

func (g *Game) hasStopFree() bool {
	taken, allowed := g.Stops()
	return taken < allowed
}

// Worthwhile reports whether a halt has yet to be served, and would still make a difference.
func (g *Game) Worthwhile(h *Halt) bool {
	return !g.Has(&h.Boon) && g.Useful(&h.Boon) && g.matters(Effect{Kind: NightlyGoods, Item: h.Ware.Item, Count: h.Ware.Count})
}

// callAt visits the halts beside a hex that one of the player's units has stepped on.
func (g *Game) callAt(at grid.Cell) {
	for _, h := range g.Halts {
		if !h.Visited && frontier.Distance(h.At, at) <= haltReach {
			h.Visited = true
			g.tell(h.note("halt"))
		}
	}
}

func (h *Halt) note(id string) Note {
	return Note{ID: id, Subject: "journey.halt." + string(h.ID) + ".name", Lead: onHex(h.At)}
}

// haltWares returns what the halts send home in a night.
func (g *Game) haltWares() (wares []farm.Stack) {
	for _, h := range g.Halts {
		if g.Has(&h.Boon) && h.Ware.Count > 0 {
			wares = addStack(wares, h.Ware)
		}
	}
	return wares
}

// Branch surveys the cheapest rail to a halt from any that the player has. Its Hexes begin at that junction.
func (g *Game) Branch(h *Halt) (Line, error) {
	hexes, price, ok := g.Frontier.PlanHaul(g.you(), nil, g.you().Capital().At, h.At)
	if !ok {
		return Line{}, NoWay
	}
	for len(hexes) > 1 && g.you().Chart.At(hexes[1]).Carries(frontier.Rail, You) {
		hexes = hexes[1:]
	}
	rules := g.Rules.Branch
	timber, iron := g.haggled(RailTimber, rules.Platform+price.Timber), g.haggled(RailIron, price.Iron*rules.Iron/100)
	return Line{Hexes: hexes, Timber: timber, Iron: iron, Coins: price.Gold}, nil
}

// branchTo returns a halt's Branch, or what keeps one from it other than its price.
func (g *Game) branchTo(h *Halt) (Line, error) {
	switch {
	case h == nil:
		return Line{}, Unable
	case g.Has(&h.Boon):
		return Line{}, AlreadyDone
	case !h.Visited:
		return Line{}, NotVisited
	case !g.hasStopFree():
		return Line{}, NoStop
	}
	return g.Branch(h)
}

// LayBranch pays for a halt's Branch, which is laid at once.
type LayBranch struct{ Halt farm.Perk }

func (c LayBranch) check(g *Game) error {
	branch, err := g.branchTo(g.Halt(c.Halt))
	if err != nil {
		return err
	}
	return g.mayPay(branch)
}

func (c LayBranch) apply(g *Game) {
	h := g.Halt(c.Halt)
	branch, _ := g.Branch(h)
	g.Farm.Pay(branch.Coins, branch.Goods()...)
	g.command(frontier.Pave{Line: branch.Hexes})
	g.grant(&h.Boon)
	g.planned = nil
}

// PlanBranch has the goals gather the price of a halt's branch. An empty Halt drops the plan.
type PlanBranch struct{ Halt farm.Perk }

func (c PlanBranch) check(g *Game) error {
	if c.Halt == "" {
		return nil
	}
	_, err := g.branchTo(g.Halt(c.Halt))
	return err
}

func (c PlanBranch) apply(g *Game) { g.planned = g.Halt(c.Halt) }

// Planned returns the halt whose branch the goals are gathering for, or nil.
func (g *Game) Planned() *Halt { return g.planned }

// Robbed returns the town that is being raced for, if a branch would leave its line short of timber or iron. Otherwise it is nil.
func (g *Game) Robbed(branch Line) *Town {
	race, _ := g.Race()
	if race == nil {
		return nil
	}
	line, err := g.Line(race)
	if err != nil || g.Farm.Bag[Timber] >= branch.Timber+line.Timber && g.Farm.Bag[Iron] >= branch.Iron+line.Iron {
		return nil
	}
	return race
}
