package farm

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/BurntSushi/toml"
)

// Item is the id of a crop or of something foraged.
type Item string

// Crop is something that grows in a plot.
type Crop struct {
	ID Item
	// Nights is how many watered nights it takes to ripen, and Regrows how many after a harvest, if it does.
	Nights, Regrows int
	SeedPrice       int `toml:"seed-price"`
	Price           int
}

// Forage is something that turns up in the meadows, in proportion to its weight.
type Forage struct {
	ID            Item
	Weight, Price int
}

// Request is a resident's wish for some goods.
type Request struct {
	ID, From      string
	Item          Item
	Count, Reward int
}

// Rules is the Farm's content. It does not change during play.
type Rules struct {
	Daylight     int
	Effort       map[Job]int
	RainPercent  int `toml:"rain-percent"`
	ForagePerDay int `toml:"forage-per-day"`
	Start        struct {
		Coins int
		Seeds map[Item]int
	}
	Crops    []Crop    `toml:"crop"`
	Forage   []Forage  `toml:"forage"`
	Requests []Request `toml:"request"`
	Home     Place     `toml:"-"`
}

// LoadRules reads the content under farm/ in files.
func LoadRules(files fs.FS) (*Rules, error) {
	rules, err := decodeFile[Rules](files, "farm/rules.toml")
	if err != nil {
		return nil, err
	}
	rules.Home, err = decodeFile[Place](files, "farm/millbrook.toml")
	return &rules, err
}

func decodeFile[T Rules | Place](files fs.FS, path string) (value T, err error) {
	meta, err := toml.DecodeFS(files, path, &value)
	if err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return value, fmt.Errorf("%s: unknown key %s", path, unknown[0])
	}
	return value, nil
}

// Crop returns the crop with an id, or nil.
func (r *Rules) Crop(id Item) *Crop {
	if i := slices.IndexFunc(r.Crops, func(c Crop) bool { return c.ID == id }); i >= 0 {
		return &r.Crops[i]
	}
	return nil
}

// Goods yields all that the stall buys with its price: crops, then forage.
func (r *Rules) Goods(yield func(Item, int) bool) {
	for _, c := range r.Crops {
		if !yield(c.ID, c.Price) {
			return
		}
	}
	for _, f := range r.Forage {
		if !yield(f.ID, f.Price) {
			return
		}
	}
}

// Price returns what the stall pays for an item, or 0 for one that does not exist.
func (r *Rules) Price(id Item) int {
	for item, price := range r.Goods {
		if item == id {
			return price
		}
	}
	return 0
}
