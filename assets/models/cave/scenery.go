package cave

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Decoration has no outline and no sharp points, so that it is never taken for a thing or a hazard.

func (d depth) scenery() []pix.Clip {
	floor, hanging, landmarks := d.floor(), d.hanging(), d.landmarks()
	return []pix.Clip{
		clip("floor", len(floor), func(i int) pix.Picture { return floor[i] }),
		clip("hanging", len(hanging), func(i int) pix.Picture { return hanging[i] }),
		clip("backdrop", len(landmarks), func(i int) pix.Picture { return faded(landmarks[i], 1, d.wall, .58) }),
		d.buried(),
		bright("lamp", 4, func(frame int) pix.Picture { return d.lamp(float64(frame) / 4) }),
	}
}

// faded draws a model without an outline, a share of the way to the colour of what is behind it.
func faded(m sdf.Model, zoom float64, behind pix.Colour, share float64) pix.Picture {
	p := sdf.Camera{Pitch: 4, Zoom: zoom, Bare: true}.Render(m).Body
	return grounded(p).Tint(func(c pix.Colour) pix.Colour { return c.Mix(behind, share) })
}

// standing returns drawings with their pivots under them.
func standing(palette pix.Palette, arts ...string) []pix.Picture {
	var pictures []pix.Picture
	for _, art := range arts {
		p := pix.Text(palette, art)
		pictures = append(pictures, p.Move(0, 1-p.Rect.Max.Y))
	}
	return pictures
}

// strands returns roots or vines that hang from the pivot, with a picture at each tip.
func strands(c pix.Colour, tip pix.Picture, seed int) pix.Picture {
	p := pix.Blank(image.Rect(-8, 0, 8, 32))
	for i := range 2 + seed%2 {
		long := 6 + int(21*pix.Hash(i, 0, seed))
		x := 0
		for y := range long {
			x = 4*i - 4 + int(math.Round(1.3*pix.Wave(float64(y)/17+pix.Hash(i, 1, seed))))
			p.Put(x, y, c.Shade(-i%2))
			if y < long/2 || pix.Hash(i, y, seed) < .2 {
				p.Put(x+1, y, c.Shade(-2))
			}
		}
		p.Stamp(tip, x, long)
	}
	return p
}

func mineFloor() []pix.Picture {
	return standing(pix.Palette{'g': 0xa8cc58, 'G': 0x6ca048, 's': 0xc0a898, 'S': 0x8c7078, 'c': models.Cream, 'n': 0xc88c54, 'N': 0x8c5c40, 'y': blaze},
		"..g.... g.g..G. .gGg.G. .gGgG.g", ".G...g G.g.g. .GgGg.", "...g..... .g.gg..G. ..gGg.G.. g.gGgGG.g .gGGgGGg.",
		".ss..... sssS..s. sSSS.sSS", ".nnn.... nnnnN... ..c..nn. ..c.nnnN ..c...c.", "..ss. .sssS sssSS",
		"..y.... ..y.... ..c.... .cc..y. .cc..c. cccc.cc", ".SSSS. S....S nnnnNN SSSSSS nnnnNN .nnNN.")
}

func mineHanging() []pix.Picture {
	web := pix.Text(pix.Palette{'w': models.Cream.Alpha(.45)}, `
		w..w...w...w..w .w..w..w..w..w. ..wwwwwwwwwww.. ...w.w.w.w.w... ....wwwwwww.... .....w.w.w..... ......www...... .......w....... .......w.......`).Move(0, 5)
	pictures := []pix.Picture{web, chain(18, 0x887c8c)}
	for seed := range 4 {
		pictures = append(pictures, strands(0xa87850, pix.Picture{}, seed))
	}
	return append(pictures, strands(0x7ca848, pix.Picture{}, 5), strands(0x7ca848, pix.Picture{}, 8))
}

func grottoFloor() []pix.Picture {
	return standing(pix.Palette{'g': 0x78f0b8, 'G': 0x40b098, 'b': 0x68d0f0, 'B': 0x4890d0, 'c': 0xc0e0e8, 'v': 0xb090f0, 'V': 0x8060c8, 'y': blaze, 'w': gleam},
		"..g.... g.g..G. .gGg.G. .gGgG.g", ".G...g G.g.g. .GgGg.", ".gg.... g..g... g.gg.G. g...G.G .g..G.. .gG.G.. ..GG...",
		".bwb.... bbbbB... ..c..bw. ..c.bbbB ..c...c.", "..vwv.. .vvvvv. vvvvvVV ...c... ...c... ..cc...",
		".y..... .G...y. .G...G. ..G.G.. y.G.G.. .GGG...", ".bb.... bbbB.b. bBBB.BB", "....wb. ...bbbB .vw..c. vvvV.c. ..c.c.. ..c.c..")
}

func grottoHanging() []pix.Picture {
	var pictures []pix.Picture
	for seed := range 8 {
		tip := [...]pix.Picture{{}, text("w y"), pix.Text(pix.Palette{'b': 0x68d0f0, 'w': gleam}, ".b. bwb .b.")}[seed%3]
		pictures = append(pictures, strands(0x48b8a0, tip, seed+10))
	}
	return pictures
}

