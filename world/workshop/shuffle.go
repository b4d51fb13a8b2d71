package workshop

import (
	"cmp"
	"slices"

	"homeward/world"
	"homeward/world/road"
	"homeward/world/road/solve"
)

// Shuffle makes a few slides, as one step of the history, and returns a plan that wins the new
// board in time. known must win the present one; it is empty if the horse gets home alone. Of many
// random runs of slides it takes the one that leaves most to mend, among those that give the
// horse the longest start.
func (e *BoardEditor) Shuffle(known road.Plan, luck *world.Rand) (road.Plan, error) {
	const runs, mostSlides = 200, 3
	var best road.Plan
	board, gauge := e.Board, solve.Gauge(&e.Position)
	before, hardest, longest, slid := gauge(&e.Position), 0, 0, false
	for run := range runs {
		trial := solve.Problem{Position: e.Position, Pace: road.Steady, Tempo: road.Practised}
		moves := unslide(&trial.Position, 1+run%mostSlides, luck)
		slid = slid || len(moves) > 0
		if trial.Position.At(e.Hunter()).Walkable() {
			trial.Position.PlaceHunter(e.Hunter())
		}
		for _, m := range known {
			moves = append(moves, m.Move)
		}
		plan, wins := trial.Schedule(moves)
		if !wins || len(plan) <= len(known) || trial.Position.Validate() != nil {
			continue
		}
		work, start := gauge(&trial.Position), headStart(trial.Position)
		if work > before && cmp.Or(cmp.Compare(start, longest), cmp.Compare(work, hardest)) > 0 {
			board.Position, best, hardest, longest = trial.Position, plan, work, start
		}
	}
	switch {
	case !slid:
		return nil, NothingSlides
	case best == nil:
		return nil, NoHarder
	}
	e.Seal()
	e.Replace(board)
	e.Seal()
	return best, nil
}

// headStart returns the beats that the horse can walk before a break, up to as many as are comfortable.
func headStart(board road.Position) (beats int) {
	const comfortable = 2
	for beats < comfortable && board.Beat() == road.Underway {
		beats++
	}
	return beats
}

// unslide has the hunter make up to so many random slides, and returns the moves that take them back.
func unslide(board *road.Position, slides int, luck *world.Rand) (back []road.Move) {
	for range slides {
		options := slices.DeleteFunc(board.Options(nil), func(o road.Option) bool {
			return o.Action != road.Slide || len(back) > 0 && o.Move == back[0]
		})
		if len(options) == 0 {
			break
		}
		m := options[luck.IntN(len(options))].Move
		board.Apply(m)
		back = slices.Insert(back, 0, m.Reverse())
	}
	return back
}
