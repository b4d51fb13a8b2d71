package journey_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// today returns the ids of the goals that come before bed.
func today(g *journey.Game) (ids []string) {
	for _, goal := range g.Goals() {
		if goal.Lead.Command == (journey.Sleep{}) {
			break
		}
		ids = append(ids, goal.ID)
	}
	return ids
}

// reloaded returns a game that has planned afresh, after a test has changed its fields.
func reloaded(t *testing.T, g *journey.Game) *journey.Game {
	t.Helper()
	g, err := decode(g.Rules, encode(t, g))
	must(t, err)
	return g
}

// replant puts a ripe crop, or none, in every plot that is dug.
func replant(g *journey.Game, crop *farm.Crop) {
	home := g.Farm.HomeMap()
	for at, tile := range home.All() {
		if tile.Plot = (farm.Plot{Tilled: tile.Plot.Tilled}); tile.Plot.Tilled && crop != nil {
			tile.Plot.Crop, tile.Plot.Nights = crop, crop.Nights
		}
		home.Set(at, tile)
	}
}

func TestHarvestedPlotsAreSownAgainBeforeAnyLabour(t *testing.T) {
	g := upTo(t, "first-cave")
	follow(t, g, func() bool { return g.Next().ID == "first-cave" && g.Farm.DryPlots() == 0 })
	sleep(t, g)
	follow(t, g, func() bool { return !slices.Contains([]string{"harvest", "water", "hand-in", "talk"}, g.Next().ID) })
	same(t, "the goal after the harvest", g.Next().For.End, journey.ForProvisions)
}

func TestOneIronShortIsNoReasonToGoToBed(t *testing.T) {
	g := upTo(t, "first-cave")
	line, err := g.Line(g.Towns[0])
	must(t, err)
	do(t, g, journey.Go{Place: journey.AtCave}, journey.Go{Place: journey.AtFarm})
	g.Farm.Coins = 0
	stock(g, journey.Iron, line.Iron-1)
	stock(g, journey.Timber, line.Timber)
	g = reloaded(t, g)
	same(t, "the parcel that pays in iron", g.Next().ID, "parcel-goods")

	do(t, g, g.Next().Lead.Command, journey.Go{Place: journey.AtFarm})
	same(t, "it is advised once its board is given up", slices.Contains(today(g), "parcel-goods"), false)
}

func TestATownIsMetBeforeTheMapCallsHimAway(t *testing.T) {
	g := upTo(t, "visit")
	follow(t, g, func() bool { return !g.Farm.AtHome() })
	same(t, "the first goal there", [3]string{g.Next().ID, g.Goals()[1].ID, g.Goals()[1].Town}, [3]string{"caller", "talk", g.Towns[0].ID})
}

func TestTheCaveAsksInsideForWhatItAskedOutside(t *testing.T) {
	g, trips := journey.New(load(t), 1), 0
	follow(t, g, func() bool {
		if outside := g.Next(); outside.ID == "cave" && g.Place == journey.AtFarm && g.Farm.AtHome() {
			inside := reloaded(t, g)
			do(t, inside, outside.Lead.Command)
			same(t, "iron to mine", inside.Next().Count, outside.Count)
			trips++
		}
		return trips == 3
	})
}

func TestAQuietDayOffersOneParcel(t *testing.T) {
	g := upTo(t, "parcel")
	day, parcels := g.Day(), g.Tally().Parcels
	follow(t, g, func() bool { return g.Tally().Parcels > parcels && g.Road == nil })
	same(t, "another on the same day", g.Day() == day && slices.Contains(today(g), "parcel"), false)
}

func TestTheListOffersFishAndFavoursButDoesNotWaitForThem(t *testing.T) {
	g := upTo(t, "sleep-crop")
	for sleep(t, g); !slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "fish" }); sleep(t, g) {
		same(t, "fish within reach in the first month", g.Day() < 30, true)
	}
	same(t, "a favour is listed", slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "favour" }), true)
	same(t, "either comes before bed", slices.Contains(today(g), "fish") || slices.Contains(today(g), "favour"), false)
}

func TestTheScoutIsCalledAwayToTheTownThatTheRivalIsAfter(t *testing.T) {
	rules, searches := load(t), 0
	for seed := range uint64(4) {
		g := journey.New(rules, seed+1)
		follow(t, g, func() bool { race, _ := g.Race(); return race != nil && !g.Night() })
		race, days := g.Race()
		if g.Stage(race) != journey.Lost || g.Check(journey.Pursue{Town: race.ID}) != nil {
			continue
		}
		searches++
		same(t, "days for the search and the line", days, rules.Rival.Notice+rules.Rival.Search)
		follow(t, g, func() bool { return g.Stage(race) != journey.Lost })
		same(t, "the rival got there before the scout", race.Tolled, false)
	}
	same(t, "some race is for a lost town", searches > 0, true)
}

