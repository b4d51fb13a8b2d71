package frontier

import (
	"errors"
	"slices"

	"homeward/game/input"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// agenda steps through what needs a decision. Each thing is put before the player once in a turn,
// so passing over it never keeps the turn from ending.
type agenda struct {
	shownUnits                 map[frontier.UnitID]bool
	shownCities                map[frontier.CityID]bool
	shownResearch, shownOffers bool
	// proposed is the tech that the tree is to open on.
	proposed *frontier.Tech
	// marched is set once the long orders that end in this turn have been run. held is the unit that kept the turn from ending.
	marched bool
	held    *frontier.Unit
	// reminded is set once End turn has stopped for a chance that was passed over.
	reminded bool
	// beganAt is the tick at which the turn began.
	beganAt int
	// endsFrom is the tick from which End turn counts: a press meant for Skip or Next unit must not throw a turn away.
	endsFrom int
	// read holds the alerts that the player has looked at.
	read map[frontier.Alert]bool
	// moveOnAt is the tick at which a unit that is done hands over to the next, or 0.
	moveOnAt int
}

// lingerTicks is how long a unit that is done stays selected.
const lingerTicks = 24

// beginTurn starts the viewer's agenda afresh.
func (s *Scene) beginTurn() {
	s.agenda = agenda{shownUnits: map[frontier.UnitID]bool{}, shownCities: map[frontier.CityID]bool{}, read: map[frontier.Alert]bool{}}
	afterFight := s.table.watched
	if s.agenda.beganAt = s.env.Ticks; afterFight {
		s.agenda.endsFrom = s.env.Ticks + lingerTicks
	}
	s.table.skipping, s.table.watched = false, false
	s.takeStock()
	s.noteTrespass()
	if !afterFight && s.myTurn() && s.host.Contested() && s.strayed() {
		s.camera.Follow(view.Centre(home(s.viewer)))
	}
	if s.pick(nil); s.env.Ticks < s.playback.gate {
		s.agenda.moveOnAt = s.playback.gate // the last of the round is still being shown
	} else {
		s.advance()
	}
}

// due reports whether a unit has yet to be put before the player.
func (s *Scene) due(u *frontier.Unit) bool {
	return !s.agenda.shownUnits[u.ID] && s.undecided(u)
}

// undecided reports whether a unit needs orders, or is on the march and could attack instead, or is misled.
func (s *Scene) undecided(u *frontier.Unit) bool {
	return u.NeedsOrders() || slices.Contains(s.summary.tempted, u) || s.misled(u)
}

// misled reports whether a settler who can still move is bound for a hex that has turned out to be too near a city.
func (s *Scene) misled(u *frontier.Unit) bool {
	return u.Kind.Founds && u.Order.Task == frontier.Going && u.Left > 0 && s.barred(u.Order.To) != ""
}

// barred returns the refusal to found on a hex, if that is for a reason which the hex itself does not show.
func (s *Scene) barred(at grid.Cell) frontier.Refusal {
	if why, _ := errors.AsType[frontier.Refusal](s.game.CheckSite(s.viewer, at)); why == frontier.TooClose || why == frontier.SiteKept {
		return why
	}
	return ""
}

// nextUnit returns the nearest unit that still needs orders, so that the view does not leap about.
func (s *Scene) nextUnit() (next *frontier.Unit) {
	from := s.control.target
	for _, u := range s.viewer.Units {
		if s.due(u) && (next == nil || frontier.Distance(from, u.At) < frontier.Distance(from, next.At)) {
			next = u
		}
	}
	return next
}

func (s *Scene) nextCity() *frontier.City {
	for _, c := range s.viewer.Cities {
		if s.waitsForWork(c) {
			return c
		}
	}
	return nil
}

// waitsForWork reports whether a city has yet to be put before the player.
func (s *Scene) waitsForWork(c *frontier.City) bool {
	return s.wantsWork(c) && !c.Auto && !s.agenda.shownCities[c.ID]
}

func (s *Scene) wantsWork(c *frontier.City) bool { return c.Project() == nil || s.outdone(c) }

// outdone reports whether a city is on endless work, and a tech has just given it a building to make.
func (s *Scene) outdone(c *frontier.City) bool { return slices.Contains(s.summary.outdone, c) }

// waiting counts the units that the main button has yet to stop at.
func (s *Scene) waiting() (count int) {
	for _, u := range s.viewer.Units {
		if s.due(u) {
			count++
		}
	}
	return count
}

// idle counts the units that would go without orders if the turn ended now.
func (s *Scene) idle() (count int) {
	for _, u := range s.viewer.Units {
		if u.NeedsOrders() {
			count++
		}
	}
	return count
}

// passAll has the main button pass over every unit. They keep their moves.
func (s *Scene) passAll() {
	for _, u := range s.viewer.Units {
		s.agenda.shownUnits[u.ID] = true
	}
	s.agenda.reminded = true
	s.pick(nil)
}

// remind stops End turn, once, at a unit without orders that could found a city or attack from where it stands.
func (s *Scene) remind() (stopped bool) {
	if s.agenda.reminded || !s.host.Contested() {
		return false
	}
	for _, u := range s.viewer.Units {
		founds := u.Kind.Founds && s.game.CheckSite(s.viewer, u.At) == nil
		if !u.NeedsOrders() || !founds && (!u.Kind.Fights() || len(s.victims(u, nil)) == 0) {
			continue
		}
		chance := "could-attack"
		if founds {
			chance = "could-found"
		}
		s.agenda.reminded, s.agenda.endsFrom = true, s.env.Ticks+lingerTicks
		s.Attend(u.ID)
		s.env.Toast(s.text("lesson", chance))
		return true
	}
	return false
}

// strayed reports whether none of the viewer's units and cities is on the screen.
func (s *Scene) strayed() bool {
	return !slices.ContainsFunc(s.viewer.Units, func(u *frontier.Unit) bool { return s.inTheClear(u.At) }) &&
		!slices.ContainsFunc(s.viewer.Cities, func(c *frontier.City) bool { return s.inTheClear(c.At) })
}

// advance selects the next unit that needs orders, or none.
func (s *Scene) advance() {
	u := s.nextUnit()
	if !s.myTurn() {
		u = nil
	}
	if s.pick(u); u != nil {
		s.lookAt(u.At)
	}
}

// follow keeps the selection in step with what one of the viewer's commands did.
func (s *Scene) follow(reports []frontier.Report) {
	s.takeStock()
	u, now := s.control.unit, s.env.Ticks
	gone := u != nil && s.viewer.Unit(u.ID) == nil
	switch {
	case !s.myTurn() || gone:
		s.pick(nil)
	case u != nil:
		if s.pick(u); !s.undecided(u) {
			s.agenda.moveOnAt = max(s.playback.gate, s.playback.figure(u.ID).restsAt(now)) + lingerTicks
		}
	default:
		s.review()
	}
	for _, r := range reports {
		switch e := r.Event.(type) {
		case frontier.Held:
			s.Attend(e.Unit.ID)
			s.agenda.held, s.agenda.reminded = s.control.unit, true
		case frontier.Undone:
			s.Attend(e.Unit.ID)
		case frontier.TurnBegan:
			if e.Player == s.viewer.ID {
				s.beginTurn()
			}
		}
	}
}

// arriving reports whether a unit's long order will end in this turn.
func (s *Scene) arriving(u *frontier.Unit) bool {
	route := s.summary.routes[u.ID]
	return u.Left > 0 && !u.Order.Paused && len(route) > 0 && route[len(route)-1].Turn == 0
}

// marching reports whether a unit's long order is to be run before the turn ends: if it arrives or, in a campaign, whenever
// it can go on, as what it finds is of use today.
func (s *Scene) marching(u *frontier.Unit) bool {
	return s.arriving(u) || !s.host.Contested() && u.Order.Task == frontier.Going && !u.Order.Paused && u.Left > 0
}

// march runs those orders as a step of its own, so that their units can
// still act, and End turn does what it says.
func (s *Scene) march() {
	s.agenda.marched = true
	for _, u := range slices.Clone(s.viewer.Units) {
		if s.marching(u) && s.do(frontier.Move{Unit: u.ID, To: u.Order.To}, u.At) {
			delete(s.agenda.shownUnits, u.ID)
		}
	}
	s.advance()
}

// Attend selects one of the viewer's units, and brings it into view.
func (s *Scene) Attend(id frontier.UnitID) {
	if u := s.viewer.Unit(id); u != nil {
		s.pick(u)
		s.lookAt(u.At)
	}
}

// moveOn hands over from a unit that is done, but never while the player's hand is busy: a press
// meant for one unit must not move another.
func (s *Scene) moveOn(in input.Frame) {
	switch a := &s.agenda; {
	case a.moveOnAt == 0:
	case in.Held != 0 || in.Pointer.Down || s.control.aiming && !s.control.byMouse:
		a.moveOnAt = max(a.moveOnAt, s.env.Ticks+lingerTicks)
	case s.env.Ticks >= a.moveOnAt:
		s.advance()
	}
}

// Step is what the main button does next. Its value is the key of the button's label.
type Step string

// The steps, in the order that they take their turn.
const (
	ShowResults    Step = "frontier.step.results"
	SkipRivals     Step = "frontier.step.skip"
	AnswerOffer    Step = "frontier.step.offer"
	ChooseWork     Step = "frontier.step.city"
	ChooseResearch Step = "frontier.step.research"
	NextUnit       Step = "frontier.step.unit"
	MoveOn         Step = "frontier.step.march"
	EndTurn        Step = "frontier.step.end"
)

// Next returns what the main button would do.
func (s *Scene) Next() Step {
	switch {
	case s.game.Over():
		return ShowResults
	case !s.myTurn():
		return SkipRivals
	case s.viewer.Offers != 0 && !s.agenda.shownOffers:
		return AnswerOffer
	case s.nextCity() != nil && s.host.Asks(ChooseWork):
		return ChooseWork
	case s.viewer.NeedsGoal() && !s.agenda.shownResearch && s.host.Asks(ChooseResearch):
		return ChooseResearch
	case s.nextUnit() != nil:
		return NextUnit
	case !s.agenda.marched && slices.ContainsFunc(s.viewer.Units, s.marching):
		return MoveOn
	}
	return EndTurn
}

func (s *Scene) proceed() {
	switch s.Next() {
	case ShowResults:
		s.playback.resultsAt = 0
		s.openResults()
	case SkipRivals:
		s.table.skipping = true
	case AnswerOffer:
		s.agenda.shownOffers = true
		s.answerOffers(s.viewer.Offers)
	case ChooseWork:
		s.openCity(s.nextCity())
	case ChooseResearch:
		s.OpenResearch("")
	case NextUnit:
		if s.advance(); s.host.Contested() {
			s.agenda.endsFrom = s.env.Ticks + lingerTicks
		}
	case MoveOn:
		s.march()
	case EndTurn:
		if s.env.Ticks < s.agenda.endsFrom || s.remind() {
			return
		}
		s.host.EndTurn(func() {
			s.hurry()
			s.do(frontier.EndTurn{}, s.control.target)
		})
	}
}
