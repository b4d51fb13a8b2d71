package journey

import (
	"slices"

	"homeward/world/farm"
	"homeward/world/frontier"
)

// FarmTick is a sixtieth of a second on the Farm.
type FarmTick struct{}

func (FarmTick) check(g *Game) error { return g.idle() }

func (FarmTick) apply(g *Game) {
	g.result.Farm = g.Farm.Tick()
	for _, event := range g.result.Farm {
		if spoke, ok := event.(farm.Spoke); ok {
			g.hear(spoke)
		}
	}
}

// hear acts on a seal that is handed over, on a request that is made, and on goods that are brought before their deed is done.
func (g *Game) hear(spoke farm.Spoke) {
	town, last := g.Farm.Town, spoke.Lines[len(spoke.Lines)-1]
	if last.Seal {
		g.command(frontier.Grant{Gift: string(town.Gift)})
		g.equip()
		g.tell(News{ID: "sealed", Town: town.ID, Subject: "journey.gift." + string(town.Gift), Lead: inTown(town)})
		for _, t := range g.Towns {
			if t.SendsAt == g.Farm.Seals() && !t.Linked() {
				g.lend(t)
			}
		}
	}
	request, _ := g.Farm.Request(town)
	if request == nil {
		return
	}
	if last.ID != "ask-"+request.ID {
		if d, open := g.OpenDeed(town); open && spoke.Who.ID == request.From && !slices.ContainsFunc(request.Needs, g.lacks) {
			g.tellDeed(spoke.Who, "journey.reminds."+d.ID)
		}
		return
	}
	g.askDays[town.ID] = g.Day()
	for _, staple := range g.Rules.Provisions.Staples {
		held, takes, kept := g.Farm.Bag[staple], g.stillTakes(request.Needs, staple), g.earmarked(staple)
		if takes > 0 && min(held, kept) > 0 && held > kept-takes {
			g.tell(News{ID: "put-by", Town: town.ID, Item: staple, Lead: inTown(town)})
		}
	}
	if d, open := g.OpenDeed(town); open {
		g.tellDeed(spoke.Who, "journey.asks."+d.ID)
	}
}

func (g *Game) lacks(s farm.Stack) bool { return !g.Farm.Has(s) }

// tellDeed has a resident speak of the deed that the town's request takes.
func (g *Game) tellDeed(who *farm.Resident, words string) {
	lead := inTown(g.Farm.Town)
	lead.Who = who.ID
	g.tell(News{ID: "deed", Town: g.Farm.Town.ID, Subject: words, Lead: lead})
}

// host is what the Farm asks of the Journey.
type host struct{ *Game }

func (h host) Runs(town *farm.Town) bool { return h.Town(town.ID).Linked() }

func (h host) Did(deed string) bool { return h.Deed(deed).Done() }

// Reserved keeps the larder, the cities' rations even after the last line, what the next requests will take,
// and the parts of a machine that an open request or a next one calls for.
func (h host) Reserved(item farm.Item) (count int) {
	var later []farm.Stack
	for _, town := range h.Rules.Farm.Towns {
		later = append(later, h.upcoming(town)...)
		if h.Rules.Farm.Entry(item).Kind == farm.KindForage && h.upcoming(town) == nil {
			later = append(later, h.Later(town)...) // the cave gives some of it before its town is found
		}
	}
	for _, need := range later {
		count += need.Count * h.takes(need.Item, item)
	}
	if slices.Contains(h.Rules.Provisions.Staples, item) {
		return count + h.share(item, max(h.Larder(), h.rations()))
	}
	called := func(b farm.Batch) bool { return h.Farm.Wanted(b.Makes)+countIn(later, b.Makes) > 0 }
	for _, recipe := range h.Rules.Farm.Recipes {
		parts := countIn(recipe.Needs, item)
		machine := h.Rules.Farm.Entry(farm.Item(recipe.ID)).Fixture
		if parts > 0 && machine != nil && !h.Farm.Found(machine.ID) && slices.ContainsFunc(machine.Batches, called) {
			count += parts
		}
	}
	return count
}

func (h host) Peddles(item farm.Item) int {
	if item == h.Rules.Provisions.Staples[0] {
		return h.Rules.Pedlar.Provisions
	}
	if entry := h.Rules.Farm.Entry(item); entry.Kind == farm.KindSeed && h.SentAhead(entry.Crop) {
		return 100
	}
	for _, town := range h.Rules.Farm.Towns {
		if slices.ContainsFunc(h.sentFor(town), func(s farm.Stack) bool { return s.Item == item }) {
			return h.Rules.Pedlar.Requests
		}
	}
	return 0
}

// stockDay returns the day from which the shop at home has what a town has asked for.
func (g *Game) stockDay(town *farm.Town) int {
	if lookout := find(g.Towns, func(t *Town) bool { return g.Rules.Farm.Town(t.ID).Gift == Spyglass }); lookout != nil && lookout.Linked() {
		return g.askDays[town.ID] + g.Rules.Pedlar.SpyglassDays
	}
	return g.askDays[town.ID] + g.Rules.Pedlar.Days
}

// sentFor returns the needs of a town's request, once the shop at home has had time to get them in.
func (g *Game) sentFor(town *farm.Town) []farm.Stack {
	if request, asked := g.Farm.Request(town); asked && g.Day() >= g.stockDay(town) {
		return request.Needs
	}
	return nil
}

// advertise tells of what has come into the shop overnight.
func (g *Game) advertise() {
	for _, town := range g.Rules.Farm.Towns {
		for _, s := range g.sentFor(town) {
			have := g.Farm.Bag[s.Item]
			if crop := g.Rules.Farm.Entry(s.Item).Crop; crop != nil {
				have += g.Farm.StandOf(crop).Ripe
			}
			if g.Day() == g.stockDay(town) && have < s.Count && !slices.Contains(g.home().Imports, s.Item) {
				g.tell(News{ID: "peddled", Item: s.Item, Count: g.Farm.CostIn(g.home(), s.Item, 1), Lead: atDoor(g.home(), farm.Trade)})
			}
		}
	}
}
