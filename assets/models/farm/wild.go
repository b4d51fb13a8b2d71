package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/assets/models/towns"
)

// forage is ringed in white outside its dark outline, so that it stands out on any ground.
func forage(cam sdf.Camera) []pix.Clip {
	var clips []pix.Clip
	for _, find := range goods.Finds() {
		clips = append(clips, pix.Clip{Name: "forage/" + find.ID, Facings: 1, Frames: 1, Draw: func(_, _ int) pix.Sprite {
			s := cam.Render(find.Model)
			s.Body = s.Body.Ringed(func(pix.Colour) pix.Colour { return pix.White.Alpha(.85) })
			return s
		}})
	}
	return clips
}

// debris is what can be cleared. It is the colour of what it gives, and the tough kinds are dark.
func debris(cam sdf.Camera) []pix.Clip {
	variants := func(name string, model func(seed int) sdf.Model) pix.Clip {
		return cam.Still("debris/"+name, model(1), model(2), model(3))
	}
	return []pix.Clip{variants("sapling", sapling), variants("log", fallenLog), variants("stones", stones),
		variants("old-stump", oldStump), variants("boulder", boulder)}
}

func sapling(seed int) sdf.Model {
	c := goods.Stripes(float64(seed), 0xa4cc48, 0x7cc848, 0xc0c844)
	twig := func(from float64, tip sdf.Vec, radius float64) sdf.Model {
		return sdf.Group(sdf.Limb(sdf.V(0, 0, from), tip, 1.5, .8).In(models.Bark), sdf.Repeat(5, func(i int) sdf.Model {
			return goods.Leaf(c.Shade(i%2-1), radius*2, 4, tip.X*5+float64(i-2)*48).Move(0, float64(i%2), 0)
		}).To(tip))
	}
	return sdf.Group(sdf.Cone(2.8, 1.4, 5).In(models.Bark), twig(0, sdf.V(1, 0, 22), 4.2), twig(7, sdf.V(-7, 0, 14), 3.4),
		twig(6, sdf.V(7, 1, 11), 3)).Stretch(float64(seed%2*2-1), 1, .85+.08*float64(seed)).Scale(.85)
}

func fallenLog(seed int) sdf.Model {
	return sdf.Group(towns.Log(0xac7040, 5.4, 26), goods.Rod(sdf.V(-3, 0, 3), sdf.V(-6, 0, 10), 1.7, 0xac7040),
		goods.Leaf(models.Sprig, 7, 4, 50).Move(-5, 0, 9)).
		Turn(float64(seed%2*84+30+seed*6)).Move(0, 0, 5)
}

func stones(seed int) sdf.Model {
	stone := func(radius float64, n int) sdf.Model { return models.Boulder(radius, seed*3+n).In(0xc8c4d0) }
	return sdf.Group(stone(6.6, 0).Move(-2, -4, 0), stone(4.8, 1).Move(8, 2, 0), stone(4, 2).Move(-7, 6, 0),
		stone(2.4, 3).Move(2, 10, 0)).Turn(float64(seed*50 - 100))
}

func oldStump(seed int) sdf.Model {
	const height, bark = 17, 0x74503c
	trunk := models.Trunk(9.4, 30, seed).Slice(sdf.V(0, 0, 1), height).Painted(func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z > height-.3 && p.Radius() < 8:
			return goods.Stripes(p.Radius()/1.5, 0xb08860, 0xd0ac78)
		case p.Noise(5)-p.Z/30 > .5:
			return 0x6c9c48
		}
		return models.Grained(bark)(p)
	})
	shelf := sdf.Egg(4, 3.6, 1.2).In(models.Ripe)
	return sdf.Group(trunk, goods.Strew(shelf, sdf.V(8, 5, 12), sdf.V(6, 8, 8.6)), sdf.Repeat(3, func(i int) sdf.Model {
		return sdf.Cone(3, .5, 9-2*float64(i)).In(bark).To(sdf.Polar(float64(180+seed*25+i*28), 0).Mul(7)).Move(0, 0, height-1)
	}))
}

func boulder(seed int) sdf.Model {
	const slate pix.Colour = 0x747ca0
	cracked := func(p sdf.Vec) pix.Colour {
		if off := p.X - 2*pix.Wave(p.Z/9+float64(seed)*.3) + p.Z*.2 - 3; off > -.7 && off < .7 {
			return slate.Shade(-3)
		}
		return goods.Speckled(slate, 0xf0b868, 2.2)(p)
	}
	return sdf.Group(models.Boulder(15, seed+3).Painted(cracked).Stretch(1, 1, 1.2), models.Boulder(4, seed).In(slate).Move(12, 9, 0))
}
