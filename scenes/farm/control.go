package farm

import (
	"errors"

	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

// target is what a press would act on: a cell, or someone standing on it.
type target struct {
	cell     grid.Cell
	resident *farm.Resident
}

// mark is the ripple, or the cross, where the player last pressed.
type mark struct {
	cell    grid.Cell
	tick    int
	refused bool
}

// control is the state of the player's hand.
type control struct {
	// aim is the target under the mouse or before the hunter, if aiming is set.
	aim    target
	aiming bool
	// stroke is the chore that a drag across the field is handing out, if one is.
	stroke farm.Job
	// steady counts down the ticks for which the view holds still after a chore given by pointer, so
	// that the next tap lands where it was aimed. inField is set if that chore was in the field.
	steady  int
	inField bool
	// turning counts down the ticks in which an arrow that has turned him does not yet walk him.
	turning int
	// pacing is set while a held key is walking him.
	pacing bool
	// pulling is set from a press that pulled the line until its release, which is then no tap.
	pulling bool
	// onGauge is set while a press that pulled the line rests on the gauge.
	onGauge bool
	mark    mark
	// ticket is the town that he is on his way to the station for, if one has been chosen.
	ticket *farm.Town
	// purpose is the town whose request the ride is for, if it is for one.
	purpose *farm.Town
	// errand is what the shop or the bag is to open on, if anything, and lot how many of it he is to buy.
	errand farm.Item
	lot    int
}

// obey turns input into commands. It takes from in the drag that it uses.
func (s *Scene) obey(in *input.Frame) {
	s.control.pacing = false
	switch {
	case s.farm.Hunter.Angling():
		s.obeyAngler(in)
	case s.control.pulling:
	case in.Device.Points():
		s.obeyPointer(&in.Pointer)
	default:
		s.obeyKeys(*in)
	}
	s.control.pulling = s.control.pulling && in.Pointer.Down && !in.Pointer.Released
	if in.Pressed.Has(input.Next) {
		s.cycleHand(1)
	}
	if in.Pressed.Has(input.Previous) {
		s.cycleHand(-1)
	}
}

func (s *Scene) obeyPointer(p *input.Pointer) {
	c, at := &s.control, s.camera.ToWorld(p.Pos)
	c.aiming = p.Hover && !p.Dragging
	// A tap acts on what was pressed, even if the view has glided on by its release.
	if p.Pressed || p.Hover && !p.Down {
		c.aim = s.pick(at)
	}
	if p.Pressed {
		c.stroke = s.strokeFrom(c.aim, at)
	}
	switch {
	case p.Tap && s.strolls(c.aim) && s.greet(at):
	case p.Tap:
		s.act(c.aim)
		if s.workable(c.aim.cell) && c.aim.resident == nil {
			s.holdSteady(s.farm.Map.At(c.aim.cell).Ground == farm.Field)
		}
	case p.Dragging && c.stroke != "" && !p.Alt:
		s.paint(s.camera.ToWorld(p.Pos.Sub(p.Drag)), at)
		p.Drag, s.roaming = grid.Vec{}, false
		s.holdSteady(!s.farm.Arranging)
	}
}

// strokeFrom returns the chore that a drag would hand out from a press, or nothing if it would move the view.
func (s *Scene) strokeFrom(t target, at grid.Vec) farm.Job {
	if plot, ok := s.plotNear(at); ok && !s.workable(t.cell) {
		t.cell = plot
	}
	job, err := s.farm.JobAt(t.cell)
	if job.Chore() && (err == nil || errors.Is(err, farm.Growing)) && t.resident == nil && (s.farm.Arranging || s.farm.Map.At(t.cell).Ground == farm.Field) {
		return job
	}
	return ""
}

const steadyTicks = 100

func (s *Scene) holdSteady(inField bool) { s.control.steady, s.control.inField = steadyTicks, inField }

// followHunter eases the view after him. While he is working the field it only keeps him in sight.
func (s *Scene) followHunter() {
	c, at := &s.control, view.Project(s.farm.Hunter.Position())
	screen := s.env.Display.Safe()
	if c.steady > 0 && s.farm.Hunter.Idle() {
		c.steady--
	}
	switch {
	case s.farm.Hunter.Angling():
		// The float must not lie under the gauge.
		s.camera.Reveal(at, screen.Inset(screen.Dy()*2/5))
	case c.steady > 0:
		// In the field it moves only to keep him whole; in the wild, to keep him clear of the panels.
		margin := screen.Dy() / 4
		if c.inField {
			margin = headHeight * 2 / 3
		}
		s.camera.Hold()
		s.camera.Reveal(at.Sub(grid.V(0, headHeight/2)), screen.Inset(margin))
	case c.inField:
		s.camera.Reveal(at, ui.Place(screen, ui.Centre, screen.Dx()/2, screen.Dy()/2))
	case s.fete() == Homecoming:
		s.camera.Follow(at.Sub(grid.V(0, headHeight))) // for the fireworks and the top of the fair
	default:
		s.camera.Follow(at.Sub(grid.V(0, 8)))
	}
}

// paint queues the stroke's chore on every plot that a line crosses. It passes over those that it
// only clips at a corner, so that a shaky stroke keeps to its row.
func (s *Scene) paint(from, to grid.Vec) {
	const stride, core = 3, .42
	steps := int(to.Sub(from).Len()/stride) + 1
	s.queue(s.control.aim.cell)
	for i := range steps + 1 {
		at := from.Lerp(to, float64(i)/float64(steps))
		if cell := view.CellAt(at); view.Unproject(at).Sub(grid.VecOf(cell)).Len() < core {
			s.queue(cell)
		}
	}
}

// queue counts watering and harvesting as one stroke: tending what grows. Plots that call for
// something else are meant to be passed over, so refusals are not shown.
func (s *Scene) queue(cell grid.Cell) {
	if stroke := s.control.stroke; stroke == farm.Water || stroke == farm.Harvest {
		_, _ = s.host.Queue(cell, farm.Water), s.host.Queue(cell, farm.Harvest)
	} else {
		_ = s.host.Queue(cell, stroke)
	}
}

func (s *Scene) obeyKeys(in input.Frame) {
	hunter := &s.farm.Hunter
	// An arrow that was already held does not cancel what has been asked for since.
	if in.Move != (grid.Vec{}) && (len(hunter.Orders) == 0 || in.Pressed.Step() != grid.Cell{}) {
		s.walk(in)
	}
	s.control.aim, s.control.aiming = s.before()
	job, err := s.farm.JobAt(s.control.aim.cell)
	switch {
	case in.Pressed.Has(input.Confirm) && !s.control.aiming:
		if ahead := hunter.Cell.Add(hunter.Facing); !s.greet(view.Centre(ahead).Sub(grid.V(0, 1))) {
			s.refuse(farm.NoJob, ahead)
		}
	case in.Pressed.Has(input.Confirm):
		s.act(s.control.aim)
	case in.Repeated.Has(input.Confirm) && hunter.Idle() && s.control.aiming && s.control.aim.resident == nil && job.Chore() && err == nil:
		// Holding the key carries on with the plot.
		s.act(s.control.aim)
	}
}

// walk follows an arrow or the stick. A short press towards a plot or someone beside him only turns him.
func (s *Scene) walk(in input.Frame) {
	const turnTicks = 9
	c, hunter := &s.control, &s.farm.Hunter
	// One arrow lies evenly between two of the map's axes. It takes the one clockwise of it.
	next := view.Towards(hunter.Cell, in.Move.Add(grid.V(-in.Move.Y, in.Move.X).Mul(.05)))
	direction := next.Sub(hunter.Cell)
	if c.turning--; in.Pressed.Step() != (grid.Cell{}) {
		if c.turning = 0; hunter.Idle() && direction != hunter.Facing && (s.workable(next) || s.someoneAt(next) != nil) {
			c.turning = turnTicks
		}
	}
	if s.watch(); c.turning > 0 {
		s.host.Turn(direction)
		return
	}
	// Walking into something just turns him to it.
	c.pacing = s.host.Step(direction) == nil
}

// watch has the view follow the hunter again.
func (s *Scene) watch() { s.roaming, s.control.steady, s.control.inField = false, 0, false }

// before returns what the hunter faces or, if there is nothing to do there, something next to him.
func (s *Scene) before() (target, bool) {
	h := &s.farm.Hunter
	side := grid.Cell{X: -h.Facing.Y, Y: h.Facing.X}
	for _, cell := range [...]grid.Cell{h.Cell.Add(h.Facing), h.Cell.Add(side), h.Cell.Sub(side), h.Cell.Sub(h.Facing)} {
		if r := s.someoneAt(cell); r != nil {
			return target{cell, r}, true
		}
		// He comes out with his back to a door, and one press too many must not send him in again.
		if job, _ := s.farm.JobAt(cell); job != farm.Walk && (job != farm.Sleep && job != farm.Play && !job.Hosted() || cell == h.Cell.Add(h.Facing)) {
			return target{cell: cell}, true
		}
	}
	return target{cell: h.Cell}, false
}

// someoneAt returns whoever is worth going up to on a cell, or nil.
func (s *Scene) someoneAt(cell grid.Cell) *farm.Resident {
	for _, r := range s.farm.Residents {
		if r.Cell == cell && s.farm.Heeds(r) {
			return r
		}
	}
	return nil
}

func (s *Scene) act(t target) {
	s.watch()
	s.env.Sound.Fallback(sound.Click)
	s.control.mark, s.control.ticket, s.control.purpose, s.control.errand = mark{cell: t.cell, tick: s.env.Ticks}, nil, nil, ""
	var err error
	if t.resident != nil {
		err = s.host.TalkTo(t.resident)
	} else {
		err = s.host.Tap(t.cell)
	}
	if err != nil {
		s.refuse(err, t.cell)
	}
}
