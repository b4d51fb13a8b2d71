// Package yard is the walking puzzles that the towns play in their yards. Each town has a Game of its own, and in all
// of them a move is one step up, down, left or right.
package yard

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math/bits"
	"strings"

	"homeward/world"
	"homeward/world/grid"
)

// The largest board, which is what a phone shows at a size for fingers.
const (
	MaxWidth  = 7
	MaxHeight = 5
)

var largest = image.Rect(0, 0, MaxWidth, MaxHeight)

// Cells is a set of a board's cells.
type Cells uint64

// only returns the set of one cell, which is empty if no board has that cell.
func only(c grid.Cell) Cells {
	if !c.In(largest) {
		return 0
	}
	return 1 << (c.Y*MaxWidth + c.X)
}

// Has reports whether a cell is in the set.
func (s Cells) Has(c grid.Cell) bool { return s&only(c) != 0 }

// Without returns the set less a cell.
func (s Cells) Without(c grid.Cell) Cells { return s &^ only(c) }

// Len counts the cells.
func (s Cells) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (s Cells) first() grid.Cell {
	i := bits.TrailingZeros64(uint64(s))
	return grid.Cell{X: i % MaxWidth, Y: i / MaxWidth}
}

// State is all that moves change.
type State struct {
	Hunter grid.Cell
	Pieces Cells
}

// Board is one puzzle. What its pieces and marks are is up to its Game.
type Board struct {
	Game Game
	// Ground is every cell of the board, and Walls those that nothing enters.
	Ground, Walls, Marks Cells
	Bounds               image.Rectangle
	Start                State

	// leaps holds the lily pads by their numbers, from 1.
	leaps [3]Cells
}

// Parse reads a board that is drawn as rows of text:
//
//	. floor   # wall    @ hunter   $ piece   x mark   * piece on a mark
//	1 2 3 lily pads     a b c the same with a piece     A B C the same with the hunter
func Parse(game Game, rows []string) (*Board, error) {
	if _, known := moves[game]; !known {
		return nil, fmt.Errorf("unknown game %q", game)
	}
	b, hunters := &Board{Game: game}, 0
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("row %d is not as long as the first", y+1)
		}
		for x, symbol := range row {
			at := grid.Cell{X: x, Y: y}
			if !at.In(largest) {
				return nil, fmt.Errorf("the board is larger than %d by %d", MaxWidth, MaxHeight)
			}
			if !b.lay(at, symbol) {
				return nil, fmt.Errorf("row %d: unknown symbol %q", y+1, symbol)
			}
			if strings.ContainsRune("@ABC", symbol) {
				b.Start.Hunter, hunters = at, hunters+1
			}
		}
	}
	if game == Salt {
		b.Start.Pieces = b.floor() &^ only(b.Start.Hunter)
	}
	switch {
	case hunters != 1:
		return nil, fmt.Errorf("there are %d hunters: want 1", hunters)
	case game == Mirage && b.Start.Pieces.Len() != 1:
		return nil, errors.New("there must be one mirage")
	}
	return b, nil
}

func (b *Board) lay(at grid.Cell, symbol rune) (known bool) {
	const pads = "123abcABC"
	b.Ground, b.Bounds = b.Ground|only(at), b.Bounds.Union(world.Area(at))
	if symbol == '#' {
		b.Walls |= only(at)
	}
	if strings.ContainsRune("x*"+pads, symbol) {
		b.Marks |= only(at)
	}
	if strings.ContainsRune("$*abc", symbol) {
		b.Start.Pieces |= only(at)
	}
	if i := strings.IndexRune(pads, symbol); i >= 0 {
		b.leaps[i%len(b.leaps)] |= only(at)
	}
	return strings.ContainsRune(".#@$x*"+pads, symbol)
}

func (b *Board) floor() Cells { return b.Ground &^ b.Walls }

// Leap returns the number on a lily pad, or 0 for any other cell.
func (b *Board) Leap(at grid.Cell) int {
	for i, pads := range b.leaps {
		if pads.Has(at) {
			return i + 1
		}
	}
	return 0
}

// Left counts what remains to be done. The board is won at 0.
func (b *Board) Left(s State) int {
	switch b.Game {
	case Sacks:
		return (b.Marks &^ s.Pieces).Len()
	case Mirage:
		return (b.Marks &^ s.Pieces &^ only(s.Hunter)).Len()
	default:
		return s.Pieces.Len()
	}
}
