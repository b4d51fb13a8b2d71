package journey

import (
	"slices"

	"homeward/world/cave"
	"homeward/world/farm"
)

// claim is the first purpose for which the bag has too little of something, and how much it lacks for that one.
type claim struct {
	Purpose
	short int
}

// want adds goods to the day's list. What a machine makes is wanted as that machine and its inputs, unless it can be won here.
func (p *planner) want(s farm.Stack) {
	making, made := p.Farm.MakingOf(s)
	if !made {
		p.wants = addStack(p.wants, s)
		if c, claimed := p.claims[s.Item]; claimed {
			c.More = c.More || c.End != p.purpose.End || c.Town != p.purpose.Town
			p.claims[s.Item] = c
		} else if short := countIn(p.wants, s.Item) - p.Farm.Bag[s.Item]; short > 0 {
			p.claims[s.Item] = claim{p.purpose, short}
		}
		return
	}
	if p.only != "" && making.Job == farm.Collect {
		p.tend(func(t *farm.Tile) bool { return t.Fixture == making.Machine })
	}
	if making.Inputs.Count == 0 {
		if !p.Farm.Has(s) {
			p.await(Goal{ID: "sleep-machine", Item: s.Item})
		}
		return
	}
	if p.win(s.Item, &p.needed) {
		return
	}
	p.wantFor(s.Item, making.Inputs)
	switch machine, recipe := making.Machine, making.Recipe; making.Job {
	case farm.Craft:
		for _, part := range recipe.Needs {
			p.wantFor(machine.ID, part)
		}
		if p.afford(recipe.Coins) && p.Farm.CanCraft(recipe) == nil {
			p.need(p.craft(recipe, "farm.item."))
		}
	case farm.Put:
		p.need(Goal{ID: "place", Item: machine.ID, Lead: p.roomFor(machine)})
	case farm.Load:
		idle := p.leadHome(func(t *farm.Tile) bool { return t.Fixture == machine && t.Batch == "" })
		if loads, _ := p.Farm.BatchFor(machine); idle.HasCell && loads.Makes == s.Item && !p.dusk() {
			p.need(Goal{ID: "load", Item: machine.ID, Subject: "farm.item." + string(s.Item), Nights: p.machineNights(), Lead: idle})
		}
	default: // the morning's round collects
	}
}

// machineNights returns how long a machine takes.
func (p *planner) machineNights() int {
	if p.Farm.Boons().Instant {
		return 0
	}
	return 1
}

// wantFor wants goods that go into making something.
func (p *planner) wantFor(product farm.Item, s farm.Stack) {
	purpose := p.purpose
	p.purpose.Item = product
	p.want(s)
	p.purpose = purpose
}

func (p *planner) craft(recipe farm.Recipe, section string) Goal {
	return Goal{ID: "craft", Subject: section + recipe.ID, Lead: Lead{Place: AtFarm, Command: FarmAct{Verb: "craft", Name: recipe.ID}}}
}

// roomFor leads to a free cell near the house that no building hides. Which one can be told only at home.
func (p *planner) roomFor(machine *farm.Fixture) Lead {
	if at, ok := p.Farm.RoomFor(machine); ok {
		return onCell(p.home(), at)
	}
	return inTown(p.home())
}

// gather finds a way to each of the wants.
func (p *planner) gather() {
	for _, s := range p.wants {
		p.purpose = p.claims[s.Item].Purpose
		entry, short, source := p.Rules.Farm.Entry(s.Item), s.Count-p.Farm.Bag[s.Item], p.Rules.Farm.Source(s.Item)
		if short <= 0 {
			continue
		}
		if p.outOfReach(s, source) {
			p.await(Goal{ID: "sleep-line", Town: source.ID, Item: s.Item})
		}
		switch p.earn(s.Item); {
		case p.win(s.Item, &p.needed):
			if slices.Contains(p.home().Imports, s.Item) {
				p.peddle(s.Item, short) // the prize may be only a part
			}
		case entry.Crop != nil:
			if p.only != "" {
				p.tend(func(t *farm.Tile) bool { return t.Plot.Crop == entry.Crop })
			}
			nights, _ := p.nightsFor(s)
			p.await(Goal{ID: "sleep-crop", Item: s.Item, Nights: nights})
			p.grow(entry.Crop, short-p.Farm.StandOf(entry.Crop).Next, &p.needed)
		case entry.Kind == farm.KindForage:
			p.forage(Goal{ID: "gather", Item: s.Item, Count: short}, source, &p.needed)
		case slices.Contains(p.home().Imports, s.Item) && p.atSource(s.Item, short):
		case s.Item == Iron:
			p.mine(short)
		case slices.Contains(p.home().Imports, s.Item):
			p.chop(s.Item, short)
		case p.Farm.Runs(source):
			p.buy(Goal{ID: "buy", Item: s.Item, Count: short}, s.Item, source, &p.needed)
		}
	}
}

