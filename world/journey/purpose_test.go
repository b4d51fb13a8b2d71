package journey_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/journey"
)

func TestEveryErrandSaysWhatItIsFor(t *testing.T) {
	errands := []string{"chop", "quarry", "gather", "buy", "buy-seeds", "sow", "cave", "craft", "place", "load", "hire", "settle", "haul"}
	g, met := journey.New(load(t), 1), map[journey.Purpose]bool{}
	follow(t, g, func() bool {
		for _, goal := range g.Goals() {
			if met[goal.For] = true; goal.For.End == "" && slices.Contains(errands, goal.ID) {
				t.Fatalf("day %d: %+v has no purpose", g.Day(), goal)
			}
		}
		return g.Farm.Seals() == 2
	})
	same(t, "stone is wanted for the quern", met[journey.Purpose{End: journey.ForSeal, Town: "millbrook", Item: "quern"}], true)
}

func TestAPursuedTownComesFirstUntilItsSealIsWon(t *testing.T) {
	g := upTo(t, "first-scout")
	do(t, g, journey.Pursue{Town: "millbrook"})
	same(t, "what the first day is for", g.Next().For, journey.Purpose{End: journey.ForSeal, Town: "millbrook"})
	g, err := decode(g.Rules, encode(t, g))
	must(t, err)
	same(t, "the choice after loading", g.Pursued(), "millbrook")
	follow(t, g, func() bool { return g.Farm.Sealed(g.Rules.Farm.Home()) })
	same(t, "the choice after the seal", g.Pursued(), "")
	refuse(t, g, journey.Pursue{Town: "millbrook"}, journey.AlreadyDone)
	refuse(t, g, journey.Pursue{Town: "reedwater"}, journey.NeedsBoat)
	refuse(t, g, journey.Pursue{Town: "atlantis"}, journey.Unable)
}

func TestAnyOpenTownCanBeLinkedSecond(t *testing.T) {
	for _, id := range []string{"saltmere", "amberdune", "cinderfell"} {
		g := upTo(t, "visit")
		do(t, g, journey.Pursue{Town: id})
		other := func(town *journey.Town) bool { return town != g.Towns[0] && town.Linked() }
		follow(t, g, func() bool { return slices.ContainsFunc(g.Towns, other) })
		same(t, id+" is linked second", g.Town(id).Linked(), true)
	}
}

func TestAScoutWhoIsOnHisWayToAPursuedTownMovesBeforeBed(t *testing.T) {
	g := upTo(t, "visit")
	sleep(t, g)
	first, _ := g.GoalFor("cinderfell")
	do(t, g, first.Lead.Command)
	sleep(t, g)
	goal, now := g.GoalFor("cinderfell")
	same(t, "the morning's step", [2]any{goal.ID, now}, [2]any{"scout-on", true})
}

func TestLabourForAPursuedTownWaitsForTheWatering(t *testing.T) {
	g := upTo(t, "water")
	do(t, g, journey.Pursue{Town: g.Towns[0].ID})
	goals := slices.DeleteFunc(slices.Clone(g.Goals()), func(goal journey.Goal) bool { return goal.ID == "sow" })
	same(t, "the first two goals, sowing aside", [2]string{goals[0].ID, goals[1].ID}, [2]string{"water", "first-cave"})
}

func TestAPursuedTownsHarvestIsTheWholeRound(t *testing.T) {
	var town string
	g := reach(t, func(g *journey.Game) bool {
		whole := g.Next()
		return whole.ID == "harvest" && slices.ContainsFunc(g.Rules.Farm.Towns, func(each *farm.Town) bool {
			part, _ := g.GoalFor(each.ID)
			town = each.ID
			return part.ID == "harvest" && part.Count < whole.Count
		})
	})
	ripe := g.Next().Count
	do(t, g, journey.Pursue{Town: town})
	same(t, "the goal", [2]any{g.Next().ID, g.Next().Count}, [2]any{"harvest", ripe})
}

func TestAParcelIsTheSameGoalWhateverItIsCarriedFor(t *testing.T) {
	parcel := func(id, town string, item farm.Item) journey.Goal {
		return journey.Goal{ID: id, Town: town, Item: item, Lead: journey.Lead{Command: journey.OpenBoard{Errand: journey.CarryParcel, Town: town}}}
	}
	chosen := parcel("parcel", "cinderfell", "")
	same(t, "there, and elsewhere", [2]bool{chosen.Like(parcel("parcel-goods", "cinderfell", journey.Iron)), chosen.Like(parcel("parcel", "saltmere", ""))}, [2]bool{true, false})
}

