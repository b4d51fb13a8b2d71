package farm_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
)

func TestPricesSagRecoverAndAreRemembered(t *testing.T) {
	g := small(t, nil, "..")
	pinehollow := g.Rules.Town("pinehollow")
	g.Bag["turnip"] = 10
	must(t, g.Travel(pinehollow))
	if _, known := g.Remembered(pinehollow, "turnip"); known {
		t.Error("a price is known before the shop is visited")
	}
	first, lot := g.Offer("turnip", 1), g.Offer("turnip", 10)
	must(t, g.Sell("turnip", 10))
	if first != 22 || lot != 193 || g.Coins != 20+lot {
		t.Errorf("the first fetches %d and ten fetch %d; he has %d coins", first, lot, g.Coins)
	}
	for range 6 {
		g.Sleep()
	}
	must(t, g.Travel(pinehollow))
	if remembered, _ := g.Remembered(pinehollow, "turnip"); remembered != 16 || g.Offer("turnip", 1) != first {
		t.Errorf("he remembers %d, and is now offered %d", remembered, g.Offer("turnip", 1))
	}
}

func TestNoLoopPrintsMoney(t *testing.T) {
	rules := loadRules(t)
	for _, from := range rules.Towns {
		for _, item := range slices.Concat(from.Goods, from.Imports) {
			for _, to := range rules.Towns {
				// Buying and selling one at a time for as long as it pays, however often he rides.
				g, profit := small(t, nil, ".."), 0
				ride := func(town *farm.Town) { g.Daylight, _ = 100, g.Travel(g.Rules.Town(town.ID)) }
				for g.Coins = 1e6; ; profit = g.Coins - 1e6 {
					ride(from)
					must(t, g.Buy(item, 1))
					ride(to)
					if must(t, g.Sell(item, 1)); g.Coins-1e6 <= profit {
						break
					}
				}
				if from == to && profit > 0 || profit > 3*rules.Entry(item).Price {
					t.Errorf("%s from %s to %s makes %d in a day", item, from.ID, to.ID, profit)
				}
			}
		}
	}
}

func TestThereIsAlwaysATrainHome(t *testing.T) {
	g := small(t, nil, "..")
	towns := g.Rules.Towns
	g.Daylight = 3
	must(t, g.Travel(towns[1]))
	refused(t, g.Travel(towns[2]), farm.TooDark)
	tap(t, g, at(1, 0), 1)
	refused(t, g.Travel(towns[0]), farm.NotHere)
	tap(t, g, at(0, 0), 1)
	must(t, g.Travel(towns[0]))
}

func TestLeavingAndComingBackRegrowsNothing(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	ride := func(town int) {
		tap(t, g, g.Town.Building(farm.Travel).At.Cell(), 1)
		must(t, g.Travel(g.Rules.Towns[town]))
	}
	ride(1)
	gatherAll(t, g)
	ride(0)
	ride(1)
	if more := gatherAll(t, g); more != 0 {
		t.Errorf("%d more to gather", more)
	}
}

func gatherAll(t *testing.T, g *farm.Game) (count int) {
	t.Helper()
	before := g.Done[farm.Gather]
	// One thing may lie behind another.
	for range 3 {
		for cell, tile := range g.Map.All() {
			if g.Daylight = 100; (tile.Forage != "" || tile.Ground == farm.Meadow && tile.Debris != "") && g.Tap(cell) == nil {
				finish(t, g)
			}
		}
	}
	return g.Done[farm.Gather] - before
}

func talk(t *testing.T, g *farm.Game) (ids []string) {
	t.Helper()
	must(t, g.TalkTo(g.Resident("ann")))
	_, events := finish(t, g)
	for _, event := range events {
		if said, ok := event.(farm.Spoke); ok {
			for _, line := range said.Lines {
				ids = append(ids, line.ID)
			}
		}
	}
	return ids
}

func TestAStoryEndsInTheSealAndTheGift(t *testing.T) {
	g := small(t, []farm.Spot{{2, 0}}, "...")
	lines := slices.Concat(talk(t, g), talk(t, g))
	g.Bag["mushroom"] = 3
	must(t, g.SellProduce())
	lines = slices.Concat(lines, talk(t, g), talk(t, g), talk(t, g))
	want := []string{"intro", "ask-soup", "chat-1", "thanks-soup", "sealed", "chat-2"}
	if !slices.Equal(lines, want) || g.Coins != 20+11+50 || g.Seals() != 1 || !g.Perks["lantern"] {
		t.Errorf("she says %v; he has %d coins, %d seals and %v", lines, g.Coins, g.Seals(), g.Perks)
	}
}

