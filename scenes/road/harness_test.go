package road_test

import (
	"image"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/grid"
	"homeward/world/road"
	"homeward/world/road/generate"
)

// save is the part of the scene's save that tests read and write.
type save struct {
	Version  int            `json:"version"`
	Progress *road.Progress `json:"progress"`
	Learned  []string       `json:"learned"`
	InHand   *inHand        `json:"inHand"`
	Ride     *generate.Ride `json:"ride,omitempty"`
}

type inHand struct {
	Mode string    `json:"mode"`
	Town string    `json:"town"`
	Game road.Save `json:"game"`
}

func write(medium store.Medium, s save) {
	to := store.New(medium)
	store.Load(to, "road", func(save) error { return nil })
	store.Save(to, "road", s)
	to.Flush()
}

func read(tb testing.TB, medium store.Medium) (s save) {
	tb.Helper()
	if !store.Load(store.New(medium), "road", func(found save) error { s = found; return nil }) {
		tb.Fatal("there is no save")
	}
	return s
}

// holding returns a medium whose game in hand is a board that has not begun.
func holding(tb testing.TB, board string) store.Memory {
	tb.Helper()
	level, err := road.Parse(strings.NewReader("id test\nboard\n" + board))
	if err != nil {
		tb.Fatal(err)
	}
	medium := store.Memory{}
	write(medium, save{Version: 1, Progress: road.NewProgress(), Learned: []string{"slide"}, InHand: &inHand{"daily", "millbrook", road.NewGame(level, road.Steady).Save()}})
	return medium
}

// player is a rider with shorthand for tests.
type player struct{ tours.Rider }

func config(medium store.Medium) game.Config {
	c := tours.Config(lang.English, image.Pt(1280, 720))
	c.Route, c.Medium = game.Road, medium
	return c
}

func run(tb testing.TB, c game.Config, device input.Device, script func(player)) {
	tb.Helper()
	p, err := pilot.New(c, device)
	if err == nil {
		err = p.Run(func(p *pilot.Pilot) { script(player{tours.Rider{Pilot: p}}) })
		p.Game.Suspend()
	}
	if err != nil {
		tb.Fatal(err)
	}
}

func play(tb testing.TB, board string, device input.Device, script func(player)) {
	tb.Helper()
	run(tb, config(holding(tb, board)), device, script)
}

func (p player) game() *road.Game { return p.Play().Game() }

func cell(name string) grid.Cell { return grid.Cell{X: int(name[0] - 'a'), Y: int(name[1] - '1')} }

func (p player) screen(name string) grid.Vec {
	return p.Camera().ToScreen(grid.Road.Centre(cell(name)))
}

// tap taps cells one after the other, without waiting for the hunter.
func (p player) tap(names ...string) {
	for _, name := range names {
		p.Tap(p.screen(name))
	}
}

func (p player) ground(name string) road.Ground { return p.game().Position().At(cell(name)).Ground() }

func (p player) prompts(key string) bool {
	return strings.Contains(p.Play().Prompt(), p.Game.Env().Lang.Get(key))
}

func (p player) says(key string) bool { return p.Play().Saying() == p.Game.Env().Lang.Get(key) }
