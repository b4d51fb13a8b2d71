package frontier

import "homeward/world/grid"

// Player is one side, and what it knows.
type Player struct {
	ID PlayerID
	// Chart holds each hex as the player last saw it.
	Chart *Map
	// Ruins counts those that the player has searched.
	Ruins int
	// Carried is what was found before there was a city to take it to.
	Carried Yield

	// watchers counts, for each hex, the player's units and cities that see it.
	watchers []int16
	charted  int
}

// Sees reports whether a hex is in sight now, not just remembered.
func (p *Player) Sees(c grid.Cell) bool { return p.Chart.Contains(c) && *p.watchersOf(c) > 0 }

func (p *Player) watchersOf(c grid.Cell) *int16 { return &p.watchers[c.Y*p.Chart.Bounds().Dx()+c.X] }

// watch adds (+1) or takes away (-1) a pair of eyes.
func (p *Player) watch(at grid.Cell, radius int, change int16) {
	for c := range p.Chart.Within(at, radius) {
		*p.watchersOf(c) += change
	}
}

// survey copies the land around a hex onto a player's chart.
func (g *Game) survey(p *Player, at grid.Cell, radius int) {
	var fresh []grid.Cell
	for c := range g.land.Within(at, radius) {
		if !p.Chart.At(c).Known() {
			fresh = append(fresh, c)
		}
		p.Chart.Set(c, g.land.At(c))
	}
	if len(fresh) > 0 {
		p.charted += len(fresh)
		g.emit(Revealed{p.ID, at, fresh})
	}
}

// look puts a pair of eyes on a hex and charts what they see.
func (g *Game) look(owner PlayerID, at grid.Cell, radius int) {
	g.Players[owner].watch(at, radius, +1)
	g.survey(g.Players[owner], at, radius)
}

// alter changes a hex, and the chart of everyone who sees it.
func (g *Game) alter(c grid.Cell, t Tile) {
	g.land.Set(c, t)
	for _, p := range g.Players {
		if p.Sees(c) {
			p.Chart.Set(c, t)
		}
	}
}
