package frontier

import (
	"errors"
	"image"
	"reflect"
	"strings"
	"testing"

	"homeward/assets"
)

// tester is what the helpers need of both testing.T and rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func standard(t testing.TB) *Rules {
	t.Helper()
	rules, err := LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// sketch returns the save of a world drawn in terrain symbols, all under fog. On grass stand
// S a settler, C a scout, X a second player's scout and R a ruin. Units are numbered as they are read.
func sketch(rules *Rules, rows ...string) Save {
	s := Save{Version: 1, Turn: 1}
	fog := SavedMap{}
	for y, row := range rows {
		for x, symbol := range row {
			if kind, ok := map[rune]string{'S': "settler", 'C': "scout", 'X': "scout"}[symbol]; ok {
				s.LastUnit++
				unit := SavedUnit{ID: s.LastUnit, Kind: kind, At: SavedCell{x, y}, Left: rules.Units.Find(kind).Moves}
				if symbol == 'X' {
					unit.Owner = 1
				}
				s.Units = append(s.Units, unit)
			} else if symbol == 'R' {
				s.Land.Marks = append(s.Land.Marks, SavedMark{At: SavedCell{x, y}, Ruin: true})
			}
		}
		s.Land.Rows = append(s.Land.Rows, strings.NewReplacer("S", ".", "C", ".", "X", ".", "R", ".").Replace(row))
		fog.Rows = append(fog.Rows, strings.Repeat("?", len(row)))
	}
	s.Players = []SavedPlayer{{Chart: fog}}
	if strings.Contains(strings.Join(rows, ""), "X") {
		s.Players = append(s.Players, s.Players[0])
	}
	return s
}

func restore(t tester, rules *Rules, s Save) *Game {
	t.Helper()
	g, err := Restore(rules, s)
	if err != nil {
		t.Fatalf("restore: %v", err)
	}
	return g
}

func foggy(t *testing.T, rows ...string) *Game {
	t.Helper()
	rules := standard(t)
	return restore(t, rules, sketch(rules, rows...))
}

func charted(t *testing.T, rows ...string) *Game {
	t.Helper()
	rules := standard(t)
	s := sketch(rules, rows...)
	s.Players[0].Chart = s.Land
	return restore(t, rules, s)
}

func do(t tester, g *Game, commands ...Command) (events []Event) {
	t.Helper()
	for _, c := range commands {
		more, err := g.Do(c)
		if err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
		events = append(events, more...)
	}
	return events
}

func refuse(t *testing.T, g *Game, c Command, want Refusal) {
	t.Helper()
	before := g.Save()
	if _, err := g.Do(c); !errors.Is(err, want) {
		t.Fatalf("%#v: got %v, want %v", c, err, want)
	}
	same(t, "the game after a refusal", g.Save(), before)
}

func same[T any](t tester, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func only[E Event](events []Event) (found []E) {
	for _, e := range events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func at(x, y int) image.Point { return image.Pt(x, y) }
