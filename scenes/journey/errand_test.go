package journey_test

import (
	"slices"
	"strings"
	"testing"

	"homeward/game/input"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// farShop returns a shop in another town that is listed, but is not the planner's first step to its end.
func farShop(j *journey.Game) (journey.Goal, bool) {
	for _, goal := range j.Goals() {
		if goal.ID == "buy" && goal.Town != j.Farm.Town.ID && goal.For.End == journey.ForLine {
			if step, now := j.GoalFor(goal.For.Town); now && !step.Like(goal) {
				return goal, true
			}
		}
	}
	return journey.Goal{}, false
}

func TestAGoalChosenFromTheListIsKeptThroughTheTrainRide(t *testing.T) {
	listed := func(j *journey.Game) bool {
		_, ok := farShop(j)
		return ok && j.Place == journey.AtFarm && j.Caller() == nil
	}
	for _, from := range []string{"farm", "frontier"} {
		t.Run(from, func(t *testing.T) {
			play(t, tours.Travelled(listed), input.Mouse, func(p tours.Follower) {
				j := p.Journey()
				if p.Quiet(); from == "frontier" {
					p.Travel()
					p.Click("journey.place.frontier")
					p.Quiet()
				}
				shop, _ := farShop(j)
				frame(p).Choose(shop)
				p.Wait(30 * 60)
				p.Expect("he is in that shop", j.Farm.Town.ID == shop.Town && p.Game.Dialogs() == 1 && strings.HasPrefix(frame(p).Goal(), "Buy"))
				p.Press(input.Back)
				p.Wait(30)
				p.Expect("the line is the planner's again", p.Game.Dialogs() == 0 && frame(p).Goal() == frame(p).SayGoal(j.Next()))
			})
		})
	}
}

// firstListed returns the first of the goals that passes a test, while the hunter is free to choose it.
func firstListed(j *journey.Game, test func(journey.Goal) bool) (journey.Goal, bool) {
	if i := slices.IndexFunc(j.Goals(), test); i >= 0 && j.Place == journey.AtFarm && j.Caller() == nil {
		return j.Goals()[i], true
	}
	return journey.Goal{}, false
}

// choosing plays on from the first moment at which such a goal is listed.
func choosing(t *testing.T, test func(*journey.Game, journey.Goal) bool, script func(tours.Follower, journey.Goal)) {
	t.Helper()
	find := func(j *journey.Game) (journey.Goal, bool) {
		return firstListed(j, func(goal journey.Goal) bool { return test(j, goal) })
	}
	play(t, tours.Travelled(func(j *journey.Game) bool { _, ok := find(j); return ok }), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		goal, ok := find(p.Journey())
		p.Expect("it is still listed", ok)
		script(p, goal)
	})
}

func TestOnePressDigsAndSows(t *testing.T) {
	undug := func(j *journey.Game, goal journey.Goal) bool {
		return goal.ID == "sow" && goal.Count > 2 && j.Farm.AtHome() && !j.Farm.Map.At(goal.Lead.Cell).Plot.Tilled
	}
	choosing(t, undug, func(p tours.Follower, goal journey.Goal) {
		g := p.Journey().Farm
		sown, dug := g.Done[farm.Sow], g.Done[farm.Till]
		frame(p).Choose(goal)
		p.Wait(20 * 60)
		p.Expect("every plot is sown, and no more are dug", g.Done[farm.Sow]-sown == goal.Count && g.Done[farm.Till]-dug == goal.Count)
	})
}

func TestAnErrandForSeedGoesOnToSowIt(t *testing.T) {
	ahead := func(j *journey.Game, goal journey.Goal) bool {
		return goal.ID == "buy-seeds" && goal.For.End == journey.ForLater && goal.Town == j.Farm.Town.ID && goal.Count <= 10 &&
			j.Farm.Coins > 400 && 2*j.Farm.Daylight > j.Farm.FullDay()
	}
	choosing(t, ahead, func(p tours.Follower, goal journey.Goal) {
		frame(p).Choose(goal)
		p.Wait(15 * 60)
		for range goal.Count {
			p.ClickAt("farm.shop.buy-some", 0)
		}
		p.Press(input.Back)
		p.Wait(30)
		p.Expect("the line says to sow it", frame(p).Shown().ID == "sow" && frame(p).Shown().Item == goal.Item)
	})
}

func TestAMarchStaysOnTheLineUntilItIsOrdered(t *testing.T) {
	heads := func(j *journey.Game, goal journey.Goal) bool { return goal.ID == "intercept" && goal.Like(j.Next()) }
	choosing(t, heads, func(p tours.Follower, goal journey.Goal) {
		p.Lead()
		p.Expect("the line is the same on the map", p.Journey().Place == journey.AtFrontier && frame(p).Shown().Like(goal))
	})
}

func TestTheLineSeesAChosenFavourThrough(t *testing.T) {
	favour := func(p journey.Pastime) bool { return p.ID == "favour" }
	for _, kind := range []farm.FavourKind{farm.Search, farm.Chase, farm.Message} {
		asked := func(j *journey.Game) bool {
			f, open := j.Farm.Favour(j.Farm.Town)
			return open && f.Kind == kind && j.Place == journey.AtFarm && j.Next().ID == "spare" && slices.ContainsFunc(j.Pastimes(), favour)
		}
		t.Run(string(kind), func(t *testing.T) {
			play(t, tours.Travelled(asked), input.Mouse, func(p tours.Follower) {
				j := p.Journey()
				town := j.Farm.Town
				p.Quiet()
				p.Click("journey.goal")
				p.ClickAt("journey.pastime", slices.IndexFunc(j.Pastimes(), favour))
				p.PlayUntil("it is heard", func() bool { return j.Next().ID != "favour" })
				p.Expect("the line goes on with it", j.Next().ID == "oblige")
				p.PlayUntil("the line moves on", func() bool { return j.Next().ID != "oblige" })
				_, open := j.Farm.Favour(town)
				p.Expect("it is done", !open)
			})
		})
	}
}

