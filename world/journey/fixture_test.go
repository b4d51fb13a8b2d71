package journey_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/tools/playtest/traveller"
	"homeward/world/farm"
	"homeward/world/journey"
)

func load(t testing.TB) *journey.Rules {
	t.Helper()
	rules, err := journey.LoadRules(assets.Files)
	must(t, err)
	return rules
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func same[T any](t failer, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func do(t failer, g *journey.Game, commands ...journey.Command) {
	t.Helper()
	for _, c := range commands {
		if _, err := g.Do(c); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
}

func refuse(t failer, g *journey.Game, c journey.Command, want error) {
	t.Helper()
	before := encode(t, g)
	if _, err := g.Do(c); !errors.Is(err, want) {
		t.Fatalf("%#v: got %v, want %v", c, err, want)
	}
	same(t, "the state after a refusal", string(encode(t, g)), string(before))
}

func encode(t failer, g *journey.Game) []byte {
	t.Helper()
	text, err := json.Marshal(g.Save())
	must(t, err)
	return text
}

func decode(rules *journey.Rules, text []byte) (*journey.Game, error) {
	var save journey.Save
	if err := json.Unmarshal(text, &save); err != nil {
		return nil, err
	}
	return journey.Restore(rules, save)
}

// follow does what Next says, but for mining, until a condition holds.
func follow(t failer, g *journey.Game, done func() bool) {
	t.Helper()
	must(t, traveller.New(g, traveller.Timid()).PlayUntil(done))
}

// upTo returns a game at the first time that Next has an id.
func upTo(t *testing.T, id string) *journey.Game {
	t.Helper()
	return reach(t, func(g *journey.Game) bool { return g.Next().ID == id })
}

// reach returns the game of the first seed in which a condition comes to hold before the end, at that moment.
func reach(t *testing.T, holds func(*journey.Game) bool) *journey.Game {
	t.Helper()
	return reachAs(t, traveller.Timid(), holds)
}

func reachAs(t *testing.T, style traveller.Style, holds func(*journey.Game) bool) *journey.Game {
	t.Helper()
	const seeds = 12
	rules := load(t)
	for seed := range uint64(seeds) {
		g := journey.New(rules, seed+1)
		if must(t, traveller.New(g, style).PlayUntil(func() bool { return holds(g) || g.Finished() })); holds(g) {
			return g
		}
	}
	t.Fatalf("none of %d journeys comes to that", seeds)
	return nil
}

func sleep(t failer, g *journey.Game) {
	t.Helper()
	for do(t, g, journey.Sleep{}); g.Night(); {
		do(t, g, journey.PassNight{})
	}
}

// talk walks up to a resident of the town, and hears them out.
func talk(t failer, g *journey.Game, who string) {
	t.Helper()
	do(t, g, journey.FarmAct{Verb: "talk", Count: slices.IndexFunc(g.Farm.Residents, func(r *farm.Resident) bool { return r.ID == who })})
	for !g.Farm.Hunter.Idle() {
		do(t, g, journey.FarmTick{})
	}
}

// stock sets how many of an item are in the bag.
func stock(g *journey.Game, item farm.Item, count int) { g.Farm.Bag[item] = count }

func told(g *journey.Game, id string) (journey.News, bool) {
	for _, line := range g.Morning.Lines {
		if line.ID == id {
			return line, true
		}
	}
	return journey.News{}, false
}
