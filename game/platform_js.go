package game

import "syscall/js"

// CanQuit is set where a program ends itself, as opposed to being closed like a tab.
const CanQuit = false

// Locale returns the browser's language setting.
func Locale() string { return js.Global().Get("navigator").Get("language").String() }

// CanFullscreen reports whether the game can fill the screen. It cannot on an iPhone, where asking
// the engine to would panic, nor in a frame that forbids it.
func CanFullscreen() bool {
	document := js.Global().Get("document")
	return document.Get("fullscreenEnabled").Truthy() || document.Get("webkitFullscreenEnabled").Truthy()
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
