package workshop_test

import (
	"errors"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/world"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/solve"
	"homeward/world/workshop"
)

// anyBoard edits the first board at random.
func anyBoard(t *rapid.T) *workshop.BoardEditor {
	e := &workshop.BoardEditor{Board: workshop.FirstBoard()}
	cell := func() grid.Cell {
		return image.Pt(rapid.IntRange(-1, road.MaxWidth).Draw(t, "x"), rapid.IntRange(-1, road.MaxHeight).Draw(t, "y"))
	}
	for range rapid.IntRange(0, 80).Draw(t, "edits") {
		var err error
		before := e.Board
		switch tool := workshop.Tool(rapid.IntRange(0, int(workshop.Tools)+2).Draw(t, "tool")); {
		case tool == workshop.MoveTool:
			err = e.Swap(e.Board, cell(), cell())
		case tool < workshop.Tools:
			err = e.Use(tool, cell())
		case tool == workshop.Tools:
			err = e.Resize(cell().Add(image.Pt(2, 2)))
		default:
			trail := []grid.Cell{cell()}
			for range rapid.IntRange(1, 3).Draw(t, "length") {
				trail = append(trail, road.Dir(rapid.IntRange(0, 3).Draw(t, "way")).From(trail[len(trail)-1]))
			}
			err = e.Lay(trail)
		}
		if _, refusal := errors.AsType[workshop.Refusal](err); err != nil && (!refusal || e.Board != before) {
			t.Fatalf("%v, and the board is\n%s", err, &e.Position)
		}
		e.Seal()
	}
	return e
}

func TestAnyEditedBoardSurvivesItsFileItsCodeAndUndo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyBoard(t)
		for _, text := range []string{e.Code(), workshop.Link("https://example.org/play/", e.Code()), workshop.NewJudge(e.Board, nil).Level.String()} {
			if opened, err := workshop.Open([]byte(text)); err != nil || *opened.Board != e.Board {
				t.Fatalf("%s opens as %v, %v", text, opened.Board, err)
			}
		}
		for e.CanUndo() {
			e.Undo()
		}
		if e.Board != workshop.FirstBoard() {
			t.Fatalf("undone, the board is\n%s", &e.Position)
		}
	})
}

func TestARefusedEditSaysWhy(t *testing.T) {
	horse, hunter, gap, home := image.Pt(0, 1), image.Pt(1, 3), image.Pt(3, 1), image.Pt(5, 1)
	for _, c := range []struct {
		tool workshop.Tool
		cell grid.Cell
		want workshop.Refusal
	}{
		{workshop.GapTool, horse, workshop.HorseFooting}, {workshop.GapTool, hunter, workshop.HunterFooting},
		{workshop.HunterTool, gap, workshop.HunterFooting}, {workshop.GrassTool, home, workshop.HomeNeeded},
		{workshop.HorseTool, home, workshop.HomeNeeded}, {workshop.WolfTool, horse, workshop.WolfFooting},
		{workshop.PinTool, gap, workshop.HoldsNothing}, {workshop.Tools - 1, hunter, workshop.ShoeOffRoad},
		{workshop.RoadTool, image.Pt(6, 0), workshop.OffTheMap},
	} {
		e := workshop.BoardEditor{Board: workshop.FirstBoard()}
		if err := e.Use(c.tool, c.cell); !errors.Is(err, c.want) {
			t.Errorf("%s on %v: %v, want %s", c.tool, c.cell, err, c.want)
		}
	}
}

func TestADrawnRoadBendsWithItsTrail(t *testing.T) {
	e := workshop.BoardEditor{Board: workshop.FirstBoard()}
	trail := []grid.Cell{{X: 0, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}, {X: 2, Y: 0}, {X: 2, Y: 1}, {X: 3, Y: 1}}
	for n := 2; n <= len(trail); n++ {
		if err := e.Lay(trail[:n]); err != nil {
			t.Fatal(err)
		}
	}
	want := "board F - 7 . . . L* - L - - H"
	if got := strings.Join(strings.Fields(e.String()), " "); !strings.HasPrefix(got, want) || e.Run(nil) != road.Arrived {
		t.Errorf("the board is %s, want it to start %s and lead home", got, want)
	}
}

