package frontier

import "homeward/world/grid"

// demandNotices is how many times its notice a demand stands, if it is neither paid nor followed by war.
const demandNotices = 3

// Demanding reports whether the player's demand for tribute from a seat still stands.
func (p *Player) Demanding(other PlayerID) bool {
	return p.demands[other] > 0 && !p.Out && p.game.Turn < p.demands[other]+demandNotices*p.game.Rules.Combat.Notice
}

// Fears reports whether a seat is at war with the player, or has given notice of one.
func (p *Player) Fears(other PlayerID) bool {
	return other < MaxSeats && (p.Enemies.Has(other) || p.game.Players[other].Demanding(p.ID))
}

// NoticeLeft returns the turns for which a demand still binds the player not to declare war on a seat.
func (p *Player) NoticeLeft(other PlayerID) int {
	if !p.Demanding(other) {
		return 0
	}
	return max(0, p.demands[other]+p.game.Rules.Combat.Notice-p.game.Turn)
}

// Tribute returns the gold that the player has demanded of a seat.
func (p *Player) Tribute(other PlayerID) int { return p.demands[other] * p.game.Rules.Combat.Tribute }

// Demand asks tribute of the seat that has a city, and gives it notice of war.
type Demand struct{ City grid.Cell }

func (d Demand) check(g *Game) Refusal {
	p := g.Player()
	city, known := p.CityAt(d.City)
	if !known || g.Rules.Combat.Notice == 0 {
		return Unable
	}
	if why := (DeclareWar{city.Owner}).check(g); why != "" {
		return why
	}
	if p.Demanding(city.Owner) {
		return Offered
	}
	return ""
}

func (d Demand) apply(g *Game) {
	p := g.Player()
	city, _ := p.CityAt(d.City)
	p.demands[city.Owner] = g.Turn
	g.Players[city.Owner].alert(Alert{AlertDemand, d.City, p.ID, city.Name})
}

// PayTribute meets a seat's demand, and buys a truce with it.
type PayTribute struct{ To PlayerID }

func (t PayTribute) check(g *Game) Refusal {
	if why := g.rival(t.To); why != "" {
		return why
	}
	if other := g.Players[t.To]; other.Demanding(g.Active) {
		return g.Player().afford(Purse{Gold: other.Tribute(g.Active)})
	}
	return Unable
}

func (t PayTribute) apply(g *Game) {
	p, other := g.Player(), g.Players[t.To]
	gold := other.Tribute(p.ID)
	p.Purse.Gold -= gold
	other.earn(Yield{Gold: gold})
	g.beginTruce(p, other)
}
