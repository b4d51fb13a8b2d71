package traveller

import (
	"slices"
	"strings"

	"homeward/world/journey"
)

// Style is a way to choose among the Journey's goals. A traveller takes the first that it will.
type Style struct {
	Name string
	// Shuns lists the goals that it passes over once the prologue is done, and Seeks those beyond "sleep" that it takes.
	Shuns, Seeks []string
	// Naps is how many days it sleeps through after each one that it plays.
	Naps int
	// One who TurnsBack leaves the cave or a yard as soon as it is in, with nothing.
	TurnsBack bool
	Manner    Manner
}

// Follower does what Next says, and nothing else.
func Follower() Style { return Style{Name: "follower"} }

// Timid is a Follower who gets nothing out of the cave, the yards or callers. It makes no search there, so it is the quickest way to a later stage.
func Timid() Style { return Style{Name: "timid", TurnsBack: true, Manner: Aloof} }

// AllRounder also carries the parcel of each town that it is in, and weighs what callers offer.
func AllRounder() Style { return Style{Name: "all-rounder", Seeks: []string{"parcel"}, Manner: Shrewd} }

// Recluse is a Follower who sends every caller away.
func Recluse() Style { return Style{Name: "recluse", Manner: Aloof} }

// NoCave never enters the cave after its lesson.
func NoCave() Style {
	return Style{Name: "no-cave", Shuns: []string{"cave", "deed-find", "deed-guardian"}, Seeks: []string{"buy-iron", "hire", "parcel", "forage", "sell"}}
}

// NoField never sows after its lesson, and buys what it would have grown or made.
func NoField() Style {
	return Style{
		Name: "no-field", Shuns: []string{"sow", "buy-seeds", "clear", "craft", "load"},
		Seeks: []string{"buy", "parcel", "forage", "sell", "explore"},
	}
}

// Sleeper plays one day in four.
func Sleeper() Style { return Style{Name: "sleeper", Naps: 3} }

// Styles lists them all.
func Styles() []Style {
	return []Style{AllRounder(), Follower(), Recluse(), Timid(), NoCave(), NoField(), Sleeper()}
}

// Avoids reports whether the style keeps out of a scene's work.
func (s Style) Avoids() bool { return s.TurnsBack || len(s.Shuns) > 0 }

// choose picks one of a game's goals.
func (s Style) choose(g *journey.Game) journey.Goal {
	goals := g.Goals()
	bed := slices.IndexFunc(goals, func(goal journey.Goal) bool { return goal.Lead.Command == journey.Sleep{} })
	if bed < 0 {
		return goals[0]
	}
	if (g.Day()-1)%(s.Naps+1) != 0 {
		return goals[bed]
	}
	for i, goal := range goals {
		// What it seeks in this town comes before a ride to another.
		if leaving := i <= bed && goal.Lead.Town != "" && goal.Lead.Town != g.Farm.Town.ID; leaving && slices.Contains(s.Seeks, "parcel") {
			if k := slices.IndexFunc(goals, func(other journey.Goal) bool { return other.ID == "parcel" && s.worthwhile(g, other) }); k >= 0 {
				return goals[k]
			}
		}
		named := func(ids []string) bool {
			return slices.Contains(ids, goal.ID) || slices.Contains(ids, goal.ID+"-"+string(goal.Item))
		}
		if i < bed && !named(s.Shuns) && (goal.ID != "spare" || len(s.Shuns) == 0) || i > bed && named(s.Seeks) && s.worthwhile(g, goal) {
			return goal
		}
	}
	return goals[bed]
}

// worthwhile keeps a traveller from riding out for a parcel alone, and from paying for a deed that it would do.
func (s Style) worthwhile(g *journey.Game, goal journey.Goal) bool {
	switch goal.ID {
	case "parcel":
		return goal.Lead.Town == g.Farm.Town.ID
	case "hire":
		deed, _ := g.OpenDeed(g.Rules.Farm.Town(goal.Town))
		return slices.Contains(s.Shuns, "deed-"+string(deed.Kind)) && g.Check(goal.Lead.Command) == nil
	}
	return true
}

// lesson returns a goal's id without the mark of its first time.
func lesson(goal journey.Goal) string { return strings.TrimPrefix(goal.ID, "first-") }
