package journey_test

import (
	"slices"
	"testing"

	"homeward/world/frontier"
	"homeward/world/journey"
)

func TestTheRivalLaysRailEachNightOfADashAndTollsOnArriving(t *testing.T) {
	g := upTo(t, "intercept")
	town, days := g.Race()
	whole, _ := g.Dash()
	chart, head := func() *frontier.Map { return g.Frontier.Players[journey.You].Chart }, whole.Head
	for range days - 1 {
		sleep(t, g)
		g = reloaded(t, g)
		d, on := g.Dash()
		same(t, "on, further, and on the player's chart", [3]bool{on, d.Head > head, chart().At(d.Railhead()).Carries(frontier.Rail, journey.Company)}, [3]bool{true, true, true})
		head = d.Head
	}
	same(t, "tolled early", g.Town(town.ID).Tolled, false)
	sleep(t, g)
	_, on := g.Dash()
	same(t, "tolled, and still on", [2]bool{g.Town(town.ID).Tolled, on}, [2]bool{true, false})
	must(t, g.Frontier.Verify())
	follow(t, g, g.Finished)
}

func TestTheCampDealsOnceADayWithAUnitBesideIt(t *testing.T) {
	g := upTo(t, "intercept")
	do(t, g, journey.Go{Place: journey.AtFrontier})
	same(t, "met from afar", g.Caller() == g.Camper(), false)
	follow(t, g, func() bool { return g.Caller() != nil && g.Caller() == g.Camper() })
	_, before := g.Race()
	stock(g, "wheat", 30)
	do(t, g, journey.Answer{})
	_, after := reloaded(t, g).Race()
	same(t, "days gained, and another offer today", [2]any{after - before, g.Camper() != nil}, [2]any{2, false})
	sleep(t, g)
	same(t, "another offer tomorrow", g.Camper() != nil, true)
}

func TestNobodyIsSentBackToACampThatWasTurnedDown(t *testing.T) {
	for offer, want := range map[int]bool{0: true, journey.Neither: false} {
		g := upTo(t, "intercept")
		follow(t, g, func() bool { return g.Caller() != nil && g.Caller() == g.Camper() })
		stock(g, "wheat", 30)
		do(t, g, journey.Answer{Offer: offer})
		sleep(t, g)
		same(t, "the camp is advised", slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "intercept" || goal.ID == "camp" }), want)
	}
}

func TestOrderingFirstWinsTheWager(t *testing.T) {
	g := upTo(t, "intercept")
	town, days := g.Race()
	g = dueIn(t, g, 21*days)
	order := journey.BuyLine{Town: town.ID}
	follow(t, g, func() bool { return g.Next().Lead.Command == order })
	line, _ := g.Line(g.Town(town.ID))
	purse := g.Farm.Coins
	do(t, g, order)
	_, on := g.Dash()
	same(t, "coins, and the dash", [2]any{g.Farm.Coins, on}, [2]any{purse - line.Coins + g.Rules.Rival.Wager, false})
}

// dueIn returns the game with so many days left of its race.
func dueIn(t *testing.T, g *journey.Game, days int) *journey.Game {
	t.Helper()
	save := g.Save()
	save.Due = g.Day() + days
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	return g
}

func TestDaysThatAreNotLeftCannotBeSold(t *testing.T) {
	g := upTo(t, "intercept")
	follow(t, g, func() bool { return g.Caller() != nil && g.Caller() == g.Camper() })
	stock(g, journey.Timber, 30)
	sell := journey.Answer{Offer: 1}
	refuse(t, dueIn(t, g, 1), sell, journey.NoDays)
	g = dueIn(t, g, 2)
	do(t, g, sell)
	_, days := g.Race()
	same(t, "days left", days, 1)
}

func TestTheLastDayOfARaceIsAdvisedWhateverIsPursued(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		race, _ := g.Race()
		return race != nil && g.Next().Lead.Command == journey.BuyLine{Town: race.ID}
	})
	order := g.Next()
	other := slices.IndexFunc(g.Towns, func(town *journey.Town) bool { return town.ID != order.Town && town.Line == nil && town.Needs == "" })
	do(t, g, journey.Pursue{Town: g.Towns[other].ID})
	for days, want := range map[int]bool{2: false, 1: true} {
		same(t, "it is among the first two goals", slices.ContainsFunc(dueIn(t, g, days).Goals()[:2], order.Like), want)
	}
}
