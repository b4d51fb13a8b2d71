package workshop

import (
	"image"
	"math"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
)

// The tiles that can be painted besides mapfile.Floor and mapfile.Wall.
const (
	Sand  mapfile.Tile = '3'
	Water mapfile.Tile = '9'
)

// End is one end of the search.
type End int

// The hunter stands on the Start, and looks for his horse on the Goal.
const (
	Start End = iota
	Goal
)

// Field is a grid map with the two ends of a search on it.
type Field struct {
	Width int
	// Tiles run row by row.
	Tiles []mapfile.Tile
	Ends  [2]grid.Cell
	// Origin is the bottom left corner of the collision file that it came from, if it did.
	Origin image.Point
	// Recipe is the last that was generated. Met is the percentage of walls that it came to if that fell short, or else 0.
	Recipe Recipe
	Met    int
	// Painted counts the cells that have been changed by hand since it was generated or opened.
	Painted int
}

// Bounds returns the rectangle of cells.
func (f *Field) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, len(f.Tiles)/f.Width) }

// Even reports whether every cell that is not a wall costs 1.
func (f *Field) Even() bool {
	return !slices.ContainsFunc(f.Tiles, func(t mapfile.Tile) bool { return t.Cost() > 1 })
}

// fieldOf copies a map's tiles, and puts the ends to the left and right on cells that suits accepts.
func fieldOf(m *world.Map[mapfile.Tile], suits func(grid.Cell) bool) Field {
	size := m.Bounds().Size()
	f := Field{Width: size.X, Tiles: m.Tiles()}
	margin := size.X / 8
	f.Ends[Start] = nearest(m.Bounds(), image.Pt(margin, size.Y/2), suits)
	f.Ends[Goal] = nearest(m.Bounds(), image.Pt(size.X-1-margin, size.Y/2), func(c grid.Cell) bool { return c != f.Ends[Start] && suits(c) })
	return f
}

// nearest returns a cell close to one that suits accepts, or that one itself if it accepts none.
func nearest(bounds image.Rectangle, to grid.Cell, suits func(grid.Cell) bool) grid.Cell {
	best, least := to, math.MaxInt
	for reach := 1; least == math.MaxInt && reach < 2*max(bounds.Dx(), bounds.Dy()); reach *= 2 {
		for c := range grid.Cells(world.Area(to).Inset(-reach).Intersect(bounds)) {
			if d := pathfind.Four.Distance(c, to); d < least && suits(c) {
				best, least = c, d
			}
		}
	}
	return best
}

// MapEditor is a field being worked on. It has no Map until SetMoves is called.
type MapEditor struct {
	// Field and Map share their tiles. Read them freely, and change them through the editor.
	Field
	Map *world.Map[mapfile.Tile]
	history[Field]
}

// SetMoves makes Map anew, for a kind of step.
func (e *MapEditor) SetMoves(moves pathfind.Moves) { e.Map = world.MapOf(e.Width, moves, e.Tiles) }

func (e *MapEditor) change() {
	const historyBytes = 32 << 20
	e.record(func() Field {
		before := e.Field
		before.Tiles = slices.Clone(before.Tiles)
		return before
	}, min(mostSteps, historyBytes/len(e.Tiles)))
}

// Replace takes over another field.
func (e *MapEditor) Replace(f Field) {
	e.change()
	e.show(f)
}

// Swap is Replace as a step of the history by itself.
func (e *MapEditor) Swap(f Field) {
	e.Seal()
	e.Replace(f)
	e.Seal()
}

func (e *MapEditor) show(f Field) {
	e.Field = f
	e.SetMoves(e.Map.Moves())
}

// Undo takes back a step, if there is one.
func (e *MapEditor) Undo() { e.show(e.travel(e.Field, true)) }

// Redo takes a step again, if there is one.
func (e *MapEditor) Redo() { e.show(e.travel(e.Field, false)) }

// Paint puts a tile on a cell, and reports whether that changed its cost.
func (e *MapEditor) Paint(c grid.Cell, tile mapfile.Tile) (changed bool, err error) {
	switch {
	case !e.Map.Contains(c):
		return false, OffTheMap
	case e.Map.At(c).Cost() == tile.Cost():
		return false, nil
	case tile.Cost() == pathfind.Wall && slices.Contains(e.Ends[:], c):
		return false, UnderAFigure
	}
	e.change()
	e.Map.Set(c, tile)
	e.Painted++
	return true, nil
}

// Level turns all that costs more than 1 into floor, as one step of the history.
func (e *MapEditor) Level(pass Pass) {
	level := e.Field
	level.Tiles = slices.Clone(level.Tiles)
	for i, tile := range level.Tiles {
		if tile.Cost() > 1 {
			level.Tiles[i] = mapfile.Floor
		}
	}
	pass(len(e.Tiles))
	e.Swap(level)
}

// Move puts an end on a cell.
func (e *MapEditor) Move(end End, c grid.Cell) error {
	switch {
	case !e.Map.Contains(c):
		return OffTheMap
	case !e.Map.Passable(c):
		return InAWall
	case c == e.Ends[1-end]:
		return UnderAFigure
	case c != e.Ends[end]:
		e.change()
		e.Ends[end] = c
	}
	return nil
}
