package road_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"homeward/world/grid"
	"homeward/world/road"
)

const beat = 7 * road.TicksPerSecond

// board parses a level written on one line, with "/" for each line break.
func board(t testing.TB, text string) *road.Level {
	t.Helper()
	level, err := road.Parse(strings.NewReader(strings.ReplaceAll("id test/board/"+text, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// table is a game with a log of its events.
type table struct {
	*road.Game
	t      *testing.T
	events []road.Event
}

func play(t *testing.T, text string) *table {
	t.Helper()
	return &table{Game: road.NewGame(board(t, text), road.Steady), t: t}
}

func (g *table) move(word string) road.Move {
	g.t.Helper()
	m, err := road.ParseMove(word)
	if err != nil {
		g.t.Fatal(err)
	}
	return m
}

// order queues moves without letting time pass.
func (g *table) order(words string) {
	g.t.Helper()
	for word := range strings.FieldsSeq(words) {
		if err := g.Do(g.move(word)); err != nil {
			g.t.Fatalf("%s: %v", word, err)
		}
	}
}

// do queues moves and runs until the hunter is idle.
func (g *table) do(words string) {
	g.t.Helper()
	for g.order(words); g.Busy(); {
		g.run(1)
	}
}

func (g *table) run(ticks int) {
	for range ticks {
		g.events = append(g.events, g.Tick()...)
	}
}

func (g *table) saw(kind road.EventKind) bool {
	return slices.ContainsFunc(g.events, func(e road.Event) bool { return e.Kind == kind })
}

func (g *table) tile(name string) string { return g.Position().At(cell(name)).String() }

func undo(g *road.Game) bool {
	tick, ok := g.UndoTick()
	if ok {
		g.RewindTo(tick)
	}
	return ok
}

func cell(name string) grid.Cell { return grid.Cell{X: int(name[0]) - 'a', Y: int(name[1]) - '1'} }

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		fate  road.Fate
		at    string
		beats int
	}{
		"home round a bend":   {"- 7/. H", road.Arrived, "b2", 2},
		"no gate":             {"- | H", road.WrongGate, "b1", 1},
		"grass":               {"- . H", road.WrongGate, "b1", 1},
		"dead zone":           {"- - x H", road.HitDeadZone, "c1", 2},
		"tree on the road":    {"- -T H", road.HitObstacle, "b1", 1},
		"gap":                 {"- _ H", road.FellInGap, "b1", 1},
		"edge":                {"- J H", road.FellOffEdge, "b0", 2},
		"edge of a wide one":  {"- - - - - - - - - -/H . . . . . . . . .", road.FellOffEdge, "k1", 10},
		"wolf steps in":       {"- - H/. . ./wolf b2 N", road.MetWolf, "b1", 1},
		"wolf head on":        {"- - - H/wolf b1 W", road.MetWolf, "b1", 1},
		"wolf steps away":     {"- - H/. . ./wolf b1 S", road.Arrived, "c1", 2},
		"wolf turns back":     {"- - - H/. . . ./wolf c1 S", road.MetWolf, "c1", 2},
		"wolf fenced by gap":  {"- - - H/. . _ ./. . . ./wolf c3 N", road.Arrived, "d1", 3},
		"wolf turns at home":  {"- - - H/wolf c1 E", road.MetWolf, "b1", 1},
		"wolf shut in a road": {"- - H/wolf b1 N", road.MetWolf, "b1", 1},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, c.text+"/horse a1 E/hunter a1")
			ending := road.Ending{Fate: c.fate, Cell: cell(c.at)}
			want(t, "forecast", g.Forecast().Ending, ending)
			want(t, "forecast ticks", g.Forecast().Ticks, c.beats*beat)
			g.Go()
			g.run(c.beats * beat)
			want(t, "ending", g.Ending(), ending)
			want(t, "last event", g.events[len(g.events)-1], road.Event{Kind: road.Ended, Cell: ending.Cell, Fate: c.fate})
			want(t, "order after the end", g.Step(road.East), error(road.GameOver))
		})
	}
}

func TestARingIsForecastForOneLap(t *testing.T) {
	f := play(t, "F 7 H/L J ./horse a1 E/hunter a1").Forecast()
	want(t, "fate", f.Fate, road.Circling)
	want(t, "legs", len(f.Legs), 5)
	want(t, "second leg", f.Legs[1], road.Leg{Cell: cell("b1"), Entry: road.West, Exit: road.South})
}

