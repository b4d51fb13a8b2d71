// Command frames times the real engine at the tours' busiest moments, beside an empty game in the
// same run. It needs a display.
package main

import (
	"flag"
	"fmt"
	"image"
	"iter"
	"log"
	"os"
	"regexp"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
)

// moment is a screen that is ready to be timed. The empty game's has no window.
type moment struct {
	name   string
	window *game.Window
	// tick advances it with no input.
	tick func()
}

// moments plays the tours, and stops at each wanted shot. An empty game comes before every one,
// as a machine's speed drifts.
func moments(size image.Point, wanted *regexp.Regexp, tourNames *regexp.Regexp) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		for _, tour := range tours.All() {
			if !tourNames.MatchString(tour.Name) {
				continue
			}
			p, _, err := tour.Start(lang.English, size, input.Mouse)
			if err != nil {
				log.Fatal(err)
			}
			window, idle := game.NewWindow(p.Game), &input.Devices{}
			p.OnShot = func(name string) {
				if wanted.MatchString(name) {
					_ = yield(moment{}) && yield(moment{name, window, func() { p.Game.Step(idle) }})
				}
			}
			// The timed ticks may upset the rest of a script, which then ends early.
			_ = p.Run(tour.Play)
		}
	}
}

// timer is the engine's game: it runs each moment for a number of frames, a tick to a frame.
type timer struct {
	moments iter.Seq[moment]
	next    func() (moment, bool)
	frames  int
	table   *tabwriter.Writer

	moment
	// spent is this program's time in each frame so far, and began is when each began.
	spent   []time.Duration
	began   []time.Time
	mallocs uint64
	// empty is the last empty game's median time from frame to frame.
	empty time.Duration
}

// warmUp is the frames in which sheets reach the graphics card.
const warmUp = 20

func (t *timer) Update() error {
	if t.next == nil || len(t.spent) == warmUp+t.frames {
		if t.next == nil {
			t.next, _ = iter.Pull(t.moments) // here, as only the goroutine that pulled may go on pulling
		} else {
			t.report()
		}
		var more bool
		if t.moment, more = t.next(); !more {
			return ebiten.Termination
		}
		t.spent, t.began = t.spent[:0], t.began[:0]
	}
	if len(t.spent) == warmUp {
		t.mallocs = mallocs()
	}
	t.spent, t.began = append(t.spent, 0), append(t.began, time.Now())
	t.time(t.tick)
	return nil
}

func (t *timer) time(work func()) {
	if start := time.Now(); t.window != nil {
		work()
		t.spent[len(t.spent)-1] += time.Since(start)
	}
}

func (t *timer) Draw(offscreen *ebiten.Image) {
	ebiten.SetScreenClearedEveryFrame(t.window == nil)
	t.time(func() { t.window.Draw(offscreen) })
}

func (t *timer) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if t.window == nil {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	}
	t.time(func() { t.window.DrawFinalScreen(screen, offscreen, geoM) })
}

func (*timer) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

func (t *timer) report() {
	allocated := float64(mallocs()-t.mallocs) / float64(t.frames)
	var periods []time.Duration
	for i := warmUp + 1; i < len(t.began); i++ {
		periods = append(periods, t.began[i].Sub(t.began[i-1]))
	}
	period := percentile(periods, 50)
	if t.window == nil {
		t.empty = period
		return
	}
	spent := t.spent[warmUp:]
	_, _ = fmt.Fprintf(t.table, "%s\t%.2f\t%.2f\t%.0f\t%.0f%%\t%d\t%.0f\n", t.name, milliseconds(percentile(spent, 50)), milliseconds(percentile(spent, 99)),
		1/period.Seconds(), 100*t.empty.Seconds()/period.Seconds(), t.window.DrawCalls(), allocated) // Flush reports a failed write
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func main() {
	log.SetFlags(0)
	size := image.Pt(1280, 720)
	t := &timer{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	wanted, tourNames := regexp.MustCompile(tours.Busiest), regexp.MustCompile("")
	flag.TextVar(wanted, "shot", wanted, "time the shots whose names match this `pattern`")
	flag.TextVar(tourNames, "tour", tourNames, "play only the tours whose names match this `pattern`")
	flag.IntVar(&t.frames, "frames", 300, "how many frames to time at each")
	flag.Parse()
	if t.frames < 2 {
		log.Fatal("-frames: want at least 2")
	}

	t.moments = moments(size, wanted, tourNames)
	_, _ = fmt.Fprintln(t.table, "screen\tmedian ms\t99th ms\tframes a second\tof an empty game's\tdraw calls\tallocations, the engine's too")
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(t); err != nil {
		log.Fatal(err)
	}
	if err := t.table.Flush(); err != nil {
		log.Fatal(err)
	}
}
