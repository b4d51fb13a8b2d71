package farm_test

import (
	"errors"
	"testing"

	"homeward/world/farm"
	"homeward/world/grid"
)

func TestHeRunsRoundThingsAndWalksTheLastFourCells(t *testing.T) {
	g := small(t, nil,
		".r.",
		".r.",
		"...")
	must(t, g.Tap(at(2, 0)))
	if ticks, _ := finish(t, g); ticks != 2*farm.RunTicks+4*farm.StepTicks || g.Hunter.Cell != at(2, 0) || g.Daylight != g.Rules.Daylight {
		t.Errorf("at %v after %d ticks with %d daylight", g.Hunter.Cell, ticks, g.Daylight)
	}
}

func TestAHeldKeyBreaksIntoARunAndAPauseEndsIt(t *testing.T) {
	g := small(t, nil, "............")
	for range 5*farm.StepTicks + 3*farm.RunTicks {
		must(t, g.Step(at(1, 0)))
		g.Tick()
	}
	g.Tick()
	must(t, g.Step(at(1, 0)))
	if ticks, _ := finish(t, g); g.Hunter.Cell != at(9, 0) || ticks != farm.StepTicks {
		t.Errorf("at %v after a last step of %d ticks", g.Hunter.Cell, ticks)
	}
}

func TestNoForageIsALongWalkFromThePlatform(t *testing.T) {
	const most = 6 * 60 // ticks
	rules := loadRules(t)
	for _, town := range rules.Towns {
		m, err := town.Build()
		must(t, err)
		for cell, tile := range m.All() {
			path, _, ok := m.Path(nil, town.Building(farm.Travel).Door.Cell(), cell)
			if ticks := (len(path)-4)*farm.RunTicks + 4*farm.StepTicks; ok && tile.Ground == farm.Meadow && ticks > most {
				t.Errorf("%s: %v is %d ticks away", town.ID, cell, ticks)
			}
		}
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
	g := small(t, []farm.Spot{{2, 0}}, "..=..")
	must(t, g.Tap(at(4, 0)))
	if ticks, _ := finish(t, g); ticks != 4*12 {
		t.Errorf("he took %d ticks", ticks)
	}
}

func TestHeFollowsAResidentWhoIsWalkingAway(t *testing.T) {
	g := small(t, []farm.Spot{{8, 0}, {19, 0}}, "....................")
	ann := g.Resident("ann")
	for !ann.Walking() {
		g.Tick()
	}
	must(t, g.TalkTo(ann))
	_, events := finish(t, g)
	if len(events) != 1 || ann.Cell.X <= 10 || g.Hunter.Cell != ann.Cell.Sub(at(1, 0)) {
		t.Errorf("he is at %v and she at %v after %v", g.Hunter.Cell, ann.Cell, events)
	}
}

func TestAResidentAnywhereOnTheWayToADoorNeverStopsHim(t *testing.T) {
	rules := loadRules(t)
	for _, town := range rules.Towns {
		save := farm.New(rules, 1).Save()
		save.Town, save.Hunter = town.ID, town.Buildings[0].Door
		g, err := farm.Restore(rules, save)
		must(t, err)
		for _, b := range town.Buildings {
			way, _, _ := g.Map.Path(nil, g.Hunter.Cell, b.Door.Cell())
			for _, spot := range way {
				from, r := g.Hunter.Cell, g.Residents[0]
				r.From, r.Cell, r.Path = spot, spot, nil
				must(t, g.Tap(b.Door.Cell()))
				if finish(t, g); g.Hunter.Cell != b.Door.Cell() {
					t.Fatalf("%s: with %s at %v he stops at %v, short of the %s", town.ID, r.ID, spot, g.Hunter.Cell, b.ID)
				}
				g.Hunter.From, g.Hunter.Cell = from, from
			}
		}
	}
}

func TestHeTurnsHisBackOnAHostsDoorButNotOnTheShop(t *testing.T) {
	for job, facing := range map[farm.Job]grid.Cell{"delve": at(-1, 0), farm.Trade: at(1, 0)} {
		g := small(t, nil, "....")
		g.Map.Set(at(3, 0), farm.Tile{Building: &farm.Building{Job: job, Door: farm.Spot{2, 0}}})
		if tap(t, g, at(3, 0), 1); g.Hunter.Facing != facing {
			t.Errorf("after %s he faces %v", job, g.Hunter.Facing)
		}
	}
}

func TestARoundThatNightCutsShortSaysSoOnce(t *testing.T) {
	g := farm.New(loadRules(t), 1)
	g.Daylight = 1
	for cell, tile := range g.Map.All() {
		if tile.Forage != "" {
			must(t, g.Queue(cell, farm.Gather))
		}
	}
	_, events := finish(t, g)
	if len(events) != 2 {
		t.Errorf("want one gathering and one refusal: %v", events)
	}
}
