package journey_test

import (
	"slices"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
)

func TestThePrologueShowsOneIdeaAtATime(t *testing.T) {
	rules := load(t)
	for seed := range uint64(5) {
		g := journey.New(rules, seed)
		refuse(t, g, journey.Go{Place: journey.AtFarm}, journey.NotYet)
		var lessons []string
		follow(t, g, func() bool {
			if id := g.Next().ID; g.Road == nil && !slices.Contains(lessons, id) {
				lessons = append(lessons, id)
			}
			return g.Place == journey.AtCave
		})
		same(t, "lessons", lessons, []string{
			"first-harvest", "first-sow", "first-talk", "first-scout", "first-settle", "gather", "hand-in", "talk", "sow",
			"first-sleep", "night", "water", "first-cave", "mine",
		})
		same(t, "day", g.Day(), 2)
	}
}

func TestEndTurnAndSleepAreOneAct(t *testing.T) {
	a, b := upTo(t, "first-sleep"), upTo(t, "first-sleep")
	refuse(t, a, journey.PassNight{}, journey.Unable)
	sleep(t, a)
	do(t, b, journey.OnFrontier{Command: frontier.EndTurn{}})
	refuse(t, b, journey.SendSettler{}, journey.Asleep)
	for b.Night() {
		do(t, b, journey.PassNight{})
	}
	same(t, "state", string(encode(t, b)), string(encode(t, a)))
	same(t, "day and turn", [2]int{a.Day(), a.Frontier.Turn}, [2]int{2, 2})
}

func TestThereIsOnePurse(t *testing.T) {
	g := upTo(t, "first-sleep")
	g.Farm.Coins = 1000
	do(t, g, journey.Go{Place: journey.AtFrontier})
	home := g.Frontier.Players[journey.You].Capital()
	price := g.Frontier.Price(home, g.Rules.Frontier.Projects.Find("scout"))
	do(t, g, journey.OnFrontier{Command: frontier.Buy{City: home.ID, Project: "scout"}})
	same(t, "purses", [2]int{g.Farm.Coins, g.Frontier.Player().Purse.Gold}, [2]int{1000 - price, 1000 - price})
}

func TestThePlayerCannotGoRoundTheCampaign(t *testing.T) {
	g := upTo(t, "first-sleep")
	town, home := g.Towns[0], g.Frontier.Player().Capital()
	refuse(t, g, journey.OnFrontier{Command: frontier.Grant{Gift: "boat"}}, journey.Unable)
	refuse(t, g, journey.OnFrontier{Command: frontier.DeclareWar{On: journey.Company}}, journey.NoWar)
	refuse(t, g, journey.OnFrontier{Command: frontier.Lay{From: home.At, To: town.At, Way: frontier.Rail}}, frontier.NeedsTech)
	refuse(t, g, journey.OnFrontier{Command: frontier.Produce{City: home.ID, Project: "settler"}}, frontier.Unable)
	refuse(t, g, journey.BuyLine{Town: town.ID}, journey.NoOutpost)
	refuse(t, g, journey.SendSettler{Town: "frostpeak"}, journey.NotFound)
	refuse(t, g, journey.SendSettler{}, journey.NoProvisions)
	refuse(t, g, journey.OpenBoard{Errand: journey.LastRide}, journey.NotYet)
	refuse(t, g, journey.Go{Place: journey.AtCave}, journey.NoLantern)
	refuse(t, g, journey.FarmAct{Verb: "travel", Name: town.ID}, farm.NoLine)
	same(t, "the rival at a kept site", g.Frontier.CheckSite(g.Frontier.Players[journey.Company], g.Town("amberdune").Site), error(frontier.SiteKept))
}

