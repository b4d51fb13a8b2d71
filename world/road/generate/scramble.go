package generate

import (
	"slices"

	"homeward/world/road"
	"homeward/world/road/solve"
)

const (
	choreMoves   = 2  // take the item and use it
	scrambleTry  = 24 // sequences compared for each beat
	scrambleSkew = 7  // the gauge's price of hauling a tile one cell; a sequence earns it for each slide
)

// scramble plays the game backwards, beat by beat, from a whole road. In each beat it leaves alone
// the road that the horse will have reached, and of many random runs of slides it keeps the one
// that leaves most to mend: plain random slides mostly undo one another or shuffle grass.
func (d *draft) scramble() bool {
	perBeat := 3
	if d.grade.tempo == road.Beginner {
		perBeat = 2
	}
	slides := max(d.grade.maxPar+d.grade.maxPar/8+1-choreMoves*len(d.chores), 2)
	gauge := solve.Gauge(&d.pos)
	first := len(d.chores) * choreMoves / perBeat // the chores come first, and take these beats
	for beat := min(first+(slides-1)/perBeat, len(d.route)-2); beat >= first; beat-- {
		var fixed road.CellSet
		for _, c := range d.route[:beat+1] {
			fixed = fixed.With(c)
		}
		best, bestScore := *d, -1
		for range scrambleTry {
			try := *d
			try.moves = slices.Clone(d.moves)
			try.unslide(min(perBeat, slides-len(d.moves)), fixed)
			if score := gauge(&try.pos) + scrambleSkew*len(try.moves); score > bestScore {
				best, bestScore = try, score
			}
		}
		*d = best
	}
	return len(d.moves) > 0
}

// unslide makes up to so many random slides, and puts their reverses before the moves that win.
func (d *draft) unslide(count int, fixed road.CellSet) {
	var options []road.Option
	for range count {
		options = slices.DeleteFunc(d.pos.Options(options), func(o road.Option) bool {
			return fixed.Has(o.Cell) || len(d.moves) > 0 && o.Move == d.moves[0]
		})
		if len(options) == 0 {
			return
		}
		m := options[d.rand.IntN(len(options))].Move
		d.pos.Apply(m)
		d.moves = slices.Insert(d.moves, 0, m.Reverse())
	}
}
