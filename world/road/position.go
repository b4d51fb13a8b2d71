package road

import (
	"image"
	"iter"
	"math/bits"

	"homeward/world/grid"
)

// The limits of a board. It fits a phone's screen, and a set of its cells fits one word.
const (
	MaxWidth  = 10
	MaxHeight = 6
	MaxWolves = 4
)

// spot is a cell's index, row by row.
type spot uint8

// nowhere stands for every cell beyond the largest board. Its tile is always Outside.
const nowhere spot = 63

func spotOf(c grid.Cell) spot {
	if uint(c.X) >= MaxWidth || uint(c.Y) >= MaxHeight {
		return nowhere
	}
	return spot(c.Y*MaxWidth + c.X)
}

func (s spot) cell() grid.Cell { return grid.Cell{X: int(s % MaxWidth), Y: int(s / MaxWidth)} }

func (s spot) beyond(d Dir) spot { return spotOf(d.From(s.cell())) }

// CellSet is a set of a board's cells.
type CellSet uint64

const (
	allCells    CellSet = 1<<(MaxWidth*MaxHeight) - 1
	firstColumn         = allCells / (1<<MaxWidth - 1)
	lastColumn          = firstColumn << (MaxWidth - 1)
)

func (s spot) set() CellSet { return 1 << s & allCells }

// Has reports whether c is in the set.
func (s CellSet) Has(c grid.Cell) bool { return s&spotOf(c).set() != 0 }

// With returns the set with c added.
func (s CellSet) With(c grid.Cell) CellSet { return s | spotOf(c).set() }

// grown returns the set and its neighbours.
func (s CellSet) grown() CellSet {
	return (s | s&^lastColumn<<1 | s&^firstColumn>>1 | s<<MaxWidth | s>>MaxWidth) & allCells
}

func (s CellSet) first() spot { return spot(bits.TrailingZeros64(uint64(s))) }

// walker is the horse or a wolf.
type walker struct {
	at      spot
	heading Dir
}

// Position is a board at one instant. It is a plain value: copy it to try something, compare it with ==.
type Position struct {
	tiles         [nowhere + 1]Tile
	floor         CellSet // the walkable cells
	wolves        [MaxWolves]walker
	horse         walker // heading is the gate it will leave by
	hunter        spot
	carried       Thing
	halts         uint8 // beats the horse will sit out, one for each carrot
	shod          bool
	pack          uint8 // wolves placed; one that has left is nowhere
	width, height uint8
}

// NewPosition returns a board of grass, cut to the size limits.
func NewPosition(width, height int) Position {
	p := Position{width: uint8(min(width, MaxWidth)), height: uint8(min(height, MaxHeight))}
	for c := range grid.Cells(p.Bounds()) {
		p.Set(c, Grass.Tile())
	}
	return p
}

// Bounds returns the board's cells. The top left one, (0,0), is written a1.
func (p *Position) Bounds() image.Rectangle { return image.Rect(0, 0, int(p.width), int(p.height)) }

// At returns the tile at c; beyond the board its ground is Outside.
func (p *Position) At(c grid.Cell) Tile { return p.tiles[spotOf(c)] }

// Find returns the first cell whose tile passes a test.
func (p *Position) Find(test func(Tile) bool) (grid.Cell, bool) {
	for c := range grid.Cells(p.Bounds()) {
		if test(p.At(c)) {
			return c, true
		}
	}
	return grid.Cell{}, false
}

// Horseshoe returns where the horseshoe lies, unless it is collected or the board has none.
func (p *Position) Horseshoe() (grid.Cell, bool) {
	return p.Find(func(t Tile) bool { return t.Thing() == Horseshoe })
}

// Shod reports whether the horse has collected the horseshoe.
func (p *Position) Shod() bool { return p.shod }

// Horse returns the horse's cell and the gate it will leave by.
func (p *Position) Horse() (grid.Cell, Dir) { return p.horse.at.cell(), p.horse.heading }

// Halts returns how many beats the horse will sit out over its carrots.
func (p *Position) Halts() int { return int(p.halts) }

// Hunter returns the hunter's cell.
func (p *Position) Hunter() grid.Cell { return p.hunter.cell() }

// Carried returns the hunter's item, or Nothing.
func (p *Position) Carried() Thing { return p.carried }

// Wolves yields the cell and heading of each wolf still on the board.
func (p *Position) Wolves() iter.Seq2[grid.Cell, Dir] {
	return func(yield func(grid.Cell, Dir) bool) {
		for _, w := range p.wolves[:p.pack] {
			if w.at != nowhere && !yield(w.at.cell(), w.heading) {
				return
			}
		}
	}
}

// wolfOn returns the index of a wolf on s, or -1.
func (p *Position) wolfOn(s spot) int {
	for i, w := range p.wolves[:p.pack] {
		if w.at == s && s != nowhere {
			return i
		}
	}
	return -1
}

// Reach returns the cells that the hunter can walk to.
func (p *Position) Reach() CellSet {
	reach := p.hunter.set()
	for last := CellSet(0); reach != last; {
		last, reach = reach, reach.grown()&p.floor
	}
	return reach
}

// nearest returns the goal that the hunter reaches in the fewest steps. A tie goes to the first
// in reading order, so the choice does not change while he walks there.
func (p *Position) nearest(goals CellSet) (s spot, steps int, ok bool) {
	for reach, last := p.hunter.set(), CellSet(0); reach != last; steps++ {
		if found := reach & goals; found != 0 {
			return found.first(), steps, true
		}
		last, reach = reach, reach.grown()&p.floor
	}
	return nowhere, 0, false
}

// Hash returns 64 bits that tell positions of one level apart, the same on every machine.
func (p *Position) Hash() uint64 {
	mix := func(hash, word uint64) uint64 {
		hash = (hash ^ word) * 0x9e3779b97f4a7c15
		return (hash ^ hash>>32) * 0xbf58476d1ce4e5b9
	}
	code := func(w walker) uint64 { return uint64(w.at)<<2 | uint64(w.heading) }
	actors := uint64(p.halts)<<24 | uint64(p.carried)<<16 | uint64(p.hunter)<<8 | code(p.horse)
	for _, w := range p.wolves {
		actors = actors<<8 | code(w)
	}
	hash := mix(0, actors)
	for i := 0; i < int(p.height)*MaxWidth; i += 8 {
		t := (*[8]Tile)(p.tiles[i:])
		word := uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
			uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
		hash = mix(bits.RotateLeft64(hash, 29), word)
	}
	return hash ^ hash>>31
}

// Set replaces a tile; beyond the board it does nothing. Like the Place methods it serves to build
// a board and obeys no rule: call Validate when the board is complete.
func (p *Position) Set(c grid.Cell, t Tile) {
	if c.In(p.Bounds()) {
		p.put(spotOf(c), t)
	}
}

func (p *Position) put(s spot, t Tile) {
	p.tiles[s] = t
	p.floor &^= s.set()
	if t.Walkable() {
		p.floor |= s.set()
	}
}

// PlaceHorse puts the horse on c, bound for the gate on one side.
func (p *Position) PlaceHorse(c grid.Cell, exit Dir) { p.horse = walker{spotOf(c), exit} }

// PlaceHunter puts the hunter on c.
func (p *Position) PlaceHunter(c grid.Cell) { p.hunter = spotOf(c) }

// PlaceWolf adds a wolf, or returns false if the board has MaxWolves already.
func (p *Position) PlaceWolf(c grid.Cell, heading Dir) bool {
	if p.pack == MaxWolves {
		return false
	}
	p.wolves[p.pack] = walker{spotOf(c), heading}
	p.pack++
	return true
}
