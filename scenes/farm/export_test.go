package farm

import (
	"homeward/world/farm"
	"homeward/world/grid"
)

// Aim returns the cell that a press would act on.
func (s *Scene) Aim() grid.Cell { return s.control.aim.cell }

// MendedLegs returns how many legs of the train's map are drawn whole.
func (s *Scene) MendedLegs() int { return s.mendedLegs() }

// Game returns the farm that the scene shows.
func (s *Scene) Game() *farm.Game { return s.farm }
