package farm

import (
	"math"
	"slices"

	"homeward/world/farm"
)

// adviceText puts advice into a few words. It is empty if there is none.
func (s *Scene) adviceText(a farm.Advice) string {
	if a.Job == "" {
		return ""
	}
	lang, name := s.env.Lang, s.itemName(a.Item)
	if machine := a.For; machine != "" {
		a.For = ""
		return lang.Get("farm.advice.part", s.adviceText(a), s.itemName(machine))
	}
	switch a.Job {
	case farm.Sleep:
		return lang.Get("farm.advice.wait", name, lang.Int(a.Nights))
	case farm.Gather, farm.Trade:
		if town := s.whereFor(a); town != s.farm.Town {
			return lang.Get(adviceKeys[a.Job], name, s.townName(town))
		}
		if a.Job == farm.Trade {
			return lang.Get("farm.advice.buy-seeds-here", name)
		}
		return lang.Get("farm.advice.get-here", s.progress(a.Stack))
	default:
		return lang.Get(adviceKeys[a.Job], name)
	}
}

var adviceKeys = map[farm.Job]string{
	farm.Gather: "farm.advice.get", farm.Trade: "farm.advice.buy-seeds", farm.Sow: "farm.advice.sow",
	farm.Water: "farm.advice.water", farm.Harvest: "farm.advice.harvest", farm.Craft: "farm.advice.craft",
	farm.Play: "farm.advice.play", farm.Put: "farm.advice.put", farm.Load: "farm.advice.load", farm.Collect: "farm.advice.collect",
}

// whereFor returns the town in which advice is to be followed.
func (s *Scene) whereFor(a farm.Advice) *farm.Town {
	switch a.Job {
	case farm.Gather, farm.Trade:
		for _, tile := range s.farm.Map.All() {
			if debris := s.farm.Rules.Debris[tile.Debris]; debris.Gives == a.Item && debris.Needs == "" {
				return s.farm.Town
			}
		}
		return s.farm.Vendor(a.Item)
	case farm.Craft, farm.Sleep, farm.Play:
		return s.farm.Town
	default:
		return s.farm.Rules.Home()
	}
}

// follow sets the hunter to what is advised, and reports whether there was anything to set him to.
func (s *Scene) follow(a farm.Advice) bool {
	crop := s.farm.Rules.Entry(a.Item).Crop
	switch town := s.whereFor(a); {
	case town != s.farm.Town:
		s.Ride(town)
	case a.Job == farm.Craft:
		s.OpenRecipe(string(a.Item))
	case a.Job == farm.Put && s.farm.Placing == a.Item:
		// It is in his hands already, so the player would rather not choose.
		at, ok := s.farm.RoomFor(s.farm.Rules.Entry(a.Item).Fixture)
		if ok && s.farm.Hunter.Idle() {
			s.Work(at)
		}
		return ok
	case a.Job == farm.Put:
		s.hold(a.Item)
	case a.Job == farm.Play:
		s.Work(town.Building(farm.Play).At.Cell())
	case a.Job == farm.Trade:
		s.Shop(crop.Seed, a.Count)
	case a.Job == farm.Sow:
		s.hold(crop.Seed)
		return s.Sow(a.Count)
	case a.Job == farm.Gather:
		return s.fetch(a.Item, a.Count-s.farm.Bag[a.Item])
	default:
		return s.workNearest(a.Job, a.Item, math.MaxInt)
	}
	return true
}

// fetch sends the hunter for so many of an item that lies in this town or, failing that, is sold here.
func (s *Scene) fetch(item farm.Item, count int) bool {
	if s.workNearest(farm.Gather, item, count) || s.workNearest(farm.Chop, item, count) || s.workNearest(farm.Mine, item, count) {
		return true
	}
	sold := slices.Contains(slices.Collect(s.farm.Stock), item)
	if sold {
		s.Shop(item, count)
	}
	return sold
}

// fetchRest adds to a round of fetching one item whatever else a request lacks that lies in this town.
func (s *Scene) fetchRest(request *farm.Request, first farm.Item) {
	for _, need := range request.Needs {
		a := s.farm.Advise(need)
		if a.Job != farm.Gather || a.Item == first {
			continue
		}
		left := a.Count - s.farm.Bag[a.Item]
		for _, job := range [...]farm.Job{farm.Gather, farm.Chop, farm.Mine} {
			if orders := s.farm.Hunter.Orders; len(orders) > 0 {
				left = s.queueRound(job, orders[len(orders)-1].Cell, s.holding(job, a.Item), left)
			}
		}
	}
}

// wantedMachine reports whether a request that has been heard is for something that a machine makes,
// and the hunter has never had that machine.
func (s *Scene) wantedMachine(id farm.Item) bool {
	machine := s.farm.Rules.Entry(id).Fixture
	return machine != nil && !s.farm.Found(id) && slices.ContainsFunc(machine.Batches, func(b farm.Batch) bool { return s.farm.Wanted(b.Makes) > s.farm.Bag[b.Makes] })
}
