package road

import (
	"math"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/scenes/road/stage"
	"homeward/world/grid"
	rules "homeward/world/road"
)

const (
	rattleTicks = 16
	throwTicks  = 18
	fleeTicks   = 130
	dust        = gfx.Color(0xf0e0c0)
)

// motions is what moves for show alone.
type motions struct {
	// dealt is the age at which the board was last laid out; its loose tiles hop then.
	dealt int
	// rattled is a tile that would not budge, and rattling the ticks left of that.
	rattled  grid.Cell
	rattling int
	// shade is how far each tile has dimmed for being out of reach.
	shade [rules.MaxHeight][rules.MaxWidth]float64
	// aside is how far the hunter has stepped from the middle of his tile, to make room.
	aside grid.Vec
	// sidestep is how far, in 0..1, the sign of the break has moved out of the horse's way.
	sidestep float64
	// dodge is the further shift that keeps that sign off the figures, and dodged how far it has got.
	dodge, dodged grid.Vec
	// rested counts the ticks since he last moved.
	rested int
	// traced is how many tiles of the forecast line have been drawn out.
	traced float64
	// A wolf that was given a bone runs one way from a spot, with fleeing ticks left.
	fledFrom, fledWay grid.Vec
	fleeing           int
	// felled is the obstacle that the hunter is at work on, which the rules have already removed.
	felled rules.Thing
	wolves []rules.Motion
}

func (m *motions) rattle(cell grid.Cell) { m.rattled, m.rattling = cell, rattleTicks }

// escape returns the way that a wolf runs off: from the hunter, unless that is through the horse.
func escape(wolf, hunter, horse grid.Vec) grid.Vec {
	const lane = 24
	from := hunter
	if math.Abs(horse.Y-wolf.Y) < lane {
		from = horse
	}
	return grid.V(math.Copysign(1, wolf.X-from.X), 0)
}

// animate advances the motions by a tick.
func (p *Play) animate() {
	p.foresee()
	m, board := &p.motions, p.foreseen().Position()
	m.rattling, m.fleeing = max(0, m.rattling-1), max(0, m.fleeing-1)
	m.traced = min(m.traced+.5, float64(len(p.foreseen().Forecast().Legs)))
	m.aside = m.aside.Lerp(p.elbowRoom(), .2)
	m.wolves = p.foreseen().Wolves(m.wolves)
	m.sidestep = gfx.Lerp(m.sidestep, p.crowding(), .2)
	if len(p.foreseen().Forecast().Legs) > 0 {
		m.dodge = p.dodge(p.breakPost(), m.dodge)
	}
	m.dodged = m.dodged.Lerp(m.dodge, .2)
	if m.rested++; p.game.Hunter().Action != rules.Idle {
		m.rested = 0
	}
	reach := board.Reach()
	for cell := range grid.Cells(board.Bounds()) {
		goal := 1.0
		if p.over() || withinReach(board, reach, cell) {
			goal = 0
		}
		m.shade[cell.Y][cell.X] = gfx.Lerp(m.shade[cell.Y][cell.X], goal, .15)
	}
	if !p.paused && p.rewind.glow == 0 {
		p.soundMotion()
		p.kickUp()
	}
	p.stage.Mood = p.mood()
}

// withinReach reports whether the hunter can get onto a tile or, if it is obstructed, next to it.
func withinReach(board *rules.Position, reach rules.CellSet, cell grid.Cell) bool {
	for d := range rules.Dirs {
		if reach.Has(d.From(cell)) && board.At(cell).Thing().IsObstacle() {
			return true
		}
	}
	return reach.Has(cell)
}

// elbowRoom returns where on his tile the hunter should stand, so as to hide nothing.
func (p *Play) elbowRoom() grid.Vec {
	board := p.foreseen().Position()
	cell := board.Hunter()
	horse, _ := board.Horse()
	shared := cell == horse || board.At(cell).Thing() != rules.Nothing
	for wolf := range board.Wolves() {
		shared = shared || wolf == cell
	}
	switch home := board.At(cell).Ground() == rules.Home; {
	case p.game.Ending().Fate == rules.Arrived && cell == p.doorstep():
		if p.doorOnLeft() {
			return grid.V(22, 14)
		}
		return grid.V(-22, 14)
	case home && p.game.Horse().Entry == rules.West:
		return grid.V(24, 20)
	case home:
		return grid.V(-22, 20)
	case shared:
		return grid.V(-17, 15)
	}
	return grid.V(0, 5)
}

