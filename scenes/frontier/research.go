package frontier

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/frontier/ai"
)

// techCard describes a tech as the viewer stands to it.
func (s *Scene) techCard(t *frontier.Tech) ui.Card {
	p := s.viewer
	c := ui.Card{
		Picture: s.art.Sprite("tech/" + t.ID), Name: s.text("tech", t.ID), Note: s.turns(s.game.TurnsToLearn(p, t)),
		Detail: s.text("research", "detail", s.text("tech", t.ID), s.number(t.Cost), s.brings(t)),
	}
	// Science grows so fast that a far estimate in turns would be many times too long.
	const horizon = 12
	if turns := s.game.TurnsToLearn(p, t); turns == 0 {
		c.Note = s.text("research", "now")
	} else if turns > horizon {
		c.Note = s.text("research", "far")
	}
	if steps := len(s.course(t)); steps > 1 {
		c.Detail += "\n" + s.text("research", "after", s.listed("tech", t.Needs), s.number(steps), s.number(p.ScienceFor(t)))
	}
	switch {
	case p.Knows(t):
		c.Face, c.Note = 0xa8d888, s.text("research", "known")
	case t == p.Goal || t == p.Studying():
		c.Face = gfx.Gold
	case !p.Allows(t.Entry):
		c.Face = gfx.Tan
	}
	return c
}

func (s *Scene) brings(t *frontier.Tech) string {
	var unlocks []string
	for _, unlock := range s.game.Rules.Unlocks(t) {
		unlocks = append(unlocks, s.unlockText(t, unlock))
	}
	if designs := s.host.Designs(t); designs != "" {
		return designs + "\n" + strings.Join(unlocks, ", ")
	}
	return strings.Join(unlocks, ", ")
}

// course returns the techs that the viewer would learn on the way to one, in order and with it last.
func (s *Scene) course(goal *frontier.Tech) (course []*frontier.Tech) {
	wanted := []string{goal.ID}
	// A tech is listed after all that it needs.
	for _, t := range slices.Backward(s.game.Rules.Techs) {
		if slices.Contains(wanted, t.ID) && !s.viewer.Knows(t) {
			course, wanted = append(course, t), append(wanted, t.Needs...)
		}
	}
	slices.Reverse(course)
	return course
}

// researchPage draws the tree. Any tech may be chosen: those that lead to it are learned first.
func (s *Scene) researchPage() ui.Page {
	const detailHeight, buttonWidth, lane = 3*gfx.LineHeight + 4, 76, 8
	p, techs := s.viewer, s.game.Rules.Techs
	tree, size := ui.Picker{Name: "frontier.tech"}, image.Pt(1, 1)
	var courses [][]*frontier.Tech
	// A small tree has room to say what each tech brings. It is written on blank cards.
	var cards, blanks []ui.Card
	var brings, names []string
	figures := regexp.MustCompile(` ?\([^)]*\)`)
	for i, t := range techs {
		card := s.techCard(t)
		cards, blanks = append(cards, card), append(blanks, ui.Card{Face: card.Face, Detail: card.Detail})
		courses, brings = append(courses, s.course(t)), append(brings, s.brings(t))
		names, size = append(names, figures.ReplaceAllString(brings[i], "")), image.Pt(max(size.X, t.Column+1), max(size.Y, t.Row+1))
	}
	first := cmp.Or(s.agenda.proposed, p.Goal)
	s.agenda.proposed = nil
	if first == nil && s.host.Contested() && s.myTurn() && len(p.Cities) > 0 {
		first = ai.AdviseTech(s.game)
	}
	tree.Chosen = max(0, slices.IndexFunc(techs, func(t *frontier.Tech) bool { return t == first || first == nil && !p.Knows(t) }))
	return func(u *ui.UI, body image.Rectangle) {
		footer := ui.CutBottom(&body, detailHeight)
		body.Max.X, body.Max.Y = body.Max.X+lane, body.Max.Y-2
		place := func(t *frontier.Tech) image.Rectangle {
			return image.Rect(body.Dx()*t.Column/size.X, body.Dy()*t.Row/size.Y, body.Dx()*(t.Column+1)/size.X-lane, body.Dy()*(t.Row+1)/size.Y).Add(body.Min)
		}
		for _, t := range techs {
			s.drawNeeds(u, t, place, gfx.Wood.Fade(.7), 1)
		}
		course := courses[tree.Chosen]
		for _, t := range course {
			s.drawNeeds(u, t, place, gfx.Berry, 2)
		}
		roomy, taken := place(techs[0]).Dy() >= 4*gfx.LineHeight+ui.Gap, false
		if tree.Cards = cards; roomy {
			tree.Cards = blanks
		}
		for i, t := range techs {
			if taken = tree.Show(u, place(t), i, 20) || taken; roomy {
				writeTech(u, place(t), &cards[i], brings[i], names[i])
			}
		}
		s.drawCourse(u, course, place)
		t := techs[tree.Chosen]
		learn := ui.Button{Key: "frontier.research.learn", Kind: ui.Main, Shortcut: input.Found}
		if p.Knows(t) {
			learn.Refusal = s.reason(frontier.KnownAlready)
		} else if t == p.Goal {
			learn.Kind, learn.Label = ui.Plain, s.text("city", "keep")
		}
		button := ui.CutRight(&footer, buttonWidth)
		footer.Max.X -= ui.Gap
		tree.Explain(u, footer)
		if u.Button(ui.Place(button, ui.Bottom, buttonWidth, u.Row), learn) || taken && learn.Refusal == "" {
			s.env.Close()
			s.study(t)
		}
	}
}

