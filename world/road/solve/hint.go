package solve

import (
	"slices"

	"homeward/world/road"
)

// FrameNodes is a slice of search that fits in a frame with room to spare, in a browser too.
const FrameNodes = 3000

const (
	hintNodes   = 300_000
	rewindNodes = 40_000

	// promptTempo is for a player who asks for each move in turn, and so need not think.
	promptTempo road.Tempo = 36
)

// HintKind says what a Hint advises.
type HintKind uint8

// The kinds of hint.
const (
	Make   HintKind = iota // make Move now
	Wait                   // let the horse walk for Waits beats; Move comes after that
	Whole                  // the road needs no more work
	Rewind                 // no way on was found, but there is one from Tick
)

// Hint is the next thing to do.
type Hint struct {
	Kind HintKind
	road.PlannedMove
	Tick int // for Game.RewindTo
}

// Hinter finds hints for one game, a slice at a time. It remembers its last plan, so a player who
// follows the hints gets each further one at once and is never led in circles.
type Hinter struct {
	game   *road.Game
	last   road.Plan
	tries  []attempt // the first is being searched
	search *Search
	hint   Hint
}

// attempt is a search that could answer the question.
type attempt struct {
	Problem
	rewind bool
	tick   int
}

// NewHinter returns a hinter for a game.
func NewHinter(g *road.Game) *Hinter { return &Hinter{game: g} }

// Ask starts looking for the next move home, by way of the horseshoe if asked or if the player is
// on his way to it, and reports whether it goes that way. It drops the hunter's orders and holds the
// horse, so that the answer still fits when it comes; Game.Go sets it off again. Ask again if the
// player acts before then.
func (h *Hinter) Ask(horseshoe bool) (byShoe bool) {
	g := h.game
	g.Cancel()
	g.Hold()
	_, hasShoe := g.Level().Start.Horseshoe()
	byShoe = hasShoe && (horseshoe || h.boundForShoe())
	h.tries, h.search, h.hint = h.tries[:0], nil, Hint{Kind: Rewind}
	add := func(m road.Moment, tempo road.Tempo, nodes int, rewind bool) {
		h.tries = append(h.tries, attempt{Problem{
			Position: m.Position, ToBeat: m.ToBeat, Held: true, Horseshoe: byShoe,
			Pace: g.Pace(), Tempo: tempo, Budget: nodes, Hasty: true,
		}, rewind, m.Tick})
	}
	switch g.Ending().Fate {
	case road.Arrived:
		h.hint.Kind = Whole
		return byShoe
	case road.Underway:
		add(g.Now(), road.Practised, hintNodes, false)
		add(g.Now(), promptTempo, hintNodes, false)
	default:
	}
	// Look ever farther back. If all else fails, the answer is the start.
	past := g.Landmarks()
	for back := 1; back < len(past); back += 1 + back/4 {
		add(past[len(past)-back], road.Practised, rewindNodes, true)
	}
	return byShoe
}

// boundForShoe reports whether the rest of the level's plan for the horseshoe is as short as the
// rest of its plain one, or alone still makes par.
func (h *Hinter) boundForShoe() bool {
	g := h.game
	if g.Ending().Fate != road.Underway || g.Position().Shod() {
		return false
	}
	level, now := g.Level(), g.Now()
	p := Problem{Position: now.Position, ToBeat: now.ToBeat, Held: true, Pace: g.Pace(), Tempo: promptTempo}
	plain := p.restOf(level.Solution)
	p.Horseshoe = true
	shod := p.restOf(level.Bonus)
	if shod == nil {
		return false
	}
	missesPar := plain == nil || g.Moves()+len(plain) > level.Par()
	return len(shod) <= len(plain) || missesPar && g.Moves()+len(shod) <= level.ShoePar()
}

// Step searches about so many nodes, and returns the hint once it is known.
func (h *Hinter) Step(nodes int) (hint Hint, done bool) {
	if len(h.tries) == 0 {
		return h.hint, true
	}
	try := &h.tries[0]
	if h.search == nil {
		h.search = h.begin(try.Problem)
	}
	if !h.search.Step(nodes) {
		return Hint{}, false
	}
	if r := h.search.Result(); r.Found {
		h.last, h.hint, h.tries = r.Plan, try.hint(r.Plan), h.tries[:0]
	} else {
		h.tries = slices.Delete(h.tries, 0, 1)
	}
	h.search = nil
	return h.hint, len(h.tries) == 0
}

// begin starts a search, which is over at once if the rest of a known plan still wins.
func (h *Hinter) begin(p Problem) *Search {
	level := h.game.Level()
	prompt := p
	prompt.Tempo = promptTempo
	for _, plan := range []road.Plan{level.Solution, level.Bonus, h.last} {
		if rest := prompt.restOf(plan); rest != nil && (prompt.Known == nil || len(rest) < len(prompt.Known)) {
			prompt.Known = rest
		}
	}
	if prompt.Known != nil {
		return NewSearch(prompt)
	}
	return NewSearch(p)
}

// restOf returns the shortest end of a plan that wins, opening with the least wait, or nil.
func (p *Problem) restOf(plan road.Plan) road.Plan {
	for i, m := range slices.Backward(plan) {
		rest := slices.Clone(plan[i:])
		for rest[0].Waits = 0; rest[0].Waits <= m.Waits; rest[0].Waits++ {
			if p.Wins(rest) {
				return rest
			}
		}
	}
	return nil
}

func (a *attempt) hint(plan road.Plan) Hint {
	switch {
	case a.rewind:
		return Hint{Kind: Rewind, Tick: a.tick}
	case len(plan) == 0:
		return Hint{Kind: Whole}
	case plan[0].Waits > 0:
		return Hint{Kind: Wait, PlannedMove: plan[0]}
	}
	return Hint{Kind: Make, PlannedMove: plan[0]}
}
