package game

import (
	"fmt"
	"image"
	"io/fs"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/port"
	"homeward/game/sound/speaker"
	"homeward/world/grid"
)

// Window connects a Game to the engine. It implements ebiten.Game.
type Window struct {
	// lock keeps Suspend, which the platform may call at any time, out of a tick.
	lock      sync.Mutex
	game      *Game
	devices   input.Devices
	typist    input.Typist
	presenter gfx.Presenter
	widgets   []*gfx.Canvas
	insets    atomic.Pointer[gfx.Insets]
	// speaker is opened by the first tick if sounding is set, so that a start that fails touches no device.
	speaker  *speaker.Speaker
	sounding bool
	// fullscreen is the state that the window and the settings last agreed on.
	fullscreen bool
	// prepared is set while there is a frame to show, and drawn once one has been.
	prepared, drawn bool
}

// NewWindow returns the engine's side of a game, which is mute until StartSound.
func NewWindow(g *Game) *Window {
	w := &Window{game: g}
	ebiten.SetScreenClearedEveryFrame(false) // every scene paints the whole screen
	debug.SetGCPercent(heapGrowth)
	w.SetInsets(gfx.Insets{})
	onInsets(w.SetInsets)
	onHidden(w.Suspend)
	return w
}

// SetInsets keeps widgets off the edges that a phone hides, from the next frame. Any goroutine may call it.
func (w *Window) SetInsets(insets gfx.Insets) { w.insets.Store(&insets) }

// StartSound has the game play on the machine's sound device, if it has one. Call it at most once, before the game runs.
func (w *Window) StartSound() { w.sounding = true }

// Suspend pauses, falls silent until the next tick, and saves. A platform calls it when it may
// stop the program without another tick.
func (w *Window) Suspend() {
	w.lock.Lock()
	defer w.lock.Unlock()
	defer w.survive()
	if w.speaker != nil {
		w.speaker.Suspend()
	}
	w.game.env.pacer.finish()
	w.game.Suspend()
}

// survive turns a panic into the game's crash screen. One on that screen itself ends the program.
func (w *Window) survive() {
	if w.game.Crashed() {
		return
	}
	if thrown := recover(); thrown != nil {
		w.presenter, w.prepared = gfx.Presenter{}, false
		w.game.Crash(fmt.Sprintf("panic: %v\n\n%s", thrown, debug.Stack()))
	}
}

// Update implements ebiten.Game.
func (w *Window) Update() error {
	w.lock.Lock()
	defer w.lock.Unlock()
	defer w.survive()
	if ebiten.IsWindowBeingClosed() {
		w.game.env.Quit()
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go w.receive(dropped) // a browser hands files over in its own time
	}
	w.devices.Poll()
	if settings := w.game.env.settings; w.devices.TakeFullscreenKey() && CanFullscreen() {
		settings.Fullscreen = !settings.Fullscreen
		w.game.env.ChangeSettings(settings)
	}
	if w.typist.Update(w.game.env.Typing) {
		w.devices.StruckKeys = nil
	}
	if w.game.Busy() && w.game.transition.made {
		return nil // the engine is catching up on ticks, and has shown no frame since the last share of work
	}
	if w.game.Pace(&w.devices); w.game.env.ClockStopped() {
		w.game.env.pacer.finish() // or the real clock would decide which ticks the new scene gets
	}
	if w.game.Busy() {
		return nil
	}
	if w.game.Done() {
		return ebiten.Termination
	}
	w.followFullscreen()
	w.sound()
	return nil
}

func (w *Window) sound() {
	if w.sounding && w.speaker == nil {
		w.speaker = speaker.Open(assets.Files)
	}
	switch env := &w.game.env; {
	case w.speaker == nil:
	case w.devices.Unfocused && ebiten.IsWindowMinimized():
		w.speaker.Suspend()
	default:
		s := env.settings
		w.speaker.Play(env.Sound.Last(), speaker.Volumes{Music: float64(s.Music) / FullVolume, Effects: float64(s.Effects) / FullVolume})
	}
}

