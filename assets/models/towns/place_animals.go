package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Animal returns a creature facing +X, at a phase of its cycle. Its stride is 0 at rest and 1 at a walk.
type Animal func(phase, stride float64) sdf.Model

// nibble returns how far, in 0..1, a resting animal has lowered its head.
func nibble(phase, stride float64) float64 { return (1 - stride) * pix.Pick(phase, 0, 0, .6, 1) }

// beadyEyes returns a pair of eyes for a head around the origin.
func beadyEyes(c pix.Colour, x, y, z float64) sdf.Model {
	return sdf.Pair(func(side float64) sdf.Model { return sdf.Ball(.95).At(x, side*y, z).In(c).With(sdf.Unlit) })
}

// quadruped is a body on four legs. The body's origin is between the hips, and the head's at the neck.
type quadruped struct {
	body, head, tail      sdf.Model
	neck                  sdf.Vec
	reach, hips, leg, wag float64
	legs                  pix.Colour
}

func (q quadruped) pose(phase, stride float64) sdf.Model {
	return sdf.Group(
		sdf.Group(q.body, q.head.Pitch(30*nibble(phase, stride)).To(q.neck), q.tail.Turn(q.wag*pix.Wave(phase)).Move(-q.reach-2, 0, 2)).
			Move(0, 0, q.hips+.6*stride*pix.Wave(2*phase+.25)),
		sdf.Pair(func(end float64) sdf.Model {
			return sdf.Pair(func(side float64) sdf.Model {
				hip := sdf.V(end*q.reach, side*q.leg*2, q.hips)
				foot := sdf.V(hip.X+stride*end*side*(1+q.hips*.25)*pix.Wave(phase), hip.Y, q.leg*.7)
				return sdf.Limb(hip, foot, q.leg*1.3, q.leg).In(q.legs)
			})
		}))
}

// muzzled returns a head in c with a snout of a given length, and ears of a given height.
func muzzled(c, snout pix.Colour, long, ears float64) sdf.Model {
	return sdf.Group(sdf.Ball(4.2).In(c), sdf.Limb(sdf.V(2, 0, -1.2), sdf.V(long, 0, -1.6), 2.6, 1.7).In(snout),
		sdf.Ball(1).At(long+1.4, 0, -1).In(pix.Ink), beadyEyes(pix.Ink, 2.6, 2.7, 1.2),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Cone(1.4+ears/6, .4, ears).In(c).Roll(side*24).Move(-1, side*2.2, 2.4)
		}))
}

func ewe(wool pix.Colour) Animal {
	const face pix.Colour = 0x6c586a
	return quadruped{
		body: sdf.Egg(11, 8, 7.6).At(0, 0, 4).Rough(3, 1.2).In(wool).Facing(sdf.V(0, 0, .5)),
		head: sdf.Group(sdf.Egg(4.8, 3.8, 4).In(face), sdf.Egg(1.4, 7, 1.4).At(-1.5, 0, 1.6).In(face), sdf.Ball(3).At(-1.5, 0, 4).In(wool),
			beadyEyes(pix.White, 2.6, 2.5, 1.4)).Move(5, 0, 1),
		tail: sdf.Ball(2.4).At(-4, 0, 4).In(wool), neck: sdf.V(7, 0, 5), reach: 5.5, hips: 7, leg: 1.3, wag: 20, legs: face,
	}.pose
}

// hoofed returns a deer or a goat with horns on its head.
func hoofed(coat pix.Colour, hips float64, horns sdf.Model) Animal {
	spotted := func(p sdf.Vec) pix.Colour {
		if p.Z < -.5 || p.Z > 4 && p.Noise(1.6) > .72 {
			return models.Cream
		}
		return coat
	}
	return quadruped{
		body: sdf.Egg(10.5, 5, 5.4).At(0, 0, 2.5).Painted(spotted),
		head: sdf.Group(sdf.Limb(sdf.Vec{}, sdf.V(4, 0, 8), 3.2, 2.4).In(coat), sdf.Group(muzzled(coat, models.Cream, 5.4, 4), horns).Move(5, 0, 10)),
		tail: sdf.Egg(2, 1.6, 2.6).At(-2, 0, 4).In(pix.White), neck: sdf.V(7, 0, 3), reach: 6.5, hips: hips, leg: 1.2, wag: 25, legs: coat.Shade(-1),
	}.pose
}

func antlers() sdf.Model {
	return sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Curve(sdf.V(0, side*1.5, 3), sdf.V(-2, side*7, 7), sdf.V(-2, side*6, 14), 1, .7).In(sawn),
			rod(sdf.V(-1.5, side*5, 8), sdf.V(3, side*5, 12), .7, sawn))
	})
}

// prowler returns a fox or a cat.
func prowler(coat pix.Colour, snout, ears, brush float64) Animal {
	tip := sdf.V(-8, 0, 7)
	return quadruped{
		body: sdf.Egg(8, 3.8, 3.8).At(0, 0, 1.6).In(coat), head: muzzled(coat, pix.White, snout, ears).Move(2.5, 0, 3),
		tail: sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(-7, 0, 0), tip, 1.3, brush).In(coat), sdf.Ball(brush).In(pix.White).To(tip.Add(sdf.V(-.4, 0, 2)))),
		neck: sdf.V(5.5, 0, 3), reach: 4.6, hips: 5.5, leg: 1.1, wag: 28, legs: coat.Shade(-1),
	}.pose
}

