package cave

import (
	"homeward/game"
	"homeward/world/grid"
)

// WayOn returns the places of the map's arrows, in tiles of the whole cave.
func (s *Scene) WayOn() (places []grid.Vec) {
	for _, a := range s.wayOn() {
		places = append(places, a.at)
	}
	return places
}

// Curtained reports whether any of the room is blacked out.
func (s *Scene) Curtained() bool {
	open, shown := s.curtain()
	return min(open, shown) < 1
}

// Chart returns the map, as its button does.
func (s *Scene) Chart() game.Scene { return s.chart() }
