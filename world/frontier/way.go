package frontier

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/grid"
)

// Way is road or rail.
type Way string

// The ways.
const (
	NoLink Way = ""
	Road   Way = "road"
	Rail   Way = "rail"
)

// Way returns the rules of road or rail, or nil.
func (r *Rules) Way(w Way) *WayRules {
	switch w {
	case Road:
		return &r.Road
	case Rail:
		return &r.Rail
	}
	return nil
}

// Carries reports whether a tile already serves a seat as a way. A city serves as both, and anyone's
// rail as a road, but a railway must be the seat's own.
func (t Tile) Carries(w Way, seat PlayerID) bool {
	return t.Centre || t.Rails.Has(seat) || w == Road && t.Paved()
}

// wayFinder plans ways and follows them.
type wayFinder struct {
	// prices is the search grid for one player's view of one way, as it was after so much news.
	prices *pathfind.Grid
	player *Player
	way    Way
	news   int
	path   []grid.Cell

	// stale is set when the links between cities may have changed.
	stale bool
	// visits holds, for each hex, the number of the last flood that reached it.
	visits []int
	flood  int
	front  []grid.Cell
}

// wayPrice returns what a tile of a way costs the player, or why it cannot have one there.
func (p *Player) wayPrice(t Tile, w Way) (Purse, Refusal) {
	switch {
	case !t.Known():
		return Purse{}, Uncharted
	case t.City != 0 && t.Owner != p.ID && t.Owner != Free:
		return Purse{}, ForeignLand
	case t.Carries(w, p.ID):
		return Purse{}, ""
	case t.Terrain.WayCost == 0 || t.Den:
		return Purse{}, WrongGround
	case !p.techs.holds(t.Terrain.wayNeeds):
		return Purse{}, NeedsTech
	case w == Rail && p.Hauls:
		return p.freight(t.Terrain), ""
	}
	return Purse{Gold: t.Terrain.WayCost * p.game.Rules.Way(w).Gold}, ""
}

func (g *Game) priceGrid(p *Player, w Way) *pathfind.Grid {
	f := &g.ways
	if f.prices == nil {
		f.prices = pathfind.New(g.land.Bounds().Dx(), g.land.Bounds().Dy(), pathfind.Hex)
	}
	if f.player == p && f.way == w && f.news == p.news {
		return f.prices
	}
	f.player, f.way, f.news = p, w, p.news
	for c, tile := range p.Chart.All() {
		// A hex that is paid for still counts for a little, so that of two plans at one price the shorter wins.
		const perUnitOfPrice = 24
		cost := pathfind.Wall
		if price, why := p.wayPrice(tile, w); why == "" {
			cost = pathfind.Cost(min(int(^pathfind.Wall), 1+perUnitOfPrice*(price.Gold/g.Rules.Way(w).Gold+price.Timber+price.Iron)))
		}
		if f.prices.Cost(c) != cost {
			f.prices.SetCost(c, cost)
		}
	}
	return f.prices
}

// PlanWay returns the active player's cheapest line of a way between two hexes, both included, written
// over buf, and its price. It does not ask whether the player can pay. The error is a Refusal.
func (g *Game) PlanWay(buf []grid.Cell, from, to grid.Cell, w Way) (line []grid.Cell, price Purse, err error) {
	line, price, why := g.planWay(buf, from, to, w)
	return line, price, why.err()
}

func (g *Game) planWay(buf []grid.Cell, from, to grid.Cell, w Way) (line []grid.Cell, price Purse, why Refusal) {
	p, rules := g.Player(), g.Rules.Way(w)
	if rules == nil {
		return buf[:0], price, Unable
	}
	if !p.Allows(rules.Entry) {
		return buf[:0], price, NeedsTech
	}
	for _, end := range [...]grid.Cell{from, to} {
		if _, why := p.wayPrice(p.Chart.At(end), w); why != "" {
			return buf[:0], price, why
		}
	}
	line, _, ok := g.priceGrid(p, w).Path(buf, from, to)
	if !ok {
		return buf[:0], price, NoWay
	}
	line = slices.Insert(line, 0, from)
	for _, c := range line {
		part, _ := p.wayPrice(p.Chart.At(c), w)
		price = price.plus(part, 1)
	}
	return line, price, ""
}

