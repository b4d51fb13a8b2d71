package journey_test

import (
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/farm"
	"homeward/world/journey"
)

func TestASettlerFoundsOnTheDayThatHeArrives(t *testing.T) {
	rules, sent, punctual := load(t), 0, 0
	for seed := range uint64(3) {
		g, due := journey.New(rules, seed+1), map[*journey.Town]int{}
		follow(t, g, func() bool {
			for _, town := range g.Towns {
				switch stage := g.Stage(town); {
				case stage == journey.Found && !g.Night():
					due[town] = g.SettlerDue(town)
				case stage == journey.Settling && !g.Night() && g.Day() > 1:
					u := g.Frontier.Players[journey.You].UnitAt(town.Site)
					same(t, "a settler idles on the site", u != nil && u.Kind.Founds, false)
				case stage == journey.Settled && due[town] > 0:
					if sent++; g.Day() <= due[town] {
						punctual++
					}
					delete(due, town)
				}
			}
			return g.Finished()
		})
	}
	if sent < 15 || 10*punctual < 9*sent {
		t.Errorf("%d of %d settlers were there by the day that was forecast", punctual, sent)
	}
}

func TestTheFirstHarvestStaysProvisionsUntilTheFirstSettlerLeaves(t *testing.T) {
	g := upTo(t, "first-settle")
	home := g.Rules.Farm.Home()
	request, _ := g.Farm.Request(home)
	g.Farm.Receive(0, request.Needs...)
	do(t, g, journey.Go{Place: journey.AtFarm})
	talk(t, g, request.From)
	talk(t, g, home.Requests[1].From)
	same(t, "turnips are asked for", g.Farm.Wanted("turnip") > 0, true)
	do(t, g, journey.SendSettler{Town: g.Towns[0].ID})
}

func TestTheCavesWayOutNamesTheIronThatAFoundTownLacks(t *testing.T) {
	g := upTo(t, "first-settle")
	sleep(t, g)
	do(t, g, journey.Go{Place: journey.AtCave})
	line, err := g.Line(g.Towns[0])
	must(t, err)
	same(t, "the iron named", g.Next().Count, line.Iron-g.Farm.Bag[journey.Iron])
}

func TestSowingAheadIsPricedWithItsWatering(t *testing.T) {
	var ahead journey.Pastime
	g := reach(t, func(g *journey.Game) bool {
		pastimes := g.Pastimes()
		if len(pastimes) == 0 || pastimes[0].ID != "ahead" || g.Farm.Raining() {
			return false
		}
		ahead = pastimes[0]
		return true
	})
	effort := g.Rules.Farm.Effort
	if least := ahead.Step.Count * (effort[farm.Sow] + effort[farm.Water]); ahead.Daylight < least {
		t.Errorf("%d plots are priced at %d daylight, and take at least %d", ahead.Step.Count, ahead.Daylight, least)
	}
}

func TestTheNightBringsWhatWasForecast(t *testing.T) {
	rules, style, debts := load(t), traveller.Follower(), 0
	style.TurnsBack = true // which spares the cave's search
	for seed := range uint64(3) {
		g, day := journey.New(rules, seed+1), 0
		must(t, traveller.New(g, style).PlayUntil(func() bool {
			if g.Night() || g.Day() == day || g.Road != nil {
				return g.Finished()
			}
			day = g.Day()
			twin, err := decode(rules, encode(t, g))
			must(t, err)
			for _, staple := range rules.Provisions.Staples {
				stock(twin, staple, 0)
			}
			twin.Farm.Receive(1000)
			hungry, besides := len(twin.Hungry()), twin.Besides()
			sleep(t, twin)
			for _, line := range twin.Morning.Lines {
				switch line.ID {
				case "fares", "bargain-coins":
					besides -= line.Count
				case "bargain-debt":
					besides, debts = besides+line.Count, debts+1
				}
			}
			same(t, "coins that were not forecast", besides, 0)
			same(t, "a city is fed that was to go hungry", twin.Tally().Hungry < hungry, false)
			return g.Finished()
		}))
	}
	same(t, "a debt was among the nights", debts > 0, true)
}
