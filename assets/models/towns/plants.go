package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// poplar returns a young tree shaped like a flame.
func poplar(c pix.Colour, seed int) sdf.Model {
	heart := sdf.V(0, 0, 20)
	return sdf.Group(models.Trunk(2.4, 16, seed).Painted(models.Grained(models.Bark)), sdf.Repeat(4, func(i int) sdf.Model {
		return models.Bough(c, sdf.V(0, 0, 18+7*float64(i)), heart, 9-2.1*float64(i), seed+i)
	}))
}

// fir returns a conifer whose tiers are topped with another colour, such as snow.
func fir(c, top pix.Colour, tiers, seed int) sdf.Model {
	return sdf.Group(models.Trunk(2.6, 14, seed).Painted(models.Grained(models.Bark)), sdf.Repeat(tiers, func(i int) sdf.Model {
		radius := 6.5 + 3.6*float64(tiers-1-i)
		tier := sdf.Cone(radius, 0, 13+radius*.5).Rough(3, .9).Painted(func(p sdf.Vec) pix.Colour {
			if p.Z > 4.2+1.8*pix.Wave(p.Turns()*math.Round(radius*.55)) {
				return top
			}
			return c
		})
		return tier.Facing(sdf.V(0, 0, .25)).Turn(float64(seed*47+i*70)).Move(0, 0, 9+11*float64(i))
	}))
}

// shorePine returns a pine that the wind has bent and flattened.
func shorePine(c pix.Colour, seed int) sdf.Model {
	top := sdf.V(9, 0, 50)
	pad := func(at sdf.Vec, radius float64) sdf.Model {
		return sdf.Group(sdf.Limb(sdf.V(-1, 0, at.Z*.6), at, 2, 1.2).In(models.Bark),
			models.Bough(c, sdf.Vec{}, sdf.V(0, 0, -6), radius, seed).Stretch(1.3, 1.2, .62).To(at))
	}
	return sdf.Group(
		sdf.Curve(sdf.Vec{}, sdf.V(-7, 0, 26), top, 4, 2).Painted(models.Grained(models.Bark)),
		pad(top.Add(sdf.V(0, 0, 5)), 13), pad(sdf.V(-13, 3, 40), 9), pad(sdf.V(21, 4, 37), 8),
	).Turn(float64(seed*14 - 30))
}

func palm(height float64, seed int) sdf.Model {
	const green pix.Colour = 0x4fae52
	top := sdf.V(16*pix.Hash(0, 1, seed)-8, 0, height)
	frond := func(rise float64) sdf.Model {
		return sdf.Repeat(7, func(i int) sdf.Model {
			t := float64(i+1) / 7
			return sdf.Egg(2.8, 1.2+3.6*pix.Wave(t*.45), 1).In(green).Pitch(75*t-rise*2).Move(24*t, 0, rise*t*1.5-(12+rise*.7)*t*t)
		}).With(sdf.Leafy)
	}
	return sdf.Group(
		sdf.Curve(sdf.Vec{}, sdf.V(-top.X, 0, height/2), top, 4, 2.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(timber, p.Z, 4.5) }),
		sdf.Group(models.Around(7, frond(9)), models.Around(4, frond(20).Scale(.8)).Turn(25),
			models.Around(3, sdf.Ball(2.6).At(4, 0, -4).In(0xd9822c))).Turn(float64(seed*33)).To(top))
}

func ribbed(p sdf.Vec) pix.Colour { return alternate(p.X/1.6, 0x4fa868, 0x62bc70) }

func cactus(side float64) sdf.Model {
	arm := func(x, z float64) sdf.Shape {
		return sdf.Curve(sdf.V(0, 0, z), sdf.V(x*1.15, 0, z-2), sdf.V(x, 0, z+11), 2.8, 2.8)
	}
	return sdf.Group(
		sdf.Blend(1, sdf.Limb(sdf.Vec{}, sdf.V(0, 0, 35), 4.6, 4), arm(10*side, 15), arm(-10*side, 10)).Painted(ribbed),
		sdf.Ball(2).At(0, 1, 39.5).In(0xff7ca0))
}

func barrelCactus() sdf.Model {
	one := sdf.Group(sdf.Egg(7, 7, 8).At(0, 0, 5).Painted(ribbed), sdf.Egg(2.6, 2.6, 1.8).At(0, 0, 13.4).In(0xff7ca0))
	return sdf.Group(one, one.Scale(.62).Move(10, 5, 0))
}

// rosette returns a fern or an agave.
func rosette(c pix.Colour, long float64) sdf.Model {
	return sdf.Group(models.Around(7, models.Blade(c, long, 5.5, 60)), models.Around(5, models.Blade(c.Shade(1), long, 5, 27)).Turn(20))
}

