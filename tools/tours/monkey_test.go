package tours_test

import (
	"flag"
	"fmt"
	"image"
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world"
	"homeward/world/grid"
)

var monkeySeeds = flag.Uint64("monkey-seeds", 2, "how many random players to set on each scene")

// TestRandomInput sets a player who does anything at all on each scene. Nothing may panic, no text may
// be missing or leave its box, and Back must always lead to the pause menu.
func TestRandomInput(t *testing.T) {
	for _, tour := range tours.All() {
		scene, ok := map[string]string{"farm": "farm", "farm-towns": "farm", "frontier": "frontier", "road": "road", "cave": "cave", "cave-embers": "cave", "workshop": "workshop", "journey-prologue": "journey", "journey-middle": "journey"}[tour.Name]
		for seed := uint64(0); ok && seed < *monkeySeeds; seed++ {
			t.Run(fmt.Sprint(tour.Name, "/", seed), func(t *testing.T) {
				t.Parallel()
				p, _, err := tour.Start(lang.All()[seed%2], monkeySizes[0], input.Mouse)
				if err != nil {
					t.Fatal(err)
				}
				if err := p.Run(func(p *pilot.Pilot) { monkey(p, "title."+scene, world.NewRand(seed)) }); err != nil {
					t.Fatal(err)
				}
			})
		}
	}
}

var monkeySizes = []image.Point{{640, 360}, {1120, 620}, {844, 390}, {1920, 1080}}

func monkey(p *pilot.Pilot, card string, luck *world.Rand) {
	const gestures = 500
	for range gestures {
		if p.Settle(); p.Sees(card) {
			p.Click(card)
		}
		if luck.Chance(1) {
			p.Game.Env().Display.Pixels = monkeySizes[luck.IntN(len(monkeySizes))]
		}
		fumble(p, luck)
	}
	p.Device = input.Keyboard
	for tries := 0; !p.Sees("menu.resume") && !p.Sees(card); tries++ {
		p.Expect("Back leads out", tries < 12)
		p.Press(input.Back)
		p.Wait(90)
	}
}

func fumble(p *pilot.Pilot, luck *world.Rand) {
	size := p.Game.Env().Display.Bounds().Size()
	anywhere := func() grid.Vec { return grid.V(float64(luck.IntN(size.X)), float64(luck.IntN(size.Y))) }
	if p.Device = input.Device(luck.IntN(4)); !p.Device.Points() {
		p.Hold(luck.Between(1, 20), input.Action(luck.Between(int(input.Up), int(input.Chart))))
		return
	}
	switch targets, choice := p.Game.Widgets().Targets(), luck.IntN(20); {
	case choice < 8 && len(targets) > 0:
		p.Tap(gfx.Middle(targets[luck.IntN(len(targets))].Rect))
	case choice < 14:
		p.Tap(anywhere())
	case choice < 16:
		p.Drag(anywhere(), anywhere(), luck.Between(2, 8))
	case choice < 17:
		p.Wheel(float64(luck.Between(-1, 1)))
	case choice < 18:
		p.Blur()
	default:
		p.Wait(luck.IntN(150))
	}
}
