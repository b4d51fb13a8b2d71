package farm

import "homeward/world/grid"

// Ledger is the tally of one day.
type Ledger struct{ Harvested, Gathered, Earned, Spent int }

// Morning reports the day that has ended and the night after it.
type Morning struct {
	Yesterday Ledger
	// Grown counts the plots that grew, Ripe those that can be harvested, and Made the machines that have finished.
	Grown, Ripe, Made int
	// Reaped and Watered count the plots that a gardener has seen to.
	Reaped, Watered int
	// Lapsed counts the favours that were taken on and not done.
	Lapsed int
}

// Raining reports whether it rains today, which waters the field. It never does on the first two days,
// when the player is learning to water.
func (g *Game) Raining() bool {
	return g.Day > 2 && int(g.luck(g.Rules.Home(), g.Day, weatherLuck)%100) < g.Rules.RainPercent
}

// RainingIn reports whether the day's rain, if there is any, reaches a town.
func (g *Game) RainingIn(town *Town) bool { return g.Raining() && (!town.Drought || g.Sealed(town)) }

// Dark reports whether the lamps are lit and people have gone home.
func (g *Game) Dark() bool { return g.Daylight*8 < g.FullDay() }

// DryPlots counts the crops that will not grow tonight. They wait, and never die.
func (g *Game) DryPlots() (plots int) {
	for cell, tile := range g.HomeMap().All() {
		if tile.Plot.Dry() && !g.watered(cell) {
			plots += tile.Plot.Plants()
		}
	}
	return plots
}

// Sleep ends the day, by way of the last train if the hunter is away. He wakes at his door.
func (g *Game) Sleep() Morning {
	home := g.Rules.Home()
	morning := Morning{Yesterday: g.Today}
	for _, town := range g.Rules.Towns {
		if f, open := g.Favour(town); open && f.Taken {
			morning.Lapsed++
		}
	}
	g.passNight(&morning)
	g.Day++
	g.Done[Sleep]++
	g.Daylight, g.Today = g.FullDay(), Ledger{}
	for town, d := range g.dealing {
		if d.recover(g.Rules.Market.Recovery); town != home {
			d.land = nil
		}
	}
	g.enter(home, home.Building(Sleep).Door.Cell())
	for cell, tile := range g.Map.All() {
		tile.Plot.Wet = tile.Plot.Tilled && g.watered(cell)
		if tile.Fish = ""; tile.Ground == Meadow {
			tile.Forage, tile.Debris = "", ""
		}
		g.Map.Set(cell, tile)
	}
	g.garden(&morning)
	g.growWild()
	return morning
}

// garden has the gardener, if there is one, bring in all that is ripe and water what he can, thirsty crops first.
func (g *Game) garden(morning *Morning) {
	cans := g.Boons().Gardener
	if cans == 0 {
		return
	}
	for _, thirsty := range [...]bool{true, false} {
		for cell := range grid.Cells(g.Map.Bounds()) {
			if g.Map.At(cell).Plot.Ripe() {
				g.give(g.reap(cell))
				g.Done[Harvest]++
				morning.Ripe, morning.Reaped = morning.Ripe-1, morning.Reaped+1
			}
			if plot := g.Map.At(cell).Plot; plot.Dry() && plot.Crop.Thirsty == thirsty && morning.Watered < cans {
				g.water(cell)
				morning.Watered++
			}
		}
	}
}

// ReapedTonight returns what the gardener will have brought in by morning, plot by plot.
func (g *Game) ReapedTonight() (reaped []Stack) {
	if g.Boons().Gardener == 0 {
		return nil
	}
	for cell, tile := range g.HomeMap().All() {
		plot := tile.Plot
		if g.growsTonight(cell, plot) {
			plot.Nights++
		}
		if plot.Ripe() {
			reaped = append(reaped, plot.harvest())
		}
	}
	return reaped
}

func (g *Game) growsTonight(cell grid.Cell, plot Plot) bool {
	return plot.Crop != nil && !plot.Ripe() && (!plot.Dry() || g.watered(cell))
}

func (g *Game) passNight(morning *Morning) {
	home := g.HomeMap()
	for cell, tile := range home.All() {
		plot := &tile.Plot
		if plot.Fresh = false; g.growsTonight(cell, *plot) {
			plot.Nights++
			morning.Grown += plot.Plants()
		}
		if plot.Ripe() {
			morning.Ripe += plot.Plants()
		}
		if tile.Batch != "" {
			tile.Ready = true
			morning.Made++
		}
		home.Set(cell, tile)
	}
}
