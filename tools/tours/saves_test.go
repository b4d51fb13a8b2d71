package tours_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/scenes/saves"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// TestStoredGamesOpenWhole resumes a game in progress of each scene, as the game once wrote it.
// The samples are never regenerated: a change that fails here needs a migration.
func TestStoredGamesOpenWhole(t *testing.T) {
	for route, names := range map[game.Route][]string{
		game.Farm: {"farm"}, game.Frontier: {"frontier", "frontier-record"}, game.Road: {"road"}, game.Cave: {"cave"},
		game.Workshop: {"workshop", "workshop-map"}, game.Journey: {"journey-1"},
	} {
		t.Run(string(route), func(t *testing.T) {
			stored, config := readSamples(t), tours.Config("", image.Pt(1280, 720))
			config.Route, config.Medium = route, stored
			p, err := pilot.New(config, input.Mouse)
			if err == nil {
				err = p.Run(func(p *pilot.Pilot) { p.Game.Suspend() })
			}
			if err != nil {
				t.Fatal(err)
			}
			if env := p.Game.Env(); env.Toasted() != "" || env.Settings().Pace != game.Brisk || env.Names.Of(input.Hint, input.Keyboard) != "Y" {
				t.Errorf("the toast is %q, and the settings are %+v", env.Toasted(), env.Settings())
			}
			for _, name := range names {
				if again := stored[name+".json"]; !bytes.Equal(timeless(t, again), timeless(t, readSamples(t)[name+".json"])) {
					t.Errorf("%s is saved again as %s", name, again)
				}
			}
		})
	}
}

// timeless returns the data of a valid save without its time played, which opening it adds to.
func timeless(t *testing.T, file []byte) []byte {
	t.Helper()
	save, _, err := saves.Check(file)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`"(played|seconds)":\d+`).ReplaceAll(save.Data, nil)
}

func readSamples(t *testing.T) store.Memory {
	t.Helper()
	samples := store.Memory{}
	paths, _ := filepath.Glob("testdata/format-1/*.json") // the pattern is valid
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		samples[filepath.Base(path)] = data
	}
	return samples
}
