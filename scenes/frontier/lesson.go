package frontier

import (
	"image"
	"math"
	"slices"

	"homeward/game/input"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// Lesson is something that a new player is told until they have done it once. Its value is saved,
// and names its text.
type Lesson string

// The lessons.
const (
	Founding   Lesson = "found"
	Producing  Lesson = "produce"
	Moving     Lesson = "move"
	EndingTurn Lesson = "end"
	Exploring  Lesson = "explore"
	LongOrders Lesson = "site"
	Improving  Lesson = "improve"
	Attacking  Lesson = "attack"
	Paving     Lesson = "pave"
	Automating Lesson = "auto"
	// Steering is moving by the cursor, which a player who began with the mouse has yet to learn.
	Steering Lesson = "steer"
	// Spending is never learned in a contest: it is told whenever gold piles up.
	Spending Lesson = "spend"
)

// exploreTurn is when the scout offers to ride by herself. A turn later the offer lapses.
const exploreTurn = 3

// steeringTurns is how long, in a contest, the keys are explained to someone who may only be using their shortcuts.
const steeringTurns = 10

// Auto is pointed out from so many cities on, and for so many turns.
const autoCities, autoTurns = 4, 30

// learn notes the lesson that a command shows to be learned.
func (s *Scene) learn(command frontier.Command) {
	var l Lesson
	switch c := command.(type) {
	case frontier.Found:
		l = Founding
	case frontier.Produce, frontier.Enqueue:
		l = Producing
	case frontier.EndTurn:
		l = EndingTurn
	case frontier.Explore:
		l = Exploring
	case frontier.Improve:
		l = Improving
	case frontier.Attack:
		l = Attacking
	case frontier.Lay:
		l = Paving
	case frontier.Automate:
		l = Automating
	case frontier.Move:
		if l = Moving; s.host.Knows(Moving) && s.viewer.Unit(c.Unit).Kind.Founds && len(s.viewer.Cities) > 0 {
			l = LongOrders
		}
	}
	s.master(l)
}

func (s *Scene) master(l Lesson) {
	if l != "" && !s.host.Knows(l) {
		s.host.Learn(l)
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
	case !s.isChoice(c.target) && c.aiming && !c.byMouse && c.intent.objection == nil && (!s.host.Knows(LongOrders) || c.way != frontier.NoLink):
		prompt = s.env.Prompt("frontier.lesson.confirm", s.env.KeyName(input.Confirm))
	case !s.host.Knows(Producing) && s.game.Turn < exploreTurn && s.Next() == ChooseWork:
		prompt = s.teach(Producing, input.EndTurn)
	case s.host.Contested() && !s.host.Knows(Automating) && len(s.viewer.Cities) >= autoCities && s.game.Turn < autoTurns && s.Next() == ChooseWork:
		prompt = s.text("lesson", string(Automating))
	case c.unit != nil && c.unit.NeedsOrders():
		prompt, spot = s.unitAdvice(c.unit)
	case c.unit == nil && !c.onPlot && s.Next() == EndTurn:
		prompt, spot = s.idleAdvice()
	}
	return prompt, spot, prompt != ""
}

// pointing is the hex that a prompt points at, and where on the screen it was a tick ago.
type pointing struct {
	spot      grid.Cell
	at        image.Point
	uncovered bool
}

// uncoverSpot brings the hex that a prompt points at out from under that prompt and the top bar.
// It waits for the view to rest, and does so once, so that it never fights the player's hand.
func (s *Scene) uncoverSpot(in input.Frame) {
	_, spot, _ := s.advice()
	p := &s.pointing
	if spot != p.spot {
		*p = pointing{spot: spot}
	}
	if spot == (grid.Cell{}) || p.uncovered || !s.host.Contested() {
		return
	}
	at, covered := s.camera.ToScreen(view.Centre(spot)).Round(), s.env.Display.Safe()
	covered.Max.Y = s.clearing().Min.Y
	if at == p.at && at.In(covered) && !in.Pointer.Down {
		s.camera.Reveal(view.Centre(spot), s.clearing())
		p.uncovered = true
	}
	p.at = at
}

func (s *Scene) teach(l Lesson, key input.Action) string {
	return s.env.Prompt("frontier.lesson."+string(l), s.env.KeyName(key))
}

func (s *Scene) unitAdvice(u *frontier.Unit) (prompt string, spot grid.Cell) {
	early := s.game.Turn < exploreTurn || s.host.Contested() && s.game.Turn < steeringTurns
	switch sites, settled := s.control.sites, len(s.viewer.Cities) > 0; {
	case u == s.agenda.held:
		return s.text("lesson", "held"), spot
	case !s.host.Knows(Founding) && u.Kind.Founds && s.game.CheckSite(s.viewer, u.At) == nil:
		return s.teach(Founding, input.Found), spot
	case !s.host.Knows(Attacking) && len(s.control.victims) > 0 && !u.Kind.Explores:
		return s.teach(Attacking, input.Confirm), s.control.victims[0]
	case !s.host.Knows(Moving), !s.host.Knows(Steering) && !s.env.Device.Points() && early && !u.Kind.Founds:
		return s.teach(Moving, input.Confirm), s.ruinNear(u.At)
	case !s.host.Knows(LongOrders) && settled && len(sites) > 0 && sites[0] != u.At:
		return s.teach(LongOrders, input.Confirm), sites[0]
	case !s.host.Knows(Exploring) && u.Kind.Explores && s.game.Turn == exploreTurn:
		return s.teach(Exploring, input.Found), spot
	}
	return "", spot
}

// idleAdvice is for the moment before the turn ends.
func (s *Scene) idleAdvice() (prompt string, spot grid.Cell) {
	const hoard = 150
	p := s.viewer
	settler := slices.IndexFunc(p.Units, func(u *frontier.Unit) bool { return u.Kind.Founds && u.NeedsOrders() })
	hammer := slices.IndexFunc(s.summary.improvable, func(c grid.Cell) bool {
		return s.camera.ToScreen(view.Centre(c)).Round().In(s.env.Display.Safe())
	})
	switch {
	case settler >= 0:
		return s.text("lesson", "settler"), p.Units[settler].At
	case s.summary.unpaid > 0 && s.host.Contested():
		return s.text("lesson", "unpaid"), spot
	case !s.host.Knows(EndingTurn):
		return s.text("lesson", string(EndingTurn), s.number(s.game.Rules.Victory.Turns)), spot
	case !s.host.Knows(Improving) && hammer >= 0:
		return s.teach(Improving, input.Confirm), s.summary.improvable[hammer]
	case p.Purse.Gold >= hoard && !s.host.Knows(Spending):
		return s.text("lesson", string(Spending), s.number(p.Purse.Gold)), spot
	case !s.host.Knows(Paving) && len(s.summary.signposts) > 0:
		return s.text("lesson", string(Paving)), s.summary.signposts[0].sign
	}
	return "", spot
}

// ruinNear returns one to point a new player at: within this turn's reach, or else the nearest.
// In a campaign the host has its own place to point at.
func (s *Scene) ruinNear(at grid.Cell) (ruin grid.Cell) {
	nearest := math.MaxInt
	for c := range s.chart().Within(at, s.game.Rules.Start.Survey) {
		distance := frontier.Distance(at, c)
		if s.control.reach[c] {
			distance = 0
		}
		if s.chart().At(c).Ruin && s.host.Contested() && distance < nearest {
			ruin, nearest = c, distance
		}
	}
	return ruin
}