func TestALineCostsItsHexesAndRunsOnceHauled(t *testing.T) {
	g := upTo(t, "buy-line")
	town, chart := g.Towns[0], g.Frontier.Players[journey.You].Chart
	line, err := g.Line(town)
	must(t, err)
	timber, iron := g.Farm.Bag[journey.Timber], g.Farm.Bag[journey.Iron]
	do(t, g, journey.BuyLine{Town: town.ID})
	var price frontier.Purse
	for _, at := range line.Hexes {
		if tile := chart.At(at); !tile.Centre {
			price.Timber, price.Iron = price.Timber+tile.Terrain.Freight.Timber, price.Iron+tile.Terrain.Freight.Iron
		}
	}
	same(t, "paid", frontier.Purse{Timber: timber - g.Farm.Bag[journey.Timber], Iron: iron - g.Farm.Bag[journey.Iron]}, price)
	var generated []bool
	follow(t, g, func() bool {
		if g.Road != nil && !g.Board.Won {
			generated = append(generated, g.Board.Generated)
			same(t, "the train before the haul is won", g.Farm.Runs(g.Rules.Farm.Town(town.ID)), false)
		}
		return town.Linked()
	})
	same(t, "generated boards", generated, []bool{false, false, true})
	for _, at := range line.Hexes {
		same(t, "rail", chart.At(at).Carries(frontier.Rail, journey.You), true)
	}
	refuse(t, g, journey.OpenBoard{Errand: journey.Haul, Town: town.ID}, journey.AlreadyDone)
}

func TestPreparingABoardChangesNothing(t *testing.T) {
	a, b := upTo(t, "haul"), upTo(t, "haul")
	for !a.Prepare(1000) {
		continue
	}
	for _, g := range []*journey.Game{a, b} {
		follow(t, g, func() bool { return g.Board.Generated })
	}
	same(t, "board", a.Road.Level().String(), b.Road.Level().String())
}

func TestTheCarterComesAfterLosses(t *testing.T) {
	g := upTo(t, "board-haul")
	hands := g.RoadControls()
	for range g.Rules.CarterAfter {
		refuse(t, g, journey.HireCarter{}, journey.NoCarter)
		hands.Restart()
		hands.Hurry(true)
		for losses := g.Board.Losses; g.Board.Losses == losses; {
			hands.Tick()
		}
		hands.Hurry(false)
	}
	g.Farm.Coins = g.Board.Carter - 1
	refuse(t, g, journey.HireCarter{}, journey.NoCoins)
	g.Farm.Coins++
	do(t, g, journey.HireCarter{})
	same(t, "boards, coins and stars", [3]int{g.Towns[0].Boards, g.Farm.Coins, g.Stars(g.Road.Level()).Count()}, [3]int{1, 0, 0})
}

// forFlour is the wheat that Millbrook's last request takes.
const forFlour = 3

func TestACityDeliversOnlyWhileItIsProvisioned(t *testing.T) {
	g := upTo(t, "visit")
	city := g.Outpost(g.Towns[0])
	night := func(wheat int) (ate, timber int) {
		wheat += forFlour
		stock(g, "turnip", 0)
		stock(g, "wheat", wheat)
		stock(g, journey.Timber, 0)
		g.Farm.Daylight = 0
		sleep(t, g)
		return wheat - g.Farm.Bag["wheat"], g.Farm.Bag[journey.Timber]
	}
	ate, timber := night(3)
	same(t, "fed", [2]int{ate, timber}, [2]int{1, g.Towns[0].Ware.Count})
	for _, news := range []bool{true, false} {
		ate, timber = night(0)
		_, hungry := told(g, "hungry")
		_, still := told(g, "still-hungry")
		same(t, "hungry, as news and then as routine", [4]any{ate, timber, hungry, still}, [4]any{0, 0, news, !news})
		same(t, "who will be hungry tonight", slices.Contains(g.Hungry(), city), true)
	}
	do(t, g, journey.Provision{City: city.ID})
	ate, timber = night(3)
	same(t, "switched off", [2]int{ate, timber}, [2]int{})
}

