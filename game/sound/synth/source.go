package synth

import "math"

// block is a Block of one channel.
type block [Block]float64

// highest is the frequency above which no partial and no band of noise is made.
const highest = 9000

// scattered returns the phase of the nth partial. Partials that began together would make a high peak.
func scattered(n int) float64 { return float64(n * n) }

// ringing is the partials of a struck or plucked note, each a two-pole resonator.
type ringing struct {
	modes [16]mode
	count int
}

type mode struct{ a, b, now, before float64 }

func (r *ringing) strike(partials []partial, hertz, force float64) {
	const middleC, mellowAbove = 261.6, 3500
	*r = ringing{}
	for _, p := range partials {
		f := hertz * p.ratio
		if f > highest {
			continue
		}
		turn, keep := 2*math.Pi*f/Rate, fading(1./Rate, p.life*math.Sqrt(middleC/hertz))
		level := p.level * math.Pow(p.ratio, (force-1)*.6) / math.Hypot(1, f/mellowAbove)
		phase := scattered(r.count)
		r.modes[r.count] = mode{a: 2 * keep * math.Cos(turn), b: keep * keep, now: level * math.Sin(phase+turn), before: level * math.Sin(phase)}
		r.count++
	}
}

func (r *ringing) add(out *block) {
	// Four at a time, as each waits on its own last result.
	for i := 0; i < r.count; i += 4 {
		m := (*[4]mode)(r.modes[i:])
		w, x, y, z := m[0].now, m[1].now, m[2].now, m[3].now
		w1, x1, y1, z1 := m[0].before, m[1].before, m[2].before, m[3].before
		for j := range out {
			w, w1 = m[0].a*w-m[0].b*w1, w
			x, x1 = m[1].a*x-m[1].b*x1, x
			y, y1 = m[2].a*y-m[2].b*y1, y
			z, z1 = m[3].a*z-m[3].b*z1, z
			out[j] += w + x + (y + z)
		}
		m[0].now, m[1].now, m[2].now, m[3].now = w, x, y, z
		m[0].before, m[1].before, m[2].before, m[3].before = w1, x1, y1, z1
	}
	// The last of the living takes the place of one that has died away.
	const dead = 1e-5
	for i := r.count - 1; i >= 0; i-- {
		if m := &r.modes[i]; math.Abs(m.now)+math.Abs(m.before) < dead {
			r.count--
			*m = r.modes[r.count]
			r.modes[r.count] = mode{}
		}
	}
}

const tableBits = 9

// waveTable is one cycle, and its first sample again.
type waveTable [1<<tableBits + 1]float64

func newWaveTable(harmonics []float64) *waveTable {
	var t waveTable
	for n, level := range harmonics {
		for i := range t {
			t[i] += level * math.Sin(2*math.Pi*float64((n+1)*i)/(1<<tableBits)+scattered(n))
		}
	}
	return &t
}

func (t *waveTable) at(phase uint32) float64 {
	const shift = 32 - tableBits
	i := phase >> shift
	return t[i] + (t[i+1]-t[i])*float64(phase&(1<<shift-1))*(1./(1<<shift))
}

// wave is a held tone behind a low-pass filter, which opens as the note grows louder.
type wave struct {
	phase, second uint32
	low           float64
}

func (w *wave) add(out *block, in *Instrument, hertz, brightness float64) {
	const perSemitone, mellowAbove, secondShare = .0578, 4500, .45
	step := min(hertz, highest) / Rate * (1 << 32)
	// The weaker wave lies further off, so that the two are in tune together and never cancel.
	up, down := uint32(step*(1+in.chorus*perSemitone*secondShare*secondShare)), uint32(step*(1-in.chorus*perSemitone))
	turn := 2 * math.Pi * min(hertz*(1+3.5*brightness), mellowAbove) / Rate
	open := turn / (1 + turn/2)
	table, phase, second, low := in.table, w.phase, w.second, w.low
	for i := range out {
		phase += up
		x := table.at(phase)
		if in.chorus != 0 {
			second += down
			x += secondShare * table.at(second)
		}
		low += open * (x - low)
		out[i] += low
	}
	w.phase, w.second, w.low = phase, second, low
}

// band is white noise through a state-variable band-pass filter, with its hiss rolled off.
type band struct {
	random      uint32
	low, s1, s2 float64
}

func (b *band) add(out *block, hertz, sharpness, level float64) {
	hertz = min(hertz, highest)
	g := math.Tan(math.Pi * hertz / Rate)
	a := 1 / (1 + g*(g+1/sharpness))
	open := 2 * g / (1 + 2*g)
	// A band is as loud as any other, whatever its place and width.
	level *= math.Sqrt(Rate/(hertz*sharpness)) / (1 << 31)
	random, low, s1, s2 := b.random, b.low, b.s1, b.s2
	for i := range out {
		random = random*1664525 + 1013904223
		low += open * (float64(int32(random)) - low)
		pass := a * (s1 + g*(low-s2))
		s1, s2 = 2*pass-s1, s2+2*g*pass
		out[i] += pass * level
	}
	b.random, b.low, b.s1, b.s2 = random, low, s1, s2
}
