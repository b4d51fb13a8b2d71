package farm

import (
	"image"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world/farm"
	"homeward/world/grid"
)

// drift describes specks that ride on a town's air.
type drift struct {
	// One cell in every rarity has a speck, which travels by way over its life and sways sideways.
	rarity, life int
	way          grid.Vec
	sway         float64
	size         image.Point
	color        gfx.Color
	glows        bool
}

var drifts = map[string]drift{
	"leaves":    {14, 320, grid.V(50, 80), 7, image.Pt(3, 2), 0xe8a848, false},
	"dust":      {9, 150, grid.V(130, 14), 2, image.Pt(5, 1), 0xfff0c8, false},
	"fireflies": {11, 260, grid.V(14, -22), 8, image.Pt(2, 2), 0xf0ff90, true},
	"embers":    {7, 200, grid.V(22, -70), 4, image.Pt(2, 2), 0xff9848, true},
	"snow":      {2, 300, grid.V(-30, 90), 5, image.Pt(2, 2), gfx.White, false},
}

// drawAir paints smoke, and rain or whatever else is in the air. Each is a function of the time alone.
func (s *Scene) drawAir(c *gfx.Canvas) {
	for _, b := range s.farm.Town.Buildings {
		if b.Chimney != (farm.Spot{}) {
			s.drawSmoke(c, mapview.Footing(view, b.Cells()).Add(grid.VecOf(b.Chimney.Cell())))
		}
	}
	switch d, drifting := drifts[s.farm.Town.Air]; {
	case s.raining():
		s.drawRain(c)
	case drifting:
		s.drawDrift(c, d)
	case !s.farm.Dark() && s.fete() != Homecoming:
		s.drawFliers(c)
	}
}

func (s *Scene) drawDrift(c *gfx.Canvas, d drift) {
	if d.glows {
		c.Tint = 0
	}
	for cell := range view.Covering(c.Bounds().Union(c.Bounds().Sub(d.way.Round()))) {
		if luck := luckAt(cell); luck%d.rarity == 0 {
			ticks := s.env.Ticks + luck>>6
			t := gfx.Progress(ticks%d.life, d.life)
			at := view.Centre(cell).Add(jitter(luck)).Add(d.way.Mul(t)).Add(grid.V(d.sway*gfx.Wave(ticks, 110), 0))
			c.Fill(image.Rectangle{Max: d.size}.Add(at.Round()), d.color.Fade(2*gfx.Arc(t)))
		}
	}
}

// drawFliers paints gulls or butterflies, each circling a spot of its own.
func (s *Scene) drawFliers(c *gfx.Canvas) {
	const fliers = 12
	for i := range fliers {
		luck := luckAt(grid.Cell{X: i, Y: -99})
		ticks, size := s.env.Ticks+luck, s.farm.Map.Bounds().Size()
		at := view.Centre(grid.Cell{X: luck % size.X, Y: luck >> 8 % size.Y})
		if s.farm.Town.Air != "gulls" {
			at = at.Add(grid.V(50*gfx.Wave(ticks, 900)+9*gfx.Wave(ticks, 130), 22*gfx.Wave(ticks, 610)+3*gfx.Wave(ticks, 37)-14))
			c.Sprite(s.sheet.Clip("butterfly").At(i, ticks/6).Body, at)
			continue
		}
		at = grid.VecOf(at.Add(grid.V(110*gfx.Wave(ticks, 800), 45*gfx.Wave(ticks+200, 800))).Round())
		c.Ellipse(at, grid.V(4, 1.5), gfx.Night.Fade(.18))
		body, beat := at.Sub(grid.V(0, 56)), 2.5*gfx.Wave(ticks, 44)
		for _, side := range [2]float64{-1, 1} {
			elbow := body.Add(grid.V(3*side, -1.5-beat/2))
			c.Line(body, elbow, 2, gfx.White)
			c.Line(elbow, body.Add(grid.V(8*side, -beat)), 1.2, gfx.White)
		}
	}
}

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
	const fall, splash, height = 14, 8, 110
	period := 70
	if s.downpour > 0 {
		period = fall + splash
	}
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
