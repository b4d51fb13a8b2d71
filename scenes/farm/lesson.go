package farm

import (
	"homeward/game/input"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// lessons is the jobs that a new player is shown, in order. Each is taught until it has been done once.
var lessons = []farm.Job{farm.Harvest, farm.Till, farm.Sow, farm.Water, farm.Trade, farm.Sleep}

// lesson returns the prompt for the job to learn next, and the spot of the world to point at.
func (s *Scene) lesson() (prompt string, spot grid.Vec, ok bool) {
	for _, job := range lessons {
		if s.farm.Done[job] > 0 {
			continue
		}
		if spot, ok = s.spotFor(job); ok {
			return s.env.Prompt("farm.lesson."+string(job), s.env.KeyName(input.Confirm)), spot, true
		}
	}
	return "", spot, false
}

// spotFor finds the nearest place where a job can be done now.
func (s *Scene) spotFor(job farm.Job) (spot grid.Vec, ok bool) {
	if building := s.farm.Building(job); building != nil {
		return mapview.Footing(view, building.Cells()).Sub(grid.V(0, 10)), job != farm.Trade || s.farm.SpareValue() > 0
	}
	hunter := view.Centre(s.farm.Hunter.Cell)
	for cell, tile := range s.farm.Map.All() {
		if tile.Ground != farm.Field || cell == s.farm.Hunter.Cell {
			continue
		}
		offered, err := s.farm.JobAt(cell)
		if at := view.Centre(cell); offered == job && err == nil && (!ok || at.Sub(hunter).Len() < spot.Sub(hunter).Len()) {
			spot, ok = at, true
		}
	}
	return spot, ok
}
