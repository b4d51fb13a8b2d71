package frontier

import (
	"testing"

	"homeward/world/grid"
)

// hosted returns a drawn world whose first seat hauls, under rules with two gifts.
func hosted(t *testing.T, row string, options ...option) *Game {
	rules, err := fixed(t).Revised(func(r *Rules) {
		r.Gifts = Table[*Gift]{{Entry: Entry{ID: "boat"}, Sight: 2}, {Entry: Entry{ID: "axe"}, Fells: []string{"woods"}}}
		shallows := r.Terrains.Find("shallows")
		shallows.Tech, shallows.WayTech = "boat", "boat"
	})
	same(t, "revising", err, nil)
	s := sketch(rules, row)
	s.Players[0].Hauls = true
	for _, change := range options {
		change(&s)
	}
	return restore(t, rules, s)
}

func TestAGiftOpensTerrainWidensSightAndIsSaved(t *testing.T) {
	g := hosted(t, "1.W-.......2")
	refuse(t, g, Move{1, at(3, 0)}, NoBoats)
	refuse(t, g, Research{"boat"}, Unable)
	same(t, "sight before", g.Player().Sees(at(6, 0)), false)
	do(t, g, Grant{"boat"})
	same(t, "sight after", g.Player().Sees(at(6, 0)), true)
	same(t, "techs", g.Tally(g.Player()).Tech, 0)
	g = restore(t, g.Rules, g.Save())
	refuse(t, g, Grant{"boat"}, KnownAlready)
	do(t, g, Move{1, at(3, 0)})
}

func TestAHaulIsPricedByItsHexes(t *testing.T) {
	g := hosted(t, "1.T-.0.....2")
	price := func(paid ...grid.Cell) Purse {
		_, price, _ := g.PlanHaul(g.Player(), paid, at(0, 0), at(5, 0))
		return price
	}
	_, _, ok := g.PlanHaul(g.Player(), nil, at(0, 0), at(5, 0))
	same(t, "a way without the boat", ok, false)
	do(t, g, Grant{"boat"})
	same(t, "price", price(), Purse{Timber: 8, Iron: 5})
	do(t, g, Grant{"axe"})
	same(t, "with the axe", price(), Purse{Timber: 7, Iron: 5})
	same(t, "with the bridge paid for", price(at(3, 0)), Purse{Timber: 3, Iron: 3})
	line, _, _ := g.PlanHaul(g.Player(), nil, at(0, 0), at(5, 0))
	do(t, g, Pave{line})
	same(t, "laid", [2]any{price(), g.Progress(g.Player()).Linked}, [2]any{Purse{}, 2})
}

func TestAKeptSiteWaitsForItsSeat(t *testing.T) {
	g := hosted(t, "1..................2", charted, func(s *Save) { s.Kept = []SavedSite{{SavedCell{9, 0}, 0}} })
	for x, want := range map[int][2]error{9: {nil, SiteKept}, 10: {nil, SiteKept}, 11: {SiteKept, SiteKept}, 13: {nil, nil}} {
		same(t, "refusals", [2]error{g.CheckSite(g.Players[0], at(x, 0)), g.CheckSite(g.Players[1], at(x, 0))}, want)
	}
}
