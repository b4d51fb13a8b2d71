// Package monkey plays the whole game at random through its devices, and says when something breaks.
//
// One input is one of these: a key, button or finger going down, with the move to its place and its
// later release; one movement of the mouse, of the fingers or of a stick; a turn of the wheel; a typed
// character; or one thing that the system does, such as a resize. Ticks in which nothing new happens
// count for nothing.
package monkey

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"homeward/assets"
	"homeward/game"
	"homeward/game/input"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/scenes/saves"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world"
)

// Troop sets monkeys on the game. It is safe for concurrent use.
type Troop struct {
	// Inputs is how many each seed sends.
	Inputs int
	// Draw, if set, takes the place of merely collecting a frame's picture.
	Draw func(*game.Game)

	starts []start
	saves  saves.Catalogue
}

// NewTroop returns a troop that sends so many inputs for each seed.
func NewTroop(inputs int) *Troop {
	return &Troop{Inputs: inputs, starts: starts(), saves: saves.Kinds(assets.Files)}
}

// Starts returns the number of places to start from. So many seeds in a row take each once.
func (t *Troop) Starts() int { return len(t.starts) }

// monkey is one seed's run.
type monkey struct {
	*Troop
	*pilot.Pilot
	luck   *world.Rand
	start  start
	medium store.Memory
	port   port.Port
	hands  hands
	mood   mood
	tally  Tally
	sent   int
	// presses counts them by widget, and checked holds the stored files that are known to be sound.
	presses map[string]int
	checked store.Memory
}

// Play sends one seed's inputs, and returns what they reached and the first fault.
func (t *Troop) Play(seed uint64) (Tally, error) {
	return t.playFrom(t.starts[seed%uint64(len(t.starts))], store.Memory{}, seed)
}

// PlayOn is Play in a route with saves of the caller's, which it changes.
func (t *Troop) PlayOn(saves store.Memory, route game.Route, seed uint64) (Tally, error) {
	return t.playFrom(start{tours.Tour{Name: "a saved " + string(route)}, route}, saves, seed)
}

// ErrPanic is the fault of a game that has panicked.
var ErrPanic = errors.New("panic")

func (t *Troop) playFrom(from start, saves store.Memory, seed uint64) (tally Tally, err error) {
	m := &monkey{
		Troop: t, luck: world.NewRand(seed), start: from,
		tally: Tally{}, presses: map[string]int{}, checked: store.Memory{}, medium: saves, port: tours.Port(),
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, thrown, debug.Stack())
		}
		if tally = m.tally; err != nil {
			err = fmt.Errorf("from %s, input %d: %w (%s)", m.start.tour.Name, m.sent, err, m.circumstances())
		}
	}()
	if err := m.begin(); err != nil {
		return nil, err
	}
	return nil, m.Run(func(*pilot.Pilot) { m.play() })
}

func (m *monkey) play() {
	const auditEvery = 1000
	for audit := auditEvery; m.sent < m.Inputs; m.tick() {
		m.act()
		if m.sent >= audit {
			audit += auditEvery
			m.audit()
		}
	}
	m.leave()
	m.Game.Suspend()
	m.audit()
}

// count notes that an input is being sent.
func (m *monkey) count() {
	m.sent++
	m.tally.of(m.Game).Inputs++
}

func (m *monkey) tick() {
	const paintEvery = 64
	m.Step(&m.hands.Devices)
	m.hands.age()
	m.tally.of(m.Game).Ticks++
	if m.luck.IntN(paintEvery) == 0 {
		m.paint()
	}
	if m.Game.Done() {
		m.restart(m.anyRoute())
	}
}

func (m *monkey) rest(ticks int) {
	for range ticks {
		m.tick()
	}
}

// restart begins a new game with what has reached the medium, in the same window.
func (m *monkey) restart(route game.Route) {
	m.checkSaves()
	old := m.Game.Env()
	config := tours.Config("", old.Display.Pixels)
	m.medium = maps.Clone(m.medium)
	config.Route, config.Seed, config.Medium, config.Port = route, new(uint64(m.luck.IntN(1000))), m.medium, m.port
	config.Handheld = old.Device == input.Touch
	next, err := pilot.New(config, m.Device)
	m.Check(err)
	*m.Pilot = *next
	env := m.Game.Env()
	env.Art, env.Display.Density, env.Display.Insets = old.Art, old.Display.Density, old.Display.Insets
	m.Step(&m.hands.Devices)
}

func (m *monkey) circumstances() string {
	if m.Pilot == nil || m.Game.Dialogs() < 0 {
		return "before the first tick"
	}
	env := m.Game.Env()
	return fmt.Sprintf("%s by %v in %v with rows of %d, among %v", env.Settings().Language, env.Device, env.Display.Safe().Size(), env.Display.Row(), m.widgetNames())
}

func (m *monkey) widgetNames() (names []string) {
	for _, t := range m.Game.Widgets().Targets() {
		names = append(names, t.ID.Name)
	}
	return slices.Compact(names)
}

func oneOf[T any](luck *world.Rand, choices ...T) T { return choices[luck.IntN(len(choices))] }
