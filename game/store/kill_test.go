//go:build !js

package store_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"homeward/game/store"
)

const victimFolder = "HOMEWARD_TEST_VICTIM"

// bulky takes long enough to write that a kill can land inside a write.
type bulky struct {
	Day   int
	Diary string
}

func openBulky(t *testing.T, folder string) (s *store.Store, day int) {
	t.Helper()
	medium, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	s = store.New(medium)
	store.Load(s, "game", func(b bulky) error { day = b.Day; return nil })
	return s, day
}

// TestBeingKilledWhileSavingLosesNothing runs this program again as a victim, which saves without
// rest and prints each day that it has stored.
func TestBeingKilledWhileSavingLosesNothing(t *testing.T) {
	if folder := os.Getenv(victimFolder); folder != "" {
		s, day := openBulky(t, folder)
		for diary := strings.Repeat("The horse slept. ", 1000); ; day++ {
			fmt.Println(day)
			store.Save(s, "game", bulky{day + 1, diary})
			s.Flush()
		}
	}
	const kills, longest = 1000, 3 * time.Millisecond
	folder, random, day := t.TempDir(), rand.New(rand.NewPCG(1, 2)), 0
	for kill := range kills {
		victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimFolder+"="+folder)
		pipe, err := victim.StdoutPipe()
		if err == nil {
			err = victim.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		days, stored := bufio.NewScanner(pipe), 0
		if days.Scan(); kill%10 == 0 {
			days.Scan() // a whole save, which on a busy machine takes longer than the wait
		}
		time.Sleep(time.Duration(random.Int64N(int64(longest))))
		if err := victim.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		for more := true; more; more = days.Scan() {
			_, _ = fmt.Sscan(days.Text(), &stored)
		}
		_ = victim.Wait() // it says that it was killed
		var s *store.Store
		if s, day = openBulky(t, folder); day < stored || s.Problems() != nil {
			t.Fatalf("kill %d: day %d was stored, and day %d loads", kill, stored, day)
		}
	}
	if day < kills/10 {
		t.Errorf("only %d saves were made", day)
	}

	left, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, name := range left {
		if err := os.Chtimes(name, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	openBulky(t, folder)
	if kept, _ := os.ReadDir(folder); len(kept) != 2 {
		t.Errorf("a later start leaves %d of %d files, want the save and its previous copy", len(kept), len(left))
	}
}
