package frontier

import (
	"testing"

	"pgregory.net/rapid"
)

func TestStandingOrdersRunAtEndTurn(t *testing.T) {
	g := charted(t, "S.......")
	u := g.Unit(1)
	do(t, g, Move{1, at(7, 0)})
	same(t, "after the order", u.At, at(2, 0))
	do(t, g, EndTurn{})
	same(t, "as the turn opens", u.At, at(2, 0))
	same(t, "needs orders", u.NeedsOrders(), false)
	do(t, g, EndTurn{})
	same(t, "a turn on", u.At, at(4, 0))
	do(t, g, Cancel{1})
	same(t, "movement after cancelling", u.Left, 2)
	same(t, "needs orders", u.NeedsOrders(), true)
}

func TestArrivingWithMovementHoldsTheTurnOnce(t *testing.T) {
	g := charted(t, "S...")
	do(t, g, Move{1, at(3, 0)}, EndTurn{})
	same(t, "held", only[Held](do(t, g, EndTurn{})), []Held{{1}})
	same(t, "turn", g.Turn, 2)
	do(t, g, EndTurn{})
	same(t, "turn", g.Turn, 3)
}

func TestAnyMovementEntersAnyPassableHex(t *testing.T) {
	g := charted(t, "S.%^-")
	do(t, g, Move{1, at(2, 0)})
	same(t, "place", g.Unit(1).At, at(2, 0))
	same(t, "movement", g.Unit(1).Left, 0)
	refuse(t, g, Move{1, at(3, 0)}, Impassable)
	refuse(t, g, Move{1, at(4, 0)}, Impassable)
	refuse(t, g, Move{1, at(-1, 0)}, OffMap)
}

func TestABlockedPassEndsTheOrderWithAReason(t *testing.T) {
	g := charted(t,
		"S.......",
		"^^^^C^^^")
	do(t, g, Move{1, at(7, 0)}, Move{2, at(4, 0)}, EndTurn{})
	same(t, "halts", only[Halted](do(t, g, EndTurn{})), []Halted{{1, Blocked}})
	same(t, "needs orders", g.Unit(1).NeedsOrders(), true)
}

func TestABlockedUnitTakesADetour(t *testing.T) {
	g := charted(t,
		"S.......",
		"^^^.C^^^")
	do(t, g, Move{1, at(7, 0)}, Move{2, at(4, 0)}, EndTurn{}, EndTurn{})
	same(t, "place", g.Unit(1).At, at(3, 1))
	same(t, "order", g.Unit(1).Order, Order{Going, at(7, 0)})
}

func TestAUnitWaitsForTheFriendAheadToMoveOn(t *testing.T) {
	g := charted(t,
		"S..............",
		"^^^C^^^^^^^^^^^")
	do(t, g, Move{1, at(6, 0)}, Move{2, at(6, 0)}, Move{2, at(14, 0)}, EndTurn{})
	same(t, "halts", only[Halted](do(t, g, EndTurn{})), nil)
	same(t, "place", g.Unit(1).At, at(4, 0))
}

func TestPlansTellNothingOfWhatIsUnderFog(t *testing.T) {
	open := foggy(t, "C.........", "..........")
	closed := foggy(t, "C..X~~^%..", "...-~~^%..")
	same(t, "range", closed.Range(nil, closed.Unit(1)), open.Range(nil, open.Unit(1)))
	same(t, "sites", closed.Sites(closed.Unit(1), 3), open.Sites(open.Unit(1), 3))
	same(t, "the hidden unit", closed.UnitAt(at(3, 0)), nil)
	for c := range open.Player().Chart.All() {
		want, wantErr := open.Route(nil, open.Unit(1), c)
		got, err := closed.Route(nil, closed.Unit(1), c)
		same(t, "route", got, want)
		same(t, "refusal", err, wantErr)
	}
	same(t, "halts", only[Halted](do(t, closed, Move{1, at(9, 0)})), []Halted{{1, NoWay}})
}

