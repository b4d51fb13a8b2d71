package farm

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
	"homeward/world/grid"
)

func props(cam sdf.Camera) []pix.Clip {
	return []pix.Clip{
		cam.Still("well", well()), cam.Still("lamp", lamp()), cam.Still("signpost", signpost()),
		cam.Still("haystack", haystack()), cam.Still("barrel", barrel()), cam.Still("scarecrow", scarecrow()),
		fence(cam, "fence/joined"), cam.Still("bridge/x", bridge()), cam.Still("bridge/y", bridge().Turn(90)),
		cam.Still("board", noticeBoard().Turn(-15)),
	}
}

// fence returns a post with a frame for each mask of sides that have rails. The rails are made too
// long and then cropped to the cell, so that no outline shows where they meet the next post's.
func fence(cam sdf.Camera, name string) pix.Clip {
	long, reach := 2*sdf.CellSize(grid.Farm), int(grid.Farm.Project(grid.V(.5, 0)).X)
	cell := image.Rect(-reach, -100, reach, 100)
	return pix.Clip{Name: name, Facings: 1, Frames: 1 << grid.Farm.Sides(), Draw: func(_, mask int) pix.Sprite {
		model := models.Fence(0, false)
		for side := range grid.Farm.Sides() {
			if mask>>side&1 == 1 {
				model = sdf.Group(model, models.Rails(long).Move(long/2, 0, 0).Turn(90*float64(side)))
			}
		}
		s := cam.Render(model)
		return pix.Sprite{Body: s.Body.Crop(cell), Shadow: s.Shadow.Crop(cell)}
	}}
}

func bridge() sdf.Model {
	cell := sdf.CellSize(grid.Farm)
	deck := sdf.Box(cell+1, cell-2, 2.4).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(0xd8a468, p.X+cell/2, cell/6) })
	return sdf.Group(deck, sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(
			sdf.Box(cell, 2, 2).At(0, 0, 7).In(models.Wood),
			sdf.Pair(func(end float64) sdf.Model { return sdf.Box(2, 2, 10).Puff(.7).At(end*cell/2, 0, 0).In(models.Bark) }),
		).Move(0, side*(cell/2-1.5), 0)
	}))
}

func lamp() sdf.Model {
	const iron pix.Colour = 0x46606c
	return sdf.Group(
		sdf.Cone(5, 4, 4).In(models.Stone),
		sdf.Blend(2, sdf.Cone(2.8, 1.2, 10).At(0, 0, 3), sdf.Cylinder(1.3, 38), sdf.Ball(2).At(0, 0, 33)).In(iron),
		goods.Lantern(models.Iron).Scale(1.2).Move(0, 0, 36))
}

func signpost() sdf.Model {
	arrow := func(c pix.Colour) sdf.Model {
		return sdf.Prism(2, grid.V(-8, -3.6), grid.V(9, -3.6), grid.V(13.5, 0), grid.V(9, 3.6), grid.V(-8, 3.6)).
			Painted(func(p sdf.Vec) pix.Colour {
				if math.Abs(p.Z) < .7 && math.Abs(p.Y-1) < 6.5 && pix.Fract(p.Y/5) < .72 {
					return models.Bark.Shade(-1)
				}
				return c
			}).Facing(sdf.V(0, 0, .8)).Move(2.6, 0, 0)
	}
	return sdf.Group(
		sdf.Box(2.4, 2.4, 33).Puff(.7).Painted(models.Grained(models.Bark)),
		arrow(models.Sand).Stretch(1, -1, 1).Turn(66).Move(0, 0, 27), arrow(models.Wood.Shade(1)).Turn(28).Move(0, 0, 17))
}

func haystack() sdf.Model {
	return sdf.Group(sdf.Repeat(3, func(tier int) sdf.Model {
		radius := 14 - 3.2*float64(tier)
		return sdf.Group(
			sdf.Egg(radius, radius, 12-float64(tier)).Slice(sdf.V(0, 0, -1), 0).Painted(models.Grained(models.Straw)),
			sdf.Repeat(22, func(i int) sdf.Model {
				out := sdf.Polar(float64(i)*360/22, 0)
				wisp := out.Mul(radius + 1 + 1.6*pix.Hash(i, tier, 1)).Add(sdf.V(0, 0, -2*pix.Hash(i, tier, 2)))
				return sdf.Limb(out.Mul(radius-2).Add(sdf.V(0, 0, 5)), wisp, 1.6, .6).In(models.Straw).Facing(out.Add(sdf.V(0, 0, .8)))
			})).Move(0, 0, 1+9*float64(tier))
	}), sdf.Cylinder(1, 34).In(models.Bark))
}

func barrel() sdf.Model {
	const height = 20
	return sdf.Egg(9, 9, 17).At(0, 0, height/2).Within(sdf.Cylinder(10, height)).Cut(sdf.Cylinder(5.8, 4).At(0, 0, height-1.4)).
		Painted(func(p sdf.Vec) pix.Colour {
			switch {
			case p.Radius() < 6:
				return models.Plank(models.Wood.Shade(1), p.X, 4)
			case math.Abs(math.Abs(p.Z-height/2)-5.4) < 1.1:
				return 0x78748c
			}
			return models.Plank(models.Wood, p.Turns()*56, 4.66)
		})
}

func scarecrow() sdf.Model {
	const coat pix.Colour = 0x8c86a8
	face := sdf.Mark{At: sdf.V(6, 0, 0), Draw: func(float64) pix.Picture {
		return pix.Text(pix.Palette{'k': 0x7a3428}, ".k...k. kkk.kkk ....... k.k.k.k .kkkkk.")
	}}
	patched := func(p sdf.Vec) pix.Colour {
		if math.Abs(p.Y-2) < 1.8 && math.Abs(p.Z-17) < 1.8 {
			return models.Gold
		}
		return coat
	}
	straw := func(from, towards sdf.Vec) sdf.Model {
		return sdf.Repeat(3, func(i int) sdf.Model {
			spread := 2.4 * float64(i-1)
			return sdf.Limb(from, from.Add(towards).Add(sdf.V(0, spread*towards.Z/5, spread*towards.Y/5)), 1.2, .6).In(models.Straw)
		})
	}
	return sdf.Group(
		sdf.Cylinder(1.4, 20).In(models.Bark),
		sdf.Blend(2, sdf.Cone(6, 3.4, 13).At(0, 0, 13), sdf.Limb(sdf.V(0, -11, 24), sdf.V(0, 11, 24), 2.4, 2.4)).Painted(patched),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Group(straw(sdf.V(0, side*12, 24), sdf.V(0, side*5, 0)), straw(sdf.V(2, side*2.6, 14), sdf.V(0, 0, -5)))
		}),
		sdf.Ring(3, 1.4).At(0, 0, 27).In(models.Red),
		sdf.Group(
			sdf.Egg(6.2, 6.8, 5.6).In(models.Ripe).With(sdf.Soft).Marked(face),
			models.BrimmedHat(models.Straw, models.Bark, 14).Scale(.66),
		).Pitch(-16).Roll(8).Move(0, 0, 33),
	).Roll(-5).Scale(.9).Turn(52)
}