func TestWhatIsSaidFollowsFriendshipAndWeather(t *testing.T) {
	g := small(t, []farm.Spot{{2, 0}}, "...")
	g.Bag["jam"], g.Bag["herb"] = 9, 1
	talk(t, g)
	var lines []string
	for day, item := range []farm.Item{"jam", "herb", "jam", "jam", "jam", "jam"} {
		line, err := g.Give(g.Resident("ann"), item)
		must(t, err)
		_, err = g.Give(g.Resident("ann"), "jam")
		refused(t, err, farm.HadAGift)
		g.Rules.RainPercent = 100 * (day % 2)
		g.Sleep()
		lines = slices.Concat(lines, []string{line.ID}, talk(t, g))
	}
	want := []string{"gift-loved", "chat-1", "gift-liked", "rain", "gift-loved", "chat-2", "gift-loved", "present", "gift-loved", "close", "gift-loved", "friend-1"}
	if !slices.Equal(lines, want) || g.Bag["honey"] != 3 || g.Hearts("ann") != farm.MaxHearts {
		t.Errorf("she says %v, and has given %d honey", lines, g.Bag["honey"])
	}
}

func TestRainIsRemarkedOnOnceInARoundOfSmallTalk(t *testing.T) {
	g := small(t, []farm.Spot{{2, 0}}, "...")
	g.Rules.RainPercent, g.Rules.Friendship.Talk = 100, 0
	g.Sleep() // the second day is always dry
	talk(t, g)
	var lines []string
	for range 4 {
		g.Sleep()
		lines = append(lines, talk(t, g)...)
	}
	if want := []string{"rain", "chat-1", "chat-2", "rain"}; !slices.Equal(lines, want) {
		t.Errorf("she says %v", lines)
	}
}

func TestAnErrandPaysOnceUntilTheNextIsPosted(t *testing.T) {
	g := small(t, nil, "..")
	refused(t, g.RunErrand(), farm.NoGoods)
	g.Bag["herb"] = 12
	must(t, g.RunErrand())
	for range g.Rules.Errands.Days {
		refused(t, g.RunErrand(), farm.AlreadyDone)
		g.Sleep()
	}
	if must(t, g.RunErrand()); g.Coins != 20+2*60 || g.Bag["herb"] != 0 {
		t.Errorf("%d coins and %d herbs", g.Coins, g.Bag["herb"])
	}
}

func TestSellingAllKeepsWhatARequestedProductIsMadeFrom(t *testing.T) {
	g := small(t, []farm.Spot{{2, 0}}, "...")
	g.Town.Requests[0].Needs = []farm.Stack{{Item: "flour", Count: 1}}
	talk(t, g)
	g.Bag["wheat"] = 5
	if must(t, g.SellProduce()); g.Bag["wheat"] != 3 {
		t.Errorf("%d wheat is left, want the 3 for the quern", g.Bag["wheat"])
	}
}

func TestSaltmeresForageLiesOnTheSand(t *testing.T) {
	g := acquainted(t)
	ride(t, g, g.Rules.Town("saltmere"))
	for cell, tile := range g.Map.All() {
		if tile.Forage != "" && tile.Ground != farm.Sand {
			t.Errorf("%s lies on %s at %v", tile.Forage, tile.Ground, cell)
		}
	}
}

func TestNoRainReachesADroughtUntilItsSealIsWon(t *testing.T) {
	rules := loadRules(t)
	rules.RainPercent = 100
	dry := rules.Towns[slices.IndexFunc(rules.Towns, func(town *farm.Town) bool { return town.Drought })]
	save := farm.New(rules, 1).Save()
	save.Day = 3
	for _, request := range dry.Requests {
		save.Towns[dry.ID] = farm.SavedTown{Met: append(save.Towns[dry.ID].Met, request.ID)}
		g, err := farm.Restore(rules, save)
		must(t, err)
		if g.RainingIn(dry) != g.Sealed(dry) || !g.RainingIn(rules.Home()) {
			t.Errorf("after %s: rain there is %t, and at home %t", request.ID, g.RainingIn(dry), g.RainingIn(rules.Home()))
		}
	}
}
