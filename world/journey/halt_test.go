package journey_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
)

// choosing returns a game with a stop free, every halt visited, and the goods for any branch.
func choosing(t *testing.T) *journey.Game {
	t.Helper()
	g := upTo(t, "visit")
	for _, h := range g.Halts {
		h.Visited = true
	}
	g.Farm.Coins = 5000
	stock(g, journey.Timber, 200)
	stock(g, journey.Iron, 50)
	return reloaded(t, g)
}

func TestAHaltMustBeVisitedAndTheTrainHaveAStopFree(t *testing.T) {
	g := upTo(t, "visit")
	h := g.Halts[slices.IndexFunc(g.Halts, func(h *journey.Halt) bool { return !h.Visited && g.Sighted(h) })]
	refuse(t, g, journey.LayBranch{Halt: h.ID}, journey.NotVisited)
	refuse(t, g, journey.PlanBranch{Halt: "kitchen"}, journey.Unable)
	envoy, ok := g.Envoy(h)
	same(t, "a unit can be sent", ok, true)
	for do(t, g, envoy.Lead.Command); !h.Visited; sleep(t, g) {
		same(t, "it is on its way", g.Awaits(h), true)
	}
	same(t, "the visit is told", slices.ContainsFunc(g.TakeNews(), func(n journey.News) bool { return n.ID == "halt" && n.Lead.Cell == h.At }), true)

	g = choosing(t)
	do(t, g, journey.LayBranch{Halt: "inn"})
	refuse(t, g, journey.LayBranch{Halt: "inn"}, journey.AlreadyDone)
	refuse(t, g, journey.LayBranch{Halt: "mill"}, journey.NoStop)
}

func TestABranchCostsWhatItShowsAndJoinsTheLine(t *testing.T) {
	start := choosing(t)
	for _, rules := range start.Rules.Halts {
		g := reloaded(t, start)
		h, chart := g.Halt(rules.ID), g.Frontier.Players[journey.You].Chart
		branch, err := g.Branch(h)
		must(t, err)
		same(t, "it begins on the line", chart.At(branch.Hexes[0]).Carries(frontier.Rail, journey.You), true)
		do(t, g, journey.LayBranch{Halt: h.ID})
		paid := [3]int{start.Farm.Bag[journey.Timber] - g.Farm.Bag[journey.Timber], start.Farm.Bag[journey.Iron] - g.Farm.Bag[journey.Iron], start.Farm.Coins - g.Farm.Coins}
		same(t, "timber, iron and coins", paid, [3]int{branch.Timber, branch.Iron, branch.Coins})
		for i, at := range branch.Hexes[1:] {
			same(t, "unbroken rail", chart.At(at).Carries(frontier.Rail, journey.You) && frontier.Distance(at, branch.Hexes[i]) == 1, true)
		}
		same(t, "it ends at the halt", branch.Hexes[len(branch.Hexes)-1], h.At)
	}
}

func TestHaltsBringWhatTheySay(t *testing.T) {
	start := choosing(t)
	overnight := func(item farm.Item) func(*journey.Game) int {
		return func(g *journey.Game) int { had := g.Farm.Bag[item]; sleep(t, g); return g.Farm.Bag[item] - had }
	}
	for _, c := range []struct {
		halt    farm.Perk
		measure func(*journey.Game) int
		change  int
	}{
		{"scrapyard", overnight(journey.Iron), 2},
		{"apiary", overnight("honey"), 3},
		{"inn", func(g *journey.Game) int { return g.Besides() }, 20},
		{"spring", func(g *journey.Game) int { return g.Farm.Daylight }, 30},
		{"works", func(g *journey.Game) int { return g.CarriagePrice() }, -60},
	} {
		g := reloaded(t, start)
		do(t, g, journey.LayBranch{Halt: c.halt})
		same(t, string(c.halt), c.measure(reloaded(t, g))-c.measure(reloaded(t, start)), c.change)
	}
	field := start.Farm.HomeMap()
	for at, tile := range field.All() {
		if tile.Ground == farm.Field && field.Passable(at) && tile.Plot.Crop == nil {
			tile.Plot = farm.Plot{Tilled: true}
			field.Set(at, tile)
		}
	}
	do(t, start, journey.LayBranch{Halt: "tower"})
	for _, tile := range field.All() {
		same(t, "a plot is wet at once, sown or not", tile.Plot.Wet, tile.Plot.Tilled)
	}
	sleep(t, start)
	same(t, "crops grow under the tower, and none is dry", start.GrowingPlots() > 0 && start.Farm.DryPlots() == 0, true)
}

func TestTheGoalsGatherForAPlannedBranchAndLayIt(t *testing.T) {
	g := choosing(t)
	stock(g, journey.Timber, 0)
	stock(g, journey.Iron, 0)
	refuse(t, g, journey.LayBranch{Halt: "inn"}, journey.NoTimber)
	do(t, g, journey.PlanBranch{Halt: "inn"})
	g = reloaded(t, g)
	day := g.Day()
	follow(t, g, func() bool { return g.Planned() == nil || g.Day() > day+5 })
	same(t, "the train calls there", g.Has(&g.Halt("inn").Boon), true)
}

func TestNothingIsBuiltOnAHalt(t *testing.T) {
	g := upTo(t, "last-ride")
	rival := g.Frontier.Players[journey.Company]
	for _, h := range g.Halts {
		same(t, "founding on "+string(h.ID), g.Frontier.CheckSite(rival, h.At), error(frontier.WrongGround))
		same(t, "works on "+string(h.ID), len(g.Frontier.Improvements(nil, h.At)), 0)
	}
}

func TestASaveMustAgreeWithItsMapOnTheHalts(t *testing.T) {
	g := choosing(t)
	for name, edit := range map[string]func(*journey.Save){
		"moved":   func(s *journey.Save) { s.Halts["inn"] = journey.SavedHalt{At: farm.Spot{-1, 99}} },
		"doubled": func(s *journey.Save) { s.Halts["inn"] = s.Halts["mill"] },
		"planned": func(s *journey.Save) { s.Planned = "kitchen" },
	} {
		save := g.Save()
		edit(&save)
		_, err := journey.Restore(g.Rules, save)
		same(t, name+" is refused", err != nil, true)
	}
}

func TestABranchThatWouldCostTheRaceSaysSo(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool {
		race, _ := g.Race()
		return race != nil && g.Stage(race) == journey.Settled
	})
	race, _ := g.Race()
	line, err := g.Line(race)
	must(t, err)
	stock(g, journey.Timber, line.Timber+10)
	stock(g, journey.Iron, line.Iron+2)
	same(t, "with iron to spare, and without", [2]bool{g.Robbed(journey.Line{Timber: 10, Iron: 2}) == race, g.Robbed(journey.Line{Iron: 3}) == race}, [2]bool{false, true})
}
