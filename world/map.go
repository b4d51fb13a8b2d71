// Package world holds what the rules of every scene share: the tile map, who stands where on it,
// and seeded randomness. Nothing here or below knows of the engine or the clock.
package world

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"unicode/utf8"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Tile is what a scene keeps in each cell of its map.
type Tile interface {
	// Cost returns the price of entering the tile, or pathfind.Wall. It depends on the tile alone.
	Cost() pathfind.Cost
}

// Map is a rectangle of tiles that can be searched. Tiles are values: change one with Set.
// Even its searches write to it, so a Map serves one goroutine at a time.
type Map[T Tile] struct {
	tiles  []T
	search *pathfind.Grid
	beside []grid.Cell // scratch for Approach
}

// MapOf returns a map that takes over tiles, which run row by row from (0,0) and fill the last one.
func MapOf[T Tile](width int, moves pathfind.Moves, tiles []T) *Map[T] {
	costs := make([]pathfind.Cost, len(tiles))
	for i, tile := range tiles {
		costs[i] = tile.Cost()
	}
	return &Map[T]{tiles: tiles, search: pathfind.Build(width, len(tiles)/max(width, 1), moves, costs)}
}

// NewMap returns a map filled with one tile.
func NewMap[T Tile](width, height int, moves pathfind.Moves, fill T) *Map[T] {
	return MapOf(width, moves, slices.Repeat([]T{fill}, width*height))
}

// ParseMap builds a map from rows of text, one character to a tile.
func ParseMap[T Tile](rows []string, moves pathfind.Moves, legend map[rune]T) (*Map[T], error) {
	if len(rows) == 0 || rows[0] == "" {
		return nil, errors.New("the map is empty")
	}
	width := utf8.RuneCountInString(rows[0])
	tiles := make([]T, 0, width*len(rows))
	for y, row := range rows {
		symbols := []rune(row)
		if len(symbols) != width {
			return nil, fmt.Errorf("row %d has %d tiles, but the first has %d", y+1, len(symbols), width)
		}
		for x, symbol := range symbols {
			tile, known := legend[symbol]
			if !known {
				return nil, fmt.Errorf("row %d, column %d: unknown tile %q", y+1, x+1, symbol)
			}
			tiles = append(tiles, tile)
		}
	}
	return MapOf(width, moves, tiles), nil
}

// Rows is the inverse of ParseMap.
func (m *Map[T]) Rows(symbol func(T) rune) []string {
	size := m.Bounds().Size()
	rows, row := make([]string, size.Y), make([]rune, size.X)
	for y := range rows {
		for x := range row {
			row[x] = symbol(m.At(image.Pt(x, y)))
		}
		rows[y] = string(row)
	}
	return rows
}

// Clone returns a map of the same tiles, without the blockers.
func (m *Map[T]) Clone() *Map[T] {
	return MapOf(m.Bounds().Dx(), m.Moves(), m.Tiles())
}

// Tiles returns a copy of the tiles, as MapOf takes them.
func (m *Map[T]) Tiles() []T { return slices.Clone(m.tiles) }

// Bounds returns the rectangle of cells.
func (m *Map[T]) Bounds() image.Rectangle { return m.search.Bounds() }

// Moves returns which cells are a step apart.
func (m *Map[T]) Moves() pathfind.Moves { return m.search.Moves() }

// Contains reports whether c is on the map.
func (m *Map[T]) Contains(c grid.Cell) bool { return c.In(m.Bounds()) }

// At returns the tile at c, or the zero tile off the map.
func (m *Map[T]) At(c grid.Cell) (tile T) {
	if m.Contains(c) {
		tile = m.tiles[c.Y*m.Bounds().Dx()+c.X]
	}
	return tile
}

// Set replaces the tile at c; searches see it at once. Off the map it does nothing.
func (m *Map[T]) Set(c grid.Cell, tile T) {
	if m.Contains(c) {
		m.tiles[c.Y*m.Bounds().Dx()+c.X] = tile
		m.search.SetCost(c, tile.Cost())
	}
}

// All yields every cell and its tile, row by row. Set may be called meanwhile.
func (m *Map[T]) All() iter.Seq2[grid.Cell, T] {
	return func(yield func(grid.Cell, T) bool) {
		for c := range grid.Cells(m.Bounds()) {
			if !yield(c, m.At(c)) {
				return
			}
		}
	}
}

// Neighbours yields the cells of the map one step from c, walls included, clockwise from +x.
func (m *Map[T]) Neighbours(c grid.Cell) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for next := range m.Moves().Neighbours(c) {
			if m.Contains(next) && !yield(next) {
				return
			}
		}
	}
}

// Within yields the cells of the map at most radius steps from c as the crow flies, row by row.
func (m *Map[T]) Within(c grid.Cell, radius int) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for near := range grid.Cells(Area(c).Inset(-radius).Intersect(m.Bounds())) {
			if m.Moves().Distance(c, near) <= radius && !yield(near) {
				return
			}
		}
	}
}

// Area returns the rectangle that holds just c.
func Area(c grid.Cell) image.Rectangle { return image.Rect(c.X, c.Y, c.X+1, c.Y+1) }
