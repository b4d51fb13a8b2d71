package frontier

import (
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/world/frontier"
	"homeward/world/grid"
)

func (s *Scene) obey(in input.Frame) {
	c := &s.control
	s.point(in)
	if direction, fresh, ok := c.arrows.next(in); ok {
		s.steer(direction, fresh)
		s.env.Sound.Fallback(sound.Focus)
	}
	if in.Pressed&input.Set(input.Confirm, input.Next, input.Back) != 0 {
		s.env.Sound.Fallback(sound.Click)
	}
	switch back := in.Pressed.Has(input.Back); {
	case in.Pressed.Has(input.Confirm) && c.aiming:
		s.choose(c.target)
	case in.Pressed.Has(input.Confirm):
		s.aim(c.target)
		s.lookAt(c.target)
	case in.Pressed.Has(input.Next):
		s.cycle()
	case back && c.way != frontier.NoLink:
		s.pickPlot(c.plot)
	case back && c.unit != nil && c.aiming && !c.byMouse:
		s.pick(c.unit)
	case back && (c.unit != nil || c.onPlot):
		s.pick(nil)
	case back:
		s.pause()
	}
}

func (s *Scene) point(in input.Frame) {
	c, p := &s.control, in.Pointer
	if in.Device != input.Mouse && !p.Tap {
		// A hex that the mouse happened to rest on is not one that the keys have chosen.
		if c.byMouse && !in.Pressed.Has(input.Back) {
			c.byMouse = false
			s.stopAiming()
		}
		return
	}
	c.byMouse = in.Device == input.Mouse
	at := s.hexAt(p.Pos)
	var city *frontier.City
	// A hex that an order could be aimed at counts for more than a name plate over it.
	if named, ok := s.plateAt(p.Pos); ok && c.way == frontier.NoLink && !c.reach[at] {
		at, city = named, s.ownCity(named)
	}
	switch {
	case p.AltTap:
		s.env.Sound.Fallback(sound.Close)
		s.pick(nil)
	case p.Tap && city != nil:
		s.openCity(city)
	case p.Tap && (in.Device == input.Mouse || c.aiming && c.target == at || s.isChoice(at)):
		s.choose(at)
	case p.Tap:
		s.env.Sound.Fallback(sound.Focus)
		if s.aim(at); c.intent.objection != nil {
			s.refuse(c.intent.objection, at)
		}
	case !p.Hover || p.Dragging:
		s.stopAiming()
	case !p.Moved && !c.aiming:
		// A mouse at rest is not asking about the unit that was just selected.
	default:
		s.aim(at)
	}
}

// isChoice reports whether pressing a hex picks something rather than gives an order, and so needs no second tap.
func (s *Scene) isChoice(at grid.Cell) bool {
	return s.control.way == frontier.NoLink && (s.control.unit == nil || s.ownUnit(at) != nil)
}

// hexAt returns the hex at a screen position. A unit's head counts as the hex that it stands on,
// unless the selected unit could go to the hex behind it. So does a landmark's top, while no unit is selected.
func (s *Scene) hexAt(screen grid.Vec) grid.Cell {
	p := s.camera.ToWorld(screen)
	ground := view.CellAt(p)
	if s.viewer.UnitAt(ground) != nil || s.control.way != frontier.NoLink || s.control.reach[ground] {
		return ground
	}
	for near := range s.chart().Neighbours(ground) {
		if u := s.viewer.UnitAt(near); u != nil {
			if pose := s.poseOf(u); pose.covers(p) {
				return near
			}
		}
		if s.control.unit == nil && !s.chart().At(ground).Landmark && s.landmarkCovers(near, p) {
			return near
		}
	}
	return ground
}

// landmarkCovers reports whether a host's picture on a hex covers a point of the world.
func (s *Scene) landmarkCovers(at grid.Cell, p grid.Vec) bool {
	if !s.chart().At(at).Known() {
		return false
	}
	clip, ok := s.host.Landmark(at)
	return ok && clip.At(0, 0).Body.Covers(p.Sub(view.Centre(at)))
}

// choose acts on a hex. It gives the order that is being aimed, or else selects, in turn, what is
// there: the unit, then the city or the land.
func (s *Scene) choose(at grid.Cell) {
	c, there, city := &s.control, s.ownUnit(at), s.ownCity(at)
	s.env.Sound.Fallback(sound.Click)
	switch {
	case !s.isChoice(at) && s.visits(at) && frontier.Distance(c.unit.At, at) == 1 && s.host.Open(at):
		s.pick(nil)
	case !s.isChoice(at):
		s.aim(at)
		s.carryOut()
	case there != nil && there != c.unit:
		s.pick(there)
		c.pressed = true
		s.env.Sound.Play(sound.Select)
	case s.host.Open(at):
		s.pick(nil)
	case city != nil:
		s.pick(nil)
		s.openCity(city)
	case !s.chart().At(at).Known() || c.onPlot && c.plot == at:
		s.pick(nil)
		s.ripple(at, gfx.Cream)
	default:
		s.pickPlot(at)
		c.pressed = true
	}
}

// steer takes an arrow: it steps the selected unit, or else moves the cursor. Only the cursor repeats.
func (s *Scene) steer(direction grid.Vec, fresh bool) {
	c := &s.control
	u := c.unit
	if u == nil || c.aiming {
		if next := towards(c.target, direction); s.chart().Contains(next) {
			s.aim(next)
			s.camera.Reveal(view.Centre(next), s.clearing())
		}
		return
	}
	if !fresh {
		return
	}
	to := towards(u.At, direction)
	switch _, foreign := s.foreignerAt(to); {
	case u.Left == 0:
		s.refuse(frontier.NoMoves, u.At)
	case foreign:
		s.aim(to) // no fight starts before its forecast has been seen
	case s.ownUnit(to) != nil:
		s.do(frontier.Swap{Unit: u.ID, With: s.ownUnit(to).ID}, to)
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

// cycle selects the unit after the selected one, whether it needs orders or not.
func (s *Scene) cycle() {
	if units := s.viewer.Units; len(units) > 0 {
		u := units[(slices.Index(units, s.control.unit)+1)%len(units)]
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