// CheapestWay returns the one of some hexes that the active player's way from another would cost least to reach.
func (g *Game) CheapestWay(from grid.Cell, ends []grid.Cell, w Way) (end grid.Cell, ok bool) {
	rules := g.Rules.Way(w)
	if rules == nil || !g.Player().Allows(rules.Entry) {
		return end, false
	}
	if g.ways.path, _, ok = g.priceGrid(g.Player(), w).Nearest(g.ways.path, from, ends); len(g.ways.path) == 0 {
		return from, ok
	}
	return g.ways.path[len(g.ways.path)-1], true
}

// Lay buys the line that PlanWay gives, all at once.
type Lay struct {
	From, To grid.Cell
	Way      Way
}

func (l Lay) check(g *Game) Refusal {
	line, price, why := g.planWay(g.ways.path, l.From, l.To, l.Way)
	switch g.ways.path = line; {
	case why != "":
		return why
	case !slices.ContainsFunc(line, func(c grid.Cell) bool { return !g.Player().Chart.At(c).Carries(l.Way, g.Active) }):
		return Built
	}
	return g.Player().afford(price)
}

func (l Lay) apply(g *Game) {
	p := g.Player()
	line, price, _ := g.planWay(g.ways.path, l.From, l.To, l.Way)
	p.Purse = p.Purse.plus(price, -1)
	pave := func(t Tile) Tile {
		if t.Road = t.Road || l.Way == Road; l.Way == Rail {
			t.Rails |= p.ID.Set()
		}
		return t
	}
	for _, c := range line {
		if known := p.Chart.At(c); !known.Carries(l.Way, p.ID) {
			// Laying on remembered ground shows nothing else of how it has changed.
			p.chart(c, pave(known))
			g.alter(c, pave(g.land.At(c)))
			g.emit(Laid{p.ID, c, l.Way}, g.witnesses(c)|p.ID.Set())
		}
	}
}

// relink finds out again which cities are joined to their capitals, if that may have changed.
func (g *Game) relink() {
	if !g.ways.stale {
		return
	}
	g.ways.stale = false
	for _, c := range g.cities {
		c.Link = NoLink
	}
	for _, p := range g.Players {
		p.linked, p.tolls = 0, 0
		if capital := p.Capital(); capital != nil {
			byRoad, _ := g.trace(p, capital, Road)
			byRail, own := g.trace(p, capital, Rail)
			p.linked = 1 + own + byRail
			p.tolls = (byRoad-byRail)*g.Rules.Road.Link.Gold + byRail*g.Rules.Rail.Link.Gold
		}
	}
}

// trace follows a way from a capital, through any land but an enemy's and any city but a rival's.
// It marks the player's cities that it reaches, and counts those and the free towns.
func (g *Game) trace(p *Player, capital *City, w Way) (towns, own int) {
	f := &g.ways
	if f.visits == nil {
		f.visits = make([]int, len(p.watchers))
	}
	f.flood++
	f.visits[g.index(capital.At)] = f.flood
	f.front = append(f.front[:0], capital.At)
	for i := 0; i < len(f.front); i++ {
		for c := range g.land.Neighbours(f.front[i]) {
			if f.visits[g.index(c)] == f.flood {
				continue
			}
			f.visits[g.index(c)] = f.flood
			switch tile := g.land.At(c); {
			case !tile.Carries(w, p.ID) || tile.City != 0 && p.Hostile(tile.Owner):
				continue
			case tile.Centre && tile.Owner == p.ID:
				g.city(tile.City).Link = w
				own++
			case tile.Centre && tile.Owner == Free:
				towns++
			case tile.Centre:
				continue
			}
			f.front = append(f.front, c)
		}
	}
	return towns, own
}
