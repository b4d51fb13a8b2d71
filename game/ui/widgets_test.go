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

func TestATabOpensItsPageWhenChosen(t *testing.T) {
	var opened, shown string
	tab := func(key string) ui.Tab {
		return ui.Tab{Key: key, Open: func() ui.Page {
			opened += key[len("menu."):][:1]
			return func(*ui.UI, image.Rectangle) { shown = key }
		}}
	}
	tabs := ui.NewTabs(1, tab("menu.done"), tab("menu.cancel"))
	tick := menu(t, input.Keyboard, func(u *ui.UI) { tabs.Show(u, image.Rect(0, 0, 200, 30), image.Rect(0, 30, 200, 200)) })
	for _, a := range []input.Action{input.Confirm, input.Left, input.Confirm} {
		tick(press(a))
	}
	if opened != "cd" || shown != "menu.done" {
		t.Errorf("opened %q and shows %q", opened, shown)
	}
}

func TestAPickerTurnsToTheCardsThatDoNotFit(t *testing.T) {
	picker, taken := ui.Picker{Name: "card", Cards: make([]ui.Card, 7)}, -1
	tick := menu(t, input.Mouse, func(u *ui.UI) {
		if picker.Grid(u, image.Rect(0, 0, 240, 80), image.Pt(80, 40)) {
			taken = picker.Chosen
		}
	})
	nextPage, second := grid.V(230, 70), grid.V(120, 20)
	for _, at := range []grid.Vec{nextPage, second, second} {
		tick(input.Frame{Pointer: input.Pointer{Pos: at, Pressed: true, Down: true, Released: true, Tap: true}})
		tick(input.Frame{})
	}
	if taken != 4 {
		t.Errorf("took card %d, want 4", taken)
	}
}

func TestAPickersButtonActsOnACardOfThePageOnShow(t *testing.T) {
	picker := ui.Picker{Name: "card", Cards: make([]ui.Card, 7), Chosen: 1, Then: "sell"}
	tick := menu(t, input.Mouse, func(u *ui.UI) { picker.Grid(u, image.Rect(0, 0, 240, 80), image.Pt(80, 40)) })
	for _, want := range []int{3, 6, 0} {
		tick(input.Frame{Pointer: input.Pointer{Pos: grid.V(230, 70), Pressed: true, Down: true, Released: true, Tap: true}})
		if tick(input.Frame{}); picker.Chosen != want {
			t.Errorf("card %d is chosen, want %d", picker.Chosen, want)
		}
	}
}

func TestASpeechBoxHoldsItsKeycapWithoutNarrowingItsText(t *testing.T) {
	rooms := map[int]bool{}
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		menu(t, device, func(u *ui.UI) {
			panel, _ := u.Speech(&ui.Typing{Age: 100}, gfx.Sprite{}, "Bram", "Hello.")
			if u.Overflow != "" {
				t.Errorf("%v: %s does not fit", device, u.Overflow)
			}
			rooms[panel.Dx()-u.PromptWidth()] = true
		})
	}
	if len(rooms) != 1 {
		t.Errorf("the room beside the prompt differs by device: %v", rooms)
	}
}
