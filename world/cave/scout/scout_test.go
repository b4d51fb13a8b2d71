package scout_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world/cave"
	"homeward/world/cave/scout"
)

func start(t *testing.T, rules *cave.Rules, err error) *cave.Game {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	g, err := cave.New(rules, cave.Alone)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func whole(t *testing.T) *cave.Game {
	t.Helper()
	rules, err := cave.LoadRules(assets.Files)
	return start(t, rules, err)
}

// drawn starts a game of one room, whose mouth is its fifth and sixth rows.
func drawn(t *testing.T, rows ...string) *cave.Game {
	t.Helper()
	file := fmt.Sprintf("rows = ['%s']\ndoor = [{ at = [0, 4], size = [1, 2], to = 'outside' }]", strings.Join(rows, "','"))
	rules, err := cave.LoadRules(fstest.MapFS{"cave/Map001.toml": {Data: []byte(file)}})
	return start(t, rules, err)
}

// gap draws a pit of spikes with a gem well beyond it.
func gap(t *testing.T, width int) *cave.Game {
	t.Helper()
	row := func(left, middle, right string) string { return left + strings.Repeat(middle, width) + right }
	air := row("#...", ".", "....#")
	return drawn(t, row("####", "#", "#####"), air, air, air, row("....", ".", "....#"), row("....", ".", "...*#"),
		row("####", ".", "#####"), row("####", "^", "#####"), row("####", "#", "#####"))
}

func TestASteadyHandFallsShortOfANimbleOne(t *testing.T) {
	for _, c := range []struct {
		width                 int
		boots, steady, nimble bool
	}{{5, false, true, true}, {7, false, false, true}, {9, false, false, false}, {9, true, true, true}} {
		g := gap(t, c.width)
		g.Abilities.Boots = c.boots
		steady, nimble := scout.Steady().Survey(&g.Stage), scout.Nimble().Survey(&g.Stage)
		if gem := g.Things[0].ID; steady.Reached[gem] != c.steady || nimble.Reached[gem] != c.nimble || len(steady.Traps) > 0 {
			t.Errorf("%+v: steady %+v, nimble %+v", c, steady, nimble)
		}
		if _, err := scout.To(g, scout.Thing(g, 0)); errors.Is(err, scout.ErrNoWay) == c.steady {
			t.Errorf("%+v: the way is %v", c, err)
		}
	}
}

func TestASurveyFindsAPitThatIsTooDeep(t *testing.T) {
	for depth, trap := range map[int]bool{3: false, 4: true} {
		rows := []string{"#######", "#.....#", "#.....#", "#.....#", "......#", "......#"}
		for range depth {
			rows = append(rows, "####..#")
		}
		g := drawn(t, append(rows, "#######")...)
		chart, err := scout.Steady().Chart(g.Rules, cave.Abilities{}, scout.Chart{})
		if err != nil {
			t.Fatal(err)
		}
		if err := chart.Trap(g.Rules, chart.First[cave.Entrance]); (err != nil) != trap {
			t.Errorf("%d deep: %v", depth, err)
		}
	}
}

func TestAMinutesTripBringsIron(t *testing.T) {
	s := scout.Scout{Game: whole(t)}
	if err := s.Trip(60 * cave.TicksPerSecond); err != nil || s.Game.Haul["iron"] < 5 || s.Game.Tally().Faints > 0 {
		t.Errorf("the haul is %v: %v", s.Game.Haul, err)
	}
}

func TestTheScoutGoesWhereHisAbilitiesLetHim(t *testing.T) {
	s := scout.Scout{Game: whole(t)}
	if err := s.Go("Map007"); !errors.Is(err, scout.ErrNothingLeft) || s.Ticks > 0 {
		t.Errorf("without the boots: %v", err)
	}
	s.Game.Abilities.Boots = true
	if err := s.Go("Map007"); err != nil || s.Game.Room.ID != "Map007" {
		t.Errorf("with them he got to %s: %v", s.Game.Room.ID, err)
	}
}

// After a change to the rooms or the physics: go run ./tools/playtest cave -quick -record world/cave/scout/testdata/win.replay
func TestTheRecordedRunStillWins(t *testing.T) {
	replay, err := os.ReadFile("testdata/win.replay")
	if err != nil {
		t.Fatal(err)
	}
	g := whole(t)
	if err := scout.Replay(g, strings.NewReader(string(replay))); err != nil || !g.Tally().Won {
		t.Errorf("%+v: %v", g.Tally(), err)
	}
}

func TestAReplayNamesTheFirstLineThatDiffers(t *testing.T) {
	replay := scout.Record(whole(t), []cave.Input{cave.Right, cave.Right, cave.Jump, 0})
	if err := scout.Replay(whole(t), strings.NewReader(strings.Replace(replay, "\n1 8 ", "\n1 1 ", 1))); err == nil || !strings.HasPrefix(err.Error(), "line 2:") {
		t.Errorf("%s: got %v", replay, err)
	}
}

func TestALampInAPitIsATrapThoughHeCanFaintThere(t *testing.T) {
	for floor, trap := range map[string]bool{"###.....^#": false, "###.i...^#": true} {
		air, pit := "#........#", "###......#"
		g := drawn(t, "##########", air, air, air, ".........#", ".........#", pit, pit, pit, pit, floor, "##########")
		if traps := scout.Steady().Survey(&g.Stage).Traps; len(traps) > 0 != trap {
			t.Errorf("%s has the traps %v", floor, traps)
		}
	}
}

func TestALampBySpikesIsNoTrap(t *testing.T) {
	air := "#...........#"
	g := drawn(t, "#############", air, air, air, "............#", ".......i.^^^#", "#############")
	if traps := scout.Steady().Survey(&g.Stage).Traps; len(traps) > 0 {
		t.Errorf("it has the traps %v", traps)
	}
}

func TestARouteGoesRoundAShutGateAndThroughAnOpenOne(t *testing.T) {
	g := whole(t)
	if way, _, err := scout.Route(g, scout.Holding(cave.Boots)); err != nil || way[0] != "Map002" || way[len(way)-1] != "Map013" {
		t.Errorf("at first it is %v: %v", way, err)
	}
	if _, _, err := scout.Route(g, scout.Holding(cave.Prize)); !errors.Is(err, scout.ErrNothingLeft) {
		t.Errorf("without the boots, to the prize: %v", err)
	}
	save := g.Save()
	save.Done = append(save.Done, "Map006/lever-1")
	g, err := cave.Restore(g.Rules, save)
	if err != nil {
		t.Fatal(err)
	}
	if way, _, err := scout.Route(g, scout.Holding(cave.Boots)); err != nil || way[0] != "Map006" {
		t.Errorf("with the shortcut it is %v: %v", way, err)
	}
}

func TestFetchTakesWhatIsNearBeforeWhatIsBehindAGate(t *testing.T) {
	air := "#..........|..#"
	s := scout.Scout{Game: drawn(t, "###############", air, air, air, "...........|..#", "....*..../.|.*#", "###############")}
	if err := s.Fetch((*cave.Thing).Treasure); err != nil || s.Game.Tally().Treasure != 1 {
		t.Errorf("he has %v: %v", s.Game.Haul, err)
	}
}

func BenchmarkRoute(b *testing.B) {
	rules, _ := cave.LoadRules(assets.Files)
	g, _ := cave.New(rules, cave.Alone)
	g.Abilities = cave.Abilities{Boots: true, GreatPick: true}
	for b.Loop() {
		if _, _, err := scout.Route(g, scout.Holding(cave.Prize)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEachBigGemCanBeWonWithoutTheBootsOrAWound(t *testing.T) {
	rules := whole(t).Rules
	for _, entry := range []scout.Entry{{Room: "Map002", From: "Map001"}, {Room: "Map006", From: "Map005"}, {Room: "Map008", From: "Map006"}} {
		g, err := entry.Game(rules, cave.Abilities{})
		if err != nil {
			t.Fatal(err)
		}
		big := slices.IndexFunc(g.Things, func(t cave.Thing) bool { return t.Kind == cave.Gem && t.Count > 1 })
		s := scout.Scout{Game: g}
		if err := s.Reach(scout.Thing(g, big)); err != nil || g.Haul[cave.Gems] < g.Things[big].Count || g.Hunter.Hearts < g.MaxHearts() {
			t.Errorf("%s gave %v and left %d hearts: %v", entry.Room, g.Haul, g.Hunter.Hearts, err)
		}
	}
}
