package models

import (
	"math"

	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Gait is how a four-legged animal stands or moves. The zero value stands still.
type Gait struct {
	// Phase is the share of the way through a cycle of the legs and tail.
	Phase float64
	// Stride is 0 for standing, 1 for a walk and about 1.6 for a run.
	Stride float64
	// Stoop lowers the neck: 1 reaches the grass, and below 0 throws the head up.
	Stoop float64
	// Look turns the head, in degrees.
	Look float64
	Mood Mood
}

func (g Gait) bob() float64 { return g.Stride * .7 * pix.Wave(2*g.Phase) }

// legs returns four legs under hips that are reach from the middle and height above the ground.
func (g Gait) legs(reach, height, thickness float64, coat sdf.Paint, foot pix.Colour) sdf.Model {
	return sdf.Pair(func(end float64) sdf.Model {
		return sdf.Pair(func(side float64) sdf.Model {
			hip := sdf.V(end*reach, side*thickness*1.6, height+g.bob())
			step := footfall(g.Phase+side*.25+end*.19, height*.3, height*.22).Mul(g.Stride)
			ankle := sdf.V(hip.X, hip.Y, thickness).Add(step)
			knee := hip.Lerp(ankle, .55).Add(sdf.V(step.Z*end, 0, 0))
			return sdf.Group(
				sdf.Blend(0, sdf.Limb(hip, knee, thickness*1.5, thickness*.9), sdf.Limb(knee, ankle, thickness*.9, thickness)).Painted(coat),
				sdf.Cone(thickness*1.25, thickness*1.05, thickness).In(foot).To(ankle).Move(.2, 0, -thickness))
		})
	})
}

// Horse describes a horse. It has no blanket when that colour is zero.
type Horse struct{ Coat, Mane, Blanket pix.Colour }

// LazyHorse returns the hunter's horse.
func LazyHorse() Horse { return Horse{Coat: 0xcd8748, Mane: 0x6a3c30, Blanket: Red} }

// Model returns the horse facing +X.
func (h Horse) Model(g Gait) sdf.Model {
	socks := func(p sdf.Vec) pix.Colour {
		if p.Z < 6 {
			return Cream
		}
		return h.Coat
	}
	poll := sdf.V(9, 0, 20).Add(sdf.Polar(0, 62-88*g.Stoop).Mul(14))
	swish := 3 * pix.Wave(g.Phase)
	body := sdf.Group(
		sdf.Blend(3,
			sdf.Egg(12, 8.2, 8).At(-1, 0, 17.5), sdf.Ball(6.8).At(-7.5, 0, 19),
			sdf.Limb(sdf.V(7, 0, 19), poll, 6.4, 4.4)).In(h.Coat),
		sdf.Repeat(5, func(i int) sdf.Model {
			at := sdf.V(4, 0, 25).Lerp(poll.Add(sdf.Polar(0, 145-88*g.Stoop).Mul(4)), float64(i)/4)
			return sdf.Egg(2.8, 3, 3).In(h.Mane).To(at)
		}),
		sdf.Curve(sdf.V(-13.5, 0, 22), sdf.V(-20, swish/2, 23), sdf.V(-18.5, swish, 11), 1.6, 3).Painted(Grained(h.Mane)),
		h.blanket(),
		h.Head(g.Mood).Pitch(16+36*g.Stoop+2*g.bob()).Turn(g.Look).To(poll),
	)
	return sdf.Group(body.Move(0, 0, g.bob()), g.legs(7.5, 15, 2.3, socks, 0x5a3c3c))
}

func (h Horse) blanket() sdf.Model {
	if h.Blanket == 0 {
		return nil
	}
	const middle, half, hem = -2.5, 6, 15
	return sdf.Egg(17, 9.2, 9.4).At(middle, 0, 17.8).Within(sdf.Box(2*half, 30, 20).At(middle, 0, hem)).
		Painted(func(p sdf.Vec) pix.Colour {
			if p.Z < hem+1.8 || math.Abs(p.X-middle) > half-1.1 {
				return Straw
			}
			return h.Blanket
		})
}

// Head returns the head alone, with the top of the neck at the origin and the nose along +X.
func (h Horse) Head(mood Mood) sdf.Model {
	const muzzle, nostril pix.Colour = 0xf7dfc0, 0x9a5c50
	smile := [...]float64{Calm: .02, Happy: .09, Cross: -.09, Asleep: .02, Startled: -.09}[mood]
	var marks []sdf.Mark
	for _, side := range []float64{-1, 1} {
		marks = append(marks,
			mood.sleepyEye().mark(sdf.V(5.8, side*4, 3.2), h.Coat.Shade(-1), side < 0),
			feature{"", "h", "h h", "hh hh .h"}.mark(sdf.V(14.4, side*2.2, .6), nostril, side < 0))
	}
	skull := sdf.Blend(3, sdf.Egg(6.4, 6, 6.2).At(2, 0, .6), sdf.Egg(5.4, 4.8, 4.5).At(10.2, 0, -1.2))
	return sdf.Group(
		skull.Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.X > 10.4 && math.Abs(p.Z+2.6-smile*p.Y*p.Y) < .32:
				return nostril
			case p.X > 9.6:
				return muzzle
			case p.Z > 0 && p.X > 3 && math.Abs(p.Y) < 1.3:
				return Cream
			}
			return h.Coat
		}).Marked(marks...),
		sdf.Curve(sdf.V(-1, 0, 6), sdf.V(3, 0, 9), sdf.V(5.6, 1, 6), 2.6, 1.2).In(h.Mane),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Egg(1.6, 2, 3.8).At(0, 0, 2.6).In(h.Coat).Roll(side*24).Pitch(-14).Move(-.6, side*3.4, 5)
		}))
}

