package frontier

import (
	"maps"
	"slices"

	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const (
	stepTicks = 9
	// liftTicks is how long a cloud takes to dissolve, and popTicks a new thing to spring up.
	liftTicks, popTicks = 26, 18
	// A fight is a swing, whose blow lands halfway, with a missile's flight added for a shot; then a pause.
	swingTicks, flightTicks, afterTicks = 20, 12, 16

	longAgo = -1000
)

// playback shows what the rules have already done. Only the computer ever waits for it.
type playback struct {
	// figures holds the units that are in motion, or that have yet to be seen to arrive or leave.
	figures []*figure
	// westward holds the units that face left, and wounds the damage whose blow has yet to land.
	westward map[frontier.UnitID]bool
	wounds   map[frontier.UnitID]int
	cues     []cue
	// gate is the tick at which the latest fight is over. What happened after it waits until then.
	gate int
	// lifts holds the tick at which a hex's cloud starts to lift, and built that at which something sprang up on it.
	lifts, built map[grid.Cell]int
	// beacon is the hex that was last jumped to.
	beacon   grid.Cell
	beaconAt int
	// resultsAt is when the results are due, or 0.
	resultsAt int
}

// cue is an event that waits for its moment.
type cue struct {
	at    int
	event frontier.Event
}

// shot is the cue for a missile to leave.
type shot struct{ frontier.Fought }

// figure returns a unit's motion, or nil if it is at rest.
func (p *playback) figure(id frontier.UnitID) *figure {
	if i := slices.IndexFunc(p.figures, func(f *figure) bool { return f.ID == id }); i >= 0 {
		return p.figures[i]
	}
	return nil
}

// cast returns the motion of a unit that is on a hex, making one if need be.
func (p *playback) cast(who frontier.Figure, at grid.Cell) *figure {
	f := p.figure(who.ID)
	if f == nil {
		f = &figure{at: at, bornAt: longAgo, strikesAt: longAgo, hurtAt: longAgo}
		p.figures = append(p.figures, f)
	}
	f.Figure = who
	return f
}

func (s *Scene) startPlayback() {
	s.playback = playback{
		westward: map[frontier.UnitID]bool{}, wounds: map[frontier.UnitID]int{}, lifts: map[grid.Cell]int{}, built: map[grid.Cell]int{}, beaconAt: longAgo,
	}
	if s.game.Turn == 1 {
		start := home(s.viewer)
		for c := range s.chart().Within(start, s.game.Rules.Start.Survey+1) {
			s.playback.lifts[c] = s.env.Ticks + 8*(frontier.Distance(start, c)-1)
		}
	}
	if s.game.Over() {
		s.playback.resultsAt = s.env.Ticks
	}
}

// schedule gives its moment to each event that the viewer may know of. What a unit meets waits
// until it is seen to get there.
func (s *Scene) schedule(reports []frontier.Report) {
	p, now := &s.playback, s.env.Ticks
	// latest is when the last step or blow so far is done.
	latest := now
	for _, r := range reports {
		if !r.Seen.Has(s.viewer.ID) {
			continue
		}
		s.minimap.stale = true
		at := latest
		switch e := r.Event.(type) {
		case frontier.Moved:
			latest = p.cast(e.Unit, e.From).walk(e.From, e.To, max(now, p.gate))
			at = latest
		case frontier.Undone:
			p.figures = slices.DeleteFunc(p.figures, func(f *figure) bool { return f.ID == e.Unit.ID })
		case frontier.Revealed:
			for _, c := range e.Cells {
				p.lifts[c] = latest - stepTicks + 3*frontier.Distance(e.From, c)
			}
		case frontier.Fought:
			latest = s.scheduleFight(e)
			at = latest
		case frontier.Joined:
			p.cast(e.Unit, e.At).bornAt = latest
		case frontier.Left:
			if e.Killed {
				p.cast(e.Unit, e.At).leavesAt = latest + afterTicks/2
				at += afterTicks / 2
			}
		case frontier.Laid:
			latest += 3
			p.built[e.At] = latest
		case frontier.Ended:
			const applause = 90
			p.resultsAt = latest + applause
		}
		p.cues = append(p.cues, cue{at, r.Event})
	}
}

// scheduleFight returns the tick at which the blow lands.
func (s *Scene) scheduleFight(e frontier.Fought) (blow int) {
	p := &s.playback
	attacker := p.cast(e.Attacker, e.From)
	start := attacker.restsAt(max(s.env.Ticks, p.gate))
	// The view turns only to an attack on the viewer, and nobody waits for a fight that is off the screen.
	suffered := e.City == 0 && e.Defender.Owner == s.viewer.ID || s.viewer.City(e.City) != nil || s.lost(e.At)
	if suffered && e.Attacker.Owner != s.viewer.ID && !s.table.skipping {
		const glanceTicks = 14
		start += glanceTicks
		p.cues = append(p.cues, cue{start - glanceTicks, glance{e}})
	}
	attacker.strikesAt, attacker.foe, blow = start, e.At, start+swingTicks/2
	if e.Attacker.Kind.Range > 0 {
		p.cues = append(p.cues, cue{blow, shot{e}})
		blow += flightTicks
	}
	if p.wounds[e.Attacker.ID] += e.Taken; e.City == 0 {
		p.cast(e.Defender, e.At).hurtAt = blow
		p.wounds[e.Defender.ID] += e.Dealt
	}
	if suffered || view.Centre(e.At).Round().In(s.camera.Visible()) {
		p.gate = blow + afterTicks
	}
	return blow
}

// lost reports whether the viewer has just lost a city on a hex.
func (s *Scene) lost(at grid.Cell) bool {
	return slices.ContainsFunc(s.viewer.Alerts, func(a frontier.Alert) bool { return a.Kind == frontier.AlertCityLost && a.At == at })
}

// glance is the cue for the view to turn to someone else's attack.
type glance struct{ frontier.Fought }

// hurry brings the picture up to date at once.
func (s *Scene) hurry() {
	p, now := &s.playback, s.env.Ticks
	s.effects, p.figures, p.gate = mapview.Effects{}, p.figures[:0], now
	for c, at := range p.lifts {
		p.lifts[c] = min(at, now)
	}
	for i := range p.cues {
		p.cues[i].at = now
	}
}

// play shows the events that are due, and forgets the motions that are over.
func (s *Scene) play() {
	p, now := &s.playback, s.env.Ticks
	p.cues = slices.DeleteFunc(p.cues, func(c cue) bool {
		if c.at <= now {
			s.perform(c.event)
		}
		return c.at <= now
	})
	p.figures = slices.DeleteFunc(p.figures, func(f *figure) bool {
		if heading := f.heading(now); heading != 0 {
			p.westward[f.ID] = heading < 0
		}
		return f.done(now)
	})
	maps.DeleteFunc(p.lifts, func(_ grid.Cell, start int) bool { return now >= start+liftTicks })
	maps.DeleteFunc(p.built, func(_ grid.Cell, start int) bool { return now >= start+popTicks })
	if p.resultsAt != 0 && now >= p.resultsAt {
		s.proceed()
	}
}
