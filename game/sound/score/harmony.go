package score

import (
	"fmt"
	"slices"
	"strings"
)

const octave = 12

// letter reads a note's name from the start of a word, as semitones above C.
func letter(word string) (class int, rest string, ok bool) {
	if word == "" || word[0] < 'A' || word[0] > 'G' {
		return 0, "", false
	}
	class = strings.IndexByte("C D EF G A B", word[0])
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return class + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return class - 1, rest, true
	}
	return class, word[1:], true
}

// pitch reads a note such as C4, which is 60.
func pitch(word string) (int, error) {
	class, rest, ok := letter(word)
	if !ok || len(rest) != 1 || rest[0] < '0' || rest[0] > '8' {
		return 0, fmt.Errorf("%q is no note: want one such as C4, F#3 or Bb5", word)
	}
	return class + octave*int(rest[0]-'0'+1), nil
}

// chord is a chord symbol. Its intervals are the semitones from the root to the third, the fifth and any further tone.
type chord struct {
	name       string
	root, bass int
	intervals  []int
}

type quality struct {
	suffix    string
	intervals []int
}

var qualities = []quality{
	{"", []int{4, 7}}, {"m", []int{3, 7}}, {"sus2", []int{2, 7}}, {"sus4", []int{5, 7}}, {"dim", []int{3, 6}},
	{"6", []int{4, 7, 9}}, {"m6", []int{3, 7, 9}}, {"7", []int{4, 7, 10}}, {"m7", []int{3, 7, 10}},
	{"maj7", []int{4, 7, 11}}, {"m7b5", []int{3, 6, 10}}, {"add9", []int{4, 7, 2}}, {"madd9", []int{3, 7, 2}},
}

func readChord(word string) (*chord, error) {
	symbol, below, slashed := strings.Cut(word, "/")
	root, suffix, ok := letter(symbol)
	bass := root
	if ok && slashed {
		bass, below, ok = letter(below)
	}
	i := slices.IndexFunc(qualities, func(q quality) bool { return q.suffix == suffix })
	if !ok || below != "" || i < 0 {
		return nil, fmt.Errorf("%q is no chord: want one such as C, F#m, G7, Dm7, Fmaj7, Asus4 or C/E", word)
	}
	return &chord{word, root, bass, qualities[i].intervals}, nil
}

// above returns the lowest pitch of a class that is not below floor.
func above(floor, class int) int { return floor + ((class-floor)%octave+octave)%octave }

func (c *chord) has(pitch int) bool {
	interval := above(c.root, pitch) - c.root
	return interval == 0 || above(c.bass, pitch) == c.bass || slices.Contains(c.intervals, interval)
}

// clashes reports whether a pitch is outside the chord, and a semitone from one of its tones.
func (c *chord) clashes(pitch int) bool { return !c.has(pitch) && (c.has(pitch-1) || c.has(pitch+1)) }

// voicing returns three tones of the chord within the octave above floor, from the lowest up. From chord to
// chord, shared tones so stay put and the others move by a step or two. A chord of four leaves its root to the bass.
func (c *chord) voicing(floor int) []int {
	tones := append([]int{0}, c.intervals...)
	tones = tones[len(tones)-3:]
	for i, interval := range tones {
		tones[i] = above(floor, c.root+interval)
	}
	slices.Sort(tones)
	return tones
}

// tones returns the pitches that a word of an accompaniment stands for, or nil if it is not such a word.
func (c *chord) tones(word string, floor int) []int {
	bass := above(floor, c.bass)
	third, fifth := above(bass+1, c.root+c.intervals[0]), above(bass+1, c.root+c.intervals[1])
	if c.bass != c.root {
		// Over an inversion, the root stands in for the tone that the bass has taken.
		if root := above(bass, c.root); third == bass+octave {
			third, fifth = fifth, root
		} else if fifth == bass+octave {
			third, fifth = root, third
		}
	}
	switch word {
	case "1":
		return []int{bass}
	case "3":
		return []int{third}
	case "5":
		return []int{fifth}
	case "_5":
		return []int{fifth - octave}
	case "8":
		return []int{bass + octave}
	case "10":
		return []int{third + octave}
	case "12":
		return []int{fifth + octave}
	case "*":
		return c.voicing(floor)
	case "a", "b", "c", "d", "e", "f":
		n := int(word[0] - 'a')
		return []int{c.voicing(floor)[n%3] + n/3*octave}
	}
	return nil
}
