package frontier

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	"homeward/world/frontier"
)

// table is whoever else is playing.
type table struct {
	// skipping is set once the viewer has asked not to watch the rest of this round.
	skipping bool
	// watched is set once the round has waited for a fight.
	watched bool
}

func people(g *frontier.Game) (count int) {
	for _, p := range g.Players {
		if p.Control == frontier.Person {
			count++
		}
	}
	return count
}

// lastPerson returns the active seat if it is a person's, or else the person who played last.
// One who is out counts only if all are.
func lastPerson(g *frontier.Game) *frontier.Player {
	var out *frontier.Player
	for back := range g.Players {
		switch p := g.Players[(int(g.Active)-back+len(g.Players))%len(g.Players)]; {
		case p.Control != frontier.Person:
		case !p.Out:
			return p
		case out == nil:
			out = p
		}
	}
	return out
}

// playOthers gives the computer its share of a frame, waiting for any fight that the viewer is watching.
func (s *Scene) playOthers() {
	const commandsPerTick = 32 // some 3 ms in a browser, late on the largest map
	g := s.game
	for range commandsPerTick {
		if s.table.skipping {
			s.hurry()
		}
		if s.myTurn() || g.Over() {
			return
		}
		if s.env.Ticks < s.playback.gate {
			s.table.watched = true
			return
		}
		if g.Player().Control == frontier.Person {
			s.handOver(g.Player())
			return
		}
		s.schedule(s.host.PlayOther())
		if s.myTurn() || g.Over() {
			s.beginTurn()
			s.openHeadlines()
			s.env.Changed()
		}
	}
}

// handOver hides the map until a person says that the screen is theirs.
func (s *Scene) handOver(to *frontier.Player) {
	const width = 300
	text, height := s.text("hand-over", "text", s.number(s.game.Turn), s.sideName(to.ID)), 84
	for _, p := range s.game.Players {
		if p.Out && p.Control == frontier.Person {
			text, height = text+"\n"+s.alertText(frontier.Alert{Kind: frontier.AlertEliminated, Other: p.ID}), height+gfx.LineHeight
		}
	}
	s.env.Changed()
	s.env.Open(game.Dialog(func(u *ui.UI) {
		u.Navigate()
		u.Block(u.Bounds())
		u.Fill(u.Bounds(), teamColor(to.ID).Mix(gfx.Night, .7))
		body := u.Panel(ui.Place(u.Screen, ui.Centre, width, height+u.Row+2*ui.Padding))
		title := ui.CutTop(&body, 2*gfx.LineHeight+ui.Padding)
		s.crest(u, ui.Place(title, ui.Left, 3*iconRoom, title.Dy()), to.ID)
		u.Label(title, s.sideName(to.ID), gfx.Pen{Color: gfx.Berry, Bold: true, Large: true, Align: gfx.Centre})
		button := ui.CutBottom(&body, u.Row)
		u.Paragraph(body.Add(image.Pt(0, ui.Gap)), text, gfx.Pen{Align: gfx.Centre})
		if u.Button(button, ui.Button{Key: "frontier.hand-over.ready", Kind: ui.Main}) {
			s.seat(to)
			s.env.Close()
			s.openHeadlines()
		} else if u.Pressed(input.Back) || u.Pressed(input.Menu) {
			// The scene's own items would show the last person's realm.
			s.env.Open(menu.Pause(s.env))
		}
	}))
}
