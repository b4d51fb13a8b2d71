package journey

import (
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/road"
)

// Refusal says why a command was not carried out. Its value is a stable id.
// A command for one of the scenes may also meet that scene's own refusals.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	Unable       Refusal = "unable"
	Asleep       Refusal = "asleep"
	Busy         Refusal = "busy"
	NotYet       Refusal = "not-yet"
	NotThere     Refusal = "not-there"
	NotAtHome    Refusal = "not-at-home"
	TooDark      Refusal = "too-dark"
	NoLantern    Refusal = "no-lantern"
	NoWar        Refusal = "no-war"
	NoCrew       Refusal = "no-crew"
	NoCoins      Refusal = "no-coins"
	NoProvisions Refusal = "no-provisions"
	NoDaylight   Refusal = "no-daylight"
	NoDays       Refusal = "no-days"
	NoGoods      Refusal = "no-goods"
	NoTimber     Refusal = "no-timber"
	NoIron       Refusal = "no-iron"
	NotFound     Refusal = "not-found"
	NoOutpost    Refusal = "no-outpost"
	NeedsBoat    Refusal = "needs-boat"
	NeedsPick    Refusal = "needs-great-pick"
	NoWay        Refusal = "no-way"
	NoParcel     Refusal = "no-parcel"
	NoPlans      Refusal = "no-plans"
	NoCarter     Refusal = "no-carter"
	NotVisited   Refusal = "not-visited"
	NoStop       Refusal = "no-stop"
	AlreadyDone  Refusal = "already-done"
)

func refuseIf(refused bool, reason Refusal) error {
	if refused {
		return reason
	}
	return nil
}

// Command is an act of the player, or the passing of time.
type Command interface {
	// check changes nothing.
	check(g *Game) error
	apply(g *Game)
}

// Result is what came of a command in the scenes.
type Result struct {
	Farm     []farm.Event
	Frontier []frontier.Report
	Road     []road.Event
	Cave     []cave.Event
	// Line is the answer to a gift.
	Line farm.Line

	// refusal is that of a scene which checks as it acts.
	refusal error
}

// Check returns the refusal that Do would, or nil. For a FarmAct, a RoadAct or a CaveAct it checks
// only the time and the place; ask that scene's game for the rest.
func (g *Game) Check(c Command) error {
	if _, passing := c.(PassNight); g.Night() && !passing {
		return Asleep
	}
	return c.check(g)
}

// Do carries out a command. The result is never nil, and is valid until the next call.
func (g *Game) Do(c Command) (*Result, error) {
	g.result = Result{Frontier: g.result.Frontier[:0]}
	if err := g.Check(c); err != nil {
		return &g.result, err
	}
	if c.apply(g); g.eventful(c) {
		g.goals = nil
	}
	if g.Place != AtFarm && g.Farm.Bout != nil {
		_ = g.Farm.InYard(farm.LeaveYard) // never refused in a yard
	}
	if g.fund(); g.Log != nil {
		g.Log(c)
	}
	return &g.result, g.result.refusal
}

// fund shows the Frontier what is in the purse and the bag, which the Farm keeps.
func (g *Game) fund() {
	g.you().Fund(frontier.Purse{Gold: g.Farm.Coins, Timber: g.Farm.Bag[Timber], Iron: g.Farm.Bag[Iron]})
}

// Go moves between the Farm, the Frontier and the Cave, or leaves the Road for one of them.
type Go struct{ Place Place }

func (c Go) check(g *Game) error {
	switch {
	case g.tally.Opened < len(g.Rules.Opening):
		return NotYet
	case c.Place == AtCave:
		return g.mayDelve()
	}
	return refuseIf(c.Place != AtFarm && c.Place != AtFrontier, Unable)
}

func (c Go) apply(g *Game) {
	g.closeBoard()
	if c.Place == AtCave {
		g.delve()
	}
	g.Place = c.Place
}

// idle returns Busy on a board or in the cave, from where the rest of the world must wait.
func (g *Game) idle() error { return refuseIf(g.Place == AtRoad || g.Place == AtCave, Busy) }

// Verb names a method of a scene's game.
type Verb string

// try is Do for a caller who needs no result.
func (g *Game) try(c Command) error {
	_, err := g.Do(c)
	return err
}
