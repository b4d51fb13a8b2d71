package journey_test

import (
	"slices"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/farm"
	"homeward/world/journey"
)

// called returns a copy of a game with a caller at the door, a full day, and plenty to pay with.
func called(t *testing.T, g *journey.Game, id string) *journey.Game {
	t.Helper()
	save := g.Save()
	delete(save.Answers, id)
	save.Caller = id
	g, err := journey.Restore(g.Rules, save)
	must(t, err)
	g.Farm.Coins, g.Farm.Daylight = 1000, g.Farm.FullDay()
	stock(g, "wheat", 30)
	stock(g, journey.Timber, 30)
	return g
}

// racing returns a morning with a race on, crops growing and a line to pay for.
func racing(t *testing.T) *journey.Game {
	t.Helper()
	return reach(t, func(g *journey.Game) bool {
		race, days := g.Race()
		return race != nil && days > 3 && g.GrowingPlots() > 4 && g.Farm.StandOf(g.Rules.Farm.Entry("wheat").Crop).Nights > 0 &&
			g.Next().ID == "caller" && g.Farm.AtHome()
	})
}

func TestEveryCallerOffersTwoThingsThatCanBeTakenAndComesOnce(t *testing.T) {
	g, met := journey.New(load(t), 2), map[string]int{}
	bot := traveller.New(g, traveller.Timid())
	bot.Style.Manner = traveller.Offhand
	must(t, bot.PlayUntil(func() bool {
		if c := g.Caller(); c != nil && g.Next().ID == "caller" {
			met[c.ID]++
			same(t, c.ID+" has come", met[c.ID], 1)
			for offer := range c.Offers {
				if c.After == "" && c.Camp == "" {
					must(t, g.Check(journey.Answer{Offer: offer}))
				}
			}
		}
		return g.Finished()
	}))
	for _, town := range g.Towns {
		same(t, town.ID+" gave a welcome", met[town.ID], 1)
	}
	same(t, "most have called", len(met) > len(g.Rules.Callers)*2/3, true)
}

func TestAnOfferIsPaidForOrRefused(t *testing.T) {
	g := called(t, racing(t), "windfall")
	refuse(t, g, journey.Answer{Offer: 2}, journey.Unable)
	g.Farm.Daylight = 19
	refuse(t, g, journey.Answer{}, journey.NoDaylight)
	g.Farm.Daylight = 20
	do(t, g, journey.Answer{})
	same(t, "daylight and timber", [2]int{g.Farm.Daylight, g.Farm.Bag[journey.Timber]}, [2]int{0, 70})
	refuse(t, g, journey.Answer{Offer: 1}, journey.Unable)

	g = called(t, g, "tremor")
	stock(g, journey.Timber, 7)
	refuse(t, g, journey.Answer{}, journey.NoGoods)
	do(t, g, journey.Answer{Offer: journey.Neither})
	same(t, "timber and bargains after neither", [2]int{g.Farm.Bag[journey.Timber], len(g.Bargains())}, [2]int{7, 0})
}

func TestAnswersReachTheOtherScenes(t *testing.T) {
	start := racing(t)
	raceDays := func(g *journey.Game) int { _, days := g.Race(); return days }
	parcel := func(g *journey.Game) int { p, _ := g.Parcel("millbrook"); return p.Coins }
	lost := func(g *journey.Game) int {
		return len(slices.DeleteFunc(slices.Clone(g.Towns), func(town *journey.Town) bool { return g.Stage(town) != journey.Lost }))
	}
	for _, c := range []struct {
		caller  string
		offer   int
		measure func(*journey.Game) int
		change  int
	}{
		{"bribe", 0, raceDays, -2},
		{"bribe", 1, raceDays, 3},
		{"swarm", 0, lost, -1},
		{"cousin", 1, (*journey.Game).Provisions, 6},
		{"engineer", 0, (*journey.Game).Provisions, -3},
		{"tremor", 0, (*journey.Game).GemCoins, start.GemCoins()},
		{"shovel", 0, (*journey.Game).WagesToCome, -start.WagesToCome() / 10},
		{"fair", 1, parcel, parcel(start) * 40 / 100},
		{"cabbages", 0, func(g *journey.Game) int { return g.Farm.StandOf(g.Rules.Farm.Entry("wheat").Crop).Nights }, -1},
		{"prophecy", 0, func(g *journey.Game) int { return g.Farm.DryPlots() }, -start.Farm.DryPlots()},
	} {
		g := called(t, start, c.caller)
		before := c.measure(g)
		do(t, g, journey.Answer{Offer: c.offer})
		same(t, c.caller, c.measure(reloaded(t, g))-before, c.change)
	}
}

