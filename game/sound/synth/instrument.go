package synth

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Instrument is a recipe for a voice: any mix of ringing partials, a held wave and a band of noise.
type Instrument struct {
	// level, in decibels, makes all instruments about equally loud in their usual range.
	level           float64
	shape           shape
	attack, release float64

	partials []partial

	// harmonics are the levels of a held wave's overtones, from the fundamental up.
	harmonics []float64
	table     *waveTable
	// chorus adds a second wave, and sets the two this many semitones either side of the pitch.
	chorus float64
	// vibrato is in semitones and wobble in hertz. A slow one comes in as the note goes on.
	vibrato, wobble float64
	// scoop is how many semitones off its pitch a note begins.
	scoop float64

	noise noise
}

// shape is how a note's loudness runs between its attack and its release.
type shape int

const (
	held     shape = iota
	dying          // away over the note's length
	swelling       // up and down again over the note's length
)

// partial is one decaying sine of something struck or plucked. life is the seconds in which it loses
// 60 dB at middle C; higher notes die sooner.
type partial struct{ ratio, level, life float64 }

// noise is breath, a pick or a brush: a band around a multiple of the pitch, which dies away if it has a life.
type noise struct{ level, ratio, sharpness, life float64 }

// plucked returns the partials of a string that is plucked at a share of its length. The higher the
// slope, the softer the finger.
func plucked(count int, place, slope, life float64) []partial {
	const stiffness, damping = 4e-5, .33
	partials := make([]partial, count)
	for i := range partials {
		n := float64(i + 1)
		level := math.Sin(n*math.Pi*place) / math.Sin(math.Pi*place) / math.Pow(n, slope)
		partials[i] = partial{n * (1 + stiffness*(n*n-1)), level, life / (1 + damping*(n-1))}
	}
	return partials
}

