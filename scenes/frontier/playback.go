package frontier

import (
	"slices"

	"homeward/game/gfx"
	"homeward/pathfind"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const (
	stepTicks = 11
	// liftTicks is how long a cloud takes to dissolve, and popTicks a new thing to spring up.
	liftTicks, popTicks = 26, 18
)

// playback shows what the rules have already done. Nothing waits for it.
type playback struct {
	figures map[frontier.UnitID]*figure
	cues    []cue
	// lifts holds the tick at which a hex's cloud starts to lift, and grown that at which a city last grew.
	lifts map[grid.Cell]int
	grown map[frontier.CityID]int
	// turnAt is when the turn began, and resultsAt when the results are due, or 0.
	turnAt, resultsAt int
}

// cue is an event that waits for a walk to reach it.
type cue struct {
	at    int
	event frontier.Event
}

// figure is a unit as it is seen.
type figure struct {
	// trail is the hexes of its latest walk, which began at the tick start.
	trail         []grid.Cell
	start, bornAt int
	// route is the rest of its standing order.
	route []pathfind.Step
}

// arrival returns the tick at which the figure is at rest: now, if it is already.
func (f *figure) arrival(now int) int { return max(now, f.start+(len(f.trail)-1)*stepTicks) }

func (f *figure) walk(from, to grid.Cell, now int) {
	if f.arrival(now) == now {
		f.trail, f.start = append(f.trail[:0], from), now
	}
	f.trail = append(f.trail, to)
}

// place returns where the figure is, which of a hex's sides it faces, and the hexes still ahead of it.
func (f *figure) place(now int, spot func(grid.Cell) grid.Vec) (at grid.Vec, facing int, ahead []grid.Cell) {
	last := len(f.trail) - 1
	if last == 0 {
		return spot(f.trail[0]), 1, nil
	}
	i := min((now-f.start)/stepTicks, last-1)
	for facing < view.Sides()-1 && view.Beyond(f.trail[i], facing) != f.trail[i+1] {
		facing++
	}
	t := gfx.Progress(now-f.start-i*stepTicks, stepTicks)
	if t < 1 {
		ahead = f.trail[i+1:]
	}
	return spot(f.trail[i]).Lerp(spot(f.trail[i+1]), t), facing, ahead
}

func (s *Scene) startPlayback(home grid.Cell) {
	const longAgo = -1000
	now := s.env.Ticks
	s.playback = playback{figures: map[frontier.UnitID]*figure{}, lifts: map[grid.Cell]int{}, grown: map[frontier.CityID]int{}, turnAt: longAgo}
	s.agenda = agenda{shownUnits: map[frontier.UnitID]bool{}, shownCities: map[frontier.CityID]bool{}}
	s.control.refusedAt = longAgo
	for _, u := range s.game.Units {
		s.playback.figures[u.ID] = &figure{trail: []grid.Cell{u.At}, bornAt: longAgo}
	}
	for _, c := range s.game.Cities {
		s.playback.grown[c.ID] = longAgo
	}
	for c, tile := range s.chart().All() {
		if s.playback.lifts[c] = longAgo; tile.Known() && s.game.Turn == 1 {
			s.playback.lifts[c] = now + 8*(pathfind.Hex.Distance(home, c)-1)
		}
	}
	if s.game.Outcome != frontier.Playing {
		s.playback.resultsAt = now
	}
	s.planRoutes()
}

// schedule gives each event its moment: that of the step which brought it about.
func (s *Scene) schedule(events []frontier.Event) {
	p, now := &s.playback, s.env.Ticks
	at := now
	for _, event := range events {
		switch e := event.(type) {
		case frontier.Moved:
			p.figures[e.Unit].walk(e.From, e.To, now)
			at = p.figures[e.Unit].arrival(now)
		case frontier.Revealed:
			for _, c := range e.Cells {
				p.lifts[c] = at - stepTicks + 3*pathfind.Hex.Distance(e.From, c)
			}
		case frontier.Joined:
			p.figures[e.Unit] = &figure{trail: []grid.Cell{s.game.Unit(e.Unit).At}, bornAt: at}
		case frontier.Founded:
			delete(p.figures, e.By)
			p.grown[e.City] = now
		case frontier.Grew:
			p.grown[e.City] = now
		case frontier.TurnBegan:
			p.turnAt = now
		case frontier.Ended:
			const applause = 80
			p.resultsAt = now + applause
		}
		p.cues = append(p.cues, cue{at, event})
	}
	s.planRoutes()
}

func (s *Scene) planRoutes() {
	for _, u := range s.game.Units {
		f := s.playback.figures[u.ID]
		if f.route = f.route[:0]; u.Order.Task == frontier.Going {
			// An order that is blocked for now has no route to show.
			f.route, _ = s.game.Route(f.route, u, u.Order.To)
		}
	}
}

// hurry brings the picture up to date at once.
func (s *Scene) hurry() {
	p, now := &s.playback, s.env.Ticks
	for _, f := range p.figures {
		f.start, f.bornAt = f.start-(f.arrival(now)-now), min(f.bornAt, now)
	}
	for c, at := range p.lifts {
		p.lifts[c] = min(at, now)
	}
	for i := range p.cues {
		p.cues[i].at = now
	}
}

// play shows the events that are due.
func (s *Scene) play() {
	p, now := &s.playback, s.env.Ticks
	p.cues = slices.DeleteFunc(p.cues, func(c cue) bool {
		if c.at <= now {
			s.perform(c.event)
		}
		return c.at <= now
	})
	if p.resultsAt != 0 && now >= p.resultsAt {
		s.proceed()
	}
}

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
		if u := g.Unit(e.Unit); u != nil && s.Caption() == "" {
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
