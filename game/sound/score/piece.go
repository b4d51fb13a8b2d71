package score

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"homeward/game/sound/synth"
)

// chordLine is the name of the line that holds a section's chords.
const chordLine = "chords"

// part is a player, and how its line is read.
type part struct {
	synth.Part
	name          string
	floor, octave int
	// ring lets the tones of a chord sound until it changes.
	ring bool
}

// bar is the words between two bar lines, and the line of the file that they are on.
type bar struct {
	line
	// place counts the bars of that line from 1.
	place int
}

func (b bar) blame(err error) error { return b.line.blame(fmt.Errorf("bar %d: %w", b.place, err)) }

// section is a stretch of a piece, with the bars of its chords and of each part that plays.
type section struct {
	line
	level     float64
	transpose int
	bars      map[string][]bar
	// own marks the lines that were written here, and not taken from the section that this one is like.
	own map[string]bool
}

// piece is a file as it was written.
type piece struct {
	orchestra                        *synth.Orchestra
	tempo, swing, room, hurry, level float64
	beats, steps, transpose          int
	minor                            bool
	parts                            []*part
	sections                         map[string]*section
	current                          *section
	order                            []*section
}

// ReadPiece reads a piece of music. Among what it refuses are a bar of the wrong length and a note that
// clashes with its chord on a strong beat.
func ReadPiece(file io.Reader, orchestra *synth.Orchestra) (*synth.Score, error) {
	p := piece{orchestra: orchestra, tempo: 100, swing: .5, room: .3, beats: 4, steps: 2, sections: map[string]*section{}}
	if err := eachLine(file, p.read); err != nil {
		return nil, err
	}
	if len(p.order) == 0 {
		return nil, errors.New("no play line gives the order of the sections")
	}
	s := &synth.Score{Room: p.room, Hurry: p.hurry, Key: float64(p.transpose)}
	if p.minor {
		const relativeMajor = 3
		s.Key += relativeMajor
	}
	for _, part := range p.parts {
		part.Gain *= synth.Decibels(p.level)
	}
	for _, section := range p.order {
		if err := p.arrange(section, s); err != nil {
			return nil, err
		}
		if s.Length > maxSeconds {
			return nil, fmt.Errorf("the piece is longer than %d seconds", maxSeconds)
		}
	}
	sortNotes(s)
	return s, nil
}

func sortNotes(s *synth.Score) {
	slices.SortStableFunc(s.Notes, func(a, b synth.Note) int { return cmp.Compare(a.At, b.At) })
}

func (p *piece) read(l line) error {
	switch first, rest := l.words[0], l.words[1:]; {
	case first == "part":
		return p.readPart(rest)
	case first == "section":
		return p.readSection(l)
	case first == "play":
		return p.readOrder(rest)
	case p.current != nil:
		return p.readBars(l)
	}
	return options{
		"tempo": number(&p.tempo, 30, 300), "beats": whole(&p.beats, 2, 7), "steps": whole(&p.steps, 1, 4),
		"swing": number(&p.swing, .5, .75), "transpose": whole(&p.transpose, -6, 6),
		"room": number(&p.room, 0, 1), "hurry": number(&p.hurry, 0, 1), "level": level(&p.level),
	}.read(l.words, map[string]*bool{"minor": &p.minor})
}

func (p *piece) hasLine(name string) bool {
	return name == chordLine || slices.ContainsFunc(p.parts, func(other *part) bool { return other.name == name })
}

func (p *piece) readPart(words []string) (err error) {
	const most = 24
	switch {
	case len(words) < 2:
		return errors.New("want part NAME INSTRUMENT")
	case p.hasLine(words[0]):
		return fmt.Errorf("the name %q is taken", words[0])
	case len(p.parts) == most:
		return fmt.Errorf("more than %d parts", most)
	}
	part := &part{name: words[0], floor: 55}
	if part.Instrument, err = p.orchestra.Instrument(words[1]); err != nil {
		return err
	}
	var decibels float64
	err = options{
		"level": level(&decibels), "pan": number(&part.Pan, -1, 1), "octave": whole(&part.octave, -2, 2),
		"tense": number(&part.Tense, 0, 1), "calm": number(&part.Calm, 0, 1),
		"from": func(word string) (err error) {
			part.floor, err = pitch(word)
			return err
		},
	}.read(words[2:], map[string]*bool{"ring": &part.ring})
	part.Gain = synth.Decibels(decibels)
	p.parts = append(p.parts, part)
	return err
}

func (p *piece) section(name string) (*section, error) {
	if s := p.sections[name]; s != nil {
		return s, nil
	}
	return nil, fmt.Errorf("no section %q has been written above", name)
}

func (p *piece) readSection(l line) error {
	if len(l.words) < 2 || p.sections[l.words[1]] != nil {
		return errors.New("want section NAME, with a name of its own")
	}
	s := &section{line: l, bars: map[string][]bar{}, own: map[string]bool{}}
	err := options{
		"level": number(&s.level, -12, 6), "transpose": whole(&s.transpose, -6, 6),
		"like": func(name string) error {
			model, err := p.section(name)
			if err == nil {
				s.bars = maps.Clone(model.bars)
			}
			return err
		},
	}.read(l.words[2:], nil)
	p.sections[l.words[1]], p.current = s, s
	return err
}

func (p *piece) readOrder(names []string) error {
	const most = 64
	if len(p.order)+len(names) > most {
		return fmt.Errorf("more than %d sections are played", most)
	}
	for _, name := range names {
		s, err := p.section(name)
		if err != nil {
			return err
		}
		p.order = append(p.order, s)
	}
	return nil
}

// readBars adds to a line of the current section: bars, those of another line, or none.
func (p *piece) readBars(l line) error {
	const most = 64
	name, words, s := l.words[0], l.words[1:], p.current
	if !p.hasLine(name) {
		return fmt.Errorf("no part is called %q", name)
	}
	if !s.own[name] {
		s.own[name], s.bars[name] = true, nil
	}
	switch {
	case len(words) == 1 && words[0] == "off":
	case len(words) == 3 && words[0] == "from":
		source, err := p.section(words[1])
		if err != nil {
			return err
		}
		if source.bars[words[2]] == nil {
			return fmt.Errorf("section %s has no line %q", words[1], words[2])
		}
		s.bars[name] = append(s.bars[name], source.bars[words[2]]...)
	default:
		for i, text := range strings.Split(strings.Trim(strings.Join(words, " "), "| "), "|") {
			s.bars[name] = append(s.bars[name], bar{line{l.number, strings.Fields(text)}, i + 1})
		}
	}
	if len(s.bars[name]) > most {
		return fmt.Errorf("more than %d bars in a section", most)
	}
	return nil
}
