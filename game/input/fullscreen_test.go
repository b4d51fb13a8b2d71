package input_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game/input"
)

func TestAltEnterFillsTheScreenAndConfirmsNothing(t *testing.T) {
	type keys = []ebiten.Key
	var d input.Devices
	var tracker input.Tracker
	for i, tick := range []struct {
		held, struck    keys
		fills, confirms bool
	}{
		{held: keys{ebiten.KeyAltLeft, ebiten.KeyEnter}, struck: keys{ebiten.KeyEnter}, fills: true},
		{held: keys{ebiten.KeyEnter}},
		{},
		{held: keys{ebiten.KeyEnter}, struck: keys{ebiten.KeyEnter}, confirms: true},
		{struck: keys{ebiten.KeyF11}, fills: true},
	} {
		d.HeldKeys, d.StruckKeys = slices.Clone(tick.held), slices.Clone(tick.struck)
		if fills, confirms := d.TakeFullscreenKey(), tracker.Next(&d, 1).Pressed.Has(input.Confirm); fills != tick.fills || confirms != tick.confirms || slices.Contains(d.StruckKeys, ebiten.KeyF11) {
			t.Errorf("tick %d: fills the screen: %v, confirms: %v", i, fills, confirms)
		}
	}
}
