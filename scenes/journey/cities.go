package journey

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/ui"
	frontierscene "homeward/scenes/frontier"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/journey"
)

// supplier is a city as its row shows it.
type supplier struct {
	journey.Delivery
	city   frontier.CityID
	name   string
	goods  []ware
	hungry bool
}

type ware struct {
	card ui.Card
	name string
}

func (s *Scene) suppliers() (rows []supplier) {
	hungry := s.game.Hungry()
	for _, c := range s.game.Frontier.Players[journey.You].Cities {
		row := supplier{Delivery: s.game.Delivery(c), city: c.ID, name: frontierscene.CityName(s.env.Lang, c.Name, c.Ordinal), hungry: slices.Contains(hungry, c)}
		row.goods = s.wares(row.Goods)
		rows = append(rows, row)
	}
	return rows
}

func (s *Scene) wares(stacks []farm.Stack) (wares []ware) {
	for _, stack := range stacks {
		wares = append(wares, ware{ui.Card{Picture: s.picture(stack.Item), Count: stack.Count}, s.named("farm.item.", string(stack.Item), "")})
	}
	return wares
}

// showWares cuts a slot for each off the left of a row.
func showWares(u *ui.UI, row *image.Rectangle, wares []ware) {
	for i := range wares {
		slot := ui.CutLeft(row, 34)
		u.Stack(slot.Inset(-2), &wares[i].card)
		u.Explain(slot, wares[i].name)
	}
}

// switchWidth is that of the button at the end of a row.
const switchWidth = 130

// asideRow shows the staples that are kept for requests, and reports whether its switch was pressed.
func asideRow(u *ui.UI, r image.Rectangle, wares []ware, released bool) (switched bool) {
	keep, label := ui.Button{Key: "journey.ledger.keep", Icon: "icon/lock"}, u.Lang.Get("journey.ledger.aside")
	if released {
		keep.Icon, keep.Label = "icon/provisions", u.Lang.Get("journey.ledger.released")
	}
	switched = u.Option(ui.Place(ui.CutRight(&r, switchWidth), ui.Centre, switchWidth, u.Row), keep, !released)
	r = r.Inset(ui.Gap)
	u.Label(ui.CutLeft(&r, u.Width(label, false)+ui.Padding), label, gfx.Pen{Color: gfx.Bark})
	showWares(u, &r, wares)
	return switched
}

// citiesPage shows what each city sends home, with a switch for its provisions.
func (s *Scene) citiesPage() ui.Page {
	const leastRow = 32
	page, settle := 0, journey.SendSettler{}
	cities, refusal, provisions := s.suppliers(), s.objection(settle), s.game.Provisions()
	aside, released := s.game.SetAside()
	kept := s.wares(aside)
	return func(u *ui.UI, body image.Rectangle) {
		footer := ui.CutBottom(&body, u.Row)
		u.Paragraph(ui.CutTop(&body, 2*gfx.LineHeight+ui.Gap), u.Lang.Get("journey.ledger.about", s.number(provisions)), gfx.Pen{Color: gfx.Bark})
		height := max(leastRow, u.Row)
		if kept != nil && asideRow(u, ui.CutTop(&body, height), kept, released) && s.do(journey.Release{On: !released}) {
			released, cities, refusal, provisions = !released, s.suppliers(), s.objection(settle), s.game.Provisions()
		}
		rows := body.Dy() / height
		page = min(page, (len(cities)-1)/rows)
		for i := range min(rows, len(cities)-page*rows) {
			if d := &cities[page*rows+i]; s.cityRow(u, ui.CutTop(&body, height), d, i) && s.do(journey.Provision{City: d.city, On: !d.On}) {
				cities = s.suppliers() // what it no longer eats may feed another
			}
		}
		send := ui.Button{Key: "journey.ledger.settler", Icon: "icon/flag", Refusal: refusal}
		if send.Label = u.Lang.Get(send.Key, s.number(s.game.SettlerCost())); u.Button(ui.CutRight(&footer, u.ButtonWidth(send)), send) {
			s.env.Close()
			s.visit(journey.AtFrontier, func() {
				if s.do(settle) {
					units := s.game.Frontier.Players[journey.You].Units
					s.frontier.Attend(units[len(units)-1].ID)
				}
			})
		}
		if len(cities) > rows {
			page = u.Pager(ui.CutLeft(&footer, 5*u.Row), page, (len(cities)+rows-1)/rows, "")
		}
	}
}

func (s *Scene) cityRow(u *ui.UI, r image.Rectangle, d *supplier, index int) (switched bool) {
	const nameWidth = 90
	feed := ui.Button{Key: "journey.ledger.feed", Index: index, Icon: "icon/cross", Label: u.Lang.Get("journey.ledger.unfed")}
	if d.On {
		feed.Icon, feed.Label = "icon/check", u.Lang.Get(feed.Key, s.number(d.Eats))
	}
	if d.hungry {
		feed.Icon = "icon/provisions"
	}
	switched = (d.Eats > 0 || !d.On) && u.Option(ui.Place(ui.CutRight(&r, switchWidth), ui.Centre, switchWidth, u.Row), feed, d.On)
	u.Well(r.Inset(1), gfx.Cream)
	r = r.Inset(ui.Gap)
	u.Fitted(ui.CutLeft(&r, nameWidth), d.name, gfx.Pen{Color: gfx.Berry, Bold: true})
	if len(d.Goods) == 0 {
		u.Fitted(r, u.Lang.Get("journey.ledger.nothing"), gfx.Pen{Color: gfx.Bark})
	}
	if showWares(u, &r, d.goods); d.hungry {
		u.Fitted(r, u.Lang.Get("journey.ledger.hungry"), gfx.Pen{Color: gfx.Berry, Align: gfx.End})
	}
	return switched
}
