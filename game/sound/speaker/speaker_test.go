//go:build !js

package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"homeward/assets"
	"homeward/game/sound"
	"homeward/game/sound/synth"
)

// studio is an output whose stream the test reads itself.
type studio struct {
	*mixer
	asleep bool
	takes  []synth.Take
	buffer []byte
}

func (s *studio) awake() bool { return !s.asleep }
func (s *studio) suspend()    { s.asleep = true }

func (s *studio) play(effect *synth.Score, take synth.Take) {
	s.takes = append(s.takes, take)
	s.mixer.play(effect, take)
}

func newStudio() (*Speaker, *studio) {
	s := &studio{mixer: newMixer(), takes: make([]synth.Take, 0, 1<<12), buffer: make([]byte, 1<<14)}
	return newSpeaker(assets.Files, s), s
}

// run gives the same cue for some ticks, reads about as much sound, and returns its peak.
func (s *studio) run(speaker *Speaker, ticks int, cue sound.Cue, volumes Volumes) (peak float64) {
	for range ticks {
		speaker.Play(cue, volumes)
		for read := 0; read < synth.Rate/60*frameBytes; {
			n, _ := s.Read(s.buffer)
			for i := 0; i < n; i += 4 {
				peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(s.buffer[i:])))))
			}
			read += n
		}
	}
	return peak
}

func shots(effects ...sound.Effect) (cue sound.Cue) {
	for _, e := range effects {
		cue.Shots = append(cue.Shots, sound.Shot{Effect: e})
	}
	return cue
}

func TestEachVolumeRulesItsOwn(t *testing.T) {
	music, effect := sound.Cue{Music: sound.TitleMusic}, shots(sound.Chop)
	for _, c := range []struct {
		cue     sound.Cue
		volumes Volumes
		heard   bool
	}{
		{music, Volumes{1, 0}, true}, {music, Volumes{0, 1}, false},
		{effect, Volumes{0, 1}, true}, {effect, Volumes{1, 0}, false},
		{sound.Cue{Ambience: sound.Rain}, Volumes{0, 1}, true},
	} {
		speaker, s := newStudio()
		if peak := s.run(speaker, 60, c.cue, c.volumes); peak > .01 != c.heard {
			t.Errorf("%+v at %v peaks at %v", c.cue, c.volumes, peak)
		}
	}
}

func TestNothingIsSavedUpWhileSoundCannotBeHeard(t *testing.T) {
	speaker, s := newStudio()
	speaker.Suspend()
	s.run(speaker, 30, shots(sound.Bang), Volumes{1, 1})
	s.asleep = false
	if peak := s.run(speaker, 30, sound.Cue{}, Volumes{1, 1}); peak > 0 {
		t.Errorf("a backlog peaks at %v", peak)
	}
}

func TestRepeatsAreThinnedAndNeverTheSame(t *testing.T) {
	speaker, s := newStudio()
	s.run(speaker, 60, shots(sound.StepGrass), Volumes{1, 1})
	if n := len(s.takes); n < 8 || n > 12 || len(slices.Compact(s.takes)) != n {
		t.Errorf("a second of steps is %v", s.takes)
	}
}

func TestTunedEffectsFollowTheKey(t *testing.T) {
	speaker, s := newStudio()
	cue := shots(sound.Win)
	cue.Music = sound.RoadMusic
	s.run(speaker, 1, cue, Volumes{1, 1})
	if key := s.playing.piece.Key; key == 0 || math.Abs(s.takes[0].Pitch-key) > .1 {
		t.Errorf("in the key %v the take is %v", key, s.takes[0])
	}
}

// din is more than any scene asks for.
func din() sound.Cue {
	cue := shots(sound.GuardianSlam, sound.GuardianRoar, sound.Hit, sound.Ore, sound.Crumble, sound.StepStone)
	cue.Music, cue.Ambience = sound.GuardianMusic, sound.Rain
	return cue
}

func TestADinNeitherClipsNorAllocates(t *testing.T) {
	speaker, s := newStudio()
	cue := din()
	if peak := s.run(speaker, 120, cue, Volumes{1, 1}); peak > 1 {
		t.Errorf("the peak is %v", peak)
	}
	if allocations := testing.AllocsPerRun(1, func() { s.run(speaker, 120, cue, Volumes{1, 1}) }); allocations > 0 {
		t.Errorf("%v allocations in two seconds", allocations)
	}
}

func BenchmarkStream(b *testing.B) {
	for name, cue := range map[string]sound.Cue{"ending": {Music: sound.EndingMusic, Ambience: sound.Rain}, "din": din()} {
		b.Run(name, func(b *testing.B) {
			speaker, s := newStudio()
			s.run(speaker, 1, cue, Volumes{1, 1})
			b.ReportAllocs()
			seconds := 0.
			for b.Loop() {
				speaker.Play(cue, Volumes{1, 1})
				for range 3 {
					n, _ := s.Read(s.buffer)
					seconds += float64(n) / frameBytes / synth.Rate
				}
				s.takes = s.takes[:0]
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/seconds, "%core")
		})
	}
}
