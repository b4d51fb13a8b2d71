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

// bestWay returns rail once the viewer knows it, and until then road.
func (s *Scene) bestWay() frontier.Way {
	if s.viewer.Allows(s.game.Rules.Rail.Entry) {
		return frontier.Rail
	}
	return frontier.Road
}

// wantsSpur reports whether a town is free, or is the viewer's and not yet joined by the best way.
func (s *Scene) wantsSpur(town frontier.KnownCity) bool {
	capital, own := s.viewer.Capital(), s.viewer.City(town.ID)
	if capital == nil || !s.myTurn() || !s.host.Contested() {
		return false
	}
	return town.Owner == frontier.Free || own != nil && own != capital && own.Link != s.bestWay()
}

// spurTo plans the one to a hex, or returns nil if no town there wants one or can have it.
func (s *Scene) spurTo(at grid.Cell) *spur {
	town, ok := s.viewer.CityAt(at)
	if !ok || !s.wantsSpur(town) {
		return nil
	}
	p := &spur{Lay: frontier.Lay{From: s.viewer.Capital().At, To: at, Way: s.bestWay()}, town: town}
	line, price, err := s.game.PlanWay(nil, p.From, p.To, p.Way)
	if p.line, p.price = line, price; err != nil || price == (frontier.Purse{}) {
		return nil
	}
	for _, cell := range line {
		if !s.chart().At(cell).Carries(p.Way, s.viewer.ID) && (p.sign == grid.Cell{} || s.viewer.UnitAt(cell) == nil) {
			p.sign = cell
		}
	}
	return p
}

// signposts returns the spurs that get a sign on the map: the cheapest few, if gold could buy them now.
func (s *Scene) signposts() (spurs []*spur) {
	const most = 2
	var towns []grid.Cell
	for _, town := range s.viewer.KnownCities(nil) {
		if s.wantsSpur(town) {
			towns = append(towns, town.At)
		}
	}
	for len(towns) > 0 && len(spurs) < most {
		town, ok := s.game.CheapestWay(s.viewer.Capital().At, towns, s.bestWay())
		if !ok {
			break
		}
		towns = slices.DeleteFunc(towns, func(c grid.Cell) bool { return c == town })
		if p := s.spurTo(town); p != nil && p.price.Gold > s.viewer.Purse.Gold {
			break
		} else if p != nil {
			spurs = append(spurs, p)
		}
	}
	return spurs
}

// spurAt returns the one that a hex offers, as its town or as its sign, or nil.
func (s *Scene) spurAt(at grid.Cell) *spur {
	if i := slices.IndexFunc(s.summary.signposts, func(p *spur) bool { return p.sign == at }); i >= 0 {
		return s.summary.signposts[i]
	}
	return s.spurTo(at)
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
