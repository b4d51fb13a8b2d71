package cave

import (
	"errors"
	"slices"
)

// Mode says whether the Cave is played by itself.
type Mode string

// Alone, the boots and the great pick are found in chests. In the Journey they are towns' gifts,
// and those chests hold standIn.
const (
	Alone   Mode = "alone"
	Journey Mode = "journey"

	standIn Item = "star-shard"
)

// The refusals.
var (
	ErrNoCamp = errors.New("the hunter is not at a camp")
	ErrUnlit  = errors.New("that camp has not been lit")
	ErrNoWay  = errors.New("a room by itself has no way to the surface")
)

// Game is a Stage, and all that outlasts its room.
type Game struct {
	Stage
	Rules *Rules
	// Haul holds what has been gathered since the last TakeHaul.
	Haul map[Item]int

	mode Mode
	// from is the room that he came from, or empty if he came by the cage; start is just inside that door.
	from  string
	start Vec
	// done holds the ids of rooms seen, things Done, walls opened, gear made and the guardian beaten.
	done          map[string]bool
	ticks, faints int
	won, assisted bool
}

// New returns a game that starts just inside the cave's mouth.
func New(rules *Rules, mode Mode) (*Game, error) {
	return Restore(rules, Save{Version: saveVersion, Mode: mode, Room: Entrance, From: Outside})
}

// Step plays one tick. The events hold until the next call.
func (g *Game) Step(in Input) []Event {
	if !g.won {
		g.ticks++
		g.assisted = g.assisted || g.Assist
	}
	for _, event := range g.Tick(in) {
		g.record(event)
	}
	door, leaving := g.Leaving()
	switch {
	case g.Hunter.Fainted == 1:
		g.comeRound()
		g.emit(Returned, g.Hunter.Pos)
	case leaving && door.To == Outside:
		g.arrive(g.Room.ID, Outside)
		g.emit(Exited, g.Hunter.Pos)
	case leaving:
		g.pass(door)
	}
	return g.events
}

// record keeps what an event has changed for good.
func (g *Game) record(event Event) {
	switch event.Kind {
	case Fainted:
		g.faints++
	case Defeated:
		g.done[guardianID] = true
	case Found:
		g.gain(event)
		g.remember()
	case Broke, Revealed, Opened, Lit:
		g.remember()
	}
}

const guardianID = "guardian"

func (g *Game) remember() {
	for i := range g.Things {
		if g.Things[i].Done {
			g.done[g.Things[i].ID] = true
		}
	}
	for i, patch := range g.Room.patches {
		if patch.kind != Crumble && patch.kind != Gate && g.patches[i+1] >= open {
			g.done[patch.id] = true
		}
	}
}

func (g *Game) gain(find Event) {
	switch find.Item {
	case Boots:
		g.Abilities.Boots = true
	case GreatPick:
		g.Abilities.GreatPick = true
	case Heart:
		g.maxHearts++
		g.Hunter.Hearts = g.maxHearts
	case Prize:
		g.won = true
		g.emit(Won, find.At)
	default:
		g.Haul[find.Item] += find.Count
	}
}

// load drops the room in play for another, unless it is the same, and notes how the hunter came.
func (g *Game) load(id, from string) {
	if g.Room == nil || g.Room.ID != id {
		g.Room = g.build(id)
	}
	g.from, g.done[id], g.lamp = from, true, 0
	if i := slices.IndexFunc(g.Room.Doors, func(d Door) bool { return d.To == from }); i >= 0 {
		g.start, _ = g.Room.doorstep(g.Room.Doors[i])
	} else {
		g.start = g.Room.things[slices.IndexFunc(g.Room.things, func(t Thing) bool { return t.Kind == Camp })].Pos
	}
	g.furnish()
}

func (g *Game) build(id string) *Room {
	room, err := g.Rules.Load(id)
	if err != nil {
		panic(err) // LoadRules has built every room and followed every door
	}
	return room
}

// Preview returns one of the Rules' rooms as the hunter would find it, without him. It does not change the game.
func (g *Game) Preview(id string) *Stage {
	there := Game{Stage: Stage{Room: g.build(id), Abilities: g.Abilities, Gear: g.Gear}, mode: g.mode, done: g.done}
	there.furnish()
	return &there.Stage
}

