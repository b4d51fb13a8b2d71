package synth

import "math"

// Record returns an effect from its first sample to the end of its echo. The band must be silent, and is so again afterwards.
func (b *Band) Record(effect *Score) []float32 {
	const chunk, inaudible = 2 * 25 * Block, 2e-4
	b.Play(effect, Take{Gain: 1})
	samples := make([]float32, 0, int((effect.Length+roomTime)*2*Rate))
	for loud := true; loud; {
		samples = append(samples, make([]float32, chunk)...)
		last := samples[len(samples)-chunk:]
		b.Render(last)
		loud = b.Playing()
		for _, x := range last {
			loud = loud || x > inaudible
		}
	}
	b.room, b.echo = room{}, 0
	return samples
}

// Loop returns a piece played once through. What rings on after its end lies over its beginning,
// as it does in the game from the second time on, so the samples repeat without a seam.
func Loop(piece *Score, tension float64) []float32 {
	b := NewBand(1)
	b.Tension, b.tension = tension, tension
	b.Change(piece)
	blocks := math.Ceil(piece.Length / (1 + piece.Hurry*tension) / blockTime)
	samples := make([]float32, 2*Block*int(blocks))
	b.players[0].piece = false
	b.Render(samples)
	var tail [2 * Block]float32
	for at := 0; b.Playing() || b.echo > 0; at = (at + len(tail)) % len(samples) {
		b.Render(tail[:])
		for i, x := range tail {
			samples[at+i] += x
		}
	}
	return samples
}
