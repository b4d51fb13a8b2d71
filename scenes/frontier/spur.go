package frontier

import (
	"slices"

	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// spur is the cheapest line that would join a town to the viewer's capital.
type spur struct {
	frontier.Lay
	town  frontier.KnownCity
	line  []grid.Cell
	price frontier.Purse
	// sign is the hex that advertises it: the last one still to be paved.
	sign grid.Cell
}

// spurs returns those of the best way that the viewer knows, to its own cities and to free towns, the cheapest first.
func (s *Scene) spurs() (spurs []spur) {
	g, capital, way := s.game, s.viewer.Capital(), frontier.Road
	if s.viewer.Allows(g.Rules.Rail.Entry) {
		way = frontier.Rail
	}
	if capital == nil || !s.myTurn() || !s.host.Contested() {
		return nil
	}
	for _, town := range s.viewer.KnownCities(nil) {
		if own := s.viewer.City(town.ID); own == nil && town.Owner != frontier.Free || own != nil && (own == capital || own.Link == way) {
			continue
		}
		line, price, err := g.PlanWay(nil, capital.At, town.At, way)
		if err != nil || price == (frontier.Purse{}) {
			continue
		}
		next := spur{Lay: frontier.Lay{From: capital.At, To: town.At, Way: way}, town: town, line: line, price: price}
		for _, cell := range line {
			if !s.chart().At(cell).Carries(way, s.viewer.ID) && (next.sign == grid.Cell{} || s.viewer.UnitAt(cell) == nil) {
				next.sign = cell
			}
		}
		spurs = append(spurs, next)
	}
	slices.SortStableFunc(spurs, func(a, b spur) int { return a.price.Gold - b.price.Gold })
	return spurs
}

// signposted returns the spurs that have a sign on the map: the cheapest few that gold could buy now.
func (s *Scene) signposted() []spur {
	const most = 2
	spurs := s.summary.spurs[:min(most, len(s.summary.spurs))]
	if i := slices.IndexFunc(spurs, func(p spur) bool { return p.price.Gold > s.viewer.Purse.Gold }); i >= 0 {
		return spurs[:i]
	}
	return spurs
}

// spurAt returns the one that a hex offers, as its town or as its sign, or nil.
func (s *Scene) spurAt(at grid.Cell) *spur {
	for i := range s.summary.spurs {
		if p := &s.summary.spurs[i]; p.To == at || p.sign == at && i < len(s.signposted()) {
			return p
		}
	}
	return nil
}

func (s *Scene) spurOffer(p *spur) offer {
	way := s.text("way", string(p.Way))
	f := facts{Scene: s}
	if link := s.game.Rules.Way(p.Way).Link; p.town.Owner == frontier.Free {
		f.yield("gives", frontier.Yield{Gold: link.Gold})
	} else {
		f.yield("gives", link)
	}
	return offer{
		Button: ui.Button{
			Key: "frontier.spur", Icon: "icon/coin", Kind: ui.Main, Refusal: s.reason(s.check(p.Lay)),
			Label: s.text("plot", "priced", s.number(p.price.Gold), way),
		},
		about: s.text("plot", "spur", s.cityName(p.town.Name, p.town.Ordinal), f.String()),
		act:   func() { s.do(p.Lay, p.sign); s.pick(nil) },
	}
}
