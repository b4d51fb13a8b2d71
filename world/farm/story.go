package farm

import "slices"

// Request returns a town's open request, and whether the hunter has heard it.
// It is nil once the town's seal is won.
func (g *Game) Request(town *Town) (request *Request, asked bool) {
	met := g.RequestsMet(town)
	if met == len(town.Requests) {
		return nil, false
	}
	return &town.Requests[met], g.Visited(town) && g.dealing[town].asked
}

// RequestsMet returns how far a town's story has come.
func (g *Game) RequestsMet(town *Town) int {
	if !g.Visited(town) {
		return 0
	}
	return g.dealing[town].met
}

// Sealed reports whether the hunter has a town's seal.
func (g *Game) Sealed(town *Town) bool { return g.RequestsMet(town) == len(town.Requests) }

// Seals counts those that he has.
func (g *Game) Seals() (seals int) {
	for _, town := range g.Rules.Towns {
		if g.Sealed(town) {
			seals++
		}
	}
	return seals
}

// Wanted returns how many of an item the requests that he has heard need.
func (g *Game) Wanted(item Item) (count int) {
	for _, town := range g.Rules.Towns {
		if request, asked := g.Request(town); asked {
			for _, need := range request.Needs {
				if need.Item == item {
					count += need.Count
				}
			}
		}
	}
	return count
}

// CanMeet reports whether the hunter has all that a request needs, and has done its deed.
func (g *Game) CanMeet(r *Request) bool {
	return g.Has(r.Needs...) && (r.Deed == "" || g.Host.Did(r.Deed))
}

// HasNews reports whether a resident has a request to make, or can be handed what they asked for.
func (g *Game) HasNews(r *Resident) bool {
	request, asked := g.Request(g.Town)
	return request != nil && request.From == r.ID && (!asked || g.CanMeet(request))
}

// advanceStory is for someone who has news.
func (g *Game) advanceStory(p *Persona) Line {
	request, asked := g.Request(g.Town)
	d := g.dealing[g.Town]
	if !asked {
		d.asked = true
		return p.line("ask-" + request.ID)
	}
	g.take(request.Needs...)
	g.earn(request.Reward)
	g.bond(p.ID).points += g.Rules.Friendship.Request
	d.met, d.asked = d.met+1, false
	line := p.line("thanks-" + request.ID)
	if line.Coins, line.Seal = request.Reward, g.Sealed(g.Town); line.Seal {
		g.Grant(g.Town.Gift)
	}
	return line
}

// Errand is a small wish on a town's notice board.
type Errand struct {
	From string
	Stack
	Reward int
	// DaysLeft counts today.
	DaysLeft int
	Done     bool
}

// Errand returns what is on a town's notice board today.
func (g *Game) Errand(town *Town) Errand {
	const most, fishEvery, fishMost = 6, 4, 2
	rules := g.Rules.Errands
	age := (g.Day - 1) % rules.Days
	luck := int(g.luck(town, g.Day-age, errandLuck) >> 40)
	people := len(town.people())
	from := town.Residents[luck%people]
	item, limit := g.wish(town, from.Likes, luck/people), most
	if (g.Day-1)/rules.Days%fishEvery == 1+int(town.whim%(fishEvery-1)) {
		// Never in the first days, and no more than a day or two of angling gives.
		item, limit = town.Fish[1], fishMost
	}
	price := g.Rules.Entry(item).Price
	count := max(1, min(limit, rules.Worth/price))
	done := g.Visited(town) && g.dealing[town].errandDay >= g.Day-age
	return Errand{from.ID, Stack{item, count}, count * price * rules.Pay, rules.Days - age, done}
}

// wish picks one of some likes, or the next after it that is within reach and is not a lost town's own.
// Failing that, it is the town's commonest forage.
func (g *Game) wish(town *Town, likes []Item, luck int) Item {
	for i := range likes {
		if item := likes[(luck+i)%len(likes)]; g.withinReach(item) && g.linked(item) {
			return item
		}
	}
	return town.Forage[0]
}

// linked reports whether the train runs to where an item comes from, if that is a town.
func (g *Game) linked(item Item) bool {
	source := g.Rules.Source(item)
	return source == nil || g.Runs(source)
}

// withinReach reports whether an item can be had, or made, from the towns that the train runs to.
func (g *Game) withinReach(item Item) bool {
	machine := g.Rules.Maker(item)
	if machine == nil {
		return g.linked(item) || slices.Contains(g.Rules.Home().Imports, item)
	}
	if slices.ContainsFunc(g.Rules.parts(machine.ID), func(s Stack) bool { return !g.withinReach(s.Item) }) {
		return false
	}
	return slices.ContainsFunc(machine.Batches, func(b Batch) bool { return b.Makes == item && g.withinReach(b.Item) })
}

// CanRunErrand returns nil if the errand here can be handed in now, or the Refusal.
func (g *Game) CanRunErrand() error {
	switch errand := g.Errand(g.Town); {
	case errand.Done:
		return AlreadyDone
	case !g.Has(errand.Stack):
		return NoGoods
	}
	return refuseIf(!g.atDoor(Notice), NotHere)
}

// RunErrand hands in what the notice board asks for.
func (g *Game) RunErrand() error {
	if err := g.CanRunErrand(); err != nil {
		return err
	}
	errand := g.Errand(g.Town)
	g.take(errand.Stack)
	g.earn(errand.Reward)
	g.bond(errand.From).points += g.Rules.Friendship.Errand
	g.dealing[g.Town].errandDay = g.Day
	return nil
}
