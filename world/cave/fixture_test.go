package cave_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world/cave"
	"homeward/world/grid"
)

// roomFile draws a room whose mouth is the air in its first column.
func roomFile(picture, rest string) string {
	rows := strings.Fields(picture)
	top, height := slices.IndexFunc(rows, func(row string) bool { return row[0] == '.' }), 0
	for top+height < len(rows) && rows[top+height][0] == '.' {
		height++
	}
	return fmt.Sprintf("rows = [\n'%s']\ndoor = [{ at = [0, %d], size = [1, %d], to = 'outside' }]\n%s\n", strings.Join(rows, "',\n'"), top, height, rest)
}

func loadRoom(file string) (*cave.Rules, error) {
	return cave.LoadRules(fstest.MapFS{"cave/Map001.toml": {Data: []byte(file)}})
}

// player steps a game and counts its events.
type player struct {
	*cave.Game
	t     testing.TB
	heard map[cave.EventKind]int
}

func newPlayer(t testing.TB, rules *cave.Rules, err error) *player {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	g, err := cave.New(rules, cave.Alone)
	if err != nil {
		t.Fatal(err)
	}
	return &player{Game: g, t: t, heard: map[cave.EventKind]int{}}
}

// drawn starts a game of one room, with the hunter settled at its mouth.
func drawn(t testing.TB, picture string, things ...string) *player {
	t.Helper()
	rules, err := loadRoom(roomFile(picture, "thing = ["+strings.Join(things, ",")+"]"))
	return newPlayer(t, rules, err).hold(0, 1)
}

// whole starts a game of the real cave.
func whole(t testing.TB) *player {
	t.Helper()
	rules, err := cave.LoadRules(assets.Files)
	return newPlayer(t, rules, err)
}

// enter restores the game with the hunter just inside a door.
func (p *player) enter(room, from string) *player {
	p.t.Helper()
	save := p.Save()
	save.Room, save.From = room, from
	g, err := cave.Restore(p.Rules, save)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Game = g
	return p
}

// put stands the hunter in a cell.
func (p *player) put(x, y int) *player {
	p.Hunter.Pos, p.Hunter.Vel = cave.Foot(grid.Cell{X: x, Y: y}), cave.Vec{}
	return p.hold(0, 1)
}

func (p *player) hold(in cave.Input, ticks int) *player {
	for range ticks {
		for _, event := range p.Step(in) {
			p.heard[event.Kind]++
		}
	}
	return p
}

// until holds buttons until something is so, and returns how many ticks that took.
func (p *player) until(in cave.Input, what string, so func() bool) (ticks int) {
	p.t.Helper()
	for ; !so(); ticks++ {
		if p.hold(in, 1); ticks > 20*cave.TicksPerSecond {
			p.t.Fatalf("waited in vain for %s; the hunter is at %v", what, p.Hunter.Pos.Px())
		}
	}
	return ticks
}

// await holds buttons until the next event of a kind.
func (p *player) await(in cave.Input, kind cave.EventKind) (ticks int) {
	p.t.Helper()
	before := p.heard[kind]
	return p.until(in, fmt.Sprint("event ", kind), func() bool { return p.heard[kind] > before })
}

// feet returns the cell that he stands in.
func (p *player) feet() grid.Cell { return p.Hunter.Pos.Sub(cave.Vec{Y: 1}).Cell() }

// hall draws an empty room whose floor is the last row.
func hall(width, height int) string {
	wall, inside := strings.Repeat("#", width)+"\n", strings.Repeat(".", width-2)+"#\n"
	return wall + strings.Repeat("#"+inside, height-4) + strings.Repeat("."+inside, 2) + wall
}
