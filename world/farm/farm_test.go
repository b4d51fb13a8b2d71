package farm_test

import (
	"errors"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/world/farm"
	"homeward/world/grid"
)

func loadRules(t *testing.T) *farm.Rules {
	t.Helper()
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// small returns a dry farm on a map drawn with the usual legend, with the hunter at the top left.
// His bed is off the map, with its door where he starts.
func small(t *testing.T, residents []farm.Persona, rows ...string) *farm.Game {
	t.Helper()
	rules := loadRules(t)
	rules.RainPercent = 0
	rules.Home = farm.Place{Rows: rows, Legend: rules.Home.Legend, Residents: residents, Buildings: []farm.Building{{Job: farm.Sleep}}}
	g, err := farm.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// finish lets the hunter carry out his orders, and returns the ticks taken and what happened.
func finish(t *testing.T, g *farm.Game) (ticks int, events []farm.Event) {
	t.Helper()
	for ; !g.Hunter.Idle(); ticks++ {
		if events = append(events, g.Tick()...); ticks > 10000 {
			t.Fatal("the hunter never finishes")
		}
	}
	return ticks, events
}

func tap(t *testing.T, g *farm.Game, cell grid.Cell, times int) {
	t.Helper()
	for range times {
		must(t, g.Tap(cell))
		finish(t, g)
	}
}

func TestHeWalksRoundThingsAtFiveCellsASecond(t *testing.T) {
	g := small(t, nil,
		".r.",
		".r.",
		"...")
	must(t, g.Tap(at(2, 0)))
	if ticks, _ := finish(t, g); ticks != 6*12 || g.Hunter.Cell != at(2, 0) || g.Daylight != g.Rules.Daylight {
		t.Errorf("at %v after %d ticks with %d daylight", g.Hunter.Cell, ticks, g.Daylight)
	}
}

func TestANewTapRedirectsHimMidStepWithoutAJump(t *testing.T) {
	for goal, want := range map[grid.Cell]int{at(0, 0): 4, at(1, 1): 8 + 12} {
		g := small(t, nil,
			"....",
			"r.rr")
		must(t, g.Tap(at(3, 0)))
		for range 4 {
			g.Tick()
		}
		must(t, g.Tap(goal))
		ticks := 0
		for ; !g.Hunter.Idle(); ticks++ {
			before := g.Hunter.Position()
			if g.Tick(); g.Hunter.Position().Sub(before).Len() > 1.001/12 {
				t.Fatalf("he jumps from %v to %v", before, g.Hunter.Position())
			}
		}
		if ticks != want || g.Hunter.Cell != goal {
			t.Errorf("at %v after %d ticks, want %v after %d", g.Hunter.Cell, ticks, goal, want)
		}
	}
}

func TestARefusedTapSaysWhyAndChangesNothing(t *testing.T) {
	g := small(t, nil, "..r~.")
	must(t, g.Tap(at(1, 0)))
	for cell, want := range map[grid.Cell]farm.Refusal{at(-1, 0): farm.OffMap, at(2, 0): farm.InTheWay, at(3, 0): farm.TooWet, at(4, 0): farm.OutOfReach} {
		if err := g.Tap(cell); !errors.Is(err, want) {
			t.Errorf("tap on %v: %v, want %v", cell, err, want)
		}
	}
	if finish(t, g); g.Hunter.Cell != at(1, 0) {
		t.Errorf("he ends at %v", g.Hunter.Cell)
	}
}

func TestFromBareEarthToCoins(t *testing.T) {
	g, plot := small(t, nil, "..f"), at(2, 0)
	tap(t, g, plot, 3)
	if err := g.Tap(plot); !errors.Is(err, farm.Growing) || g.Daylight != 100-4-1-2 {
		t.Fatalf("a watered plot: %v, with %d daylight", err, g.Daylight)
	}
	g.Sleep()
	if morning := g.Sleep(); morning.Grown != 0 || g.Thirsty() != 1 {
		t.Fatalf("a dry crop should wait: %+v", morning)
	}
	tap(t, g, plot, 1)
	if morning := g.Sleep(); morning.Ripe != 1 {
		t.Fatalf("after two watered nights: %+v", morning)
	}
	tap(t, g, plot, 1)
	must(t, g.SellSpare())
	if job, _ := g.JobAt(plot); g.Coins != 20+14 || job != farm.Sow || !errors.Is(g.Sell("turnip", 1), farm.NoGoods) {
		t.Errorf("%d coins, and the plot calls for %s", g.Coins, job)
	}
}

func TestEveryCropShowsItsStagesInOrder(t *testing.T) {
	for _, crop := range loadRules(t).Crops {
		var stages []int
		for nights := range crop.Nights + 1 {
			stages = append(stages, farm.Plot{Crop: &crop, Nights: nights}.Stage())
		}
		if stages[0] != 0 || stages[1] == 0 || !slices.IsSorted(stages) || slices.Index(stages, farm.Stages-1) != crop.Nights {
			t.Errorf("%s goes through %v", crop.ID, stages)
		}
	}
}

func TestStrawberriesComeBackAndRainWaters(t *testing.T) {
	g, plot := small(t, nil, ".f"), at(1, 0)
	g.Rules.RainPercent, g.Day, g.Coins = 100, 3, 36
	must(t, g.Buy("strawberry"))
	if err := g.Buy("wheat"); !errors.Is(err, farm.NoCoins) {
		t.Fatalf("buying with no coins: %v", err)
	}
	tap(t, g, plot, 2)
	for range 8 {
		if g.Sleep().Ripe > 0 {
			tap(t, g, plot, 1)
		}
	}
	if g.Goods["strawberry"] != 3 {
		t.Errorf("%d strawberries after eight nights, want 3", g.Goods["strawberry"])
	}
}

func TestChoresQueueUntilTheLightIsGone(t *testing.T) {
	g := small(t, nil, ".ffff")
	g.Daylight = 9
	for x := 1; x <= 4; x++ {
		must(t, g.Tap(at(x, 0)))
	}
	_, events := finish(t, g)
	if g.Done[farm.Till] != 3 || g.Daylight != 0 || events[3] != (farm.Refused{Reason: farm.TooDark, Cell: at(4, 0)}) {
		t.Errorf("events %v", events)
	}
}

func TestAStrokeDoesOneChoreOnEachPlot(t *testing.T) {
	g := small(t, nil, ".fff")
	tap(t, g, at(2, 0), 1)
	for _, x := range []int{1, 1, 2, 3, 3, 0} {
		_ = g.Queue(at(x, 0), farm.Till)
	}
	if finish(t, g); g.Done[farm.Till] != 3 || g.Done[farm.Sow] != 0 {
		t.Errorf("done: %v", g.Done)
	}
}

func TestAResidentOnABridgeNeverStopsHim(t *testing.T) {
	g := small(t, []farm.Persona{{ID: "hen", Round: []farm.Spot{{2, 0}}, StepTicks: 20}}, "..=..")
	must(t, g.Tap(at(4, 0)))
	if ticks, _ := finish(t, g); ticks != 4*12 {
		t.Errorf("he took %d ticks", ticks)
	}
}

func TestARequestIsAskedKeptFromSaleAndPaidOnce(t *testing.T) {
	g := small(t, []farm.Persona{{ID: "nari", Round: []farm.Spot{{3, 0}, {5, 0}}, StepTicks: 20, Chat: []farm.Mood{farm.Cross}}}, "......")
	var lines []string
	talk := func() {
		must(t, g.TalkTo(g.Resident("nari")))
		_, events := finish(t, g)
		for _, event := range events {
			if said, ok := event.(farm.Spoke); ok {
				lines = append(lines, said.Line)
			}
		}
	}
	talk()
	talk()
	g.Goods["mushroom"] = 3
	must(t, g.SellSpare())
	talk()
	talk()
	if want := []string{"ask-soup", "chat-1", "thanks-soup", "ask-supper"}; !slices.Equal(lines, want) || g.Coins != 20+12+45 {
		t.Errorf("she says %v and he has %d coins", lines, g.Coins)
	}
}
