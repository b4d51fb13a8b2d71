package frontier_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/store"
	scene "homeward/scenes/frontier"
	"homeward/tools/pilot"
	"homeward/world/frontier"
)

func TestTheLargestMapIsMadeOverSeveralFrames(t *testing.T) {
	play(t, input.Mouse, store.Memory{}, func(p player, g *frontier.Game) {
		largest := len(g.Rules.Sizes) - 1
		p.Click("menu.open")
		p.Click("frontier.new")
		p.ClickAt("frontier.setup.size", largest)
		p.Click("frontier.setup.start")
		made := func() *frontier.Game { return pilot.Scene[*scene.Scene](p.Pilot).Game() }
		p.Expect("frames go on meanwhile", made() == g && !p.Sees("frontier.setup.start"))
		p.Until("the new game begins", func() bool { return made() != g })
		p.Expect("it is of that size", len(made().Save().Land[0]) == g.Rules.Sizes[largest].Width)
	})
}
