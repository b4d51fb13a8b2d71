package workshop

import (
	"slices"

	"homeward/world/road"
)

// The limits of a shelf.
const (
	MostLevels  = 60
	LongestName = 24 // characters
)

// Kept is one of the player's own levels.
type Kept struct {
	// Name may be empty.
	Name  string
	Board Board
	// Solution is the solver's best, if it had found one.
	Solution road.Plan
}

// Shelf is the player's own levels, from the oldest.
type Shelf []Kept

// Index returns where a board is on the shelf, or -1.
func (s Shelf) Index(b Board) int {
	return slices.IndexFunc(s, func(k Kept) bool { return k.Board == b })
}

// CanKeep returns why a board cannot be added, or nil.
func (s Shelf) CanKeep(b Board) error {
	switch {
	case s.Index(b) >= 0:
		return KeptAlready
	case len(s) == MostLevels:
		return ShelfFull
	}
	return nil
}

// Keep adds a level.
func (s *Shelf) Keep(k Kept) error {
	if err := s.CanKeep(k.Board); err != nil {
		return err
	}
	*s = append(*s, k)
	return nil
}
