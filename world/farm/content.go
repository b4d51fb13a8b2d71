package farm

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"

	"homeward/assets/tomlfile"
	"homeward/world"
)

// Perk is the id of something that the hunter has for good: an upgrade, or a town's gift.
type Perk string

// Effect is what a perk does.
type Effect struct {
	// Reach is 2 where Jobs are done on a row of three plots at a stroke, and 3 for a square of nine.
	Jobs  []Job
	Reach int
	// Daylight and Forage add to each day's.
	Daylight, Forage int
	// Brings comes with the perk.
	Brings Stack
	// HeadStart is the nights of growth that a crop is sown with, short of ripening it.
	HeadStart int `toml:"head-start"`
	// Gardener is how many dry plots are watered each dawn, after all that is ripe has been brought in.
	Gardener int
	// Instant has machines hand over their goods as soon as they are loaded.
	Instant bool
	// Irrigated has the whole field watered each morning.
	Irrigated bool
}

// Debris is something to be chopped or mined.
type Debris struct {
	Job   Job
	Gives Item
	Count int
	// Needs, if set, is the perk without which it will not budge.
	Needs Perk
}

// Recipe makes Count (at least 1) of the fixture with its id, or else the perk with that id.
type Recipe struct {
	ID    string
	Count int
	After Perk
	Coins int
	Needs []Stack
}

// Request is a resident's wish, and a step of their town's story.
type Request struct {
	ID, From string
	Needs    []Stack
	Reward   int
	// Deed, if set, names something that the Host must have seen done as well.
	Deed string `toml:"-"`
}

// Town is a stop on the line.
type Town struct {
	ID                                         string
	Crops, Goods, Imports, Forage, Fish, Wants []Item
	Gift                                       Perk
	// Drought keeps the rain away until the town's seal is won.
	Drought bool

	Place  `toml:"-"`
	People `toml:"-"`
	Yard   Yard `toml:"-"`
	// whim is a number made from its id, which sets its luck and tastes apart from other towns'.
	whim uint32
}

// People is who lives in a town, the shopkeeper first, and the story that earns its seal.
type People struct {
	Residents []Persona `toml:"resident"`
	Requests  []Request `toml:"request"`
}

// people returns the residents but for the animals, which come last.
func (p *People) people() []Persona {
	if i := slices.IndexFunc(p.Residents, func(p Persona) bool { return p.Animal }); i >= 0 {
		return p.Residents[:i]
	}
	return p.Residents
}

// Rules is the Farm's content, as the files under farm/ describe it. It does not change during play.
type Rules struct {
	Daylight     int
	Effort       map[Job]int
	RainPercent  int      `toml:"rain-percent"`
	ForagePerDay int      `toml:"forage-per-day"`
	WildDebris   []string `toml:"wild-debris"`
	Start        struct {
		Coins int
		Bag   map[Item]int
	}
	Market     MarketRules
	Friendship FriendshipRules
	Errands    struct{ Days, Worth, Pay int }
	Favours    struct {
		Pay    int
		FarPay int `toml:"far-pay"`
	}
	Fishing FishingRules
	Debris  map[string]Debris
	Perks   map[Perk]Effect
	Recipes []Recipe `toml:"recipe"`
	Towns   []*Town  `toml:"town"`
	Catalogue

	places world.Atlas[Tile]
}

// LoadRules reads the content under farm/ in files, and checks that each town's map can be played.
func LoadRules(files fs.FS) (*Rules, error) {
	rules := &Rules{}
	for _, name := range []string{"rules", "items", "towns"} {
		if err := tomlfile.Read(files, "farm/"+name+".toml", rules); err != nil {
			return nil, err
		}
	}
	for _, town := range rules.Towns {
		town.whim = crc32.ChecksumIEEE([]byte(town.ID))
		err := errors.Join(rules.places.Read(files, "farm/places", town.ID, &town.Place), tomlfile.Read(files, "farm/people/"+town.ID+".toml", &town.People))
		if err != nil {
			return nil, err
		}
		if err := town.checkMap(); err != nil {
			return nil, fmt.Errorf("farm/places/%s.toml: %w", town.ID, err)
		}
	}
	rules.index()
	return rules, rules.loadYards(files)
}

// Home returns the town that the farm is in.
func (r *Rules) Home() *Town { return r.Towns[0] }

// Town returns the town with an id, or nil.
func (r *Rules) Town(id string) *Town {
	if i := slices.IndexFunc(r.Towns, func(t *Town) bool { return t.ID == id }); i >= 0 {
		return r.Towns[i]
	}
	return nil
}

// Source returns the town that an item comes from, or nil for what is made at home.
func (r *Rules) Source(item Item) *Town {
	if crop := r.Entry(item).Crop; crop != nil {
		item = crop.ID
	}
	if i := slices.IndexFunc(r.Towns, func(t *Town) bool { return t.yields(item) }); i >= 0 {
		return r.Towns[i]
	}
	return nil
}

func (t *Town) yields(item Item) bool {
	return slices.Contains(t.Crops, item) || slices.Contains(t.Goods, item) || slices.Contains(t.Forage, item) || slices.Contains(t.Fish, item)
}

// Maker returns the machine that makes an item, or nil.
func (r *Rules) Maker(item Item) *Fixture {
	for i, fixture := range r.Fixtures {
		if slices.ContainsFunc(fixture.Batches, func(b Batch) bool { return b.Makes == item }) {
			return &r.Fixtures[i]
		}
	}
	return nil
}

// parts returns what a fixture is crafted from.
func (r *Rules) parts(fixture Item) []Stack {
	if i := slices.IndexFunc(r.Recipes, func(recipe Recipe) bool { return recipe.ID == string(fixture) }); i >= 0 {
		return r.Recipes[i].Needs
	}
	return nil
}
