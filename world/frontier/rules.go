package frontier

import (
	"fmt"
	"io/fs"
	"slices"

	"homeward/assets/tomlfile"
	"homeward/pathfind"
)

// Rules is all the content and numbers of a game. Games share it and never change it.
// For a variant, call Without or Revised.
type Rules struct {
	Start      StartRules
	Victory    VictoryRules
	Score      Points
	Map        MapRules
	Town       TownRules
	Wolves     WolfRules
	Combat     CombatRules
	Economy    EconomyRules
	Road, Rail WayRules
	City       CityRules

	Sizes        Table[*Size]        `toml:"size"`
	Shapes       Table[*Shape]       `toml:"shape"`
	Terrains     Table[*Terrain]     `toml:"terrain"`
	Resources    Table[*Resource]    `toml:"resource"`
	Improvements Table[*Improvement] `toml:"improvement"`
	Units        Table[*UnitKind]    `toml:"unit"`
	Buildings    Table[*Building]    `toml:"building"`
	Endless      Table[*Endless]     `toml:"endless"`
	Techs        Table[*Tech]        `toml:"tech"`
	Gifts        Table[*Gift]        `toml:"-"`
	Rewards      Table[*Reward]      `toml:"reward"`
	// Projects lists the units that can be made, the buildings and the endless tasks.
	Projects Table[*Project] `toml:"-"`
}

// StartRules is what a seat begins with, and the size and seats of a quick game.
type StartRules struct {
	Units []string
	// Survey is the radius that is charted around the start.
	Gold, Survey int
	// TurnGold is what a whole turn's lead is worth. Each seat gets the share of it by which it moves after the first.
	TurnGold int `toml:"turn_gold"`
	Size     string
	Seats    int
}

// VictoryRules says how a game is won. A zero turns that way off.
type VictoryRules struct {
	// Capitals is the percentage of first capitals to hold.
	Capitals int
	// Linked is the cities to join by rail, and Hold the turns to end with them joined.
	Linked, Hold int
	// Turns is the last turn, after which the best score wins.
	Turns int
}

// MapRules says what a new map holds. A zero means none.
type MapRules struct {
	// Resources is a percentage, and Towns the free towns for each seat.
	Resources, Towns int
	LandPerRuin      int `toml:"land_per_ruin"`
	LandPerDen       int `toml:"land_per_den"`
}

// TownRules describes the free towns, which belong to no seat and never grow.
type TownRules struct {
	People      int
	Conquerable bool
}

// WolfRules describes the dens.
type WolfRules struct {
	Unit string
	// Wolves leave their dens in the turn First, and hunt what is within Scent. A den replaces its
	// wolf Every so many turns.
	First, Every, Scent int
	// Bounty is the gold for clearing a den.
	Bounty int
}

// CombatRules holds the numbers of a fight.
type CombatRules struct {
	Health int
	// Blow and Riposte are the damage dealt and taken back between equals.
	Blow, Riposte int
	// These are percentages of strength: Wound for each point of health lost, and Flank for each helper.
	Wound, Veteran, Flank, Afloat int
	DugIn                         int `toml:"dug_in"`
	// Kills make a veteran.
	Kills int
	// Rest is the health that a turn of doing nothing brings.
	Rest       int
	RestAtHome int `toml:"rest_at_home"`
	// Loot is the gold for pillaging, and Truce the turns for which a peace must hold.
	Loot, Truce int
	// A demand asks Tribute gold for each turn that has been played, and gives Notice turns before a war.
	Tribute, Notice int
}

// EconomyRules holds prices.
type EconomyRules struct {
	GoldPerWork int `toml:"gold_per_work"`
	// Each fighter beyond FreeFighters a city costs Upkeep in gold every turn.
	FreeFighters int `toml:"free_fighters"`
	Upkeep       int
}

// WayRules describes road or rail.
type WayRules struct {
	Entry
	Move pathfind.Cost
	// Gold is the price of a hex of open ground.
	Gold int
	// Link is what a city gains from being joined to its capital.
	Link Yield
}

// CityRules says how cities stand, grow and hold out.
type CityRules struct {
	// Spacing is the least distance between cities, and Reach the furthest that one claims and sees.
	Spacing, Reach int
	// Claims is the number of hexes that each new person adds to the borders.
	Claims int
	// Centre is what a city's own hex gives, whatever its terrain, and Palace what a capital adds.
	Centre, Palace Yield
	// Appetite is the food that a person eats in a turn.
	Appetite         int
	PeoplePerScience int `toml:"people_per_science"`
	// The next person costs Growth food, and GrowthStep more for each one already there.
	Growth     int
	GrowthStep int `toml:"growth_step"`
	// Mend is the health regained in a turn, unless so many Besiegers stand next to the city.
	Health, Defence, Mend, Besiegers int
	PeoplePerDefence                 int `toml:"people_per_defence"`
	Names                            []string
}