func TestABargainCheapensTheRail(t *testing.T) {
	start := upTo(t, "first-cave")
	full, _ := start.Line(start.Towns[0])
	g := called(t, start, "tablecloth")
	do(t, g, journey.Answer{})
	g = called(t, g, "pit")
	do(t, g, journey.Answer{Offer: 1})
	line, _ := g.Line(g.Towns[0])
	same(t, "iron and timber", [2]int{line.Iron, line.Timber}, [2]int{(full.Iron*85 + 50) / 100, (full.Timber*70 + 50) / 100})
}

func TestAShareOffIsOfWhatEarlierBargainsLeave(t *testing.T) {
	g := upTo(t, "visit")
	save, offers := g.Save(), 0
	save.Answers, save.Caller = map[string]journey.Answered{}, ""
	wages := func() int {
		g, err := journey.Restore(g.Rules, save)
		must(t, err)
		return g.WagesToCome()
	}
	for _, c := range g.Rules.Callers {
		for i, offer := range c.Offers {
			if at := slices.IndexFunc(offer, func(e journey.Effect) bool { return e.Kind == journey.GangWages }); at >= 0 && save.Answers[c.ID].Day == 0 {
				want := wages() * (100 + offer[at].Count) / 100
				save.Answers[c.ID] = journey.Answered{Offer: i, Day: 1}
				same(t, c.ID+" is within rounding of its card", max(wages()-want, want-wages()) <= len(g.Towns), true)
				offers++
			}
		}
	}
	same(t, "several were added up", offers > 1, true)
}

func TestANightlyBargainRunsItsNightsAndNeverOverdraws(t *testing.T) {
	g := called(t, racing(t), "loan")
	do(t, g, journey.Answer{})
	var paid []int
	for night := range 10 {
		if g.Farm.Coins = 1000; night == 1 {
			g.Farm.Coins = 30
		}
		sleep(t, g)
		if news, ok := told(g, "bargain-debt"); ok {
			paid = append(paid, news.Count)
		}
		same(t, "in debt", g.Farm.Coins < 0, false)
	}
	same(t, "nights, the first payment, and a short one", [3]any{len(paid), paid[0], paid[1] < 80}, [3]any{8, 80, true})
	same(t, "bargains left", len(g.Bargains()), 0)
}

func TestASequelComesOnItsDayAndOnlyOfItsOffer(t *testing.T) {
	start := racing(t)
	for offer, want := range [][]int{nil, {4}} {
		g := called(t, start, "wreck")
		do(t, g, journey.Answer{Offer: offer})
		var came []int
		for night := 1; night <= 6; night++ {
			if sleep(t, g); g.Caller() != nil && g.Caller().ID == "salvage" {
				came = append(came, night)
				do(t, g, journey.Answer{})
			}
		}
		same(t, "nights until the captain is back", came, want)
	}
}

func TestASequelComesAfterTheLastRideAndNoneIsPromisedLate(t *testing.T) {
	g := called(t, upTo(t, "last-ride"), "wreck")
	g.Farm.Coins = 1000
	do(t, g, journey.Answer{Offer: 1})
	follow(t, g, g.Finished)
	do(t, g, journey.Go{Place: journey.AtFarm})
	for range 4 {
		sleep(t, g)
	}
	same(t, "the captain is back", g.Caller() != nil && g.Caller().ID == "salvage", true)

	g = reach(t, func(g *journey.Game) bool {
		return g.Ordered() == len(g.Towns) && g.Place == journey.AtFarm && !g.Night()
	})
	for range 20 {
		if sleep(t, g); g.Caller() != nil {
			same(t, g.Caller().ID+" promises nothing", g.Rules.Sequel(g.Caller(), 0) == nil && g.Rules.Sequel(g.Caller(), 1) == nil, true)
			do(t, g, journey.Answer{Offer: journey.Neither})
		}
	}
}

