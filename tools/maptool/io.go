package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"homeward/world/mapfile"
)

// load reads a file, and names it in any error.
func load[T any](name string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(name)
	if err != nil {
		return value, err
	}
	defer file.Close()
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, err
}

// converse has answer reply to the lines of in. A failed write shows when the answers are flushed.
func converse(in io.Reader, out io.Writer, answer func(queries *mapfile.Lines, answers *bufio.Writer) error) error {
	answers := bufio.NewWriter(out)
	if err := answer(mapfile.NewLines(flushingReader{in, answers}), answers); err != nil {
		return errors.Join(fmt.Errorf("standard input: %w", err), answers.Flush())
	}
	return answers.Flush()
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