func dromedary() Animal {
	const coat pix.Colour = 0xc98850
	return quadruped{
		body: sdf.Group(sdf.Egg(13, 7, 7).At(0, 0, 3).In(coat),
			sdf.Egg(8, 7.8, 10.5).At(-1, 0, 7).Painted(func(p sdf.Vec) pix.Colour { return alternate(p.Z/3.4, teal, models.Red) })),
		head: sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(10, 0, -1), sdf.V(9, 0, 14), 4.2, 2.6).In(coat), muzzled(coat, coat.Shade(1), 7, 2.6).Move(10, 0, 16)),
		tail: rod(sdf.V(-3, 0, 2), sdf.V(-5, 0, -6), 1, models.Bark), neck: sdf.V(9, 0, 3), reach: 8, hips: 17, leg: 1.7, wag: 25, legs: coat,
	}.pose
}

func salamander() Animal {
	skin := func(p sdf.Vec) pix.Colour { return pix.Pick(p.Noise(2.2), 0xf05838, 0xf05838, 0xf05838, flame, flame) }
	return quadruped{
		body: sdf.Egg(8, 3.6, 2.8).At(0, 0, 1).Painted(skin),
		head: sdf.Group(sdf.Egg(4.6, 4, 2.8).In(0xf05838), beadyEyes(pix.Ink, 1.4, 2.4, 2.2)).Move(3, 0, 1),
		tail: sdf.Group(sdf.Curve(sdf.V(0, 0, -1), sdf.V(-9, 0, -2), sdf.V(-10, 0, 4), 2.4, 1).Painted(skin), sdf.Cone(2.2, 0, 6).At(-10, 0, 4).In(flame).With(sdf.Lit)),
		neck: sdf.V(6, 0, 1), reach: 4.6, hips: 3, leg: 1.4, wag: 25, legs: lava,
	}.pose
}

// fowl is a bird that walks.
type fowl struct {
	body, wings, head, beak, feet pix.Colour
	legs, neck, bill              float64
}

func (f fowl) pose(phase, stride float64) sdf.Model {
	top := sdf.V(5, 0, 4+f.neck)
	body := sdf.Group(
		sdf.Blend(2, sdf.Egg(6, 4, 3.8).At(0, 0, 2.5), sdf.Curve(sdf.V(3, 0, 3), sdf.V(5+f.neck/4, 0, 4), top, 2.2, 1.5)).In(f.body).Facing(sdf.V(0, 0, .5)),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Limb(sdf.V(0, side*2.6, 3.4), sdf.V(-8, side, 4.4), 2.4, .9).In(f.wings)
		}),
		sdf.Group(sdf.Ball(2.9).In(f.head), beadyEyes(pix.Ink, 1.2, 2.1, .7), sdf.Limb(sdf.V(2, 0, -.4), sdf.V(2+f.bill, 0, -1), 1.2, .7).In(f.beak)).To(top))
	return sdf.Group(body.Pitch(36*nibble(phase, stride)).Roll(6*stride*pix.Wave(phase)).Move(0, 0, f.legs), sdf.Pair(func(side float64) sdf.Model {
		return rod(sdf.V(0, side*1.6, f.legs), sdf.V(side*stride*(1+f.legs/4)*pix.Wave(phase), side*1.6, .5), .7, f.feet).With(sdf.Unlit)
	}))
}

func hen(phase, stride float64) sdf.Model {
	const hips = 4
	peck, step := 44*nibble(phase, stride)+8*stride*math.Abs(pix.Wave(phase)), 2*stride*pix.Wave(phase)
	eye := func(side float64) sdf.Mark {
		return sdf.Mark{At: sdf.V(5, side*2.2, 9), Draw: func(float64) pix.Picture { return pix.Text(pix.Palette{'k': pix.Ink}, "k k") }}
	}
	body := sdf.Group(
		sdf.Blend(2, sdf.Egg(5.4, 4.4, 4.2).At(0, 0, 3), sdf.Ball(3.2).At(3.4, 0, 8.4), sdf.Limb(sdf.V(-3, 0, 4), sdf.V(-6.6, 0, 8.4), 2.4, 1.1)).
			In(pix.White).Facing(sdf.V(0, 0, .5)).Marked(eye(-1), eye(1)),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Egg(3.2, 1.2, 2.2).At(-.8, side*4, 3.4).In(0xf4dcb4) }),
		sdf.Egg(2.3, 1, 1.8).At(3.6, 0, 12).In(models.Red), sdf.Ball(1.1).At(6.2, 0, 6).In(models.Red),
		sdf.Limb(sdf.V(6, 0, 8.2), sdf.V(8.2, 0, 7.8), 1.2, .6).In(models.Gold).With(sdf.Unlit))
	return sdf.Group(body.Pitch(peck).Move(0, 0, hips), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Limb(sdf.V(0, side*1.7, hips), sdf.V(side*step, side*1.7, .4), .6, .8).In(models.Ripe).With(sdf.Unlit)
	}))
}

func crab(phase, stride float64) sdf.Model {
	const shell pix.Colour = 0xf0603c
	return sdf.Group(sdf.Egg(4.4, 6, 2.8).At(0, 0, 4).In(shell), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Ball(1.5).At(2.6, side*2, 8).In(pix.White), sdf.Ball(.8).At(3.6, side*2, 8.4).In(pix.Ink),
			sdf.Limb(sdf.V(2, side*5, 4), sdf.V(5, side*8, 7+2*pix.Wave(phase+side/4)), 1, 2.3).In(shell.Shade(1)),
			sdf.Repeat(3, func(i int) sdf.Model {
				x := 2.4 * float64(i-1)
				return rod(sdf.V(x, side*5, 3), sdf.V(x*1.5, side*(9+stride*pix.Wave(phase+float64(i)/2)), .5), .7, shell)
			}))
	}))
}

func waddler(phase, stride float64) sdf.Model {
	return sdf.Group(eastward(penguin()), sdf.Ring(3.6, 1.3).At(0, 0, 11.4).In(models.Red)).Roll((4 + 9*stride) * pix.Wave(phase))
}
