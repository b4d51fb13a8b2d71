package cave

import "homeward/world/grid"

const (
	// GuardianHealth is how many blows the guardian takes: a third of them in each phase.
	GuardianHealth = 3 * phaseHealth
	phaseHealth    = 6
	// He can be hurt only while he is dazed, which lasts dazeTicks or dazeBlows.
	dazeTicks, dazeBlows = 140, 3

	// The pick meets him this far outside his box while he is dazed: he sprawls, and is drawn larger than the part that hurts.
	sprawl = 14 * Pixel

	wakeRange            = 11 * TileSide
	roarTicks, digTicks  = 80, 36
	rumbleTicks          = 40
	leapSpeed, leapTicks = Fix(1700), 55
	eruptSpeed           = Fix(1400)
	waveSpeed            = Fix(560)
	tunnelSpeed          = Fix(620)
)

// temper is how the guardian fights in a phase.
type temper struct {
	// pattern lists the states that begin his attacks, in order: a charge, a leap or a dig.
	pattern     [3]State
	rest, warn  int
	chargeSpeed Fix
	// stones is how many fall on each side of the hunter, and one on him, when he is dazed; -1 is none.
	stones int
}

func (m *Monster) temper() temper {
	return [...]temper{
		{[...]State{Warning, Crouching, Warning}, 50, 48, 760, -1},
		{[...]State{Digging, Crouching, Warning}, 40, 40, 860, 1},
		{[...]State{Crouching, Crouching, Digging}, 26, 32, 980, 2},
	}[m.Phase()]
}

// Phase returns how far the guardian's fight has come, from 0 to 2.
func (m *Monster) Phase() int { return min((GuardianHealth-m.Health)/phaseHealth, 2) }

// Guardian returns the guardian, if this is his room.
func (s *Stage) Guardian() *Monster {
	for i := range s.Monsters {
		if s.Monsters[i].Kind == Guardian {
			return &s.Monsters[i]
		}
	}
	return nil
}

// guard plays a tick of the guardian.
func (s *Stage) guard(m *Monster) {
	walled, t := s.drop(m, true), m.temper()
	switch m.State {
	case Asleep:
		if (s.Hunter.Pos.X - m.Pos.X).abs() < wakeRange {
			s.setGates(0)
			s.emit(Shut, s.Hunter.Pos)
			s.roar(m)
		}
	case Roaring:
		m.after(roarTicks, Idle)
	case Idle:
		m.face(s.Hunter.Pos)
		if m.after(t.rest, t.pattern[m.move%len(t.pattern)]) {
			m.move++
			s.emitFor(Warned, m)
		}
	case Warning:
		if m.after(t.warn, Attacking) {
			m.Vel.X = Fix(m.Facing) * t.chargeSpeed
		}
	case Attacking:
		if walled {
			s.daze(m)
		}
	case Stunned:
		if m.Timer >= dazeTicks {
			m.shakeOff()
		}
	case Crouching, Leaping:
		s.leap(m, t)
	case Digging, Tunnelling, Rumbling, Erupting:
		s.burrow(m)
	}
}

// after moves on to the next state once this one has lasted so long, and reports whether it did.
func (m *Monster) after(ticks int, next State) bool {
	due := m.Timer >= ticks
	if due {
		m.become(next)
	}
	return due
}

// shakeOff ends a daze with half a roar, which leaves the hunter time to step away.
func (m *Monster) shakeOff() { m.State, m.Timer = Roaring, roarTicks/2 }

func (s *Stage) roar(m *Monster) {
	m.face(s.Hunter.Pos)
	m.become(Roaring)
	m.move = 0
	s.emitFor(Roared, m)
}

// leapAcross returns the speed that takes a leap to the hunter, or as near as the guardian can.
func (s *Stage) leapAcross(m *Monster) Fix {
	return Fix(0).towards((s.Hunter.Pos.X-m.Pos.X)/leapTicks, m.temper().chargeSpeed)
}

