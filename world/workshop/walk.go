package workshop

import (
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

// Walk is the hunter crossing a field at the player's command, paying for each step what the search would.
type Walk struct {
	At, Goal grid.Cell
	Spent    int
	// Ahead is the cells that he has been sent through and has yet to enter.
	Ahead []grid.Cell

	land *world.Map[mapfile.Tile]
}

// Walk puts the hunter on the start. The field must not change while he walks.
func (e *MapEditor) Walk() *Walk { return &Walk{At: e.Ends[Start], Goal: e.Ends[Goal], land: e.Map} }

// Send gives him the cheapest way to a cell.
func (w *Walk) Send(to grid.Cell) error {
	switch {
	case !w.land.Contains(to):
		return OffTheMap
	case !w.land.Passable(to):
		return InAWall
	}
	path, _, ok := w.land.Path(nil, w.At, to)
	if !ok {
		return NoWay
	}
	w.Ahead = path
	return nil
}

// CanStep reports whether he can enter a neighbouring cell, which on a diagonal must cut no corner.
func (w *Walk) CanStep(to grid.Cell) bool { return w.land.StepCost(w.At, to) > 0 }

// Step takes him to a neighbouring cell if he can enter it. Any other than the next one ahead ends his errand.
func (w *Walk) Step(to grid.Cell) {
	if len(w.Ahead) > 0 && w.Ahead[0] == to {
		w.Ahead = w.Ahead[1:]
	} else {
		w.Ahead = nil
	}
	if cost := w.land.StepCost(w.At, to); cost > 0 {
		w.At, w.Spent = to, w.Spent+cost
	}
}
