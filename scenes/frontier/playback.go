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
	} else if facing > view.Sides()/2 {
		facing = view.Sides() - facing // at rest it turns its face to the player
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

// schedule gives each event its moment. What a unit meets waits until it is seen to get there.
func (s *Scene) schedule(events []frontier.Event) {
	p, now := &s.playback, s.env.Ticks
	// stepAt is when the latest step ends, and joinAt when the next new unit appears.
	stepAt, joinAt := now, now
	// explained holds the units that already have a caption.
	explained := map[frontier.UnitID]bool{}
	for _, event := range events {
		at := now
		switch e := event.(type) {
		case frontier.Moved:
			p.figures[e.Unit].walk(e.From, e.To, now)
			stepAt = p.figures[e.Unit].arrival(now)
			at = stepAt
		case frontier.Revealed:
			for _, c := range e.Cells {
				p.lifts[c] = stepAt - stepTicks + 3*pathfind.Hex.Distance(e.From, c)
			}
		case frontier.Searched:
			if at, explained[e.Unit] = stepAt, true; e.Reward.Unit != "" {
				joinAt = stepAt
			}
		case frontier.Halted:
			at, explained[e.Unit] = p.figures[e.Unit].arrival(now), true
		case frontier.Held:
			if at = p.figures[e.Unit].arrival(now); explained[e.Unit] {
				continue
			}
		case frontier.Joined:
			p.figures[e.Unit] = &figure{trail: []grid.Cell{s.game.Unit(e.Unit).At}, bornAt: joinAt}
			joinAt = now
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
	s.effects = mapview.Effects{}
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
