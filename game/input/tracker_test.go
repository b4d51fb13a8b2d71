package input_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game/input"
	"homeward/world/grid"
)

// play feeds ticks to a tracker at two device pixels to an interface pixel.
func play(ticks ...input.Devices) (frames []input.Frame) {
	var tracker input.Tracker
	for i := range ticks {
		frames = append(frames, tracker.Next(&ticks[i], 2))
	}
	return frames
}

func fingers(at ...grid.Vec) input.Devices { return input.Devices{Fingers: at} }

func taps(frames []input.Frame) (at []grid.Vec) {
	for _, f := range frames {
		if f.Pointer.Tap {
			at = append(at, f.Pointer.Pos)
		}
	}
	return at
}

func TestATapActsOnceWhereThePointerWas(t *testing.T) {
	at := grid.V(100, 60)
	for name, ticks := range map[string][]input.Devices{
		"touch":         {{}, fingers(at), fingers(at), {}, {}},
		"shaky touch":   {{}, fingers(at.Add(grid.V(8, 0))), fingers(at), {}, {}},
		"click":         {{Mouse: at}, {Mouse: at, Left: input.Switch{Struck: true, Held: true}}, {Mouse: at}, {Mouse: at}},
		"within a tick": {{Mouse: at}, {Mouse: at, Left: input.Switch{Struck: true}}, {Mouse: at}},
	} {
		if got := taps(play(ticks...)); len(got) != 1 || got[0] != grid.V(50, 30) {
			t.Errorf("%s: taps at %v, want one at (50,30)", name, got)
		}
	}
}

func TestADragOrAPinchIsNeverATap(t *testing.T) {
	a, b := grid.V(100, 100), grid.V(200, 100)
	for name, ticks := range map[string][]input.Devices{
		"drag":            {fingers(a), fingers(b), {}},
		"there and back":  {fingers(a), fingers(b), fingers(a), {}},
		"pinch":           {fingers(a), fingers(a, b), fingers(a), {}},
		"two-finger poke": {fingers(a, b), {}},
	} {
		if got := taps(play(ticks...)); got != nil {
			t.Errorf("%s: taps at %v", name, got)
		}
	}
}

func TestADragAddsUpToTheDistanceMoved(t *testing.T) {
	var sum grid.Vec
	for _, f := range play(fingers(grid.V(0, 0)), fingers(grid.V(6, 0)), fingers(grid.V(40, 0)), fingers(grid.V(60, 20)), input.Devices{}) {
		sum = sum.Add(f.Pointer.Drag)
	}
	if sum != grid.V(30, 10) {
		t.Errorf("dragged %v, want (30,10)", sum)
	}
}

func TestAFingerJoiningOrLeavingDoesNotJerkTheView(t *testing.T) {
	a, b, far := grid.V(100, 100), grid.V(200, 100), grid.V(300, 100)
	frames := play(fingers(a), fingers(a, b), fingers(a, far), fingers(far))
	if frames[1].Pointer.Drag != (grid.Vec{}) || frames[3].Pointer.Drag != (grid.Vec{}) {
		t.Errorf("drags %v and %v", frames[1].Pointer.Drag, frames[3].Pointer.Drag)
	}
	if got := frames[2].Pointer.Pinch; got != 2 {
		t.Errorf("pinch = %v, want 2", got)
	}
}

func TestEachFingerIsToldApart(t *testing.T) {
	frames := play(fingers(grid.V(40, 600), grid.V(1200, 640)), fingers(make([]grid.Vec, 10)...), input.Devices{})
	if got := frames[0].Fingers.All(); len(got) != 2 || got[0] != grid.V(20, 300) || got[1] != grid.V(600, 320) {
		t.Errorf("two thumbs are at %v", got)
	}
	if many, none := len(frames[1].Fingers.All()), len(frames[2].Fingers.All()); many != 5 || none != 0 {
		t.Errorf("both hands count as %d fingers, and no hand as %d", many, none)
	}
}

