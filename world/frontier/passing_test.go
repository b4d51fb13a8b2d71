package frontier

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAUnitPassesThroughFriendsButNeverStopsOnOne(t *testing.T) {
	g := drawn(t, "HWW...", charted)
	horse := g.own(1)
	var reached []int
	for _, r := range g.Range(nil, horse) {
		reached = append(reached, r.Cell.X)
	}
	same(t, "its range", reached, []int{0, 3, 4})
	refuse(t, g, Move{1, at(2, 0)}, Occupied)
	do(t, g, Move{1, at(3, 0)})
	same(t, "place and moves", [2]int{horse.At.X, horse.Moves()}, [2]int{3, 1})
	same(t, "its friends", [2]int{g.own(2).At.X, g.own(3).At.X}, [2]int{1, 2})
}

func TestAUnitStopsShortOfAFriendAndPassesInTheNextTurn(t *testing.T) {
	g := drawn(t, "W.W..", charted)
	do(t, g, Move{1, at(3, 0)})
	same(t, "place and need", [...]any{g.own(1).At, g.own(1).NeedsOrders()}, [...]any{at(1, 0), false})
	same(t, "halts", halts(rounds(t, g, 2)), nil)
	same(t, "place", g.own(1).At, at(3, 0))
}

func TestFriendsWhomAWholeTurnDoesNotGetPastAreInTheWay(t *testing.T) {
	refuse(t, drawn(t, "WWW..", charted), Move{1, at(4, 0)}, Blocked)
}

func TestThePreviewedArrivalHoldsAmongFriends(t *testing.T) {
	rules := fixed(t)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("...WWT^")), 8, 8, -1), 3, 3).Draw(t, "rows")
		rows[0] = rapid.SampledFrom([]string{"W", "H"}).Draw(t, "unit") + rows[0][1:]
		s := sketch(rules, rows...)
		charted(&s)
		s.Units[0].Left = rapid.IntRange(0, s.Units[0].Left).Draw(t, "left")
		g := restore(t, rules, s)
		u, to := g.own(1), at(rapid.IntRange(1, 7).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y"))
		route, err := g.Route(nil, u, to)
		if err != nil {
			return
		}
		arrival, shown := g.Turn, g.Turn+turns(route)
		for do(t, g, Move{1, to}); u.At != to && g.Turn <= shown; do(t, g, EndTurn{}) {
			arrival = g.Turn
		}
		same(t, "it is there in the turn shown", u.At == to && arrival == shown, true)
	})
}