func TestRefusalsSayWhy(t *testing.T) {
	for word, refusal := range map[string]road.Refusal{
		"walk:b2": road.NoTile, "walk:j6": road.NoTile, "walk:d1": road.Obstructed, "walk:e1": road.OutOfReach,
		"b1S": road.TilePinned, "c2W": road.WolfOnTile, "a2E": road.HorseOnTile, "a1N": road.NoGap, "a3E": road.NoGap,
		"b3N": road.TilePinned, "e1S": road.OutOfReach, "take:a1": road.NothingThere, "take:a3": road.ForTheHorse,
		"clear:d1": road.NeedAxe, "clear:d2": road.NeedPick, "feed": road.NeedCarrot, "toss:c2": road.NeedBone,
		"toss:c1": road.NothingThere, "clear:c1": road.NothingThere,
	} {
		g := play(t, ". .* . .T ./- _ . .B _/-U H . _ ./horse a2 E/hunter a1/wolf c2 N")
		if err := g.Do(g.move(word)); !errors.Is(err, refusal) || g.Busy() {
			t.Errorf("%s: got %v, want %v", word, err, refusal)
		}
	}
}

func TestItemsAreTakenOnlyOnPurposeAndSwap(t *testing.T) {
	g := play(t, "-* -* -* -*B H/.a .p . . ./horse a1 E/hunter c2")
	g.do("take:a2")
	want(t, "the pick, walked over", g.tile("b2"), ".p")
	g.do("take:b2 clear:d1")
	want(t, "the axe, left", g.tile("b2"), ".a")
	want(t, "carried", g.Hunter().Carried, road.Pick)
	want(t, "fate", g.Forecast().Fate, road.Arrived)
	want(t, "moves", g.Moves(), 3)
}

func TestKeysWalkRideClearAndAct(t *testing.T) {
	g := play(t, "-* -* _ H/.a . -T ./horse a1 E/hunter a2")
	err := errors.Join(g.Act(), g.Step(road.East), g.Step(road.East), g.Step(road.East), g.Step(road.North))
	want(t, "error", err, nil)
	g.do("")
	want(t, "road", g.tile("c1"), "-")
	want(t, "hunter", g.Position().Hunter(), cell("c1"))
	want(t, "off the edge", g.Step(road.North), error(road.NoTile))
}

func TestACarrotHaltsTheHorseButNotTheWolves(t *testing.T) {
	g := play(t, "- - - H/.c . . ./horse a1 E/hunter a2/wolf c1 S")
	g.do("take:a2")
	before := g.Horse().Progress
	want(t, "act", g.Act(), nil)
	g.run(1)
	want(t, "forecast", g.Forecast().Fate, road.Arrived)
	want(t, "gait", g.Horse().Gait, road.Eating)
	for g.Horse().Gait == road.Eating {
		want(t, "progress while eating", g.Horse().Progress, before)
		g.run(1)
	}
	want(t, "horse", g.Horse().Cell, cell("a1"))
	want(t, "wolf stepped", g.saw(road.WolfStepped), true)
}

func TestABoneFollowsItsWolfAcrossABeat(t *testing.T) {
	g := play(t, "- - - - x H/.b . . . . ./horse a1 E/hunter a2/wolf f2 W")
	g.do("take:a2")
	g.run(g.Now().ToBeat - 5)
	g.do("toss:f2")
	want(t, "wolves", len(g.Wolves(nil)), 0)
	want(t, "carried", g.Hunter().Carried, road.Nothing)
}

func TestQueuedOrdersAreCheckedAgainstTheBoardToCome(t *testing.T) {
	g := play(t, "_ F . L/J* 7 | ./. L* -* H/horse a2 N/hunter b1")
	g.order("walk:d2 b1W b2N")
	want(t, "orders, the walk replaced", len(g.Orders()), 2)
	want(t, "the same slide again", g.Do(g.move("b2N")), error(road.NoTile))
	g.do("c2W")
	want(t, "way opened", g.saw(road.WayOpened), true)
}

