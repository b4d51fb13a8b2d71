package cave

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/cave"
	"homeward/world/grid"
)

// Draw implements game.Scene.
func (s *Scene) Draw(screen *gfx.Screen) {
	p, ambient := &s.painter, s.look().ambient
	if s.host.Bare {
		ambient = ambient.Mix(gfx.White, .6) // it has no lamps
	}
	p.begin(screen.World(s.view.Camera), ambient)
	origin := s.backdropOrigin()
	s.drawRoom(s.drawRoomBehind(cellsIn(p.Bounds()), origin), origin, func() {
		s.drawMonsters()
		s.drawHunter()
		s.drawShots()
	})
	s.drawDoors()
	p.end()

	s.drawTells()
	s.drawMotes(origin)
	s.effects.Draw(p.Canvas, screen.Overlay, s.view.Camera)
	s.drawGuide(screen.Overlay)
	s.drawCurtain()
}

// drawRoom draws some cells of the game's room, with its figures among the layers.
func (s *Scene) drawRoom(cells image.Rectangle, origin image.Point, figures func()) {
	p, t := &s.painter, &s.terrain
	t.survey(s.game, cells)
	t.drawBackdrop(p, s.depth, origin)
	t.drawLayer(p, s.depth.Clip("wall"), wall, rock)
	t.drawDecoration(p, s.depth, s.look().lamp)
	s.drawFittings()
	s.drawThings()
	figures()
	s.drawCarts()
	s.drawLava()
	t.drawLayer(p, s.depth.Clip("rock"), rock, core)
	t.drawLayer(p, s.depth.Clip("core"), core, 0)
	t.drawBuried(p, s.depth.Clip("buried"))
	s.drawCracks()
}

// flicker returns a wave for a light. All lights change on the same few ticks, as each change repaints all that it reaches.
func (s *Scene) flicker(phase, period int) float64 {
	const ticks = 6
	return gfx.Wave(s.clock/ticks*ticks+phase, period)
}

func (s *Scene) look() *look { return &looks[s.game.Room.Depth] }

// place returns where a body is drawn: between its last two steps, while time runs slow.
func (s *Scene) place(b cave.Body) grid.Vec { return b.Was.Px().Lerp(b.Pos.Px(), s.blend) }

// hidden reports whether something is out of sight, or still inside a secret.
func (s *Scene) hidden(b cave.Body) bool {
	c := b.Centre().Cell()
	return !c.In(s.terrain.area) || s.terrain.at(c).layers&rock != 0
}

// drawMotes fills the air with specks that hang nearer than the room, and so pass faster.
func (s *Scene) drawMotes(origin image.Point) {
	const count, nearness, stepTicks = 36, 1.25, 3
	look, view, clip := s.look(), s.painter.Bounds(), s.cast.Clip("fx/mote")
	clock := s.clock / stepTicks * stepTicks // they drift about a pixel in a step, and each change repaints what lies under them
	for i := range count {
		luck := int(world.Hash(0, i, 0) >> 40)
		at := grid.V(float64(luck%4096), float64(luck/4096)).Add(look.drift.Mul(float64(clock * (2 + i%3) / 3)))
		at.X += 5 * gfx.Wave(clock+luck, 260)
		spot := at.Round().Sub(grid.VecOf(view.Min.Add(origin)).Mul(nearness).Round()).Mod(view.Sub(view.Min)).Add(view.Min)
		s.painter.Styled(clip.At(0, i%5/3).Body, grid.VecOf(spot), gfx.Style{Tint: look.mote.Fade(.35 + .3*gfx.Wave(clock+luck, 170))})
	}
}

// curtain returns how far the iris is open, which closes on a hunter who has fainted, and how far a room
// that the view has cut to has faded in. Under a dialog the clock stands still, so both are whole.
func (s *Scene) curtain() (open, shown float64) {
	const fadeTicks, irisTicks = 10, 14
	if s.covered {
		return 1, 1
	}
	open, shown = gfx.Progress(s.clock-s.returnedAt, irisTicks), 1
	if fainted := s.game.Hunter.Fainted; fainted > 0 {
		open = gfx.Progress(fainted-1, irisTicks)
	}
	if s.behind.Room == nil {
		shown = gfx.Progress(s.clock-s.enteredAt, fadeTicks)
	}
	return open, shown
}

func (s *Scene) drawCurtain() {
	p := &s.painter
	open, shown := s.curtain()
	if open < 1 {
		p.Iris(s.game.Hunter.Centre().Px().Round(), open*open*float64(p.Bounds().Dx()), gfx.Night)
	}
	if shown < 1 {
		p.Fill(p.Bounds(), gfx.Night.Fade(1-gfx.EaseOut(shown)))
	}
}

// play shows a clip of the cast once, at a place.
func (s *Scene) play(clip string, at grid.Vec, ticks int) {
	s.effects.Emit(mapview.Particle{At: at, Life: ticks, Clip: s.cast.Clip(clip)})
}

// sparks throws specks of a colour from a place.
func (s *Scene) sparks(at grid.Vec, color gfx.Color, count int) {
	s.effects.Burst(mapview.Particle{At: at, Velocity: grid.V(0, -.7), Gravity: .07, Life: 26, Size: 2.5, Color: color}, count, 2)
}

// chips throws bits of the room's rock from a place.
func (s *Scene) chips(at grid.Vec, count int) {
	chip := s.depth.Clip("chip")
	for i := range count {
		one := i % chip.Len()
		s.effects.Burst(mapview.Particle{At: at, Velocity: grid.V(0, -1.2), Gravity: .18, Life: 28, Clip: gfx.Clip{chip[0][one : one+1]}}, 1, 1.8)
	}
}
