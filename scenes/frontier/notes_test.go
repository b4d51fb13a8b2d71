package frontier_test

import (
	"image"
	"testing"

	"homeward/game/input"
	"homeward/game/store"
	"homeward/world/frontier"
)

func TestAHostsLabelIsMovedFromUnderATip(t *testing.T) {
	play(t, input.Mouse, store.Memory{}, func(p player, _ *frontier.Game) {
		p.Wait(5)
		under, apart := image.Rect(20, 36, 120, 52), image.Rect(300, 200, 400, 216)
		moved := p.ClearOfNotes(under)
		p.Expect("it goes straight down", moved.Min.Y > under.Min.Y && moved.Min.X == under.Min.X && moved.Size() == under.Size())
		p.Expect("it is clear there", p.ClearOfNotes(moved) == moved)
		p.Expect("another stays", p.ClearOfNotes(apart) == apart)
	})
}