func TestIdleNightsBringNothingUntilADayIsWorked(t *testing.T) {
	g := upTo(t, "visit")
	night := func(wheat int) (coins, timber int) {
		stock(g, "turnip", 0)
		stock(g, "wheat", wheat)
		g.Farm.Coins, g.Farm.Bag[journey.Timber] = 0, 0
		sleep(t, g)
		return g.Farm.Coins, g.Farm.Bag[journey.Timber]
	}
	for range g.Rules.Idle.Days {
		night(9)
	}
	g = reloaded(t, g)
	coins, timber := night(9)
	_, said := told(g, "idle")
	same(t, "coins, timber, wheat and word of it", [4]any{coins, timber, g.Farm.Bag["wheat"], said}, [4]any{0, 0, 9, true})
	g.Farm.Daylight-- // the least work that there is
	starved := reloaded(t, g)
	fed, timber := night(9)
	g = starved
	unfed, _ := night(0)
	same(t, "timber after work, and more coins for being fed", [2]bool{timber > 0, fed > unfed}, [2]bool{true, true})
}

func TestSellingAllKeepsTheLarder(t *testing.T) {
	g := upTo(t, "first-cave")
	stock(g, "wheat", g.Larder()+forFlour+4)
	hands := g.FarmControls()
	for must(t, hands.Tap(g.Farm.Town.Building(farm.Trade).At.Cell())); !g.Farm.Hunter.Idle(); {
		hands.Tick()
	}
	must(t, hands.SellProduce())
	same(t, "provisions", g.Provisions(), g.Larder()+forFlour)
}

func TestTheRivalWarnsThenTollsUntilTheTownIsLinked(t *testing.T) {
	g := upTo(t, "visit")
	var town *journey.Town
	warnings := map[string]int{}
	for town == nil {
		if sleep(t, g); g.Day() > 30 {
			t.Fatal("the rival has reached no town")
		}
		if news, ok := told(g, "rival-aim"); ok {
			warnings[news.Town]++
		}
		if news, ok := told(g, "tolled"); ok {
			town = g.Town(news.Town)
		}
	}
	same(t, "days of warning", warnings[town.ID] >= g.Rules.Rival.Notice, true)
	tolled, _ := g.Line(town)
	town.Tolled = false
	free, _ := g.Line(town)
	town.Tolled = true
	same(t, "the junction's fee", tolled.Coins-free.Coins, g.Rules.Rival.Junction)
	g.Farm.Coins = 5000
	sleep(t, g)
	toll, _ := told(g, "toll")
	same(t, "toll", toll.Count, g.Rules.Rival.Toll)
	follow(t, g, func() bool { return town.Linked() && g.Road == nil })
	sleep(t, g)
	same(t, "a toll once linked", slices.ContainsFunc(g.Morning.Lines, func(n journey.News) bool { return n.ID == "toll" && n.Town == town.ID }), false)
}

func TestTheShopGetsInWhatARequestNeeds(t *testing.T) {
	g := upTo(t, "first-settle")
	stocked := func() bool { return slices.Contains(slices.Collect(g.Farm.Stock), "mushroom") }
	for range g.Rules.Pedlar.Days {
		same(t, "stocked early", stocked(), false)
		sleep(t, g)
	}
	news, _ := told(g, "peddled")
	same(t, "stocked and told", [2]any{stocked(), news.Item}, [2]any{true, farm.Item("mushroom")})
	same(t, "dear", g.Farm.Cost("mushroom", 1) > 4*g.Rules.Farm.Entry("mushroom").Price, true)
	price := g.Farm.Cost("mushroom", 1)
	stock(g, "mushroom", 9)
	same(t, "stock and price once he has enough", [2]any{stocked(), g.Farm.Cost("mushroom", 1)}, [2]any{true, price})
}

