package ai

import "homeward/world/frontier"

// advisor returns a Rival that has taken stock for the active seat, whoever plays it, and does not misjudge.
func advisor(g *frontier.Game) *Rival {
	r, style := new(Rival), StyleOf(frontier.Normal)
	style.Whim = 0
	r.begin(g, style)
	return r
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
