// Package sound is what scenes say they want to hear. It makes no sound itself and needs no device:
// the shell hands each tick's Cue to a speaker, if there is one.
package sound

import "slices"

// Shot is one playing of an effect.
type Shot struct {
	Effect Effect
	// Pan runs from -1 on the left to 1 on the right.
	Pan float64
	// Pitch is in semitones from the effect's own.
	Pitch float64
	// Far runs from 0, at hand, to 1, out of earshot.
	Far float64
}

// Cue is all that was asked for in one tick.
type Cue struct {
	Music    Music
	Ambience Ambience
	Tension  float64
	Shots    []Shot
}

// Desk collects a tick's sounds. Its zero value is ready for use.
type Desk struct {
	next, last Cue
	fallback   Effect
	heard      map[Effect]int
}

// Play plays an effect. The empty one is silence.
func (d *Desk) Play(e Effect) { d.PlayShot(Shot{Effect: e}) }

// PlayShot plays an effect at a place or a pitch. An effect sounds once a tick, however often it is asked for.
func (d *Desk) PlayShot(s Shot) {
	if s.Effect != "" && s.Far < 1 && !slices.ContainsFunc(d.next.Shots, func(o Shot) bool { return o.Effect == s.Effect }) {
		d.next.Shots = append(d.next.Shots, s)
	}
}

// Fallback plays an effect of the interface, unless the tick brings one that says more: any that is
// played outright, or a weightier fallback. So a button that buys something rings, and does not also click.
func (d *Desk) Fallback(e Effect) {
	weights := [...]Effect{Focus, Click, Close, Open, Toast}
	if slices.Index(weights[:], e) > slices.Index(weights[:], d.fallback) {
		d.fallback = e
	}
}

// Music asks for a piece, for this tick. Say it in Interface, which also runs under dialogs.
// The last to speak wins, a change cross-fades, and a piece that nobody asks for fades out.
func (d *Desk) Music(m Music) { d.next.Music = m }

// Ambience is Music for the sounds of a place.
func (d *Desk) Ambience(a Ambience) { d.next.Ambience = a }

// Tension tightens the music, for this tick, from 0 to 1. It moves pieces that have tense parts.
func (d *Desk) Tension(t float64) { d.next.Tension = min(max(t, 0), 1) }

// EndTick makes what has been asked for the Last cue. The shell calls it.
func (d *Desk) EndTick() {
	if len(d.next.Shots) == 0 {
		d.Play(d.fallback)
	}
	if d.heard == nil {
		d.heard = map[Effect]int{}
	}
	for _, s := range d.next.Shots {
		d.heard[s.Effect]++
	}
	d.last, d.next, d.fallback = d.next, Cue{Shots: d.last.Shots[:0]}, ""
}

// Last returns the cue of the last whole tick. Its shots are good until the next one ends.
func (d *Desk) Last() Cue { return d.last }

// Heard returns how often an effect has been played.
func (d *Desk) Heard(e Effect) int { return d.heard[e] }
