package frontier

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestStandingOrdersRunAtEndTurn(t *testing.T) {
	g := drawn(t, "S.......", charted)
	u := g.own(1)
	do(t, g, Move{1, at(7, 0)}, EndTurn{})
	same(t, "as the turn opens", u.At, at(2, 0))
	same(t, "needs orders", u.NeedsOrders(), false)
	do(t, g, EndTurn{})
	same(t, "a turn on", u.At, at(4, 0))
	do(t, g, Cancel{1})
	same(t, "moves after cancelling", u.Moves(), 2)
}

func TestArrivingWithMovementHoldsTheTurnOnce(t *testing.T) {
	g := drawn(t, "S...", charted)
	do(t, g, Move{1, at(3, 0)}, EndTurn{})
	same(t, "held", only[Held](do(t, g, EndTurn{})), []Held{{g.own(1).Figure()}})
	same(t, "turn", g.Turn, 2)
	do(t, g, EndTurn{})
	same(t, "turn", g.Turn, 3)
}

func TestAnyMovementEntersAnyPassableHex(t *testing.T) {
	g := drawn(t, "S.%^-", charted)
	do(t, g, Move{1, at(2, 0)})
	same(t, "place", g.own(1).At, at(2, 0))
	refuse(t, g, Move{1, at(3, 0)}, Impassable)
	refuse(t, g, Move{1, at(4, 0)}, NoBoats)
	refuse(t, g, Move{1, at(-1, 0)}, OffMap)
}

func TestBoatsComeWithTheirTechs(t *testing.T) {
	g := drawn(t, "W-.~w", charted, atWar, knowing("fishing"), func(s *Save) { s.Players[0].Science = 1000 })
	refuse(t, g, Move{1, at(2, 0)}, NoWay)
	do(t, g, Research{"sailing"}, Move{1, at(1, 0)})
	same(t, "afloat", g.Afloat(g.own(1)), true)
	refuse(t, g, Move{1, at(3, 0)}, NoBoats)
	do(t, g, Research{"navigation"}, Move{1, at(2, 0)}, EndTurn{}, EndTurn{}, Move{1, at(3, 0)})
	refuse(t, g, Attack{1, at(4, 0)}, InABoat)
}

func TestABlockedPassEndsTheOrderWithAReason(t *testing.T) {
	g := drawn(t, `
		S...T...
		^^^^C^^^`, charted)
	do(t, g, Move{1, at(7, 0)}, Move{2, at(4, 0)}, EndTurn{})
	same(t, "halts", halts(do(t, g, EndTurn{})), []Refusal{Blocked})
	same(t, "needs orders", g.own(1).NeedsOrders(), true)
}

func TestABlockedUnitTakesADetour(t *testing.T) {
	g := drawn(t, `
		S...%...
		^^^.C^^^`, charted)
	do(t, g, Move{1, at(7, 0)}, Move{2, at(4, 0)}, EndTurn{}, EndTurn{})
	same(t, "place", g.own(1).At, at(3, 1))
	same(t, "order", g.own(1).Order, Order{Task: Going, To: at(7, 0)})
	route, err := g.Route(nil, g.own(1), at(7, 0))
	same(t, "refusal", err, nil)
	shown := g.Turn + route[len(route)-1].Turn
	arrival := g.Turn
	for ; g.own(1).At != at(7, 0) && g.Turn < 10; do(t, g, EndTurn{}) {
		arrival = g.Turn
	}
	same(t, "arrival", arrival, shown)
}

func TestAUnitWaitsForTheFriendAheadToMoveOn(t *testing.T) {
	g := drawn(t, `
		S..............
		^^^C^^^^^^^^^^^`, charted)
	do(t, g, Move{1, at(6, 0)}, Move{2, at(5, 0)}, Move{2, at(14, 0)}, EndTurn{})
	same(t, "halts", halts(do(t, g, EndTurn{})), nil)
	same(t, "place", g.own(1).At, at(4, 0))
}

