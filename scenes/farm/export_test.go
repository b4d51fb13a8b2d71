package farm

import (
	"homeward/game/gfx"
	"homeward/world/farm"
	"homeward/world/grid"
)

// Aim returns the cell that a press would act on.
func (s *Scene) Aim() grid.Cell { return s.control.aim.cell }

// Mended returns the pairs of stops that the train's map joins.
func (s *Scene) Mended() (pairs [][2]int) {
	_, mended := s.railway()
	for _, rails := range mended {
		pairs = append(pairs, [2]int{rails.from, rails.to})
	}
	return pairs
}

// Bubble returns the middle of the sign over a resident.
func (s *Scene) Bubble(r *farm.Resident) grid.Vec { return gfx.Middle(bubbleOver(s.residentProp(r))) }

// BoardSign returns the middle of the sign over the notice board, and whether there is one.
func (s *Scene) BoardSign() (grid.Vec, bool) {
	board, bubble := s.boardSign()
	return gfx.Middle(bubble), board != nil
}

// Gauge returns how full the bar of daylight is.
func (s *Scene) Gauge() float64 { return s.gauge }

// Game returns the farm that the scene shows.
func (s *Scene) Game() *farm.Game { return s.farm }

// FavourText words a step of a favour.
func (s *Scene) FavourText(f farm.Favour, step string) string { return s.favourText(f, step) }

// Raining reports whether rain is shown.
func (s *Scene) Raining() bool { return s.raining() }
