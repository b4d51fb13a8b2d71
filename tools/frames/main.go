// Command frames measures the game in the real engine, natively or in Chromium. It needs a display.
//
//	frames [flags] steady   frames at the tours' busiest moments, beside an empty game's
//	frames [flags] stalls   the longest frames of every tour
//	frames [flags] memory   memory over an hour of the Journey
//	frames [flags] start    the time to the first frame, beside an empty game's
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"regexp"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

const width, height = 1280, 720

type options struct {
	tour, shot      *regexp.Regexp
	frames, minutes int
	browser         bool
}

func main() {
	log.SetFlags(0)
	o := options{tour: regexp.MustCompile(""), shot: regexp.MustCompile(tours.Busiest)}
	flag.TextVar(o.tour, "tour", o.tour, "steady, stalls: play only the tours whose names match this `pattern`")
	flag.TextVar(o.shot, "shot", o.shot, "steady: time the shots whose names match this `pattern`")
	flag.IntVar(&o.frames, "frames", 300, "steady: how many frames to time at each shot")
	flag.IntVar(&o.minutes, "minutes", 60, "memory: how long to play, in game time")
	flag.BoolVar(&o.browser, "browser", false, "measure in headless Chromium")
	flag.Usage = func() {
		log.Print("usage: frames [flags] steady|stalls|memory|start")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := o.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func (o options) run(args []string) error {
	scripts := map[string]func(*stage) error{"steady": o.steady, "stalls": o.stalls, "memory": o.memory}
	switch {
	case o.frames < 1 || o.minutes < 1:
		return errors.New("-frames and -minutes: want at least 1")
	case slices.Equal(args, []string{"start"}):
		return o.start()
	case len(args) != 1 || scripts[args[0]] == nil:
		return errors.New("give flags, then one of steady, stalls, memory and start; see -help")
	case o.browser && runtime.GOOS != "js":
		return againInBrowser(args[0] == "stalls")
	}
	return perform(scripts[args[0]])
}

// wantedTours returns those that -tour asks for.
func (o options) wantedTours() []tours.Tour {
	return slices.DeleteFunc(tours.All(), func(t tours.Tour) bool { return !o.tour.MatchString(t.Name) })
}

func begin(tour tours.Tour) (*pilot.Pilot, error) {
	p, _, err := tour.Start(lang.English, image.Pt(width, height), input.Mouse)
	return p, err
}

// printTable aligns rows whose cells are parted by tabs.
func printTable(rows []string) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, row) // Flush reports a failed write
	}
	return table.Flush()
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
