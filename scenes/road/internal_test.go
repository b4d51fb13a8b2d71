package road

import (
	"strings"
	"testing"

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