func TestTheSpyglassIsSentAheadOnceAndTheWagesAreToldBeforeTheyAreDue(t *testing.T) {
	g := journey.New(load(t), 1)
	bot, loans, wages := traveller.New(g, traveller.Timid()), 0, []int{}
	bot.Told = func(_ string, n journey.Note) {
		switch {
		case n.ID == "wages":
			wages = append(wages, n.Count)
		case n.ID == "lent" && n.Town == "frostpeak":
			loans++
			sight := reloaded(t, g).Frontier.Players[journey.You].Holds(g.Rules.Frontier.Gifts.Find(string(journey.Spyglass)))
			same(t, "seals, and sight", [2]any{g.Farm.Seals(), sight}, [2]any{g.Town(n.Town).SendsAt, true})
			same(t, "a town is still lost", slices.ContainsFunc(g.Towns, func(t *journey.Town) bool { return g.Stage(t) == journey.Lost }), false)
		}
	}
	must(t, bot.Play())
	same(t, "loans", loans, 1)
	same(t, "wages", slices.Compact(wages), g.Rules.Wages[2:])
}

func TestIdleNightsDoNotGrowTheSave(t *testing.T) {
	g, sizes := upTo(t, "visit"), []int{}
	for range 2 {
		for range 100 {
			sleep(t, g)
		}
		sizes = append(sizes, len(encode(t, g)))
	}
	if grown := sizes[1] - sizes[0]; grown > 2000 {
		t.Errorf("100 nights added %d bytes", grown)
	}
}

func TestTheLastLinesTakeWagesAndTheirTownsLendTheirGifts(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { return g.Town("reedwater").Linked() })
	same(t, "boots, and the seal", [2]bool{g.Cave.Abilities.Boots, g.Farm.Perks[journey.SpringBoots]}, [2]bool{true, false})

	g = journey.New(g.Rules, 1)
	follow(t, g, func() bool {
		unpaid := slices.DeleteFunc(slices.Clone(g.Towns), func(t *journey.Town) bool { return t.Line != nil })
		return len(unpaid) == 1 && g.Next().ID == "buy-line"
	})
	purse, order := g.Farm.Coins, g.Next().Lead.Command
	g.Farm.Coins = slices.Max(g.Rules.Wages) - 1
	refuse(t, g, order, journey.NoCoins)
	g.Farm.Coins = purse

	town := g.Rules.Farm.Town("frostpeak")
	follow(t, g, func() bool { _, asked := g.Farm.Request(town); return asked })
	request, _ := g.Farm.Request(town)
	stock(g, request.Needs[0].Item, 0)
	sleep(t, g)
	same(t, "in the shop overnight", slices.Contains(slices.Collect(g.Farm.Stock), request.Needs[0].Item), true)
}

func TestTheNoticeBoardAsksForNothingFromALostTown(t *testing.T) {
	g := journey.New(load(t), 1)
	rules := g.Rules.Farm
	for g.Farm.Day = 1; g.Farm.Day < 300; g.Farm.Day++ {
		if item := g.Farm.Errand(rules.Home()).Item; item != "flour" && rules.Source(item) != rules.Home() {
			t.Fatalf("day %d: it asks for %s", g.Farm.Day, item)
		}
	}
}

func TestADeedHoldsARequestUntilItIsDoneOrHired(t *testing.T) {
	g := upTo(t, "deed-dens")
	town := g.Rules.Farm.Town("pinehollow")
	request, _ := g.Farm.Request(town)
	stock(g, "strawberry", 9)
	same(t, "met by goods alone", g.Farm.CanMeet(request), false)
	g.Farm.Coins = g.Deed(request.Deed).Price
	do(t, g, journey.HireHelp{Town: town.ID})
	same(t, "met", g.Farm.CanMeet(request), true)
	refuse(t, g, journey.HireHelp{Town: town.ID}, journey.AlreadyDone)
}

func TestHiredHelpIsPaidOnlyForWhatIsLeft(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool {
		request, asked := g.Farm.Request(g.Rules.Farm.Town("saltmere"))
		return asked && request.Deed == "post"
	})
	save := g.Save()
	save.Tally.Parcels = 1
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	g.Farm.Coins = g.Deed("post").Price
	do(t, g, journey.HireHelp{Town: "saltmere"})
	same(t, "coins left after hiring for one parcel of two", g.Farm.Coins, g.Deed("post").Price/2)
}
