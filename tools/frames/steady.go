package main

import (
	"fmt"
	"runtime"
	"time"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
)

// steady plays the tours, and stops at each wanted shot to time frames without input: first as they
// come, and then, unless a dialog is open, with the view shaken, which costs as much as scrolling it.
func (o options) steady(s *stage) error {
	rows := []string{"screen\tview\tmedian ms\t99th, CPU\t99th, clock\tframes a second\tof an empty game's\tmost draw calls\tquads\tscreens painted\tallocations, the engine's too"}
	for _, tour := range o.wantedTours() {
		p, err := begin(tour)
		if err != nil {
			return err
		}
		window := game.NewWindow(p.Game)
		p.OnShot = func(name string) {
			if o.shot.MatchString(name) {
				rows = append(rows, name+"\tstill\t"+o.timeShot(s, p.Game, window, func() {}))
			}
			if o.shot.MatchString(name) && p.Game.Dialogs() == 0 {
				const pixels = 8
				camera := p.Camera()
				rows = append(rows, name+"\tmoving\t"+o.timeShot(s, p.Game, window, func() { camera.Shake(pixels); camera.Update() }))
			}
		}
		// The timed ticks may upset the rest of a script, which then ends early.
		_ = p.Run(tour.Play)
	}
	return printTable(rows)
}

// timeShot takes turns with an empty game, as a machine's speed drifts. move is called before each tick.
func (o options) timeShot(s *stage, g *game.Game, window *game.Window, move func()) (row string) {
	const turn = 30
	var (
		own, clock        = make([]time.Duration, 0, o.frames), make([]time.Duration, 0, o.frames)
		whole, emptyWhole time.Duration
		idle              input.Devices
		total             gfx.Load
		allocations       uint64
	)
	frame := func() {
		move()
		spent := timed(func() { g.Step(&idle) }).plus(s.show(window))
		own, clock = append(own, spent.cpu), append(clock, spent.clock)
		load := window.Load()
		total = gfx.Load{Calls: max(total.Calls, load.Calls), Quads: total.Quads + load.Quads, Pixels: total.Pixels + load.Pixels}
	}
	for len(own) < o.frames {
		frames := min(turn, o.frames-len(own))
		s.show(nil)
		emptyWhole += timeOf(frames, func() { s.show(nil) })
		s.show(window) // sheets reach the graphics card
		allocations -= mallocs()
		whole += timeOf(frames, frame)
		allocations += mallocs()
	}
	count := float64(o.frames)
	return fmt.Sprintf("%.2f\t%.2f\t%.2f\t%.0f\t%.0f%%\t%d\t%d\t%.2f\t%.0f", milliseconds(percentile(own, 50)), milliseconds(percentile(own, 99)),
		milliseconds(percentile(clock, 99)), count/whole.Seconds(), 100*emptyWhole.Seconds()/whole.Seconds(), total.Calls, total.Quads/o.frames, total.Pixels/count/(width*height), float64(allocations)/count)
}

func timeOf(frames int, frame func()) time.Duration {
	start := time.Now()
	for range frames {
		frame()
	}
	return time.Since(start)
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