func TestNotNowToAParcelMovesTheLineOn(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("parcel-goods")), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		before := frame(p).Goal()
		p.Click("journey.goal")
		p.Click("journey.not-now")
		p.Wait(5)
		p.Expect("it says something else", frame(p).Goal() != before)
	})
}

func TestTheSealsPageSaysWhatARequestLacks(t *testing.T) {
	pickling := func(j *journey.Game) bool { return j.Farm.Wanted("pickles") > 0 }
	play(t, tours.Travelled(pickling), input.Mouse, func(p tours.Follower) {
		lacks := frame(p).Lacks(p.Journey().Rules.Farm.Town("saltmere"))
		p.Expect("pickles", slices.Equal(lacks, []string{"Pickles (0/2)"}))
	})
}

func TestTheMorningCountsTheHungryCities(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("haul")), input.Mouse, func(p tours.Follower) {
		text := frame(p).Say(journey.News{ID: "hungry", Count: 3, Item: journey.Iron})
		p.Expect("all three", strings.HasPrefix(text, "3 cities"))
	})
}

func TestASecondPressPassesOverAWork(t *testing.T) {
	advised := func(j *journey.Game) bool { return j.Next().Offer == journey.WorkOffer }
	play(t, tours.Travelled(advised), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		work, coins := frame(p).Goal(), p.Journey().Farm.Coins
		p.Lead()
		p.Quiet()
		p.Expect("the work is on offer, and still on the line", p.Sees("frontier.improve") && frame(p).Goal() == work)
		p.Lead()
		p.Wait(2)
		p.Expect("the line has gone on, and nothing is built", frame(p).Goal() != work && p.Journey().Farm.Coins == coins)
	})
}

func TestTravelsRoadLeadsToAnotherTownsParcel(t *testing.T) {
	elsewhere := func(j *journey.Game) bool {
		_, here := j.Parcel(j.Farm.Town.ID)
		hauling := slices.ContainsFunc(j.Towns, func(t *journey.Town) bool { return j.Stage(t) == journey.Hauling })
		listed := slices.ContainsFunc(j.Goals(), func(goal journey.Goal) bool { return goal.ID == "parcel" })
		return !here && listed && !hauling && j.Place == journey.AtFarm && j.Caller() == nil
	}
	play(t, tours.Travelled(elsewhere), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		p.Travel()
		p.Click("journey.place.road")
		p.Wait(30 * 60)
		p.Expect("a parcel is on offer", p.Sees("journey.parcel.take"))
	})
}

func TestTheCavesMenuHasTravelAfterContinue(t *testing.T) {
	below := func(j *journey.Game) bool { return j.Place == journey.AtCave }
	play(t, tours.Travelled(below), input.Mouse, func(p tours.Follower) {
		p.Settle()
		p.Expect("it is in the pause menu", p.Game.Dialogs() == 1 && p.Sees("journey.travel"))
	})
}

func TestAnOfferThatIsSleptOnLeavesTheLine(t *testing.T) {
	offered := func(j *journey.Game) bool { return j.Next().Offer == journey.ToolOffer && j.Place == journey.AtFarm }
	play(t, tours.Travelled(offered), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		day := j.Day()
		p.Travel()
		p.Click("journey.place.bed")
		p.Quiet()
		p.Expect("it is noted as let lie", j.Day() == day+1 && j.Save().Considered[journey.ToolOffer] == day)
	})
}

func TestARowDoesNotUndoTheTownThatWasPutFirst(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("first-cave")), input.Mouse, func(p tours.Follower) {
		p.Quiet()
		p.Click("journey.seals")
		p.ClickAt("journey.ledger.pursue", 0)
		p.Click("journey.seals")
		p.ClickAt("journey.ledger.town", 1)
		p.Until("he is led to the row's step", func() bool { return p.Journey().Place == journey.AtCave })
		p.Expect("home is still first", p.Journey().Pursued() == "millbrook")
	})
}

func TestThePlotUnderTheArrowIsSownWithTheGoalsSeed(t *testing.T) {
	other := func(j *journey.Game) bool {
		goal := j.Next()
		return goal.ID == "sow" && j.Place == journey.AtFarm && j.Farm.AtHome() && j.Farm.Sowing != j.Rules.Farm.Entry(goal.Item).Crop.Seed
	}
	play(t, tours.Travelled(other), input.Touch, func(p tours.Follower) {
		p.Quiet()
		g, goal := p.Journey().Farm, frame(p).Shown()
		for range 2 { // to dig, if need be, and to sow
			if g.Map.At(goal.Lead.Cell).Plot.Crop == nil {
				pressMap(p, grid.Farm.Centre(goal.Lead.Cell))
				p.Until("he has done that", g.Hunter.Idle)
			}
		}
		p.Expect("it is the goal's crop", g.Map.At(goal.Lead.Cell).Plot.Crop == g.Rules.Entry(goal.Item).Crop)
	})
}
