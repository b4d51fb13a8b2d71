// Package input turns mouse, touch, keys and gamepads into one plain value a tick.
//
// Devices is what the hardware reports, and Frame is what the player meant by it. Only Poll
// touches the engine, so tests and bots build either value by hand.
package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"homeward/world/grid"
)

// Switch is the state of a mouse button. A click shorter than a tick is Struck but not Held.
type Switch struct{ Struck, Held bool }

// Devices is the state of the hardware during one tick. Positions are in device pixels.
type Devices struct {
	// StruckKeys went down during this tick, and may be up again already.
	HeldKeys, StruckKeys []ebiten.Key
	Mouse                grid.Vec
	Left, Right, Middle  Switch
	// Wheel is in notches, positive away from the player.
	Wheel                 float64
	Fingers               []grid.Vec
	PadButtons            []ebiten.StandardGamepadButton
	LeftStick, RightStick grid.Vec
	Unfocused             bool

	// enterTaken is set while the Enter of an Alt+Enter is down.
	enterTaken bool
	touchIDs   []ebiten.TouchID
	padIDs     []ebiten.GamepadID
}

// Poll reads the hardware into d, reusing its slices. Call it from the engine's Update.
func (d *Devices) Poll() {
	d.HeldKeys = inpututil.AppendPressedKeys(d.HeldKeys[:0])
	d.StruckKeys = inpututil.AppendJustPressedKeys(d.StruckKeys[:0])
	d.Mouse = grid.V(ebiten.CursorPositionF())
	d.Left, d.Right, d.Middle = pollButton(ebiten.MouseButtonLeft), pollButton(ebiten.MouseButtonRight), pollButton(ebiten.MouseButtonMiddle)
	_, d.Wheel = ebiten.Wheel()
	if runtime.GOOS == "js" {
		d.Wheel /= browserPixelsPerNotch
	}
	d.Unfocused = !ebiten.IsFocused()

	d.touchIDs = ebiten.AppendTouchIDs(d.touchIDs[:0])
	d.Fingers = d.Fingers[:0]
	for _, id := range d.touchIDs {
		d.Fingers = append(d.Fingers, grid.V(ebiten.TouchPositionF(id)))
	}

	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	d.PadButtons, d.LeftStick, d.RightStick = d.PadButtons[:0], grid.Vec{}, grid.Vec{}
	for _, id := range d.padIDs {
		d.PadButtons = inpututil.AppendPressedStandardGamepadButtons(id, d.PadButtons)
		d.LeftStick = d.LeftStick.Add(pollStick(id, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		d.RightStick = d.RightStick.Add(pollStick(id, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
	}
}

// browserPixelsPerNotch is at the low end of what browsers report for a notch (about 50 to 120).
// Tracker counts anything larger as one notch.
const browserPixelsPerNotch = 48

func pollButton(b ebiten.MouseButton) Switch {
	return Switch{inpututil.IsMouseButtonJustPressed(b), ebiten.IsMouseButtonPressed(b)}
}

func pollStick(id ebiten.GamepadID, x, y ebiten.StandardGamepadAxis) grid.Vec {
	return grid.V(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
}
