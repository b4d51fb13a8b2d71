package frontier

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// perform answers an event with words, particles and sound.
func (s *Scene) perform(event frontier.Event) {
	s.performFight(event)
	s.performUnit(event)
	s.performLand(event)
	s.performNews(event)
	s.env.Sound.PlayShot(s.soundOf(event))
}

func (s *Scene) performFight(event frontier.Event) {
	chest := grid.V(0, -12)
	switch e := event.(type) {
	case glance:
		s.lookAt(e.At)
		s.control.target = e.At // the next turn opens here
	case shot:
		s.shoot(e.Attacker.Kind, view.Centre(e.From).Add(chest), view.Centre(e.At).Add(chest))
	case frontier.Fought:
		p := &s.playback
		s.flash("fx/slash", view.Centre(e.At).Add(chest))
		if e.Dealt > 0 {
			s.effects.Count(s.text("news", "loss", s.env.Lang.Int(e.Dealt)), view.Centre(e.At).Add(chest.Mul(2)), 0xff9080)
		}
		if e.Taken > 0 {
			s.effects.Count(s.text("news", "loss", s.env.Lang.Int(e.Taken)), view.Centre(e.From).Add(chest.Mul(2)), gfx.Cream)
		}
		s.env.Shake(s.camera, 1.5)
		if p.wounds[e.Attacker.ID] -= e.Taken; e.City == 0 {
			p.wounds[e.Defender.ID] -= e.Dealt
		}
	case frontier.Left:
		if e.Killed {
			s.flash("fx/burst", s.standingSpot(e.At).Add(chest))
		}
	case frontier.Promoted:
		s.sparkle(e.At, 8)
		s.remark(s.text("news", "veteran"), e.At, gfx.Gold)
	case frontier.Captured:
		s.env.Shake(s.camera, 4)
		s.confetti(e.City.At, e.City.Owner)
		s.proclaim(s.text("news", "captured", s.cityName(e.City.Name, e.City.Ordinal), s.sideName(e.City.Owner)), e.City.At)
	case frontier.Pillaged:
		s.flash("fx/burst", view.Centre(e.At))
		s.remark(s.text("news", "pillaged"), e.At, gfx.Cream)
	}
}

// remark says something over a hex, if that is on the screen. At the screen's edge it would seem to be about another.
func (s *Scene) remark(text string, at grid.Cell, color gfx.Color) {
	if view.Centre(at).Round().In(s.camera.Visible()) {
		s.say(text, at, color)
	}
}

// proclaim says something that must not be missed: over its hex, or as a bulletin if that is out of view.
func (s *Scene) proclaim(text string, at grid.Cell) {
	if s.inTheClear(at) {
		s.say(text, at, gfx.Gold)
	} else {
		s.announce(text)
	}
}

func (s *Scene) shoot(kind *frontier.UnitKind, from, to grid.Vec) {
	const gravity = .5
	clip := "missile/arrow"
	switch kind.ID {
	case "catapult":
		clip = "missile/stone"
	case "cannon":
		clip = "missile/shot"
		s.flash("fx/smoke", from)
	}
	way := to.Sub(from)
	s.effects.Emit(mapview.Particle{
		At: from, Velocity: way.Mul(1. / flightTicks).Sub(grid.V(0, gravity*flightTicks/2)), Gravity: gravity, Life: flightTicks, Clip: s.art.Clip(clip), Aimed: true,
	})
}

func (s *Scene) performUnit(event frontier.Event) {
	switch e := event.(type) {
	case frontier.Moved:
		if !s.chart().At(e.To).Water() {
			s.effects.Emit(mapview.Particle{At: view.Centre(e.To).Lerp(view.Centre(e.From), .25), Life: 16, Clip: s.env.Icons.Clip("fx/dust")})
		}
	case frontier.Halted:
		s.say(s.reason(e.Why), e.At, gfx.Cream)
	case frontier.Held:
		// A unit that was halted has just said why.
		if u := s.viewer.Unit(e.Unit.ID); u != nil && s.effects.Saying() == "" {
			s.say(s.text("news", "arrived"), u.At, gfx.Cream)
		}
	case frontier.Searched:
		s.sparkle(e.At, 10)
		s.announce(s.rewardText(e)) // words over the hex are soon gone, and the next unit takes the view
	case frontier.Cleared:
		s.sparkle(e.At, 10)
		if text := s.text("news", "cleared", s.number(e.Gold)); e.Unit.Owner == s.viewer.ID {
			s.proclaim(text, e.At)
		} else {
			s.remark(text, e.At, gfx.Gold)
		}
	case frontier.Healed:
		s.flash("fx/heal", s.standingSpot(e.At).Sub(grid.V(0, 14)))
	case frontier.Upgraded:
		s.sparkle(e.At, 8)
	}
}

