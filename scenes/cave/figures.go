package cave

import (
	"math"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/scenes/mapview"
	"homeward/world/cave"
	"homeward/world/grid"
)

const lanternLight gfx.Color = 0xffd090

// gait is how the hunter carries himself, which the rules know nothing of.
type gait struct {
	// stretch makes him taller (+) or squatter (-), and springs back to 0.
	stretch float64
	// run is the distance that he has run, which turns his legs.
	run float64
	// flip counts down the ticks left of a somersault.
	flip int
	// prize is what he holds up while play stops for it.
	prize cave.Item
}

const (
	flipTicks = 20
	// stride is the distance run in a frame of the clip, and every fourth frame puts a foot down.
	stride = 7
	// stoop is the share of his height that he has in a bare room.
	stoop = .62
)

// walk advances the gait by a step of the rules.
func (s *Scene) walk() {
	g, h := &s.gait, &s.game.Hunter
	g.stretch *= .82
	g.flip = max(0, g.flip-1)
	if !h.Grounded || h.Vel.X == 0 {
		g.run = 0
		return
	}
	before := int(g.run/(4*stride) + .9)
	g.run += math.Abs(h.Vel.X.Px())
	if int(g.run/(4*stride)+.9) == before {
		return
	}
	feet, step := h.Pos.Px(), sound.StepStone
	if s.game.CanDrop() {
		step = sound.StepWood
	}
	s.env.Sound.Play(step)
	s.effects.Emit(mapview.Particle{At: feet, Life: 16, Clip: s.cast.Clip("fx/dust"), Scale: grid.V(float64(h.Facing), 1), Color: gfx.White.Fade(.6)})
}

func (s *Scene) hunterFrame() gfx.Frame {
	const faintTicks, apex = 16, 1
	h, g := &s.game.Hunter, &s.gait
	clip, frame := "hunter/idle", s.clock/12
	switch swung := 1 - gfx.Progress(h.Swing, cave.SwingTicks); {
	case s.later != nil:
		clip = "hunter/cheer"
	case h.Fainted > 0:
		return s.cast.Clip("hunter/faint").During(0, gfx.Progress(cave.FaintTicks-h.Fainted, faintTicks))
	case h.Stagger > 0:
		return s.cast.Clip("hunter/hurt").At(s.flash(s.freeze > 0), 0)
	case h.Swing > 0 && h.Aim == cave.AimDown:
		return s.cast.Clip("hunter/swing-down").During(0, swung)
	case h.Swing > 0:
		return s.cast.Clip("hunter/swing").During(0, swung)
	case !h.Grounded && g.flip > 0:
		return s.cast.Clip("hunter/flip").During(0, 1-gfx.Progress(g.flip, flipTicks))
	case !h.Grounded && h.Vel.Y.Px() < apex:
		clip, frame = "hunter/rise", s.clock/5
	case !h.Grounded:
		clip, frame = "hunter/fall", s.clock/5
	case g.run > 0:
		clip, frame = "hunter/run", int(g.run/stride)
	case g.stretch < -.08:
		clip, frame = "hunter/land", 0
	}
	return s.cast.Clip(clip).At(0, frame)
}

// flash returns the facing of a clip that shows it white when hit, if the player allows flashes.
func (s *Scene) flash(hit bool) int {
	if hit && s.env.Settings().Shake {
		return 1
	}
	return 0
}

// seat returns where the hunter is drawn. The rules stand him on a cart's rim; he is shown down in its tub, less so towards its ends and as he leaves it.
func (s *Scene) seat() grid.Vec {
	const depth, inside, rim, away = 7, 7, 13, 20
	at := s.place(s.game.Hunter.Body)
	for i := range s.game.Things {
		if t := &s.game.Things[i]; t.Kind == cave.Cart {
			off := at.Sub(s.place(t.Body)).Add(grid.V(0, t.Size.Y.Px()))
			at.Y += depth * min(1, max(0, rim-math.Abs(off.X))/(rim-inside)) * max(0, 1-math.Abs(off.Y)/away)
		}
	}
	return at
}