// Threat returns the place on the floor where the guardian's attack will end, if one is coming or under way.
// It follows the hunter until a leap has begun.
func (s *Stage) Threat(m *Monster) (end Vec, ok bool) {
	var way Fix
	switch m.State {
	case Warning, Attacking:
		way = Fix(m.Facing) * edge(s.Room.bounds.Dx())
	case Crouching:
		way = s.leapAcross(m) * leapTicks
	case Leaping:
		way = m.Vel.X * Fix(max(0, leapTicks-m.Timer))
	case Rumbling, Erupting:
	default:
		return end, false
	}
	body := bodyAt(Vec{m.Pos.X, m.home.Y}, m.Size)
	s.slide(&body, way)
	return body.Pos, true
}

// DazeLeft returns the share of the guardian's daze that is still to come, or 0 if he is not dazed.
func (m *Monster) DazeLeft() float64 {
	if m.State != Stunned {
		return 0
	}
	return 1 - float64(m.Timer)/dazeTicks
}

func (s *Stage) leap(m *Monster, t temper) {
	switch {
	case m.State == Crouching && m.after(t.warn, Leaping):
		m.face(s.Hunter.Pos)
		m.Vel = Vec{s.leapAcross(m), -leapSpeed}
	case m.State == Leaping && m.grounded:
		m.become(Idle)
		m.Vel.X = 0
		s.shoot(Wave, m.Pos, -waveSpeed, 0)
		s.shoot(Wave, m.Pos, waveSpeed, 0)
		s.emit(Slammed, m.Pos)
	}
}

func (s *Stage) burrow(m *Monster) {
	const least, most = 30, 150 // ticks of tunnelling
	switch m.State {
	case Digging:
		m.after(digTicks, Tunnelling)
	case Tunnelling:
		m.face(s.Hunter.Pos)
		m.Vel.X = Fix(0).towards(s.Hunter.Pos.X-m.Pos.X, tunnelSpeed)
		if m.Vel.X.abs() < tunnelSpeed && m.after(least, Rumbling) || m.after(most, Rumbling) {
			m.Vel.X = 0
			s.emitFor(Warned, m)
		}
	case Rumbling:
		if m.after(rumbleTicks, Erupting) {
			m.Vel.Y = -eruptSpeed
		}
	default:
		if m.grounded {
			s.daze(m)
		}
	}
}

// daze ends a charge or an eruption, and shakes stones from the roof.
func (s *Stage) daze(m *Monster) {
	const apart, warning, stagger = 4, 40, 14
	m.become(Stunned)
	m.Vel.X, m.spent = 0, max(m.Health-dazeBlows, (m.Health-1)/phaseHealth*phaseHealth)
	s.emit(Slammed, m.Pos)
	stones, under := m.temper().stones, s.Hunter.Centre().Cell()
	for i := -stones; i <= stones; i++ {
		c := under.Add(grid.Cell{X: i * apart})
		if !c.In(s.Room.bounds) || s.Tile(c).Solid() {
			continue
		}
		for c.Y > 0 && !s.Tile(c.Sub(grid.Cell{Y: 1})).Solid() {
			c.Y--
		}
		s.shoot(Stone, Foot(c).Sub(pixels(0, 4)), 0, warning+stagger*max(i, -i))
	}
}

func (s *Stage) strikeGuardian(m *Monster) {
	if m.State != Stunned {
		s.clang(m.Centre(), "")
		return
	}
	phase := m.Phase()
	m.Health, m.Flash = m.Health-1, strikeTicks
	s.emitFor(Struck, m)
	switch {
	case m.Health == 0:
		m.become(Beaten)
		s.Shots = s.Shots[:0]
		s.setGates(open)
		s.emitFor(Defeated, m)
		s.emitFor(Opened, m)
	case m.Phase() != phase:
		s.roar(m)
	case m.Health == m.spent:
		m.shakeOff()
	}
}
