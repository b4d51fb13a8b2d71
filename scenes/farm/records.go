package farm

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/farm"
	"homeward/world/grid"
)

const portraitSide = ui.PortraitSide

// townPager turns through the towns, starting on one, and hands the rest of the room to show.
func (s *Scene) townPager(first *farm.Town, show func(*ui.UI, image.Rectangle, *farm.Town)) ui.Page {
	towns := s.farm.Rules.Towns
	shown := max(0, slices.Index(towns, first))
	return func(u *ui.UI, area image.Rectangle) {
		shown = u.Pager(ui.CutBottom(&area, u.Row), shown, len(towns), s.townName(towns[shown]))
		if s.farm.Visited(towns[shown]) {
			show(u, area, towns[shown])
		} else {
			u.Label(area, u.Lang.Get("farm.unvisited"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		}
	}
}

// speaker draws a portrait at the left of area, and returns a card for the rest.
func (s *Scene) speaker(u *ui.UI, area image.Rectangle, id string, mood farm.Mood, tint gfx.Color) card {
	well := ui.Place(ui.CutLeft(&area, portraitSide+ui.Padding), ui.TopLeft, portraitSide, portraitSide)
	u.Portrait(well, s.portrait(id, mood), tint)
	return card{u, area}
}

func (s *Scene) requestsPage() ui.Page {
	return s.townPager(s.nextTown(), func(u *ui.UI, area image.Rectangle, town *farm.Town) {
		errand := s.farm.Errand(town)
		board := &card{u, ui.CutBottom(&area, 3*gfx.LineHeight)}
		u.Fill(ui.CutTop(&board.room, 1), gfx.Tan)
		ui.CutTop(&board.room, ui.Gap)
		board.price(u.Lang.Get("farm.board.summary", s.nameOf(errand.From), u.Lang.Int(errand.DaysLeft)), errand.Reward, gfx.Pen{Color: gfx.Bark})
		if errand.Done {
			board.need(u.Lang.Get("farm.board.done"), true)
		} else {
			u.Explain(board.room, s.source(errand.Item))
			board.need(s.progress(errand.Stack), s.farm.Has(errand.Stack))
		}
		if favour, open := s.farm.Favour(town); open {
			row := &card{u, ui.CutBottom(&area, gfx.LineHeight+3)}
			row.price(s.favourNote(favour), favour.Reward, gfx.Pen{Color: gfx.Bark})
		}

		request, asked := s.farm.Request(town)
		if request == nil {
			u.Label(area, u.Lang.Get("farm.story.done"), gfx.Pen{Color: gfx.Moss, Align: gfx.Centre})
			return
		}
		c := s.speaker(u, area, request.From, farm.Calm, 0)
		if !asked {
			c.title(u.Lang.Get("farm.goal.visit", s.nameOf(request.From)))
			return
		}
		c.price(u.Lang.Get("farm.request."+request.ID), request.Reward, gfx.Pen{Color: gfx.Berry, Bold: true})
		c.line(u.Lang.Get("farm." + request.From + ".ask-" + request.ID))
		for _, need := range request.Needs {
			c.need(s.progress(need), s.farm.Has(need))
			if a := s.farm.Advise(need); a.Job == "" || a.Job == farm.Gather && a.Stack == need {
				c.write(s.source(need.Item), gfx.Pen{Color: gfx.Bark})
			} else {
				c.write(s.adviceText(a), gfx.Pen{Color: gfx.Moss})
			}
		}
		if deed, done := s.host.Deed(request); deed != "" {
			c.need(deed, done)
		}
	})
}

func (s *Scene) pricesPage() ui.Page {
	b := s.browse(func(item farm.Item) bool { return s.farm.Found(item) && s.farm.Rules.Entry(item).Traded() })
	return func(u *ui.UI, area image.Rectangle) {
		item, c := b.show(u, area, "", func(item farm.Item) ui.Card { return ui.Card{Picture: s.picture(item), Count: s.farm.Bag[item]} })
		if item == "" {
			return
		}
		c.title(s.itemName(item))
		best, _ := s.bestPrice(item)
		for _, town := range s.farm.Rules.Towns {
			switch coins, known := s.farm.Remembered(town, item); {
			case !known:
				c.write(u.Lang.Get("farm.prices.unknown", s.townName(town)), gfx.Pen{Color: gfx.Pebble})
			case town == best:
				c.price(s.townName(town), coins, gfx.Pen{Color: gfx.Moss, Bold: true})
			default:
				c.price(s.townName(town), coins, gfx.Pen{})
			}
		}
		ui.CutTop(&c.room, ui.Gap)
		if best != nil {
			c.write(u.Lang.Get("farm.prices.note"), gfx.Pen{Color: gfx.Bark})
		}
	}
}

// bestPrice returns the town that paid most for an item, as far as the hunter remembers. It may be nil.
func (s *Scene) bestPrice(item farm.Item) (best *farm.Town, most int) {
	for _, town := range s.farm.Rules.Towns {
		if coins, _ := s.farm.Remembered(town, item); coins > most {
			best, most = town, coins
		}
	}
	return best, most
}

func (s *Scene) peoplePage() ui.Page {
	return s.townPager(s.farm.Town, func(u *ui.UI, area image.Rectangle, town *farm.Town) {
		const rows = 2
		for i := range town.Residents {
			row := ui.Place(area, ui.Top, area.Dx(), area.Dy()/rows).Add(image.Pt(0, i/2*area.Dy()/rows))
			s.personCard(u, ui.Column(row, i%2, 2), &town.Residents[i])
		}
	})
}

// The hearts at which the hunter knows what someone likes, and what they love.
const likesKnown, lovesKnown = 1, 2

func (s *Scene) personCard(u *ui.UI, area image.Rectangle, p *farm.Persona) {
	// The horse needs no introduction.
	if !s.farm.Met(p.ID) && !p.Animal {
		c := s.speaker(u, area, p.ID, farm.Calm, shadowTint)
		c.title("?")
		return
	}
	tastes := ui.Place(area.Add(image.Pt(0, portraitSide+2)), ui.TopLeft, area.Dx(), slotSide)
	c, hearts := s.speaker(u, area, p.ID, farm.Calm, 0), s.farm.Hearts(p.ID)
	c.write(s.nameOf(p.ID), gfx.Pen{Color: gfx.Berry, Bold: true})
	drawHearts(u, ui.CutTop(&c.room, gfx.LineHeight), s.farm.Closeness(p.ID))
	c.write(u.Lang.Get("farm."+p.ID+".about"), gfx.Pen{Color: gfx.Bark})
	for known, items := range [...][]farm.Item{likesKnown: p.Likes, lovesKnown: p.Loves} {
		for _, item := range items {
			slot, tint := ui.CutLeft(&tastes, slotSide), gfx.Color(0)
			if hearts < known {
				tint = shadowTint
			} else {
				u.Explain(slot, s.itemName(item))
			}
			if drawSlot(u, slot, s.picture(item), tint); known == lovesKnown {
				u.Sprite(u.Icons.Sprite("icon/heart"), grid.VecOf(slot.Max).Sub(grid.V(6, 3)))
			}
		}
	}
}

// drawHearts fills the heart that is being earned from the bottom.
func drawHearts(u *ui.UI, row image.Rectangle, hearts float64) {
	full := u.Icons.Sprite("icon/heart")
	for i := range farm.MaxHearts {
		slot, shape := ui.CutLeft(&row, ui.IconSide), full.Bounds()
		u.Icon(slot, "icon/heart-empty")
		u.Sprite(full.Crop(ui.CutBottom(&shape, int(float64(shape.Dy())*gfx.Clamp(hearts-float64(i))))), gfx.Middle(slot))
	}
}

func (s *Scene) collectionPage() ui.Page {
	b := s.browse(func(item farm.Item) bool { return s.farm.Rules.Entry(item).Traded() })
	found := len(s.browse(func(item farm.Item) bool { return s.farm.Rules.Entry(item).Traded() && s.farm.Found(item) }).items)
	return func(u *ui.UI, area image.Rectangle) {
		item, c := b.show(u, area, "", func(item farm.Item) ui.Card {
			if s.farm.Found(item) {
				return ui.Card{Picture: s.picture(item)}
			}
			return ui.Card{Picture: s.picture(item), Tint: shadowTint}
		})
		u.Bar(ui.CutBottom(&c.room, 8), float64(found)/float64(len(b.items)), gfx.Leaf)
		u.Label(ui.CutBottom(&c.room, gfx.LineHeight+2), u.Lang.Get("farm.found", u.Lang.Int(found), u.Lang.Int(len(b.items))), gfx.Pen{Bold: true})
		if s.farm.Found(item) {
			s.describe(&c, item)
		} else {
			c.title("?")
			c.line(s.source(item))
		}
	}
}

func (s *Scene) passportPage() ui.Page {
	const columns, sealSide = 4, 46
	return func(u *ui.UI, area image.Rectangle) {
		for i, town := range s.farm.Rules.Towns {
			row := ui.Place(area, ui.Top, area.Dx(), area.Dy()/2).Add(image.Pt(0, i/columns*area.Dy()/2))
			box := ui.Column(row, i%columns, columns).Inset(1)
			u.Well(box, gfx.Cream)
			box = box.Inset(2)
			tint, pen := shadowTint, gfx.Pen{Color: gfx.Bark, Align: gfx.Centre}
			note := u.Lang.Get("ui.page-of", u.Lang.Int(s.farm.RequestsMet(town)), u.Lang.Int(len(town.Requests)))
			if s.farm.Sealed(town) {
				tint, note = 0, s.perkName(town.Gift)
			}
			u.Explain(box, s.host.Gift(town.Gift))
			u.Label(ui.CutTop(&box, gfx.LineHeight+ui.Gap), s.townName(town), gfx.Pen{Bold: true, Align: gfx.Centre})
			u.Centred(s.items.Sprite("seal/"+town.ID), ui.CutTop(&box, sealSide), tint)
			u.Label(ui.CutBottom(&box, gfx.LineHeight+ui.Gap), note, pen)
			u.Centred(s.items.Sprite("gift/"+string(town.Gift)), box, tint)
		}
		tally := ui.Place(area, ui.BottomRight, area.Dx()/columns, area.Dy()/2)
		u.Label(tally, u.Lang.Get("ui.page-of", u.Lang.Int(s.farm.Seals()), u.Lang.Int(len(s.farm.Rules.Towns))), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true, Align: gfx.Centre})
	}
}
