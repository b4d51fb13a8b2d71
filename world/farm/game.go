// Package farm is the rules of the Farm: a field to work, seven towns to visit, and their people.
//
// Commands are Game's methods. Time passes only in Tick, sixty to a second, and the sun moves only
// when a job is done.
package farm

import (
	"maps"

	"homeward/world"
	"homeward/world/grid"
)

// How long the hunter takes over a cell: 0.2 s, or less when he has far to go.
const (
	StepTicks = 12
	RunTicks  = 7
)

// Refusal says why a command was not carried out. Its value is a stable id.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	OffMap      Refusal = "off-map"
	OutOfReach  Refusal = "out-of-reach"
	InTheWay    Refusal = "in-the-way"
	TooWet      Refusal = "too-wet"
	TooDark     Refusal = "too-dark"
	TooTough    Refusal = "too-tough"
	PacketEmpty Refusal = "packet-empty"
	NoSeeds     Refusal = "no-seeds"
	Growing     Refusal = "growing"
	Working     Refusal = "working"
	NoInput     Refusal = "no-input"
	NoJob       Refusal = "no-job"
	NoCoins     Refusal = "no-coins"
	NoGoods     Refusal = "no-goods"
	NotHere     Refusal = "not-here"
	NotYet      Refusal = "not-yet"
	AlreadyDone Refusal = "already-done"
	NoLine      Refusal = "no-line"
	NotAtHome   Refusal = "not-at-home"
	BadGround   Refusal = "bad-ground"
	SpotNeeded  Refusal = "spot-needed"
	WouldSeal   Refusal = "would-seal"
	HadAGift    Refusal = "had-a-gift"
	YardWon     Refusal = "yard-won"
)

// Event is something that happened during a tick: Worked, Spoke, Refused, Tugged, Bolted or Obliged.
type Event interface{ event() }

// Worked says that the hunter has done a job at a cell, and what he got by it. For a job at a
// building it says only that he is at the door: the player decides the rest.
type Worked struct {
	Job    Job
	Cell   grid.Cell
	Gained Stack
}

// Refused says that an order could not be carried out when its turn came.
type Refused struct {
	Reason Refusal
	Cell   grid.Cell
}

func (Worked) event()  {}
func (Refused) event() {}
func (Spoke) event()   {}
func (Tugged) event()  {}
func (Bolted) event()  {}
func (Obliged) event() {}

// Game is a farm in play. Read its fields freely, and change them only through its methods.
type Game struct {
	Rules *Rules
	// Town is where the hunter is, and Map and Residents are that town's.
	Town      *Town
	Map       *world.Map[Tile]
	Residents []*Resident
	Hunter    Hunter
	// Bout is nil unless he is in the town's yard.
	Bout *Bout

	Day, Daylight, Coins int
	// Bag has no limit. It keeps a zero for what the hunter has once had, which is his collection.
	Bag   map[Item]int
	Perks map[Perk]bool
	// Sowing is the seed that Sow plants.
	Sowing Item
	// While Arranging, taps take fixtures up, and put down Placing if that is set.
	Arranging bool
	Placing   Item
	// Done counts the jobs of all days.
	Done  map[Job]int
	Today Ledger
	// Host is nil unless the farm is part of a campaign, which sets it.
	Host Host

	seed    uint64
	dealing map[*Town]*dealings
	bonds   map[string]*Bond
	ticks   int
	// events gathers for the next tick to return, and reported is what the last one did.
	events, reported []Event
}

// dealings is what has passed between the hunter and a town that he has been to.
type dealings struct {
	// land is the town's map. Away from home it is built on each day's first visit.
	land *world.Map[Tile]
	market
	// met counts the requests that are met, and asked is set once the next has been heard.
	met   int
	asked bool
	// errandDay is when he last ran its errand.
	errandDay int
	// favourDay is when he last took on its favour, and favourDone whether he did that one.
	favourDay  int
	favourDone bool
	yard       yardRecord
}

// New returns the first morning of a farm.
func New(rules *Rules, seed uint64) *Game {
	g := empty(rules, seed)
	g.Day, g.Daylight, g.Coins = 1, rules.Daylight, rules.Start.Coins
	maps.Copy(g.Bag, rules.Start.Bag)
	g.chooseSeedInStock()
	home := rules.Home()
	g.enter(home, home.Hunter.Cell())
	for _, ripe := range home.Ripe {
		crop := rules.Entry(ripe.Crop).Crop
		g.Map.Set(ripe.At.Cell(), Tile{Ground: Field, Plot: Plot{Tilled: true, Crop: crop, Nights: crop.Nights}})
	}
	return g
}

func empty(rules *Rules, seed uint64) *Game {
	return &Game{
		Rules: rules, seed: seed, Sowing: rules.Crops[0].Seed,
		Bag: map[Item]int{}, Perks: map[Perk]bool{}, Done: map[Job]int{}, dealing: map[*Town]*dealings{}, bonds: map[string]*Bond{},
	}
}

// Tick advances the farm. The events are valid until the next call.
func (g *Game) Tick() []Event {
	g.ticks++
	g.advanceHunter()
	for _, r := range g.Residents {
		g.advanceResident(r)
	}
	g.events, g.reported = g.reported[:0], g.events
	return g.reported
}

func (g *Game) emit(e Event) { g.events = append(g.events, e) }

// AtHome reports whether the hunter is in the farm's own town.
func (g *Game) AtHome() bool { return g.Town == g.Rules.Home() }

// HomeMap returns the map that the field is on, wherever the hunter is.
func (g *Game) HomeMap() *world.Map[Tile] { return g.dealing[g.Rules.Home()].land }

// Found reports whether the hunter has ever had an item.
func (g *Game) Found(item Item) bool {
	_, ok := g.Bag[item]
	return ok
}

// Has reports whether the bag holds all of some stacks.
func (g *Game) Has(stacks ...Stack) bool {
	for _, s := range stacks {
		if g.Bag[s.Item] < s.Count {
			return false
		}
	}
	return true
}

func (g *Game) give(s Stack) {
	if s.Count > 0 {
		g.Bag[s.Item] += s.Count
		g.chooseSeedInStock()
	}
}

func (g *Game) take(stacks ...Stack) {
	for _, s := range stacks {
		g.Bag[s.Item] -= s.Count
	}
}

func (g *Game) earn(coins int) {
	g.Coins += coins
	g.Today.Earned += coins
}

func (g *Game) spend(coins int) {
	g.Coins -= coins
	g.Today.Spent += coins
}

// toil spends daylight. The last of it is always enough for one more job.
func (g *Game) toil(effort int) { g.Daylight = max(0, g.Daylight-effort) }
