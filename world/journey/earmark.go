package journey

import (
	"slices"

	"homeward/world/farm"
)

// SetAside returns the staples in the bag that requests will take, and whether they are released for today.
func (g *Game) SetAside() (stacks []farm.Stack, released bool) {
	for _, staple := range g.Rules.Provisions.Staples {
		if count := min(g.Farm.Bag[staple], g.spokenFor(staple)); count > 0 {
			stacks = append(stacks, farm.Stack{Item: staple, Count: count})
		}
	}
	return stacks, g.released
}

// Unreleased returns how many provisions Release would add.
func (g *Game) Unreleased() (count int) {
	for _, staple := range g.Rules.Provisions.Staples {
		count += g.Farm.Bag[staple] - g.spare(staple)
	}
	return count
}

// Release counts what is SetAside as provisions until the morning, or stops doing so.
type Release struct{ On bool }

func (Release) check(*Game) error { return nil }

func (c Release) apply(g *Game) { g.released = c.On }

// earmarked returns how many of a staple are kept out of the provisions.
func (g *Game) earmarked(staple farm.Item) int {
	if g.released {
		return 0
	}
	return g.spokenFor(staple)
}

// spokenFor returns how many of a staple the open requests take, as it is or for a machine to work on.
func (g *Game) spokenFor(staple farm.Item) (count int) {
	if len(g.you().Cities) == 1 && g.Stage(g.Towns[0]) < Settling {
		return 0 // the first harvest is the first settler's, whatever home has asked for
	}
	for _, town := range g.Rules.Farm.Towns {
		if request, asked := g.Farm.Request(town); asked {
			count += g.stillTakes(request.Needs, staple)
		}
	}
	return count
}

// foreseen returns how many of a staple the towns' next requests will take.
func (g *Game) foreseen(staple farm.Item) (count int) {
	for _, town := range g.Rules.Farm.Towns {
		count += g.stillTakes(g.upcoming(town), staple)
	}
	return count
}

// stillTakes returns how many of an item some needs take from the bag, leaving out what is made or in a machine already.
func (g *Game) stillTakes(needs []farm.Stack, item farm.Item) (count int) {
	for _, need := range needs {
		if need.Item == item {
			count += need.Count
		} else if g.takes(need.Item, item) > 0 {
			if making, _ := g.Farm.MakingOf(need); making.Inputs.Item == item {
				count += making.Inputs.Count
			}
		}
	}
	return count
}

// upcoming is Later for a lost town that is found, whose wishes the scout brings home. Of Millbrook's he knows one request ahead.
func (g *Game) upcoming(town *farm.Town) []farm.Stack {
	switch t, later := g.Town(town.ID), g.unheard(town); {
	case t != nil && t.found:
		return g.Later(town)
	case t == nil && len(later) > 0 && len(later) < len(town.Requests):
		return later[0].Needs
	}
	return nil
}

// SentAhead reports whether the shop at home has a crop's seed: its town is found, and a request that is still to be met takes it.
func (g *Game) SentAhead(crop *farm.Crop) bool {
	if source := g.Town(g.Rules.Farm.Source(crop.ID).ID); source == nil || !source.found {
		return false
	}
	return slices.ContainsFunc(g.Rules.Farm.Towns, func(town *farm.Town) bool {
		needs := g.upcoming(town)
		if request, asked := g.Farm.Request(town); asked {
			needs = slices.Concat(request.Needs, needs)
		}
		return slices.ContainsFunc(needs, func(need farm.Stack) bool { return g.takes(need.Item, crop.ID) > 0 })
	})
}

// unheard returns the requests that a town has yet to make.
func (g *Game) unheard(town *farm.Town) []farm.Request {
	made := g.Farm.RequestsMet(town)
	if _, asked := g.Farm.Request(town); asked {
		made++
	}
	return town.Requests[min(made, len(town.Requests)):]
}

// takes returns how many of an item go into one of some goods, which may be that item itself.
func (g *Game) takes(goods, item farm.Item) int {
	if goods == item {
		return 1
	}
	if machine := g.Rules.Farm.Maker(goods); machine != nil {
		if i := slices.IndexFunc(machine.Batches, func(b farm.Batch) bool { return b.Makes == goods && b.Item == item }); i >= 0 {
			return machine.Batches[i].Count
		}
	}
	return 0
}

// Later returns all the goods of a town's requests that have yet to be heard, so that they can be grown ahead.
func (g *Game) Later(town *farm.Town) (needs []farm.Stack) {
	for _, request := range g.unheard(town) {
		needs = append(needs, request.Needs...)
	}
	return needs
}

// AsksDeedLater reports whether one of a town's requests that have yet to be heard takes a deed.
func (g *Game) AsksDeedLater(town *farm.Town) bool {
	return slices.ContainsFunc(g.unheard(town), func(r farm.Request) bool { return r.Deed != "" })
}
