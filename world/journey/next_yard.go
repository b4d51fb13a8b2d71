package journey

import (
	"slices"

	"homeward/world/farm"
)

// boutGoal is the only goal in a yard.
func (g *Game) boutGoal() Goal {
	town := g.Farm.Town
	return Goal{ID: "bout", Town: town.ID, Subject: town.Yard.NameKey(), Lead: Lead{Place: AtFarm}}
}

// toYard leads a goal to the yard of the town that he is in.
func (p *planner) toYard(goal Goal) Goal {
	here := p.Farm.Town
	goal.Town, goal.Subject, goal.Lead = here.ID, here.Yard.NameKey(), atDoor(here, farm.Play)
	return goal
}

// win has an item played for, if the yard here gives it, and reports whether it does.
// The goal names the item, or the crop that it is the seed of.
func (p *planner) win(item farm.Item, to *[]Goal) bool {
	count, boards := p.Farm.YardGives(item)
	if count == 0 || p.learning {
		return false
	}
	goal := Goal{ID: "win", Item: item, Count: count, Boards: boards}
	if entry := p.Rules.Farm.Entry(item); entry.Kind == farm.KindSeed {
		goal.ID, goal.Item = "win-seeds", entry.Crop.ID
	}
	goal.For = p.purpose
	goal.For.More = false // the count is the prize, and not what several purposes lack
	*to = append(*to, p.toYard(goal))
	return true
}

// staked reports whether an item is the prize of one of a town's boards that are yet to be won.
func (g *Game) staked(town *farm.Town, item farm.Item) bool {
	return slices.ContainsFunc(g.Farm.BoardsLeft(town), func(b farm.YardBoard) bool { return countIn(b.Prize, item) > 0 })
}
