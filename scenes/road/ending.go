package road

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

// The moments of the endings' scenes, in ticks from their start.
const (
	bang, landing          = 24, 76
	overEdge, drop, splash = 20, 54, 78
	pounced, scuffled      = 22, 80
	stabled                = 34
	sceneTicks             = 170
	// At remarked the horse has its say, where the name of the loss may have stood until then.
	remarked = splash + 24
	// Until guardTicks the keys that were meant for the board answer nothing in the ending.
	guardTicks = 20
)

// ending is the little scene that closes a level.
type ending struct {
	age int
	// newStars, points, their factor and record are what a win, or the end of a ride, has brought.
	newStars       rules.Stars
	points, factor int
	record         bool
	// chapter says that the win has finished one, and left that the ride has gone on to its next board.
	chapter, left bool
}

// end books the level's outcome.
func (p *Play) end() {
	c, won := p.career, p.game.Ending().Fate == rules.Arrived
	p.ending = ending{}
	p.advice.forget()
	if p.failures++; won {
		p.failures = 0
		c.Wins++
	}
	if c.host != nil && c.host.Ended != nil {
		c.host.Ended(p.game)
	}
	switch {
	case p.ride == nil:
		p.ending.newStars = c.Progress.Record(p.game)
		p.ending.chapter = p.Mode == designed && p.ending.newStars.Has(rules.HomeStar) && c.closes(p.place)
		return
	case won:
		p.ending.factor = p.ride.Factor()
		p.ending.points = p.ride.Win(p.game)
	default:
		p.ride.Lose()
	}
	c.Progress.RecordEndless(p.ride.Score)
	p.ending.record = p.ride.Score > 0 && p.ride.Score == c.Progress.EndlessBest
	if p.ride.Over() {
		c.Ride = nil
	}
}

func (p *Play) skipEnding() {
	if p.ending.age > guardTicks {
		p.ending.age = max(p.ending.age, sceneTicks)
	}
}

// spot returns where the horse's walk ended, and its heading there.
func (p *Play) spot() (at, heading grid.Vec) {
	horse := p.game.Horse()
	at, heading = stage.Along(horse.Leg, horse.Progress)
	return at.Add(hooves), heading.Mul(1 / heading.Len())
}

// brink returns the point over a gap, or just off the board, from which the horse falls.
func (p *Play) brink() grid.Vec {
	at, heading := p.spot()
	if p.game.Ending().Fate == rules.FellOffEdge {
		return at.Add(heading.Mul(5))
	}
	return at.Add(grid.Road.Project(heading).Mul(.5))
}

// endingShot returns what the camera closes in on. After a loss it soon goes back to the whole
// board, where the player can see what went wrong.
func (p *Play) endingShot() (shot, area image.Rectangle, ok bool) {
	around := func(at grid.Vec) image.Rectangle { return image.Rect(-100, -100, 100, 64).Add(at.Round()) }
	ending := p.game.Ending()
	spot, area := grid.Road.Centre(ending.Cell), p.room
	if p.finished() && !p.ridingOn() {
		area.Max.X -= cardWidth + 2*ui.Padding
		if p.ending.chapter {
			area.Min.Y += plaqueHeight / 2
		}
		hunter := image.Rect(-40, -56, 40, 30).Add(grid.Road.Centre(p.game.Position().Hunter()).Round())
		return around(spot).Union(hunter), area, true
	}
	at, _ := p.spot()
	return around(spot.Lerp(at, .5)), area, ending.Fate.Lost() && p.ending.age < sceneTicks
}

// playEnding advances the scene by a tick, and sets off its effects.
func (p *Play) playEnding() {
	p.ending.age++
	age, effects := p.ending.age, &p.stage.Effects
	at, heading := p.spot()
	switch ending := p.game.Ending(); ending.Fate {
	case rules.Arrived:
		if age < 60 && age%12 == 1 || p.ending.chapter && age < 4*sceneTicks && age%24 == 1 {
			p.confetti(grid.Road.Centre(ending.Cell).Sub(grid.V(0, 30)))
		}
	case rules.FellInGap, rules.FellOffEdge:
		clip := "fx/dust"
		if p.stage.Wet() {
			clip = "fx/splash"
		}
		switch age {
		case splash:
			p.stage.Play(clip, p.brink().Add(grid.V(0, 8)))
			p.env.Shake(p.stage.Camera, 2)
		case remarked:
			effects.Say(p.quip("road.say.fallen-"), p.brink().Sub(grid.V(0, 34)), gfx.Cream)
		}
	case rules.MetWolf:
		if age > pounced && age < scuffled && age%8 == 0 {
			effects.Burst(mapview.Particle{At: p.brawl().Sub(grid.V(0, 14)), Gravity: .05, Life: 30, Size: 3, Color: gfx.Pebble}, 4, 2)
			p.env.Shake(p.stage.Camera, 1.5)
		}
	default:
		seat := seatAfterBang(at, heading)
		switch {
		case age == bang:
			p.stage.Play("fx/explosion", at)
			effects.Burst(mapview.Particle{At: at, Velocity: grid.V(0, -2), Gravity: .12, Life: 50, Size: 3, Color: gfx.Charcoal}, 24, 3)
			p.env.Shake(p.stage.Camera, 7)
		case age == landing:
			p.stage.Play("fx/dust", seat)
			p.env.Shake(p.stage.Camera, 2)
		case age == remarked:
			effects.Say(p.quip("road.say.singed-"), seat.Sub(grid.V(0, 34)), gfx.Cream)
		case age > bang && age%10 == 0:
			effects.Burst(mapview.Particle{At: seat.Sub(grid.V(0, 26)), Velocity: grid.V(.1, -.4), Life: 50, Size: 4, Color: gfx.Charcoal.Fade(.6)}, 1, .2)
		}
	}
}