func (s *Scene) performLand(event frontier.Event) {
	built, now := s.playback.built, s.env.Ticks
	switch e := event.(type) {
	case frontier.Founded:
		built[e.City.At] = now
		s.confetti(e.City.At, e.City.Owner)
		news := "founded"
		if e.City.Owner != s.viewer.ID {
			news = "founded-by-other"
		}
		s.remark(s.text("news", news, s.cityName(e.City.Name, e.City.Ordinal)), e.City.At, gfx.Gold)
	case frontier.Grew:
		built[e.City.At] = now
		s.effects.Emit(mapview.Particle{At: view.Centre(e.City.At).Sub(grid.V(14, 22)), Velocity: grid.V(0, -.45), Life: 50, Clip: s.art.Clip("icon/people")})
	case frontier.Claimed:
		s.ripple(e.At, teamColor(e.Owner).Mix(gfx.Cream, .4))
	case frontier.Finished:
		s.sparkle(e.City.At, 6)
	case frontier.Improved:
		built[e.At] = now
		s.sparkle(e.At, 6)
	case cheer:
		s.confetti(e.At, s.viewer.ID)
	case frontier.Laid:
		s.effects.Emit(mapview.Particle{At: view.Centre(e.At), Life: 20, Clip: s.env.Icons.Clip("fx/dust")})
	}
}

// performNews announces what no alert tells the viewer: their own doings, and what passes between others.
func (s *Scene) performNews(event frontier.Event) {
	me := s.viewer.ID
	switch e := event.(type) {
	case frontier.WarDeclared:
		switch me {
		case e.By:
			s.announce(s.text("news", "own-war", s.sideName(e.On)))
		case e.On:
			s.bulletin = bulletin{} // it may say that their fighters come in peace
		default:
			s.announce(s.text("news", "war", s.sideName(e.By), s.sideName(e.On)))
		}
	case frontier.Met:
		if e.Player == me {
			s.greet(e.Other)
		} else if e.Other == me {
			s.greet(e.Player)
		}
	case frontier.PeaceMade:
		if e.By != me && e.With != me {
			s.announce(s.text("news", "peace", s.sideName(e.By), s.sideName(e.With)))
		}
	case frontier.RailCounted:
		switch {
		case e.Player != me || e.TurnsLeft == 0:
		case s.game.RailInTime(s.viewer):
			s.announce(s.text("news", "own-rail", s.number(e.TurnsLeft)))
		default:
			s.announce(s.text("news", "late-rail"))
		}
	case frontier.Ended:
		for _, c := range s.viewer.Cities {
			if e.Outcome.Winner == me {
				s.confetti(c.At, me)
			}
		}
	}
}

func (s *Scene) rewardText(e frontier.Searched) string {
	goods, receiver := e.Reward.Goods, s.text("reward", "first-city")
	if c := s.viewer.City(e.City); c != nil {
		receiver = s.cityName(c.Name, c.Ordinal)
	}
	return s.text("reward", e.Reward.ID, s.env.Lang.Int(goods.Food+goods.Work+goods.Gold+goods.Science), receiver)
}

// flash plays one of the sheet's effects once.
func (s *Scene) flash(name string, at grid.Vec) {
	clip := s.art.Clip(name)
	s.effects.Emit(mapview.Particle{At: at, Life: 3 * clip.Len(), Clip: clip})
}

func (s *Scene) sparkle(at grid.Cell, count int) {
	s.effects.Burst(mapview.Particle{At: view.Centre(at).Sub(grid.V(0, 10)), Velocity: grid.V(0, -.4), Life: 34, Clip: s.env.Icons.Clip("fx/sparkle")}, count, .9)
}

func (s *Scene) confetti(at grid.Cell, side frontier.PlayerID) {
	for _, color := range [...]gfx.Color{gfx.Gold, teamColor(side), gfx.Cream, gfx.Sky} {
		s.effects.Burst(mapview.Particle{At: view.Centre(at).Sub(grid.V(0, 14)), Velocity: grid.V(0, -1.8), Gravity: .06, Life: 60, Size: 3, Color: color}, 9, 1.4)
	}
}

// ripple sends specks out from the middle of a hex to its corners.
func (s *Scene) ripple(at grid.Cell, color gfx.Color) {
	const life = 20
	for side := range view.Sides() {
		s.effects.Emit(mapview.Particle{At: view.Centre(at), Velocity: view.Corner(grid.Cell{}, side).Mul(1.0 / life), Life: life, Size: 3, Color: color})
	}
}
