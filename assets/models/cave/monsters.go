package cave

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// look is what a monster's eyes say.
type look int

const (
	awake look = iota
	angry
	asleep
	dazed
)

// eye returns a small monster's eye, to pin on its head.
func (l look) eye(at sdf.Vec) sdf.Mark {
	art := [...]string{awake: "www wwk wwk", angry: "kk. rrk rrr", asleep: "... kkk", dazed: "kwk wkw kwk"}[l]
	return sdf.Mark{At: at, Draw: func(float64) pix.Picture { return text(art) }}
}

// warned adds the sign that an attack is coming, at a height over the pivot. It is larger over a large monster, and never red, as the Embers are.
func warned(p pix.Picture, x, up int, phase float64) pix.Picture {
	art := "ww ww ww ww .. ww"
	if up > 2*tile {
		art = ".www. wwwww wwwww wwwww wwwww .www. .www. .www. ..w.. ..... .www. .www. .www."
	}
	sign := solid(text(art), pix.Pick(phase, gleam, blaze))
	return pix.Stack(p, sign.Ringed(func(pix.Colour) pix.Colour { return pix.Ink }).Move(x, -up))
}

// starred adds stars that circle at a height over the pivot.
func starred(p pix.Picture, x, up int, radius, phase float64) pix.Picture {
	for i := range 3 {
		at := sdf.Polar(120*(float64(i)+phase), 0).Mul(radius)
		star := text(".o. oyo .o.")
		if radius > 8 {
			star = text("..o.. ..y.. oywyo ..y.. ..o..")
		}
		p = pix.Stack(p, star.Move(x+int(at.X), int(at.Y/3)-up))
	}
	return p
}

func monsters() []pix.Clip {
	stunned := func(kind string, up int, m sdf.Model) pix.Clip {
		return flashing(kind+"/stunned", 4, func(phase float64) pix.Picture { return starred(figure(m), 0, up, 6, phase) })
	}
	loop := func(name string, frames int, pose func(phase float64) sdf.Model) pix.Clip {
		return flashing(name, frames, func(phase float64) pix.Picture { return figure(pose(phase)) })
	}
	warning := func(kind string, x, up int, m sdf.Model) pix.Clip {
		return flashing(kind+"/warning", 2, func(phase float64) pix.Picture { return warned(figure(m).Move(int(2*phase), 0), x, up, phase) })
	}
	roosting := func(eyes look, spread float64) sdf.Model { return bat(spread, eyes).Roll(180).Turn(50).Move(0, 0, 10) }
	return []pix.Clip{
		loop("beetle/moving", 4, func(phase float64) sdf.Model { return beetle(phase, awake) }),
		stunned("beetle", 16, beetle(0, dazed).Pitch(-14).Move(0, 0, 1)),
		loop("bat/asleep", 1, func(float64) sdf.Model { return roosting(asleep, -1.6) }),
		warning("bat", 0, -7, roosting(angry, -.4)),
		loop("bat/moving", 4, func(phase float64) sdf.Model {
			return bat(pix.Wave(phase+.25), angry).Turn(40).Move(0, 0, -pix.Wave(phase+.25))
		}),
		stunned("bat", 16, bat(-.6, dazed).Roll(20).Turn(40)),
		loop("toad/idle", 4, func(phase float64) sdf.Model { return toad(.5+.5*pix.Wave(phase), 0, awake) }),
		warning("toad", 2, 18, toad(1.4, 0, angry).Stretch(1.15, 1.1, .75)),
		loop("toad/leaping", 1, func(float64) sdf.Model { return toad(0, 1, angry).Pitch(-22).Move(0, 0, 2) }),
		stunned("toad", 16, toad(0, 0, dazed).Stretch(1.1, 1, .85)),
		loop("salamander/idle", 4, func(phase float64) sdf.Model { return salamander(phase, 0, 0, awake) }),
		warning("salamander", 4, 23, salamander(0, -32, 1, angry)),
		loop("salamander/attacking", 2, func(phase float64) sdf.Model { return salamander(phase, 6, -1, angry).Move(2-2*phase, 0, 0) }),
		stunned("salamander", 17, salamander(0, 22, 0, dazed)),
	}
}

func beetle(phase float64, eyes look) sdf.Model {
	const shell, hide pix.Colour = 0xe83c30, 0x6c5c94
	back := sdf.Egg(6.8, 5.4, 7.6).Slice(sdf.V(0, 0, -1), 0).Painted(func(p sdf.Vec) pix.Colour {
		return goods.Stripes(p.X/1.5+.5, shell, shell, shell, 0xffc070)
	}).With(sdf.Shiny)
	body := sdf.Group(back.Move(-2, 0, 3), sdf.Ball(3.6).In(hide).Marked(eyes.eye(sdf.V(1.4, 3.2, .6))).Move(5, 1, 5),
		sdf.Curve(sdf.V(7, 1, 6), sdf.V(10.5, 1, 7), sdf.V(9.5, 1, 11.5), 1.3, .6).In(models.Cream))
	return sdf.Group(body.Move(0, 0, .5*pix.Wave(2*phase+.25)), sdf.Repeat(3, func(i int) sdf.Model {
		x, step := float64(i)*4-5, phase+float64(i)/2
		return goods.Rod(sdf.V(x, 4, 3), sdf.V(x+1.6*pix.Wave(step), 5, 1+max(0, pix.Wave(step+.25))), .7, hide.Shade(2))
	}))
}

