package journey

import "homeward/world/road"

// RoadTick is a sixtieth of a second on the open board.
type RoadTick struct{}

func (RoadTick) check(g *Game) error { return refuseIf(g.Road == nil, NotThere) }

func (RoadTick) apply(g *Game) {
	g.result.Road = g.Road.Tick()
	for _, event := range g.result.Road {
		if event.Kind == road.Ended && event.Fate == road.Arrived {
			g.win()
			g.Farm.Receive(g.haggled(StarPay, g.won.Record(g.Road).Count()*g.Rules.StarCoins))
		} else if event.Kind == road.Ended {
			g.lose()
		}
	}
}

// Stars returns those that the horse has earned on a level, over all its runs.
func (g *Game) Stars(level *road.Level) road.Stars { return g.won.Results[level.ID].Stars }

// RoadAct is one of road.Game's commands, with the argument that it takes. RoadControls makes them.
type RoadAct struct {
	Verb   Verb
	Move   road.Move `json:",omitzero"`
	On     bool      `json:",omitzero"`
	Number int       `json:",omitzero"`
}

func (RoadAct) check(g *Game) error { return refuseIf(g.Road == nil, NotThere) }

func (a RoadAct) apply(g *Game) { g.result.refusal = a.act(g) }

func (a RoadAct) act(g *Game) error {
	switch r := g.Road; a.Verb {
	case "do":
		return r.Do(a.Move)
	case "step":
		return r.Step(a.Move.Dir)
	case "act":
		return r.Act()
	case "cancel":
		r.Cancel()
	case "go":
		r.Go()
	case "hold":
		r.Hold()
	case "hurry":
		r.Hurry(a.On)
	case "pace":
		r.SetPace(road.Pace(a.Number))
	case "ignore-horseshoe":
		r.IgnoreHorseshoe(a.On)
	case "rewind":
		r.RewindTo(a.Number)
	case "restart":
		if r.Ending().Fate == road.Underway && r.Elapsed() > 0 {
			g.lose()
		}
		r.Restart()
	default:
		return Unable
	}
	return nil
}

// RoadControls has the commands of road.Game, under their own names, and gives each to Do.
type RoadControls struct{ game *Game }

// RoadControls returns the controls for whichever board is open.
func (g *Game) RoadControls() RoadControls { return RoadControls{g} }

func (c RoadControls) send(a RoadAct) { _ = c.game.try(a) }

// Tick is road.Game.Tick.
func (c RoadControls) Tick() []road.Event {
	result, _ := c.game.Do(RoadTick{})
	return result.Road
}

// Do is road.Game.Do.
func (c RoadControls) Do(m road.Move) error { return c.game.try(RoadAct{Verb: "do", Move: m}) }

// Step is road.Game.Step.
func (c RoadControls) Step(d road.Dir) error {
	return c.game.try(RoadAct{Verb: "step", Move: road.Move{Dir: d}})
}

// Act is road.Game.Act.
func (c RoadControls) Act() error { return c.game.try(RoadAct{Verb: "act"}) }

// Cancel is road.Game.Cancel.
func (c RoadControls) Cancel() { c.send(RoadAct{Verb: "cancel"}) }

// Go is road.Game.Go.
func (c RoadControls) Go() { c.send(RoadAct{Verb: "go"}) }

// Hold is road.Game.Hold.
func (c RoadControls) Hold() { c.send(RoadAct{Verb: "hold"}) }

// Hurry is road.Game.Hurry. It suits being called every tick.
func (c RoadControls) Hurry(down bool) {
	if r := c.game.Road; r != nil && r.Hurried() != down {
		c.send(RoadAct{Verb: "hurry", On: down})
	}
}

// SetPace is road.Game.SetPace. It suits being called every tick.
func (c RoadControls) SetPace(pace road.Pace) {
	if r := c.game.Road; r != nil && r.Pace() != pace {
		c.send(RoadAct{Verb: "pace", Number: int(pace)})
	}
}

// IgnoreHorseshoe is road.Game.IgnoreHorseshoe.
func (c RoadControls) IgnoreHorseshoe(ignore bool) {
	c.send(RoadAct{Verb: "ignore-horseshoe", On: ignore})
}

// RewindTo is road.Game.RewindTo.
func (c RoadControls) RewindTo(tick int) { c.send(RoadAct{Verb: "rewind", Number: tick}) }

// Restart is road.Game.Restart.
func (c RoadControls) Restart() { c.send(RoadAct{Verb: "restart"}) }
