package frontier

import (
	"math/bits"
	"slices"

	"homeward/pathfind"
)

// Entry is what all content has: the id by which saves, texts and pictures know it, and the tech
// that it waits for, if any.
type Entry struct {
	ID   string
	Tech string

	needs techSet
}

func (e *Entry) entry() *Entry { return e }

type content interface{ entry() *Entry }

// Table lists content of one kind.
type Table[T content] []T

// Find returns the entry with an id, or nil.
func (t Table[T]) Find(id string) (found T) {
	if i := slices.IndexFunc(t, func(e T) bool { return e.entry().ID == id }); i >= 0 {
		found = t[i]
	}
	return found
}

// Yield is an amount of what land gives and cities make.
type Yield struct {
	Food    int `json:"food,omitempty"`
	Work    int `json:"work,omitempty"`
	Gold    int `json:"gold,omitempty"`
	Science int `json:"science,omitempty"`
}

// Add returns the sum of two yields.
func (y Yield) Add(z Yield) Yield {
	return Yield{y.Food + z.Food, y.Work + z.Work, y.Gold + z.Gold, y.Science + z.Science}
}

// Worth is how cities rank hexes.
func (y Yield) Worth() int { return 4*y.Food + 3*y.Work + 2*y.Gold + 2*y.Science }

// share returns so many percent of each part, rounded to the nearest.
func (y Yield) share(percent Yield) Yield {
	of := func(n, percent int) int { return (n*percent + 50) / 100 }
	return Yield{of(y.Food, percent.Food), of(y.Work, percent.Work), of(y.Gold, percent.Gold), of(y.Science, percent.Science)}
}

func (y Yield) inRange() bool { return amounts(y.Food, y.Work, y.Gold, y.Science) }

// Purse is what a player can spend, or a price. Only a seat that Hauls has a use for timber and iron.
type Purse struct {
	Gold   int `json:"gold,omitempty"`
	Timber int `json:"timber,omitempty"`
	Iron   int `json:"iron,omitempty"`
}

func (p Purse) plus(q Purse, times int) Purse {
	return Purse{p.Gold + times*q.Gold, p.Timber + times*q.Timber, p.Iron + times*q.Iron}
}

func (p Purse) inRange() bool { return amounts(p.Gold, p.Timber, p.Iron) }

// maxAmount bounds every number in rules and saves, so that no sum overflows.
const maxAmount = 1_000_000

func amounts(numbers ...int) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= maxAmount
}

// Stride is the movement points that a hex of open ground costs.
const Stride = 4

// Terrain is a kind of ground. Its Tech is what lets a unit enter it.
type Terrain struct {
	Entry
	// Symbol stands for it in saves and in maps drawn as text.
	Symbol string
	Move   pathfind.Cost
	// Sight is added to that of a unit on it, and Defence is a percentage.
	Sight, Defence int
	Yield          Yield
	// WayCost multiplies the price of road and rail, which WayTech allows. At 0 it bears none.
	WayCost int    `toml:"way_cost"`
	WayTech string `toml:"way_tech"`
	// Freight is what a hex of rail costs a seat that Hauls.
	Freight Purse
	// Depth and the bands say where the generator puts it. Land has a depth of 0.
	Depth                   int
	Relief, Wetness, Warmth Band

	wayNeeds techSet
}

// Firm reports whether the terrain is land that can be walked on, and so built on.
func (t *Terrain) Firm() bool { return t.Depth == 0 && t.Move != pathfind.Wall }

// Band is a range of ranks, from its first number to just under its second. The zero value holds all.
type Band [2]int

func (b Band) holds(rank int) bool { return b == Band{} || rank >= b[0] && rank < b[1] }

// Resource adds to the yield of a hex.
type Resource struct {
	Entry
	On    []string
	Yield Yield
}

// Improvement is bought onto a hex: one of the terrains On, or any With one of some resources.
type Improvement struct {
	Entry
	Gold     int
	On, With []string
	Yield    Yield
	Defence  int

	boosts boosts
}

// Suits reports whether the improvement can go on a tile's terrain or resource.
func (i *Improvement) Suits(t Tile) bool {
	return t.Known() && slices.Contains(i.On, t.Terrain.ID) || t.Resource != nil && slices.Contains(i.With, t.Resource.ID)
}

