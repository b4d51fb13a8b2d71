package frontier

import (
	"errors"

	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// control is what the player has picked and is pointing at.
type control struct {
	// unit is the selected one. Without one, a hex may be selected instead: the plot.
	unit   *frontier.Unit
	plot   grid.Cell
	onPlot bool
	// way is what is being laid from the plot, if anything.
	way frontier.Way
	// target is the hex under the mouse, the first tap or the keys' cursor. It counts while aiming.
	target grid.Cell
	aiming bool
	// byMouse is set while the target merely follows the mouse.
	byMouse bool
	arrows  arrows
	// pressed is set from a press that selects until the panel has made sure that it does not hide the selection.
	pressed bool

	refused   grid.Cell
	refusedAt int

	// These follow from the game and the fields above; see review and aim.
	reach          map[grid.Cell]bool
	sites, victims []grid.Cell
	offers         []offer
	spur           *spur
	note           string
	intent         intent
}

// intent is the order that confirming the target would give.
type intent struct {
	route []pathfind.Step
	// An attack is made from a hex, which the route leads to.
	attacks  bool
	from     grid.Cell
	forecast frontier.Forecast
	// line is the way that would be laid.
	line  []grid.Cell
	price frontier.Purse
	// objection is why the order cannot be given.
	objection error
}

// Selected returns the selected unit, or nil.
func (s *Scene) Selected() *frontier.Unit { return s.control.unit }

// Target returns the hex that the player is pointing at, if any.
func (s *Scene) Target() (c grid.Cell, ok bool) { return s.control.target, s.control.aiming }

// Forecast returns the one on the screen, if any.
func (s *Scene) Forecast() (frontier.Forecast, bool) {
	return s.control.intent.forecast, s.control.intent.attacks
}

// pick selects a unit, or nothing.
func (s *Scene) pick(u *frontier.Unit) {
	c := &s.control
	c.unit, c.onPlot, c.way, s.agenda.moveOnAt = u, false, frontier.NoLink, 0
	if u != nil {
		c.target, s.agenda.shownUnits[u.ID] = u.At, true
	}
	s.review()
}

func (s *Scene) pickPlot(at grid.Cell) {
	c := &s.control
	c.unit, c.plot, c.onPlot, c.way, c.target, s.agenda.moveOnAt = nil, at, true, frontier.NoLink, at, 0
	s.review()
}

// startWay lets the player choose where a way from a hex should end.
func (s *Scene) startWay(from grid.Cell, way frontier.Way) {
	s.pickPlot(from)
	s.control.way = way
	s.review()
}

// review works out what can be done with the selection, so that no frame has to.
func (s *Scene) review() {
	const suggestions = 3
	c := &s.control
	s.stopAiming()
	c.reach, c.sites, c.victims = map[grid.Cell]bool{}, nil, nil
	u := c.unit
	if u != nil && u.Kind.Founds && s.myTurn() {
		c.sites = s.game.Sites(u, suggestions)
	}
	if c.spur = nil; c.onPlot && c.way == frontier.NoLink {
		c.spur = s.spurAt(c.plot)
	}
	c.offers = s.offers()
	if c.note = s.selectionNote(); u == nil || !s.myTurn() || u.Left == 0 {
		return
	}
	reach := s.game.Range(nil, u)
	for _, r := range reach {
		c.reach[r.Cell] = true
	}
	c.victims = s.victims(u, reach)
}

// victims returns the hexes that one of the viewer's units could attack in this turn, given its Range.
func (s *Scene) victims(u *frontier.Unit, reach []pathfind.Reach) (hexes []grid.Cell) {
	if !s.myTurn() || u.Left == 0 {
		return nil
	}
	furthest := 0
	for _, r := range reach {
		furthest = max(furthest, frontier.Distance(u.At, r.Cell))
	}
	for cell := range s.chart().Within(u.At, furthest+u.Kind.Reach()) {
		if side, foreign := s.foreignerAt(cell); foreign && s.viewer.Hostile(side) {
			if _, err := s.game.Approach(u, cell); err == nil {
				hexes = append(hexes, cell)
			}
		}
	}
	return hexes
}

// stranger returns the other side's unit on the selected hex, or nil.
func (s *Scene) stranger() *frontier.Unit {
	if u := s.viewer.UnitAt(s.control.plot); s.control.onPlot && u != nil && u.Owner != s.viewer.ID {
		return u
	}
	return nil
}

// foreignerAt returns the other side whose city or unit the viewer knows to be on a hex.
func (s *Scene) foreignerAt(at grid.Cell) (side frontier.PlayerID, ok bool) {
	if tile := s.chart().At(at); tile.Centre {
		return tile.Owner, tile.Owner != s.viewer.ID
	}
	if u := s.viewer.UnitAt(at); u != nil {
		return u.Owner, u.Owner != s.viewer.ID
	}
	return 0, false
}

func (s *Scene) aim(at grid.Cell) {
	c, g := &s.control, s.game
	if c.aiming && c.target == at {
		return
	}
	s.stopAiming()
	c.target, c.aiming = at, true
	i := &c.intent
	switch _, foreign := s.foreignerAt(at); {
	case s.isChoice(at):
	case !s.myTurn():
		i.objection = s.check(frontier.EndTurn{})
	case c.way != frontier.NoLink:
		i.line, i.price, _ = g.PlanWay(i.line, c.plot, at, c.way) // Check gives the same refusal
		i.objection = g.Check(frontier.Lay{From: c.plot, To: at, Way: c.way})
	case s.visits(at) && frontier.Distance(c.unit.At, at) > 1:
		i.objection = frontier.NoWay
		s.walkUpTo(at)
	case foreign && c.unit.Kind.Attack > 0:
		if i.from, i.objection = g.Approach(c.unit, at); i.objection != nil {
			s.closeIn(at)
			return
		}
		if i.attacks, i.forecast = true, g.Forecast(c.unit, i.from, at); i.from != c.unit.At {
			i.route, i.objection = g.Route(i.route, c.unit, i.from)
		}
	default:
		i.route, i.objection = g.Route(i.route, c.unit, at)
	}
}

// closeIn turns an attack on a foe that is too far off into a march to the nearest hex beside it.
func (s *Scene) closeIn(foe grid.Cell) {
	u, i := s.control.unit, &s.control.intent
	tooFar := errors.Is(i.objection, frontier.OutOfRange) || errors.Is(i.objection, frontier.NoTarget)
	if tooFar && frontier.Distance(u.At, foe) > u.Kind.Reach() {
		s.walkUpTo(foe)
	}
}

// visits reports whether the selected unit is aimed at someone whom it can never fight, as in a campaign.
func (s *Scene) visits(at grid.Cell) bool {
	side, foreign := s.foreignerAt(at)
	return foreign && s.control.way == frontier.NoLink && !s.host.Contested() && !s.viewer.Hostile(side)
}

// walkUpTo replaces the objection with a route to the nearest hex beside another, if there is one.
func (s *Scene) walkUpTo(at grid.Cell) {
	u, i := s.control.unit, &s.control.intent
	for beside := range s.chart().Neighbours(at) {
		route, err := s.game.Route(nil, u, beside)
		if err == nil && !s.chart().At(beside).Water() && (i.objection != nil || len(route) < len(i.route)) {
			i.route, i.objection = route, nil
		}
	}
}

func (s *Scene) stopAiming() {
	c := &s.control
	c.aiming, c.intent = false, intent{route: c.intent.route[:0], line: c.intent.line[:0]}
}

// carryOut gives the order that is aimed.
func (s *Scene) carryOut() {
	c := &s.control
	u, at, i := c.unit, c.target, c.intent
	if !s.env.Device.Points() {
		s.master(Steering)
	}
	switch side, foreign := s.foreignerAt(at); {
	case errors.Is(i.objection, frontier.AtPeace):
		s.askWar(side)
	case i.objection != nil:
		s.refuse(i.objection, at)
	case c.way != frontier.NoLink:
		if s.do(frontier.Lay{From: c.plot, To: at, Way: c.way}, at) {
			s.pick(nil)
		}
	case i.attacks:
		attack := func() {
			// The walk may be cut short by what it brings into sight, and then there is no fight.
			if u.At == i.from || s.do(frontier.Move{Unit: u.ID, To: i.from}, at) && u.At == i.from {
				s.do(frontier.Attack{Unit: u.ID, At: at}, at)
			}
		}
		if town, _ := s.viewer.CityAt(at); side == frontier.Free && town.Health == town.MaxHealth {
			s.askAssault(town, attack)
		} else {
			attack()
		}
	case foreign && len(i.route) > 0:
		s.do(frontier.Move{Unit: u.ID, To: i.route[len(i.route)-1].Cell}, at)
	default:
		s.do(frontier.Move{Unit: u.ID, To: at}, at)
	}
}
