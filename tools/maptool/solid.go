package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"

	"homeward/world/mapfile"
)

func testPoints(args []string, in io.Reader, out io.Writer) error {
	if len(args) != 1 {
		return fmt.Errorf("solid takes one collision file; got %q", args)
	}
	layer, err := load(args[0], mapfile.ReadCollision)
	if err != nil {
		return err
	}
	return converse(in, out, func(queries *mapfile.Lines, answers *bufio.Writer) error {
		for queries.Next() {
			x, y, ok := parsePoint(queries.Bytes())
			if !ok {
				return queries.Errorf("want two numbers, x y, got %.60q", queries.Bytes())
			}
			answer := "free\n"
			if layer.Solid(x, y) {
				answer = "solid\n"
			}
			_, _ = answers.WriteString(answer)
		}
		return queries.Err()
	})
}

func parsePoint(line []byte) (x, y float64, ok bool) {
	numbers := make([]float64, 0, 2)
	for field := range bytes.FieldsSeq(line) {
		n, err := strconv.ParseFloat(string(field), 64)
		// A number too large comes back infinite, which is as far outside. Words such as NaN are no numbers.
		if err != nil && !errors.Is(err, strconv.ErrRange) || !bytes.ContainsAny(field, "0123456789") {
			return 0, 0, false
		}
		numbers = append(numbers, n)
	}
	if len(numbers) != 2 {
		return 0, 0, false
	}
	return numbers[0], numbers[1], true
}
