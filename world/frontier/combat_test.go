package frontier

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestTheForecastIsWhatHappens(t *testing.T) {
	rules := fixed(t)
	rapid.Check(t, func(t *rapid.T) {
		s := sketch(rules, "1...Ww...2", "....W....S", "........s.")
		atWar(&s)
		for i := range 3 {
			u := &s.Units[i]
			u.Kind, u.Left = rapid.SampledFrom(rules.Units).Draw(t, "kind").ID, Stride
			u.Health, u.Veteran, u.DugIn = rapid.IntRange(1, 10).Draw(t, "health"), rapid.Bool().Draw(t, "veteran"), rapid.Bool().Draw(t, "dug in")
		}
		s.Land[0] = "....." + rapid.SampledFrom([]string{".", "n", "T", "%"}).Draw(t, "ground") + "...."
		g := restore(t, rules, s)
		u, foe := g.units[0], g.units[1]
		if g.Check(Attack{u.ID, foe.At}) != nil {
			same(t, "only the unarmed are refused", u.Kind.Attack, 0)
			return
		}
		f, health, foeHealth := g.Forecast(u, u.At, foe.At), u.Health, foe.Health
		do(t, g, Attack{u.ID, foe.At})
		same(t, "damage", [2]int{foeHealth - foe.Health, health - u.Health}, [2]int{f.Dealt, f.Taken})
		same(t, "fates", [3]bool{g.Players[1].Unit(foe.ID) == nil, g.own(u.ID) == nil, u.At == foe.At}, [3]bool{f.Kills, f.Dies, f.Advances})
	})
}

func TestWhatChangesAFight(t *testing.T) {
	for _, test := range []struct {
		name, world  string
		change       option
		dealt, taken int
	}{
		{"equals", "Ww", nil, 4, 3},
		{"hills", "Ww", func(s *Save) { s.Land[0] = ".n" }, 3, 5},
		{"dug in", "Ww", func(s *Save) { s.Units[1].DugIn = true }, 3, 4},
		{"veteran", "Ww", func(s *Save) { s.Units[0].Veteran = true }, 5, 2},
		{"wounded", "Ww", func(s *Save) { s.Units[0].Health = 5 }, 3, 4},
		{"flanked", "WwW", nil, 5, 3},
		{"arrows", "Bw", nil, 4, 0},
		{"horse on spears", "Hw", func(s *Save) { s.Units[1].Kind = "spearman" }, 2, 6},
		{"a boat", "Ww", func(s *Save) { s.Land[0], s.Players[1].Techs = ".-", []string{"sailing"} }, 8, 0},
		{"a city", "W2", nil, 3, 5},
		{"a catapult on a city", "K2", nil, 10, 0},
	} {
		options := []option{atWar}
		if test.change != nil {
			options = append(options, test.change)
		}
		g := drawn(t, test.world, options...)
		f := g.Forecast(g.own(1), at(0, 0), at(1, 0))
		same(t, test.name, [2]int{f.Dealt, f.Taken}, [2]int{test.dealt, test.taken})
	}
}

func TestOneAttackATurnAndOnlyRidersMoveOn(t *testing.T) {
	g := drawn(t, "1....Hw.B...2 .....W.......", atWar, charted, func(s *Save) { s.Units[1].Kind = "musketeer" })
	refuse(t, g, Attack{1, at(12, 0)}, NoTarget)
	do(t, g, Attack{3, at(6, 0)}, Attack{1, at(6, 0)})
	refuse(t, g, Attack{1, at(6, 0)}, Struck)
	same(t, "moves", [2]int{g.own(1).Moves(), g.own(3).Moves()}, [2]int{3, 0})
}

func TestApproachFindsAHexToStrikeFrom(t *testing.T) {
	g := drawn(t, "W.w ...", atWar)
	refuse(t, g, Attack{1, at(2, 0)}, OutOfRange)
	from, err := g.Approach(g.own(1), at(2, 0))
	same(t, "error", err, nil)
	do(t, g, Move{1, from}, Attack{1, at(2, 0)})

	g = drawn(t, "Wnw", atWar)
	_, err = g.Approach(g.own(1), at(2, 0))
	same(t, "with the hill in the way", err, error(OutOfRange))
}

