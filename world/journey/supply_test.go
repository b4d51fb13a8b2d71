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

// supperOf returns the morning after a night with only some staples in the bag, once Saltmere has asked for something.
func supperOf(t *testing.T, asked farm.Item, staples map[farm.Item]int) (evening, morning *journey.Game) {
	t.Helper()
	evening = reach(t, func(g *journey.Game) bool { return g.Farm.Wanted(asked) > 0 && g.Place == journey.AtFarm && !g.Night() })
	for _, staple := range evening.Rules.Provisions.Staples {
		stock(evening, staple, staples[staple])
	}
	morning = reloaded(t, evening)
	sleep(t, morning)
	return evening, morning
}

const turnipsForPickles = 6

func TestTheCitiesEatNothingThatIsKeptForARequest(t *testing.T) {
	evening, morning := supperOf(t, "pickles", map[farm.Item]int{"turnip": turnipsForPickles})
	same(t, "provisions, and turnips in the morning", [2]int{evening.Provisions(), morning.Farm.Bag["turnip"]}, [2]int{0, turnipsForPickles})
}

// Saltmere asks for tomatoes before it asks for pickles.
func TestWhatTheNextRequestWillTakeIsProvisionsButIsEatenLast(t *testing.T) {
	const kale = 30
	evening, morning := supperOf(t, "tomato", map[farm.Item]int{"turnip": turnipsForPickles, "kale": kale})
	same(t, "provisions", evening.Provisions(), turnipsForPickles+kale)
	same(t, "the turnips are left, and kale is eaten", morning.Farm.Bag["turnip"] == turnipsForPickles && morning.Farm.Bag["kale"] < kale, true)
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
