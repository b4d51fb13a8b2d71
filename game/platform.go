//go:build !js

package game

import (
	"runtime"

	"homeward/game/gfx"
)

// A phone's app always fills the screen, and is left rather than quit.
const phone = runtime.GOOS == "android" || runtime.GOOS == "ios"

// heapGrowth is the percentage by which the heap grows between collections, which run beside the game.
// The heap is mostly pixels and vertices, which cost the collector nothing and need no room to grow.
const heapGrowth = 15

// CanQuit is set where a program ends itself, as opposed to being closed like a tab.
const CanQuit = !phone

// CanFullscreen reports whether the game can go to and from filling the screen.
func CanFullscreen() bool { return !phone }

// Handheld reports whether fingers are the main way to play.
func Handheld() bool { return phone }

// A hidden window still ticks, and sees that it has lost the focus.
func onHidden(func()) {}

// A desktop's window has no insets, and a phone's host tells of its own.
func onInsets(func(gfx.Insets)) {}

func announceReady() {}
