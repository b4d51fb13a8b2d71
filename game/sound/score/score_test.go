package score_test

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"homeward/game/sound/score"
	"homeward/game/sound/synth"
)

const (
	heading = "tempo 60 beats 2 steps 2\npart tune flute\npart left harp from C3\nsection a\n"
	sample  = heading + "chords C | F G7/B # a remark\ntune E4 - G4,F#4 C5! | A4+C5 . D5? -\nleft 1 5 * -\nsection b like a transpose 2\nleft off\ntune from a tune\nplay a b\n"
	effects = "effect tap level -3 tuned gap 80\n 0 wood 0 50 C5 . E5+G5\n 20 drop -6 100 C4>C5>G4\nambience taps\n tap 500 900 1\n"
)

func read(text string) (*synth.Score, error) {
	return score.ReadPiece(strings.NewReader(text), synth.NewOrchestra())
}

func TestLinesBecomeNotes(t *testing.T) {
	for text, want := range map[string]string{
		heading + "chords C\ntune E4 - G4,F#4 .":                  "64@0.0 67@1.0 66@1.2",
		heading + "chords C | G/B\nleft 1 3 5 8":                  "48@0.0 52@0.5 55@1.0 60@1.5 59@2.0 62@2.5 67@3.0 71@3.5",
		heading + "chords C F\nleft * - - -":                      "48@0.0 52@0.0 55@0.0 48@1.0 53@1.0 57@1.0",
		heading + "chords Dm7\nleft a b c d":                      "48@0.0 53@0.5 57@1.0 60@1.5",
		"swing 0.7\n" + heading + "chords C\ntune C4 D4 E4 D4":    "60@0.0 62@0.7 64@1.0 62@1.7",
		"transpose 2\n" + heading + "chords C\nleft C4 . x .":     "62@0.0 48@1.0",
		heading + "chords C|C\ntune . . . G4 | - - . .\nleft off": "67@1.5",
	} {
		var notes []string
		if piece, err := read(text + "\nplay a"); err == nil {
			for _, n := range piece.Notes {
				notes = append(notes, fmt.Sprintf("%v@%.1f", n.Pitch, n.At))
			}
		}
		if got := strings.Join(notes, " "); got != want {
			t.Errorf("%q\ngives %q, want %q", text, got, want)
		}
	}
}

func TestTheKeyIsThatOfTheMajorScale(t *testing.T) {
	for setting, want := range map[string]float64{"transpose 2": 2, "minor transpose -3": 0} {
		if piece, err := read(setting + "\n" + sample); err != nil || piece.Key != want {
			t.Errorf("%s: want the key %v: %v", setting, want, err)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "no play line",
		"tempo fast":                     `line 1: tempo: want a number from 30 to 300, not "fast"`,
		"tempo NaN":                      "line 1: tempo: want a number",
		"temp 90":                        `line 1: unknown word "temp"`,
		"part a kazoo":                   `line 1: unknown instrument "kazoo"`,
		heading + "drum x . x .":         `line 5: no part is called "drum"`,
		heading + "play b":               `line 5: no section "b"`,
		heading + "play a":               "line 4: the section has no chords",
		heading + "chords C H\nplay a":   `line 5: bar 1: "H" is no chord`,
		heading + "chords C F G\nplay a": "line 5: bar 1: 3 chords cannot share 4 steps",
		heading + "chords C\ntune C - - -\nplay a":         `line 6: bar 1: "C" is no note`,
		heading + "chords C|C\ntune C4 - - -|C4 -\nplay a": "line 6: bar 2: 2 steps, want 4",
		heading + "chords C\ntune C4 - F4 -\nplay a":       "line 6: bar 1: F4 clashes with C on a strong beat",
		heading + "chords C F\ntune E4 - - -\nplay a":      "line 6: bar 1: E4 clashes with F on a strong beat",
		heading + "chords C\nleft 1 . . .|5 . . .\nplay a": "line 4: left has 2 bars, which do not go into the 1",
		"play " + strings.Repeat("a ", 600):                "line 1: longer than 1000",
		strings.Repeat("# padding\n", 30_000):              "larger than 256 KiB",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"0 wood 0 50 C5":                 "line 1: want effect or ambience",
		effects + "effect tap":           "line 6: want effect NAME, with a name of its own",
		effects + " tip 500 900 1":       `line 6: no effect "tip"`,
		effects + " tap 500 400 1":       "line 6: want a number from 500",
		"effect a\n0 wood 0 50":          "line 2: want START INSTRUMENT LEVEL LENGTH NOTE",
		"effect a\n0 wood 0 9000 C4 C4":  "line 2: an effect may last 10000 ms at most",
		"effect a\n0 wood 0 50 C4>there": `line 2: "there" is no note`,
	} {
		if _, err := score.ReadBank(strings.NewReader(text), synth.NewOrchestra()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAScoreReadsTheSameHoweverItWasSaved(t *testing.T) {
	want, err := read(sample)
	if err != nil {
		t.Fatal(err)
	}
	windows := strings.ReplaceAll(sample, "\n", " \t\r\n\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, text := range []string{windows, "\ufeff" + sample, utf16} {
		if got, err := read(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%.20q reads differently: %v", text, err)
		}
	}
}

// play fails if the start of a score that was accepted does not come out as numbers.
func play(t *testing.T, s *synth.Score) {
	t.Helper()
	band, samples := synth.NewBand(1), make([]float32, 2*100*synth.Block)
	band.Play(s, synth.Take{Gain: 1})
	band.Render(samples)
	for _, x := range samples {
		if math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) {
			t.Fatalf("a sample is %v", x)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(effects))
	orchestra := synth.NewOrchestra()
	f.Fuzz(func(t *testing.T, file []byte) {
		if piece, err := score.ReadPiece(bytes.NewReader(file), orchestra); err == nil {
			play(t, piece)
		}
		bank, _ := score.ReadBank(bytes.NewReader(file), orchestra)
		for _, effect := range bank.Effects {
			play(t, &effect.Score)
		}
	})
}
