package workshop

import (
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

// Walk is the hunter crossing a field at the player's command, paying for each step what the search would.
type Walk struct {
	At, Goal grid.Cell
	Spent    int
	// Cheapest is the least that the way from the start costs, if the goal is Reachable.
	Cheapest  int
	Reachable bool
	// Ahead is the cells that he has been sent through and has yet to enter.
	Ahead []grid.Cell

	land  *world.Map[mapfile.Tile]
	trace pathfind.Trace
}

// Walk puts the hunter on the start. The field must not change while he walks.
func (e *MapEditor) Walk(pass Pass) *Walk {
	w := &Walk{At: e.Ends[Start], Goal: e.Ends[Goal], land: e.Map}
	e.Prepare(&w.trace, pathfind.AStar, pass)
	if w.Reachable = w.search(w.Goal, pass); w.Reachable {
		goal, _ := w.trace.Last()
		w.Cheapest = goal.G
	}
	return w
}

// Prepare builds the tables that searching a new Map with a trace needs, in passes of their own.
func (e *MapEditor) Prepare(t *pathfind.Trace, method pathfind.Method, pass Pass) {
	// A search with no estimate builds about half of them.
	for _, method := range [...]pathfind.Method{pathfind.Dijkstra, method} {
		pass(len(e.Tiles))
		e.Map.Trace(t, e.Ends[Start], e.Ends[Goal], method)
	}
	pass(len(e.Tiles))
}

// search goes step by step, as one call of Path can hold a frame on the largest maps.
func (w *Walk) search(to grid.Cell, pass Pass) (found bool) {
	const stepWork = 40 // what closing a cell counts for
	for w.land.Trace(&w.trace, w.At, to, pathfind.AStar); w.trace.Step(); {
		pass(stepWork)
	}
	return w.trace.Found()
}

// Send gives him the cheapest way to a cell.
func (w *Walk) Send(to grid.Cell, pass Pass) error {
	switch {
	case !w.land.Contains(to):
		return OffTheMap
	case !w.land.Passable(to):
		return InAWall
	case !w.search(to, pass):
		return NoWay
	}
	w.Ahead = w.trace.Way(nil)[1:]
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
