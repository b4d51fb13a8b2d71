package score

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"homeward/game/sound/synth"
)

// Effect is a short sound, and the liberties that may be taken with it.
type Effect struct {
	synth.Score
	// Tuned effects are written in C, and played in the key of the music.
	Tuned bool
	// Vary is the most semitones by which a playing is off its pitch.
	Vary float64
	// Gap is the least time between two playings, in seconds.
	Gap float64

	level float64
}

// Scatter is an effect that an ambience plays again and again, some seconds apart.
type Scatter struct {
	Effect      *Effect
	Least, Most float64
	// Spread is how far to either side, and how much further away, a playing may be: from 0 to 1.
	Spread float64
}

// Bank is effects and ambiences by name.
type Bank struct {
	Effects   map[string]*Effect
	Ambiences map[string][]Scatter
}

// bankReader is a bank, and the effect or the ambience that lines are being added to.
type bankReader struct {
	Bank
	orchestra *synth.Orchestra
	effect    *Effect
	ambience  string
	notes     int
}

// ReadBank reads a file of effects and ambiences.
func ReadBank(file io.Reader, orchestra *synth.Orchestra) (Bank, error) {
	r := bankReader{Bank: Bank{map[string]*Effect{}, map[string][]Scatter{}}, orchestra: orchestra}
	if err := eachLine(file, r.read); err != nil {
		return Bank{}, err
	}
	if len(r.Effects) == 0 {
		return Bank{}, errors.New("the file has no effect")
	}
	for _, effect := range r.Effects {
		sortNotes(&effect.Score)
	}
	return r.Bank, nil
}

const millisecond = .001

func (r *bankReader) read(l line) error {
	switch first, rest := l.words[0], l.words[1:]; {
	case first == "effect":
		return r.beginEffect(rest)
	case first == "ambience":
		if len(rest) != 1 || r.Ambiences[rest[0]] != nil {
			return errors.New("want ambience NAME, with a name of its own")
		}
		r.effect, r.ambience = nil, rest[0]
		return nil
	case r.effect != nil:
		return r.readLayer(l.words)
	case r.ambience != "":
		return r.readScatter(l.words)
	}
	return fmt.Errorf("want effect or ambience, not %q", l.words[0])
}

func (r *bankReader) beginEffect(words []string) error {
	if len(words) == 0 || r.Effects[words[0]] != nil {
		return errors.New("want effect NAME, with a name of its own")
	}
	e := &Effect{Score: synth.Score{Room: .1}, Vary: .8}
	gap := 45.0
	err := options{
		"level": level(&e.level), "room": number(&e.Room, 0, 1), "vary": number(&e.Vary, 0, octave), "gap": number(&gap, 0, 60_000),
	}.read(words[1:], map[string]*bool{"tuned": &e.Tuned})
	if e.Gap = gap * millisecond; e.Tuned {
		// A few cents.
		e.Vary = .05
	}
	r.Effects[words[0]], r.effect = e, e
	return err
}

// readLayer reads one instrument's run of notes.
func (r *bankReader) readLayer(words []string) error {
	const longest = 10_000
	if len(words) < 5 {
		return errors.New("want START INSTRUMENT LEVEL LENGTH NOTES")
	}
	var at, decibels, length float64
	instrument, err := r.orchestra.Instrument(words[1])
	if err := errors.Join(number(&at, 0, longest)(words[0]), err, level(&decibels)(words[2]), number(&length, 5, longest)(words[3])); err != nil {
		return err
	}
	part := &synth.Part{Instrument: instrument, Gain: synth.Decibels(decibels + r.effect.level)}
	for _, word := range words[4:] {
		if word != "." {
			if err := r.addNotes(word, synth.Note{Part: part, At: at * millisecond, Length: length * millisecond, Force: 1}); err != nil {
				return err
			}
		}
		if at += length; at > longest {
			return fmt.Errorf("an effect may last %d ms at most", longest)
		}
	}
	r.effect.Length = max(r.effect.Length, at*millisecond)
	return nil
}

// addNotes reads notes that sound together, each of which may glide.
func (r *bankReader) addNotes(word string, note synth.Note) error {
	for path := range strings.SplitSeq(word, "+") {
		note.Bend = nil
		for i, name := range strings.Split(path, ">") {
			pitch, err := pitch(name)
			if err != nil {
				return err
			}
			if i == 0 {
				note.Pitch = float64(pitch)
			}
			note.Bend = append(note.Bend, float64(pitch)-note.Pitch)
		}
		if r.notes++; r.notes > maxNotes {
			return errTooManyNotes
		}
		r.effect.Notes = append(r.effect.Notes, note)
	}
	return nil
}

func (r *bankReader) readScatter(words []string) error {
	const longest = 600_000
	if len(words) != 4 {
		return errors.New("want EFFECT LEAST MOST SPREAD")
	}
	s := Scatter{Effect: r.Effects[words[0]]}
	if s.Effect == nil {
		return fmt.Errorf("no effect %q has been written above", words[0])
	}
	if err := errors.Join(number(&s.Least, 50, longest)(words[1]), number(&s.Most, s.Least, longest)(words[2]), number(&s.Spread, 0, 1)(words[3])); err != nil {
		return err
	}
	s.Least, s.Most = s.Least*millisecond, s.Most*millisecond
	r.Ambiences[r.ambience] = append(r.Ambiences[r.ambience], s)
	return nil
}
