package frontier

import (
	"unicode/utf8"

	"homeward/world/grid"
)

const (
	saveVersion = 1
	maxPlayers  = 8
	fogSymbol   = '?'
)

// Save is a game as it is stored.
type Save struct {
	Version  int           `json:"version"`
	Seed     uint64        `json:"seed,string"`
	Turn     int           `json:"turn"`
	Active   PlayerID      `json:"active"`
	Outcome  Outcome       `json:"outcome,omitempty"`
	LastUnit UnitID        `json:"lastUnit"`
	Land     SavedMap      `json:"land"`
	Players  []SavedPlayer `json:"players"`
	Units    []SavedUnit   `json:"units"`
	Cities   []SavedCity   `json:"cities"`
}

// SavedCell is a column and a row.
type SavedCell [2]int

func saveCell(c grid.Cell) SavedCell { return SavedCell{c.X, c.Y} }

func (c SavedCell) cell() grid.Cell { return grid.Cell{X: c[0], Y: c[1]} }

// SavedMap is terrain as rows of symbols, with ? for fog, and the hexes that hold more than that.
type SavedMap struct {
	Rows  []string    `json:"rows"`
	Marks []SavedMark `json:"marks,omitempty"`
}

// SavedMark is what lies on a hex's terrain.
type SavedMark struct {
	At       SavedCell `json:"at"`
	Resource string    `json:"resource,omitempty"`
	Ruin     bool      `json:"ruin,omitempty"`
	City     CityID    `json:"city,omitempty"`
}

// SavedPlayer is a Player.
type SavedPlayer struct {
	Chart SavedMap `json:"chart"`
	Ruins int      `json:"ruins"`
	Food  int      `json:"food,omitempty"`
	Work  int      `json:"work,omitempty"`
}

// SavedUnit is a Unit.
type SavedUnit struct {
	ID    UnitID    `json:"id"`
	Owner PlayerID  `json:"owner"`
	Kind  string    `json:"kind"`
	At    SavedCell `json:"at"`
	Left  int       `json:"left"`
	Task  Task      `json:"task,omitempty"`
	To    SavedCell `json:"to,omitzero"`
}

// SavedCity is a City. Its place in the list gives its id, and the map gives its land.
type SavedCity struct {
	Owner     PlayerID  `json:"owner"`
	Name      string    `json:"name"`
	At        SavedCell `json:"at"`
	People    int       `json:"people"`
	Food      int       `json:"food"`
	Work      int       `json:"work"`
	Project   string    `json:"project,omitempty"`
	Buildings []string  `json:"buildings,omitempty"`
}

// Save returns the game for storing.
func (g *Game) Save() Save {
	s := Save{Version: saveVersion, Seed: g.Seed, Turn: g.Turn, Active: g.Active, Outcome: g.Outcome, LastUnit: g.lastUnit, Land: saveMap(g.land)}
	for _, p := range g.Players {
		s.Players = append(s.Players, SavedPlayer{saveMap(p.Chart), p.Ruins, p.Carried.Food, p.Carried.Work})
	}
	for _, u := range g.Units {
		s.Units = append(s.Units, SavedUnit{u.ID, u.Owner, u.Kind.ID, saveCell(u.At), u.Left, u.Order.Task, saveCell(u.Order.To)})
	}
	for _, c := range g.Cities {
		saved := SavedCity{Owner: c.Owner, Name: c.Name, At: saveCell(c.At), People: c.People, Food: c.Stock.Food, Work: c.Stock.Work}
		if c.Project != nil {
			saved.Project = c.Project.ID
		}
		for _, building := range c.Buildings {
			saved.Buildings = append(saved.Buildings, building.ID)
		}
		s.Cities = append(s.Cities, saved)
	}
	return s
}

func (t Tile) symbol() rune {
	if !t.Known() {
		return fogSymbol
	}
	symbol, _ := utf8.DecodeRuneInString(t.Terrain.Symbol)
	return symbol
}

func saveMap(m *Map) SavedMap {
	s := SavedMap{Rows: m.Rows(Tile.symbol)}
	for c, tile := range m.All() {
		if tile == (Tile{Terrain: tile.Terrain}) {
			continue
		}
		mark := SavedMark{At: saveCell(c), Ruin: tile.Ruin, City: tile.City}
		if tile.Resource != nil {
			mark.Resource = tile.Resource.ID
		}
		s.Marks = append(s.Marks, mark)
	}
	return s
}