// furnish puts everything in the room at its start, less what is done.
func (g *Game) furnish() {
	start := g.footing()
	g.Clock, g.Shots, g.patches = 0, g.Shots[:0], [len(g.patches)]uint8{}
	g.Things, g.Monsters = refill(g.Things, g.Room.things), refill(g.Monsters, g.Room.monsters)
	for i, patch := range g.Room.patches {
		if g.done[patch.id] {
			g.patches[i+1] = open
		}
	}
	for i := range g.Things {
		t := &g.Things[i]
		t.Done = g.done[t.ID]
		switch spec := *t.Spec; {
		case t.Kind == Lever && t.Done:
			g.setGates(open)
		case t.Kind == Cart && (t.To.X-start.X).abs() < (t.From.X-start.X).abs(): // it waits at his end
			spec.From, spec.To = t.To, t.From
			t.Spec, t.Body = &spec, bodyAt(spec.From, t.Size)
		case g.mode == Journey && t.Kind == Chest && (t.Item == Boots || t.Item == GreatPick):
			spec.Item = standIn
			t.Spec = &spec
		}
	}
	if guardian := g.Guardian(); guardian != nil {
		if g.setGates(open); g.done[guardianID] {
			guardian.State, guardian.Health = Beaten, 0
		}
	}
}

// footing returns where he comes round.
func (g *Game) footing() Vec {
	if lamp := g.Checkpoint(); lamp != nil {
		return lamp.Pos
	}
	return g.start
}

// stand puts a rested hunter on his footing, facing into the room. A monster may live by a lamp, so there he is safe until he has moved off.
func (g *Game) stand() {
	h, at := &g.Hunter, g.footing()
	*h = Hunter{Body: bodyAt(at, h.Size), Grounded: true, Hearts: g.maxHearts, held: h.held}
	if h.Facing = (edge(g.Room.bounds.Dx())/2 - at.X).side(); g.lamp > 0 {
		h.Safe, h.dazed = safeTicks, true
	}
}

func (g *Game) arrive(id, from string) {
	g.load(id, from)
	g.stand()
}

// pass carries the hunter through a door at the speed that he had. A room that is new to him restores a heart.
func (g *Game) pass(door Door) {
	left, h := g.Room.Outline, &g.Hunter
	if !g.Seen(door.To) {
		h.Hearts = min(h.Hearts+1, g.maxHearts)
	}
	g.load(door.To, left.ID)
	offset := left.Bounds.Min.Sub(g.Room.Bounds.Min)
	h.Pos = h.Pos.Add(Vec{edge(offset.X), edge(offset.Y)})
	h.Was, h.ride, h.drift = h.Pos, 0, 0
	if left.Outward(door).Y < 0 {
		h.launch(jumpSpeed) // enough to reach the plank across every door in a floor
	}
	g.emit(Entered, h.Pos)
}

// comeRound starts the room again. The guardian goes back only to the start of his phase,
// and at a lamp the monsters that were slain stay so.
func (g *Game) comeRound() {
	phase, before := g.guardianPhase(), slices.Clone(g.Monsters)
	g.furnish()
	for i, m := range before {
		if g.lamp > 0 && m.State == Gone {
			g.Monsters[i] = m
		}
	}
	g.resumeFight(phase)
	g.stand()
}

func (g *Game) guardianPhase() int {
	if guardian := g.Guardian(); guardian != nil && guardian.State != Beaten {
		return guardian.Phase()
	}
	return 0
}

// resumeFight brings a fresh guardian, if there is one, to the start of a phase.
func (g *Game) resumeFight(phase int) {
	if guardian := g.Guardian(); guardian != nil && guardian.State != Beaten {
		guardian.Health -= phase * phaseHealth
	}
}

// SetAssist sets Assist, for a caller that gives its commands through an interface.
func (g *Game) SetAssist(on bool) { g.Assist = on }

// Retry sends the hunter back to the door that he came in by, and starts the room again.
func (g *Game) Retry() {
	g.lamp = 0
	g.comeRound()
}

// Surface puts him just inside the cave's mouth, from anywhere.
func (g *Game) Surface() error {
	if g.Rules.Room(Entrance) == nil {
		return ErrNoWay
	}
	g.arrive(Entrance, Outside)
	return nil
}

// Lower starts a trip at a room's camp, lit or not.
func (g *Game) Lower(room string) error {
	if outline := g.Rules.Room(room); outline == nil || !slices.ContainsFunc(outline.things, func(t Thing) bool { return t.Kind == Camp }) {
		return ErrNoCamp
	}
	g.arrive(room, "")
	return nil
}

// Camps returns the ids of the rooms whose camps are lit.
func (g *Game) Camps() (rooms []string) {
	for i := range g.Rules.Rooms {
		if room := &g.Rules.Rooms[i]; g.count(room, func(t *Thing) bool { return t.Kind == Camp }) > 0 {
			rooms = append(rooms, room.ID)
		}
	}
	return rooms
}

// Ride takes the cage from the camp where he stands to the lit one in another room.
func (g *Game) Ride(room string) error {
	if !g.AtCamp() {
		return ErrNoCamp
	}
	if !slices.Contains(g.Camps(), room) {
		return ErrUnlit
	}
	g.arrive(room, "")
	return nil
}
