package tours_test

import (
	"fmt"
	"image"
	"testing"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

func window(width, height int) gfx.Display {
	return gfx.Display{Pixels: image.Pt(width, height), Density: 1}
}

type player struct {
	device   input.Device
	language lang.Language
	display  gfx.Display
}

// players has each layout in both languages, and each device in both.
func players() []player {
	return []player{
		{input.Mouse, lang.English, window(1280, 720)},
		{input.Gamepad, lang.Korean, window(1920, 1080)},
		// The largest buttons.
		{input.Touch, lang.English, window(640, 360)},
		{input.Mouse, lang.Korean, window(640, 360)},
		{input.Gamepad, lang.English, window(844, 390)},
		{input.Keyboard, lang.Korean, window(844, 390)},
		// The least room.
		{input.Keyboard, lang.English, window(gfx.MinWidth, gfx.MinHeight)},
		{input.Mouse, lang.Korean, window(gfx.MinWidth, gfx.MinHeight)},
		{input.Touch, lang.Korean, phone()},
	}
}

// That is why each needs only one language.
func TestTheTwoDesktopWindowsHaveOneLayout(t *testing.T) {
	if a, b := window(1280, 720), window(1920, 1080); a.Safe() != b.Safe() || a.Row() != b.Row() {
		t.Errorf("%v with rows of %d, and %v with rows of %d", a.Safe(), a.Row(), b.Safe(), b.Row())
	}
}

// TestTours also fails on text that is missing or leaves its box, on a widget under a notch, on a
// sound that is not heard, and where a phone's Back does not lead out.
func TestTours(t *testing.T) {
	const paintEvery = 16
	for _, tour := range tours.All() {
		for i, player := range players() {
			size := player.display.Pixels
			t.Run(fmt.Sprintf("%s/%v/%s/%dx%d", tour.Name, player.device, player.language, size.X, size.Y), func(t *testing.T) {
				t.Parallel()
				p, _, err := tour.Start(player.language, size, player.device)
				if err != nil {
					t.Fatal(err)
				}
				p.Game.Env().Display, p.PaintEvery = player.display, paintEvery+i
				p.OnShot = func(string) { expectClearOfTheNotch(p) }
				if i == 0 {
					defer listen(t, p, tour.Name)()
				}
				if err := p.Run(func(p *pilot.Pilot) { tour.Play(p); backOut(p) }); err != nil {
					t.Fatal(err)
				}
			})
		}
	}
}

func TestAMapOpenedByALinkOnAPhoneStartsCloser(t *testing.T) {
	for _, route := range []game.Route{game.Farm, game.Frontier} {
		config := tours.Config(lang.English, image.Pt(3*844, 3*390))
		config.Route = route
		p, err := pilot.New(config, input.Touch)
		if err == nil {
			p.Game.Env().Display.Density = 3
			err = p.Run(func(p *pilot.Pilot) { p.Expect("the map is zoomed in", p.Camera().Zoom() > 1) })
		}
		if err != nil {
			t.Errorf("%s: %v", route, err)
		}
	}
}
