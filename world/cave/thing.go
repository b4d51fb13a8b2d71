package cave

import "homeward/world/grid"

// Item is the id of something to find. All but these are the Farm's.
type Item string

// The Cave's own items.
const (
	Boots     Item = "spring-boots"
	GreatPick Item = "great-pick"
	Heart     Item = "heart"
	Prize     Item = "heartstone"
	Gems      Item = "gem"
)

// ThingKind says what a thing is. The zero kind is none.
type ThingKind uint8

// The kinds of thing.
const (
	// Lift goes to and fro for ever. Cart rolls to the far end once it is stood on, and back when it is left.
	Lift ThingKind = iota + 1
	Cart
	// Vein gives its item after VeinHits swings, and Chest and Gem at a touch.
	Vein
	Chest
	Gem
	// Lever opens the room's gates for good, at a touch or a swing.
	Lever
	// Mushroom bounces the hunter, and Wisp gives him one more jump in the air.
	Mushroom
	Wisp
	// Camp restores his hearts, and has a cage that goes to any other camp that he has lit.
	Camp
	Sign
	// Lamp is where he comes round after a faint, once he has stood by it.
	Lamp
)

const thingNames = "- lift cart vein chest gem lever mushroom wisp camp sign lamp"

// UnmarshalText reads a kind as room files name it.
func (k *ThingKind) UnmarshalText(text []byte) error { return readName(k, text, thingNames) }

func (k ThingKind) size() Vec {
	size := [...]Vec{
		Lift: {48, 6}, Cart: {32, 14}, Vein: {16, 16}, Chest: {16, 14}, Gem: {10, 10}, Lever: {12, 16},
		Mushroom: {16, 10}, Wisp: {12, 12}, Camp: {32, 40}, Sign: {14, 16}, Lamp: {8, 16},
	}[k]
	return pixels(size.X, size.Y)
}

const (
	// VeinHits is how many swings a vein takes.
	VeinHits = 3
	// LiftTicks is the time that every lift takes to go and come back.
	LiftTicks = 360

	liftRest            = 36
	cartSpeed, cartPull = Fix(520), Fix(16)
	// A cart rolls on for cartPatience ticks without a rider, who may be jumping over something.
	cartPatience          = 100
	wispTicks, capTicks   = 120, 16
	pickUpRange, nearness = 4 * Pixel, 10 * Pixel
	lampRange             = 6 * TileSide
	// A camp is lit as he passes within campRange on its level, so that the way on need not touch it.
	campRange = 4*TileSide + TileSide/2
)

// Thing is a fixture of a room.
type Thing struct {
	Body
	Kind ThingKind
	// Done marks a vein mined out, a chest opened, a gem taken, a lever pulled or a camp lit.
	Done bool
	// Hits counts the swings at a vein, or is 1 for a lamp that he has rested by. Timer counts down
	// after a vein is struck, a mushroom bounced on, a wisp spent or a cart left.
	Hits, Timer int16
	*Spec
}

// Spec is what does not change about a thing.
type Spec struct {
	// ID names it in saves, as in Map001/gem-3.
	ID    string
	Item  Item
	Count int
	// Needs is the ability without which it should be out of reach.
	Needs Item
	// Text is the id of a sign's lesson. A sign speaks only to one who has what it Needs, and not its Item.
	Text string
	// From and To are the ends of a lift's or a cart's way.
	From, To Vec
}

// Treasure reports whether the thing counts towards a room's treasures.
func (t *Thing) Treasure() bool { return t.Kind == Chest || t.Kind == Gem }

// Near returns the sign or camp that the hunter stands at, or nil.
func (s *Stage) Near() *Thing {
	box := s.Hunter.Box().Grown(nearness)
	var near *Thing
	for i := range s.Things {
		t := &s.Things[i]
		timely := t.Kind == Sign && s.Abilities.Has(t.Needs) && (t.Item == "" || !s.Abilities.Has(t.Item))
		if (t.Kind == Camp || timely && near == nil) && box.Overlaps(t.Box()) {
			near = t
		}
	}
	return near
}

// AtCamp reports whether the hunter stands at a camp.
func (s *Stage) AtCamp() bool {
	near := s.Near()
	return near != nil && near.Kind == Camp
}

// Checkpoint returns the lamp at which he would come round, or nil if that would be the door.
func (s *Stage) Checkpoint() *Thing {
	if s.lamp == 0 {
		return nil
	}
	return &s.Things[s.lamp-1]
}

// By reports whether the hunter stands near a lamp, with clear and firm ground all the way to it.
func (s *Stage) By(lamp *Thing) bool {
	h := &s.Hunter
	if !h.Grounded || h.Pos.Y != lamp.Pos.Y || s.gap(lamp) > lampRange {
		return false
	}
	for x, y := min(h.Pos.X, lamp.Pos.X).tile(), h.Pos.Y.tile(); x <= max(h.Pos.X, lamp.Pos.X).tile(); x++ {
		if floor := s.Tile(grid.Cell{X: x, Y: y}); floor != Rock && floor != Plank || s.Tile(grid.Cell{X: x, Y: y - 1}) != Air {
			return false
		}
	}
	return true
}

