package cave

import "homeward/world/grid"

// MonsterKind says what a monster is. The zero kind is none.
type MonsterKind uint8

// The kinds of monster.
const (
	// Beetle walks up and down its ledge.
	Beetle MonsterKind = iota + 1
	// Bat wakes when the hunter is near, and finds its way to him round walls.
	Bat
	// Toad crouches, and leaps at him.
	Toad
	// Salamander spits embers along its row.
	Salamander
	Guardian
)

// UnmarshalText reads a kind as room files name it.
func (k *MonsterKind) UnmarshalText(text []byte) error {
	return readName(k, text, "- beetle bat toad salamander guardian")
}

// State is what a monster is doing.
type State uint8

// The states. Those from Roaring on are the guardian's alone.
const (
	Idle State = iota
	Asleep
	Moving
	// Warning comes before every attack.
	Warning
	Attacking
	Leaping
	Stunned
	Gone
	Roaring
	Crouching
	Digging
	Tunnelling
	Rumbling
	Erupting
	Beaten
)

// Monster is a creature of a room. It moves through the same collision as the hunter.
type Monster struct {
	Body
	Kind  MonsterKind
	State State
	// Facing is -1 or 1. Timer counts the ticks spent in State, and Flash counts down after a hit.
	Facing, Timer, Health, Flash int

	grounded bool
	// home is where it started, and heading where a bat is flying to.
	home, heading Vec
	// move is the guardian's place in his pattern, and spent the health at which he shakes off a daze.
	move, spent int
}

const (
	stunTicks, warnTicks = 26, 30
	beetleSpeed          = Fix(140)
	batSpeed, batGrip    = Fix(270), Fix(30)
	// A bat wakes when the way to the hunter is at most batWakes cells long, and gives up past batTires.
	batWakes, batTires        = 7, 16
	toadSight, toadRest       = 7 * TileSide, 40
	toadLeap, toadSpeed       = Fix(1150), Fix(430)
	spitSight, spitRest       = 13 * TileSide, 70
	emberSpeed, recoil, shove = Fix(420), Fix(24), Fix(520)
)

func newMonster(kind MonsterKind, c grid.Cell) Monster {
	m := [...]Monster{
		Beetle:     {Body: Body{Size: pixels(14, 10)}, Health: 2, State: Moving},
		Bat:        {Body: Body{Size: pixels(12, 10)}, Health: 1, State: Asleep},
		Toad:       {Body: Body{Size: pixels(14, 12)}, Health: 2},
		Salamander: {Body: Body{Size: pixels(20, 12)}, Health: 3},
		Guardian:   {Body: Body{Size: pixels(60, 44)}, Health: GuardianHealth, State: Asleep},
	}[kind]
	if m.home = Foot(c); kind == Bat {
		m.home.Y -= TileSide - m.Size.Y
	}
	m.Kind, m.Facing, m.Pos, m.Was = kind, -1, m.home, m.home
	return m
}

func (m *Monster) become(state State) { m.State, m.Timer = state, 0 }

func (m *Monster) face(at Vec) { m.Facing = (at.X - m.Pos.X).side() }

// Tangible reports whether the pick can meet the monster.
func (m *Monster) Tangible() bool {
	return m.State != Gone && m.State != Beaten && m.State != Tunnelling && m.State != Rumbling
}

// target returns the box in which the pick meets it.
func (m *Monster) target() Box {
	if m.Kind == Guardian && m.State == Stunned {
		return m.Box().Grown(sprawl)
	}
	return m.Box()
}

func (m *Monster) harmful() bool {
	return m.Tangible() && m.State != Stunned && m.State != Asleep && m.State != Roaring && m.State != Digging
}

func (s *Stage) moveMonsters() {
	for i := range s.Monsters {
		m := &s.Monsters[i]
		m.Was = m.Pos
		m.Timer++
		countDown(&m.Flash)
		switch {
		case m.State == Gone:
		case m.Kind == Guardian:
			s.guard(m)
		case m.Kind == Bat:
			s.fly(m)
		default:
			s.crawl(m)
		}
	}
}

// drop moves a monster under gravity, and reports whether it ran into a wall.
func (s *Stage) drop(m *Monster, throughPlanks bool) (walled bool) {
	walled = s.slide(&m.Body, m.Vel.X)
	m.Vel.Y = min(m.Vel.Y+riseGravity, topFall)
	stopped := s.fall(&m.Body, m.Vel.Y, throughPlanks)
	if m.grounded = stopped && m.Vel.Y > 0; stopped {
		m.Vel.Y = 0
	}
	return walled
}

// crawl plays a tick of a monster that cannot fly.
func (s *Stage) crawl(m *Monster) {
	walled := s.drop(m, false)
	switch {
	case s.Perilous(m.Box()) || !m.Centre().Cell().In(s.Room.bounds):
		s.slay(m)
	case m.State == Stunned:
		if m.Vel.X = m.Vel.X.towards(0, recoil); m.Timer >= stunTicks && m.grounded {
			m.become(newMonster(m.Kind, grid.Cell{}).State)
		}
	case m.Kind == Beetle:
		if m.grounded && (walled || !s.footingAhead(m)) {
			m.Facing = -m.Facing
		}
		m.Vel.X = Fix(m.Facing) * beetleSpeed
	case m.Kind == Toad:
		s.hop(m)
	default:
		s.spit(m)
	}
}

