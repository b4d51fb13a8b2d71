package tours_test

import (
	"fmt"
	"image"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

func TestTours(t *testing.T) {
	players := []struct {
		device   input.Device
		language lang.Language
		size     image.Point
		density  float64
	}{
		{input.Mouse, lang.English, image.Pt(1280, 720), 1},
		{input.Mouse, lang.Korean, image.Pt(1120, 620), 1},    // the least room for the interface
		{input.Touch, lang.English, image.Pt(640, 360), 1},    // the largest buttons
		{input.Touch, lang.Korean, image.Pt(3*844, 3*390), 3}, // a phone
		{input.Keyboard, lang.English, image.Pt(1120, 620), 1},
		{input.Gamepad, lang.Korean, image.Pt(1920, 1080), 1},
	}
	for _, tour := range tours.All() {
		for _, player := range players {
			t.Run(fmt.Sprintf("%s/%v/%s", tour.Name, player.device, player.language), func(t *testing.T) {
				t.Parallel()
				p, _, err := tour.Start(player.language, player.size, player.device)
				if err == nil {
					p.Game.Env().Display.Density = player.density
					err = p.Run(tour.Play)
				}
				if err != nil {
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
