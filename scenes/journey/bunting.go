package journey

import (
	"math"

	"homeward/game/gfx"
	"homeward/world"
	"homeward/world/grid"
)

// peg is where a string is tied: so many pixels above a point of Millbrook's map.
type peg struct{ x, y, height float64 }

func (p peg) at() grid.Vec { return grid.Farm.Project(grid.V(p.x, p.y)).Sub(grid.V(0, p.height)) }

// garlands has the string of flags that goes up at home for each town's seal.
var garlands = map[string]struct {
	from, to peg
	color    gfx.Color
}{
	"millbrook":  {peg{3.4, 13, 34}, peg{7, 11, 38}, gfx.Brick},
	"pinehollow": {peg{10.4, 9.5, 52}, peg{13.6, 10.2, 46}, gfx.Leaf},
	"saltmere":   {peg{15.4, 9.8, 44}, peg{14.6, 3.4, 34}, gfx.Lake},
	"amberdune":  {peg{10, 4, 42}, peg{14.6, 3.4, 34}, gfx.Gold},
	"reedwater":  {peg{17, 13, 38}, peg{23.6, 10.4, 32}, 0xf088b0},
	"cinderfell": {peg{17.4, 3.4, 34}, peg{21, 2, 40}, 0xf08030},
	"frostpeak":  {peg{10.4, 8.6, 32}, peg{10, 4, 42}, 0x98d8f8},
}

// Adorn hangs a garland at home for each seal. Fireworks go up on the day of the homecoming, and on every evening after it.
func (h *farmHost) Adorn(c *gfx.Canvas) {
	j, ticks := h.s.game, h.s.env.Ticks
	if !j.Farm.AtHome() {
		return
	}
	for _, town := range j.Rules.Farm.Towns {
		if g := garlands[town.ID]; j.Farm.Sealed(town) {
			drawGarland(c, g.from.at(), g.to.at(), g.color, ticks)
		}
	}
	if j.Finished() && (j.Tally().HomeDay == j.Day() || j.Farm.Dark()) {
		tint := c.Tint
		c.Tint = 0
		for i, town := range j.Rules.Farm.Towns {
			drawFirework(c, i, garlands[town.ID].color, ticks)
		}
		c.Tint = tint
	}
}

func drawGarland(c *gfx.Canvas, from, to grid.Vec, color gfx.Color, ticks int) {
	const pitch, drop = 8, 7
	span := to.Sub(from).Len()
	flags := max(3, int(span/pitch))
	cord := func(i float64) grid.Vec {
		t := i / float64(flags)
		return from.Lerp(to, t).Add(grid.V(0, span*t*(1-t)/3))
	}
	for i := range flags {
		left, right := cord(float64(i)), cord(float64(i+1))
		tip := left.Lerp(right, .5).Add(grid.V(gfx.Wave(ticks+13*i, 80), drop))
		cloth := color
		if i%2 == 1 {
			cloth = gfx.Cream
		}
		edge := [...]grid.Vec{left, right, tip.Add(grid.V(0, 2))}
		flag := [...]grid.Vec{left.Lerp(right, .12), left.Lerp(right, .88), tip}
		c.Polygon(edge[:], gfx.Ink)
		c.Polygon(flag[:], cloth)
		c.Line(left, right, 1, gfx.Ink)
	}
}

// drawFirework draws one that rises from the railway and bursts, again and again, as a function of the time alone.
func drawFirework(c *gfx.Canvas, index int, color gfx.Color, ticks int) {
	const period, climb, burst, sparks, height, radius = 210, 34, 80, 26, 70, 52
	ticks += index * period * 3 / 7
	age, luck := ticks%period, int(world.Hash(0, index, ticks/period)>>44)
	pad := peg{float64(7 + luck%16), float64(5 + luck>>8%6), 0}.at()
	top := pad.Sub(grid.V(0, height))
	if age < climb {
		at := pad.Lerp(top, gfx.EaseOut(gfx.Progress(age, climb)))
		c.Line(at, at.Add(grid.V(0, 7)), 2, gfx.Cream)
		return
	}
	t := gfx.Progress(age-climb, burst)
	for i := 0; i < sparks && t < 1; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		way, fall := grid.V(cos, sin).Mul(radius*gfx.EaseOut(t)*(1-.3*float64(i%2))), grid.V(0, 14*t*t)
		tip, fade := top.Add(way).Add(fall), min(1, 2.5*(1-t))
		c.Line(top.Add(way.Mul(.4+.45*t)).Add(fall), tip, 2.5, color.Fade(fade))
		c.Ellipse(tip, grid.V(1.6, 1.6), gfx.White.Fade(fade))
	}
}
