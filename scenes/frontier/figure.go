package frontier

import (
	"image"
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/frontier"
	"homeward/world/grid"
)

const flinchTicks = 12

// figure is a unit's motion as it is seen. Its times are ticks.
type figure struct {
	frontier.Figure
	// at is where its steps end.
	at    grid.Cell
	steps []step
	// It strikes at the hex foe. One that is killed stays until leavesAt.
	foe                                 grid.Cell
	bornAt, strikesAt, hurtAt, leavesAt int
}

type step struct {
	from, to grid.Cell
	start    int
}

// restsAt returns the tick, from now on, at which a figure has stopped walking. It may be nil.
func (f *figure) restsAt(now int) int {
	if f == nil || len(f.steps) == 0 {
		return now
	}
	return max(now, f.steps[len(f.steps)-1].start+stepTicks)
}

// walk adds a step that starts no sooner than a tick, and returns when it ends.
func (f *figure) walk(from, to grid.Cell, earliest int) int {
	f.at, f.steps = to, append(f.steps, step{from, to, f.restsAt(earliest)})
	return f.restsAt(earliest)
}

func (f *figure) done(now int) bool {
	return now >= max(f.restsAt(0), f.bornAt+popTicks, f.strikesAt+swingTicks, f.hurtAt+flinchTicks, f.leavesAt)
}

// ahead returns the steps that are not over.
func (f *figure) ahead(now int) []step {
	if f == nil {
		return nil
	}
	steps := f.steps
	for len(steps) > 0 && now >= steps[0].start+stepTicks {
		steps = steps[1:]
	}
	return steps
}

// swing returns how far its attack has come, in 0..1.
func (f *figure) swing(now int) (t float64, swinging bool) {
	t = gfx.Progress(now-f.strikesAt, swingTicks)
	return t, now >= f.strikesAt && t < 1
}

// heading returns how far to the right it is going or striking, or 0.
func (f *figure) heading(now int) float64 {
	cell, steps := f.at, f.ahead(now)
	if len(steps) > 0 {
		cell = steps[0].from
	}
	if _, swinging := f.swing(now); swinging {
		return view.Centre(f.foe).X - view.Centre(cell).X
	}
	if len(steps) > 0 && now >= steps[0].start {
		return view.Centre(steps[0].to).X - view.Centre(cell).X
	}
	return 0
}

// pose is how to draw a unit in this frame.
type pose struct {
	frontier.Figure
	clip   gfx.Clip
	frame  int
	at     grid.Vec
	lift   float64
	style  gfx.Style
	afloat bool
	// ranked is set while it is drawn small, to leave those behind it in view.
	ranked bool
	// unborn is set until it is seen to join.
	unborn bool
}

func (p *pose) covers(point grid.Vec) bool {
	point = point.Sub(p.at)
	point.X *= p.style.Scale.X
	return p.clip.At(0, p.frame).Body.Covers(point) || p.clip.At(1, p.frame).Body.Covers(point)
}

// standingSpot is where a unit stands on a hex: in the middle, or at the gate of a city.
func (s *Scene) standingSpot(c grid.Cell) grid.Vec {
	if s.chart().At(c).Centre {
		return view.Centre(c).Add(grid.V(16, 3))
	}
	return view.Centre(c).Add(grid.V(0, 3))
}

func (s *Scene) poseOf(u *frontier.Unit) pose { return s.pose(u.Figure(), u.At) }

func (s *Scene) pose(who frontier.Figure, cell grid.Cell) pose {
	now, clips := s.env.Ticks, s.art.units[who.Kind]
	p := pose{Figure: who, clip: clips.idle, frame: now/12 + int(who.ID), at: s.standingSpot(cell), style: gfx.Style{Scale: grid.V(1, 1), Tint: gfx.White}}
	if s.playback.westward[who.ID] {
		p.style.Scale.X = -1
	}
	if f := s.playback.figure(who.ID); f != nil {
		s.animate(&p, f)
	} else if p.ranked = s.inRanks(who, cell); p.ranked {
		p.clip = clips.ranked
	}
	if p.afloat = s.chart().At(view.CellAt(p.at)).Water(); p.afloat {
		p.clip, p.frame = s.art.boat, now/12
	}
	return p
}

// inRanks reports whether a unit has others on the rows before or behind it. One that is selected or aimed at stands out of them.
func (s *Scene) inRanks(who frontier.Figure, cell grid.Cell) bool {
	if c := &s.control; c.unit != nil && c.unit.ID == who.ID || c.intent.attacks && c.target == cell {
		return false
	}
	for _, side := range [...]int{1, 2, 4, 5} {
		if s.viewer.UnitAt(view.Beyond(cell, side)) != nil {
			return true
		}
	}
	return false
}

// height returns how far above its feet a unit's head ends.
func (p *pose) height() float64 {
	if p.ranked {
		return 27
	}
	return 36
}

func (s *Scene) animate(p *pose, f *figure) {
	now, clips := s.env.Ticks, s.art.units[f.Kind]
	if steps := f.ahead(now); len(steps) > 0 {
		p.at = s.standingSpot(steps[0].from).Lerp(s.standingSpot(steps[0].to), gfx.Progress(now-steps[0].start, stepTicks))
		if now >= steps[0].start {
			p.clip, p.frame = clips.walk, now/4
		}
	}
	if t, swinging := f.swing(now); swinging {
		if p.clip, p.frame = clips.strike, int(t*float64(clips.strike.Len())); f.Kind.Range == 0 {
			p.at = p.at.Lerp(view.Centre(f.foe), .45*gfx.Arc(t)*gfx.Arc(t))
		}
	}
	if age := now - f.hurtAt; age >= 0 && age < flinchTicks {
		p.at.X += 2 * gfx.Wave(age, 4)
		p.style.Tint = 0xff8070
	}
	p.lift, p.unborn = 10*gfx.Arc(gfx.Progress(now-f.bornAt, popTicks)), now < f.bornAt
}