func TestAColumnKeepsToThePass(t *testing.T) {
	g := drawn(t, `
		.BW.......
		.^^^^^^^^.
		..........`, charted)
	last, first := g.own(1), g.own(2)
	do(t, g, Move{2, at(9, 0)}, Move{1, at(8, 0)})
	same(t, "behind its friend", last.At, at(3, 0))
	same(t, "halts", halts(rounds(t, g, 5)), nil)
	same(t, "places", [...]any{last.At, first.At}, [...]any{at(8, 0), at(9, 0)})
}

func TestAUnitWaitsInLineWithoutAskingForOrders(t *testing.T) {
	g := drawn(t, "BW%%%...", charted)
	last := g.own(1)
	do(t, g, Move{2, at(7, 0)}, Move{1, at(6, 0)})
	same(t, "place and need", [...]any{last.At, last.NeedsOrders()}, [...]any{at(1, 0), false})
	same(t, "halts", halts(rounds(t, g, 6)), nil)
	same(t, "place", last.At, at(6, 0))
}

func TestAColumnStopsBehindAFriendWhoHasArrived(t *testing.T) {
	g := drawn(t, "BW...T...", charted)
	do(t, g, Move{2, at(5, 0)}, Move{1, at(8, 0)})
	same(t, "halts", halts(rounds(t, g, 3)), []Refusal{Blocked})
}

func TestOnlyThoseWhoWaitInACircleAreGridlocked(t *testing.T) {
	a, b, c, spent := new(Unit), new(Unit), new(Unit), new(Unit)
	same(t, "a line", gridlocked(a, map[*Unit]*Unit{a: b, b: spent}), false)
	same(t, "behind a circle", gridlocked(a, map[*Unit]*Unit{a: b, b: c, c: b}), true)
	same(t, "beside a circle", gridlocked(spent, map[*Unit]*Unit{b: c, c: b}), false)
}

func TestAnEnemyPausesAMarchOnceAndKeepsItsGoal(t *testing.T) {
	g := drawn(t, `
		H.........
		^^^^^^^^^^
		^^^^w^^^^^`, charted, atWar)
	u, goal := g.own(1), at(9, 0)
	same(t, "halts", halts(do(t, g, Move{1, goal})), []Refusal{EnemySighted})
	same(t, "order", u.Order, Order{Task: Going, To: goal, Paused: true})
	same(t, "needs orders", u.NeedsOrders(), true)
	reports := append(do(t, g, Resume{1}), rounds(t, g, 3)...)
	same(t, "place", u.At, goal)
	reports = append(append(reports, do(t, g, Move{1, at(0, 0)})...), rounds(t, g, 3)...)
	same(t, "later halts", halts(reports), nil)
}

func TestPlansTellNothingOfWhatIsUnderFog(t *testing.T) {
	open := drawn(t, "H......... .........w", atWar, knowing("wheel"))
	closed := drawn(t, "H..w~~^%.2 ...-~~^%..", atWar, knowing("wheel"))
	a, b := open.own(1), closed.own(1)
	same(t, "range", closed.Range(nil, b), open.Range(nil, a))
	same(t, "sites", closed.Sites(b, 3), open.Sites(a, 3))
	same(t, "strangers and cities", len(closed.Player().Strangers(nil))+len(closed.Player().KnownCities(nil)), 0)
	for c := range open.Player().Chart.All() {
		want, _ := open.Route(nil, a, c)
		got, _ := closed.Route(nil, b, c)
		same(t, "route", got, want)
		same(t, "forecast", closed.Forecast(b, b.At, c), open.Forecast(a, a.At, c))
		for _, command := range []Command{Move{1, c}, Attack{1, c}, Lay{a.At, c, Road}, Improve{c, "farm"}} {
			same(t, "verdict", closed.Check(command), open.Check(command))
		}
	}
}

func TestRememberedGroundDoesNotChangeUnseen(t *testing.T) {
	g := drawn(t, "C.......s.", charted)
	for _, r := range do(t, g, EndTurn{}, Found{Unit: 2})[1:] {
		same(t, "the first seat is told", r.Seen.Has(0), false)
	}
	_, known := g.Players[0].CityAt(at(8, 0))
	same(t, "the city is known", known, false)
	do(t, g, EndTurn{}, Move{1, at(3, 0)}, EndTurn{}, EndTurn{}, Move{1, at(5, 0)}, Move{1, at(4, 0)})
	seen, _ := g.Players[0].CityAt(at(8, 0))
	rounds(t, g, 8)
	remembered, _ := g.Players[0].CityAt(at(8, 0))
	same(t, "the memory", remembered, seen)
	same(t, "the city has grown since", g.city(1).People > seen.People, true)
}

