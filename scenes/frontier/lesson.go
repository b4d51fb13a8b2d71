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
)

// exploreTurn is when the scout offers to ride by herself. A turn later the offer lapses.
const exploreTurn = 3

func (s *Scene) knows(l lesson) bool { return slices.Contains(s.record.Learned, l) }

// learn notes the lesson that a command shows to be learned.
func (s *Scene) learn(command frontier.Command) {
	var l lesson
	switch c := command.(type) {
	case frontier.Found:
		l = founding
	case frontier.Produce:
		l = producing
	case frontier.EndTurn:
		l = endingTurn
	case frontier.Explore:
		l = exploring
	case frontier.Move:
		if l = moving; s.knows(moving) && s.game.Unit(c.Unit).Kind.Founds && len(s.game.Cities) > 0 {
			l = longOrders
		}
	}
	if l != "" && !s.knows(l) {
		s.record.Learned = append(s.record.Learned, l)
	}
}

// advice returns the prompt for this moment, and a hex to point at unless that is the zero one.
func (s *Scene) advice() (prompt string, spot grid.Cell, ok bool) {
	g, u, env := s.game, s.control.unit, s.env
	ready := u != nil && u.NeedsOrders()
	say := func(l lesson, key input.Action) string {
		return env.Prompt("frontier.lesson."+string(l), env.KeyName(key))
	}
	switch {
	case g.Outcome != frontier.Playing:
	case u != nil && s.control.aiming && !s.control.byMouse && s.control.objection == nil && !s.knows(longOrders):
		prompt = env.Prompt("frontier.lesson.confirm", env.KeyName(input.Confirm))
	case !s.knows(founding) && ready && u.Kind.Founds:
		prompt = say(founding, input.Found)
	case !s.knows(producing) && s.Next() == ChooseWork:
		prompt = say(producing, input.EndTurn)
	case !s.knows(moving) && ready:
		prompt, spot = say(moving, input.Confirm), s.ruinNear(u.At)
	case !s.knows(longOrders) && ready && len(g.Cities) > 0 && len(s.control.sites) > 0 && s.control.sites[0] != u.At:
		prompt, spot = say(longOrders, input.Confirm), s.control.sites[0]
	case !s.knows(exploring) && ready && u.Kind.Explores && g.Turn == exploreTurn:
		prompt = say(exploring, input.Found)
	case (!s.knows(endingTurn) || g.Turn == 1) && !ready && s.Next() == EndTurn:
		goal := g.Rules.Goal
		prompt = s.text("lesson", string(endingTurn), env.Lang.Int(goal.Cities), env.Lang.Int(goal.People), env.Lang.Int(goal.Turns))
	}
	return prompt, spot, prompt != ""
}

func (s *Scene) ruinNear(at grid.Cell) grid.Cell {
	for c := range s.chart().Within(at, s.game.Rules.Map.Survey) {
		if s.chart().At(c).Ruin {
			return c
		}
	}
	return grid.Cell{}
}
