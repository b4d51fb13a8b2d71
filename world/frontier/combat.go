package frontier

import (
	"homeward/world/grid"
)

// Attack has a unit strike the city on a hex or, if there is none, the unit.
type Attack struct {
	Unit UnitID
	At   grid.Cell
}

func (a Attack) check(g *Game) Refusal {
	if u := g.own(a.Unit); u != nil {
		return g.mayAttack(u, u.At, a.At)
	}
	return NotYours
}

func (a Attack) apply(g *Game) { g.fight(g.own(a.Unit), a.At) }

// victim returns the side that an attack on a hex would be against.
func (g *Game) victim(at grid.Cell) (side PlayerID, ok bool) {
	if c := g.cityAt(at); c != nil {
		return c.Owner, true
	}
	if u := g.unitAt(at); u != nil {
		return u.Owner, true
	}
	return 0, false
}

func (g *Game) mayAttack(u *Unit, from, at grid.Cell) Refusal {
	p := g.Players[u.Owner]
	switch side, ok := g.victim(at); {
	case u.Kind.Attack == 0:
		return Unable
	case !ok || !p.Sees(at) || side == p.ID:
		return NoTarget
	case p.mayStrike(side) != "":
		return p.mayStrike(side)
	case u.Struck:
		return Struck
	case u.Left == 0:
		return NoMoves
	case Distance(from, at) > u.Kind.Reach():
		return OutOfRange
	case p.Chart.At(from).Water():
		return InABoat
	case u.Kind.Range > 0 && g.cityAt(at) != nil && g.cityAt(at).Health == 0:
		return Breached
	}
	return ""
}

// Targets returns the hexes that a unit can attack from where it stands, written over buf.
func (g *Game) Targets(buf []grid.Cell, u *Unit) []grid.Cell {
	buf = buf[:0]
	for c := range g.land.Within(u.At, u.Kind.Reach()) {
		if g.mayAttack(u, u.At, c) == "" {
			buf = append(buf, c)
		}
	}
	return buf
}

// Approach returns a hex from which a unit could attack another in this turn: its own if that will
// do, or else the nearest, with the best cover. The error is a Refusal.
func (g *Game) Approach(u *Unit, at grid.Cell) (grid.Cell, error) {
	why := g.mayAttack(u, u.At, at)
	if why != OutOfRange && why != InABoat {
		return u.At, why.err()
	}
	chart, best, bestRank := g.Players[u.Owner].Chart, u.At, 0
	g.reach = g.Range(g.reach, u)
	for _, r := range g.reach {
		if tile := chart.At(r.Cell); r.Cost < u.Left && tile.Known() && g.mayAttack(u, r.Cell, at) == "" {
			if rank := tile.Terrain.Defence - 100*r.Cost; why != "" || rank > bestRank {
				best, bestRank, why = r.Cell, rank, ""
			}
		}
	}
	return best, why.err()
}

// Cause is a stable id for the text of a Modifier.
type Cause string

// The causes.
const (
	ByTerrain Cause = "terrain"
	ByFort    Cause = "fort"
	ByDigging Cause = "dug-in"
	ByVeteran Cause = "veteran"
	ByWounds  Cause = "wounds"
	ByFlank   Cause = "flank"
	ByMatch   Cause = "match"
	ByBoat    Cause = "afloat"
)

// Modifier is a percentage added to one side's strength.
type Modifier struct {
	Cause   Cause
	Percent int
}

// Strength is one side of a fight.
type Strength struct {
	// Base is the attack or defence, and Health what the side has before the fight.
	Base, Health int

	modifiers [7]Modifier
	count     int
}

// Modifiers lists what changes the base.
func (s *Strength) Modifiers() []Modifier { return s.modifiers[:s.count] }

// Total returns the strength in hundredths. It is never under a quarter of the base.
func (s *Strength) Total() int {
	const least = 25
	percent := 100
	for _, m := range s.Modifiers() {
		percent += m.Percent
	}
	return s.Base * max(least, percent)
}

