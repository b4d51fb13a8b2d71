// Package score reads music and effects from text. docs/sound.md describes the format.
package score

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a file.
const (
	maxBytes   = 256 << 10
	maxLine    = 1000
	maxNotes   = 20_000
	maxSeconds = 600
)

var errTooManyNotes = fmt.Errorf("more than %d notes", maxNotes)

// line is the words of a line that has some, without its comment.
type line struct {
	number int
	words  []string
}

// blame puts the line's number before an error, if there is one.
func (l line) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", l.number, err)
}

// eachLine calls read for each line with words, until it fails.
func eachLine(from io.Reader, read func(line) error) error {
	file, err := io.ReadAll(io.LimitReader(from, maxBytes+1))
	if err != nil {
		return err
	}
	if len(file) > maxBytes {
		return fmt.Errorf("the file is larger than %d KiB", maxBytes>>10)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if err != nil {
		return err
	}
	for i, row := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "|", " | ").Replace(string(text)), "\n") {
		words := strings.Fields(row)
		// Within a word, # is a sharp.
		if comment := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		switch l := (line{i + 1, words}); {
		case len(strings.Join(words, " ")) > maxLine:
			return l.blame(fmt.Errorf("longer than %d characters", maxLine))
		case len(words) > 0:
			if err := read(l); err != nil {
				return l.blame(err)
			}
		}
	}
	return nil
}

// setter reads the value of an option.
type setter func(word string) error

// number returns a setter for a number within limits.
func number(to *float64, least, most float64) setter {
	return func(word string) (err error) {
		if *to, err = strconv.ParseFloat(word, 64); err != nil || !(*to >= least && *to <= most) {
			return fmt.Errorf("want a number from %g to %g, not %q", least, most, word)
		}
		return nil
	}
}

func whole(to *int, least, most int) setter {
	return func(word string) (err error) {
		if *to, err = strconv.Atoi(word); err != nil || *to < least || *to > most {
			return fmt.Errorf("want a whole number from %d to %d, not %q", least, most, word)
		}
		return nil
	}
}

func level(to *float64) setter { return number(to, -60, 24) }

// options are the settings that a line may have: each a name and a value.
type options map[string]setter

// read takes the options from words. switches are those that have no value.
func (o options) read(words []string, switches map[string]*bool) error {
	for len(words) > 0 {
		name := words[0]
		set, known := o[name]
		switch {
		case switches[name] != nil:
			*switches[name], words = true, words[1:]
			continue
		case !known:
			return fmt.Errorf("unknown word %q: want one of %s", name, strings.Join(append(slices.Sorted(maps.Keys(o)), slices.Sorted(maps.Keys(switches))...), ", "))
		case len(words) == 1:
			return errors.New(name + " needs a value")
		}
		if err := set(words[1]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		words = words[2:]
	}
	return nil
}
