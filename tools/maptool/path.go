package main

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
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
	m, err := loadGrid(flags.Arg(0), moves)
	if err != nil {
		return err
	}
	answers := bufio.NewWriter(out)
	if err := answer(m, mapfile.NewLines(flushingReader{in, answers}), answers); err != nil {
		return errors.Join(fmt.Errorf("standard input: %w", err), answers.Flush())
	}
	return answers.Flush()
}

func loadGrid(name string, moves pathfind.Moves) (*world.Map[mapfile.Tile], error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m, err := mapfile.ReadGrid(file, moves)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

// answer writes a line for each query. A failed write shows when the answers are flushed.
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

// flushingReader sends the answers so far before it waits for more queries. A program that asks
// one at a time gets each answer at once, and a file of queries is still answered in large writes.
type flushingReader struct {
	queries io.Reader
	answers *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.answers.Flush(); err != nil {
		return 0, err
	}
	return r.queries.Read(p)
}
