package generate

import (
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/solve"
)

const (
	parNodes   = 200_000
	bonusNodes = 60_000
	draftNodes = 5000 // what making a draft counts as, by its rough cost in time

	detour = 8 // the most moves by which the horseshoe may exceed par

	// After each run of this many drafts that it could not use, the generator accepts a par one
	// move shorter, so that it always comes to an end.
	patience = 12
)

// Generator makes one level, a slice at a time. It drafts a board, searches for its true par, and
// starts again if that is too short for the difficulty or leaves no place for a horseshoe.
type Generator struct {
	spec    Spec
	rand    *world.Rand
	drafts  int
	level   *road.Level // the one in hand
	search  *solve.Search
	perches []grid.Cell // where the horseshoe has yet to be tried; it lies on the first
	done    bool
}

// New returns a generator; Step runs it.
func New(spec Spec) *Generator { return &Generator{spec: spec, rand: world.NewRand(spec.Seed)} }

// Level makes a level at once.
func Level(spec Spec) *road.Level {
	for g := New(spec); ; {
		if level := g.Step(parNodes); level != nil {
			return level
		}
	}
}

// Step does about as much work as a search of so many nodes, and returns the level once it is
// ready. The level does not depend on how the work is sliced.
func (g *Generator) Step(nodes int) *road.Level {
	for nodes > 0 && !g.done {
		if g.search == nil {
			g.draft()
			nodes -= draftNodes
			continue
		}
		before := g.search.Result().Nodes
		finished := g.search.Step(nodes)
		result := g.search.Result()
		nodes -= result.Nodes - before
		switch {
		case len(g.perches) == 0 && result.Found && len(result.Plan) < g.leastPar():
			g.search = nil
		case finished && len(g.perches) == 0:
			g.takePar(result)
		case finished:
			g.takeBonus(result)
		}
	}
	if !g.done {
		return nil
	}
	return g.level
}

func (g *Generator) leastPar() int { return g.spec.grade().minPar - g.drafts/patience }

func (g *Generator) draft() {
	if d := newDraft(g.spec, g.rand); d != nil {
		g.drafts++
		g.level = d.level()
		g.search = solve.NewSearch(solve.Problem{Position: d.pos, Tempo: g.level.Tempo, Budget: parNodes, Known: g.level.Solution})
	}
}

func (g *Generator) takePar(r solve.Result) {
	const perchTries = 3
	g.level.Solution, g.level.Proven = r.Plan, r.Proven
	switch {
	case len(r.Plan) > g.spec.grade().maxPar:
		g.search = nil
	case g.spec.Horseshoe:
		g.perches = perches(g.level)
		g.perches = g.perches[:min(len(g.perches), perchTries)]
		g.tryPerch()
	default:
		g.finish()
	}
}

// perches returns the bare road tiles that the level's solution does not take the horse over,
// nearest to home first: the player then has the longest to fetch one.
func perches(level *road.Level) []grid.Cell {
	var cells []grid.Cell
	for c := range grid.Cells(level.Start.Bounds()) {
		tile := level.Start.At(c)
		easy := solve.Problem{Position: withShoe(level.Start, c), Tempo: level.Tempo, Horseshoe: true}
		if tile.Loose() && tile.Ground().IsRoad() && tile.Thing() == road.Nothing && !easy.Wins(level.Solution) {
			cells = append(cells, c)
		}
	}
	home, _ := level.Start.Find(func(t road.Tile) bool { return t.Ground() == road.Home })
	slices.SortStableFunc(cells, func(a, b grid.Cell) int {
		return pathfind.Four.Distance(a, home) - pathfind.Four.Distance(b, home)
	})
	return cells
}

func withShoe(p road.Position, c grid.Cell) road.Position {
	p.Set(c, p.At(c).With(road.Horseshoe))
	return p
}

func (g *Generator) tryPerch() {
	g.search = nil
	if len(g.perches) > 0 {
		g.search = solve.NewSearch(solve.Problem{
			Position: withShoe(g.level.Start, g.perches[0]), Tempo: g.level.Tempo, Horseshoe: true,
			Budget: bonusNodes, MaxMoves: g.level.Par() + detour, Hasty: true,
		})
	}
}

func (g *Generator) takeBonus(r solve.Result) {
	if !r.Found || len(r.Plan) <= g.level.Par() {
		g.perches = g.perches[1:]
		g.tryPerch()
		return
	}
	g.level.Start, g.level.Bonus = withShoe(g.level.Start, g.perches[0]), r.Plan
	g.finish()
}

func (g *Generator) finish() {
	g.done = g.level.Start.Validate() == nil && g.level.Verify() == nil
	g.search, g.perches = nil, nil
}
