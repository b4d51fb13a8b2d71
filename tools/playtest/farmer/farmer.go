// Package farmer is a bot that plays the Farm with a player's commands: it works the field in the
// morning, and spends the rest of the day on the train, after what the towns have asked for.
package farmer

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/grid"
)

// Account is what one crop has cost and earned. What went to a request or a machine counts at its plain price.
type Account struct{ PlotNights, Cost, Income int }

// Plus adds two accounts.
func (a Account) Plus(b Account) Account {
	return Account{a.PlotNights + b.PlotNights, a.Cost + b.Cost, a.Income + b.Income}
}

// Farmer plays a game.
type Farmer struct {
	*farm.Game
	// Ticks is the time spent walking and working.
	Ticks    int
	Accounts map[farm.Item]*Account
	// One with Pastimes does the favours that it passes, and fishes with the light that is left.
	Pastimes bool
	// FishIncome counts each catch at its plain price.
	FishIncome, FavourIncome int
}

// New returns the bot for a game.
func New(g *farm.Game) *Farmer {
	f := &Farmer{Game: g, Accounts: map[farm.Item]*Account{}}
	for _, crop := range g.Rules.Crops {
		f.Accounts[crop.ID] = &Account{}
	}
	return f
}

// tripReserve is the daylight that is kept from the field for a trip and a little foraging.
const tripReserve = 26

// PlayDay plays from morning to bed, and returns the day's tally.
func (f *Farmer) PlayDay() farm.Ledger {
	f.doAll(farm.Collect)
	f.doAll(farm.Harvest)
	f.doAll(farm.Water)
	f.visit()
	f.tendMachines()
	f.plant()
	f.clear()
	seen := []*farm.Town{f.Town}
	for town := f.destination(seen); town != nil && f.goBy(town); town = f.destination(seen) {
		seen = append(seen, town)
		f.visit()
	}
	if f.Pastimes {
		f.angle()
	}
	f.doAll(farm.Gather)
	for _, tile := range f.HomeMap().All() {
		if crop := tile.Plot.Crop; crop != nil {
			f.Accounts[crop.ID].PlotNights++
		}
	}
	return f.Sleep().Yesterday
}

// follow waits for a command to be carried out, and reports whether it was accepted.
func (f *Farmer) follow(err error) bool {
	for ; !f.Hunter.Idle(); f.Ticks++ {
		for _, event := range f.Tick() {
			if worked, ok := event.(farm.Worked); ok && worked.Job == farm.Harvest {
				f.Accounts[worked.Gained.Item].Income += worked.Gained.Count * f.Rules.Entry(worked.Gained.Item).Price
			}
		}
	}
	return err == nil
}

func (f *Farmer) goTo(job farm.Job) bool { return f.follow(f.Tap(f.Town.Building(job).At.Cell())) }

func (f *Farmer) goBy(town *farm.Town) bool { return f.goTo(farm.Travel) && f.Travel(town) == nil }

func (f *Farmer) cellsFor(job farm.Job) (cells []grid.Cell) {
	for cell := range f.Map.All() {
		if offered, err := f.JobAt(cell); offered == job && err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

// doAll does a chore wherever it is called for.
func (f *Farmer) doAll(job farm.Job) {
	for _, cell := range f.cellsFor(job) {
		f.follow(f.Queue(cell, job))
	}
}

// plant sows what is asked for first, and waters each plot as it goes.
func (f *Farmer) plant() {
	needs := f.needs()
	for _, urgent := range []bool{true, false} {
		for i := range f.Rules.Crops {
			// The crops take turns to come first, for the days when there is not light for all.
			if crop := f.Rules.Crops[(i+f.Day)%len(f.Rules.Crops)]; urgent == (needs[crop.ID] > 0) {
				f.sow(crop.Seed, urgent)
			}
		}
	}
}

func (f *Farmer) sow(seed farm.Item, urgent bool) {
	if f.Hold(seed) != nil {
		return
	}
	for _, cell := range slices.Concat(f.cellsFor(farm.Sow), f.cellsFor(farm.Till)) {
		if f.Bag[seed] == 0 || !urgent && f.Daylight < tripReserve {
			return
		}
		for _, job := range []farm.Job{farm.Till, farm.Sow, farm.Water} {
			f.follow(f.Queue(cell, job))
		}
	}
}

// clear gets timber and stone when they are needed, and room when the field is full.
func (f *Farmer) clear() {
	const elbowRoom = 6
	for cell, tile := range f.Map.All() {
		debris, ok := f.Rules.Debris[tile.Debris]
		if !ok || f.Daylight < tripReserve {
			continue
		}
		cramped := tile.Ground == farm.Field && len(f.cellsFor(farm.Till)) < elbowRoom
		if cramped || f.needs()[debris.Gives] > f.Bag[debris.Gives] {
			f.follow(f.Queue(cell, debris.Job))
		}
	}
}

// tendMachines crafts what is next on the list, puts it down, and loads every machine.
func (f *Farmer) tendMachines() {
	for _, recipe := range f.projects() {
		if f.Craft(recipe) != nil || f.Hold(farm.Item(recipe.ID)) != nil {
			continue
		}
		for cell := range f.Map.Within(f.Town.Building(farm.Sleep).Door.Cell().Add(grid.Cell{X: 2, Y: 2}), 5) {
			if f.Arranging && f.Map.At(cell).Ground == farm.Grass {
				f.follow(f.Queue(cell, farm.Put))
			}
		}
		f.follow(f.Arrange(false))
	}
	f.doAll(farm.Load)
}

// Saving reports whether there is still something that the farmer lacks and cannot afford.
func (f *Farmer) Saving() bool {
	return slices.ContainsFunc(f.Rules.Recipes, func(r farm.Recipe) bool { return r.Coins > f.Coins && !f.owns(r) })
}

func (f *Farmer) owns(r farm.Recipe) bool {
	return f.Perks[farm.Perk(r.ID)] || f.Found(farm.Item(r.ID))
}