func TestAnOrderedLineIsHauledBeforeTheScoutIsSeenTo(t *testing.T) {
	g := upTo(t, "buy-line")
	do(t, g, journey.Go{Place: journey.AtFrontier}, g.Next().Lead.Command)
	same(t, "the goal", g.Next().ID, "haul")
}

func TestOnePlotOfProvisionsIsNotWorthAGoal(t *testing.T) {
	g := upTo(t, "first-cave")
	sleep(t, g)
	follow(t, g, func() bool { return g.Next().ID != "harvest" })
	replant(g, nil)
	for short, want := range map[int]bool{1: false, 2: false, 3: true} {
		stock(g, "turnip", 0)
		stock(g, "wheat", g.Larder()-short)
		sows := slices.ContainsFunc(reloaded(t, g).Goals(), func(goal journey.Goal) bool { return goal.For.End == journey.ForProvisions })
		same(t, fmt.Sprint("sowing when short of ", short), sows, want)
	}
}

func TestSeedThatWasBoughtIsSownInTheBarePlots(t *testing.T) {
	g := upTo(t, "first-cave")
	sleep(t, g)
	stock(g, "wheat", g.Larder())
	stock(g, g.Rules.Farm.Entry("pumpkin").Crop.Seed, 3)
	g = reloaded(t, g)
	follow(t, g, func() bool { return g.Next().ID != "harvest" && g.Next().ID != "water" })
	same(t, "the goal after the harvest", [2]any{g.Next().ID, string(g.Next().Item)}, [2]any{"sow", "pumpkin"})
}

func TestGoingBackIntoTheCaveTakesNoMoreOfTheDay(t *testing.T) {
	g := upTo(t, "first-cave")
	morning := g.Farm.Daylight
	for range 2 {
		do(t, g, journey.Go{Place: journey.AtCave}, journey.Go{Place: journey.AtFarm})
		same(t, "daylight", g.Farm.Daylight, morning-g.CaveEffort())
	}
}

func TestASettlerForARaceIsBoughtHisWheatBeforeAnyIsSown(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool {
		race, _ := g.Race()
		ripe := slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "harvest" })
		return race != nil && g.Stage(race) == journey.Found && !ripe && !g.Night() && g.Place == journey.AtFarm && g.Farm.AtHome()
	})
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	g.Farm.Coins = 2000
	goals := reloaded(t, g).Goals()
	buys := slices.IndexFunc(goals, func(goal journey.Goal) bool { return goal.ID == "buy" && goal.Item == "wheat" })
	sows := slices.IndexFunc(goals, func(goal journey.Goal) bool { return goal.For.End == journey.ForProvisions })
	same(t, "buying comes first", buys >= 0 && (sows < 0 || buys < sows), true)
}

func TestIronIsNotBoughtWithTheCoinsThatItsLineTakes(t *testing.T) {
	g := journey.New(load(t), 1)
	var line journey.Line
	follow(t, g, func() bool {
		if goal := g.Next(); goal.ID == "cave" && goal.For.End == journey.ForLine && g.Place == journey.AtFarm && g.Farm.AtHome() {
			line, _ = g.Line(g.Town(goal.For.Town))
		}
		return line.Coins > 0
	})
	do(t, g, journey.Go{Place: journey.AtCave}, journey.Go{Place: journey.AtFarm})
	for coins, want := range map[int]bool{line.Coins: false, line.Coins + 2000: true} {
		g.Farm.Coins = coins
		again := reloaded(t, g)
		buys := slices.ContainsFunc(again.Goals()[:len(today(again))], func(goal journey.Goal) bool { return goal.ID == "buy" && goal.Item == journey.Iron })
		same(t, fmt.Sprint("buying iron with ", coins), buys, want)
	}
}

func TestNoParcelIsListedTwice(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool {
		listed := map[string]bool{}
		for _, goal := range g.Goals() {
			if board, ok := goal.Lead.Command.(journey.OpenBoard); ok && board.Errand == journey.CarryParcel && goal.For.End != journey.ForSeal {
				same(t, "a parcel again", listed[board.Town], false)
				listed[board.Town] = true
			}
		}
		return g.Farm.Seals() == 4
	})
}

