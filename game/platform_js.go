package game

import (
	"syscall/js"

	"homeward/game/gfx"
)

// heapGrowth is the percentage by which the heap grows between collections. With one thread, each holds a frame.
const heapGrowth = 100

// CanQuit is set where a program ends itself, as opposed to being closed like a tab.
const CanQuit = false

// Locale returns the browser's language setting.
func Locale() string { return js.Global().Get("navigator").Get("language").String() }

// CanFullscreen reports whether the game can go to and from filling the screen. It cannot on an iPhone,
// where asking the engine to would panic, in a frame that forbids it, or as an app that always does.
func CanFullscreen() bool {
	document := js.Global().Get("document")
	if matches("(display-mode: fullscreen)") && !document.Get("fullscreenElement").Truthy() {
		return false
	}
	return document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy()
}

// Handheld reports whether fingers are the main way to play.
func Handheld() bool { return matches("(pointer: coarse)") }

func matches(mediaQuery string) bool {
	return js.Global().Call("matchMedia", mediaQuery).Get("matches").Bool()
}

// onInsets has the page call f now, and whenever the notch has moved.
func onInsets(f func(gfx.Insets)) {
	js.Global().Call("watchInsets", js.FuncOf(func(_ js.Value, edges []js.Value) any {
		f(gfx.Insets{Left: edges[0].Float(), Top: edges[1].Float(), Right: edges[2].Float(), Bottom: edges[3].Float()})
		return nil
	}))
}

// onHidden calls f when the page is hidden or left. A hidden page gets no more ticks.
func onHidden(f func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		// A listener must not block, and f may have to wait for a tick that is waiting for the browser.
		go f()
		return nil
	})
	js.Global().Get("document").Call("addEventListener", "visibilitychange", listener)
	js.Global().Call("addEventListener", "pagehide", listener)
}

func announceReady() { js.Global().Get("document").Get("body").Get("dataset").Set("state", "ready") }
