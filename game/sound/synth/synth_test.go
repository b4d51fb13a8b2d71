package synth

import (
	"math"
	"math/cmplx"
	"testing"
)

func tone(t *testing.T, instrument string, pitch, length float64) *Score {
	t.Helper()
	in, err := NewOrchestra().Instrument(instrument)
	if err != nil {
		t.Fatal(err)
	}
	return &Score{Length: length, Notes: []Note{{Part: &Part{Instrument: in, Gain: 1}, Length: length, Pitch: pitch, Force: 1}}}
}

func render(b *Band, seconds float64) []float32 {
	samples := make([]float32, 2*Block*int(seconds/blockTime))
	b.Render(samples)
	return samples
}

// strength returns the amplitude of a pitch in the left channel.
func strength(samples []float32, pitch float64) float64 {
	var sum complex128
	frames := len(samples) / 2
	turn, phase := cmplx.Rect(1, 2*math.Pi*Hertz(pitch)/Rate), complex(1, 0)
	for i := range frames {
		x := 2*float64(i)/float64(frames) - 1
		sum += phase * complex(float64(samples[2*i])*(1-x*x)*(1-x*x), 0)
		phase *= turn
	}
	return cmplx.Abs(sum) / float64(frames)
}

func TestInstrumentsAreInTune(t *testing.T) {
	const cent, tolerance = .01, 3
	for name, in := range recipes() {
		// The rest are noises and animals.
		if in.partials == nil && (in.harmonics == nil || in.shape != held) {
			continue
		}
		for _, pitch := range []float64{57, 84} {
			samples := NewBand(1).Record(tone(t, name, pitch, 1))
			samples = samples[:min(len(samples), 2*Rate)]
			// The middle of the power, as a vibrato spreads it to both sides.
			var moment, power float64
			for cents := -60.; cents <= 60; cents += 2 {
				s := strength(samples, pitch+cents*cent)
				moment, power = moment+cents*s*s, power+s*s
			}
			if off := moment / power; math.Abs(off) > tolerance {
				t.Errorf("%s at %v is %.1f cents off", name, pitch, off)
			}
		}
	}
}

func TestPiecesCrossFadeWithoutAStepAndGoOnWhereTheyLeftOff(t *testing.T) {
	const low, middle, high = 57, 64, 72
	first, second := tone(t, "chirp", low, 2), tone(t, "chirp", high, 8)
	later := tone(t, "chirp", middle, 8).Notes[0]
	later.At = 2
	first.Notes, first.Length, first.Sections = append(first.Notes, later), 10, []float64{0, 2}

	b := NewBand(1)
	b.Change(first)
	all := render(b, 5)
	b.Change(second)
	fading, after := render(b, 1.5), render(b, 2)
	b.Change(first)
	back := render(b, 3)
	b.Change(nil)
	out := render(b, 2)
	const heard, silent = 1e-3, 1e-5
	if strength(fading, middle) < heard || strength(fading, high) < heard || strength(after, middle) > silent {
		t.Error("the pieces do not cross-fade")
	}
	if strength(back, low) > silent || strength(back, middle) < heard {
		t.Error("the first piece does not go on from its second section")
	}
	if b.Playing() {
		t.Error("the band plays on")
	}
	for _, part := range [][]float32{fading, after, back, out} {
		all = append(all, part...)
	}
	for i := 4; i < len(all); i++ {
		if bend := all[i] - 2*all[i-2] + all[i-4]; bend > .002 || bend < -.002 {
			t.Fatalf("a step of %v at %.3f s", bend, float64(i)/2/Rate)
		}
	}
}

func TestPassingThroughAPieceKeepsItsPlace(t *testing.T) {
	piece, other := tone(t, "chirp", 57, 6), tone(t, "chirp", 72, 6)
	piece.Sections = []float64{0, 1, 2}
	b := NewBand(1)
	b.Change(piece)
	render(b, 2.5)
	for range 3 {
		b.Change(other)
		render(b, 2)
		b.Change(piece)
		render(b, .2)
	}
	if b.left[piece] != 2 {
		t.Errorf("the piece will go on from %v s, want 2", b.left[piece])
	}
}

func TestAPieceLoops(t *testing.T) {
	b := NewBand(1)
	b.Change(tone(t, "pizz", 69, 1))
	if first, _, third := render(b, 1), render(b, 1), render(b, 1); strength(third, 69) < .8*strength(first, 69) {
		t.Error("the third time round is not as the first")
	}
}

func TestAFloodOfEffectsPasses(t *testing.T) {
	b, chord := NewBand(1), tone(t, "harp", 60, .1)
	for range 9 {
		chord.Notes = append(chord.Notes, chord.Notes[0])
	}
	for range 100 {
		b.Play(chord, Take{Gain: 1})
	}
	if render(b, 2); b.Playing() {
		t.Error("the band plays on")
	}
}
