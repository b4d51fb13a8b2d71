package frontier

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/world"
	"homeward/world/grid"
)

func start(t tester, rules *Rules, seed uint64, shape string, size *Size, seats int) *Game {
	t.Helper()
	g, err := New(rules, Setup{seed, shape, size.Width, size.Height, slices.Repeat([]Seat{{Control: Normal}}, seats)})
	if err == nil {
		err = g.Verify()
	}
	if err != nil {
		t.Fatalf("%s %s for %d, seed %d: %v", size.ID, shape, seats, seed, err)
	}
	return g
}

func TestStartsAreFairAndNobodyIsWalledIn(t *testing.T) {
	rules := standard(t)
	for _, shape := range rules.Shapes {
		for _, size := range rules.Sizes[:4] {
			for seats := 2; seats <= MostSeats(size.Width, size.Height); seats++ {
				seed := uint64(seats)
				checkStarts(t, fmt.Sprintf("%s %s for %d", size.ID, shape.ID, seats), start(t, rules, seed, shape.ID, size, seats))
			}
		}
	}
}

func checkStarts(t *testing.T, name string, g *Game) {
	var starts []grid.Cell
	var worths []int
	for _, p := range g.Players {
		same(t, name+": units", len(p.Units), len(g.Rules.Start.Units))
		same(t, name+": the site", g.CheckSite(p, p.Units[0].At), nil)
		starts, worths = append(starts, p.Units[0].At), append(worths, g.SiteWorth(p, p.Units[0].At))
	}
	first, shares := g.Players[0], make([]int, len(starts))
	first.survey(starts[0], 2*maxSide)
	for c, tile := range first.Chart.All() {
		if tile.Terrain.Firm() && first.Chart.Connected(c, starts[0]) {
			shares[nearest(starts, c)]++
		}
	}
	if slices.Min(shares)*100 < slices.Max(shares)*55 || slices.Min(worths)*100 < slices.Max(worths)*80 {
		t.Errorf("%s: land %v and sites %v are unfair", name, shares, worths)
	}
	for _, s := range starts {
		same(t, name+": reachable from the first turn", first.Chart.Connected(s, starts[0]), true)
	}
}

func TestTheLargestMapAndTheSameSeed(t *testing.T) {
	rules := standard(t)
	largest := rules.Sizes[len(rules.Sizes)-1]
	g := start(t, rules, 1, "islands", largest, MaxSeats)
	same(t, "the same setup", start(t, rules, 1, "islands", largest, MaxSeats).Save(), g.Save())
	checkStarts(t, "largest", g)
}

