package farm

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/world/farm"
)

// tabbed returns a large dialog with its tabs down the left, over the portrait of its host if it has one.
func (s *Scene) tabbed(title string, host gfx.Sprite, tabs *ui.Tabs) game.Scene {
	const width, tabWidth, leastHeight = 524, 104, 250
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(title, width, max(leastHeight, 7*u.Row))
		if closed || u.Pressed(input.Journal) {
			s.env.Close()
		}
		u.Coins(image.Rect(body.Min.X, body.Min.Y-24, body.Min.X+tabWidth-ui.Padding, body.Min.Y-ui.Gap), s.farm.Coins, gfx.Pen{})
		column := ui.CutLeft(&body, tabWidth)
		ui.CutLeft(&body, ui.Padding)
		if !host.Bounds().Empty() {
			well := ui.Place(column, ui.Bottom, tabWidth-ui.Padding, portraitSide+ui.Gap)
			u.Well(well, gfx.Sky)
			u.Centred(host, ui.Place(well.Inset(1), ui.Bottom, portraitSide, host.Bounds().Dy()), 0)
		}
		tabs.Show(u, column, body)
	})
}

// The tabs of the journal that are opened from elsewhere.
const (
	bagTab = iota
	craftTab
	requestsTab
)

func (s *Scene) journal(chosen int) game.Scene {
	return s.tabbed(s.env.Lang.Get("farm.journal.title"), gfx.Sprite{}, ui.NewTabs(chosen, []ui.Tab{
		bagTab:      {Key: "farm.journal.bag", Icon: "icon/bag", Open: s.bagPage},
		craftTab:    {Key: "farm.journal.craft", Icon: "icon/hammer", Open: s.craftPage},
		requestsTab: {Key: "farm.journal.requests", Icon: "icon/list", Open: s.requestsPage},
		{Key: "farm.journal.prices", Icon: "icon/tag", Open: s.pricesPage},
		{Key: "farm.journal.people", Icon: "icon/people", Open: s.peoplePage},
		{Key: "farm.journal.collection", Icon: "icon/leaf", Open: s.collectionPage},
		{Key: "farm.journal.passport", Icon: "icon/passport", Open: s.passportPage},
	}...))
}

func (s *Scene) bagPage() ui.Page {
	b := s.browse(func(item farm.Item) bool { return s.farm.Bag[item] > 0 })
	return func(u *ui.UI, area image.Rectangle) {
		item, c := b.show(u, area, "farm.bag.hold", s.inBag)
		if item == "" {
			return
		}
		hold := ui.Button{Key: "farm.bag.hold", Kind: ui.Main}
		if !s.farm.Rules.Entry(item).Traded() && u.Button(c.buttons(), hold) && s.command(s.host.Hold(item)) {
			s.env.Close()
		}
		s.describe(&c, item)
		if wanted := s.farm.Kept(item); wanted > 0 {
			c.write(u.Lang.Get("farm.about.wanted", u.Lang.Int(wanted)), gfx.Pen{Color: gfx.Moss})
		}
	}
}

func (s *Scene) craftPage() ui.Page {
	b, recipes := &browser{}, map[farm.Item]farm.Recipe{}
	for _, r := range s.farm.Rules.Recipes {
		b.items, recipes[farm.Item(r.ID)] = append(b.items, farm.Item(r.ID)), r
	}
	if i := slices.IndexFunc(b.items, s.wantedMachine); i >= 0 && s.control.errand == "" {
		s.control.errand = b.items[i]
	}
	s.chooseErrand(b)
	built := false
	for _, tile := range s.farm.HomeMap().All() {
		built = built || tile.Fixture != nil
	}
	isFixture := func(id farm.Item) bool { return s.farm.Rules.Entry(id).Kind == farm.KindFixture }
	lookOf := func(id farm.Item) (l ui.Card) {
		if l.Count = s.farm.Bag[id]; isFixture(id) {
			l.Picture = s.picture(id)
		} else {
			l.Picture = s.items.Sprite("perk/" + string(id))
		}
		if l.Starred = s.wantedMachine(id); s.farm.CanCraft(recipes[id]) != nil {
			l.Tint = gfx.White.Fade(.45)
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
		if built && u.Button(ui.Place(footer, ui.BottomLeft, footer.Dx()/2, u.Row), ui.Button{Key: "farm.craft.arrange", Icon: "icon/hand"}) && s.command(s.host.Arrange(true)) {
			s.env.Close()
		}
		if isFixture(id) {
			s.describe(&c, id)
		} else {
			c.title(s.perkName(farm.Perk(id)))
			c.line(u.Lang.Get("farm.about." + string(id)))
		}
		if s.farm.Perks[farm.Perk(id)] {
			c.need(u.Lang.Get("farm.craft.owned"), true)
		} else {
			s.listNeeds(&c, recipe)
		}
	}
}

// craft follows a recipe. A machine goes straight into the hand, as there is nothing else to do with one.
func (s *Scene) craft(recipe farm.Recipe, fixture bool) {
	if !s.sounding(sound.Build, s.host.Craft(recipe)) {
		return
	}
	if !fixture {
		s.env.Toast(s.env.Lang.Get("farm.craft.made", s.perkName(farm.Perk(recipe.ID))))
	} else if recipe.Count == 0 && s.host.Hold(farm.Item(recipe.ID)) == nil {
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
