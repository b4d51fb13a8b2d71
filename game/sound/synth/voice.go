package synth

import "math"

// voice is a note that is sounding.
type voice struct {
	note   *Note
	player *player
	// age is negative while the note waits for its moment.
	age, length, pitch, force float64
	gain, left, right         float64
	// tail and breath shrink from 1: after the note's end, and over the life of its noise.
	tail, tailFade, breath, breathFade float64
	// loudness is where the last block ended, for the next to go on from.
	loudness float64

	ringing ringing
	wave    wave
	band    band
}

// start begins a note whose player, age, length, pitch and force are set.
func (v *voice) start(pan float64, seed uint32) {
	// headroom is the gain of an ordinary note at level 0.
	const headroom = .125
	in := v.note.Part.Instrument
	v.gain = headroom * Decibels(in.level) * v.note.Part.Gain * v.force
	v.right, v.left = math.Sincos((min(max(pan, -1), 1) + 1) * math.Pi / 4)
	v.tail, v.tailFade, v.breath, v.breathFade = 1, fading(blockTime, in.release), 1, 1
	if in.noise.life > 0 {
		v.breathFade = fading(blockTime, in.noise.life)
	}
	v.ringing.strike(in.partials, Hertz(v.pitch), v.force)
	v.band.random, v.wave.second = seed, seed
}

// envelope returns the note's loudness at its age, from 0 to 1.
func (v *voice) envelope(in *Instrument) float64 {
	level := v.tail * ease(clamp(v.age/in.attack))
	switch progress := clamp(v.age / v.length); {
	case in.shape == dying:
		return level * (1 - progress) * (1 - progress) * (1 - progress)
	case in.shape == swelling:
		return level * math.Sin(math.Pi*progress)
	case in.table != nil:
		// A player leans into a held note and eases off.
		return level * (.85 + progress*(.75-.9*progress))
	}
	return level
}

// hertz returns the frequency of the wave and the noise at the note's age.
func (v *voice) hertz(in *Instrument) float64 {
	const scoopTime, slowWobble, vibratoTime = .07, 8, .6
	pitch := v.pitch + v.note.bend(v.age/v.length) + in.scoop*ease(clamp(1-v.age/scoopTime))
	if depth := in.vibrato; depth > 0 {
		if in.wobble < slowWobble {
			depth *= ease(clamp(v.age / vibratoTime))
		}
		pitch += depth * math.Sin(2*math.Pi*in.wobble*v.age)
	}
	return Hertz(pitch)
}

// add mixes the next block in, and frees the voice once it has died away.
func (v *voice) add(to *bus) {
	const inaudible = .002
	if v.age += blockTime; v.age <= 0 {
		return
	}
	in := v.note.Part.Instrument
	if v.age > v.length {
		v.tail *= v.tailFade
	}
	envelope := v.envelope(in)
	var sound block
	v.ringing.add(&sound)
	noisy := in.noise.level > 0 && v.breath > inaudible
	if in.table != nil || noisy {
		hertz := v.hertz(in)
		if in.table != nil {
			v.wave.add(&sound, in, hertz, envelope*v.force)
		}
		if noisy {
			v.band.add(&sound, hertz*in.noise.ratio, in.noise.sharpness, in.noise.level*v.breath)
			v.breath *= v.breathFade
		}
	}

	loudness, target := v.loudness, envelope*v.gain*v.player.loudness()
	over := v.tail < inaudible || v.player.gone() || in.table == nil && !noisy && v.ringing.count == 0
	if over {
		target, v.note = 0, nil
		v.player.voices--
	}
	step, left, right, room := (target-loudness)/Block, v.left, v.right, v.player.score.Room
	for i, x := range &sound {
		loudness += step
		x *= loudness
		to.left[i] += x * left
		to.right[i] += x * right
		to.room[i] += x * room
	}
	v.loudness = target
}
