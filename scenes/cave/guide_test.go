package cave_test

import (
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/scenes/cave"
	rules "homeward/world/cave"
)

func TestTheArrowInTheRoomMarksTheNextDoorWhileTheHostGuides(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g, guided := v.explored(rules.Entrance, ""), true
		v.host(g, cave.Host{Goal: func() rules.Item { return rules.Prize }, Guided: func() bool { return guided }})
		v.Wait(2)
		at, shown := v.Scene.Guide()
		inward := false
		for _, door := range g.Room.Doors {
			inward = inward || door.To != rules.Outside && gfx.Middle(door.Cells()).Mul(rules.TilePixels) == at
		}
		v.Expect("it is at a door that leads further in", shown && inward)
		guided = false
		_, shown = v.Scene.Guide()
		v.Expect("it goes with the goal", !shown)
	})
}
