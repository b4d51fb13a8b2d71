package ui

import "homeward/game/input"

// UseDevice notes the device in hand, and gives the catalogue the terms that depend on it and on the
// player's keys: {button}, a key or a gamepad's button, and {arrows}, the keys that move.
func (k *Kit) UseDevice(device input.Device) {
	k.Device = device
	button, arrows := k.Lang.Get("ui.key"), k.Lang.Get("ui.arrows")
	if device == input.Gamepad {
		button = k.Lang.Get("ui.pad-button")
	}
	if !k.Names.Keys.MovesByArrows() {
		name := func(a input.Action) string { return k.Names.Of(a, input.Keyboard) }
		arrows = k.Lang.Get("ui.other-arrows", name(input.Up), name(input.Left), name(input.Down), name(input.Right))
	}
	k.Lang.Define("button", button)
	k.Lang.Define("arrows", arrows)
}

// KeyName returns what is printed on an action's key or button, for the device in hand.
func (k *Kit) KeyName(a input.Action) string { return k.Names.Of(a, k.Device) }

// Prompt returns the text for the device in hand: key.mouse, key.touch, key.keys or key.pad.
// Touch falls back on the mouse's text, the gamepad on that for keys, and all on the text of key itself.
func (k *Kit) Prompt(key string, args ...string) string {
	alike := [...]input.Device{input.Touch: input.Mouse, input.Keyboard: input.Keyboard, input.Gamepad: input.Keyboard}[k.Device]
	for _, device := range [...]input.Device{k.Device, alike} {
		if own := key + "." + device.String(); k.Lang.Has(own) {
			return k.Lang.Get(own, args...)
		}
	}
	return k.Lang.Get(key, args...)
}
