package yard

import (
	"slices"

	"homeward/world/grid"
)

// Play is a board in play.
type Play struct {
	*Board
	State
	// Moves holds those that led here.
	Moves []Move

	chart Chart
	// cornered is set while no step can be taken.
	cornered bool
}

// NewPlay returns a board at its start.
func NewPlay(b *Board) *Play { return &Play{Board: b, State: b.Start, chart: b.Chart()} }

// Won reports whether nothing is left to do.
func (p *Play) Won() bool { return p.Left(p.State) == 0 }

// Step makes a move along one of the Ways, or returns the Refusal.
func (p *Play) Step(way grid.Cell) error {
	if p.Won() || !slices.Contains(Ways[:], way) {
		return Blocked
	}
	m, err := p.Move(p.State, way)
	if err == nil {
		p.State, p.Moves = m.State, append(p.Moves, m)
		p.cornered = !p.Won() && !slices.ContainsFunc(Ways[:], p.May)
	}
	return err
}

// Undo takes back so many moves, or all that there are.
func (p *Play) Undo(moves int) {
	p.Moves, p.cornered = p.Moves[:max(0, len(p.Moves)-moves)], p.cornered && moves == 0
	if p.State = p.Start; len(p.Moves) > 0 {
		p.State = p.Moves[len(p.Moves)-1].State
	}
}

// Astray counts the moves since the board could last be won.
func (p *Play) Astray() int {
	if i := slices.IndexFunc(p.Moves, func(m Move) bool { return !p.chart.Winnable(m.State) }); i >= 0 {
		return len(p.Moves) - i
	}
	return 0
}

// Stuck reports whether it is time to say that the board cannot be won from here: at once after a shove
// or when no move is left, and otherwise after a couple more, so that trying each way in turn does not give the answer.
func (p *Play) Stuck() bool {
	grace := 2
	if p.Game.Shoved() {
		grace = 0
	}
	return p.Astray() > grace || p.cornered
}

// May reports whether a step can be taken.
func (p *Play) May(way grid.Cell) bool {
	_, err := p.Move(p.State, way)
	return err == nil
}

// Best returns the first step of a quickest win, unless the board is won or the hunter astray.
func (p *Play) Best() (way grid.Cell, ok bool) {
	for _, way := range Ways {
		if m, err := p.Move(p.State, way); err == nil && p.chart.Winnable(m.State) && p.chart[m.State] < p.chart[p.State] {
			return way, true
		}
	}
	return way, false
}
