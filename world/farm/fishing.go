package farm

import (
	"slices"

	"homeward/world"
	"homeward/world/grid"
)

// FishingRules is how fish are dealt and how they fight; see assets/farm/rules.toml.
type FishingRules struct {
	Shoal       []int
	RarePercent int `toml:"rare-percent"`
	Slips       int
	Fights      []Fight
}

// Fight is how hard a fish is to land: it takes so many Pulls, each made while a needle that crosses
// its gauge in Sweep ticks is within a Window of so many percent.
type Fight struct{ Pulls, Sweep, Window int }

// Catch is a fish that the hunter has cast for. It is the zero value while his line is in.
type Catch struct {
	Fish Item
	Cell grid.Cell
	Fight
	// Pulled and Slipped count the good and the bad pulls, and Mark is where the window begins, in percent.
	Pulled, Slipped, Mark int

	// ticks counts from the bite, so it starts below zero.
	ticks int
}

// Tug is what has happened on the line.
type Tug int

// The tugs. Landed and Escaped end the catch.
const (
	Bit Tug = iota
	Reeled
	Slipped
	Landed
	Escaped
)

// Tugged says that something has happened on the line.
type Tugged struct {
	Tug  Tug
	Fish Item
	Cell grid.Cell
	// First is set when he has landed a kind that he never had.
	First bool
}

// Angling reports whether his line is out.
func (h *Hunter) Angling() bool { return h.Catch.Fish != "" }

// Hooked reports whether the fish has bitten.
func (c *Catch) Hooked() bool { return c.Fish != "" && c.ticks >= 0 }

// Needle returns where a hooked fish's needle is, in percent.
func (c *Catch) Needle() int {
	along := c.ticks % (2 * c.Sweep)
	return min(along, 2*c.Sweep-along) * 100 / c.Sweep
}

// Taut reports whether a pull now would be a good one.
func (c *Catch) Taut() bool {
	return c.Hooked() && c.Needle() >= c.Mark && c.Needle() <= c.Mark+c.Window
}

// Rarity returns a fish's place among those of its town, from 0 for the common one.
func (r *Rules) Rarity(fish Item) int { return slices.Index(r.Source(fish).Fish, fish) }

// cast starts a catch. Whatever was queued is dropped, since it would make him walk off.
func (g *Game) cast(fish Item, cell grid.Cell) {
	const leastWait, spread = 45, 50
	g.Hunter.dropOrders()
	wait := leastWait + int(world.Hash(g.seed, g.ticks, cell.X)>>40)%spread
	g.Hunter.Catch = Catch{Fish: fish, Cell: cell, Fight: g.Rules.Fishing.Fights[g.Rules.Rarity(fish)], ticks: -wait}
}

func (g *Game) advanceCatch() {
	c := &g.Hunter.Catch
	if c.ticks++; c.ticks == 0 {
		g.moveWindow()
		g.emit(Tugged{Tug: Bit, Fish: c.Fish, Cell: c.Cell})
	}
}

// moveWindow puts the window in the half of the gauge that the needle is not in, so that it can be seen coming.
func (g *Game) moveWindow() {
	const half, margin = 50, 4
	c := &g.Hunter.Catch
	c.Mark = margin + int(world.Hash(g.seed, g.ticks, c.Pulled)>>40)%(half-margin-c.Window)
	if c.Needle() < half {
		c.Mark = 100 - c.Mark - c.Window
	}
}

// pull is judged by the needle as it was last shown. Before the bite it does nothing.
func (g *Game) pull() {
	c := &g.Hunter.Catch
	if !c.Hooked() {
		return
	}
	e := Tugged{Tug: Slipped, Fish: c.Fish, Cell: c.Cell}
	if c.Taut() {
		e.Tug = Reeled
		c.Pulled++
		g.moveWindow()
	} else {
		c.Slipped++
	}
	switch {
	case c.Pulled == c.Pulls:
		e.Tug, e.First, *c = Landed, !g.Found(c.Fish), Catch{}
		g.give(Stack{e.Fish, 1})
		g.Today.Gathered++
	case c.Slipped == g.Rules.Fishing.Slips:
		e.Tug, *c = Escaped, Catch{}
	}
	g.emit(e)
}

// RareFishIn reports whether a town's rare fish has come today.
func (g *Game) RareFishIn(town *Town) bool {
	return g.RainingIn(town) || int(g.luck(town, g.Day, rareFishLuck)>>40)%100 < g.Rules.Fishing.RarePercent
}

// stockWater puts the day's fish where they can be seen, and reached from the bank.
func (g *Game) stockWater() {
	var spots []grid.Cell
	for cell, tile := range g.Map.All() {
		if tile.Ground.Liquid() && tile.Prop == "" && tile.Building == nil && g.inTheOpen(cell) && g.offTheBank(cell) && !g.behindBridge(cell) {
			spots = append(spots, cell)
		}
	}
	rules, luck := g.Rules.Fishing, world.NewRand(g.luck(g.Town, g.Day, fishLuck))
	world.Shuffle(luck, spots)
	for i, rarity := range rules.Shoal[:min(len(rules.Shoal), len(spots))] {
		if i == 0 && g.RareFishIn(g.Town) {
			rarity = len(g.Town.Fish) - 1
		}
		tile := g.Map.At(spots[i])
		tile.Fish = g.Town.Fish[rarity]
		g.Map.Set(spots[i], tile)
	}
}

// behindBridge reports whether a bridge in front of a cell would hide half of a fish.
func (g *Game) behindBridge(cell grid.Cell) bool {
	return g.Map.At(cell.Add(grid.Cell{X: 1})).Ground == BridgeY || g.Map.At(cell.Add(grid.Cell{Y: 1})).Ground == BridgeX
}

// offTheBank reports whether a cell lies next to one that the hunter can walk to, with water behind
// it: a fish in the last cell of a corner would be drawn half on land.
func (g *Game) offTheBank(cell grid.Cell) bool {
	for bank := range g.Map.Neighbours(cell) {
		if g.Map.At(bank).Ground != Rail && g.Map.Connected(bank, g.Hunter.Cell) && g.Map.At(cell.Add(cell.Sub(bank))).Ground.Liquid() {
			return true
		}
	}
	return false
}
