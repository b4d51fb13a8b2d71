package main

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"strconv"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/mapfile"
)

func findPaths(flags *flag.FlagSet, args []string, in io.Reader, out io.Writer) error {
	name := flags.String("moves", "4", "")
	if err := flags.Parse(args); err != nil {
		return err
	}
	moves, known := map[string]pathfind.Moves{"4": pathfind.Four, "8": pathfind.Eight, "hex": pathfind.Hex}[*name]
	if !known {
		return fmt.Errorf("-moves: want 4, 8 or hex, got %q", *name)
	}
	if flags.NArg() != 1 {
		return fmt.Errorf("path takes one map file, after its flags; got %q", flags.Args())
	}
	m, err := load(flags.Arg(0), func(r io.Reader) (*world.Map[mapfile.Tile], error) { return mapfile.ReadGrid(r, moves) })
	if err != nil {
		return err
	}
	return converse(in, out, func(queries *mapfile.Lines, answers *bufio.Writer) error { return answer(m, queries, answers) })
}

// answer writes a line for each query.
func answer(m *world.Map[mapfile.Tile], queries *mapfile.Lines, answers *bufio.Writer) error {
	scale := pathfind.Straight
	if m.Moves() == pathfind.Eight {
		scale = 1
	}
	var path []image.Point
	for queries.Next() {
		from, to, ok := parseQuery(queries.Bytes())
		if !ok {
			return queries.Errorf("want four whole numbers, x1 y1 x2 y2, got %.60q", queries.Bytes())
		}
		var cost int
		line := answers.AvailableBuffer()
		if path, cost, ok = m.Path(path, from, to); ok {
			line = strconv.AppendInt(line, int64(cost)*int64(scale), 10)
		} else {
			line = append(line, "none"...)
		}
		_, _ = answers.Write(append(line, '\n'))
	}
	return queries.Err()
}

func parseQuery(line []byte) (from, to image.Point, ok bool) {
	numbers := make([]int, 0, 4)
	for field := range bytes.FieldsSeq(line) {
		n, err := strconv.Atoi(string(field))
		// A number too large for an int comes back as the largest, which is as far off the map.
		if err != nil && (!errors.Is(err, strconv.ErrRange) || len(bytes.Trim(field[1:], "0123456789")) > 0) {
			return from, to, false
		}
		numbers = append(numbers, n)
	}
	if len(numbers) != 4 {
		return from, to, false
	}
	return image.Pt(numbers[0], numbers[1]), image.Pt(numbers[2], numbers[3]), true
}
