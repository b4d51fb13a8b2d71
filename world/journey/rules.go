package journey

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"homeward/assets/tomlfile"
	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/road"
)

// The towns' gifts that work outside the Farm.
const (
	Lantern     farm.Perk = "lantern"
	SteelAxe    farm.Perk = "steel-axe"
	Boat        farm.Perk = "boat"
	SpringBoots farm.Perk = "spring-boots"
	GreatPick   farm.Perk = "great-pick"
	Spyglass    farm.Perk = "spyglass"
)

// The jobs of the buildings that the Journey adds at home: the signpost to the Frontier, the cave's mouth and the fair's pitches.
const (
	Survey farm.Job = "survey"
	Delve  farm.Job = "delve"
	Fair   farm.Job = "fair"
)

// What rail is made of.
const (
	Timber farm.Item = "timber"
	Iron   farm.Item = "iron"
)

// Rules is the Journey's content, with that of its four scenes. See the files in assets/journey for the fields.
type Rules struct {
	Farm     *farm.Rules     `toml:"-"`
	Frontier *frontier.Rules `toml:"-"`
	Chapters []road.Chapter  `toml:"-"`
	Cave     *cave.Rules     `toml:"-"`

	CaveEffort    int `toml:"cave-effort"`
	LitCaveEffort int `toml:"lit-cave-effort"`
	GemCoins      int `toml:"gem-coins"`

	Regrowth  int
	LowerSeam string `toml:"lower-seam"`
	Salvage   farm.Stack

	Opening        []string
	LastRide       []string `toml:"last-ride"`
	StarCoins      int      `toml:"star-coins"`
	CarterAfter    int      `toml:"carter-after"`
	Carter, Parcel Fee
	Wages          []int
	Ranks          []Rank
	CarriagePrices []int        `toml:"carriage-prices"`
	Carriages      []*Carriage  `toml:"carriage"`
	Halts          []*HaltRules `toml:"halt"`
	Branch         struct{ Platform, Iron int }

	Fair struct {
		Unmet int
		Acts  []*Act `toml:"act"`
	}
	Excursion struct {
		Levels   []string
		Coins    int
		Keepsake farm.Stack
	}
	Idle       struct{ Days int }
	Provisions struct {
		Staples      []farm.Item
		Settler      int
		SettlerStep  int `toml:"settler-step"`
		WorksPerMeal int `toml:"works-per-meal"`
	}
	Pedlar struct {
		Provisions, Requests, Days int
		SpyglassDays               int `toml:"spyglass-days"`
	}
	Rival struct {
		Cities, First, Notice, Least, Search, Toll, Junction, Grace, Wager int
		TollShare                                                          int `toml:"toll-share"`
	}
	Works     map[string]Work
	Buildings []farm.Building `toml:"building"`
	Small     SmallFrontier   `toml:"frontier"`
	Towns     []*TownRules    `toml:"town"`
	Deeds     []*DeedRules    `toml:"deed"`
	Callers   []*Caller       `toml:"caller"`
	FirstCall int             `toml:"first-call"`

	// boons holds those of the carriages, the halts and the acts.
	boons []*Boon
}

// Fee is coins for a board, by its par.
type Fee struct {
	Coins   int
	PerMove int `toml:"per-move"`
}

func (f Fee) of(level *road.Level) int { return f.Coins + f.PerMove*level.Par() }

// Rank is the title for a journey of at most so many days. The last has no limit.
type Rank struct {
	ID   string
	Days int
}

// Work is an improvement of the Frontier that sends goods home.
type Work struct {
	Sends farm.Stack
	Coins int
}

// TownRules describes a lost town.
type TownRules struct {
	ID       string
	Distance int
	Land     []string
	Shore    bool
	Moat     string
	// Needs is the gift that it lies behind, if any.
	Needs farm.Perk
	// Lender, if set, is the resident who lends its gift: once it is linked, or at SendsAt seals if that is not 0 and comes first.
	Lender       string
	SendsAt      int `toml:"sends-at"`
	Ware, Parcel farm.Stack
	Haul         []string
	Grade        int
}

// LoadRules reads and checks the content of the Journey and its scenes.
func LoadRules(files fs.FS) (*Rules, error) {
	const path, callers = "journey/rules.toml", "journey/callers.toml"
	r := &Rules{}
	if err := errors.Join(tomlfile.Read(files, path, r), tomlfile.Read(files, callers, r), r.loadScenes(files)); err != nil {
		return nil, err
	}
	if err := r.link(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, c := range r.Callers {
		if err := c.check(r); err != nil {
			return nil, fmt.Errorf("%s: %w", callers, err)
		}
	}
	return r, nil
}

func (r *Rules) loadScenes(files fs.FS) error {
	var errs [4]error
	r.Farm, errs[0] = farm.LoadRules(files)
	r.Frontier, errs[1] = frontier.LoadRules(files)
	r.Chapters, errs[2] = road.Chapters(files)
	r.Cave, errs[3] = cave.LoadRules(files)
	return errors.Join(errs[:]...)
}

// link fits the scenes' rules to the Journey, and checks the ids by which it names their content.
func (r *Rules) link() (err error) {
	levels, items, terrains := r.rideLevels(), append(slices.Clone(r.Provisions.Staples), r.Salvage.Item, r.Excursion.Keepsake.Item), []string{}
	for _, t := range r.Towns {
		if r.Farm.Town(t.ID) == nil || len(t.Land) == 0 {
			return fmt.Errorf("town %q is unknown or has no land", t.ID)
		}
		levels, items, terrains = append(levels, t.Haul...), append(items, t.Ware.Item, t.Parcel.Item), append(terrains, t.Land...)
	}
	if len(r.Wages) != len(r.Towns) {
		return fmt.Errorf("there are wages for %d lines, and %d towns", len(r.Wages), len(r.Towns))
	}
	for _, work := range r.Works {
		items = append(items, work.Sends.Item)
	}
	r.Farm.Home().Buildings = append(r.Farm.Home().Buildings, r.Buildings...)
	for _, deed := range r.Deeds {
		request := r.request(deed.Request)
		if request == nil {
			return fmt.Errorf("deed %q: unknown request %q", deed.ID, deed.Request)
		}
		request.Deed = deed.ID
	}
	err = errors.Join(
		known("level", levels, func(id string) bool { return r.level(id) != nil }),
		known("item", items, func(id farm.Item) bool { return r.Farm.Entry(id).Kind != 0 }),
		known("terrain", terrains, func(id string) bool { return r.Frontier.Terrains.Find(id) != nil }),
	)
	if err != nil {
		return err
	}
	if r.Frontier, err = r.shrink(r.Frontier); err != nil {
		return err
	}
	return errors.Join(r.linkCarriages(), r.linkHalts(), r.linkFair())
}

func known[ID ~string](kind string, ids []ID, exists func(ID) bool) error {
	for _, id := range ids {
		if !exists(id) {
			return fmt.Errorf("unknown %s %q", kind, id)
		}
	}
	return nil
}

// find returns the first of some things that passes a test, or nil.
func find[T any](things []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(things, test); i >= 0 {
		return things[i]
	}
	return nil
}

func (r *Rules) request(id string) *farm.Request {
	for _, town := range r.Farm.Towns {
		if i := slices.IndexFunc(town.Requests, func(q farm.Request) bool { return q.ID == id }); i >= 0 {
			return &town.Requests[i]
		}
	}
	return nil
}

func (r *Rules) level(id string) *road.Level {
	for _, chapter := range r.Chapters {
		if level := find(chapter.Levels, func(l *road.Level) bool { return l.ID == id }); level != nil {
			return level
		}
	}
	return nil
}
