package frontier

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAGuardWakesOnlyForEnemiesThatMoveOrStrike(t *testing.T) {
	g := drawn(t, "W.w...1...2", atWar, charted)
	do(t, g, Guard{1})
	g = reload(t, g)
	rounds(t, g, 3)
	same(t, "beside a foe at rest", g.own(1).Order.Task, Asleep)
	do(t, g, EndTurn{}, Move{2, at(1, 0)}, EndTurn{})
	same(t, "once it has come closer", g.own(1).Order.Task, Idle)
	do(t, g, Guard{1}, EndTurn{}, Attack{2, at(0, 0)}, EndTurn{})
	same(t, "once it has struck", g.own(1).Order.Task, Idle)
}

func TestASettlerStopsShortOfAnEnemysReach(t *testing.T) {
	g := drawn(t, `
		S.........
		^^^^^w^^^^
		^^^^^C^^^^`, atWar, charted, func(s *Save) { s.Units[1].Noticed = PlayerID(0).Set() })
	u := g.own(1)
	do(t, g, Move{1, at(9, 0)}, EndTurn{}, EndTurn{})
	same(t, "it asks", u.NeedsOrders(), true)
	do(t, g, EndTurn{}, EndTurn{})
	same(t, "its place if it is not answered", u.At, at(2, 0))
	do(t, g, Resume{1})
	same(t, "its place when told to go on", u.At, at(4, 0))
}

func TestNoSiteIsSuggestedBeyondDanger(t *testing.T) {
	const pass = "1S..........\n^^^^X^^^^^^^\n^^^^C^^^^^^^"
	for danger, want := range map[string]bool{"^": true, "D": false, "w": false} {
		g := drawn(t, strings.Replace(pass, "X", danger, 1)+"\n^^^^^^^^^^^2", atWar, charted)
		same(t, "there are sites past "+danger, len(g.Sites(g.own(1), 3)) > 0, want)
	}
}

func TestAnExploringScoutGoesOnByHerselfAndKeepsOutOfReach(t *testing.T) {
	rules := fixed(t)
	rules.Victory.Turns = 0
	rapid.Check(t, func(t *rapid.T) {
		rows := slices.Repeat([]string{strings.Repeat(".", 18)}, 12)
		x, y := rapid.IntRange(5, 17).Draw(t, "x"), rapid.IntRange(0, 11).Draw(t, "y")
		rows[y] = rows[y][:x] + "w" + rows[y][x+1:]
		rows[0] = "C" + rows[0][1:]
		s := sketch(rules, rows...)
		atWar(&s)
		g := restore(t, rules, s)
		u := g.own(1)
		for do(t, g, Explore{1}); u.marching(); rounds(t, g, 1) {
			same(t, "the foe can strike her", Distance(u.At, at(x, y)) <= 2, false)
			same(t, "she is taking too long", g.Turn > 80, false)
		}
		same(t, "she was paused", u.Order.Paused, false)
		same(t, "she has seen the foe", g.Players[1].Units[0].noticed.Has(0), true)
	})
}

func TestAnExploringScoutRunsFromAnEnemyBesideHer(t *testing.T) {
	g := drawn(t, "........Cw........", atWar)
	do(t, g, Explore{1})
	same(t, "her place", g.own(1).At, at(5, 0))
}

func TestFightersExploreAndSettlersDoNot(t *testing.T) {
	g := drawn(t, "SW........")
	refuse(t, g, Explore{1}, Unable)
	do(t, g, Explore{2})
	same(t, "its place", g.own(2).At, at(3, 0))
}

func TestAnArmySentToOneHexGathersRoundIt(t *testing.T) {
	g := drawn(t, `
		W...........
		W.......H...
		B...........`, charted)
	goal, army := at(9, 1), []UnitID{1, 2, 4}
	for _, id := range append(army, 3) {
		do(t, g, Move{id, goal})
	}
	rounds(t, g, 6)
	for _, id := range army {
		same(t, "it is near", Distance(g.own(id).At, goal) <= 2, true)
	}
}

func TestASiteThatAnotherSettlerCouldSpoilComesLater(t *testing.T) {
	const land = `
		1^^^^^^^^^^^^^^^
		^^^^^^^^^^^^^^^^
		^^^^^^^^^^^^^^^^
		^^^^^^^^^^^^^^^^
		^^....^^^^....^^
		^.......S...X..^
		^^....^^^^....^^`
	for neighbour, want := range map[string]int{"W": 10, "S": 9} {
		g := drawn(t, strings.Replace(land, "X", neighbour, 1), charted)
		same(t, "the best site with "+neighbour+" near", g.Sites(g.own(1), 1)[0], at(want, 5))
	}
}