// LoadRules reads and checks the rules of the standard game.
func LoadRules(files fs.FS) (*Rules, error) {
	const path = "frontier/rules.toml"
	var r Rules
	if err := tomlfile.Read(files, path, &r); err != nil {
		return nil, err
	}
	if err := r.link(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &r, nil
}

// Without returns a copy of the rules that lacks the techs, units, buildings, endless projects,
// improvements and rewards with some ids, and whatever depends on them. A tech that needed a
// missing one no longer does; a terrain or a way that did is closed for good.
func (r *Rules) Without(ids ...string) (*Rules, error) {
	gone := map[string]bool{}
	for _, id := range ids {
		if r.Techs.Find(id) == nil && r.Projects.Find(id) == nil && r.Improvements.Find(id) == nil && r.Rewards.Find(id) == nil {
			return nil, fmt.Errorf("there is no %q to leave out", id)
		}
		gone[id] = true
	}
	isGone := func(id string) bool { return gone[id] }
	closed := func(tech *string) {
		if gone[*tech] {
			*tech = Never
		}
	}
	c := *r
	closed(&c.Road.Tech)
	closed(&c.Rail.Tech)
	c.Terrains = keep(r.Terrains, nil, func(t *Terrain) { closed(&t.Tech); closed(&t.WayTech) })
	c.Shapes = keep(r.Shapes, nil, func(s *Shape) { s.Techs = slices.DeleteFunc(slices.Clone(s.Techs), isGone) })
	c.Techs = keep(r.Techs, gone, func(t *Tech) { t.Needs = slices.DeleteFunc(slices.Clone(t.Needs), isGone) })
	c.Improvements = keep(r.Improvements, gone, func(*Improvement) {})
	c.Gifts = keep(r.Gifts, nil, func(*Gift) {})
	c.Endless = keep(r.Endless, gone, func(*Endless) {})
	c.Buildings = keep(r.Buildings, gone, func(b *Building) { gone[b.ID] = gone[b.ID] || gone[b.Needs] })
	c.Units = keep(r.Units, gone, func(*UnitKind) {})
	c.Rewards = keep(r.Rewards, gone, func(w *Reward) { gone[w.ID] = gone[w.ID] || gone[w.Unit] })
	c.Start.Units = slices.DeleteFunc(slices.Clone(r.Start.Units), isGone)
	for _, k := range c.Units {
		for gone[k.Upgrade] {
			k.Upgrade = r.Units.Find(k.Upgrade).Upgrade
		}
	}
	for _, t := range c.Techs {
		boosts := map[string]Yield{}
		for id, yield := range t.Boosts {
			if !gone[id] {
				boosts[id] = yield
			}
		}
		t.Boosts = boosts
	}
	if err := c.link(); err != nil {
		return nil, err
	}
	return &c, nil
}

// Revised returns a copy of the rules after a change to its numbers, its gifts or the techs that its content waits for.
func (r *Rules) Revised(change func(*Rules)) (*Rules, error) {
	c, err := r.Without()
	if err != nil {
		return nil, err
	}
	change(c)
	return c, c.link()
}

// keep copies and adjusts a table's entries, but for those that are gone or whose tech is, which it adds to gone.
func keep[E any, T interface {
	*E
	content
}](table Table[T], gone map[string]bool, adjust func(T)) (kept Table[T]) {
	for _, original := range table {
		item := T(new(*original))
		adjust(item)
		if e := item.entry(); gone[e.ID] || gone[e.Tech] {
			gone[e.ID] = true
		} else {
			kept = append(kept, item)
		}
	}
	return kept
}

// Unlock is one thing that a tech brings.
type Unlock struct {
	Kind UnlockKind
	ID   string
}

// UnlockKind says what an Unlock's id names.
type UnlockKind string

// The kinds of unlock. UnlocksTerrain opens one to units and UnlocksCrossing to ways; UnlocksBoost
// names an improvement or a building in the tech's Boosts.
const (
	UnlocksUnit        UnlockKind = "unit"
	UnlocksBuilding    UnlockKind = "building"
	UnlocksProject     UnlockKind = "project"
	UnlocksImprovement UnlockKind = "improvement"
	UnlocksWay         UnlockKind = "way"
	UnlocksTerrain     UnlockKind = "terrain"
	UnlocksCrossing    UnlockKind = "crossing"
	UnlocksBoost       UnlockKind = "boost"
)

// ProjectKind says whether the project with an id is a unit, a building or, as UnlocksProject, an endless one.
// Its name stands in the catalogue's section of that kind.
func (r *Rules) ProjectKind(id string) UnlockKind {
	switch {
	case r.Units.Find(id) != nil:
		return UnlocksUnit
	case r.Buildings.Find(id) != nil:
		return UnlocksBuilding
	}
	return UnlocksProject
}

// Unlocks lists all that a tech brings.
func (r *Rules) Unlocks(t *Tech) (unlocks []Unlock) {
	add := func(kind UnlockKind, id, tech string) {
		if tech == t.ID {
			unlocks = append(unlocks, Unlock{kind, id})
		}
		if _, boosted := t.Boosts[id]; boosted {
			unlocks = append(unlocks, Unlock{UnlocksBoost, id})
		}
	}
	for _, e := range r.Units {
		add(UnlocksUnit, e.ID, e.Tech)
	}
	for _, e := range r.Buildings {
		add(UnlocksBuilding, e.ID, e.Tech)
	}
	for _, e := range r.Endless {
		add(UnlocksProject, e.ID, e.Tech)
	}
	for _, e := range r.Improvements {
		add(UnlocksImprovement, e.ID, e.Tech)
	}
	add(UnlocksWay, string(Road), r.Road.Tech)
	add(UnlocksWay, string(Rail), r.Rail.Tech)
	for _, e := range r.Terrains {
		add(UnlocksTerrain, e.ID, e.Tech)
		add(UnlocksCrossing, e.ID, e.WayTech)
	}
	return unlocks
}
