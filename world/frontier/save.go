package frontier

import (
	"slices"
	"unicode/utf8"

	"homeward/world/grid"
)

const saveVersion = 1

// Save is a game as it is stored.
type Save struct {
	Version  int      `json:"version"`
	Seed     uint64   `json:"seed,string"`
	Turn     int      `json:"turn"`
	Active   PlayerID `json:"active"`
	Outcome  Outcome  `json:"outcome,omitzero"`
	LastUnit UnitID   `json:"lastUnit"`
	// Land is the terrain as rows of symbols, and Marks the hexes that hold more than that.
	Land    []string      `json:"land"`
	Marks   []SavedMark   `json:"marks,omitempty"`
	Players []SavedPlayer `json:"players"`
	Units   []SavedUnit   `json:"units"`
	Cities  []SavedCity   `json:"cities"`
	History [][]Standing  `json:"history,omitempty"`
	Kept    []SavedSite   `json:"kept,omitempty"`
}

// SavedSite is a KeptSite.
type SavedSite struct {
	At  SavedCell `json:"at"`
	For PlayerID  `json:"for"`
}

// SavedCell is a column and a row.
type SavedCell [2]int

func saveCell(c grid.Cell) SavedCell { return SavedCell{c.X, c.Y} }

func (c SavedCell) cell() grid.Cell { return grid.Cell{X: c[0], Y: c[1]} }

func saveCells(cells []grid.Cell) (saved []SavedCell) {
	for _, c := range cells {
		saved = append(saved, saveCell(c))
	}
	return saved
}

// SavedMark is what lies on a hex's terrain.
type SavedMark struct {
	At          SavedCell `json:"at"`
	Resource    string    `json:"resource,omitempty"`
	Improvement string    `json:"improvement,omitempty"`
	City        CityID    `json:"city,omitempty"`
	Owner       PlayerID  `json:"owner,omitempty"`
	Centre      bool      `json:"centre,omitempty"`
	Ruin        bool      `json:"ruin,omitempty"`
	Den         bool      `json:"den,omitempty"`
	Road        bool      `json:"road,omitempty"`
	Landmark    bool      `json:"landmark,omitempty"`
	Rails       PlayerSet `json:"rails,omitempty"`
}

// The symbols of a saved chart.
const fogSymbol, knownSymbol = '?', '.'

// SavedPlayer is a Player.
type SavedPlayer struct {
	Seat
	Out bool `json:"out,omitempty"`
	// Chart has ? for fog and . for a known hex. Marks lists those that it remembers other than they are.
	Chart     []string      `json:"chart"`
	Marks     []SavedMark   `json:"marks,omitempty"`
	Memories  []SavedMemory `json:"memories,omitempty"`
	Purse     Purse         `json:"purse"`
	Science   int           `json:"science,omitempty"`
	Techs     []string      `json:"techs,omitempty"`
	Gifts     []string      `json:"gifts,omitempty"`
	Goal      string        `json:"goal,omitempty"`
	Met       PlayerSet     `json:"met,omitempty"`
	Enemies   PlayerSet     `json:"enemies,omitempty"`
	Offers    PlayerSet     `json:"offers,omitempty"`
	Mustering PlayerSet     `json:"mustering,omitempty"`
	Truces    [MaxSeats]int `json:"truces,omitzero"`
	Demands   [MaxSeats]int `json:"demands,omitzero"`
	Carried   Yield         `json:"carried,omitzero"`
	Kills     int           `json:"kills,omitempty"`
	Held      int           `json:"held,omitempty"`
	Alerts    []SavedAlert  `json:"alerts,omitempty"`
}

// SavedMemory is what can change of a city that is out of sight. The chart gives its owner.
type SavedMemory struct {
	City      CityID `json:"city"`
	People    int    `json:"people"`
	Health    int    `json:"health"`
	MaxHealth int    `json:"maxHealth"`
	Defence   int    `json:"defence"`
	Walled    bool   `json:"walled,omitempty"`
}

// SavedAlert is an Alert.
type SavedAlert struct {
	Kind    AlertKind `json:"kind"`
	At      SavedCell `json:"at"`
	Other   PlayerID  `json:"other"`
	Subject string    `json:"subject,omitempty"`
}

// SavedUnit is a Unit.
type SavedUnit struct {
	ID      UnitID      `json:"id"`
	Owner   PlayerID    `json:"owner"`
	Kind    string      `json:"kind"`
	At      SavedCell   `json:"at"`
	Left    int         `json:"left"`
	Health  int         `json:"health"`
	Kills   int         `json:"kills,omitempty"`
	Veteran bool        `json:"veteran,omitempty"`
	Acted   bool        `json:"acted,omitempty"`
	Struck  bool        `json:"struck,omitempty"`
	DugIn   bool        `json:"dugIn,omitempty"`
	Task    Task        `json:"task,omitempty"`
	To      SavedCell   `json:"to,omitzero"`
	Paused  bool        `json:"paused,omitempty"`
	Shunned []SavedCell `json:"shunned,omitempty"`
	Foes    []SavedCell `json:"foes,omitempty"`
	Noticed PlayerSet   `json:"noticed,omitempty"`
}

