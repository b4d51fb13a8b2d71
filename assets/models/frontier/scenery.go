package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func scenery(cam sdf.Camera) []pix.Clip {
	bare := cam
	bare.Bare = true
	return []pix.Clip{
		cam.Clip("oak", 1, 8, oak),
		cam.Clip("pine", 1, 4, func(seed int) sdf.Model { return pine(seed, false) }),
		cam.Clip("snow-pine", 1, 2, func(seed int) sdf.Model { return pine(seed, true).Scale(.8) }),
		cam.Clip("mountain", 1, 4, mountain),
		{Name: "hill", Facings: 1, Frames: 4, Draw: func(_, seed int) pix.Sprite {
			// Only its skyline is outlined.
			body := bare.Render(hill(seed)).Body
			return pix.Sprite{Body: pix.Stack(body.Crop(image.Rect(-40, -40, 40, 1)).Tint(func(pix.Colour) pix.Colour { return 0x487040 }).Move(0, -1), body)}
		}},
		cam.Clip("cactus", 1, 3, cactus),
		bare.Clip("reeds", 1, 3, reeds),
		cam.Clip("ruin", 1, 2, ruin),
		pix.Flat("flower", 6, models.Flower),
		pix.Flat("dry-tuft", 4, func(variant int) pix.Picture { return models.Tuft(0xc8c058, variant) }),
	}
}

func oak(seed int) sdf.Model {
	c := [...]pix.Colour{models.Leaf, 0x4a9a44, 0x68b040, models.Leaf, 0x4a9a44, 0x68b040, models.Leaf, 0x9cb838}[seed]
	heart := sdf.V(0, 0, 12+1.5*spread(0, seed))
	return sdf.Group(sdf.Cone(1.9, 1.3, heart.Z).In(models.Bark), sdf.Repeat(7, func(i int) sdf.Model {
		out := sdf.Polar(float64(i*60+seed*23), 12*spread(i, seed))
		if i == 6 {
			out = sdf.V(0, 0, 1.1)
		}
		return sdf.Ball(4.3+.6*spread(i+8, seed)).Rough(2.2, .7).In(c).Facing(out.Mul(.6)).To(heart.Add(out.Mul(4.2))).With(sdf.Leafy)
	}))
}

func pine(seed int, snowy bool) sdf.Model {
	rise := 6.6 + .7*spread(0, seed)
	return sdf.Group(sdf.Cylinder(1.4, 6).In(models.Bark), sdf.Repeat(3, func(tier int) sdf.Model {
		return sdf.Cone(8.2-1.9*float64(tier), .2, 9.5).Rough(2, .45).Painted(func(p sdf.Vec) pix.Colour {
			if snowy && p.Z+3*p.Noise(2) > 3 {
				return snow
			}
			if p.Z > 3.6 && tier < 2 {
				return models.Needle.Shade(-2)
			}
			return models.Needle.Shade(tier / 2)
		}).Turn(float64(seed*40+tier*70)).Move(0, 0, 3.5+rise*float64(tier))
	}))
}

// peak is a pyramid of uneven faces, so that it has ridges with a lit and a shaded side.
func peak(radius, height float64, seed int) sdf.Model {
	const faces = 7
	rock := sdf.Cylinder(radius*1.2, height*1.1)
	for i := range faces {
		slope := math.Atan2(radius*(.9+.14*spread(i, seed)), height)
		normal := sdf.Polar(360*(float64(i)+.3*spread(i+9, seed))/faces+float64(seed*17), slope*180/math.Pi)
		rock = rock.Slice(normal, normal.Z*height)
	}
	return rock.Rough(6, 1.3).Painted(func(p sdf.Vec) pix.Colour {
		switch z := p.Z + 9*(sdf.V(p.X, p.Y, p.Z/3).Noise(3)-.5); {
		case z > 23:
			return snow
		case z < 2:
			return 0x8c9c68
		}
		return models.Mottled(0xa49cac, 3)(p)
	})
}

func mountain(seed int) sdf.Model {
	side := float64(seed%2*2 - 1)
	return sdf.Group(
		peak(20, 41+5*spread(0, seed), seed).Move(2*side, -2, 0),
		peak(13, 26+3*spread(1, seed), seed+5).Move(-13*side, 3, 0),
		peak(10, 16, seed+9).Move(13*side, 9, 0))
}

