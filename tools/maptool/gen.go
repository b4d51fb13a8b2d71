package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"

	"homeward/world/gen"
	"homeward/world/mapfile"
)

func generate(flags *flag.FlagSet, args []string, out io.Writer) error {
	width := flags.Int("w", 30, "")
	height := flags.Int("h", 30, "")
	percent := flags.Int("obstacles", 20, "")
	seed := uint64(1)
	flags.Func("seed", "", func(text string) (err error) {
		seed, err = parseSeed(text)
		return err
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("gen takes only flags, got %q", flags.Arg(0))
	case *width < 1 || *width > mapfile.MaxSide:
		return fmt.Errorf("-w: the width must be from 1 to %d, got %d", mapfile.MaxSide, *width)
	case *height < 1 || *height > mapfile.MaxSide:
		return fmt.Errorf("-h: the height must be from 1 to %d, got %d", mapfile.MaxSide, *height)
	case *percent < 0 || *percent > 100:
		return fmt.Errorf("-obstacles: the percentage must be from 0 to 100, got %d", *percent)
	}
	return mapfile.WriteGrid(out, gen.Obstacles(*width, *height, seed, *percent, mapfile.Floor, mapfile.Wall))
}

// parseSeed takes any 64 bits, written with a sign or without.
func parseSeed(text string) (uint64, error) {
	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(signed), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("want a whole number of up to 64 bits")
	}
	return seed, nil
}
