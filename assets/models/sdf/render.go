package sdf

import (
	"image"
	"math"

	"homeward/assets/models/pix"
	"homeward/world/grid"
)

// ShadowOpacity is how much of pix.Dusk a ground shadow lays over what is under it.
const ShadowOpacity = .27

// sample is what one pixel sees.
type sample struct {
	part  *part
	depth float64
	paint pix.Colour
	light int // steps along the paint's ramp
}

// shot is one render in progress. Its model is already zoomed, so units are pixels.
type shot struct {
	Camera
	model   Model
	screen  matrix
	frame   image.Rectangle
	samples []sample
}

// Render draws a model as an outlined sprite with its ground shadow and its night glow.
func (c Camera) Render(m Model) pix.Sprite {
	s := shot{Camera: c, model: m.Scale(c.Zoom), screen: c.axes()}
	s.Zoom = 1
	s.frame = s.extent(func(b sphere) sphere { return b })
	s.trace()
	body := pix.Draw(s.frame, s.colour)
	s.mark(body)
	sprite := pix.Sprite{Body: body.Trim(), Glow: s.glow()}
	if !c.Bare {
		sprite.Body = sprite.Body.Outlined()
	}
	if !c.Floating {
		sprite.Shadow = s.shadow()
	}
	return sprite
}

// extent returns the screen rectangle that holds every part's bounding sphere, as moved by place.
func (s *shot) extent(place func(sphere) sphere) image.Rectangle {
	var r image.Rectangle
	for i := range s.model {
		b := place(s.model[i].bound())
		at := s.Project(b.centre).Floor()
		r = r.Union(image.Rectangle{Min: at, Max: at}.Inset(-int(b.radius) - 2))
	}
	return r
}

// ray returns a point on a pixel's line of sight, and how far from there it meets the ground.
func (s *shot) ray(x, y int) (through Vec, ground float64) {
	through = s.screen.apply(Vec{float64(x) + .5, float64(y) + .5, 0})
	if s.Floating || s.Pitch == 0 {
		return through, math.Inf(1)
	}
	return through, -through.Z / s.screen.z.Z
}

func (s *shot) trace() {
	sight := newBeam(s.model, s.screen.z)
	sun := newBeam(s.model, s.level(-.52, .42, .74).Unit())
	s.samples = make([]sample, 0, s.frame.Dx()*s.frame.Dy())
	for at := range grid.Cells(s.frame) {
		through, ground := s.ray(at.X, at.Y)
		var seen sample
		if seen.part, seen.depth = sight.cast(through, math.Inf(-1), ground); seen.part != nil {
			point := through.Add(sight.direction.Mul(seen.depth))
			seen.paint = seen.part.paint(seen.part.local(point))
			seen.light = s.light(seen.part, point, sun)
		}
		s.samples = append(s.samples, seen)
	}
}

func (s *shot) at(x, y int) sample {
	if !image.Pt(x, y).In(s.frame) {
		return sample{}
	}
	return s.samples[(y-s.frame.Min.Y)*s.frame.Dx()+x-s.frame.Min.X]
}

// light returns the band, in steps along the ramp, that a point of a surface falls in.
func (s *shot) light(p *part, point Vec, sun beam) int {
	normal := p.normal(p.local(point))
	facing := normal.Dot(sun.direction)
	shaded := func(from float64) bool {
		blocker, _ := sun.cast(point.Add(normal.Mul(.6)), from, math.Inf(1))
		return blocker != nil
	}
	switch p.finish {
	case Unlit, Lit:
		return 0
	case Soft:
		return band(facing, -.42) - 1
	case Leafy:
		if shaded(5) {
			facing -= .42
		}
		return band(facing, -.5, -.02, .42, .76, .95) - 3
	case Shiny:
		if normal.Dot(sun.direction.Sub(s.screen.z).Unit()) > .965 {
			return 3
		}
	case Matte:
	}
	if facing > .2 && shaded(.5) {
		return -1
	}
	return band(facing, -.38, .2, .8) - 2
}