func hill(seed int) sdf.Model {
	// A mound is a bell, so that its foot runs out into the ground.
	mound := func(radius, height float64) sdf.Model {
		return sdf.Field(radius+4, func(p sdf.Vec) float64 {
			out := p.Radius() / radius
			return max(.6*(p.Z-height*(1-pix.Ease(pix.Clamp(out*.88)))), p.Radius()-radius, -1-p.Z)
		}).Painted(func(p sdf.Vec) pix.Colour {
			up := pix.Clamp((p.Z + 3*p.Noise(2.5) - 1.5) / (height + 2))
			return pix.Pick(up, 0x6ca448, 0x7cac4c, 0x94b050, 0xb0b05c, pix.Colour(0xc0b068))
		})
	}
	side := float64(seed%2*2 - 1)
	return sdf.Group(mound(20, 19+2*spread(0, seed)).Move(6*side, -7, 0), mound(16, 13+spread(1, seed)).Move(-9*side, 9, 0))
}

func cactus(seed int) sdf.Model {
	if seed == 2 {
		return sdf.Group(models.Boulder(4, 1).In(0xd09868), models.Boulder(2.4, 2).At(5, 2, 0).In(0xd09868))
	}
	arm := func(side, z float64) sdf.Shape {
		return sdf.Curve(sdf.V(0, 0, z), sdf.V(4.6*side, 0, z-1), sdf.V(4.2*side, 0, z+4.5), 1.2, 1.3)
	}
	return sdf.Blend(.5, sdf.Limb(sdf.Vec{}, sdf.V(0, 0, 12), 1.8, 1.9), arm(-1, 4+3*float64(seed)), arm(1, 7-3*float64(seed))).In(0x58a860)
}

func reeds(seed int) sdf.Model {
	return sdf.Repeat(4, func(i int) sdf.Model {
		foot := sdf.V(2*float64(i)-3, 2*spread(i, seed), 0)
		tip := foot.Add(sdf.V(foot.X*.4, 0, 8+3*spread(i+5, seed)))
		return sdf.Group(sdf.Limb(foot, tip, .7, .5).In(0x3c7848), sdf.Limb(tip, tip.Add(sdf.V(0, 0, 2)), .9, .9).In(0x8a5434))
	})
}

func ruin(seed int) sdf.Model {
	marble := func(p sdf.Vec) pix.Colour {
		if p.Noise(3.5) > .7 {
			return 0x86b050
		}
		return 0xe4dcd0
	}
	column := func(x, y, height float64) sdf.Model {
		return sdf.Group(sdf.Box(6, 6, 4).Painted(marble), sdf.Cylinder(2.3, height).Painted(marble)).Move(x, y, 0)
	}
	return sdf.Group(
		sdf.Box(27, 19, 2).Painted(models.Masonry(0xbcb4ac)),
		column(-9, -5, 20), column(2, -5, 20), column(10, -4, 12), column(-10, 6, 8),
		sdf.Box(18, 6, 3.5).At(-3.5, -5, 20).Painted(marble),
		sdf.Group(
			sdf.Box(6, 3, 4).Puff(1).In(models.Bark),
			sdf.Box(1.8, 5.6, 5.6).In(models.Gold).With(sdf.Shiny),
		).Move(3, 4, 2),
	).Turn(float64(seed*28 - 14))
}

func resources(cam sdf.Camera) []pix.Clip {
	return []pix.Clip{
		cam.Loop("resource/wheat", 1, 4, wheat),
		cam.Loop("resource/sheep", 1, 4, func(phase float64) sdf.Model {
			return sdf.Group(sheep(phase).Turn(150).Move(-8, -3, 0), sheep(phase+.5).Turn(30).Move(7, 8, 0))
		}),
		cam.Still("resource/berries", sdf.Group(berryBush(0).Move(-7, 8, 0), berryBush(1).Move(7, 12, 0))),
		cam.Still("resource/ore", ore()),
		cam.Loop("resource/gems", 1, 4, gems),
		cam.Loop("resource/oasis", 1, 4, oasis),
		pix.Flat("resource/fish", 8, fish),
	}
}

func wheat(phase float64) sdf.Model {
	const columns, rows = 7, 3
	return sdf.Group(sdf.Box(22, 15, .2).Puff(1).In(0xb88448), sdf.Repeat(columns*rows, func(i int) sdf.Model {
		foot := sdf.V(3.4*float64(i%columns-3), 6*float64(i/columns-1), 0)
		tip := foot.Add(sdf.V(pix.Wave(phase+foot.X/40), 0, 7+spread(i, 3)))
		return sdf.Group(sdf.Limb(foot, tip, .8, .8).In(0xd8a840), sdf.Egg(1.5, 1.5, 2.6).In(0xfcd458).To(tip)).With(sdf.Leafy).Facing(sdf.V(0, 0, .8))
	})).Turn(-16)
}

