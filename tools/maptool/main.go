// Command maptool runs the game's map generator and search from a shell. See docs/maptool.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `usage:
  maptool gen -w W -h H -seed N -obstacles PERCENT   print a grid map
  maptool path [-moves 4|8|hex] MAP                  answer "x1 y1 x2 y2" lines with the cheapest cost
  maptool solid FILE                                 answer "x y" lines with solid or free, from a collision file
  maptool collision ROOM                             print a cave room, such as Map001, as a collision file
  maptool check FILE...                              validate maps, levels, share codes and saves`

func main() {
	switch err := run(os.Args[1:], os.Stdin, os.Stdout); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Println(usage)
	case err != nil:
		fmt.Fprintln(os.Stderr, "maptool:", err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out io.Writer) error {
	if len(args) == 0 {
		return errors.New("no command given\n" + usage)
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard) // main reports the error, once
	switch args[0] {
	case "gen":
		return generate(flags, args[1:], out)
	case "path":
		return findPaths(flags, args[1:], in, out)
	case "solid":
		return testPoints(args[1:], in, out)
	case "collision":
		return exportRoom(args[1:], out)
	case "check":
		return checkFiles(args[1:], out)
	case "help", "-h", "-help", "--help":
		return flag.ErrHelp
	default:
		return fmt.Errorf("unknown command %q\n%s", args[0], usage)
	}
}
