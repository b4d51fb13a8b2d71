//go:build !js

// Package desktop opens the game's window. The other files here describe its packages, for tools/dist.
package desktop

import (
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/store"
	"homeward/platform/icon"
)

// Run plays a game until it ends. The window opens as it was last left, unless a size is given.
func Run(window *game.Window, medium store.Medium, size image.Point) error {
	ebiten.SetWindowTitle("Homeward")
	ebiten.SetWindowIcon([]image.Image{icon.Round.Image(16), icon.Round.Image(32), icon.Round.Image(64), icon.Round.Image(128)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(leastSide, leastSide, -1, -1)
	ebiten.SetWindowClosingHandled(true)

	var run ebiten.Game = window
	monitors := ebiten.AppendMonitors(nil)
	if size != (image.Point{}) {
		ebiten.SetWindowSize(size.X, size.Y)
	} else if len(monitors) > 0 {
		followed := &followedWindow{window, readPlacement(medium).apply(monitors), 0}
		defer func() { followed.placement.write(medium) }()
		run = followed
	}
	// The class ties the window to its launcher.
	err := ebiten.RunGameWithOptions(run, &ebiten.RunGameOptions{X11ClassName: "homeward", X11InstanceName: "homeward"})
	if err != nil && len(monitors) == 0 && runtime.GOOS == "linux" {
		return fmt.Errorf("no display: the game needs X11 or XWayland, and DISPLAY is %q", os.Getenv("DISPLAY"))
	}
	return err
}

// followedWindow notes its placement as it goes, since nothing can be asked of a closed window.
type followedWindow struct {
	*game.Window
	placement placement
	ticks     int
}

func (w *followedWindow) Update() error {
	const every = 30
	err := w.Window.Update()
	if w.ticks++; w.ticks%every == 0 || err != nil {
		w.placement.follow()
	}
	return err
}
