package farm

import (
	"cmp"
	"math"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Round is Work, and goes on to the nearest cells that call for the same. For a chore of the field,
// count is the plots to work in all. For gathering, chopping and breaking it is the goods to get.
func (s *Scene) Round(cell grid.Cell, count int) {
	job, err := s.farm.JobAt(cell)
	if s.Work(cell); err != nil {
		return
	}
	var rest []grid.Cell
	switch job {
	case farm.Till, farm.Sow, farm.Water, farm.Harvest:
		// One stroke does for the whole of a giant.
		rest = slices.DeleteFunc(s.callingFor(job), func(at grid.Cell) bool { return s.farm.Map.At(at).Plot.Plants() == 0 || at.In(s.farm.Plant(cell)) })
	case farm.Gather, farm.Chop, farm.Mine:
		rest = s.holding(job, s.itemOn(cell))
	}
	rest = slices.DeleteFunc(rest, func(at grid.Cell) bool { return at == cell })
	s.queueRound(job, cell, rest, count-s.worth(cell))
}

// Sow has the seed in hand sown on so many plots, tilling them if need be. It reports whether there were any.
func (s *Scene) Sow(plots int) bool {
	if orders := s.farm.Hunter.Orders; len(orders) > 0 && orders[0].Job == farm.Sow {
		// A second press must not sow as many again.
		return true
	}
	s.watch()
	return s.queueRound(farm.Sow, s.farm.Hunter.Cell, append(s.callingFor(farm.Sow), s.callingFor(farm.Till)...), plots) < plots
}

// queueRound queues a chore on cells until they are worth count, and returns how much of count is left.
// It takes the least laborious first, and of those the nearest to the one before.
func (s *Scene) queueRound(chore farm.Job, at grid.Cell, cells []grid.Cell, count int) (left int) {
	labour := map[grid.Cell]int{}
	if chore == farm.Till || chore == farm.Sow {
		for _, cell := range cells {
			labour[cell] = s.labourOf(cell)
		}
	}
	for count > 0 && len(cells) > 0 {
		next := slices.MinFunc(cells, func(a, b grid.Cell) int {
			return cmp.Or(labour[a]-labour[b], pathfind.Four.Distance(at, a)-pathfind.Four.Distance(at, b))
		})
		cells = slices.DeleteFunc(cells, func(cell grid.Cell) bool { return cell == next })
		// One that is out of reach is passed over. One that an earlier press has queued counts.
		if slices.Contains(s.farm.Hunter.Orders, farm.Order{Cell: next, Job: chore}) || s.host.Queue(next, chore) == nil {
			at, count = next, count-s.worth(next)
		}
	}
	return count
}

// labourOf ranks a plot for the seed in hand: a night's wait counts for more than watering it every day,
// that for more than tilling it once, and that for more than walking to one that lies apart.
func (s *Scene) labourOf(cell grid.Cell) (labour int) {
	const walking, tilling, watering, waiting = 1, 2, 4, 8
	labour = -waiting * s.prospect(cell).Nights
	if !s.farm.BesidePlots(cell) {
		labour += walking
	}
	if !s.farm.Map.At(cell).Plot.Tilled {
		labour += tilling
	}
	if crop := s.farm.Rules.Entry(s.farm.Sowing).Crop; (crop == nil || !crop.Hardy) && !s.farm.Sprinkled(cell) {
		labour += watering
	}
	return labour
}

// worth returns how much a cell counts for in a Round.
func (s *Scene) worth(cell grid.Cell) int {
	return max(1, s.farm.Rules.Debris[s.farm.Map.At(cell).Debris].Count)
}

// callingFor returns the cells where a job can be done now.
func (s *Scene) callingFor(job farm.Job) (cells []grid.Cell) {
	for cell := range s.farm.Map.All() {
		if offered, err := s.farm.JobAt(cell); offered == job && err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

// holding returns the cells that call for a job and have an item.
func (s *Scene) holding(job farm.Job, item farm.Item) []grid.Cell {
	return slices.DeleteFunc(s.callingFor(job), func(at grid.Cell) bool { return s.itemOn(at) != item })
}

// workNearest starts a Round at the closest cell that calls for a job and has an item, if there is one.
func (s *Scene) workNearest(job farm.Job, item farm.Item, count int) (ok bool) {
	var nearest grid.Cell
	least := math.MaxInt
	for _, cell := range s.holding(job, item) {
		if _, cost, found := s.farm.Map.Approach(nil, s.farm.Hunter.Cell, world.Area(cell)); found && cost < least {
			nearest, least, ok = cell, cost, true
		}
	}
	if ok {
		s.Round(nearest, count)
	}
	return ok
}

// itemOn returns the crop or fixture on a cell, or what clearing it gives.
func (s *Scene) itemOn(cell grid.Cell) farm.Item {
	tile := s.farm.Map.At(cell)
	switch {
	case tile.Plot.Crop != nil:
		return tile.Plot.Crop.ID
	case tile.Fixture != nil:
		return tile.Fixture.ID
	}
	return cmp.Or(tile.Forage, s.farm.Rules.Debris[tile.Debris].Gives)
}