// band counts the thresholds that a value is above.
func band(value float64, thresholds ...float64) int {
	n := 0
	for n < len(thresholds) && value > thresholds[n] {
		n++
	}
	return n
}

// colour shades a pixel, and draws a line on it where a nearer part ends beside it.
func (s *shot) colour(x, y int) pix.Colour {
	here := s.at(x, y)
	if here.part == nil {
		return pix.Clear
	}
	line := 0
	for _, d := range [...]image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		near := s.at(x+d.X, y+d.Y)
		if near.part == nil || near.part == here.part {
			continue
		}
		switch gap := here.depth - near.depth; {
		case here.part.finish == Unlit || here.part.finish == Lit:
		case here.part.finish == Leafy && near.part.finish == Leafy:
			if gap > 6 {
				line = max(line, 1)
			}
		case gap > 4.5 && here.part.finish != Soft:
			line = 2
		case gap > 2.6:
			line = max(line, 1)
		}
	}
	if here.part.finish == Soft {
		return here.paint.Mix(0xd9705c, .3*float64(line-here.light))
	}
	return here.paint.Shade(max(here.light-line, -4))
}

// mark draws the marks that face the camera.
func (s *shot) mark(body pix.Picture) {
	for i := range s.model {
		p := &s.model[i]
		for _, mark := range p.marks {
			if p.normal(mark.At).Dot(s.screen.z) > -.12 {
				continue
			}
			centre := s.Project(p.world(mark.At)).Floor()
			art := mark.Draw(p.stretch).Move(centre.X, centre.Y)
			for at := range grid.Cells(art.Rect) {
				if art.Has(at.X, at.Y) && s.at(at.X, at.Y).part == p {
					body.Put(at.X, at.Y, art.Get(at.X, at.Y))
				}
			}
		}
	}
}

// glow returns the lit parts in lamplight, with a faint halo.
func (s *shot) glow() pix.Picture {
	const lamplight, halo pix.Colour = 0xffdf7a, 0xffa63c
	lit := func(x, y int) bool { p := s.at(x, y).part; return p != nil && p.finish == Lit }
	glow := pix.Draw(s.frame, func(x, y int) pix.Colour {
		switch {
		case !lit(x, y):
			return pix.Clear
		case !lit(x, y-1):
			return lamplight.Mix(halo, .6)
		}
		return lamplight
	}).Trim()
	if glow.Rect.Empty() {
		return glow
	}
	for _, opacity := range []float64{.34, .2, .11, .05} {
		glow = glow.Ringed(func(pix.Colour) pix.Colour { return halo.Alpha(opacity) })
	}
	return glow
}

// shadow is cast by a higher sun than the one that lights the model, so that it stays attached.
func (s *shot) shadow() pix.Picture {
	if s.Pitch == 0 {
		return pix.Picture{}
	}
	sun := newBeam(s.model, s.level(-.2, .04, 1).Unit())
	frame := s.extent(func(b sphere) sphere {
		return sphere{b.centre.Sub(sun.direction.Mul(b.centre.Z / sun.direction.Z)), b.radius / sun.direction.Z}
	})
	cast := pix.Draw(frame, func(x, y int) pix.Colour {
		through, ground := s.ray(x, y)
		if blocker, _ := sun.cast(through.Add(s.screen.z.Mul(ground)), 0, math.Inf(1)); blocker == nil {
			return pix.Clear
		}
		return pix.Dusk
	}).Trim()
	// It spreads a little, so that it shows past the outline of even a low thing.
	spread := pix.Stack(cast, cast.Move(1, 0), cast.Move(1, 1), cast.Move(2, 1), cast.Move(1, 2))
	return spread.Tint(func(c pix.Colour) pix.Colour { return c.Alpha(ShadowOpacity) })
}
