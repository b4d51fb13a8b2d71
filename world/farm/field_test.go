package farm_test

import (
	"errors"
	"slices"
	"testing"

	"homeward/world/farm"
)

func TestFromBareEarthToCoins(t *testing.T) {
	g, plot := small(t, nil, "..f"), at(2, 0)
	tap(t, g, plot, 2) // sowing brings watering with it
	if err := g.Tap(plot); !errors.Is(err, farm.Growing) || g.Daylight != 100-4-1-2 {
		t.Fatalf("a watered plot: %v, with %d daylight", err, g.Daylight)
	}
	g.Sleep()
	if morning := g.Sleep(); morning.Grown != 0 || g.DryPlots() != 1 {
		t.Fatalf("a dry crop should wait: %+v", morning)
	}
	tap(t, g, plot, 1)
	if morning := g.Sleep(); morning.Ripe != 1 {
		t.Fatalf("after two watered nights: %+v", morning)
	}
	tap(t, g, plot, 1)
	refused(t, g.Sell("turnip", 1), farm.NotHere)
	tap(t, g, at(0, 0), 1)
	must(t, g.SellProduce())
	if job, _ := g.JobAt(plot); g.Coins != 20+13 || job != farm.Sow || !errors.Is(g.Sell("turnip", 1), farm.NoGoods) {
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

func TestWhatEachKindOfCropGivesAndCosts(t *testing.T) {
	for crop, want := range map[farm.Item]struct{ harvest, daylight int }{
		"strawberry": {5, 4 + 1 + 12*2 + 5}, // regrows, and is then spent
		"potato":     {3, 4 + 1 + 4*2 + 1},
		"rice":       {2, 4 + 1 + 3*6 + 1}, // thirsty
		"kale":       {1, 4 + 1 + 1},       // hardy
	} {
		g, plot, spent := small(t, nil, ".f"), at(1, 0), 0
		clear(g.Bag)
		hold(t, g, crop+"-seed", 1)
		for range 20 {
			for g.Tap(plot) == nil {
				finish(t, g)
			}
			spent += g.FullDay() - g.Daylight
			g.Sleep()
		}
		if g.Bag[crop] != want.harvest || spent != want.daylight {
			t.Errorf("%s gives %d for %d daylight, want %+v", crop, g.Bag[crop], spent, want)
		}
	}
}

func TestRainAndSprinklersWater(t *testing.T) {
	g := small(t, nil,
		"..ff",
		"ffff",
		"....")
	for _, plot := range [][2]int{{2, 1}, {3, 1}} {
		tap(t, g, at(plot[0], plot[1]), 2)
	}
	g.Sleep()
	hold(t, g, "sprinkler", 1)
	tap(t, g, at(1, 0), 1)
	if morning := g.Sleep(); morning.Grown != 1 || !g.Map.At(at(2, 1)).Plot.Wet || g.DryPlots() != 1 {
		t.Fatalf("only the plot at the sprinkler's corner should grow: %+v", morning)
	}
	g.Rules.RainPercent = 100
	if g.Sleep(); g.DryPlots() != 0 {
		t.Error("a plot is dry in the rain")
	}
}

func TestBetterToolsWorkMoreCellsForTheSameDaylight(t *testing.T) {
	for perk, want := range map[farm.Perk]int{"can-3": 1, "hoe-2": 3, "hoe-3": 8} {
		g := small(t, nil,
			".fff.",
			".fff.",
			".ff..")
		g.Perks[perk] = true
		if tap(t, g, at(2, 1), 1); g.Done[farm.Till] != want || g.Daylight != 96 {
			t.Errorf("with %s he tills %d plots and has %d daylight", perk, g.Done[farm.Till], g.Daylight)
		}
	}
}

func TestTheFieldGrowsAsItIsCleared(t *testing.T) {
	g := small(t, nil, ".lu")
	tap(t, g, at(1, 0), 2)
	refused(t, g.Tap(at(2, 0)), farm.TooTough)
	g.Perks["steel-axe"] = true
	tap(t, g, at(2, 0), 1)
	if g.Sleep(); g.Bag["timber"] != 3+6 || !g.Map.At(at(1, 0)).Plot.Tilled || !g.Map.Passable(at(2, 0)) {
		t.Errorf("%d timber; the cells are %+v and %+v", g.Bag["timber"], g.Map.At(at(1, 0)), g.Map.At(at(2, 0)))
	}
}

func TestAPlacementIsRefusedWithItsReason(t *testing.T) {
	g := small(t, nil,
		"...r..",
		"......",
		":..r..")
	hold(t, g, "quern", 1)
	tap(t, g, at(5, 0), 1)
	hold(t, g, "fence", 9)
	tap(t, g, at(4, 0), 1)
	refused(t, g.Tap(at(3, 1)), farm.WouldSeal)
	refused(t, g.Tap(at(5, 1)), farm.WouldSeal) // the quern's last free side
	refused(t, g.Tap(at(0, 0)), farm.SpotNeeded)
	refused(t, g.Tap(at(0, 2)), farm.BadGround)
	hold(t, g, "paving", 2)
	tap(t, g, at(3, 1), 1)
	if tap(t, g, at(4, 0), 1); g.Bag["fence"] != 9 || !g.Map.Connected(at(0, 0), at(4, 0)) {
		t.Errorf("%d fences after taking one up", g.Bag["fence"])
	}
}

func TestAMachineWorksOvernight(t *testing.T) {
	g, quern := small(t, nil, "..."), at(2, 0)
	recipe := g.Rules.Recipes[slices.IndexFunc(g.Rules.Recipes, func(r farm.Recipe) bool { return r.ID == "quern" })]
	refused(t, g.Craft(recipe), farm.NoGoods)
	g.Bag["stone"], g.Bag["timber"] = 9, 4
	refused(t, g.Craft(recipe), farm.NoCoins)
	g.Coins = 40
	must(t, g.Craft(recipe))
	must(t, g.Hold("quern"))
	tap(t, g, quern, 1)
	refused(t, g.Tap(quern), farm.NoInput)
	g.Bag["wheat"] = 4
	tap(t, g, quern, 1)
	must(t, g.Arrange(true))
	refused(t, g.Tap(quern), farm.Working)
	g.Sleep()
	must(t, g.Arrange(true))
	if tap(t, g, quern, 1); g.Bag["flour"] != 1 || g.Bag["wheat"] != 1 || g.Bag["quern"] != 1 || g.Coins+g.Bag["stone"] != 0 {
		t.Errorf("taking up a full machine leaves %v", g.Bag)
	}
}

func TestAWideStrokeWithOneSeedSowsOnePlot(t *testing.T) {
	g := small(t, nil, ".....", ".fff.", ".....")
	clear(g.Bag)
	g.Perks["basket-2"], g.Bag["grape-seed"] = true, 3
	hold(t, g, "turnip-seed", 1)
	for x := 1; x <= 3; x++ {
		g.Map.Set(at(x, 1), farm.Tile{Ground: farm.Field, Plot: farm.Plot{Tilled: true}})
	}
	if tap(t, g, at(2, 1), 1); g.Done[farm.Sow] != 1 || g.Bag["grape-seed"] != 3 {
		t.Errorf("sowed %d, and has %v", g.Done[farm.Sow], g.Bag)
	}
}

func TestAStrokeEndsWithItsPacket(t *testing.T) {
	g := small(t, nil, ".ffff")
	clear(g.Bag)
	g.Bag["grape-seed"] = 3
	hold(t, g, "turnip-seed", 2)
	for _, chore := range []farm.Job{farm.Till, farm.Sow} {
		for x := 1; x <= 4; x++ {
			must(t, g.Queue(at(x, 0), chore))
		}
		finish(t, g)
	}
	if g.Done[farm.Sow] != 2 || g.Bag["grape-seed"] != 3 || g.Sowing != "grape-seed" {
		t.Errorf("sowed %d, and has %v with %s in hand", g.Done[farm.Sow], g.Bag, g.Sowing)
	}
}

func TestSowingTillsBareEarthWhileThePacketLasts(t *testing.T) {
	g := small(t, nil, ".....", ".ffff")
	hold(t, g, "wheat-seed", 2)
	for x := range 4 {
		must(t, g.Queue(at(1+x, 1), farm.Sow))
	}
	finish(t, g)
	for x := range 4 {
		if plot, sown := g.Map.At(at(1+x, 1)).Plot, x < 2; plot.Tilled != sown || plot.Wet != sown || (plot.Crop != nil) != sown {
			t.Errorf("plot %d is %+v", x, plot)
		}
	}
	g.Bag[g.Sowing] = 0
	refused(t, g.Queue(at(4, 1), farm.Sow), farm.NoJob)
}