// lossName returns the word that is proclaimed over a loss, while it is.
func (p *Play) lossName() string {
	if fate := p.game.Ending().Fate; fate.Lost() && p.ending.age > bang && p.ending.age < remarked {
		return p.env.Lang.Get("road.fate." + fate.String())
	}
	return ""
}

// quip returns one of the horse's remarks on a kind of mishap: another for each loss in a row, and for each board.
func (p *Play) quip(kind string) string {
	const quips = 4
	return p.env.Lang.Get(kind + p.env.Lang.Int(1+int((scenery(p.game.Level().ID)+uint64(p.failures))%quips)))
}

func (p *Play) confetti(at grid.Vec) {
	for _, color := range [...]gfx.Color{gfx.Gold, gfx.Brick, gfx.Sky, gfx.White, goodColor} {
		p.stage.Effects.Burst(mapview.Particle{At: at, Velocity: grid.V(0, -1.9), Gravity: .055, Life: 75, Size: 3, Color: color}, 3, 1.7)
	}
}

func seatAfterBang(at, heading grid.Vec) grid.Vec { return at.Sub(grid.Road.Project(heading).Mul(.35)) }

// brawl returns where the horse and a wolf meet.
func (p *Play) brawl() grid.Vec {
	at, _ := p.spot()
	return at.Lerp(grid.Road.Centre(p.game.Ending().Cell), .5)
}

// drawEnding puts the horse, and whoever else has a part, on the stage.
func (p *Play) drawEnding(c *gfx.Canvas) {
	switch p.game.Ending().Fate {
	case rules.Arrived:
		p.stage.Props.Add(p.arrivingHorse())
	case rules.FellInGap, rules.FellOffEdge:
		p.stage.Props.Add(p.fallingHorse())
	case rules.MetWolf:
		p.addBrawl()
	default:
		if at, _ := p.spot(); p.ending.age >= bang {
			c.Sprite(p.stage.Cast.Sprite("fx/scorch"), at)
		}
		p.stage.Props.Add(p.explodingHorse())
	}
}

// doorstep returns the cell from which the horse has come home.
func (p *Play) doorstep() grid.Cell { return p.game.Horse().Entry.From(p.game.Ending().Cell) }

// doorOnLeft reports whether home lies left of the doorstep, so that the horse sleeps with his head that way.
func (p *Play) doorOnLeft() bool { return p.game.Ending().Cell.X < p.doorstep().X }

// arrivingHorse skips for joy at the door, and lies down on the doorstep.
func (p *Play) arrivingHorse() mapview.Prop {
	age := p.ending.age
	gate, heading := p.spot()
	bed := grid.Road.Centre(p.doorstep()).Add(grid.V(0, 6-6*heading.Y))
	if age >= stabled {
		clip := "horse/sleep"
		if p.doorOnLeft() {
			clip = "horse/sleep-left"
		}
		return mapview.Prop{Frame: p.stage.Cast.Clip(clip).At(0, age/20), At: bed}
	}
	const skip = stabled / 2
	return mapview.Prop{
		Frame: p.stage.Figure("horse/gallop", heading, age/3), At: gate.Lerp(bed, gfx.EaseOut(gfx.Progress(age, stabled))),
		Lift: 10 * gfx.Arc(gfx.Progress(age%skip, skip)),
	}
}

// fallingHorse walks out onto thin air, notices, and only then drops. Where there is
// room to swim it bobs up again; elsewhere it dwindles out of sight.
func (p *Play) fallingHorse() mapview.Prop {
	const depth = 10
	age := p.ending.age
	edge, heading := p.spot()
	swims := p.stage.Wet() && p.game.Ending().Fate == rules.FellInGap
	horse := mapview.Prop{At: edge.Lerp(p.brink(), gfx.Progress(age, overEdge))}
	switch {
	case age < overEdge:
		horse.Frame.Body = p.stage.Figure("horse/walk", heading, age/3).Body
	case age < drop:
		horse.Frame.Body = p.stage.Figure("horse/startled", heading, age/5).Body
	case age < splash:
		t := gfx.Progress(age-drop, splash-drop)
		horse.Frame, horse.Lift = p.stage.Figure("horse/fall", heading, age/3), 14*gfx.Arc(t)-depth*t*t
		if !swims {
			horse.Style = gfx.Style{Scale: grid.V(1, 1).Mul(1 - .9*t*t), Angle: 2 * t * t}
		}
	case swims:
		const under = 14 // ticks
		horse.Frame, horse.Lift = p.stage.Figure("horse/soaked", heading, age/12), -depth
		horse.Style.Scale = grid.V(1, gfx.Overshoot(gfx.Progress(age-splash-under, 14)))
	}
	return horse
}