func TestNoSeedIsBoughtForSaleAtDusk(t *testing.T) {
	buys := func(g *journey.Game) bool {
		return slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "buy-seeds" && goal.For.End == journey.ForCoins })
	}
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return buys(g) && g.Place == journey.AtFarm && g.Farm.AtHome() })
	g.Farm.Coins = 5000
	for daylight, want := range map[int]bool{g.Farm.FullDay(): true, 0: false} {
		g.Farm.Daylight = daylight
		same(t, fmt.Sprint("buying seed with daylight ", daylight), buys(reloaded(t, g)), want)
	}
}

func TestADenWithNoWarriorToClearItWaitsForOne(t *testing.T) {
	g := upTo(t, "deed-dens")
	units := g.Frontier.Players[journey.You].Units
	scout := units[slices.IndexFunc(units, func(u *frontier.Unit) bool { return u.Kind.Explores })]
	for _, u := range units {
		if u.Kind.Fights() {
			u.Kind, u.Left = scout.Kind, 0
		}
	}
	g.Farm.Coins = 5000
	g = reloaded(t, g)
	same(t, "what the night is for", g.Goals()[len(today(g))].ID, "sleep-warrior")
}

func TestJamIsPlannedFromRipeFruitBeforeAnyIsForaged(t *testing.T) {
	forages := func(g *journey.Game) bool {
		return slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "gather" && goal.For.Item == "jam" })
	}
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Farm.Wanted("jam") > 0 })
	g.Farm.Daylight = g.Farm.FullDay()
	stock(g, "strawberry", 0)
	stock(g, "berries", 0)
	replant(g, nil)
	same(t, "foraging with a bare field", forages(reloaded(t, g)), true)
	replant(g, g.Rules.Farm.Entry("strawberry").Crop)
	same(t, "foraging for jam", forages(reloaded(t, g)), false)
}

func TestNoPlotIsDugThatTheLightCannotSow(t *testing.T) {
	g := upTo(t, "sow")
	for light, want := range map[int]int{4: 0, 5: 1, 14: 2} {
		g.Farm.Daylight = light
		plots := 0
		for _, goal := range reloaded(t, g).Goals() {
			if goal.ID == "sow" {
				plots = max(plots, goal.Count)
			}
		}
		same(t, fmt.Sprint("plots with daylight ", light), plots, want)
	}
}

func TestTheFirstDayIsNotSleptAway(t *testing.T) {
	g := upTo(t, "first-sleep")
	same(t, "requests met by the first night", g.Farm.RequestsMet(g.Rules.Farm.Home()), 1)
}

func TestANewTownsTimberComesBeforeTheNextLinesAndIsCountedApart(t *testing.T) {
	g := journey.New(load(t), 1)
	saltmere := g.Rules.Farm.Town("saltmere")
	follow(t, g, func() bool { _, asked := g.Farm.Request(saltmere); return asked && !g.Farm.Inviting() })
	stock(g, journey.Timber, 2)
	g.Farm.Daylight, g.Farm.Coins = 50, 0
	g = reloaded(t, g)
	alone, _ := g.GoalFor(saltmere.ID)
	for _, goal := range []journey.Goal{g.Next(), alone} {
		same(t, "the step", [3]any{goal.ID, goal.Count, goal.For}, [3]any{"chop", 6, journey.Purpose{End: journey.ForSeal, Town: saltmere.ID}})
	}
}

func TestWheatForASettlerSaysSo(t *testing.T) {
	g := upTo(t, "settle")
	town := g.Next().Town
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	g.Farm.Coins = 2000
	same(t, "it is listed", slices.ContainsFunc(reloaded(t, g).Goals(), func(goal journey.Goal) bool {
		return goal.ID == "buy" && goal.For.End == journey.ForSettler && goal.For.Town == town
	}), true)
}

func TestACityWithAFarmFeedsItself(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool {
		return !g.Night() && g.Frontier.Players[journey.You].Knows(g.Rules.Frontier.Techs.Find("pottery"))
	})
	g.Farm.Coins = 1000
	do(t, g, journey.Go{Place: journey.AtFrontier})
	built := slices.ContainsFunc(g.Frontier.Players[journey.You].Capital().Land, func(at grid.Cell) bool {
		_, err := g.Do(journey.OnFrontier{Command: frontier.Improve{At: at, Improvement: "farm"}})
		return err == nil
	})
	same(t, "a farm is built", built, true)
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	same(t, "it goes hungry on an empty larder", slices.Contains(g.Hungry(), g.Frontier.Players[journey.You].Capital()), false)
}

func TestAScoutWhoIsToldToExploreMakesForTheLostTown(t *testing.T) {
	told, left := upTo(t, "first-scout"), upTo(t, "first-scout")
	lead := told.Next().Lead
	do(t, told, lead.Command)
	do(t, left, journey.OnFrontier{Command: frontier.Explore{Unit: lead.Unit}})
	same(t, "the state", string(encode(t, left)), string(encode(t, told)))
}

