package journey

import (
	"homeward/world"
	"homeward/world/road"
	"homeward/world/road/generate"
)

// draft is the making of a haul's last board.
type draft struct {
	generator *generate.Generator
	level     *road.Level
}

func (d *draft) step(nodes int) *road.Level {
	d.level = d.generator.Step(nodes)
	return d.level
}

func (g *Game) draft(t *Town) *draft {
	if g.drafts[t] == nil {
		spec := generate.Spec{ID: "line-" + t.ID, Town: t.ID, Seed: world.Hash(g.Frontier.Seed, t.At.X, t.At.Y), Difficulty: t.Grade, Terrain: g.terrainOf(t.Line)}
		g.drafts[t] = &draft{generator: generate.New(spec)}
	}
	return g.drafts[t]
}

// Prepare works on the generated board of a haul that is paid for, about as long as a search of so many nodes,
// and reports whether all are ready. It changes nothing that the rules see: it only saves OpenBoard the wait.
func (g *Game) Prepare(nodes int) (ready bool) {
	for _, t := range g.Towns {
		if t.Line != nil && !t.Linked() && g.draft(t).level == nil {
			g.draft(t).step(nodes)
			return false
		}
	}
	return true
}