func TestBadSetupsAreRefused(t *testing.T) {
	rules := standard(t)
	for want, spoil := range map[string]func(*Setup){
		"shape":    func(s *Setup) { s.Shape = "ring" },
		"a side":   func(s *Setup) { s.Width = 4000 },
		"seats":    func(s *Setup) { s.Seats = nil },
		"control":  func(s *Setup) { s.Seats[1].Control = "genius" },
		"room for": func(s *Setup) { s.Width, s.Height = 14, 14 },
	} {
		setup := rules.Quick(1)
		spoil(&setup)
		if _, err := New(rules, setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func pick[T any](luck *world.Rand, items []T) T { return items[luck.IntN(len(items))] }

// whim returns a command that may well be refused. It leans towards fights.
func whim(g *Game, luck *world.Rand) Command {
	p, rules := g.Player(), g.Rules
	u, other, city := &Unit{Kind: rules.Units[0]}, UnitID(0), &City{}
	if len(p.Units) > 0 {
		u, other = pick(luck, p.Units), pick(luck, p.Units).ID
		if targets := g.Targets(nil, u); len(targets) > 0 {
			return Attack{u.ID, pick(luck, targets)}
		}
	}
	if len(p.Cities) > 0 {
		city = pick(luck, p.Cities)
	}
	near := func(c grid.Cell, by int) grid.Cell { return c.Add(at(luck.Between(-by, by), luck.Between(-by, by))) }
	goal := u.At
	if known := p.KnownCities(nil); len(known) > 0 {
		goal = pick(luck, known).At
	}
	project, seat := pick(luck, rules.Projects).ID, pick(luck, g.Players).ID
	if luck.Chance(50) {
		project = pick(luck, rules.Units).ID
	}
	return pick(luck, []Command{
		Move{u.ID, near(u.At, 5)}, Move{u.ID, near(goal, 1)}, Move{u.ID, near(goal, 1)}, Move{u.ID, near(goal, 1)}, Swap{u.ID, other}, Explore{u.ID},
		pick(luck, []Command{Wait{u.ID}, Guard{u.ID}, Cancel{u.ID}, Resume{u.ID}, Disband{u.ID + 3}, Dequeue{city.ID, luck.IntN(3)}, OfferPeace{seat}}),
		pick(luck, []Command{Demand{goal}, PayTribute{seat}}),
		Found{Unit: u.ID}, Found{Unit: u.ID}, Pillage{u.ID}, Upgrade{u.ID}, Produce{city.ID, project}, Enqueue{city.ID, project}, Buy{city.ID, project}, Buy{city.ID, project},
		Improve{near(city.At, 1), pick(luck, rules.Improvements).ID}, Lay{city.At, near(goal, 1), pick(luck, []Way{Road, Rail})},
		Research{pick(luck, rules.Techs).ID}, DeclareWar{seat}, Undo{}, EndTurn{},
	})
}

func reload(t *testing.T, g *Game) *Game {
	t.Helper()
	text, err := json.Marshal(g.Save())
	same(t, "writing", err, nil)
	var s Save
	same(t, "reading", json.Unmarshal(text, &s), nil)
	return restore(t, g.Rules, s)
}

// brawl is a small, rich, hurried game, in which random play soon gets to everything.
func brawl(t *testing.T, seed uint64) *Game {
	rules, err := fixed(t).Without()
	same(t, "copying", err, nil)
	rules.City.Centre, rules.City.Health, rules.Victory.Turns, rules.Map.LandPerDen, rules.Wolves.First = Yield{8, 8, 60, 40}, 4, 30, 30, 2
	return start(t, rules, seed, rules.Shapes[seed%3].ID, rules.Sizes[0], 3)
}

func TestRandomPlayKeepsTheInvariantsAndSurvivesReloading(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(6) {
		g, luck := brawl(t, seed), world.NewRand(seed)
		twin := reload(t, g)
		for n := 0; !g.Over(); n++ {
			c := whim(g, luck)
			if g.Check(c) != nil {
				continue
			}
			if _, undo := c.(Undo); undo || n%16 == 0 {
				same(t, "the state", twin.Save(), g.Save())
				do(t, g, c)
				twin = reload(t, g)
				same(t, "the state after loading", twin.Save(), g.Save())
				continue
			}
			reports := do(t, g, c)
			twinReports, err := twin.Do(c)
			same(t, "the verdict", err, nil)
			same(t, "the reports", append([]Report(nil), twinReports...), reports)
			for _, r := range reports {
				seen[fmt.Sprintf("%T", r.Event)] = true
			}
		}
	}
	for _, e := range []Event{Fought{}, Captured{}, Laid{}, Improved{}, Learned{}, Upgraded{}, WarDeclared{}} {
		same(t, fmt.Sprintf("play came to %T", e), seen[fmt.Sprintf("%T", e)], true)
	}
}

func TestImpossibleSavesAreRefused(t *testing.T) {
	for _, test := range []struct {
		want  string
		spoil func(*Save)
	}{
		{"version", func(s *Save) { s.Version = 2 }},
		{"seats", func(s *Save) { s.Players = nil }},
		{"to move", func(s *Save) { s.Active = -1 }},
		{"turn", func(s *Save) { s.Turn = -1 }},
		{"outcome", func(s *Save) { s.Outcome.Winner = 5 }},
		{"history", func(s *Save) { s.History = [][]Standing{{}} }},
		{"empty", func(s *Save) { s.Land = nil }},
		{"a side", func(s *Save) { s.Land = make([]string, 5000) }},
		{"row 2", func(s *Save) { s.Land[1] = "." }},
		{"off the map", func(s *Save) { s.Marks[0].At[0] = 99 }},
		{"resource", func(s *Save) { s.Marks[0].Resource = "oil" }},
		{"no city", func(s *Save) { s.Cities, s.Players[0].Memories, s.Players[1].Memories = nil, nil, nil }},
		{"no city", func(s *Save) { s.Marks[0].At = SavedCell{5, 1} }},
		{"no city", func(s *Save) { s.Marks[0].Owner = -4 }},
		{"size", func(s *Save) { s.Players[0].Chart = []string{"?"} }},
		{"chart", func(s *Save) { s.Players[0].Marks = []SavedMark{{City: 9}} }},
		{"memory", func(s *Save) { s.Players[0].Memories = []SavedMemory{{City: 9}} }},
		{"range", func(s *Save) { s.Players[0].Purse.Gold = -1 }},
		{"tech", func(s *Save) { s.Players[0].Techs = []string{"magic"} }},
		{"disagree", func(s *Save) { s.Players[0].Enemies = 0 }},
		{"cannot", func(s *Save) { s.Players[0].Met = 255 }},
		{"is out", func(s *Save) { s.Players[1].Out = true }},
		{"alert", func(s *Save) { s.Players[0].Alerts = []SavedAlert{{Other: 77}} }},
		{"owner", func(s *Save) { s.Cities[0].Owner = 3 }},
		{"name", func(s *Save) { s.Cities[1].Name = s.Cities[0].Name }},
		{"no city", func(s *Save) { s.Cities[0].At = SavedCell{-1, 0} }},
		{"range", func(s *Save) { s.Cities[0].People = 0 }},
		{"range", func(s *Save) { s.Cities[0].Work = -3 }},
		{"project", func(s *Save) { s.Cities[0].Queue = []string{""} }},
		{"repeated", func(s *Save) { s.Cities[0].Buildings = []string{"granary", "granary"} }},
		{"order", func(s *Save) { s.Units[1].ID = s.Units[0].ID }},
		{"owner", func(s *Save) { s.Units[0].Owner = -1 }},
		{"kind", func(s *Save) { s.Units[0].Kind = "dragon" }},
		{"stand", func(s *Save) { s.Units[0].At = s.Units[1].At }},
		{"stand", func(s *Save) { s.Units[0].At = s.Cities[1].At }},
		{"stand", func(s *Save) { s.Units[0].At = SavedCell{4, 1} }},
		{"range", func(s *Save) { s.Units[0].Health = 0 }},
		{"order", func(s *Save) { s.Units[0].Task = "dancing" }},
		{"off the map", func(s *Save) { s.Units[0].Shunned = []SavedCell{{-1, 0}} }},
	} {
		g := drawn(t, "1.W..w..2 ....-....", atWar, charted)
		s := g.Save()
		test.spoil(&s)
		if _, err := Restore(g.Rules, s); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want an error about %q", err, test.want)
		}
	}
}

func TestASaveWithAnyNumberChangedIsRefusedOrPlaysOn(t *testing.T) {
	g, luck := brawl(t, 1), world.NewRand(1)
	play := func(g *Game, commands int) {
		for range commands {
			_, _ = g.Do(whim(g, luck))
		}
	}
	play(g, 900)
	text, err := json.Marshal(g.Save())
	same(t, "writing", err, nil)
	numbers := regexp.MustCompile(`\d+`).FindAllIndex(text, -1)
	for range 250 {
		span := pick(luck, numbers)
		changed := string(text[:span[0]]) + pick(luck, []string{"-1", "0", "1", "2", "7", "8", "9", "127", "99999", "9223372036854775807"}) + string(text[span[1]:])
		var s Save
		if json.Unmarshal([]byte(changed), &s) != nil {
			continue
		}
		if loaded, err := Restore(g.Rules, s); err == nil {
			play(loaded, 100)
			same(t, "the invariants after a change at "+changed[max(0, span[0]-40):span[1]], loaded.Verify(), nil)
		}
	}
}

func TestBrokenRulesAreRefused(t *testing.T) {
	const path = "frontier/rules.toml"
	text, err := fs.ReadFile(os.DirFS("testdata"), path)
	same(t, "reading", err, nil)
	for _, test := range [][3]string{
		{"spacing =", "spcing =", "unknown key city.spcing"},
		{`id = "hills"`, `id = "sea"`, "used twice"},
		{`id = "granary"`, `id = "scout"`, `project "scout"`},
		{`symbol = "n"`, `symbol = "."`, "terrain"},
		{`["desert"]`, `["moon"]`, `resource "oasis"`},
		{"moves = 2", "moves = 0", `unit "settler"`},
		{`upgrade = "swordsman"`, `upgrade = "scout"`, `unit "warrior"`},
		{`tech = "archery"`, `tech = "magic"`, `unknown tech "magic"`},
		{`needs = ["pottery"]`, `needs = ["railway"]`, `tech "writing"`},
		{"depth = 2", "depth = 1", "depth 2"},
		{"[victory]", "[victory", "line"},
	} {
		broken := strings.Replace(string(text), test[0], test[1], 1)
		if _, err := LoadRules(fstest.MapFS{path: {Data: []byte(broken)}}); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%s: got %v, want an error about %q", test[1], err, test[2])
		}
	}
}

func TestEveryTechBringsSomething(t *testing.T) {
	rules := standard(t)
	for _, tech := range rules.Techs {
		same(t, tech.ID+" unlocks something", len(rules.Unlocks(tech)) > 0, true)
	}
}

func TestASmallerSetOfRules(t *testing.T) {
	whole := fixed(t)
	rules, err := whole.Without("iron", "library", "sailing", "scout")
	same(t, "error", err, nil)
	for _, id := range []string{"swordsman", "university", "harbour", "scout"} {
		same(t, id+" is left", rules.Projects.Find(id), nil)
		same(t, id+" is in the whole", whole.Projects.Find(id) != nil, true)
	}
	same(t, "the warrior's upgrade", rules.Units.Find("warrior").Upgrade, "musketeer")
	same(t, "chivalry's needs", rules.Techs.Find("chivalry").Needs, []string{"riding"})
	s := sketch(rules, "W-")
	s.Players[0].Techs = ids(rules.Techs)
	refuse(t, restore(t, rules, s), Move{1, at(1, 0)}, NoBoats)
	rounds(t, start(t, rules, 1, "continent", rules.Sizes[0], 2), 3)

	_, err = whole.Without("settler")
	same(t, "no game without settlers", err != nil, true)
	_, err = whole.Without("dragon")
	same(t, "an unknown id is refused", err != nil, true)
}

func BenchmarkNew(b *testing.B) {
	rules := standard(b)
	for _, size := range []string{"standard", "vast"} {
		b.Run(size, func(b *testing.B) {
			setup := rules.Quick(0)
			setup.Width, setup.Height = rules.Sizes.Find(size).Width, rules.Sizes.Find(size).Height
			for ; b.Loop(); setup.Seed++ {
				if _, err := New(rules, setup); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkSave times the autosave's share of a frame and the loading of it, with every seat knowing half of the map.
func BenchmarkSave(b *testing.B) {
	rules := standard(b)
	for _, size := range []string{"large", "vast"} {
		g := start(b, rules, 1, "continent", rules.Sizes.Find(size), MaxSeats)
		for _, p := range g.Players {
			p.survey(g.land.Bounds().Max.Div(2), g.land.Bounds().Dx()/3)
		}
		b.Run(size, func(b *testing.B) {
			for b.Loop() {
				g.Save()
			}
		})
		b.Run(size+"/restore", func(b *testing.B) {
			for save := g.Save(); b.Loop(); {
				if _, err := Restore(rules, save); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestALaterSeatStartsWithMoreGold(t *testing.T) {
	rules, err := standard(t).Revised(func(r *Rules) { r.Start.Gold, r.Start.TurnGold = 5, 40 })
	if err != nil {
		t.Fatal(err)
	}
	for seat, p := range start(t, rules, 1, rules.Shapes[0].ID, rules.Sizes.Find(rules.Start.Size), 4).Players {
		if want := [...]int{5, 15, 25, 35}[seat]; p.Purse.Gold != want {
			t.Errorf("seat %d has %d gold, want %d", seat, p.Purse.Gold, want)
		}
	}
}
