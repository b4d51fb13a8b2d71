package main

import (
	"fmt"
	"slices"
	"time"

	"homeward/world"
	"homeward/world/road"
	"homeward/world/road/generate"
	"homeward/world/road/solve"
)

// roadSpec spreads the seeds over every difficulty and over mixes of terrain.
func roadSpec(seed uint64) generate.Spec {
	r := world.NewRand(seed)
	return generate.Spec{
		ID: fmt.Sprint("seed-", seed), Seed: r.Uint64(), Horseshoe: true,
		Difficulty: 1 + int((seed+generate.MaxDifficulty-1)%generate.MaxDifficulty),
		Terrain:    generate.Terrain{Woods: r.IntN(80), Hills: r.IntN(60), Water: r.IntN(60)},
	}
}

// generateBoards makes a board for each seed and wins it by following hints, then asks for hints
// all along a second board that the solver had no part in choosing.
func generateBoards(t *trial) {
	var all hintTally
	var making []time.Duration
	inRange, proven := 0, 0
	t.printf("\nseed\tdifficulty\tboard\tpar\tproven\tbonus\tmade in\tmoves by hints\tmid-game hints")
	for seed := range t.seeds.all() {
		spec, began := roadSpec(seed), time.Now()
		level := generate.Level(spec)
		took := time.Since(began)
		making = append(making, took)
		if least, most := spec.ParRange(); level.Par() >= least && level.Par() <= most {
			inRange++
		}
		if level.Proven {
			proven++
		}
		moves, err := 0, level.Verify()
		if err == nil {
			moves, err = followHints(level)
		}
		t.check(fmt.Sprint("seed ", seed), err)
		before := all
		spec.Seed++
		all.sample(generate.Draft(spec), world.NewRand(seed))
		size := level.Start.Bounds().Size()
		t.printf("%d\t%d\t%dx%d\t%d\t%t\t%d\t%s\t%d\t%d of %d", seed, spec.Difficulty, size.X, size.Y, level.Par(), level.Proven,
			len(level.Bonus), took.Round(time.Millisecond), moves, all.answered-before.answered, len(all.times)-len(before.times))
	}
	t.printf("\nboards: %d, par in range: %d, par proven: %d, time: %s", len(making), inRange, proven, spread(making))
	all.report(t)
}

// spread describes a list of times that is not empty.
func spread(times []time.Duration) string {
	slices.Sort(times)
	at := func(percent int) time.Duration { return times[(len(times)-1)*percent/100].Round(10 * time.Microsecond) }
	return fmt.Sprintf("median %s, 95%% within %s, longest %s", at(50), at(95), at(100))
}

// unsolved returns a level without its plans, so that a hinter has to search.
func unsolved(level *road.Level) *road.Level {
	return &road.Level{ID: level.ID, Start: level.Start, Tempo: level.Tempo}
}

func ask(hinter *solve.Hinter) solve.Hint {
	for hinter.Ask(false); ; {
		if hint, done := hinter.Step(solve.FrameNodes); done {
			return hint
		}
	}
}

// followHints plays a level by doing what each hint says, and returns the moves that took.
func followHints(level *road.Level) (int, error) {
	g := road.NewGame(level, road.Steady)
	hinter := solve.NewHinter(g)
	for range 200 {
		switch hint := ask(hinter); hint.Kind {
		case solve.Whole:
			return g.Moves(), g.Play(nil, level.Tempo)
		case solve.Rewind:
			return 0, fmt.Errorf("no hint after %d moves made by hints", g.Moves())
		case solve.Wait:
			g.Go()
			for range g.Now().ToBeat {
				g.Tick()
			}
		case solve.Make:
			if err := g.Do(hint.Move); err != nil {
				return 0, fmt.Errorf("hint %s: %w", hint.Move, err)
			}
			for g.Busy() {
				g.Tick()
			}
		}
	}
	return 0, fmt.Errorf("the hints go round in circles after %d moves", g.Moves())
}
