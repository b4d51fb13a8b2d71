package synth

import "math"

// bus is a block of the mix: both channels, and what is sent to the room.
type bus struct{ left, right, room block }

// roomTime is the seconds in which the room's echo loses 60 dB.
const roomTime = 1.5

const (
	diffuserSize = 1 << 10
	lineSize     = 1 << 12
)

// room is a reverberator: four all-pass filters that smear the sound, and four delay lines that feed each other.
type room struct {
	diffusers [4][diffuserSize]float32
	lines     [4][lineSize]float32
	damped    [4]float32
	rumble    float32
	at        uint
}

// lengths returns the lines' delays in whole frames, and the fractions. They sway slowly, or some
// pitches would ring in the room and others vanish.
func (r *room) lengths() (frames [4]uint, fractions [4]float32) {
	const sway = 11
	hertz := [...]float64{.53, .71, .37, .89}
	for j, length := range [...]float64{1373, 1867, 2311, 2801} {
		length += sway * math.Sin(2*math.Pi*hertz[j]*float64(r.at)/Rate)
		frames[j] = uint(length)
		fractions[j] = float32(length - float64(frames[j]))
	}
	return frames, fractions
}

func (r *room) add(b *bus) {
	const (
		smear, damping, rumbleCut = .62, .7, .035
		// keep is the gain of one pass, with the half that the mixing of four lines calls for.
		keep = .74 / 2
		// floor keeps a dying echo out of the denormal numbers, which are slow.
		floor = 1e-12
	)
	diffusers := [...]uint{113, 241, 379, 593}
	lines, between := r.lengths()
	for i, sent := range &b.room {
		r.at++
		r.rumble += rumbleCut * (float32(sent) + floor - r.rumble)
		x := float32(sent) - r.rumble + floor
		for j, delay := range &diffusers {
			old := r.diffusers[j][(r.at-delay)%diffuserSize]
			x += smear * old
			r.diffusers[j][r.at%diffuserSize] = x
			x = old - smear*x
		}
		d := &r.damped
		for j, delay := range &lines {
			near, far := r.lines[j][(r.at-delay)%lineSize], r.lines[j][(r.at-delay-1)%lineSize]
			d[j] += damping * (near + between[j]*(far-near) - d[j])
		}
		at := r.at % lineSize
		r.lines[0][at] = x + keep*(d[0]+d[1]+d[2]+d[3])
		r.lines[1][at] = keep*(d[0]-d[1]+d[2]-d[3]) - x
		r.lines[2][at] = x + keep*(d[0]+d[1]-d[2]-d[3])
		r.lines[3][at] = x + keep*(d[0]-d[1]-d[2]+d[3])
		b.left[i] += float64(d[0]+d[3]) / 2
		b.right[i] += float64(d[1]+d[2]) / 2
	}
}
