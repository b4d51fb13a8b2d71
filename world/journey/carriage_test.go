package journey_test

import (
	"slices"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// coupled returns a copy of a game with one more carriage.
func coupled(t *testing.T, g *journey.Game, id farm.Perk) *journey.Game {
	t.Helper()
	save := g.Save()
	save.Farm.Perks = append(save.Farm.Perks, id)
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	return g
}

func TestACarriageTakesItsTechAndEachMakesTheNextDearer(t *testing.T) {
	g := upTo(t, "research")
	kitchen, prices := journey.Couple{Carriage: "kitchen"}, g.Rules.CarriagePrices
	g.Farm.Coins = prices[0]
	refuse(t, g, kitchen, journey.NoPlans)
	refuse(t, g, journey.Couple{Carriage: "lantern"}, journey.Unable)
	follow(t, g, func() bool { _, designed := told(g, "designed"); return designed })
	g.Farm.Coins = prices[0] - 1
	refuse(t, g, kitchen, journey.NoCoins)
	g.Farm.Coins++
	do(t, g, kitchen)
	g = reloaded(t, g)
	same(t, "coins, carriages and the next price", [3]int{g.Farm.Coins, len(g.Train()), g.CarriagePrice()}, [3]int{0, 1, prices[1]})
	refuse(t, g, kitchen, journey.AlreadyDone)
}

func TestCarriagesReachTheOtherScenes(t *testing.T) {
	start := upTo(t, "visit")
	parcel := func(g *journey.Game) int { p, _ := g.Parcel("millbrook"); return p.Coins }
	overnight := func(g *journey.Game) int { sleep(t, g); return g.Farm.Coins }
	for _, c := range []struct {
		carriage farm.Perk
		measure  func(*journey.Game) int
		change   int
	}{
		{"mail-van", parcel, parcel(start)},
		{"dining-car", func(g *journey.Game) int { sleep(t, g); return g.Farm.Daylight }, 40},
		{"saloon", overnight, 40},
		{"crane", (*journey.Game).WagesToCome, -start.WagesToCome() * 40 / 100},
	} {
		same(t, string(c.carriage), c.measure(coupled(t, start, c.carriage))-c.measure(reloaded(t, start)), c.change)
	}
}

func TestTheDiningCarLengthensTheDayItIsBought(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		return g.Designed(g.Rules.Carriage("dining-car")) && g.Place == journey.AtFarm && !g.Night()
	})
	g.Farm.Coins = g.CarriagePrice()
	spent := g.Farm.FullDay() - g.Farm.Daylight
	do(t, g, journey.Couple{Carriage: "dining-car"})
	same(t, "daylight spent", g.Farm.FullDay()-g.Farm.Daylight, spent)
}

func TestTheOreWagonHalvesTheDigging(t *testing.T) {
	g := coupled(t, upTo(t, "first-cave"), "ore-wagon")
	before, wanted := g.Farm.Bag[journey.Iron], g.Next().Count
	must(t, traveller.New(g, traveller.Follower()).PlayUntil(func() bool { return g.Tally().Trips > 0 && g.Place == journey.AtFarm }))
	dug := g.Cave.Haul[cave.Item(journey.Iron)]
	same(t, "iron gained, and less dug than was wanted", [2]any{g.Farm.Bag[journey.Iron] - before, dug < wanted}, [2]any{2 * dug, true})
}

func TestACarriageIsNotAdvisedWithTheWagesAndNotPressed(t *testing.T) {
	g := journey.New(load(t), 1)
	follow(t, g, func() bool { _, designed := told(g, "designed"); return designed && g.Wages() > 0 })
	offer := func(g *journey.Game, coins int) string {
		save := g.Save()
		save.Farm.Coins = coins
		g, err := journey.Restore(g.Rules, save)
		must(t, err)
		ids := slices.DeleteFunc(today(g), func(id string) bool { return id != "carriage" && id != "carriage-or-line" })
		return append(ids, "")[0]
	}
	save := g.Save()
	save.Considered = nil
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	price := g.CarriagePrice()
	same(t, "short, with no wages over, and rich", [3]string{offer(g, price-1), offer(g, price+g.Wages()-1), offer(g, 9000)}, [3]string{"", "carriage-or-line", "carriage"})
	do(t, g, journey.Consider{Offer: journey.CarriageOffer})
	same(t, "after a look", offer(g, 9000), "")
	sleep(t, g)
	same(t, "the next day", [2]string{offer(g, price), offer(g, 9000)}, [2]string{"", "carriage"})
}

func TestTheHorseBoxHurriesWhatIsSownAlready(t *testing.T) {
	box := farm.Perk("horse-box")
	g := reach(t, func(g *journey.Game) bool {
		return g.Designed(g.Rules.Carriage(box)) && !g.Coupled(g.Rules.Carriage(box)) && g.Place == journey.AtFarm && !g.Night()
	})
	home, pumpkin := g.Farm.HomeMap(), g.Rules.Farm.Entry("pumpkin").Crop
	at := grid.Cell{X: 10, Y: 14}
	home.Set(at, farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true, Crop: pumpkin, Nights: 1}})
	g.Farm.Coins = g.CarriagePrice()
	do(t, g, journey.Couple{Carriage: box})
	same(t, "its nights", home.At(at).Plot.Nights, 1+g.Farm.HeadStart(pumpkin))
}

func TestTheOreWagonIsOfferedBeforeATripThatItWouldPayFor(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Next().ID == "ore-wagon" })
	wagon := g.Next().Lead.Command
	same(t, "the cave is to come", slices.Contains(today(g), "cave"), true)
	do(t, g, journey.Consider{Offer: journey.CarriageOffer})
	same(t, "it is offered again after a refusal", slices.Contains(today(g), "ore-wagon"), false)
	do(t, g, wagon)
	same(t, "the iron from three ore", g.IronFrom(3), 6)
}
