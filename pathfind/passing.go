package pathfind

import "slices"

// expandInTurns opens what a visit leads to by the rule of Route, in a turn that ends once limit points are spent.
func (g *Grid) expandInTurns(at int32, limit int, m Movement) {
	s := g.search
	if s.expandUpTo(at, limit); m.Passes == nil {
		return
	}
	spent := s.spentOn(at)
	g.pass(at, spent, limit, m)
	if limit-spent < m.PerTurn { // a whole turn may get further
		g.pass(at, limit, limit+m.PerTurn, m)
	}
}

// pass opens the cells beyond the blockers that a unit can cross from a visit, setting out with so many points spent.
// A blocker's visit is never in the open list: it is only the parent of the way out.
func (g *Grid) pass(at int32, spent, limit int, m Movement) {
	s := g.search
	s.crossed = s.crossed[:0]
	g.cross(at, spent, limit, m)
	for done := 0; done < len(s.crossed); {
		over := s.crossed[done]
		done++
		s.expandUpTo(over, limit)
		g.cross(over, s.spentOn(over), limit, m)
	}
}

// cross adds to crossed the blockers beside a visit that can be entered with movement to spare.
func (g *Grid) cross(at int32, spent, limit int, m Movement) {
	s, from := g.search, g.search.visits[at]
	barred := s.barred(from.cell)
	for i, step := range s.steps {
		next := from.cell + step.cell
		if !g.blocked[next] || s.cost[next] == Wall || barred>>i&1 != 0 {
			continue
		}
		total := s.floor + int64(spent) + step.weight*int64(s.cost[next])
		asCheap := func(other int32) bool { return s.visits[other].cell == next && s.visits[other].spent <= total }
		if total < s.floor+int64(limit) && !slices.ContainsFunc(s.crossed, asCheap) && m.Passes(s.point(int(next))) {
			s.crossed = append(s.crossed, int32(len(s.visits)))
			s.visits = append(s.visits, visit{spent: total, cell: next, gap: from.gap + step.gap, parent: at})
		}
	}
}

// passingRise returns the most that a wait and a crossing add to a priority: two turns' points, and as many cells as one has.
func (m Movement) passingRise() int {
	if m.Passes == nil {
		return 0
	}
	return 3 * max(m.Left, m.PerTurn)
}
