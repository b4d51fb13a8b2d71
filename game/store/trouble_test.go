package store_test

import (
	"errors"
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"

	"homeward/game/store"
)

// cramped has room for so many bytes in all.
type cramped struct {
	store.Memory
	room int
}

func (c cramped) Write(name string, data []byte) error {
	used := len(data) - len(c.Memory[name])
	for _, blob := range c.Memory {
		used += len(blob)
	}
	if used > c.room {
		return errors.New("full")
	}
	return c.Memory.Write(name, data)
}

func TestThePreviousCopyGivesUpItsRoomToASaveThatHasGrown(t *testing.T) {
	one := store.Memory{}
	s, _ := open(one)
	save(s, 1)
	medium := cramped{store.Memory{}, 2 * len(one["game.json"])}
	s, _ = open(medium)
	save(s, 8, 9, 10, 11)
	wantTroubles(t, s)
	if _, day := open(medium); day != 11 {
		t.Errorf("day %d, want 11", day)
	}
}

// lockable refuses all while it is locked.
type lockable struct {
	store.Memory
	locked atomic.Bool
}

func (l *lockable) Read(name string) ([]byte, error) {
	if l.locked.Load() {
		return nil, fs.ErrPermission
	}
	return l.Memory.Read(name)
}

func (l *lockable) Remove(name string) error {
	if l.locked.Load() {
		return fs.ErrPermission
	}
	return l.Memory.Remove(name)
}

func dayIn(s *store.Store) (day int) {
	store.Load(s, "game", func(p progress) error { day = p.Day; return nil })
	return day
}

func TestSavingGoesOnOnceALockIsLifted(t *testing.T) {
	for want, there := range map[int]store.Memory{1: {}, 50: {"game.json": []byte(`{"format":1,"data":{"Day":50}}`)}} {
		medium := &lockable{Memory: there}
		medium.locked.Store(true)
		s, _ := open(medium)
		save(s, 1)
		if wantTroubles(t, s, store.Unread); dayIn(s) != 1 || s.Failing() == nil {
			t.Error("play does not go on meanwhile, with a warning")
		}
		medium.locked.Store(false)
		s.Flush()
		got := dayIn(s)
		save(s, got+1)
		if _, stored := open(medium); got != want || stored != want+1 || s.Failing() != nil {
			t.Errorf("play goes on from day %d and stores day %d, want %d and the next; failing: %v", got, stored, want, s.Failing())
		}
	}
}

func TestADeleteThatFailsSaysSoAndLeavesTheSave(t *testing.T) {
	medium := &lockable{Memory: store.Memory{"game.json": []byte(`{"format":1,"data":{"Day":4}}`)}}
	s, _ := open(medium)
	medium.locked.Store(true)
	err := s.Delete("game")
	medium.locked.Store(false)
	save(s, 5)
	if _, day := open(medium); err == nil || day != 5 || s.Failing() != nil {
		t.Errorf("error %v, then day %d; failing: %v", err, day, s.Failing())
	}
}

func TestAGameThatIsLeftAloneFailsOnlyWhileItIsPlayed(t *testing.T) {
	s, _ := open(store.Memory{"game.json": []byte(`{"format":99,"data":1}`)})
	save(s, 1)
	if s.Leave(); s.Failing() != nil {
		t.Error("it fails in another scene")
	}
	if dayIn(s) != 1 || s.Failing() == nil {
		t.Error("it does not go on, with a warning, on coming back")
	}
}

func TestAfterAClashTheListExportsWhatItShowsAndTheWarningWhatWasLost(t *testing.T) {
	medium := store.Memory{}
	first, _ := open(medium)
	second, _ := open(medium)
	save(first, 5)
	save(second, 1)
	listed, _ := second.Export("game")
	lost, _ := second.Rescue("game")
	if !strings.Contains(string(listed), `"Day":5`) || !strings.Contains(string(lost), `"Day":1`) {
		t.Errorf("exported %s and rescued %s", listed, lost)
	}
}

func TestSettingsAreThoseOfTheLastWindowUnlessANewerGameWroteThem(t *testing.T) {
	for there, replaced := range map[string]bool{`{"format":1,"data":1}`: true, `{"format":99,"data":1}`: false} {
		medium := store.Memory{}
		s := store.New(medium)
		store.Load(s, store.Settings, func(int) error { return nil })
		medium["settings.json"] = []byte(there)
		store.Save(s, store.Settings, 2)
		if s.Flush(); (string(medium["settings.json"]) != there) != replaced || s.Failing() != nil {
			t.Errorf("over %s: %s; failing: %v", there, medium["settings.json"], s.Failing())
		}
	}
}

func TestAWindowThatHasLostASaveDoesNotFillItOnceItIsDeleted(t *testing.T) {
	medium := store.Memory{}
	first, _ := open(medium)
	second, _ := open(medium)
	save(first, 5)
	save(second, 2)
	if err := first.Delete("game"); err != nil {
		t.Fatal(err)
	}
	second.Flush()
	save(first, 1)
	if _, day := open(medium); day != 1 {
		t.Errorf("day %d, want the first window's new game", day)
	}
}
