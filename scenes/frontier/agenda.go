package frontier

import (
	"homeward/game/input"
	"homeward/world/frontier"
)

// agenda steps through what needs a decision. Each thing is put before the player once in a turn,
// so passing over it never keeps the turn from ending.
type agenda struct {
	shownUnits  map[frontier.UnitID]bool
	shownCities map[frontier.CityID]bool
	// moveOnAt is the tick at which a unit that is done hands over to the next, or 0.
	moveOnAt int
}

// lingerTicks is how long a unit that is done stays selected.
const lingerTicks = 24

func (s *Scene) nextUnit() *frontier.Unit {
	for _, u := range s.game.Units {
		if u.NeedsOrders() && !s.agenda.shownUnits[u.ID] {
			return u
		}
	}
	return nil
}

func (s *Scene) nextCity() *frontier.City {
	for _, c := range s.game.Cities {
		if c.Project == nil && !s.agenda.shownCities[c.ID] {
			return c
		}
	}
	return nil
}

// advance selects the next unit that needs orders, or none.
func (s *Scene) advance() {
	u := s.nextUnit()
	if s.game.Outcome != frontier.Playing {
		u = nil
	}
	if s.pick(u); u != nil {
		s.lookAt(u.At)
	}
}

// follow keeps the selection in step with what a command did.
func (s *Scene) follow(events []frontier.Event) {
	u := s.control.unit
	if u != nil && (s.game.Unit(u.ID) == nil || s.game.Outcome != frontier.Playing) {
		u = nil
	}
	if s.pick(u); u != nil && !u.NeedsOrders() {
		s.agenda.moveOnAt = s.playback.figures[u.ID].arrival(s.env.Ticks) + lingerTicks
	}
	for _, event := range events {
		switch e := event.(type) {
		case frontier.Held:
			s.pick(s.game.Unit(e.Unit))
			s.lookAt(s.control.unit.At)
		case frontier.TurnBegan:
			clear(s.agenda.shownUnits)
			clear(s.agenda.shownCities)
			s.advance()
		}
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
	ShowResults Step = "frontier.step.results"
	ChooseWork  Step = "frontier.step.city"
	NextUnit    Step = "frontier.step.unit"
	EndTurn     Step = "frontier.step.end"
)

// Next returns what the main button would do.
func (s *Scene) Next() Step {
	switch {
	case s.game.Outcome != frontier.Playing:
		return ShowResults
	case s.nextCity() != nil:
		return ChooseWork
	case s.nextUnit() != nil:
		return NextUnit
	}
	return EndTurn
}

func (s *Scene) proceed() {
	switch s.Next() {
	case ShowResults:
		s.playback.resultsAt = 0
		s.env.Open(s.results())
	case ChooseWork:
		s.openCity(s.nextCity())
	case NextUnit:
		s.advance()
	case EndTurn:
		s.hurry()
		s.do(frontier.EndTurn{}, s.control.target)
	}
}