func TestABranchFromTheHorsesRoadStaysJoinedToTheHorse(t *testing.T) {
	for _, c := range []struct {
		from, to grid.Cell
		want     road.Ground
	}{
		{grid.Cell{X: 1, Y: 1}, grid.Cell{X: 1, Y: 0}, road.RoadNW},
		{grid.Cell{X: 1, Y: 1}, grid.Cell{X: 1, Y: 2}, road.RoadSW},
		{grid.Cell{X: 3, Y: 1}, grid.Cell{X: 3, Y: 0}, road.RoadNW},
		{grid.Cell{X: 2, Y: 1}, grid.Cell{X: 1, Y: 1}, road.RoadEW},
	} {
		e := workshop.BoardEditor{Board: workshop.FirstBoard()}
		if err := e.Lay([]grid.Cell{c.from, c.to}); err != nil || e.At(c.from).Ground() != c.want {
			t.Errorf("from %v to %v: the first tile is %v, want %v (%v)", c.from, c.to, e.At(c.from).Ground(), c.want, err)
		}
	}
}

func TestTheVerdicts(t *testing.T) {
	for _, c := range []struct {
		rows    string
		verdict workshop.Verdict
		par     int
		noShoe  bool
	}{
		{"-* -* - H\n. . . .", workshop.Unaided, 0, false},
		{"-* -* _ H\n. . - .", workshop.Winnable, 1, false},
		{"-* -* _ H\n. . - |*U", workshop.Winnable, 1, true},
		{"-* -* _ H\n. . | .", workshop.Impossible, 0, false},
	} {
		opened, err := workshop.Open([]byte("id a\nboard\n" + c.rows + "\nhorse a1 E\nhunter b2"))
		if err != nil {
			t.Fatal(err)
		}
		j := workshop.NewJudge(*opened.Board, nil)
		for !j.Done() {
			j.Step(solve.FrameNodes)
		}
		if j.Verdict != c.verdict || j.Level.Par() != c.par || j.ShoeOutOfReach() != c.noShoe {
			t.Errorf("%q is %s in %d, horseshoe out of reach: %t", c.rows, j.Verdict, j.Level.Par(), j.ShoeOutOfReach())
		}
		if c.par > 0 && !c.noShoe && j.Level.Verify() != nil {
			t.Errorf("%q: %v", c.rows, j.Level.Verify())
		}
	}
}

func TestEachShuffleLeavesALongerPlanThatWinsTheLiveGame(t *testing.T) {
	for seed := range uint64(20) {
		e, luck := workshop.BoardEditor{Board: workshop.FirstBoard()}, world.NewRand(seed)
		_ = e.Swap(e.Board, image.Pt(3, 2), image.Pt(3, 1))
		whole := e.Board
		var known road.Plan
		for shuffles := range 3 {
			before := e.Board
			plan, err := e.Shuffle(known, luck)
			if errors.Is(err, workshop.NoHarder) && shuffles > 0 && e.Board == before {
				break
			}
			level := road.Level{ID: "shuffled", Start: e.Position, Tempo: road.Practised, Solution: plan}
			if err = errors.Join(err, level.Verify()); err != nil || len(plan) <= len(known) {
				t.Fatalf("seed %d: %v, and %v follows %v on\n%s", seed, err, plan, known, &e.Position)
			}
			if shuffles == 0 && e.AtBreak() {
				t.Fatalf("seed %d: the first shuffle breaks the road at the horse's feet\n%s", seed, &e.Position)
			}
			if e.Undo(); e.Board != before {
				t.Fatalf("seed %d: a shuffle is not one step", seed)
			}
			e.Redo()
			known = plan
		}
		e.Replace(whole)
		_ = e.Use(workshop.GrassTool, image.Pt(3, 2))
		if _, err := e.Shuffle(nil, luck); !errors.Is(err, workshop.NothingSlides) {
			t.Fatalf("with no gap: %v", err)
		}
	}
}
