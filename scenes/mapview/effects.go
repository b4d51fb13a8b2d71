package mapview

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/grid"
)

// Particle is a short-lived speck or clip. Units are world pixels and ticks.
type Particle struct {
	At, Velocity grid.Vec
	Gravity      float64
	Life         int
	// Clip plays once over the particle's life. Without one it is a square of Size that shrinks away.
	Clip  gfx.Clip
	Size  float64
	Color gfx.Color
	// Aimed turns a clip that points right to point the way it flies.
	Aimed bool
	// Scale stretches or mirrors a clip, as in gfx.Style.
	Scale grid.Vec

	age int
}

type caption struct {
	text  string
	at    grid.Vec
	color gfx.Color
	age   int
	// plate sets words off from the map, where an outline alone would not do for Hangul's thin strokes.
	plate bool
}

// Effects is decoration: particles, and captions that rise from a spot. Play never depends on it.
// The zero value is ready to use.
type Effects struct {
	particles []Particle
	captions  []caption
	luck      rand.PCG
}

// Clear removes all that is on screen.
func (e *Effects) Clear() { e.particles, e.captions = e.particles[:0], e.captions[:0] }

// Hush removes the captions.
func (e *Effects) Hush() { e.captions = e.captions[:0] }

// Emit adds a particle.
func (e *Effects) Emit(p Particle) { e.particles = append(e.particles, p) }

// Burst adds copies of a particle that fly apart at up to a speed, on top of its own velocity.
func (e *Effects) Burst(p Particle, count int, speed float64) {
	for range count {
		sin, cos := math.Sincos(e.Random() * 2 * math.Pi)
		spark := p
		spark.Velocity = p.Velocity.Add(grid.V(cos, sin*.6).Mul(speed * gfx.Lerp(.3, 1, e.Random())))
		spark.Life = int(float64(p.Life) * gfx.Lerp(.7, 1.1, e.Random()))
		e.Emit(spark)
	}
}

// Random returns a number in 0..1 from the stream for decoration.
func (e *Effects) Random() float64 { return float64(e.luck.Uint64()>>11) / (1 << 53) }

// Say shows a few words over a spot of the world. They replace any that they would overlap.
func (e *Effects) Say(text string, at grid.Vec, color gfx.Color) {
	const crowd = 90
	e.captions = slices.DeleteFunc(e.captions, func(c caption) bool { return c.at.Sub(at).Len() < crowd })
	e.captions = append(e.captions, caption{text: text, at: at, color: color, plate: true})
}

// Count is Say for a figure, such as damage, that is short enough to stand beside others.
func (e *Effects) Count(text string, at grid.Vec, color gfx.Color) {
	e.captions = append(e.captions, caption{text: text, at: at, color: color})
}

// Saying returns the newest caption on screen, if any.
func (e *Effects) Saying() string {
	if len(e.captions) == 0 {
		return ""
	}
	return e.captions[len(e.captions)-1].text
}

func (c caption) life() int { return 50 + 2*len(c.text) }

// Update advances the effects by a tick.
func (e *Effects) Update() {
	for i := range e.particles {
		p := &e.particles[i]
		p.Velocity.Y += p.Gravity
		p.At = p.At.Add(p.Velocity)
		p.age++
	}
	for i := range e.captions {
		e.captions[i].age++
	}
	e.particles = slices.DeleteFunc(e.particles, func(p Particle) bool { return p.age >= p.Life })
	e.captions = slices.DeleteFunc(e.captions, func(c caption) bool { return c.age >= c.life() })
}

// Draw paints the particles on the world, and the captions on the overlay.
func (e *Effects) Draw(world, overlay *gfx.Canvas, camera *gfx.Camera) {
	for _, p := range e.particles {
		t := gfx.Progress(p.age, p.Life)
		if p.Clip != nil {
			style := gfx.Style{Tint: p.Color, Scale: p.Scale}
			if p.Aimed {
				style.Angle = p.Velocity.Angle()
			}
			world.Styled(p.Clip.During(0, t).Body, p.At, style)
			continue
		}
		side := int(math.Ceil(p.Size * (1 - t*t)))
		world.Fill(image.Rect(0, 0, side, side).Add(p.At.Round()), p.Color)
	}
	for _, c := range e.captions {
		rise := 12 * gfx.EaseOut(gfx.Progress(c.age, 24))
		at := camera.ToScreen(c.at).Sub(grid.V(0, rise)).Round()
		box := ui.Place(image.Rectangle{at, at}, ui.Bottom, overlay.Width(c.text, true), gfx.LineHeight)
		overlay.Tint = gfx.White.Fade(gfx.Progress(c.life()-c.age, 8))
		box = ui.Confine(box, overlay.Bounds().Inset(ui.Margin))
		if c.plate {
			overlay.Fill(box.Inset(-1), gfx.Night.Fade(.55))
			overlay.Fill(image.Rect(box.Min.X-3, box.Min.Y, box.Max.X+3, box.Max.Y), gfx.Night.Fade(.7))
		}
		overlay.Text(c.text, grid.VecOf(box.Min), gfx.Pen{Color: c.color, Outline: gfx.Night, Bold: true})
		overlay.Tint = 0
	}
}
