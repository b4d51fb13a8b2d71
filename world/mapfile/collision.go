package mapfile

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
	"strings"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

// Collision is the solid layer of a side-view map, placed in a world whose y points up.
// A cell is one unit wide, and all that lies outside the map is solid.
type Collision struct {
	// Map holds Floor and Wall, top row first, without the file's padding.
	Map *world.Map[Tile]
	// Min is the world position of the map's bottom left corner.
	Min image.Point
}

// CollisionOf returns the collision layer of any map, with its bottom left corner at the origin.
func CollisionOf[T world.Tile](m *world.Map[T], solid func(T) bool) Collision {
	size := m.Bounds().Size()
	tiles := make([]Tile, 0, size.X*size.Y)
	for _, tile := range m.All() {
		tiles = append(tiles, wallIf(solid(tile)))
	}
	return Collision{Map: world.MapOf(size.X, pathfind.Four, tiles)}
}

func wallIf(solid bool) Tile {
	if solid {
		return Wall
	}
	return Floor
}

// Max returns the world position of the map's top right corner.
func (c Collision) Max() image.Point { return c.Min.Add(c.Map.Bounds().Size()) }

// Cell returns the column and row that hold a point of the world, and whether the map has them.
func (c Collision) Cell(x, y float64) (cell grid.Cell, inside bool) {
	limit := c.Max()
	if inside = x >= float64(c.Min.X) && x < float64(limit.X) && y >= float64(c.Min.Y) && y < float64(limit.Y); inside {
		cell = image.Pt(int(math.Floor(x))-c.Min.X, limit.Y-1-int(math.Floor(y)))
	}
	return cell, inside
}

// Solid reports whether nothing can be at a point of the world.
func (c Collision) Solid(x, y float64) bool {
	cell, inside := c.Cell(x, y)
	return !inside || c.Map.At(cell).Cost() == pathfind.Wall
}

// Standing reports whether a point of the world is on the map, with something solid just below it.
func (c Collision) Standing(x, y float64) bool {
	const justBelow = .01
	_, inside := c.Cell(x, y)
	return inside && c.Solid(x, y-justBelow)
}

// ReadCollision reads a collision file. Its errors name the line.
func ReadCollision(r io.Reader) (Collision, error) {
	lines := NewLines(r)
	minX, width, err := readSpan(lines, "X")
	if err != nil {
		return Collision{}, err
	}
	minY, height, err := readSpan(lines, "Y")
	if err != nil {
		return Collision{}, err
	}
	tiles := make([]Tile, 0, width*height)
	// The first row and the last column are padding.
	for y := range height + 1 {
		if !lines.Next() {
			return Collision{}, lines.Missing(fmt.Sprintf("row %d of %d", y+1, height+1))
		}
		row := bytes.TrimSpace(lines.Bytes())
		if rest := bytes.TrimLeft(row, "0123456789"); len(rest) > 0 {
			return Collision{}, lines.Errorf("column %d: want a digit, got %.1q", len(row)-len(rest)+1, rest)
		}
		if len(row) != width+1 {
			return Collision{}, lines.Errorf("row %d has %d digits, but MinX to MaxX is %d", y+1, len(row), width+1)
		}
		if y > 0 {
			for _, digit := range row[:width] {
				tiles = append(tiles, wallIf(digit == '1'))
			}
		}
	}
	if lines.Next() {
		return Collision{}, lines.Errorf("more rows than the %d from MinY to MaxY", height+1)
	}
	if err := lines.Err(); err != nil {
		return Collision{}, err
	}
	return Collision{world.MapOf(width, pathfind.Four, tiles), image.Pt(minX, minY)}, nil
}

// readSpan reads the two lines that bound an axis.
func readSpan(lines *Lines, axis string) (least, length int, err error) {
	const farthest = 1_000_000_000
	var ends [2]int
	for i, name := range [...]string{"Min" + axis, "Max" + axis} {
		if !lines.Next() {
			return 0, 0, lines.Missing(name)
		}
		word := bytes.TrimSpace(lines.Bytes())
		if ends[i], err = strconv.Atoi(string(word)); err != nil || ends[i] < -farthest || ends[i] > farthest {
			return 0, 0, lines.Errorf("%s must be a whole number within %d of zero, got %.40q", name, farthest, word)
		}
	}
	if length = ends[1] - ends[0]; length < 1 || length > MaxSide {
		return 0, 0, lines.Errorf("Max%s must be from 1 to %d more than Min%[1]s, got %[3]d and %d", axis, MaxSide, ends[1], ends[0])
	}
	return ends[0], length, nil
}

// WriteCollision is the inverse of ReadCollision.
func WriteCollision(w io.Writer, c Collision) error {
	padding := strings.Repeat("0", c.Map.Bounds().Dx())
	if _, err := fmt.Fprintf(w, "%d\n%d\n%d\n%d\n%s0\n", c.Min.X, c.Max().X, c.Min.Y, c.Max().Y, padding); err != nil {
		return err
	}
	return writeRows(w, c.Map, "0\n", func(t Tile) byte {
		if t.Cost() == pathfind.Wall {
			return '1'
		}
		return '0'
	})
}