func (s *Scene) drawHunter() {
	h, p := &s.game.Hunter, &s.painter
	at, stretch := s.seat(), s.gait.stretch
	if math.Abs(stretch) < .04 {
		stretch = 0
	}
	style := gfx.Style{Scale: grid.V(float64(h.Facing)*(1-stretch), 1+stretch)}
	if s.game.Stooping() {
		style.Scale.Y *= stoop
	}
	if h.Safe > 0 && h.Stagger == 0 && h.Fainted == 0 {
		style.Tint = gfx.White.Fade(.65 + .25*gfx.Wave(s.clock, 16))
	}
	if s.wearsScarf() {
		s.drawScarf(style.Tint)
	}
	p.figure(s.hunterFrame(), at, style)
	if s.later != nil {
		held, picture := at.Sub(grid.V(0, 42-float64(max(0, s.laterAt-s.clock-30)))), s.picture(s.gait.prize)
		p.flame(held, 140, gfx.Gold)
		p.glows = append(p.glows, glow{sprite: picture, at: held.Sub(gfx.Middle(picture.Bounds()))})
	}
	lantern, flicker := at.Sub(grid.V(0, 10)), 3*s.flicker(0, 47)+2*s.flicker(0, 29)
	radius := 175.
	if s.host.Bright {
		radius = 290
	}
	p.shine(lantern, radius, lanternLight.Fade(.4))
	p.flame(lantern, 100+flicker, lanternLight.Fade(.4))
}

// These name the clips of the cast.
var (
	monsterNames = [...]string{cave.Beetle: "beetle", cave.Bat: "bat", cave.Toad: "toad", cave.Salamander: "salamander", cave.Guardian: "guardian"}
	stateNames   = [...]string{
		cave.Idle: "idle", cave.Asleep: "asleep", cave.Moving: "moving", cave.Warning: "warning", cave.Attacking: "attacking",
		cave.Leaping: "leaping", cave.Stunned: "stunned", cave.Roaring: "roaring", cave.Crouching: "crouching", cave.Digging: "digging",
		cave.Tunnelling: "tunnelling", cave.Rumbling: "rumbling", cave.Erupting: "erupting", cave.Beaten: "beaten",
	}
	shotClips = [...]string{cave.Ember: "shot/ember", cave.Wave: "shot/wave", cave.Stone: "shot/stone"}
)

func (s *Scene) drawMonsters() {
	const frameTicks, diggingTicks = 6, 36
	for i := range s.game.Monsters {
		m := &s.game.Monsters[i]
		if m.State == cave.Gone || s.hidden(m.Body) && m.Kind != cave.Guardian {
			continue
		}
		clip, white := s.cast.Clip(monsterNames[m.Kind]+"/"+stateNames[m.State]), s.flash(m.Flash > 0)
		if m.State == cave.Beaten && s.game.Won() {
			clip = s.cast.Clip("guardian/snug")
		}
		frame, at := clip.At(white, m.Timer/frameTicks), s.place(m.Body)
		switch m.State {
		case cave.Digging:
			frame = clip.During(white, gfx.Progress(m.Timer, diggingTicks))
		case cave.Asleep, cave.Idle, cave.Beaten:
			frame = clip.At(white, s.clock/(3*frameTicks)+i)
		case cave.Rumbling:
			at.X += gfx.Wave(m.Timer, 4)
		}
		s.painter.figure(frame, at, gfx.Style{Scale: grid.V(float64(m.Facing), 1)})
		// Nothing that can hurt is left in the dark.
		s.painter.shine(m.Centre().Px(), 20+2.5*m.Size.X.Px(), gfx.White.Fade(.4))
	}
}

func (s *Scene) drawShots() {
	for i := range s.game.Shots {
		shot := &s.game.Shots[i]
		at := s.place(shot.Body)
		if shot.Kind == cave.Stone {
			s.drawTrickle(at.Sub(grid.V(0, shot.Size.Y.Px())))
		}
		if shot.Wait > 0 {
			continue
		}
		style := gfx.Style{Scale: grid.V(math.Copysign(1, shot.Vel.X.Px()), 1)}
		s.painter.figure(s.cast.Clip(shotClips[shot.Kind]).At(0, s.clock/4), at, style)
		s.painter.shine(shot.Centre().Px(), 48, lanternLight.Fade(.5))
	}
}

// drawTrickle warns of a stone, until it lands, with dust all the way down, and a mark where it will land: the eye is on the floor.
func (s *Scene) drawTrickle(at grid.Vec) {
	p, clip := &s.painter, s.cast.Clip("fx/trickle")
	for ; at.Floor().In(p.Bounds().Inset(-2*cave.TilePixels)) && !s.game.Tile(cellAt(at).Add(below)).Solid(); at.Y += cave.TilePixels {
		p.Styled(clip.At(0, s.clock/4+int(at.Y)/cave.TilePixels).Body, at, gfx.Style{Tint: gfx.White.Fade(.55)})
	}
	floor := grid.V(at.X, corner(cellAt(at).Add(below)).Y)
	p.Ellipse(floor.Sub(grid.V(0, 1)), grid.V(9+gfx.Wave(s.clock, 12), 3), gfx.Night.Fade(.8))
	p.flame(floor, 40, gfx.Gold.Fade(.6))
}
