package journey_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/journey"
)

func TestTheShopAtHomeHasAFoundTownsSeedUntilItsSeal(t *testing.T) {
	g := journey.New(load(t), 1)
	amberdune, melon := g.Town("amberdune"), g.Rules.Farm.Entry("melon").Crop
	same(t, "while it is lost", g.SentAhead(melon), false)
	follow(t, g, func() bool { return g.Stage(amberdune) > journey.Lost })
	same(t, "once it is found", g.SentAhead(melon), true)
	same(t, "its price at home", g.Farm.CostIn(g.Rules.Farm.Town("millbrook"), melon.Seed, 1), melon.SeedPrice)
	follow(t, g, g.Finished)
	same(t, "after every seal", g.SentAhead(melon), false)
}

func TestATownsCropIsAdvisedBeforeTheTrainRunsThere(t *testing.T) {
	for _, id := range []string{"buy-seeds", "sow"} {
		g := reach(t, func(g *journey.Game) bool {
			next := g.Next()
			return next.ID == id && next.For.End == journey.ForLater && !g.Farm.Runs(g.Rules.Farm.Town(next.For.Town))
		})
		next := g.Next()
		same(t, id+" leads home", next.Lead.Town, "millbrook")
		asked := slices.ContainsFunc(g.Later(g.Rules.Farm.Town(next.For.Town)), func(need farm.Stack) bool { return need.Item == next.For.Item })
		same(t, "the town will ask for "+string(next.For.Item), asked, true)
	}
}
