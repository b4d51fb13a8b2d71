package road

import (
	"strings"
	"testing"

	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

func TestOnlyAWolfThatCanCrossTheWayNumbersIt(t *testing.T) {
	for between, want := range map[string]bool{".": true, "_": false} {
		level, err := rules.Parse(strings.NewReader("id test\nboard\n. . .\n. . .\n. " + between + " .\n- - H\nhorse a4 E\nhunter a1\nwolf b2 N\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := crosses(level.Start, rules.NewGame(level, rules.Steady).Forecast().Legs); got != want {
			t.Errorf("with %s between the wolf and the road: crosses is %t", between, got)
		}
	}
}

func TestAChapterClosesWithItsLastLevelOrTheLastLeft(t *testing.T) {
	c := &career{chapters: []rules.Chapter{{Levels: []*rules.Level{{ID: "a"}, {ID: "b"}, {ID: "c"}}}}}
	c.Progress = &rules.Progress{Results: map[string]rules.Result{}}
	for _, win := range []struct {
		index  int
		closes bool
	}{{0, false}, {2, true}, {1, true}} {
		at := place{0, win.index}
		if c.Progress.Results[c.level(at).ID] = (rules.Result{Stars: rules.HomeStar}); c.closes(at) != win.closes {
			t.Errorf("winning %v: closes is %t", at, !win.closes)
		}
	}
}

func TestABrokenJoinIsMarkedAtTheJoin(t *testing.T) {
	for exit := range rules.Dirs {
		last := rules.Leg{Cell: grid.Cell{X: 2, Y: 2}, Exit: exit}
		next := exit.From(last.Cell)
		at := lossSpot(rules.Ending{Fate: rules.WrongGate, Cell: next}, last)
		if at.Sub(stage.Gate(last.Cell, exit)).Len() >= at.Sub(grid.Road.Centre(next)).Len() {
			t.Errorf("heading %v, the sign is at %v", exit, at)
		}
	}
}

func TestABoardWithNoKnownWayHasNoPar(t *testing.T) {
	for row, want := range map[string]bool{"- - H": true, "- _ H": false} {
		level, err := rules.Parse(strings.NewReader("id test\nboard\n" + row + "\n. . .\nhorse a1 E\nhunter a2\n"))
		if err != nil {
			t.Fatal(err)
		}
		if hasPar(level) != want {
			t.Errorf("%s: hasPar is %t", row, !want)
		}
	}
}

func TestAFedWolfRunsFromTheHunterButNotThroughTheHorse(t *testing.T) {
	wolf, hunter := grid.V(100, 100), grid.V(60, 100)
	for horse, want := range map[grid.Vec]float64{grid.V(200, 100): -1, grid.V(200, 160): 1, grid.V(0, 100): 1} {
		if got := escape(wolf, hunter, horse); got != grid.V(want, 0) {
			t.Errorf("with the horse at %v it runs %v", horse, got)
		}
	}
}
