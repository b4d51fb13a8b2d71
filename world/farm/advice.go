package farm

import "slices"

// Advice is the next thing to do towards having some goods.
type Advice struct {
	// Job is Gather for what is found or bought, Trade for seeds, Play for either if the yard here gives it, Sow, Water, Harvest, Craft, Put, Load
	// or Collect, and Sleep when there is nothing to do but wait. It is empty if the goods are in the bag.
	Job Job
	// Stack is the goods, crop or machine that the job is about, and how many of them are needed.
	Stack
	// Nights is how long the wait is.
	Nights int
	// For is the machine that the goods are a part of, if they are.
	For Item
}

// Advise follows a need down to a machine's parts and inputs, and counts what is growing or being made.
func (g *Game) Advise(need Stack) Advice {
	if g.Has(need) {
		return Advice{}
	}
	if making, made := g.MakingOf(need); made {
		return g.adviseMaking(need, making)
	}
	if crop := g.Rules.Entry(need.Item).Crop; crop != nil {
		return g.adviseGrowing(need, crop)
	}
	if prize, _ := g.YardGives(need.Item); prize > 0 {
		return Advice{Job: Play, Stack: need}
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
	stand, short := g.StandOf(crop), need.Count-g.Bag[crop.ID]
	switch seeds := g.Bag[crop.Seed]; {
	case stand.Ripe > 0:
		return Advice{Job: Harvest, Stack: need}
	case seeds > 0 && (stand.All < short || stand.Next < short && !stand.Dry):
		return Advice{Job: Sow, Stack: Stack{crop.ID, min(seeds, crop.PlotsFor(short-stand.Next))}}
	case stand.All < short:
		if prize, _ := g.YardGives(crop.Seed); prize > 0 {
			return Advice{Job: Play, Stack: Stack{crop.Seed, prize}}
		}
		return Advice{Job: Trade, Stack: Stack{crop.ID, (crop.PlotsFor(short-stand.All) + crop.Harvests - 1) / crop.Harvests}}
	case stand.Dry:
		return Advice{Job: Water, Stack: need}
	}
	return Advice{Job: Sleep, Stack: need, Nights: g.nightsUntil(crop, crop.PlotsFor(short))}
}

// nightsUntil returns the wait until so many plots of a crop are ripe, or all if there are fewer. There must be one.
func (g *Game) nightsUntil(crop *Crop, plots int) int {
	var waits []int
	for _, tile := range g.HomeMap().All() {
		if tile.Plot.Crop == crop {
			waits = append(waits, crop.Nights-tile.Plot.Nights)
		}
	}
	slices.Sort(waits)
	return waits[min(plots, len(waits))-1]
}

// adviseMaking has the inputs sown first, so that they grow while the machine is built.
func (g *Game) adviseMaking(need Stack, m Making) Advice {
	machine := Advice{Job: m.Job, Stack: Stack{m.Machine.ID, 1}}
	if m.Job == Collect || m.Job == Load {
		return machine
	}
	for _, part := range m.Recipe.Needs {
		if a := g.Advise(part); a.Job == Play {
			a.For = m.Machine.ID
			return a // it is at hand, where the inputs may take a ride
		}
	}
	var inputs Advice
	if m.Inputs.Count > 0 {
		inputs = g.Advise(Stack{m.Inputs.Item, m.Inputs.Count + g.Wanted(m.Inputs.Item)})
	}
	switch {
	case inputs.Job != "" && (inputs.Job != Sleep || m.Job == Sleep):
		return inputs
	case m.Job == Sleep:
		return Advice{Job: Sleep, Stack: need, Nights: 1}
	}
	for _, part := range m.Recipe.Needs {
		if !g.Has(part) {
			a := g.Advise(part)
			a.For = m.Machine.ID
			return a
		}
	}
	return machine
}

// Stand is what the field holds of one crop, counted in what it will give.
type Stand struct {
	// Ripe can be picked now, Next is one picking of every plot, and All is every picking that is left.
	Ripe, Next, All int
	// Nights is the wait for the first plot, and Dry is set if any lacks water.
	Nights int
	Dry    bool
}

// StandOf surveys the field for a crop.
func (g *Game) StandOf(crop *Crop) Stand {
	s := Stand{Nights: crop.Nights}
	for _, tile := range g.HomeMap().All() {
		if plot := tile.Plot; plot.Crop == crop {
			s.Next += plot.Yield()
			s.All += plot.Yield() * (crop.Harvests - plot.Picked)
			s.Nights, s.Dry = min(s.Nights, crop.Nights-plot.Nights), s.Dry || plot.Dry()
			if plot.Ripe() {
				s.Ripe += plot.Yield()
			}
		}
	}
	return s
}

// PlotsFor returns how many plots give a harvest at one picking.
func (c *Crop) PlotsFor(harvest int) int { return (harvest + c.Yield - 1) / c.Yield }

// Making is how far some goods that a machine makes have come.
type Making struct {
	Machine *Fixture
	// Job is the next one for the machine itself: Craft, Put, Load, Collect, or Sleep while it works or waits for inputs.
	Job Job
	// Recipe is set while the machine has yet to be crafted.
	Recipe Recipe
	// Inputs is what the batches that are not yet loaded take. It is zero if there are none.
	Inputs Stack
}

// MakingOf works out what a need takes, if a machine makes its goods.
func (g *Game) MakingOf(need Stack) (m Making, made bool) {
	if m.Machine = g.Rules.Maker(need.Item); m.Machine == nil {
		return m, false
	}
	short, built, free, ready := need.Count-g.Bag[need.Item], false, false, false
	for _, tile := range g.HomeMap().All() {
		if tile.Fixture != m.Machine {
			continue
		}
		if built, free, ready = true, free || tile.Batch == "", ready || tile.Ready; tile.Batch == need.Item {
			short--
		}
	}
	batch := g.easiestBatch(m.Machine, need.Item)
	if short > 0 {
		m.Inputs = Stack{batch.Item, short * batch.Count}
	}
	switch {
	case ready:
		m.Job = Collect
	case short > 0 && free && g.Bag[batch.Item]-g.Wanted(batch.Item) >= batch.Count:
		m.Job = Load
	case short <= 0 || built:
		m.Job = Sleep
	case g.Bag[m.Machine.ID] > 0:
		m.Job = Put
	default:
		recipes := g.Rules.Recipes
		m.Job, m.Recipe = Craft, recipes[slices.IndexFunc(recipes, func(r Recipe) bool { return r.ID == string(m.Machine.ID) })]
	}
	return m, true
}

// easiestBatch returns the way to make an item whose inputs are nearest to hand. Of equals it takes
// the one that the bag and the field come closest to, then the quickest to grow.
func (g *Game) easiestBatch(machine *Fixture, item Item) Batch {
	const inBag, ripe, wild, growing, unsown, unlinked = 0, 1, 2, 3, 4, 5
	rank := func(b Batch) []int {
		spare, crop, stand, reach := g.Bag[b.Item]-g.Wanted(b.Item), g.Rules.Entry(b.Item).Crop, Stand{}, unsown
		if crop != nil {
			stand = g.StandOf(crop)
		}
		switch {
		case spare >= b.Count:
			reach = inBag
		case spare+stand.Ripe >= b.Count:
			reach = ripe
		case spare+stand.Next >= b.Count:
			reach = growing
		case !g.linked(b.Item):
			reach = unlinked
		case crop == nil:
			reach = wild
		}
		return []int{reach, -100 * max(0, spare+stand.Next) / b.Count, stand.Nights}
	}
	batches := slices.DeleteFunc(slices.Clone(machine.Batches), func(b Batch) bool { return b.Makes != item })
	return slices.MinFunc(batches, func(a, b Batch) int { return slices.Compare(rank(a), rank(b)) })
}

// Demand is how many more of a seed would meet the requests at one picking.
type Demand struct {
	Seeds int
	// Town is the first whose request takes the crop, and Goods what it asks for: the crop, or what is made of it.
	Town  *Town
	Goods Item
	// Later is set if the seeds are for a request that has yet to be heard.
	Later bool
}

// DemandFor counts the requests that the hunter has heard. Once he has enough for those, and under a Host, it counts the one after each too.
// Of the crops that could be made into some goods, it counts only the one that Advise would grow.
func (g *Game) DemandFor(seed Item) Demand {
	if d := g.demand(seed, false); d.Seeds > 0 || g.Host == nil {
		return d
	}
	return g.demand(seed, true)
}

func (g *Game) demand(seed Item, later bool) Demand {
	crop, harvest, d := g.Rules.Entry(seed).Crop, 0, Demand{Later: later}
	if crop == nil {
		return d
	}
	for _, town := range g.Rules.Towns {
		request, asked := g.Request(town)
		if request == nil || !asked {
			continue
		}
		needs := request.Needs
		if next := g.RequestsMet(town) + 1; later && next < len(town.Requests) {
			needs = slices.Concat(needs, town.Requests[next].Needs)
		}
		for _, need := range needs {
			takes := need
			if making, made := g.MakingOf(need); made {
				takes = making.Inputs
			}
			if takes.Item != crop.ID {
				continue
			}
			if harvest += takes.Count; d.Town == nil {
				d.Town, d.Goods = town, need.Item
			}
		}
	}
	d.Seeds = max(0, crop.PlotsFor(harvest-g.Bag[crop.ID]-g.StandOf(crop).Next)-g.Bag[seed])
	return d
}

// Vendor returns the town to get an item from: home if its shop has it.
func (g *Game) Vendor(item Item) *Town {
	if home := g.Rules.Home(); slices.Contains(home.Imports, item) {
		return home
	}
	return g.Rules.Source(item)
}
