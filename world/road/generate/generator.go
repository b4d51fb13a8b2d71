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
	draftNodes = 10_000 // what making a draft counts as, by its rough cost in time
	gradeNodes = 50_000
	bonusNodes = 30_000
	parNodes   = 300_000

	perchTries = 2
	detour     = 8 // the most moves by which the horseshoe may exceed par

	// After each run of this many drafts that it could not use, the generator accepts a par one
	// move shorter, so that it always comes to an end.
	patience = 32
)

// stage is how far the draft in hand has come. The cheap tests are first, and one that fails goes
// back to drafting.
type stage uint8

const (
	drafting stage = iota
	grading        // a short search: is its par about right?
	shoeing        // is there a place for the horseshoe?
	settling       // a long search for its par
	ready
)

// Generator makes one level, a slice at a time.
type Generator struct {
	spec   Spec
	rand   *world.Rand
	drafts int

	stage    stage
	level    *road.Level
	scramble road.Plan // the draft's own solution
	search   *solve.Search
	perches  []grid.Cell // where the horseshoe has yet to be tried; it lies on the first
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
	for nodes > 0 && g.stage != ready {
		if g.stage == drafting {
			g.draft()
			nodes -= draftNodes
			continue
		}
		before := g.search.Result().Nodes
		finished := g.search.Step(min(nodes, solve.FrameNodes)) // so that a short par is noticed soon
		result := g.search.Result()
		nodes -= result.Nodes - before
		switch {
		case g.stage != shoeing && len(result.Plan) < g.spec.grade().minPar-g.drafts/patience:
			g.stage = drafting
		case finished && g.stage == grading:
			g.graded(result)
		case finished && g.stage == shoeing:
			g.shod(result)
		case finished:
			g.settled(result)
		}
	}
	if g.stage != ready {
		return nil
	}
	return g.level
}

func (g *Generator) draft() {
	if d := newDraft(g.spec, g.rand); d != nil && standsClear(&d.pos) {
		g.drafts++
		g.level = d.level()
		g.scramble = g.level.Solution
		g.shorten(grading, gradeNodes)
	}
}

// standsClear reports whether the hunter hides nothing that the player needs to see.
func standsClear(board *road.Position) bool {
	tile := board.At(board.Hunter())
	return tile.Ground() != road.DeadZone && tile.Thing() == road.Nothing
}

func (g *Generator) shorten(next stage, nodes int) {
	l := g.level
	g.stage, g.search = next, solve.NewSearch(solve.Problem{Position: l.Start, Tempo: l.Tempo, Budget: nodes, Known: l.Solution})
}

func (g *Generator) graded(r solve.Result) {
	g.level.Solution = r.Plan
	switch {
	case len(r.Plan) > g.spec.grade().maxPar:
		g.stage = drafting
	case g.spec.Horseshoe:
		g.findPerches()
		g.tryPerch()
	default:
		g.shorten(settling, parNodes)
	}
}

// findPerches chooses among the bare road tiles that the solution does not take the horse over.
// Best are those that the scramble's way does; then those nearest home, as they leave most time.
func (g *Generator) findPerches() {
	board := &g.level.Start
	g.perches = g.perches[:0]
	for c := range grid.Cells(board.Bounds()) {
		if t := board.At(c); t.Loose() && t.Ground().IsRoad() && t.Thing() == road.Nothing && c != board.Hunter() && !g.shoeAt(c).Wins(g.level.Solution) {
			g.perches = append(g.perches, c)
		}
	}
	home, _ := board.Find(func(t road.Tile) bool { return t.Ground() == road.Home })
	rank := func(c grid.Cell) int {
		if g.shoeAt(c).Wins(g.scramble) {
			return 0
		}
		return pathfind.Four.Distance(c, home)
	}
	slices.SortStableFunc(g.perches, func(a, b grid.Cell) int { return rank(a) - rank(b) })
	g.perches = g.perches[:min(len(g.perches), perchTries)]
}

// shoeAt returns the problem of collecting a horseshoe from c.
func (g *Generator) shoeAt(c grid.Cell) *solve.Problem {
	p := &solve.Problem{Position: g.level.Start, Tempo: g.level.Tempo, Horseshoe: true, Budget: bonusNodes, MaxMoves: g.level.Par() + detour}
	p.Position.Set(c, p.Position.At(c).With(road.Horseshoe))
	if len(g.scramble) <= p.MaxMoves {
		p.Known = g.scramble
	}
	return p
}

func (g *Generator) tryPerch() {
	if len(g.perches) == 0 {
		g.stage = drafting
		return
	}
	g.stage, g.search = shoeing, solve.NewSearch(*g.shoeAt(g.perches[0]))
}

func (g *Generator) shod(r solve.Result) {
	if len(r.Plan) <= g.level.Par() {
		g.perches = g.perches[1:]
		g.tryPerch()
		return
	}
	g.level.Start, g.level.Bonus = g.shoeAt(g.perches[0]).Position, r.Plan
	g.shorten(settling, parNodes)
}

func (g *Generator) settled(r solve.Result) {
	l := g.level
	l.Solution, l.Proven = r.Plan, r.Proven
	easyShoe := solve.Problem{Position: l.Start, Tempo: l.Tempo, Horseshoe: true}
	g.stage, g.search = drafting, nil
	if !easyShoe.Wins(l.Solution) && l.Start.Validate() == nil && l.Verify() == nil {
		g.stage = ready
	}
}
