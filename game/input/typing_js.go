package input

import "syscall/js"

// readyKeyboard gives the engine's hidden text area the focus. Left alone it waits for the next key
// to come up, and that key is lost. A touch screen's keyboard can only be raised by a tap.
func readyKeyboard() {
	area := js.Global().Get("document").Call("getElementById", "ebitengine-textinput")
	if area.Truthy() && !js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		area.Call("focus")
	}
}
