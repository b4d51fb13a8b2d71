package cave

import (
	"slices"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/cave"
	"homeward/world/grid"
)

// show turns an event into motion.
func (s *Scene) show(e cave.Event) {
	at := e.At.Px()
	switch e.Kind {
	case cave.Jumped:
		s.gait.stretch = .3
		s.play("fx/land", at, 14)
	case cave.AirJumped:
		s.gait.flip = flipTicks
		s.play("fx/ring", at, 16)
	case cave.Bounced:
		s.gait.stretch = .4
		s.play("fx/ring", at, 16)
	case cave.Landed:
		const fastest = 330 // pixels a second
		force := gfx.Progress(e.Count, fastest)
		if s.gait.stretch = -.36 * force; force > .4 {
			s.play("fx/land", at, 18)
		}
	case cave.Bumped, cave.Shook:
		s.chips(at, 2)
	case cave.Crumbled:
		s.chips(at, 4)
	case cave.Charged:
		s.sparks(at, wispLight, 12)
	case cave.Found:
		if s.showFind(e); s.host.Bare && !slices.ContainsFunc(s.game.Things, func(t cave.Thing) bool { return !t.Done }) {
			s.sparks(at, gfx.Gold, 40)
			s.env.Toast(s.env.Lang.Get("cave.swept", s.env.Lang.Int(s.game.Clock/cave.TicksPerSecond)))
		}
	case cave.Revealed:
		s.play("fx/poof", at, 22)
		s.chips(at, 8)
		s.say("cave.secret", gfx.Gold)
	case cave.Opened:
		s.jolt(2, 0)
		s.rattleGates()
		if s.game.Guardian() == nil {
			s.pointToGates(at)
		}
	case cave.Warned:
		s.advise()
	case cave.Rested:
		if s.sparks(at.Sub(grid.V(0, 6)), s.look().lamp, 8); e.Count > 0 {
			s.say("cave.mended", gfx.Gold)
		}
	case cave.Lit:
		s.sparks(at, gfx.Gold, 20)
		s.say("cave.lit", gfx.Gold)
	default:
		s.showBlow(e)
	}
}

func (s *Scene) showBlow(e cave.Event) {
	at := e.At.Px()
	switch e.Kind {
	case cave.Struck:
		s.jolt(1.5, 3)
		s.play("fx/hit", at, 12)
	case cave.Slain:
		s.jolt(2.5, 5)
		s.play("fx/poof", at, 24)
		s.sparks(at, gfx.Cream, 10)
	case cave.Clanged:
		s.jolt(1, 2)
		s.play("fx/clang", at, 12)
		if e.Item == cave.GreatPick {
			s.say("cave.too-hard", gfx.Cream)
		} else if foe := s.foe(); foe != nil && foe.Health == cave.GuardianHealth {
			s.say("cave.armoured", gfx.Cream)
		}
	case cave.Chipped:
		s.jolt(1.2, 2)
		s.chips(at, 4)
		s.sparks(at, gfx.Gold, 5)
	case cave.Broke:
		s.jolt(2.5, 3)
		s.chips(at, 5)
		s.dust(at)
	case cave.Hurt:
		s.hud.hurtAt = s.clock
		s.jolt(4, 6)
		s.sparks(at, gfx.Brick, 12)
	case cave.Fainted:
		s.jolt(4, 4)
		s.play("fx/hit", at, 12)
		s.sparks(at, gfx.Cream, 18)
	case cave.Shut:
		s.rattleGates()
	case cave.Roared:
		s.jolt(5, 0)
	case cave.Slammed:
		s.jolt(6, 3)
		s.chips(at, 14)
		s.adviseDaze()
		s.effects.Emit(mapview.Particle{At: at, Life: 22, Clip: s.cast.Clip("fx/land"), Scale: grid.V(2, 2)})
	case cave.Defeated:
		s.jolt(8, 30)
		s.sparks(at, gfx.Gold, 60)
		s.say("cave.beaten", gfx.Gold)
	}
}

func (s *Scene) showFind(e cave.Event) {
	at, lang := e.At.Px(), s.env.Lang
	switch e.Count = s.yield(e.Item, e.Count); {
	case precious(e.Item):
		s.sparks(at, gfx.Gold, 40)
		return
	case e.Item == cave.Gems && e.Count == 1:
		s.sparks(at, gemLight, 7)
	default:
		s.sparks(at, gfx.Gold, 16)
		s.effects.Say(lang.Get("cave.gained", lang.Int(e.Count), s.itemName(e.Item)), s.overhead(), gfx.Gold)
	}
	s.hud.flights = append(s.hud.flights, flight{e.Item, e.Count, s.env.Ticks, s.view.ToScreen(at)})
}

func (s *Scene) rattleGates() {
	for c, tile := range s.game.Room.Map.All() {
		if tile.Kind == cave.Gate {
			s.dust(corner(c).Add(halfCell))
			s.sparks(corner(c).Add(halfCell), gfx.Pebble, 4)
		}
	}
}

// pointToGates sends sparks from a lever to each gate that it has opened, as one may be out of sight.
func (s *Scene) pointToGates(lever grid.Vec) {
	const sparks, ticks = 6, 30
	m, gates := s.game.Room.Map, 0
	for c, tile := range m.All() {
		if tile.Kind != cave.Gate || m.At(c.Add(above)).Kind == cave.Gate || m.At(c.Sub(grid.Cell{X: 1})).Kind == cave.Gate {
			continue
		}
		gates++
		for i := range sparks {
			life := ticks + 4*i
			s.effects.Emit(mapview.Particle{At: lever, Velocity: corner(c).Add(halfCell).Sub(lever).Mul(1 / float64(life)), Life: life, Clip: s.cast.Clip("fx/hit"), Scale: grid.V(.5, .5)})
		}
	}
	if gates > 1 {
		s.say("cave.opened-all", gfx.Cream)
	} else {
		s.say("cave.opened", gfx.Cream)
	}
}

// dust leaves a thin cloud where a tile was.
func (s *Scene) dust(at grid.Vec) {
	s.effects.Emit(mapview.Particle{At: at, Velocity: grid.V(0, .2), Life: 18, Clip: s.cast.Clip("fx/poof"), Color: gfx.Tan.Fade(.4)})
}

// jolt shakes the view and stops the rules for some ticks, which is what gives a blow its weight.
func (s *Scene) jolt(shake float64, ticks int) {
	s.env.Shake(s.view.Camera, shake)
	s.freeze = max(s.freeze, ticks)
}

// overhead is where words start. In the guardian's room that is one spot, clear of him and the planks,
// so that each piece of advice replaces the last.
func (s *Scene) overhead() grid.Vec {
	if s.game.Guardian() != nil {
		return gfx.Middle(s.view.Visible())
	}
	return s.game.Hunter.Pos.Px().Sub(grid.V(0, 30))
}

func (s *Scene) say(key string, color gfx.Color) {
	s.effects.Say(s.env.Lang.Get(key), s.overhead(), color)
}
