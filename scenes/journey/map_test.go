package journey_test

import (
	"errors"
	"slices"
	"testing"

	"homeward/game/input"
	frontierscene "homeward/scenes/frontier"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

func pressMap(p tours.Follower, at grid.Vec) {
	p.Bring(at)
	p.TapWorld(at)
	p.Wait(60)
}

func TestATownsNamePlateOpensItsCard(t *testing.T) {
	play(t, tours.Travelled(tours.Awaiting("first-settle")), input.Mouse, func(p tours.Follower) {
		const plateFoot = 25 // which lies over the hexes below
		p.Wait(60)
		pressMap(p, grid.Frontier.Centre(p.Journey().Towns[0].At).Add(grid.V(14, plateFoot)))
		p.Expect("the card is open", p.Sees("journey.town.send"))
	})
}

// inStrikingDistance returns a unit that could walk up to a stranger's city and attack it today, if there were wars.
func inStrikingDistance(j *journey.Game) (*frontier.Unit, grid.Cell) {
	you := j.Frontier.Players[journey.You]
	for _, u := range you.Units {
		for _, c := range you.KnownCities(nil) {
			if _, err := j.Frontier.Approach(u, c.At); errors.Is(err, frontier.AtPeace) && frontier.Distance(u.At, c.At) == 2 && u.Left > 0 {
				return u, c.At
			}
		}
	}
	return nil, grid.Cell{}
}

// marchOnAStranger sends every fighter to two hexes from a stranger's city, once one is known.
func marchOnAStranger(j *journey.Game) {
	you := j.Frontier.Players[journey.You]
	for _, c := range you.KnownCities(nil) {
		for _, u := range you.Units {
			if c.Owner != journey.You && u.Kind.Fights() {
				_, _ = j.Do(journey.OnFrontier{Command: frontier.Move{Unit: u.ID, To: c.At.Add(grid.Cell{X: 2})}})
			}
		}
	}
}

func TestAUnitSentAtAStrangerWalksUpToIt(t *testing.T) {
	near := func(j *journey.Game) bool {
		u, _ := inStrikingDistance(j)
		if u == nil && j.Place == journey.AtFrontier && !j.Night() {
			marchOnAStranger(j)
		}
		return u != nil && j.Place == journey.AtFrontier && !j.Night()
	}
	play(t, tours.Travelled(near), input.Mouse, func(p tours.Follower) {
		u, city := inStrikingDistance(p.Journey())
		p.Wait(120)
		p.Quiet()
		frame(p).Attend(u.ID)
		pressMap(p, grid.Frontier.Centre(city))
		p.Expect("it is beside the city", frontier.Distance(u.At, city) == 1)
	})
}

func TestTheSealsPageShowsARaceForATownBehindAGift(t *testing.T) {
	barred := func(j *journey.Game) bool {
		race, _ := j.Race()
		return race != nil && !j.Night() && j.Check(journey.Pursue{Town: race.ID}) != nil
	}
	play(t, tours.Travelled(barred), input.Mouse, func(p tours.Follower) {
		race, _ := p.Journey().Race()
		p.Expect("its row warns", frame(p).RowWarning(race.ID) != "")
	})
}

func TestMoveUnitsRunsEveryMarchBeforeBed(t *testing.T) {
	marcher := func(j *journey.Game) int {
		return slices.IndexFunc(j.Frontier.Players[journey.You].Units, func(u *frontier.Unit) bool {
			return u.Order.Task == frontier.Going && !u.Order.Paused && u.Left > 0 && frontier.Distance(u.At, u.Order.To) > u.Kind.Moves
		})
	}
	play(t, tours.Travelled(func(j *journey.Game) bool { return j.Place == journey.AtFrontier && !j.Night() && marcher(j) >= 0 }), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		u, day := j.Frontier.Players[journey.You].Units[marcher(j)], j.Day()
		from := u.At
		for tries := 0; u.At == from; tries++ {
			p.Expect("it marches before the button reads Sleep", tries < 9 && pilot.Scene[*frontierscene.Scene](p.Pilot).Next() != frontierscene.EndTurn)
			p.Click("frontier.step")
			p.Quiet()
		}
		p.Expect("it is still the same day", j.Day() == day)
	})
}

func TestTheRedBasketIsExplainedWhenTheMapFirstShowsIt(t *testing.T) {
	unfed := func(j *journey.Game) bool { return !j.Night() && len(j.Hungry()) > 0 && j.Place == journey.AtFrontier }
	play(t, tours.Travelled(unfed), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		p.Quiet()
		j.Seen = slices.DeleteFunc(j.Seen, func(id string) bool { return id == "hungry" })
		p.Until("somebody speaks", func() bool { return p.Sees("journey.say.next") })
		p.Expect("it is Nari, about supper", slices.Contains(j.Seen, "hungry"))
	})
}

func TestBedOnARacesLastChanceIsWarnedOfAndNoWaitIsSuggested(t *testing.T) {
	lastChance := func(j *journey.Game) bool {
		race, _ := j.Race()
		return race != nil && !j.Night() && j.Place == journey.AtFarm && j.LastChance(race)
	}
	play(t, tours.Travelled(lastChance), input.Mouse, func(p tours.Follower) {
		j := p.Journey()
		race, _ := j.Race()
		for _, goal := range j.Goals() {
			p.Expect("no purchase for the race can wait", goal.ID != "buy" || goal.For.Town != race.ID || goal.Nights == 0)
		}
		p.Click("farm.bed")
		p.Expect("the carter speaks up", p.Sees("journey.not-now") && p.Sees("farm.bed.yes"))
	})
}