func TestOneLongMoveRevealsWhatSingleStepsDo(t *testing.T) {
	rows := []string{"~~~~~~~~", "~~~~~~~~", "~~~~~~~~", "~Cn..~~~", "~~~~~~~~", "~~~~~~~~", "~~~~~~~~"}
	long, short := foggy(t, rows...), foggy(t, rows...)
	do(t, long, Move{1, at(4, 3)})
	do(t, short, Move{1, at(2, 3)}, Move{1, at(3, 3)}, Move{1, at(4, 3)})
	same(t, "games", long.Save(), short.Save())
	p := long.Player()
	same(t, "seen from the hill, and remembered", [2]bool{p.Chart.At(at(2, 0)).Known(), p.Sees(at(2, 0))}, [2]bool{true, false})
}

func TestThePreviewedArrivalIsTheRealOne(t *testing.T) {
	rules := standard(t)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("...Tn%^")), 8, 8, -1), 5, 5).Draw(t, "rows")
		rows[0] = rapid.SampledFrom([]string{"S", "C"}).Draw(t, "unit") + rows[0][1:]
		s := sketch(rules, rows...)
		s.Players[0].Chart = s.Land
		s.Units[0].Left = rapid.IntRange(0, s.Units[0].Left).Draw(t, "left")
		g := restore(t, rules, s)
		u, to := g.Unit(1), at(rapid.IntRange(0, 7).Draw(t, "x"), rapid.IntRange(0, 4).Draw(t, "y"))
		route, err := g.Route(nil, u, to)
		same(t, "verdict", g.Check(Move{1, to}), err)
		if err != nil {
			return
		}
		arrival := g.Turn
		for do(t, g, Move{1, to}); u.At != to; do(t, g, EndTurn{}) {
			arrival = g.Turn
		}
		same(t, "arrival", arrival, 1+route[len(route)-1].Turn)
	})
}

func TestSwap(t *testing.T) {
	g := charted(t, "SC.C")
	refuse(t, g, Move{1, at(1, 0)}, Occupied)
	refuse(t, g, Swap{1, 3}, NotAdjacent)
	do(t, g, Swap{1, 2})
	same(t, "units", []*Unit{g.UnitAt(at(1, 0)), g.UnitAt(at(0, 0))}, g.Units[:2])
	same(t, "movement", [2]int{g.Unit(1).Left, g.Unit(2).Left}, [2]int{1, 3})
	do(t, g, Swap{1, 2})
	refuse(t, g, Swap{1, 2}, NoMoves)
	refuse(t, g, Swap{2, 1}, NoMoves)
}

func TestAnExplorerSearchesEverythingAndThenSleeps(t *testing.T) {
	g := foggy(t, "R.....C......", "^^^^^^^^^^^.R")
	events := do(t, g, Explore{1})
	for range 10 {
		events = append(events, do(t, g, EndTurn{})...)
	}
	same(t, "ruins", g.Player().Ruins, 2)
	same(t, "halts", only[Halted](events), []Halted{{1, AllExplored}})
	same(t, "task", g.Unit(1).Order.Task, Asleep)
	refuse(t, g, Explore{1}, AllExplored)
}

func TestRewardsDependOnSeedAndHexAlone(t *testing.T) {
	rules, seen := standard(t), map[*Reward]bool{}
	for seed := range uint64(100) {
		s := sketch(rules, "C.R.S", ".....")
		s.Seed = seed
		first := only[Searched](do(t, restore(t, rules, s), Move{1, at(2, 0)}))
		later := only[Searched](do(t, restore(t, rules, s), EndTurn{}, Move{2, at(2, 0)}))
		same(t, "reward", later[0].Reward, first[0].Reward)
		seen[first[0].Reward] = true
	}
	same(t, "kinds of reward met", len(seen), len(rules.Rewards))
}

func TestPlayersTakeTurnsAndCommandOnlyTheirOwn(t *testing.T) {
	g := foggy(t, "C...X")
	refuse(t, g, Wait{2}, NotYours)
	do(t, g, EndTurn{}, Wait{2})
	refuse(t, g, Wait{1}, NotYours)
	same(t, "turn", g.Turn, 1)
	do(t, g, EndTurn{})
	same(t, "turn", g.Turn, 2)
}
