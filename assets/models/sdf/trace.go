package sdf

import (
	"cmp"
	"math"
	"slices"
)

// beam traces parallel rays through a model. Seen along them each part's bounding sphere is a
// disc, so a ray marches only the few parts whose discs it falls in.
type beam struct {
	direction Vec
	targets   []target // nearest first
}

type target struct {
	*part
	across Vec     // the bounding sphere's centre, less its share along the beam
	depth  float64 // that share
	radius float64
}

func (p *part) bound() sphere {
	return sphere{p.world(p.shape.bound.centre), p.shape.bound.radius*p.stretch + .1}
}

func (p *part) world(local Vec) Vec { return p.toWorld.apply(local).Add(p.origin) }

func (p *part) local(world Vec) Vec { return p.toLocal.apply(world.Sub(p.origin)) }

func newBeam(m Model, direction Vec) beam {
	b := beam{direction: direction}
	for i := range m {
		bound := m[i].bound()
		depth := bound.centre.Dot(direction)
		b.targets = append(b.targets, target{&m[i], bound.centre.Sub(direction.Mul(depth)), depth, bound.radius})
	}
	slices.SortStableFunc(b.targets, func(s, t target) int { return cmp.Compare(s.depth-s.radius, t.depth-t.radius) })
	return b
}

// cast returns the first part on the line through a point, between two distances from that point,
// and its distance. The part is nil if there is none.
func (b beam) cast(through Vec, from, to float64) (first *part, distance float64) {
	depth := through.Dot(b.direction)
	across := through.Sub(b.direction.Mul(depth))
	for i := range b.targets {
		t := &b.targets[i]
		middle := t.depth - depth
		if middle-t.radius > to {
			break
		}
		off := t.across.Sub(across)
		chord := t.radius*t.radius - off.Dot(off)
		if chord < 0 {
			continue
		}
		half := math.Sqrt(chord)
		if at, ok := t.march(through, b.direction, max(from, middle-half), min(to, middle+half)); ok {
			first, to = t.part, at
		}
	}
	return first, to
}

// march steps along a ray in the part's own space, where distances hold however it was stretched.
func (p *part) march(through, direction Vec, from, to float64) (float64, bool) {
	const touch = .02
	start, step := p.local(through), p.toLocal.apply(direction)
	pace := 1 / step.Len()
	for t := from; t < to; {
		d := p.shape.distance(start.Add(step.Mul(t))) * pace
		if d < touch {
			return t, true
		}
		t += d
	}
	return 0, false
}

// normal returns the world direction that the surface is lit from at a point of the part's own space.
func (p *part) normal(at Vec) Vec {
	const reach = .05
	var slope Vec
	for _, d := range [...]Vec{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}} {
		slope = slope.Add(d.Mul(p.shape.distance(at.Add(d.Mul(reach)))))
	}
	toWorld := p.toLocal.transposed()
	return toWorld.apply(slope).Unit().Add(toWorld.apply(p.lean)).Unit()
}
