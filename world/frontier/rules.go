package frontier

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"homeward/pathfind"
)

// Rules is all the content and numbers of a game. Games share it and never change it.
type Rules struct {
	// Start lists the kinds of unit that a player begins with.
	Start     []string
	Goal      Goal
	Score     Points
	Map       MapRules
	City      CityRules
	Terrains  Table[*Terrain]  `toml:"terrain"`
	Resources Table[*Resource] `toml:"resource"`
	Units     Table[*UnitKind] `toml:"unit"`
	Projects  Table[*Project]  `toml:"project"`
	Rewards   Table[*Reward]   `toml:"reward"`
}

// Entry gives a piece of content the id by which saves, texts and pictures know it.
type Entry struct{ ID string }

func (e Entry) id() string { return e.ID }

// Table lists content of one kind.
type Table[T interface{ id() string }] []T

// Find returns the entry with an id, or nil.
func (t Table[T]) Find(id string) (found T) {
	if i := slices.IndexFunc(t, func(e T) bool { return e.id() == id }); i >= 0 {
		found = t[i]
	}
	return found
}

func (t Table[T]) check(kind string, sound func(T) bool) error {
	if len(t) == 0 {
		return fmt.Errorf("there is no %s", kind)
	}
	seen := map[string]bool{"": true}
	for _, e := range t {
		if seen[e.id()] {
			return fmt.Errorf("%s %q: the id is empty or used twice", kind, e.id())
		}
		if seen[e.id()] = true; !sound(e) {
			return fmt.Errorf("%s %q: a number is out of range, or it names something unknown", kind, e.id())
		}
	}
	return nil
}

// Yield is an amount of what land gives and cities use.
type Yield struct{ Food, Work int }

// Add returns the sum of two yields.
func (y Yield) Add(z Yield) Yield { return Yield{y.Food + z.Food, y.Work + z.Work} }

// worth is how cities rank hexes.
func (y Yield) worth() int { return 3*y.Food + 2*y.Work }

func (y Yield) inRange() bool { return min(y.Food, y.Work) >= 0 && max(y.Food, y.Work) <= maxAmount }

// Goal is what wins the game: so many cities and people, by the end of a turn.
type Goal struct{ Cities, People, Turns int }

// Points is a score by its sources or, in the rules, the worth of one of each.
type Points struct {
	City, Person, Ruin, Charted int
	SpareTurn                   int `toml:"spare_turn"`
}

// Total adds the sources up.
func (p Points) Total() int { return p.City + p.Person + p.Ruin + p.Charted + p.SpareTurn }

// MapRules shapes a new map. Land and Resources are percentages, and Survey is the radius that a
// player knows around the start.
type MapRules struct{ Width, Height, Land, Resources, Ruins, Survey int }

// CityRules says how cities stand and grow.
type CityRules struct {
	// Spacing is the least distance between cities, and Reach the furthest that one claims and sees.
	Spacing, Reach int
	// Claims is the number of hexes that each new person adds to the borders.
	Claims int
	// Centre is what the city's own hex gives, whatever its terrain.
	Centre Yield
	// Appetite is the food that a person eats in a turn.
	Appetite int
	// The next person costs Growth food, and GrowthStep more for each one already there.
	Growth     int
	GrowthStep int `toml:"growth_step"`
	Names      []string
}

// Terrain is a kind of ground.
type Terrain struct {
	Entry
	// Symbol stands for it in saves and in maps drawn as text.
	Symbol string
	Move   pathfind.Cost
	// Sight is added to that of a unit that stands on it.
	Sight int
	Yield Yield
	// Depth and the bands say where the generator puts it.
	Depth                   int
	Relief, Wetness, Warmth Band
}

// Band is a range of ranks, from its first number to just under its second. The zero value holds all.
type Band [2]int

func (b Band) holds(rank int) bool { return b == Band{} || rank >= b[0] && rank < b[1] }

// Resource adds to the yield of a hex.
type Resource struct {
	Entry
	On    []string
	Yield Yield
}

// UnitKind is what units of one kind can do.
type UnitKind struct {
	Entry
	Moves, Sight     int
	Founds, Explores bool
}

// Project is something for a city to work on.
type Project struct {
	Entry
	// Cost is paid in work, and People leave the city.
	Cost, People int
	// Unit is the kind that it makes. Without one it is a building, which adds Yield to its city.
	Unit  string
	Yield Yield
	// ToFood, if set, makes it endless: it turns this percentage of the city's work into food.
	ToFood int `toml:"to_food"`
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

// Limits on rules and saves.
const (
	minSide, maxSide = 12, 128
	maxAmount        = 1_000_000
)

// LoadRules reads and checks the rules of the standard game.
func LoadRules(files fs.FS) (*Rules, error) {
	const path = "frontier/rules.toml"
	var r Rules
	meta, err := toml.DecodeFS(files, path, &r)
	if err == nil {
		err = r.check()
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		err = fmt.Errorf("unknown key %s", unknown[0])
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &r, nil
}

func (r *Rules) check() error {
	noUnit := func(id string) bool { return r.Units.Find(id) == nil }
	switch m, c := r.Map, r.City; {
	case len(r.Start) == 0 || slices.ContainsFunc(r.Start, noUnit):
		return errors.New("start must list known units")
	case min(r.Goal.Cities, r.Goal.People, r.Goal.Turns) < 1:
		return errors.New("the goal needs cities, people and turns")
	case min(m.Width, m.Height) < minSide || max(m.Width, m.Height) > maxSide || m.Land < 20 || m.Land > 60:
		return fmt.Errorf("a map is %d to %d hexes a side, and 20 to 60 percent land", minSide, maxSide)
	case c.Reach < 1 || c.Spacing <= c.Reach || c.Growth < 1 || c.GrowthStep < 0 || c.Centre.Work < 1 || len(c.Names) < r.Goal.Cities:
		return errors.New("cities need a reach, a greater spacing, a price of growth, work at their centre, and enough names")
	}
	for depth := range deepest + 1 {
		if !slices.ContainsFunc(r.Terrains, func(t *Terrain) bool {
			return t.Depth == depth && [3]Band{t.Relief, t.Wetness, t.Warmth} == [3]Band{} && (depth > 0 || t.Move != pathfind.Wall)
		}) {
			return fmt.Errorf("depth %d needs a terrain without bands, to fall back on", depth)
		}
	}
	symbols := map[string]int{string(fogSymbol): 1}
	return errors.Join(
		r.Terrains.check("terrain", func(t *Terrain) bool {
			symbols[t.Symbol]++
			return utf8.RuneCountInString(t.Symbol) == 1 && symbols[t.Symbol] == 1 && t.Sight >= 0 && t.Yield.inRange()
		}),
		r.Resources.check("resource", func(s *Resource) bool {
			return s.Yield.inRange() && !slices.ContainsFunc(s.On, func(id string) bool { return r.Terrains.Find(id) == nil })
		}),
		r.Units.check("unit", func(k *UnitKind) bool { return k.Moves > 0 && k.Sight > 0 }),
		r.Projects.check("project", func(p *Project) bool {
			return (p.Cost > 0) != (p.ToFood > 0) && p.People >= 0 && p.Yield.inRange() && (p.Unit == "" || !noUnit(p.Unit))
		}),
		r.Rewards.check("reward", func(w *Reward) bool {
			return w.Weight > 0 && w.Goods.inRange() && (w.Unit == "" || !noUnit(w.Unit))
		}),
	)
}