func (s *Stage) gap(t *Thing) Fix { return (s.Hunter.Pos.X - t.Pos.X).abs() }

// rest makes the nearest lamp that he is By the Checkpoint. The guardian's fight always starts from his door.
func (s *Stage) rest(index int) {
	lamp, last, h := &s.Things[index], s.Checkpoint(), &s.Hunter
	if lamp == last || !s.By(lamp) || s.Guardian() != nil || last != nil && s.By(last) && s.gap(last) <= s.gap(lamp) {
		return
	}
	event := Event{Kind: Rested, At: lamp.Centre()}
	if s.Gear.Has(Flask) && lamp.Hits == 0 && h.Hearts < s.maxHearts {
		h.Hearts++
		event.Count = 1
	}
	s.lamp, lamp.Hits, s.events = index+1, 1, append(s.events, event)
}

func (s *Stage) moveThings() {
	for i := range s.Things {
		t := &s.Things[i]
		t.Was, t.Timer = t.Pos, max(t.Timer-1, 0)
		switch t.Kind {
		case Lift:
			t.Pos = t.liftAt(s.Clock)
			t.Vel = t.Pos.Sub(t.Was)
		case Cart:
			s.roll(t, s.Hunter.ride == i+1)
		}
	}
}

func (t *Thing) liftAt(clock int) Vec {
	const way = LiftTicks/2 - liftRest
	clock %= LiftTicks
	gone := min(max(clock%(LiftTicks/2)-liftRest, 0), way)
	if clock >= LiftTicks/2 {
		gone = way - gone
	}
	span := t.To.Sub(t.From)
	return t.From.Add(Vec{span.X * Fix(gone) / way, span.Y * Fix(gone) / way})
}

func (s *Stage) roll(cart *Thing, ridden bool) {
	if ridden {
		if cart.Timer == 0 && cart.Pos != cart.To {
			s.emit(Rolled, cart.Pos)
		}
		cart.Timer = cartPatience
	}
	end := cart.From.X
	if cart.Timer > 0 {
		end = cart.To.X
	}
	left, was := end-cart.Pos.X, cart.Vel.X
	// It slows down over the last tile.
	speed := min(cartSpeed, left.abs()/8+cartPull, left.abs())
	if cart.Vel.X = cart.Vel.X.towards(Fix(left.side())*speed, cartPull); cart.Vel.X*Fix(left.side()) > speed {
		cart.Vel.X = Fix(left.side()) * speed
	}
	cart.Pos.X += cart.Vel.X
	// One who has jumped off gathers speed with it, and so comes down on it again.
	if h := &s.Hunter; cart.Timer > 0 && was != 0 && h.drift == was && cart.Vel.X.abs() > was.abs() {
		h.drift = cart.Vel.X
	}
}

func (s *Stage) touchThings() {
	h := &s.Hunter
	box := h.Box()
	wide := box.Grown(pickUpRange)
	for i := range s.Things {
		t := &s.Things[i]
		switch {
		case t.Kind == Lamp:
			s.rest(i)
		case t.Kind == Camp && !t.Done && s.gap(t) <= campRange && (h.Pos.Y-t.Pos.Y).abs() <= TileSide && s.inSight(t):
			s.use(t)
		}
		if !wide.Overlaps(t.Box()) && !s.drawn(t) {
			continue
		}
		switch t.Kind {
		case Gem, Chest, Lever:
			s.use(t)
		case Camp:
			h.Hearts = s.maxHearts
			s.use(t)
		case Mushroom:
			if h.Vel.Y >= 0 && box.Overlaps(t.Box()) {
				t.Timer = capTicks
				s.bounce(mushroomSpeed)
			}
		case Wisp:
			if t.Timer == 0 && !h.AirJump && !h.Grounded {
				t.Timer, h.AirJump = wispTicks, true
				s.emit(Charged, t.Centre())
			}
		}
	}
}

func (s *Stage) strikeThings(reach Box) {
	for i := range s.Things {
		t := &s.Things[i]
		if t.Kind == Lever && reach.Overlaps(t.Box()) && s.inSight(t) {
			s.use(t)
		}
		if t.Kind != Vein || t.Done || t.Timer > 0 || !reach.Overlaps(t.Box()) {
			continue
		}
		t.Hits, t.Timer = min(t.Hits+int16(s.blow()), VeinHits), strikeTicks
		if s.emit(Chipped, t.Centre()); t.Hits == VeinHits {
			s.use(t)
		}
	}
}

// use finishes a thing, unless it is Done already.
func (s *Stage) use(t *Thing) {
	if t.Done {
		return
	}
	t.Done = true
	switch t.Kind {
	case Lever:
		s.setGates(open)
		s.emit(Opened, t.Centre())
	case Camp:
		s.Hunter.Hearts = s.maxHearts
		s.emit(Lit, t.Centre())
	default:
		s.events = append(s.events, Event{Kind: Found, At: t.Centre(), Item: t.Item, Count: t.Count})
	}
}