func TestANotchIsOneStepAndATrackpadAddsUp(t *testing.T) {
	for _, notch := range []float64{1, 3, 120} {
		frames := play(input.Devices{Wheel: -notch}, input.Devices{}, input.Devices{}, input.Devices{}, input.Devices{}, input.Devices{})
		if total := zoom(frames); total != -1 {
			t.Errorf("a notch of %v zooms %d steps", notch, total)
		}
	}
	ticks := make([]input.Devices, 20)
	for i := range ticks {
		ticks[i].Wheel = .125
	}
	if total := zoom(play(ticks...)); total != 2 {
		t.Errorf("2.5 notches in small parts zoom %d steps, want 2", total)
	}
}

func zoom(frames []input.Frame) (steps int) {
	for _, f := range frames {
		steps += f.Zoom
	}
	return steps
}

func TestKeysPressOnceAndThenRepeat(t *testing.T) {
	key := []ebiten.Key{ebiten.KeyW}
	ticks := make([]input.Devices, 31)
	for i := range ticks {
		ticks[i].HeldKeys = key
	}
	ticks[0].StruckKeys = key
	pressed, repeated := 0, 0
	for _, f := range play(ticks...) {
		if f.Pressed.Has(input.Up) {
			pressed++
		}
		if f.Repeated.Has(input.Up) {
			repeated++
		}
		if f.Move != grid.V(0, -1) || f.Device != input.Keyboard {
			t.Fatalf("frame %+v", f)
		}
	}
	if pressed != 1 || repeated != 4 {
		t.Errorf("pressed %d times and repeated %d, want 1 and 4", pressed, repeated)
	}
}

func TestKeyTapsInConsecutiveTicksAllCount(t *testing.T) {
	tap := input.Devices{StruckKeys: []ebiten.Key{ebiten.KeyEnter}}
	for i, f := range play(tap, tap) {
		if !f.Pressed.Has(input.Confirm) {
			t.Errorf("tap %d was lost", i)
		}
	}
}

func TestAStickIsAnArrowOutsideItsDeadZone(t *testing.T) {
	frames := play(input.Devices{LeftStick: grid.V(.2, .1)}, input.Devices{LeftStick: grid.V(-.8, .3)})
	if frames[0] != (input.Frame{}) || frames[1].Pressed != input.Set(input.Left) || frames[1].Device != input.Gamepad {
		t.Errorf("frames %+v", frames)
	}
}

func TestANudgedMouseDoesNotInterruptAHeldKey(t *testing.T) {
	key := []ebiten.Key{ebiten.KeyD}
	frames := play(input.Devices{HeldKeys: key, StruckKeys: key}, input.Devices{HeldKeys: key, Mouse: grid.V(1, 0)}, input.Devices{Mouse: grid.V(2, 0)})
	if frames[1].Device != input.Keyboard || frames[2].Device != input.Mouse {
		t.Errorf("devices %v and %v", frames[1].Device, frames[2].Device)
	}
}

func TestLosingTheFocusLetsGoOfKeysAndGamepad(t *testing.T) {
	right := []ebiten.Key{ebiten.KeyArrowRight}
	away := input.Devices{
		Unfocused: true, HeldKeys: right, LeftStick: grid.V(0, 1), RightStick: grid.V(1, 0),
		PadButtons: []ebiten.StandardGamepadButton{input.Confirm.PadButton()},
	}
	down := input.Devices{HeldKeys: right, StruckKeys: right}
	frames := play(down, away, away, input.Devices{HeldKeys: right}, down)
	for i, f := range frames[1:4] {
		if f.Held != 0 || f.Move != (grid.Vec{}) || f.Pan != (grid.Vec{}) {
			t.Errorf("tick %d after the loss holds %b, moves %v and pans %v", i, f.Held, f.Move, f.Pan)
		}
	}
	if !frames[4].Pressed.Has(input.Right) {
		t.Error("a fresh stroke does nothing")
	}
}
