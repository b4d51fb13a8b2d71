package main

import (
	"cmp"
	"iter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
)

// stage is the engine's game. It runs a script, which asks for one frame at a time.
type stage struct {
	script func(*stage) error
	err    error
	resume func() (*game.Window, bool)
	pause  func(*game.Window) bool

	// window is what this frame shows. The empty game has none.
	window  *game.Window
	drawing time.Duration
}

// perform runs a script in a window with no vertical sync, and a tick to each frame.
func perform(script func(*stage) error) error {
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	s := &stage{script: script}
	return cmp.Or(ebiten.RunGame(s), s.err)
}

// show lets the engine present a window, or an empty game for nil, and returns the time spent in the window's drawing.
func (s *stage) show(window *game.Window) time.Duration {
	s.drawing = 0
	s.pause(window)
	return s.drawing
}

func (s *stage) Update() error {
	if s.resume == nil { // here, as only the goroutine that pulled may go on pulling
		s.resume, _ = iter.Pull(func(yield func(*game.Window) bool) {
			s.pause = yield
			s.err = s.script(s)
		})
	}
	var more bool
	if s.window, more = s.resume(); !more {
		return ebiten.Termination
	}
	ebiten.SetScreenClearedEveryFrame(s.window == nil)
	return nil
}

func (s *stage) Draw(offscreen *ebiten.Image) {
	if s.window != nil {
		s.drawing += timed(func() { s.window.Draw(offscreen) })
	}
}

func (s *stage) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if s.window == nil {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
		return
	}
	s.drawing += timed(func() { s.window.DrawFinalScreen(screen, offscreen, geoM) })
}

func (*stage) Layout(int, int) (screenWidth, screenHeight int) { return width, height }

// timed returns how long work took: the lesser of the time that passed and the CPU time of the
// whole process, so that a wait for a core which another program holds counts as little as it can.
func timed(work func()) time.Duration {
	cpu, start := cpuTime(), time.Now()
	work()
	return min(time.Since(start), cpuTime()-cpu)
}
