package road

import (
	"math/bits"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Dir is a side of a cell, or the heading that leaves by it. North is up the screen.
type Dir uint8

// The directions, clockwise. Range over Dirs to visit them all.
const (
	North Dir = iota
	East
	South
	West
	Dirs
)

const dirLetters = "NESW"

func (d Dir) String() string { return dirLetters[d : d+1] }

// Opposite returns the reverse heading.
func (d Dir) Opposite() Dir { return d ^ 2 }

// From returns the neighbour of c in this direction.
func (d Dir) From(c grid.Cell) grid.Cell {
	switch d {
	case North:
		c.Y--
	case East:
		c.X++
	case South:
		c.Y++
	default:
		c.X--
	}
	return c
}

// Toward returns the direction from one cell to its neighbour, or false if they are not neighbours.
func Toward(from, to grid.Cell) (Dir, bool) {
	for d := range Dirs {
		if d.From(from) == to {
			return d, true
		}
	}
	return 0, false
}

// Ground is what a cell is made of.
type Ground uint8

// A road's value has one bit for each of its two gates; the other grounds take values left over.
const (
	Outside  Ground = 0 // beyond the board's edge
	Gap      Ground = 1 // no tile: what tiles slide into
	Grass    Ground = 2
	DeadZone Ground = 4 // safe for the hunter, not for the horse
	Home     Ground = 8 // entered from any side

	RoadNS Ground = 1<<North | 1<<South
	RoadEW Ground = 1<<East | 1<<West
	RoadNE Ground = 1<<North | 1<<East
	RoadES Ground = 1<<East | 1<<South
	RoadSW Ground = 1<<South | 1<<West
	RoadNW Ground = 1<<North | 1<<West
)

// Joining returns the road whose gates are on two different sides.
func Joining(a, b Dir) Ground { return 1<<a | 1<<b }

// IsRoad reports whether g is one of the six roads.
func (g Ground) IsRoad() bool { return g&(g-1) != 0 }

// Through returns the gate at the other end of a road, or false if g has no gate on that side.
func (g Ground) Through(gate Dir) (Dir, bool) {
	if !g.IsRoad() || g&(1<<gate) == 0 {
		return 0, false
	}
	return Dir(bits.TrailingZeros8(uint8(g &^ (1 << gate)))), true
}

// Thing is what stands or lies on a tile, and travels with it.
type Thing uint8

// Tree and Boulder are obstacles. Axe, Pick, Carrot and Bone are items, carried one at a time.
const (
	Nothing Thing = iota
	Tree
	Boulder
	Axe       // fells trees, any number
	Pick      // breaks boulders, any number
	Carrot    // halts the horse for one beat, while the wolves step on
	Bone      // a wolf runs off with it for good
	Horseshoe // the third star, collected by the horse
)

// String returns a stable name, fit for sprite and catalogue keys.
func (t Thing) String() string {
	return [...]string{"nothing", "tree", "boulder", "axe", "pick", "carrot", "bone", "horseshoe"}[t]
}

// IsObstacle reports whether t bars hunter, horse and wolves.
func (t Thing) IsObstacle() bool { return t == Tree || t == Boulder }

// IsItem reports whether the hunter can carry t.
func (t Thing) IsItem() bool { return t >= Axe && t <= Bone }

// Tool returns the item that clears an obstacle.
func (t Thing) Tool() Thing {
	if t == Tree {
		return Axe
	}
	return Pick
}

// Tile is a cell's ground, its thing and whether it is pinned, in one byte so that a search can
// copy whole boards cheaply.
type Tile uint8

const (
	groundMask Tile = 0x0f
	pinnedBit  Tile = 0x10
	thingShift      = 5
)

// Tile returns a loose, bare tile of this ground.
func (g Ground) Tile() Tile { return Tile(g) }

// Ground returns what the tile is made of.
func (t Tile) Ground() Ground { return Ground(t & groundMask) }

// Thing returns what is on the tile.
func (t Tile) Thing() Thing { return Thing(t >> thingShift) }

// Pinned reports whether the tile is staked down.
func (t Tile) Pinned() bool { return t&pinnedBit != 0 }

// Loose reports whether the tile is of a kind that slides: neither pinned nor home, nor a gap.
func (t Tile) Loose() bool { return t.Ground() > Gap && t.Ground() != Home && !t.Pinned() }

// With returns the tile with another thing on it.
func (t Tile) With(thing Thing) Tile { return t&(groundMask|pinnedBit) | Tile(thing)<<thingShift }

// Pin returns the tile staked down.
func (t Tile) Pin() Tile { return t | pinnedBit }

// Walkable reports whether the hunter can stand on the tile.
func (t Tile) Walkable() bool { return t.Ground() > Gap && !t.Thing().IsObstacle() }

// Cost prices the hunter's step onto the tile.
func (t Tile) Cost() pathfind.Cost {
	if t.Walkable() {
		return 1
	}
	return pathfind.Wall
}
