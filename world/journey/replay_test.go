package journey_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"testing"

	"homeward/tools/playtest/traveller"
	"homeward/world/journey"
)

// The replay also runs as WebAssembly, which must reach the same states: see docs/journey.md.
func TestTheWinningReplay(t *testing.T) {
	const path, seed = "testdata/win.replay.gz", 1
	rules := load(t)
	if *update {
		replay, err := traveller.Record(traveller.New(journey.New(rules, seed), traveller.Follower()))
		must(t, err)
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err = w.Write(replay)
		must(t, err)
		must(t, w.Close())
		must(t, os.WriteFile(path, packed.Bytes(), 0o600))
	}
	packed, err := os.ReadFile(path)
	must(t, err)
	replay, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	g := journey.New(rules, seed)
	if err := traveller.Replay(g, replay); err != nil {
		t.Fatalf("%v\nIf rules or content were meant to change: go test ./world/journey -update", err)
	}
	same(t, "finished with seals", [2]any{g.Finished(), g.Farm.Seals()}, [2]any{true, 7})
}
