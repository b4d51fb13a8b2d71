package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/grid"
)

// sunColors runs from night to dawn, evenly over the day's light.
var sunColors = []gfx.Color{0x6f7cc0, 0xc0a8d0, 0xffdcc4, 0xfff4e4, gfx.White, gfx.White, gfx.White, 0xfff4e6}

func (s *Scene) sunlight() gfx.Color {
	color := gfx.Gradient(sunColors, s.light)
	if s.farm.Raining() {
		color = color.Mix(0x8f9fc0, .45*s.light)
	}
	return color
}

// lamplight returns how brightly lamps and windows shine, in 0..1.
func (s *Scene) lamplight() float64 { return gfx.Clamp((.26 - s.light) / .2) }

func (s *Scene) drawLampPools(c *gfx.Canvas) {
	glow := s.lamplight()
	if glow == 0 {
		return
	}
	pool := func(at grid.Vec, radius float64) {
		for ring := 1.; ring > .3; ring -= .25 {
			c.Ellipse(at, grid.V(2, 1).Mul(radius*ring+gfx.Wave(s.env.Ticks, 90)*.5), gfx.Color(0xffc860).Fade(.1*glow))
		}
	}
	for cell, tile := range s.farm.Map.All() {
		if tile.Prop == "lamp" {
			pool(view.Centre(cell), 30)
		}
	}
	for _, b := range s.farm.Rules.Home.Buildings {
		pool(view.Centre(b.Door.Cell()), 18)
	}
}

// drawAir paints smoke, and rain or butterflies. Each is a function of the time alone.
func (s *Scene) drawAir(c *gfx.Canvas) {
	for _, b := range s.farm.Rules.Home.Buildings {
		if chimney, ok := chimneys[b.ID]; ok {
			s.drawSmoke(c, mapview.Footing(view, b.Cells()).Add(chimney))
		}
	}
	switch {
	case s.farm.Raining():
		s.drawRain(c)
	case s.light > .2:
		const butterflies = 9
		for i := range butterflies {
			luck := luckAt(grid.Cell{X: i, Y: -99})
			ticks, size := s.env.Ticks+luck, s.farm.Map.Bounds().Size()
			flutter := grid.V(50*gfx.Wave(ticks, 900)+9*gfx.Wave(ticks, 130), 22*gfx.Wave(ticks, 610)+3*gfx.Wave(ticks, 37)-14)
			c.Sprite(s.sheet.Clip("butterfly").At(i, ticks/6).Body, view.Centre(grid.Cell{X: luck % size.X, Y: luck >> 8 % size.Y}).Add(flutter))
		}
	}
}

// chimneys holds where smoke leaves each building, from its pivot.
var chimneys = map[string]grid.Vec{"house": {X: -20, Y: -86}, "cottage": {X: -18, Y: -69}}

func (s *Scene) drawSmoke(c *gfx.Canvas, from grid.Vec) {
	const puffs, life = 4, 240
	for i := range puffs {
		t := gfx.Progress((s.env.Ticks+i*life/puffs)%life, life)
		drift := grid.V(14*t*t+2*gfx.Wave(s.env.Ticks+40*i, 110), -36*t)
		c.Styled(s.sheet.Clip("smoke").During(0, t).Body, from.Add(drift), gfx.Style{Tint: gfx.White.Fade(1.1 - t)})
	}
}

// drawRain lets a drop fall and splash again and again on each cell in view.
func (s *Scene) drawRain(c *gfx.Canvas) {
	const period, fall, splash, height = 70, 14, 8, 110
	b := c.Bounds()
	b.Max.Y += height
	for cell := range view.Covering(b) {
		ticks := s.env.Ticks + luckAt(cell)
		age, at := ticks%period, view.Centre(cell).Add(jitter(luckAt(cell.Add(image.Pt(ticks/period, 0)))))
		switch {
		case age < fall:
			tip := at.Sub(grid.V(-.2, 1).Mul(height * (1 - gfx.Progress(age, fall))))
			c.Line(tip.Sub(grid.V(-1.6, 8)), tip, 1, gfx.Color(0xe0f0ff).Fade(.7))
		case age < fall+splash:
			t := gfx.Progress(age-fall, splash)
			c.Ring(at, grid.V(2, 1).Mul(1+1.5*t), 1, gfx.Color(0xe0f0ff).Fade(.6*(1-t)))
		}
	}
}
