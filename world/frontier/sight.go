package frontier

import "homeward/world/grid"

// Sees reports whether a hex is in sight now, not just remembered.
func (p *Player) Sees(c grid.Cell) bool {
	return p.Chart != nil && p.Chart.Contains(c) && p.watchers[p.game.index(c)] > 0
}

// UnitAt returns the unit that the player sees on a hex, or nil.
func (p *Player) UnitAt(c grid.Cell) *Unit {
	if !p.Sees(c) {
		return nil
	}
	return p.game.unitAt(c)
}

// Strangers returns the units of other sides that the player sees, written over buf.
func (p *Player) Strangers(buf []*Unit) []*Unit {
	buf = buf[:0]
	for _, u := range p.game.units {
		if u.Owner != p.ID && p.Sees(u.At) {
			buf = append(buf, u)
		}
	}
	return buf
}

// KnownCity is what anyone who sees a city can tell of it.
type KnownCity struct {
	ID    CityID
	Owner PlayerID
	Name  string
	// Ordinal tells cities of one name apart. It is 1 for the first.
	Ordinal                            int
	At                                 grid.Cell
	People, Health, MaxHealth, Defence int
	// First marks a seat's first capital.
	First, Walled bool
}

func (g *Game) glimpse(c *City) KnownCity {
	return KnownCity{c.ID, c.Owner, c.Name, c.Ordinal, c.At, c.People, c.Health, g.MaxHealth(c), g.CityDefence(c), c.First, c.works().Defence > 0}
}

// CityAt returns the city on a hex, as it is if the player sees it and otherwise as it last did.
func (p *Player) CityAt(c grid.Cell) (city KnownCity, ok bool) {
	switch tile := p.Chart.At(c); {
	case !tile.Centre:
		return city, false
	case p.Sees(c):
		return p.game.glimpse(p.game.city(tile.City)), true
	default:
		return p.memories[tile.City], true
	}
}

// KnownCities returns every city on the player's chart, its own included, written over buf.
func (p *Player) KnownCities(buf []KnownCity) []KnownCity {
	buf = buf[:0]
	for _, c := range p.game.cities {
		if known, ok := p.CityAt(c.At); ok {
			buf = append(buf, known)
		}
	}
	return buf
}

func (p *Player) remember(c grid.Cell) {
	if city := p.game.cityAt(c); city != nil {
		if p.memories == nil {
			p.memories = map[CityID]KnownCity{}
		}
		p.memories[city.ID] = p.game.glimpse(city)
	}
}

// witnesses returns the seats that see a hex.
func (g *Game) witnesses(c grid.Cell) (seen PlayerSet) {
	for _, p := range g.Players {
		if p.watchers[g.index(c)] > 0 {
			seen |= p.ID.Set()
		}
	}
	return seen
}

// chart puts a tile on the player's chart, and reports whether the hex was fog.
func (p *Player) chart(c grid.Cell, t Tile) (fresh bool) {
	old := p.Chart.At(c)
	if t = p.game.Rules.priced(t, p.techs); t != old {
		p.Chart.Set(c, t)
		p.news++
	}
	return !old.Known()
}

// block keeps the chart's blocker on a hex in step with what the player knows to stand there.
func (p *Player) block(c grid.Cell, u *Unit) {
	tile := p.Chart.At(c)
	p.Chart.SetBlocked(c, u != nil || tile.Centre && tile.Owner != p.ID)
}

// observe takes in all that is on a hex in the player's sight.
func (p *Player) observe(c grid.Cell) (fresh bool) {
	tile, u := p.game.land.At(c), p.game.unitAt(c)
	fresh = p.chart(c, tile)
	if p.block(c, u); tile.City != 0 {
		p.meet(tile.Owner)
	}
	if tile.Centre && tile.Owner != p.ID {
		p.news++
	}
	if u == nil || u.Owner == p.ID {
		return fresh
	}
	p.news++
	if p.meet(u.Owner); p.Hostile(u.Owner) && !u.noticed.Has(p.ID) {
		u.noticed |= p.ID.Set()
		p.alarms++
		p.alert(Alert{AlertSighted, c, u.Owner, u.Kind.ID})
	}
	return fresh
}

// expose shows a hex that has changed to everyone who sees it.
func (g *Game) expose(c grid.Cell) {
	for _, p := range g.Players {
		if p.watchers[g.index(c)] > 0 {
			p.observe(c)
		}
	}
}

// alter changes a hex.
func (g *Game) alter(c grid.Cell, t Tile) {
	g.ways.stale = g.ways.stale || t.Centre || t.Paved() || g.land.At(c).Paved()
	g.land.Set(c, g.Rules.priced(t, 0))
	g.expose(c)
}

// watch puts a pair of the player's eyes on a hex.
func (p *Player) watch(at grid.Cell, radius int) {
	if p.Chart == nil {
		return
	}
	var fresh []grid.Cell
	for c := range p.Chart.Within(at, radius) {
		i := p.game.index(c)
		if p.watchers[i]++; p.watchers[i] == 1 && p.observe(c) {
			fresh = append(fresh, c)
		}
	}
	p.reveal(at, fresh)
}

// unwatch takes away what watch put.
func (p *Player) unwatch(at grid.Cell, radius int) {
	if p.Chart == nil {
		return
	}
	for c := range p.Chart.Within(at, radius) {
		i := p.game.index(c)
		if p.watchers[i]--; p.watchers[i] == 0 {
			p.block(c, nil)
			p.remember(c)
		}
	}
}

// survey charts the land around a hex without showing who is on it.
func (p *Player) survey(at grid.Cell, radius int) {
	var fresh []grid.Cell
	for c := range p.Chart.Within(at, radius) {
		if p.chart(c, p.game.land.At(c)) {
			fresh = append(fresh, c)
		}
		p.block(c, p.UnitAt(c))
		p.remember(c)
	}
	p.reveal(at, fresh)
}

func (p *Player) reveal(from grid.Cell, cells []grid.Cell) {
	if len(cells) > 0 {
		p.game.emit(Revealed{p.ID, from, cells}, p.ID.Set())
	}
}
