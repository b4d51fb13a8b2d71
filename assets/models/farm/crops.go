package farm

import (
	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// crop is a plant's stages after the seed, which is a mound and a tag of its own colour.
// Only the ripe stage shows the harvest's colour.
type crop struct {
	id                   string
	tag                  pix.Colour
	young, growing, ripe sdf.Model
}

func crops(cam sdf.Camera) []pix.Clip {
	mound := sdf.Group(sdf.Egg(3.8, 3.8, 2.4).In(models.Earth), sdf.Ball(1.3).At(0, 0, 2.4).In(models.Cream).With(sdf.Unlit))
	var clips []pix.Clip
	for _, c := range []crop{
		turnip(), wheat(), cabbage(), strawberry(), pumpkin(), potato(), tomato(), melon(),
		pricklyPear(), rice(), tea(), chili(), grape(), kale(), snowbell(),
	} {
		clips = append(clips, cam.Still("crop/"+c.id, sdf.Group(three(mound), tag(c.tag).Move(-10.6, -5, 0)), c.young, c.growing, c.ripe))
	}
	return clips
}

func tag(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cylinder(.7, 6).In(models.Wood), sdf.Box(5, 1.6, 3.6).At(0, 0, 5).In(c).With(sdf.Unlit))
}

// three plants a cell with three of a kind.
func three(plant sdf.Model) sdf.Model {
	return goods.Strew(plant, sdf.V(0, -10, 0), sdf.V(9.2, 3.5, 0), sdf.V(-8.5, 4.2, 0))
}

func shoot(c pix.Colour) sdf.Model {
	return sdf.Group(sdf.Cylinder(.7, 4).In(c), goods.Rosette(c.Shade(1), 2, 5.4, 3.8, 58).Move(0, 0, 3))
}

func blades(c pix.Colour, long float64) sdf.Model {
	return sdf.Repeat(3, func(i int) sdf.Model { return goods.Leaf(c, long, 2.2, float64(i-1)*34) })
}

func stake(height float64) sdf.Model { return sdf.Box(2, 2, height).In(models.Sand) }

// foliage returns a ball of leaves around the origin.
func foliage(c pix.Colour, radius float64, seed int) sdf.Model {
	return models.Bough(c, sdf.Vec{}, sdf.Vec{}, radius, seed)
}

// blooms returns n small flowers over the front of a ball.
func blooms(c pix.Colour, n int, radius float64) sdf.Model {
	return goods.Studs(goods.Bead(c, 1.5), n, sdf.V(radius, radius, radius))
}

func vine(c pix.Colour) sdf.Model {
	return sdf.Group(goods.Rosette(c, 5, 13, 8, 76).Turn(45).Move(0, 0, 1),
		sdf.Curve(sdf.V(0, 0, 2), sdf.V(-8, 0, 16), sdf.V(-14, 0, 8), .7, .6).In(models.Sprig))
}

func turnip() crop {
	return crop{"turnip", 0xd884cc, three(shoot(models.Sprig)), three(goods.Rosette(models.Sprig, 4, 10, 4.6, 32).Turn(45)),
		three(models.Turnip().Turn(45).Scale(.86).Move(0, 0, 3.4))}
}

func wheat() crop {
	stand := func(c pix.Colour, height float64) sdf.Model {
		return three(sdf.Repeat(5, func(i int) sdf.Model {
			side := float64(i - 2)
			return models.Ear(c, sdf.V(side*2.7, 0, height*(1-.2*float64(i%2)-.02*side*side))).Move(side*1.1, float64(i%2), 0)
		}))
	}
	return crop{"wheat", models.Straw, three(blades(0x9cd050, 8)), stand(0x8cc44c, 14), stand(0xfccc50, 22)}
}

func cabbage() crop {
	return crop{"cabbage", 0xd4ecb0, three(shoot(0x5cb880)),
		sdf.Group(goods.Rosette(0x44a068, 6, 11, 7, 62), goods.Rosette(0x74c47c, 3, 9, 6, 24)), models.Cabbage().Turn(45).Scale(1.3)}
}