// kickUp adds the dust and chips of what is under way.
func (p *Play) kickUp() {
	hunter := p.game.Hunter()
	switch last := hunter.Progress > landed; {
	case hunter.Action == rules.Slide && last:
		p.thud(hunter.To, hunter.Facing)
	case hunter.Action == rules.Slide:
		tail := grid.Road.Project(sliding(hunter.Motion).Sub(stage.Heading(hunter.Facing).Mul(.5)))
		p.stage.Effects.Burst(mapview.Particle{At: tail, Gravity: .08, Life: 18, Size: 2, Color: gfx.Tan}, 1, 1.2)
	case hunter.Action == rules.Clear && hunter.Progress > strike && p.motions.felled != rules.Nothing:
		p.stage.Play([...]string{rules.Tree: "fx/woodchips", rules.Boulder: "fx/stonechips"}[p.motions.felled], grid.Road.Centre(hunter.Target))
		p.env.Shake(p.stage.Camera, 1.5)
		p.motions.felled = rules.Nothing
	}
	if p.game.Horse().Gait == rules.Galloping && p.clock%5 == 0 {
		p.stage.Play("fx/dust", p.horse().At)
	}
}

// strike is how far into his swing the hunter hits an obstacle, and landed how far into its slide a tile is seen to stop.
const strike, landed = .65, .9

// sliding returns where a tile in motion is, in cells. It starts heavily, and arrives at speed.
func sliding(m rules.Motion) grid.Vec {
	m.Progress *= .35 + .65*m.Progress
	return m.At()
}

// thud shows a tile coming to rest: dust along the side that it struck with.
func (p *Play) thud(cell grid.Cell, side rules.Dir) {
	along := grid.Road.Project(stage.Heading((side + 1) % rules.Dirs))
	for _, share := range [...]float64{-.35, 0, .35} {
		at := stage.Gate(cell, side).Add(along.Mul(share))
		p.stage.Play("fx/dust", at)
		p.stage.Effects.Burst(mapview.Particle{At: at, Velocity: grid.V(0, -.8), Gravity: .09, Life: 20, Size: 2, Color: dust}, 2, 1)
	}
	p.env.Shake(p.stage.Camera, 1)
}

// show turns an event into effects.
func (p *Play) show(event rules.Event) {
	at := grid.Road.Centre(event.Cell)
	switch event.Kind {
	case rules.Took:
		p.stage.Effects.Say(p.env.Lang.Get("road.thing."+event.Thing.String()), at.Sub(grid.V(0, 36)), gfx.Gold)
		p.sparkle(at, 5)
	case rules.Cleared:
		p.motions.felled = event.Thing
	case rules.Fed:
		p.say("road.say.fed", event.Cell, gfx.Gold)
		p.stage.Effects.Burst(mapview.Particle{At: p.horse().At.Sub(grid.V(0, 14)), Gravity: .06, Life: 30, Size: 2, Color: 0xf08030}, 10, 1.2)
	case rules.Tossed:
		const gravity = .4
		p.motions.fledFrom, p.motions.fleeing = at, fleeTicks
		p.motions.fledWay = escape(at, p.hunter().At, p.horse().At)
		hand := p.hunter().At.Sub(grid.V(0, 20))
		throw := at.Sub(grid.V(0, 12)).Sub(hand).Mul(1. / throwTicks).Sub(grid.V(0, gravity*throwTicks/2))
		p.stage.Effects.Emit(mapview.Particle{At: hand, Velocity: throw, Gravity: gravity, Life: throwTicks, Clip: p.stage.Cast.Clip("icon/bone")})
	case rules.Refused:
		p.refuse(event.Refusal, event.Cell)
	case rules.Collected:
		p.say("road.say.shod", event.Cell, gfx.Gold)
		p.sparkle(at, 12)
	case rules.WayOpened:
		p.sparkle(at, 10)
	case rules.Stepped, rules.Slid, rules.HorseEntered, rules.WolfStepped, rules.Ended:
	}
}

func (p *Play) sparkle(at grid.Vec, count int) {
	p.stage.Effects.Burst(mapview.Particle{At: at.Sub(grid.V(0, 10)), Life: 32, Clip: p.env.Icons.Clip("fx/sparkle")}, count, 1.1)
}

// look returns how a tile is drawn.
func (p *Play) look(cell grid.Cell) stage.Look {
	const dim gfx.Color = 0xa0a0bc
	m, tile, hunter := &p.motions, p.foreseen().Position().At(cell), p.foreseen().Hunter()
	look := stage.Look{Tint: gfx.White.Mix(dim, m.shade[cell.Y][cell.X])}
	if tile.Pinned() && tile.Thing() == rules.Nothing {
		look.Was = p.game.Level().Start.At(cell).Thing()
	}
	switch offer, offered := p.offer(); {
	case hunter.Action == rules.Slide && cell == hunter.To:
		look.Shift = grid.Road.Project(sliding(hunter.Motion).Sub(grid.VecOf(cell)))
	case m.rattling > 0 && cell == m.rattled:
		look.Shift.X = 2 * gfx.Wave(m.rattling, 6)
	case offered && p.pointing.down && offer.Action == rules.Slide && offer.Cell == cell:
		look.Shift = stage.Heading(offer.Dir).Mul(3)
	case tile.Loose():
		look.Shift = stage.Ripple(cell, p.age-m.dealt)
	}
	return look
}