func TestATownsWelcomeLasts(t *testing.T) {
	start := reach(t, func(g *journey.Game) bool { return g.Caller() != nil && g.Caller().Greets != "" })
	same(t, "the first greeter", start.Caller().Greets, "pinehollow")
	g := reloaded(t, start)
	do(t, g, journey.Answer{Offer: 1})
	same(t, "a settler's provisions", g.SettlerCost(), start.SettlerCost()-2)

	g = reloaded(t, start)
	do(t, g, journey.Answer{})
	for range 20 {
		sleep(t, g)
		news, _ := told(g, "bargain-goods")
		same(t, "what comes each night", farm.Stack{Item: news.Item, Count: news.Count}, farm.Stack{Item: journey.Timber, Count: 3})
	}
}

func TestASaveWithAnImpossibleCallerIsRefused(t *testing.T) {
	g := racing(t)
	for name, edit := range map[string]func(*journey.Save){
		"unknown":     func(s *journey.Save) { s.Caller = "nobody" },
		"answered":    func(s *journey.Save) { s.Answers[s.Caller] = journey.Answered{Day: 1} },
		"third offer": func(s *journey.Save) { s.Answers["wave"] = journey.Answered{Offer: 2, Day: 1} },
		"tomorrow":    func(s *journey.Save) { s.Answers["wave"] = journey.Answered{Day: g.Day() + 1} },
		"considered":  func(s *journey.Save) { s.Considered = map[journey.Offer]int{journey.ParcelOffer("nowhere"): 1} },
		"pastime":     func(s *journey.Save) { s.Pastime = "sleep" },
	} {
		save := g.Save()
		edit(&save)
		_, err := journey.Restore(g.Rules, save)
		same(t, name+" is refused", err != nil, true)
	}
}

func TestAChosenPastimeLeadsUntilItRunsOut(t *testing.T) {
	forages := func(p journey.Pastime) bool { return p.ID == "forage" }
	g := reach(t, func(g *journey.Game) bool {
		return g.Next().ID == "spare" && slices.ContainsFunc(g.Pastimes(), forages)
	})
	pastimes := g.Pastimes()
	forage := pastimes[slices.IndexFunc(pastimes, forages)]
	refuse(t, g, journey.Spend{On: "sleep"}, journey.Unable)
	do(t, g, journey.Spend{On: forage.ID})
	g = reloaded(t, g)
	light := g.Farm.Daylight
	follow(t, g, func() bool { return g.Next().ID != "forage" })
	same(t, "the daylight that it took", light-g.Farm.Daylight, forage.Daylight)
	do(t, g, journey.Go{Place: journey.AtFarm})
	sleep(t, g)
	same(t, "it is forgotten overnight", g.Save().Pastime, "")
}

func TestAParcelThatIsLetLieIsNotPressedAgainThatDay(t *testing.T) {
	g := upTo(t, "parcel-goods")
	parcel := g.Next()
	do(t, g, journey.Consider{Offer: journey.ParcelOffer(parcel.Town)})
	g = reloaded(t, g)
	same(t, "the line has moved on", g.Next().Lead.Command != parcel.Lead.Command, true)
	same(t, "it is still listed", slices.ContainsFunc(g.Goals(), func(goal journey.Goal) bool { return goal.Lead.Command == parcel.Lead.Command }), true)
	sleep(t, g)
	same(t, "it is advised again the next day", slices.Contains(today(g), "parcel-goods"), true)
}

func TestAWaitingCallerLeavesThePastimesOpen(t *testing.T) {
	g := upTo(t, "spare")
	save := g.Save()
	save.Caller = g.Rules.Callers[slices.IndexFunc(g.Rules.Callers, func(c *journey.Caller) bool {
		_, answered := save.Answers[c.ID]
		save.Caller = c.ID
		_, err := journey.Restore(g.Rules, save)
		return !answered && err == nil
	})].ID
	called, err := journey.Restore(g.Rules, save)
	must(t, err)
	same(t, "the next goal", called.Next().ID, "caller")
	same(t, "the pastimes", len(called.Pastimes()), len(g.Pastimes()))
	do(t, called, journey.Spend{On: called.Pastimes()[0].ID})
}