func willow(seed int) sdf.Model {
	const green pix.Colour = 0x9ccb62
	heart := sdf.V(0, 0, 46)
	return sdf.Group(
		models.Trunk(4.6, 44, seed).Painted(models.Grained(models.Bark.Shade(-1))),
		models.Bough(green, sdf.V(0, 0, 54), heart, 13, seed),
		sdf.Repeat(46, func(i int) sdf.Model {
			out := sdf.Polar(float64(i*137+seed*20), 0)
			reach, low := 15+11*pix.Hash(i, 1, seed), 16+20*pix.Hash(i, 2, seed)
			strand := sdf.Curve(out.Mul(5).Add(sdf.V(0, 0, 60)), out.Mul(reach*1.1).Add(sdf.V(0, 0, 64)), out.Mul(reach).Add(sdf.V(0, 0, low)), 3.4, 1)
			return strand.In(pix.Pick(pix.Hash(i, 3, seed), green, green.Shade(-1))).With(sdf.Leafy)
		}))
}

func bamboo(stalks int, height float64, seed int) sdf.Model {
	const green pix.Colour = 0xa4d45c
	return sdf.Repeat(stalks, func(i int) sdf.Model {
		foot, tall := sdf.Polar(float64(i*137+seed*50), 0).Mul(3.6*math.Sqrt(float64(i))), height*(1-.5*float64(i)/float64(stalks))
		return sdf.Group(
			sdf.Cylinder(2, tall).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(green, p.Z+float64(i*3), 9) }),
			sdf.Repeat(int(tall/9), func(j int) sdf.Model {
				return models.Blade(models.Leaf, 10, 3.6, 62).Turn(float64(j*150+i*70)).Move(0, 0, tall-2-5*float64(j))
			})).To(foot)
	})
}

// reeds returns a clump of stalks in c with heads in another colour.
func reeds(c, head pix.Colour, seed int) sdf.Model {
	return sdf.Group(models.Around(7, models.Blade(c, 17, 3, 28)), sdf.Repeat(5, func(i int) sdf.Model {
		tip := sdf.Polar(float64(i*137+seed*40), 72).Mul(21 + 8*pix.Hash(i, 0, seed))
		return sdf.Group(rod(sdf.Vec{}, tip, .7, c), rod(tip.Mul(.82), tip, 1.6, head))
	}))
}

// snag returns a burnt tree whose twigs still glow.
func snag(wood pix.Colour, height float64, seed int) sdf.Model {
	return sdf.Group(
		sdf.Blend(2, models.Trunk(3.6, 9, seed), sdf.Curve(sdf.Vec{}, sdf.V(-5, 0, height/2), sdf.V(2, 0, height), 4, 1)).Painted(models.Grained(wood)),
		sdf.Repeat(5, func(i int) sdf.Model {
			from := sdf.V(-2, 0, height*(.28+.11*float64(i)))
			elbow := from.Add(sdf.Polar(float64(i*165+seed*20), 8).Mul(height * (.3 - .04*float64(i))))
			tip := elbow.Add(sdf.V(0, 0, height*.2))
			return sdf.Group(sdf.Curve(from, elbow, tip, 2.2, 1).In(wood), sdf.Ball(1.7).In(lava).With(sdf.Lit).To(tip))
		}))
}

// crystals returns a cluster of spikes.
func crystals(c pix.Colour, seed int) sdf.Model {
	return sdf.Repeat(5, func(i int) sdf.Model {
		tall := 24 - 3.6*float64(i)
		spike := sdf.Box(6, 6, tall)
		for side := range 4 {
			spike = spike.Slice(sdf.Polar(float64(side*90), 30), tall/2)
		}
		return spike.In(c).With(sdf.Shiny).Turn(35).Pitch(float64(min(i, 1))*32).Move(float64(min(i, 1))*3, 0, -1).Turn(float64(i*97 + seed*40))
	})
}

// stones returns a boulder in c with small ones at its foot, topped with moss, sand or snow.
func stones(c, top pix.Colour, seed int) sdf.Model {
	topped := func(p sdf.Vec) pix.Colour {
		if p.Z+7*p.Add(sdf.V(float64(seed)*9, 0, 0)).Noise(5) > 15.5 {
			return top
		}
		return models.Mottled(c, 2.5)(p)
	}
	return sdf.Group(models.Boulder(11.5, seed).Painted(topped),
		models.Boulder(5, seed+1).In(c).To(sdf.Polar(float64(seed*55), 0).Mul(11.5)),
		models.Boulder(3.2, seed+2).In(c).To(sdf.Polar(float64(seed*55+60), 0).Mul(13)))
}

// rocks returns three groups of stones.
func rocks(c, top pix.Colour) []sdf.Model {
	return []sdf.Model{stones(c, top, 1), stones(c, top, 2), stones(c, top, 3).Stretch(1.4, 1.2, 1.1)}
}

// berried returns a bush dotted with fruit or flowers.
func berried(leaf, fruit pix.Colour, seed int) sdf.Model {
	return sdf.Group(models.Bush(leaf, seed), sdf.Repeat(14, func(i int) sdf.Model {
		return sdf.Ball(1.6).In(fruit).With(sdf.Unlit).To(sdf.Polar(float64(i*137), 10+float64(i*5)).Mul(14.5)).Move(0, 0, 4.5)
	}))
}