func TestOneLongMoveRevealsWhatSingleStepsDo(t *testing.T) {
	const island = "~~~~~~~~ ~~~~~~~~ ~~~~~~~~ ~Hn..~~~ ~~~~~~~~ ~~~~~~~~ ~~~~~~~~"
	long, short := drawn(t, island), drawn(t, island)
	do(t, long, Move{1, at(4, 3)})
	do(t, short, Move{1, at(2, 3)}, Move{1, at(3, 3)}, Move{1, at(4, 3)})
	same(t, "games", long.Save(), short.Save())
	p := long.Player()
	same(t, "seen from the hill, and remembered", [2]bool{p.Chart.At(at(2, 0)).Known(), p.Sees(at(2, 0))}, [2]bool{true, false})
}

func TestThePreviewedArrivalIsTheRealOne(t *testing.T) {
	rules := fixed(t)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("...Tn%^-")), 8, 8, -1), 5, 5).Draw(t, "rows")
		rows[0] = rapid.SampledFrom([]string{"S", "H"}).Draw(t, "unit") + rows[0][1:]
		s := sketch(rules, rows...)
		charted(&s)
		knowing("sailing")(&s)
		for x := range rapid.IntRange(0, 8).Draw(t, "road") {
			s.Marks = append(s.Marks, SavedMark{At: SavedCell{x, 2}, Road: true})
		}
		s.Units[0].Left = rapid.IntRange(0, s.Units[0].Left).Draw(t, "left")
		g := restore(t, rules, s)
		u, to := g.own(1), at(rapid.IntRange(0, 7).Draw(t, "x"), rapid.IntRange(0, 4).Draw(t, "y"))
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
	g := drawn(t, "SH.C", charted)
	refuse(t, g, Move{1, at(1, 0)}, Occupied)
	refuse(t, g, Swap{1, 3}, NotAdjacent)
	do(t, g, Swap{1, 2})
	same(t, "units", []*Unit{g.unitAt(at(1, 0)), g.unitAt(at(0, 0))}, g.units[:2])
	same(t, "moves", [2]int{g.own(1).Moves(), g.own(2).Moves()}, [2]int{1, 3})
	do(t, g, Swap{1, 2})
	refuse(t, g, Swap{1, 2}, NoMoves)
	refuse(t, g, Swap{2, 1}, NoMoves)
}

func TestUndoGoesBackUntilSomethingNewIsSeen(t *testing.T) {
	g := drawn(t, "SH...C......")
	before := g.Save()
	refuse(t, g, Undo{}, NothingToUndo)
	do(t, g, Swap{1, 2}, Move{1, at(2, 0)}, Guard{3}, Undo{}, Undo{}, Undo{})
	same(t, "the game", g.Save(), before)
	do(t, g, Move{2, at(2, 0)}, Move{3, at(6, 0)})
	refuse(t, g, Undo{}, SeenTooMuch)

	for _, find := range []string{"H.R...", "H.D...", "H...w."} {
		g = drawn(t, find, charted)
		do(t, g, Move{1, at(2, 0)})
		refuse(t, g, Undo{}, SeenTooMuch)
	}
}

