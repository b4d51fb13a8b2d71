package farm

import (
	"image"
	"math"

	"homeward/game/gfx"
	"homeward/scenes/mapview"
	"homeward/world"
	"homeward/world/farm"
	"homeward/world/grid"
)

var sparkColors = [...]gfx.Color{0xff7060, 0x90f080, 0x70c0ff, 0xffd850, 0xff98d0, 0xffa048, 0xc8f0ff}

func (s *Scene) hasFireworks() bool {
	return s.fete() == Homecoming || s.fete() == Fireworks && s.farm.Dark()
}

// sky is the part of the world that the night lies over: from the station's platform it fills the view.
// It is fixed to the map, so that walking repaints none of it.
func (s *Scene) sky() image.Rectangle {
	return image.Rect(-440, -206, 320, 154).Add(view.Centre(s.farm.Town.Building(farm.Travel).Door.Cell()).Round())
}

// drawFireworks paints them as a function of the time alone.
func (s *Scene) drawFireworks(c *gfx.Canvas) {
	if !s.hasFireworks() {
		return
	}
	for i := range sparkColors {
		drawFirework(c, s.sky(), i, s.env.Ticks&^1) // on every other tick, which halves the repainting
	}
}

// drawNightSky fades the distant ground into the night, and returns the haze that does so to what stands on it.
// The map has no sky, and fireworks would otherwise seem to lie on the grass.
func (s *Scene) drawNightSky(c *gfx.Canvas) mapview.Haze {
	const bands, stars, treeHeight, far, deep = 24, 120, 40, 1 << 12, gfx.Color(0x141038)
	if !s.hasFireworks() {
		return mapview.Haze{}
	}
	sky, darkness, ticks := s.sky(), s.lamplight(), s.env.Ticks&^7
	depth, band := sky.Dy()*9/20, image.Rect(-far, -far, far, -far)
	for i := range bands {
		band.Min.Y, band.Max.Y = band.Max.Y, sky.Min.Y+depth*(i+1)/bands
		c.Fill(band, deep.Fade(.92*darkness*gfx.EaseInOut(min(1, 1.35*(1-float64(i)/bands)))))
	}
	limits := s.camera.Limits
	for i := range stars {
		luck := luckAt(grid.Cell{X: i, Y: -77})
		at := limits.Min.Add(image.Pt(luck%limits.Dx(), luck>>12%(sky.Min.Y+depth/2-limits.Min.Y)))
		c.Fill(image.Rect(0, 0, 1, 1).Add(at), gfx.Cream.Fade(darkness*(.6+.4*gfx.Wave(ticks+luck, 130))))
	}
	return mapview.Haze{Color: deep, Near: float64(sky.Min.Y + depth + treeHeight), Far: float64(sky.Min.Y + treeHeight), Thickness: .92 * darkness}
}

// drawFirework draws one that climbs and bursts, again and again.
func drawFirework(c *gfx.Canvas, sky image.Rectangle, index, ticks int) {
	const period, climb, burn, tail = 224, 44, 100, 9
	ticks += index * period / len(sparkColors)
	age, luck := ticks%period, int(world.Hash(0, index, ticks/period)>>40)
	share := func(shift int) float64 { return float64(luck>>shift&0xff) / 0xff }
	// One that follows another keeps to a different part of the sky.
	lane := (float64(index*3%len(sparkColors)) + share(0)) / float64(len(sparkColors))
	width, height := float64(sky.Dx()), float64(sky.Dy())
	top := grid.VecOf(sky.Min).Add(grid.V(width*(.2+.62*lane), height*(.17+.09*share(8))))
	if age >= climb {
		drawBurst(c, top, height*(.11+.05*share(16)), gfx.Progress(age-climb, burn), index, ticks)
		return
	}
	pad := top.Add(grid.V(40*(share(16)-.5), height*.3))
	for i := range min(age, tail) {
		at := pad.Lerp(top, gfx.EaseOut(gfx.Progress(age-i, climb)))
		c.Fill(image.Rect(-1, -1, 1, 2).Add(at.Round()), gfx.Cream.Mix(gfx.Gold, float64(i)/2).Fade(gfx.Progress(age, tail)*(1-float64(i)/tail)))
	}
}

// drawBurst draws two shells of sparks that droop and glitter out, at t in 0..1.
func drawBurst(c *gfx.Canvas, centre grid.Vec, radius, t float64, index, ticks int) {
	const sparks, trail, flash = 36, .16, .25
	if t >= 1 {
		return
	}
	for ring := 1.; ring > 0 && t < flash; ring -= .34 {
		c.Ellipse(centre, grid.V(radius, radius).Mul(ring*(.4+2*t)), sparkColors[index].Fade(.2*(1-t/flash)))
	}
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		way, color := grid.V(cos, sin).Mul(radius), sparkColors[index]
		if i%3 == 0 {
			way, color = way.Mul(.55), sparkColors[(index+3)%len(sparkColors)]
		}
		place := func(t float64) grid.Vec {
			return centre.Add(way.Mul(1 - math.Pow(1-t, 4))).Add(grid.V(0, .3*radius*t*t))
		}
		tip, fade := place(t), min(1, 3*(1-t))
		c.Line(place(max(0, t-2*trail)), tip, 1, color.Fade(.6*fade))
		c.Line(place(max(0, t-trail)), tip, 2, color.Fade(fade))
		if t < .5 || (ticks/4+i)%3 != 0 {
			c.Fill(image.Rect(-1, -1, 1, 1).Add(tip.Round()), color.Mix(gfx.White, .7).Fade(fade))
		}
	}
}