func TestKillsMakeAVeteranAndRestHeals(t *testing.T) {
	g := drawn(t, "1...Hcc...2", atWar)
	u := g.own(1)
	do(t, g, Attack{1, at(5, 0)}, EndTurn{}, EndTurn{})
	same(t, "promotions", len(only[Promoted](do(t, g, Attack{1, at(6, 0)}))), 1)
	same(t, "the loser is told", alerted(g.Players[1], AlertUnitLost), true)

	u.Health = 5
	rounds(t, g, 1)
	same(t, "health after a busy turn", u.Health, 5)
	do(t, g, Guard{1})
	rounds(t, g, 2)
	same(t, "health and cover after rest", [2]bool{u.Health == 9, u.DugIn}, [2]bool{true, true})
	rounds(t, g, 1)
	same(t, "it wakes when whole", u.NeedsOrders(), true)
}

func TestHealersAndSentries(t *testing.T) {
	g := drawn(t, "WW....w", atWar, charted, func(s *Save) { s.Units[0].Kind, s.Units[1].Health, s.Units[1].Acted = "healer", 2, true })
	do(t, g, Guard{2}, EndTurn{}, Move{3, at(4, 0)}, EndTurn{})
	same(t, "health", g.own(2).Health, 5)
	same(t, "task", g.own(2).Order.Task, Healing)
	do(t, g, EndTurn{}, Move{3, at(3, 0)}, EndTurn{})
	same(t, "an enemy wakes it", g.own(2).NeedsOrders(), true)
}

func TestASiegeAndACapture(t *testing.T) {
	g := drawn(t, "1..KW2W...2.s", atWar, func(s *Save) {
		s.Cities[1].Health = 12
		s.Units = append(s.Units, SavedUnit{ID: 5, Owner: 1, Kind: "archer", At: SavedCell{5, 0}, Health: 10})
		s.LastUnit++
	})
	city := g.cityAt(at(5, 0))
	refuse(t, g, Move{2, city.At}, Occupied)
	dealt := g.Forecast(g.own(1), at(3, 0), city.At).Dealt
	do(t, g, Attack{1, city.At}, EndTurn{}, EndTurn{})
	same(t, "under siege it neither mends nor grows", [2]int{city.Health, city.Food}, [2]int{12 - dealt, 0})
	same(t, "the garrison is sheltered", g.unitAt(city.At).Health, 10)
	do(t, g, Attack{1, city.At})
	same(t, "stones alone take nothing", city.Owner, 1)
	same(t, "the forecast", g.Forecast(g.own(2), at(4, 0), city.At).Captures, true)
	do(t, g, Attack{2, city.At})
	same(t, "the owner", city.Owner, 0)
	same(t, "who stands in it", g.unitAt(city.At), g.own(2))
	same(t, "outcome", g.Outcome, Outcome{Conquest, 0})
	refuse(t, g, EndTurn{}, GameOver)
}

func TestASeatWithNothingLeftIsOut(t *testing.T) {
	g := drawn(t, "1..Hs.w", atWar)
	same(t, "events", only[Eliminated](do(t, g, Attack{1, at(4, 0)})), []Eliminated{{1}})
	same(t, "outcome", g.Outcome, Outcome{Conquest, 0})
	refuse(t, drawn(t, "SW"), Disband{1}, LastHope)
}

func TestADemandGivesNoticeAndItsTributeBuysATruce(t *testing.T) {
	for _, pays := range []bool{false, true} {
		g := drawn(t, "1..Ww2")
		asker, asked := g.Players[0], g.Players[1]
		refuse(t, g, Demand{at(2, 0)}, Unable)
		do(t, g, Demand{at(5, 0)})
		refuse(t, g, DeclareWar{1}, InTruce)
		do(t, g, EndTurn{})
		same(t, "the seat is told", alerted(asked, AlertDemand) && asked.Fears(0) && !asker.Fears(1), true)
		asked.Purse.Gold = asker.Tribute(1) - 1
		refuse(t, g, PayTribute{0}, NoGold)
		if asked.Purse.Gold++; pays {
			due := asker.Purse.Gold + asked.Purse.Gold
			do(t, g, PayTribute{0})
			same(t, "the purses", [2]int{asker.Purse.Gold, asked.Purse.Gold}, [2]int{due, 0})
			refuse(t, g, PayTribute{0}, Unable)
		}
		do(t, g, EndTurn{})
		refuse(t, g, DeclareWar{1}, InTruce)
		rounds(t, g, 1)
		same(t, "war is allowed once the notice is up", g.Check(DeclareWar{1}) == nil, !pays)
		rounds(t, g, 2*g.Rules.Combat.Notice)
		same(t, "the demand stands for ever", asker.Demanding(1), false)
	}
}

