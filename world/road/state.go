package road

// TicksPerSecond is the rate at which Game.Tick is meant to be called.
const TicksPerSecond = 60

// WalkTicks is how long the hunter takes to cross a cell.
const WalkTicks = 12

const (
	workTicks  = 15 // a slide, or handling an item
	clearTicks = 30
	prowlTicks = 24 // a wolf's step, which is only for show

	// A beat is measured in strides, so that every speed is a whole number of them a tick.
	beatStrides = 2100
	steadySpeed = 5
	briskSpeed  = 7
	gallopSpeed = 70
)

// Pace is the player's setting for the horse's speed.
type Pace uint8

// The paces.
const (
	Steady  Pace = iota // 7 s a tile
	Brisk               // 5 s a tile
	Relaxed             // 7 s a tile, and the horse waits rather than walk into a break or a wolf
)

func (p Pace) speed() int {
	if p == Brisk {
		return briskSpeed
	}
	return steadySpeed
}

// BeatTicks returns how long the horse takes over a tile.
func (p Pace) BeatTicks() int { return beatStrides / p.speed() }

func (a Action) ticks() int {
	switch a {
	case Walk:
		return WalkTicks
	case Clear:
		return clearTicks
	default:
		return workTicks
	}
}

// state is a Position in time. It changes only by apply and advance, so a list of inputs
// reproduces it exactly: that list is both the rewind history and the save.
type state struct {
	pos    Position
	tick   int
	beats  int
	moves  int
	ending Ending

	speed  int // strides a tick; 0 while the horse waits
	toBeat int // strides
	eating int // strides until the horse has finished its carrots
	entry  Dir // the gate the horse came in by
	setOut bool

	job    Move // the hunter's present step or action; a Feed's Cell is filled in
	busy   int  // ticks left of it
	from   spot
	facing Dir

	wolvesFrom [MaxWolves]spot
	prowling   int // ticks left of the wolves' step
}

// input starts a move from where the hunter stands or, if the move is Idle, sets the horse's speed.
type input struct {
	move  Move
	speed int
}

func newState(p Position) state {
	entry, _ := p.tiles[p.horse.at].Ground().Through(p.horse.heading)
	return state{pos: p, toBeat: beatStrides, entry: entry, from: p.hunter, facing: South}
}

// apply takes a legal input, appending what happens to events.
func (s *state) apply(in input, events []Event) []Event {
	m := in.move
	if m.Action == Idle {
		s.speed = in.speed
		return events
	}
	m.Cell = s.pos.target(m).cell()
	event := Event{Cell: m.Cell, Thing: s.pos.At(m.Cell).Thing()}
	s.job, s.busy, s.from = m, m.Action.ticks(), s.pos.hunter
	if d, ok := Toward(s.from.cell(), m.Cell); ok {
		s.facing = d
	}
	s.pos.Apply(m)
	switch m.Action {
	case Slide:
		s.facing = m.Dir
		event.Kind, event.Cell = Slid, s.pos.Hunter()
	case Take:
		event.Kind = Took
	case Clear:
		event.Kind = Cleared
	case Feed:
		s.eating += beatStrides
		event.Kind = Fed
	case Toss:
		event.Kind = Tossed
	case Idle, Walk:
		return append(events, Event{Kind: Stepped, Cell: m.Cell})
	}
	s.moves++
	return append(events, event)
}

// still reports whether a tick would change nothing. Such ticks are not counted.
func (s *state) still() bool {
	return s.busy == 0 && s.prowling == 0 && (s.speed == 0 || s.over())
}

func (s *state) over() bool { return s.ending.Fate != Underway }

// slideLeft returns the ticks until a tile in motion comes to rest. A beat waits for that.
func (s *state) slideLeft() int {
	if s.job.Action == Slide {
		return s.busy
	}
	return 0
}

// advance plays one tick, appending what happens to events.
func (s *state) advance(events []Event) []Event {
	s.tick++
	s.prowling = max(s.prowling-1, 0)
	if s.busy = max(s.busy-1, 0); s.busy == 0 {
		s.job, s.from = Move{}, s.pos.hunter
	}
	if s.speed == 0 || s.over() {
		return events
	}
	strides := min(s.speed, s.toBeat)
	s.toBeat -= strides
	s.eating = max(s.eating-strides, 0)
	if s.toBeat > 0 || s.slideLeft() > 0 {
		return events
	}
	return s.beat(events)
}

func (s *state) beat(events []Event) []Event {
	before := s.pos
	fate := s.pos.Beat()
	s.beats++
	if s.pos.horse.at != before.horse.at {
		s.entry, s.setOut = before.horse.heading.Opposite(), true
		events = append(events, Event{Kind: HorseEntered, Cell: s.pos.horse.at.cell()})
	}
	if s.pos.shod != before.shod {
		events = append(events, Event{Kind: Collected, Cell: s.pos.horse.at.cell(), Thing: Horseshoe})
	}
	for i, w := range s.pos.wolves[:s.pos.pack] {
		if s.wolvesFrom[i] = before.wolves[i].at; w.at != s.wolvesFrom[i] {
			s.prowling = prowlTicks
			events = append(events, Event{Kind: WolfStepped, Cell: w.at.cell()})
		}
	}
	if fate == Underway || s.pos.horse.at != before.horse.at || before.halts > 0 {
		s.toBeat = beatStrides // otherwise the horse stays at the edge it could not cross
	}
	if fate != Underway {
		s.ending = s.pos.ending(fate)
		events = append(events, Event{Kind: Ended, Cell: s.ending.Cell, Fate: fate})
	}
	return events
}

// ticksToBeat returns the time until the next beat at some speed.
func (s *state) ticksToBeat(speed int) int {
	return max((s.toBeat+speed-1)/speed, s.slideLeft(), 1)
}