func (s *Strength) add(cause Cause, percent int, applies bool) {
	if applies && percent != 0 {
		s.modifiers[s.count] = Modifier{cause, percent}
		s.count++
	}
}

// Forecast is exactly what an attack would do.
type Forecast struct {
	Attacker, Defender Strength
	// Dealt and Taken are the health that the defender and the attacker lose.
	Dealt, Taken int
	// Kills is set if the defending unit dies, Dies if the attacker does, and Captures if the city falls.
	// Advances is set if the attacker ends on the hex.
	Kills, Dies, Captures, Advances bool
}

// Forecast returns what would come of a unit's attack on a hex, were it standing on another.
// It does not ask whether the attack is allowed, and is zero if the unit's owner sees nothing there.
func (g *Game) Forecast(u *Unit, from, at grid.Cell) (f Forecast) {
	p, rules := g.sides[u.Owner], g.Rules.Combat
	city, foe := g.cityAt(at), g.unitAt(at)
	if city == nil && foe == nil || u.Kind.Attack == 0 || p.Chart != nil && !p.Sees(at) {
		return f
	}
	class := CityClass
	if city != nil {
		f.Defender = Strength{Base: g.CityDefence(city), Health: city.Health}
	} else {
		class, f.Defender = foe.Kind.Class, g.defence(foe, u.Kind.Class)
	}
	f.Attacker = g.strength(u, u.Kind.Attack, class)
	for c := range g.land.Neighbours(at) {
		if friend := g.unitAt(c); friend != nil && friend != u && friend.Owner == u.Owner && friend.Kind.Fights() && !g.Afloat(friend) {
			f.Attacker.flank(rules.Flank)
		}
	}

	attack, defence := f.Attacker.Total(), f.Defender.Total()
	f.Dealt = min(f.Defender.Health, max(1, (rules.Blow*attack+defence/2)/defence))
	felled, melee := f.Dealt == f.Defender.Health, u.Kind.Range == 0
	if melee && !felled && (city != nil || foe.Kind.Attack > 0 && !g.Afloat(foe)) {
		f.Taken = min(u.Health, (rules.Riposte*defence+attack/2)/attack)
	}
	f.Kills, f.Dies, f.Captures = felled && city == nil, f.Taken == u.Health, felled && melee && city != nil
	// A garrison stays at its post, and nobody follows a boat into the water.
	f.Advances = f.Captures || f.Kills && melee && !g.land.At(from).Centre && !g.land.At(at).Water()
	return f
}

// flank adds to the one modifier that all helpers share.
func (s *Strength) flank(percent int) {
	if last := s.count - 1; last >= 0 && s.modifiers[last].Cause == ByFlank {
		s.modifiers[last].Percent += percent
	} else {
		s.add(ByFlank, percent, true)
	}
}

func (g *Game) strength(u *Unit, base int, foeClass string) Strength {
	rules, s := g.Rules.Combat, Strength{Base: base, Health: u.Health}
	s.add(ByMatch, u.Kind.Against[foeClass], true)
	s.add(ByVeteran, rules.Veteran, u.Veteran)
	s.add(ByWounds, -rules.Wound*(rules.Health-u.Health), true)
	return s
}

func (g *Game) defence(u *Unit, foeClass string) Strength {
	s, tile := g.strength(u, u.Kind.Defence, foeClass), g.land.At(u.At)
	s.add(ByTerrain, tile.Terrain.Defence, true)
	if tile.Improvement != nil {
		s.add(ByFort, tile.Improvement.Defence, tile.HeldBy(u.Owner))
	}
	s.add(ByDigging, g.Rules.Combat.DugIn, u.DugIn)
	s.add(ByBoat, g.Rules.Combat.Afloat, tile.Water())
	return s
}

