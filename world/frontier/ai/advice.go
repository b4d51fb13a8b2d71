package ai

import (
	"iter"
	"slices"

	"homeward/world/frontier"
)

// advisor returns a Rival that has taken stock for the active seat, whoever plays it, and does not misjudge.
// It plans no war for a person, so it wants no army that would only eat their income.
func advisor(g *frontier.Game) *Rival {
	r, style := new(Rival), StyleOf(frontier.Normal)
	style.Whim, style.Aim = 0, frontier.OnPoints
	r.begin(g, style)
	have, affordable := g.Fighters(r.me)
	if slices.ContainsFunc(g.Players, func(p *frontier.Player) bool { return r.me.Fears(p.ID) }) {
		affordable = max(have, affordable) + g.Revenue(r.me).Gold/max(1, r.rules.Economy.Upkeep)
	}
	r.fightersWanted = min(r.fightersWanted, affordable)
	return r
}

// AdviseProjects yields the advice for each of some cities. Each allows for those that were followed before it.
func AdviseProjects(g *frontier.Game, cities []*frontier.City) iter.Seq[frontier.Produce] {
	return func(yield func(frontier.Produce) bool) {
		r := advisor(g)
		for _, c := range cities {
			if p := r.bestProject(c); p != nil && !yield(frontier.Produce{City: c.ID, Project: p.ID}) {
				return
			}
		}
	}
}

// AdviseProject returns what the computer would make next in one of the active seat's cities.
func AdviseProject(g *frontier.Game, c *frontier.City) *frontier.Project {
	return advisor(g).bestProject(c)
}

// AdviseTech returns the first step towards what the computer would learn next in the active seat, or nil if it knows all.
func AdviseTech(g *frontier.Game) *frontier.Tech {
	r := advisor(g)
	t := r.bestTech()
	for t != nil && !r.me.Allows(t.Entry) {
		for _, id := range t.Needs {
			if need := r.rules.Techs.Find(id); !r.me.Knows(need) {
				t = need
				break
			}
		}
	}
	return t
}
