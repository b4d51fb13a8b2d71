package yard_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/farm/yard"
	"homeward/world/grid"
)

// arrows are the Ways in their order.
const arrows = ">v<^"

// play begins a board whose rows are parted by bars.
func play(t *testing.T, game yard.Game, rows string) *yard.Play {
	t.Helper()
	b, err := yard.Parse(game, strings.Split(rows, "|"))
	if err != nil {
		t.Fatal(err)
	}
	return yard.NewPlay(b)
}

// walk makes moves, and returns the last one's refusal.
func walk(p *yard.Play, moves string) (err error) {
	for _, arrow := range moves {
		err = p.Step(yard.Ways[strings.IndexRune(arrows, arrow)])
	}
	return err
}

// picture draws the hunter and the pieces, and a dot for every other cell.
func picture(p *yard.Play) string {
	var s strings.Builder
	for at := range grid.Cells(p.Bounds) {
		if at.X == 0 && at.Y > 0 {
			s.WriteByte('|')
		}
		switch {
		case at == p.Hunter:
			s.WriteByte('@')
		case p.Pieces.Has(at):
			s.WriteByte('$')
		default:
			s.WriteByte('.')
		}
	}
	return s.String()
}

func TestEachGamesMoves(t *testing.T) {
	for _, c := range []struct {
		name               string
		game               yard.Game
		board, moves, want string
		refusal            error
		won                bool
	}{
		{"a sack goes one cell", yard.Sacks, "@$.x", ">", ".@$.", nil, false},
		{"onto its pallet", yard.Sacks, "@$.x", ">>", "..@$", nil, true},
		{"two sacks do not budge", yard.Sacks, "@$$xx", ">", "@$$..", yard.Wedged, false},
		{"the edge is a wall", yard.Sacks, "@$.x", "<", "@$..", yard.Blocked, false},
		{"a log rolls to another", yard.Logs, "@$..$x", ">", "@..$$.", nil, false},
		{"and drops into the first pool", yard.Logs, "@$.x..", ">", "@.....", nil, true},
		{"nobody walks on a pool", yard.Logs, "@x$", ">", "@.$", yard.Blocked, false},
		{"salt is raked once", yard.Salt, "@..", "><", ".@$", yard.Raked, false},
		{"until none is left", yard.Salt, "@.|..", ">v<", "..|@.", nil, true},
		{"the mirage swaps left and right", yard.Mirage, "@...$|.x.x.", ">", ".@.$.|.....", nil, false},
		{"but not up and down", yard.Mirage, "@...$|.x.x.", ">v", ".....|.@.$.", nil, true},
		{"it walks on when he is stopped", yard.Mirage, "@#xx$", ">", "@..$.", nil, false},
		{"a pad throws him by its number", yard.Lilies, "Ba1", ">", ".$@", nil, false},
		{"and back onto the lotus", yard.Lilies, "Ba1", "><", ".@.", nil, true},
		{"never into the water", yard.Lilies, "Ba.", ">", "@$.", yard.NoPad, false},
		{"an ember goes across first", yard.Embers, "@...|....|x..$", ">", ".@..|....|..$.", nil, false},
		{"and round a wall", yard.Embers, "@...|....|x.#$", ">", ".@..|...$|....", nil, false},
		{"he does not step into its reach", yard.Embers, "@.$x", ">", "@.$.", yard.TooHot, false},
		{"a trough puts it out", yard.Embers, "@.x$", ">", ".@..", nil, true},
		{"ice slides him over a crystal to a rock", yard.Ice, "@$.#.", ">", "..@..", nil, true},
		{"snow stops him", yard.Ice, "@.x.$", ">", "..@.$", nil, false},
	} {
		p := play(t, c.game, c.board)
		if err := walk(p, c.moves); !errors.Is(err, c.refusal) || picture(p) != c.want || p.Won() != c.won {
			t.Errorf("%s: %s, %v, won %v: want %s, %v, won %v", c.name, picture(p), err, p.Won(), c.want, c.refusal, c.won)
		}
	}
}

func TestAPressIsARoute(t *testing.T) {
	for _, c := range []struct {
		name  string
		game  yard.Game
		board string
		to    grid.Cell
		want  string
	}{
		{"round a sack", yard.Sacks, "@$.|..x", grid.Cell{X: 2, Y: 1}, "v>>"},
		{"round a log that is beside him", yard.Logs, "@$.x|....", grid.Cell{X: 2}, "v>>^"},
		{"into a sack that is pressed", yard.Sacks, "@$.x|....", grid.Cell{X: 1}, ">"},
		{"only up to one that is not", yard.Sacks, "@.$.x", grid.Cell{X: 2}, ">"},
		{"one kick", yard.Logs, "@$..x", grid.Cell{X: 4}, ">"},
		{"straight over salt", yard.Salt, "@...|....", grid.Cell{X: 3}, ">>>"},
		{"round a corner", yard.Mirage, "@..$|##.x", grid.Cell{X: 2, Y: 1}, ">>v"},
		{"into a wall, so that only the mirage moves", yard.Mirage, "@#.$", grid.Cell{X: 1}, ">"},
		{"one slide", yard.Ice, "@.x.$", grid.Cell{X: 4}, ">"},
		{"nowhere", yard.Ice, "@.x.$", grid.Cell{}, ""},
	} {
		got := ""
		for _, way := range play(t, c.game, c.board).Route(c.to) {
			got += map[grid.Cell]string{{X: 1}: ">", {Y: 1}: "v", {X: -1}: "<", {Y: -1}: "^"}[way]
		}
		if got != c.want {
			t.Errorf("%s: %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWhenALostBoardSaysSo(t *testing.T) {
	for _, c := range []struct {
		game         yard.Game
		board, moves string
		stuck        bool
	}{
		{yard.Salt, ".@.", ">", true},
		{yard.Salt, ".@.....", ">>", false},
		{yard.Salt, ".@.....", ">>>", true},
		{yard.Sacks, "x..|@$.", ">", true},
	} {
		p := play(t, c.game, c.board)
		if _ = walk(p, c.moves); p.Stuck() != c.stuck {
			t.Errorf("%s after %s: stuck is %v", c.board, c.moves, p.Stuck())
		}
		if p.Undo(1); p.Stuck() {
			t.Errorf("%s is stuck after a move is taken back", c.board)
		}
	}
}

func TestHintsWinFromWhereverHeHasWandered(t *testing.T) {
	p := play(t, yard.Logs, "...x.|..#..|#$.$.|...@.")
	rapid.Check(t, func(t *rapid.T) {
		p.Undo(len(p.Moves))
		_ = walk(p, rapid.StringOfN(rapid.RuneFrom([]rune(arrows)), 0, 40, -1).Draw(t, "moves"))
		p.Undo(p.Astray())
		for way, ok := p.Best(); ok; way, ok = p.Best() {
			if err := p.Step(way); err != nil {
				t.Fatal(err)
			}
		}
		if !p.Won() {
			t.Fatalf("the hints end at %s", picture(p))
		}
	})
}

func TestABadBoardIsRefusedWithItsCause(t *testing.T) {
	for rows, want := range map[string]string{
		"@.......": "larger than 7 by 5", "@|.|.|.|.|.": "larger than 7 by 5", "@.|.?": `row 2: unknown symbol '?'`,
		"@.|.": "row 2 is not as long", "..": "0 hunters", "@@$": "2 hunters", "@xx": "one mirage",
	} {
		if _, err := yard.Parse(yard.Mirage, strings.Split(rows, "|")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", rows, err, want)
		}
	}
}