func TestATownsOwnStepIsToPickWhatIsRipe(t *testing.T) {
	g := upTo(t, "first-sleep")
	replant(g, g.Rules.Farm.Entry("turnip").Crop)
	g.Farm.Daylight = 50
	goal, now := g.GoalFor("millbrook")
	same(t, "the step", [2]any{goal.ID, now}, [2]any{"harvest", true})
}

func TestSowingAheadGrowsWhatTheNextRequestTakesAndKeepsItFromSale(t *testing.T) {
	g := journey.New(load(t), 1)
	ahead := func(p journey.Pastime) bool { return p.ID == "ahead" }
	follow(t, g, func() bool { return slices.ContainsFunc(g.Pastimes(), ahead) })
	crop := g.Rules.Farm.Entry(g.Pastimes()[0].Step.Item).Crop
	before := g.Farm.StandOf(crop).Next
	do(t, g, journey.Spend{On: "ahead"})
	follow(t, g, func() bool { return g.Next().For.End != journey.ForLater && g.Farm.Bout == nil })
	same(t, "sown, and kept", [2]bool{g.Farm.StandOf(crop).Next > before, g.Farm.Kept(crop.ID) > 0}, [2]bool{true, true})
}

func TestSeedGoesWhereASprinklerReaches(t *testing.T) {
	g := journey.New(load(t), 1)
	sprinklers := g.Rules.Farm.Entry("sprinkler").Fixture
	var at grid.Cell
	follow(t, g, func() bool {
		if goal := g.Next(); goal.ID == "sprinkle" {
			at = goal.Lead.Cell
		}
		return g.Farm.HomeMap().At(at).Fixture == sprinklers
	})
	replant(g, nil)
	g.Farm.Daylight = g.Farm.FullDay()
	stock(g, "cabbage-seed", 1)
	goals := reloaded(t, g).Goals()
	plot := goals[slices.IndexFunc(goals, func(goal journey.Goal) bool { return goal.ID == "sow" })].Lead.Cell
	same(t, "within its spray", plot.In(world.Area(at).Inset(-sprinklers.Waters)), true)
}

func TestATripIsSentDeeperOnlyOnceBothCampsHaveBeenMined(t *testing.T) {
	g := upTo(t, "first-cave")
	save := g.Save()
	save.Tally.Ore = 1
	for _, step := range [][2]string{{cave.Entrance, "mine"}, {g.Rules.LowerSeam, "mine-deeper"}} {
		things := g.Cave.Preview(step[0]).Things
		save.Cave.Done = append(save.Cave.Done, things[slices.IndexFunc(things, func(t cave.Thing) bool { return t.Kind == cave.Vein })].ID)
		dug, err := journey.Restore(g.Rules, save)
		must(t, err)
		do(t, dug, journey.Go{Place: journey.AtCave})
		same(t, "the goal after digging in "+step[0], dug.Next().ID, step[1])
	}
}

func TestProvisionsAreKeptForARacedTownThatIsStillLost(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		race, _ := g.Race()
		found := slices.ContainsFunc(g.Towns, func(town *journey.Town) bool { return g.Stage(town) == journey.Found && town.Needs == "" })
		free := !slices.ContainsFunc(g.Towns, func(town *journey.Town) bool { return g.Stage(town) > journey.Found && !town.Linked() })
		return race != nil && g.Stage(race) == journey.Lost && found && free && !g.Night() && g.Place == journey.AtFarm
	})
	settles := func(provisions int) bool {
		for _, staple := range g.Rules.Provisions.Staples {
			stock(g, staple, 0)
		}
		for g.Provisions() < provisions {
			stock(g, "turnip", g.Farm.Bag["turnip"]+1)
		}
		return slices.ContainsFunc(reloaded(t, g).Goals(), func(goal journey.Goal) bool { return goal.ID == "settle" })
	}
	same(t, "another town's settler is advised with enough for one, and for three", [2]bool{settles(g.SettlerCost()), settles(3 * g.SettlerCost())}, [2]bool{false, true})
}

func TestARacedTownThatIsFoundAlwaysHasAGoal(t *testing.T) {
	for seed := range uint64(4) {
		g := journey.New(load(t), seed+1)
		follow(t, g, func() bool {
			race, _ := g.Race()
			if race != nil && g.Stage(race) == journey.Found && race.Needs == "" && g.Place == journey.AtFarm && !g.Night() && g.Provisions() >= g.SettlerCost() {
				same(t, "its settler is listed", slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "settle" && goal.Town == race.ID }), true)
			}
			return g.Farm.Seals() == 3
		})
	}
}

