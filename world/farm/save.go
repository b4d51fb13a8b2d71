package farm

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// SaveVersion is the version of Save that this package writes.
const SaveVersion = 1

// Save is a farm as it is stored. It names content by id, and leaves out what is in motion:
// the hunter's orders and where the residents are.
type Save struct {
	Version  int            `json:"version"`
	Seed     uint64         `json:"seed,string"`
	Day      int            `json:"day"`
	Daylight int            `json:"daylight"`
	Coins    int            `json:"coins"`
	Hunter   Spot           `json:"hunter"`
	Goods    map[Item]int   `json:"goods"`
	Seeds    map[Item]int   `json:"seeds"`
	Sowing   Item           `json:"sowing"`
	Plots    []SavedPlot    `json:"plots"`
	Forage   []SavedForage  `json:"forage"`
	Done     map[Job]int    `json:"done"`
	Chats    map[string]int `json:"chats"`
	Today    SavedLedger    `json:"today"`
	// Met lists the requests that are met, and Asked says whether the next has been heard.
	Met   []string `json:"met"`
	Asked bool     `json:"asked"`
}

// SavedPlot is a tilled plot.
type SavedPlot struct {
	At     Spot `json:"at"`
	Wet    bool `json:"wet,omitzero"`
	Crop   Item `json:"crop,omitzero"`
	Nights int  `json:"nights,omitzero"`
}

// SavedForage is something that lies in a meadow.
type SavedForage struct {
	At   Spot `json:"at"`
	Item Item `json:"item"`
}

// SavedLedger is the day's tally.
type SavedLedger struct {
	Harvested int `json:"harvested"`
	Gathered  int `json:"gathered"`
	Earned    int `json:"earned"`
	Spent     int `json:"spent"`
}

// Save returns the farm's state. It shares nothing with the game.
func (g *Game) Save() Save {
	s := Save{
		Version: SaveVersion, Seed: g.seed, Day: g.Day, Daylight: g.Daylight, Coins: g.Coins, Hunter: spotOf(g.Hunter.Cell),
		Goods: maps.Clone(g.Goods), Seeds: maps.Clone(g.Seeds), Sowing: g.Seed,
		Done: maps.Clone(g.Done), Chats: maps.Clone(g.chats), Today: SavedLedger(g.Today), Asked: g.asked,
	}
	for _, request := range g.Rules.Requests[:g.request] {
		s.Met = append(s.Met, request.ID)
	}
	for cell, tile := range g.Map.All() {
		if plot := tile.Plot; plot.Tilled {
			saved := SavedPlot{At: spotOf(cell), Wet: plot.Wet, Nights: plot.Nights}
			if plot.Crop != nil {
				saved.Crop = plot.Crop.ID
			}
			s.Plots = append(s.Plots, saved)
		}
		if tile.Forage != "" {
			s.Forage = append(s.Forage, SavedForage{spotOf(cell), tile.Forage})
		}
	}
	return s
}

// Restore returns the game that a save describes, or says what is wrong with it.
func Restore(rules *Rules, s Save) (*Game, error) {
	if err := s.checkNumbers(rules); err != nil {
		return nil, err
	}
	g, err := bare(rules, s.Seed)
	if err != nil {
		return nil, err
	}
	g.Day, g.Daylight, g.Coins, g.Seed, g.Today = s.Day, min(s.Daylight, rules.Daylight), s.Coins, s.Sowing, Ledger(s.Today)
	maps.Copy(g.Goods, s.Goods)
	maps.Copy(g.Seeds, s.Seeds)
	maps.Copy(g.Done, s.Done)
	maps.Copy(g.chats, s.Chats)
	for g.request < len(rules.Requests) && slices.Contains(s.Met, rules.Requests[g.request].ID) {
		g.request++
	}
	g.asked = s.Asked
	for _, plot := range s.Plots {
		crop := rules.Crop(plot.Crop)
		if g.Map.At(plot.At.Cell()).Ground != Field || plot.Crop != "" && crop == nil || !countable(plot.Nights) {
			return nil, fmt.Errorf("no plot can be %+v", plot)
		}
		g.setPlot(plot.At.Cell(), Plot{Tilled: true, Wet: plot.Wet, Crop: crop, Nights: plot.Nights})
	}
	for _, forage := range s.Forage {
		cell := forage.At.Cell()
		known := slices.ContainsFunc(rules.Forage, func(f Forage) bool { return f.ID == forage.Item })
		if !known || g.Map.At(cell).Ground != Meadow || !g.Map.Passable(cell) {
			return nil, fmt.Errorf("no forage can be %+v", forage)
		}
		g.Map.Set(cell, Tile{Ground: Meadow, Forage: forage.Item})
	}
	if !g.Map.Connected(s.Hunter.Cell(), g.Building(Sleep).Door.Cell()) {
		return nil, fmt.Errorf("the hunter cannot get home from %v", s.Hunter)
	}
	g.Hunter.Walker = standAt(s.Hunter.Cell(), StepTicks)
	return g, nil
}

// countable reports whether n is a number that play could have reached.
func countable(n int) bool { return n >= 0 && n < 1e9 }

func (s Save) checkNumbers(rules *Rules) error {
	if s.Version != SaveVersion {
		return fmt.Errorf("farm save of version %d: want %d", s.Version, SaveVersion)
	}
	numbers := []int{s.Day - 1, s.Daylight, s.Coins, s.Today.Harvested, s.Today.Gathered, s.Today.Earned, s.Today.Spent}
	numbers = slices.AppendSeq(slices.AppendSeq(numbers, maps.Values(s.Done)), maps.Values(s.Chats))
	for item, count := range s.Goods {
		if numbers = append(numbers, count); rules.Price(item) == 0 {
			return fmt.Errorf("unknown goods %q", item)
		}
	}
	numbers = slices.AppendSeq(numbers, maps.Values(s.Seeds))
	for _, crop := range append(slices.Collect(maps.Keys(s.Seeds)), s.Sowing) {
		if rules.Crop(crop) == nil {
			return fmt.Errorf("unknown crop %q", crop)
		}
	}
	if slices.ContainsFunc(numbers, func(n int) bool { return !countable(n) }) {
		return errors.New("a count is negative or too large")
	}
	return nil
}