func strawberry() crop {
	bush := sdf.Group(goods.Rosette(models.Leaf, 7, 12, 7, 62), goods.Rosette(models.Sprig, 4, 12, 6, 28))
	return crop{"strawberry", 0xff7890, three(shoot(models.Leaf)), sdf.Group(bush, blooms(pix.White, 4, 9).Move(0, 0, 4)),
		sdf.Group(bush.Move(0, -3, 2), goods.Strew(models.Strawberry().Scale(.58).Roll(-25), sdf.V(10, 6, 8), sdf.V(-10, 6, 8), sdf.V(0, 13, 5)))}
}

func pumpkin() crop {
	return crop{"pumpkin", models.Ripe, shoot(models.Leaf).Scale(1.7),
		sdf.Group(vine(models.Leaf), models.Pumpkin(0xa8cc58).Scale(.48).Move(0, 6, 2)),
		sdf.Group(vine(models.Leaf).Scale(1.2), models.Pumpkin(models.Ripe).Turn(45).Scale(1.1).Move(0, 1.4, 0))}
}

func potato() crop {
	hill := sdf.Egg(12, 10, 4.4).Painted(models.Mottled(models.Earth, 2))
	haulm := func(c, flower pix.Colour) sdf.Model {
		return sdf.Group(goods.Rosette(c, 6, 11, 6, 56).Move(0, 0, -4),
			goods.Rosette(c.Shade(1), 3, 12, 6, 20).Move(0, 0, -4), blooms(flower, 3, 7).Move(0, 0, 3))
	}
	return crop{"potato", goods.Spud, sdf.Group(hill, three(shoot(0x4c9c48)).Scale(.7).Move(0, 0, 3)),
		sdf.Group(hill, haulm(0x4c9c48, 0xd0b0f8).Move(0, 0, 8)),
		sdf.Group(hill, haulm(0x88ac40, pix.White).Move(0, -5, 11),
			goods.Strew(goods.Potato().Scale(.76).Pitch(-20), sdf.V(-10, 5, 5), sdf.V(10, 5, 5), sdf.V(0, 12, 4)))}
}

func tomato() crop {
	plant := func(fruit sdf.Model) sdf.Model {
		return sdf.Group(stake(34), goods.Strew(foliage(0x3f9848, 4.6, 1), sdf.V(-3, 0, 8), sdf.V(4, 0, 13), sdf.V(-3, 0, 20), sdf.V(2, 0, 26)),
			goods.Strew(fruit, sdf.V(5.4, 6, 8), sdf.V(-6, 6, 15), sdf.V(5, 6, 23)))
	}
	return crop{"tomato", goods.Scarlet, sdf.Group(stake(18).Move(0, -3, 0), shoot(models.Leaf).Scale(1.5)),
		plant(goods.Bead(0xb8dc70, 2.4)).Scale(.8), plant(goods.Tomato(goods.Scarlet).Scale(.6))}
}

func melon() crop {
	const leaf pix.Colour = 0x70b058
	return crop{"melon", 0x2c8c50, sdf.Group(vine(leaf).Scale(.6), shoot(leaf).Scale(1.3)),
		sdf.Group(vine(leaf), goods.Melon().Scale(.4).Move(3, 7, 2), goods.Bead(models.Gold, 2).Move(-6, 2, 7)),
		sdf.Group(vine(leaf).Scale(1.25), goods.Melon().Scale(1.1).Move(0, 2, 1))}
}

func pricklyPear() crop {
	pad := goods.Pad()
	plant := func(tip sdf.Model) sdf.Model {
		arm := sdf.Group(pad.Scale(.85), tip.Pitch(-26).Move(-2, 1, 10), tip.Pitch(36).Move(2.6, 1, 9.4))
		return sdf.Group(pad.Scale(1.15), arm.Pitch(-40).Move(-3, -1, 10), arm.Pitch(30).Move(2.6, -1, 12))
	}
	return crop{"prickly-pear", goods.Magenta, pad.Scale(.8), plant(nil).Scale(.9), plant(goods.Pear().Scale(.9)).Scale(1.08)}
}

func rice() crop {
	const green pix.Colour = 0x58c060
	head := goods.Panicle(0x88c048, goods.Husk, 19)
	return crop{"rice", pix.White, three(blades(green, 9)), three(sdf.Group(blades(green, 16), blades(green.Shade(-1), 12).Turn(70))),
		three(sdf.Group(blades(green, 13), head, head.Stretch(-.9, 1, .78)))}
}

