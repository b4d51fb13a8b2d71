package farm

import (
	"math"
	"slices"
)

// Advice is the next thing to do towards having some goods.
type Advice struct {
	// Job is Gather for what is found or bought, Trade for seeds, Sow, Water, Harvest, Craft, Put, Load
	// or Collect, and Sleep when there is nothing to do but wait. It is empty if the goods are in the bag.
	Job Job
	// Stack is the goods, crop or machine that the job is about, and how many of them are needed.
	Stack
	// Nights is how long the wait is.
	Nights int
}

// Advise follows a need down to a machine's parts and inputs, and counts what is growing or being made.
func (g *Game) Advise(need Stack) Advice {
	if g.Has(need) {
		return Advice{}
	}
	if machine := g.Rules.Maker(need.Item); machine != nil {
		return g.adviseMaking(need, machine)
	}
	if crop := g.Rules.Entry(need.Item).Crop; crop != nil {
		return g.adviseGrowing(need, crop)
	}
	return Advice{Job: Gather, Stack: need}
}

// AdviseOn returns the advice for the first of a request's needs that takes more than waiting, or
// else for the one that takes longest.
func (g *Game) AdviseOn(r *Request) (advice Advice) {
	for _, need := range r.Needs {
		if a := g.Advise(need); a.Job == Sleep && a.Nights > advice.Nights {
			advice = a
		} else if a.Job != Sleep && a.Job != "" {
			return a
		}
	}
	return advice
}

// adviseGrowing has enough of the seed in the bag sown for one picking to meet the need. It has no
// more bought than all pickings call for.
func (g *Game) adviseGrowing(need Stack, crop *Crop) Advice {
	next, coming, soonest, dry := g.Bag[crop.ID], g.Bag[crop.ID], math.MaxInt, false
	for _, tile := range g.HomeMap().All() {
		if plot := tile.Plot; plot.Crop == crop {
			next += crop.Yield
			coming += crop.Yield * (crop.Harvests - plot.Picked)
			soonest, dry = min(soonest, crop.Nights-plot.Nights), dry || plot.Dry()
		}
	}
	plots := func(short, perPlot int) int { return (short + perPlot - 1) / perPlot }
	switch seeds := g.Bag[crop.Seed]; {
	case soonest <= 0:
		return Advice{Job: Harvest, Stack: need}
	case seeds > 0 && (coming < need.Count || next < need.Count && !dry):
		return Advice{Job: Sow, Stack: Stack{crop.ID, min(seeds, plots(need.Count-next, crop.Yield))}}
	case coming < need.Count:
		return Advice{Job: Trade, Stack: Stack{crop.ID, plots(need.Count-coming, crop.Yield*crop.Harvests)}}
	case dry:
		return Advice{Job: Water, Stack: need}
	}
	return Advice{Sleep, need, soonest}
}

// adviseMaking has the inputs sown first, so that they grow while the machine is built.
func (g *Game) adviseMaking(need Stack, machine *Fixture) Advice {
	short, built, free, one := need.Count-g.Bag[need.Item], false, false, Stack{machine.ID, 1}
	for _, tile := range g.HomeMap().All() {
		if tile.Fixture != machine {
			continue
		}
		if tile.Ready {
			return Advice{Job: Collect, Stack: one}
		}
		if built, free = true, free || tile.Batch == ""; tile.Batch == need.Item {
			short--
		}
	}
	tomorrow := Advice{Sleep, need, 1}
	if short <= 0 {
		return tomorrow
	}
	batch := g.nearestBatch(machine, need.Item)
	reserved := g.Wanted(batch.Item)
	inputs := g.Advise(Stack{batch.Item, short*batch.Count + reserved})
	switch {
	case free && g.Bag[batch.Item] >= batch.Count+reserved:
		return Advice{Job: Load, Stack: one}
	case inputs.Job != "" && (inputs.Job != Sleep || built):
		return inputs
	case built:
		return tomorrow
	case g.Has(one):
		return Advice{Job: Put, Stack: one}
	}
	return g.adviseCrafting(one)
}

func (g *Game) adviseCrafting(machine Stack) Advice {
	for _, part := range g.Rules.parts(machine.Item) {
		if !g.Has(part) {
			return g.Advise(part)
		}
	}
	return Advice{Job: Craft, Stack: machine}
}

// nearestBatch returns the way to make an item that the bag and the field come closest to, and of equals the first.
func (g *Game) nearestBatch(machine *Fixture, item Item) (best Batch) {
	most := -1
	for _, batch := range machine.Batches {
		have := g.Bag[batch.Item]
		for _, tile := range g.HomeMap().All() {
			if crop := tile.Plot.Crop; crop != nil && crop.ID == batch.Item {
				have += crop.Yield
			}
		}
		if percent := 100 * have / batch.Count; batch.Makes == item && percent > most {
			best, most = batch, percent
		}
	}
	return best
}

// Vendor returns the town to get an item from: home if its shop has it.
func (g *Game) Vendor(item Item) *Town {
	if home := g.Rules.Home(); slices.Contains(home.Imports, item) {
		return home
	}
	return g.Rules.Source(item)
}