// explodingHorse swells, goes up with the blast, and comes down sooty.
func (p *Play) explodingHorse() mapview.Prop {
	age := p.ending.age
	at, heading := p.spot()
	if age < bang {
		swell := gfx.Progress(age, bang)
		return mapview.Prop{
			Frame: p.stage.Figure("horse/startled", heading, age/4), At: at.Add(grid.V(gfx.Wave(age, 4)*swell*2, 0)),
			Style: gfx.Style{Scale: grid.V(1, 1).Mul(1 + .3*swell*swell), Tint: gfx.White.Mix(badColor, swell)},
		}
	}
	flight := gfx.Progress(age-bang, landing-bang)
	facing := rules.South
	if flight < 1 {
		facing = rules.Dir(age / 5 % int(rules.Dirs))
	}
	return mapview.Prop{Frame: p.stage.Figure("horse/singed", stage.Heading(facing), age/12), At: at.Lerp(seatAfterBang(at, heading), flight), Lift: 70 * gfx.Arc(flight)}
}

// addBrawl has the wolf pounce, the two vanish in a cloud, and the horse leave at a speed that it never shows at work.
func (p *Play) addBrawl() {
	age, props := p.ending.age, &p.stage.Props
	at, heading := p.spot()
	back := heading.Mul(-1)
	lair := grid.Road.Centre(p.game.Ending().Cell).Add(hooves)
	switch {
	case age < pounced:
		t := gfx.Progress(age, pounced)
		props.Add(mapview.Prop{Frame: p.stage.Figure("horse/startled", heading, age/4), At: at})
		props.Add(mapview.Prop{Frame: p.stage.Acting("wolf/pounce", back, t), At: lair.Add(heading.Mul(14)).Lerp(p.brawl(), t), Lift: 14 * gfx.Arc(t)})
	case age < scuffled:
		props.Add(mapview.Prop{Frame: p.stage.Cast.Clip("fx/scuffle").At(0, age/4), At: p.brawl().Add(grid.V(4*gfx.Wave(age, 22), 0))})
	default:
		const speed, bound = 4, 16
		run := min(age, 2*sceneTicks) - scuffled
		props.Add(mapview.Prop{Frame: p.stage.Figure("wolf/idle", back, age/12), At: lair})
		props.Add(mapview.Prop{Frame: p.stage.Figure("horse/gallop", back, age/2), At: at.Add(back.Mul(float64(speed * run))), Lift: 8 * gfx.Arc(gfx.Progress(run%bound, bound))})
	}
}

// markEnding marks the cell of a loss, once the dust has settled.
func (p *Play) markEnding(c *gfx.Canvas) {
	ending := p.game.Ending()
	if pop := gfx.Progress(p.ending.age-splash-20, 12); ending.Fate.Lost() && pop > 0 {
		mapview.Cursor(c, grid.Road, ending.Cell, p.age, badColor)
		c.Styled(p.stage.Cast.Sprite("mark/"+ending.Fate.String()), lossSpot(ending, p.game.Horse().Leg), gfx.Style{Scale: grid.V(1, 1).Mul(gfx.Overshoot(pop))})
	}
}

// lossSpot returns where a loss's sign goes: by the join if that was at fault, and otherwise in its cell's corner.
func lossSpot(ending rules.Ending, last rules.Leg) grid.Vec {
	if ending.Fate != rules.WrongGate {
		return grid.Road.Centre(ending.Cell).Add(grid.V(22, -18))
	}
	at := stage.Gate(last.Cell, last.Exit).Add(stage.Heading(last.Exit).Mul(8))
	if last.Exit == rules.North || last.Exit == rules.South {
		at.X -= 24 // clear of the horse
	}
	return at
}

// drawFlash whitens the screen for an instant at the bang.
func (p *Play) drawFlash(overlay *gfx.Canvas) {
	const flashTicks = 8
	fate, since := p.game.Ending().Fate, p.ending.age-bang
	if explodes := fate == rules.WrongGate || fate == rules.HitDeadZone || fate == rules.HitObstacle; explodes && since >= 0 && p.env.Settings().Shake {
		overlay.Fill(overlay.Bounds(), gfx.Cream.Fade(.6*(1-gfx.Progress(since, flashTicks))))
	}
}
