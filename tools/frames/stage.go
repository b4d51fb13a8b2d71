package main

import (
	"cmp"
	"iter"
	"runtime"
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
	drawing cost
}

// perform runs a script in a window with a tick to each frame. Only a browser keeps its vertical sync,
// as without it the page would run ahead of frames that are never shown.
func perform(script func(*stage) error) error {
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(runtime.GOOS == "js")
	ebiten.SetTPS(ebiten.SyncWithFPS)
	s := &stage{script: script}
	return cmp.Or(ebiten.RunGame(s), s.err)
}

// show lets the engine present a window, or an empty game for nil, and returns the time spent in the window's drawing.
func (s *stage) show(window *game.Window) cost {
	s.drawing = cost{}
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
		s.drawing = s.drawing.plus(timed(func() { s.window.Draw(offscreen) }))
	}
}

func (s *stage) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if s.window == nil {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
		return
	}
	s.drawing = s.drawing.plus(timed(func() { s.window.DrawFinalScreen(screen, offscreen, geoM) }))
}

func (*stage) Layout(int, int) (screenWidth, screenHeight int) { return width, height }

// cost is how long some work took by the clock, and how much of that it had a core. The two differ
// where a software renderer takes the cores away. cpu is the clock's where the system does not tell.
type cost struct{ clock, cpu time.Duration }

func (c cost) plus(d cost) cost { return cost{c.clock + d.clock, c.cpu + d.cpu} }

func timed(work func()) cost {
	thread, used := threadTime()
	start := time.Now()
	work()
	took := time.Since(start)
	if after, usedAfter := threadTime(); after == thread && thread != 0 {
		return cost{took, min(took, usedAfter-used)}
	}
	return cost{took, took}
}
