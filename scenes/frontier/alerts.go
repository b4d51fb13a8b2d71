package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// alerts shows the top of the news for the first moments of a turn. A press on one goes to its place.
func (s *Scene) alerts(u *ui.UI, room image.Rectangle) {
	const most, height, shownTicks = 3, 19, 480
	if !s.myTurn() || u.Ticks-s.agenda.beganAt > shownTicks {
		return
	}
	news, shown := s.summary.news, 0
	for i, a := range news {
		if shown == most {
			return
		}
		if s.agenda.read[a] || s.toldElsewhere(a) || s.unreadLike(a, news[:i]) > 0 {
			continue
		}
		text, line := s.alertText(a), ui.CutTop(&room, height+1)
		if shown++; s.unreadLike(a, news) > 1 {
			text = s.text("hud", "times", text, s.number(s.unreadLike(a, news)))
		}
		icon, color := s.alertLook(a.Kind)
		line = ui.Place(line, ui.TopLeft, min(line.Dx(), iconRoom+u.Width(text, false)+ui.Padding), height)
		s.noted = s.noted.Union(line)
		state := u.Area(ui.ID{Name: "frontier.alert", Index: i}, line, input.None)
		if state.Lit {
			color = color.Mix(gfx.Cream, .25)
		}
		u.Round(line, color.Fade(.9))
		u.Sprite(icon, gfx.Middle(ui.CutLeft(&line, iconRoom+2)))
		if u.Fitted(line, text, gfx.Pen{Color: gfx.Cream}); state.Clicked {
			s.heed(a)
		}
	}
}

// toldElsewhere reports whether an alert needs no line over the map. A railway and a demand have warnings
// that stay, a meeting has its card, a unit's fall says that it was attacked, and a campaign's host gives the night's good news itself.
func (s *Scene) toldElsewhere(a frontier.Alert) bool {
	if a.Kind == frontier.AlertAttacked {
		a.Kind = frontier.AlertUnitLost
		return slices.Contains(s.summary.news, a)
	}
	greeted := a.Kind == frontier.AlertMet && s.greeting.text != "" && s.greeting.from == a.Other
	return greeted || a.Kind == frontier.AlertRail || a.Kind == frontier.AlertDemand || !s.host.Contested() && (a.Kind == frontier.AlertFinished || a.Kind == frontier.AlertLearned)
}

// unreadLike counts the unread alerts that would read the same as one. They share a line.
func (s *Scene) unreadLike(a frontier.Alert, news []frontier.Alert) (count int) {
	for _, other := range news {
		if other.Kind == a.Kind && other.Other == a.Other && other.Subject == a.Subject && !s.agenda.read[other] && (a.Kind != frontier.AlertFinished || other.At == a.At) {
			count++
		}
	}
	return count
}

// bell is the way to all the news, and counts what has not been looked at.
func (s *Scene) bell(u *ui.UI, r image.Rectangle) {
	if u.Button(r, ui.Button{Key: "frontier.tab.news", Icon: "icon/bell", IconOnly: true}) {
		s.openRealm(newsTab)
	}
	if unread := len(s.summary.news) - len(s.agenda.read); unread > 0 {
		drawNotice(u.Canvas, grid.V(float64(r.Min.X+3), float64(r.Max.Y-3)), s.number(unread), gfx.Berry)
	}
}

// datedAlert is an alert and the turn in which it was news.
type datedAlert struct {
	frontier.Alert
	turn int
}

// updateChronicle puts this turn's news before what is still worth reading of a contest's earlier turns.
func (s *Scene) updateChronicle() {
	const most = 24
	fleeting := [...]frontier.AlertKind{frontier.AlertSighted, frontier.AlertAttacked, frontier.AlertOffer, frontier.AlertDeclined, frontier.AlertRail}
	earlier := slices.DeleteFunc(s.chronicle, func(a datedAlert) bool {
		return a.turn == s.game.Turn || slices.Contains(fleeting[:], a.Kind) || !s.host.Contested()
	})
	var fresh []datedAlert
	for _, a := range s.summary.news {
		fresh = append(fresh, datedAlert{a, s.game.Turn})
	}
	s.chronicle = slices.Concat(fresh, earlier[:min(most, len(earlier))])
}

// gravity ranks alerts, the gravest lowest.
func gravity(a frontier.Alert) int {
	order := [...]frontier.AlertKind{
		frontier.AlertRail, frontier.AlertCityLost, frontier.AlertWar, frontier.AlertDemand, frontier.AlertOffer, frontier.AlertDeclined, frontier.AlertUnitLost, frontier.AlertLearned, frontier.AlertCityStruck,
		frontier.AlertEliminated, frontier.AlertPeace, frontier.AlertMet, frontier.AlertAttacked, frontier.AlertPillaged, frontier.AlertSighted,
		frontier.AlertFinished,
	}
	return slices.Index(order[:], a.Kind)
}

// heed goes to what an alert is about.
func (s *Scene) heed(a frontier.Alert) {
	if slices.Contains(s.summary.news, a) {
		s.agenda.read[a] = true
	}
	switch a.Kind {
	case frontier.AlertLearned:
		s.openRealm(researchTab)
	case frontier.AlertMet, frontier.AlertWar, frontier.AlertOffer, frontier.AlertDeclined, frontier.AlertPeace, frontier.AlertEliminated, frontier.AlertRail:
		s.openRealm(rivalsTab)
	default:
		s.JumpTo(a.At)
	}
}
