package frontier

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// naming offers names for a settler's city, a few at a time.
func (s *Scene) naming(settler *frontier.Unit) game.Scene {
	const width, offered = 300, 3
	names, first := s.game.FreeNames(), 0
	return game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(u.Lang.Get("frontier.naming.title"), width, 2*u.Row+ui.Gap)
		row, shown := ui.CutTop(&body, u.Row), min(offered, len(names))
		for i := range shown {
			name := names[(first+i)%len(names)]
			if u.Button(ui.Column(row, i, shown), ui.Button{Key: "frontier.name", Index: i, Label: s.text("name", name), Kind: ui.Main}) {
				closed = true
				s.do(frontier.Found{Unit: settler.ID, Name: name}, settler.At)
			}
		}
		more := ui.Button{Key: "frontier.naming.more", Icon: "icon/restart"}
		if u.Button(ui.Place(body, ui.Bottom, u.ButtonWidth(more), u.Row), more) {
			first += offered
		}
		if closed {
			s.env.Close()
		}
	})
}

func (s *Scene) openCity(c *frontier.City) {
	const width, summary, cardHeight, columns = 400, 62, 48, 2
	g := s.game
	s.agenda.shownCities[c.ID] = true
	s.stopAiming()
	s.lookAt(c.At)
	question := s.env.Lang.Get("frontier.city.question")
	if needed := g.SettlersNeeded(); needed > 0 {
		question = s.text("city", "needed", s.env.Lang.Int(needed))
	}
	var cards []card
	for _, project := range g.Rules.Projects {
		cards = append(cards, s.cardFor(c, project))
	}
	rows := (len(cards) + columns - 1) / columns
	s.env.Open(game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(s.text("name", c.Name), width, summary+gfx.LineHeight+2*ui.Gap+rows*(cardHeight+2))
		s.citySummary(u, ui.CutTop(&body, summary), c)
		u.Label(ui.CutTop(&body, gfx.LineHeight+2*ui.Gap), question, gfx.Pen{Bold: true, Align: gfx.Centre})
		for i, project := range g.Rules.Projects {
			row := ui.Place(body, ui.Top, width, cardHeight).Add(image.Pt(0, i/columns*(cardHeight+2)))
			if cards[i].show(u, ui.Column(row, i%columns, columns), i) {
				closed = true
				s.do(frontier.Produce{City: c.ID, Project: project.ID}, c.At)
			}
		}
		if closed {
			s.env.Close()
		}
	}))
}

func (s *Scene) citySummary(u *ui.UI, r image.Rectangle, c *frontier.City) {
	const picture, line = 72, 20
	g, lang := s.game, u.Lang
	well := ui.CutLeft(&r, picture)
	u.Well(well, 0x9ccc68)
	u.Centred(s.art.city(c.People).At(0, u.Ticks/9).Body, well.Inset(1), 0)
	r.Min.X += ui.Padding

	growth := lang.Get("frontier.city.hungry")
	if turns := g.TurnsToGrow(c); turns > 0 {
		growth = lang.Get("frontier.city.grows", lang.Int(turns))
	}
	income := g.Income(c, c.Project)
	captioned(u, ui.CutTop(&r, line), s.art.Sprite("icon/people"), s.text("city", "people", lang.Int(c.People), growth), gfx.Pen{})
	captioned(u, ui.CutTop(&r, line), s.art.Sprite("icon/food"),
		s.text("city", "food", lang.Int(c.Stock.Food), lang.Int(g.GrowthCost(c)), lang.Int(income.Food), lang.Int(g.Rules.City.Appetite)), gfx.Pen{})
	captioned(u, ui.CutTop(&r, line), s.art.Sprite("icon/work"), s.text("city", "work", lang.Int(c.Stock.Work), lang.Int(income.Work)), gfx.Pen{})
}

// card is a project as a city's dialog offers it.
type card struct {
	picture                       gfx.Sprite
	name, duration, note, refusal string
	current                       bool
}

