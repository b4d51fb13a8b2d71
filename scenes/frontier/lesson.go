package frontier

import (
	"slices"

	"homeward/game/input"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// lesson is something that a new player is told until they have done it once. Its value is saved,
// and names its text.
type lesson string

const (
	founding   lesson = "found"
	producing  lesson = "produce"
	moving     lesson = "move"
	endingTurn lesson = "end"
	exploring  lesson = "explore"
	longOrders lesson = "site"
	improving  lesson = "improve"
	attacking  lesson = "attack"
	paving     lesson = "pave"
	// steering is moving by the cursor, which a player who began with the mouse has yet to learn.
	steering lesson = "steer"
)

// exploreTurn is when the scout offers to ride by herself. A turn later the offer lapses.
const exploreTurn = 3

// steeringTurns is how long the keys are explained to someone who may only be using their shortcuts.
const steeringTurns = 10

func (s *Scene) knows(l lesson) bool { return slices.Contains(s.record.Learned, l) }

// learn notes the lesson that a command shows to be learned.
func (s *Scene) learn(command frontier.Command) {
	var l lesson
	switch c := command.(type) {
	case frontier.Found:
		l = founding
	case frontier.Produce, frontier.Enqueue:
		l = producing
	case frontier.EndTurn:
		l = endingTurn
	case frontier.Explore:
		l = exploring
	case frontier.Improve:
		l = improving
	case frontier.Attack:
		l = attacking
	case frontier.Lay:
		l = paving
	case frontier.Move:
		if l = moving; s.knows(moving) && s.viewer.Unit(c.Unit).Kind.Founds && len(s.viewer.Cities) > 0 {
			l = longOrders
		}
	}
	s.master(l)
}

func (s *Scene) master(l lesson) {
	if l != "" && !s.knows(l) {
		s.record.Learned = append(s.record.Learned, l)
	}
}

// advice returns the prompt for this moment, and a hex to point at unless that is the zero one.
func (s *Scene) advice() (prompt string, spot grid.Cell, ok bool) {
	c := &s.control
	switch {
	case s.game.Over():
	case !s.myTurn():
		if s.env.Ticks < s.playback.gate {
			prompt = s.text("hud", "others-move", s.sideName(s.game.Active))
		}
	case c.intent.attacks:
	case !s.isChoice(c.target) && c.aiming && !c.byMouse && c.intent.objection == nil && (!s.knows(longOrders) || c.way != frontier.NoLink):
		prompt = s.env.Prompt("frontier.lesson.confirm", s.env.KeyName(input.Confirm))
	case !s.knows(producing) && s.game.Turn < exploreTurn && s.Next() == ChooseWork:
		prompt = s.teach(producing, input.EndTurn)
	case c.unit != nil && c.unit.NeedsOrders():
		prompt, spot = s.unitAdvice(c.unit)
	case c.unit == nil && !c.onPlot && s.Next() == EndTurn:
		prompt, spot = s.idleAdvice()
	}
	return prompt, spot, prompt != ""
}

func (s *Scene) teach(l lesson, key input.Action) string {
	return s.env.Prompt("frontier.lesson."+string(l), s.env.KeyName(key))
}

func (s *Scene) unitAdvice(u *frontier.Unit) (prompt string, spot grid.Cell) {
	switch sites, settled := s.control.sites, len(s.viewer.Cities) > 0; {
	case u == s.agenda.held:
		return s.text("lesson", "held"), spot
	case !s.knows(founding) && u.Kind.Founds && s.game.CheckSite(s.viewer, u.At) == nil:
		return s.teach(founding, input.Found), spot
	case !s.knows(attacking) && len(s.control.victims) > 0:
		return s.teach(attacking, input.Confirm), s.control.victims[0]
	case !s.knows(moving), !s.knows(steering) && !s.env.Device.Points() && s.game.Turn < steeringTurns:
		return s.teach(moving, input.Confirm), s.ruinNear(u.At)
	case !s.knows(longOrders) && settled && len(sites) > 0 && sites[0] != u.At:
		return s.teach(longOrders, input.Confirm), sites[0]
	case !s.knows(exploring) && u.Kind.Explores && s.game.Turn == exploreTurn:
		return s.teach(exploring, input.Found), spot
	}
	return "", spot
}

// idleAdvice is for the moment before the turn ends.
func (s *Scene) idleAdvice() (prompt string, spot grid.Cell) {
	const hoard = 150
	p := s.viewer
	settler := slices.IndexFunc(p.Units, func(u *frontier.Unit) bool { return u.Kind.Founds && u.NeedsOrders() })
	switch {
	case settler >= 0:
		return s.text("lesson", "settler"), p.Units[settler].At
	case !s.knows(endingTurn):
		return s.text("lesson", string(endingTurn), s.number(s.game.Rules.Victory.Turns)), spot
	case !s.knows(improving) && len(s.summary.improvable) > 0:
		return s.teach(improving, input.Confirm), s.summary.improvable[0]
	case p.Purse.Gold >= hoard:
		return s.text("lesson", "spend", s.number(p.Purse.Gold)), spot
	case !s.knows(paving) && len(p.Cities) > 1 && p.Allows(s.game.Rules.Road.Entry):
		return s.text("lesson", string(paving)), spot
	}
	return "", spot
}

func (s *Scene) ruinNear(at grid.Cell) grid.Cell {
	for c := range s.chart().Within(at, s.game.Rules.Start.Survey) {
		if s.chart().At(c).Ruin {
			return c
		}
	}
	return grid.Cell{}
}