func embersFloor() []pix.Picture {
	return standing(pix.Palette{'s': 0xb0a0b4, 'S': 0x706080, 'k': 0x483858, 'c': 0xecdcd4, 'e': ember, 'o': flame, 'n': 0xc07858, 'N': 0x8c4c48},
		".ss..... sssS..s. sSSS.sSS", "..kk... .kekk.k kkkoekk", "..cc.... .cccc.c. cccscccs", "c.....c .ccccc. c.....c",
		".nnnn. ..nN.. .nnnN. nnnnNN nnnnNN .nnNN.", "..N.... N.N..N. .NNn.N. .NnNN.n", "ss.s... ssssS.. sSsSS.. sSsSS.s sSsSSsS", ".ek. kkkk")
}

func embersHanging() []pix.Picture {
	const iron pix.Colour = 0x887894
	banner := pix.Draw(image.Rect(-5, 0, 5, 24), func(x, y int) pix.Colour {
		switch off := math.Abs(float64(x) + .5); {
		case float64(y) > 17+6*pix.Hash(x, 0, 1):
			return pix.Clear
		case y == 2 || math.Abs(off+math.Abs(float64(y-10))-3) < .7:
			return 0xc08850
		}
		return pix.Colour(0x943c48).Shade(-pix.Wrap(x, 5) / 4)
	})
	hook := pix.Text(pix.Palette{'s': iron}, "..s. ..s. ...s s..s .ss.")
	return []pix.Picture{
		chain(12, iron), chain(26, iron), pix.Stack(chain(18, iron), hook.Move(0, 21)), banner,
		pix.Stack(chain(22, iron).Move(-3, 0), chain(10, iron).Move(3, 0)),
		strands(0x6c4c60, text("e"), 21), strands(0x6c4c60, text("o"), 22), strands(0x6c4c60, pix.Picture{}, 23),
	}
}

func beam(from, to sdf.Vec, radius float64) sdf.Model {
	return sdf.Limb(from, to, radius, radius).Painted(models.Grained(models.Wood))
}

// timbering is two posts and a braced lintel.
func timbering(half, height float64) sdf.Model {
	return sdf.Group(sdf.Box(2*half+10, 6, 5).At(0, 0, height-5).In(models.Wood), sdf.Pair(func(side float64) sdf.Model {
		return sdf.Group(sdf.Box(5, 5, height-5).At(side*half, 0, 0).Painted(models.Grained(models.Wood)),
			beam(sdf.V(side*half, -1, height-16), sdf.V(side*(half-10), -1, height-5), 1.5))
	}))
}

func mineLandmarks() []sdf.Model {
	keg := sdf.Egg(8, 8, 14).Within(sdf.Box(20, 20, 18).At(0, 0, -9)).Painted(func(p sdf.Vec) pix.Colour {
		return pix.Pick(math.Abs(p.Z)/9, models.Wood, models.Wood, models.Wood, models.Iron, models.Wood)
	}).Move(0, 0, 9)
	crate := sdf.Box(16, 14, 16).Painted(func(p sdf.Vec) pix.Colour {
		if max(math.Abs(p.X), math.Abs(p.Z-8)) > 6 || math.Abs(p.X-p.Z+8) < 1.5 {
			return models.Wood.Shade(1)
		}
		return models.Wood.Shade(-1)
	})
	wheel := sdf.Group(sdf.Ring(12, 1.4).In(models.Steel), models.Around(8, goods.Rod(sdf.Vec{}, sdf.V(12, 0, 0), .8, models.Steel))).Roll(90)
	return []sdf.Model{
		timbering(24, 62),
		sdf.Group(wheel.Move(0, 4, 48), beam(sdf.V(-11, 0, 22), sdf.V(11, 0, 22), 1.6), goods.Rod(sdf.V(12, 4, 48), sdf.V(12, 4, 0), .6, models.Sand),
			sdf.Pair(func(side float64) sdf.Model { return beam(sdf.V(side*20, 0, 0), sdf.V(0, 0, 48), 2.2) })),
		sdf.Group(timbering(20, 48), keg.Move(-7, 5, 0), goods.Pick(models.Steel).Pitch(14).Move(8, 6, 3)),
		sdf.Group(crate.Turn(-12).Move(-16, 0, 0), crate.Move(2, 0, 0), crate.Turn(20).Move(-6, 0, 16), keg.Move(19, 0, 0)),
	}
}

// toadstool is a tall mushroom that leans by some units.
func toadstool(c pix.Colour, height, radius, lean float64) sdf.Model {
	return sdf.Group(sdf.Curve(sdf.Vec{}, sdf.V(-lean/2, 0, height/2), sdf.V(lean, 0, height), radius*.24, radius*.15).In(0xc0e0e8),
		sdf.Egg(radius, radius, radius*.62).Slice(sdf.V(0, 0, -1), 0).Painted(goods.Speckled(c, pix.White, 3.2)).Pitch(lean*1.4).Move(lean, 0, height-1))
}

