package journey_test

import (
	"bytes"
	"os"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"homeward/world/journey"
)

const samplePath = "testdata/save-1.json"

func TestTheSampleSaveLoadsAsItWasWritten(t *testing.T) {
	rules := load(t)
	if *update {
		g := journey.New(rules, 1)
		follow(t, g, func() bool { return g.Farm.Seals() >= 3 && g.Board.Generated })
		must(t, os.WriteFile(samplePath, encode(t, g), 0o600))
	}
	text, err := os.ReadFile(samplePath)
	must(t, err)
	g, err := decode(rules, text)
	must(t, err)
	same(t, "saved again", string(encode(t, g)), string(text))
}

// Each edit replaces one value of a good save by another of its values, or by an awkward one.
func TestAnEditedSaveIsRefusedOrPlays(t *testing.T) {
	rules := load(t)
	sample, err := os.ReadFile(samplePath)
	must(t, err)
	values := regexp.MustCompile(`[:\[,]("[^"]*"|-?\d+|true)[,\]}]`).FindAllSubmatchIndex(sample, -1)
	// The Journey's own part comes first, and gets half of the edits.
	own := 0
	for values[own][0] < bytes.Index(sample, []byte(`"farm":{`)) {
		own++
	}
	rapid.Check(t, func(t *rapid.T) {
		pool := values[:rapid.SampledFrom([]int{own, len(values)}).Draw(t, "part")]
		at, other := rapid.SampledFrom(pool).Draw(t, "at"), rapid.SampledFrom(pool).Draw(t, "other")
		with := rapid.SampledFrom([]string{string(sample[other[2]:other[3]]), "0", "1", "-1", "3", "999999999", "null", `""`}).Draw(t, "with")
		g, err := decode(rules, []byte(string(sample[:at[2]])+with+string(sample[at[3]:])))
		if err != nil {
			return
		}
		g.Summary()
		for _, c := range []journey.Command{journey.RoadTick{}, journey.Go{Place: journey.AtFarm}, journey.Sleep{}} {
			g.Next()
			_, _ = g.Do(c)
		}
		for g.Night() {
			do(t, g, journey.PassNight{})
		}
		g.Next()
		_, err = decode(rules, encode(t, g))
		if with != "999999999" { // which play may take past the limit
			must(t, err)
		}
	})
}

func TestASaveOfAnotherVersionIsRefused(t *testing.T) {
	rules := load(t)
	save := journey.New(rules, 1).Save()
	save.Version++
	if _, err := journey.Restore(rules, save); err == nil {
		t.Fatal("it loaded")
	}
}
