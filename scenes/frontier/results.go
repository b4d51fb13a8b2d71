package frontier

import (
	"image"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// measures are what the graph can show.
var measures = [...]struct {
	name string
	of   func(frontier.Standing) int
}{
	{"score", func(s frontier.Standing) int { return s.Score }},
	{"cities", func(s frontier.Standing) int { return s.Cities }},
	{"people", func(s frontier.Standing) int { return s.People }},
	{"techs", func(s frontier.Standing) int { return s.Techs }},
	{"might", func(s frontier.Standing) int { return s.Might }},
}

// openResults shows the end screen. Closing it leaves the map to look at.
func (s *Scene) openResults() {
	const listWidth, drawTicks = 140, 70
	g, seats, measure, shownAt := s.game, s.ranking(), 0, 0
	s.keepBest()
	winner := g.Players[g.Outcome.Winner]
	headline := s.text("outcome", "shared", s.sideName(winner.ID))
	verdict := s.text("verdict", string(g.Outcome.Victory), s.sideName(winner.ID), s.number(g.Turn))
	switch {
	case people(g) > 1:
	case winner == s.viewer:
		headline = s.text("outcome", "won")
	default:
		headline = s.text("outcome", "lost", s.sideName(winner.ID))
		verdict = s.text("verdict", "place", verdict, s.text("rank", s.number(1+slices.Index(seats, s.viewer))))
	}
	s.env.Open(game.Dialog(func(u *ui.UI) {
		header, body, closed := u.Sheet(fullHeight)
		if u.Age() == 1 {
			u.Focus(ui.ID{Name: "frontier.new"})
		}
		u.Centred(s.art.Sprite("victory/"+string(g.Outcome.Victory)), ui.CutLeft(&header, 36).Inset(-2), 0)
		s.crest(u, ui.CutRight(&header, 40).Inset(-4), winner.ID)
		u.Label(header, headline, gfx.Pen{Color: gfx.Berry, Shadow: gfx.Tan, Bold: true, Large: true})
		u.Label(ui.CutTop(&body, gfx.LineHeight+ui.Gap).Sub(image.Pt(0, 2)), verdict, quietPen)

		footer := ui.CutBottom(&body, u.Row)
		body.Max.Y -= ui.Gap
		list := ui.CutRight(&body, listWidth)
		if u.Button(ui.CutRight(&footer, listWidth), ui.Button{Key: "frontier.new", Kind: ui.Main}) {
			s.openSetup()
		}
		footer.Max.X, body.Max.X = footer.Max.X-ui.Padding, body.Max.X-ui.Padding
		for i, m := range measures {
			if u.Option(ui.Column(footer, i, len(measures)), ui.Button{Key: "frontier.measure", Index: i, Label: s.text("measure", m.name)}, i == measure) {
				measure, shownAt = i, u.Age()
			}
		}
		s.graph(u, body, measures[measure].of, gfx.EaseOut(gfx.Progress(u.Age()-shownAt, drawTicks)))
		u.Label(ui.CutBottom(&list, gfx.LineHeight), s.text("score", "best", s.number(s.record.Best)), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		height := min(26, list.Dy()/len(seats))
		for _, p := range seats {
			row := ui.CutTop(&list, height)
			if p == winner {
				u.Round(row, gfx.Gold)
			}
			row.Max.X -= ui.Gap
			s.emblem(u.Canvas, gfx.Middle(ui.CutLeft(&row, iconRoom)), p.ID, teamColor(p.ID))
			u.Label(row, s.sideName(p.ID), gfx.Pen{Bold: p == s.viewer})
			if last := len(g.History) - 1; last >= 0 {
				u.Label(row, s.number(measures[measure].of(g.History[last][p.ID])), gfx.Pen{Bold: true, Align: gfx.End})
			}
		}
		if closed {
			s.env.Close()
		}
	}))
}

// graph draws a measure of every seat over the turns, as far as a share of the game. Each line ends in its seat's emblem.
func (s *Scene) graph(u *ui.UI, r image.Rectangle, of func(frontier.Standing) int, share float64) {
	const axisWidth, gridLines = 30, 4
	history, most := s.game.History, 1
	for _, turn := range history {
		for _, standing := range turn {
			most = max(most, of(standing))
		}
	}
	most = gridLines * roundStep((most+gridLines-1)/gridLines)
	u.Well(r, gfx.Night.Mix(gfx.Lake, .2))
	r = r.Inset(ui.Padding + 2)
	pen := gfx.Pen{Color: gfx.Tan, Align: gfx.End}
	u.Label(ui.CutBottom(&r, gfx.LineHeight-ui.Gap).Add(image.Pt(0, ui.Gap+1)), s.text("score", "last-turn", s.number(s.game.Turn)), pen)
	axis := ui.CutLeft(&r, axisWidth)
	for i := range gridLines + 1 {
		y := r.Max.Y - r.Dy()*i/gridLines
		u.Fill(image.Rect(r.Min.X, y, r.Max.X, y+1), gfx.Cream.Fade(.15))
		u.Text(s.number(most*i/gridLines), grid.V(float64(axis.Max.X-ui.Gap), float64(y-gfx.LineHeight/2)), pen)
	}
	turns := int(share * float64(len(history)))
	for _, p := range s.game.Players {
		at := grid.V(float64(r.Min.X), float64(r.Max.Y))
		for turn, standings := range history[:turns] {
			next := grid.V(float64(r.Min.X+r.Dx()*(turn+1)/len(history)), float64(r.Max.Y)-float64(r.Dy()*of(standings[p.ID]))/float64(most))
			u.Line(at, next, 2, teamColor(p.ID))
			at = next
		}
		s.emblem(u.Canvas, at, p.ID, teamColor(p.ID))
	}
}

// roundStep rounds the step between a graph's lines up to a number that is easy to read.
func roundStep(step int) int {
	unit := 1
	for size := 10; step > size; size *= 10 {
		unit = size / 2
	}
	return (step + unit - 1) / unit * unit
}
