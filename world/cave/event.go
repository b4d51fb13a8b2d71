package cave

// Input is the set of buttons held during a tick. The rules find the presses themselves.
type Input uint8

// The buttons.
const (
	Left Input = 1 << iota
	Right
	Down
	Jump
	Swing
)

func (in Input) has(button Input) bool { return in&button != 0 }

// across returns -1 for left, 1 for right, and 0 for neither or both.
func (in Input) across() int { return int(in&Right/Right) - int(in&Left) }

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Jumped    EventKind = iota
	AirJumped           // with the boots, or a wisp
	Landed              // Count is the speed in pixels a second
	Bumped              // his head
	Bounced             // off a mushroom, off a monster struck from above, or by the assist off a hazard
	Swung
	Struck   // a monster, or an ember out of the air
	Slain    // a monster
	Clanged  // off the guardian's armour, or off Cracked rock: then Item is GreatPick
	Chipped  // a vein
	Broke    // one for each tile
	Found    // Count of Item, in a vein, a chest or a gem
	Revealed // a Veil
	Opened   // the gates
	Shut     // the gates
	Shook    // a Crumble ledge
	Crumbled // one for each tile
	Charged  // by a wisp
	Rolled   // a cart set off
	Lit      // a camp, for the first time
	Rested   // by a lamp, which becomes the Checkpoint; Count is the hearts that the Flask restored
	Hurt
	Fainted
	Returned // to the Checkpoint or the door, after fainting
	Entered  // another room
	Exited   // by the cave's mouth; he is put back just inside it
	Warned   // a monster is about to act
	Spat
	Roared
	Slammed  // the guardian hit a wall or the floor
	Defeated // the guardian
	Won      // the Prize was found
)

// Event is something for the player to see or hear.
type Event struct {
	Kind  EventKind
	At    Vec
	Item  Item
	Count int
	// Monster is set if one did it, or had it done to it.
	Monster MonsterKind
}

func (s *Stage) emit(kind EventKind, at Vec) {
	s.events = append(s.events, Event{Kind: kind, At: at})
}

func (s *Stage) emitFor(kind EventKind, m *Monster) {
	s.events = append(s.events, Event{Kind: kind, At: m.Centre(), Monster: m.Kind})
}
