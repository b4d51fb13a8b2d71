package sound_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/game/sound"
	"homeward/game/sound/score"
	"homeward/game/sound/synth"
)

// constants returns the values of the constants of a type in names.go.
func constants(t *testing.T, typeName string) (values []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "names.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type.(*ast.Ident).Name == typeName {
			values = append(values, strings.Trim(spec.Values[0].(*ast.BasicLit).Value, `"`))
		}
	}
	if len(values) == 0 {
		t.Fatalf("no constants of type %s", typeName)
	}
	return values
}

func bank(t *testing.T) score.Bank {
	t.Helper()
	bank, err := score.NewLibrary(assets.Files).Bank()
	if err != nil {
		t.Fatal(err)
	}
	return bank
}

func piece(t *testing.T, name string) *synth.Score {
	t.Helper()
	piece, err := score.NewLibrary(assets.Files).Piece(name)
	if err != nil {
		t.Fatal(err)
	}
	return piece
}

func TestEveryNameHasItsSoundAndEverySoundItsName(t *testing.T) {
	b, effects := bank(t), constants(t, "Effect")
	used := map[*score.Effect]bool{}
	for _, name := range effects {
		if used[b.Effects[name]] = true; b.Effects[name] == nil {
			t.Errorf("the effect %s is not written", name)
		}
	}
	for _, name := range constants(t, "Ambience") {
		if len(b.Ambiences[name]) == 0 {
			t.Errorf("the ambience %s is not written", name)
		}
		for _, part := range b.Ambiences[name] {
			used[part.Effect] = true
		}
	}
	for name, effect := range b.Effects {
		if !used[effect] {
			t.Errorf("nothing names the effect %s", name)
		}
	}

	want := constants(t, "Music")
	towns, _ := assets.Files.ReadDir("farm/places")
	for _, town := range towns {
		want = append(want, string(sound.TownMusic(strings.TrimSuffix(town.Name(), ".toml"))))
	}
	slices.Sort(want)
	if got, _ := score.NewLibrary(assets.Files).Pieces(); !slices.Equal(got, want) {
		t.Errorf("the pieces are %v, want %v", got, want)
	}
}

// levels are a recording's measurements, in decibels of full scale.
type levels struct {
	peak, rms float64
	// treble is the level of the third difference, which passes what lies above about 5 kHz, and
	// jump is its largest value: a click is a step, and a step is all treble.
	treble, jump float64
}

// measure takes the samples as a loop, so that its seam counts too.
func measure(samples []float32) levels {
	var peak, power, treble, jump float64
	back := func(i, frames int) float64 { return float64(samples[(i-2*frames+len(samples))%len(samples)]) }
	for i, sample := range samples {
		x := float64(sample)
		d := (x - 3*back(i, 1) + 3*back(i, 2) - back(i, 3)) / 8
		peak, power, treble, jump = max(peak, math.Abs(x)), power+x*x, treble+d*d, max(jump, math.Abs(d))
	}
	n := float64(len(samples))
	return levels{20 * math.Log10(peak), 10 * math.Log10(power/n), 10 * math.Log10(treble/n), 20 * math.Log10(jump)}
}

func TestPiecesAreLongEvenAndClean(t *testing.T) {
	names, _ := score.NewLibrary(assets.Files).Pieces()
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := piece(t, name)
			got := measure(synth.Loop(p, 0))
			t.Logf("%+.1f", got)
			if p.Length < 45 || got.peak > -3 || math.Abs(got.rms+22.5) > 1.5 || got.treble > got.rms-35 || got.jump > -36 {
				t.Errorf("%.0f s, %+.1f", p.Length, got)
			}
		})
	}
}

func TestTheRoadTightens(t *testing.T) {
	road := piece(t, string(sound.RoadMusic))
	calm, tense := synth.Loop(road, 0), synth.Loop(road, 1)
	before, after := measure(calm), measure(tense)
	if len(tense) > len(calm)*9/10 || after.rms < before.rms+1 || after.peak > -1.5 {
		t.Errorf("calm: %d samples, %+.1f; tense: %d samples, %+.1f", len(calm), before, len(tense), after)
	}
}

func TestEffectsAreAudibleGentleAndEndInSilence(t *testing.T) {
	band := synth.NewBand(1)
	for name, effect := range bank(t).Effects {
		samples := band.Record(&effect.Score)
		got, end := measure(samples), measure(samples[len(samples)-2*synth.Block:])
		if got.peak > -4 || got.peak < -40 || got.treble > got.rms-15 || end.peak > -66 {
			t.Errorf("%s: %+.1f, ending at %.0f", name, got, end.peak)
		}
	}
}
