package journey_test

import (
	"slices"
	"testing"

	"homeward/world/journey"
)

func TestWhatIsLetLieIsOnlyListedForThreeDays(t *testing.T) {
	for _, offer := range []journey.Offer{journey.WorkOffer, journey.ToolOffer} {
		g := reach(t, func(g *journey.Game) bool { return g.Next().Offer == offer })
		do(t, g, journey.Consider{Offer: offer})
		var advised []bool
		for range 4 {
			g.Farm.Coins = 9000
			g = reloaded(t, g)
			i := slices.IndexFunc(g.Goals(), func(goal journey.Goal) bool { return goal.Offer == offer })
			same(t, string(offer)+" is listed", i >= 0, true)
			advised = append(advised, i < len(today(g)))
			sleep(t, g)
		}
		same(t, string(offer)+" is advised, day by day", advised, []bool{false, false, false, true})
	}
	refuse(t, upTo(t, "visit"), journey.Consider{Offer: "nothing"}, journey.Unable)
}
