package store_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"homeward/game/store"
)

type progress struct{ Day int }

// open starts a store on a medium and loads the day from it, or 0.
func open(medium store.Medium) (s *store.Store, day int) {
	s = store.New(medium)
	store.Load(s, "game", func(p progress) error {
		if p.Day <= 0 {
			return errors.New("no such day")
		}
		day = p.Day
		return nil
	})
	return s, day
}

func save(s *store.Store, days ...int) {
	for _, day := range days {
		store.Save(s, "game", progress{day})
		s.Flush()
	}
}

func wantTroubles(t *testing.T, s *store.Store, want ...store.Trouble) {
	t.Helper()
	var got []store.Trouble
	for _, p := range s.Problems() {
		got = append(got, p.Trouble)
	}
	if !slices.Equal(got, want) {
		t.Errorf("troubles %v, want %v", got, want)
	}
}

func TestAFolderKeepsSavesBetweenRuns(t *testing.T) {
	medium, err := store.Open(filepath.Join(t.TempDir(), "not", "yet"))
	if err != nil {
		t.Fatal(err)
	}
	s, _ := open(medium)
	save(s, 1, 2)
	wantTroubles(t, s)
	if _, day := open(medium); day != 2 {
		t.Errorf("day %d, want 2", day)
	}
}

// spoil loads and then saves over a file that was the second of two, and returns the day that it loaded.
func spoil(t *testing.T, whole store.Memory, file []byte) (day int, troubles []store.Problem) {
	t.Helper()
	medium := maps.Clone(whole)
	medium["game.json"] = file
	s, day := open(medium)
	troubles = s.Problems()
	save(s, 3)
	kept := slices.ContainsFunc(slices.Collect(maps.Values(medium)), func(data []byte) bool { return bytes.Equal(data, file) })
	if _, after := open(medium); !kept || after != 3 {
		t.Fatalf("%q: the next save gives day %d; the damaged file is kept: %v", file, after, kept)
	}
	return day, troubles
}

func TestASaveCutOrFlippedAtAnyByteLoadsAGoodStateAndIsKept(t *testing.T) {
	whole := store.Memory{}
	s, _ := open(whole)
	save(s, 111, 222)
	good := whole["game.json"]
	for at := range good {
		if day, told := spoil(t, whole, good[:at]); day != 111 || len(told) != 1 || told[0].Trouble != store.FellBack {
			t.Fatalf("cut at %d: day %d, %v", at, day, told)
		}
		for change := 1; change < 256; change++ {
			flipped := slices.Clone(good)
			flipped[at] ^= byte(change)
			// Damage to a name or the case of a key leaves the save itself whole.
			if day, told := spoil(t, whole, flipped); (day != 222 || len(told) != 0) && (day != 111 || len(told) != 1 || told[0].Trouble != store.FellBack) {
				t.Fatalf("%q: day %d, %v", flipped, day, told)
			}
		}
	}
}

