package journey

import (
	"slices"

	"homeward/world/cave"
	"homeward/world/farm"
)

// CaveEffort returns the daylight that the day's first trip to the cave takes. The hunter's own lantern makes it quicker.
func (g *Game) CaveEffort() int {
	if g.Farm.Perks[Lantern] {
		return g.Rules.LitCaveEffort
	}
	return g.Rules.CaveEffort
}

// GemCoins returns what a gem fetches.
func (g *Game) GemCoins() int { return g.haggled(GemPay, g.Rules.GemCoins) }

// IronFrom returns the iron that so much of the cave's ore yields.
func (g *Game) IronFrom(ore int) int { return ore * g.haggled(OreYield, 1) }

func (g *Game) mayDelve() error {
	switch {
	case g.Place == AtCave:
		return AlreadyDone
	case !g.Shown(AtCave):
		return NoLantern
	case !g.Farm.AtHome():
		return NotAtHome
	}
	return refuseIf(g.Farm.Daylight == 0, TooDark)
}

func (g *Game) delve() {
	if g.tally.TripDay != g.Day() {
		g.Farm.Toil(g.CaveEffort())
	}
	g.Farm.StandAt(g.home().Building(Delve)) // where he will come out
	g.tally.Trips++
	g.tally.TripDay = g.Day()
	g.Cave.TakeHaul() // it is in the bag already, and from here on counts this trip
	if camp := g.firstCamp(); camp != "" {
		_ = g.Cave.Lower(camp) // a test holds each to be a camp
	} else {
		_ = g.Cave.Surface() // refused only where there is no entrance
	}
}

// firstCamp returns the room where a trip begins, or nothing for the mouth: near an open deed's end, the pursued town's
// before any other, or else, after the first trip, at the lower seam unless more of that is dug out than of the mouth's.
func (g *Game) firstCamp() string {
	towns := g.Rules.Farm.Towns
	if first := g.Rules.Farm.Town(g.Pursued()); first != nil {
		towns = append([]*farm.Town{first}, towns...)
	}
	for _, town := range towns {
		if d, open := g.OpenDeed(town); open && d.Camp != "" && g.equippedFor(d) {
			return d.Camp
		}
	}
	if g.tally.Trips > 1 && g.Cave.Mined(g.Rules.LowerSeam) <= g.Cave.Mined(cave.Entrance) {
		return g.Rules.LowerSeam
	}
	return ""
}

func (g *Game) equippedFor(d Deed) bool { return g.DeedWaitsFor(d) == nil }

// DeedWaitsFor returns a town whose gift a deed takes and the player lacks, or nil.
func (g *Game) DeedWaitsFor(d Deed) *Town {
	return find(g.Towns, func(t *Town) bool {
		gift := g.Rules.Farm.Town(t.ID).Gift
		return slices.Contains(d.Needs, gift) && !g.wields(gift)
	})
}

func (g *Game) equip() {
	g.Cave.Abilities = cave.Abilities{Boots: g.wields(SpringBoots), GreatPick: g.wields(GreatPick)}
}

// Regrowth returns the nights until the cave's nearest veins are back, or 0 if they are there.
func (g *Game) Regrowth() int {
	if g.tally.Ore == 0 {
		return 0
	}
	return g.Rules.Regrowth - g.Day()%g.Rules.Regrowth
}

// regrow brings the veins back, on the days when that is due.
func (g *Game) regrow() {
	if g.Day()%g.Rules.Regrowth != 0 {
		return
	}
	if g.Cave.Regrow(); g.tally.Ore > 0 && g.building() {
		g.tell(News{ID: "veins", Lead: atDoor(g.home(), Delve)})
	}
	g.tally.Ore = 0
}

// CaveTick is a sixtieth of a second in the cave, with the buttons that are held.
type CaveTick struct{ Input cave.Input }

func (CaveTick) check(g *Game) error { return refuseIf(g.Place != AtCave, NotThere) }

func (c CaveTick) apply(g *Game) {
	g.result.Cave = g.Cave.Step(c.Input)
	for _, event := range g.result.Cave {
		switch event.Kind {
		case cave.Found:
			g.pocket(event)
		case cave.Defeated:
			g.tally.Guardians++
		case cave.Exited:
			g.Place = AtFarm
		default:
		}
	}
}

// pocket puts a find in the bag, or the purse. Hearts and the prize stay the cave's own.
func (g *Game) pocket(found cave.Event) {
	item := farm.Item(found.Item)
	if found.Item == cave.Gems {
		g.Farm.Receive(found.Count * g.GemCoins())
	}
	if g.Rules.Farm.Entry(item).Kind == 0 {
		return
	}
	count := found.Count
	if g.mined[item] += count; item == Iron {
		g.tally.Ore, count = g.tally.Ore+count, g.IronFrom(count)
	}
	g.Farm.Receive(0, farm.Stack{Item: item, Count: count})
}

// CaveAct is one of cave.Game's other commands. CaveControls makes them.
type CaveAct struct {
	Verb Verb
	Room string `json:",omitzero"`
	On   bool   `json:",omitzero"`
}

func (CaveAct) check(g *Game) error { return refuseIf(g.Place != AtCave, NotThere) }

func (a CaveAct) apply(g *Game) { g.result.refusal = a.act(g) }

func (a CaveAct) act(g *Game) error {
	switch a.Verb {
	case "ride":
		return g.Cave.Ride(a.Room)
	case "retry":
		g.Cave.Retry()
	case "assist":
		g.Cave.SetAssist(a.On)
	default:
		return Unable
	}
	return nil
}

// CaveControls has the commands of cave.Game, under their own names, and gives each to Do.
type CaveControls struct{ game *Game }

// CaveControls returns the controls for g.Cave.
func (g *Game) CaveControls() CaveControls { return CaveControls{g} }

// Step is cave.Game.Step.
func (c CaveControls) Step(in cave.Input) []cave.Event {
	result, _ := c.game.Do(CaveTick{in})
	return result.Cave
}

// Ride is cave.Game.Ride.
func (c CaveControls) Ride(room string) error { return c.game.try(CaveAct{Verb: "ride", Room: room}) }

// Retry is cave.Game.Retry.
func (c CaveControls) Retry() { _ = c.game.try(CaveAct{Verb: "retry"}) }

// SetAssist is cave.Game.SetAssist. It suits being called every tick.
func (c CaveControls) SetAssist(on bool) {
	if c.game.Cave.Assist != on {
		_ = c.game.try(CaveAct{Verb: "assist", On: on})
	}
}
