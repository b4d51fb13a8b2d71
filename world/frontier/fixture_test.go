package frontier

import (
	"errors"
	"image"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"homeward/assets"
)

// tester is what the helpers need of both testing.T and rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// standard returns the shipped rules, whose numbers are free to change.
func standard(t tester) *Rules {
	t.Helper()
	rules, err := LoadRules(assets.Files)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return rules
}

// fixed returns rules of the tests' own, so that balancing the game breaks no test of how it works.
func fixed(t tester) *Rules {
	t.Helper()
	rules, err := LoadRules(os.DirFS("testdata"))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return rules
}

// sketch returns the save of a world drawn in terrain symbols, all under fog, for two seats at peace.
// On grass stand the first seat's S settler, C scout, W warrior, B archer, H rider and K catapult; the second
// seat's in lower case; F a wolf; R a ruin; D a den; and 1, 2 and 0 a city of a seat or a free town.
// Units and cities are numbered as they are read.
func sketch(rules *Rules, rows ...string) Save {
	kinds := map[string]string{"S": "settler", "C": "scout", "W": "warrior", "B": "archer", "H": "rider", "K": "catapult", "F": "wolf"}
	s := Save{Version: 1, Turn: 1}
	var fog []string
	for y, row := range rows {
		land := []byte(row)
		for x, symbol := range strings.Split(row, "") {
			here := SavedCell{x, y}
			switch kind := rules.Units.Find(kinds[strings.ToUpper(symbol)]); {
			case kind != nil:
				s.LastUnit++
				u := SavedUnit{ID: s.LastUnit, Kind: kind.ID, At: here, Left: kind.Moves * Stride, Health: rules.Combat.Health}
				if symbol == "F" {
					u.Owner = Wild
				} else if symbol == strings.ToLower(symbol) {
					u.Owner = 1
				}
				s.Units = append(s.Units, u)
			case symbol == "R" || symbol == "D":
				s.Marks = append(s.Marks, SavedMark{At: here, Ruin: symbol == "R", Den: symbol == "D"})
			case strings.ContainsAny(symbol, "012"):
				owner := map[string]PlayerID{"0": Free, "1": 0, "2": 1}[symbol]
				first := owner != Free && !slices.ContainsFunc(s.Cities, func(c SavedCity) bool { return c.Owner == owner })
				s.Cities = append(s.Cities, SavedCity{Owner: owner, Founder: owner, First: first, Name: rules.City.Names[len(s.Cities)], At: here, People: 1, Health: rules.City.Health})
			default:
				continue
			}
			land[x] = '.'
		}
		s.Land, fog = append(s.Land, string(land)), append(fog, strings.Repeat("?", len(row)))
	}
	for i, c := range s.Cities {
		for y := range rows {
			for x := range rows[y] {
				if d := Distance(c.At.cell(), at(x, y)); d <= 1 {
					s.Marks = append(s.Marks, SavedMark{At: SavedCell{x, y}, City: CityID(i + 1), Owner: c.Owner, Centre: d == 0})
				}
			}
		}
	}
	s.Players = []SavedPlayer{{Seat: Seat{Control: Person}, Chart: fog}}
	if strings.ContainsAny(strings.Join(rows, ""), "scwbhk2") {
		s.Players = append(s.Players, s.Players[0])
	}
	return s
}

// An option changes a sketch.
type option func(*Save)

func charted(s *Save) {
	for i := range s.Players {
		s.Players[i].Chart = slices.Repeat([]string{strings.Repeat(".", len(s.Land[0]))}, len(s.Land))
	}
}

func atWar(s *Save) {
	for i := range s.Players {
		other := PlayerID(1 - i).Set()
		s.Players[i].Met, s.Players[i].Enemies = other, other
	}
}

func knowing(techs ...string) option { return func(s *Save) { s.Players[0].Techs = techs } }

func rich(s *Save) { s.Players[0].Purse.Gold = 1000 }

// drawn returns the game of a sketch, whose rows are the lines of a text.
func drawn(t tester, text string, options ...option) *Game {
	t.Helper()
	rules := fixed(t)
	s := sketch(rules, strings.Fields(text)...)
	for _, o := range options {
		o(&s)
	}
	return restore(t, rules, s)
}

func restore(t tester, rules *Rules, s Save) *Game {
	t.Helper()
	g, err := Restore(rules, s)
	if err != nil {
		t.Fatalf("restore: %v", err)
	}
	return g
}

// do gives commands that must be taken, checks the invariants after each, and returns all reports.
func do(t tester, g *Game, commands ...Command) (reports []Report) {
	t.Helper()
	for _, c := range commands {
		more, err := g.Do(c)
		if err = errors.Join(err, g.Verify()); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
		reports = append(reports, more...)
	}
	return reports
}

// rounds ends turns until so many have passed, or the game is over.
func rounds(t tester, g *Game, n int) (reports []Report) {
	t.Helper()
	for end := g.Turn + n; g.Turn < end && !g.Over(); {
		reports = append(reports, do(t, g, EndTurn{})...)
	}
	return reports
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

func only[E Event](reports []Report) (found []E) {
	for _, r := range reports {
		if e, ok := r.Event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func halts(reports []Report) (reasons []Refusal) {
	for _, h := range only[Halted](reports) {
		reasons = append(reasons, h.Why)
	}
	return reasons
}

func alerted(p *Player, kind AlertKind) bool {
	return slices.ContainsFunc(p.Alerts, func(a Alert) bool { return a.Kind == kind })
}

func at(x, y int) image.Point { return image.Pt(x, y) }
