package farm

import (
	"errors"

	"homeward/game/input"
	"homeward/scenes/mapview"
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
	// fieldwork is set while the last command was a chore in the field, by pointer.
	fieldwork bool
	// pacing is set while a held key is walking him.
	pacing bool
	mark   mark
}

// obey turns input into commands. It takes from in the drag that it uses.
func (s *Scene) obey(in *input.Frame) {
	s.control.pacing = false
	if in.Device.Points() {
		s.obeyPointer(&in.Pointer)
	} else {
		s.obeyKeys(*in)
	}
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
		c.stroke = ""
		job, err := s.farm.JobAt(c.aim.cell)
		if job.Chore() && (err == nil || errors.Is(err, farm.Growing)) && c.aim.resident == nil && (s.farm.Arranging || s.farm.Map.At(c.aim.cell).Ground == farm.Field) {
			c.stroke = job
		}
	}
	switch {
	case p.Tap:
		s.act(c.aim)
		c.fieldwork = c.stroke != ""
	case p.Dragging && c.stroke != "" && !p.Alt:
		s.paint(s.camera.ToWorld(p.Pos.Sub(p.Drag)), at)
		p.Drag, c.fieldwork, s.roaming = grid.Vec{}, true, false
	}
}

// paint queues the stroke's chore on every plot that a line crosses. It passes over those that it
// only clips at a corner, so that a shaky stroke keeps to its row.
func (s *Scene) paint(from, to grid.Vec) {
	const stride, core = 3, .42
	steps := int(to.Sub(from).Len()/stride) + 1
	// Plots that call for something else are meant to be passed over, so refusals are not shown.
	_ = s.farm.Queue(s.control.aim.cell, s.control.stroke)
	for i := range steps + 1 {
		at := from.Lerp(to, float64(i)/float64(steps))
		if cell := view.CellAt(at); view.Unproject(at).Sub(grid.VecOf(cell)).Len() < core {
			_ = s.farm.Queue(cell, s.control.stroke)
		}
	}
}

func (s *Scene) obeyKeys(in input.Frame) {
	hunter := &s.farm.Hunter
	// An arrow that was already held does not cancel what has been asked for since.
	if in.Move != (grid.Vec{}) && (len(hunter.Orders) == 0 || in.Pressed.Step() != grid.Cell{}) {
		// One arrow lies evenly between two of the map's axes. It takes the one clockwise of it.
		leaning := in.Move.Add(grid.V(-in.Move.Y, in.Move.X).Mul(.05))
		// Walking into something just turns him to it.
		s.control.pacing = s.farm.Step(view.Towards(hunter.Cell, leaning).Sub(hunter.Cell)) == nil
		s.roaming, s.control.fieldwork = false, false
	}
	s.control.aim, s.control.aiming = s.before()
	job, err := s.farm.JobAt(s.control.aim.cell)
	switch {
	case in.Pressed.Has(input.Confirm) && !s.control.aiming:
		s.refuse(farm.NoJob, hunter.Cell.Add(hunter.Facing))
	case in.Pressed.Has(input.Confirm):
		s.act(s.control.aim)
	case in.Repeated.Has(input.Confirm) && hunter.Idle() && s.control.aiming && s.control.aim.resident == nil && job.Chore() && err == nil:
		// Holding the key carries on with the plot.
		s.act(s.control.aim)
	}
}

// before returns what the hunter faces or, if there is nothing to do there, something next to him.
func (s *Scene) before() (target, bool) {
	h := &s.farm.Hunter
	side := grid.Cell{X: -h.Facing.Y, Y: h.Facing.X}
	for _, cell := range [...]grid.Cell{h.Cell.Add(h.Facing), h.Cell.Add(side), h.Cell.Sub(side), h.Cell.Sub(h.Facing)} {
		for _, r := range s.farm.Residents {
			if r.Cell == cell && r.Persona != nil {
				return target{cell, r}, true
			}
		}
		if job, _ := s.farm.JobAt(cell); job != farm.Walk {
			return target{cell: cell}, true
		}
	}
	return target{cell: h.Cell}, false
}

func (s *Scene) act(t target) {
	s.roaming, s.control.fieldwork = false, false
	s.control.mark = mark{cell: t.cell, tick: s.env.Ticks}
	var err error
	if t.resident != nil {
		err = s.farm.TalkTo(t.resident)
	} else {
		err = s.farm.Tap(t.cell)
	}
	if err != nil {
		s.refuse(err, t.cell)
	}
}

// pick returns the target at a point of the world: the nearest person, thing or building whose
// picture is there, or else the cell on the ground.
func (s *Scene) pick(at grid.Vec) target {
	under := view.CellAt(at)
	found, nearest := target{cell: under}, at.Y-headHeight
	consider := func(t target, foot grid.Vec, hit bool) {
		if hit && foot.Y > nearest {
			found, nearest = t, foot.Y
		}
	}
	for i := range s.farm.Town.Buildings {
		b := &s.farm.Town.Buildings[i]
		foot := mapview.Footing(view, b.Cells())
		// What lies behind a building that has nothing to offer can still be picked.
		consider(target{cell: b.At.Cell()}, foot, s.sheet.Sprite(b.ID).Covers(at.Sub(foot)) && (b.Job != farm.Look || !s.workable(under)))
	}
	for cell := range s.farm.Map.Within(under, 3) {
		if frame, ok := s.thingFrame(s.farm.Map.At(cell), cell); ok && s.workable(cell) {
			foot := view.Centre(cell)
			consider(target{cell: cell}, foot, frame.Body.Covers(at.Sub(foot)) || !s.workable(under) && at.Sub(foot).Floor().In(frame.Body.Bounds()))
		}
	}
	for _, r := range s.farm.Residents {
		if prop := s.residentProp(r); r.Persona != nil {
			// A plot is not lost to someone who merely stands in front of it with their hat.
			generous := !s.workable(under) && at.Sub(prop.At).Floor().In(prop.Frame.Body.Bounds())
			consider(target{r.Cell, r}, prop.At, generous || prop.Frame.Body.Covers(at.Sub(prop.At)))
		}
	}
	return found
}

// workable reports whether there is a chore at a cell, now or later.
func (s *Scene) workable(cell grid.Cell) bool {
	job, _ := s.farm.JobAt(cell)
	return job.Chore()
}
