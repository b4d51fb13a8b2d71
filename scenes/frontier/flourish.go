package frontier

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

// perform answers an event with words and particles.
func (s *Scene) perform(event frontier.Event) {
	g := s.game
	switch e := event.(type) {
	case frontier.Moved:
		s.effects.Emit(mapview.Particle{At: view.Centre(e.To).Lerp(view.Centre(e.From), .25), Life: 16, Clip: s.env.Icons.Clip("fx/dust")})
	case frontier.Halted:
		if u := g.Unit(e.Unit); u != nil {
			s.say(s.reason(e.Why), u.At, gfx.Cream)
		}
	case frontier.Held:
		if u := g.Unit(e.Unit); u != nil {
			s.say(s.env.Lang.Get("frontier.news.arrived"), u.At, gfx.Cream)
		}
	case frontier.Searched:
		s.sparkle(e.At, 10)
		s.say(s.rewardText(e), e.At, gfx.Gold)
	case frontier.Founded:
		c := g.City(e.City)
		s.env.Shake(s.camera, 2)
		s.confetti(c.At)
		s.say(s.text("news", "founded", s.text("name", c.Name)), c.At, gfx.Gold)
	case frontier.Grew:
		s.effects.Emit(mapview.Particle{At: view.Centre(g.City(e.City).At).Sub(grid.V(14, 22)), Velocity: grid.V(0, -.45), Life: 50, Clip: s.art.people})
		s.sparkle(g.City(e.City).At, 3)
	case frontier.Claimed:
		s.ripple(e.At, teamColor.Mix(gfx.Cream, .4))
	case frontier.Finished:
		c := g.City(e.City)
		s.say(s.text("finished", e.Project.ID), c.At, gfx.Gold)
	case frontier.Ended:
		for _, c := range g.Cities {
			if e.Outcome == frontier.Won {
				s.confetti(c.At)
			}
		}
	}
}

func (s *Scene) rewardText(e frontier.Searched) string {
	lang, goods := s.env.Lang, e.Reward.Goods
	receiver := lang.Get("frontier.reward.first-city")
	if c := s.game.City(e.City); c != nil {
		receiver = s.text("name", c.Name)
	}
	return s.text("reward", e.Reward.ID, lang.Int(goods.Food+goods.Work), receiver)
}

func (s *Scene) sparkle(at grid.Cell, count int) {
	s.effects.Burst(mapview.Particle{At: view.Centre(at).Sub(grid.V(0, 10)), Velocity: grid.V(0, -.4), Life: 34, Clip: s.env.Icons.Clip("fx/sparkle")}, count, .9)
}

func (s *Scene) confetti(at grid.Cell) {
	for _, color := range [...]gfx.Color{gfx.Gold, teamColor, gfx.Cream, gfx.Sky} {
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
