package farm

import (
	"homeward/world"
	"homeward/world/gen"
	"homeward/world/grid"
)

// Ledger is the tally of one day.
type Ledger struct{ Harvested, Gathered, Earned, Spent int }

// Morning reports the day that has ended and the night after it.
type Morning struct {
	Yesterday Ledger
	// Grown counts the plots that grew, and Ripe those that can be harvested.
	Grown, Ripe int
}

// What a day's luck is drawn for. It depends on the seed and the day alone.
const (
	weatherLuck = iota
	forageLuck
)

// Raining reports whether it rains today, which waters the field. It never does on the first two days,
// when the player is learning to water.
func (g *Game) Raining() bool {
	return g.Day > 2 && int(world.Hash(g.seed, g.Day, weatherLuck)%100) < g.Rules.RainPercent
}

// Thirsty counts the crops that will not grow tonight. They wait, and never die.
func (g *Game) Thirsty() (plots int) {
	for _, tile := range g.Map.All() {
		if tile.Plot.Thirsty() {
			plots++
		}
	}
	return plots
}

// Sleep ends the day. The hunter wakes at his door.
func (g *Game) Sleep() Morning {
	morning := Morning{Yesterday: g.Today}
	g.Day++
	g.Done[Sleep]++
	g.Daylight, g.Today = g.Rules.Daylight, Ledger{}
	for cell, tile := range g.Map.All() {
		plot := &tile.Plot
		if plot.Crop != nil && plot.Wet && !plot.Ripe() {
			plot.Nights++
			morning.Grown++
		}
		if plot.Ripe() {
			morning.Ripe++
		}
		plot.Wet = plot.Tilled && g.Raining()
		tile.Forage = ""
		g.Map.Set(cell, tile)
	}
	g.Hunter = Hunter{Walker: standAt(g.Building(Sleep).Door.Cell(), StepTicks)}
	g.placeResidents()
	g.growForage()
	return morning
}

func (g *Game) growForage() {
	luck := world.NewRand(world.Hash(g.seed, g.Day, forageLuck))
	// Forage is dealt from a shuffled deck, so that no day goes without the rare kinds.
	var deck []Item
	wild := func(cell grid.Cell) bool {
		return g.Map.At(cell).Ground == Meadow && !g.taken(cell) && g.Map.Connected(cell, g.Hunter.Cell)
	}
	gen.Scatter(g.Map, luck, g.Rules.ForagePerDay, wild, func(grid.Cell) Tile {
		if len(deck) == 0 {
			for _, forage := range g.Rules.Forage {
				for range forage.Weight {
					deck = append(deck, forage.ID)
				}
			}
			world.Shuffle(luck, deck)
		}
		item := deck[0]
		deck = deck[1:]
		return Tile{Ground: Meadow, Forage: item}
	})
}
