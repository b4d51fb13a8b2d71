package solve_test

import (
	"testing"

	"homeward/world/road"
	"homeward/world/road/solve"
)

func ask(h *solve.Hinter, horseshoe bool) solve.Hint {
	for h.Ask(horseshoe); ; {
		if hint, done := h.Step(solve.FrameNodes); done {
			return hint
		}
	}
}

func run(g *road.Game, ticks int) {
	for range ticks {
		g.Tick()
	}
}

// obey does as the hints say, a second after each, until the road is whole. It returns the rewinds.
func obey(t *testing.T, g *road.Game, horseshoe bool) (rewinds int) {
	t.Helper()
	h := solve.NewHinter(g)
	for range 100 {
		hint := ask(h, horseshoe)
		run(g, road.TicksPerSecond)
		switch hint.Kind {
		case solve.Whole:
			if err := g.Play(nil, road.Practised); err != nil {
				t.Fatal(err)
			}
			return rewinds
		case solve.Rewind:
			g.RewindTo(hint.Tick)
			rewinds++
		case solve.Wait:
			g.Go()
			run(g, g.Now().ToBeat)
		case solve.Make:
			if err := g.Follow(road.Plan{{Move: hint.Move}}, 0); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Fatal("the hints never end")
	return 0
}

func TestHintsLeadHomeAtEveryPace(t *testing.T) {
	for _, text := range []string{twoRepairs, reuse} {
		for _, pace := range []road.Pace{road.Steady, road.Brisk, road.Relaxed} {
			if rewinds := obey(t, road.NewGame(board(t, text), pace), false); rewinds > 0 {
				t.Errorf("pace %d: %d rewinds on %s", pace, rewinds, text)
			}
		}
	}
}

func TestHintsFetchTheHorseshoeIfAsked(t *testing.T) {
	for _, horseshoe := range []bool{false, true} {
		g := road.NewGame(board(t, shoeAside), road.Steady)
		if obey(t, g, horseshoe); g.Position().Shod() != horseshoe {
			t.Errorf("asked for the horseshoe: %t, got it: %t", horseshoe, !horseshoe)
		}
	}
}

func TestALostCauseIsRewoundNoFurtherThanNeeded(t *testing.T) {
	g := road.NewGame(board(t, "-* -* _ H/. . - ./horse a1 E/hunter a2"), road.Steady)
	g.Go()
	run(g, 2*road.Steady.BeatTicks())
	if got, want := ask(solve.NewHinter(g), false), (solve.Hint{Kind: solve.Rewind, Tick: road.Steady.BeatTicks()}); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	if rewinds := obey(t, g, false); rewinds != 1 {
		t.Errorf("%d rewinds", rewinds)
	}
}

func TestHintsKeepToTheHorseshoeOnceThePlayerIsOnHisWayToIt(t *testing.T) {
	const text = "-* -* -* _ 7 ./. . . |* . ./. . L _ -* H/. . LU . _ ./horse a1 E/hunter c2/tempo 2/par 2/solution e1W c3E/bonus e1W d4E w c4E d4N"
	for made, shod := range []bool{false, false, true, true} {
		level := board(t, text)
		g := road.NewGame(level, road.Steady)
		if err := g.Follow(level.Bonus[:made], road.Practised); err != nil {
			t.Fatal(err)
		}
		if obey(t, g, false); g.Position().Shod() != shod || !g.Stars().Has(road.ParStar) {
			t.Errorf("after %d moves toward the horseshoe, the hints win stars %b", made, g.Stars())
		}
	}
}
