package journey

import (
	"cmp"
	"math"
	"slices"

	"homeward/pathfind"
)

// turn is when in the day a goal is best done.
type turn int

const (
	atHand turn = iota
	otherScene
	// Neither a town that has just been linked nor a request that can be met is left waiting for work on the next line.
	promise
	// Labour takes all the daylight that it is given, so it comes after the small jobs.
	labour
	byTrain
	labourByTrain
)

// eveningLight is about what it takes to dig and sow for a request.
const eveningLight = 40

// heavy reports whether a goal is labour.
func (n Note) heavy() bool { return n.ID == "chop" || n.ID == "quarry" || n.Lead.Command == Go{AtCave} }

// chore reports whether a goal is part of the morning's round.
func (n Note) chore() bool { return n.ID == "collect" || n.ID == "harvest" || n.ID == "water" }

func (p *planner) turnOf(g Goal) turn {
	rides := g.Lead.Town != "" && g.Lead.Town != p.Farm.Town.ID
	heavy := g.heavy()
	town := p.Rules.Farm.Town(g.For.Town)
	sealing := g.For.End == ForSeal && town != p.home()
	switch {
	case heavy && sealing && !p.Farm.AtHome() && p.Farm.Daylight < eveningLight:
		return labourByTrain // it would take the light that sowing at home needs, and a night's growth with it
	case sealing && town == p.Farm.Town && g.Lead.Town == town.ID:
		return atHand
	case g.ID == "research" && !p.building():
		return labourByTrain // with every line paid for, no seal waits for a tech
	case sealing && (p.Farm.RequestsMet(town) == 0 || g.ID == "hand-in") && !p.dusk():
		return promise
	case heavy && (rides || !p.Farm.AtHome()):
		return labourByTrain
	case rides:
		return byTrain
	case heavy:
		return labour
	case g.Lead.Place == p.Place || g.ID == "buy-line" || g.ID == "haul" || g.ID == "camp" || g.ID == "intercept":
		return atHand
	}
	return otherScene
}

// inOrder sorts goals so that the hunter finishes where he is before he moves on, picks up the nearest forage first,
// and ends with later requests and then cash crops. It leaves out towns that it is too late to go to.
func (p *planner) inOrder(goals []Goal) []Goal {
	goals = slices.DeleteFunc(goals, func(g Goal) bool { return p.dusk() && p.turnOf(g) >= byTrain && g.Lead.Town != p.home().ID })
	walk := func(g Goal) int {
		if g.ID == "sow" && g.For.End == ForCoins {
			return math.MaxInt32
		}
		if g.For.End == ForLater {
			return math.MaxInt32 - 1
		}
		if g.heavy() && p.turnOf(g) == atHand {
			return math.MaxInt16 // after the forage, which no other town has
		}
		if g.ID != "gather" || p.turnOf(g) != atHand {
			return 0
		}
		return pathfind.Four.Distance(p.Farm.Hunter.Cell, g.Lead.Cell)
	}
	slices.SortStableFunc(goals, func(a, b Goal) int { return cmp.Or(cmp.Compare(p.turnOf(a), p.turnOf(b)), walk(a)-walk(b)) })
	return goals
}

// coinsLast moves the odd jobs behind all that serves a town.
func coinsLast(goals []Goal) []Goal {
	odd := func(g Goal) bool { return g.For.End == ForCoins }
	jobs := slices.DeleteFunc(slices.Clone(goals), func(g Goal) bool { return !odd(g) })
	return append(slices.DeleteFunc(goals, odd), jobs...)
}
