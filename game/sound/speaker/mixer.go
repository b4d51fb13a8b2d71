//go:build !js

package speaker

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"

	"homeward/game/sound/synth"
)

// frameBytes is the size of a stereo frame of 32-bit samples.
const frameBytes = 8

type shot struct {
	effect *synth.Score
	take   synth.Take
}

// mixer is the stream that the device reads, on a thread of its own. The game only leaves word for it,
// and so never waits for the synthesiser.
type mixer struct {
	lock   sync.Mutex
	wanted mix
	shots  chan shot

	playing        mix
	music, effects *synth.Band
}

func newMixer() *mixer {
	const mostShots = 16
	return &mixer{shots: make(chan shot, mostShots), music: synth.NewBand(rand.Uint64()), effects: synth.NewBand(rand.Uint64())}
}

func (m *mixer) set(wanted mix) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.wanted = wanted
}

func (m *mixer) play(effect *synth.Score, take synth.Take) {
	select {
	case m.shots <- shot{effect, take}:
	default:
	}
}

// Read fills p with a few whole blocks of little-endian floats. The device asks until it has enough,
// and short answers keep it from holding more than that.
func (m *mixer) Read(p []byte) (n int, err error) {
	const mostBlocks, glide = 4, .002
	m.lock.Lock()
	wanted := m.wanted
	m.lock.Unlock()
	now := &m.playing
	if wanted.piece != now.piece {
		now.piece = wanted.piece
		m.music.Change(now.piece)
	}
	m.music.Tension = wanted.tension
	for len(m.shots) > 0 {
		s := <-m.shots
		m.effects.Play(s.effect, s.take)
	}

	var music, effects [2 * synth.Block]float32
	for range min(mostBlocks, len(p)/(frameBytes*synth.Block)) {
		m.music.Render(music[:])
		m.effects.Render(effects[:])
		for i := range music {
			now.music = approach(now.music, wanted.music, glide)
			now.effects = approach(now.effects, wanted.effects, glide)
			sample := limit(now.music*float64(music[i]) + now.effects*float64(effects[i]))
			binary.LittleEndian.PutUint32(p[n:], math.Float32bits(float32(sample)))
			n += frameBytes / 2
		}
	}
	return n, nil
}

func approach(from, to, step float64) float64 { return from + min(max(to-from, -step), step) }

// limit rounds off the rare peak of many sounds at once, and leaves all else as it is.
func limit(x float64) float64 {
	const knee = .75
	if math.Abs(x) <= knee {
		return x
	}
	return math.Copysign(knee+(1-knee)*math.Tanh((math.Abs(x)-knee)/(1-knee)), x)
}
