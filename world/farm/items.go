package farm

// Item is the id of something that can be in the bag.
type Item string

// Stack is so many of an item.
type Stack struct {
	Item  Item
	Count int
}

// Kind is a group of items that the rules treat alike.
type Kind int

// The kinds of item.
const (
	KindCrop Kind = iota + 1
	KindForage
	KindGoods
	KindMade
	KindSeed
	KindFixture
	KindFish
)

// Good is an item with a price.
type Good struct {
	ID    Item
	Price int
}

// Crop is something that grows in a plot.
type Crop struct {
	Good
	SeedPrice int `toml:"seed-price"`
	// Nights is how many watered nights it takes to ripen. One that regrows is ripe again after
	// Regrows more, for Harvests in all.
	Nights, Regrows, Harvests int
	Yield                     int
	// A Hardy crop needs no water, and a Thirsty one takes longer to water.
	Hardy, Thirsty bool

	// Seed is the item that it is sown from.
	Seed Item `toml:"-"`
}

// Batch is what a machine makes overnight from a stack.
type Batch struct {
	Stack
	Makes Item
}

// Fixture is something that can be placed at home. One that has batches is a machine.
type Fixture struct {
	ID Item
	// Flat fixtures are walked over.
	Flat bool
	// Waters is how many cells around it are wet every morning.
	Waters  int
	Batches []Batch
}

// Entry is what the rules know of an item.
type Entry struct {
	Kind Kind
	// Price is 0 for what shops do not buy: seeds and fixtures.
	Price int
	// Crop is set for a crop and for its seed, and Fixture for a fixture.
	Crop    *Crop
	Fixture *Fixture
}

// Traded reports whether shops buy the item and people take it as a gift. The rest are used on the land.
func (e Entry) Traded() bool { return e.Price > 0 }

// Produce reports whether the item is there to be sold, as opposed to being built with or traded on.
func (e Entry) Produce() bool {
	return e.Kind == KindCrop || e.Kind == KindForage || e.Kind == KindMade || e.Kind == KindFish
}

// Catalogue is every item.
type Catalogue struct {
	Crops                     []Crop `toml:"crop"`
	Forage, Goods, Made, Fish []Good
	Fixtures                  []Fixture `toml:"fixture"`

	// Items lists them all, in the order that screens show them.
	Items   []Item `toml:"-"`
	entries map[Item]Entry
}

// Entry returns what is known of an item: the zero value for one that does not exist.
func (c *Catalogue) Entry(item Item) Entry { return c.entries[item] }

func (c *Catalogue) index() {
	c.entries = map[Item]Entry{}
	add := func(item Item, entry Entry) { c.Items, c.entries[item] = append(c.Items, item), entry }
	for i := range c.Crops {
		crop := &c.Crops[i]
		crop.Seed, crop.Yield, crop.Harvests = crop.ID+"-seed", max(1, crop.Yield), max(1, crop.Harvests)
		add(crop.Seed, Entry{Kind: KindSeed, Crop: crop})
	}
	for i := range c.Fixtures {
		add(c.Fixtures[i].ID, Entry{Kind: KindFixture, Fixture: &c.Fixtures[i]})
	}
	for i, crop := range c.Crops {
		add(crop.ID, Entry{Kind: KindCrop, Price: crop.Price, Crop: &c.Crops[i]})
	}
	for kind, goods := range [...][]Good{KindForage: c.Forage, KindGoods: c.Goods, KindMade: c.Made, KindFish: c.Fish} {
		for _, good := range goods {
			add(good.ID, Entry{Kind: Kind(kind), Price: good.Price})
		}
	}
}
