package frontier

import (
	"math"
	"slices"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// grave reports whether an alert is one that the player must not be able to press past unseen.
// A finished railway is so only at first: a warning over the map counts down the rest.
func (s *Scene) grave(a frontier.Alert) bool {
	if a.Kind == frontier.AlertRail {
		return a.Other < frontier.MaxSeats && s.game.Progress(s.game.Players[a.Other]).Held == 1
	}
	return a.Kind == frontier.AlertCityLost || a.Kind == frontier.AlertWar
}

// falseAlarm reports whether an alert is of a railway that the last turn will come too soon for.
func (s *Scene) falseAlarm(a frontier.Alert) bool {
	return a.Kind == frontier.AlertRail && a.Other < frontier.MaxSeats && !s.game.RailInTime(s.game.Players[a.Other])
}

// openHeadlines stops the start of a turn for its grave news and any demands.
func (s *Scene) openHeadlines() {
	const width, row, most = 320, 38, 4
	news := slices.DeleteFunc(slices.Clone(s.summary.news), func(a frontier.Alert) bool { return !s.grave(a) })
	if !s.myTurn() {
		return
	}
	if news = news[:min(most, len(news))]; len(news) == 0 {
		s.hearDemands(s.viewer.Alerts)
		return
	}
	s.env.Open(game.Dialog(func(u *ui.UI) {
		body, closed := u.Dialog(s.text("headlines", "title"), width, len(news)*row+u.Row)
		for _, a := range news {
			line := ui.CutTop(&body, row)
			if shield := ui.CutLeft(&line, row+ui.Gap); a.Other < frontier.MaxSeats {
				s.crest(u, shield, a.Other)
			}
			line = line.Inset(ui.Gap)
			u.Fitted(ui.CutTop(&line, line.Dy()/2), s.alertText(a), gfx.Pen{Bold: true})
			u.Fitted(line, s.text("headlines", string(a.Kind)), quietPen)
		}
		if u.Button(body, ui.Button{Key: "frontier.headlines.ok", Kind: ui.Main}) || closed {
			s.env.Close()
			if i := slices.IndexFunc(news, func(a frontier.Alert) bool { return a.Kind == frontier.AlertCityLost }); i >= 0 {
				s.JumpTo(news[i].At)
			} else if news[0].Kind == frontier.AlertRail {
				s.showRail(news[0].Other)
			} else {
				s.showInvader(news[0].Other)
			}
			s.hearDemands(s.viewer.Alerts)
		}
	}))
}

// showInvader goes to the city that has most of a rival's fighters near it, if any has.
func (s *Scene) showInvader(rival frontier.PlayerID) {
	const near = 3
	most, strangers := 0, s.viewer.Strangers(nil)
	for _, c := range s.viewer.Cities {
		foes := 0
		for _, u := range strangers {
			if u.Owner == rival && u.Kind.Fights() && frontier.Distance(u.At, c.At) <= near {
				foes++
			}
		}
		if foes > most {
			most = foes
			s.JumpTo(c.At)
		}
	}
}

// showRail goes to the known hex of a rival's rail that is nearest to home, of those that could be pillaged.
func (s *Scene) showRail(rival frontier.PlayerID) {
	from, nearest := home(s.viewer), math.MaxInt
	var found grid.Cell
	for cell, tile := range s.chart().All() {
		if distance := frontier.Distance(from, cell); tile.Rails.Has(rival) && !tile.Centre && tile.Terrain.Firm() && distance < nearest {
			found, nearest = cell, distance
		}
	}
	if nearest != math.MaxInt {
		s.JumpTo(found)
	}
}

// noteTrespass announces a seat at peace that has newly brought several fighters within the viewer's borders.
func (s *Scene) noteTrespass() {
	const several = 2
	var fighters [frontier.MaxSeats]int
	for _, u := range s.viewer.Strangers(nil) {
		if u.Owner < frontier.MaxSeats && u.Kind.Fights() && !s.viewer.Hostile(u.Owner) && s.chart().At(u.At).HeldBy(s.viewer.ID) {
			fighters[u.Owner]++
		}
	}
	for _, p := range s.game.Players {
		if fighters[p.ID] == 0 {
			s.trespassers &^= p.ID.Set()
		} else if fighters[p.ID] >= several && !s.trespassers.Has(p.ID) && s.host.Contested() && !p.Demanding(s.viewer.ID) {
			s.trespassers |= p.ID.Set()
			s.announce(s.text("news", "trespass", s.sideName(p.ID)))
		}
	}
}

// bulletin is a line of news that no alert tells. It shows over the map for a while, and never over a dialog.
type bulletin struct {
	text string
	// left is in ticks, which do not run under a dialog.
	left int
}

func (s *Scene) announce(text string) {
	const shownTicks = 300
	s.bulletin = bulletin{text, shownTicks}
}

// railThreat returns a warning about the rival whose railway is nearest to winning, if any is near and has the time.
func (s *Scene) railThreat() (warning string) {
	const near = 2
	most := 0
	for _, p := range s.game.Players {
		progress := s.game.Progress(p)
		if p == s.viewer || progress.LinkedNeeded == 0 || !s.game.RailInTime(p) || progress.Linked < progress.LinkedNeeded-near || progress.Linked+progress.Held <= most {
			continue
		}
		most, warning = progress.Linked+progress.Held, s.text("news", "rail-near", s.sideName(p.ID), s.number(progress.Linked), s.number(progress.LinkedNeeded))
		if progress.Held > 0 {
			warning = s.text("news", "rail", s.sideName(p.ID), s.number(progress.HoldNeeded-progress.Held))
		}
	}
	return warning
}
