package farm

import (
	"slices"

	"homeward/world"
)

// Host is a campaign that the farm is part of.
type Host interface {
	// Runs reports whether the train goes to a town.
	Runs(town *Town) bool
	// Did reports whether a request's deed is done.
	Did(deed string) bool
	// Reserved returns how many of an item SellProduce should leave, beyond what requests need.
	Reserved(item Item) int
	// Peddles returns the price, in percent, at which the shop at home also sells an item, or 0.
	Peddles(item Item) int
}

// Runs reports whether the train goes to a town. On a farm by itself it goes to all.
func (g *Game) Runs(town *Town) bool {
	return g.Host == nil || town == g.Rules.Home() || g.Host.Runs(town)
}

// peddled returns the markup of an item that a town sells only because the Host has it do so, or 0.
func (g *Game) peddled(town *Town, item Item) int {
	if g.Host == nil || town != g.Rules.Home() || slices.Contains(town.Goods, item) || slices.Contains(town.Imports, item) {
		return 0
	}
	return g.Host.Peddles(item)
}

// Land returns a town's map as it is now, or nil if the hunter has not been there today.
func (g *Game) Land(town *Town) *world.Map[Tile] {
	if !g.Visited(town) {
		return nil
	}
	return g.dealing[town].land
}

// Receive adds what was earned outside the farm to the purse and the bag.
func (g *Game) Receive(coins int, stacks ...Stack) {
	g.earn(coins)
	for _, s := range stacks {
		g.give(s)
	}
}

// Pay takes what is spent outside the farm. The caller has checked that it is there.
func (g *Game) Pay(coins int, stacks ...Stack) {
	g.spend(coins)
	for _, s := range stacks {
		if s.Count > 0 {
			g.take(s)
		}
	}
}

// Toil spends daylight on work outside the farm.
func (g *Game) Toil(effort int) { g.toil(effort) }

// ComeHome puts the hunter on the platform at home, from wherever he is.
func (g *Game) ComeHome() { g.enter(g.Rules.Home(), g.Rules.Home().Building(Travel).Door.Cell()) }
