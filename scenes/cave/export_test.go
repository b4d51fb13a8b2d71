package cave

import (
	"image"
	"slices"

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

// TreasureLeft returns the map's label for the room in play.
func (s *Scene) TreasureLeft() string { return s.sketch(s.game.Room.Outline).left }

// Seat returns where the hunter's feet are drawn.
func (s *Scene) Seat() grid.Vec { return s.seat() }

// GlowsAt reports whether the last frame drew glowing scenery over the figures at a place.
func (s *Scene) GlowsAt(at grid.Vec) bool {
	return slices.ContainsFunc(s.painter.glows, func(g glow) bool { return g.scenery && at.Sub(g.at).Round().In(g.sprite.Bounds()) })
}

// GoalPlate returns where the goal is being announced.
func (s *Scene) GoalPlate() image.Rectangle { return s.goal.plate }

// Moves returns the rows of the list of controls.
func (s *Scene) Moves() []string { return s.moves() }

// MarksUnlitCamp reports whether the map shows one in the room in play.
func (s *Scene) MarksUnlitCamp() bool { return s.sketch(s.game.Room.Outline).unlit != nil }

// Scarf returns the way from the scarf's knot to its tip, and whether he has it on.
func (s *Scene) Scarf() (grid.Vec, bool) {
	return s.scarf[len(s.scarf)-1].Sub(s.scarf[0]), s.wearsScarf()
}

// PromptPlate returns where a sign's words were last shown.
func (s *Scene) PromptPlate() image.Rectangle { return s.lesson.plate }

// MapCaption returns the line under the map.
func (s *Scene) MapCaption() string { return s.caption(s.wayOn()) }