// outOfReach reports whether goods can come only from a town that the train does not run to.
func (p *planner) outOfReach(s farm.Stack, source *farm.Town) bool {
	if source == nil || p.Farm.Runs(source) || slices.Contains(p.home().Imports, s.Item) {
		return false
	}
	crop := p.Rules.Farm.Entry(s.Item).Crop
	return crop == nil || p.Farm.Bag[crop.Seed]+p.Farm.StandOf(crop).Next == 0 && !p.SentAhead(crop)
}

// buy adds a goal for as much of something as the purse allows.
func (p *planner) buy(goal Goal, item farm.Item, town *farm.Town, to *[]Goal) {
	if to == &p.needed {
		p.afford(p.Farm.CostIn(town, item, goal.Count))
	}
	race, days := p.Race()
	tooLate := race != nil && days == 1 && p.purpose.Town == race.ID
	if goal.Nights == 0 && p.sentTonight(item) >= goal.Count && !tooLate {
		goal.Nights = 1
	}
	for goal.Count > 0 && p.Farm.CostIn(town, item, goal.Count) > p.Farm.Coins {
		goal.Count, goal.Nights = goal.Count-1, 0 // a part saves no wait
	}
	if goal.Town, goal.Lead = town.ID, atDoor(town, farm.Trade); goal.Count > 0 {
		goal.Lead.Who, goal.Price = town.Residents[0].ID, p.Farm.CostIn(town, item, goal.Count)
		p.add(to, goal)
	}
}

// seller returns the shop at home, or else the one that produces an item, if it saves enough to be worth the ride.
func (p *planner) seller(item farm.Item, count int) *farm.Town {
	const worthRide = 100 // coins
	for _, town := range p.Rules.Farm.Towns {
		if !slices.Contains(town.Goods, item) || !p.Farm.Visited(town) {
			continue
		}
		saved := p.Farm.CostIn(p.home(), item, count) - p.Farm.CostIn(town, item, count)
		if town == p.Farm.Town && saved > 0 || saved >= worthRide && !p.dusk() {
			return town
		}
	}
	return p.home()
}

// peddle offers the dear way to something: a shop.
func (p *planner) peddle(item farm.Item, count int) {
	p.buy(Goal{ID: "buy", Item: item, Count: count}, item, p.seller(item, count), &p.other)
}

// earn offers the parcel of the town that he is in, if it pays in an item.
func (p *planner) earn(item farm.Item) {
	here := p.Farm.Town.ID
	if parcel, ok := p.Parcel(here); ok && parcel.Goods.Item == item && !p.declined(here) {
		lead := Lead{Place: AtFarm, Town: here, Who: parcel.From, Command: OpenBoard{CarryParcel, here}}
		p.add(&p.useful, Goal{ID: "parcel-goods", Town: here, Item: item, Count: parcel.Goods.Count, Lead: lead})
	}
}

// topUp has the shop make up a lack of timber, stone, iron or provisions: a small one, or any for someone who can well afford it,
// unless the cities will have sent it before the line can be ordered.
func (p *planner) topUp(item farm.Item, short int, to *[]Goal) {
	const few = 2
	shop, t := p.seller(item, short), p.Town(p.purpose.Town)
	sentInTime := t != nil && p.Stage(t) == Settling && p.sentTonight(item) >= short
	if price := p.Farm.CostIn(shop, item, short); sentInTime || 2*price > p.loose() && (short > few || price > p.Farm.Coins-p.saving) {
		p.peddle(item, short)
		return
	}
	p.buy(Goal{ID: "buy", Item: item, Count: short}, item, shop, to)
}

// atSource buys what the town that he is in produces, if that is cheap for his purse, and reports whether it does.
func (p *planner) atSource(item farm.Item, short int) bool {
	here := p.Farm.Town
	cheap := slices.Contains(here.Goods, item) && 2*p.Farm.CostIn(here, item, short) <= p.loose()
	if cheap {
		p.buy(Goal{ID: "buy", Item: item, Count: short}, item, here, &p.needed)
	}
	return cheap
}

