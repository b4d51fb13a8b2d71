package journey

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// The tabs of the ledger.
const (
	townsTab = iota
	citiesTab
	goalsTab
)

// openLedger opens the dialog about the whole line.
func (s *Scene) openLedger(tab int) {
	const tallest, tabsWidth = 340, 372
	tabs := ui.NewTabs(tab, []ui.Tab{
		townsTab:  {Key: "journey.ledger.towns", Icon: "icon/passport", Open: s.townsPage},
		citiesTab: {Key: "journey.ledger.cities", Icon: "icon/house", Open: s.citiesPage},
		goalsTab:  {Key: "journey.ledger.goals", Icon: "icon/list", Open: s.goalsPage},
	}...)
	s.env.Open(game.Dialog(func(u *ui.UI) {
		header, body, closed := u.Sheet(tallest)
		if closed {
			s.env.Close()
		}
		tabs.Show(u, ui.CutLeft(&header, tabsWidth), body)
		header.Max.X -= ui.Padding
		u.Coins(header, s.game.Farm.Coins, gfx.Pen{})
	}))
}

func (s *Scene) townsPage() ui.Page {
	const sealWidth, nameWidth = 30, 84
	towns := s.game.Towns
	s.survey()
	notes, warnings := make([]string, len(towns)), make([]string, len(towns))
	for i, t := range towns {
		notes[i], warnings[i] = s.env.Lang.Get("journey.stage."+s.game.Stage(t).String()), s.warning(t)
		if tag := s.outlook.plans[i].tag; tag != "" {
			notes[i] = s.env.Lang.Get("frontier.hex.with", notes[i], tag)
		}
		if town := s.game.Farm.Rules.Town(t.ID); s.game.Stage(t) == journey.Linked {
			met := s.env.Lang.Get("journey.ledger.requests", s.number(s.game.Farm.RequestsMet(town)), s.number(len(town.Requests)))
			notes[i] = s.env.Lang.Get("frontier.hex.with", notes[i], met)
			if deed, open := s.game.OpenDeed(town); open {
				warnings[i] = s.deedText(deed)
			}
		}
	}
	return func(u *ui.UI, body image.Rectangle) {
		height := body.Dy() / len(towns)
		for i, t := range towns {
			r, stage := ui.CutTop(&body, height), s.outlook.plans[i].stage
			state, tint := u.Area(ui.ID{Name: "journey.ledger.town", Index: i}, r, input.None), gfx.White
			if stage != journey.Sealed {
				tint = gfx.White.Fade(.4)
			}
			row := u.Slab(r, gfx.Cream, gfx.Tan, state)
			u.Styled(s.items.Sprite("seal/"+t.ID), gfx.Middle(ui.CutLeft(&row, sealWidth)), gfx.Style{Scale: grid.V(.5, .5), Tint: tint})
			u.Label(ui.CutLeft(&row, nameWidth), s.townName(t.ID), gfx.Pen{Color: gfx.Berry, Bold: true})
			gift := s.game.Farm.Rules.Town(t.ID).Gift
			slot := ui.CutRight(&row, sealWidth+ui.Gap)
			u.Centred(s.items.Sprite("gift/"+string(gift)), slot, tint)
			u.Explain(slot, u.Lang.Get("journey.gift."+string(gift)))
			milestones(u, row, stage)
			twoLines(u, row, notes[i], warnings[i], gfx.Berry)
			switch {
			case !state.Clicked:
			case stage == journey.Lost:
				u.Refuse(u.Lang.Get("journey.town.lost", s.townName(t.ID)))
			default:
				s.env.Close()
				s.showTown(t)
			}
		}
	}
}

// goalsPage lists all that is worth doing now. The line on top shows only the first.
func (s *Scene) goalsPage() ui.Page {
	goals, page := slices.Clone(s.game.Goals()), 0
	return func(u *ui.UI, body image.Rectangle) {
		rows := body.Dy() / u.Row
		if len(goals) > rows {
			rows--
			page = u.Pager(ui.Place(body, ui.Bottom, body.Dx()/2, u.Row), page, (len(goals)+rows-1)/rows, "")
		} else {
			page = 0
		}
		for i, goal := range goals[page*rows : min(len(goals), (page+1)*rows)] {
			if listRow(u, ui.CutTop(&body, u.Row), ui.ID{Name: "journey.ledger.goal", Index: i}, s.pictureOf(goal), s.say("goal", goal)) {
				s.env.Close()
				s.follow(goal)
			}
		}
	}
}

// twoLines writes a line in the middle of a row's height, with a second under it unless that is empty.
func twoLines(u *ui.UI, row image.Rectangle, first, second string, color gfx.Color) {
	if second != "" {
		row = ui.Place(row, ui.Centre, row.Dx(), 2*gfx.LineHeight-2)
		u.Fitted(ui.CutBottom(&row, row.Dy()/2), second, gfx.Pen{Color: color})
	}
	u.Fitted(row, first, gfx.Pen{})
}

func (s *Scene) citiesPage() ui.Page {
	const leastRow = 32
	page, settle := 0, journey.SendSettler{}
	return func(u *ui.UI, body image.Rectangle) {
		cities, footer := s.game.Frontier.Players[journey.You].Cities, ui.CutBottom(&body, u.Row)
		u.Paragraph(ui.CutTop(&body, 2*gfx.LineHeight+ui.Gap), u.Lang.Get("journey.ledger.about", s.number(s.game.Provisions())), gfx.Pen{Color: gfx.Bark})
		height := max(leastRow, u.Row)
		rows := body.Dy() / height
		page = min(page, (len(cities)-1)/rows)
		for i, c := range cities[page*rows : min(len(cities), (page+1)*rows)] {
			s.cityRow(u, ui.CutTop(&body, height), c, i)
		}
		send := ui.Button{Key: "journey.ledger.settler", Icon: "icon/flag", Refusal: s.objection(settle)}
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

func (s *Scene) cityRow(u *ui.UI, r image.Rectangle, c *frontier.City, index int) {
	const nameWidth, switchWidth = 90, 130
	d := s.game.Delivery(c)
	feed := ui.Button{Key: "journey.ledger.feed", Index: index, Icon: "icon/cross", Label: u.Lang.Get("journey.ledger.unfed")}
	if d.On {
		feed.Icon, feed.Label = "icon/check", u.Lang.Get(feed.Key, s.number(d.Eats))
	}
	if u.Option(ui.Place(ui.CutRight(&r, switchWidth), ui.Centre, switchWidth, u.Row), feed, d.On) {
		s.do(journey.Provision{City: c.ID, On: !d.On})
	}
	u.Well(r.Inset(1), gfx.Cream)
	r = r.Inset(ui.Gap)
	u.Fitted(ui.CutLeft(&r, nameWidth), u.Lang.Get("frontier.name."+c.Name), gfx.Pen{Color: gfx.Berry, Bold: true})
	if len(d.Goods) == 0 {
		u.Fitted(r, u.Lang.Get("journey.ledger.nothing"), gfx.Pen{Color: gfx.Bark})
	}
	for _, stack := range d.Goods {
		slot := ui.CutLeft(&r, 34)
		u.Stack(slot.Inset(-2), &ui.Card{Picture: s.picture(stack.Item), Count: stack.Count})
		u.Explain(slot, s.named("farm.item.", string(stack.Item), ""))
	}
}