// addFigure stands a unit on its base, which is dull if it has nothing left to do.
func (s *Scene) addFigure(p pose, spent bool) {
	if p.unborn {
		return
	}
	const faint = .35
	team, plinth := teamColor(p.Owner), teamColor(p.Owner)
	if spent {
		plinth = plinth.Mix(gfx.Charcoal, .5)
	}
	if s.bystander(p.Figure) {
		team, plinth, p.style.Tint = team.Fade(faint), plinth.Fade(faint), p.style.Tint.Fade(faint)
	}
	if u := s.control.unit; u != nil && u.ID == p.ID {
		s.props.Add(mapview.Prop{Frame: s.art.Clip("halo").At(0, s.env.Ticks/8), At: p.at})
	}
	if !p.afloat {
		s.props.Add(mapview.Prop{Frame: s.art.Clip("base").At(0, 0), At: p.at, Style: gfx.Style{Tint: plinth}})
	}
	s.addTeamed(p.clip, p.frame, team, mapview.Prop{At: p.at, Lift: p.lift, Style: p.style})
}

// bystander reports whether a unit should fade, so that a fight stands out of a crowd. While there
// are foes to choose from, those are the units at peace with the viewer; once an attack is aimed,
// all but the two who would fight and the friends who flank the foe.
func (s *Scene) bystander(who frontier.Figure) bool {
	c := &s.control
	if !c.intent.attacks {
		return len(c.victims) > 0 && who.Owner != s.viewer.ID && !s.viewer.Hostile(who.Owner)
	}
	if foe := s.viewer.UnitAt(c.target); who.ID == c.unit.ID || foe != nil && foe.ID == who.ID {
		return false
	}
	friend := s.viewer.Unit(who.ID)
	return friend == nil || !friend.Kind.Fights() || frontier.Distance(friend.At, c.target) > 1
}

// addTeamed adds a frame of a clip, and over it the part that takes a side's colour.
func (s *Scene) addTeamed(clip gfx.Clip, frame int, team gfx.Color, prop mapview.Prop) {
	prop.Frame = clip.At(0, frame)
	s.props.Add(prop)
	prop.Frame, prop.Style.Tint = clip.At(1, frame), team
	s.props.Add(prop)
}

// addDeparting adds the figures whose units are gone, or out of sight, until they are seen to go.
func (s *Scene) addDeparting() {
	now := s.env.Ticks
	for _, f := range s.playback.figures {
		if u := s.viewer.UnitAt(f.at); u != nil && u.ID == f.ID || f.leavesAt != 0 && now >= f.leavesAt {
			continue
		}
		if f.leavesAt != 0 || !s.viewer.Sees(f.at) {
			s.addFigure(s.pose(f.Figure, f.at), false)
		}
	}
}

// drawUnitSigns shows whose a unit is, its health if it is hurt, and what it is doing if it is the viewer's.
func (s *Scene) drawUnitSigns(c *gfx.Canvas, u *frontier.Unit) {
	p := s.poseOf(u)
	if p.unborn || s.bystander(p.Figure) {
		return
	}
	// Signs keep within the unit's own hex, or they would seem to belong to the one behind.
	shoulder := p.at.Add(grid.V(14, 12-p.height()))
	if u.Owner != s.viewer.ID {
		s.emblem(c, p.at.Add(grid.V(-14, -4)), u.Owner, gfx.White)
	}
	if s.viewer.Hostile(u.Owner) && !slices.Contains(s.control.victims, u.At) {
		c.Sprite(s.art.Sprite("icon/attack"), shoulder)
	}
	if p.afloat {
		c.Sprite(s.art.Sprite("badge/"+u.Kind.ID), p.at.Add(grid.V(13, 0)))
	}
	most := s.game.Rules.Combat.Health
	if health := min(most, u.Health+s.playback.wounds[u.ID]); health < most {
		foot := p.at
		if s.chart().At(u.At).Centre {
			foot.Y -= 5 // clear of the city's plate
		}
		drawHealth(c, image.Rect(-6, 5, 14, 10).Add(foot.Round()), health, most)
		c.Text(s.number(health), foot.Add(grid.V(-6, 1)), gfx.Pen{Color: gfx.White, Outline: gfx.Ink, Bold: true, Align: gfx.End})
	}
	if u.Veteran {
		c.Sprite(s.art.Sprite("pip/veteran"), p.at.Add(grid.V(-14, -14)))
	}
	switch {
	case u.Owner != s.viewer.ID:
	case u.NeedsOrders() && u != s.control.unit && s.myTurn():
		c.Sprite(s.art.Sprite("alert"), shoulder.Add(grid.V(1, -2+1.5*gfx.Wave(s.env.Ticks, 50))))
	case u.Order.Task != frontier.Idle:
		drawTag(c, around(shoulder, 11, 12), gfx.Lake)
		c.Sprite(s.art.Sprite("task/"+string(u.Order.Task)), shoulder.Sub(grid.V(0, 1)))
	}
}

func drawHealth(c *gfx.Canvas, r image.Rectangle, health, most int) {
	share := float64(health) / float64(most)
	c.Fill(r, gfx.Ink)
	r = r.Inset(1)
	r.Max.X = r.Min.X + (r.Dx()*health+most-1)/most
	c.Fill(r, gfx.Gradient([]gfx.Color{gfx.Brick, gfx.Gold, foodColor}, share))
}