// Wolf returns a wolf facing +X.
func Wolf(g Gait) sdf.Model {
	const fur, pale pix.Colour = 0x7f86a6, 0xe6e2e6
	paleBelow := func(z float64) sdf.Paint {
		return func(p sdf.Vec) pix.Colour {
			if p.Z < z {
				return pale
			}
			return fur
		}
	}
	eye := feature{"h", "kk. .hk", "kk.. khkk .hkh", "kkk... khhkkk .hhkhh"}
	if g.Mood == Asleep || g.Mood == Startled {
		eye = g.Mood.eye()
	}
	head := sdf.Group(
		sdf.Blend(2, sdf.Egg(5.4, 5.8, 5), sdf.Limb(sdf.V(3, 0, -1.2), sdf.V(9.5, 0, -1.8), 3, 1.9),
			sdf.Limb(sdf.V(0, -7, -2.5), sdf.V(0, 7, -2.5), 1, 1)).Painted(paleBelow(-1.3)).
			Marked(eye.mark(sdf.V(4.3, -3, 1.8), Gold, true), eye.mark(sdf.V(4.3, 3, 1.8), Gold, false)),
		sdf.Ball(1.4).At(11, 0, -.8).In(pix.Ink),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Cone(2.6, .3, 6).In(fur.Shade(-1)).Roll(side*14).Move(-.8, side*3, 3.4)
		}))
	tip := sdf.V(-20, 3*pix.Wave(g.Phase), 15)
	body := sdf.Group(
		sdf.Limb(sdf.V(-7, 0, 13), sdf.V(4, 0, 13.5), 4.2, 5.4).In(fur),
		sdf.Egg(5.4, 6.4, 6.8).At(6, 0, 14.5).Rough(2.5, .8).Painted(paleBelow(13)),
		sdf.Curve(sdf.V(-10, 0, 15), sdf.V(-14, 0, 11), tip, 1.6, 3).In(fur.Shade(-1)),
		sdf.Limb(tip, tip.Add(sdf.V(-3.5, 0, 2.5)), 2.7, .7).In(pale),
		head.Pitch(30*g.Stoop-4).Turn(g.Look).Move(11, 0, 20-9*g.Stoop))
	return sdf.Group(body.Move(0, 0, g.bob()), g.legs(6, 11, 1.7, paleBelow(4), pale))
}