func TestWarAndPeace(t *testing.T) {
	refuse(t, drawn(t, "W.....w"), DeclareWar{1}, Unmet)
	g := drawn(t, "1..Ww..2")
	refuse(t, g, Attack{1, at(4, 0)}, AtPeace)
	refuse(t, g, OfferPeace{1}, AtPeace)
	do(t, g, DeclareWar{1})
	refuse(t, g, Attack{1, at(4, 0)}, Mustering)
	do(t, g, EndTurn{})
	same(t, "the victim is told", alerted(g.Player(), AlertWar), true)
	do(t, g, Attack{2, at(3, 0)}, OfferPeace{0})
	refuse(t, g, OfferPeace{0}, Offered)
	do(t, g, EndTurn{}, EndTurn{})
	same(t, "an offer lapses", g.Players[0].Offers, 0)
	same(t, "its maker is told", alerted(g.Players[1], AlertDeclined), true)
	same(t, "events", only[PeaceMade](do(t, g, OfferPeace{0}, EndTurn{}, OfferPeace{1})), []PeaceMade{{0, 1}})
	refuse(t, g, DeclareWar{1}, InTruce)
	rounds(t, g, g.Player().TruceLeft(1))
	do(t, g, DeclareWar{1})
}

func TestFreeTownsCanBeProtected(t *testing.T) {
	g := drawn(t, "1..W0")
	same(t, "verdict", g.Check(Attack{1, at(4, 0)}), nil)
	g.Rules.Town.Conquerable = false
	refuse(t, g, Attack{1, at(4, 0)}, Unable)
}

func TestDensRaidUntilCleared(t *testing.T) {
	g := drawn(t, "1..D.....W", rich, charted, knowing("pottery"), func(s *Save) { s.Units[0].Kind = "spearman" })
	do(t, g, Improve{at(1, 0), "farm"})
	reports := rounds(t, g, g.Rules.Wolves.First+g.Rules.Wolves.Every+2)
	same(t, "raids", len(only[Pillaged](reports)), 1)
	same(t, "the farm", g.land.At(at(1, 0)).Improvement, nil)
	same(t, "wolves", len(g.sides[Wild].Units), 1)

	g = drawn(t, "1..DW")
	do(t, g, Move{1, at(3, 0)})
	same(t, "gold", g.Player().Purse.Gold, g.Rules.Wolves.Bounty)
	same(t, "wolves later", only[Joined](rounds(t, g, 30)), nil)
}

func TestWolvesBiteOnlyWhatTheyCanBeat(t *testing.T) {
	same(t, "fights with a settler", len(only[Fought](rounds(t, drawn(t, "1..S.F"), 1))), 1)
	same(t, "fights with a knight", len(only[Fought](rounds(t, drawn(t, "1..WF", func(s *Save) { s.Units[0].Kind = "knight" }), 5))), 0)
}

func TestEveryDenStartsGuarded(t *testing.T) {
	rules := fixed(t)
	g := start(t, rules, 1, "continent", rules.Sizes.Find("standard"), 4)
	rounds(t, g, rules.Wolves.First-1)
	same(t, "there are dens", len(g.dens) > 0, true)
	for _, den := range g.dens {
		same(t, "its guard", g.unitAt(den).Owner, Wild)
	}
}

func TestRepeatedAlertsMerge(t *testing.T) {
	g := drawn(t, "W....w .....w", atWar, charted)
	do(t, g, Move{1, at(1, 0)}, EndTurn{}, Move{2, at(3, 0)}, Move{3, at(3, 1)}, EndTurn{}, Move{1, at(2, 0)})
	same(t, "warriors in sight", len(g.Player().Strangers(nil)), 2)
	same(t, "alerts", len(g.Player().Alerts), 1)
}

func TestAWolfCannotWorryAHealingWarriorForEver(t *testing.T) {
	for _, field := range []string{"1...WF...", "1WF......"} {
		for health := 4; health <= 10; health++ {
			rules := standard(t)
			save := sketch(rules, field)
			save.Turn, save.Units[0].Health = rules.Wolves.First, health
			g, lateBites := restore(t, rules, save), 0
			for round := range 30 {
				if u := g.Player().Unit(1); u != nil && u.NeedsOrders() {
					do(t, g, Guard{1})
				}
				if bites := len(only[Fought](rounds(t, g, 1))); round >= 10 {
					lateBites += bites
				}
			}
			same(t, fmt.Sprintf("bites after ten turns on %s, from %d health", field, health), lateBites, 0)
		}
	}
}
