package journey_test

import (
	"slices"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/farm"
	"homeward/world/journey"
)

func TestAYardComesBeforeForageUntilItIsWalkedAwayFrom(t *testing.T) {
	g := reach(t, func(g *journey.Game) bool { return g.Next().ID == "win" && g.Next().Town == "pinehollow" })
	listed := func(id string) bool {
		return slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.ID == id && goal.Town == "pinehollow" })
	}
	same(t, "forage is advised as well", listed("gather"), false)
	follow(t, g, func() bool { return g.Farm.Bout != nil })
	same(t, "the goal in the yard, after loading", reloaded(t, g).Next().ID, "bout")
	must(t, g.FarmControls().InYard(farm.LeaveYard))
	same(t, "the yard and forage after leaving", [2]bool{listed("win"), listed("gather")}, [2]bool{false, true})
}

func TestSeedThatAYardGivesIsNotBought(t *testing.T) {
	g := journey.New(load(t), 1)
	pinehollow, bot := g.Rules.Farm.Town("pinehollow"), traveller.New(g, traveller.Follower())
	bot.Told = func(_ string, n journey.Note) {
		if n.ID == "buy-seeds" && n.Item == "strawberry" && n.For.End == journey.ForSeal {
			t.Errorf("day %d: %+v", g.Day(), n)
		}
	}
	must(t, bot.PlayUntil(func() bool { return g.Farm.StandOf(g.Rules.Farm.Entry("strawberry").Crop).All > 0 }))
	same(t, "boards won", g.Farm.BoardsWon(pinehollow), 3)
}

func TestSomeTownsEndWithAHardBoardOrElseWithAMachine(t *testing.T) {
	for _, item := range []farm.Item{"pickles", "juice", "tea-brick"} {
		g := reachAs(t, traveller.Follower(), func(g *journey.Game) bool { return g.Next().ID == "win" && g.Next().Item == item })
		machine := g.Rules.Farm.Maker(item).ID
		follow(t, g, func() bool { return g.Farm.Has(farm.Stack{Item: item, Count: 1}) || g.Farm.Found(machine) })
		same(t, "someone who walks out makes a "+string(machine), g.Farm.Found(machine), true)
	}
}

func TestLeavingTheFarmLeavesItsYard(t *testing.T) {
	g := upTo(t, "bout")
	do(t, g, journey.Go{Place: journey.AtFrontier}, journey.Go{Place: journey.AtFarm})
	same(t, "in the yard", g.Farm.Bout != nil, false)
}
