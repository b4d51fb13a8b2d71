package journey

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/frontier"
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

// goalsPage lists all that is worth doing now, each with its reason. The line on top shows only the first.
// Choosing one that is for a town keeps the line on that town.
func (s *Scene) goalsPage() ui.Page {
	var lines []item
	second, page := false, 0
	for i, goal := range s.game.Goals() {
		text, bed := s.say("goal", goal), goal.Lead.Command == journey.Sleep{}
		if second = second || bed; bed && i > 0 || slices.ContainsFunc(lines, func(l item) bool { return l.note.Like(goal) }) {
			continue
		}
		if second && goal.For.Town != "" {
			text = s.env.Lang.Get("journey.ledger.or", text)
		}
		lines = append(lines, item{s.pictureOf(goal), text, goal})
	}
	return func(u *ui.UI, body image.Rectangle) {
		rows := body.Dy() / u.Row
		if len(lines) > rows {
			rows--
			page = u.Pager(ui.Place(body, ui.Bottom, body.Dx()/2, u.Row), page, (len(lines)+rows-1)/rows, "")
		} else {
			page = 0
		}
		for i, line := range lines[page*rows : min(len(lines), (page+1)*rows)] {
			reasons := s.reasons(line.note.For)
			if listRow(u, ui.CutTop(&body, u.Row), ui.ID{Name: "journey.ledger.goal", Index: i}, line.picture, line.text, reasons[:]...) {
				if s.env.Close(); line.note.For.Town != "" {
					s.do(journey.Pursue{Town: line.note.For.Town})
				}
				s.follow(line.note)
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
