package towns

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

const (
	slate   pix.Colour = 0x66749c
	lacquer pix.Colour = 0xb8443c
)

// Reedwater returns the marsh village of tiled roofs, with the tea pavilion.
func Reedwater() Town {
	const moss, rush pix.Colour = 0x5c9c80, 0x8cbc60
	return Town{
		ID: "reedwater",
		Land: Land{
			Soil: grassy(moss), Patch: grassy(0x7cb07c, speck(models.Petal)), Path: Cover{0xa8b0a4, cracked(4, 0x648c78)},
			Water: rippled(0x4c9ca8), Earth: 0x5c5c50, Foam: 0xbce0c4,
			Litter: []pix.Picture{models.Flower(3), models.Tuft(rush, 1), speck(models.Petal), models.Tuft(rush, 3)},
		},
		Landmark: pavilion,
		Houses:   []sdf.Model{teaHouse(slate, lacquer), teaHouse(0x3f8890, models.Bark), teaHouse(slate, models.Bark).Stretch(.85, 1, 1)},
		Trees:    []sdf.Model{willow(1), bamboo(8, 70, 1), models.Oak(0xfac4d8, 5).Scale(.85), willow(2).Scale(.85)},
		Saplings: []sdf.Model{bamboo(4, 40, 1), bamboo(4, 40, 2)},
		Bushes:   []sdf.Model{reeds(rush, models.Bark, 1), models.Bush(0x3f9460, 2).Stretch(1.3, 1, .8), reeds(rush, models.Cream, 2)},
		Rocks:    rocks(0x9ca4b0, 0x74b068),
		Props: []sdf.Model{stoneLantern(), crane(), stoneLantern().Scale(.8),
			sdf.Group(jar(0x7c4c3c).Stretch(1.3, 1.3, 1), jar(0x7c4c3c).Scale(.8).Move(15, 5, 0), jar(0x8cc4ac).Scale(.6).Move(-11, 9, 0))},
		Afloat: []sdf.Model{lilies(0xff9cc0, 1), sdf.Group(lilies(pix.White, 2), reeds(rush, models.Bark, 3).Move(12, -10, 0)),
			sdf.Group(boat(models.Bark), Log(models.Straw, 8, 16).Move(-3, 0, 9), lantern(0).Move(19, 0, 24))},
	}
}

// sweptRoof returns a hipped, tiled roof with upturned corners. Its eaves are a by b from the origin.
func sweptRoof(c pix.Colour, a, b, peak float64) sdf.Model {
	inward := func(p sdf.Vec) (ends, sides float64) { return a - math.Abs(p.X), b - math.Abs(p.Y) }
	surface := func(p sdf.Vec) float64 {
		t, corner := pix.Clamp(min(inward(p))/b), pix.Clamp(math.Abs(p.X*p.Y)/(a*b))
		return peak*t*(.45+.55*t) + 8*corner*corner*corner
	}
	roof := sdf.Field(math.Hypot(a, b)+10, func(p sdf.Vec) float64 {
		return max((math.Abs(p.Z-surface(p))-1.8)*.5, -min(inward(p)))
	})
	return sdf.Group(roof.Painted(func(p sdf.Vec) pix.Colour {
		ends, sides := inward(p)
		along := p.X
		if ends < sides {
			along = p.Y
		}
		switch {
		case math.Abs(ends-sides) < 1.8:
			return c.Shade(2)
		case min(ends, sides) < 1.4:
			return alternate(along/2.6, models.Cream, c.Shade(-1))
		}
		return alternate(along/2.6, c, c.Shade(-1))
	}), sdf.Curve(sdf.V(b-a-3, 0, peak+6), sdf.V(0, 0, peak-1), sdf.V(a-b+3, 0, peak+6), 2.3, 2.3).In(c.Shade(2)))
}