func (s *Stage) footingAhead(m *Monster) bool {
	below := m.Pos.Add(Vec{X: Fix(m.Facing) * (m.Size.X/2 + Pixel)}).Cell()
	ahead, floor := below.Sub(grid.Cell{Y: 1}), s.Tile(below)
	return (floor.Solid() || floor == Plank) && s.Tile(ahead) != Spikes && ahead.In(s.Room.bounds.Inset(1))
}

// warnIf turns a rested monster to the hunter and begins its Warning, if he is within a range.
func (s *Stage) warnIf(m *Monster, rest int, sight Vec) {
	if gap := s.Hunter.Pos.Sub(m.Pos); m.Timer >= rest && gap.X.abs() < sight.X && gap.Y.abs() < sight.Y {
		m.face(s.Hunter.Pos)
		m.become(Warning)
		s.emitFor(Warned, m)
	}
}

func (s *Stage) hop(m *Monster) {
	switch {
	case m.State == Idle:
		s.warnIf(m, toadRest, Vec{toadSight, 3 * TileSide})
	case m.State == Warning && m.Timer >= warnTicks:
		m.become(Leaping)
		m.Vel = Vec{Fix(m.Facing) * toadSpeed, -toadLeap}
	case m.State == Leaping && m.grounded:
		m.become(Idle)
		m.Vel.X = 0
	}
}

func (s *Stage) spit(m *Monster) {
	switch {
	case m.State == Idle:
		s.warnIf(m, spitRest, Vec{spitSight, 5 * TileSide / 2})
	case m.State == Warning && m.Timer >= warnTicks:
		m.become(Attacking)
		s.shoot(Ember, m.Pos.Add(pixels(Fix(m.Facing)*6, -3)), Fix(m.Facing)*emberSpeed, 0)
		s.emitFor(Spat, m)
	case m.State == Attacking && m.Timer >= warnTicks/2:
		m.become(Idle)
	}
}

func (s *Stage) fly(m *Monster) {
	const glance = 8 // ticks between searches
	switch m.State {
	case Asleep:
		if m.Timer%glance == 0 && s.head(m, s.Hunter.Centre(), batWakes) {
			m.become(Warning)
			s.emitFor(Warned, m)
		}
	case Warning:
		if m.Timer >= warnTicks {
			m.become(Moving)
		}
	default:
		if m.Timer%glance == 1 && !s.head(m, s.Hunter.Centre(), batTires) {
			roost := m.home.Sub(Vec{Y: m.Size.Y / 2})
			if s.head(m, roost, s.Room.bounds.Dx()*s.Room.bounds.Dy()); (Box{roost, roost}).Grown(2 * Pixel).Overlaps(Box{m.Centre(), m.Centre()}) {
				m.Pos, m.Vel = m.home, Vec{}
				m.become(Asleep)
				return
			}
		}
		gap := m.heading.Sub(m.Centre())
		m.Vel.X = m.Vel.X.towards(Fix(0).towards(gap.X/4, batSpeed), batGrip)
		m.Vel.Y = m.Vel.Y.towards(Fix(0).towards(gap.Y/4, batSpeed), batGrip)
		m.face(m.heading)
		s.slide(&m.Body, m.Vel.X)
		s.fall(&m.Body, m.Vel.Y, true)
	}
}

// head points a bat at the next cell of the way to a goal, if there is one of at most so many cells.
func (s *Stage) head(m *Monster, goal Vec, cells int) bool {
	room, from, to := s.Room, m.Centre().Cell(), goal.Cell()
	if room.Map.Moves().Distance(from, to) > cells {
		return false
	}
	s.airWays()
	var found bool
	if room.path, _, found = room.Map.Path(room.path, from, to); !found || len(room.path) > cells {
		return false
	}
	if m.heading = goal; len(room.path) > 1 {
		m.heading = middle(room.path[0])
	}
	return true
}

// blow returns the health that a swing takes.
func (s *Stage) blow() int {
	blow := 1
	if s.Abilities.GreatPick {
		blow++
	}
	if s.Gear.Has(Edge) {
		blow++
	}
	return blow
}

func (s *Stage) strikeMonster(m *Monster) {
	m.Health, m.Flash = max(m.Health-s.blow(), 0), strikeTicks
	if s.emitFor(Struck, m); m.Health == 0 {
		s.slay(m)
		return
	}
	m.become(Stunned)
	m.Vel = Vec{Fix((m.Pos.X - s.Hunter.Pos.X).side()) * shove, -shove}
}

func (s *Stage) slay(m *Monster) {
	m.become(Gone)
	s.emitFor(Slain, m)
}
