package frontier

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
)

// tab is a page of the realm's dialog.
type tab int

const (
	researchTab tab = iota
	rivalsTab
	goalsTab
	treasuryTab
	newsTab
	mapTab
	guideTab
)

// openRealm opens the dialog that holds everything about the viewer's side.
func (s *Scene) openRealm(open tab) {
	s.stopAiming()
	pages := []ui.Tab{
		researchTab: {Key: "frontier.tab.research", Open: s.researchPage},
		rivalsTab:   {Key: "frontier.tab.rivals", Open: s.rivalsPage},
		goalsTab:    {Key: "frontier.tab.goals", Open: s.goalsPage},
		treasuryTab: {Key: "frontier.tab.treasury", Open: s.treasuryPage},
		newsTab:     {Key: "frontier.tab.news", Open: s.newsPage},
		mapTab:      {Key: "frontier.tab.map", Open: s.mapPage},
		guideTab:    {Key: "frontier.tab.guide", Open: s.guidePage},
	}
	key := pages[open].Key
	if !s.host.Contested() {
		pages = slices.Delete(pages, int(rivalsTab), int(goalsTab)+1)
	}
	tabs := ui.NewTabs(max(0, slices.IndexFunc(pages, func(t ui.Tab) bool { return t.Key == key })), pages...)
	s.env.Open(game.Dialog(func(u *ui.UI) {
		header, body, closed := u.Sheet(fullHeight)
		if closed || u.Pressed(input.Realm) {
			s.env.Close()
		}
		tabs.Show(u, header, body)
	}))
}

func (s *Scene) treasuryPage() ui.Page {
	lines, rules := s.game.Budget(nil, s.viewer), s.game.Rules.Economy
	fighters, free := s.game.Fighters(s.viewer)
	note := s.text("treasury", "note", s.number(s.viewer.Purse.Gold), s.number(fighters), s.number(free), s.number(rules.Upkeep))
	if withheld := s.host.Withheld(); withheld > 0 {
		note = s.text("treasury", "withheld", s.number(withheld))
	}
	if besides := s.host.Besides(); besides != 0 {
		note += " " + s.text("treasury", "besides", s.signed(besides))
	}
	return func(u *ui.UI, body image.Rectangle) {
		head := ui.CutTop(&body, max(u.Row, 2*gfx.LineHeight)+ui.Gap)
		if spend := (ui.Button{Key: spendKey, Icon: "icon/coin"}); len(s.summary.purchases) > 0 {
			if u.Button(ui.Place(ui.CutRight(&head, u.ButtonWidth(spend)+ui.Gap), ui.TopRight, u.ButtonWidth(spend), u.Row), spend) {
				s.env.Close()
				s.openSpending()
			}
		}
		u.Paragraph(head, note, quietPen)
		s.ledger(u, body, lines)
	}
}

