package ai_test

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"homeward/assets"
	"homeward/pathfind"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
	"homeward/world/grid"
)

func must[T *frontier.Rules | *frontier.Game](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func standardRules() *frontier.Rules { return must(frontier.LoadRules(assets.Files)) }

func newGame(rules *frontier.Rules, seed uint64, shape, size string, seats ...frontier.Control) *frontier.Game {
	setup := frontier.Setup{Seed: seed, Shape: shape, Width: rules.Sizes.Find(size).Width, Height: rules.Sizes.Find(size).Height}
	for _, control := range seats {
		setup.Seats = append(setup.Seats, frontier.Seat{Control: control})
	}
	return must(frontier.New(rules, setup))
}

func standardGame(rules *frontier.Rules, seed uint64, shape string) *frontier.Game {
	return newGame(rules, seed, shape, "standard", frontier.Easy, frontier.Normal, frontier.Hard, frontier.Normal)
}

// playTo plays until a turn begins or the game ends, and shows watch each event just after its command.
func playTo(tb testing.TB, g *frontier.Game, rival *ai.Rival, turn int, watch func(frontier.Event)) {
	tb.Helper()
	for !g.Over() && g.Turn < turn {
		command := rival.Next(g)
		reports, err := g.Do(command)
		if err != nil {
			tb.Fatalf("seed %d, turn %d, %#v: %v", g.Seed, g.Turn, command, err)
		}
		for _, report := range reports {
			watch(report.Event)
		}
	}
}

func ignore(frontier.Event) {}

const theEnd = 1000

func TestEveryKindOfGameIsPlayedToItsEnd(t *testing.T) {
	rules := standardRules()
	smaller := must(rules.Without("railway", "sailing", "archery", "scout", "fields", "granary"))
	smaller.Town.Conquerable, smaller.Victory.Capitals = false, 0
	var rival ai.Rival // one serves every game
	for i, shape := range rules.Shapes {
		for _, g := range []*frontier.Game{
			standardGame(rules, uint64(i), shape.ID),
			standardGame(smaller, uint64(i), shape.ID),
			newGame(rules, uint64(i), shape.ID, "tiny", frontier.Hard),
			newGame(rules, uint64(i), shape.ID, "tiny", frontier.Hard, frontier.Easy, frontier.Normal),
			newGame(rules, uint64(i), shape.ID, "small", slices.Repeat([]frontier.Control{frontier.Hard}, 6)...),
		} {
			playTo(t, g, &rival, 12, ignore)
			for _, p := range g.Players {
				if len(p.Cities) == 0 && !p.Out {
					t.Errorf("%s with %d seats: seat %d has no city in turn %d", shape.ID, len(g.Players), p.ID, g.Turn)
				}
			}
			playTo(t, g, &rival, theEnd, ignore)
			if err := g.Verify(); err != nil || !g.Over() {
				t.Errorf("%s with %d seats: over %t, %v", shape.ID, len(g.Players), g.Over(), err)
			}
		}
	}
}

func TestWhatLiesUnderTheFogChangesNoCommand(t *testing.T) {
	rules := standardRules()
	g, compared := standardGame(rules, 5, "continent"), 0
	var rival ai.Rival
	for turn := 10; turn <= 40 && !g.Over(); turn++ {
		playTo(t, g, &rival, turn, ignore)
		save, hidden := g.Save(), map[frontier.UnitID]bool{}
		for i, u := range save.Units {
			if u.Owner != g.Active && !g.Player().Sees(grid.Cell{X: u.At[0], Y: u.At[1]}) {
				save.Units[i].Health, save.Units[i].DugIn, hidden[u.ID] = 1, !u.DugIn, true
			}
		}
		for i := range save.Players {
			if frontier.PlayerID(i) != g.Active {
				save.Players[i].Purse.Gold += 500
			}
		}
		other, otherRival := must(frontier.Restore(rules, save)), new(ai.Rival)
		unveiled := func(u *frontier.Unit) bool { return hidden[u.ID] }
		for seat := g.Active; g.Active == seat && !g.Over() && !slices.ContainsFunc(g.Player().Strangers(nil), unveiled); compared++ {
			command := rival.Next(g)
			if got := otherRival.Next(other); got != command {
				t.Fatalf("turn %d: %#v, but %#v with other things hidden", turn, command, got)
			}
			for _, game := range []*frontier.Game{g, other} {
				if _, err := game.Do(command); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d commands were compared", compared)
	}
}

func TestItTakesUpAGameLoadedInMidTurn(t *testing.T) {
	rules := standardRules()
	g := standardGame(rules, 2, "continent")
	var rival ai.Rival
	playTo(t, g, &rival, 25, ignore)
	for commands := 0; g.Turn < 27; commands++ {
		if _, err := g.Do(rival.Next(g)); err != nil || commands > 1000 {
			t.Fatalf("after %d commands: %v", commands, err)
		}
		if commands%7 == 0 {
			g = must(frontier.Restore(rules, g.Save()))
		}
	}
}

func TestItGathersBeforeItDeclaresWar(t *testing.T) {
	rules := standardRules()
	wars, fighters := 0, 0
	for seed := range uint64(6) {
		g := newGame(rules, seed, "continent", "standard", slices.Repeat([]frontier.Control{frontier.Normal}, 4)...)
		playTo(t, g, new(ai.Rival), theEnd, func(event frontier.Event) {
			if war, ok := event.(frontier.WarDeclared); ok {
				wars++
				for _, u := range g.Players[war.By].Units {
					near := func(c *frontier.City) bool { return frontier.Distance(c.At, u.At) <= 5 }
					if u.Kind.Fights() && slices.ContainsFunc(g.Players[war.On].Cities, near) {
						fighters++
					}
				}
			}
		})
	}
	if wars < 6 || fighters < 4*wars {
		t.Errorf("%d wars began with %d fighters in all near the enemy", wars, fighters)
	}
}

// footing is a hex as ground to walk on.
type footing bool

func (f footing) Cost() pathfind.Cost {
	if f {
		return 1
	}
	return pathfind.Wall
}

func TestItSettlesAndConquersAcrossWater(t *testing.T) {
	rules := standardRules()
	var founded, captured int
	for seed := range uint64(4) {
		g := standardGame(rules, seed, "islands")
		legend := map[rune]footing{}
		for _, terrain := range rules.Terrains {
			legend[[]rune(terrain.Symbol)[0]] = terrain.Depth == 0
		}
		land, err := world.ParseMap(g.Save().Land, pathfind.Hex, legend)
		if err != nil {
			t.Fatal(err)
		}
		overseas := func(c frontier.KnownCity) bool { return !land.Connected(g.Players[c.Owner].Capital().At, c.At) }
		playTo(t, g, new(ai.Rival), theEnd, func(event frontier.Event) {
			if e, ok := event.(frontier.Founded); ok && overseas(e.City) {
				founded++
			}
			if e, ok := event.(frontier.Captured); ok && overseas(e.City) {
				captured++
			}
		})
	}
	if founded == 0 || captured == 0 {
		t.Errorf("overseas, %d cities were founded and %d captured", founded, captured)
	}
}

// BenchmarkLateRound times eight hard computers on a large map and the largest, with the rules' work on their commands.
func BenchmarkLateRound(b *testing.B) {
	for _, size := range []string{"large", "vast"} {
		b.Run(size, func(b *testing.B) { timeLateRound(b, size) })
	}
}

func timeLateRound(b *testing.B, size string) {
	rules := standardRules()
	rules.Victory.Linked = 0 // or the game would be over
	g := newGame(rules, 1, "continent", size, slices.Repeat([]frontier.Control{frontier.Hard}, frontier.MaxSeats)...)
	var rival ai.Rival
	late := rules.Victory.Turns - 5
	playTo(b, g, &rival, late, ignore)
	save := g.Save()
	var slowest time.Duration // of the commands, in the round where that was least
	for b.Loop() {
		b.StopTimer()
		g = must(frontier.Restore(rules, save))
		b.StartTimer()
		var longest time.Duration
		for g.Turn == late {
			began := time.Now()
			if _, err := g.Do(rival.Next(g)); err != nil {
				b.Fatal(err)
			}
			longest = max(longest, time.Since(began))
		}
		slowest = min(cmp.Or(slowest, longest), longest)
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-command")
	b.ReportMetric(float64(len(save.Cities)), "cities")
	b.ReportMetric(float64(len(save.Units)), "units")
}

func TestAPersonHasNoticeOfEveryWar(t *testing.T) {
	rules, wars := standardRules(), 0
	for seed := range uint64(6) {
		g := newGame(rules, seed, "continent", "standard", frontier.Person, frontier.Normal, frontier.Normal, frontier.Normal)
		var rival ai.Rival
		asked := map[frontier.PlayerID]int{}
		for !g.Over() && g.Turn < 35 { // before anyone is near a win
			command := rival.Next(g)
			if g.Active == 0 && g.Turn > 12 { // he settles, and then lets things be
				command = frontier.EndTurn{}
			}
			switch c := command.(type) {
			case frontier.Demand:
				asked[g.Active] = g.Turn
			case frontier.DeclareWar:
				if c.On == 0 {
					if wars++; asked[g.Active] == 0 || g.Turn < asked[g.Active]+rules.Combat.Notice {
						t.Errorf("seed %d: war in turn %d, after a demand in turn %d", seed, g.Turn, asked[g.Active])
					}
				}
			}
			if _, err := g.Do(command); err != nil {
				t.Fatal(err)
			}
		}
	}
	if wars < 3 {
		t.Errorf("only %d wars were declared on someone who does nothing", wars)
	}
}
