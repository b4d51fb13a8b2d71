package mapfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Lines reads text as people save it: UTF-8, or UTF-16 with a byte-order mark, and either kind of
// line ending. It skips blank lines, and numbers lines for errors.
type Lines struct {
	scanner *bufio.Scanner
	number  int
}

// NewLines returns a reader that stands before the first line of r.
func NewLines(r io.Reader) *Lines {
	return &Lines{scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
}

// Next moves to the next line that is not blank and reports whether there was one.
func (l *Lines) Next() bool {
	for l.scanner.Scan() {
		l.number++
		if len(bytes.TrimSpace(l.Bytes())) > 0 {
			return true
		}
	}
	return false
}

// Bytes returns the line, which holds until the next call of Next.
func (l *Lines) Bytes() []byte { return l.scanner.Bytes() }

// Err returns what stopped Next, or nil if it was the end of the text.
func (l *Lines) Err() error {
	switch err := l.scanner.Err(); {
	case err == nil:
		return nil
	case errors.Is(err, bufio.ErrTooLong):
		return lineError{l.number + 1, fmt.Errorf("longer than %d bytes", bufio.MaxScanTokenSize)}
	default:
		return lineError{l.number + 1, err}
	}
}

// Missing returns the error for a line that Next did not find.
func (l *Lines) Missing(what string) error {
	if err := l.Err(); err != nil {
		return err
	}
	return lineError{l.number + 1, fmt.Errorf("the file ends before %s", what)}
}

// Errorf returns an error about the present line.
func (l *Lines) Errorf(format string, args ...any) error {
	return lineError{l.number, fmt.Errorf(format, args...)}
}

// OnLine returns the error for a mistake on a line. Its Line method gives the number to a caller that words it in another language.
func OnLine(line int, cause error) error { return lineError{line, cause} }

type lineError struct {
	line  int
	cause error
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.cause) }
func (e lineError) Unwrap() error { return e.cause }
func (e lineError) Line() int     { return e.line }