// SavedCity is a City. Its place in the list gives its id, and the marks give its land.
type SavedCity struct {
	Owner     PlayerID  `json:"owner"`
	Founder   PlayerID  `json:"founder"`
	First     bool      `json:"first,omitempty"`
	Name      string    `json:"name"`
	At        SavedCell `json:"at"`
	People    int       `json:"people"`
	Health    int       `json:"health"`
	Food      int       `json:"food"`
	Work      int       `json:"work"`
	Bought    bool      `json:"bought,omitempty"`
	Auto      bool      `json:"auto,omitempty"`
	Queue     []string  `json:"queue,omitempty"`
	Buildings []string  `json:"buildings,omitempty"`
}

// Save returns the game for storing.
func (g *Game) Save() Save {
	s := Save{
		Version: saveVersion, Seed: g.Seed, Turn: g.Turn, Active: g.Active, Outcome: g.Outcome, LastUnit: g.lastUnit,
		Land: g.land.Rows(func(t Tile) rune { return t.Terrain.symbol() }), History: slices.Clone(g.History),
	}
	for c, tile := range g.land.All() {
		if tile != (Tile{Terrain: tile.Terrain, cost: tile.cost}) {
			s.Marks = append(s.Marks, saveMark(c, tile))
		}
	}
	for _, k := range g.Kept {
		s.Kept = append(s.Kept, SavedSite{saveCell(k.At), k.For})
	}
	for _, p := range g.Players {
		s.Players = append(s.Players, p.save())
	}
	for _, u := range g.units {
		s.Units = append(s.Units, SavedUnit{
			u.ID, u.Owner, u.Kind.ID, saveCell(u.At), u.Left, u.Health, u.Kills, u.Veteran, u.Acted, u.Struck, u.DugIn,
			u.Order.Task, saveCell(u.Order.To), u.Order.Paused, saveCells(u.Order.shunned), saveCells(u.Order.foes), u.noticed,
		})
	}
	for _, c := range g.cities {
		s.Cities = append(s.Cities, SavedCity{c.Owner, c.Founder, c.First, c.Name, saveCell(c.At), c.People, c.Health, c.Food, c.Work, c.Bought, c.Auto, ids(c.Queue), ids(c.Buildings)})
	}
	return s
}

func ids[T content](items []T) (ids []string) {
	for _, item := range items {
		ids = append(ids, item.entry().ID)
	}
	return ids
}

func (t *Terrain) symbol() rune {
	symbol, _ := utf8.DecodeRuneInString(t.Symbol)
	return symbol
}

func saveMark(c grid.Cell, t Tile) SavedMark {
	mark := SavedMark{At: saveCell(c), City: t.City, Owner: t.Owner, Centre: t.Centre, Ruin: t.Ruin, Den: t.Den, Road: t.Road, Landmark: t.Landmark, Rails: t.Rails}
	if t.Resource != nil {
		mark.Resource = t.Resource.ID
	}
	if t.Improvement != nil {
		mark.Improvement = t.Improvement.ID
	}
	return mark
}

func (p *Player) save() SavedPlayer {
	g := p.game
	s := SavedPlayer{
		Seat: p.Seat, Out: p.Out, Purse: p.Purse, Science: p.Science, Met: p.Met, Enemies: p.Enemies, Offers: p.Offers,
		Mustering: p.mustering, Truces: p.truces, Demands: p.demands, Carried: p.carried, Kills: p.Kills, Held: p.held,
		Techs: ids(slices.DeleteFunc(slices.Clone(g.Rules.Techs), func(t *Tech) bool { return !p.Knows(t) })),
		Gifts: ids(slices.DeleteFunc(slices.Clone(g.Rules.Gifts), func(gift *Gift) bool { return !p.Holds(gift) })),
		Chart: p.Chart.Rows(func(t Tile) rune {
			if t.Known() {
				return knownSymbol
			}
			return fogSymbol
		}),
	}
	if p.Goal != nil {
		s.Goal = p.Goal.ID
	}
	for c, tile := range p.Chart.All() {
		truth := g.land.At(c)
		if truth.cost = tile.cost; tile.Known() && tile != truth {
			s.Marks = append(s.Marks, saveMark(c, tile))
		}
		if m, ok := p.CityAt(c); ok && !p.Sees(c) {
			s.Memories = append(s.Memories, SavedMemory{m.ID, m.People, m.Health, m.MaxHealth, m.Defence, m.Walled})
		}
	}
	for _, a := range p.Alerts {
		s.Alerts = append(s.Alerts, SavedAlert{a.Kind, saveCell(a.At), a.Other, a.Subject})
	}
	return s
}
