package farm_test

import (
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
)

func TestEachTownsGarlandHangsClearOfRoofsAndScenery(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Expect("each town has one", len(s.Crossed()) == len(s.Farm().Rules.Towns))
		for i, crossed := range s.Crossed() {
			p.Expect(s.Farm().Rules.Towns[i].ID+"'s is clear of the "+crossed, crossed == "")
		}
	})
}

func TestEveryGuestHasAPlaceAndALine(t *testing.T) {
	for _, language := range lang.All() {
		play(t, input.Mouse, language, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
			guests, env := s.Guests(), p.Game.Env()
			for _, town := range s.Farm().Rules.Towns[1:] {
				for _, r := range town.Residents {
					_, comes := guests[r.ID]
					p.Expect(r.ID+" comes", comes)
				}
			}
			for id, cell := range guests {
				key := "farm." + id + ".fete"
				p.Expect(id+" can be walked up to", s.Farm().Map.Connected(cell, s.Farm().Hunter.Cell))
				p.Expect(key+" fits the box", env.Lang.Has(key) && env.Font.Measure(env.Lang.Get(key), speechWidth, false).Y <= speechLines*gfx.LineHeight)
			}
		})
	}
}
