// Package speaker plays what scenes ask for on the machine's sound device, or in the browser.
// Where there is none it is silent, and that is no error.
package speaker

import (
	"io/fs"
	"math"
	"math/rand/v2"

	"homeward/game/sound"
	"homeward/game/sound/score"
	"homeward/game/sound/synth"
)

// Volumes are the player's settings, from 0 to 1.
type Volumes struct{ Music, Effects float64 }

// mix is what goes on from tick to tick.
type mix struct {
	piece   *synth.Score
	tension float64
	// music and effects are gains.
	music, effects float64
}

// output is a platform's way of making sound.
type output interface {
	// awake reports whether sound can be heard now, after ending any suspension.
	awake() bool
	set(mix)
	play(effect *synth.Score, take synth.Take)
	suspend()
}

// Speaker chooses how each effect is played, keeps the ambience going, and hands both to an output.
type Speaker struct {
	out     output
	library *score.Library
	bank    score.Bank
	random  *rand.Rand
	// now is the seconds of the game's time that could be heard. free is when each effect may next be played.
	now  float64
	free map[*score.Effect]float64
	// key is that of the music.
	key      float64
	ambience sound.Ambience
	// due is when each part of the ambience is next played.
	due []float64
}

// Open returns at once. The first Play has the device found, in the background. A program may call it only once.
func Open(assets fs.FS) *Speaker { return newSpeaker(assets, openOutput()) }

func newSpeaker(assets fs.FS, out output) *Speaker {
	return &Speaker{
		out: out, library: score.NewLibrary(assets), free: map[*score.Effect]float64{},
		random: rand.New(rand.NewPCG(rand.Uint64(), 0)),
	}
}

// Suspend stops all sound until the next Play.
func (s *Speaker) Suspend() { s.out.suspend() }

// Play takes a tick's cue. Effects that cannot be heard now are dropped, and never saved up.
func (s *Speaker) Play(cue sound.Cue, volumes Volumes) {
	const tick = 1. / 60
	if !s.out.awake() {
		return
	}
	if s.bank.Effects == nil {
		s.bank = must(s.library.Bank())
	}
	s.now += tick

	// Squared, equal steps of a slider sound about equal.
	m := mix{tension: cue.Tension, music: volumes.Music * volumes.Music, effects: volumes.Effects * volumes.Effects}
	s.key = 0
	if cue.Music != "" && m.music > 0 {
		m.piece = must(s.library.Piece(string(cue.Music)))
		s.key = m.piece.Key
	}
	s.out.set(m)
	if m.effects > 0 {
		// A crowd of effects is no louder than two.
		gain := math.Sqrt(2 / float64(max(2, len(cue.Shots))))
		for _, shot := range cue.Shots {
			s.shoot(s.bank.Effects[string(shot.Effect)], shot, gain)
		}
		s.scatter(cue.Ambience)
	}
}

// must is for reading scores, which are part of the program.
func must[T any](content T, err error) T {
	if err != nil {
		panic(err)
	}
	return content
}

func (s *Speaker) between(least, most float64) float64 {
	return least + (most-least)*s.random.Float64()
}

func (s *Speaker) shoot(effect *score.Effect, shot sound.Shot, gain float64) {
	// widest keeps a sound at the edge of the screen in both ears.
	const widest, quietest = .7, .85
	if s.now < s.free[effect] {
		return
	}
	s.free[effect] = s.now + effect.Gap
	take := synth.Take{
		Pitch: shot.Pitch + s.between(-effect.Vary, effect.Vary),
		Pan:   widest * min(max(shot.Pan, -1), 1),
		Gain:  gain * min(1-shot.Far, 1) * s.between(quietest, 1),
	}
	if effect.Tuned {
		take.Pitch += s.key
	}
	s.out.play(&effect.Score, take)
}

// scatter plays the parts of an ambience that are due.
func (s *Speaker) scatter(ambience sound.Ambience) {
	const farthest = .7
	parts := s.bank.Ambiences[string(ambience)]
	if ambience != s.ambience {
		s.ambience, s.due = ambience, s.due[:0]
		for _, part := range parts {
			s.due = append(s.due, s.now+s.between(0, part.Most-part.Least))
		}
	}
	for i, part := range parts {
		if s.now >= s.due[i] {
			s.due[i] = s.now + s.between(part.Least, part.Most)
			s.shoot(part.Effect, sound.Shot{Pan: s.between(-part.Spread, part.Spread), Far: s.between(0, farthest*part.Spread)}, 1)
		}
	}
}
