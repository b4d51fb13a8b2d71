package journey_test

import (
	"slices"
	"testing"

	"homeward/game/input"
	journeyscene "homeward/scenes/journey"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/journey"
)

func TestTheCarterSaysHowAHiredDeedWent(t *testing.T) {
	hirable := func(j *journey.Game) int {
		return slices.IndexFunc(j.Towns, func(t *journey.Town) bool { return j.Check(journey.HireHelp{Town: t.ID}) == nil })
	}
	play(t, tours.Travelled(func(j *journey.Game) bool { return j.Place == journey.AtFarm && hirable(j) >= 0 }), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		j := p.Journey()
		pilot.Scene[*journeyscene.Scene](p.Pilot).OfferHelp(j.Towns[hirable(j)].ID)
		p.Wait(30)
		p.Click("journey.carter.hire")
		p.Expect("he speaks", p.Sees("journey.say.next"))
	})
}