// bat has its wings from folded down, below -1, to straight up at 1.
func bat(flap float64, eyes look) sdf.Model {
	const fur, skin pix.Colour = 0xa078e0, 0xe078b8
	wing := goods.Cutout(1, 0, 2, 5, 5, 11, 1, 8, 0, 7, -3, 4, -1.5, 0, -3).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick((p.Z+3)/10, skin, fur.Shade(-1))
	}).With(sdf.Unlit)
	small := func(side float64) sdf.Mark {
		art := [...]string{awake: "w w", angry: "rr rr", asleep: "kk", dazed: "wk kw"}[eyes]
		return sdf.Mark{At: sdf.V(3.6, side*2, .6), Draw: func(float64) pix.Picture { return text(art) }}
	}
	fangs := sdf.Mark{At: sdf.V(3.6, 0, -2.2), Draw: func(float64) pix.Picture { return text("w.w") }}
	return sdf.Group(sdf.Ball(4.3).In(fur).Marked(small(-1), small(1), fangs), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Cone(1.8, .3, 4.4).In(fur).Roll(side*16).Move(0, side*2, 3),
			wing.Scale(min(1, 1.5+flap/2)).Pitch(-48*flap).Turn(side*90).Move(-1, side*3, 0))
	})).Move(0, 0, 5)
}

// toad swells its throat by puff, and trails its legs by leap.
func toad(puff, leap float64, eyes look) sdf.Model {
	const skin, belly pix.Colour = 0xb8d040, 0xfcecb0
	body := sdf.Egg(7, 5.6, 4.8).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.X > 2 && p.Z > -.5 && p.Z < .5:
			return skin.Edge()
		case p.X > 0 && p.Z < 0:
			return belly
		}
		return goods.Speckled(skin, 0x8858b8, 1.8)(p)
	})
	return sdf.Group(body.Pitch(-16).Move(0, 0, 5.6), sdf.Ball(2+puff).At(4.4, 1, 3.8).In(belly), sdf.Pair(func(side float64) sdf.Model {
		heel := sdf.V(-2-9*leap, side*5.4, 1-2*leap)
		return sdf.Group(sdf.Ball(2.5).In(skin).Marked(eyes.eye(sdf.V(1.2, 2, .2))).Move(2.8-side*.6, side*3, 10.6),
			sdf.Limb(sdf.V(-4, side*4.6, 3.6), heel, 2.8, 1.2).In(skin.Shade(-1)),
			goods.Rod(sdf.V(2, side*4.6, 4), sdf.V(3.6+4*leap, side*5, .8+leap), .9, skin.Shade(-1)))
	}))
}

// salamander nods by some degrees. Its throat is full of fire when heat is 1, and its jaw open at -1.
func salamander(phase, nod, heat float64, eyes look) sdf.Model {
	const skin pix.Colour = 0xffc030
	spotted := goods.Speckled(skin, 0x482850, 1.7)
	head := sdf.Group(sdf.Egg(5, 3.6, 2.9).Painted(goods.Banded(skin, models.Cream, -4, -1.2)).Marked(eyes.eye(sdf.V(.8, 3.2, .9))).Move(2.4, 0, 0),
		sdf.Repeat(2, func(i int) sdf.Model {
			return unlit(sdf.Cone(1.3, .3, 5), ember).Pitch(-25-35*float64(i)).Move(-.5, 1, 1)
		}))
	switch {
	case heat > 0:
		head = sdf.Group(head, unlit(sdf.Ball(3.4).At(2, 1, -3), ember), unlit(sdf.Ball(2).At(2.4, 3, -3), blaze))
	case heat < 0:
		head = sdf.Group(head.Pitch(-18), sdf.Egg(4, 3, 1.2).At(3, 0, 0).In(models.Straw).Pitch(28).Move(0, 0, -1.6), unlit(sdf.Ball(1.8).At(6, 1, -1.4), blaze))
	}
	tip := sdf.V(-11+1.5*pix.Wave(phase), 0, 9)
	return sdf.Group(head.Pitch(nod).Move(4, 0, 8-nod/14), sdf.Curve(sdf.V(4, 0, 7), sdf.V(1, 0, 3), sdf.V(-4, 0, 4), 2.8, 3).Painted(spotted),
		sdf.Curve(sdf.V(-5, 0, 4), sdf.V(-12, 0, 2), tip, 2.4, .9).Painted(spotted), unlit(sdf.Egg(1.4, 1.4, 2.4), ember).To(tip).Move(0, 0, 2),
		sdf.Pair(func(end float64) sdf.Model {
			return goods.Rod(sdf.V(end*4-1, 3, 4), sdf.V(end*4.6, 4.4, .9), 1.1, skin.Shade(-1))
		}))
}