// CityClass is the class that a city has in a fight.
const CityClass = "city"

// UnitKind is what units of one kind can do.
type UnitKind struct {
	Entry
	// Cost is paid in work, and People leave the city. Without a cost it cannot be made.
	Cost, People int
	// Moves and Sight are in hexes. A unit with a Range strikes that far and is not struck back.
	Moves, Sight, Range int
	Attack, Defence     int
	// Against adds a percentage to its strength, by the foe's Class.
	Class   string
	Against map[string]int
	// Heals is the health that it gives each neighbour in a turn.
	Heals int
	// A unit that Skirmishes may move on after it has attacked.
	Founds, Explores, Skirmishes bool
	// Upgrade is the kind that replaces it.
	Upgrade string

	upgrade *UnitKind
}

// Fights reports whether the kind is a soldier: one that costs upkeep and lays siege.
func (k *UnitKind) Fights() bool { return k.Attack > 0 && !k.Explores }

// Reach returns the distance at which it can attack.
func (k *UnitKind) Reach() int { return max(1, k.Range) }

// Building improves a city for good.
type Building struct {
	Entry
	Cost int
	// Needs is a building that must come first, and Beside the terrains of which one must be next to the city.
	Needs  string
	Beside []string
	// Percent raises the city's whole yield, and PerWater that of each hex of water that it works.
	Yield, Percent Yield
	PerWater       Yield `toml:"per_water"`
	// These add to the city's own. Claims are hexes taken at once, and Points are scored.
	Defence, Health, Sight, Reach, Claims, Points int
	// Thrift is the percentage that it takes off the food for each new person.
	Thrift   int
	Veterans bool

	boosts boosts
}

// Endless is a project that is never finished. It turns work into percentages of something else.
type Endless struct {
	Entry
	Converts Yield
}

// Project is something for a city to work on: exactly one of a unit, a building and an endless task.
type Project struct {
	Entry
	// Cost is 0 for an endless one.
	Cost     int
	Unit     *UnitKind
	Building *Building
	Endless  *Endless
}

// Tech is something to learn.
type Tech struct {
	Entry
	Cost  int
	Needs []string
	// Column and Row place it on the drawn tree.
	Column, Row int
	// Boosts adds to the yield of improvements and buildings, by their ids.
	Boosts map[string]Yield

	// bit is the tech itself, and path the tech with all that leads to it.
	bit, path techSet
}

// Gift is a tech that cannot be studied, only granted. Content waits for it as for any other.
type Gift struct {
	Entry
	// Sight is added to that of the seat's units.
	Sight int
	// Fells lists the terrains through which it halves the timber for rail.
	Fells []string

	bit techSet
}

// techSet has a bit for each of the rules' techs, then for each of its gifts.
type techSet uint64

const (
	maxTechs, maxGifts = 55, 8
	// Never stands for a tech that nobody can learn.
	Never            = "never"
	neverSet techSet = 1 << (maxTechs + maxGifts)
)

func (s techSet) holds(all techSet) bool { return s&all == all }

// count leaves gifts out.
func (s techSet) count() int { return bits.OnesCount64(uint64(s) & (1<<maxTechs - 1)) }

type boost struct {
	tech  techSet
	yield Yield
}

type boosts []boost

func (b boosts) with(known techSet) (sum Yield) {
	for _, boost := range b {
		if known.holds(boost.tech) {
			sum = sum.Add(boost.yield)
		}
	}
	return sum
}

// Reward is what a ruin may hold.
type Reward struct {
	Entry
	Weight int
	Goods  Yield
	Unit   string
	// Reveal is the radius that it charts.
	Reveal int
}

// Size is a named size of map.
type Size struct {
	Entry
	Width, Height int
}

// Shape is a way to part land from water.
type Shape struct {
	Entry
	// Land is a percentage, Falloff how fast it sinks away from its middle, and Grain the size of its bays in hexes.
	Land, Falloff, Grain int
	// Islands gives each seat its own middle.
	Islands bool
	// Techs are known to every seat from the start.
	Techs []string
}
