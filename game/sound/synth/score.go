// Package synth turns notes into samples. It knows no device and no file, and allocates nothing while it plays.
package synth

import "math"

// Rate is the number of stereo frames in a second. The voices have next to nothing above 10 kHz.
const Rate = 32000

// Block is the number of frames between two changes of an envelope or a pitch.
const Block = 40

const blockTime = float64(Block) / Rate

// Score is a piece of music or an effect. Times are in seconds.
type Score struct {
	// Notes are in order of time.
	Notes  []Note
	Length float64
	// Sections are the times at which a piece can be taken up again. The first is 0.
	Sections []float64
	// Room is the share of the sound that goes to the reverberation.
	Room float64
	// Hurry is the share by which the tempo rises at full tension.
	Hurry float64
	// Key is how many semitones above C the piece's major scale begins.
	Key float64
}

// Part is one player of a score.
type Part struct {
	Instrument *Instrument
	Gain, Pan  float64
	// Tense, if set, is the tension at which the part comes in. Calm, if set, is that by which it has left.
	Tense, Calm float64
}

// presence returns how much of the part is heard at a tension.
func (p *Part) presence(tension float64) float64 {
	const fade = .2
	share := 1.0
	if p.Tense > 0 {
		share *= clamp((tension - p.Tense) / fade)
	}
	if p.Calm > 0 {
		share *= clamp((p.Calm - tension) / fade)
	}
	return share
}

// Note is one sound of a part.
type Note struct {
	Part       *Part
	At, Length float64
	// Pitch is in semitones, with middle C at 60. For a noise it is the middle of the band.
	Pitch float64
	// Force scales loudness and brightness. 1 is an ordinary note.
	Force float64
	// Bend, if set, is a path of semitones from Pitch, evenly spread over the note. Struck and plucked instruments ignore it.
	Bend []float64
}

// bend returns the note's distance from its pitch at a share of its length.
func (n *Note) bend(progress float64) float64 {
	last := len(n.Bend) - 1
	if last < 1 {
		return 0
	}
	along := clamp(progress) * float64(last)
	i := min(int(along), last-1)
	return n.Bend[i] + (n.Bend[i+1]-n.Bend[i])*ease(along-float64(i))
}

// Hertz returns the frequency of a pitch.
func Hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-69)/12) }

// Decibels returns the gain that a level stands for.
func Decibels(level float64) float64 { return math.Pow(10, level/20) }

func clamp(x float64) float64 { return min(max(x, 0), 1) }

func ease(x float64) float64 { return x * x * (3 - 2*x) }

// fading returns the factor by which something shrinks in a step, if it loses 60 dB over its life.
func fading(step, life float64) float64 { return math.Exp(-3 * math.Ln10 * step / life) }
