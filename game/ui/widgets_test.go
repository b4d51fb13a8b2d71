package ui_test

import (
	"image"
	"testing"

	"homeward/assets"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/ui"
	"homeward/world/grid"
)

// menu returns a function that runs a tick of some widgets with focus.
func menu(t *testing.T, device input.Device, show func(*ui.UI)) func(input.Frame) {
	t.Helper()
	catalog, err := lang.Load(assets.Files, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	u := ui.New(&ui.Kit{Lang: catalog, Font: gfx.NewFont(), Device: device, Display: gfx.Display{Pixels: image.Pt(640, 360), Density: 1}})
	tick := func(in input.Frame) {
		u.Begin(in, false)
		u.Navigate()
		show(u)
		u.End()
	}
	tick(input.Frame{})
	return tick
}

func press(a input.Action) input.Frame {
	return input.Frame{Pressed: input.Set(a), Repeated: input.Set(a)}
}

func TestASliderFollowsThePointerThatTookIt(t *testing.T) {
	value := 0
	tick := menu(t, input.Touch, func(u *ui.UI) {
		u.Slider(image.Rect(100, 100, 300, 130), ui.Slider{Key: "menu.done", Max: 100, Step: 10}, &value)
	})
	if tick(input.Frame{Pointer: input.Pointer{Pos: grid.V(203, 110), Pressed: true, Down: true}}); value != 50 {
		t.Errorf("a press in the middle gives %d", value)
	}
	if tick(input.Frame{Pointer: input.Pointer{Pos: grid.V(600, 300), Down: true}}); value != 100 {
		t.Errorf("a drag past the end gives %d", value)
	}
}

func TestAHeldArrowSpeedsASliderUp(t *testing.T) {
	value := 8
	tick := menu(t, input.Gamepad, func(u *ui.UI) {
		u.Slider(image.Rect(100, 100, 300, 130), ui.Slider{Key: "menu.done", Min: 8, Max: 512}, &value)
	})
	if tick(press(input.Right)); value != 9 {
		t.Errorf("one press gives %d", value)
	}
	for range 50 {
		tick(input.Frame{Repeated: input.Set(input.Right)})
	}
	if tick(press(input.Left)); value != 511 {
		t.Errorf("five seconds to the right and a press back give %d", value)
	}
}
