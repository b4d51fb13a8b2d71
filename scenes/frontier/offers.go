package frontier

import (
	"errors"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// offer is something that can be done with the selection. The panel shows the first two, and a dialog all of them.
type offer struct {
	ui.Button
	about string
	act   func()
}

func (s *Scene) offers() []offer {
	switch c := &s.control; {
	case c.unit != nil:
		return s.unitOffers(c.unit)
	case c.way != frontier.NoLink:
		return []offer{{Button: ui.Button{Key: "menu.cancel"}, act: func() { s.pick(nil) }}}
	case c.onPlot:
		return s.plotOffers(c.plot)
	}
	return nil
}

// order returns the offer of a command, under the text frontier.order.<name>.
func (s *Scene) order(name string, c frontier.Command, at grid.Cell) offer {
	return offer{
		Button: ui.Button{Key: "frontier.order." + name, Refusal: s.reason(s.check(c))},
		about:  s.text("order-about", name), act: func() { s.do(c, at) },
	}
}

func (s *Scene) unitOffers(u *frontier.Unit) []offer {
	g := s.game
	// main is what the unit is for, and spare what it can also do.
	var main, spare []offer
	rerouted := s.misled(u) && len(s.control.sites) > 0
	if !rerouted && (u.Order.Paused || u.Order.Task == frontier.Going && u.Left > 0) {
		main = append(main, s.order("resume", frontier.Resume{Unit: u.ID}, u.At))
	}
	if u.Kind.Founds {
		found := s.order("found", frontier.Found{Unit: u.ID}, u.At)
		if len(s.viewer.Cities) == 0 { // only a capital is worth a dialog
			found.act = func() { s.openNaming(u) }
		}
		switch {
		case s.stranded(u):
			spare = append(spare, found)
		case s.myTurn() && (rerouted && s.control.sites[0] != u.At || g.CheckSite(s.viewer, u.At) != nil && u.Order.Task == frontier.Idle):
			main = append(main, s.order("seek", frontier.Move{Unit: u.ID, To: s.control.sites[0]}, u.At), found)
		default:
			main = append(main, found)
		}
	}
	switch explore := (frontier.Explore{Unit: u.ID}); {
	case u.Order.Task == frontier.Exploring:
	case u.Kind.Explores:
		main = append(main, s.order("explore", explore, u.At))
	case u.Kind.Fights():
		spare = append(spare, s.order("explore", explore, u.At))
	}
	for i := range main {
		if !endangered(u) { // going on is then no advice
			main[i].Kind = ui.Main
		}
	}
	guard := "guard"
	if u.Health < g.Rules.Combat.Health && !g.Afloat(u) {
		guard = "heal"
	}
	if u.Order.Task == frontier.Asleep && guard == "guard" || u.Order.Task == frontier.Healing {
		guard = "stay"
	}
	main = append(main, s.order(guard, frontier.Guard{Unit: u.ID}, u.At))

	second := s.order("wait", frontier.Wait{Unit: u.ID}, u.At)
	if u.Order.Task != frontier.Idle {
		second = s.order("cancel", frontier.Cancel{Unit: u.ID}, u.At)
	}
	return slices.Concat([]offer{main[0], second}, main[1:], spare, s.rareOffers(u))
}

// endangered reports whether an unarmed unit has stopped for an enemy.
func endangered(u *frontier.Unit) bool { return u.Kind.Attack == 0 && u.Order.Paused }

// stranded reports whether the selected unit is a settler with no order, who can found neither here nor anywhere that it knows of.
func (s *Scene) stranded(u *frontier.Unit) bool {
	return u.Kind.Founds && u.Order.Task != frontier.Going && s.myTurn() && len(s.control.sites) == 0 && s.game.CheckSite(s.viewer, u.At) != nil
}

// manyUnits is how many must be waiting for orders before all can be passed over at once.
const manyUnits, passAllKey = 3, "frontier.order.pass-all"

func (s *Scene) rareOffers(u *frontier.Unit) (offers []offer) {
	if s.myTurn() && s.waiting() >= manyUnits {
		offers = append(offers, offer{Button: ui.Button{Key: passAllKey}, about: s.text("order-about", "pass-all"), act: s.passAll})
	}
	if kind, gold := s.game.UpgradeFor(u); kind != nil {
		upgrade := s.order("upgrade", frontier.Upgrade{Unit: u.ID}, u.At)
		upgrade.about = s.text("order-about", "upgrade", s.text("unit", kind.ID), s.env.Lang.Int(gold))
		offers = append(offers, upgrade)
	}
	if pillage := s.order("pillage", frontier.Pillage{Unit: u.ID}, u.At); pillage.Refusal == "" {
		offers = append(offers, pillage)
	}
	for side := range view.Sides() {
		if friend := s.ownUnit(view.Beyond(u.At, side)); friend != nil && friend.Left > 0 && u.Left > 0 {
			swap := s.order("swap", frontier.Swap{Unit: u.ID, With: friend.ID}, u.At)
			swap.Index, swap.about = side, s.text("order-about", "swap", s.text("unit", friend.Kind.ID), s.text("compass", s.env.Lang.Int(side)))
			offers = append(offers, swap)
		}
	}
	disband := s.order("disband", frontier.Disband{Unit: u.ID}, u.At)
	act := disband.act
	disband.Kind, disband.act = ui.Danger, func() { s.env.Open(menu.Confirm(s.env, "frontier.disband", act)) }
	return append(offers, disband)
}

const improveKey = "frontier.improve"

// plotOffers lists the improvements that suit a hex, even those that wait for a tech, and the ways that could start there.
func (s *Scene) plotOffers(at grid.Cell) []offer {
	tile := s.chart().At(at)
	var ready, later []offer
	for index, i := range s.game.Rules.Improvements {
		c := frontier.Improve{At: at, Improvement: i.ID}
		if !tile.HeldBy(s.viewer.ID) || tile.Centre || !i.Suits(tile) || tile.Improvement == i {
			continue
		}
		err := s.check(c)
		o := offer{
			Button: ui.Button{Key: improveKey, Index: index, Icon: "icon/coin", Kind: ui.Main, Refusal: s.reason(err)},
			about:  s.improvementFacts(i), act: func() { s.do(c, at); s.pick(nil) },
		}
		o.Label = s.text("plot", "priced", s.env.Lang.Int(i.Gold), s.text("improvement", i.ID))
		switch {
		case errors.Is(err, frontier.NeedsTech):
			o.Refusal = s.text("fact", "needs", s.text("tech", i.Tech))
			later = append(later, o)
		case tile.Improvement != nil:
			o.Kind, o.about = ui.Plain, s.text("plot", "replaces", o.about, s.text("improvement", tile.Improvement.ID))
			later = append(later, o)
		default:
			ready = append(ready, o)
		}
	}
	if p := s.control.spur; p != nil {
		return slices.Concat([]offer{s.spurOffer(p)}, ready, s.wayOffers(at), later)
	}
	// The panel has room for two: one improvement, and the best way.
	first := min(1, len(ready))
	return slices.Concat(ready[:first], s.wayOffers(at), ready[first:], later)
}

func (s *Scene) wayOffers(from grid.Cell) (offers []offer) {
	for _, way := range [...]frontier.Way{frontier.Rail, frontier.Road} {
		if _, _, err := s.game.PlanWay(nil, from, from, way); err == nil && s.myTurn() {
			offers = append(offers, offer{
				Button: ui.Button{Key: "frontier.lay." + string(way)}, about: s.text("about", string(way)), act: func() { s.startWay(from, way) },
			})
		}
	}
	return offers
}

// openOffers shows every offer, each with a line about it.
func (s *Scene) openOffers(title string, offers []offer) {
	const width, buttonWidth = 470, 124
	s.env.Open(game.Dialog(func(u *ui.UI) {
		row := min(u.Row, (u.Screen.Dy()-48)/len(offers))
		body, closed := u.Dialog(title, width, len(offers)*row)
		for _, o := range offers {
			line := ui.CutTop(&body, row)
			clicked := u.Button(ui.CutLeft(&line, buttonWidth), o.Button)
			line.Min.X += ui.Padding
			if o.Refusal != "" {
				u.Fitted(line, o.Refusal, gfx.Pen{Color: gfx.Berry})
			} else {
				u.Fitted(line, o.about, quietPen)
			}
			if clicked {
				s.env.Close()
				o.act()
			}
		}
		if closed || u.Pressed(input.More) {
			s.env.Close()
		}
	}))
}

// openNaming offers names for a settler's city, a few at a time.
func (s *Scene) openNaming(settler *frontier.Unit) {
	const width, offered = 300, 3
	names, first := s.game.FreeNames(), 0
	s.hurry()
	s.env.Open(game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("frontier.naming.title"), width, 2*u.Row+ui.Gap)
		row, shown := ui.CutTop(&body, u.Row), min(offered, len(names))
		for i := range shown {
			name := names[(first+i)%len(names)]
			if u.Button(ui.Column(row, i, shown), ui.Button{Key: "frontier.name", Index: i, Label: s.text("name", name), Kind: ui.Main}) {
				closed = true
				s.do(frontier.Found{Unit: settler.ID, Name: name}, settler.At)
			}
		}
		more := ui.Button{Key: "frontier.naming.more", Icon: "icon/restart"}
		if u.Button(ui.Place(body, ui.Bottom, u.ButtonWidth(more), u.Row), more) {
			first += offered
		}
		if closed {
			s.env.Close()
		}
	}))
}
