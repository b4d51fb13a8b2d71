package frontier

// Undo takes back the latest order given to a unit in this turn. It cannot go back past a command
// of another kind, or a move that showed the player something new. Saves do not keep what could be undone.
type Undo struct{}

// order is a command that changes nothing but one or two of the player's units, unless it finds something.
type order interface{ concerns() [2]UnitID }

type undoLog struct {
	// steps holds the units as they were before each order. An order for one leaves the second zero.
	steps [][2]Unit
	// sawNews is set if the log was last emptied by a discovery.
	sawNews bool
}

func (g *Game) applyUndoably(c Command) {
	p, log := g.Player(), &g.undo
	o, reversible := c.(order)
	var before [2]Unit
	if reversible {
		for i, id := range o.concerns() {
			if u := p.Unit(id); u != nil {
				before[i] = *u
			}
		}
	}
	news := p.news
	c.apply(g)
	if reversible && p.news == news {
		log.steps = append(log.steps, before)
	} else if _, undoing := c.(Undo); !undoing {
		log.steps, log.sawNews = log.steps[:0], reversible
	}
}

func (Undo) check(g *Game) Refusal {
	switch {
	case len(g.undo.steps) > 0:
		return ""
	case g.undo.sawNews:
		return SeenTooMuch
	}
	return NothingToUndo
}

func (Undo) apply(g *Game) {
	p, last := g.Player(), len(g.undo.steps)-1
	before := g.undo.steps[last]
	g.undo.steps = g.undo.steps[:last]
	if before[1].ID != 0 {
		g.standing.Swap(p.Unit(before[0].ID), p.Unit(before[1].ID))
	}
	for _, was := range before {
		if u := p.Unit(was.ID); u != nil {
			g.emit(Undone{u.Figure(), u.At, was.At}, g.witnesses(u.At)|g.witnesses(was.At))
			u.Left, u.Order, u.Acted, u.DugIn = was.Left, was.Order, was.Acted, was.DugIn
			g.relocate(u, was.At)
		}
	}
}
