package farm_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
)

func TestTheDroughtEndsInADownpour(t *testing.T) {
	withIron := func(s *farm.Save) {
		s.Town, s.Bag["iron"] = "amberdune", 2
		s.Towns["amberdune"] = farm.SavedTown{Met: []string{"omen", "tickets"}, Asked: true}
	}
	play(t, input.Mouse, lang.English, withIron, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Expect("it is dry", !s.Raining())
		p.Click("farm.goal")
		p.Until("Tala speaks", func() bool { return p.Sees("farm.talk.next") })
		for p.Sees("farm.talk.next") {
			p.Click("farm.talk.next")
		}
		p.Click("farm.seal.thanks")
		p.Wait(60)
		p.Expect("it pours", s.Raining())
		p.Until("it stops", func() bool { return !s.Raining() })
	})
}

func TestItDoesNotRainOnTheHomecoming(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		for !s.Farm().Raining() {
			s.Farm().Day++
		}
		p.Expect("it is a wet day", s.Raining())
		s.PutOn(farmscene.Homecoming)
		p.Expect("but not under the fireworks", !s.Raining())
	})
}
