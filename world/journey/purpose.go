package journey

import (
	"errors"
	"slices"

	"homeward/world/farm"
)

// Purpose is what a goal is for. It is zero where the goal's own words say that.
type Purpose struct {
	End End
	// Town is set for a line, a settler or a seal, and Item if the goal's goods go into making something else first.
	Town string
	Item farm.Item
	// More is set if the goal's count takes in other purposes too.
	More bool
}

// End is a kind of purpose. Its words are journey.for.End.
type End string

// The ends.
const (
	ForLine       End = "line"
	ForSettler    End = "settler"
	ForSeal       End = "seal"
	ForLater      End = "later"
	ForBranch     End = "branch"
	ForField      End = "field"
	ForCities     End = "cities"
	ForProvisions End = "provisions"
	ForCoins      End = "coins"
)

// Pursue puts a town's line, and then its seal, before all else in the goals. An empty Town leaves the order to the planner again.
type Pursue struct{ Town string }

func (c Pursue) check(g *Game) error {
	switch town := g.Rules.Farm.Town(c.Town); {
	case c.Town == "":
		return nil
	case town == nil:
		return Unable
	case g.Farm.Sealed(town):
		return AlreadyDone
	}
	if t := g.Town(c.Town); t != nil && !t.Linked() {
		return g.gate(t)
	}
	return nil
}

func (c Pursue) apply(g *Game) { g.pursued = c.Town }

// Pursued returns the town that the player has put first, until its seal is won, or else "".
func (g *Game) Pursued() string {
	if g.pursued == "" || g.Farm.Sealed(g.Rules.Farm.Town(g.pursued)) {
		return ""
	}
	return g.pursued
}

// GoalFor returns the next step towards one town's line or seal, whatever the others need. If nothing can be done
// for it today, or from the cave, now is clear, and the goal says what is awaited or else is zero.
func (g *Game) GoalFor(town string) (goal Goal, now bool) {
	p := g.newPlanner()
	p.only = town
	p.scout()
	p.requests()
	p.lines()
	p.settlers()
	p.gather()
	if p.bed.ID == "sleep-provisions" {
		if p.ripeProvisions() > 0 {
			p.tend(func(t *farm.Tile) bool { return t.Plot.Ripe() && !p.cash(t.Plot.Crop) })
		}
		p.provide(len(p.field), &p.useful)
	}
	steps := slices.Concat(p.inOrder(p.needed), p.inOrder(p.useful))
	if p.bed.ID == "sleep" || p.bed.ID == "sleep-line" { // no night brings it nearer, so the dear shop is the way
		steps = append(steps, slices.DeleteFunc(p.other, func(goal Goal) bool { return goal.ID != "buy" || goal.For.End != ForSeal })...)
	}
	switch lack := p.saving - g.Farm.Coins; {
	case g.Place == AtCave && len(p.below) > 0:
		return p.below[0], true
	case len(steps) > 0:
		return steps[0], g.Place != AtCave
	case lack > 0:
		return p.bedGoal(Goal{ID: "sleep-coins", Count: lack}), false
	case p.bed.ID != "sleep":
		return p.bedGoal(p.bed), false
	}
	return Goal{}, false
}

// pursuing puts the next step for the pursued town at the head of the goals, in place of any like it, and after what it waitsFor.
func (g *Game) pursuing(goals []Goal) []Goal {
	if g.Pursued() == "" {
		return goals
	}
	goal, now := g.GoalFor(g.Pursued())
	if !now {
		return goals
	}
	if whole := slices.IndexFunc(goals, goal.Like); whole >= 0 && goal.chore() {
		goal.Count = goals[whole].Count // the round is made once, for every plot
	}
	goals = slices.DeleteFunc(goals, goal.Like)
	var before, after []Goal
	advised := true
	for _, job := range goals {
		if advised = advised && job.Lead.Command != (Sleep{}); advised && g.waitsFor(goal, job) {
			before = append(before, job)
		} else {
			after = append(after, job)
		}
	}
	return slices.Concat(before, []Goal{goal}, after)
}

// waitsFor reports whether a pursued step is put off for a job in the town where the hunter is.
// Labour would leave no daylight for the morning's round or a request's crop, and a ride would have to be made twice.
func (g *Game) waitsFor(step, job Goal) bool {
	here := g.Farm.Town.ID
	switch {
	case job.Lead.Town != here:
		return false
	case step.heavy() && (job.chore() || job.ID == "hand-in"):
		return true
	}
	quick := slices.Contains([]string{"sow", "load", "buy-seeds", "visit", "talk", "hand-in"}, job.ID)
	leaves := step.heavy() || step.Lead.Town != "" && step.Lead.Town != here
	return leaves && (job.chore() || quick && (job.For.End == ForSeal || job.For.End == ForLater))
}

// soleLine returns the pursued town while its line is still to be paid for and has a way through, or else nil.
func (g *Game) soleLine() *Town {
	t := g.Town(g.Pursued())
	if t == nil || g.Stage(t) >= Hauling || g.gate(t) != nil {
		return nil
	}
	if _, err := g.Line(t); errors.Is(err, NoWay) {
		return nil
	}
	return t
}

// Like reports whether two notes are about the same thing, if not as much of it.
func (n Note) Like(other Note) bool {
	if board, rides := n.Lead.Command.(OpenBoard); rides && board.Errand == CarryParcel {
		return other.Lead.Command == board // whether it is carried for coins, goods or a deed
	}
	return n.ID == other.ID && n.Town == other.Town && n.Item == other.Item && n.Subject == other.Subject && n.Lead.Who == other.Lead.Who
}