func TestAStaleOrderIsRefusedOnTheWay(t *testing.T) {
	g := play(t, "- - - . . H/. _ . . . ./horse a1 E/hunter f2")
	g.Go()
	g.run(beat - 5)
	g.do("b1S b2N")
	want(t, "last event", g.events[len(g.events)-1], road.Event{Kind: road.Refused, Cell: cell("b1"), Refusal: road.HorseOnTile})
	want(t, "moves", g.Moves(), 0)
}

const oneSlide = ". . . ./-* _ - H/. - . ./horse a2 E/hunter b3"

func TestTheHorseWaitsForASlideButGoesFirstOnATie(t *testing.T) {
	g := play(t, oneSlide)
	g.Go()
	g.run(beat - 1)
	g.order("b3N")
	g.run(14)
	want(t, "during the slide", g.Horse().Cell, cell("a2"))
	g.run(1)
	want(t, "after it", g.Horse().Cell, cell("b2"))

	g.Restart()
	g.Go()
	g.run(beat)
	want(t, "a tick later", g.Ending().Fate, road.FellInGap)
}

func TestTheHorseWaitsForTheFirstCountedMove(t *testing.T) {
	g := play(t, oneSlide)
	g.do("walk:d1")
	g.run(3 * beat)
	want(t, "gait", g.Horse().Gait, road.Waiting)
	g.do("c2W")
	want(t, "gait", g.Horse().Gait, road.Walking)
}

func TestPaces(t *testing.T) {
	g := play(t, oneSlide)
	g.SetPace(road.Brisk)
	want(t, "brisk", g.Forecast().Ticks, 5*road.TicksPerSecond)
	g.SetPace(road.Relaxed)
	g.Hurry(true)
	g.run(3 * beat)
	want(t, "at the break", g.Horse().Gait, road.Balking)
	g.do("b3N")
	g.run(beat)
	want(t, "stars", g.Stars().Has(road.HomeStar), true)
}

func TestGallopingNeverCostsTheHorseshoe(t *testing.T) {
	const choice = ". . -U ./-* _ - H/. - . ./horse a2 E/hunter b3"
	gait := func(text, moves string, then func(*table)) road.Gait {
		g := play(t, text)
		g.do(moves)
		then(g)
		g.run(2)
		return g.Horse().Gait
	}
	idle := func(*table) {}
	press := func(g *table) { g.Hurry(true); g.Hurry(false) }
	want(t, "no horseshoe", gait(oneSlide, "b3N", idle), road.Galloping)
	want(t, "horseshoe at stake", gait(choice, "b3N", idle), road.Walking)
	want(t, "horseshoe on the way", gait(choice, "c2W c1S", idle), road.Galloping)
	want(t, "not wanted", gait(choice, "b3N", func(g *table) { g.IgnoreHorseshoe(true) }), road.Galloping)
	want(t, "one press", gait(choice, "b3N", press), road.Galloping)
	want(t, "second thoughts", gait(choice, "b3N", func(g *table) { press(g); g.do("walk:b1") }), road.Walking)
	want(t, "past saving", gait(choice, "b3N", func(g *table) { g.run(2 * beat) }), road.Galloping)
}

func TestUndoStepsBackThroughALossAndEachMove(t *testing.T) {
	g := play(t, oneSlide)
	g.do("b1S a1E")
	g.run(beat)
	want(t, "fate", g.Ending().Fate, road.WrongGate)
	for _, moves := range []int{2, 1, 0} {
		want(t, "undone", undo(g.Game), true)
		g.run(2 * beat)
		want(t, "moves", g.Moves(), moves)
		want(t, "fate", g.Ending().Fate, road.Underway)
	}
	want(t, "undone at the start", undo(g.Game), false)
	want(t, "position", *g.Position(), g.Level().Start)
}

func TestAFrameAllocatesNothing(t *testing.T) {
	g := road.NewGame(board(t, "F 7 . H/L J _ ./. . . ./horse a1 E/hunter d2/wolf a3 E"), road.Steady)
	var wolves []road.Motion
	step := road.West
	frames := func() {
		g.Restart()
		for range 2 * beat {
			if !g.Busy() && g.Step(step) == nil {
				step = step.Opposite()
			}
			g.Tick()
			g.Forecast()
			wolves = g.Wolves(wolves)
		}
	}
	frames()
	want(t, "allocations", testing.AllocsPerRun(3, frames), 0)
}
