// Package cave holds the rules of the side-view Cave: a hunter who runs, jumps and swings a pick
// through linked rooms. One Input goes in each tick and events come out. All its numbers are
// whole, so the same inputs give the same game on every processor.
//
// A Stage is the room in play, and is cheap to copy. A Game adds what outlasts a room.
// Positions count from the room's top left corner, with y pointing down.
package cave

import (
	"image"

	"homeward/world/grid"
)

// Fix is a length, or a speed for each tick, in 256ths of a pixel.
type Fix int32

const (
	// TicksPerSecond is how often Step is meant to be called.
	TicksPerSecond = 60
	// TilePixels is the side of a tile.
	TilePixels = 16

	// Pixel is the length of a pixel.
	Pixel Fix = 256
	// TileSide is the side of a tile.
	TileSide = TilePixels * Pixel

	tileShift = 12
)

// Px converts to pixels.
func (f Fix) Px() float64 { return float64(f) / float64(Pixel) }

// tile returns the column or row that holds a coordinate.
func (f Fix) tile() int { return int(f >> tileShift) }

func (f Fix) abs() Fix { return max(f, -f) }

// towards moves f by at most step.
func (f Fix) towards(goal, step Fix) Fix { return min(max(goal, f-step), f+step) }

// side returns -1 if f is negative, and otherwise 1.
func (f Fix) side() int {
	if f < 0 {
		return -1
	}
	return 1
}

// edge returns where a column or row begins.
func edge(tile int) Fix { return Fix(tile) * TileSide }

// Vec is a position, a speed or a size.
type Vec struct{ X, Y Fix }

func pixels(x, y Fix) Vec { return Vec{x * Pixel, y * Pixel} }

// Foot returns the middle of a cell's bottom edge, where a body in that cell stands.
func Foot(c grid.Cell) Vec { return Vec{edge(c.X) + TileSide/2, edge(c.Y + 1)} }

func middle(c grid.Cell) Vec { return Foot(c).Sub(Vec{Y: TileSide / 2}) }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Px converts to pixels.
func (v Vec) Px() grid.Vec { return grid.Vec{X: v.X.Px(), Y: v.Y.Px()} }

// Cell returns the cell that holds v.
func (v Vec) Cell() grid.Cell { return grid.Cell{X: v.X.tile(), Y: v.Y.tile()} }

// Box is a rectangle that holds Min and not Max.
type Box struct{ Min, Max Vec }

// Overlaps reports whether two boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// Grown returns the box with a margin on every side.
func (b Box) Grown(by Fix) Box { return Box{b.Min.Sub(Vec{by, by}), b.Max.Add(Vec{by, by})} }

// Cells returns the cells that the box overlaps.
func (b Box) Cells() image.Rectangle {
	return image.Rectangle{Min: b.Min.Cell(), Max: b.Max.Sub(Vec{1, 1}).Cell().Add(grid.Cell{X: 1, Y: 1})}
}

// Body is anything with a place in a room.
type Body struct {
	// Pos is the middle of its feet, and Was is where they were a tick ago.
	Pos, Was  Vec
	Vel, Size Vec
}

func bodyAt(pos, size Vec) Body { return Body{Pos: pos, Was: pos, Size: size} }

// Box returns the rectangle that the body fills.
func (b *Body) Box() Box {
	return Box{Vec{b.Pos.X - b.Size.X/2, b.Pos.Y - b.Size.Y}, Vec{b.Pos.X + b.Size.X/2, b.Pos.Y}}
}

// Centre returns the middle of its box.
func (b *Body) Centre() Vec { return Vec{b.Pos.X, b.Pos.Y - b.Size.Y/2} }