func TestAnExportMovesASaveEvenOneThatWasNeverStored(t *testing.T) {
	from, _ := open(&fillable{Memory: store.Memory{}, full: true})
	save(from, 9)
	file, found := from.Export("game")
	var indented bytes.Buffer
	if err := json.Indent(&indented, file, "", "\t"); err != nil || !found {
		t.Fatal(found, err)
	}
	envelope, err := store.Unseal(bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")))
	if err != nil || envelope.Name != "game" {
		t.Fatal(envelope, err)
	}
	for _, there := range []string{`{"format":1,"data":{"Day":1}}`, `{"format":99,"data":1}`, `{"form`} {
		medium := store.Memory{"game.json": []byte(there)}
		to := store.New(medium)
		to.Import("game", envelope)
		to.Flush()
		kept := slices.ContainsFunc(slices.Collect(maps.Values(medium)), func(data []byte) bool { return string(data) == there })
		if _, day := open(medium); day != 9 || !kept {
			t.Errorf("over %s: day %d; what was there is kept: %v", there, day, kept)
		}
	}
}

func TestPeekingChangesNothingAndDeletingLeavesNothing(t *testing.T) {
	medium := store.Memory{}
	s, _ := open(medium)
	save(s, 1, 2)
	medium["game.json"] = []byte("{")
	s, day := store.New(medium), 0
	look := func(p progress) error { day = p.Day; return nil }
	if found, trouble := store.Peek(s, "game", look); !found || trouble != store.FellBack || day != 1 || len(medium) != 2 {
		t.Errorf("found %v, %s, day %d, in %q", found, trouble, day, medium)
	}
	if err := s.Delete("game"); err != nil {
		t.Fatal(err)
	}
	if found, trouble := store.Peek(s, "game", look); found || trouble != "" || len(medium) != 0 {
		t.Errorf("found %v, %s, in %q", found, trouble, medium)
	}
	save(s, 5)
	wantTroubles(t, s)
}

func TestASaveThatItsOwnerRejectsIsDamaged(t *testing.T) {
	s, day := open(store.Memory{"game.json": []byte(`{"format":1,"data":{"Day":-4}}`)})
	if wantTroubles(t, s, store.Damaged); day != 0 {
		t.Errorf("day %d was loaded", day)
	}
}

func TestASaveFromAnEditorReadsLikeAClean(t *testing.T) {
	const text = "{\r\n \"format\": 1, \"data\": {\"Day\": 7}\r\n}\r\n"
	utf16 := []byte{0xff, 0xfe}
	for _, b := range []byte(text) {
		utf16 = append(utf16, b, 0)
	}
	for _, data := range [][]byte{[]byte("\ufeff" + text), utf16} {
		if _, day := open(store.Memory{"game.json": data}); day != 7 {
			t.Errorf("%q gives day %d", data, day)
		}
	}
}

func TestASaveFromANewerGameIsLeftAlone(t *testing.T) {
	for _, newer := range []string{`{"format":99,"data":"anything"}`, `{"format":99,"sum":"of another kind","data":{"Day":1}}`} {
		medium := store.Memory{"game.json": []byte(newer)}
		s, _ := open(medium)
		save(s, 1, 2)
		if wantTroubles(t, s, store.TooNew); len(medium) != 1 || string(medium["game.json"]) != newer {
			t.Errorf("the medium holds %q", medium)
		}
	}
}

func TestASecondWindowCannotOverwriteTheFirst(t *testing.T) {
	medium := store.Memory{}
	first, _ := open(medium)
	second, _ := open(medium)
	save(first, 5)
	save(second, 1, 2)
	save(first, 6)
	wantTroubles(t, first)
	wantTroubles(t, second, store.Elsewhere)
	if _, day := open(medium); day != 6 {
		t.Errorf("day %d, want 6", day)
	}
	if first.Failing() != nil || !slices.Equal(second.Failing(), []string{"game"}) {
		t.Error("only the second should be failing")
	}
	var resumed progress
	store.Load(second, "game", func(p progress) error { resumed = p; return nil })
	save(second, 7)
	if _, day := open(medium); resumed.Day != 6 || day != 7 || second.Failing() != nil {
		t.Errorf("the second went on from day %d and stored day %d, want 6 and 7", resumed.Day, day)
	}
}

type fillable struct {
	store.Memory
	full bool
}

func (f *fillable) Write(name string, data []byte) error {
	if f.full {
		return errors.New("full")
	}
	return f.Memory.Write(name, data)
}

func TestWhenStorageIsFullPlayGoesOnAndIsSavedLater(t *testing.T) {
	medium := &fillable{Memory: store.Memory{}, full: true}
	medium.Memory["game.json"] = []byte(`{"format":1,"data":{"Day":1}}`)
	s, _ := open(medium)
	save(s, 2, 3)
	wantTroubles(t, s, store.Unwritten)
	var inRun progress
	store.Load(s, "game", func(p progress) error { inRun = p; return nil })
	if _, stored := open(medium); inRun.Day != 3 || stored != 1 {
		t.Errorf("day %d in this run and %d stored, want 3 and 1", inRun.Day, stored)
	}
	medium.full = false
	s.Flush()
	if _, day := open(medium); day != 3 {
		t.Errorf("day %d once there is room, want 3", day)
	}
}
