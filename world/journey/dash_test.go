package journey_test

import (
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

func TestOrderingFirstWinsTheWager(t *testing.T) {
	g := upTo(t, "intercept")
	town, days := g.Race()
	save := g.Save()
	save.Due += 20 * days
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	order := journey.BuyLine{Town: town.ID}
	follow(t, g, func() bool { return g.Next().Lead.Command == order })
	line, _ := g.Line(g.Town(town.ID))
	purse := g.Farm.Coins
	do(t, g, order)
	_, on := g.Dash()
	same(t, "coins, and the dash", [2]any{g.Farm.Coins, on}, [2]any{purse - line.Coins + g.Rules.Rival.Wager, false})
}
