package farm_test

import (
	"testing"

	"homeward/world/farm"
)

// hooked returns a farm whose hunter has a fish on his line.
func hooked(t *testing.T, fish farm.Item) *farm.Game {
	t.Helper()
	g := small(t, nil, "..~~")
	g.Map.Set(at(2, 0), farm.Tile{Ground: farm.Shoal, Fish: fish})
	for tap(t, g, at(2, 0), 1); !g.Hunter.Catch.Hooked(); g.Tick() {
		// Pulling before the bite costs nothing.
		must(t, g.Tap(at(2, 0)))
	}
	return g
}

// pullWhen waits for the line to be taut or slack, pulls, and returns what came of it.
func pullWhen(t *testing.T, g *farm.Game, taut bool) farm.Tugged {
	t.Helper()
	for catch := &g.Hunter.Catch; catch.Taut() != taut; {
		g.Tick()
	}
	must(t, g.Tap(g.Hunter.Catch.Cell))
	return g.Tick()[0].(farm.Tugged)
}

func TestAFishIsLandedByGoodPullsThoughSomeSlip(t *testing.T) {
	for rarity, fish := range loadRules(t).Home().Fish {
		g := hooked(t, fish)
		for range g.Rules.Fishing.Slips - 1 {
			pullWhen(t, g, false)
		}
		for range g.Rules.Fishing.Fights[rarity].Pulls - 1 {
			if e := pullWhen(t, g, true); e.Tug != farm.Reeled || g.Hunter.Catch.Taut() {
				t.Fatalf("%s: %+v, or the window did not move away", fish, e)
			}
		}
		e := pullWhen(t, g, true)
		if e.Tug != farm.Landed || !e.First || g.Bag[fish] != 1 || g.Hunter.Angling() || g.Daylight != g.FullDay()-g.Rules.Effort[farm.Cast] {
			t.Errorf("%s: %+v, with %d in the bag and %d daylight", fish, e, g.Bag[fish], g.Daylight)
		}
		refused(t, g.Tap(at(2, 0)), farm.TooWet)
	}
}

func TestPressingAllTheTimeLosesTheFish(t *testing.T) {
	g := hooked(t, "minnow")
	for g.Hunter.Angling() {
		must(t, g.Tap(at(2, 0)))
		for range 8 {
			g.Tick()
		}
	}
	if g.Found("minnow") {
		t.Error("it is landed")
	}
}

func TestWalkingOffLetsTheFishGo(t *testing.T) {
	for name, leave := range map[string]func(*farm.Game) error{
		"tap":   func(g *farm.Game) error { return g.Tap(at(0, 0)) },
		"step":  func(g *farm.Game) error { return g.Step(at(-1, 0)) },
		"sleep": func(g *farm.Game) error { g.Sleep(); return nil },
	} {
		g := hooked(t, "perch")
		if must(t, leave(g)); g.Hunter.Angling() || g.Found("perch") {
			t.Errorf("%s: he still has it", name)
		}
	}
}

func TestEveryTownHasADaysFishWithinReachAndItsRareOneInTheRain(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	for range 12 {
		for _, town := range g.Rules.Towns {
			ride(t, g, town)
			fish, rare := 0, false
			for cell, tile := range g.Map.All() {
				if tile.Fish != "" {
					g.Daylight = g.FullDay()
					must(t, g.Tap(cell))
					fish, rare = fish+1, rare || tile.Fish == town.Fish[2]
				}
			}
			if fish != len(g.Rules.Fishing.Shoal) || rare != g.RareFishIn(town) || g.RainingIn(town) && !rare {
				t.Errorf("day %d: %d fish in %s, the rare one %v", g.Day, fish, town.ID, rare)
			}
		}
		g.Sleep()
	}
}

func TestEveryBoardSometimesAsksForFish(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	for _, town := range g.Rules.Towns {
		days := 0
		for g.Day = 1; g.Day <= 20; g.Day++ {
			if errand := g.Errand(town); errand.Stack == (farm.Stack{Item: town.Fish[1], Count: 2}) {
				days++
			}
		}
		if days != g.Rules.Errands.Days {
			t.Errorf("%s asks for fish on %d days of 20", town.ID, days)
		}
	}
}

func TestNoFishLiesBehindABridge(t *testing.T) {
	g := acquainted(t)
	for range 20 {
		g.Sleep()
		for cell, tile := range g.Map.All() {
			if tile.Fish != "" && (g.Map.At(cell.Add(at(0, 1))).Ground == farm.BridgeX || g.Map.At(cell.Add(at(1, 0))).Ground == farm.BridgeY) {
				t.Errorf("day %d: one is at %v", g.Day, cell)
			}
		}
	}
}
