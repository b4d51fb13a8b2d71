package synth

import (
	"math"
	"math/rand/v2"
)

// Take is how an effect is played this once.
type Take struct {
	// Pitch is in semitones from the score's.
	Pitch, Pan, Gain float64
}

// player is a score that is being played.
type player struct {
	score *Score
	take  Take
	// at is the time in the score, and next its first note that is still to come.
	at   float64
	next int
	// wait is the seconds before it begins.
	wait float64
	// A piece loops until it is leaving, and fade runs between 0 and 1 as it comes and goes.
	piece, leaving bool
	fade           float64
	voices         int
}

func (p *player) loudness() float64 { return p.take.Gain * ease(p.fade) }

func (p *player) gone() bool { return p.leaving && p.fade == 0 }

// Band plays one piece at a time and any number of effects, in one room. It is not safe for concurrent use.
type Band struct {
	// Tension is what the piece moves towards, from 0 to 1.
	Tension float64

	players [24]player
	voices  [72]voice
	room    room
	random  *rand.Rand
	tension float64
	// echo counts down the seconds for which the room still sounds.
	echo float64
	// left holds the section in which each piece was left.
	left map[*Score]float64
}

// NewBand returns a silent band. The seed decides its small liberties with time and force.
func NewBand(seed uint64) *Band {
	return &Band{random: rand.New(rand.NewPCG(seed, 0)), left: map[*Score]float64{}}
}

// Play starts an effect, unless too many are sounding already.
func (b *Band) Play(effect *Score, take Take) { b.seat(player{score: effect, take: take, fade: 1}) }

func (b *Band) seat(p player) {
	for i := range b.players {
		if b.players[i].score == nil {
			b.players[i] = p
			return
		}
	}
}

// Change cross-fades to a piece, or to silence for nil. A piece that has been played before goes on
// from the start of the section in which it was left.
func (b *Band) Change(piece *Score) {
	// wait lets the old piece, which may be in another key, fade for a moment first.
	const wait = .6
	next := player{score: piece, take: Take{Gain: 1}, piece: true, fade: 1}
	returned := false
	for i := range b.players {
		p := &b.players[i]
		if !p.piece {
			continue
		}
		if p.leaving = p.score != piece; !p.leaving {
			returned = true
		}
		next.fade = 0
		for _, start := range p.score.Sections {
			if start <= p.at {
				b.left[p.score] = start
			}
		}
	}
	if piece == nil || returned {
		return
	}
	next.at = b.left[piece]
	for next.next < len(piece.Notes) && piece.Notes[next.next].At < next.at {
		next.next++
	}
	next.wait = wait * (1 - next.fade)
	b.seat(next)
}

// Playing reports whether anything but the room's echo is sounding or still to come.
func (b *Band) Playing() bool {
	for i := range b.players {
		if b.players[i].score != nil {
			return true
		}
	}
	return false
}

// Render fills out with the next frames, left and right in turn. It takes a whole number of blocks.
func (b *Band) Render(out []float32) {
	const tightenTime, relaxTime = .5, 1.5
	for ; len(out) > 0; out = out[2*Block:] {
		b.tension += min(max(b.Tension-b.tension, -blockTime/relaxTime), blockTime/tightenTime)
		for i := range b.players {
			if p := &b.players[i]; p.score != nil {
				b.advance(p)
			}
		}
		var mix bus
		for i := range b.voices {
			if v := &b.voices[i]; v.note != nil {
				v.add(&mix)
				if v.player.score.Room > 0 {
					b.echo = roomTime
				}
			}
		}
		if b.echo -= blockTime; b.echo > 0 {
			b.room.add(&mix)
		}
		for i := range Block {
			out[2*i], out[2*i+1] = float32(mix.left[i]), float32(mix.right[i])
		}
	}
}

// advance moves a player on by a block, and starts the notes that fall in it.
func (b *Band) advance(p *player) {
	const fadeInTime, fadeOutTime = .9, 1.5
	notes := p.score.Notes
	if p.voices == 0 && (p.gone() || !p.piece && p.next == len(notes)) {
		*p = player{}
		return
	}
	if p.leaving {
		p.fade = max(0, p.fade-blockTime/fadeOutTime)
	} else {
		p.fade = min(1, p.fade+blockTime/fadeInTime)
	}
	if p.wait > 0 {
		p.wait -= blockTime
		return
	}
	tempo := 1 + p.score.Hurry*b.tension
	for p.at += blockTime * tempo; p.next < len(notes) && notes[p.next].At < p.at; p.next++ {
		if !p.gone() {
			b.sound(p, &notes[p.next], tempo)
		}
	}
	if p.piece && p.at >= p.score.Length {
		p.at, p.next = p.at-p.score.Length, 0
	}
}

// sound gives a note a voice. With none free it is left out, as cutting another short would click.
func (b *Band) sound(p *player, n *Note, tempo float64) {
	const unevenness, lateness = .07, .011
	presence := n.Part.presence(b.tension)
	for i := 0; i < len(b.voices) && presence > 0; i++ {
		v := &b.voices[i]
		if v.note != nil {
			continue
		}
		force := n.Force * (1 + unevenness*(2*b.random.Float64()-1))
		*v = voice{note: n, player: p, length: n.Length / tempo, pitch: n.Pitch + p.take.Pitch, force: force}
		if len(p.score.Sections) > 0 {
			// The notes of a piece are a little late, each in its own way. An effect's never are.
			v.age = -math.Round(lateness/blockTime*b.random.Float64()) * blockTime
		}
		v.start(n.Part.Pan+p.take.Pan, b.random.Uint32())
		v.gain *= presence
		p.voices++
		return
	}
}
