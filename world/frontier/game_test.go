package frontier

import (
	"encoding/json"
	"image"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world"
)

func TestEveryStartIsFair(t *testing.T) {
	rules := standard(t)
	for seed := range uint64(40) {
		g := New(rules, seed)
		same(t, "the same seed", New(rules, seed).Save(), g.Save())
		same(t, "units", len(g.Units), len(rules.Start))
		same(t, "the best site", g.Sites(g.Unit(1), 1)[0], g.Unit(1).At)
		s := g.Save()
		s.Players[0].Chart = s.Land
		g = restore(t, rules, s)
		land, start := g.Player().Chart, g.Unit(1).At
		terrains, room, ruins := map[*Terrain]bool{}, 0, 0
		for c, tile := range land.All() {
			terrains[tile.Terrain] = true
			if land.Connected(start, c) {
				room++
				if tile.Ruin {
					ruins++
				}
			}
		}
		do(t, g, Found{1, "alder"})
		if income := g.Income(g.City(1), nil); len(terrains) < 9 || room < 240 || ruins != rules.Map.Ruins || income.Food < 2 {
			t.Errorf("seed %d: %d terrains, %d hexes and %d ruins in reach, income %v", seed, len(terrains), room, ruins, income)
		}
	}
}

// whim returns a command that may well be refused.
func whim(g *Game, luck *world.Rand) Command {
	unit, other, near := UnitID(99), UnitID(99), image.Point{}
	if len(g.Units) > 0 {
		u := g.Units[luck.IntN(len(g.Units))]
		unit, other, near = u.ID, g.Units[luck.IntN(len(g.Units))].ID, u.At
	}
	move := Move{unit, near.Add(at(luck.Between(-5, 5), luck.Between(-5, 5)))}
	produce := Produce{CityID(luck.IntN(len(g.Cities) + 2)), g.Rules.Projects[luck.IntN(len(g.Rules.Projects))].ID}
	commands := []Command{move, move, move, produce, Swap{unit, other}, Explore{unit}, Wait{unit}, Cancel{unit}, Found{unit, g.FreeNames()[0]}, EndTurn{}}
	return commands[luck.IntN(len(commands))]
}

func reload(t *testing.T, g *Game) *Game {
	t.Helper()
	text, err := json.Marshal(g.Save())
	same(t, "writing", err, nil)
	var s Save
	same(t, "reading", json.Unmarshal(text, &s), nil)
	return restore(t, g.Rules, s)
}

// Restore refuses shared hexes and negative stocks, so reloading checks those too.
func TestAReloadedGamePlaysTheSame(t *testing.T) {
	rules := standard(t)
	for seed := range uint64(3) {
		g, luck := New(rules, seed), world.NewRand(seed)
		for g.Outcome == Playing {
			twin, c := reload(t, g), whim(g, luck)
			for cell := range g.Player().Chart.All() {
				if twin.Player().Sees(cell) != g.Player().Sees(cell) {
					t.Fatalf("seed %d: sight of %v differs after loading", seed, cell)
				}
			}
			events, err := g.Do(c)
			twinEvents, twinErr := twin.Do(c)
			same(t, "verdict", twinErr, err)
			same(t, "events", twinEvents, events)
			same(t, "state", twin.Save(), g.Save())
		}
	}
}

func TestImpossibleSavesAreRefused(t *testing.T) {
	for _, test := range []struct {
		want  string
		spoil func(*Save)
	}{
		{"version", func(s *Save) { s.Version = 2 }},
		{"to move", func(s *Save) { s.Players = nil }},
		{"turn", func(s *Save) { s.Turn = -1 }},
		{"outcome", func(s *Save) { s.Outcome = "draw" }},
		{"empty", func(s *Save) { s.Land.Rows = nil }},
		{"a side", func(s *Save) { s.Land.Rows = make([]string, 5000) }},
		{"row 2", func(s *Save) { s.Land.Rows[1] = "." }},
		{"no terrain", func(s *Save) { s.Land.Rows[0] = "?......." }},
		{"off the map", func(s *Save) { s.Land.Marks[0].At[0] = 99 }},
		{"resource", func(s *Save) { s.Land.Marks[0].Resource = "oil" }},
		{"unknown city", func(s *Save) { s.Cities = nil }},
		{"reach", func(s *Save) { s.Land.Marks[0].At = SavedCell{7, 4} }},
		{"size", func(s *Save) { s.Players[0].Chart = SavedMap{Rows: []string{"?"}} }},
		{"differ", func(s *Save) { s.Players[0].Chart.Rows[0] = "^^^^^^^^" }},
		{"range", func(s *Save) { s.Players[0].Food = -1 }},
		{"owner", func(s *Save) { s.Cities[0].Owner = 1 }},
		{"name", func(s *Save) { s.Cities[0].Name = "" }},
		{"stand", func(s *Save) { s.Cities[0].At = SavedCell{-1, 0} }},
		{"range", func(s *Save) { s.Cities[0].People = 0 }},
		{"range", func(s *Save) { s.Cities[0].Work = -3 }},
		{"project", func(s *Save) { s.Cities[0].Project = "moon" }},
		{"repeated", func(s *Save) { s.Cities[0].Buildings = []string{"granary", "granary"} }},
		{"order", func(s *Save) { s.Units[1].ID = s.Units[0].ID }},
		{"owner", func(s *Save) { s.Units[0].Owner = -1 }},
		{"kind", func(s *Save) { s.Units[0].Kind = "dragon" }},
		{"stand", func(s *Save) { s.Units[0].At = s.Units[1].At }},
		{"moves", func(s *Save) { s.Units[0].Left = 99 }},
		{"order", func(s *Save) { s.Units[0].Task = "dancing" }},
	} {
		g := meadow(t)
		do(t, g, Found{1, "alder"})
		s := g.Save()
		test.spoil(&s)
		if _, err := Restore(g.Rules, s); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want an error about %q", err, test.want)
		}
	}
}

func TestBrokenRulesAreRefused(t *testing.T) {
	const path = "frontier/rules.toml"
	text, err := fs.ReadFile(assets.Files, path)
	same(t, "reading", err, nil)
	for _, test := range [][3]string{
		{"spacing =", "spcing =", "unknown key city.spcing"},
		{`id = "hills"`, `id = "sea"`, "used twice"},
		{`symbol = "n"`, `symbol = "?"`, `terrain "hills"`},
		{`["desert"]`, `["moon"]`, `resource "oasis"`},
		{"moves = 2", "moves = 0", `unit "settler"`},
		{`unit = "scout"`, `unit = "spy"`, `project "scout"`},
		{"depth = 2", "depth = 1", "depth 2"},
		{"[goal]", "[goal", "line"},
	} {
		broken := strings.Replace(string(text), test[0], test[1], 1)
		if _, err := LoadRules(fstest.MapFS{path: {Data: []byte(broken)}}); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%s: got %v, want an error about %q", test[1], err, test[2])
		}
	}
}