func (s *Scene) cardFor(c *frontier.City, project *frontier.Project) card {
	g, lang := s.game, s.env.Lang
	extraFood := project.Yield.Food + g.Income(c, project).Food - g.Income(c, nil).Food
	offered := card{
		picture: s.art.Sprite("project/" + project.ID), name: s.text("project", project.ID), note: s.text("project-note", project.ID, lang.Int(extraFood)),
		refusal: s.reason(g.Check(frontier.Produce{City: c.ID, Project: project.ID})), current: project == c.Project,
	}
	if offered.refusal != "" {
		offered.note = offered.refusal
	} else if turns := g.TurnsToFinish(c, project); turns > 0 {
		offered.duration = s.text("city", "turns", lang.Int(turns))
	}
	return offered
}

// show draws the card as a button, and reports whether it was chosen.
func (c card) show(u *ui.UI, r image.Rectangle, index int) bool {
	const picture = 38
	state := u.Area(ui.ID{Name: "frontier.project", Index: index}, r, input.None)
	face, lip := gfx.Cream, gfx.Tan
	if c.current {
		face, lip = 0xc8e8a0, gfx.Leaf
	} else if c.refusal != "" {
		face, lip = gfx.Tan, gfx.Pebble
	}
	top := u.Slab(r, face, lip, state).Inset(2)
	u.Sprite(c.picture, gfx.Middle(ui.CutLeft(&top, picture)))
	if c.current {
		u.Sprite(u.Icons.Sprite("icon/check"), grid.VecOf(r.Min).Add(grid.V(7, 7)))
	}
	top.Max.X -= 2
	title := ui.CutTop(&top, top.Dy()/2)
	u.Label(title, c.name, gfx.Pen{Color: gfx.Berry, Bold: true})
	u.Label(title, c.duration, gfx.Pen{Align: gfx.End})
	u.Label(top, c.note, gfx.Pen{Color: gfx.Bark})
	if state.Clicked && c.refusal != "" {
		u.Toast(c.refusal)
	}
	return state.Clicked && c.refusal == ""
}

// results is the end screen. Closing it leaves the map to look at.
func (s *Scene) results() game.Scene {
	const width, line, countTicks = 280, 17, 50
	g := s.game
	tally, score := g.Tally(), g.Score()
	rows := []struct {
		id            string
		icon          gfx.Sprite
		count, points int
	}{
		{"cities", s.art.Sprite("icon/city"), tally.City, score.City},
		{"people", s.art.Sprite("icon/people"), tally.Person, score.Person},
		{"ruins", s.env.Icons.Sprite("icon/coin"), tally.Ruin, score.Ruin},
		{"charted", s.env.Icons.Sprite("icon/flag"), tally.Charted, score.Charted},
		{"spare", s.env.Icons.Sprite("icon/clock"), tally.SpareTurn, score.SpareTurn},
	}
	return game.Dialog(func(u *ui.UI) {
		lang, counted := u.Lang, gfx.EaseOut(gfx.Progress(u.Age(), countTicks))
		body, closed := u.Dialog(s.text("outcome", string(g.Outcome)), width, (len(rows)+4)*line+ui.Padding+u.Row)
		u.Label(ui.CutTop(&body, line), s.text("verdict", string(g.Outcome), lang.Int(g.Turn)), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		for _, row := range rows {
			r := ui.Place(ui.CutTop(&body, line), ui.Centre, width-40, line)
			captioned(u, r, row.icon, s.text("score", row.id, lang.Int(row.count)), gfx.Pen{})
			u.Label(r, lang.Int(row.points), gfx.Pen{Bold: true, Align: gfx.End})
		}
		total := lang.Int(int(counted * float64(score.Total())))
		u.Label(ui.CutTop(&body, 2*line), s.text("score", "total", total), gfx.Pen{Color: gfx.Berry, Shadow: gfx.Tan, Bold: true, Large: true, Align: gfx.Centre})
		best := s.text("score", "best", lang.Int(s.record.Best))
		if score.Total() >= s.record.Best {
			best = lang.Get("frontier.score.record")
		}
		u.Label(ui.CutTop(&body, line), best, gfx.Pen{Color: gfx.Moss, Bold: true, Align: gfx.Centre})

		buttons := ui.CutBottom(&body, u.Row)
		if u.Button(ui.Column(buttons, 0, 2), ui.Button{Key: "frontier.new", Kind: ui.Main}) {
			s.restart()
		}
		if u.Button(ui.Column(buttons, 1, 2), ui.Button{Key: "frontier.score.look"}) || closed {
			s.env.Close()
		}
	})
}
