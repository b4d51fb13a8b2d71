package yard

import "homeward/world/grid"

// Game is a set of rules. Its value is a stable id.
type Game string

// The games, with what their pieces and marks are.
const (
	// Sacks are pushed, one at a time, until each pallet has one.
	Sacks Game = "sacks"
	// Logs are kicked, and roll until something stops them or they drop into a pool.
	Logs Game = "logs"
	// Salt is raked off every cell, and a raked cell is not trodden again.
	Salt Game = "salt"
	// Mirage copies the hunter's steps with left and right swapped, until each of them stands on a well.
	Mirage Game = "mirage"
	// Lilies are pads that throw him as far as their number, to pick every lotus.
	Lilies Game = "lilies"
	// Embers take a step towards him for each of his, until all have fallen into troughs.
	Embers Game = "embers"
	// Ice slides him to a wall or onto snow, over every crystal.
	Ice Game = "ice"
)

// Ways are the four moves.
var Ways = [...]grid.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// Refusal says why a move cannot be made. Its value is a stable id.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	Blocked Refusal = "blocked"
	Wedged  Refusal = "wedged"
	Raked   Refusal = "raked"
	NoPad   Refusal = "no-pad"
	TooHot  Refusal = "too-hot"
)

// Shift is what a move does to one piece.
type Shift struct {
	From, To grid.Cell
	// Gone is set if the piece leaves the board there.
	Gone bool
}

// Move is a step and what came of it.
type Move struct {
	Way grid.Cell
	// From is where the hunter stood, and State how things stand now.
	From grid.Cell
	State
	Shifts []Shift
}

func (m *Move) shift(s Shift) {
	if m.Pieces &^= only(s.From); !s.Gone {
		m.Pieces |= only(s.To)
	}
	m.Shifts = append(m.Shifts, s)
}

// pick takes the piece, if there is one, that the hunter has come upon.
func (m *Move) pick() {
	if m.Pieces.Has(m.Hunter) {
		m.shift(Shift{m.Hunter, m.Hunter, true})
	}
}

// walk steps onto a cell of a set.
func (m *Move) walk(open Cells) error {
	if !open.Has(m.Hunter.Add(m.Way)) {
		return Blocked
	}
	m.Hunter = m.Hunter.Add(m.Way)
	return nil
}

var moves = map[Game]func(*Board, *Move) error{
	Sacks: (*Board).push, Logs: (*Board).kick, Salt: (*Board).rake, Mirage: (*Board).mirror,
	Lilies: (*Board).leap, Embers: (*Board).lure, Ice: (*Board).slide,
}

// Move works out a step along one of the Ways. With a Refusal, the Move means nothing.
func (b *Board) Move(s State, way grid.Cell) (Move, error) {
	m := Move{Way: way, From: s.Hunter, State: s}
	err := moves[b.Game](b, &m)
	return m, err
}

func (b *Board) push(m *Move) error {
	if sack := m.Hunter.Add(m.Way); m.Pieces.Has(sack) {
		if !(b.floor() &^ m.Pieces).Has(sack.Add(m.Way)) {
			return Wedged
		}
		m.shift(Shift{From: sack, To: sack.Add(m.Way)})
	}
	return m.walk(b.floor())
}

func (b *Board) kick(m *Move) error {
	log := m.Hunter.Add(m.Way)
	if !m.Pieces.Has(log) {
		return m.walk(b.floor() &^ b.Marks)
	}
	rest := b.glide(log, m.Way, b.floor()&^m.Pieces)
	if rest == log {
		return Wedged
	}
	m.shift(Shift{log, rest, b.Marks.Has(rest)})
	return nil
}

// glide returns where something comes to rest that goes on over open cells until it is on a mark.
func (b *Board) glide(at, way grid.Cell, open Cells) grid.Cell {
	for open.Has(at.Add(way)) {
		if at = at.Add(way); b.Marks.Has(at) {
			break
		}
	}
	return at
}

func (b *Board) rake(m *Move) error {
	if (b.floor() &^ m.Pieces).Has(m.Hunter.Add(m.Way)) {
		return Raked
	}
	err := m.walk(m.Pieces)
	m.pick()
	return err
}

// mirror lets either of the two move while the other is stopped, which is how they are brought out of step.
func (b *Board) mirror(m *Move) error {
	err, mirage := m.walk(b.floor()), m.Pieces.first()
	if to := mirage.Add(grid.Cell{X: -m.Way.X, Y: m.Way.Y}); b.floor().Has(to) {
		m.shift(Shift{From: mirage, To: to})
		return nil
	}
	return err
}

func (b *Board) leap(m *Move) error {
	if m.Hunter = m.Hunter.Add(m.Way.Mul(b.Leap(m.Hunter))); !b.Marks.Has(m.Hunter) {
		return NoPad
	}
	m.pick()
	return nil
}

// lure refuses a step that would end beside an ember. The others follow in reading order.
func (b *Board) lure(m *Move) error {
	if err := m.walk(b.floor() &^ b.Marks &^ m.Pieces); err != nil {
		return err
	}
	for ember := range m.Pieces.All() {
		to := towards(ember, m.Hunter, b.floor()&^m.Pieces)
		if to == m.Hunter {
			return TooHot
		}
		if to != ember {
			m.shift(Shift{ember, to, b.Marks.Has(to)})
		}
	}
	return nil
}

// towards returns an ember's next cell: across if that brings it nearer, or else up or down, or else its own.
func towards(from, to grid.Cell, open Cells) grid.Cell {
	sign := func(n int) int { return max(-1, min(1, n)) }
	for _, step := range [...]grid.Cell{{X: sign(to.X - from.X)}, {Y: sign(to.Y - from.Y)}} {
		if open.Has(from.Add(step)) {
			return from.Add(step)
		}
	}
	return from
}

func (b *Board) slide(m *Move) error {
	rest := b.glide(m.Hunter, m.Way, b.floor())
	if rest == m.Hunter {
		return Blocked
	}
	for m.Hunter != rest {
		m.Hunter = m.Hunter.Add(m.Way)
		m.pick()
	}
	return nil
}
