package frontier

import "slices"

func (p *Player) meet(id PlayerID) {
	if id == p.ID || id >= MaxSeats || p.Met.Has(id) {
		return
	}
	other := p.game.Players[id]
	p.Met, other.Met = p.Met|id.Set(), other.Met|p.ID.Set()
	p.news, other.news = p.news+1, other.news+1
	p.tell(AlertMet, id, "")
	other.tell(AlertMet, p.ID, "")
	p.game.emit(Met{p.ID, id}, p.ID.Set()|id.Set())
}

// TruceLeft returns the turns until the player may declare war on a seat again.
func (p *Player) TruceLeft(other PlayerID) int { return max(0, p.truces[other]-p.game.Turn) }

// mayStrike says why the player may not attack a side now.
func (p *Player) mayStrike(other PlayerID) Refusal {
	switch {
	case other == Free && !p.game.Rules.Town.Conquerable:
		return Unable
	case other != Free && !p.Hostile(other):
		return AtPeace
	case p.mustering.Has(other):
		return Mustering
	}
	return ""
}

// rival checks that the active player can talk to a seat.
func (g *Game) rival(id PlayerID) Refusal {
	switch {
	case !between(int(id), 0, len(g.Players)-1) || id == g.Active || g.Players[id].Out:
		return Unable
	case !g.Player().Met.Has(id):
		return Unmet
	}
	return ""
}

// DeclareWar starts a war. The declarer may not strike until its next turn, so nobody is caught asleep.
type DeclareWar struct{ On PlayerID }

func (d DeclareWar) check(g *Game) Refusal {
	switch why, p := g.rival(d.On), g.Player(); {
	case why != "":
		return why
	case p.Enemies.Has(d.On):
		return AtWar
	case p.TruceLeft(d.On) > 0, p.NoticeLeft(d.On) > 0:
		return InTruce
	}
	return ""
}

func (d DeclareWar) apply(g *Game) {
	p, other := g.Player(), g.Players[d.On]
	p.Enemies, other.Enemies = p.Enemies|other.ID.Set(), other.Enemies|p.ID.Set()
	p.mustering |= other.ID.Set()
	p.demands[other.ID], other.demands[p.ID] = 0, 0
	g.ways.stale = true
	g.emit(WarDeclared{p.ID, other.ID}, g.acquainted(p, other))
	for _, u := range slices.Concat(p.Units, other.Units) {
		g.expose(u.At)
	}
	other.tell(AlertWar, p.ID, "")
}

// acquainted returns two seats and those that know both.
func (g *Game) acquainted(a, b *Player) PlayerSet { return a.ID.Set() | b.ID.Set() | a.Met&b.Met }

// OfferPeace offers an enemy peace, or accepts its offer.
type OfferPeace struct{ To PlayerID }

func (o OfferPeace) check(g *Game) Refusal {
	switch why := g.rival(o.To); {
	case why != "":
		return why
	case !g.Player().Enemies.Has(o.To):
		return AtPeace
	case g.Players[o.To].Offers.Has(g.Active):
		return Offered
	}
	return ""
}

func (o OfferPeace) apply(g *Game) {
	p, other := g.Player(), g.Players[o.To]
	if !p.Offers.Has(other.ID) {
		other.Offers |= p.ID.Set()
		other.tell(AlertOffer, p.ID, "")
		g.emit(PeaceOffered{p.ID, other.ID}, p.ID.Set()|other.ID.Set())
		return
	}
	g.reconcile(p, other)
	g.beginTruce(p, other)
	other.tell(AlertPeace, p.ID, "")
	g.emit(PeaceMade{p.ID, other.ID}, g.acquainted(p, other))
}

func (g *Game) beginTruce(a, b *Player) {
	a.truces[b.ID], b.truces[a.ID] = g.Turn+g.Rules.Combat.Truce, g.Turn+g.Rules.Combat.Truce
	a.demands[b.ID], b.demands[a.ID] = 0, 0
}

func (g *Game) reconcile(a, b *Player) {
	for _, p := range [...]*Player{a, b} {
		both := a.ID.Set() | b.ID.Set()
		p.Enemies, p.Offers, p.mustering = p.Enemies&^both, p.Offers&^both, p.mustering&^both
	}
	g.ways.stale = true
}