func TestTheWheatThatIsAdvisedForASettlerIsEnoughAfterARequestsShare(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		request, asked := g.Farm.Request(g.Rules.Farm.Home())
		flour, _ := g.Farm.MakingOf(farm.Stack{Item: "flour", Count: 1})
		return asked && request.ID == "loaf" && flour.Inputs.Count > 0 && slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.For.End == journey.ForSettler })
	})
	for _, staple := range g.Rules.Provisions.Staples {
		stock(g, staple, 0)
	}
	ripenIn(g, "wheat", 2)
	ripenIn(g, "turnip", 2)
	g.Farm.Coins = 2000
	goal, _ := purchase(reloaded(t, g), "wheat")
	stock(g, "wheat", goal.Count)
	same(t, "provisions, and whether the goal says that it is for more", [2]any{g.Provisions(), goal.For.More}, [2]any{g.SettlerCost(), true})
}

func TestWhatIsSetAsideCanBeEatenForADay(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { aside, _ := g.SetAside(); return aside != nil && !g.Night() })
	do(t, g, journey.Go{Place: journey.AtFarm})
	want := g.Provisions() + g.Unreleased()
	same(t, "there is some", want > g.Provisions(), true)
	do(t, g, journey.Release{On: true})
	same(t, "provisions", reloaded(t, g).Provisions(), want)
	sleep(t, g)
	_, released := g.SetAside()
	same(t, "released in the morning", released, false)
}

func TestSeedFromAnotherTownIsSownInBarePlotsWhateverTheLarderHolds(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Day() > 3 && g.Next().ID == "sow" && g.Farm.AtHome() })
	do(t, g, journey.Go{Place: journey.AtFarm})
	g.Farm.Map.Set(g.Next().Lead.Cell, farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true}})
	stock(g, "wheat", 200)
	stock(g, "kale-seed", 8)
	g = reloaded(t, g)
	same(t, "kale is sown", slices.ContainsFunc(g.Goals()[:len(today(g))], func(goal journey.Goal) bool { return goal.ID == "sow" && goal.Item == "kale" }), true)
}

func TestATripToBareVeinsSaysWhenTheyAreBack(t *testing.T) {
	g := journey.New(load(t), 1)
	must(t, traveller.New(g, traveller.Follower()).PlayUntil(func() bool { return g.Regrowth() > 0 && g.Place == journey.AtFarm }))
	g.Farm.Daylight = 50
	stock(g, journey.Iron, 0)
	do(t, g, journey.Go{Place: journey.AtCave})
	goals := g.Goals()
	same(t, "the nights on the way out", goals[len(goals)-1].Nights, 1)
}

func TestEachIdleScoutIsSentToATownOfItsOwn(t *testing.T) {
	g := upTo(t, "scout")
	g.Farm.Coins = 5000
	g = reloaded(t, g)
	home := g.Frontier.Players[journey.You].Capital()
	do(t, g, journey.OnFrontier{Command: frontier.Buy{City: home.ID, Project: "scout"}})
	sleep(t, g)
	sent := map[string]frontier.UnitID{}
	for _, u := range g.Frontier.Players[journey.You].Units {
		u.Order = frontier.Order{}
	}
	for _, goal := range reloaded(t, g).Goals() {
		if goal.ID == "scout" {
			sent[goal.Town] = goal.Lead.Unit
		}
	}
	same(t, "the towns and the scouts", [2]int{len(sent), len(slices.Compact(slices.Sorted(maps.Values(sent))))}, [2]int{2, 2})
}

func TestHeComesOutOfTheCaveAtItsMouth(t *testing.T) {
	g := upTo(t, "first-cave")
	do(t, g, journey.Go{Place: journey.AtCave}, journey.Go{Place: journey.AtFarm})
	same(t, "his cell", g.Farm.Hunter.Cell, g.Farm.Town.Building(journey.Delve).Door.Cell())
}

func TestIronIsKeptForTheLinesToCome(t *testing.T) {
	g := upTo(t, "visit")
	g.Farm.Coins = 9000
	g.Farm.Grant("kitchen") // a tool is advised only once carriages have become dear
	g.Farm.Grant("greenhouse")
	tools := func(iron int) bool {
		stock(g, journey.Iron, iron)
		g = reloaded(t, g)
		return slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.Subject == "farm.perk.can-2" })
	}
	same(t, "a tool is advised with little iron, and with plenty", [2]bool{tools(2), tools(60)}, [2]bool{false, true})
}