// writeTech fills a large card: a heading, and what the tech brings, or as room runs short only the names of that, or their first line.
func writeTech(u *ui.UI, r image.Rectangle, card *ui.Card, brings, names string) {
	const picture = 24
	r = image.Rect(r.Min.X+ui.Padding, r.Min.Y+ui.Gap, r.Max.X-ui.Padding, r.Max.Y-ui.Gap)
	heading := ui.CutTop(&r, picture)
	u.Centred(card.Picture, ui.CutLeft(&heading, picture), 0)
	heading.Min.X += ui.Gap
	u.Label(heading, card.Name, gfx.Pen{Bold: true})
	u.Label(heading, card.Note, gfx.Pen{Color: gfx.Bark, Align: gfx.End})
	lead, _, _ := strings.Cut(names, "\n")
	for _, text := range [...]string{brings, names, lead} {
		if u.Measure(text, r.Dx()).Y <= r.Dy() {
			u.Paragraph(r, text, gfx.Pen{})
			return
		}
	}
	u.Fitted(r, lead, gfx.Pen{})
}

// study sets the viewer's goal. One that stored science pays for at once is announced, and the main button asks for another.
func (s *Scene) study(t *frontier.Tech) {
	if !s.do(frontier.Research{Tech: t.ID}, s.control.target) || !s.viewer.Knows(t) {
		return
	}
	s.agenda.shownResearch = false
	for _, a := range s.viewer.Alerts {
		if a.Kind == frontier.AlertLearned && a.Subject == t.ID {
			s.agenda.read[a] = true
			s.announce(s.alertText(a))
		}
	}
}

// drawNeeds joins a tech to those that it needs. Each line runs behind the cards to the lane before the tech.
func (s *Scene) drawNeeds(u *ui.UI, t *frontier.Tech, place func(*frontier.Tech) image.Rectangle, color gfx.Color, width int) {
	to := place(t)
	for _, id := range t.Needs {
		from := place(s.game.Rules.Techs.Find(id))
		start, end := image.Pt(from.Max.X, gfx.Middle(from).Round().Y), image.Pt(to.Min.X, gfx.Middle(to).Round().Y)
		// Neighbouring rows keep to different tracks of the lane, so that their lines do not merge.
		x := end.X - 3 - 3*(t.Row%2)
		for _, r := range [...]image.Rectangle{image.Rect(start.X-1, start.Y, x, start.Y), image.Rect(x, start.Y, x, end.Y), image.Rect(x, end.Y, end.X+1, end.Y)} {
			r.Max = r.Max.Add(image.Pt(width, width))
			u.Fill(r, color)
		}
	}
}

// drawCourse numbers the cards of a course, if it has more than one step.
func (s *Scene) drawCourse(u *ui.UI, course []*frontier.Tech, place func(*frontier.Tech) image.Rectangle) {
	if len(course) < 2 {
		return
	}
	for i, t := range course {
		u.Outline(place(t).Inset(1), 1, gfx.Berry)
		drawNotice(u.Canvas, gfx.Middle(ui.Place(place(t), ui.TopLeft, 10, 10)), s.number(i+1), gfx.Berry)
	}
}
