package solve_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"homeward/world/road"
	"homeward/world/road/generate"
	"homeward/world/road/solve"
)

// board parses a level written on one line, with "/" for each line break.
func board(t testing.TB, text string) *road.Level {
	t.Helper()
	level, err := road.Parse(strings.NewReader(strings.ReplaceAll("id test/board/"+text, "/", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func problem(level *road.Level) solve.Problem {
	return solve.Problem{Position: level.Start, Tempo: road.Practised, Budget: 2_000_000}
}

const (
	twoRepairs = "F - 7 . . |/| . . . L ./J . 7 _ L H/. . 7 . - ./horse a3 N/hunter e3"
	reuse      = "_ _ _ _ _ _/- - - _ _ H/.* .* .* .* .* .*/horse a2 E/hunter a3"
	shoeAside  = "-U _ _ ./-* -* _ H/. . - ./horse a2 E/hunter a1"
)

func TestParsAreFoundAndProven(t *testing.T) {
	for _, c := range []struct {
		name string
		par  int
		text string
	}{
		{"one slide", 1, ". . . ./-* -* _ H/. . - ./horse a2 E/hunter b3"},
		{"make room", 3, "_ F . L/J* 7 | ./. L* -* H/horse a2 N/hunter b1"},
		{"axe", 4, "-* -* 7* . ./.a _ x |T ./. . L* -* H/horse a1 E/hunter e1"},
		{"build ahead", 6, "7 . . - H/L - _ J ./. . - . ./. . . 7 ./horse a1 S/hunter c3"},
		{"two repairs", 10, twoRepairs},
		{"reuse", 8, reuse},
		{"bone", 2, ".* .b .* .*/-* -* -* H/horse a2 E/hunter a1/wolf c2 N"},
		{"carrot", 2, ".* .c .* .*/-* -* -* H/.* .* .* .*/horse a2 E/hunter a1/wolf b1 S"},
		{"ferry", 4, "-* -* -* -*T H/. _ _ _ _/_ _ .*a _ _/horse a1 E/hunter a1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := board(t, c.text)
			r := solve.Solve(problem(level))
			if !r.Found || !r.Proven || len(r.Plan) != c.par {
				t.Fatalf("got %+v, want a proven par of %d", r, c.par)
			}
			if err := road.NewGame(level, road.Steady).Play(r.Plan, road.Practised); err != nil {
				t.Errorf("%s: %v", r.Plan, err)
			}
		})
	}
}

func TestALossIsProven(t *testing.T) {
	if r := solve.Solve(problem(board(t, "-* _ H/| . ./horse a1 E/hunter a2"))); r.Found || !r.Proven {
		t.Errorf("got %+v, want a proven loss", r)
	}
}

func TestTheHorseshoeCostsMore(t *testing.T) {
	level := board(t, shoeAside)
	p := problem(level)
	plain := solve.Solve(p)
	p.Horseshoe = true
	bonus := solve.Solve(p)
	if len(plain.Plan) != 1 || len(bonus.Plan) != 3 {
		t.Fatalf("got %s and %s, want 1 move and 3", plain.Plan, bonus.Plan)
	}
	level.Solution, level.Bonus = plain.Plan, bonus.Plan
	if err := level.Verify(); err != nil {
		t.Error(err)
	}
}

func TestARelaxedHorseWaitsForASlowHunter(t *testing.T) {
	level := board(t, "-* _ H/. . ./_ . -/horse a1 E/hunter c3")
	p := problem(level)
	p.Tempo = road.Beginner
	if r := solve.Solve(p); r.Found {
		t.Fatalf("%s should be too slow", r.Plan)
	}
	p.Pace = road.Relaxed
	if err := road.NewGame(level, road.Relaxed).Play(solve.Solve(p).Plan, road.Beginner); err != nil {
		t.Error(err)
	}
}

// fewestMoves is a plain depth-first search over the same model player, up to a limit.
func fewestMoves(p solve.Problem, plan road.Plan, pos road.Position, limit int) int {
	if p.Wins(plan) {
		return len(plan)
	}
	best := limit + 1
	for waits := 0; len(plan) < limit; waits++ {
		for _, option := range pos.Options(nil) {
			next := pos
			next.Apply(option.Move)
			longer := append(slices.Clone(plan), road.PlannedMove{Move: option.Move, Waits: waits})
			best = min(best, fewestMoves(p, longer, next, limit))
		}
		if pos.Beat() != road.Underway || waits > 8 {
			break
		}
	}
	return best
}

func TestProvenParsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(30) {
		level := generate.Draft(generate.Spec{ID: "test", Seed: seed, Difficulty: 1 + int(seed%2), Terrain: generate.Terrain{Woods: 50}})
		p := problem(level)
		p.Tempo = level.Tempo
		r := solve.Solve(p)
		if want := fewestMoves(p, nil, level.Start, min(len(r.Plan), 5)); !r.Proven || len(r.Plan) != want {
			t.Errorf("got %+v, want a proven %d on\n%s", r, want, level)
		}
	}
}

func TestSlicingChangesNothing(t *testing.T) {
	p := problem(board(t, twoRepairs))
	for _, p.Budget = range []int{300, 5000, 60_000} {
		want := solve.Solve(p)
		for _, slice := range []int{1, 777} {
			s := solve.NewSearch(p)
			for before := 0; !s.Step(slice); before = s.Result().Nodes {
				if spent := s.Result().Nodes - before; spent > slice+100 {
					t.Fatalf("a slice of %d spent %d nodes", slice, spent)
				}
			}
			if got := s.Result(); !reflect.DeepEqual(got, want) {
				t.Errorf("budget %d in slices of %d: got %+v, want %+v", p.Budget, slice, got, want)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, hasty := range []bool{true, false} {
		b.Run(fmt.Sprint("hasty=", hasty), func(b *testing.B) {
			p := problem(board(b, twoRepairs))
			p.Hasty = hasty
			nodes := 0
			for b.Loop() {
				nodes += solve.Solve(p).Nodes
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
		})
	}
}
