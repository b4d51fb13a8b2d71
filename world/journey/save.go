package journey

import (
	"maps"
	"slices"

	"homeward/world/cave"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/road"
)

// SaveVersion is the version of Save that this package writes.
const SaveVersion = 1

const ticksPerSecond = road.TicksPerSecond

// Save is a journey as it is stored. It holds each scene's own save, and names content by id.
type Save struct {
	Version int      `json:"version"`
	Slot    Slot     `json:"slot"`
	Place   Place    `json:"place"`
	Seen    []string `json:"seen,omitempty"`

	Tally      Tally                   `json:"tally"`
	Towns      map[string]SavedTown    `json:"towns"`
	Halts      map[farm.Perk]SavedHalt `json:"halts,omitempty"`
	Planned    farm.Perk               `json:"planned,omitempty"`
	Aim        string                  `json:"aim,omitempty"`
	Due        int                     `json:"due,omitempty"`
	Route      []farm.Spot             `json:"route,omitempty"`
	Head       int                     `json:"head,omitempty"`
	Pursued    string                  `json:"pursued,omitempty"`
	Caller     string                  `json:"caller,omitempty"`
	Answers    map[string]Answered     `json:"answers,omitempty"`
	Pastime    string                  `json:"pastime,omitempty"`
	Released   bool                    `json:"released,omitzero"`
	Considered map[Offer]int           `json:"considered,omitempty"`
	Unfed      []frontier.CityID       `json:"unfed,omitempty"`
	Hired      []string                `json:"hired,omitempty"`
	Mined      map[farm.Item]int       `json:"mined,omitempty"`
	Losses     map[string]int          `json:"losses,omitempty"`
	ParcelDays map[string]int          `json:"parcelDays,omitempty"`
	AskDays    map[string]int          `json:"askDays,omitempty"`
	Won        road.Progress           `json:"won"`
	Morning    SavedMorning            `json:"morning"`
	Board      *SavedBoard             `json:"board,omitempty"`

	Farm     farm.Save     `json:"farm"`
	Frontier frontier.Save `json:"frontier"`
	Cave     cave.Save     `json:"cave"`
}

// Slot is what a list of saves shows. Decode a struct with just this field to read it cheaply.
type Slot struct {
	Day      int  `json:"day"`
	Seals    int  `json:"seals"`
	Seconds  int  `json:"seconds"`
	Finished bool `json:"finished,omitempty"`
}

// SavedTown is a Town.
type SavedTown struct {
	At      farm.Spot       `json:"at"`
	Site    farm.Spot       `json:"site"`
	Found   bool            `json:"found,omitempty"`
	Settler frontier.UnitID `json:"settler,omitempty"`
	Line    []farm.Spot     `json:"line,omitempty"`
	Boards  int             `json:"boards,omitempty"`
	Tolled  bool            `json:"tolled,omitempty"`
	Quote   *Quote          `json:"quote,omitempty"`
}

// SavedHalt is a Halt.
type SavedHalt struct {
	At      farm.Spot `json:"at"`
	Visited bool      `json:"visited,omitempty"`
}

// SavedBoard is the open board.
type SavedBoard struct {
	Errand Errand    `json:"errand"`
	Town   string    `json:"town"`
	Number int       `json:"number"`
	Of     int       `json:"of"`
	Won    bool      `json:"won,omitempty"`
	Game   road.Save `json:"game"`
}

// SavedMorning is the Morning.
type SavedMorning struct {
	Day       int              `json:"day"`
	Yesterday farm.SavedLedger `json:"yesterday"`
	Grown     int              `json:"grown"`
	Ripe      int              `json:"ripe"`
	Made      int              `json:"made"`
	Lines     []SavedNews      `json:"lines,omitempty"`
}

// SavedNews is a line of the Morning.
type SavedNews struct {
	ID      string     `json:"id"`
	Town    string     `json:"town,omitempty"`
	Item    farm.Item  `json:"item,omitempty"`
	Count   int        `json:"count,omitempty"`
	Subject string     `json:"subject,omitempty"`
	Place   Place      `json:"place"`
	Cell    *farm.Spot `json:"cell,omitempty"`
}

// Save returns the journey's state. It shares nothing that play changes.
func (g *Game) Save() Save {
	m := g.Morning
	s := Save{
		Version: SaveVersion, Slot: Slot{g.Day(), g.Farm.Seals(), g.Played / ticksPerSecond, g.Finished()}, Place: g.Place, Seen: slices.Clone(g.Seen),
		Tally: g.tally, Pursued: g.Pursued(), Towns: map[string]SavedTown{}, Unfed: slices.Sorted(maps.Keys(g.unfed)), Hired: slices.Sorted(maps.Keys(g.hired)),
		Mined: maps.Clone(g.mined), Losses: maps.Clone(g.losses), ParcelDays: maps.Clone(g.parcelDays), AskDays: maps.Clone(g.askDays), Won: *g.won,
		Answers: maps.Clone(g.answers), Pastime: g.pastime, Released: g.released, Considered: maps.Clone(g.considered),
		Morning: SavedMorning{m.Day, farm.SavedLedger(m.Farm.Yesterday), m.Farm.Grown, m.Farm.Ripe, m.Farm.Made, nil},
		Farm:    g.Farm.Save(), Frontier: g.Frontier.Save(), Cave: g.Cave.Save(),
	}
	s.Won.Results = maps.Clone(s.Won.Results)
	for _, t := range g.Towns {
		saved := SavedTown{farm.SpotOf(t.At), farm.SpotOf(t.Site), t.found, t.settler, nil, t.Boards, t.Tolled, t.quote}
		for _, c := range t.Line {
			saved.Line = append(saved.Line, farm.SpotOf(c))
		}
		s.Towns[t.ID] = saved
	}
	s.Halts = map[farm.Perk]SavedHalt{}
	for _, h := range g.Halts {
		if s.Halts[h.ID] = (SavedHalt{farm.SpotOf(h.At), h.Visited}); h == g.planned {
			s.Planned = h.ID
		}
	}
	for _, n := range m.Lines {
		saved := SavedNews{n.ID, n.Town, n.Item, n.Count, n.Subject, n.Lead.Place, nil}
		if n.Lead.HasCell {
			saved.Cell = new(farm.SpotOf(n.Lead.Cell))
		}
		s.Morning.Lines = append(s.Morning.Lines, saved)
	}
	if g.caller != nil {
		s.Caller = g.caller.ID
	}
	if g.aim != nil {
		s.Aim, s.Due, s.Head = g.aim.ID, g.due, g.dash.Head
	}
	for _, c := range g.dash.Route {
		s.Route = append(s.Route, farm.SpotOf(c))
	}
	if b := g.Board; g.Road != nil {
		s.Board = &SavedBoard{b.Errand, b.Town, b.Number, b.Of, b.Won, g.Road.Save()}
	}
	return s
}
