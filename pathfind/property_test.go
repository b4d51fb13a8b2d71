package pathfind_test

import (
	"image"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
)

func checkPaths(t *rapid.T, tr *trial, from image.Point) {
	best := tr.dijkstra(from, label{}, plainStep)
	fresh := tr.fresh()
	for range 10 {
		to := tr.anyCell()
		want, reachable := best[to]
		path, cost, ok := tr.grid.Path(nil, from, to)
		if ok != reachable || cost != want.spent {
			t.Fatalf("Path(%v, %v) = %d, %t; want %d, %t", from, to, cost, ok, want.spent, reachable)
		}
		if end, walked := tr.walk(t, from, path); walked != cost || ok && end != to {
			t.Fatalf("Path(%v, %v) = %v, which costs %d, not %d", from, to, path, walked, cost)
		}
		if again, _, _ := fresh.Path(nil, from, to); !slices.Equal(path, again) {
			t.Fatalf("Path(%v, %v) depends on the grid's past: %v, but %v on a fresh one", from, to, path, again)
		}
	}
}

func TestPathIsCheapest(t *testing.T) { rapid.Check(t, eachRound(drawTrial, checkPaths)) }

// Open four-way grids take jump-point search, and wide ones span several words of its bit rows.
func TestPathIsCheapestAmongLongWalls(t *testing.T) {
	rapid.Check(t, eachRound(func(t *rapid.T) *trial {
		size := image.Pt(rapid.SampledFrom([]int{20, 62, 63, 64, 130}).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"))
		tr := newTrial(t, size, pathfind.Four, []int{1}, rapid.IntRange(0, 2).Draw(t, "wall percent"))
		for range tr.rand.IntN(8) {
			p, along := tr.anyCell(), [...]image.Point{{1, 0}, {0, 1}}[tr.rand.IntN(2)]
			for i := range tr.rand.IntN(15) {
				tr.set(p.Add(along.Mul(i)), 0)
			}
		}
		return tr
	}, checkPaths))
}

func TestNearestIsCheapest(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		best := tr.dijkstra(from, label{}, plainStep)
		var goals []image.Point
		var costs []int
		for range tr.rand.IntN(5) {
			goals = append(goals, tr.anyCell())
			if l, reachable := best[goals[len(goals)-1]]; reachable {
				costs = append(costs, l.spent)
			}
		}
		path, cost, ok := tr.grid.Nearest(nil, from, goals)
		if ok != (len(costs) > 0) || ok && cost != slices.Min(costs) {
			t.Fatalf("Nearest(%v, %v) = %d, %t; the goals cost %v", from, goals, cost, ok, costs)
		}
		if end, walked := tr.walk(t, from, path); walked != cost || ok && !slices.Contains(goals, end) {
			t.Fatalf("Nearest(%v, %v) = %v, which costs %d, not %d", from, goals, path, walked, cost)
		}
	}))
}

func checkReach(t *rapid.T, got []pathfind.Reach, want map[image.Point]int) {
	costs := map[image.Point]int{}
	for _, r := range got {
		costs[r.Cell] = r.Cost
	}
	sorted := slices.IsSortedFunc(got, func(a, b pathfind.Reach) int { return a.Cost - b.Cost })
	if !sorted || len(got) != len(want) || !maps.Equal(costs, want) {
		t.Fatalf("got %v, want %v, cheapest first", got, want)
	}
}

func TestRangeHoldsWhatTheBudgetReaches(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		budget := [...]int{0, 1, 7, 60, pathfind.Unlimited}[tr.rand.IntN(5)]
		want := map[image.Point]int{}
		for p, l := range tr.dijkstra(from, label{}, plainStep) {
			if l.spent <= budget {
				want[p] = l.spent
			}
		}
		checkReach(t, tr.grid.Range(nil, from, budget), want)
	}))
}

func (tr *trial) anyMovement() pathfind.Movement {
	perTurn := [...]int{1, 2, 3, 5, 31}[tr.rand.IntN(5)]
	return pathfind.Movement{Left: tr.rand.IntN(perTurn + 2), PerTurn: perTurn}
}

func TestTurnRangeHoldsWhatThisTurnReaches(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		m := tr.anyMovement()
		want := map[image.Point]int{}
		for p, l := range tr.dijkstra(from, label{spent: -m.Left}, turnStep(m.PerTurn)) {
			if l.turn == 0 {
				want[p] = m.Left + l.spent
			}
		}
		checkReach(t, tr.grid.TurnRange(nil, from, m), want)
	}))
}

func TestRouteArrivesSoonestWithMostLeft(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		m, to := tr.anyMovement(), tr.anyCell()
		at, take := label{spent: -m.Left}, turnStep(m.PerTurn)
		want, reachable := tr.dijkstra(from, at, take)[to]
		route, ok := tr.grid.Route(nil, from, to, m)
		if ok != reachable {
			t.Fatalf("Route(%v, %v, %v) found one: %t", from, to, m, ok)
		}
		for _, step := range route {
			_, cost := tr.walk(t, from, []image.Point{step.Cell})
			from, at = step.Cell, take(at, cost)
			if walked := (pathfind.Step{Cell: from, Turn: at.turn, Left: -at.spent, EndsTurn: at.spent == 0 || from == to}); step != walked {
				t.Fatalf("the route says %+v, but walking it gives %+v", step, walked)
			}
		}
		if ok && (from != to || at != want) {
			t.Fatalf("the route ends at %v with %+v, want %v with %+v", from, at, to, want)
		}
	}))
}

func TestRegionsFollowChanges(t *testing.T) {
	rapid.Check(t, eachRound(drawTrial, func(t *rapid.T, tr *trial, from image.Point) {
		unblocked := reference{bounds: tr.bounds, moves: tr.moves, cost: tr.cost}
		reached := unblocked.dijkstra(from, label{}, plainStep)
		for p, cost := range tr.cost {
			if _, want := reached[p]; tr.grid.Connected(from, p) != want || (tr.grid.Region(p) == 0) != (cost == 0) {
				t.Fatalf("%v is in region %d and %v in %d; joined: %t", from, tr.grid.Region(from), p, tr.grid.Region(p), want)
			}
		}
	}))
}

func TestDistanceCountsStepsOnOpenGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := pathfind.Moves(rapid.IntRange(0, 2).Draw(t, "moves"))
		cell := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(-9, 9).Draw(t, "x"), rapid.IntRange(-9, 9).Draw(t, "y"))
		})
		a, b := cell.Draw(t, "a"), cell.Draw(t, "b")
		want := 0
		if a != b {
			want = pathfind.Unlimited
			for next := range moves.Neighbours(a) {
				want = min(want, 1+moves.Distance(next, b))
			}
		}
		if got := moves.Distance(a, b); got != want {
			t.Fatalf("Distance(%v, %v) = %d, want %d", a, b, got, want)
		}
	})
}