func (g *Game) fight(u *Unit, at grid.Cell) {
	f, city, foe := g.Forecast(u, u.At, at), g.cityAt(at), g.unitAt(at)
	fought := Fought{Attacker: u.Figure(), From: u.At, At: at, Dealt: f.Dealt, Taken: f.Taken}
	if city != nil {
		fought.City = city.ID
		city.Health -= f.Dealt
		g.sides[city.Owner].alert(Alert{AlertCityStruck, at, u.Owner, city.Name})
	} else {
		fought.Defender = foe.Figure()
		if foe.Health -= f.Dealt; !f.Kills {
			g.sides[foe.Owner].alert(Alert{AlertAttacked, at, u.Owner, foe.Kind.ID})
			if foe.Order.Paused = foe.Order.Paused || foe.marching(); foe.guarding() {
				foe.Order = Order{}
			}
		}
	}
	g.emit(fought, g.witnesses(u.At)|g.witnesses(at))

	u.Health, u.Struck, u.Order = u.Health-f.Taken, true, Order{}
	if u.exert(Stride); !u.Kind.Skirmishes || f.Captures {
		u.Left = 0
	}
	switch {
	case f.Dies && city != nil:
		g.sides[city.Owner].Kills++
		g.removeUnit(u, true)
	case f.Dies:
		g.kill(u, foe)
	case f.Kills:
		g.kill(foe, u)
	case f.Captures:
		if foe != nil {
			g.kill(foe, u)
		}
		g.capture(city, g.sides[u.Owner])
	}
	if f.Advances {
		g.enter(u, at)
	}
	g.judge()
}

func (g *Game) kill(u, by *Unit) {
	g.sides[u.Owner].alert(Alert{AlertUnitLost, u.At, by.Owner, u.Kind.ID})
	g.removeUnit(u, true)
	if by.Owner == Wild {
		return
	}
	g.sides[by.Owner].Kills++
	if by.Kills++; by.Kills >= g.Rules.Combat.Kills && !by.Veteran {
		by.Veteran = true
		g.emit(Promoted{by.Figure(), by.At}, g.witnesses(by.At))
	}
}

// Pillage has a fighter wreck the improvement and the ways on its hex, if they are an enemy's. That takes its turn.
type Pillage struct{ Unit UnitID }

// spoil returns a tile as pillage by a side would leave it. Bridges and tunnels stand.
func (p *Player) spoil(t Tile) Tile {
	strikes := func(id PlayerID) bool { return p.Hostile(id) && p.mayStrike(id) == "" }
	enemyLand := t.City != 0 && strikes(t.Owner)
	if enemyLand {
		t.Improvement = nil
	}
	if !t.Terrain.Firm() || p.ID == Wild {
		return t
	}
	t.Road = t.Road && !enemyLand
	for _, other := range p.game.Players {
		if strikes(other.ID) {
			t.Rails &^= other.ID.Set()
		}
	}
	return t
}

func (c Pillage) check(g *Game) Refusal {
	switch u := g.own(c.Unit); {
	case u == nil:
		return NotYours
	case !u.Kind.Fights():
		return Unable
	case g.Player().spoil(g.land.At(u.At)) == g.land.At(u.At):
		return NoLoot
	case u.Left == 0:
		return NoMoves
	}
	return ""
}

func (c Pillage) apply(g *Game) { g.pillage(g.own(c.Unit)) }

func (g *Game) pillage(u *Unit) {
	p, before := g.sides[u.Owner], g.land.At(u.At)
	after := p.spoil(before)
	g.alter(u.At, after)
	u.Order = Order{}
	u.exert(u.Left)
	if p.ID != Wild {
		p.earn(Yield{Gold: g.Rules.Combat.Loot})
	}
	// Whoever loses by it hears of it, in sight or not.
	for _, other := range g.Players {
		if before.HeldBy(other.ID) && p.Hostile(other.ID) || (before.Rails &^ after.Rails).Has(other.ID) {
			other.survey(u.At, 0)
			other.alert(Alert{Kind: AlertPillaged, At: u.At, Other: u.Owner})
		}
	}
	if c := g.city(before.City); c != nil {
		g.rankLand(c)
	}
	g.emit(Pillaged{u.Figure(), u.At, g.Rules.Combat.Loot}, g.witnesses(u.At))
}
