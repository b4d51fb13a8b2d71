package journey_test

import (
	"fmt"
	"slices"
	"testing"

	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/journey"
)

// stockedMorning returns a rich hunter at home, with every line open, on the first morning that the shop has an item for a request.
func stockedMorning(t *testing.T, item farm.Item) *journey.Game {
	t.Helper()
	g := reach(t, func(g *journey.Game) bool { news, _ := told(g, "peddled"); return news.Item == item && !g.Night() })
	do(t, g, journey.Go{Place: journey.AtFarm})
	g.Farm.Coins = 9000
	return reloaded(t, g)
}

// purchase returns the goal of buying an item, if one is listed, and whether it comes before bed.
func purchase(g *journey.Game, item farm.Item) (goal journey.Goal, advised bool) {
	i := slices.IndexFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "buy" && goal.Item == item })
	if i < 0 {
		return journey.Goal{}, false
	}
	return g.Goals()[i], i < len(today(g))
}

// ripenIn has every plot of a crop ripe after so many nights.
func ripenIn(g *journey.Game, item farm.Item, nights int) {
	home := g.Farm.HomeMap()
	for at, tile := range home.All() {
		if crop := tile.Plot.Crop; crop != nil && crop.ID == item {
			tile.Plot.Nights = crop.Nights - nights
			home.Set(at, tile)
		}
	}
}

func TestACropIsBoughtOnlyToSaveALongWait(t *testing.T) {
	g := stockedMorning(t, "snowbell")
	_, advised := purchase(g, "snowbell")
	same(t, "advised while the deed is still to do", advised, false)

	do(t, g, journey.HireHelp{Town: "frostpeak"})
	price := g.Farm.Cost("snowbell", 2)
	for nights, want := range map[int][3]any{4: {true, price, 4}, 2: {false, price, 2}, 0: {false, 0, 0}} {
		ripenIn(g, "snowbell", nights)
		goal, advised := purchase(reloaded(t, g), "snowbell")
		same(t, fmt.Sprint("advice, price and wait, with nights to go ", nights), [3]any{advised, goal.Price, goal.Nights}, want)
	}
}

func TestWhatAMachineCanMakeTonightIsNotBought(t *testing.T) {
	g := stockedMorning(t, "tea-brick")
	ripenIn(g, "tea", 0)
	delete(g.Farm.Perks, "kitchen")
	goal, advised := purchase(reloaded(t, g), "tea-brick")
	same(t, "advice and wait", [2]any{advised, goal.Nights}, [2]any{false, 1})
	goal, advised = purchase(coupled(t, g, "kitchen"), "tea-brick")
	same(t, "advice, listing and wait with a kitchen", [3]any{advised, goal.ID, goal.Nights}, [3]any{false, "buy", 0})
}

func TestTheCitiesFoodIsKeptAfterTheLastLine(t *testing.T) {
	g := stockedMorning(t, "snowbell")
	stock(g, "wheat", 50)
	eats := 0
	for _, c := range g.Frontier.Players[journey.You].Cities {
		eats += g.Delivery(c).Eats
	}
	same(t, "a night's food is kept", eats > 0 && g.Farm.Kept("wheat") >= eats, true)
}

func TestStudyDoesNotComeBeforeTheLastSeals(t *testing.T) {
	g := stockedMorning(t, "snowbell")
	do(t, g, journey.HireHelp{Town: "frostpeak"})
	stock(g, "snowbell", 2)
	stock(g, "kale", 2)
	g.Frontier.Players[journey.You].Goal = nil
	ids := today(reloaded(t, g))
	same(t, "handing in comes first", slices.Index(ids, "hand-in") >= 0 && !slices.Contains(ids[:slices.Index(ids, "hand-in")], "research"), true)
}

func TestEveryLineThatCanBeOrderedIsListed(t *testing.T) {
	at := func(g *journey.Game, stages ...journey.Stage) int {
		return len(slices.DeleteFunc(slices.Clone(g.Towns), func(town *journey.Town) bool { return !slices.Contains(stages, g.Stage(town)) }))
	}
	g := reach(t, func(g *journey.Game) bool { return at(g, journey.Settling, journey.Settled) == 2 && !g.Night() })
	for at(g, journey.Settled) < 2 {
		same(t, "both are settled in the first month", g.Day() < 30, true)
		sleep(t, g)
	}
	g.Farm.Coins = 9000
	stock(g, journey.Iron, 99)
	stock(g, journey.Timber, 99)
	orders := slices.DeleteFunc(slices.Clone(reloaded(t, g).Goals()), func(goal journey.Goal) bool { return goal.ID != "buy-line" })
	same(t, "lines to order", len(orders), 2)
}

