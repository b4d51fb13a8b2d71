package road

import (
	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// Draw implements game.Scene.
func (p *Play) Draw(screen *gfx.Screen) {
	c := p.stage.Begin(screen)
	p.stage.Board(c, p.foreseen().Position(), p.look)
	if p.over() {
		p.drawEnding(c)
		p.addAlighted()
	} else {
		p.drawPreview(c)
		p.drawForecast(c)
		p.drawBeats(c, screen.Overlay)
		p.addLaden(p.horse())
	}
	hunter := p.hunter()
	p.stage.Props.Add(hunter)
	p.addWolves()
	p.addFelled()
	p.stage.Props.Draw(c)
	p.drawCarried(c, hunter.At)
	p.drawMarks(c, screen.Overlay)
	p.stage.End(screen, c)
	p.drawFlash(screen.Overlay)
}

// hooves is how far below the road's middle line a walker's feet are, so that its body is over the road.
var hooves = grid.V(0, 3)

func (p *Play) horse() mapview.Prop {
	horse := p.game.Horse()
	at, heading := stage.Along(horse.Leg, horse.Progress)
	// Its legs follow the game's own time, so they stop in a pause and run backwards in a rewind.
	clip, frame := "horse/walk", p.game.Elapsed()/9
	switch gait := horse.Gait; {
	case p.rewind.glow > .9:
	case gait == rules.Galloping:
		clip, frame = "horse/gallop", p.game.Elapsed()/3
	case gait == rules.Eating:
		clip = "horse/eat"
	case gait != rules.Walking:
		clip, frame = "horse/idle", p.clock/14
	}
	return mapview.Prop{Frame: p.stage.Figure(clip, heading, frame), At: at.Add(hooves)}
}

// addLaden adds the horse, with a host's load on its back.
func (p *Play) addLaden(horse mapview.Prop) {
	const back = 27
	p.stage.Props.Add(horse)
	p.addPassenger(horse)
	if host := p.career.host; host != nil && host.Load != nil {
		_, heading := p.spot()
		// Its head hides the load when it comes towards the player.
		p.stage.Props.Add(mapview.Prop{
			Frame: gfx.Frame{Body: *host.Load}, At: horse.At.Sub(gfx.Middle(host.Load.Bounds())).Sub(heading.Mul(4)),
			Lift: back + gfx.Wave(p.game.Elapsed(), 36), Nearer: gfx.Middle(host.Load.Bounds()).Y + 1,
		})
	}
}

func (p *Play) carriesBoss() bool { return p.career.host != nil && p.career.host.Boss }

// addPassenger seats the boss behind the horse's neck, which hides him in part when it comes towards the player.
func (p *Play) addPassenger(horse mapview.Prop) {
	const saddle = 21
	if _, heading := p.spot(); p.carriesBoss() {
		back := grid.V(heading.X, heading.Y/2).Mul(-4)
		p.stage.Props.Add(mapview.Prop{
			Frame: p.stage.Figure("boss/ride", heading, 0), At: horse.At.Add(back),
			Lift: saddle + gfx.Wave(p.game.Elapsed(), 36), Nearer: 1,
		})
	}
}

// addAlighted has the boss watch an ending from the last cell of the road.
func (p *Play) addAlighted() {
	if !p.carriesBoss() {
		return
	}
	const delighted, appalled = 0, 1
	cell, face := p.game.Horse().Cell, appalled
	if p.game.Ending().Fate == rules.Arrived {
		cell, face = p.doorstep(), delighted
	}
	const hopTicks = 20
	t := gfx.Progress(p.ending.age, hopTicks)
	saddle, _ := p.spot()
	p.stage.Props.Add(mapview.Prop{
		Frame: p.stage.Cast.Clip("boss/alight").At(0, face), At: saddle.Lerp(grid.Road.Centre(cell).Add(grid.V(-18, -12)), t),
		Lift: 20*(1-t) + 14*gfx.Arc(t),
	})
}

func (p *Play) hunter() mapview.Prop {
	hunter := p.foreseen().Hunter()
	heading, at := stage.Heading(hunter.Facing), hunter.At()
	var frame gfx.Frame
	switch hunter.Action {
	case rules.Walk:
		frame = p.stage.Figure("hunter/walk", heading, p.game.Elapsed()/3)
	case rules.Slide:
		frame, at = p.stage.Figure("hunter/ride", heading, p.game.Elapsed()/4), sliding(hunter.Motion)
	case rules.Clear:
		frame = p.stage.Acting([...]string{rules.Axe: "hunter/chop", rules.Pick: "hunter/mine"}[hunter.Carried], heading, hunter.Progress)
		at = at.Add(heading.Mul(.5 * min(1, 2*gfx.Arc(hunter.Progress))))
	case rules.Take, rules.Feed, rules.Toss:
		frame = p.stage.Acting("hunter/toss", heading, hunter.Progress)
	case rules.Idle:
		frame = p.restingHunter()
	}
	return mapview.Prop{Frame: frame, At: grid.Road.Project(at).Add(p.motions.aside)}
}

// restingHunter soon turns to the player, unless there is an accident to look at.
func (p *Play) restingHunter() gfx.Frame {
	const lingerTicks = 30
	hunter, heading := p.game.Hunter(), stage.Heading(rules.South)
	switch ending := p.game.Ending(); {
	case ending.Fate == rules.Arrived:
		return p.stage.Figure("hunter/cheer", heading, p.clock/7)
	case ending.Fate.Lost():
		heading = grid.VecOf(ending.Cell.Sub(hunter.To))
	case p.motions.rested < lingerTicks:
		heading = stage.Heading(hunter.Facing)
	}
	return p.stage.Figure("hunter/idle", heading, p.clock/14)
}

// drawCarried shows the hunter's item by his head, except while he swings it.
func (p *Play) drawCarried(c *gfx.Canvas, feet grid.Vec) {
	const height = 36
	hunter := p.foreseen().Hunter()
	if hunter.Carried == rules.Nothing || hunter.Action == rules.Clear || p.over() {
		return
	}
	lift := height + gfx.Wave(p.clock, 50)
	if hunter.Action == rules.Take {
		lift *= gfx.Overshoot(hunter.Progress)
	}
	stage.Token(c, feet.Add(grid.V(14, -lift)), p.stage.Cast.Sprite("icon/"+hunter.Carried.String()), gfx.Cream)
}

func (p *Play) wolf(wolf rules.Motion) mapview.Prop {
	clip, frame := "wolf/idle", p.clock/12
	if wolf.From != wolf.To {
		clip, frame = "wolf/trot", p.game.Elapsed()/4
	}
	return mapview.Prop{Frame: p.stage.Figure(clip, stage.Heading(wolf.Facing), frame), At: grid.Road.Project(wolf.At()).Add(hooves)}
}

func (p *Play) addWolves() {
	ending := p.game.Ending()
	for _, wolf := range p.motions.wolves {
		if ending.Fate == rules.MetWolf && wolf.To == ending.Cell {
			continue // it has a part in the ending
		}
		p.stage.Props.Add(p.wolf(wolf))
	}
	if left := p.motions.fleeing; left > 0 && p.rewind.glow == 0 {
		const speed, bound = 2.4, 22
		run := max(0, fleeTicks-throwTicks-left)
		from, way := p.motions.fledFrom, p.motions.fledWay
		frame := p.stage.Figure("wolf/bone", way, run/3)
		if run == 0 {
			frame = p.stage.Figure("wolf/idle", way.Mul(-1), 0)
		}
		p.stage.Props.Add(mapview.Prop{
			Frame: frame, At: from.Add(way.Mul(speed * float64(run))),
			Lift: 9 * gfx.Arc(gfx.Progress(run%bound, bound)), Style: gfx.Style{Tint: gfx.White.Fade(gfx.Progress(left, 20))},
		})
	}
}

// addFelled keeps an obstacle standing, and trembling, until the hunter's blow lands.
func (p *Play) addFelled() {
	hunter := p.foreseen().Hunter()
	if hunter.Action != rules.Clear || hunter.Progress > strike {
		return
	}
	obstacle := [...]rules.Thing{rules.Axe: rules.Tree, rules.Pick: rules.Boulder}[hunter.Carried]
	at := grid.Road.Centre(hunter.Target).Add(stage.Footing(p.game.Position().At(hunter.Target).With(obstacle)))
	p.stage.Props.Add(mapview.Prop{Frame: p.stage.Thing(obstacle, hunter.Target), At: at.Add(grid.V(gfx.Wave(p.clock, 5), 0))})
}