func sheep(phase float64) sdf.Model {
	const face pix.Colour = 0x584858
	return sdf.Group(
		sdf.Egg(5.4, 4, 3.8).Rough(2, .6).At(0, 0, 5.4).In(pix.White).Facing(sdf.V(0, 0, .7)),
		sdf.Egg(2.4, 1.9, 2).At(5.8, 0, 5.4+1.6*pix.Wave(phase)).In(face),
		sdf.Repeat(4, func(i int) sdf.Model { return sdf.Cylinder(.8, 3).At(float64(i%2*6-3), float64(i/2*4-2), 0).In(face) }))
}

func berryBush(seed int) sdf.Model {
	return sdf.Group(sdf.Egg(6.5, 5.5, 5.5).Rough(2.2, .6).In(0x3c8448).With(sdf.Leafy), sdf.Repeat(6, func(i int) sdf.Model {
		return sdf.Ball(1.4).In(0xf0486c).With(sdf.Shiny).To(sdf.Polar(float64(10+i*33+seed*9), float64(12+i%2*42)).Mul(5.8))
	})).Move(0, 0, 2.5)
}

func ore() sdf.Model {
	return sdf.Group(models.Boulder(6, 3).In(0x7c7490), models.Boulder(4, 5).At(8, 3, 0).In(0x7c7490), sdf.Repeat(4, func(i int) sdf.Model {
		out := sdf.Polar(float64(20+i*48), float64(25+i%2*35))
		return sdf.Limb(out.Mul(6), out.Mul(11), 2.8, .9).In(0xffb850).With(sdf.Shiny)
	})).Move(-2, 9, 0)
}

// gems is a cluster of crystals that catch the light in turn.
func gems(phase float64) sdf.Model {
	return sdf.Group(models.Boulder(5, 4).In(0x7c7490), sdf.Repeat(4, func(i int) sdf.Model {
		c := [...]pix.Colour{0xe060e0, 0x58e0f0}[i%2]
		if i == int(phase*4) {
			c = c.Mix(pix.White, .4)
		}
		long := [...]float64{9, 11, 15, 8}[i]
		crystal := sdf.Box(4.4, 4.4, long).Within(sdf.Cone(long, 0, long)).In(c).Facing(sdf.V(0, 0, .6))
		return crystal.Turn(45).Pitch(30*float64(i)-52).Move(3*float64(i)-5, float64(i%2*3+1), 0)
	})).Move(0, 9, 0)
}

func oasis(phase float64) sdf.Model {
	palm := func(lean, height float64) sdf.Model {
		top := sdf.V(lean, 0, height)
		return sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(0, 0, height*.6), top, 1.5, 1).In(models.Wood), sdf.Repeat(6, func(i int) sdf.Model {
			out := sdf.Polar(float64(i*60)+6*pix.Wave(phase), 0)
			return sdf.Curve(top, top.Add(out.Mul(5)).Add(sdf.V(0, 0, 4)), top.Add(out.Mul(8.5)).Add(sdf.V(0, 0, -2.5)), 1.5, .7).In(models.Leaf)
		}))
	}
	return sdf.Group(
		sdf.Egg(15, 12, .8).At(0, 5, 0).In(meadow), sdf.Egg(11, 8, 1.3).At(0, 6, 0).In(lagoon).With(sdf.Unlit),
		palm(3, 19).Move(-11, 0, 0), palm(-2, 14).Move(11, -1, 0))
}

// fish is a frame of three fish that circle under the surface.
func fish(frame int) pix.Picture {
	const frames, count = 8, 3
	shoal := pix.Blank(image.Rect(-20, -14, 20, 14))
	for i := range count {
		turn := (float64(i) + float64(frame)/frames) / count
		body := pix.Text(pix.Palette{'o': 0xff9850, 'l': 0xffe0b8, 'e': pix.Ink}, "o..ooo. ooooeoo o..lll.").Ringed(func(pix.Colour) pix.Colour { return deep.Shade(-1).Alpha(.6) })
		if pix.Wave(turn) > 0 {
			body = body.Flip()
		}
		at := grid.V(10*pix.Wave(turn+.25), 6*pix.Wave(turn)).Round()
		shoal.Stamp(body, at.X, at.Y)
	}
	return shoal
}
