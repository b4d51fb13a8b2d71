package journey_test

import (
	"slices"
	"testing"

	"homeward/world/journey"
)

func TestEveryErrandSaysWhatItIsFor(t *testing.T) {
	errands := []string{"chop", "quarry", "gather", "buy", "buy-seeds", "sow", "cave", "craft", "place", "load", "hire", "settle", "haul"}
	g, met := journey.New(load(t), 1), map[journey.Purpose]bool{}
	follow(t, g, func() bool {
		for _, goal := range g.Goals() {
			if met[goal.For] = true; goal.For.End == "" && slices.Contains(errands, goal.ID) {
				t.Fatalf("day %d: %+v has no purpose", g.Day(), goal)
			}
		}
		return g.Farm.Seals() == 2
	})
	same(t, "stone is wanted for the quern", met[journey.Purpose{End: journey.ForSeal, Town: "millbrook", Item: "quern"}], true)
}

func TestAPursuedTownComesFirstUntilItsSealIsWon(t *testing.T) {
	g := upTo(t, "first-scout")
	do(t, g, journey.Pursue{Town: "millbrook"})
	same(t, "what the first day is for", g.Next().For, journey.Purpose{End: journey.ForSeal, Town: "millbrook"})
	g, err := decode(g.Rules, encode(t, g))
	must(t, err)
	same(t, "the choice after loading", g.Pursued(), "millbrook")
	follow(t, g, func() bool { return g.Farm.Sealed(g.Rules.Farm.Home()) })
	same(t, "the choice after the seal", g.Pursued(), "")
	refuse(t, g, journey.Pursue{Town: "millbrook"}, journey.AlreadyDone)
	refuse(t, g, journey.Pursue{Town: "reedwater"}, journey.NeedsBoat)
	refuse(t, g, journey.Pursue{Town: "atlantis"}, journey.Unable)
}

func TestAnyOpenTownCanBeLinkedSecond(t *testing.T) {
	for _, id := range []string{"saltmere", "amberdune", "cinderfell"} {
		g := upTo(t, "visit")
		do(t, g, journey.Pursue{Town: id})
		other := func(town *journey.Town) bool { return town != g.Towns[0] && town.Linked() }
		follow(t, g, func() bool { return slices.ContainsFunc(g.Towns, other) })
		same(t, id+" is linked second", g.Town(id).Linked(), true)
	}
}

func TestAScoutWhoIsOnHisWayToAPursuedTownMovesBeforeBed(t *testing.T) {
	g := upTo(t, "visit")
	sleep(t, g)
	first, _ := g.GoalFor("cinderfell")
	do(t, g, first.Lead.Command)
	sleep(t, g)
	goal, now := g.GoalFor("cinderfell")
	same(t, "the morning's step", [2]any{goal.ID, now}, [2]any{"scout-on", true})
}

func TestLabourForAPursuedTownWaitsForTheWatering(t *testing.T) {
	g := upTo(t, "water")
	do(t, g, journey.Pursue{Town: g.Towns[0].ID})
	same(t, "the first two goals", [2]string{g.Goals()[0].ID, g.Goals()[1].ID}, [2]string{"water", "first-cave"})
}
