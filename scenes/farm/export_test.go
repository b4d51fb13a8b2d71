package farm

import "homeward/world/grid"

// Aim returns the cell that a press would act on.
func (s *Scene) Aim() grid.Cell { return s.control.aim.cell }
