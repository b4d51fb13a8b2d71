package cave

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/assets"
	"homeward/game/input"
	"homeward/world/cave"
	"homeward/world/grid"
)

func TestJumpingOnTheUpArrowLeavesDownWorking(t *testing.T) {
	rules, err := cave.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	var tracker input.Tracker
	tracker.Keys.Bind(input.Jump, ebiten.KeyArrowUp)
	keys := []input.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown}
	in := tracker.Next(&input.Devices{HeldKeys: keys, StruckKeys: keys}, 1)
	var c controls
	c.read(&in, mustStart(rules), grid.Vec{})
	if got := c.take(); got != cave.Jump|cave.Down {
		t.Errorf("the rules get %b", got)
	}
}
