package frontier

import (
	"image"
	"slices"
	"strconv"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
)

// greeting is what a rival says on being met. It shows over the map for a while.
type greeting struct {
	from        frontier.PlayerID
	title, text string
	// left is in ticks, which do not run under a dialog.
	left int
}

func (s *Scene) greet(from frontier.PlayerID) {
	const shownTicks = 480
	if s.host.Contested() {
		s.greeting = greeting{from, s.alertText(frontier.Alert{Kind: frontier.AlertMet, Other: from}), s.text("hello", strconv.Itoa(int(from))), shownTicks}
	}
}

// drawGreeting cuts its card off the top of some room, and returns the card.
func (s *Scene) drawGreeting(u *ui.UI, room *image.Rectangle) image.Rectangle {
	const width, crestWidth = 300, 2 * iconRoom
	g, across := &s.greeting, min(width, room.Dx())
	height := max(crestWidth, gfx.LineHeight+u.Measure(g.text, across-crestWidth-2*ui.Padding).Y) + 2*ui.Padding
	card := ui.Place(ui.CutTop(room, height+ui.Gap), ui.TopLeft, across, height)
	u.Round(card, teamColor(g.from))
	u.Round(card.Inset(2), gfx.Cream)
	body := card.Inset(ui.Padding)
	s.crest(u, ui.CutLeft(&body, crestWidth), g.from)
	u.Label(ui.CutTop(&body, gfx.LineHeight), g.title, gfx.Pen{Bold: true})
	u.Paragraph(body, g.text, gfx.Pen{})
	return card
}

// hearDemands puts each demand among some news to the viewer, and then shows the city that is threatened.
// One that is refused can still be paid on the Rivals page.
func (s *Scene) hearDemands(news []frontier.Alert) {
	i := slices.IndexFunc(news, func(a frontier.Alert) bool {
		return a.Kind == frontier.AlertDemand && a.Other < frontier.MaxSeats && s.game.Players[a.Other].Demanding(s.viewer.ID)
	})
	if i < 0 {
		return
	}
	a, other := news[i], s.game.Players[news[i].Other]
	terms := s.text("demand", "terms", s.number(other.Tribute(s.viewer.ID)), s.number(s.game.Rules.Combat.Truce), s.number(s.game.Rules.Combat.Notice),
		s.number(s.game.Standing(other).Might), s.number(s.game.Standing(s.viewer).Might))
	answers := [...]ui.Button{{Key: "frontier.demand.refuse", Shortcut: input.Wait}, s.payButton(other)}
	s.ask(other.ID, s.alertText(a), s.text("threat", strconv.Itoa(int(other.ID)))+"\n"+terms, answers, func(yes bool) {
		if !yes || !s.payTribute(other) {
			s.JumpTo(a.At)
		}
		s.hearDemands(news[i+1:])
	})
}

func (s *Scene) payButton(to *frontier.Player) ui.Button {
	return ui.Button{
		Key: "frontier.demand.pay", Index: int(to.ID), Icon: "icon/coin", Label: s.text("demand", "pay", s.number(to.Tribute(s.viewer.ID))),
		Refusal: s.reason(s.check(frontier.PayTribute{To: to.ID})),
	}
}

func (s *Scene) payTribute(to *frontier.Player) bool {
	paid := s.do(frontier.PayTribute{To: to.ID}, s.control.target)
	if paid {
		s.announce(s.text("demand", "paid", s.sideName(to.ID), s.number(s.game.Rules.Combat.Truce)))
	}
	return paid
}

// warThreat returns a warning about a rival whose demand stands, if there is one.
func (s *Scene) warThreat() string {
	for _, p := range s.game.Players {
		if p.Demanding(s.viewer.ID) {
			return s.text("demand", "warning", s.sideName(p.ID))
		}
	}
	return ""
}

// askAssault asks before the first blow at a free town, which is not marked as a foe and may be worth more as a friend.
func (s *Scene) askAssault(town frontier.KnownCity, attack func()) {
	answers := [...]ui.Button{{Key: "menu.cancel"}, {Key: "frontier.assault.yes", Kind: ui.Danger}}
	s.ask(frontier.Free, s.text("assault", "title", s.cityName(town.Name, town.Ordinal)), s.text("assault", "question"), answers, func(yes bool) {
		if yes {
			attack()
		}
	})
}
