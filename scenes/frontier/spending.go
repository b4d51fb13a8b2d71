package frontier

import (
	"cmp"
	"slices"

	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const spendKey = "frontier.spend"

// purchases lists what idle gold could buy now, from all over the realm: defenders, improvements, ways, and the
// projects that are furthest from done. A campaign has other uses for gold, and so gets none.
func (s *Scene) purchases() (offers []offer) {
	const idleGold, most = 60, 6
	g := s.game
	if !s.myTurn() || !s.host.Contested() || s.viewer.Purse.Gold < idleGold {
		return nil
	}
	offers = s.defenders()
	if works, price := s.landWorks(); len(works) > 0 {
		offers = append(offers, s.purchase("land", price, s.text("spending", "land"), s.text("spending", "hexes", s.number(len(works))), func() {
			s.lookAt(works[0].At)
			for _, work := range works {
				s.do(work, work.At)
			}
		}))
	}
	for i, p := range s.summary.signposts {
		if o := s.spurOffer(p); o.Refusal == "" {
			o.Index = i
			offers = append(offers, o)
		}
	}
	offers = offers[:min(len(offers), most)]
	wait := func(c *frontier.City) int { return g.TurnsToFinish(c, c.Project()) }
	slow := slices.DeleteFunc(slices.Clone(s.viewer.Cities), func(c *frontier.City) bool {
		return c.Project() == nil || s.check(frontier.Buy{City: c.ID, Project: c.Project().ID}) != nil || wait(c) <= 1
	})
	slices.SortStableFunc(slow, func(a, b *frontier.City) int { return wait(b) - wait(a) })
	for i, c := range slow[:min(len(slow), most-len(offers))] {
		p := c.Project()
		about := s.text("spending", "project", s.projectName(p.ID), s.cityName(c.Name, c.Ordinal), s.number(wait(c)))
		o := s.purchase("project", g.Price(c, p), s.text("spending", "finish"), about, func() { s.buy(c, p) })
		o.Index = i
		offers = append(offers, o)
	}
	return offers
}

// defenders offers the sturdiest fighter that gold can buy, in the cities that have most enemy fighters near.
func (s *Scene) defenders() (offers []offer) {
	const near, most = 3, 2
	foes := map[*frontier.City]int{}
	for _, u := range s.viewer.Strangers(nil) {
		if !u.Kind.Fights() || !s.viewer.Fears(u.Owner) {
			continue
		}
		for _, c := range s.viewer.Cities {
			if frontier.Distance(u.At, c.At) <= near {
				foes[c]++
			}
		}
	}
	for _, c := range slices.SortedStableFunc(slices.Values(s.viewer.Cities), func(a, b *frontier.City) int { return foes[b] - foes[a] }) {
		if foes[c] == 0 || len(offers) == most {
			break
		}
		fighters := slices.DeleteFunc(s.game.Projects(nil, c), func(p *frontier.Project) bool {
			return p.Unit == nil || !p.Unit.Fights() || s.check(frontier.Buy{City: c.ID, Project: p.ID}) != nil
		})
		if len(fighters) == 0 {
			continue
		}
		p := slices.MaxFunc(fighters, func(a, b *frontier.Project) int {
			return cmp.Or(a.Unit.Defence-b.Unit.Defence, a.Unit.Attack-b.Unit.Attack)
		})
		about := s.text("spending", "defender", s.projectName(p.ID), s.cityName(c.Name, c.Ordinal), s.number(foes[c]))
		o := s.purchase("defender", s.game.Price(c, p), s.text("spending", "defend"), about, func() { s.buy(c, p) })
		o.Index = len(offers)
		offers = append(offers, o)
	}
	return offers
}

func (s *Scene) buy(c *frontier.City, p *frontier.Project) {
	s.lookAt(c.At)
	s.do(frontier.Buy{City: c.ID, Project: p.ID}, c.At)
}

// openSpending lists the purchases, and again after each one while there are any.
func (s *Scene) openSpending() {
	offers := slices.Clone(s.summary.purchases)
	for i, o := range offers {
		offers[i].act = func() {
			if o.act(); len(s.summary.purchases) > 0 {
				s.openSpending()
			}
		}
	}
	s.openOffers(s.text("spending", "title", s.number(s.viewer.Purse.Gold)), offers)
}

func (s *Scene) purchase(kind string, price int, name, about string, act func()) offer {
	label := s.text("plot", "priced", s.number(price), name)
	return offer{Button: ui.Button{Key: spendKey + "." + kind, Icon: "icon/coin", Kind: ui.Main, Label: label}, about: about, act: act}
}

// landWorks returns an improvement for each bare, worked hex, as far as the gold goes, and their price.
func (s *Scene) landWorks() (works []frontier.Improve, price int) {
	for _, c := range s.viewer.Cities {
		for _, cell := range c.Worked() {
			if i := s.improvementFor(cell, s.viewer.Purse.Gold-price); i != nil {
				works, price = append(works, frontier.Improve{At: cell, Improvement: i.ID}), price+i.Gold
			}
		}
	}
	return works, price
}

// improvementFor returns one that would raise a bare hex's yield for at most some gold, or nil.
func (s *Scene) improvementFor(cell grid.Cell, gold int) *frontier.Improvement {
	if !s.myTurn() || s.chart().At(cell).Improvement != nil {
		return nil
	}
	for _, i := range s.game.Improvements(nil, cell) {
		if i.Yield != (frontier.Yield{}) && i.Gold <= gold && s.check(frontier.Improve{At: cell, Improvement: i.ID}) == nil {
			return i
		}
	}
	return nil
}
