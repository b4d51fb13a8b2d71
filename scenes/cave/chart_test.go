package cave_test

import (
	"testing"

	"homeward/game/input"
	"homeward/scenes/cave"
	rules "homeward/world/cave"
)

// explored returns a scene in a room of a cave that has all been seen, with every camp lit and the prize to seek.
func (v *visitor) explored(room, from string) *rules.Game {
	fresh, _ := rules.New(v.content, rules.Alone)
	save := fresh.Save()
	save.Room, save.From, save.Boots, save.GreatPick = room, from, true, true
	for _, room := range v.content.Rooms {
		save.Done = append(save.Done, room.ID)
		for _, t := range room.Things() {
			if t.Kind == rules.Camp {
				save.Done = append(save.Done, t.ID)
			}
		}
	}
	g, err := rules.Restore(v.content, save)
	v.Expect(room+" opens", err == nil)
	v.host(g, cave.Host{Goal: func() rules.Item { return rules.Prize }})
	return g
}

// BenchmarkChart is the most that opening the map can take: every room, and the way from the mouth to the guardian.
func BenchmarkChart(b *testing.B) {
	visit(b, input.Keyboard, func(v *visitor) {
		v.explored(rules.Entrance, rules.Outside)
		for b.Loop() {
			v.Scene.Chart()
		}
	})
}
