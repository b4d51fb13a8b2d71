// Playtest runs bots that play the game through the same commands as a player, without a display.
//
//	playtest BOT [-seeds A-B]
//
// A bot prints its figures as a table and ends with "N passed, N failed". Any failure names the
// seed that repeats it and makes the exit status 1.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

// A bot adds any flags of its own, calls t.parse, plays, and reports each outcome with t.check.
// It returns an error only if it could not play at all.
type bot func(t *trial) error

// bots lists the bots, each of which has a file of its own.
func bots() map[string]bot {
	return map[string]bot{
		"cave":     playCave,
		"farm":     playFarm,
		"road":     playRoad,
		"frontier": playFrontier,
		"journey":  playJourney,
		"monkey":   playMonkey,
	}
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "playtest:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	usage := "usage: playtest " + strings.Join(slices.Sorted(maps.Keys(bots())), "|") + " [-seeds A-B]"
	if len(args) == 0 {
		return errors.New(usage)
	}
	play, ok := bots()[args[0]]
	if !ok {
		return fmt.Errorf("there is no bot %q\n%s", args[0], usage)
	}
	t := newTrial(args[0], args[1:], out)
	switch err := play(t); {
	case errors.Is(err, flag.ErrHelp):
		t.flags.SetOutput(out)
		t.flags.Usage()
		return nil
	case err != nil:
		return err
	}
	return t.finish()
}
