package journey

import (
	"slices"

	"homeward/game/gfx"
	"homeward/world/farm"
	"homeward/world/frontier"
	"homeward/world/grid"
	"homeward/world/journey"
)

// heronBlue is the colour of the rival's side on the hex map.
const heronBlue gfx.Color = 0x4c9cf8

// markDash stakes out what is left of the rival's route, and shows its boss at the railhead.
func (s *Scene) markDash(c *gfx.Canvas) {
	if d, on := s.game.Dash(); on {
		s.drawStakes(c, d.Route[d.Head:], journey.Company, heronBlue)
		c.Ring(grid.Frontier.Centre(d.Railhead()), grid.V(15, 9), 2, heronBlue)
	}
}

// tagDash hangs the boss's face over the railhead, and the days that are left at its chin. A unit behind them shows through.
func (s *Scene) tagDash(overlay *gfx.Canvas) {
	const lift, radius, tagDrop = 19, 15, 18
	d, on := s.game.Dash()
	if !on {
		return
	}
	hidden := func(u *frontier.Unit) bool {
		return u.At.Y <= d.Railhead().Y && frontier.Distance(u.At, d.Railhead()) <= 2
	}
	if slices.ContainsFunc(s.game.Frontier.Players[journey.You].Units, hidden) {
		overlay.Tint = gfx.White.Fade(.6)
		defer func() { overlay.Tint = 0 }()
	}
	at := grid.VecOf(s.frontierCamera.ToScreen(grid.Frontier.Centre(d.Railhead())).Round()).Sub(grid.V(0, lift))
	overlay.Ellipse(at, grid.V(radius+2, radius+2), heronBlue)
	overlay.Ellipse(at, grid.V(radius, radius), gfx.Cream)
	face := s.portrait("boss", farm.Happy)
	overlay.Styled(face, at.Sub(gfx.Middle(face.Bounds()).Mul(.5)), gfx.Style{Scale: grid.V(.5, .5)})
	s.drawTag(overlay, s.outlook.dashTag, at.Add(grid.V(0, tagDrop)), gfx.Ink, gfx.Cream)
}

// callAtCamp opens the offers at the railhead, or says why there are none.
func (s *Scene) callAtCamp() {
	switch j := s.game; {
	case j.Camper() == nil:
		s.env.Refuse(s.env.Lang.Get("journey.dash.shut"))
	case !j.AtCamp():
		s.env.Refuse(s.env.Lang.Get("journey.dash.far"))
	default:
		s.env.Open(s.receive())
	}
}

// footing says in a few words how far the player's own line to a town has come.
func (s *Scene) footing(t *journey.Town) string {
	if giver := s.game.Giver(t); giver != nil && !s.game.Farm.Perks[t.Needs] {
		return s.env.Lang.Get("journey.dash.seal", s.townName(giver.ID))
	}
	if due := s.game.SettlerDue(t); due > 0 {
		return s.env.Lang.Get("journey.dash.due", s.number(due-s.game.Day()+1))
	}
	return s.env.Lang.Get("journey.dash." + s.game.Stage(t).String())
}

// underBoss reports whether a hex is the railhead, or one of the two above it that the boss's face overlaps.
// The player's own land keeps its presses.
func (s *Scene) underBoss(head, at grid.Cell) bool {
	own := s.game.Frontier.Players[journey.You].Chart.At(at).HeldBy(journey.You)
	return at == head || at.Y < head.Y && frontier.Distance(at, head) == 1 && !own
}
