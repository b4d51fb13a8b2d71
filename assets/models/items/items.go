// Package items is the recipe for the sheet of the farm's screens: items, perks, gifts, seals,
// carriages and the route map.
package items

import (
	"image"
	"slices"

	"homeward/assets/models"
	"homeward/assets/models/goods"
	"homeward/assets/models/pix"
	"homeward/assets/models/sdf"
)

// Clips lists what the sheet holds.
func Clips() []pix.Clip {
	return slices.Concat(harvests(), finds(), fish(), wares(), made(), fixtures(), perks(), gifts(), seals(), route(), train(), []pix.Clip{drop()})
}

const itemSize = 24

// fitted returns a model seen from +Y and a little above, at most size pixels a side.
func fitted(m sdf.Model, size int) pix.Picture {
	return sdf.Camera{Pitch: 20, Zoom: 1}.Fit(m, size, size)
}

func picture(name string, m sdf.Model) pix.Clip {
	return pix.Flat(name, 1, func(int) pix.Picture { return fitted(m, itemSize) })
}

func item(id string, parts ...sdf.Model) pix.Clip { return picture("item/"+id, sdf.Group(parts...)) }

func harvests() []pix.Clip {
	frond, pear, head := goods.Frond(goods.KaleLeaf, 0xd890e0), goods.Pear(), goods.Panicle(0xa8c848, goods.Husk, 14)
	var clips []pix.Clip
	for _, crop := range []struct {
		id     string
		packet pix.Colour
		model  sdf.Model
	}{
		{"turnip", 0xb855b0, models.Turnip().Turn(45).Pitch(24)},
		{"wheat", models.Blue, models.Sheaf().Turn(45).Pitch(24)},
		{"cabbage", 0x44a068, models.Cabbage().Turn(45).Roll(14)},
		{"strawberry", 0xf87898, models.Strawberry().Turn(45).Pitch(24)},
		{"pumpkin", models.Ripe, models.Pumpkin(models.Ripe).Turn(45)},
		{"potato", models.Bark, sdf.Group(goods.Potato().Pitch(-35).Move(-2, -4, 5), goods.Potato().Scale(.75).Pitch(10).Move(3, 4, 0))},
		{"tomato", models.Red, goods.Tomato(goods.Scarlet).Roll(14)},
		{"melon", 0x247048, goods.MelonSlice().Roll(-14).Pitch(-28)},
		{"prickly-pear", goods.Magenta, sdf.Group(goods.Pad(), pear.Pitch(-30).Move(-2, 1, 10), pear.Pitch(34).Move(2.4, 1, 10)).Pitch(10)},
		{"rice", 0x58b8d0, sdf.Group(head, goods.Leaf(models.Sprig, 17, 3.4, -16), goods.Leaf(models.Leaf, 9, 3, 40))},
		{"tea", 0x88b830, goods.TeaTip(models.Sprig).Pitch(14)},
		{"chili", 0x982038, goods.Chili(0xf83020).Pitch(22)},
		{"grape", goods.Purple, sdf.Group(goods.Grapes(goods.Purple), goods.Leaf(models.Sprig, 9, 6, -60),
			goods.Rod(sdf.Vec{}, sdf.V(1, 0, 4), .9, models.Bark)).Pitch(18)},
		{"kale", goods.KaleLeaf, sdf.Group(frond.Pitch(-22), frond.Pitch(28).Move(0, 3, 0))},
		{"snowbell", 0x6878d8, sdf.Group(goods.Snowbell(1.3), goods.Leaf(0x58b8a0, 13, 4, -26))},
	} {
		clips = append(clips, item(crop.id, crop.model), pix.Flat("item/"+crop.id+"-seed", 1, func(int) pix.Picture {
			return pix.Stack(packet(crop.packet), fitted(crop.model, 15).Move(0, 2))
		}))
	}
	return clips
}

// packet returns an empty seed packet with a pinked flap in c.
func packet(c pix.Colour) pix.Picture {
	return pix.Draw(image.Rect(-9, -11, 9, 11), func(x, y int) pix.Colour {
		switch {
		case y == -11 && pix.Wrap(x, 3) == 1:
			return pix.Clear
		case y < -7 || y > 9:
			return c
		case y == -7:
			return c.Shade(-1)
		case x == 8 || y == -6:
			return models.Cream.Shade(-1)
		}
		return models.Cream
	}).Outlined()
}

func finds() []pix.Clip {
	var clips []pix.Clip
	for _, find := range goods.Finds() {
		clips = append(clips, item(find.ID, find.Model))
	}
	return clips
}

func fixtures() []pix.Clip {
	showAtWork := []string{"jam-pot", "press", "drying-rack"} // they are plain when empty
	slab := sdf.Box(8, 8, 1.6).Puff(.6).In(0xd8ccc0)
	clips := []pix.Clip{
		item("fence", sdf.Group(goods.Strew(models.Fence(0, false), sdf.V(-7, 1, 0), sdf.V(7, 1, 0)),
			models.Rails(24).Facing(sdf.V(0, 0, .6))).Turn(20)),
		item("paving", models.Around(4, slab.Move(5.4, 5.4, 0)).Turn(45).Roll(24)),
		item("lamp", goods.GardenLamp().Stretch(1.25, 1, .9)),
		item("statue", goods.Statue()),
	}
	for _, machine := range goods.Machines() {
		clips = append(clips, item(machine.ID, machine.Model(slices.Contains(showAtWork, machine.ID), 0).Roll(4)))
	}
	return clips
}

// drop hovers over a thirsty crop.
func drop() pix.Clip {
	return pix.Pictures("icon/drop-small", pix.Text(models.IconPalette(), "..b.. ..b.. .bbb. bwbbb bwbbb bbbBb .bbb.").Bevelled().Outlined())
}
