package farm

import "homeward/world/grid"

// Walker is someone who goes from cell to cell.
type Walker struct {
	// Cell is where they stand, or are stepping to from From. At rest the two are equal.
	From, Cell grid.Cell
	// Facing is one step in the direction that they look.
	Facing grid.Cell
	// Path is the cells still to enter after Cell.
	Path []grid.Cell

	// stepTicks is how long a step takes, and ticks how much of this one has passed.
	stepTicks, ticks int
}

func standAt(cell grid.Cell, stepTicks int) Walker {
	return Walker{From: cell, Cell: cell, Facing: grid.Cell{Y: 1}, stepTicks: stepTicks}
}

// Stepping reports whether they are between two cells.
func (w *Walker) Stepping() bool { return w.From != w.Cell }

// Walking reports whether they have yet to arrive.
func (w *Walker) Walking() bool { return w.Stepping() || len(w.Path) > 0 }

// Position returns where they are, in cells.
func (w *Walker) Position() grid.Vec {
	return grid.VecOf(w.From).Lerp(grid.VecOf(w.Cell), float64(w.ticks)/float64(w.stepTicks))
}

// advance moves on by a tick.
func (w *Walker) advance() {
	if !w.Stepping() && len(w.Path) > 0 {
		w.Cell, w.Path = w.Path[0], w.Path[1:]
		w.Facing = w.Cell.Sub(w.From)
	}
	if w.Stepping() {
		if w.ticks++; w.ticks >= w.stepTicks {
			w.From, w.ticks = w.Cell, 0
		}
	}
}

// pace changes how long a step takes, without moving them.
func (w *Walker) pace(stepTicks int) {
	w.ticks, w.stepTicks = w.ticks*stepTicks/w.stepTicks, stepTicks
}

// Running reports whether they are going faster than the hunter walks.
func (w *Walker) Running() bool { return w.Walking() && w.stepTicks < StepTicks }

// follow sets them on a path from Cell. If it begins by going back, they turn round where they are.
func (w *Walker) follow(path []grid.Cell) {
	if w.Stepping() && len(path) > 0 && path[0] == w.From {
		w.From, w.Cell, w.ticks = w.Cell, w.From, w.stepTicks-w.ticks
		w.Facing, path = w.Cell.Sub(w.From), path[1:]
	}
	w.Path = path
}

// face turns them towards a cell, along the axis on which it is further away.
func (w *Walker) face(cell grid.Cell) {
	switch d := cell.Sub(w.Cell); {
	case d.X*d.X > d.Y*d.Y:
		w.Facing = grid.Cell{X: max(-1, min(1, d.X))}
	case d.Y != 0:
		w.Facing = grid.Cell{Y: max(-1, min(1, d.Y))}
	}
}
