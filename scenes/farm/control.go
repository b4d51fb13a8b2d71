package farm

import (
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
		s.cycleSeed(1)
	}
	if in.Pressed.Has(input.Previous) {
		s.cycleSeed(-1)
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
		if job, _ := s.farm.JobAt(c.aim.cell); c.aim.resident == nil && s.farm.Map.At(c.aim.cell).Ground == farm.Field {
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
	if in.Move != (grid.Vec{}) {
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

// before returns what the hunter faces or, if there is nothing to do there, something at his side.
func (s *Scene) before() (target, bool) {
	h := &s.farm.Hunter
	side := grid.Cell{X: -h.Facing.Y, Y: h.Facing.X}
	for _, cell := range [...]grid.Cell{h.Cell.Add(h.Facing), h.Cell.Add(side), h.Cell.Sub(side)} {
		for _, r := range s.farm.Residents {
			if r.Cell == cell && len(r.Chat) > 0 {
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

// pick returns the target at a point of the world: the nearest person, forage or building whose
// picture is there, or else the cell on the ground.
func (s *Scene) pick(at grid.Vec) target {
	under := view.CellAt(at)
	found, nearest := target{cell: under}, at.Y-headHeight
	consider := func(t target, foot grid.Vec, hit bool) {
		if hit && foot.Y > nearest {
			found, nearest = t, foot.Y
		}
	}
	for i := range s.farm.Rules.Home.Buildings {
		b := &s.farm.Rules.Home.Buildings[i]
		foot := mapview.Footing(view, b.Cells())
		consider(target{cell: b.At.Cell()}, foot, s.sheet.Sprite(b.ID).Covers(at.Sub(foot)))
	}
	for cell := range s.farm.Map.Within(under, 2) {
		if item, foot := s.farm.Map.At(cell).Forage, view.Centre(cell); item != "" {
			consider(target{cell: cell}, foot, at.Sub(foot).Floor().In(s.sheet.Sprite("forage/"+string(item)).Bounds()))
		}
	}
	for _, r := range s.farm.Residents {
		if prop := s.residentProp(r); len(r.Chat) > 0 {
			// A plot is not lost to someone who merely stands in front of it with their hat.
			generous := s.farm.Map.At(under).Ground != farm.Field && at.Sub(prop.At).Floor().In(prop.Frame.Body.Bounds())
			consider(target{r.Cell, r}, prop.At, generous || prop.Frame.Body.Covers(at.Sub(prop.At)))
		}
	}
	return found
}

// cycleSeed chooses the next packet that has seeds in it.
func (s *Scene) cycleSeed(by int) {
	crops := s.farm.Rules.Crops
	for i, crop := range crops {
		if crop.ID != s.farm.Seed {
			continue
		}
		for step := 1; step < len(crops); step++ {
			if s.farm.ChooseSeed(crops[(i+step*by+len(crops))%len(crops)].ID) == nil {
				s.env.Changed()
				break
			}
		}
		return
	}
}
