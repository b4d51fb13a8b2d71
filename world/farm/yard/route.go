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

// Route returns the steps that a press on a cell asks for. Among sacks and logs he finds his own way there,
// unless it is past one that he stands beside. Where every step counts, he only goes straight.
func (p *Play) Route(to grid.Cell) []grid.Cell {
	way, distance := Heading(to.Sub(p.Hunter))
	straight := to == p.Hunter.Add(way.Mul(distance))
	if shoves := straight && p.Pieces.Has(p.Hunter.Add(way)); p.Game.Shoved() && !shoves {
		if walk := p.stroll(to); walk != nil {
			return walk
		}
	}
	if !straight || !p.Game.Paced() || p.Game == Logs {
		distance = min(distance, 1)
	}
	return slices.Repeat([]grid.Cell{way}, distance)
}

// stroll returns a shortest walk that moves no piece, to a cell or, if a piece is there, to its side. It is nil if there is none.
func (p *Play) stroll(to grid.Cell) (walk []grid.Cell) {
	open := p.floor() &^ p.Pieces
	if p.Game == Logs {
		open &^= p.Marks
	}
	land, goals := pathfind.New(MaxWidth, MaxHeight, pathfind.Four), []grid.Cell{to}
	for at := range open.All() {
		land.SetCost(at, 1)
	}
	if p.Pieces.Has(to) {
		goals = slices.Collect(pathfind.Four.Neighbours(to))
	}
	path, _, _ := land.Nearest(nil, p.Hunter, goals)
	at := p.Hunter
	for _, next := range path {
		walk, at = append(walk, next.Sub(at)), next
	}
	return walk
}
