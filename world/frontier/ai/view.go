package ai

import (
	"slices"

	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// view is what the seat knows of the world as its turn begins.
type view struct {
	// ground is the chart with no unit as a wall, since most will have moved by the time that a march
	// gets there. Those that stand still make a hex dearer, so that a column goes round them.
	ground    *pathfind.Grid
	cities    []frontier.KnownCity
	strangers []*frontier.Unit
	// spoils lists the dens and ruins, and tracks the hexes with a rival's rail.
	spoils, tracks []grid.Cell
	fog            int // hexes
	// standings and progress are by seat.
	standings []frontier.Standing
	progress  []frontier.Progress
	turnsLeft int
}

// longView stands for the turns left in a game without a limit.
const longView = 60

func (r *Rival) look() {
	g, chart := r.game, r.me.Chart
	if r.ground == nil || r.ground.Bounds() != chart.Bounds() {
		r.ground = pathfind.New(chart.Bounds().Dx(), chart.Bounds().Dy(), pathfind.Hex)
	}
	r.spoils, r.tracks, r.fog = r.spoils[:0], r.tracks[:0], 0
	for c := range grid.Cells(chart.Bounds()) {
		tile := chart.At(c)
		cost := tile.Cost()
		switch {
		case !tile.Known():
			r.fog++
			cost += cost / 2
		case tile.Centre && tile.Owner != r.me.ID:
			cost = 6 * frontier.Stride // the end of a march, but no way through
		case tile.Water():
			cost += cost / 2 // boats are easy prey
		case tile.Den || tile.Ruin:
			r.spoils = append(r.spoils, c)
		case tile.Rails&^r.me.ID.Set() != 0 && tile.Terrain.Firm() && !tile.Centre:
			r.tracks = append(r.tracks, c)
		}
		if r.ground.Cost(c) != cost {
			r.ground.SetCost(c, cost)
		}
	}
	r.cities, r.strangers = r.me.KnownCities(r.cities), r.me.Strangers(r.strangers)
	for _, u := range slices.Concat(r.me.Units, r.strangers) {
		if u.DugIn {
			r.ground.SetCost(u.At, r.ground.Cost(u.At)+2*frontier.Stride)
		}
	}
	r.standings, r.progress = r.standings[:0], r.progress[:0]
	for _, p := range g.Players {
		r.standings, r.progress = append(r.standings, g.Standing(p)), append(r.progress, g.Progress(p))
	}
	if r.turnsLeft = longView; r.rules.Victory.Turns > 0 {
		r.turnsLeft = r.rules.Victory.Turns - g.Turn + 1
	}
}

// power is a unit's weight in a fight. It goes with the square of strength, as a stronger unit
// both deals more and lasts longer.
func power(k *frontier.UnitKind) int {
	if !k.Fights() {
		return 0
	}
	strength := k.Attack + k.Defence
	if k.Range > 0 {
		strength += k.Attack / 2
	}
	return strength * strength
}

func (r *Rival) powerOf(u *frontier.Unit) int {
	return power(u.Kind) * (u.Health + r.rules.Combat.Health/2) / (r.rules.Combat.Health * 3 / 2)
}

// powerNear adds up those of some units that are within a distance of a hex and pass a test.
func (r *Rival) powerNear(units []*frontier.Unit, at grid.Cell, within int, counts func(*frontier.Unit) bool) (sum int) {
	for _, u := range units {
		if frontier.Distance(u.At, at) <= within && counts(u) {
			sum += r.powerOf(u)
		}
	}
	return sum
}

// nearestCity returns how far a hex is from the seat's cities, and the nearest; or nil if it has none.
func (r *Rival) nearestCity(to grid.Cell) (city *frontier.City, distance int) {
	var nearest best[*frontier.City]
	for _, c := range r.me.Cities {
		nearest.offer(c, -frontier.Distance(c.At, to))
	}
	return nearest.option, -nearest.worth
}

// count returns the seat's units of the kinds that pass a test, with those being made.
func (r *Rival) count(suits func(*frontier.UnitKind) bool) (n int) {
	for _, u := range r.me.Units {
		if suits(u.Kind) {
			n++
		}
	}
	for _, c := range r.me.Cities {
		if project := c.Project(); project != nil && project.Unit != nil && suits(project.Unit) {
			n++
		}
	}
	return n
}

// foesNear returns the hostile units now in sight that could matter to a hex in one turn. The next call writes over them.
func (r *Rival) foesNear(at grid.Cell) []*frontier.Unit {
	const horizon = 8
	r.near = slices.DeleteFunc(r.me.Strangers(r.near), func(u *frontier.Unit) bool {
		return !r.me.Hostile(u.Owner) || frontier.Distance(u.At, at) > horizon
	})
	return r.near
}