func (s *Scene) newsPage() ui.Page {
	const columns = 2
	for _, a := range s.summary.news {
		s.agenda.read[a] = true
	}
	return func(u *ui.UI, body image.Rectangle) {
		alerts := s.chronicle
		if len(alerts) == 0 {
			u.Label(body, s.text("news", "none"), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		}
		rows := body.Dy() / u.Row
		for i, a := range alerts[:min(len(alerts), columns*rows)] {
			box := ui.Place(ui.Column(body, i/rows, columns), ui.TopLeft, body.Dx()/columns-2, u.Row).Add(image.Pt(0, i%rows*u.Row))
			state := u.Area(ui.ID{Name: "frontier.alert", Index: i}, box, input.None)
			top := u.Slab(box, gfx.Cream, gfx.Tan, state)
			icon, _ := s.alertLook(a.Kind)
			u.Sprite(icon, gfx.Middle(ui.CutLeft(&top, iconRoom+ui.Gap)))
			pen := gfx.Pen{}
			if a.turn != s.game.Turn {
				top.Max.X -= ui.Gap
				top.Max.X -= u.Label(top, s.text("news", "dated", s.number(a.turn)), gfx.Pen{Color: gfx.Bark, Align: gfx.End}) + ui.Gap
				pen = quietPen
			}
			if u.Fitted(top, s.alertText(a.Alert), pen); state.Clicked {
				s.env.Close()
				s.heed(a.Alert)
			}
		}
	}
}

// mapPage shows the chart at its largest, with the viewer's cities listed beside it, and what each is making.
func (s *Scene) mapPage() ui.Page {
	const nameWidth, listWidth = 104, 240
	whole, first := atlas{stale: true}, 0
	var making []string
	cities := slices.Clone(s.viewer.Cities)
	for _, c := range cities {
		making = append(making, s.making(c))
	}
	return func(u *ui.UI, body image.Rectangle) {
		list := ui.CutRight(&body, listWidth)
		body.Max.X -= ui.Gap
		if cell, state := whole.show(s, u, "frontier.atlas", body); state.Clicked && u.Device.Points() {
			s.env.Close()
			s.JumpTo(cell)
		}
		rows := list.Dy() / u.Row
		if len(cities) > rows {
			if rows--; u.Button(ui.CutBottom(&list, u.Row), ui.Button{Key: "frontier.more"}) {
				if first += rows; first >= len(cities) {
					first = 0
				}
			}
		}
		for i, c := range cities[first:min(len(cities), first+rows)] {
			row := ui.CutTop(&list, u.Row)
			name := ui.CutLeft(&row, nameWidth)
			row.Min.X += ui.Gap
			u.Fitted(row, making[first+i], quietPen)
			if u.Option(name, ui.Button{Key: "frontier.atlas.city", Index: i, Label: s.cityName(c.Name, c.Ordinal)}, false) {
				s.env.Close()
				s.JumpTo(c.At)
				s.openCity(c)
			}
		}
	}
}

// goalsPage shows each way to win with the viewer's progress and the leading rival's, and what the score is made of.
func (s *Scene) goalsPage() ui.Page {
	type goal struct {
		victory    frontier.Victory
		about      string
		need       int
		have       func(*frontier.Player) int
		ours, best int
		rival      *frontier.Player
	}
	g, needs := s.game, s.summary.progress
	goals := []goal{
		{victory: frontier.Conquest, need: needs.CapitalsNeeded, about: s.text("goal", "conquest", s.number(needs.CapitalsNeeded)), have: func(p *frontier.Player) int { return g.Progress(p).Capitals }},
		{victory: frontier.Railway, need: needs.LinkedNeeded, about: s.text("goal", "rail", s.number(needs.LinkedNeeded), s.number(needs.HoldNeeded)), have: func(p *frontier.Player) int { return onRail(g.Progress(p)) }},
		{victory: frontier.OnPoints, need: max(1, g.Score(s.ranking()[0]).Total()), about: s.text("goal", "score", s.number(g.Rules.Victory.Turns)), have: func(p *frontier.Player) int { return g.Score(p).Total() }},
	}
	goals = slices.DeleteFunc(goals, func(goal goal) bool { return goal.need == 0 })
	for i := range goals {
		goal := &goals[i]
		goal.ours, goal.rival = goal.have(s.viewer), s.viewer
		for _, p := range g.Players {
			if p != s.viewer && (goal.rival == s.viewer || goal.have(p) > goal.best) {
				goal.rival, goal.best = p, goal.have(p)
			}
		}
	}
	tally, score := g.Tally(s.viewer), g.Score(s.viewer)
	return func(u *ui.UI, body image.Rectangle) {
		const picture, barsWidth = 38, 180
		s.scoreTable(u, ui.CutBottom(&body, 4*gfx.LineHeight+ui.Padding), tally, score)
		height := body.Dy() / len(goals)
		for _, goal := range goals {
			row := ui.CutTop(&body, height)
			row.Max.Y -= ui.Gap
			u.Well(row, gfx.Cream)
			u.Centred(s.art.Sprite("victory/"+string(goal.victory)), ui.CutLeft(&row, picture), 0)
			row = ui.Place(row, ui.Centre, row.Dx(), 3*gfx.LineHeight)
			bars := ui.CutRight(&row, barsWidth).Inset(ui.Gap)
			s.meter(u, ui.CutTop(&bars, bars.Dy()/2), s.viewer.ID, goal.ours, goal.need)
			s.meter(u, bars, goal.rival.ID, goal.best, goal.need)
			u.Label(ui.CutTop(&row, gfx.LineHeight), s.text("victory", string(goal.victory)), headingPen)
			u.Paragraph(row, goal.about, gfx.Pen{})
		}
	}
}

func (s *Scene) meter(u *ui.UI, r image.Rectangle, side frontier.PlayerID, have, need int) {
	const name, leastFigure = 54, 30
	figure := max(leastFigure, u.Width(s.number(max(have, need)), true)+ui.Gap)
	s.emblem(u.Canvas, gfx.Middle(ui.CutLeft(&r, pipRoom)), side, teamColor(side))
	u.Fitted(ui.CutLeft(&r, name), s.sideName(side), gfx.Pen{})
	u.Label(ui.CutRight(&r, figure), s.number(have), gfx.Pen{Bold: true, Align: gfx.Centre})
	u.Bar(ui.Place(r, ui.Centre, r.Dx(), 8), float64(have)/float64(need), teamColor(side))
}

func (s *Scene) scoreTable(u *ui.UI, r image.Rectangle, tally, score frontier.Points) {
	const columns = 3
	u.Label(ui.CutTop(&r, gfx.LineHeight+ui.Gap), s.text("score", "total", s.number(score.Total())), headingPen)
	for i, row := range [...]struct {
		id            string
		count, points int
	}{
		{"cities", tally.City, score.City}, {"people", tally.Person, score.Person}, {"techs", tally.Tech, score.Tech},
		{"buildings", tally.Building, score.Building}, {"linked", tally.Linked, score.Linked}, {"kills", tally.Kill, score.Kill},
	} {
		box := ui.Place(ui.Column(r, i%columns, columns), ui.TopLeft, r.Dx()/columns-iconRoom, gfx.LineHeight+2).Add(image.Pt(0, i/columns*(gfx.LineHeight+2)))
		u.Label(box, s.text("score", row.id, s.number(row.count)), gfx.Pen{})
		u.Label(box, s.number(row.points), gfx.Pen{Bold: true, Align: gfx.End})
	}
}
