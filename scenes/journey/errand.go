package journey

import (
	"slices"

	"homeward/world/journey"
)

// errand is a goal that the player has chosen from the list. The line shows it, in place of the planner's first,
// until he has been led to it, however many presses and train rides that takes.
type errand struct {
	goal journey.Goal
	// reached is set once he is being led to it in its own town.
	reached bool
	// proposed is set for a work that is on offer, and that he is free to turn down.
	proposed bool
}

// choose leads to one of the goals. One that is for a town also keeps the line on that town afterwards,
// unless the player has put another first on purpose.
func (s *Scene) choose(goal journey.Goal) {
	// A town that is out of reach cannot be put first, and yet there is the race for it.
	pursue, first := journey.Pursue{Town: goal.For.Town}, s.game.Pursued()
	if forTown(goal) && first != pursue.Town && (first == "" || first == s.drifted) && s.game.Check(pursue) == nil {
		s.do(pursue)
		s.drifted = pursue.Town
		s.env.Toast(s.env.Lang.Get("journey.ledger.chosen", s.townName(pursue.Town)))
	}
	s.errand, s.outlook.stale = errand{goal: goal}, true
	s.review()
	s.follow(goal)
}

// press follows the line. A march takes a second press, on the hex map, where the planner may put another first: so it is kept as the errand.
func (s *Scene) press() {
	goal := s.outlook.goal
	if goal.Lead.Unit != 0 {
		s.errand = errand{goal: goal}
	}
	s.follow(goal)
}

// forTown reports whether a goal serves a town's line, settler or open request.
func forTown(goal journey.Goal) bool { return goal.For.Town != "" && goal.For.End != journey.ForLater }

// next returns the goal for the line to show. An errand to buy seed goes on as one to sow it.
func (s *Scene) next() journey.Goal {
	goals := s.game.Goals()
	if i := slices.IndexFunc(goals, s.errand.goal.Like); i >= 0 {
		return goals[i]
	}
	sows := func(goal journey.Goal) bool { return goal.ID == "sow" && goal.Item == s.errand.goal.Item }
	if i := slices.IndexFunc(goals, sows); i >= 0 && s.errand.goal.ID == "buy-seeds" {
		s.errand = errand{goal: goals[i]}
		return goals[i]
	}
	s.errand = errand{}
	return goals[0]
}

// endErrand gives the line back to the planner once the hunter has been led to his errand, and is done there.
// One on the hex map lasts until it is done, or he leaves.
func (s *Scene) endErrand() {
	if s.errand.reached && s.env.Idle() && s.farm != nil && s.game.Farm.Hunter.Idle() {
		s.errand, s.outlook.stale = errand{}, true
	}
}
