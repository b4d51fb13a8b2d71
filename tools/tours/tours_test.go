package tours_test

import (
	"fmt"
	"image"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
)

func TestTours(t *testing.T) {
	players := []struct {
		device   input.Device
		language lang.Language
		size     image.Point
	}{
		{input.Mouse, lang.English, image.Pt(1280, 720)},
		{input.Mouse, lang.Korean, image.Pt(1120, 620)}, // the least room for the interface
		{input.Touch, lang.English, image.Pt(640, 360)}, // the largest buttons
		{input.Touch, lang.Korean, image.Pt(844, 390)},
		{input.Keyboard, lang.English, image.Pt(1120, 620)},
		{input.Gamepad, lang.Korean, image.Pt(1920, 1080)},
	}
	for _, tour := range tours.All() {
		for _, player := range players {
			t.Run(fmt.Sprintf("%s/%v/%s", tour.Name, player.device, player.language), func(t *testing.T) {
				t.Parallel()
				p, _, err := tour.Start(player.language, player.size, player.device)
				if err == nil {
					err = p.Run(tour.Play)
				}
				if err != nil {
					t.Fatal(err)
				}
			})
		}
	}
}