func grottoLandmarks() []sdf.Model {
	const cyan, violet pix.Colour = 0x50e0e8, 0xb880f8
	return []sdf.Model{
		sdf.Group(toadstool(cyan, 48, 20, 6).Move(-4, 0, 0), toadstool(cyan, 20, 10, -5).Move(-16, 6, 0)),
		sdf.Group(goods.Crystals(violet).Scale(2.6), goods.Crystals(cyan).Move(20, 9, 0)),
		sdf.Group(toadstool(violet, 40, 16, -6).Move(-6, 0, 0), toadstool(violet, 26, 12, 6).Move(10, 6, 0), toadstool(cyan, 10, 6, 0).Move(-2, 9, 0)),
		sdf.Group(goods.Crystals(cyan).Scale(2.1).Pitch(10), toadstool(violet, 14, 8, -3).Move(-18, 9, 0)),
	}
}

func embersLandmarks() []sdf.Model {
	const carved pix.Colour = 0xc8a8a8
	column := func(height float64) sdf.Model {
		return sdf.Group(sdf.Box(17, 14, 5).In(carved), sdf.Cylinder(6, height).Slice(sdf.V(.4, 0, 1).Unit(), height-6).Painted(func(p sdf.Vec) pix.Colour {
			return goods.Stripes(p.X/2, carved, carved.Shade(-1))
		}))
	}
	arch := sdf.Group(sdf.Ring(21, 5).Slice(sdf.V(0, 1, 0), 0).Painted(func(p sdf.Vec) pix.Colour { return models.Plank(carved, p.Turns()*100, 6) }).Roll(90).Move(0, 0, 36),
		sdf.Pair(func(side float64) sdf.Model {
			return sdf.Box(10, 10, 37).At(side*21, 0, 0).Painted(models.Masonry(carved))
		}))
	idol := sdf.Group(sdf.Box(34, 24, 8).Painted(models.Masonry(carved)), mole(stance{arms: 30, eyes: asleep}).Turn(75).Tint(func(c pix.Colour) pix.Colour {
		return carved.Mix(c, .15)
	}).With(sdf.Matte).Move(0, 0, 8))
	anvil := goods.Cutout(8, -9, 0, 9, 0, 4, 5, 4, 9, 17, 15, -11, 15, -11, 11, -4, 9, -4, 5).In(models.Steel)
	return []sdf.Model{arch, sdf.Group(column(60).Move(-10, 0, 0), column(28).Move(12, 0, 0)), idol, sdf.Group(column(50).Move(-18, -4, 0), anvil.Move(8, 4, 0))}
}

// fire is a flame that stands on the pivot.
func fire(phase float64) pix.Picture {
	return text(pix.Pick(phase,
		"...e... ..ee... ..eoe.. .eooe.. .eoyoe. eoyyyoe eoywyoe .oyyyo.",
		"....e.. ....... ...ee.. ..eooe. .eoyoe. eoyyooe eoywyoe .oyyyo.",
		"....... ...e... ...ee.. ..eoe.. .eooee. eooyyoe eoywyoe .oyyyo.",
		"..e.... ....... ..ee... .eooe.. .eoyoe. eooyyoe eoywyoe .oyyyo.")).Move(0, -4)
}

// lantern hangs from its pivot.
func lantern(phase float64) pix.Picture {
	return pix.Text(pix.Palette{'i': models.Iron, 'y': blaze, 'o': flame, 'w': pix.Pick(phase, gleam, blaze, gleam, gleam)},
		"..i.. .iii. iiiii oyyyo oywyo oywyo .iii.").Outlined().Move(0, 4)
}

func postLamp(phase float64) pix.Picture {
	post := sdf.Group(sdf.Box(2, 2, 22).At(-4, 0, 0).In(models.Bark), sdf.Box(8, 2, 2).At(-1, 0, 20).In(models.Bark))
	return pix.Stack(object(post), lantern(phase).Move(1, -19))
}

// bellLamp is a flower with a shining bulb. A crystal would be taken for ore.
func bellLamp(phase float64) pix.Picture {
	stem := sdf.Group(sdf.Curve(sdf.V(-3, 0, 0), sdf.V(-8, 0, 26), sdf.V(1, 0, 19), 1, .6).In(0x40b098), goods.Leaf(0x40b098, 7, 3, 50).Move(-3, 0, 1))
	bulb := pix.Text(pix.Palette{'v': 0x9078e8, 'b': 0x88f0f8, 'w': pix.Pick(phase, gleam, 0xc8fcff, gleam, gleam)},
		"..vvv.. .vvvvv. vvvvvvv vbwwwbv .bwwwb. .bwwwb. ..bbb..")
	return pix.Stack(object(stem), bulb.Outlined().Move(2, -15))
}

func brazier(phase float64) pix.Picture {
	stand := sdf.Group(sdf.Cone(3.4, 1, 4).In(models.Iron), sdf.Cylinder(1, 8).In(models.Iron), sdf.Cone(2, 5, 4).At(0, 0, 7).In(goods.Copper))
	return pix.Stack(object(stand), fire(phase).Move(0, -11))
}
