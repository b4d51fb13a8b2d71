package cave

import (
	"image"
	"slices"

	"homeward/world/grid"
)

// Abilities are what the hunter can do beyond running, jumping and swinging.
type Abilities struct {
	// Boots give a second jump in the air, and GreatPick breaks Cracked rock.
	Boots, GreatPick bool
}

// Has reports whether an item that gives an ability is in hand. Anyone has the empty item.
func (a Abilities) Has(item Item) bool {
	return item == "" || item == Boots && a.Boots || item == GreatPick && a.GreatPick
}

// AssistPace is the percentage of ticks on which to call Step while the assist slows time.
const AssistPace = 70

const (
	maxPatches = 32
	// A Crumble ledge shakes and then stays away for so many ticks.
	shakeTicks, goneTicks = 30, 150
	// open is the state of a patch that has turned to Air.
	open = shakeTicks + 1
)

// Stage is a room in play.
type Stage struct {
	Room     *Room
	Hunter   Hunter
	Things   []Thing
	Monsters []Monster
	Shots    []Shot
	// Clock counts the ticks since the room was entered.
	Clock int

	// Abilities and Assist may be set at any time. With Assist, nothing does damage.
	Abilities Abilities
	Assist    bool
	// Gear is what has been made at camps.
	Gear Gear

	// lamp numbers the lamp that he last stood by among the Things, from 1.
	lamp int
	// patches holds 0 for each whole patch. A Crumble ledge counts up from there, through open.
	patches   [maxPatches + 1]uint8
	maxHearts int
	events    []Event
}

// CopyTo makes another stage the same as s, using the memory that it has. They share the Room,
// and so serve one goroutine at a time.
func (s *Stage) CopyTo(to *Stage) {
	old := *to
	*to = *s
	to.Things, to.Monsters, to.Shots, to.events = refill(old.Things, s.Things), refill(old.Monsters, s.Monsters), refill(old.Shots, s.Shots), old.events
}

func refill[T any](buf, with []T) []T { return append(buf[:0], with...) }

// Tick plays one tick within the room. The events hold until the next call.
// Game.Step adds doors, coming round after a faint, and the record of what was found.
func (s *Stage) Tick(in Input) []Event {
	s.events = s.events[:0]
	s.Clock++
	s.ageLedges()
	s.moveThings()
	s.moveHunter(in)
	s.moveMonsters()
	s.moveShots()
	if s.Hunter.Fainted == 0 {
		s.swing(in)
		s.touchThings()
		s.touchTiles()
		s.touchFoes()
	}
	s.Hunter.held = in
	return s.events
}

// MaxHearts returns how many hearts the hunter has when he is well.
func (s *Stage) MaxHearts() int { return s.maxHearts }

// Tile returns what a cell is made of now. Off the room that is Rock, except beyond a door.
func (s *Stage) Tile(c grid.Cell) Kind {
	if !c.In(s.Room.bounds) {
		if _, door := s.Room.doorNear(c); door {
			return Air
		}
		return Rock
	}
	tile := s.Room.Map.At(c)
	if s.patches[tile.patch] >= open {
		return Air
	}
	return tile.Kind
}

// airWays makes the room's map passable just where this stage has opened a patch.
// Copies of a stage share the map, so each calls this before it searches.
func (s *Stage) airWays() {
	m := s.Room.Map
	for i := range s.Room.patches {
		cells, gone := s.Room.patches[i].cells, s.patches[i+1] >= open
		if m.At(cells[0]).gone == gone {
			continue
		}
		for _, c := range cells {
			tile := m.At(c)
			tile.gone = gone
			m.Set(c, tile)
		}
	}
}

// Shaking reports whether a cell is a Crumble ledge that is about to give way.
func (s *Stage) Shaking(c grid.Cell) bool {
	state := s.patches[s.Room.Map.At(c).patch]
	return state > 0 && state < open
}

// Ways returns a bit for each open gate, and for each broken wall among some cells, so that a search
// can tell states apart.
func (s *Stage) Ways(among image.Rectangle) (bits uint32) {
	for i := range s.Room.patches {
		patch := &s.Room.patches[i]
		if s.patches[i+1] >= open && (patch.kind == Gate || (patch.kind == Rubble || patch.kind == Cracked) && patch.bounds.Overlaps(among)) {
			bits |= 1 << i
		}
	}
	return bits
}

// Leaving returns the door that the hunter has gone through, once his middle is off the room.
func (s *Stage) Leaving() (door Door, ok bool) {
	if c := s.Hunter.Centre().Cell(); !c.In(s.Room.bounds) && s.Hunter.Fainted == 0 {
		return s.Room.doorNear(c)
	}
	return door, false
}

func (s *Stage) ageLedges() {
	for i := range s.Room.patches {
		patch, state := &s.Room.patches[i], &s.patches[i+1]
		switch {
		case patch.kind != Crumble || *state == 0:
		case *state == shakeTicks:
			s.openPatch(uint8(i+1), Crumbled)
		case *state < open+goneTicks:
			*state++
		case !s.occupied(patch.cells):
			*state = 0
		}
	}
}

// occupied reports whether any body is in one of the cells.
func (s *Stage) occupied(cells []grid.Cell) bool {
	in := func(b Body) bool {
		area := b.Box().Cells()
		return slices.ContainsFunc(cells, func(c grid.Cell) bool { return c.In(area) })
	}
	return in(s.Hunter.Body) || slices.ContainsFunc(s.Monsters, func(m Monster) bool { return m.State != Gone && in(m.Body) })
}

// openPatch turns a patch to Air, with an event for each of its cells.
func (s *Stage) openPatch(number uint8, each EventKind) {
	s.patches[number] = open
	for _, c := range s.Room.patches[number-1].cells {
		s.emit(each, middle(c))
	}
}

// setGates gives every gate a state: open, or 0 for shut.
func (s *Stage) setGates(state uint8) {
	for i, patch := range s.Room.patches {
		if patch.kind == Gate {
			s.patches[i+1] = state
		}
	}
}
