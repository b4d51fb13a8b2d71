package solve

import (
	"math"
	"slices"

	"homeward/world/grid"
	"homeward/world/road"
)

const (
	firstWidth = 6
	proofWidth = 50 // the least width to try before a proof
	widening   = 3
	unbounded  = math.MaxInt32

	crowding  = 128 // the mark-down of a node whose likes would fill the whole beam
	crowdBits = 10

	// estimateNodes is what an estimate counts against the budget, by its rough cost in time.
	estimateNodes = 12
)

// Search is a series of beam searches, each wider than the last and each looking only for a plan
// shorter than the best so far. A pass goes layer by layer, one move at a time, and keeps the
// positions that look nearest to a win. A pass that never had to drop one is a proof.
type Search struct {
	problem   Problem
	estimator *estimator
	result    Result
	done      bool

	beamWidth  int // of the last pass that was not exhaustive
	triedProof bool
	pass       pass

	seen    table
	layer   []node
	next    []node
	trail   []link // how each node that was ever in a layer came about
	options []road.Option
}

// pass is the state of one beam search.
type pass struct {
	width    int
	limit    int // the node count at which to give it up
	depth    int // moves made in the present layer
	trimmed  bool
	expanded int                 // nodes of the layer
	scored   int                 // nodes of the next
	scores   [hopeless + 1]int32 // how many nodes have each
	crowds   [1 << crowdBits]int32
}

type node struct {
	timed
	score int16
	link  link
}

// link is a move, packed, and the trail index of the node it was made from.
type link struct {
	parent      int32
	waits, x, y uint8
	action      road.Action
	dir         road.Dir
}

// NewSearch prepares a search; Step runs it.
func NewSearch(p Problem) *Search {
	s := &Search{problem: p, estimator: newEstimator(&p), beamWidth: firstWidth}
	switch {
	case p.won(p.Position):
		s.result, s.done = Result{Found: true, Proven: true}, true
	case len(p.Known) > 0 && p.Wins(p.Known):
		s.result, s.done = Result{Found: true, Plan: p.Known}, p.Hasty
	}
	s.begin(firstWidth, p.Budget)
	return s
}

// Result returns the best so far.
func (s *Search) Result() Result { return s.result }

// Step searches about so many more nodes and reports whether the search is over. The result does
// not depend on how the work is sliced.
func (s *Search) Step(nodes int) (done bool) {
	for until := s.result.Nodes + nodes; !s.done && s.result.Nodes < until; {
		switch p := &s.pass; {
		case s.result.Nodes >= p.limit:
			p.trimmed = true
			s.endPass(false)
		case p.expanded < len(s.layer):
			p.expanded++
			s.expand(p.expanded - 1)
		case len(s.next) > p.width && p.scored < len(s.next):
			s.score(&s.next[p.scored])
			p.scored++
		default:
			s.descend()
		}
	}
	s.done = s.done || s.result.Nodes >= s.problem.Budget
	return s.done
}

func (s *Search) begin(width, limit int) {
	s.pass = pass{width: width, limit: limit}
	root := node{timed: s.problem.start()}
	s.seen.reset()
	s.seen.find(root.pos.Hash()).left = root.left
	s.layer, s.next, s.trail = append(s.layer[:0], root), s.next[:0], append(s.trail[:0], root.link)
}

// endPass chooses the next pass. Once widening stops paying, half of what is left goes on a proof,
// which needs no estimates and so covers far more positions.
func (s *Search) endPass(improved bool) {
	r, budget := &s.result, s.problem.Budget
	r.Proven = !s.pass.trimmed
	switch {
	case r.Proven || r.Nodes >= budget || r.Found && s.problem.Hasty:
		s.done = true
	case r.Found && !improved && !s.triedProof && s.beamWidth >= proofWidth:
		s.triedProof = true
		s.begin(unbounded, (r.Nodes+budget)/2)
	default:
		s.beamWidth *= widening
		s.begin(s.beamWidth, budget)
	}
}

// movesLeft returns how many moves may follow the present layer in a plan worth finding.
func (s *Search) movesLeft() int {
	switch {
	case s.result.Found:
		return len(s.result.Plan) - 1 - s.pass.depth
	case s.problem.MaxMoves > 0:
		return s.problem.MaxMoves - s.pass.depth
	}
	return unbounded
}

