package main

import (
	"fmt"
	"slices"
	"time"

	"homeward/world"
	"homeward/world/road"
	"homeward/world/road/solve"
)

// hintTally counts the winnable mid-game positions that get a move rather than a rewind.
type hintTally struct {
	answered, strayed int
	times             []time.Duration
}

// sample asks for a hint before each move of a draft's own solution, and again after two stray
// slides from there if taking them back still wins in time. So every position is known to be
// winnable, and the hinter is not told how.
func (h *hintTally) sample(draft *road.Level, r *world.Rand) {
	for made := range draft.Solution {
		for _, strays := range []int{0, 2} {
			g := road.NewGame(unsolved(draft), road.Steady)
			if g.Follow(draft.Solution[:made], draft.Tempo) != nil || !stray(g, strays, draft.Solution[made:], r) {
				continue
			}
			began := time.Now()
			if ask(solve.NewHinter(g)).Kind != solve.Rewind {
				h.answered++
			}
			h.times = append(h.times, time.Since(began))
			h.strayed += min(strays, 1)
		}
	}
}

// stray makes random slides, and reports whether the game is then unfinished and can still be won
// by taking them back and playing the rest of the plan.
func stray(g *road.Game, slides int, rest road.Plan, r *world.Rand) bool {
	var way []road.Move
	for _, m := range rest {
		way = append(way, m.Move)
	}
	for range slides {
		options := slices.DeleteFunc(g.Position().Options(nil), func(o road.Option) bool {
			return o.Action != road.Slide || o.Move == way[0]
		})
		if len(options) == 0 {
			return false
		}
		m := options[r.IntN(len(options))].Move
		if g.Follow(road.Plan{{Move: m}}, road.Practised) != nil {
			return false
		}
		way = slices.Insert(way, 0, m.Reverse())
	}
	now := g.Now()
	problem := solve.Problem{Position: now.Position, ToBeat: now.ToBeat, Held: true, Tempo: road.Practised}
	_, wins := problem.Schedule(way)
	return wins && g.Ending().Fate == road.Underway && g.Forecast().Fate != road.Arrived
}

func (h *hintTally) report(t *trial) {
	const leastRate, fairSample = 95, 100
	asked := len(h.times)
	if asked == 0 {
		return
	}
	rate := 100 * float64(h.answered) / float64(asked)
	t.printf("hints: %d of %d positions (%.1f%%), %d of them after stray slides, time: %s", h.answered, asked, rate, h.strayed, spread(h.times))
	if asked >= fairSample {
		var err error
		if rate < leastRate {
			err = fmt.Errorf("%.1f%% is under %d%%", rate, leastRate)
		}
		t.check("hint rate of seeds "+t.seeds.String(), err)
	}
}
