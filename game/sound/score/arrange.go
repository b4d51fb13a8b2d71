package score

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"homeward/game/sound/synth"
)

// arrange adds a section's notes to the end of a score.
func (p *piece) arrange(s *section, to *synth.Score) error {
	chords, err := p.chords(s)
	if err != nil {
		return err
	}
	length := len(s.bars[chordLine])
	for _, part := range p.parts {
		bars := s.bars[part.name]
		if len(bars) == 0 {
			continue
		}
		if length%len(bars) != 0 {
			return s.blame(fmt.Errorf("%s has %d bars, which do not go into the %d of the chords", part.name, len(bars), length))
		}
		w := writer{piece: p, section: s, part: part, chords: chords, to: to}
		for i := range length {
			b := bars[i%len(bars)]
			if err := w.bar(b.words, i*p.beats*p.steps); err != nil {
				return b.blame(err)
			}
		}
		w.end(float64(len(chords)))
	}
	to.Sections = append(to.Sections, to.Length)
	to.Length += p.seconds(float64(len(chords)))
	return nil
}

// chords returns the chord of each step of a section. The chords of a bar share it evenly.
func (p *piece) chords(s *section) (chords []*chord, err error) {
	steps := p.beats * p.steps
	for _, b := range s.bars[chordLine] {
		if len(b.words) == 0 || steps%len(b.words) != 0 {
			return nil, b.blame(fmt.Errorf("%d chords cannot share %d steps", len(b.words), steps))
		}
		var c *chord
		for _, word := range b.words {
			if word != "-" || c == nil {
				if c, err = readChord(word); err != nil {
					return nil, b.blame(err)
				}
			}
			for range steps / len(b.words) {
				chords = append(chords, c)
			}
		}
	}
	if chords == nil {
		return nil, s.blame(errors.New("the section has no chords"))
	}
	return chords, nil
}

// seconds returns the time of a step, with the swing that makes the first half of each beat the longer.
func (p *piece) seconds(step float64) float64 {
	beat, within := math.Modf(step / float64(p.steps))
	within += (2*p.swing - 1) * min(within, 1-within)
	return (beat + within) * 60 / p.tempo
}

// strong reports whether a step is the first of its bar or, with an even number of beats, the middle one.
func (p *piece) strong(step int) bool {
	return step%(p.beats*p.steps) == 0 || p.beats%2 == 0 && step%(p.beats*p.steps/2) == 0
}

// writer turns the bars of one part in one section into notes.
type writer struct {
	*piece
	section *section
	part    *part
	chords  []*chord
	to      *synth.Score

	// word is what is sounding, since the step start. follows says that it takes its pitches from the chord.
	word         string
	pitches      []int
	start, force float64
	follows      bool
}

func (w *writer) bar(words []string, first int) error {
	if steps := w.beats * w.steps; len(words) != steps {
		return fmt.Errorf("%d steps, want %d", len(words), steps)
	}
	for i, word := range words {
		step := first + i
		shares := strings.Split(word, ",")
		for j, share := range shares {
			if err := w.write(share, float64(step)+float64(j)/float64(len(shares))); err != nil {
				return err
			}
			if j == 0 && w.strong(step) {
				if err := w.checkHarmony(w.chords[step]); err != nil {
					return err
				}
			}
			if len(w.to.Notes) > maxNotes {
				return errTooManyNotes
			}
		}
	}
	return nil
}

func (w *writer) checkHarmony(c *chord) error {
	for _, pitch := range w.pitches {
		if w.word != "x" && c.clashes(pitch) {
			return fmt.Errorf("%s clashes with %s on a strong beat", w.word, c.name)
		}
	}
	return nil
}

// write takes the word at a step.
func (w *writer) write(word string, step float64) error {
	const accent, ghost = 1.25, .6
	switch {
	case word == ".":
		w.end(step)
		return nil
	case word == "-" && w.follows && w.chordAt(step).name != w.chordAt(w.start).name:
		return w.begin(w.word, step, w.force)
	case word == "-":
		return nil
	case strings.HasSuffix(word, "!"):
		return w.begin(word[:len(word)-1], step, accent)
	case strings.HasSuffix(word, "?"):
		return w.begin(word[:len(word)-1], step, ghost)
	}
	return w.begin(word, step, 1)
}

func (w *writer) chordAt(step float64) *chord { return w.chords[int(step)] }

func (w *writer) begin(word string, step, force float64) error {
	w.end(step)
	w.word, w.start, w.force = word, step, force
	if word == "x" {
		w.pitches = []int{w.part.floor}
		return nil
	}
	for name := range strings.SplitSeq(word, "+") {
		if tones := w.chordAt(step).tones(name, w.part.floor); tones != nil {
			w.pitches, w.follows = append(w.pitches, tones...), true
			continue
		}
		pitch, err := pitch(name)
		if err != nil {
			return err
		}
		w.pitches = append(w.pitches, pitch)
	}
	return nil
}

// end closes what is sounding at a step.
func (w *writer) end(step float64) {
	// A note stops a breath short of the next, and the notes of a chord are spread as by a hand.
	const breath, strum = .025, .009
	for w.part.ring && w.follows && int(step) < len(w.chords) && w.chordAt(step).name == w.chordAt(w.start).name {
		step = math.Floor(step) + 1
	}
	at, length := w.seconds(w.start), w.seconds(step)-w.seconds(w.start)
	for i, pitch := range w.pitches {
		if w.word != "x" {
			pitch += w.part.octave*octave + w.transpose + w.section.transpose
		}
		late := min(float64(i)*strum, length/2)
		w.to.Notes = append(w.to.Notes, synth.Note{
			Part: &w.part.Part, At: w.to.Length + at + late, Length: max(length-late-breath, length/2),
			Pitch: float64(pitch), Force: w.force * w.phrasing() * synth.Decibels(w.section.level),
		})
	}
	w.pitches, w.follows = nil, false
}

// phrasing returns the force that a note has by its place: more on the beat, and more towards the middle of four bars.
func (w *writer) phrasing() float64 {
	weight := .86
	if step := int(w.start); float64(step) == w.start && w.strong(step) {
		weight = 1
	} else if float64(step) == w.start && step%w.steps == 0 {
		weight = .94
	}
	phrase := float64(4 * w.beats * w.steps)
	return weight * (.92 + .14*math.Sin(math.Pi*math.Mod(w.start, phrase)/phrase))
}