func tea() crop {
	const dark pix.Colour = 0x28784c
	bush := sdf.Group(sdf.Cylinder(1.4, 5).In(models.Bark), foliage(dark, 9, 3).Stretch(1.3, 1.1, .7).Move(0, 0, 8))
	flush := goods.TeaTip(0x9cf078).Scale(.6).With(sdf.Unlit)
	return crop{"tea", goods.TeaLeaf, goods.TeaTip(models.Needle).Scale(.62), bush.Scale(.8),
		sdf.Group(bush, goods.Strew(flush, sdf.V(0, -3, 16), sdf.V(-9, 4, 12), sdf.V(9, 4, 12), sdf.V(0, 11, 10)),
			goods.Strew(goods.Bead(pix.White, 1.8), sdf.V(-9, 10, 10), sdf.V(-3, 13, 6), sdf.V(5, 12, 8), sdf.V(12, 7, 10), sdf.V(-3, 7, 19)))}
}

func chili() crop {
	const dark pix.Colour = 0x48a048
	plant := func(pod sdf.Model) sdf.Model {
		sprig := sdf.Group(goods.Leaf(dark, 10, 5, -58), goods.Leaf(dark.Shade(1), 10, 5, 58), goods.Leaf(dark, 9, 4.6, 0))
		return sdf.Group(sdf.Cylinder(1, 22).In(dark), sprig.Scale(1.3).Move(0, -1, 2), sprig.Scale(1.1).Move(0, -1, 13), sprig.Scale(.8).Move(0, 0, 22),
			pod.Move(-7, 5, 21), pod.Pitch(-16).Move(0, 8, 17), pod.Stretch(-1, 1, 1).Move(7, 5, 26))
	}
	return crop{"chili", 0xb82038, goods.Rosette(dark.Shade(1), 5, 8, 3.4, 44),
		plant(goods.Chili(0x8cd058).Scale(.34)).Scale(.8), plant(goods.Chili(0xf83020).Scale(.76))}
}

func grape() crop {
	trellis := sdf.Group(goods.Strew(stake(26), sdf.V(-13, 0, 0), sdf.V(13, 0, 0)), sdf.Box(31, 2, 2).At(0, 0, 23).In(models.Sand))
	plant := sdf.Group(trellis, sdf.Curve(sdf.Vec{}, sdf.V(-5, 0, 10), sdf.V(1, 0, 23), 1.8, 1.1).In(models.Bark),
		goods.Strew(foliage(0x70b440, 4, 4), sdf.V(-9, 0, 25), sdf.V(0, 0, 27), sdf.V(9, 0, 25)))
	hung := func(bunch sdf.Model) sdf.Model {
		return sdf.Group(plant, goods.Strew(bunch, sdf.V(-7.4, 4, 23), sdf.V(7.4, 4, 22)))
	}
	return crop{"grape", goods.Purple, sdf.Group(trellis.Stretch(1, 1, .7), shoot(0x70b440).Scale(1.4).Move(0, 3, 0)),
		hung(goods.Grapes(0xc0e080).Scale(.4)), hung(goods.Grapes(goods.Purple).Scale(.85))}
}

func kale() crop {
	fronds := func(c, rib pix.Colour, n int, spread float64) sdf.Model {
		return sdf.Repeat(n, func(i int) sdf.Model {
			return goods.Frond(c, rib).Pitch((float64(i)-float64(n-1)/2)*spread).Move(0, float64(i%2)*3, 0)
		})
	}
	return crop{"kale", goods.KaleLeaf, three(shoot(goods.KaleLeaf)), fronds(goods.KaleLeaf, 0x98d8c0, 3, 44).Scale(.72),
		sdf.Group(fronds(goods.KaleLeaf, 0x98d8c0, 5, 32).Scale(1.05).Move(0, -3, 2), fronds(0xa858c0, 0xf0b8f0, 3, 40).Scale(.68).Move(0, 6, 1))}
}

func snowbell() crop {
	const leaf pix.Colour = 0x58b8a0
	pair := func(stem sdf.Model) sdf.Model {
		return sdf.Group(goods.Rosette(leaf, 6, 11, 4, 58), stem.Scale(1.2).Move(1, -2, 0), stem.Stretch(-1, 1, .92).Move(-2, 3, 0))
	}
	return crop{"snowbell", goods.Frost, three(blades(leaf, 8)),
		pair(goods.Snowbell(.4).Tint(func(c pix.Colour) pix.Colour { return c.Mix(leaf, .6) })).Scale(.75), pair(goods.Snowbell(1))}
}
