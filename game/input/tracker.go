package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/world/grid"
)

const (
	repeatDelay, repeatEvery = 18, 6 // ticks
	stickDeadZone            = .35
	// A wheel that spins without rest zooms a step in this many ticks at most.
	zoomRest = 4
)

// Tracker follows the devices from tick to tick. The zero value is ready to use.
type Tracker struct {
	Keys Keymap
	// Typing is set while the keys write text. Only Enter, Escape, Tab and the arrows are actions then.
	Typing bool

	device    Device
	heldFor   [actionCount]int
	wheel     float64
	wheelRest int
	gesture   gesture
	// meaning is what the keys meant in the last tick, and stale the actions whose keys have been
	// down since before that changed.
	meaning meaning
	stale   Actions
}

type meaning struct {
	keys              Keymap
	typing, unfocused bool
}

// Expect names the device to assume until the player uses one.
func (t *Tracker) Expect(d Device) { t.device = d }

// Next returns the frame for one tick. scale is the number of device pixels in an interface pixel.
func (t *Tracker) Next(d *Devices, scale float64) Frame {
	var f Frame
	struck := t.keyActions(d.StruckKeys)
	keys := t.heldActions(d, struck)
	// A gamepad is heard by every window, but is meant for the one that has the focus.
	var pad, stick Actions
	if !d.Unfocused {
		pad, stick = padActions(d.PadButtons), stickActions(d.LeftStick)
	}
	f.Held = keys | pad | stick
	for a := range actionCount {
		if !f.Held.Has(a) || struck.Has(a) {
			t.heldFor[a] = 0
		}
		if !f.Held.Has(a) {
			continue
		}
		if t.heldFor[a] == 0 {
			f.Pressed |= Set(a)
		}
		if since := t.heldFor[a] - repeatDelay; t.heldFor[a] == 0 || since >= 0 && since%repeatEvery == 0 {
			f.Repeated |= Set(a)
		}
		t.heldFor[a]++
	}

	f.Move = grid.VecOf((keys | pad).Step())
	if stick != 0 {
		f.Move = d.LeftStick
	}
	if !d.Unfocused && d.RightStick.Len() > stickDeadZone {
		f.Pan = d.RightStick
	}
	f.Zoom = t.zoom(d.Wheel, f.Pressed)
	if f.Struck = len(d.StruckKeys) > 0; f.Struck {
		f.Key = d.StruckKeys[0]
	}
	f.Paste = !t.Typing && slices.Contains(d.StruckKeys, ebiten.KeyV) && slices.ContainsFunc(d.HeldKeys, isCommand)
	f.Pointer = t.gesture.next(d, scale)
	f.Fingers.count = copy(f.Fingers.at[:], d.Fingers)
	for i, at := range f.Fingers.All() {
		f.Fingers.at[i] = at.Mul(1 / scale)
	}

	switch {
	case len(d.Fingers) > 0:
		t.device = Touch
	case len(d.StruckKeys) > 0 && keys != 0:
		t.device = Keyboard
	case (pad|stick)&f.Pressed != 0 || f.Pan != grid.Vec{}:
		t.device = Gamepad
	// A mouse that is only nudged does not take over from a key that is held.
	case f.Pointer.Moved && f.Held == 0 || f.Pointer.Pressed || d.Wheel != 0:
		t.device = Mouse
	}
	f.Device = t.device
	f.Pointer.Hover = t.device == Mouse && t.gesture.mouseUsed
	return f
}

// heldActions leaves out a key that went down for something else: to be bound, or to be typed.
// An input method may have taken its stroke, and after a change of focus another window its release.
func (t *Tracker) heldActions(d *Devices, struck Actions) Actions {
	held := t.keyActions(d.HeldKeys)
	if now := (meaning{t.Keys, t.Typing, d.Unfocused}); now != t.meaning || t.Typing {
		t.meaning, t.stale = now, held
	}
	t.stale &= held &^ struck
	return held&^t.stale | struck
}

// zoom makes one step of a notch, however large the platform reports it, and adds up the small
// movements of a trackpad.
func (t *Tracker) zoom(wheel float64, pressed Actions) (steps int) {
	if wheel*t.wheel < 0 {
		t.wheel = 0
	}
	t.wheel = max(-1, min(1, t.wheel+wheel))
	t.wheelRest--
	if math.Abs(t.wheel) == 1 && t.wheelRest <= 0 {
		steps, t.wheel, t.wheelRest = int(t.wheel), 0, zoomRest
	}
	if pressed.Has(ZoomIn) {
		steps++
	}
	if pressed.Has(ZoomOut) {
		steps--
	}
	return steps
}

func isCommand(key ebiten.Key) bool {
	return slices.Contains([]ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight}, key)
}

var typingKeys = map[ebiten.Key]Action{
	ebiten.KeyEnter: Confirm, ebiten.KeyNumpadEnter: Confirm, ebiten.KeyEscape: Back, ebiten.KeyTab: Next,
	ebiten.KeyArrowLeft: Left, ebiten.KeyArrowRight: Right,
}

func (t *Tracker) keyActions(keys []ebiten.Key) (s Actions) {
	for _, key := range keys {
		if !t.Typing {
			s |= t.Keys.actions(key)
		} else if a, ok := typingKeys[key]; ok {
			s |= Set(a)
		}
	}
	return s
}

func padActions(buttons []ebiten.StandardGamepadButton) (s Actions) {
	for a := None + 1; a < actionCount; a++ {
		if slices.Contains(buttons, bindings[a].pad.button) {
			s |= Set(a)
		}
	}
	return s
}

// stickActions reads a stick as the one arrow that it leans towards most.
func stickActions(stick grid.Vec) Actions {
	if stick.Len() <= stickDeadZone {
		return 0
	}
	quarter := int(math.Round(stick.Angle()/(math.Pi/2))) & 3
	return Set([...]Action{Right, Down, Left, Up}[quarter])
}
