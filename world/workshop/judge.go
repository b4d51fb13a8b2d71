package workshop

import (
	"homeward/world/road"
	"homeward/world/road/solve"
)

// The solver's effort on the way home, and then on the way by the horseshoe.
const homeNodes, shoeNodes = 900_000, 300_000

// Verdict is what the solver makes of a board. Each value is fit for a catalogue key.
type Verdict string

// The verdicts.
const (
	Thinking   Verdict = "thinking"   // no way home yet
	Unaided    Verdict = "unaided"    // the horse gets home with no move made
	Winnable   Verdict = "winnable"   // Level has a way, and a shorter one may still turn up
	Impossible Verdict = "impossible" // proven
	Unsolved   Verdict = "unsolved"   // the solver gave up
)

// Judge runs the solver on a board, a slice at a time.
type Judge struct {
	// Level is the board with the best plans so far.
	Level   road.Level
	Verdict Verdict

	search *solve.Search
	shoe   bool // whether the search is the one by the horseshoe
}

// NewJudge starts on a board. known is a plan to try first, such as that for the board before an edit.
func NewJudge(b Board, known road.Plan) *Judge {
	j := &Judge{Level: road.Level{ID: "my-level", Town: road.Towns()[b.Town].Town, Start: b.Position, Tempo: road.Practised}, Verdict: Thinking}
	j.begin(homeNodes, known)
	j.Step(0)
	return j
}

func (j *Judge) begin(budget int, known road.Plan) {
	j.search = solve.NewSearch(solve.Problem{Position: j.Level.Start, Pace: road.Steady, Tempo: j.Level.Tempo, Horseshoe: j.shoe, Budget: budget, Known: known})
}

// Done reports whether the verdict is final.
func (j *Judge) Done() bool { return j.search == nil }

// SeeksShoe reports whether the way home is settled, and the one by the horseshoe is not.
func (j *Judge) SeeksShoe() bool { return !j.Done() && j.shoe }

// ShoeOutOfReach reports whether the board can be won, but no way was found by its horseshoe.
func (j *Judge) ShoeOutOfReach() bool { return j.Done() && j.shoe && len(j.Level.Bonus) == 0 }

// Lack is something that a board may need and does not have. Each value is fit for a catalogue key.
type Lack string

// The lacks.
const (
	NoGap  Lack = "no-gap"
	NoAxe  Lack = "no-axe"
	NoPick Lack = "no-pick"
)

// Lack returns the plainest thing wrong with a board that is Impossible, if there is one.
func (j *Judge) Lack() Lack {
	board := &j.Level.Start
	has := func(thing road.Thing) bool {
		_, found := board.Find(func(t road.Tile) bool { return t.Thing() == thing })
		return found
	}
	barred := func(obstacle road.Thing) bool {
		_, onRoad := board.Find(func(t road.Tile) bool { return t.Thing() == obstacle && t.Ground().IsRoad() })
		return onRoad && !has(obstacle.Tool())
	}
	switch _, gap := board.Find(func(t road.Tile) bool { return t.Ground() == road.Gap }); {
	case j.Verdict != Impossible:
	case barred(road.Tree):
		return NoAxe
	case barred(road.Boulder):
		return NoPick
	case !gap:
		return NoGap
	}
	return ""
}

// Step searches about so many nodes.
func (j *Judge) Step(nodes int) {
	if j.Done() {
		return
	}
	done, level := j.search.Step(nodes), &j.Level
	result := j.search.Result()
	if done {
		j.search = nil
	}
	switch {
	case j.shoe:
		if level.Bonus = result.Plan; result.Found && len(result.Plan) < level.Par() {
			level.Solution = result.Plan
		}
	case result.Found && len(result.Plan) == 0:
		j.Verdict = Unaided
	case result.Found:
		j.Verdict, level.Solution, level.Proven = Winnable, result.Plan, result.Proven
		if _, hasShoe := level.Start.Horseshoe(); done && hasShoe {
			j.shoe = true
			j.begin(shoeNodes, nil)
		}
	case done && result.Proven:
		j.Verdict = Impossible
	case done:
		j.Verdict = Unsolved
	}
}
