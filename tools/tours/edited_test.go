package tours_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/scenes/saves"
	"homeward/tools/playtest/monkey"
	"homeward/tools/tours"
	"homeward/world"
)

var (
	edits    = flag.Uint64("edits", 12, "how many edited saves of each kind to play")
	editFrom = flag.Uint64("edit-from", 0, "the seed of the first edit")
)

// TestAnEditedSaveCannotCrashTheGame changes one value of a save at a time, and plays at random on each
// save that an import would accept.
func TestAnEditedSaveCannotCrashTheGame(t *testing.T) {
	log.SetOutput(io.Discard)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	samples, troop := readSamples(t), monkey.NewTroop(150)
	for _, tour := range tours.All() {
		switch tour.Name {
		case "journey-middle":
			tour.Prepare(samples)
		case "workshop-road":
			p, stored, err := tour.Start(lang.English, image.Pt(1280, 720), input.Mouse)
			if err != nil || p.Run(tour.Play) != nil {
				t.Fatal("the Workshop's tour fails")
			}
			p.Game.Suspend()
			samples["workshop.json"], samples["workshop-map.json"] = stored["workshop.json"], stored["workshop-map.json"]
		}
	}
	for name, route := range map[string]game.Route{
		"journey-1": game.Journey, "farm": game.Farm, "frontier": game.Frontier, "frontier-record": game.Frontier, "road": game.Road,
		"cave": game.Cave, "workshop": game.Workshop, "workshop-map": game.Workshop, store.Settings: game.Road,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			accepted := 0
			for seed := *editFrom; seed < *editFrom+*edits; seed++ {
				luck, medium := world.NewRand(seed), maps.Clone(samples)
				file, change := edit(t, name, samples[name+".json"], luck)
				if _, _, err := saves.Check(file); err != nil {
					continue
				}
				medium[name+".json"] = file
				accepted++
				// An absurd number may leave its box.
				if _, err := troop.PlayOn(medium, route, seed); errors.Is(err, monkey.ErrPanic) {
					t.Errorf("seed %d, %s: %v", seed, change, err)
				}
			}
			if t.Logf("%d of %d were accepted", accepted, *edits); accepted == 0 {
				t.Error("nothing was played")
			}
		})
	}
}

// edit returns a save without its checksum and with one value changed, and says which.
func edit(t *testing.T, name string, file []byte, luck *world.Rand) (edited []byte, change string) {
	t.Helper()
	e, err := store.Unseal(file)
	var data any
	decoder := json.NewDecoder(bytes.NewReader(e.Data))
	if decoder.UseNumber(); err != nil || decoder.Decode(&data) != nil {
		t.Fatalf("the sample cannot be read: %v", err)
	}
	var path strings.Builder
	data = mutate(data, luck, &path)
	e.Name, e.Sum = name, ""
	if e.Data, err = json.Marshal(data); err == nil {
		edited, err = json.Marshal(e)
	}
	if err != nil {
		t.Fatal(err)
	}
	return edited, path.String()
}

// mutate walks down at random, so that a small field is hit as often as a long list.
func mutate(value any, luck *world.Rand, path *strings.Builder) any {
	deeper := path.Len() == 0 || luck.Chance(85)
	others := []any{nil}
	switch v := value.(type) {
	case map[string]any:
		if keys := slices.Sorted(maps.Keys(v)); deeper && len(keys) > 0 {
			key := keys[luck.IntN(len(keys))]
			path.WriteString("." + key)
			v[key] = mutate(v[key], luck, path)
			return v
		}
		others = append(others, map[string]any{}, map[string]any{"moon": 1})
	case []any:
		if deeper && len(v) > 0 {
			i := luck.IntN(len(v))
			fmt.Fprintf(path, "[%d]", i)
			v[i] = mutate(v[i], luck, path)
			return v
		}
		others = append(others, v[:len(v)/2], v[len(v)/2:], slices.Concat(v, v), slices.Concat(v, []any{nil}))
	case json.Number:
		n, _ := v.Int64()
		others = append(others, 0, -1, n+1, n-1, n+7, 255, 100_000, int64(1<<31), int64(1<<63-1), int64(-1<<63))
	case string:
		others = append(others, "", "moon", v+v, v[:len(v)/2], strings.ToUpper(v))
	case bool:
		others = []any{!v}
	}
	other := others[luck.IntN(len(others))]
	fmt.Fprintf(path, " = %.60s", fmt.Sprint(other))
	return other
}
