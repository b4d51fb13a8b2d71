// Package farm is the rules of the Farm: a field to work, meadows to forage and neighbours to visit.
//
// Commands are Game's methods. Time passes only in Tick, sixty to a second, and the sun moves only
// when a job is done.
package farm

import (
	"maps"

	"homeward/world"
	"homeward/world/grid"
)

// StepTicks is how long the hunter takes over a cell: 0.2 s.
const StepTicks = 12

// Refusal says why a command was not carried out. Its value is a stable id.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	OffMap     Refusal = "off-map"
	OutOfReach Refusal = "out-of-reach"
	InTheWay   Refusal = "in-the-way"
	TooWet     Refusal = "too-wet"
	TooDark    Refusal = "too-dark"
	NoSeeds    Refusal = "no-seeds"
	Growing    Refusal = "growing"
	NoJob      Refusal = "no-job"
	NoCoins    Refusal = "no-coins"
	NoGoods    Refusal = "no-goods"
)

// Event is something that happened during a tick: Worked, Spoke or Refused.
type Event interface{ event() }

// Worked says that the hunter has done a job at a cell. Item is what he sowed or picked up.
// For Sleep and Trade it says only that he is at the door: the player decides the rest.
type Worked struct {
	Job  Job
	Cell grid.Cell
	Item Item
}

// Refused says that an order could not be carried out when its turn came.
type Refused struct {
	Reason Refusal
	Cell   grid.Cell
}

func (Worked) event()  {}
func (Refused) event() {}
func (Spoke) event()   {}

// Game is a farm in play. Read its fields freely, and change them only through its methods.
type Game struct {
	Rules     *Rules
	Map       *world.Map[Tile]
	Hunter    Hunter
	Residents []*Resident

	Day, Daylight, Coins int
	Goods, Seeds         map[Item]int
	// Seed is the crop that Sow plants.
	Seed Item
	// Done counts the jobs of all days.
	Done  map[Job]int
	Today Ledger

	seed uint64
	// request indexes the open request in Rules; asked is set once the player has heard it.
	request int
	asked   bool
	chats   map[string]int
	ticks   int
	events  []Event
}

// New returns the first morning of a farm. It fails only if the rules' map is malformed.
func New(rules *Rules, seed uint64) (*Game, error) {
	g, err := bare(rules, seed)
	if err != nil {
		return nil, err
	}
	g.Day, g.Daylight, g.Coins = 1, rules.Daylight, rules.Start.Coins
	maps.Copy(g.Seeds, rules.Start.Seeds)
	for _, ripe := range rules.Home.Ripe {
		crop := rules.Crop(ripe.Crop)
		g.setPlot(ripe.At.Cell(), Plot{Tilled: true, Crop: crop, Nights: crop.Nights})
	}
	g.growForage()
	return g, nil
}

func bare(rules *Rules, seed uint64) (*Game, error) {
	m, err := rules.Home.build()
	if err != nil {
		return nil, err
	}
	g := &Game{
		Rules: rules, Map: m, seed: seed, Seed: rules.Crops[0].ID,
		Goods: map[Item]int{}, Seeds: map[Item]int{}, Done: map[Job]int{}, chats: map[string]int{},
	}
	g.Hunter.Walker = standAt(rules.Home.Hunter.Cell(), StepTicks)
	g.placeResidents()
	return g, nil
}

// Tick advances the farm. The events are valid until the next call.
func (g *Game) Tick() []Event {
	g.events = g.events[:0]
	g.ticks++
	g.advanceHunter()
	for _, r := range g.Residents {
		g.advanceResident(r)
	}
	return g.events
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }

func (g *Game) setPlot(cell grid.Cell, plot Plot) {
	tile := g.Map.At(cell)
	tile.Plot = plot
	g.Map.Set(cell, tile)
}

// Building returns the first building that offers a job, or nil.
func (g *Game) Building(job Job) *Building {
	for i, b := range g.Rules.Home.Buildings {
		if b.Job == job {
			return &g.Rules.Home.Buildings[i]
		}
	}
	return nil
}
