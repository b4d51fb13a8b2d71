package world_test

import (
	"encoding/json"
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
)

func parse(t *testing.T, moves pathfind.Moves, rows ...string) *world.Map[ground] {
	t.Helper()
	m, err := world.ParseMap(rows, moves, legend())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestParseMapNamesTheFault(t *testing.T) {
	for want, rows := range map[string][]string{
		"empty":                             nil,
		"row 2 has 1 tiles":                 {"..", "."},
		"row 2, column 1: unknown tile '숲'": {"..", "숲."},
	} {
		if _, err := world.ParseMap(rows, pathfind.Four, legend()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rows, err, want)
		}
	}
}

func TestSetChangesTilesAndSearchesButNoClone(t *testing.T) {
	m := parse(t, pathfind.Four, "...", ".~.")
	clone := m.Clone()
	m.Set(image.Pt(1, 0), 0)
	m.Set(image.Pt(3, 0), 3) // off the map

	if rows := m.Rows(func(g ground) rune { return rune("#.?~"[g]) }); !slices.Equal(rows, []string{".#.", ".~."}) {
		t.Errorf("rows %q", rows)
	}
	_, changed, _ := m.Path(nil, image.Pt(0, 0), image.Pt(2, 0))
	_, kept, _ := clone.Path(nil, image.Pt(0, 0), image.Pt(2, 0))
	if changed != 6 || kept != 2 || clone.At(image.Pt(1, 0)) != 1 {
		t.Errorf("the path costs %d, and %d on the clone; want 6 and 2", changed, kept)
	}
}

func TestApproachEndsBesideTheThing(t *testing.T) {
	m := parse(t, pathfind.Four,
		".....",
		".##..",
		".##..")
	barn := image.Rect(1, 1, 3, 3)
	for from, want := range map[grid.Cell][]grid.Cell{image.Pt(4, 2): {image.Pt(3, 2)}, image.Pt(1, 0): nil} {
		if path, _, ok := m.Approach(nil, from, barn); !ok || !slices.Equal(path, want) {
			t.Errorf("from %v: %v, %t; want %v", from, path, ok, want)
		}
	}
	if path, _, _ := m.Approach(nil, image.Pt(4, 0), world.Area(image.Pt(4, 0))); len(path) != 1 {
		t.Errorf("standing on the thing, the path is %v; want a step off it", path)
	}
}

func TestWithinAndNeighboursStayOnTheMap(t *testing.T) {
	m := world.NewMap(5, 5, pathfind.Hex, ground(1))
	if n := len(slices.Collect(m.Within(image.Pt(2, 2), 2))); n != 19 {
		t.Errorf("%d hexes within 2 of the centre, want 19", n)
	}
	if got := slices.Collect(m.Neighbours(image.Pt(0, 0))); !slices.Equal(got, []grid.Cell{image.Pt(1, 0), image.Pt(0, 1)}) {
		t.Errorf("the corner's neighbours are %v", got)
	}
}

func TestOccupantsNeverShareACell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := world.NewMap(4, 1, pathfind.Four, ground(1))
		o := world.NewOccupancy[int](m)
		id := rapid.IntRange(0, 2)
		t.Repeat(map[string]func(*rapid.T){
			"place": func(t *rapid.T) {
				who, c := id.Draw(t, "id"), image.Pt(rapid.IntRange(0, 3).Draw(t, "x"), 0)
				other, taken := o.At(c)
				err := o.Place(who, c)
				if now, _ := o.At(c); errors.Is(err, world.ErrOccupied) != (taken && other != who) || (now == who) != (err == nil) {
					t.Fatalf("Place gave %v, and %d stands there", err, now)
				}
			},
			"remove": func(t *rapid.T) { o.Remove(id.Draw(t, "id")) },
			"swap":   func(t *rapid.T) { o.Swap(id.Draw(t, "a"), id.Draw(t, "b")) },
			"": func(t *rapid.T) {
				for c := range m.All() {
					who, taken := o.At(c)
					if where, _ := o.Where(who); taken && where != c || m.Open(c) == taken {
						t.Fatalf("%v: taken %t by %d, who is at %v; open %t", c, taken, who, where, m.Open(c))
					}
				}
			},
		})
	})
}

// Saves and seeds depend on these numbers, the first two of which are SplitMix64's for seed 0.
func TestRandomNumbersNeverChange(t *testing.T) {
	r := world.NewRand(0)
	got := []uint64{r.Uint64(), r.Uint64(), uint64(r.IntN(1000)), world.Hash(1, -2, 3)}
	if want := []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 26, 0xa751334a06f3c6c3}; !slices.Equal(got, want) {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

func TestSavedRandCarriesOn(t *testing.T) {
	type save struct{ Rand world.Rand }
	before, after := save{*world.NewRand(7)}, save{}
	before.Rand.Uint64()
	text, err := json.Marshal(before)
	if err = errors.Join(err, json.Unmarshal(text, &after)); err != nil || before.Rand.Uint64() != after.Rand.Uint64() {
		t.Errorf("%s did not load as saved: %v", text, err)
	}
	if after.Rand.UnmarshalText([]byte("seven")) == nil {
		t.Error("a damaged state loaded")
	}
}

func TestShuffleGivesEveryOrderAlike(t *testing.T) {
	r, seen := world.NewRand(1), map[string]int{}
	for range 6000 {
		order := []byte("abc")
		world.Shuffle(r, order)
		seen[string(order)]++
	}
	for order, n := range seen {
		if n < 900 || n > 1100 {
			t.Errorf("%s came %d times in 6000", order, n)
		}
	}
}
