package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"homeward/game"
	"homeward/game/input"
	"homeward/tools/tours"
)

const (
	// listedFrames is how many of each tour's are printed.
	listedFrames = 3
	// beginMark names the marks that a marker makes before frames.
	beginMark = "begin"
)

// stall is one frame of a tour. after is the last shot before it.
type stall struct {
	tour, after   string
	tick          int
	update, draw  cost
	switchesScene bool
}

func (s stall) length() time.Duration { return s.update.clock + s.draw.clock }

// stalls lists the longest frames of each tour.
func (o options) stalls(s *stage) error {
	rows := []string{"tour\tafter the shot\ttick\tms\ton the CPU\tin Update\tin Draw\tchanging scene"}
	for _, tour := range o.wantedTours() {
		frames, err := framesOf(s, tour)
		if err != nil {
			return fmt.Errorf("tour %s: %w", tour.Name, err)
		}
		slices.SortFunc(frames, func(a, b stall) int { return cmp.Compare(b.length(), a.length()) })
		for _, f := range frames[:listedFrames] {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%.1f\t%.1f\t%.1f\t%.1f\t%t", f.tour, f.after, f.tick,
				milliseconds(f.length()), milliseconds(f.update.cpu+f.draw.cpu), milliseconds(f.update.clock), milliseconds(f.draw.clock), f.switchesScene))
		}
	}
	return printTable(rows)
}

// framesOf times every tick and its draw list. To save time, the engine presents only the frames
// that may bring a new sheet: those that took long, those of a transition or on which a dialog came
// or went, and one in five seconds.
func framesOf(s *stage, tour tours.Tour) (frames []stall, err error) {
	const long, seldom = 4 * time.Millisecond, 300
	p, err := begin(tour)
	if err != nil {
		return nil, err
	}
	g, window := p.Game, game.NewWindow(p.Game)
	f, dialogs := stall{tour: tour.Name, after: "-"}, 0
	var marks marker
	p.OnShot = func(name string) { f.after = name }
	p.PaintEvery = seldom
	p.Advance = func(devices *input.Devices) {
		for more := true; more; more = g.Busy() {
			marks.begin()
			f.update, f.draw = timed(func() { g.Pace(devices) }), cost{}
			f.tick, f.switchesScene = g.Env().Ticks, g.Switching()
			if !f.switchesScene {
				f.draw = timed(func() { g.Paint() })
			}
			if f.switchesScene || f.update.cpu+f.draw.cpu > long || dialogs != g.Dialogs() || f.tick%seldom == 1 {
				marks.end(f)
				shown := s.show(window) // which paints again, without what only a first painting costs
				f.draw = cost{max(f.draw.clock, shown.clock), max(f.draw.cpu, shown.cpu)}
			}
			frames, dialogs = append(frames, f), g.Dialogs()
		}
	}
	err = p.Run(tour.Play)
	return frames, err
}
