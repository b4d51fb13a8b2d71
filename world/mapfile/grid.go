// Package mapfile reads and writes the map files that the game shares with other programs.
package mapfile

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"homeward/pathfind"
	"homeward/world"
)

// MaxSide is the greatest width and height of a map.
const MaxSide = 2048

// Tile is a cell of a grid map, as its character in the file.
type Tile byte

// The tiles that generated maps are made of.
const (
	Floor Tile = '.'
	Wall  Tile = '@'
)

// Cost is 1 for '.', 'G' and 'S', and its value for a digit. Anything else is a wall.
func (t Tile) Cost() pathfind.Cost { return costs[t] }

// costs is a table, as a branch for each cell of a large map is mispredicted.
var costs = [256]pathfind.Cost{Floor: 1, 'G': 1, 'S': 1, '1': 1, '2': 2, '3': 3, '4': 4, '5': 5, '6': 6, '7': 7, '8': 8, '9': 9}

// ReadGrid reads a grid map in the Moving AI format. Its errors name the line.
func ReadGrid(r io.Reader, moves pathfind.Moves) (*world.Map[Tile], error) {
	lines := NewLines(r)
	width, height, err := readHeader(lines)
	if err != nil {
		return nil, err
	}
	tiles := make([]Tile, 0, width*height)
	for y := range height {
		if !lines.Next() {
			return nil, lines.Missing(fmt.Sprintf("row %d of %d", y+1, height))
		}
		row := lines.Bytes()
		if utf8.RuneCount(row) != len(row) {
			row = bytes.Map(asciiOrWall, row)
		}
		// Spaces are walls as far as the width, and padding beyond it.
		if cells := len(bytes.TrimRight(row, " \t\r")); len(row) < width || cells > width {
			return nil, lines.Errorf("row %d has %d cells, but the width is %d", y+1, cells, width)
		}
		for _, symbol := range row[:width] {
			tiles = append(tiles, Tile(symbol))
		}
	}
	if lines.Next() {
		return nil, lines.Errorf("more rows than the height of %d", height)
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	return world.MapOf(width, moves, tiles), nil
}

func asciiOrWall(r rune) rune {
	if r >= utf8.RuneSelf {
		return rune(Wall)
	}
	return r
}

func readHeader(lines *Lines) (width, height int, err error) {
	if _, err := readHeaderLine(lines, "type octile"); err != nil {
		return 0, 0, err
	}
	if height, err = readSide(lines, "height"); err != nil {
		return 0, 0, err
	}
	if width, err = readSide(lines, "width"); err != nil {
		return 0, 0, err
	}
	_, err = readHeaderLine(lines, "map")
	return width, height, err
}

// readHeaderLine returns the words of a line that has the first word and the length of a pattern.
func readHeaderLine(lines *Lines, pattern string) ([]string, error) {
	if !lines.Next() {
		return nil, lines.Missing(strconv.Quote(pattern))
	}
	got, want := strings.Fields(string(lines.Bytes())), strings.Fields(pattern)
	if len(got) != len(want) || !strings.EqualFold(got[0], want[0]) {
		return nil, lines.Errorf("want %q, got %.40q", pattern, lines.Bytes())
	}
	return got, nil
}

func readSide(lines *Lines, name string) (int, error) {
	words, err := readHeaderLine(lines, name+" N")
	if err != nil {
		return 0, err
	}
	side, err := strconv.Atoi(words[1])
	if err != nil || side < 1 || side > MaxSide {
		return 0, lines.Errorf("the %s must be a whole number from 1 to %d, got %.40q", name, MaxSide, words[1])
	}
	return side, nil
}

// WriteGrid is the inverse of ReadGrid.
func WriteGrid(w io.Writer, m *world.Map[Tile]) error {
	size := m.Bounds().Size()
	if _, err := fmt.Fprintf(w, "type octile\nheight %d\nwidth %d\nmap\n", size.Y, size.X); err != nil {
		return err
	}
	return writeRows(w, m, "\n", func(t Tile) byte { return byte(t) })
}

// writeRows writes a map a row at a time, each with an ending.
func writeRows(w io.Writer, m *world.Map[Tile], ending string, symbol func(Tile) byte) error {
	size := m.Bounds().Size()
	row := append(make([]byte, size.X, size.X+len(ending)), ending...)
	for y := range size.Y {
		for x := range size.X {
			row[x] = symbol(m.At(image.Pt(x, y)))
		}
		if _, err := w.Write(row); err != nil {
			return err
		}
	}
	return nil
}
