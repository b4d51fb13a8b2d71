package farm

import (
	"maps"
	"slices"

	"homeward/world"
)

// SaveVersion is the version of Save that this package writes.
const SaveVersion = 1

// Save is a farm as it is stored. It names content by id, and leaves out what is in motion:
// the hunter's orders, a fish on his line, and where the residents are.
type Save struct {
	Version  int                  `json:"version"`
	Seed     uint64               `json:"seed,string"`
	Day      int                  `json:"day"`
	Daylight int                  `json:"daylight"`
	Coins    int                  `json:"coins"`
	Town     string               `json:"town"`
	Hunter   Spot                 `json:"hunter"`
	Bag      map[Item]int         `json:"bag"`
	Sowing   Item                 `json:"sowing"`
	Perks    []Perk               `json:"perks"`
	Done     map[Job]int          `json:"done"`
	Today    SavedLedger          `json:"today"`
	Towns    map[string]SavedTown `json:"towns"`
	Bonds    map[string]SavedBond `json:"bonds"`
	// Bout holds the moves on the board that the hunter is on. It is null unless he is on one that is not yet won.
	Bout []Spot `json:"bout,omitzero"`
}

// SavedLedger is the day's tally.
type SavedLedger struct {
	Harvested int `json:"harvested"`
	Gathered  int `json:"gathered"`
	Earned    int `json:"earned"`
	Spent     int `json:"spent"`
}

// SavedTown is a town that the hunter has been to.
type SavedTown struct {
	// Cells lists all that is on its map but scenery. It is null unless he has been there today.
	Cells  []SavedCell  `json:"cells"`
	Sold   map[Item]int `json:"sold"`
	Bought map[Item]int `json:"bought"`
	Seen   map[Item]int `json:"seen"`
	// Met lists the requests that are met, and Asked says whether the next has been heard.
	Met         []string `json:"met"`
	Asked       bool     `json:"asked"`
	ErrandDay   int      `json:"errandDay"`
	FavourDay   int      `json:"favourDay,omitzero"`
	FavourDone  bool     `json:"favourDone,omitzero"`
	YardWon     int      `json:"yardWon,omitzero"`
	YardHinted  bool     `json:"yardHinted,omitzero"`
	YardLeftDay int      `json:"yardLeftDay,omitzero"`
}

// SavedCell is a cell with something on it.
type SavedCell struct {
	At      Spot    `json:"at"`
	Forage  Item    `json:"forage,omitzero"`
	Fish    Item    `json:"fish,omitzero"`
	Debris  string  `json:"debris,omitzero"`
	Fixture Item    `json:"fixture,omitzero"`
	Batch   Item    `json:"batch,omitzero"`
	Ready   bool    `json:"ready,omitzero"`
	Tilled  bool    `json:"tilled,omitzero"`
	Wet     bool    `json:"wet,omitzero"`
	Crop    Item    `json:"crop,omitzero"`
	Nights  int     `json:"nights,omitzero"`
	Picked  int     `json:"picked,omitzero"`
	Fresh   bool    `json:"fresh,omitzero"`
	Quarter Quarter `json:"quarter,omitzero"`
}

// SavedBond is a friendship.
type SavedBond struct {
	Points  int      `json:"points"`
	Chats   int      `json:"chats"`
	TalkDay int      `json:"talkDay"`
	GiftDay int      `json:"giftDay"`
	Heard   []string `json:"heard"`
}

// Save returns the farm's state. It shares nothing with the game.
func (g *Game) Save() Save {
	s := Save{
		Version: SaveVersion, Seed: g.seed, Day: g.Day, Daylight: g.Daylight, Coins: g.Coins,
		Town: g.Town.ID, Hunter: SpotOf(g.Hunter.Cell), Bag: maps.Clone(g.Bag), Sowing: g.Sowing,
		Perks: slices.Sorted(maps.Keys(g.Perks)), Done: maps.Clone(g.Done), Today: SavedLedger(g.Today),
		Towns: map[string]SavedTown{}, Bonds: map[string]SavedBond{},
	}
	for town, d := range g.dealing {
		saved := SavedTown{Sold: maps.Clone(d.sold), Bought: maps.Clone(d.bought), Seen: maps.Clone(d.seen), Asked: d.asked, ErrandDay: d.errandDay}
		saved.FavourDay, saved.FavourDone = d.favourDay, d.favourDone
		saved.YardWon, saved.YardHinted, saved.YardLeftDay = d.yard.won, d.yard.hinted, d.yard.leftDay
		for _, request := range town.Requests[:d.met] {
			saved.Met = append(saved.Met, request.ID)
		}
		if d.land != nil {
			saved.Cells = saveCells(d.land)
		}
		s.Towns[town.ID] = saved
	}
	for id, b := range g.bonds {
		s.Bonds[id] = SavedBond{b.points, b.chats, b.talkDay, b.giftDay, slices.Clone(b.heard)}
	}
	if g.Bout != nil && !g.Bout.Won() {
		s.Bout = []Spot{}
		for _, m := range g.Bout.Moves {
			s.Bout = append(s.Bout, SpotOf(m.Way))
		}
	}
	return s
}

func saveCells(m *world.Map[Tile]) []SavedCell {
	cells := []SavedCell{}
	for cell, tile := range m.All() {
		plot := tile.Plot
		saved := SavedCell{
			Forage: tile.Forage, Fish: tile.Fish, Debris: tile.Debris, Batch: tile.Batch, Ready: tile.Ready,
			Tilled: plot.Tilled, Wet: plot.Wet, Nights: plot.Nights, Picked: plot.Picked, Fresh: plot.Fresh, Quarter: plot.Quarter,
		}
		if tile.Fixture != nil {
			saved.Fixture = tile.Fixture.ID
		}
		if plot.Crop != nil {
			saved.Crop = plot.Crop.ID
		}
		if saved != (SavedCell{}) {
			saved.At = SpotOf(cell)
			cells = append(cells, saved)
		}
	}
	return cells
}
