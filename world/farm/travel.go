package farm

import (
	"cmp"
	"image"

	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// CanTravel returns nil if the hunter can take the train to a town now, or the Refusal.
// There is always a train home.
func (g *Game) CanTravel(to *Town) error {
	if !g.Runs(to) {
		return NoLine
	}
	if to == g.Town || !g.atDoor(Travel) {
		return NotHere
	}
	return refuseIf(g.Daylight == 0 && to != g.Rules.Home(), TooDark)
}

// Travel takes the train from the platform to another town's.
func (g *Game) Travel(to *Town) error {
	if err := g.CanTravel(to); err != nil {
		return err
	}
	if to != g.Rules.Home() {
		g.toil(g.Rules.Effort[Travel])
	}
	g.Done[Travel]++
	g.enter(to, to.Building(Travel).Door.Cell())
	return nil
}

// Visited reports whether the hunter has been to a town.
func (g *Game) Visited(town *Town) bool { return g.dealing[town] != nil }

// StandAt puts the hunter at the door of a building in the town that he is in, with nothing to do.
func (g *Game) StandAt(b *Building) { g.Hunter = Hunter{Walker: standAt(b.Door.Cell(), StepTicks)} }

// enter puts the hunter down in a town, and loads its map if this is the day's first visit.
func (g *Game) enter(town *Town, at grid.Cell) {
	d := g.dealWith(town)
	fresh := d.land == nil
	if fresh {
		d.land = g.Rules.mustBuild(town)
	}
	g.Town, g.Map, g.Hunter = town, d.land, Hunter{Walker: standAt(at, StepTicks)}
	g.Arranging, g.Placing, g.Bout = false, "", nil
	g.placeResidents()
	if fresh {
		g.growWild()
	}
}

func (g *Game) dealWith(town *Town) *dealings {
	if g.dealing[town] == nil {
		g.dealing[town] = &dealings{market: market{sold: map[Item]int{}, bought: map[Item]int{}}}
	}
	return g.dealing[town]
}

// mustBuild panics on a malformed map, which the content's tests rule out.
func (r *Rules) mustBuild(town *Town) *world.Map[Tile] {
	m, err := r.places.Load(town.ID)
	if err != nil {
		panic(err)
	}
	return m
}

// growWild scatters the day's forage, timber and stone over the wild ground, never cutting a cell off,
// and then its fish.
func (g *Game) growWild() {
	var things []Tile
	for _, debris := range g.Rules.WildDebris {
		things = append(things, Tile{Ground: Meadow, Debris: debris})
	}
	luck, ground := world.NewRand(g.luck(g.Town, g.Day, forageLuck)), cmp.Or(g.Town.ForageOn, Meadow)
	if ground != Meadow {
		g.scatter(things, luck)
		things = nil
	}
	count := g.Rules.ForagePerDay + g.Boons().Forage
	// The kinds are dealt in turn, not drawn, so that no day goes without the rarest.
	shares := [...]int{0, 1, 2, 0, 1, 0}
	for i := range count {
		things = append(things, Tile{Ground: ground, Forage: g.Town.Forage[shares[i%len(shares)]%len(g.Town.Forage)]})
	}
	g.scatter(things, luck)
	g.stockWater()
}

// scatter puts down things that are all for the same ground.
func (g *Game) scatter(things []Tile, luck *world.Rand) {
	if len(things) == 0 {
		return
	}
	ground := things[0].Ground
	wild := func(cell grid.Cell) bool {
		return g.Map.At(cell).Ground == ground && g.inTheOpen(cell) && !g.taken(cell) && !g.needed(cell) && g.Map.Connected(cell, g.Hunter.Cell)
	}
	gen.Scatter(g.Map, luck, len(things), wild, func(grid.Cell) (thing Tile) {
		thing, things = things[0], things[1:]
		return thing
	})
}

// inTheOpen reports whether nothing stands close enough in front of a cell to hide what lies on it.
func (g *Game) inTheOpen(cell grid.Cell) bool {
	const behindProp, behindBuilding = 2, 3
	for ahead := range grid.Cells(image.Rect(0, 0, behindBuilding+1, behindBuilding+1)) {
		tile := g.Map.At(cell.Add(ahead))
		if max(ahead.X-ahead.Y, ahead.Y-ahead.X) <= 1 && (tile.Building != nil || tile.Prop != "" && ahead.X == ahead.Y && ahead.X <= behindProp) {
			return false
		}
	}
	return true
}

// What luck is drawn for.
const (
	weatherLuck = iota
	forageLuck
	errandLuck
	fishLuck
	favourLuck
	rareFishLuck
)

// luck depends on the seed, the town and the day alone, so loading a save changes none of it.
func (g *Game) luck(town *Town, day, purpose int) uint64 {
	return world.Hash(g.seed+uint64(town.whim)<<32, day, purpose)
}