func TestExplorersNeverShuttleAndThenSleep(t *testing.T) {
	rules := fixed(t)
	rules.Victory.Turns, rules.Rewards = 0, rules.Rewards[:1]
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("......Tn%^^-R")), 14, 14, -1), 7, 7).Draw(t, "rows")
		rows[0] = "C" + rows[0][1:]
		g := restore(t, rules, sketch(rules, rows...))
		if g.Check(Explore{1}) != nil {
			return
		}
		reports := do(t, g, Explore{1})
		for g.own(1).Order.Task == Exploring && g.Turn < 200 {
			reports = append(reports, do(t, g, EndTurn{})...)
		}
		same(t, "halts", halts(reports), []Refusal{AllExplored})
		steps := map[Moved]int{}
		for _, step := range only[Moved](reports) {
			if steps[step]++; steps[step] > 3 {
				t.Fatalf("it keeps taking the step %v in\n%s", step, strings.Join(rows, "\n"))
			}
		}
		for c, tile := range g.Player().Chart.All() {
			same(t, "something is left", (tile.Ruin || !tile.Known()) && g.Player().Chart.Connected(c, g.own(1).At), false)
		}
	})
}

func TestRewardsDependOnSeedAndHexAlone(t *testing.T) {
	rules, seen := fixed(t), map[*Reward]bool{}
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

func TestSeatsTakeTurnsAndCommandOnlyTheirOwn(t *testing.T) {
	g := drawn(t, "C.....c")
	refuse(t, g, Wait{2}, NotYours)
	do(t, g, EndTurn{}, Wait{2})
	refuse(t, g, Wait{1}, NotYours)
	same(t, "turn", g.Turn, 1)
	do(t, g, EndTurn{})
	same(t, "turn", g.Turn, 2)
}

func TestBeingAttackedPausesAMarch(t *testing.T) {
	g := drawn(t, "W...........1 ..b.......... ............. 2............", atWar, charted)
	do(t, g, Move{1, at(8, 0)}, EndTurn{})
	do(t, g, Attack{2, g.units[0].At}, EndTurn{})
	same(t, "order", g.own(1).Order, Order{Task: Going, To: at(8, 0), Paused: true})
}

func TestExplorersLeaveAFriendsRuinAndAnEnemysDoorstep(t *testing.T) {
	g := drawn(t, "W...R.C.........")
	do(t, g, Move{1, at(4, 0)}, Explore{2})
	same(t, "it rides the other way", g.own(2).At, at(9, 0))

	g = drawn(t, "C.......R.2", charted, atWar)
	refuse(t, g, Explore{1}, AllExplored)
}

func TestADetourIsKeptWhenWhatCausedItIsOutOfSight(t *testing.T) {
	g := drawn(t, `
		...........
		.^^^^^^^^w^
		........W..`, charted)
	u, goal := g.own(2), at(9, 0)
	route, err := g.Route(nil, u, goal)
	same(t, "verdict", err, nil)
	do(t, g, Move{2, goal})
	for range route[len(route)-1].Turn {
		g = reload(t, g)
		do(t, g, EndTurn{}, EndTurn{}, Move{2, goal}, Wait{2}, Undo{})
	}
	same(t, "its place in the previewed turn", g.own(2).At, goal)
}

func TestNoOrderShuttlesBetweenStrangers(t *testing.T) {
	rules := fixed(t)
	rules.Victory.Turns = 0
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune(".........T^^^^ww")), 16, 16, -1), 7, 7).Draw(t, "rows")
		rows[0] = "C" + rows[0][1:]
		g := restore(t, rules, sketch(rules, rows...))
		order := rapid.SampledFrom([]Command{Explore{1}, Move{1, at(15, 6)}, Move{1, at(0, 6)}}).Draw(t, "order")
		if g.Check(order) != nil {
			return
		}
		u := g.own(1)
		for do(t, g, order); u.marching(); rounds(t, g, 1) {
			if g.Turn > 120 {
				t.Fatalf("it is still on its way in\n%s", strings.Join(rows, "\n"))
			}
		}
	})
}

func TestWhatAMarchSightsAsTheTurnEndsIsNewsInTheNext(t *testing.T) {
	g := drawn(t, "W......... ^^^^^^^^^^ w^^^^^^w^^", charted, atWar)
	do(t, g, Move{1, at(9, 0)}, EndTurn{}, EndTurn{}, EndTurn{}, EndTurn{})
	g.Player().alert(Alert{AlertSighted, at(0, 2), 1, "warrior"})
	same(t, "halts", halts(do(t, g, EndTurn{})), []Refusal{EnemySighted})
	same(t, "it is told", alerted(g.Players[0], AlertSighted), true)
}
