package journey_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/journey"
)

func TestHungryCitiesWithholdTheirCoins(t *testing.T) {
	g := upTo(t, "haul")
	staples := g.Rules.Provisions.Staples
	stock(g, staples[0], 99)
	same(t, "withheld when all are fed", g.Withheld(), 0)
	for _, staple := range staples {
		stock(g, staple, 0)
	}
	withheld := g.Withheld()
	same(t, "some is withheld from an empty bag", withheld > 0, true)
	promised := g.Frontier.Revenue(g.Frontier.Players[journey.You]).Gold - withheld
	sleep(t, g)
	takings, _ := told(g, "takings")
	same(t, "the morning's coins", takings.Count, promised)
}

func TestASettlerSaysWhoseSupperHeTakes(t *testing.T) {
	g := upTo(t, "haul")
	staples := g.Rules.Provisions.Staples
	for _, staple := range staples {
		stock(g, staple, 0)
	}
	same(t, "with no settler to be had", g.StarvedBySettler(), 0)
	for g.Provisions() < g.SettlerCost() {
		stock(g, staples[0], g.Farm.Bag[staples[0]]+1)
	}
	same(t, "with just enough for him", g.StarvedBySettler(), 1)
	stock(g, staples[0], 99)
	same(t, "with plenty", g.StarvedBySettler(), 0)
}

func TestMuchIronIsBoughtWhereItIsMade(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		return g.Farm.Visited(g.Rules.Farm.Source(journey.Iron)) && g.Farm.AtHome() && g.Place == journey.AtFarm && g.Farm.Daylight > 0 && !g.Night() &&
			slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "buy" && goal.Item == journey.Iron && goal.Count > 3 })
	})
	for _, goal := range g.Goals() {
		if goal.ID == "buy" && goal.Item == journey.Iron {
			same(t, "the shop", goal.Town, g.Rules.Farm.Source(journey.Iron).ID)
		}
	}
}

func TestOnlyOneFruitIsWantedForJam(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Farm.Wanted("jam") > 0 })
	for _, crop := range g.Rules.Farm.Crops {
		stock(g, crop.ID, 0)
	}
	making, _ := g.Farm.MakingOf(farm.Stack{Item: "jam", Count: g.Farm.Wanted("jam")})
	for _, crop := range g.Rules.Farm.Crops {
		same(t, string(crop.ID)+" is wanted for jam", g.Farm.DemandFor(crop.Seed).Goods == "jam", crop.ID == making.Inputs.Item)
	}
}

func TestWhatIsKeptForARequestStaysKeptUntilItIsHeard(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Farm.RequestsMet(g.Rules.Farm.Town("saltmere")) == 2 })
	same(t, "pickles asked for", g.Farm.Wanted("pickles"), 0)
	stock(g, "turnip", 0)
	before := g.Provisions()
	stock(g, "turnip", 6) // two pickles
	same(t, "provisions", g.Provisions(), before)
}

func TestTheCitiesEatNothingThatIsKeptForARequest(t *testing.T) {
	const turnips = 6 // two pickles
	g := journey.New(load(t), 1)
	for _, asked := range []farm.Item{"tomato", "pickles"} { // Saltmere's second request, and its third
		follow(t, g, func() bool { return g.Farm.Wanted(asked) > 0 && g.Place == journey.AtFarm && !g.Night() })
		tonight := reloaded(t, g)
		for _, staple := range g.Rules.Provisions.Staples {
			stock(tonight, staple, 0)
		}
		stock(tonight, "turnip", turnips)
		same(t, "provisions", tonight.Provisions(), 0)
		sleep(t, tonight)
		same(t, "turnips in the morning", tonight.Farm.Bag["turnip"], turnips)
	}
}

func TestWheatThatARequestTakesFromTheProvisionsIsNews(t *testing.T) {
	for wheat, want := range map[int]bool{0: false, 9: true} {
		g := journey.New(load(t), 1)
		follow(t, g, func() bool { return g.Next().ID == "talk" && g.Farm.RequestsMet(g.Rules.Farm.Home()) == 2 })
		stock(g, "wheat", wheat)
		g.TakeNews()
		talk(t, g, g.Next().Lead.Who)
		same(t, "it is put by", slices.ContainsFunc(g.TakeNews(), func(n journey.News) bool { return n.ID == "put-by" }), want)
	}
}

func TestOneCitysHarvestFeedsAnotherThatNight(t *testing.T) {
	var sends, eats int
	g := reach(t, func(g *journey.Game) bool {
		sends, eats = 0, 0
		landless := false
		for _, c := range g.Frontier.Players[journey.You].Cities {
			d, wheat := g.Delivery(c), 0
			if i := slices.IndexFunc(d.Goods, func(s farm.Stack) bool { return s.Item == "wheat" }); i >= 0 {
				wheat = d.Goods[i].Count
			}
			if wheat > 0 && wheat < d.Eats {
				return false
			}
			sends, eats, landless = sends+wheat, eats+d.Eats, landless || wheat == 0 && d.Eats > 0
		}
		return landless && sends > eats && !g.Night() && g.Place == journey.AtFarm && g.Farm.Daylight == 0
	})
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	same(t, "hungry cities", len(g.Hungry()), 0)
	sleep(t, g)
	arrived := slices.IndexFunc(g.Morning.Lines, func(n journey.News) bool { return n.ID == "delivered" && n.Item == "wheat" })
	kept, _ := told(g, "kept")
	same(t, "the wheat that is left, and that is said to be eaten", [2]int{g.Morning.Lines[arrived].Count, kept.Count}, [2]int{sends - eats, eats})
}
