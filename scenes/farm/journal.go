package farm

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/farm"
)

// page fills the room of a tabbed dialog on each tick.
type page func(u *ui.UI, area image.Rectangle)

// tab opens a page afresh each time that it is chosen.
type tab struct {
	key, icon string
	open      func() page
}

// tabbed returns a large dialog with its tabs down the left, over the portrait of its host if it has one.
func (s *Scene) tabbed(title string, host gfx.Sprite, tabs []tab, chosen int) game.Scene {
	const width, tabWidth, leastHeight = 524, 104, 250
	show := tabs[chosen].open()
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(title, width, max(leastHeight, 7*u.Row))
		if closed || u.Pressed(input.Journal) {
			s.env.Close()
		}
		drawCoins(u, image.Rect(body.Min.X, body.Min.Y-24, body.Min.X+tabWidth-ui.Padding, body.Min.Y-ui.Gap), s.farm.Coins, gfx.Pen{})
		column := ui.CutLeft(&body, tabWidth)
		ui.CutLeft(&body, ui.Padding)
		for i, t := range tabs {
			row := ui.CutTop(&column, u.Row)
			state := u.Area(ui.ID{Name: t.key}, row, input.None)
			if state.Clicked && i != chosen {
				chosen, show = i, t.open()
			}
			face, pen := gfx.Wood, gfx.Pen{Color: gfx.Cream, Shadow: gfx.Bark, Bold: true}
			if state.Down = state.Down || i == chosen; i == chosen {
				face, pen = gfx.Gold, gfx.Pen{Bold: true}
			}
			top := u.Slab(row, face, gfx.Bark, state)
			u.Icon(ui.CutLeft(&top, iconSide+ui.Padding), t.icon)
			u.Label(top, u.Lang.Get(t.key), pen)
		}
		if !host.Bounds().Empty() {
			well := ui.Place(column, ui.Bottom, tabWidth-ui.Padding, portraitSide+ui.Gap)
			u.Well(well, gfx.Sky)
			u.Centred(host, ui.Place(well.Inset(1), ui.Bottom, portraitSide, host.Bounds().Dy()), 0)
		}
		show(u, body)
	})
}

// The tabs of the journal that are opened from elsewhere.
const (
	bagTab = iota
	craftTab
	requestsTab
)

func (s *Scene) journal(chosen int) game.Scene {
	return s.tabbed(s.env.Lang.Get("farm.journal.title"), gfx.Sprite{}, []tab{
		bagTab:      {"farm.journal.bag", "icon/bag", s.bagPage},
		craftTab:    {"farm.journal.craft", "icon/hammer", s.craftPage},
		requestsTab: {"farm.journal.requests", "icon/list", s.requestsPage},
		{"farm.journal.prices", "icon/tag", s.pricesPage},
		{"farm.journal.people", "icon/people", s.peoplePage},
		{"farm.journal.collection", "icon/leaf", s.collectionPage},
		{"farm.journal.passport", "icon/passport", s.passportPage},
	}, chosen)
}

func (s *Scene) bagPage() page {
	b := s.browse(func(item farm.Item) bool { return s.farm.Bag[item] > 0 })
	return func(u *ui.UI, area image.Rectangle) {
		item, c := b.show(u, area, "farm.bag.hold", s.inBag)
		if item == "" {
			return
		}
		hold := ui.Button{Key: "farm.bag.hold", Kind: ui.Main}
		if !s.farm.Rules.Entry(item).Traded() && u.Button(c.buttons(), hold) && s.command(s.farm.Hold(item)) {
			s.env.Close()
		}
		s.describe(c, item)
		if wanted := s.farm.Kept(item); wanted > 0 {
			c.write(u.Lang.Get("farm.about.wanted", u.Lang.Int(wanted)), gfx.Pen{Color: gfx.Moss})
		}
	}
}

func (s *Scene) craftPage() page {
	b, recipes := &browser{}, map[farm.Item]farm.Recipe{}
	for _, r := range s.farm.Rules.Recipes {
		b.items, recipes[farm.Item(r.ID)] = append(b.items, farm.Item(r.ID)), r
	}
	isFixture := func(id farm.Item) bool { return s.farm.Rules.Entry(id).Kind == farm.KindFixture }
	lookOf := func(id farm.Item) (l look) {
		if l.count = s.farm.Bag[id]; isFixture(id) {
			l.picture = s.picture(id)
		} else {
			l.picture = s.items.Sprite("perk/" + string(id))
		}
		if s.farm.CanCraft(recipes[id]) != nil {
			l.tint = gfx.White.Fade(.45)
		}
		return l
	}
	return func(u *ui.UI, area image.Rectangle) {
		footer := ui.CutBottom(&area, u.Row+ui.Gap)
		id, c := b.show(u, area, "farm.craft.make", lookOf)
		recipe := recipes[id]
		if u.Button(ui.Place(footer, ui.BottomRight, cardWidth, u.Row), ui.Button{Key: "farm.craft.make", Icon: "icon/hammer", Kind: ui.Main, Refusal: s.reason(s.farm.CanCraft(recipe))}) {
			s.craft(recipe, isFixture(id))
		}
		if u.Button(ui.Place(footer, ui.BottomLeft, footer.Dx()/2, u.Row), ui.Button{Key: "farm.craft.arrange", Icon: "icon/hand"}) && s.command(s.farm.Arrange(true)) {
			s.env.Close()
		}
		if isFixture(id) {
			s.describe(c, id)
		} else {
			c.title(s.perkName(farm.Perk(id)))
			c.line(u.Lang.Get("farm.about." + string(id)))
		}
		if s.farm.Perks[farm.Perk(id)] {
			c.need(u.Lang.Get("farm.craft.owned"), true)
		} else {
			s.listNeeds(c, recipe)
		}
	}
}

// craft follows a recipe. A machine goes straight into the hand, as there is nothing else to do with one.
func (s *Scene) craft(recipe farm.Recipe, fixture bool) {
	if !s.command(s.farm.Craft(recipe)) {
		return
	}
	if !fixture {
		s.env.Toast(s.env.Lang.Get("farm.craft.made", s.perkName(farm.Perk(recipe.ID))))
	} else if recipe.Count == 0 && s.farm.Hold(farm.Item(recipe.ID)) == nil {
		s.env.Close()
	}
}

func (s *Scene) listNeeds(c *card, recipe farm.Recipe) {
	lang := s.env.Lang
	if recipe.After != "" && !s.farm.Perks[recipe.After] {
		c.need(s.perkName(recipe.After), false)
	}
	for _, need := range recipe.Needs {
		c.need(s.progress(need), s.farm.Has(need))
	}
	if recipe.Coins > 0 {
		c.need(lang.Get("farm.coins", lang.Int(recipe.Coins)), s.farm.Coins >= recipe.Coins)
	}
}
