package tours_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/store"
	"homeward/tools/pilot"
	"homeward/tools/tours"
)

// TestStoredGamesOpenWhole resumes a game in progress of each scene, as the game once wrote it.
// The samples are never regenerated: a change that fails here needs a migration.
func TestStoredGamesOpenWhole(t *testing.T) {
	for _, route := range []game.Route{game.Farm, game.Frontier, game.Road, game.Cave} {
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
			name, want := string(route)+".json", readSamples(t)
			again, _ := store.Unseal(stored[name])
			sample, _ := store.Unseal(want[name])
			if p.Game.Env().Toasted() != "" || len(sample.Data) == 0 || !bytes.Equal(again.Data, sample.Data) || p.Game.Env().Settings().Pace != game.Brisk {
				t.Errorf("the toast is %q, and the game is saved again as %s", p.Game.Env().Toasted(), stored[name])
			}
		})
	}
}

func readSamples(t *testing.T) store.Memory {
	t.Helper()
	samples := store.Memory{}
	for _, name := range []string{"settings.json", "farm.json", "frontier.json", "frontier-record.json", "road.json", "cave.json"} {
		data, err := os.ReadFile(filepath.Join("testdata", "format-1", name))
		if err != nil {
			t.Fatal(err)
		}
		samples[name] = data
	}
	return samples
}