func recipes() map[string]Instrument {
	pick, mallet := noise{.10, 5, 1, .04}, noise{.12, 2.5, 1, .03}
	return map[string]Instrument{
		"guitar": {level: 3, attack: .003, release: .25, partials: plucked(16, .17, 1.6, 3.2), noise: pick},
		"harp":   {level: 3, attack: .004, release: .9, partials: plucked(12, .28, 1.6, 3.6)},
		"banjo":  {level: 4.5, attack: .002, release: .2, partials: plucked(16, .13, 1.35, 1.5), noise: pick},
		"oud":    {level: 4.5, attack: .002, release: .25, partials: append(plucked(11, .16, 1.45, 1.9), partial{2.006, .4, 1.2}), noise: pick},
		"zither": {level: 3.5, attack: .003, release: 1.1, partials: plucked(12, .23, 1.3, 3.4), noise: pick},
		"pizz":   {level: 6, attack: .005, release: .15, partials: plucked(8, .27, 1.4, .7)},
		"bass":   {level: 5, attack: .008, release: .16, partials: plucked(8, .2, 1.45, 1.8)},
		"piano":  {level: 1, attack: .005, release: .5, partials: append(plucked(10, .125, 2.3, 5), partial{1.0012, .3, 6}, partial{1.998, .15, 4}), noise: noise{.05, 1.5, 1, .05}},

		"marimba":  {level: 7, attack: .002, release: .5, partials: []partial{{1, 1, 1.5}, {4, .25, .4}, {9.9, .05, .12}}, noise: mallet},
		"vibes":    {level: 3.5, attack: .003, release: .7, partials: []partial{{1, 1, 5}, {2, .05, 2}, {4, .2, 1.3}, {10, .025, .3}}},
		"kalimba":  {level: 6, attack: .002, release: .8, partials: []partial{{1, 1, 2}, {2, .1, .8}, {3, .05, .5}, {5.9, .14, .15}}, noise: mallet},
		"musicbox": {level: 3.5, attack: .002, release: 1.4, partials: []partial{{1, 1, 4.5}, {2, .16, 2.4}, {3, .06, 1.2}, {5.4, .07, .3}}},
		"bell":     {level: 3.5, attack: .002, release: 1.6, partials: []partial{{1, 1, 4}, {2, .4, 2.8}, {3.01, .2, 1.6}, {4.17, .1, .9}}},
		"anvil":    {level: 5, attack: .001, release: .5, partials: []partial{{1, 1, 1.1}, {1.51, .4, .7}, {2.76, .45, .6}, {4.1, .2, .3}}, noise: mallet},
		"wood":     {level: 8, attack: .001, release: .2, partials: []partial{{1, 1, .16}, {1.58, .35, .1}, {2.57, .25, .07}}, noise: noise{.35, 2, 1, .025}},
		"drum":     {level: 9, attack: .003, release: .6, partials: []partial{{1, 1, .3}, {1.59, .5, .17}, {2.14, .35, .12}, {2.92, .2, .08}}, noise: noise{.16, 4, .8, .07}},

		"flute":     {level: 0.5, attack: .05, release: .22, harmonics: []float64{1, .36, .16, .05, .02}, vibrato: .12, wobble: 5.1, scoop: -.15, noise: noise{.035, 2, 2.5, 0}},
		"ocarina":   {level: 1, attack: .03, release: .18, harmonics: []float64{1, .07, .06}, vibrato: .16, wobble: 5.6, scoop: -.5, noise: noise{.025, 1, 4, 0}},
		"bamboo":    {level: 0.5, attack: .08, release: .3, harmonics: []float64{1, .2, .25, .04, .05}, vibrato: .24, wobble: 4.4, scoop: -.9, noise: noise{.08, 2, 2, 0}},
		"clarinet":  {level: -0.5, attack: .04, release: .18, harmonics: []float64{1, .05, .55, .08, .3, .05, .12}, vibrato: .04, wobble: 4.8, noise: noise{.012, 3, 2, 0}},
		"horn":      {level: -1.5, attack: .07, release: .3, harmonics: []float64{1, .75, .45, .26, .13, .06, .03}, vibrato: .04, wobble: 4.6, scoop: -.25},
		"accordion": {level: -2.5, attack: .035, release: .13, harmonics: []float64{1, .6, .6, .3, .3, .16, .14, .08}, chorus: .05},
		"strings":   {level: 0.5, attack: .3, release: .9, harmonics: []float64{1, .55, .36, .24, .17, .11, .08, .05}, chorus: .06, vibrato: .06, wobble: 5.3},
		"glow":      {level: 5, attack: .6, release: 1.6, harmonics: []float64{1, .25, .1, .04}, chorus: .045},

		"brush":  {level: 7, attack: .006, release: .1, shape: dying, noise: noise{1, 1, .8, 0}},
		"shaker": {level: 12, attack: .012, release: .1, noise: noise{1, 1, 1.6, .13}},
		"air":    {level: 1.5, attack: .005, release: .02, shape: swelling, noise: noise{1, 1, .7, 0}},
		"gust":   {level: -0.5, attack: .005, release: .02, shape: swelling, noise: noise{1, 1, 3.5, 0}},
		"drop":   {level: 5, attack: .003, release: .03, shape: dying, harmonics: []float64{1, .12, .03}},
		"chirp":  {level: 3.5, attack: .004, release: .02, shape: swelling, harmonics: []float64{1}},
		"throat": {level: -1, attack: .02, release: .04, shape: swelling, harmonics: []float64{1, .8, .7, .5, .3, .2, .1}, vibrato: 1.1, wobble: 11, noise: noise{.12, 3, 1.5, 0}},
		"rasp":   {level: -1.5, attack: .02, release: .04, shape: swelling, harmonics: []float64{.6, .8, 1, .9, .8, .7, .5, .4, .3, .2}, chorus: .6, vibrato: 2, wobble: 27, noise: noise{.25, 5, 1.2, 0}},
	}
}

// Orchestra holds the instruments, and readies each when it is first asked for.
type Orchestra struct {
	recipes map[string]Instrument
	ready   map[string]*Instrument
}

// NewOrchestra returns all instruments.
func NewOrchestra() *Orchestra { return &Orchestra{recipes(), map[string]*Instrument{}} }

// Instrument returns one by its name.
func (o *Orchestra) Instrument(name string) (*Instrument, error) {
	if ready := o.ready[name]; ready != nil {
		return ready, nil
	}
	instrument, ok := o.recipes[name]
	if !ok {
		return nil, fmt.Errorf("unknown instrument %q: want one of %s", name, strings.Join(slices.Sorted(maps.Keys(o.recipes)), ", "))
	}
	if instrument.harmonics != nil {
		instrument.table = newWaveTable(instrument.harmonics)
	}
	o.ready[name] = &instrument
	return &instrument, nil
}