// expand tries every move from a node of the layer, after each number of beats.
func (s *Search) expand(index int) {
	s.result.Nodes++
	if s.movesLeft() < 1 {
		return
	}
	from := link{parent: int32(len(s.trail) - len(s.layer) + index)}
	for t := s.layer[index].timed; !s.tryMoves(&t, from); from.waits++ {
		if from.waits == math.MaxUint8 {
			s.pass.trimmed = true
			return
		}
		if !s.problem.wait(&t) {
			return
		}
		entry := s.seen.find(t.pos.Hash())
		if entry.left >= t.left {
			return
		}
		entry.left = t.left
	}
}

// tryMoves adds the positions one move from t to the next layer, or ends the pass if one is won.
func (s *Search) tryMoves(t *timed, from link) (won bool) {
	s.options = t.pos.Options(s.options)
	for _, o := range s.options {
		left, ok := s.problem.spend(t, o.Walk, s.pass.depth == 0 && from.waits == 0)
		if !ok {
			continue
		}
		s.result.Nodes++
		from.action, from.dir, from.x, from.y = o.Action, o.Dir, uint8(o.Cell.X), uint8(o.Cell.Y)
		child := node{timed: timed{t.pos, left}, link: from}
		child.pos.Apply(o.Move)
		if s.problem.won(child.pos) {
			s.result.Found, s.result.Plan = true, s.problem.hasten(s.plan(from))
			s.endPass(true)
			return true
		}
		if s.movesLeft() > 1 {
			s.add(&child)
		}
	}
	return false
}

// add keeps a node unless its position has been reached as soon and with as much time left.
func (s *Search) add(n *node) {
	entry := s.seen.find(n.pos.Hash())
	if entry.left >= n.left {
		return
	}
	entry.left = n.left
	if depth := int16(s.pass.depth + 1); entry.depth != depth {
		entry.depth, entry.index = depth, int32(len(s.next))
		s.next = append(s.next, *n)
	} else {
		s.next[entry.index] = *n
	}
}

// score rates a node of the next layer. Most moves change nothing that matters, so a node is marked
// down for each one before it with the same route and estimate: otherwise they would fill the beam.
func (s *Search) score(n *node) {
	p := &s.pass
	score := s.estimator.estimate(&n.timed)
	if score < hopeless {
		crowd := &p.crowds[s.estimator.routeHash(score)>>(32-crowdBits)]
		score = min(score+int(*crowd)*crowding/p.width, hopeless-1)
		*crowd++
	}
	n.score = int16(score)
	p.scores[score]++
	s.result.Nodes += estimateNodes
}

// descend makes the best of the next layer the present one.
func (s *Search) descend() {
	p := &s.pass
	if p.scored > 0 {
		s.trim()
	}
	if len(s.next) == 0 {
		s.endPass(false)
		return
	}
	s.layer, s.next = s.next, s.layer[:0]
	for i := range s.layer {
		s.trail = append(s.trail, s.layer[i].link)
	}
	p.depth, p.expanded, p.scored = p.depth+1, 0, 0
}

// trim drops the hopeless nodes and the worst beyond the width. Counting scores saves a sort.
func (s *Search) trim() {
	p := &s.pass
	cut, room := 0, p.width
	for ; cut < hopeless && int(p.scores[cut]) <= room; cut++ {
		room -= int(p.scores[cut])
	}
	if cut < hopeless {
		p.trimmed = true
	} else {
		room = 0
	}
	kept := s.next[:0]
	for i := range s.next {
		if score := int(s.next[i].score); score < cut || score == cut && room > 0 {
			if score == cut {
				room--
			}
			kept = append(kept, s.next[i])
		}
	}
	s.next = kept
	clear(p.scores[:])
	clear(p.crowds[:])
}

func (s *Search) plan(last link) road.Plan {
	var plan road.Plan
	for l := last; l.action != road.Idle; l = s.trail[l.parent] {
		m := road.Move{Action: l.action, Dir: l.dir, Cell: grid.Cell{X: int(l.x), Y: int(l.y)}}
		plan = append(plan, road.PlannedMove{Move: m, Waits: int(l.waits)})
	}
	slices.Reverse(plan)
	return plan
}
