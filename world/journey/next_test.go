package journey_test

import (
	"slices"
	"testing"

	"homeward/world/journey"
)

// today returns the ids of the goals that come before bed.
func today(g *journey.Game) (ids []string) {
	for _, goal := range g.Goals() {
		if goal.Lead.Command == (journey.Sleep{}) {
			break
		}
		ids = append(ids, goal.ID)
	}
	return ids
}

// reloaded returns a game that has planned afresh, after a test has changed its fields.
func reloaded(t *testing.T, g *journey.Game) *journey.Game {
	t.Helper()
	g, err := decode(g.Rules, encode(t, g))
	must(t, err)
	return g
}

func TestHarvestedPlotsAreSownAgainBeforeAnyLabour(t *testing.T) {
	g := upTo(t, "first-cave")
	follow(t, g, func() bool { return g.Next().ID == "first-cave" && g.Farm.DryPlots() == 0 })
	sleep(t, g)
	follow(t, g, func() bool { return g.Next().ID != "harvest" })
	same(t, "the goal after the harvest", [2]any{g.Next().ID, g.Next().For.End}, [2]any{"sow", journey.ForProvisions})
}

func TestOneIronShortIsNoReasonToGoToBed(t *testing.T) {
	g := upTo(t, "first-cave")
	line, err := g.Line(g.Towns[0])
	must(t, err)
	do(t, g, journey.Go{Place: journey.AtCave}, journey.Go{Place: journey.AtFarm})
	g.Farm.Coins = 0
	stock(g, journey.Iron, line.Iron-1)
	stock(g, journey.Timber, line.Timber)
	g = reloaded(t, g)
	same(t, "the parcel that pays in iron", g.Next().ID, "parcel-goods")

	do(t, g, g.Next().Lead.Command, journey.Go{Place: journey.AtFarm})
	same(t, "what is left of the day once its board is given up", today(g)[0], "gather")
}

func TestATownIsMetBeforeTheMapCallsHimAway(t *testing.T) {
	g := upTo(t, "visit")
	follow(t, g, func() bool { return !g.Farm.AtHome() })
	same(t, "the first goal there", [2]string{g.Next().ID, g.Next().Town}, [2]string{"talk", g.Towns[0].ID})
}

func TestTheCaveAsksInsideForWhatItAskedOutside(t *testing.T) {
	g, trips := journey.New(load(t), 1), 0
	follow(t, g, func() bool {
		if outside := g.Next(); outside.ID == "cave" && g.Place == journey.AtFarm && g.Farm.AtHome() {
			inside := reloaded(t, g)
			do(t, inside, outside.Lead.Command)
			same(t, "iron to mine", inside.Next().Count, outside.Count)
			trips++
		}
		return trips == 3
	})
}

func TestAQuietDayOffersOneParcel(t *testing.T) {
	g := upTo(t, "parcel")
	day, parcels := g.Day(), g.Tally().Parcels
	follow(t, g, func() bool { return g.Tally().Parcels > parcels && g.Road == nil })
	same(t, "another on the same day", g.Day() == day && slices.Contains(today(g), "parcel"), false)
}

func TestTheListOffersFishAndFavoursButDoesNotWaitForThem(t *testing.T) {
	g := upTo(t, "sleep-crop")
	for sleep(t, g); !slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "fish" }); sleep(t, g) {
		same(t, "fish within reach in the first month", g.Day() < 30, true)
	}
	same(t, "a favour is listed", slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == "favour" }), true)
	same(t, "either comes before bed", slices.Contains(today(g), "fish") || slices.Contains(today(g), "favour"), false)
}
