package frontier

import (
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// EndTurn carries out standing orders and then ends the turn, unless an order has run out on a unit
// that can still move. That unit is Held up to the player, and the next EndTurn goes through.
type EndTurn struct{}

func (EndTurn) check(*Game) Refusal { return "" }

func (EndTurn) apply(g *Game) {
	p := g.Player()
	// The old alerts are set aside, so that a new one does not merge with them and go when they do.
	read := p.Alerts
	p.Alerts = nil
	if freed := g.marchAll(); freed != nil {
		fresh := p.Alerts
		p.Alerts = read
		for _, a := range fresh {
			p.alert(a)
		}
		g.emit(Held{freed.Figure()}, p.ID.Set())
		return
	}
	for _, other := range g.Players {
		if p.Offers.Has(other.ID) {
			other.tell(AlertDeclined, p.ID, "")
		}
	}
	p.Offers, p.mustering = 0, 0
	for _, u := range p.Units {
		g.rest(u)
	}
	p.earn(g.Revenue(p))
	for _, c := range p.Cities {
		g.harvest(c)
	}
	p.study()
	g.countRail(p)

	next := g.seatAfter(p.ID)
	if next == nil && !g.Over() {
		g.endRound()
		next = g.seatAfter(-1)
	}
	if g.Over() {
		return
	}
	g.Active = next.ID
	for _, u := range next.Units {
		g.refresh(u)
	}
	g.emit(TurnBegan{g.Turn, next.ID}, everyone)
}

// seatAfter returns the next seat of this round that is still in the game, or nil.
func (g *Game) seatAfter(id PlayerID) *Player {
	for _, p := range g.Players[id+1:] {
		if !p.Out {
			return p
		}
	}
	return nil
}

func (g *Game) endRound() {
	for _, c := range g.sides[Free].Cities {
		g.mend(c)
	}
	for _, wolf := range slices.Clone(g.sides[Wild].Units) {
		if !g.Over() {
			g.prowl(wolf)
		}
	}
	if g.Turn == g.Rules.Victory.Turns {
		g.finish(OnPoints, g.leader())
	}
	if !g.Over() {
		g.breed()
		g.record()
		g.Turn++
	}
}

// breed has dens send out wolves, each in its own turn, while there are fewer wolves than dens.
func (g *Game) breed() {
	rules := g.Rules.Wolves
	for _, den := range g.dens {
		due := (g.Turn+int(world.Hash(g.Seed, den.X, den.Y)%uint64(rules.Every)))%rules.Every == 0
		if due && g.Turn >= rules.First && len(g.sides[Wild].Units) < len(g.dens) {
			g.enlist(Wild, g.Rules.Units.Find(rules.Unit), den)
		}
	}
}

// prowl is a wolf's turn. It bites what it can beat, wrecks what it stands on, and follows its nose.
// In the first turns it only guards its den.
func (g *Game) prowl(wolf *Unit) {
	g.refresh(wolf)
	guarding := g.guardsDen(wolf)
	for steps := 0; wolf.Left > 0 && !guarding; steps++ {
		if prey, ok := g.bite(wolf); ok {
			g.fight(wolf, prey)
			return
		}
		if tile := g.land.At(wolf.At); g.sides[Wild].spoil(tile) != tile {
			g.pillage(wolf)
			return
		}
		next, ok := g.lope(wolf, steps)
		if !ok {
			break
		}
		g.step(wolf, next)
	}
	g.rest(wolf)
}

// atBay reports whether a unit is a wolf beside somebody's unit. It does not heal there, or it could trade bites with a resting fighter for ever.
func (g *Game) atBay(u *Unit) bool {
	if u.Owner != Wild {
		return false
	}
	for c := range g.land.Neighbours(u.At) {
		if other := g.unitAt(c); other != nil && other.Owner != Wild {
			return true
		}
	}
	return false
}

func (g *Game) bite(wolf *Unit) (prey grid.Cell, ok bool) {
	best := -1
	for c := range g.land.Neighbours(wolf.At) {
		if u, tile := g.unitAt(c), g.land.At(c); u != nil && u.Owner != Wild && !tile.Centre && !tile.Water() {
			if f := g.Forecast(wolf, wolf.At, c); !f.Dies && f.Dealt-f.Taken > best {
				prey, best, ok = c, f.Dealt-f.Taken, true
			}
		}
	}
	return prey, ok
}

// lope picks a wolf's next step: towards the nearest unit or improvement that it scents, or else anywhere.
func (g *Game) lope(wolf *Unit, steps int) (next grid.Cell, ok bool) {
	scented, goal := false, wolf.At
	for c := range g.land.Within(wolf.At, g.Rules.Wolves.Scent) {
		u, tile := g.unitAt(c), g.land.At(c)
		tempting := u != nil && u.Owner != Wild && u.Kind.Defence <= wolf.Kind.Attack || u == nil && tile.Improvement != nil && tile.Owner != Free
		if tempting && tile.Terrain.Firm() && !tile.Centre && (!scented || Distance(wolf.At, c) < Distance(wolf.At, goal)) {
			scented, goal = true, c
		}
	}
	var best uint64
	for c := range g.land.Neighbours(wolf.At) {
		if tile := g.land.At(c); !tile.Terrain.Firm() || tile.Centre || g.unitAt(c) != nil || scented && Distance(c, goal) >= Distance(wolf.At, goal) {
			continue
		}
		if whim := world.Hash(g.Seed+uint64(g.Turn*Stride+steps), c.X, c.Y); whim >= best {
			next, best, ok = c, whim, true
		}
	}
	return next, ok
}
