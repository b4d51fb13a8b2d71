package journey_test

import (
	"slices"
	"testing"

	"homeward/world/farm"
	"homeward/world/journey"
)

func listed(g *journey.Game, id string) bool {
	return slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == id })
}

func TestAnActCostsLessOnceItsHaltIsVisited(t *testing.T) {
	g := upTo(t, "visit")
	act := g.Rules.Act("wheel")
	g.Halt(act.Halt).Visited, g.Farm.Coins = false, act.Coins
	refuse(t, g, journey.Book{Act: act.ID}, journey.NoCoins)
	refuse(t, g, journey.Book{Act: "kitchen"}, journey.Unable)
	same(t, "the fee of an act that nobody has met", g.ActFee(act), 2*act.Coins)

	g.Halt(act.Halt).Visited = true
	do(t, g, journey.Book{Act: act.ID})
	g = reloaded(t, g)
	same(t, "coins and acts", [2]int{g.Farm.Coins, g.Summary().Acts}, [2]int{0, 1})
	refuse(t, g, journey.Book{Act: act.ID}, journey.AlreadyDone)
}

func TestEveryPitchCanBeWalkedTo(t *testing.T) {
	g := upTo(t, "first-harvest")
	for _, act := range g.Rules.Fair.Acts {
		job, err := g.Farm.JobAt(act.At.Cell())
		must(t, err)
		same(t, act.ID, job == journey.Fair && g.Farm.Map.Connected(g.Farm.Town.Building(farm.Travel).Door.Cell(), act.Door.Cell()), true)
	}
}

func TestTheFairIsNotAdvisedWhileALineNeedsTheCoins(t *testing.T) {
	g := choosing(t)
	same(t, "it is listed", listed(g, "fair"), false)
}

func TestSpareCoinsAreOfferedTheFairBeforeTheLastRide(t *testing.T) {
	g := upTo(t, "last-ride")
	g.Farm.Coins = 20_000
	g = reloaded(t, g)
	same(t, "the next goal", g.Next().ID, "last-call")
	do(t, g, journey.Consider{Offer: g.Next().Offer})
	same(t, "the next goal once it has been seen", g.Next().ID, "last-ride")
}
