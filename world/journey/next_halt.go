package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// branch works towards the one that the player has planned. A line's goods are claimed first.
func (p *planner) branch() {
	h := p.planned
	if h == nil {
		return
	}
	branch, err := p.Branch(h)
	if err != nil {
		return
	}
	p.purpose = Purpose{End: ForBranch}
	for _, s := range branch.Goods() {
		p.want(s)
	}
	if goal := h.note("branch"); p.afford(branch.Coins) && p.mayPay(branch) == nil {
		goal.Lead.Command, goal.Offer = LayBranch{h.ID}, BranchOffer
		if p.Farm.Has(p.wantedForRail()...) && !p.lately(BranchOffer, 1) {
			p.need(goal)
		} else {
			p.add(&p.other, goal)
		}
	}
}

// wantedForRail returns the timber and iron that all the goals in hand take.
func (p *planner) wantedForRail() []farm.Stack {
	return Line{Timber: countIn(p.wants, Timber), Iron: countIn(p.wants, Iron)}.Goods()
}

// halts puts the choice of one to the player while the train has a stop free, and sends a unit with nothing else to do to look at the next.
func (p *planner) halts() {
	if p.planned != nil || !p.hasStopFree() {
		return
	}
	p.purpose = Purpose{}
	choice := slices.DeleteFunc(slices.Clone(p.Halts), func(h *Halt) bool { return !h.Visited || !p.Worthwhile(h) })
	if len(choice) > 0 && !p.dusk() {
		// Surveying each branch would double the time that the goals take, so the first card is that of the halt nearest to a line.
		rail := []grid.Cell{p.you().Capital().At}
		for _, t := range p.Towns {
			rail = append(rail, t.Line...)
		}
		goal := slices.MinFunc(choice, func(a, b *Halt) int { return distanceTo(rail, a.At) - distanceTo(rail, b.At) }).note("halts")
		goal.Count, goal.Lead.Command = len(choice), Consider{HaltOffer}
		p.offer(goal, HaltOffer, patience)
	}
	if u := p.idler(); u != nil && p.building() {
		p.wander(u, "wander", p.Worthwhile)
	}
}

// idler returns a scout or a fighter that has no orders, and no goal that would give it some, or nil.
func (p *planner) idler() *frontier.Unit {
	return find(p.you().Units, func(u *frontier.Unit) bool {
		spokenFor := slices.ContainsFunc(p.needed, func(g Goal) bool { return g.Lead.Unit == u.ID })
		return !u.Kind.Founds && u.NeedsOrders() && !spokenFor
	})
}

// wander offers a march to the nearest halt of those wanted that nobody has visited or is bound for.
func (p *planner) wander(u *frontier.Unit, id string, wanted func(*Halt) bool) {
	unvisited := slices.DeleteFunc(slices.Clone(p.Halts), func(h *Halt) bool { return h.Visited || p.Awaits(h) || !wanted(h) })
	if len(unvisited) == 0 {
		return
	}
	h := slices.MinFunc(unvisited, func(a, b *Halt) int { return frontier.Distance(u.At, a.At) - frontier.Distance(u.At, b.At) })
	if goal, ok := p.send(u, h); ok {
		goal.ID = id
		p.offer(goal, WanderOffer, 1)
	}
}

// Awaits reports whether one of the player's units is marching to a halt.
func (g *Game) Awaits(h *Halt) bool {
	return slices.ContainsFunc(g.you().Units, func(u *frontier.Unit) bool {
		return u.Order.Task == frontier.Going && frontier.Distance(u.Order.To, h.At) <= haltReach
	})
}

// Envoy returns the march of the nearest scout or fighter to a halt that nobody has visited or is bound for.
func (g *Game) Envoy(h *Halt) (goal Goal, ok bool) {
	units := slices.DeleteFunc(slices.Clone(g.you().Units), func(u *frontier.Unit) bool { return u.Kind.Founds })
	if h == nil || h.Visited || g.Awaits(h) || len(units) == 0 {
		return goal, false
	}
	return g.send(slices.MinFunc(units, func(a, b *frontier.Unit) int { return frontier.Distance(a.At, h.At) - frontier.Distance(b.At, h.At) }), h)
}

func (g *Game) send(u *frontier.Unit, h *Halt) (Goal, bool) {
	lead, ok := g.marchTo(u, h.At, nearestTo(u.At, slices.Collect(g.you().Chart.Within(h.At, haltReach))))
	return Goal{ID: "wander", Subject: "frontier.unit." + u.Kind.ID, Lead: lead}, ok
}
