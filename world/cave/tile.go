package cave

import (
	"fmt"
	"slices"
	"strings"

	"homeward/pathfind"
)

// Kind is what a cell is made of.
type Kind uint8

// The kinds of tile.
const (
	Rock Kind = iota
	Air
	// Plank holds up what comes from above. Down drops the hunter through it.
	Plank
	// Spikes stand on the floor and Thorns hang from the roof.
	Spikes
	Thorns
	Lava
	// Crumble gives way soon after it is stood on, and comes back.
	Crumble
	// Rubble breaks under any pick, and Cracked under the great pick.
	Rubble
	Cracked
	// Veil looks like Rock until it is walked into.
	Veil
	// Gate is solid until the room's lever is pulled, or while the guardian fights.
	Gate
	// Steam carries the hunter up.
	Steam
	// Rail is air with a cart's track along its bottom.
	Rail
)

// UnmarshalText reads a kind as room files name it.
func (k *Kind) UnmarshalText(text []byte) error {
	return readName(k, text, "rock air plank spikes thorns lava crumble rubble cracked veil gate steam rail")
}

// Solid reports whether the kind stops bodies from every side.
func (k Kind) Solid() bool {
	return uint(1<<Rock|1<<Crumble|1<<Rubble|1<<Cracked|1<<Gate)>>k&1 != 0
}

// changes reports whether cells of the kind can turn to Air. Those that touch do so together, as a patch.
func (k Kind) changes() bool { return k >= Crumble && k <= Gate }

// Tile is a cell of a room as it was designed, with whatever starts there.
type Tile struct {
	Kind    Kind
	Thing   ThingKind
	Monster MonsterKind
	// patch numbers the cell's patch from 1, or is 0.
	patch uint8
	// gone lets a search through a patch that has opened.
	gone bool
}

// Cost implements world.Tile, for what flies.
func (t Tile) Cost() pathfind.Cost {
	if !t.gone && (t.Kind.Solid() || t.Kind == Lava || t.Kind == Veil) {
		return pathfind.Wall
	}
	return 1
}

// readName sets an enumeration to the place of a word among its names.
func readName[T ~uint8](into *T, text []byte, names string) error {
	i := slices.Index(strings.Fields(names), string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of: %s", text, names)
	}
	*into = T(i)
	return nil
}
