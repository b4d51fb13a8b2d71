package journey_test

import (
	"slices"
	"strings"
	"testing"

	"homeward/game/input"
	"homeward/tools/tours"
	"homeward/world/farm"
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
