package world

import (
	"image"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Passable reports whether c is on the map and no wall, whoever stands there.
func (m *Map[T]) Passable(c grid.Cell) bool { return m.search.Cost(c) != pathfind.Wall }

// Open reports whether a search may enter c: it is passable and not blocked.
func (m *Map[T]) Open(c grid.Cell) bool { return m.search.Open(c) }

// SetBlocked makes searches go round c, or stops them doing so. An Occupancy calls it for its occupants.
func (m *Map[T]) SetBlocked(c grid.Cell, blocked bool) { m.search.SetBlocked(c, blocked) }

// Path returns the cells entered on a cheapest path, written over buf; see [pathfind.Grid.Path].
func (m *Map[T]) Path(buf []grid.Cell, from, to grid.Cell) (path []grid.Cell, cost int, ok bool) {
	return m.search.Path(buf, from, to)
}

// StepCost returns what a search pays for one step, or 0 if it would not take it.
func (m *Map[T]) StepCost(from, to grid.Cell) int { return m.search.StepCost(from, to) }

// Trace begins a search that t shows a step at a time; see [pathfind.Trace].
func (m *Map[T]) Trace(t *pathfind.Trace, from, to grid.Cell, method pathfind.Method) {
	t.Begin(m.search, from, to, method)
}

// CanJump reports whether pathfind.JumpPoints can search the map.
func (m *Map[T]) CanJump() bool { return m.search.CanJump() }

// Nearest returns a cheapest path to any of the goals; see [pathfind.Grid.Nearest].
func (m *Map[T]) Nearest(buf []grid.Cell, from grid.Cell, goals []grid.Cell) (path []grid.Cell, cost int, ok bool) {
	return m.search.Nearest(buf, from, goals)
}

// Approach returns a cheapest path to a cell that is one step from a thing and outside it.
// The path is empty if from is such a cell. Use Area for a thing on one cell.
func (m *Map[T]) Approach(buf []grid.Cell, from grid.Cell, thing image.Rectangle) (path []grid.Cell, cost int, ok bool) {
	m.beside = m.beside[:0]
	for c := range grid.Cells(thing) {
		for next := range m.Neighbours(c) {
			if !next.In(thing) {
				m.beside = append(m.beside, next)
			}
		}
	}
	return m.search.Nearest(buf, from, m.beside)
}

// Range returns the cells that cost at most budget to reach; see [pathfind.Grid.Range].
func (m *Map[T]) Range(buf []pathfind.Reach, from grid.Cell, budget int) []pathfind.Reach {
	return m.search.Range(buf, from, budget)
}

// TurnRange returns the cells that a unit can stop on in this turn; see [pathfind.Grid.TurnRange].
func (m *Map[T]) TurnRange(buf []pathfind.Reach, from grid.Cell, movement pathfind.Movement) []pathfind.Reach {
	return m.search.TurnRange(buf, from, movement)
}

// Route returns the soonest route over several turns; see [pathfind.Grid.Route].
func (m *Map[T]) Route(buf []pathfind.Step, from, to grid.Cell, movement pathfind.Movement) (route []pathfind.Step, ok bool) {
	return m.search.Route(buf, from, to, movement)
}

// Region returns the number of c's connected region, or 0 for a wall; see [pathfind.Grid.Region].
func (m *Map[T]) Region(c grid.Cell) int { return m.search.Region(c) }

// Connected reports whether a path would join a and b if nobody stood in the way.
func (m *Map[T]) Connected(a, b grid.Cell) bool { return m.search.Connected(a, b) }
