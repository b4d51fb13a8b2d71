package journey_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	"homeward/tools/tours"
	"homeward/world/grid"
)

// The pilot fails on any text that leaves its box.
func TestAPitchOpensTheFairAndAUnitIsSentToEachAct(t *testing.T) {
	t.Parallel()
	early := tours.Travelled(tours.Awaiting("first-sleep"))
	for _, language := range lang.All() {
		playIn(t, language, early, input.Touch, func(p tours.Follower) {
			j := p.Journey()
			p.Quiet()
			pitch := grid.Farm.Centre(j.Rules.Act("cake").At.Cell()).Sub(grid.V(0, 12))
			p.Bring(pitch)
			p.TapWorld(pitch)
			p.Until("the fair's page opens", func() bool { return p.Sees("journey.fair.book") })
			for i, act := range j.Rules.Fair.Acts {
				if !j.Met(act) && !j.Awaits(j.Halt(act.Halt)) {
					p.ClickAt("journey.fair.send", i)
					p.Expect("a unit is bound for "+act.ID, j.Met(act) || j.Awaits(j.Halt(act.Halt)))
				}
			}
		})
	}
}
