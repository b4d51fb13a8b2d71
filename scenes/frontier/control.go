package frontier

import (
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/pathfind"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// control is what the player has picked and is pointing at.
type control struct {
	// unit is the selected one, and previous the one selected before it.
	unit, previous *frontier.Unit
	// target is the hex under the mouse, the first tap or the keys' cursor. It counts while aiming.
	target grid.Cell
	aiming bool
	// byMouse is set while the target merely follows the mouse.
	byMouse bool
	arrows  arrows

	refused   grid.Cell
	refusedAt int

	// These follow from the game and the fields above; see review and aim.
	reach   []pathfind.Reach
	sites   []grid.Cell
	offers  []offer
	preview []pathfind.Step
	// objection is why the unit cannot go to the target.
	objection error
}

// Selected returns the selected unit, or nil.
func (s *Scene) Selected() *frontier.Unit { return s.control.unit }

// Target returns the hex that the player is pointing at, if any.
func (s *Scene) Target() (c grid.Cell, ok bool) { return s.control.target, s.control.aiming }

// pick selects a unit, or none.
func (s *Scene) pick(u *frontier.Unit) {
	c := &s.control
	if u != c.unit {
		c.previous, c.unit = c.unit, u
	}
	if u != nil {
		c.target, s.agenda.shownUnits[u.ID] = u.At, true
	}
	c.aiming, s.agenda.moveOnAt = false, 0
	s.review()
}

// review works out what the selected unit can do, so that no frame has to.
func (s *Scene) review() {
	const suggestions = 3
	c := &s.control
	c.reach, c.sites, c.offers, c.preview, c.objection = c.reach[:0], nil, nil, c.preview[:0], nil
	if c.unit == nil {
		return
	}
	if c.offers = s.offersFor(c.unit); c.unit.Left > 0 {
		c.reach = s.game.Range(c.reach, c.unit)
	}
	if c.unit.Kind.Founds {
		c.sites = s.game.Sites(c.unit, suggestions)
	}
}

func (s *Scene) aim(at grid.Cell) {
	c := &s.control
	if c.aiming && c.target == at {
		return
	}
	c.target, c.aiming, c.preview, c.objection = at, true, c.preview[:0], nil
	if c.unit != nil && s.game.UnitAt(at) == nil {
		c.preview, c.objection = s.game.Route(c.preview, c.unit, at)
	}
}

func (s *Scene) stopAiming() {
	c := &s.control
	c.aiming, c.preview, c.objection = false, c.preview[:0], nil
}

func (s *Scene) obey(in input.Frame) {
	c := &s.control
	s.point(in)
	if direction, fresh, ok := c.arrows.next(in); ok {
		s.steer(direction, fresh)
	}
	switch {
	case in.Pressed.Has(input.Confirm) && c.aiming:
		s.choose(c.target)
	case in.Pressed.Has(input.Confirm):
		s.aim(c.target)
		s.lookAt(c.target)
	case in.Pressed.Has(input.Next):
		s.cycle(+1)
	case in.Pressed.Has(input.Previous):
		s.cycle(-1)
	case in.Pressed.Has(input.Back) && c.unit == nil:
		s.pause()
	case in.Pressed.Has(input.Back) && c.aiming && !c.byMouse:
		s.pick(c.unit)
	case in.Pressed.Has(input.Back):
		s.pick(nil)
	}
}

func (s *Scene) point(in input.Frame) {
	c, p := &s.control, in.Pointer
	if in.Device != input.Mouse && !p.Tap {
		// A hex that the mouse happened to rest on is not one that the keys have chosen.
		if c.byMouse && !in.Pressed.Has(input.Back) {
			c.byMouse = false
			s.pick(c.unit)
		}
		return
	}
	c.byMouse = in.Device == input.Mouse
	at, city := s.hexAt(p.Pos), s.plateAt(p.Pos)
	if in.Device == input.Touch && c.unit != nil && c.unit.NeedsOrders() {
		city = nil // a finger that means the hex below a name plate often lands on the plate
	}
	switch {
	case p.AltTap:
		s.pick(nil)
	case p.Tap && city != nil:
		s.openCity(city)
	case p.Tap && (in.Device == input.Mouse || c.aiming && c.target == at || s.isChoice(at)):
		s.choose(at)
	case p.Tap:
		if s.aim(at); c.objection != nil {
			s.refuse(c.objection, at)
		}
	case !p.Hover || p.Dragging || city != nil && c.unit != nil:
		s.stopAiming()
	case !p.Moved && !c.aiming:
		// A mouse at rest is not asking about the unit that was just selected.
	case city != nil:
		s.aim(city.At)
	default:
		s.aim(at)
	}
}

// isChoice reports whether pressing a hex picks something rather than moves, and so needs no second tap.
func (s *Scene) isChoice(at grid.Cell) bool {
	return s.game.UnitAt(at) != nil || s.control.unit == nil && s.game.CityAt(at) != nil
}

// hexAt returns the hex at a screen position. A unit's head counts as the hex that it stands on.
func (s *Scene) hexAt(screen grid.Vec) grid.Cell {
	p := s.camera.ToWorld(screen)
	ground := view.CellAt(p)
	if s.game.UnitAt(ground) != nil {
		return ground
	}
	for near := range s.chart().Neighbours(ground) {
		if u := s.game.UnitAt(near); u != nil {
			if figure := s.figureProp(u); figure.Frame.Body.Covers(p.Sub(figure.At)) {
				return near
			}
		}
	}
	return ground
}

// choose acts on a hex: it selects or deselects who is there, sends the selected unit, or opens a city.
func (s *Scene) choose(at grid.Cell) {
	selected, there, city := s.control.unit, s.game.UnitAt(at), s.game.CityAt(at)
	switch {
	case there != nil && there != selected:
		s.pick(there)
	case there == nil && selected != nil:
		s.do(frontier.Move{Unit: selected.ID, To: at}, at)
	case city != nil:
		s.pick(nil)
		s.openCity(city)
	case selected != nil:
		s.pick(nil)
	default:
		s.ripple(at, gfx.Cream)
	}
}

// steer takes an arrow: it steps the selected unit, or else moves the cursor. Only the cursor repeats.
func (s *Scene) steer(direction grid.Vec, fresh bool) {
	c := &s.control
	u := c.unit
	if u == nil || c.aiming {
		if next := towards(c.target, direction); s.chart().Contains(next) {
			s.aim(next)
			s.lookAt(next)
		}
		return
	}
	if !fresh {
		return
	}
	switch to := towards(u.At, direction); {
	case u.Left == 0:
		s.refuse(frontier.NoMoves, u.At)
	case s.game.UnitAt(to) != nil:
		s.do(frontier.Swap{Unit: u.ID, With: s.game.UnitAt(to).ID}, to)
	default:
		s.do(frontier.Move{Unit: u.ID, To: to}, to)
	}
	s.lookAt(u.At)
}

// towards returns the neighbour that the arrows or the stick mean. No hex lies straight up or down,
// so those keep to the column; with left or right added they name either diagonal.
func towards(from grid.Cell, direction grid.Vec) grid.Cell {
	const upright = .15
	if math.Abs(direction.X) < upright*math.Abs(direction.Y) {
		return from.Add(grid.Cell{Y: int(math.Copysign(1, direction.Y))})
	}
	return view.Towards(from, direction)
}

// cycle selects the unit after or before the selected one, whether it needs orders or not.
func (s *Scene) cycle(by int) {
	if units := s.game.Units; len(units) > 0 {
		u := units[(slices.Index(units, s.control.unit)+by+2*len(units))%len(units)]
		s.pick(u)
		s.lookAt(u.At)
	}
}

// arrows turns the arrows and the stick into steps. It waits a moment before the first, so that two
// keys pressed nearly together, or a stick on its way out, make one step in the direction meant.
type arrows struct {
	held      int
	direction grid.Vec
}

// next returns this tick's step, if there is one, and whether it is the first of a press.
func (a *arrows) next(in input.Frame) (direction grid.Vec, fresh, ok bool) {
	const settle, delay, every = 4, 18, 6
	if in.Move == (grid.Vec{}) {
		brief := *a
		*a = arrows{}
		return brief.direction, true, brief.held > 0 && brief.held < settle
	}
	if a.held >= settle && in.Device == input.Keyboard && in.Pressed.Step() != (grid.Cell{}) {
		*a = arrows{}
	}
	if a.held++; a.held > settle || in.Move.Len() >= a.direction.Len() {
		a.direction = in.Move
	}
	return a.direction, a.held == settle, a.held == settle || a.held >= delay && a.held%every == 0
}
