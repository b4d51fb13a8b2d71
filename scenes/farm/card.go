package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/farm"
)

// card is room for text that is written from the top, and for buttons that are added from the bottom.
type card struct {
	u    *ui.UI
	room image.Rectangle
}

func (c *card) title(text string) {
	c.write(text, gfx.Pen{Color: gfx.Berry, Bold: true})
	ui.CutTop(&c.room, 2)
}

func (c *card) line(text string) { c.write(text, gfx.Pen{}) }

func (c *card) write(text string, pen gfx.Pen) {
	c.u.Paragraph(c.room, text, pen)
	ui.CutTop(&c.room, c.u.Font.Measure(text, c.room.Dx(), pen.Bold).Y+2)
}

// price writes a label with a sum of coins at its right.
func (c *card) price(label string, coins int, pen gfx.Pen) {
	row := ui.CutTop(&c.room, gfx.LineHeight+3)
	c.u.Label(row, label, pen)
	c.u.Coins(row, coins, pen)
}

// need writes a line with a tick or a cross before it.
func (c *card) need(text string, met bool) {
	row, icon := ui.CutTop(&c.room, gfx.LineHeight+3), "icon/cross"
	if met {
		icon = "icon/check"
	}
	c.u.Icon(ui.CutLeft(&row, ui.IconSide), icon)
	ui.CutLeft(&row, ui.Gap)
	c.u.Label(row, text, gfx.Pen{})
}

func (c *card) buttons() image.Rectangle { return ui.CutBottom(&c.room, c.u.Row) }

// head names an item on a card. A crop that counts as provisions says so, and so does its seed.
func (s *Scene) head(c *card, item farm.Item) {
	if crop := s.farm.Rules.Entry(item).Crop; crop != nil && s.host.Feeds(crop.ID) {
		c.u.Label(ui.Place(c.room, ui.Top, c.room.Dx(), gfx.LineHeight), s.env.Lang.Get("farm.about.feeds"), gfx.Pen{Color: gfx.Moss, Align: gfx.End})
	}
	c.title(s.itemName(item))
}

// describe writes what is worth knowing of an item.
func (s *Scene) describe(c *card, item farm.Item) {
	lang, entry := s.env.Lang, s.farm.Rules.Entry(item)
	s.head(c, item)
	switch crop := entry.Crop; entry.Kind {
	case farm.KindSeed:
		c.line(lang.Get("farm.about.ripens", lang.Int(crop.Nights-s.farm.HeadStart(crop)), lang.Int(crop.Yield), lang.Int(crop.Price)))
		if crop.Swells() {
			c.line(lang.Get("farm.about.swells"))
		} else {
			c.line(lang.Get("farm.about.regrows", lang.Int(crop.Regrows), lang.Int(crop.Harvests)))
		}
		if crop.Hardy {
			c.line(lang.Get("farm.about.hardy"))
		}
		if crop.Thirsty {
			c.line(lang.Get("farm.about.thirsty"))
		}
	case farm.KindFixture:
		if entry.Fixture.Batches != nil && s.farm.Boons().Instant {
			c.line(lang.Get("farm.about.instant"))
		} else {
			c.line(lang.Get("farm.about." + string(item)))
		}
		for _, batch := range entry.Fixture.Batches {
			c.write(lang.Get("farm.batch", s.stackName(batch.Stack), s.itemName(batch.Makes)), gfx.Pen{Color: gfx.Bark})
		}
	default:
		c.line(s.source(item))
	}
}

var sourceKeys = map[farm.Kind]string{farm.KindCrop: "farm.source.crop", farm.KindForage: "farm.source.forage", farm.KindGoods: "farm.source.goods"}

// source says how an item is come by.
func (s *Scene) source(item farm.Item) string {
	rules := s.farm.Rules
	if machine := rules.Maker(item); machine != nil {
		return s.env.Lang.Get("farm.source.made", s.itemName(machine.ID))
	}
	key := sourceKeys[rules.Entry(item).Kind]
	if rules.Entry(item).Kind == farm.KindFish {
		key = [...]string{"farm.source.common", "farm.source.scarce", "farm.source.rare"}[rules.Rarity(item)]
	}
	for _, debris := range rules.Debris {
		if debris.Gives == item {
			return s.env.Lang.Get("farm.source.wild", s.townName(s.farm.Vendor(item)))
		}
	}
	return s.env.Lang.Get(key, s.townName(rules.Source(item)))
}
