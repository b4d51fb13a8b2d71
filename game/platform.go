//go:build !js

package game

import (
	"cmp"
	"os"
)

// CanQuit is set where a program ends itself, as opposed to being closed like a tab.
const CanQuit = true

// Locale returns the system's language setting, or nothing if it does not tell.
func Locale() string { return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")) }

// CanFullscreen reports whether the game can fill the screen.
func CanFullscreen() bool { return true }

// A hidden window still ticks, and sees that it has lost the focus.
func onHidden(func()) {}

func announceReady() {}
