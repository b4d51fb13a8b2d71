package cave_test

import (
	"testing"

	"homeward/assets"
	"homeward/world/cave"
)

func realGame(t testing.TB, mode cave.Mode) *cave.Game {
	t.Helper()
	rules, err := cave.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	g, err := cave.New(rules, mode)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestANewGameStartsAtTheMouth(t *testing.T) {
	g := realGame(t, cave.Alone)
	for range 60 {
		for _, event := range g.Step(cave.Left) {
			if event.Kind == cave.Exited {
				return
			}
		}
	}
	t.Errorf("a second's walk to the left ended at %v", g.Hunter.Pos.Cell())
}