// mine asks for one trip a day, of a few minutes. It sends someone who came back with nothing to the shop,
// though on his first few trips only once the outpost stands.
func (p *planner) mine(short int) {
	const tripOre, withinReach, tries = 6, 12, 3
	share, tripWorth := min(short, p.IronFrom(withinReach-p.tally.Ore)), p.IronFrom(tripOre)
	regrowth := p.Regrowth()
	if share > 0 {
		p.oreWagon(short)
		p.delve(Goal{ID: first(p.tally.Trips == 0, "cave"), Item: Iron, Count: min(share, tripWorth), Whole: short, Nights: regrowth}, &p.needed)
	}
	if left := min(share, tripWorth-p.IronFrom(p.Cave.Haul[cave.Item(Iron)])); left > 0 {
		goal := Goal{ID: "mine", Item: Iron, Count: left, Lead: Lead{Place: AtCave}}
		if regrowth > 0 && p.Cave.Haul[cave.Item(Iron)] == 0 && p.Cave.Mined(cave.Entrance) > 0 && p.Cave.Mined(p.Rules.LowerSeam) > 0 {
			goal.ID, goal.Count = "mine-deeper", regrowth
		}
		p.add(&p.below, goal)
	}
	t, empty := p.Town(p.purpose.Town), p.tally.TripDay == p.Day() && p.Cave.Haul[cave.Item(Iron)] == 0
	switch early := t != nil && p.purpose.End == ForLine && p.Stage(t) < Settled; {
	case early && (!empty || p.tally.Trips <= tries):
		p.peddle(Iron, short) // there may be another trip before the line can be ordered
	case empty:
		p.buyIron(short)
	default:
		p.topUp(Iron, short, &p.useful)
	}
}

// buyIron buys what the coins cover that the line's own price leaves over, and saves for the rest.
func (p *planner) buyIron(short int) {
	shop := p.seller(Iron, short)
	cost := func(count int) int { return p.Farm.CostIn(shop, Iron, count) }
	count := short
	for count > 0 && cost(count) > p.Farm.Coins-p.saving {
		count--
	}
	p.afford(cost(short) - cost(count))
	if count == 0 {
		p.peddle(Iron, short)
		return
	}
	p.buy(Goal{ID: "buy", Item: Iron, Count: count}, Iron, shop, &p.needed)
}

// chop finds debris that gives timber or stone, here or at home. It asks for one purpose's share at a time,
// and has someone to whom the price is small change buy instead.
func (p *planner) chop(item farm.Item, short int) {
	const smallChange = 12 // times the price
	to := &p.needed
	if shop := p.seller(item, short); !p.learning && smallChange*p.Farm.CostIn(shop, item, short) <= p.loose() {
		p.buy(Goal{ID: "buy", Item: item, Count: short}, item, shop, to)
		to = &p.other
	}
	gives := func(t *farm.Tile) bool { return p.Rules.Farm.Debris[t.Debris].Gives == item && p.clears(t) }
	goal := Goal{ID: "quarry", Item: item, Count: p.claims[item].short}
	if item == Timber {
		goal.ID = "chop"
	}
	for _, town := range []*farm.Town{p.Farm.Town, p.home()} {
		if goal.Lead = p.leadIn(town, p.patches(town), gives); goal.Lead.HasCell && !p.dusk() {
			goal.For = p.purpose
			goal.For.More = false
			*to = append(*to, goal)
			break
		}
	}
	if to == &p.needed {
		p.topUp(item, short, &p.useful)
	}
}

func (p *planner) clears(t *farm.Tile) bool {
	needs := p.Rules.Farm.Debris[t.Debris].Needs
	return t.Debris != "" && (needs == "" || p.Farm.Perks[needs])
}

// forage leads to the goal's item, or to any, in a town's meadows, unless they are picked clean or the light will be gone.
func (p *planner) forage(goal Goal, town *farm.Town, to *[]Goal) {
	goal.Town, goal.Lead = town.ID, inTown(town)
	if p.Farm.Land(town) != nil {
		goal.Lead = p.leadIn(town, p.patches(town), func(t *farm.Tile) bool { return t.Forage != "" && (goal.Item == "" || t.Forage == goal.Item) })
	}
	fare := 0
	if town != p.Farm.Town && town != p.home() {
		fare = p.Rules.Farm.Effort[farm.Travel]
	}
	if p.Farm.Runs(town) && p.Farm.Daylight > fare && (goal.Lead.HasCell || p.Farm.Land(town) == nil) {
		p.add(to, goal)
	}
}
