package road_test

import (
	"encoding/json"
	"strings"
	"testing"

	"homeward/world/road"
)

const versionOneSave = `{"version":1,"level":"id s\nboard\n- _ H\n. - .\nhorse a1 E\nhunter a2\n",
	"inputs":[{"tick":0,"move":"walk:b2"},{"tick":12,"move":"b2N"},{"tick":12,"speed":70}],"ticks":20}`

func resume(text string) (*road.Game, error) {
	var save road.Save
	if err := json.Unmarshal([]byte(text), &save); err != nil {
		return nil, err
	}
	return save.Resume(road.Steady)
}

func TestAVersionOneSaveLoadsWithTheHorseWaiting(t *testing.T) {
	g, err := resume(versionOneSave)
	if err != nil {
		t.Fatal(err)
	}
	want(t, "action", g.Hunter().Action, road.Slide)
	for range beat {
		g.Tick()
	}
	want(t, "horse", g.Horse().Cell, cell("a1"))
	want(t, "forecast", g.Forecast().Fate, road.Arrived)
}

func TestDamagedSavesAreRefused(t *testing.T) {
	for _, fault := range [][3]string{
		{`"version":1`, `"version":2`, "version 2"},
		{`horse a1`, `horse a2`, "level: line 5"},
		{`b2N`, `b2E`, "input 2: b2E: no-gap"},
		{`b2N`, `fly`, "input 2"},
		{`walk:b2`, `walk:c2`, "input 1: walk:c2: the hunter is not there"},
		{`"tick":12,"move"`, `"tick":5,"move"`, "input 2: b2N: the hunter is not there"},
		{`"speed":70`, `"speed":-1`, "no speed -1"},
		{`"ticks":20`, `"ticks":3`, "tick 3 cannot follow"},
		{`"ticks":20`, `"ticks":999999999`, "cannot follow"},
	} {
		if _, err := resume(strings.Replace(versionOneSave, fault[0], fault[1], 1)); err == nil || !strings.Contains(err.Error(), fault[2]) {
			t.Errorf("%s: got %v, want %s", fault[1], err, fault[2])
		}
	}
}

func TestStarsAddUpOverRuns(t *testing.T) {
	progress := road.NewProgress()
	win := func(moves string) road.Stars {
		g := play(t, ". . -U ./-* _ - H/. - . ./horse a2 E/hunter b3/solution b3N")
		g.do(moves)
		g.run(3 * beat)
		return progress.Record(g.Game)
	}
	want(t, "a loss", win("b1S"), 0)
	want(t, "by the horseshoe", win("c2W c1S"), road.HomeStar|road.ShoeStar)
	want(t, "in par", win("b3N"), road.ParStar)
	want(t, "again", win("c2W c1S"), 0)
	want(t, "result", progress.Results["test"], road.Result{Stars: road.AllStars, Moves: 1})
	want(t, "valid", progress.Validate(), nil)
	progress.Results["test"] = road.Result{Stars: 99}
	want(t, "valid with 99 for stars", progress.Validate() == nil, false)
}

func TestARunByTheHorseshoeHasItsOwnPar(t *testing.T) {
	for moves, stars := range map[string]road.Stars{
		"c1W b1S":         road.AllStars,
		"c1W b1E c1W b1S": road.HomeStar | road.ShoeStar,
		"c1W b1E b3N":     road.HomeStar,
	} {
		g := play(t, ". _ -U ./-* _ -* H/. - . ./horse a2 E/hunter d1/solution b3N/bonus c1W b1S")
		g.do(moves)
		g.run(3 * beat)
		want(t, moves, g.Stars(), stars)
	}
}

func TestHardLevelsCanBeSkipped(t *testing.T) {
	var chapter road.Chapter
	for _, id := range "abcdef" {
		chapter.Levels = append(chapter.Levels, &road.Level{ID: string(id)})
	}
	for won, open := range map[string]string{"": "abc", "a": "abcd", "cd": "abcde", "f": "abcf"} {
		progress, got := road.Progress{Results: map[string]road.Result{}}, ""
		for _, id := range won {
			progress.Results[string(id)] = road.Result{Stars: road.HomeStar}
		}
		for i, level := range chapter.Levels {
			if progress.Open(chapter, i) {
				got += level.ID
			}
		}
		want(t, "open after "+won, got, open)
		want(t, "stars", progress.Stars(chapter), len(won))
	}
}
