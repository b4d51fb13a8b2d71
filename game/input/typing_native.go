//go:build !js

package input

// A window's keyboard is always ready.
func readyKeyboard() {}