// screens returns a storey of paper walls between posts in c.
func screens(c pix.Colour, width, depth, height float64) sdf.Model {
	paper := func(p sdf.Vec) pix.Colour {
		switch {
		case p.Z < 6:
			return c.Shade(-1)
		case pix.Fract((p.X+p.Y)/5) < .26 || pix.Fract(p.Z/7) < .2:
			return 0xc89868
		}
		return 0xffeab8
	}
	return sdf.Group(sdf.Box(width, depth, height).Painted(paper).With(sdf.Lit), sdf.Repeat(4, func(i int) sdf.Model {
		return sdf.Pair(func(side float64) sdf.Model {
			return sdf.Cylinder(2.2, height).At(width*(float64(i)/3-.5), side*depth/2, 0).In(c)
		})
	}))
}

// lantern returns a paper lantern that hangs from the origin.
func lantern(swing float64) sdf.Model {
	return sdf.Group(rod(sdf.Vec{}, sdf.V(0, 0, -15), .7, models.Gold), sdf.Egg(4, 4, 4.6).At(0, 0, -8).In(0xf85c48).With(sdf.Lit)).Pitch(swing)
}

func terrace(width, depth float64) sdf.Model {
	return sdf.Group(sdf.Box(width, depth, 7).Painted(models.Masonry(0xb8b8b8)), sdf.Box(20, 12, 3.5).At(0, depth/2, 0).In(0xb8b8b8))
}

func teaHouse(roof, posts pix.Colour) sdf.Model {
	return sdf.Group(terrace(68, 48), screens(posts, 56, 36, 38).Move(0, 0, 7), sdf.Box(15, 2, 26).At(0, 18, 7).In(doorway),
		sweptRoof(roof, 41, 29, 24).Move(0, 0, 43), sdf.Pair(func(side float64) sdf.Model { return lantern(0).Move(side*34, 26, 45) }))
}

func pavilion(phase float64) sdf.Model {
	return sdf.Group(terrace(88, 70), sdf.Box(17, 2, 26).At(0, 24, 7).In(doorway), sdf.Repeat(3, func(i int) sdf.Model {
		k := float64(i)
		a, b := 50-10*k, 38-7*k
		return sdf.Group(screens(lacquer, 66-16*k, 48-12*k, 36), sweptRoof(0x3f8890, a, b, 20).Move(0, 0, 34),
			sdf.Pair(func(side float64) sdf.Model { return lantern(12*pix.Wave(phase+k/3)).Move(side*(a-2), b-2, 39) })).Move(0, 0, 7+36*k)
	}), sdf.Cone(3, .4, 18).At(0, 0, 132).In(models.Gold).With(sdf.Shiny), sdf.Ball(3.6).At(0, 0, 141).In(models.Gold).With(sdf.Shiny))
}

func stoneLantern() sdf.Model {
	const c pix.Colour = 0xb8bcc0
	return sdf.Group(sdf.Cone(7, 5, 4).In(c), sdf.Cylinder(3, 14).In(c), sdf.Box(12, 12, 2.6).At(0, 0, 13).In(c),
		sdf.Box(7.6, 7.6, 9).At(0, 0, 15).In(flame).With(sdf.Lit), sdf.Cone(9.6, 1.6, 6).At(0, 0, 24).In(c), sdf.Ball(2.2).At(0, 0, 31).In(c))
}

func crane() sdf.Model {
	return sdf.Group(rod(sdf.V(-1, 0, 0), sdf.V(-1, 0, 14), .7, models.Iron), rod(sdf.V(3, 0, 0), sdf.V(1, 0, 14), .7, models.Iron),
		sdf.Blend(1, sdf.Egg(8, 4.6, 4.8).At(0, 0, 17), sdf.Curve(sdf.V(5, 0, 18), sdf.V(11, 0, 22), sdf.V(7, 0, 32), 2, 1.5), sdf.Ball(2.5).At(8, 0, 33)).In(pix.White),
		sdf.Limb(sdf.V(-6, 0, 17), sdf.V(-12, 0, 14), 3, 1).In(models.Iron), sdf.Ball(1.5).At(8, 0, 35).In(models.Red),
		sdf.Limb(sdf.V(10, 0, 33), sdf.V(16, 0, 31), 1.1, .5).In(models.Gold))
}