func TestNoWheatIsBoughtForASettlerWhomTheHarvestWouldFeed(t *testing.T) {
	g := upTo(t, "settle")
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	g.Farm.Coins, g.Farm.Daylight = 2000, g.Farm.FullDay()
	home, turnip := g.Farm.HomeMap(), g.Rules.Farm.Entry("turnip").Crop
	for at, tile := range home.All() {
		if tile.Ground == farm.Field && tile.Debris == "" && tile.Fixture == nil && tile.Prop == "" {
			tile.Plot = farm.Plot{Tilled: true, Crop: turnip, Nights: turnip.Nights}
			home.Set(at, tile)
		}
	}
	same(t, "it is listed", slices.ContainsFunc(reloaded(t, g).Goals(), func(goal journey.Goal) bool {
		return goal.ID == "buy" && goal.For.End == journey.ForSettler
	}), false)
}

func TestARideForAPursuedTownWaitsForTheMorningsRound(t *testing.T) {
	var town string
	g := reach(t, func(g *journey.Game) bool {
		return g.Place == journey.AtFarm && g.Farm.AtHome() && slices.ContainsFunc(g.Towns, func(other *journey.Town) bool {
			step, now := g.GoalFor(other.ID)
			town = other.ID
			return now && step.Lead.Town == town
		})
	})
	turnip := g.Rules.Farm.Entry("turnip").Crop
	replant(g, turnip)
	for at, tile := range g.Farm.Map.All() {
		if tile.Plot.Crop != nil && at.X%2 == 0 {
			tile.Plot.Nights = 0
			g.Farm.Map.Set(at, tile)
		}
	}
	quern := g.Rules.Farm.Entry("quern").Fixture
	at, _ := g.Farm.RoomFor(quern)
	tile := g.Farm.Map.At(at)
	tile.Fixture, tile.Batch, tile.Ready = quern, "flour", true
	g.Farm.Map.Set(at, tile)
	do(t, g, journey.Pursue{Town: town})
	rides := slices.IndexFunc(g.Goals(), func(goal journey.Goal) bool { return goal.Lead.Town == town })
	for _, chore := range []string{"collect", "harvest", "water"} {
		same(t, chore+" comes first", slices.ContainsFunc(g.Goals()[:rides], func(goal journey.Goal) bool { return goal.ID == chore }), true)
	}
}

func TestATownWhoseSettlerTheHarvestWouldFeedDoesNotWaitForTheNight(t *testing.T) {
	g := upTo(t, "settle")
	town := g.Next().Town
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	g.Farm.Coins, g.Farm.Daylight = 0, g.Farm.FullDay()
	replant(g, g.Rules.Farm.Entry("wheat").Crop)
	goal, now := reloaded(t, g).GoalFor(town)
	same(t, "its step", [2]any{goal.ID, now}, [2]any{"harvest", true})
}

func TestWhoeverIsBroughtGoodsBeforeTheirDeedIsDoneSaysSo(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		_, open := g.OpenDeed(g.Farm.Town)
		return open && g.Place == journey.AtFarm && g.Farm.Hunter.Idle()
	})
	request, _ := g.Farm.Request(g.Farm.Town)
	for _, brought := range []bool{false, true} {
		for _, need := range request.Needs {
			if stock(g, need.Item, 0); brought {
				stock(g, need.Item, need.Count)
			}
		}
		g.TakeNews()
		talk(t, g, request.From)
		same(t, "the reminder", slices.ContainsFunc(g.TakeNews(), func(n journey.News) bool { return n.Subject == "journey.reminds."+request.Deed }), brought)
	}
}

func TestAnEarlyTripThatFindsNothingUrgesNoIronBeforeItsLineCouldBeOrdered(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool {
		if g.Tally().Trips > 3 {
			return true
		}
		if goal := g.Next(); goal.ID == "buy" && goal.Item == journey.Iron && goal.For.End == journey.ForLine && goal.Lead.Town == "millbrook" {
			same(t, "the outpost stands", g.Stage(g.Town(goal.For.Town)) >= journey.Settled, true)
		}
		return false
	})
}

func TestADeedInTheCaveWaitsForTomorrowOnceItIsDark(t *testing.T) {
	var town string
	g := reach(t, func(g *journey.Game) bool {
		return g.Place == journey.AtFarm && slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool {
			town = goal.Town
			return goal.ID == "deed-find"
		})
	})
	g.Farm.Daylight = 0
	goals := reloaded(t, g).Goals()
	hire := goals[slices.IndexFunc(goals, func(goal journey.Goal) bool { return goal.ID == "hire" && goal.Town == town })]
	same(t, "the nights that help would save", hire.Nights, 1)
}
