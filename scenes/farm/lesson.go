package farm

import (
	"math"
	"slices"

	"homeward/game/input"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// lessons is the jobs that a new player is shown at home, in order. Each is taught until it has been done once.
var lessons = []farm.Job{farm.Harvest, farm.Till, farm.Sow, farm.Trade, farm.Sleep, farm.Water, farm.Mix, farm.Cast, farm.Chop, farm.Load}

// lesson returns the prompt for the job to learn next, and the spot of the world to point at.
func (s *Scene) lesson() (prompt string, spot grid.Vec, ok bool) {
	if _, obliging := s.favourInHand(); obliging || !s.farm.AtHome() || s.farm.Arranging || s.farm.Hunter.Angling() {
		return "", spot, false
	}
	for _, job := range lessons {
		// The watering that comes with sowing has taught nothing.
		if done := s.farm.Done[job]; done > 0 && (job != farm.Water || done > s.farm.Done[farm.Sow]) || !s.host.Teaches(job) {
			continue
		}
		if spot, ok = s.spotFor(job); ok {
			return s.env.Prompt("farm.lesson."+string(job), s.env.KeyName(input.Confirm)), spot, true
		}
	}
	return "", spot, false
}

// hasYetToSell reports whether the hunter has a crop to spare, and has not been to the shop here.
// One who has been, and has kept his harvest, is not told again.
func (s *Scene) hasYetToSell() bool {
	return slices.ContainsFunc(s.farm.Rules.Items, func(item farm.Item) bool {
		if s.farm.Bag[item] == 0 || s.farm.Rules.Entry(item).Kind != farm.KindCrop {
			return false
		}
		_, been := s.farm.Remembered(s.farm.Town, item)
		return !been && s.farm.Bag[item] > s.farm.Kept(item)
	})
}

// spotFor finds the nearest place where a job can be done now, other than where the hunter hides it.
func (s *Scene) spotFor(job farm.Job) (spot grid.Vec, ok bool) {
	if building := s.farm.Town.Building(job); building != nil {
		return mapview.Footing(view, building.Cells()).Sub(grid.V(0, 10)), job != farm.Trade || s.hasYetToSell()
	}
	if job == farm.Mix {
		cell, nights := s.BestBed()
		return view.Centre(cell), nights > 0
	}
	const hiddenPenalty = 1000
	hunter, nearest := view.Centre(s.farm.Hunter.Cell), math.Inf(1)
	for cell, tile := range s.farm.Map.All() {
		if tile.Ground != farm.Field && tile.Fixture == nil && tile.Fish == "" {
			continue
		}
		if offered, err := s.farm.JobAt(cell); offered != job || err != nil {
			continue
		}
		way := view.Centre(cell).Sub(hunter)
		distance := way.Len()
		if way.X == 0 && way.Y <= 0 {
			distance += hiddenPenalty
		}
		if distance < nearest {
			spot, nearest, ok = view.Centre(cell), distance, true
		}
	}
	return spot, ok
}
