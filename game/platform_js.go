package game

import "syscall/js"

// CanQuit is set where a program ends itself, as opposed to being closed like a tab.
const CanQuit = false

// Locale returns the browser's language setting.
func Locale() string { return js.Global().Get("navigator").Get("language").String() }

// onHidden calls f when the page is hidden or left. A hidden page gets no more ticks.
func onHidden(f func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
	js.Global().Get("document").Call("addEventListener", "visibilitychange", listener)
	js.Global().Call("addEventListener", "pagehide", listener)
}

func announceReady() { js.Global().Get("document").Get("body").Get("dataset").Set("state", "ready") }
