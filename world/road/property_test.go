package road_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
)

// anyLevel draws a crowded board with a stretch of road for the horse to start on.
func anyLevel(t *rapid.T) *road.Level {
	r := world.NewRand(rapid.Uint64().Draw(t, "board"))
	grounds := []road.Ground{road.Gap, road.Gap, road.Grass, road.DeadZone, road.RoadEW, road.RoadNS, road.RoadNE, road.RoadES, road.RoadSW, road.RoadNW}
	for {
		p := road.NewPosition(r.Between(4, road.MaxWidth), r.Between(2, road.MaxHeight))
		size := p.Bounds().Size()
		somewhere := func() grid.Cell { return grid.Cell{X: r.IntN(size.X), Y: r.IntN(size.Y)} }
		for c := range grid.Cells(p.Bounds()) {
			tile := grounds[r.IntN(len(grounds))].Tile()
			if c.Y == 0 && r.Chance(85) {
				tile = road.RoadEW.Tile()
			}
			if tile.Loose() && r.Chance(30) {
				tile = tile.With(road.Thing(r.Between(int(road.Tree), int(road.Bone))))
			}
			p.Set(c, tile)
		}
		p.Set(somewhere(), road.RoadEW.Tile().Pin().With(road.Horseshoe))
		p.Set(grid.Cell{X: size.X - 1}, road.Home.Tile())
		p.PlaceHorse(grid.Cell{}, road.East)
		p.PlaceHunter(somewhere())
		for range r.IntN(3) {
			p.PlaceWolf(somewhere(), road.Dir(r.IntN(4)))
		}
		if p.Validate() == nil {
			return &road.Level{ID: "any", Start: p, Tempo: road.Practised}
		}
	}
}

// picture is everything that a scene could see of the board.
func picture(g *road.Game) string {
	horse := g.Horse()
	return fmt.Sprint(g.Position().Hash(), horse.Leg, horse.Progress, g.Hunter(), g.Wolves(nil), g.Moves(), g.Ending(), g.Beat(), g.Elapsed())
}

// fool plays at random, calling afterTick after each tick.
func fool(t *rapid.T, g *road.Game, afterTick func()) {
	r := world.NewRand(rapid.Uint64().Draw(t, "play"))
	for range r.IntN(25) {
		switch r.IntN(12) {
		case 0:
			g.Hurry(r.Chance(30))
		case 1:
			g.SetPace(road.Pace(r.IntN(3)))
		case 2:
			undo(g)
		case 3:
			g.RewindTo(g.Elapsed() - r.IntN(50))
		case 4:
			_ = g.Act()
		case 5, 6:
			_ = g.Step(road.Dir(r.IntN(4)))
		default:
			planned := g.Planned()
			if options := planned.Options(nil); len(options) > 0 {
				_ = g.Do(options[r.IntN(len(options))].Move)
			}
		}
		for range r.IntN(100) {
			g.Tick()
			afterTick()
		}
	}
}

func TestRewindRestoresExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := road.NewGame(anyLevel(t), road.Steady)
		pictures := map[int]string{0: picture(g)}
		fool(t, g, func() { pictures[g.Elapsed()] = picture(g) })
		for tick := g.Elapsed(); tick >= 0; tick -= 1 + tick%23 {
			if g.RewindTo(tick); picture(g) != pictures[tick] {
				t.Fatalf("at tick %d\n got %s\nwant %s", tick, picture(g), pictures[tick])
			}
		}
	})
}

func TestASaveRestoresTheGameAndItsHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := road.NewGame(anyLevel(t), road.Steady)
		fool(t, g, func() {})
		text, err := json.Marshal(g.Save())
		var save road.Save
		if err != nil || json.Unmarshal(text, &save) != nil {
			t.Fatalf("%s: %v", text, err)
		}
		loaded, err := save.Resume(g.Pace())
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(loaded.Save(), g.Save()) {
			t.Fatal("the loaded game saves differently")
		}
		for more := true; more; more = undo(g) && undo(loaded) {
			if picture(loaded) != picture(g) {
				t.Fatalf("\n got %s\nwant %s", picture(loaded), picture(g))
			}
		}
	})
}

func TestTheForecastComesTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := road.NewGame(anyLevel(t), road.Steady)
		fool(t, g, func() {})
		g.Cancel()
		g.Hurry(false)
		g.SetPace(road.Steady)
		g.Go()
		f := *g.Forecast()
		if g.Ending().Fate != road.Underway || f.Fate == road.Circling {
			return
		}
		var legs []road.Leg
		prowled := *g.Position()
		look := func() {
			legs = append(legs, g.Horse().Leg)
			if g.Ending().Fate == road.Underway && !maps.Equal(maps.Collect(g.Position().Wolves()), maps.Collect(prowled.Wolves())) {
				t.Fatalf("the wolves of\n%sshould be those of\n%s", g.Position(), &prowled)
			}
			prowled.Prowl()
		}
		f.Legs = slices.Clone(f.Legs)
		ticks := 0
		for look(); g.Ending().Fate == road.Underway; ticks++ {
			before := g.Beat()
			if g.Tick(); g.Beat() < before {
				look()
			}
		}
		if g.Ending() != f.Ending || g.Position().Shod() != f.Shod || !slices.Equal(legs, f.Legs) {
			t.Fatalf("forecast %v %v\nhappened %v %v", f.Ending, f.Legs, g.Ending(), legs)
		}
		if f.Fate.Lost() && ticks != f.Ticks { // a horse that will get home may gallop
			t.Fatalf("forecast %d ticks, took %d", f.Ticks, ticks)
		}
	})
}

// The rules measure walks on sets of cells and the live hunter walks by the shared search.
func TestTheHunterWalksAsFarAsTheRulesSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := anyLevel(t)
		for _, option := range level.Start.Options(nil) {
			g, after, steps := road.NewGame(level, road.Steady), level.Start, 0
			after.Apply(option.Move)
			if err := g.Do(option.Move); err != nil {
				t.Fatal(err)
			}
			for g.Moves() == 0 {
				if events := g.Tick(); len(events) > 0 && events[0].Kind == road.Stepped {
					steps++
				}
			}
			if steps != option.Walk || *g.Position() != after {
				t.Fatalf("%s: walked %d, want %d, to\n%s", option.Move, steps, option.Walk, g.Position())
			}
		}
	})
}

func TestALevelSurvivesItsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := anyLevel(t)
		for i, option := range level.Start.Options(nil) {
			level.Bonus = append(level.Bonus, road.PlannedMove{Move: option.Move, Waits: i % 3})
		}
		if again, err := road.Parse(strings.NewReader(level.String())); err != nil || !reflect.DeepEqual(again, level) {
			t.Fatalf("%v\n%s\nbecame\n%s", err, level, again)
		}
	})
}
