package farm_test

import (
	"testing"

	"homeward/assets"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

func loadRules(t *testing.T) *farm.Rules {
	t.Helper()
	rules, err := farm.LoadRules(assets.Files)
	must(t, err)
	return rules
}

var legend = map[string]farm.Tile{
	".": {Ground: farm.Grass}, "f": {Ground: farm.Field}, ":": {Ground: farm.Path}, "~": {Ground: farm.Shoal}, "=": {Ground: farm.BridgeX},
	"r": {Ground: farm.Grass, Prop: "rock"}, "l": {Ground: farm.Field, Debris: "log"}, "u": {Ground: farm.Field, Debris: "old-stump"},
}

// small returns a dry farm whose every town is the drawn map. The hunter starts at the top left,
// which is also the door of every building. Ann, who keeps the shop, stands on an island below the
// map unless she is given a round.
func small(t *testing.T, round []farm.Spot, rows ...string) *farm.Game {
	t.Helper()
	rules := loadRules(t)
	rules.RainPercent = 0
	if round == nil {
		round = []farm.Spot{{0, len(rows) + 1}}
	}
	for _, town := range rules.Towns {
		town.Place = farm.Place{Plan: world.Plan[farm.Tile]{Rows: rows, Legend: legend}, Rounds: [][]farm.Spot{round}}
		for _, job := range []farm.Job{farm.Sleep, farm.Trade, farm.Travel, farm.Notice} {
			town.Buildings = append(town.Buildings, farm.Building{Job: job})
		}
		town.People = farm.People{
			Residents: []farm.Persona{{
				ID: "ann", StepTicks: 20, Chats: 2, Cross: []string{"chat-2"},
				Loves: []farm.Item{"jam"}, Likes: []farm.Item{"herb"}, Present: farm.Stack{Item: "honey", Count: 3},
			}},
			Requests: []farm.Request{{ID: "soup", From: "ann", Needs: []farm.Stack{{Item: "mushroom", Count: 2}}, Reward: 50}},
		}
	}
	return farm.New(rules, 1)
}

func at(x, y int) grid.Cell { return grid.Cell{X: x, Y: y} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, want farm.Refusal) {
	t.Helper()
	if err == nil || err.Error() != want.Error() {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// finish lets the hunter carry out his orders, and returns the ticks taken and what happened.
func finish(t *testing.T, g *farm.Game) (ticks int, events []farm.Event) {
	t.Helper()
	for ; !g.Hunter.Idle(); ticks++ {
		if events = append(events, g.Tick()...); ticks > 10000 {
			t.Fatal("the hunter never finishes")
		}
	}
	return ticks, events
}

func tap(t *testing.T, g *farm.Game, cell grid.Cell, times int) {
	t.Helper()
	for range times {
		must(t, g.Tap(cell))
		finish(t, g)
	}
}

// hold gives the hunter some of an item, in hand.
func hold(t *testing.T, g *farm.Game, item farm.Item, count int) {
	t.Helper()
	g.Bag[item] = count
	must(t, g.Hold(item))
}
