package input

import "homeward/world/grid"

// Device is the kind of hardware that the player used last. Prompts speak its language.
type Device uint8

// The kinds of device.
const (
	Mouse Device = iota
	Touch
	Keyboard
	Gamepad
)

// Points reports whether the device has a pointer.
func (d Device) Points() bool { return d == Mouse || d == Touch }

// String returns the name that catalogue keys use for the device.
func (d Device) String() string { return [...]string{"mouse", "touch", "keys", "pad"}[d] }

// Actions is a set of actions.
type Actions uint64

// Set returns the set of the given actions.
func Set(actions ...Action) (s Actions) {
	for _, a := range actions {
		s |= 1 << a
	}
	return s
}

// Has reports whether a is in the set.
func (s Actions) Has(a Action) bool { return s&(1<<a) != 0 }

// Frame is what the player did during one tick. The zero value is no input.
type Frame struct {
	Device Device
	// Pressed actions began this tick; they are Held too, however short the press.
	// Repeated ones are pressed, or have been held long enough to repeat.
	Pressed, Held, Repeated Actions
	// Move is the screen direction of the arrows or left stick, and Pan that of the right stick.
	Move, Pan grid.Vec
	// Zoom counts steps in (+) or out (-), from the wheel or the keys.
	Zoom int
	// Paste is set by Ctrl+V, or Command+V.
	Paste bool
	// Struck is set when any key went down, and Key is then the first that did.
	Struck  bool
	Key     Key
	Pointer Pointer
	// Fingers is for controls that are held together. Widgets take nothing from it.
	Fingers Fingers
}

// Fingers is every finger on the screen, up to a hand's worth.
type Fingers struct {
	at    [5]grid.Vec
	count int
}

// All returns where the fingers are, in interface pixels and in no fixed order.
func (f *Fingers) All() []grid.Vec { return f.at[:f.count] }

// Pointer is the mouse or the fingers, as a gesture. Positions are in interface pixels.
type Pointer struct {
	// Pos is where the pointer is, or was last. Origin is where the gesture began.
	Pos, Origin grid.Vec
	// Hover is set while a mouse is in use, and Moved when it moved this tick.
	Hover, Moved bool
	// Down is set from the tick of Pressed to that of Released, both included.
	Pressed, Down, Released bool
	// Tap is the release of a press that never became a drag or a pinch.
	// AltTap is the same for the right mouse button.
	Tap, AltTap bool
	// Dragging is set once the gesture has left its origin; Drag is this tick's movement.
	Dragging bool
	Drag     grid.Vec
	// Pinch is the factor by which two fingers spread this tick, or 0 when there is no pinch.
	Pinch float64
	// Alt is set when the gesture is made with another button than the left, or with several fingers.
	Alt bool
	// Left and Right are the mouse's buttons, each on its own.
	Left, Right Switch
}

// Step returns the screen direction of the arrows in a set, with both parts in -1..1.
func (s Actions) Step() (step grid.Cell) {
	for a, direction := range [...]grid.Cell{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}} {
		if s.Has(Action(a)) {
			step = step.Add(direction)
		}
	}
	return step
}
