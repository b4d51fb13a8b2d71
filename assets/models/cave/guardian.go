package cave

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const soil pix.Colour = 0xc09070

// stature is the pixels to a unit of the guardian.
const stature = 1.4

// stance is how the guardian holds himself. The zero value stands at ease.
type stance struct {
	// lean and nod bow the body and the head, and arms swings the paws forward, in degrees.
	lean, nod, arms float64
	// stride is how far the near limbs are ahead of the far ones, in -1..1.
	stride float64
	// squash flattens him by a share, and jaw opens his mouth, in 0..1.
	squash, jaw float64
	// askew knocks the helmet back, in degrees.
	askew float64
	eyes  look
	// scarf is the hunter's, which he has for the Heartstone.
	scarf bool
}

func guardian() []pix.Clip {
	sunk := func(s stance, by float64) pix.Picture {
		return grounded(figure(mole(s).Move(0, 0, -by).Scale(stature)))
	}
	act := func(name string, frames int, pose func(wave float64) stance) pix.Clip {
		return flashing("guardian/"+name, frames, func(phase float64) pix.Picture { return sunk(pose(pix.Wave(phase+.25)), 0) })
	}
	beaten := func(w float64) stance {
		return stance{lean: -8, nod: 20, arms: 14, squash: .14 + .015*w, askew: 22, eyes: asleep}
	}
	return []pix.Clip{
		flashing("guardian/asleep", 4, func(phase float64) pix.Picture {
			z := text("wwww ..w. .w.. wwww").Move(34+int(8*phase), -44-int(12*phase))
			return pix.Stack(sunk(stance{lean: 34, nod: -28, arms: 62, squash: .16 + .03*pix.Wave(phase), askew: 6, eyes: asleep}, 2), z)
		}),
		act("roaring", 2, func(w float64) stance {
			return stance{lean: -12, nod: -14 + 3*w, arms: 72 + 8*w, squash: -.08, jaw: 1, eyes: angry}
		}),
		act("idle", 4, func(w float64) stance { return stance{lean: 6, arms: 42 + 4*w, squash: .025 * w} }),
		flashing("guardian/warning", 4, func(phase float64) pix.Picture {
			s := stance{lean: 30, nod: -16, arms: 55, stride: pix.Wave(phase), squash: .08, eyes: angry}
			return warned(pix.Stack(dust(int(4*phase)).Move(-26, 0), sunk(s, 0)), 18, 62, phase)
		}),
		act("attacking", 4, func(w float64) stance {
			return stance{lean: 42, nod: -30, arms: 62, stride: w, squash: .06 * w * w, jaw: .4, eyes: angry}
		}),
		flashing("guardian/stunned", 4, func(phase float64) pix.Picture {
			s := stance{lean: -20, nod: 14 + 5*pix.Wave(phase), arms: 8, squash: .1, jaw: .6, askew: 38, eyes: dazed}
			return starred(sunk(s, 2), 0, 62, 19, phase)
		}),
		flashing("guardian/crouching", 2, func(phase float64) pix.Picture {
			return warned(sunk(stance{lean: 12, nod: -22, arms: -25, squash: .26 + .06*phase, eyes: angry}, 0), 10, 56, phase)
		}),
		act("leaping", 1, func(float64) stance {
			return stance{nod: -6, arms: 70, stride: .5, squash: -.14, jaw: .5, eyes: angry}
		}),
		flashing("guardian/digging", 4, func(phase float64) pix.Picture {
			s := stance{lean: 55 + 60*phase, arms: 130, stride: pix.Wave(2*phase + .25), eyes: angry}
			return pix.Stack(sunk(s, 22*phase).Move(-int(17*phase), 0), mound(5+6*phase, phase), clods(phase))
		}),
		flashing("guardian/tunnelling", 4, func(phase float64) pix.Picture { return mound(10, phase) }),
		flashing("guardian/rumbling", 4, func(phase float64) pix.Picture {
			return warned(pix.Stack(mound(14, phase).Move(int(4*phase)%2*2-1, 0), clods(phase)), 0, 36, phase)
		}),
		flashing("guardian/erupting", 2, func(phase float64) pix.Picture {
			return pix.Stack(sunk(stance{lean: -14, nod: -34, arms: -20, squash: -.2, jaw: 1, eyes: angry}, 0), clods(phase))
		}),
		act("beaten", 4, beaten),
		act("snug", 4, func(w float64) stance {
			s := beaten(w)
			s.scarf, s.nod, s.askew = true, 4, 8
			return s
		}),
		pix.Flat("hud/guardian", 1, func(int) pix.Picture { return figure(moleHead(stance{}).Scale(.62).Turn(25)).Centred() }),
	}
}

const fur, paw pix.Colour = 0x6474b8, 0xf8a8a0

