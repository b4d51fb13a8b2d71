package journey

import "homeward/world/journey"

// Choose leads to a goal as its row in the ledger does.
func (s *Scene) Choose(goal journey.Goal) { s.choose(goal) }

// SayGoal words a goal.
func (s *Scene) SayGoal(goal journey.Goal) string { return s.say("goal", goal) }
