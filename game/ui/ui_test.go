package ui_test

import (
	"image"
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/grid"
)

// keypad is a screen of small targets, a and b over c, beside a panel.
type keypad struct {
	*ui.UI
	navigable bool
	clicks    string
	// shortcut is that of c.
	shortcut input.Action
}

func newKeypad(device input.Device) *keypad {
	k := &keypad{UI: ui.New(&ui.Kit{Font: gfx.NewFont(), Device: device, Display: gfx.Display{Pixels: image.Pt(640, 360), Density: 1}})}
	k.navigable, k.shortcut = !device.Points(), input.Hint
	k.tick(input.Frame{})
	return k
}

func (k *keypad) tick(in input.Frame) input.Frame {
	k.Begin(in, false)
	if k.navigable {
		k.Navigate()
	}
	k.Panel(image.Rect(300, 0, 400, 100))
	for i, r := range []image.Rectangle{image.Rect(50, 50, 70, 70), image.Rect(150, 50, 170, 70), image.Rect(50, 150, 170, 170)} {
		name := "abc"[i : i+1]
		if k.Area(ui.ID{Name: name}, r, [...]input.Action{2: k.shortcut}[i]).Clicked {
			k.clicks += name
		}
	}
	return k.End()
}

// gesture presses at one point and lets go at another, and returns what the scene saw of the release.
func (k *keypad) gesture(from, to grid.Vec) input.Pointer {
	k.tick(input.Frame{Pointer: input.Pointer{Pos: from, Pressed: true, Down: true}})
	return k.tick(input.Frame{Pointer: input.Pointer{Pos: to, Down: true, Released: true, Tap: from == to}}).Pointer
}

func TestAGestureGoesToOneOwner(t *testing.T) {
	onA, nearA, onPanel, onMap := grid.V(60, 60), grid.V(78, 60), grid.V(350, 50), grid.V(500, 300)
	for name, c := range map[string]struct {
		device   input.Device
		from, to grid.Vec
		clicks   string
		passes   bool
	}{
		"a click":                   {input.Mouse, onA, onA, "a", false},
		"a press that slides off":   {input.Mouse, onA, onMap, "", false},
		"a drag onto a button":      {input.Mouse, onMap, onA, "", true},
		"a click on a panel":        {input.Mouse, onPanel, onPanel, "", false},
		"a near miss by the mouse":  {input.Mouse, nearA, nearA, "", true},
		"a near miss by the finger": {input.Touch, nearA, nearA, "a", false},
	} {
		k := newKeypad(c.device)
		if passed := k.gesture(c.from, c.to).Released; k.clicks != c.clicks || passed != c.passes {
			t.Errorf("%s clicks %q and reaches the scene: %v", name, k.clicks, passed)
		}
	}
}

func TestArrowsMoveTheFocus(t *testing.T) {
	k := newKeypad(input.Keyboard)
	for _, a := range []input.Action{input.Up, input.Right, input.Right, input.Down, input.Next} {
		k.tick(input.Frame{Pressed: input.Set(a), Repeated: input.Set(a)})
		k.tick(input.Frame{Pressed: input.Set(input.Confirm)})
	}
	if k.clicks != "abbca" {
		t.Errorf("clicked %q, want abbca", k.clicks)
	}
}

func TestNextDoesNotMoveTheFocusWhereItIsAShortcut(t *testing.T) {
	k := newKeypad(input.Keyboard)
	k.shortcut = input.Next
	k.tick(input.Frame{})
	if k.tick(input.Frame{Pressed: input.Set(input.Next)}); k.clicks != "c" || k.Focused().Name == "b" {
		t.Errorf("clicked %q, with the focus on %v", k.clicks, k.Focused())
	}
}

func TestAShortcutIsNotSeenByTheScene(t *testing.T) {
	k := newKeypad(input.Mouse)
	rest := k.tick(input.Frame{Pressed: input.Set(input.Hint, input.Confirm)})
	if k.clicks != "c" || rest.Pressed != input.Set(input.Confirm) {
		t.Errorf("clicked %q and left %b", k.clicks, rest.Pressed)
	}
}

func TestTextThatLeavesItsBoxIsNoted(t *testing.T) {
	k := newKeypad(input.Mouse)
	box := image.Rect(0, 0, 60, gfx.LineHeight)
	if k.Label(box, "fits", gfx.Pen{}); k.Overflow != "" {
		t.Errorf("%q overflows", k.Overflow)
	}
	if k.Paragraph(box, "takes two lines", gfx.Pen{}); k.Overflow == "" {
		t.Error("two lines fit the height of one")
	}
}

func TestAGestureFromAnotherScreenIsIgnored(t *testing.T) {
	k := newKeypad(input.Touch)
	if rest := k.tick(input.Frame{Pointer: input.Pointer{Pos: grid.V(500, 300), Down: true, Released: true, Tap: true}}); rest.Pointer.Tap {
		t.Error("the scene gets a tap whose press it never saw")
	}
}
