package workshop_test

import (
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/pathfind"
	"homeward/world/gen"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/workshop"
)

func generated(r workshop.Recipe) workshop.Field {
	f, _ := r.Begin().Step(math.MaxInt)
	return f
}

// drawn returns an editor on rows of a grid map, with the ends at S and G.
func drawn(moves pathfind.Moves, rows ...string) *workshop.MapEditor {
	f, all := workshop.Field{Width: len(rows[0]), Recipe: workshop.Recipe{Width: 4, Height: 4}}, strings.Join(rows, "")
	for end, mark := range [...]string{"S", "G"} {
		f.Ends[end] = image.Pt(strings.Index(all, mark)%f.Width, strings.Index(all, mark)/f.Width)
	}
	for _, symbol := range all {
		f.Tiles = append(f.Tiles, mapfile.Tile(symbol))
	}
	return editing(f, moves)
}

func TestAJobMakesTheToolsMapHoweverItIsSliced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(workshop.LeastSide, 40)
		r := workshop.Recipe{Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Seed: rapid.Uint64().Draw(t, "seed"), Percent: rapid.IntRange(0, 100).Draw(t, "percent")}
		job, slice := r.Begin(), rapid.IntRange(1, 300).Draw(t, "slice")
		f, done := job.Step(slice)
		for !done {
			f, done = job.Step(slice)
		}
		want := gen.Obstacles(r.Width, r.Height, r.Seed, r.Percent, mapfile.Floor, mapfile.Wall)
		if !slices.Equal(f.Tiles, want.Tiles()) {
			t.Fatal("the maps differ")
		}
		walls := len(slices.DeleteFunc(want.Tiles(), func(t mapfile.Tile) bool { return t != mapfile.Wall }))
		if short := walls < len(f.Tiles)*r.Percent/100; short != (f.Met > 0) || f.Met >= max(1, r.Percent) {
			t.Fatalf("%d walls, and Met is %d", walls, f.Met)
		}
		if walls < len(f.Tiles)-1 && (f.Ends[0] == f.Ends[1] || !want.Connected(f.Ends[0], f.Ends[1])) {
			t.Fatalf("no path joins the ends %v", f.Ends)
		}
	})
}

func TestUndoAndRedoRetraceEveryStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := editing(generated(workshop.Recipe{Width: 6, Height: 5, Percent: 20}), pathfind.Eight)
		cell := rapid.Custom(func(t *rapid.T) grid.Cell {
			return image.Pt(rapid.IntRange(-1, 6).Draw(t, "x"), rapid.IntRange(-1, 5).Draw(t, "y"))
		})
		type state struct {
			rows string
			ends [2]grid.Cell
		}
		now := func() state {
			return state{strings.Join(e.Map.Rows(func(t mapfile.Tile) rune { return rune(t) }), "/"), e.Ends}
		}
		steps := []state{now()}
		for seed := range uint64(rapid.IntRange(1, 10).Draw(t, "steps")) {
			e.Replace(generated(workshop.Recipe{Width: 4 + int(seed%3), Height: 5, Seed: seed, Percent: 20}))
			for _, c := range rapid.SliceOfN(cell, 0, 6).Draw(t, "stroke") {
				_, _ = e.Paint(c, rapid.SampledFrom([]mapfile.Tile{mapfile.Wall, mapfile.Floor, workshop.Water}).Draw(t, "tile"))
				_ = e.Move(workshop.Goal, cell.Draw(t, "goal"))
			}
			if e.Seal(); !e.Map.Passable(e.Ends[0]) || !e.Map.Passable(e.Ends[1]) {
				t.Fatalf("an end is in a wall: %v", now())
			}
			steps = append(steps, now())
		}
		for _, want := range slices.Backward(steps[:len(steps)-1]) {
			if e.Undo(); now() != want {
				t.Fatalf("undo gives %v, want %v", now(), want)
			}
		}
		for _, want := range steps[1:] {
			if e.Redo(); now() != want {
				t.Fatalf("redo gives %v, want %v", now(), want)
			}
		}
	})
}

func TestAnEditAfterAnUndoDropsTheRedo(t *testing.T) {
	e := drawn(pathfind.Four, "S..G")
	_, _ = e.Paint(image.Pt(1, 0), mapfile.Wall)
	e.Undo()
	if changed, _ := e.Paint(image.Pt(1, 0), mapfile.Floor); changed || !e.CanRedo() {
		t.Error("an edit that changes nothing is a step")
	}
	if _, _ = e.Paint(image.Pt(2, 0), workshop.Sand); e.CanRedo() {
		t.Error("the wall can still be redone")
	}
}

func TestAWalkPaysWhatTheSearchDoes(t *testing.T) {
	for moves, want := range map[pathfind.Moves]int{pathfind.Four: 7, pathfind.Eight: 64, pathfind.Hex: 6} {
		w := drawn(moves,
			"S@.G",
			".3..",
		).Walk(workshop.AtOnce)
		if err := w.Send(image.Pt(1, 0), workshop.AtOnce); !errors.Is(err, workshop.InAWall) {
			t.Errorf("sent into a wall: %v", err)
		}
		if w.CanStep(image.Pt(1, 1)) || w.CanStep(image.Pt(2, 0)) {
			t.Errorf("moves %d: he cuts a corner or jumps a wall", moves)
		}
		for _ = w.Send(w.Goal, workshop.AtOnce); len(w.Ahead) > 0; {
			w.Step(w.Ahead[0])
		}
		if w.At != w.Goal || w.Spent != want || w.Cheapest != want {
			t.Errorf("moves %d: at %v for %d, want the goal for %d", moves, w.At, w.Spent, want)
		}
	}
}

func editing(f workshop.Field, moves pathfind.Moves) *workshop.MapEditor {
	e := &workshop.MapEditor{Field: f}
	e.SetMoves(moves)
	return e
}
