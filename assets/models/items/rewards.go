package items

import (
	"math"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// perks are copper at the second rank and gold at the third, with a pip for each rank.
func perks() []pix.Clip {
	perk := func(id string, rank int, m sdf.Model) pix.Clip {
		return pix.Flat("perk/"+id, 1, func(int) pix.Picture {
			p := fitted(m, itemSize)
			for i := range rank {
				p = pix.Stack(p, pix.Text(models.IconPalette(), "wy yo").Outlined().Move(10-3*i, 10))
			}
			return p
		})
	}
	cabbage, apple := models.Cabbage().Scale(.5), goods.Tomato(goods.Scarlet).Scale(.45)
	return []pix.Clip{
		perk("hoe-2", 2, goods.Hoe(goods.Copper).Turn(30).Pitch(34)), perk("hoe-3", 3, goods.Hoe(models.Gold).Turn(30).Pitch(34)),
		perk("can-2", 2, goods.Can(goods.Copper)), perk("can-3", 3, goods.Can(models.Gold)),
		perk("basket-2", 2, basket(models.Wood)),
		perk("basket-3", 3, sdf.Group(basket(models.Gold), cabbage.Move(-3.6, 0, 7), apple.Move(4, 2, 10))),
		perk("bed-2", 2, bed(models.Wood, models.Blue, 11)), perk("bed-3", 3, bed(models.Gold, goods.Purple, 17)),
	}
}

func basket(c pix.Colour) sdf.Model {
	woven := func(p sdf.Vec) pix.Colour { return goods.Stripes(math.Floor(p.Turns()*18)+p.Z/2, c, c.Shade(-1)) }
	return sdf.Group(sdf.Cone(7, 9.6, 8).Cut(sdf.Cone(5, 8.4, 7).At(0, 0, 2)).Painted(woven), sdf.Ring(9.2, 1.1).At(0, 0, 8).In(c.Shade(1)),
		sdf.Ring(9, 1).Slice(sdf.V(0, 1, 0), 0).In(c).Roll(90).Stretch(1, 1, 1.2).Move(0, 0, 8))
}

func bed(frame, quilt pix.Colour, head float64) sdf.Model {
	return sdf.Group(sdf.Box(2, 13, head).At(-10, 0, 0).In(frame),
		sdf.Box(2, 13, 8).At(10, 0, 0).In(frame), sdf.Box(20, 12, 3).At(0, 0, 2).In(frame),
		sdf.Box(10, 11, 2).Puff(1.4).At(2.6, 0, 5).In(quilt), sdf.Egg(3.6, 5.4, 2.6).At(-6, 0, 7).In(pix.White)).Turn(26).Roll(10)
}

func gifts() []pix.Clip {
	sail := func(reach, height float64) sdf.Shape { return goods.Cutout(1, 0, 0, reach, 0, 0, height) }
	droplet := goods.Bead(0x78d0ff, 1.7)
	return []pix.Clip{
		picture("gift/lantern", sdf.Group(goods.Lantern(models.Red).Stretch(1.2, 1.2, 1),
			sdf.Ring(2.6, .7).In(models.Gold).Roll(90).Move(0, 0, 15), sdf.Egg(1.3, 1, 2.2).At(0, 4.2, 5).In(models.Ripe).With(sdf.Unlit))),
		picture("gift/steel-axe", goods.Axe(0x84a8dc).Pitch(24)),
		picture("gift/boat", sdf.Group(goods.Cutout(6, -8, 0, 7, 0, 12, 6, -11, 5).Painted(goods.Banded(models.Red, models.Cream, 3.6, 7)),
			sdf.Cylinder(.8, 24).In(models.Bark),
			sail(-10, 16).Painted(goods.Banded(pix.White, models.Blue, 4, 7)).Move(-1, 0, 8), sail(9, 13).In(pix.White).Move(1.6, 0, 8))),
		picture("gift/sprinklers", sdf.Group(goods.Sprinkler(false, 0),
			goods.Strew(droplet, sdf.V(-12, 0, 23), sdf.V(12, 0, 23), sdf.V(-5, 0, 26), sdf.V(5, 0, 26)))),
		picture("gift/spring-boots", sdf.Group(sdf.Blend(2, sdf.Cylinder(3.6, 12), sdf.Egg(7, 3.6, 3.4).At(4, 0, 1.4)).Slice(sdf.V(0, 0, -1), 0).In(models.Red).With(sdf.Shiny),
			sdf.Cylinder(4.2, 2).At(0, 0, 11).In(models.Cream), sdf.Box(15, 6, 1.4).At(3.6, 0, -1).In(models.Gold),
			sdf.Repeat(4, func(i int) sdf.Model {
				side, z := float64(i%2*8-4), -1.4-2.2*float64(i)
				return goods.Rod(sdf.V(2+side, 2, z), sdf.V(2-side, 2, z-2.2), .7, pix.White)
			})).Pitch(-12)),
		picture("gift/great-pick", goods.Pick(models.Gold).Pitch(36)),
		picture("gift/spyglass", sdf.Group(sdf.Cylinder(2, 8).In(models.Gold), sdf.Cylinder(3, 8).At(0, 0, 7).In(models.Gold.Shade(-1)),
			sdf.Cylinder(4.2, 11).Painted(goods.Banded(models.Gold, 0x4058a8, 1.6, 8.6)).Move(0, 0, 14),
			sdf.Egg(3.4, 3.4, 1.4).At(0, 0, 25).In(models.Glass)).With(sdf.Shiny).Roll(14).Pitch(52)),
	}
}
