package monkey

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game/input"
	"homeward/world/grid"
)

// hands holds things down on the devices, and lets each go in its own time.
type hands struct {
	input.Devices
	grips []grip
}

type grip struct {
	ticks   int
	release func()
}

// after has something let go once it has been held for so many ticks.
func (h *hands) after(ticks int, release func()) { h.grips = append(h.grips, grip{ticks, release}) }

// age ends a tick.
func (h *hands) age() {
	for i := range h.grips {
		if h.grips[i].ticks--; h.grips[i].ticks <= 0 {
			h.grips[i].release()
		}
	}
	h.grips = slices.DeleteFunc(h.grips, func(g grip) bool { return g.ticks <= 0 })
}

func (h *hands) letGo() { *h = hands{Devices: input.Devices{Mouse: h.Mouse}} }

// The presses below report false for what is down already. One of no ticks is over within the tick.

func (h *hands) key(key ebiten.Key, ticks int) bool {
	if slices.Contains(h.HeldKeys, key) || slices.Contains(h.StruckKeys, key) {
		return false
	}
	h.StruckKeys = append(h.StruckKeys, key)
	return ticks == 0 || hold(h, &h.HeldKeys, key, ticks)
}

func (h *hands) padButton(button ebiten.StandardGamepadButton, ticks int) bool {
	return !slices.Contains(h.PadButtons, button) && hold(h, &h.PadButtons, button, ticks)
}

func hold[T comparable](h *hands, held *[]T, thing T, ticks int) bool {
	*held = append(*held, thing)
	h.after(ticks, func() { *held = slices.DeleteFunc(*held, func(other T) bool { return other == thing }) })
	return true
}

func (h *hands) click(button *input.Switch, at grid.Vec, ticks int) bool {
	if *button != (input.Switch{}) {
		return false
	}
	h.Mouse, *button = at, input.Switch{Struck: true, Held: ticks > 0}
	h.after(ticks, func() { button.Held = false })
	return true
}

// touch lifts the oldest finger when the time is up, whichever that is.
func (h *hands) touch(at grid.Vec, ticks int) bool {
	const twoHands = 10
	if len(h.Fingers) == twoHands {
		return false
	}
	h.Fingers = append(h.Fingers, at)
	h.after(ticks, func() { h.Fingers = h.Fingers[1:] })
	return true
}

func (h *hands) lean(stick *grid.Vec, towards grid.Vec, ticks int) bool {
	*stick = towards
	h.after(ticks, func() { *stick = grid.Vec{} })
	return true
}
