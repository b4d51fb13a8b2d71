package farm

import (
	"homeward/game/gfx"
	"homeward/world/farm"
	"homeward/world/grid"
)

// sunColors runs from night to dawn, evenly over the day's light.
var sunColors = []gfx.Color{0x6f7cc0, 0xc0a8d0, 0xffdcc4, 0xfff4e4, gfx.White, gfx.White, gfx.White, 0xfff4e6}

// downpourTicks is how long the rain that ends a drought goes on after the last dialog.
const downpourTicks = 11 * 60

// raining reports whether rain is falling on the town in view. It is over by the time of any fireworks.
func (s *Scene) raining() bool {
	return s.downpour > 0 || s.farm.RainingIn(s.farm.Town) && !s.hasFireworks()
}

// skylight is the daylight that the town is shown in. The homecoming is at dusk, for its lamps and fireworks.
func (s *Scene) skylight() float64 {
	const dusk = .11
	if s.fete() == Homecoming {
		return min(dusk, s.daylight())
	}
	return s.daylight()
}

func (s *Scene) sunlight() gfx.Color {
	color := gfx.Gradient(sunColors, s.light)
	if s.raining() {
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
		if tile.Prop == "lamp" || tile.Fixture != nil && tile.Fixture.ID == "lamp" {
			pool(view.Centre(cell), 30)
		}
	}
	for _, b := range s.farm.Town.Buildings {
		if b.Job != farm.Notice {
			pool(view.Centre(b.Door.Cell()), 18)
		}
	}
	if s.farm.Perks["lantern"] {
		pool(view.Project(s.farm.Hunter.Position()), 26)
	}
}