func TestTheWaitsThatGoalsNameComeTrue(t *testing.T) {
	g, crops, deliveries := journey.New(load(t), 1), 0, 0
	follow(t, g, func() bool {
		for _, goal := range g.Goals() {
			switch {
			case goal.ID == "sleep-crop" && goal.Nights > 0:
				crops++
				same(t, "the wait is within the crop's time", goal.Nights <= g.Rules.Farm.Entry(goal.Item).Crop.Nights, true)
			case goal.ID == "buy" && goal.Nights == 1 && (goal.Item == journey.Iron || goal.Item == journey.Timber) && g.Check(journey.Sleep{}) == nil:
				deliveries++
				rested := reloaded(t, g)
				sleep(t, rested)
				same(t, "the night brings what was to be bought", rested.Farm.Bag[goal.Item] >= g.Farm.Bag[goal.Item]+goal.Count, true)
			}
		}
		return crops > 0 && deliveries > 2
	})
}

func TestBedIsNeverForGoodsThatAreInTheBag(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Farm.Wanted("kimchi") > 0 && g.Farm.Wanted("spice") > 0 })
	stock(g, "kimchi", 1)
	goal, _ := g.GoalFor("frostpeak")
	same(t, "the kimchi is awaited", goal.Item == "kimchi", false)
	for _, town := range g.Towns {
		if town.ID == "reedwater" {
			town.Line, town.Boards = nil, 0
		}
	}
	stock(g, "chili", 4)
	stock(g, journey.Timber, 99)
	stock(g, "bamboo-shoot", 0)
	home := g.Farm.HomeMap()
	for at, tile := range home.All() {
		if tile.Fixture == g.Rules.Farm.Maker("spice") {
			home.Set(at, farm.Tile{Ground: tile.Ground})
		}
	}
	g.Farm.Coins = 300
	goal, _ = g.GoalFor("frostpeak")
	same(t, "what the rack waits for", [3]string{goal.ID, string(goal.Item), goal.Town}, [3]string{"sleep-line", "bamboo-shoot", "reedwater"})
	g.Farm.Coins = 5000
	for range g.Rules.Pedlar.SpyglassDays {
		sleep(t, g)
	}
	goal, now := g.GoalFor("frostpeak")
	same(t, "once the shop has it", [3]any{goal.ID, string(goal.Item), now}, [3]any{"buy", "spice", true})
}

func TestAWreckedWorkStillCountsForItsDeed(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Deed("works").Have > 0 && !g.Night() })
	do(t, g, journey.Go{Place: journey.AtFarm})
	sleep(t, g)
	before, chart := g.Deed("works").Have, g.Frontier.Players[journey.You].Chart
	for at, tile := range chart.All() {
		tile.Improvement = nil
		chart.Set(at, tile)
	}
	same(t, "works", g.Deed("works").Have, before)
}

func TestATownsForageComesBeforeTheChoppingThere(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		request, asked := g.Farm.Request(g.Farm.Town)
		return asked && request.ID == "last-pour" && g.Place == journey.AtFarm && !g.Farm.Inviting() && !g.Farm.Found("drying-rack")
	})
	stock(g, journey.Timber, 0)
	stock(g, "bamboo-shoot", 0)
	g.Farm.Daylight = 50
	ids := today(reloaded(t, g))
	same(t, fmt.Sprint("forage first in ", ids), slices.Contains(ids, "gather") && slices.Index(ids, "gather") < slices.Index(ids, "chop"), true)
}

func TestATripBeginsNearItsDeedOrAtTheSeamThatHasOre(t *testing.T) {
	trip := func(g *journey.Game) string {
		g.Farm.Daylight = 50
		do(t, g, journey.Go{Place: journey.AtFarm}, journey.Go{Place: journey.AtCave})
		return reloaded(t, g).Cave.Room.ID
	}
	home := func(g *journey.Game) bool { return g.Farm.AtHome() && g.Place == journey.AtFarm && !g.Night() }
	g := reach(t, func(g *journey.Game) bool { return home(g) && g.Shown(journey.AtCave) })
	same(t, "the rooms of the first trip and the second", []string{trip(g), trip(g)}, []string{cave.Entrance, g.Rules.LowerSeam})
	save := g.Save()
	vein := slices.IndexFunc(g.Cave.Things, func(t cave.Thing) bool { return t.Kind == cave.Vein })
	save.Cave.Done = append(save.Cave.Done, g.Cave.Things[vein].ID)
	spent, err := journey.Restore(g.Rules, save)
	must(t, err)
	same(t, "the room once the lower seam is dug", trip(spent), cave.Entrance)

	for _, rules := range g.Rules.Deeds {
		if rules.Camp != "" {
			must(t, g.Cave.Lower(rules.Camp))
		}
	}
	g = reach(t, func(g *journey.Game) bool {
		_, open := g.OpenDeed(g.Rules.Farm.Town("cinderfell"))
		return home(g) && open
	})
	same(t, "the room for amber", trip(g), g.Deed("amber").Camp)

	g = reach(t, func(g *journey.Game) bool {
		_, crystals := g.OpenDeed(g.Rules.Farm.Town("reedwater"))
		_, guardian := g.OpenDeed(g.Rules.Farm.Town("frostpeak"))
		return home(g) && crystals && guardian
	})
	for town, deed := range map[string]string{"reedwater": "crystal", "frostpeak": "rumble"} {
		do(t, g, journey.Pursue{Town: town})
		same(t, "the room when "+town+" is first", trip(g), g.Deed(deed).Camp)
	}
}

