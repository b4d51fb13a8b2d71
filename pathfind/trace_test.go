package pathfind_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
)

// checkTrace keeps its own picture of a search from what each step reports, as a viewer would.
func checkTrace(t *rapid.T, tr *trial, from image.Point) {
	var trace pathfind.Trace
	to, best := tr.anyCell(), tr.dijkstra(from, label{}, plainStep)
	trace.Begin(tr.grid, from, to, pathfind.Method(tr.rand.IntN(3)))
	seen, least := map[image.Point]pathfind.Node{}, 0
	for more := true; more; {
		more = trace.Step()
		if n, ok := trace.Last(); ok {
			if n.F() < least || n.G != best[n.Cell].spent && trace.Method() != pathfind.JumpPoints {
				t.Fatalf("closed %+v after an F of %d; its least cost is %d", n, least, best[n.Cell].spent)
			}
			seen[n.Cell], least = n, n.F()
		}
		for n := range trace.Reached() {
			seen[n.Cell] = n
		}
	}
	way := trace.Way(nil)
	trace.Repeat()
	closed := 0
	for p, n := range seen {
		if now, _ := trace.At(p); now != n {
			t.Fatalf("At(%v) = %+v, but the steps said %+v", p, now, n)
		}
		if n.Closed {
			closed++
		}
	}
	if o, c := trace.Counts(); c != closed || o != len(seen)-closed {
		t.Fatalf("%d open and %d closed, but the steps said %d and %d", o, c, len(seen)-closed, closed)
	}
	last, _ := trace.Last()
	want, reachable := best[to]
	if trace.Found() != reachable || reachable && (last.G != want.spent || last.H != 0 || way[0] != from || !slices.Equal(way, trace.Way(nil))) {
		t.Fatalf("found %t, at %+v by %v; want %t, at a cost of %d", trace.Found(), last, way, reachable, want.spent)
	}
}

func TestATraceShowsACheapestSearch(t *testing.T) { rapid.Check(t, eachRound(drawTrial, checkTrace)) }

func TestATraceOfJumpsShowsACheapestSearch(t *testing.T) {
	rapid.Check(t, eachRound(func(t *rapid.T) *trial {
		return newTrial(t, image.Pt(20, 12), pathfind.Four, []int{1}, rapid.IntRange(0, 30).Draw(t, "wall percent"))
	}, checkTrace))
}

func TestAnEstimateAndJumpsEachSaveSteps(t *testing.T) {
	g := pathfind.Build(20, 20, pathfind.Four, slices.Repeat([]pathfind.Cost{1}, 400))
	for y := range 15 {
		g.SetCost(image.Pt(10, y), pathfind.Wall)
	}
	var trace pathfind.Trace
	most := 400
	for _, method := range []pathfind.Method{pathfind.Dijkstra, pathfind.AStar, pathfind.JumpPoints} {
		for trace.Begin(g, image.Pt(5, 5), image.Pt(15, 5), method); !trace.Done(); {
			trace.Step()
		}
		_, closed := trace.Counts()
		if closed >= most {
			t.Errorf("method %d closes %d cells, and the one before it %d", method, closed, most)
		}
		most = closed
	}
}