// receive reads the first of the files that were dropped on the window.
func (w *Window) receive(dropped fs.FS) {
	if entries, _ := fs.ReadDir(dropped, "."); len(entries) > 0 {
		w.game.env.Receive(port.Read(dropped, entries[0].Name()))
	}
}

// followFullscreen applies a changed setting, and notes when the system has changed the window.
func (w *Window) followFullscreen() {
	settings := w.game.env.settings
	switch {
	case settings.Fullscreen != w.fullscreen && CanFullscreen():
		w.fullscreen = settings.Fullscreen
		ebiten.SetFullscreen(w.fullscreen)
	case w.game.env.Ticks%60 == 0 && ebiten.IsFullscreen() != w.fullscreen:
		w.fullscreen = !w.fullscreen
		settings.Fullscreen = w.fullscreen
		w.game.env.ChangeSettings(settings)
	}
}

// Draw implements ebiten.Game. It only prepares the frame, with the engine's offscreen picture as scratch. Going
// by way of that would paint every pixel once more, which is a third of a frame without a graphics card.
func (w *Window) Draw(offscreen *ebiten.Image) {
	w.lock.Lock()
	defer w.lock.Unlock()
	defer w.survive()
	// The engine shows no frame unless this has changed.
	corner := offscreen.RecyclableSubImage(image.Rect(0, 0, 1, 1))
	corner.Clear()
	corner.Recycle()
	if w.drawn {
		w.game.env.content.readAhead()
	}
	w.prepared = false
	w.widgets = w.widgets[:0]
	for _, l := range w.game.layers {
		w.widgets = append(w.widgets, l.widgets.Canvas)
	}
	w.widgets = append(w.widgets, w.game.front.Canvas)
	if !w.staysDark() {
		w.presenter.Prepare(w.game.Paint(), w.game.env.Display, w.widgets, offscreen)
		w.prepared = true
	}
}

// staysDark keeps the screen dark while a new scene's sprites reach the graphics card, some in each
// frame, and none in a frame that worked on making the scene. The program's first scene does not wait:
// nothing is moving yet, so more frames would only show it later.
func (w *Window) staysDark() bool {
	t := &w.game.transition
	t.arrived = w.game.Busy() || t.arrived && w.drawn && t.running() && (t.made || w.presenter.Preload(w.game.Paint(), w.widgets))
	t.made = false
	return t.arrived
}

// Picture draws the whole frame on a picture instead of in the window.
func (w *Window) Picture(picture *ebiten.Image) {
	w.game.transition.arrived = false
	w.Draw(picture)
	w.DrawFinalScreen(picture, nil, ebiten.GeoM{})
}

// Shown reports whether a scene has been on the screen yet. Making the first may take some dark frames.
func (w *Window) Shown() bool { return w.drawn }

// Load returns what the last frame asked of the graphics card.
func (w *Window) Load() gfx.Load { return w.presenter.Load() }

// DrawFinalScreen implements ebiten.FinalScreenDrawer. The layout is the window's own size, so the
// engine's transform can only be a shift.
func (w *Window) DrawFinalScreen(surface ebiten.FinalScreen, _ *ebiten.Image, transform ebiten.GeoM) {
	w.lock.Lock()
	defer w.lock.Unlock()
	defer w.survive()
	if !w.prepared {
		surface.Fill(gfx.Night)
		return
	}
	w.presenter.Show(gfx.Target{Surface: surface, Shift: grid.VecOf(grid.V(transform.Apply(0, 0)).Round())}, w.game.screen)
	if !w.drawn {
		w.drawn = true
		announceReady()
	}
}

// LayoutF makes the screen as large as the window is in device pixels, so that nothing is blurred.
func (w *Window) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	w.lock.Lock()
	defer w.lock.Unlock()
	display := &w.game.env.Display
	display.Resize(width, height, ebiten.Monitor().DeviceScaleFactor())
	display.Insets = *w.insets.Load()
	return float64(display.Pixels.X), float64(display.Pixels.Y)
}

// Layout implements ebiten.Game. The engine calls LayoutF instead.
func (*Window) Layout(width, height int) (screenWidth, screenHeight int) { return width, height }
