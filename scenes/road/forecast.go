package road

import (
	"image"
	"math"
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

const (
	// wolfSteps is how many beats ahead the wolves' steps are shown.
	wolfSteps = 3
	// urgentTicks is how long before a loss its mark starts to throb.
	urgentTicks = 3 * rules.TicksPerSecond

	wolfColor gfx.Color = 0xc8b0f0
	goodColor gfx.Color = 0x8cf06c
	badColor  gfx.Color = 0xff6a50
)

// foresee keeps the trial game on the board that the queue will leave, while the player plans in a pause.
func (p *Play) foresee() {
	if !p.paused || len(p.game.Orders()) == 0 {
		p.trial = nil
	} else if plan := p.game.Planned(); p.trial == nil || *p.trial.Position() != plan {
		p.trial = rules.NewGame(&rules.Level{Start: plan}, p.game.Pace())
	}
}

// foreseen returns the game whose board and forecast are shown.
func (p *Play) foreseen() *rules.Game {
	if p.trial != nil {
		return p.trial
	}
	return p.game
}

// drawForecast lays a line of dots, marching the way that the horse will go.
func (p *Play) drawForecast(c *gfx.Canvas) {
	const dotsPerTile, ticksPerDot = 6, 30
	outlook := p.foreseen().Forecast()
	end := float64(len(outlook.Legs))
	if outlook.Fate == rules.Arrived || outlook.Fate == rules.MetWolf {
		end -= .7
	}
	march := float64(p.clock%ticksPerDot) / ticksPerDot
	for i, leg := range outlook.Legs {
		if i > 0 && leg == outlook.Legs[i-1] {
			continue // a carrot's pause
		}
		for dot := range dotsPerTile {
			t := (float64(dot) + march) / dotsPerTile
			if along := float64(i) + t; along > p.game.Horse().Progress && along < min(end, p.motions.traced) {
				at, _ := stage.Along(leg, t)
				drawDot(c, at, lineColor(outlook.Fate, end-along))
			}
		}
	}
}

// lineColor returns the colour of the line at so many tiles from its end.
func lineColor(fate rules.Fate, left float64) gfx.Color {
	switch {
	case fate == rules.Arrived:
		return goodColor
	case fate.Lost():
		return badColor.Mix(gfx.White, left-.6)
	}
	return gfx.White
}

func drawDot(c *gfx.Canvas, at grid.Vec, color gfx.Color) {
	dot := image.Rect(-2, -2, 2, 2).Add(at.Round())
	c.Round(dot.Inset(-1), gfx.Ink.Fade(.8))
	c.Fill(image.Rect(dot.Min.X+1, dot.Min.Y, dot.Max.X-1, dot.Max.Y), color)
	c.Fill(image.Rect(dot.Min.X, dot.Min.Y+1, dot.Max.X, dot.Max.Y-1), color)
}

// drawBeats numbers the next beats, on the wolves' tracks and on the horse's line alike, so that
// a meeting can be counted out.
func (p *Play) drawBeats(c, overlay *gfx.Canvas) {
	if len(p.motions.wolves) == 0 {
		return
	}
	board, legs := *p.foreseen().Position(), p.foreseen().Forecast().Legs
	crossed := crosses(board, legs)
	for beat := 1; beat <= wolfSteps; beat++ {
		before := board
		board.Prowl()
		var from [rules.MaxWolves]grid.Cell
		n := 0
		for cell := range before.Wolves() {
			from[n], n = cell, n+1
		}
		n = 0
		for cell := range board.Wolves() {
			if d, steps := rules.Toward(from[n], cell); steps {
				p.drawWolfStep(c, overlay, from[n], d, beat)
			}
			n++
		}
		if crossed && beat < len(legs) && legs[beat] != legs[beat-1] {
			at, _ := stage.Along(legs[beat], .2)
			p.drawBeat(overlay, at, beat, gfx.Cream)
		}
	}
}

// crosses reports whether a wolf's round touches the horse's way.
func crosses(board rules.Position, legs []rules.Leg) bool {
	for range 2 * rules.MaxWidth {
		for cell := range board.Wolves() {
			if slices.ContainsFunc(legs, func(leg rules.Leg) bool { return leg.Cell == cell }) {
				return true
			}
		}
		board.Prowl()
	}
	return false
}

// drawWolfStep keeps to the right-hand side, so that a step and the step back do not overlap.
func (p *Play) drawWolfStep(c, overlay *gfx.Canvas, from grid.Cell, d rules.Dir, beat int) {
	heading := stage.Heading(d)
	at := stage.Gate(from, d).Add(grid.Road.Project(stage.Heading((d + 1) % rules.Dirs)).Mul(.3))
	if beat == 1 {
		at = at.Add(heading.Mul(gfx.Wave(p.clock, 40) * 2 * p.game.Beat()))
	}
	stage.Arrow(c, at.Add(heading.Mul(7)), heading, 10, wolfColor)
	p.drawBeat(overlay, at.Sub(heading.Mul(4)), beat, wolfColor)
}

// breakSpot returns where to mark an ending: inside a gap, but on the edge of a tile, so as not to
// hide what is wrong with it.
func breakSpot(outlook *rules.Forecast) grid.Vec {
	ending, last := outlook.Ending, outlook.Legs[len(outlook.Legs)-1]
	centre := grid.Road.Centre(ending.Cell)
	d, beside := rules.Toward(last.Cell, ending.Cell)
	switch {
	case !beside:
		return centre
	case ending.Fate == rules.FellInGap || ending.Fate == rules.FellOffEdge:
		return stage.Gate(last.Cell, d).Lerp(centre, .6)
	case d == rules.North || d == rules.South:
		return stage.Gate(last.Cell, d).Add(grid.V(-24, 0))
	}
	return stage.Gate(last.Cell, d)
}

// crowding returns 1 if the sign of the break would cover the horse, and otherwise 0.
func (p *Play) crowding() float64 {
	// The horse's picture rises from its hooves, so a sign may come nearer from below.
	const elbow, underfoot = 42, 22
	outlook := p.foreseen().Forecast()
	if len(outlook.Legs) > 0 {
		if off := breakSpot(outlook).Sub(p.horse().At); off.Len() < elbow && off.Y < underfoot {
			return 1
		}
	}
	return 0
}

// besideHorse returns a place for a sign that hides neither the horse nor what lies ahead of it.
func (p *Play) besideHorse() grid.Vec {
	if exit := p.game.Horse().Exit; exit == rules.North || exit == rules.South {
		return p.horse().At.Add(grid.V(-34, -24))
	}
	return p.horse().At.Add(grid.V(0, -56))
}

// breakPost returns where the sign of the break stands, unless a figure is there.
func (p *Play) breakPost() grid.Vec {
	return breakSpot(p.foreseen().Forecast()).Sub(grid.V(0, 10)).Lerp(p.besideHorse(), p.motions.sidestep)
}

// drawBreak marks where the horse's walk will go wrong, by the cause's own sign, with the seconds left.
func (p *Play) drawBreak(c, overlay *gfx.Canvas) {
	outlook := p.foreseen().Forecast()
	if outlook.Fate == rules.Arrived || p.motions.traced < float64(len(outlook.Legs)) {
		return
	}
	at := breakSpot(outlook)
	gait := p.game.Horse().Gait
	timed := outlook.Fate.Lost() && p.game.Pace() != rules.Relaxed
	// A trial starts on a whole beat, of which the real game has used up a part.
	ticks := outlook.Ticks - p.foreseen().Now().ToBeat + p.game.Now().ToBeat
	plate, ink := gfx.Cream, gfx.Ink
	if timed && ticks < urgentTicks && gait != rules.Waiting {
		const pulse = 30
		t := gfx.Progress(p.clock%pulse, pulse)
		c.Ring(at, grid.V(1, .8).Mul(12+16*gfx.EaseOut(t)), 2, badColor.Fade(1-t))
		plate, ink = gfx.Brick, gfx.White
	}
	if p.motions.dodge != (grid.Vec{}) { // the sign has left its spot
		c.Ring(at, grid.V(7, 5), 2, badColor)
	}
	at = p.breakPost().Add(p.motions.dodged)
	c.Sprite(p.stage.Cast.Sprite("mark/"+outlook.Fate.String()), at.Add(grid.V(0, gfx.Wave(p.clock, 70))))
	if timed {
		seconds := p.env.Lang.Int(int(math.Ceil(float64(ticks) / rules.TicksPerSecond)))
		stage.Tag(overlay, p.stage.Camera.ToScreen(at.Add(grid.V(0, 11))).Add(grid.V(0, 6)), p.env.Lang.Get("road.seconds", seconds), plate, ink)
	}
}
