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

// rivalsPage lists the seats by score, each with how it stands to the viewer and what can be said to it.
func (s *Scene) rivalsPage() ui.Page {
	const nameWidth, buttonWidth, tallest = 144, 104, 42
	g, seats := s.game, s.ranking()
	figures := make([][6]int, len(seats))
	for i, p := range seats {
		standing, progress := g.Standing(p), g.Progress(p)
		figures[i] = [...]int{standing.Score, standing.Cities, standing.Techs, standing.Might, progress.Capitals, onRail(progress)}
	}
	return func(u *ui.UI, body image.Rectangle) {
		heads := ui.CutTop(&body, gfx.LineHeight)
		heads.Min.X, heads.Max.X = heads.Min.X+nameWidth, heads.Max.X-buttonWidth
		for i, name := range [...]string{"score", "cities", "techs", "might", "capitals", "linked"} {
			u.Label(ui.Column(heads, i, len(figures[0])).Inset(-2), s.text("measure", name), gfx.Pen{Color: gfx.Bark, Align: gfx.Centre})
		}
		if body.Dy()-gfx.LineHeight >= len(seats)*u.Row {
			u.Fitted(ui.CutBottom(&body, gfx.LineHeight), s.text("sum", "might"), quietPen)
		}
		height := min(tallest, body.Dy()/len(seats))
		for i, p := range seats {
			row := ui.CutTop(&body, height)
			if i%2 == 0 {
				u.Round(row, gfx.Tan.Fade(.35))
			}
			s.seatLabel(u, ui.CutLeft(&row, nameWidth), p)
			s.parley(u, ui.Place(ui.CutRight(&row, buttonWidth), ui.Centre, buttonWidth, min(height, u.Row)), p)
			for column, n := range figures[i] {
				u.Label(ui.Column(row, column, len(figures[i])), s.number(n), gfx.Pen{Bold: column == 0, Align: gfx.Centre})
			}
		}
	}
}

func (s *Scene) seatLabel(u *ui.UI, r image.Rectangle, p *frontier.Player) {
	const crestWidth = 36
	shield := ui.CutLeft(&r, crestWidth)
	s.crest(u, shield, p.ID)
	s.emblem(u.Canvas, gfx.Middle(ui.Place(shield, ui.BottomRight, 10, 12)), p.ID, teamColor(p.ID))
	r.Min.X += 2
	r = ui.Place(r, ui.Centre, r.Dx()-ui.Gap, 2*gfx.LineHeight-2)
	line := ui.CutTop(&r, r.Dy()/2)
	line.Min.X += u.Label(line, s.sideName(p.ID), gfx.Pen{Bold: true}) + ui.Gap
	if p.Control != frontier.Person {
		u.Fitted(line, s.text("control", string(p.Control)), quietPen)
	}
	relation, pen := "peace", gfx.Pen{Color: gfx.Moss}
	switch me := s.viewer; {
	case p.Out:
		relation, pen = "out", quietPen
	case p == me:
		relation, pen = "you", quietPen
	case !me.Met.Has(p.ID):
		relation, pen = "unmet", quietPen
	case me.Offers.Has(p.ID):
		relation = "offers"
	case me.Enemies.Has(p.ID):
		relation, pen = "war", gfx.Pen{Color: gfx.Berry}
	case p.Demanding(me.ID):
		relation, pen = "demands", gfx.Pen{Color: gfx.Berry}
	case me.TruceLeft(p.ID) > 0:
		relation = "truce"
	}
	u.Fitted(r, s.text("relation", relation, s.number(s.viewer.TruceLeft(p.ID))), pen)
}

// parley shows the button that changes the viewer's relation to a seat.
func (s *Scene) parley(u *ui.UI, r image.Rectangle, p *frontier.Player) {
	me := s.viewer
	if p.Out || !me.Met.Has(p.ID) {
		return
	}
	if p.Demanding(me.ID) {
		if u.Button(r, s.payButton(p)) {
			s.payTribute(p)
		}
		return
	}
	if !me.Enemies.Has(p.ID) {
		b := ui.Button{Key: "frontier.war.yes", Index: int(p.ID), Refusal: s.reason(s.check(frontier.DeclareWar{On: p.ID}))}
		if u.Button(r, b) {
			s.askWar(p.ID)
		}
		return
	}
	offer := frontier.OfferPeace{To: p.ID}
	b := ui.Button{Key: "frontier.peace.offer", Index: int(p.ID), Refusal: s.reason(s.check(offer))}
	if p.Offers.Has(me.ID) {
		b.Label = s.text("peace", "sent")
	} else if me.Offers.Has(p.ID) {
		b.Label, b.Kind = s.text("peace", "accept"), ui.Main
	}
	if u.Button(r, b) {
		s.do(offer, s.control.target)
	}
}

// askWar asks before declaring war on a seat.
func (s *Scene) askWar(on frontier.PlayerID) {
	c := frontier.DeclareWar{On: on}
	if err := s.check(c); err != nil {
		s.env.Refuse(s.reason(err))
		return
	}
	answers := [...]ui.Button{{Key: "menu.cancel"}, {Key: "frontier.war.yes", Kind: ui.Danger}}
	s.ask(on, s.text("war", "title", s.sideName(on)), s.text("war", "question"), answers, func(yes bool) {
		if yes {
			s.do(c, s.control.target)
		}
	})
}

// answerOffers puts some seats' offers of peace to the viewer, one after another. One that is put off stays open on the Rivals page.
func (s *Scene) answerOffers(from frontier.PlayerSet) {
	i := slices.IndexFunc(s.game.Players, func(p *frontier.Player) bool { return from.Has(p.ID) })
	if i < 0 {
		return
	}
	other := s.game.Players[i]
	question := s.text("peace", "question", s.number(s.game.Rules.Combat.Truce), s.number(s.game.Standing(other).Might), s.number(s.game.Standing(s.viewer).Might))
	answers := [...]ui.Button{{Key: "frontier.peace.refuse", Shortcut: input.Wait}, {Key: "frontier.peace.accept", Kind: ui.Main, Shortcut: input.Found}}
	s.ask(other.ID, s.alertText(frontier.Alert{Kind: frontier.AlertOffer, Other: other.ID}), question, answers, func(yes bool) {
		if yes {
			s.do(frontier.OfferPeace{To: other.ID}, s.control.target)
		}
		s.answerOffers(from &^ other.ID.Set())
	})
}

// ask opens a question about a side, with the buttons for no and for yes. Closing it is a no.
// The focus starts on yes only if that is the main button.
func (s *Scene) ask(about frontier.PlayerID, title, question string, answers [2]ui.Button, then func(yes bool)) {
	const width = 360
	s.env.Open(game.Dialog(func(u *ui.UI) {
		if u.Age() == 1 && answers[1].Kind == ui.Main {
			u.Focus(ui.ID{Name: answers[1].Key})
		}
		height := max(3*gfx.LineHeight, u.Measure(question, width-2*iconRoom).Y) + 2*ui.Gap
		body, closed := u.Dialog(title, width, height+u.Row)
		buttons := ui.CutBottom(&body, u.Row)
		if about < frontier.MaxSeats {
			s.crest(u, ui.CutLeft(&body, 2*iconRoom), about)
		}
		u.Paragraph(body.Add(image.Pt(0, ui.Gap)), question, gfx.Pen{})
		no, yes := u.Button(ui.Column(buttons, 0, 2), answers[0]), u.Button(ui.Column(buttons, 1, 2), answers[1])
		if no || yes || closed {
			s.env.Close()
			then(yes)
		}
	}))
}
