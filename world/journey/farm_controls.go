package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/grid"
)

// FarmAct is one of farm.Game's commands, with those arguments that it takes. FarmControls makes them.
type FarmAct struct {
	Verb  Verb
	Cell  grid.Cell `json:",omitzero"`
	Job   farm.Job  `json:",omitzero"`
	Item  farm.Item `json:",omitzero"`
	Count int       `json:",omitzero"`
	// Name is the id of a recipe, a town or a farm.YardAct. A resident is named by Count, their place among the Residents.
	Name string `json:",omitzero"`
	On   bool   `json:",omitzero"`
}

func (a FarmAct) check(g *Game) error { return g.idle() }

func (a FarmAct) apply(g *Game) { g.result.refusal = a.act(g) }

func (a FarmAct) act(g *Game) error {
	switch f := g.Farm; a.Verb {
	case "tap":
		return f.Tap(a.Cell)
	case "queue":
		return f.Queue(a.Cell, a.Job)
	case "step":
		return f.Step(a.Cell)
	case "turn":
		f.Turn(a.Cell)
		return nil
	case "hold":
		return f.Hold(a.Item)
	case "arrange":
		return f.Arrange(a.On)
	case "buy":
		return f.Buy(a.Item, a.Count)
	case "sell":
		return f.Sell(a.Item, a.Count)
	case "sell-produce":
		return f.SellProduce()
	case "errand":
		return f.RunErrand()
	case "yard":
		return f.InYard(farm.YardAct(a.Name))
	}
	return a.actOnNamed(g)
}

func (a FarmAct) actOnNamed(g *Game) (err error) {
	f := g.Farm
	town, resident := f.Rules.Town(a.Name), a.Count >= 0 && a.Count < len(f.Residents)
	recipe := slices.IndexFunc(f.Rules.Recipes, func(r farm.Recipe) bool { return r.ID == a.Name })
	switch {
	case a.Verb == "talk" && resident:
		return f.TalkTo(f.Residents[a.Count])
	case a.Verb == "give" && resident:
		g.result.Line, err = f.Give(f.Residents[a.Count], a.Item)
		return err
	case a.Verb == "craft" && recipe >= 0:
		return f.Craft(f.Rules.Recipes[recipe])
	case a.Verb == "travel" && town != nil:
		return f.Travel(town)
	}
	return Unable
}

// FarmControls has the commands of farm.Game, under their own names, and gives each to Do.
type FarmControls struct{ game *Game }

// FarmControls returns the controls for g.Farm.
func (g *Game) FarmControls() FarmControls { return FarmControls{g} }

// Tick is farm.Game.Tick.
func (c FarmControls) Tick() []farm.Event {
	result, _ := c.game.Do(FarmTick{})
	return result.Farm
}

// Tap is farm.Game.Tap.
func (c FarmControls) Tap(cell grid.Cell) error { return c.game.try(FarmAct{Verb: "tap", Cell: cell}) }

// Queue is farm.Game.Queue.
func (c FarmControls) Queue(cell grid.Cell, chore farm.Job) error {
	return c.game.try(FarmAct{Verb: "queue", Cell: cell, Job: chore})
}

// TalkTo is farm.Game.TalkTo.
func (c FarmControls) TalkTo(r *farm.Resident) error {
	return c.game.try(FarmAct{Verb: "talk", Count: slices.Index(c.game.Farm.Residents, r)})
}

// Step is farm.Game.Step.
func (c FarmControls) Step(direction grid.Cell) error {
	return c.game.try(FarmAct{Verb: "step", Cell: direction})
}

// Turn is farm.Game.Turn.
func (c FarmControls) Turn(direction grid.Cell) {
	_ = c.game.try(FarmAct{Verb: "turn", Cell: direction})
}

// Hold is farm.Game.Hold.
func (c FarmControls) Hold(item farm.Item) error {
	return c.game.try(FarmAct{Verb: "hold", Item: item})
}

// Arrange is farm.Game.Arrange.
func (c FarmControls) Arrange(on bool) error { return c.game.try(FarmAct{Verb: "arrange", On: on}) }

// Buy is farm.Game.Buy.
func (c FarmControls) Buy(item farm.Item, count int) error {
	return c.game.try(FarmAct{Verb: "buy", Item: item, Count: count})
}

// Sell is farm.Game.Sell.
func (c FarmControls) Sell(item farm.Item, count int) error {
	return c.game.try(FarmAct{Verb: "sell", Item: item, Count: count})
}

// SellProduce is farm.Game.SellProduce.
func (c FarmControls) SellProduce() error { return c.game.try(FarmAct{Verb: "sell-produce"}) }

// Craft is farm.Game.Craft.
func (c FarmControls) Craft(r farm.Recipe) error {
	return c.game.try(FarmAct{Verb: "craft", Name: r.ID})
}

// Give is farm.Game.Give.
func (c FarmControls) Give(r *farm.Resident, item farm.Item) (farm.Line, error) {
	result, err := c.game.Do(FarmAct{Verb: "give", Item: item, Count: slices.Index(c.game.Farm.Residents, r)})
	return result.Line, err
}

// RunErrand is farm.Game.RunErrand.
func (c FarmControls) RunErrand() error { return c.game.try(FarmAct{Verb: "errand"}) }

// Travel is farm.Game.Travel.
func (c FarmControls) Travel(to *farm.Town) error {
	return c.game.try(FarmAct{Verb: "travel", Name: to.ID})
}

// InYard is farm.Game.InYard.
func (c FarmControls) InYard(act farm.YardAct) error {
	return c.game.try(FarmAct{Verb: "yard", Name: string(act)})
}
