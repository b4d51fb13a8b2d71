package farm_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
)

func TestGoodsThatAreInTheBagAreHandedOverInTheTalkThatAsksForThem(t *testing.T) {
	for turnips, met := range map[int]int{4: 1, 5: 2} {
		holding := func(s *farm.Save) {
			home := s.Towns["millbrook"]
			home.Met = []string{"soup"}
			s.Day, s.Bag["turnip"], s.Towns["millbrook"] = 2, turnips, home
		}
		play(t, input.Mouse, lang.English, holding, func(p *pilot.Pilot, s *farmscene.Scene) {
			g := s.Farm()
			p.Click("farm.goal")
			p.Until("Bram speaks", func() bool { return p.Sees("farm.talk.next") })
			for ; p.Sees("farm.talk.next"); p.Wait(5) {
				p.Click("farm.talk.next")
			}
			p.Expect("he takes five turnips, and no fewer", g.RequestsMet(g.Town) == met)
		})
	}
}