func TestAPursuedTownsTripWaitsForTheSowingThatRequestsTake(t *testing.T) {
	sows := func(goal journey.Goal) bool { return goal.ID == "sow" && goal.For.End == journey.ForSeal }
	delves := func(goal journey.Goal) bool { return goal.ID == "deed-find" }
	g := reach(t, func(g *journey.Game) bool {
		return g.Farm.AtHome() && slices.ContainsFunc(g.Goals(), sows) && slices.ContainsFunc(g.Goals(), delves)
	})
	do(t, g, journey.Pursue{Town: g.Goals()[slices.IndexFunc(g.Goals(), delves)].Town})
	after := g.Goals()[slices.IndexFunc(g.Goals(), delves):]
	same(t, "sowing comes after it", slices.ContainsFunc(after, sows), false)
}

func TestTheCaveCountsTheIronThatACheaperLineTakesFirst(t *testing.T) {
	irons := func(g *journey.Game) (irons []int) {
		for _, town := range g.Towns {
			if line, err := g.Line(town); err == nil && line.Iron > 0 {
				irons = append(irons, line.Iron)
			}
		}
		return slices.Sorted(slices.Values(irons))
	}
	g := reach(t, func(g *journey.Game) bool { return g.Place == journey.AtCave && len(irons(g)) > 1 })
	stock(g, journey.Iron, irons(g)[0]+1)
	goals := reloaded(t, g).Goals()
	same(t, "what the second line lacks", goals[len(goals)-1].Count, irons(g)[1]-1)
}

func TestASettlerWhoIsLedIsTheNextToBeSent(t *testing.T) {
	g := upTo(t, "settle")
	do(t, g, journey.SendSettler{})
	g = reloaded(t, g)
	spare, provisions := g.SpareSettler(), g.Provisions()
	goal := g.Goals()[slices.IndexFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "settle-spare" })]
	do(t, g, goal.Lead.Command)
	same(t, "a settler is under way, and none is spare", g.Stage(g.Town(goal.Town)) >= journey.Settling && spare != nil && g.SpareSettler() == nil, true)
	same(t, "provisions", g.Provisions(), provisions)
}

func TestTheLastDayOfARaceThatCoinsCanWinComesFirst(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		race, _ := g.Race()
		return race != nil && g.Stage(race) == journey.Settled && race.Needs == "" && g.Place == journey.AtFarm && !g.Night() && g.Caller() == nil
	})
	race, _ := g.Race()
	do(t, g, journey.Pursue{Town: "pinehollow"})
	save := g.Save()
	save.Due, save.Farm.Coins, save.Farm.Bag[journey.Iron] = g.Day()+1, 9000, 0
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	day := g.Day()
	follow(t, g, func() bool {
		ordered := g.Town(race.ID).Line != nil
		same(t, fmt.Sprint("the race leads, not ", g.Next()), ordered || g.Next().For.Town == race.ID || g.Place == journey.AtCave, true)
		return ordered
	})
	same(t, "the day of the order", g.Day(), day)
}

func TestADeedThatTakesAGiftSaysWhich(t *testing.T) {
	g := upTo(t, "visit")
	rumble := g.Deed("rumble")
	same(t, "whose gift it waits for", g.DeedWaitsFor(rumble).ID, "reedwater")
	same(t, "what amber waits for", g.DeedWaitsFor(g.Deed("amber")) == nil, true)
}

func TestTimberIsBoughtOnceItIsSmallChange(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Next().ID == "chop" && g.Day() > 3 && g.Farm.Coins < 500 })
	g.Farm.Coins = 20000
	ids := today(reloaded(t, g))
	same(t, fmt.Sprint("buying, and no chopping, in ", ids), slices.Contains(ids, "buy") && !slices.Contains(ids, "chop"), true)
}
