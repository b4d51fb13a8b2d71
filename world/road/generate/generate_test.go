package generate_test

import (
	"strings"
	"testing"

	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/generate"
)

func TestLevelsStartUnsolvedAndWin(t *testing.T) {
	for seed := range uint64(14) {
		spec := generate.NewRide(seed).Board(int(seed))
		spec.Horseshoe = seed%2 == 0
		level, err := road.Parse(strings.NewReader(generate.Level(spec).String()))
		if err == nil {
			err = level.Verify()
		}
		if err != nil {
			t.Fatalf("%+v: %v", spec, err)
		}
		if least, most := spec.ParRange(); level.Par() < least || level.Par() > most {
			t.Errorf("%+v: par %d is outside %d to %d", spec, level.Par(), least, most)
		}
		if under := level.Start.At(level.Start.Hunter()); under.Ground() == road.DeadZone || under.Thing() != road.Nothing {
			t.Errorf("%+v: the hunter starts on %v", spec, under)
		}
		if _, shoe := level.Start.Horseshoe(); shoe != spec.Horseshoe || shoe && len(level.Bonus) <= level.Par() {
			t.Errorf("%+v: the horseshoe is not off the easy way in\n%s", spec, level)
		}
	}
}

func TestAnyOrderGivesADraft(t *testing.T) {
	for _, difficulty := range []int{-1, 1, 5, 10, 99} {
		for _, share := range []int{-500, 0, 100, 500} {
			for seed := range uint64(10) {
				spec := generate.Spec{Seed: seed, Difficulty: difficulty, Terrain: generate.Terrain{Woods: share, Hills: share, Water: share}}
				if err := generate.Draft(spec).Verify(); err != nil {
					t.Errorf("%+v: %v", spec, err)
				}
			}
		}
	}
}

func TestSlicingChangesNothing(t *testing.T) {
	for seed := range uint64(4) {
		spec := generate.NewRide(seed).Board(3)
		g := generate.New(spec)
		var sliced *road.Level
		for sliced == nil {
			sliced = g.Step(333)
		}
		if got, want := sliced.String(), generate.Level(spec).String(); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestTerrainShapesTheBoard(t *testing.T) {
	census := func(land generate.Terrain) (trees, boulders, gaps, wolves int) {
		for seed := range uint64(10) {
			p := generate.Draft(generate.Spec{Seed: seed, Difficulty: 6, Terrain: land}).Start
			for c := range grid.Cells(p.Bounds()) {
				switch tile := p.At(c); {
				case tile.Thing() == road.Tree:
					trees++
				case tile.Thing() == road.Boulder:
					boulders++
				case tile.Ground() == road.Gap:
					gaps++
				}
			}
			for range p.Wolves() {
				wolves++
			}
		}
		return trees, boulders, gaps, wolves
	}
	trees, boulders, meadowGaps, wolves := census(generate.Terrain{})
	if trees+boulders+wolves > 0 {
		t.Errorf("meadow: %d trees, %d boulders, %d wolves", trees, boulders, wolves)
	}
	if trees, boulders, _, wolves := census(generate.Terrain{Woods: 80}); trees < 10 || wolves < 2 || boulders > 0 {
		t.Errorf("woods: %d trees, %d boulders, %d wolves", trees, boulders, wolves)
	}
	if trees, boulders, _, _ := census(generate.Terrain{Hills: 80}); boulders < 10 || trees > 0 {
		t.Errorf("hills: %d trees, %d boulders", trees, boulders)
	}
	if _, _, gaps, _ := census(generate.Terrain{Water: 80}); gaps < 2*meadowGaps {
		t.Errorf("water: %d gaps, against %d in meadow", gaps, meadowGaps)
	}
}

// Everyone must get the same daily board, so a change that alters it should be a deliberate one.
func TestTheDailyBoardIsFixed(t *testing.T) {
	const want = `id daily-2027-01-31
board
  .   .   .   F   .   F   .
  .   -   x   _   -   .   H
  .   J   .B  J   J   -U  .b
  -*  -   _   -   .   .   .T
horse a4 E
hunter d1
wolf c2 W
tempo 1.2
par 9
solution d4W d3S w d1S d2S e1W w f1W f2N e2E w e1S
bonus d4W d3S w d1S d2S e1W w f1W f2N w f3N w w e2W e1S
`
	if got := generate.Level(generate.Daily(2027, 1, 31)).String(); got != want {
		t.Errorf("got\n%s", got)
	}
	if generate.Daily(2027, 1, 31).Seed == generate.Daily(2027, 2, 1).Seed {
		t.Error("two days share a board")
	}
}

func TestTheEndlessRideScoresAndEnds(t *testing.T) {
	ride := generate.NewRide(1)
	level := generate.Level(ride.Next())
	g := road.NewGame(level, road.Steady)
	if ride.Win(g) != 0 || ride.Won != 0 {
		t.Fatal("an unfinished game counted")
	}
	if err := g.Play(level.Bonus, level.Tempo); err != nil {
		t.Fatal(err)
	}
	ride.BuyHints()
	if points := ride.Win(g); points != 30*level.Par() || ride.Score != points || ride.Lives != generate.MaxLives || ride.Hinted {
		t.Errorf("home with the horseshoe gave %d points and left %+v", points, ride)
	}
	if ride.Next().Difficulty != 2 || ride.Board(100).Difficulty != generate.MaxDifficulty {
		t.Errorf("the ride does not grow harder: %+v", ride.Next())
	}
	for range generate.MaxLives + 1 {
		ride.Lose()
	}
	if !ride.Over() || ride.Validate() != nil {
		t.Errorf("after every life: %+v", ride)
	}
	if ride.Lives = 9; ride.Validate() == nil {
		t.Error("nine lives passed")
	}
}

func TestAStreakMultipliesThePointsUntilTheHorseIsStopped(t *testing.T) {
	ride := generate.NewRide(1)
	level := generate.Level(ride.Next())
	g := road.NewGame(level, road.Steady)
	if err := g.Play(level.Solution, level.Tempo); err != nil {
		t.Fatal(err)
	}
	plain := ride.Win(g)
	for _, factor := range []int{2, 3, 4, 5, 5} {
		if points := ride.Win(g); points != factor*plain || ride.Validate() != nil {
			t.Errorf("%d points, want %d times %d, in %+v", points, factor, plain, ride)
		}
	}
	for _, stop := range []func(){func() { ride.Halt() }, ride.Lose, ride.BuyHints} {
		if stop(); ride.Win(g) != plain {
			t.Errorf("the streak outlasts a stop: %+v", ride)
		}
	}
}
