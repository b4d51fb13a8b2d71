package journey_test

import (
	"slices"
	"testing"

	"homeward/world/frontier"
	"homeward/world/journey"
)

func TestTheLastRideRisesAndTheExcursionWinsTheCompany(t *testing.T) {
	g := upTo(t, "last-ride")
	refuse(t, g, journey.OpenBoard{Errand: journey.Excursion}, journey.NotYet)
	ride := func(errand journey.Errand, boards int) (pars []int) {
		for range boards {
			do(t, g, journey.OpenBoard{Errand: errand})
			same(t, "stars from before", g.Stars(g.Road.Level()).Count(), 0)
			pars = append(pars, g.Road.Level().Par())
			follow(t, g, func() bool { return g.Board.Won })
			longer := g.Save()
			longer.Board.Of++
			_, err := journey.Restore(g.Rules, longer)
			same(t, "a save that lengthens the ride is refused", err != nil, true)
			g = reloaded(t, g)
			do(t, g, journey.Go{Place: journey.AtFarm})
		}
		refuse(t, g, journey.OpenBoard{Errand: errand}, journey.AlreadyDone)
		return pars
	}
	same(t, "the pars rise", slices.IsSorted(ride(journey.LastRide, len(g.Rules.LastRide))), true)
	follow(t, g, func() bool { return g.Next().ID == "excursion" })
	purse, prize := g.Farm.Coins, g.Rules.Excursion
	ride(journey.Excursion, len(prize.Levels))
	same(t, "paid, and the keepsake", [2]any{g.Farm.Coins >= purse+prize.Coins, g.Farm.Bag[prize.Keepsake.Item]}, [2]any{true, prize.Keepsake.Count})
	for at, tile := range g.Frontier.Players[journey.Company].Chart.All() {
		if tile.Rails.Has(journey.Company) {
			same(t, "the rival's rail is the player's", g.Frontier.Players[journey.You].Chart.At(at).Carries(frontier.Rail, journey.You), true)
		}
	}
}

func TestTheSummaryNamesTheNextRankUp(t *testing.T) {
	g := journey.New(load(t), 1)
	for day, want := range map[int][3]any{
		13: {"flyer", "", 0}, 18: {"express", "flyer", 13}, 19: {"mail", "express", 18}, 50: {"local", "mail", 27}, 51: {"scenic", "local", 50},
	} {
		g.Farm.Day = day
		s := g.Summary()
		same(t, "rank, the next up and its days", [3]any{s.Rank, s.Better, s.Within}, want)
	}
}
