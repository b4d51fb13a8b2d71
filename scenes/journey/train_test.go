package journey_test

import (
	"slices"
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
	"homeward/world/journey"
)

// The pilot fails on any text that leaves its box. A tech says most while those that lead to it are unknown.
func TestEveryTechFitsTheSmallestScreenWithItsCarriage(t *testing.T) {
	early := tours.Travelled(func(j *journey.Game) bool { return j.Day() == 2 && !j.Night() })
	for _, language := range lang.All() {
		playIn(t, language, early, input.Keyboard, func(p tours.Follower) {
			j := p.Journey()
			p.Travel()
			p.Click("journey.place.ledger")
			p.Click("journey.ledger.train")
			p.ClickAt("journey.train.carriage", slices.IndexFunc(j.Rules.Carriages, func(c *journey.Carriage) bool { return !j.Designed(c) }))
			p.Until("the techs are shown", func() bool { return p.Sees("frontier.research.learn") })
			for i := range j.Frontier.Rules.Techs {
				p.FocusOn("frontier.tech", i)
				p.Wait(2)
			}
		})
	}
}