// mole returns Old Rumble, facing +X.
func mole(s stance) sdf.Model {
	const hips = 10
	body := sdf.Egg(16, 14, 16).Painted(func(p sdf.Vec) pix.Colour {
		if p.X > 7+2*p.Noise(2) {
			return 0xe0c0a8
		}
		return models.Mottled(fur, 2.5)(p)
	})
	plates := sdf.Repeat(7, func(i int) sdf.Model {
		slab := sdf.Cone(6, 1.6, 9).Rough(4, .6).Painted(models.Mottled(0xc8bcb0, 3))
		return slab.Move(0, 0, 13).Roll(float64(i%2) * 34).Pitch(-8 - 17*float64(i))
	})
	arms := sdf.Pair(func(side float64) sdf.Model {
		claws := sdf.Repeat(3, func(i int) sdf.Model {
			x := float64(i-1) * 3
			return sdf.Limb(sdf.V(x, 0, -13), sdf.V(x*1.5, 0, -20), 1.6, .5).In(pix.White)
		})
		return sdf.Group(sdf.Limb(sdf.Vec{}, sdf.V(0, 0, -8), 4.6, 3.8).In(fur), sdf.Egg(5.2, 2.6, 4).At(0, 0, -11.4).In(paw), claws).
			Pitch(-s.arms-side*s.stride*32).Move(2, side*14, 8)
	})
	upper := sdf.Group(sdf.Group(body, plates).Move(-3, 0, 6), arms, moleHead(s).Pitch(s.nod).Turn(14).Move(8, 0, 18), sdf.Limb(sdf.V(-17, 0, -2), sdf.V(-23, 0, 0), 2, 1).In(paw))
	if s.scarf {
		end := func(side float64) sdf.Model {
			return sdf.Limb(sdf.V(9, side*11, 11), sdf.V(14, side*11, -1), 2.6, 3).In(models.Red)
		}
		upper = sdf.Group(upper, sdf.Ring(12, 3.4).In(models.Red).Pitch(24).Move(4, 0, 13), sdf.Pair(end))
	}
	feet := sdf.Pair(func(side float64) sdf.Model {
		return sdf.Egg(6.4, 4, 2.8).At(side*s.stride*-6, side*9, 2.4+2*max(0, side*s.stride)).In(paw)
	})
	return sdf.Group(upper.Pitch(s.lean).Move(-s.lean/7, 0, hips), feet).Stretch(1+s.squash/2, 1, 1-s.squash)
}

func moleHead(s stance) sdf.Model {
	const small = "kkk wkk wkk"
	large := [...]string{
		awake: "kkkk.. wwkkkk wwwkkw wwwkkw .wwww.", angry: "kk..... rkkk... rrykkkk rryyrrk .rrrrr.",
		asleep: "k....k kk..kk .kkkk.", dazed: "ww..ww .wwww. ..ww.. .wwww. ww..ww",
	}[s.eyes]
	eye := func(side float64) sdf.Mark {
		return sdf.Mark{At: sdf.V(6.4, side*6, 1.4), Draw: func(scale float64) pix.Picture { return text(pix.Pick(scale/2.2, small, large)) }}
	}
	skull := sdf.Blend(3, sdf.Egg(9.6, 9.6, 8.6), sdf.Limb(sdf.V(5, 0, -1), sdf.V(14, 0, -1), 5, 2.6)).In(fur.Shade(1)).Marked(eye(-1), eye(1))
	jaw := sdf.Group(sdf.Egg(7, 5.4, 2.4).At(6, 0, -1.4).In(fur), unlit(sdf.Egg(5.6, 4.6, 1+2*s.jaw).At(5.4, 0, s.jaw), 0x902840))
	helmet := sdf.Group(
		sdf.Egg(9.8, 9.8, 8).Slice(sdf.V(0, 0, -1), 0).Cut(sdf.Ball(4).At(-4, 8.6, 7)).In(models.Gold).With(sdf.Shiny),
		sdf.Egg(12.4, 11, 1.2).At(1.4, 0, 0).In(models.Gold.Shade(-1)),
		sdf.Group(sdf.Cylinder(3.4, 3).In(models.Iron), unlit(sdf.Egg(2.7, 2.7, 2).At(0, 0, 3), blaze)).Pitch(84).Move(7.6, 0, 4.2))
	return sdf.Group(skull, goods.Bead(0xff7890, 3.2).Move(16, 0, 0), jaw.Pitch(34*s.jaw).Move(0, 0, -4.4),
		sdf.Pair(func(side float64) sdf.Model { return sdf.Box(1.6, 2, 4).At(12, side*1.4, -7).In(pix.White) }),
		helmet.Move(0, 0, 5.4).Pitch(-8-s.askew))
}

// mound is the earth over him while he tunnels.
func mound(height, phase float64) pix.Picture {
	return object(sdf.Repeat(9, func(i int) sdf.Model {
		x := float64(i-4) * 4.2
		top := height*(1-math.Abs(x)/22) + 1.4*pix.Wave(phase+float64(i)*.37)
		return sdf.Egg(5.4, 5, top).At(x, float64(i%2)*3, 0).Rough(3, .8).Painted(goods.Speckled(soil, models.Stone, 2.4))
	}).Scale(stature))
}

// clods are lumps of earth in the air.
func clods(phase float64) pix.Picture {
	p := pix.Blank(image.Rect(-30, -30, 30, 0))
	for i := range 8 {
		t := pix.Fract(phase + pix.Hash(i, 0, 1))
		p.Stamp(pix.Text(pix.Palette{'s': soil.Shade(i % 3)}, "ss ss").Outlined(), int(float64(2*i-7)*(1.4+2.4*t)), -6-int(80*t*(1-t)))
	}
	return p
}
