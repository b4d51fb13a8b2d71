package journey_test

import (
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/journey"
)

func TestTheRivalGivesLessNoticeAfterEachRaceThatItLoses(t *testing.T) {
	g := journey.New(load(t), 1)
	var last *journey.Town
	var notices []int
	rules := g.Rules.Rival
	must(t, traveller.New(g, traveller.Follower()).PlayUntil(func() bool {
		if race, days := g.Race(); race != nil && race != last && !g.Night() {
			if last = race; g.Stage(race) == journey.Lost && race.Needs == "" {
				days -= rules.Search
			} else if race.Needs != "" && !g.Farm.Perks[race.Needs] {
				days -= rules.Grace
			}
			notices = append(notices, days)
		}
		return len(notices) == 3
	}))
	same(t, "tolls, and each notice", [2]any{g.Tally().Tolls, notices}, [2]any{0, []int{rules.Notice, rules.Notice - 1, rules.Notice - 2}})
}

func TestTheRivalKeepsItsDateWithAnEmptyPurse(t *testing.T) {
	g := upTo(t, "visit")
	sleep(t, g)
	race, days := g.Race()
	for range days {
		same(t, "early", race.Tolled, false)
		g.Frontier.Players[journey.Company].Purse.Gold = 0
		sleep(t, g)
	}
	same(t, "there on the day", race.Tolled, true)
}

func TestTollsLeaveHalfOfADaysEarnings(t *testing.T) {
	g := upTo(t, "first-sleep")
	for _, town := range g.Towns {
		town.Tolled = true
	}
	g.Farm.Coins, g.Farm.Today.Earned = 5000, 50
	sleep(t, g)
	same(t, "tolls", g.Tally().Tolls, g.Morning.Farm.Yesterday.Earned/2)
}
