package yard

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Heading returns the one of the Ways that is nearest to a direction, and how far the direction goes along it.
func Heading(direction grid.Cell) (way grid.Cell, distance int) {
	for _, w := range Ways {
		if along := w.X*direction.X + w.Y*direction.Y; along > distance {
			way, distance = w, along
		}
	}
	return way, distance
}

// Paced reports whether each move takes the hunter one cell at most, so that a line can be traced.
func (g Game) Paced() bool { return g != Ice && g != Lilies }

// Shoved reports whether pieces move only when the hunter walks into them.
func (g Game) Shoved() bool { return g == Sacks || g == Logs }

// Route returns the steps that a press on a cell asks for: a walk there or, if there is none, one move that way.
// So a sack or a log is shoved only by a press on it from its side, or on a cell that he cannot walk to.
func (p *Play) Route(to grid.Cell) []grid.Cell {
	if walk := p.stroll(to); walk != nil && p.Game.Paced() {
		return walk
	}
	way, distance := Heading(to.Sub(p.Hunter))
	return slices.Repeat([]grid.Cell{way}, min(distance, 1))
}

// footing returns the cells that he can walk over, as things stand.
func (p *Play) footing() Cells {
	switch p.Game {
	case Sacks:
		return p.floor() &^ p.Pieces
	case Logs, Embers:
		return p.floor() &^ p.Pieces &^ p.Marks
	case Salt:
		return p.Pieces
	default:
		return p.floor()
	}
}

// stroll returns a shortest walk to a cell, or to the side of a sack or a log on it. It is nil if there is none.
func (p *Play) stroll(to grid.Cell) (walk []grid.Cell) {
	land, goals := pathfind.New(MaxWidth, MaxHeight, pathfind.Four), []grid.Cell{to}
	for at := range (p.footing() | only(p.Hunter)).All() {
		land.SetCost(at, 1)
	}
	if p.Game.Shoved() && p.Pieces.Has(to) {
		goals = slices.Collect(pathfind.Four.Neighbours(to))
	}
	path, _, _ := land.Nearest(nil, p.Hunter, goals)
	at := p.Hunter
	for _, next := range path {
		walk, at = append(walk, next.Sub(at)), next
	}
	return walk
}
